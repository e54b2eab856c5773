package tactics

import (
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// activate decides the next part of a piece's activation.
func (p *Planner) activate(f *piece) {
	p.listActions(f)
	chosen := p.draw(p.Noise)
	action := p.ballot.Options[chosen].plan.action
	if action.Kind == battle.EndActivation {
		p.settle()
		return
	}
	if p.Witness != nil && (action.Kind == battle.Move || action.Kind == battle.Drop) {
		// Only the first to find it is credited, so each scout learns what those before it miss.
		p.Witness.Scouted(slices.IndexFunc(p.scouts.picks[:], func(pl place) bool { return pl.hex() == action.Hex }), action.Hex)
	}
	p.adopt(chosen)
}

// continueActivation goes on with the active figure. It surveys again only if there is more to choose than how to end.
func (p *Planner) continueActivation() {
	s := p.s
	f := s.Figure(s.Activation.Figure)
	if a := &p.actor; a.piece != nil && a.ID == f.ID && !p.hasMoreToDo(f) {
		a.Hex, a.Crouched, a.Facing, a.Stamina = f.Hex, f.Crouched, f.Facing, f.Stamina
		a.stamp, a.zones = 0, a.zones[:0]
		_, a.mayChangeStance = s.Able(f, battle.ChangeStance)
		p.settle()
		return
	}
	if p.look(s.Turn); !p.detonate() {
		p.activate(p.pieceOf(f.ID))
	}
}

func (p *Planner) hasMoreToDo(f *battle.Figure) bool {
	s := p.s
	if _, ok := s.Able(f, battle.Move); ok || s.Actives(f)&s.Setup.Triggered(effect.Action) != 0 {
		return true
	}
	if s.AttacksLeft(f) <= 0 && !s.Activation.LockShot {
		return p.ownsCharge()
	}
	if !s.Activation.Moved {
		return true
	}
	_, mobile := s.FiresOnTheMove(f)
	for i := range p.actor.rivals {
		r := &p.actor.rivals[i]
		if distance := hexmap.Distance(f.Hex, r.Hex); distance == 1 && p.actor.charge > 0 || mobile && distance <= max(p.actor.gun, p.actor.throw)+1 {
			return true
		}
	}
	return false
}

// listActions offers all that a piece can do next. EndActivation stands for doing nothing more.
func (p *Planner) listActions(f *piece) {
	s, a, b := p.s, &p.actor, &p.ballot
	p.cast(f)
	situation := p.open(Acting)
	p.describeActor()
	active := s.Activation.Figure == f.ID
	b.inputs.Flag(fHasAttacked, active && s.Activation.Attacks > 0)
	b.inputs.Flag(fHasMoved, active && s.Activation.Moved)
	self := b.node(situation)
	a.pressing = false
	if f.Status == battle.InReserve {
		a.origin = s.Setup.DeploymentHexes(f.Army)[0]
		p.findWays()
		p.findDrops()
		p.offerMoves(self)
		return
	}
	a.origin, a.ways = f.Hex, [wayCount]way{}
	cost, moves := s.Able(&f.Figure, battle.Move)
	if moves {
		p.findWays()
		p.findErrands()
	}
	crouches := f.Crouched || a.mayChangeStance
	p.describePosition(f.Hex, crouches)
	b.inputs.Put(fEarned, 4*a.value.of(p.earns(f.Hex, battle.Walk, false, crouches)*one))
	here := b.node(self)
	b.inputs.Flag(fIdle, true)
	b.offer(here, plan{action: battle.Action{Kind: battle.EndActivation, Figure: f.ID}})
	p.offerAttacks(here)
	p.offerActives(here)
	if p.scouts.layerCount = 0; moves {
		p.findLayers(cost)
		p.addTeleports()
		a.pressing = p.mustAdvance()
		if p.offerMoves(self); a.pressing {
			p.forbidWaiting()
		}
	}
}

// offerMoves offers the hexes of the layers that the scouts pick.
func (p *Planner) offerMoves(self int) {
	a, b, sc := &p.actor, &p.ballot, &p.scouts
	if p.markReach(); !p.pickPlaces() {
		return
	}
	for scout, pick := range sc.picks[:p.Scouts] {
		h, l := pick.hex(), &sc.layers[pick.layer()]
		move := l.plan
		if move.action.Hex = h; slices.Contains(sc.picks[:scout], pick) || move.action.Kind == battle.UseAbility && p.s.Check(move.action) != battle.Allowed {
			continue
		}
		p.describePosition(h, l.crouches)
		b.inputs.Flag(fMoves, true)
		b.inputs.Put(fEarned, 4*a.value.of(p.earns(h, l.action.Gait, true, l.crouches)*one))
		p.describeStamina(l.stamina)
		if l.shoots || l.strikes {
			p.describeStrike(h, l)
		}
		p.describeErrand(h, l)
		b.offer(self, move)
	}
}

func (p *Planner) describeStamina(spent int) {
	if spent == 0 {
		return
	}
	in, f := &p.ballot.inputs, p.actor.piece
	if p.s.Setup.Rules.StaminaRecovery == 0 {
		in.Put(fSpends, part(spent, 2))
		in.Put(fSpendsShare, part(spent, max(int(f.Stamina), 1)))
		// Stamina is dearer to a figure whose abilities need it.
		const paid = 1<<units.LockTarget | 1<<units.AutoFire | 1<<units.Scope | 1<<units.OverShield | 1<<units.QuickStrike | 1<<units.Infest
		in.Put(fSpendsNeeded, part(spent, max(int(f.Stamina), 1))*count(f.Abilities&^f.Free&paid != 0))
	}
}

// describeStrike puts the best attack that the actor could make after a move to a hex.
func (p *Planner) describeStrike(h hexmap.Hex, l *layer) {
	a := &p.actor
	var best harm
	var target *rival
	for i := range a.rivals {
		r := &a.rivals[i]
		var got harm
		distance := hexmap.Distance(h, r.Hex)
		if l.shoots && distance <= a.gun && r.seenFrom.Has(h) {
			if got = p.shotAfterMove(r, h); distance <= a.throw {
				got = got.or(r.now.throw)
			}
		}
		if l.strikes && distance == 1 {
			got = got.or(p.blowFrom(r, h))
		}
		if (target == nil || int(got.share)*r.worth > int(best.share)*target.worth) && got.share > 0 &&
			(distance == 1 || a.Traits.Has(units.IndirectFire) || p.s.CheckShot(&a.upright, h, &r.Figure) != battle.OutOfSight) {
			best, target = got, r
		}
	}
	if target == nil {
		return
	}
	var sum tally
	in, got, cause := &p.ballot.inputs, best.payoff(&target.Figure), battle.ByShot
	if l.strikes && hexmap.Distance(h, target.Hex) == 1 {
		cause = battle.ByMelee
		in.Flag(fBackCovered, p.backCovered(h, target.Hex))
	}
	in.Flag(fStrikes, true)
	in.Put(fStrike, 2*a.value.of(int(best.share)*target.worth))
	if best.damage == 0 {
		p.describeInfest(target.piece)
		return
	}
	p.add(&sum, &a.Figure, h, target.piece, got, cause)
	p.describeTally(&sum, a.value)
	p.describeFocus(target, got, h)
	p.describeTriggers(target.piece, got, cause)
}

// backCovered reports whether no enemy could stand behind the actor on a hex, as it faces another.
func (p *Planner) backCovered(h, facing hexmap.Hex) bool {
	board := p.s.Setup.Board
	rear, ok := board.Neighbour(h, hexmap.Toward(h, facing, 0).Opposite())
	return !ok || !board.Rests(hexmap.Walking).Has(rear) || rear != p.actor.Hex && p.s.Occupied().Has(rear)
}
