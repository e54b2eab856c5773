package tactics

import (
	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
)

func (p *Planner) offerThrows(here int) {
	a := &p.actor
	if a.Weapon.Rocket {
		p.offerMissile(here, battle.FireRocket, a.gun)
	}
	if a.Frags > 0 {
		p.offerMissile(here, battle.ThrowFrag, a.throw)
	}
	if a.Plasmas > 0 {
		p.offerMissile(here, battle.ThrowPlasma, a.throw)
	}
}

// offerMissile aims at the most promising enemies, and beside them where that catches more or gets round cover.
func (p *Planner) offerMissile(here int, kind battle.Kind, reach int) {
	s, a := p.s, &p.actor
	cost, ok := s.Able(&a.Figure, kind)
	if !ok {
		return
	}
	a.attacks[throws] = a.attacks[throws][:0]
	for i := range a.rivals {
		r := &a.rivals[i]
		direct := r.now.throw
		if kind == battle.FireRocket {
			direct = r.now.shot[0]
		}
		if r.distance > reach+1 || r.IsProbe || direct.damage == 0 {
			continue
		}
		x := attack{plan: plan{action: battle.Action{Kind: kind, Figure: a.ID, Hex: r.Hex}}, target: r, stamina: cost}
		each := (int(direct.share) + 1) * r.worth / 4
		x.promise = each * (2 + 2*p.catch(r.Hex))
		onTarget := r.distance <= reach && (r.seenFrom.Has(a.Hex) || s.Spotted(a.Army).Has(r.Hex)) && (!p.promising(throws, x.promise) || p.keepThrow(x, reach))
		if beside, catch := p.bestBeside(r, reach); catch > 0 && (!onTarget || catch > 1 || kind == battle.ThrowPlasma) {
			if x.action.Hex, x.promise = beside, each*2*catch; p.promising(throws, x.promise) {
				p.keepThrow(x, reach)
			}
		}
	}
	for i := range a.attacks[throws] {
		p.offerThrow(here, &a.attacks[throws][i])
	}
}

// catch counts the enemies on and next to a hex, less the friends.
func (p *Planner) catch(h hexmap.Hex) int {
	return p.s.Blocking(p.survey.me.Other()).Around(h) - p.s.Blocking(p.survey.me).Around(h)
}

// bestBeside returns the empty hex next to a rival, in the actor's view and reach, that catches most.
func (p *Planner) bestBeside(r *rival, reach int) (best hexmap.Hex, most int) {
	a, board := &p.actor, p.s.Setup.Board
	// A miss may fly on, so the near side comes first.
	near := hexmap.Toward(r.Hex, a.Hex, r.Facing)
	for _, turn := range [...]int{0, 1, -1, 2, -2, 3} {
		h, ok := board.Neighbour(r.Hex, near.Turn(turn))
		if ok && a.sight.Has(h) && !p.s.Occupied().Has(h) && hexmap.Distance(a.Hex, h) <= reach {
			if catch := p.catch(h); catch > most {
				best, most = h, catch
			}
		}
	}
	return best, most
}

// keepThrow keeps a throw if the actor can make it, standing up if it must, and reports whether it can.
func (p *Planner) keepThrow(x attack, reach int) bool {
	s, a := p.s, &p.actor
	for _, kept := range a.attacks[throws] {
		if kept.action.Hex == x.action.Hex {
			return true
		}
	}
	refusal := s.Check(x.action)
	if refusal == battle.OutOfSight && a.upright.Crouched != a.Crouched && hexmap.Distance(a.Hex, x.action.Hex) <= reach {
		if _, blocked := s.Blocker(&a.upright, a.Hex, x.action.Hex); !blocked {
			refusal, x.changeStance = battle.Allowed, true
		}
	}
	if refusal == battle.Allowed {
		p.keep(throws, x)
	}
	return refusal == battle.Allowed
}

func (p *Planner) offerThrow(here int, x *attack) {
	s, a, b := p.s, &p.actor, &p.ballot
	aim, throw := x.action.Hex, s.Throw(&a.Figure, x.action.Kind, x.action.Hex)
	fp, cause := p.footprints.of(&s.Setup.Rules, throw), battle.CauseOf(throw.Missile)
	sticks := throw.Missile == combat.Plasma && aim == x.target.Hex
	var sum tally
	for _, army := range p.survey.armies {
		for _, t := range army {
			chances := fp.at(aim, t.Hex)
			if chances == (splash{}) {
				continue
			}
			if sticks && t == x.target.piece {
				p.describeSticking(t, chances)
			}
			// A grenade that sticks goes off when its carrier has had time to leave its neighbours.
			if sticks && hexmap.Distance(t.Hex, aim) <= 1 {
				chances = splash{beside: [2]uint8{chances.beside[0] / uint8(1+3*count(t.Hex != aim))}}
			}
			got := splashPayoff(s, &a.Figure, &t.Figure, chances, p.guard(&a.Figure, aim, t, cause))
			if p.add(&sum, &a.Figure, a.Hex, t, got, cause); t == x.target.piece {
				x.payoff = got
			}
		}
	}
	p.describeTally(&sum, a.value)
	p.describeAttack(x)
	if x.action.Kind == battle.FireRocket {
		b.inputs.Flag(fShoots, true)
	} else {
		b.inputs.Flag(fGrenade, true)
		b.inputs.Put(fGrenadeShare, part(1, int(a.Frags)+int(a.Plasmas)))
	}
	b.offer(here, x.plan)
}

