package invent

import (
	"fmt"
	"math"
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/units"
)

// printedAbilities gives each the percentage of cards that have it, and roughly the percentage that it adds to a cost.
var printedAbilities = [units.AbilityCount]struct{ cards, cost int }{
	units.LockTarget: {20, 25}, units.AutoFire: {28, 15}, units.Scope: {8, 12}, units.ChargedPlasma: {16, 3}, units.QuickStrike: {13, 20},
	units.MissileSpotter: {6, 2}, units.C4: {6, 8}, units.Infest: {4, 2}, units.Agility: {24, 15}, units.Shields: {25, 28},
	units.OverShield: {8, 30}, units.ActiveCamouflage: {7, 20}, units.PlasmaShields: {9, 10}, units.MyomerFibers: {12, 5},
	units.PlasmaCoils: {7, 4}, units.RocketLaunching: {9, 12}, units.Command: {36, 22}, units.Probe: {7, 8}, units.EMP: {7, 8}, units.Berserker: {4, 25},
}

const definedCost = 15

// Card returns a card with stats in the range that designers use, at a cost that is only roughly fair.
func (m Maker) Card(faction units.Faction, closeCombat bool) units.Unit {
	u := units.Unit{
		Name: fmt.Sprint("Unit ", m.IntN(1<<30)), Side: "Invented", Faction: faction,
		Attack: pick(m, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 5), Range: pick(m, 3, 5, 6, 7, 8, 8, 8, 9, 10, 10, 10, 12, 15),
		Defense: pick(m, 1, 2, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 6), Speed: pick(m, 2, 3, 3, 4, 4, 4, 4, 4, 5, 5, 6, 7, 8, 9),
		Wounds: pick(m, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6, 8), Stamina: m.between(0, 4) + m.between(0, 4), Grenades: pick(m, 0, 0, 0, 1, 2, 2, 3, 4),
	}
	m.addAbilities(&u, closeCombat)
	m.addTraits(&u, closeCombat)
	if m.percent(m.Defined) {
		u.Abilities = append(u.Abilities, units.RandomAbility(m.Rand, u.Name+" knack"))
	}
	if m.percent(8) {
		u.Melee = new(m.between(1, 6))
	}
	m.price(&u)
	return u
}

func (m Maker) addAbilities(u *units.Unit, closeCombat bool) {
	// Some cards are plain and some are heroes.
	richness := pick(m, 40, 80, 100, 170)
	for a, odds := range printedAbilities {
		ability := units.Ability(a)
		if closeCombat && (ability == units.Infest || ability == units.Berserker) {
			odds.cards *= 8
		}
		if m.percent(odds.cards * richness / 100) {
			tagged := units.Tagged{Ability: ability, Tag: ability.DefaultTag()}
			if m.percent(5) || ability == units.LockTarget && m.percent(70) || ability == units.QuickStrike && m.percent(40) {
				tagged.Tag = units.Programming
			}
			u.Abilities = append(u.Abilities, tagged)
		}
	}
}

func (m Maker) addTraits(u *units.Unit, closeCombat bool) {
	switch {
	case closeCombat:
		u.Range, u.Grenades, u.Speed = pick(m, 1, 1, 3), 0, max(u.Speed, 4)
		if m.percent(75) {
			u.Traits = []units.Trait{units.Charge}
		}
	case m.percent(10):
		u.Traits = pick(m, []units.Trait{units.Vehicle}, []units.Trait{units.Vehicle, units.Hover}, []units.Trait{units.Vehicle, units.Flying},
			[]units.Trait{units.Vehicle, units.IndirectFire})
		u.Wounds += m.between(1, 5)
		u.Abilities = slices.DeleteFunc(u.Abilities, func(t units.Tagged) bool { return t.Ability == units.QuickStrike })
		if m.percent(70) {
			u.Abilities = append(u.Abilities, units.Tagged{Ability: units.QuickStrike, Tag: units.Programming})
		}
	case m.percent(4):
		u.Traits = []units.Trait{units.Drop}
	}
}

func (m Maker) price(u *units.Unit) {
	reach := float64(min(u.Range, 12) + 8)
	if slices.Contains(u.Traits, units.Charge) {
		reach = float64(max(u.Range, u.Speed) + 10)
	}
	cost := 34 * math.Pow(float64(u.Attack), 0.6) * math.Pow(float64(u.Wounds), 0.55) * math.Pow(reach/18, 0.8) *
		(0.7 + 0.07*float64(u.Defense)) * (0.85 + 0.035*float64(u.Speed)) * (0.9 + 0.025*float64(u.Stamina)) * (0.92 + 0.05*float64(u.Grenades))
	for _, t := range u.Abilities {
		percent := definedCost
		if t.Definition == nil {
			percent = printedAbilities[t.Ability].cost
		}
		cost *= 1 + float64(percent)/100
	}
	// A designer's first guess is often far out.
	u.Cost = max(int(cost)*m.between(80, 120)*pick(m, 65, 100, 100, 100, 150)/10000, 10)
}

func (m Maker) swarmer() units.Unit {
	u := units.Unit{Name: "Swarmer", Side: "Invented", Attack: 1, Range: 1, Defense: m.between(2, 3), Speed: m.between(3, 6), Wounds: 1, Stamina: m.between(1, 2)}
	u.Abilities, u.Faction.NeverSalvages = []units.Tagged{{Ability: units.Infest, Tag: units.Firing}}, true
	u.Cost = m.between(14, 26)
	return u
}

// army draws cards, and some copies of each, until the budget is about spent.
func (m Maker) army(budget, room int, spec *battle.Spec) (cards units.Cards) {
	faction := pick(m, units.Faction{}, units.Faction{}, units.Faction{Weapon: units.PlasmaBolts, Grenade: units.PlasmaGrenade},
		units.Faction{Weapon: units.PlasmaBolts, Grenade: units.PlasmaGrenade}, units.Faction{NeverSalvages: true})
	closeCombat, swarms := pick(m, 0, 5, 30), false
	if faction.NeverSalvages {
		closeCombat, swarms = 55, true
	}
	// An army's cards often share a trait, which makes a kind of battle that chance would seldom draw.
	grenadiers, commanders := m.percent(25), m.percent(20)
	for tries := 0; tries < 12 && len(cards) < room; tries++ {
		card, copies := m.Card(faction, m.percent(closeCombat)), pick(m, 1, 1, 1, 2, 2, 3, 4)
		if grenadiers && card.Range > 3 && card.Grenades < 2 {
			card.Grenades, card.Cost = m.between(2, 4), card.Cost*9/8
		}
		if has, _ := card.AbilitySets(); commanders && !has.Has(units.Command) && m.percent(60) {
			card.Abilities, card.Cost = append(card.Abilities, units.Command.Tagged()), card.Cost*6/5
		}
		switch {
		case swarms && m.percent(20):
			card, copies = spec.Spawn[0], m.between(3, 10)
		case swarms && m.percent(12):
			card.BurstsInto, copies = units.Squad{Count: m.between(2, 5), Unit: spec.Spawn[0].Name}, 1
			card.Cost += card.BurstsInto.Count * spec.Spawn[0].Cost
		}
		for ; copies > 0 && len(cards) < room && (card.Cost <= budget+20 || len(cards) == 0); copies-- {
			cards, budget = append(cards, card), budget-card.Cost
		}
	}
	return cards
}
