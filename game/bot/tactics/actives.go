package tactics

import (
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/hexmap"
	"skirmish/units/effect"
)

// use is a chosen ability with its target, and what it would do.
type use struct {
	action battle.Action
	goods  goods
}

// weighUse fills in what an action would do, whether or not its target is within reach.
func (p *Planner) weighUse(u *use, f *battle.Figure, ability *battle.Ability) {
	a := &p.actor
	a.consequences, u.goods = p.s.Consequences(a.consequences[:0], f, u.action), goods{}
	p.addGoods(&u.goods, a.consequences, one*(dice.Sides+1-max(ability.Roll, 1))/dice.Sides)
}

// targetsOf returns the pieces that an ability is worth pointing at, or at whose hexes.
func (p *Planner) targetsOf(ability *battle.Ability) []*piece {
	helps := ability.Target == effect.AFriend
	if ability.Target == effect.AHex {
		helps = ability.Effects[0].Helps() && ability.Effects[0].To&effect.Friends != 0
	}
	if helps {
		return p.friends()
	}
	return p.enemies()
}

func pointAt(a battle.Action, ability *battle.Ability, t *piece) battle.Action {
	if ability.Target == effect.AHex {
		a.Hex = t.Hex
	} else {
		a.Target = t.ID
	}
	return a
}

func teleports(ability *battle.Ability) bool {
	for i := range ability.Effects {
		if ability.Effects[i].Do == effect.Teleport {
			return true
		}
	}
	return false
}

// outlay is the good that an ability must do to be worth its stamina, which a figure needs for much else.
func (p *Planner) outlay(f *battle.Figure, ability *battle.Ability) int {
	const pointsPerFigure = 10
	return ability.Price(f) * p.pieceOf(f.ID).worth * one / pointsPerFigure * count(p.s.Setup.Rules.StaminaRecovery == 0)
}

// bestUse returns the use of an ability that does most good, by a figure where it stands or is supposed to, and whether that pays.
func (p *Planner) bestUse(f *battle.Figure, ability *battle.Ability) (best use, pays bool) {
	u := use{action: battle.Action{Kind: battle.UseAbility, Figure: f.ID, Ability: ability.ID}}
	if ability.Target == effect.NoTarget {
		p.weighUse(&u, f, ability)
		return u, u.goods.total() > p.outlay(f, ability)
	}
	for _, t := range p.targetsOf(ability) {
		if hexmap.Distance(f.Hex, t.Hex) > ability.Reach || teleports(ability) || t.ID == f.ID && ability.Target != effect.AHex {
			continue
		}
		u.action = pointAt(u.action, ability, t)
		if p.weighUse(&u, f, ability); u.goods.total() > best.goods.total() && p.s.CheckAbilityTarget(f, u.action) == battle.Allowed {
			best = u
		}
	}
	return best, best.goods.total() > p.outlay(f, ability)
}

func (p *Planner) describeUse(u *use, f *battle.Figure, value scale) {
	ability, in := p.s.Setup.Ability(u.action.Ability), &p.ballot.inputs
	p.describeGoods(&u.goods, value)
	in.Flag(fUses, true)
	in.Flag(fFree, ability.Takes == effect.TakesNothing)
	in.Flag(fThenMoves, ability.Takes == effect.TakesAttack && !p.s.Activation.Moved)
	in.Put(fRecharge, part(min(ability.Recharge-1, 4), 2))
	if ability.Uses > 0 {
		in.Put(fGrenadeShare, part(1, max(ability.Uses-int(p.s.Usage(f, ability.ID).Used), 1)))
	}
}

// offerActives offers the best use of each ability that the actor can choose now.
func (p *Planner) offerActives(here int) {
	s, a := p.s, &p.actor
	for id := range s.Actives(&a.Figure).All() {
		ability := s.Setup.Ability(id)
		if s.CheckAble(battle.Action{Kind: battle.UseAbility, Figure: a.ID, Ability: id}) != battle.Allowed {
			continue
		}
		if u, ok := p.bestUse(&a.Figure, ability); ok {
			p.describeUse(&u, &a.Figure, a.value)
			p.describeStamina(ability.Price(&a.Figure))
			p.ballot.offer(here, plan{action: u.action})
		}
	}
}

// followsMove reports whether the actor could still use an ability after a move.
func (p *Planner) followsMove(ability *battle.Ability) bool {
	return ability.Trigger() == effect.Action && (ability.Takes == effect.TakesNothing || ability.Takes == effect.TakesAttack && p.s.AttacksLeft(&p.actor.Figure) > 0)
}

// findErrands lists the ground from which the actor's abilities would reach somebody, and takes the way there if it is far.
func (p *Planner) findErrands() {
	s, a := p.s, &p.actor
	a.errands = append(a.errands[:0], a.zones...)
	for id := range s.Actives(&a.Figure).All() {
		if ability := s.Setup.Ability(id); !teleports(ability) {
			p.addErrands(ability)
		}
	}
}

