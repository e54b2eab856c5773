package pricing

import (
	"fmt"
	"math"
	"slices"

	"skirmish/game/engine/dice"
	"skirmish/units"
)

// generator makes up cards over the range that designers use.
type generator struct {
	// abilities holds every printed ability, and each defined or free one that the roster's cards have.
	abilities []units.Tagged
	// parents are the roster's cards that fight.
	parents []units.Unit
}

func newGenerator(roster []units.Unit) (g generator) {
	admit := func(t units.Tagged) {
		if !slices.ContainsFunc(g.abilities, func(known units.Tagged) bool { return known.Same(t) && known.Free() == t.Free() }) {
			g.abilities = append(g.abilities, t)
		}
	}
	for ability := range units.AbilityCount {
		admit(ability.Tagged())
	}
	for _, card := range roster {
		for _, t := range card.Abilities {
			admit(units.Tagged{Ability: t.Ability, Tag: t.DefaultTag(), Definition: t.Definition})
			admit(t)
		}
		if !card.IsStructure() {
			g.parents = append(g.parents, card)
		}
	}
	return g
}

func percent(chance *dice.Source, odds int) bool { return chance.IntN(100) < odds }

// card returns a card with no cost. Designers put together what works together, as chance seldom does, so some are variations on theirs.
func (g generator) card(chance *dice.Source, number int) (u units.Unit) {
	if len(g.parents) > 0 && percent(chance, min(25, 2*len(g.parents))) {
		u = g.variation(chance)
	} else {
		u = g.invention(chance)
	}
	u.Name, u.Side = fmt.Sprintf("Card %d (made up)", number), "Made up"
	return u
}

func withAbility(u *units.Unit, t units.Tagged) {
	if !slices.ContainsFunc(u.Abilities, t.Same) {
		u.Abilities = append(u.Abilities, t)
	}
}

// invention is a card from nothing. In half of them the stats rise and fall together a little, so
// that there are runts and heroes. In the rest each is drawn alone, which reaches the ends of its range far more often.
func (g generator) invention(chance *dice.Source) units.Unit {
	rank, ranked := uniform(chance), percent(chance, 50)
	graded := func(values ...int) int {
		if !ranked {
			return pick(chance, values)
		}
		const ofRank = 0.45
		place := (1 + ofRank*rank + (1-ofRank)*uniform(chance)) / 2
		return values[int(math.Round(place*float64(len(values)-1)))]
	}
	anyOf := func(values ...int) int { return pick(chance, values) }
	u := units.Unit{
		Attack: graded(1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6), Wounds: graded(1, 1, 2, 3, 4, 4, 5, 6, 8, 10, 12), Stamina: graded(0, 1, 2, 3, 4, 5, 6, 7, 8),
		Range: anyOf(1, 1, 3, 4, 6, 7, 8, 8, 8, 10, 10, 10, 12, 14, 16), Defense: anyOf(2, 3, 3, 4, 4, 4, 4, 5, 5, 6),
		Speed: anyOf(2, 3, 3, 4, 4, 4, 4, 5, 5, 6, 7, 8, 9), Grenades: anyOf(0, 0, 0, 0, 1, 1, 2, 2, 3, 4),
	}
	if percent(chance, 35) {
		u.Faction.Weapon = units.PlasmaBolts
	}
	if percent(chance, 35) {
		u.Faction.Grenade = units.PlasmaGrenade
	}
	if percent(chance, 20) {
		u.Melee = new(anyOf(1, 2, 3, 4, 5, 6))
	}
	for range graded(0, 0, 1, 1, 2, 2, 3, 4, 5) {
		withAbility(&u, pick(chance, g.abilities))
	}
	odds := [units.TraitCount]int{units.Vehicle: 12, units.Hover: 7, units.Flying: 7, units.Drop: 6, units.Charge: 10}
	if u.Range == 1 {
		odds[units.Charge] = 65
	}
	if slices.ContainsFunc(u.Abilities, units.RocketLaunching.Tagged().Same) {
		odds[units.IndirectFire] = 35
	}
	for trait := range units.TraitCount {
		if percent(chance, odds[trait]) {
			u.Traits = append(u.Traits, trait)
		}
	}
	return u
}

// variation is one of the roster's cards with about half its stats moved, and some abilities lost or gained.
func (g generator) variation(chance *dice.Source) units.Unit {
	u := pick(chance, g.parents)
	u.Limit, u.BurstsInto, u.Picture = 0, units.Squad{}, nil
	for _, stat := range u.CombatStats() {
		if value := stat.Of(&u); percent(chance, 45) {
			least, most := stat.Bounds()
			step := (1 + chance.IntN(1+value/4)) * pick(chance, []int{-1, 1})
			stat.Set(&u, min(max(value+step, least, min(value, 1)), most))
		}
	}
	u.Abilities = slices.DeleteFunc(slices.Clone(u.Abilities), func(units.Tagged) bool { return percent(chance, 25) })
	u.Traits = slices.DeleteFunc(slices.Clone(u.Traits), func(units.Trait) bool { return percent(chance, 15) })
	for range chance.IntN(3) {
		withAbility(&u, pick(chance, g.abilities))
	}
	return u
}

// runt is a card for others to burst into.
func runt(chance *dice.Source) units.Unit {
	u := units.Unit{
		Name: "Runt (made up)", Side: "Made up", Attack: 1 + chance.IntN(2), Range: pick(chance, []int{1, 1, 6}),
		Defense: 2 + chance.IntN(3), Speed: 3 + chance.IntN(3), Wounds: 1 + chance.IntN(2), Stamina: 1,
	}
	if percent(chance, 50) {
		withAbility(&u, units.Infest.Tagged())
	}
	return u
}
