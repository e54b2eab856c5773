package units

import (
	"math/rand/v2"
	"slices"

	"skirmish/units/effect"
)

// RandomArmy fills a budget from one side a few times over, and keeps the army that leaves least unspent.
func (r *Roster) RandomArmy(chance *rand.Rand, side string, budget int) Army {
	const tries = 8
	var best Army
	for range tries {
		var army Army
		cards := r.Fighters(side)
		for len(cards) > 0 {
			i := chance.IntN(len(cards))
			if larger := army.With(cards[i].Name, 1); r.Muster(larger, budget).Err() == nil {
				army = larger
			} else {
				cards = slices.Delete(cards, i, i+1)
			}
		}
		if r.Muster(army, 0).Cost > r.Muster(best, 0).Cost {
			best = army
		}
	}
	return best
}

// RandomAbility makes up a helpful ability of moderate strength, to add to a card.
// Those on one card need different names, and a battle has room for MaxAbilities less the printed ones.
func RandomAbility(chance *rand.Rand, name string) Tagged {
	return Defined(effect.Random(chance, name))
}
