package market

import (
	"context"
	"math"
	"slices"

	"skirmish/game/dice"
	"skirmish/game/playtest"
	"skirmish/game/playtest/stats"
)

const (
	// A drafted army holds from fewestKinds to mostKinds different units, as people's armies do.
	fewestKinds, mostKinds = 2, 5
	draftTries             = 300
)

// uniform returns a number from -1 to 1.
func uniform(chance *dice.Source) float64 {
	const steps = 1000
	return float64(chance.IntN(2*steps+1)-steps) / steps
}

func pick[T any](chance *dice.Source, items []T) T { return items[chance.IntN(len(items))] }

// choices returns the cards that can join a leader: all of them, or its own side's if that has enough for an army.
func (s *shop) choices(among []int, leader int, oneSide bool) []int {
	if oneSide {
		own := slices.DeleteFunc(slices.Clone(among), func(card int) bool { return s.cards[card].Side != s.cards[leader].Side })
		if len(own) > fewestKinds {
			return own
		}
	}
	return among
}

// draft makes a random legal army that holds the leader and costs from least to most. Failing that, it returns its nearest try.
func (s *shop) draft(chance *dice.Source, choices []int, leader, least, most int) army {
	var best, a, kinds army
	nearest := math.MaxInt
	for try := 0; try < draftTries && nearest > 0; try++ {
		a = append(a[:0], leader)
		for range fewestKinds - 1 + chance.IntN(mostKinds-fewestKinds+1) {
			if card := pick(chance, choices); !slices.Contains(a, card) && s.fits(a, card) && s.cost(a)+s.cards[card].Cost <= most {
				a = append(a, card)
			}
		}
		a = s.fill(chance, a, append(kinds[:0], a...), least)
		if miss := max(least-s.cost(a), s.cost(a)-most, 0); miss < nearest {
			best, nearest = append(best[:0], a...), miss
		}
	}
	return best
}

// fill adds figures of some kinds until the army costs enough or none fits. A kind
// is drawn in inverse proportion to its cost, so each takes about the same share of the points.
func (s *shop) fill(chance *dice.Source, a, kinds army, least int) army {
	const scale = 1 << 24
	for cost := s.cost(a); cost < least && len(kinds) > 0; {
		weights := 0
		for _, card := range kinds {
			weights += scale / s.cards[card].Cost
		}
		i := 0
		for draw := chance.IntN(weights); draw >= scale/s.cards[kinds[i]].Cost; i++ {
			draw -= scale / s.cards[kinds[i]].Cost
		}
		if card := kinds[i]; s.fits(a, card) {
			a, cost = append(a, card), cost+s.cards[card].Cost
		} else {
			kinds = slices.Delete(kinds, i, i+1)
		}
	}
	return a
}

// matchup drafts two armies of about a budget, each within a tolerance of its aim. The first aims
// higher than the second by the fraction lead. Half of all armies keep to one side.
func (s *shop) matchup(chance *dice.Source, among []int, budget int, lead, tolerance float64) (armies [2]army) {
	// Leaders are drawn first, so that every unit is seen as often as any other, however dear.
	leaders := [2]int{pick(chance, among), pick(chance, among)}
	budget = max(budget, s.cards[leaders[0]].Cost*3/2, s.cards[leaders[1]].Cost*3/2)
	for i, leader := range leaders {
		aim := float64(budget) * (1 + lead*(0.5-float64(i)))
		armies[i] = s.draft(chance, s.choices(among, leader, chance.IntN(2) == 0), leader, int(aim*(1-tolerance)), int(aim*(1+tolerance)))
	}
	return armies
}

// fight plays a matchup's numbered game with the dice of another number. The figures come in a new
// order each time, since that decides where they deploy and is no part of what was bought.
func (s *shop) fight(b *playtest.Bench, armies [2]army, number, diceNumber int) (stats.Halves, error) {
	chance := dice.New(^b.Seed, uint64(diceNumber), dice.Experiment)
	for i := range armies {
		armies[i] = slices.Clone(armies[i])
		dice.Shuffle(&chance, armies[i])
	}
	setup, err := s.setup(armies, number)
	if err != nil {
		return 0, err
	}
	return b.Play(setup, diceNumber), nil
}

// league plays so many games of each of so many matchups, a game of each in turn, and returns the first armies' scores.
// Dice are numbered from first. Armies may give different opponents in different games.
func (s *shop) league(ctx context.Context, lab *playtest.Lab, name string, first, matchups, games int,
	armies func(matchup, game int) [2]army,
) (playtest.Scores, error) {
	stage := playtest.Stage{Name: name, From: first, To: first + matchups*games, Games: 1}
	scores, err := playtest.Gather(ctx, lab, stage, playtest.EmptyScores(matchups), func(b *playtest.Bench, total *playtest.Scores, number int) error {
		matchup, game := (number-first)%matchups, (number-first)/matchups
		result, err := s.fight(b, armies(matchup, game), game, number)
		(*total)[matchup].Add(result)
		return err
	})
	return *scores, err
}
