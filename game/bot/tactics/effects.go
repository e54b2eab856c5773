package tactics

import (
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units/effect"
)

// The sorts of good that an effect can do, each of which has a feature.
const (
	harms = iota
	mends
	arming
	guarding
	speeding
	supplying
	shoving
	sortCount
)

// goods is what some effects do for the surveying army, by sort, as worth in units of one.
type goods [sortCount]int

func (g *goods) total() (sum int) {
	for _, good := range g {
		sum += good
	}
	return sum
}

// addGoods takes in some consequences, which come with a chance in units of one.
func (p *Planner) addGoods(g *goods, list []battle.Consequence, chance int) {
	for _, c := range list {
		t := p.pieceOf(c.Figure)
		sort, good := p.goodOf(c.Effect, t)
		if t.Army != p.survey.me {
			good = -good
		}
		g[sort] += good * chance / one
	}
}

// goodOf is a rough guess at what an effect does for the piece that it comes to. The nets learn what to make of each sort.
func (p *Planner) goodOf(e *battle.Effect, t *piece) (sort, good int) {
	wound := t.worth * one / 2 / int(t.FullWounds)
	switch e.Do {
	case effect.Damage:
		return harms, -struck(t.defender, e.Amount, 1).share(t.FullWounds) * t.worth
	case effect.Wound:
		return harms, -min(e.Amount, int(t.Wounds))*wound - count(e.Amount >= int(t.Wounds))*t.worth*one/2
	case effect.Bleed:
		return harms, -min(e.Amount*min(e.Lasts, p.survey.roundsLeft), int(t.Wounds)) * wound
	case effect.Heal:
		return mends, min(e.Amount, int(t.FullWounds-t.Wounds)) * wound * 3 / 2
	case effect.RestoreShields:
		restored := min(e.Amount, int(t.ShieldsUsed)) + 2*count(p.s.Round < t.DrainEnds)
		return mends, min(restored*one, t.damage[thisRound]+t.damage[nextRound]*count(p.s.Round+1 < t.DrainEnds)) * wound / one
	case effect.GiveStamina, effect.GiveGrenades:
		return supplying, max(min(e.Amount, 3), -int(t.Stamina)) * t.worth * one / 40
	case effect.Push, effect.Pull, effect.Teleport:
		return shoving, -t.worth*one/40 - count(p.s.Setup.Board.Terrain(t.Hex) == hexmap.Objective)*p.s.Setup.Rules.ObjectiveVP*one
	case effect.Jam:
		return arming, -min(e.Amount, 2) * max(t.might-p.bareMight(&t.Figure), 0) * one / 4 * count(t.best+t.bestMoving+t.danger[thisRound] > 0)
	case effect.Drain:
		return guarding, -min(int(t.defender.Shields+t.defender.OverShield)*one, t.damage[thisRound]+t.damage[nextRound]/2) * wound / one
	}
	sort, good = p.modifierGood(e, t, wound)
	return sort, good * (2 + min(max(e.Lasts-1, 0), 3)) / 2
}

// modifierGood is what a modifier does for a piece in one round.
func (p *Planner) modifierGood(e *battle.Effect, t *piece, wound int) (sort, good int) {
	fire := max(t.best, t.bestMoving)
	danger := min(t.danger[thisRound]+(t.danger[nextRound]+t.ambush)/2, one) * t.worth
	switch e.Do {
	case effect.Hit:
		return arming, p.gunfire(t) * max(min(e.Amount, 3), -3) / 3
	case effect.Attack:
		return arming, fire * max(min(e.Amount, 4), -int(t.Weapon.Attack)) / max(int(t.Weapon.Attack), 1)
	case effect.Multiply:
		return arming, fire * (e.Amount - 1)
	case effect.Attacks:
		return arming, fire * max(e.Amount, -1)
	case effect.Pierce:
		return arming, fire / 4
	case effect.Defense:
		return guarding, danger * max(min(e.Amount, 3), -3) / 4
	case effect.Camouflage, effect.Dodge, effect.Unshootable:
		return guarding, danger / 2
	case effect.Shields, effect.Armour:
		return guarding, min(e.Amount*wound, danger)
	case effect.Command:
		return supplying, e.Amount * wound / 2
	}
	// Speed and range matter most to a figure that has no target yet.
	return speeding, max(min(e.Amount, 4), -4) * t.might * one / 40 * (1 + count(t.best == 0))
}

