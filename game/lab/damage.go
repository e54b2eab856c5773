package lab

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"strings"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/units"
)

// Damage is the exact odds of one activation, as the odds command gives them.
type Damage struct {
	Mean float64 `json:"mean"`
	Kill float64 `json:"kill"`
}

// DamageOf works out a duel. One that the attacker cannot fight does no damage.
func DamageOf(duel battle.Duel) Damage {
	forecast, err := duel.Forecast()
	if err != nil {
		return Damage{}
	}
	odds := forecast.Victims[0].Activation
	return Damage{odds.Mean(), odds.Kill()}
}

// DamageChange is an attack whose odds a change alters.
type DamageChange struct {
	Attacker string `json:"attacker"`
	Target   string `json:"target"`
	// Using is the ability that the attacker pays for, if any.
	Using  string `json:"using,omitempty"`
	Before Damage `json:"before"`
	After  Damage `json:"after"`
}

// size ranks a change: a wound on average counts as much as a quarter of a kill.
func (c DamageChange) size() float64 {
	return math.Abs(c.After.Mean-c.Before.Mean)/4 + math.Abs(c.After.Kill-c.Before.Kill)
}

// DamageChanges lists the shots between the two armies whose exact odds differ, the largest change first.
func DamageChanges(before, after *game.Setup) []DamageChange {
	old, now := before.Battle, after.Battle
	list := []DamageChange{}
	for army := range battle.Army(2) {
		for _, attacker := range distinct(now.Armies[army].Units) {
			for _, target := range distinct(now.Armies[army.Other()].Units) {
				wasAttacker, wasTarget := find(old.Cards, attacker.Name), find(old.Cards, target.Name)
				if wasAttacker != nil && wasTarget != nil {
					list = append(list, duelChanges(
						battle.Duel{Attacker: *wasAttacker, Target: *wasTarget, Rules: old.Rules},
						battle.Duel{Attacker: attacker, Target: target, Rules: now.Rules})...)
				}
			}
		}
	}
	// Where both armies hold the same units, each attack has come up twice.
	slices.SortFunc(list, func(a, b DamageChange) int {
		return cmp.Or(cmp.Compare(b.size(), a.size()),
			strings.Compare(a.Attacker, b.Attacker), strings.Compare(a.Target, b.Target), strings.Compare(a.Using, b.Using))
	})
	return slices.Compact(list)
}

// duelChanges tries the plain shot, and the shot with each ability that can be paid for before or after.
func duelChanges(before, after battle.Duel) (list []DamageChange) {
	if reflect.DeepEqual(before, after) {
		return nil
	}
	paidFor := func(d battle.Duel) units.Abilities {
		all, free := d.Attacker.AbilitySets()
		return all &^ free & battle.DuelAbilities
	}
	try := func(use units.Abilities, name string) {
		before.Use, after.Use = use&paidFor(before), use&paidFor(after)
		change := DamageChange{after.Attacker.Name, after.Target.Name, name, DamageOf(before), DamageOf(after)}
		repeats := slices.ContainsFunc(list, func(c DamageChange) bool { return c.Before == change.Before && c.After == change.After })
		if change.size() > 1e-9 && !repeats {
			list = append(list, change)
		}
	}
	try(0, "")
	for ability := range (paidFor(before) | paidFor(after)).All() {
		try(ability.Only(), ability.String())
	}
	return list
}
