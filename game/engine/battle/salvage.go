package battle

import (
	"math"
	"slices"

	"skirmish/hexmap"
	"skirmish/units"
)

// addPile always has room: there is never more than one pile for each figure lost.
func (s *State) addPile(h hexmap.Hex, weapon Weapon, body ID) {
	s.piles[s.pileCount] = Pile{Hex: h, Ends: s.after(s.Setup.Rules.SalvageTurns), Weapon: weapon, Body: body}
	s.pileCount++
}

// Salvages reports whether the figure is of a kind that can salvage.
func (s *State) Salvages(f *Figure) bool {
	return !f.IsProbe && !f.Converted && !f.IsMachine() && !s.Card(f).Faction.NeverSalvages
}

func (s *State) canSalvage(army Army) bool {
	for i := range s.Piles() {
		if f := s.At(s.piles[i].Hex); f != nil && f.Army == army && !f.Salvaged && s.Salvages(f) {
			return true
		}
	}
	return false
}

func (s *State) checkSalvage(f *Figure, a *Action) Refusal {
	switch {
	case !s.Salvages(f):
		return CannotSalvage
	case f.Salvaged:
		return AlreadySalvaged
	case int(a.Index) >= s.pileCount || s.piles[a.Index].Hex != f.Hex:
		return NoSuchPile
	case !s.Offers(&s.piles[a.Index], f, a.Loot, a.Ability):
		return NotInPile
	}
	return Allowed
}

// Offers reports whether a pile holds some loot that a figure could use. The ability matters only for LootAbility.
func (s *State) Offers(pile *Pile, f *Figure, loot Loot, ability units.Ability) bool {
	if loot == LootWeapon || pile.Body == None {
		return loot == LootWeapon
	}
	body := s.Figure(pile.Body)
	switch loot {
	case LootWound:
		return f.Wounds < f.FullWounds
	case LootAbility:
		return (body.Carried() &^ f.Carried()).Has(ability)
	case LootFrag:
		return body.Frags > 0 && f.Frags < math.MaxUint8
	}
	return body.Plasmas > 0 && f.Plasmas < math.MaxUint8
}

// heal gives a figure back wounds that it is missing.
func (s *State) heal(f *Figure, wounds uint8) {
	f.Wounds += wounds
	f.Scarred = !s.Setup.Rules.HealingRestoresPeak
}

// AfterSalvage returns a figure as an allowed Salvage action would leave it.
func (s *State) AfterSalvage(f *Figure, a Action) Figure {
	after, pile := *f, &s.piles[a.Index]
	after.Salvaged = true
	switch a.Loot {
	case LootWeapon:
		after.Weapon = pile.Weapon
	case LootWound:
		s.heal(&after, 1)
	case LootAbility:
		if a.Ability == units.RocketLaunching {
			after.Weapon.Rocket = true
		} else {
			after.Abilities |= a.Ability.Only()
			after.Free |= s.Figure(pile.Body).Free & a.Ability.Only()
		}
	case LootFrag:
		after.Frags++
	case LootPlasma:
		after.Plasmas++
	}
	return after
}

func (p play) salvage(f *Figure, a *Action) {
	index, weapon := int(a.Index), f.Weapon
	*f = p.AfterSalvage(f, *a)
	p.pileCount = len(slices.Delete(p.Piles(), index, index+1))
	if a.Loot == LootWeapon {
		p.addPile(f.Hex, weapon, None)
	}
	p.emit(Event{Kind: Salvaged, Army: f.Army, Figure: f.ID, To: f.Hex, Loot: a.Loot, Ability: a.Ability})
}
