package danger

import (
	"hash/maphash"
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// turn is an Action turn of the enemy, staged on a copy of the battle.
type turn struct {
	s         battle.State
	nextRound bool
	attackers []attacker
	// victim is the staged figure, and taken holds the hexes beside it that attackers have claimed.
	victim *battle.Figure
	taken  hexmap.Set

	// triggered holds the abilities that an attack can set off, and anyTriggers is whether any figure has one.
	triggered   units.Abilities
	anyTriggers bool
	seed        maphash.Seed
	forecasts   map[question][]battle.Outcome
}

// question is all that the odds of an attack hang on, so that one forecast serves many hexes.
type question struct {
	// action has no hex, and approach is nil for an explosive.
	action   battle.Action
	approach *approach
	// numbers is a hash of what the engine says of the attack before it is rolled.
	numbers uint64
	victim  stance
	health  battle.Health
	// place is set only where an ability makes it matter.
	place place
}

type stance struct{ crouched, moved bool }

type place struct {
	from, aim, victim hexmap.Hex
	facing            hexmap.Direction
}

// attack is one way to harm the victim.
type attack struct {
	action   battle.Action
	approach *approach
	from     hexmap.Hex
	cause    battle.Cause
	numbers  uint64
}

func newTurn(s *battle.State, army battle.Army, ids []battle.ID, nextRound bool) *turn {
	t := &turn{s: *s, nextRound: nextRound, seed: maphash.MakeSeed(), forecasts: map[question][]battle.Outcome{}}
	if nextRound {
		t.s.SupposeNextRound()
	}
	t.s.SupposeActionTurn(army)
	for _, id := range ids {
		t.attackers = append(t.attackers, attacker{id: id})
	}
	for when := effect.Hits; when <= effect.Moves; when++ {
		t.triggered |= s.Setup.Triggered(when)
	}
	t.anyTriggers = slices.ContainsFunc(s.Figures(), func(f battle.Figure) bool { return f.Status == battle.Fielded && f.Abilities&t.triggered != 0 })
	return t
}

// fallOn adds this turn's threats on a figure to a report, and returns what they leave of some outcomes.
func (t *turn) fallOn(f *battle.Figure, outcomes []battle.Outcome, report *Report) []battle.Outcome {
	t.s.SupposeFigure(f)
	t.victim, t.taken = t.s.Figure(f.ID), hexmap.Set{}
	suffer := func(by battle.ID, a *attack) {
		odds := oddsOf(t.forecast(a, f.Health()), f.Wounds)
		report.Threats = append(report.Threats, Threat{by, a.actions(), a.cause, a.from, odds, t.nextRound})
		outcomes = t.follow(a, outcomes)
	}
	for i := range t.attackers {
		for _, a := range t.worst(&t.attackers[i]) {
			if suffer(a.action.Figure, a); a.cause.IsMelee() || a.cause == battle.ByInfest {
				t.taken.Add(a.from)
			}
		}
	}
	for i, e := range t.s.Explosives() {
		blast, cause, due := t.s.Blast(&e), battle.ByStuckPlasma, e.Due <= t.s.Round
		if e.IsCharge() {
			cause, due = battle.ByC4, e.Army != f.Army
		}
		if due && !t.nextRound && blast.DamageAt(f.Hex) > 0 {
			detonate := battle.Action{Kind: battle.Detonate, Index: uint16(i)}
			suffer(e.Owner, &attack{action: detonate, from: blast.Centre, cause: cause, numbers: t.blastNumbers(t.s.Figure(e.Owner), blast, cause)})
		}
	}
	return outcomes
}

// worst returns an enemy's attack that costs the victim most, and the worst of its abilities that take no part of an activation.
func (t *turn) worst(by *attacker) []*attack {
	var worst [2]*attack
	var harms [2]float64
	t.eachAttack(by, func(a attack) {
		slot := 0
		if a.action.Kind == battle.UseAbility && t.s.Setup.Ability(a.action.Ability).Takes == effect.TakesNothing {
			slot = 1
		}
		if harm := t.harm(&a); harm > harms[slot]+1e-12 {
			worst[slot], harms[slot] = new(a), harm
		}
	})
	return slices.DeleteFunc(worst[:], func(a *attack) bool { return a == nil })
}

// harm ranks attacks by their wounds. Those that deal none are ranked by an Infest counter, and then by the shields that they wear down.
func (t *turn) harm(a *attack) (harm float64) {
	const counter, absorbed = 1e-5, 1e-8
	if a.cause == battle.ByInfest {
		return counter
	}
	before := t.victim.Health()
	for _, o := range t.forecast(a, before) {
		worn := int(o.ShieldsUsed) + int(o.OverShieldUsed) - int(before.ShieldsUsed) - int(before.OverShieldUsed)
		harm += o.Chance * (float64(before.Wounds) - float64(o.Wounds) + absorbed*float64(max(worn, 0)))
	}
	return harm
}

func (t *turn) follow(a *attack, outcomes []battle.Outcome) (next []battle.Outcome) {
	for _, before := range outcomes {
		for _, after := range t.forecast(a, before.Health) {
			next = battle.AddOutcome(next, after.Health, before.Chance*after.Chance)
		}
	}
	return next
}

// forecast asks the engine what an attack does to the victim in a state of health, unless it has asked the same before.
func (t *turn) forecast(a *attack, health battle.Health) []battle.Outcome {
	if health.Wounds == 0 || a.cause == battle.ByInfest {
		return []battle.Outcome{{Health: health, Chance: 1}}
	}
	q := question{action: a.action, approach: a.approach, numbers: a.numbers, victim: stance{t.victim.Crouched, t.victim.Moved}, health: health}
	if q.action.Hex = 0; t.placeMatters(a) {
		q.place = place{a.from, a.action.Hex, t.victim.Hex, t.victim.Facing}
	}
	outcomes, known := t.forecasts[q]
	if !known {
		staged := t.s
		staged.SupposeFigure(new(t.victim.In(health)))
		actions := a.actions()
		for _, step := range actions[:len(actions)-1] {
			_ = staged.Rehearse(step) // if an ability gets in its way, the attack is refused and does nothing
		}
		outcomes = staged.Aftermath(a.action, t.victim.ID)
		t.forecasts[q] = outcomes
	}
	return outcomes
}

func (t *turn) placeMatters(a *attack) bool {
	if a.cause.IsBlast() {
		return t.anyTriggers
	}
	return a.cause == battle.ByAbility || (t.s.Figure(a.action.Figure).Abilities|t.victim.Abilities)&t.triggered != 0
}

// hash sums up an attack's aim or damage, and the protection that it meets.
func (t *turn) hash(aim combat.Aim, damage int, d combat.Defender) uint64 {
	type numbers struct {
		aim      combat.Aim
		damage   int
		defender combat.Defender
	}
	return maphash.Comparable(t.seed, numbers{aim, damage, d})
}

func (t *turn) blastNumbers(f *battle.Figure, blast combat.Blast, cause battle.Cause) uint64 {
	return t.hash(combat.Aim{}, t.s.BlastDamage(f, blast, t.victim), t.s.DefenderAgainst(f, blast.Centre, t.victim, cause))
}

// actions lists the attack after what leads up to it.
func (a *attack) actions() (list []battle.Action) {
	if a.approach != nil {
		list = a.approach.actions(a.from)
	}
	return append(list, a.action)
}
