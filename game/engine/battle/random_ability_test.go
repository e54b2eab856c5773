package battle_test

import (
	"fmt"
	"math/rand/v2"

	"skirmish/game/engine/battle"
	"skirmish/units"
	"skirmish/units/effect"
)

// defineAbilities hands a few made-up abilities around the cards of every other battle.
func (c *chance) defineAbilities(spec *battle.Spec) {
	for n := range c.IntN(2) * c.between(1, units.MaxDefinedOnCard-2) {
		name := fmt.Sprint("Made-up ", n)
		ability := units.RandomAbility(rand.New(c), name)
		if c.oneIn(2) {
			ability = units.Defined(c.definition(name))
		}
		for _, cards := range []units.Cards{spec.Armies[0].Units, spec.Armies[1].Units, spec.Spawn} {
			for i := range cards {
				if carried := ability; c.oneIn(3) {
					carried.Tag = pick(c, []units.Tag{ability.Tag, ability.Tag, units.Programming})
					cards[i].Abilities = append([]units.Tagged{carried}, cards[i].Abilities...)
				}
			}
		}
	}
}

// definition is any that is valid, however senseless.
func (c *chance) definition(name string) *effect.Definition {
	first := effect.Effect{When: effect.Trigger(c.IntN(int(effect.TriggerCount))), Do: effect.Operation(c.IntN(int(effect.OperationCount)))}
	for tries := 1; ; tries++ {
		if tries%200 == 0 { // the two may not go together
			first.When = effect.Trigger(c.IntN(int(effect.TriggerCount)))
		}
		d := &effect.Definition{Name: name, Tag: string(effect.Tags[c.IntN(len(effect.Tags))]), Effects: []effect.Effect{c.effect(first)}}
		if first.When != effect.Always {
			d.Stamina, d.Uses, d.Recharge, d.Roll = c.IntN(2), c.IntN(2)*c.IntN(3), c.IntN(3), c.IntN(2)*c.IntN(7)
		}
		if first.When.Chosen() {
			d.Target, d.Takes, d.Reach = effect.Target(c.IntN(4)), effect.Takes(c.IntN(4)), c.IntN(2)*c.IntN(9)
		}
		if d.Validate() != nil {
			continue
		}
		for range 6 {
			more := effect.Effect{When: pick(c, []effect.Trigger{first.When, effect.Always}), Do: effect.Operation(c.IntN(int(effect.OperationCount)))}
			if d.Effects = append(d.Effects, c.effect(more)); d.Validate() != nil {
				d.Effects = d.Effects[:len(d.Effects)-1]
			}
		}
		return d
	}
}

func (c *chance) effect(e effect.Effect) effect.Effect {
	e.Amount = pick(c, []int{1, 1, 2, 2, 3, -1, -2, 20, 99, -99})
	if e.To = pick(c, []effect.Whom{effect.Self, effect.Other, effect.Whom(c.IntN(16))}); e.To&effect.Area != 0 {
		e.Within, e.AroundTarget = pick(c, []int{0, 1, 2, 3, effect.Everywhere}), c.oneIn(3)
	}
	e.If, e.Only = c.conditions(2), c.conditions(5)
	if e.When != effect.Always && e.Do.Modifies() {
		e.Lasts, e.While = pick(c, []int{1, 2, effect.WholeGame}), c.conditions(4)
	}
	return e
}

func (c *chance) conditions(oneIn int) (list []effect.Condition) {
	for c.oneIn(oneIn) {
		test := effect.Test(c.IntN(int(effect.TestCount)))
		condition := effect.Condition{Test: test, Not: c.oneIn(2), Other: test <= effect.Is && c.oneIn(3)}
		switch test {
		case effect.Is:
			condition.Name = pick(c, []string{"a vehicle", "Covenant", "Made-up"})
		case effect.Within, effect.NearEnemy, effect.NearFriend, effect.FromRound:
			condition.Number = c.between(1, 4)
		}
		list = append(list, condition)
	}
	return list
}
