package bot

import (
	"skirmish/game/engine/battle"
	"skirmish/units"
)

// utility is the points for a salvaged ability that the measure of might does not see.
var utility = [units.MaxAbilities]int{
	units.Command: 15 * vp, units.QuickStrike: 8 * vp, units.Berserker: 15 * vp, units.PlasmaShields: 20 * vp,
	units.Probe: 4 * vp, units.ChargedPlasma: 3 * vp, units.MyomerFibers: 3 * vp, units.C4: 5 * vp, units.EMP: 2 * vp, units.PlasmaCoils: 3 * vp,
}

// salvage takes the best thing that any figure stands on.
func (t *tactical) salvage() battle.Action {
	s := t.s
	best, most := battle.Action{Kind: battle.EndTurn}, 0
	piles := s.Piles()
	for i := range piles {
		pile := &piles[i]
		f := s.At(pile.Hex)
		if f == nil || f.Army != s.Turn || f.Salvaged || !s.Salvages(f) {
			continue
		}
		consider := func(loot battle.Loot, ability units.Ability) {
			if a := (battle.Action{Kind: battle.Salvage, Figure: f.ID, Index: uint16(i), Loot: loot, Ability: ability}); s.Offers(pile, f, loot, ability) {
				if gain := t.lootValue(f, &a) + t.goals.forSalvage(s, f); gain > most {
					best, most = a, gain
				}
			}
		}
		for _, loot := range [...]battle.Loot{battle.LootWound, battle.LootWeapon, battle.LootFrag, battle.LootPlasma} {
			consider(loot, 0)
		}
		if pile.Body != battle.None {
			for ability := range s.Figure(pile.Body).Carried().All() {
				consider(battle.LootAbility, ability)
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
		if extra = utility[a.Ability]; !measured.Has(a.Ability) {
			return extra
		}
	}
	gain := t.might(&after, t.setup.Usable(&after)) - t.might(f, t.setup.Usable(f))
	return gain*int(f.Wounds)/int(f.FullWounds) + extra
}
