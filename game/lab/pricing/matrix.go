package pricing

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
	"skirmish/units"
)

// MaxMatrix is the most units in a matrix, whose games grow as their square.
const MaxMatrix = 64

// Matrix asks how each unit fares against every other.
type Matrix struct {
	Arena Arena
	// Wanted holds the indexes of the units to pit against each other.
	Wanted []int
	// Budget is about what each side costs, and Games is how many each pair plays.
	Budget, Games int
}

// MatrixResult is the answer to a Matrix.
type MatrixResult struct {
	lab.Method

	Units []string `json:"units"`
	// Cells has a row for each of the Units, and in it a cell for each as the opponent.
	Cells [][]Cell `json:"cells"`
	Maps  []string `json:"maps"`
	Games int      `json:"games"`
}

// Cell is one unit against another.
type Cell struct {
	// Damage is the exact odds of one activation's shots.
	lab.Damage

	// Figures and Points are the two sides of the battle, in which a unit's limit is waived.
	Figures [2]int `json:"figures"`
	Points  [2]int `json:"points"`
	// Score is the first side's. A unit does not play itself.
	Score stats.Estimate `json:"score"`
}

// Run works out the odds and plays the battles.
func (q Matrix) Run(ctx context.Context, runner *lab.Runner) (*MatrixResult, error) {
	if len(q.Wanted) < 2 {
		return nil, errors.New("a matrix needs two or more units")
	}
	if len(q.Wanted) > MaxMatrix {
		return nil, fmt.Errorf("a matrix holds at most %d units, not %d: name those that you want", MaxMatrix, len(q.Wanted))
	}
	s, err := q.Arena.at(q.Arena.printedCosts())
	if err != nil {
		return nil, err
	}
	var pairs [][2]army
	for i, card := range q.Wanted {
		for _, other := range q.Wanted[:i] {
			pairs = append(pairs, s.equalCost(card, other, q.Budget))
		}
	}
	scores, err := s.league(ctx, runner, "playing", 0, len(pairs), q.Games, func(pair, _ int) [2]army { return pairs[pair] })
	if scores.Games() == 0 || runner.Partial() {
		return nil, err
	}
	t := &MatrixResult{Method: runner.Method, Maps: q.Arena.Maps(), Games: scores.Games()}
	for i, card := range q.Wanted {
		row := make([]Cell, len(q.Wanted))
		for j, other := range q.Wanted {
			row[j].Damage = lab.DamageOf(battle.Duel{Attacker: s.cards[card], Target: s.cards[other], Rules: s.Rules})
			row[j].Score = stats.Estimate{Value: 0.5, Low: 0.5, High: 0.5}
		}
		for j := range i {
			pair := i*(i-1)/2 + j
			a, b, score := pairs[pair][0], pairs[pair][1], scores[pair].Estimate()
			row[j] = Cell{row[j].Damage, [2]int{len(a), len(b)}, [2]int{s.cost(a), s.cost(b)}, score}
			t.Cells[j][i] = Cell{t.Cells[j][i].Damage, [2]int{len(b), len(a)}, [2]int{s.cost(b), s.cost(a)}, score.Complement()}
		}
		t.Units, t.Cells = append(t.Units, s.cards[card].Name), append(t.Cells, row)
	}
	return t, err
}

// equalCost returns the numbers of two cards that cost most nearly the same, and among those the nearest to a budget.
func (s *shop) equalCost(first, second, budget int) [2]army {
	// An imbalance of 2% is as bad as missing the budget by half.
	const imbalanceWeight = 25
	most := func(card int) int { return min(s.zone, units.MaxFigures/s.places[card]) }
	best, least := [2]int{}, math.Inf(1)
	for a := 1; a <= most(first); a++ {
		for b := 1; b <= most(second); b++ {
			costA, costB := float64(a*s.cards[first].Cost), float64(b*s.cards[second].Cost)
			if fault := imbalanceWeight*math.Abs(math.Log(costA/costB)) + math.Abs(math.Log((costA+costB)/2/float64(budget))); fault < least {
				best, least = [2]int{a, b}, fault
			}
		}
	}
	return [2]army{slices.Repeat(army{first}, best[0]), slices.Repeat(army{second}, best[1])}
}

// Average is a unit's mean score against all the others.
func (t *MatrixResult) Average(unit int) (mean float64) {
	for other, cell := range t.Cells[unit] {
		if other != unit {
			mean += cell.Score.Value / float64(len(t.Units)-1)
		}
	}
	return mean
}
