package battle

import (
	"skirmish/game/engine/combat"
	"skirmish/units"
	"skirmish/units/effect"
)

// Factor is a line of an attack's account that is about its damage: what one ability adds, pierces or absorbs.
type Factor struct {
	Cause string
	Do    effect.Operation
	// Amount is, for shields, what is left of them this round.
	Amount int
}

// contributions builds up a shot's bonus one ability at a time.
func (s *State) contributions(e *encounter) (list []combat.Contribution) {
	var among units.Abilities
	_, from := s.bonus(allAbilities, e)
	for a := range from.All() {
		among |= a.Only()
		bonus, _ := s.bonus(among, e)
		list = append(list, combat.Contribution{Cause: s.Setup.abilities[a].Name, Bonus: bonus})
	}
	return list
}

// factors lists the abilities that bear on an attack, other than those among a shot's Modifiers.
func (s *State) factors(e *encounter) (list []Factor) {
	used := int(e.target.ShieldsUsed)
	add := func(op effect.Operation, f *Figure, applies bool) {
		for a := range s.total(op, f, e).from.All() {
			factor := Factor{s.Setup.abilities[a].Name, op, s.totalOf(a.Only(), op, f, e).amount}
			if op == effect.Shields {
				factor.Amount, used = max(factor.Amount-used, 0), max(used-factor.Amount, 0)
			}
			if applies {
				list = append(list, factor)
			}
		}
	}
	add(effect.Attack, e.attacker, e.cause != ByShot)
	add(effect.Multiply, e.attacker, e.cause != ByShot)
	add(effect.Pierce, e.attacker, true)
	add(effect.Dodge, e.target, e.cause == ByShot)
	add(effect.Armour, e.target, true)
	add(effect.Shields, e.target, s.Round >= e.target.DrainEnds)
	return list
}
