package bot

import (
	"skirmish/game/battle"
	"skirmish/units"
)

// utility is the points for a salvaged ability that the measure of might does not see.
var utility = [units.AbilityCount]int{
	units.Command: 15 * vp, units.QuickStrike: 8 * vp, units.Berserker: 15 * vp, units.PlasmaShields: 20 * vp,
	units.Probe: 4 * vp, units.ChargedPlasma: 3 * vp, units.MyomerFibers: 3 * vp, units.C4: 5 * vp, units.EMP: 2 * vp, units.PlasmaCoils: 3 * vp,
}

// salvage takes the best thing that any figure stands on.
func (t *tactical) salvage() battle.Action {
	s := t.s
	best, most := battle.Action{Kind: battle.EndTurn}, 0
	for _, pile := range s.Piles() {
		f := s.At(pile.Hex)
		if f == nil {
			continue
		}
		t.loot = s.Options(t.loot[:0], battle.Salvage, f.ID)
		for _, a := range t.loot {
			if gain := t.lootValue(f, &a) + t.goals.forSalvage(s, f); gain > most {
				best, most = a, gain
			}
		}
	}
	return best
}

func (t *tactical) lootValue(f *battle.Figure, a *battle.Action) int {
	pile := &t.s.Piles()[a.Index]
	after, extra := *f, 0
	switch a.Loot {
	case battle.LootWound:
		return t.profile(f).wound * t.weights.Wound / 100
	case battle.LootFrag, battle.LootPlasma:
		return t.weights.Grenade + 1
	case battle.LootWeapon:
		after.Weapon = pile.Weapon
	case battle.LootAbility:
		after.Abilities |= a.Ability.Only()
		after.Free |= t.s.Figure(pile.Body).Free & a.Ability.Only()
		extra = utility[a.Ability]
	}
	gain := t.might(&after, after.Usable()) - t.might(f, f.Usable())
	return gain*int(f.Wounds)/int(f.FullWounds) + extra
}
