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
	// Bloodless counts the games in which no figure was hurt by an enemy.
	Bloodless int `json:"bloodless_games"`
}

// Cell is one unit against another.
type Cell struct {
	// Damage is the exact odds of one activation's shots.
	lab.Damage

	// Figures and Points are the two sides of the battle, in which a unit's limit is waived.
	Figures [2]int `json:"figures"`
	Points  [2]int `json:"points"`
	// Score is the first side's. A unit does not play itself, and scores a half.
	// Where no fair battle could be had it is nil, and Unscored says why.
	Score    *stats.Estimate `json:"score"`
	Unscored string          `json:"unscored,omitempty"`
	Games    int             `json:"games"`
}

// MostImbalance is how much more one side of a matrix's battle may cost than the other.
const MostImbalance = 0.1

// Run works out the odds and plays the battles.
func (q Matrix) Run(ctx context.Context, runner *lab.Runner) (*MatrixResult, error) {
	if len(q.Wanted) < 2 {
		return nil, errors.New("a matrix needs two or more units")
	}
	if len(q.Wanted) > MaxMatrix {
		return nil, fmt.Errorf("a matrix holds at most %d units, not %d: name those that you want", MaxMatrix, len(q.Wanted))
	}
	s, err := q.Arena.asPrinted()
	if err != nil {
		return nil, err
	}
	result := &MatrixResult{Method: runner.Method, Maps: q.Arena.Maps()}
	var (
		pairs  [][2]int
		armies [][2]army
	)
	for i, card := range q.Wanted {
		row := make([]Cell, len(q.Wanted))
		result.Units, result.Cells = append(result.Units, s.cards[card].Name), append(result.Cells, row)
		for j, other := range q.Wanted {
			row[j].Damage = lab.DamageOf(battle.Duel{Attacker: s.cards[card], Target: s.cards[other], Rules: s.Rules})
		}
		row[i].Score = &stats.Estimate{Value: 0.5, Low: 0.5, High: 0.5}
		for j, other := range q.Wanted[:i] {
			sides, matched := s.equalCost(card, other, q.Budget)
			row[j].Figures, row[j].Points = [2]int{len(sides[0]), len(sides[1])}, [2]int{s.cost(sides[0]), s.cost(sides[1])}
			if matched {
				pairs, armies = append(pairs, [2]int{i, j}), append(armies, sides)
			} else {
				row[j].Unscored = fmt.Sprintf("their costs cannot be matched within %.0f%% where a zone holds %d figures", 100*MostImbalance, s.zone)
			}
		}
	}
	scores, err := s.playMatchups(ctx, runner, "playing", 0, len(pairs), q.Games, func(pair, game int) ([2]army, int) { return armies[pair], game })
	if err != nil && scores.Sum().Games() == 0 || runner.Partial() {
		return nil, err
	}
	result.enter(pairs, scores)
	return result, err
}

// enter puts the scores of some pairs below the diagonal, and mirrors every battle above it.
func (m *MatrixResult) enter(pairs [][2]int, scores lab.Scores) {
	m.Games, m.Bloodless = scores.Sum().Games(), scores.Sum().Bloodless
	for i, pair := range pairs {
		cell, score := &m.Cells[pair[0]][pair[1]], scores[i]
		switch cell.Games = score.Games(); {
		case cell.Games == 0:
			cell.Unscored = "the run was stopped before they played"
		case lab.NoFight(score.Bloodless, cell.Games):
			cell.Unscored = "they did not fight"
		default:
			cell.Score = new(score.Estimate())
		}
	}
	for i, row := range m.Cells {
		for j, c := range row[:i] {
			c.Damage = m.Cells[j][i].Damage
			slices.Reverse(c.Figures[:])
			slices.Reverse(c.Points[:])
			if c.Score != nil {
				c.Score = new(c.Score.Complement())
			}
			m.Cells[j][i] = c
		}
	}
}

// equalCost returns the numbers of two cards that cost most nearly the same, and among those the nearest to a budget.
// It reports whether they are within MostImbalance, as they are if any numbers that fit the zones can be.
func (s *costedArena) equalCost(first, second, budget int) (armies [2]army, matched bool) {
	// An imbalance of 2% is as bad as missing the budget by half.
	const imbalanceWeight = 25
	most := func(card int) int { return min(s.zone, units.MaxFigures/s.places[card]) }
	best, least := [2]int{}, math.Inf(1)
	for a := 1; a <= most(first); a++ {
		for b := 1; b <= most(second); b++ {
			costA, costB := float64(a*s.cards[first].Cost), float64(b*s.cards[second].Cost)
			near := math.Abs(costA-costB) <= MostImbalance*min(costA, costB)
			fault := imbalanceWeight*math.Abs(math.Log(costA/costB)) + math.Abs(math.Log((costA+costB)/2/float64(budget)))
			if near && !matched || near == matched && fault < least {
				best, least, matched = [2]int{a, b}, fault, near
			}
		}
	}
	return [2]army{slices.Repeat(army{first}, best[0]), slices.Repeat(army{second}, best[1])}, matched
}

// Average is a unit's mean score against the others, and false if it has a score against none.
func (m *MatrixResult) Average(unit int) (mean float64, scored bool) {
	sum, count := 0.0, 0
	for other, cell := range m.Cells[unit] {
		if other != unit && cell.Score != nil {
			sum, count = sum+cell.Score.Value, count+1
		}
	}
	return sum / float64(max(count, 1)), count > 0
}
