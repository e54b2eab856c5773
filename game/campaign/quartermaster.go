package campaign

import (
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
)

// Prepare returns the campaign once a bot has given all the orders that an army can give now.
// It chooses the richest open place, spends its budget, and is ready as soon as it knows where it fights.
func (s *State) Prepare(army battle.Army) *State {
	if s.Over() || s.Armies[army].Ready {
		return s
	}
	next := s.clone()
	if s.Next == Unchosen && s.Chooser == army {
		next.carryOut(army, Order{Kind: Choose, Index: s.richest(army)})
	}
	next.refit(army)
	next.attempt(army, Order{Kind: Ready})
	return next
}

func (s *State) attempt(army battle.Army, o Order) bool {
	allowed := s.Check(army, o) == nil
	if allowed {
		s.carryOut(army, o)
	}
	return allowed
}

// chance varies a bot's choices with the scores so far, so that the same campaign always goes on the same way.
func (s *State) chance(army battle.Army) *dice.Source {
	var seed uint64
	for _, f := range s.Fought {
		seed = seed*1_000_003 + uint64(f.Result.VP[0])<<20 + uint64(f.Result.VP[1])
	}
	return new(dice.New(seed, uint64(len(s.Fought)), dice.Bots+dice.Stream(army)))
}

func (s *State) richest(army battle.Army) int {
	battles := s.Campaign.Battles
	var best []int
	for _, place := range s.openPlaces() {
		switch {
		case len(best) == 0 || battles[place].Spoils > battles[best[0]].Spoils:
			best = []int{place}
		case battles[place].Spoils == battles[best[0]].Spoils:
			best = append(best, place)
		}
	}
	return best[s.chance(army).IntN(len(best))]
}

// refit first replaces what the army lacks of the units that it started with. It then tries some random
// ways to spend the rest on upgrades and recruits, and keeps the one that leaves least.
func (s *State) refit(army battle.Army) {
	const tries = 8
	present := map[string]int{}
	for i := range s.Armies[army].Figures {
		present[s.Armies[army].Figures[i].Unit]++
	}
	for _, card := range s.Campaign.StartingFigures()[army] {
		if present[card.Name]--; present[card.Name] < 0 {
			s.attempt(army, Order{Kind: Recruit, Name: card.Name})
		}
	}
	best, chance := s, s.chance(army)
	for range tries {
		trial := s.clone()
		if trial.spend(army, chance); trial.Unspent(army) < best.Unspent(army) {
			best = trial
		}
	}
	s.Armies[army] = best.Armies[army]
}

func (s *State) spend(army battle.Army, chance *dice.Source) {
	var wishes []Order
	for _, unit := range s.Campaign.Sides[army].Recruits {
		wishes = append(wishes, Order{Kind: Recruit, Name: unit})
	}
	for _, f := range s.Armies[army].Figures {
		for i := 0; i < len(f.Offers) && f.Taken == 0; i++ {
			wishes = append(wishes, Order{Kind: Upgrade, Name: f.Name, Index: i + 1})
		}
	}
	for len(wishes) > 0 {
		at := chance.IntN(len(wishes))
		switch o := wishes[at]; {
		case !s.attempt(army, o):
			wishes = slices.Delete(wishes, at, at+1)
		case o.Kind == Upgrade:
			wishes = slices.DeleteFunc(wishes, func(other Order) bool { return other.Kind == Upgrade && other.Name == o.Name })
		}
	}
}