func (p *Planner) addErrands(ability *battle.Ability) {
	a, feature := &p.actor, spotShot
	if p.followsMove(ability) {
		feature = spotStrike
	}
	start, outlay := len(a.errands), p.outlay(&a.Figure, ability)
	for _, army := range p.survey.armies {
		for _, t := range army {
			if radius, gain := p.errandTo(t, ability); gain > outlay && len(a.errands) < cap(a.errands) {
				a.errands = append(a.errands, zone{t.Hex, radius, gain, feature})
				if t.Army == a.Army && hexmap.Distance(a.Hex, t.Hex) > radius {
					p.considerPrize(t.Hex, gain/one, battle.MaxIDs)
				}
			}
		}
	}
	// The scouts add errands up, but an ability is pointed at one place only, and mostly in place of an attack.
	if ability.Target != effect.NoTarget && len(a.errands) > start {
		best := slices.MaxFunc(a.errands[start:], func(x, y zone) int { return x.gain - y.gain })
		best.gain = max(best.gain-max(a.best, a.bestMoving)*count(ability.Takes != effect.TakesNothing), 0)
		a.errands = append(a.errands[:start], best)
	}
}

// errandTo is how near the actor must come for an ability to reach a piece, and the good that it would do there.
func (p *Planner) errandTo(t *piece, ability *battle.Ability) (radius, gain int) {
	a := &p.actor
	if t == a.piece || t.IsProbe || hexmap.Distance(a.Hex, t.Hex) > 2*a.span+ability.Reach {
		return 0, 0
	}
	for i := range ability.Effects {
		e := &ability.Effects[i]
		pointed := e.To&effect.Other != 0 && (ability.Target == effect.AFriend) == (t.Army == a.Army)
		if e.When.Chosen() && (pointed || e.Reaches(a.Army, t.Army) && e.Within < effect.Everywhere) {
			_, good := p.goodOf(e, t)
			// Only healing is worth bunching up for, or leaving a fight.
			good *= count(t.Army != a.Army || e.Do == effect.Heal || pointed && a.best+a.bestMoving == 0)
			radius, gain = max(ability.Reach*count(pointed || e.AroundTarget), e.Within), gain+good*(2*count(t.Army == a.Army)-1)
		}
	}
	return radius, gain
}

// describeErrand puts the most good that the actor's abilities could do after a move to a hex, at once and in its next activation.
func (p *Planner) describeErrand(h hexmap.Hex, l *layer) {
	s, a := p.s, &p.actor
	actives := s.Actives(&a.Figure)
	if actives == 0 {
		return
	}
	var most [2]int
	moved := battle.Supposing(&a.upright, h)
	for id := range actives.All() {
		ability := s.Setup.Ability(id)
		if u, ok := p.bestUse(&moved, ability); ok {
			when := count(!p.followsMove(ability) || l.stamina+ability.Price(&moved) > int(a.Stamina))
			most[when] = max(most[when], u.goods.total())
		}
	}
	p.ballot.inputs.Put(fErrand, 2*a.value.of(most[thisRound]))
	p.ballot.inputs.Put(fErrandLater, 2*a.value.of(most[nextRound]))
}

// addTeleports adds a layer for an ability that takes the actor straight to a hex.
func (p *Planner) addTeleports() {
	s, a, sc := p.s, &p.actor, &p.scouts
	for id := range s.Actives(&a.Figure).All() {
		ability, action := s.Setup.Ability(id), battle.Action{Kind: battle.UseAbility, Figure: a.ID, Ability: id}
		if !teleports(ability) || s.CheckAble(action) != battle.Allowed {
			continue
		}
		l, disc := &sc.layers[sc.layerCount], hexmap.DiscOf(a.Hex, ability.Reach)
		sc.layerCount++
		*l = layer{plan: plan{action: action}, crouches: a.Crouched || a.mayChangeStance, stamina: ability.Price(&a.Figure)}
		l.top, l.bottom = disc.Rows(s.Setup.Board.Height)
		for row := l.top; row <= l.bottom; row++ {
			l.hexes[row] = disc.Row(row) & a.sight[row] & s.Setup.Board.Rests(a.Travel())[row] &^ s.Occupied()[row]
		}
		return
	}
}

// useInCommandTurn decides on each of a piece's abilities for the Command turn, and reports whether it uses one.
func (p *Planner) useInCommandTurn(f *piece) bool {
	for id := range (p.s.Actives(&f.Figure) & p.s.Setup.Triggered(effect.CommandTurn)).All() {
		ability := p.s.Setup.Ability(id)
		if u, ok := p.bestUse(&f.Figure, ability); ok && p.s.Check(u.action) == battle.Allowed {
			situation := p.openYesOrNo()
			p.describeUse(&u, &f.Figure, scaleOf(f.worth*one))
			p.ballot.inputs.Put(fSpendsShare, part(ability.Price(&f.Figure), max(int(f.Stamina), 1)))
			if p.saysYes(situation, u.action) {
				return true
			}
		}
	}
	return false
}