// describeSticking puts what a plasma grenade does, a round later, to the piece that it sticks to.
func (p *Planner) describeSticking(t *piece, chances splash) {
	a, in := &p.actor, &p.ballot.inputs
	if p.survey.roundsLeft <= 1 {
		return
	}
	renewed := t.Figure
	renewed.Renew()
	got := splashPayoff(p.s, &a.Figure, &renewed, splash{on: chances.on}, p.s.DefenderAgainst(&a.Figure, t.Hex, &renewed, battle.ByStuckPlasma))
	in.Put(fSticks, 2*a.value.of(got.share(t.FullWounds)*t.worth*(one-p.hazard(t, t.Hex))/one))
	in.Put(fPrizes, 4*a.value.of(p.forHarm(&a.Figure, a.Hex, &t.Figure, got, battle.ByStuckPlasma)))
}

// tallyBlast adds what a blast does to every piece but one, which may be nil.
func (p *Planner) tallyBlast(sum *tally, blast combat.Blast, cause battle.Cause, except *piece) {
	for _, army := range p.survey.armies {
		for _, t := range army {
			if damage := blast.DamageAt(t.Hex); damage > 0 && t != except {
				p.add(sum, nil, 0, t, struck(t.defender, damage, 1), cause)
			}
		}
	}
}

// offerCharge offers to plant C-4 toward the nearest enemy, to set off at once or to leave as a trap.
func (p *Planner) offerCharge(here int) {
	s, a, b := p.s, &p.actor, &p.ballot
	if !a.Abilities.Has(units.C4) || a.nearest == nil || a.gap > s.Setup.Rules.C4Radius+int(a.nearest.Speed)+2 {
		return
	}
	cost, ok := s.Able(&a.Figure, battle.PlantCharge)
	if !ok {
		return
	}
	h, _ := s.Setup.Board.Neighbour(a.Hex, hexmap.Toward(a.Hex, a.nearest.Hex, a.Facing))
	if s.Setup.Board.Terrain(h).Solid() {
		h = a.Hex
	}
	charge := s.Charge(&a.Figure, h)
	var sum, trap tally
	blast := s.Blast(&charge)
	p.tallyBlast(&sum, blast, battle.ByC4, nil)
	blast.Radius += int(a.nearest.Speed)
	p.tallyBlast(&trap, blast, battle.ByC4, nil)
	if sum.gain() > sum.friends {
		p.describeTally(&sum, a.value)
	}
	b.inputs.Flag(fPlants, true)
	b.inputs.Put(fTrap, a.value.of(trap.gain())/2)
	b.inputs.Put(fTrapFriends, a.value.of(sum.friends)/2)
	p.describeStamina(cost)
	b.offer(here, plan{action: battle.Action{Kind: battle.PlantCharge, Figure: a.ID, Hex: h}})
}

func (p *Planner) ownsCharge() bool {
	explosives := p.s.Explosives()
	for i := range explosives {
		if explosives[i].IsCharge() && explosives[i].Army == p.s.Turn {
			return true
		}
	}
	return false
}

// detonate decides on each charge that would hurt an enemy, and reports whether it sets one off.
func (p *Planner) detonate() bool {
	explosives := p.s.Explosives()
	for i := range explosives {
		e := &explosives[i]
		if !e.IsCharge() || e.Army != p.s.Turn {
			continue
		}
		var sum tally
		if p.tallyBlast(&sum, p.s.Blast(e), battle.ByC4, nil); 2*sum.gain() <= sum.friends {
			continue
		}
		no := p.openYesOrNo()
		p.ballot.inputs.Flag(fDetonates, true)
		p.describeTally(&sum, scaleOf(4*p.usualWorth()*one))
		if p.saysYes(no, battle.Action{Kind: battle.Detonate, Index: uint16(i)}) {
			return true
		}
	}
	return false
}

// offerSpotting offers to mark the best target of the launchers that have yet to act.
func (p *Planner) offerSpotting(here int) {
	s, a, b := p.s, &p.actor, &p.ballot
	if !a.Abilities.Has(units.MissileSpotter) {
		return
	}
	cost, ok := s.Able(&a.Figure, battle.Spot)
	var best battle.Action
	most := 0
	for _, f := range p.friends() {
		if !ok || f.Acted || !s.InForce(&f.Figure).Has(units.RocketLaunching) {
			continue
		}
		for _, t := range p.enemies() {
			if !a.sight.Has(t.Hex) || hexmap.Distance(f.Hex, t.Hex) > f.gun {
				continue
			}
			// Spotting turns about half a hit into a whole one.
			gain := 2*int(p.matchup(f, t, thisRound).shot[0].share)*t.worth - f.best
			if spot := (battle.Action{Kind: battle.Spot, Figure: a.ID, Hex: t.Hex}); gain > most && s.Check(spot) == battle.Allowed {
				best, most = spot, gain
			}
		}
	}
	if most > 0 {
		b.inputs.Flag(fFree, true)
		b.inputs.Put(fSpots, 2*a.value.of(most))
		p.describeStamina(cost)
		b.offer(here, plan{action: best})
	}
}