// gunfire is the worth that a piece's shot would take from its target. No other attack of its has a hit roll.
func (p *Planner) gunfire(f *piece) int {
	switch t := f.target; {
	case t != nil && hexmap.Distance(f.Hex, t.Hex) <= f.gun:
		return int(p.matchup(f, t, f.when).shot[count(t.Crouched)].share) * t.worth * count(!f.launcher)
	case f.movingTarget != nil:
		return int(p.matchup(f, f.movingTarget, f.when).movingShot.share) * f.movingTarget.worth
	}
	return 0
}

func (p *Planner) describeGoods(g *goods, value scale) {
	in := &p.ballot.inputs
	in.Put(fGood, 2*value.of(g.total()))
	for sort, good := range g {
		in.Put(goodFeatures[sort], 2*value.of(good))
	}
}

// describeTriggers puts what an attack on a piece sets off: the abilities of both that answer a hit, and those that answer a death.
func (p *Planner) describeTriggers(t *piece, got payoff, cause battle.Cause) {
	a := &p.actor
	if (a.Abilities|t.Abilities)&p.study.reactive == 0 {
		return
	}
	var g goods
	hits := min(int(got.wounds+got.stripped)/max(a.Attack(), 1), one)
	for _, trigger := range [...]struct {
		when         effect.Trigger
		owner, other *piece
		chance       int
	}{
		{effect.Hits, a.piece, t, hits - int(got.kill)/2}, {effect.IsHit, t, a.piece, hits - int(got.kill)},
		{effect.Kills, a.piece, t, int(got.kill)}, {effect.Dies, t, a.piece, int(got.kill)},
	} {
		if trigger.chance > 0 {
			a.consequences = p.s.WouldTrigger(a.consequences[:0], trigger.when, &trigger.owner.Figure, &trigger.other.Figure, cause)
			p.addGoods(&g, a.consequences, trigger.chance)
		}
	}
	p.ballot.inputs.Put(fTriggers, 2*a.value.of(g.total()))
}

// zone is the ground that an aura or a burst on death covers, as it bears on the actor.
type zone struct {
	hex    hexmap.Hex
	radius int
	// gain is what the actor's army gets from its being within the radius.
	gain int
	// feature is the one that the scouts are told.
	feature int
}

// findZones lists the auras and bursts that would reach the actor, and the figures that its own would reach.
func (p *Planner) findZones() {
	a := &p.actor
	a.zones = a.zones[:0]
	for _, e := range p.study.areas {
		for _, army := range p.survey.armies {
			for _, other := range army {
				if other != a.piece && !other.IsProbe && hexmap.Distance(other.Hex, a.Hex) <= e.Within+a.span && e.Within < effect.Everywhere {
					p.addZone(e, other, a.piece, other.Hex)
					p.addZone(e, a.piece, other, other.Hex)
				}
			}
		}
	}
}

func (p *Planner) addZone(e *battle.Effect, owner, t *piece, h hexmap.Hex) {
	a := &p.actor
	if !owner.Abilities.Has(e.Ability) || !p.s.InForce(&owner.Figure).Has(e.Ability) || !e.Reaches(owner.Army, t.Army) || len(a.zones) == cap(a.zones) {
		return
	}
	_, good := p.goodOf(e, t)
	// An aura is worth having before the fight comes to it.
	if e.When == effect.Always {
		good += (2*count(e.Helps()) - 1) * t.worth * one / 30
	}
	if e.When == effect.Dies {
		good = good * min(owner.peril()+one/4, one) / one
	}
	if t.Army != a.Army {
		good = -good
	}
	a.zones = append(a.zones, zone{hex: h, radius: e.Within, gain: good, feature: spotPrize})
}

func (p *Planner) describeZones(h hexmap.Hex) {
	a, gain := &p.actor, 0
	for _, z := range a.zones {
		gain += z.gain * count(hexmap.Distance(h, z.hex) <= z.radius)
	}
	p.ballot.inputs.Put(fZones, 4*a.value.of(gain))
}
