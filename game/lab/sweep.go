package lab

import (
	"context"
	"math"
	"slices"
	"strconv"

	"skirmish/game/lab/stats"
)

// even is the score of a fair battle.
const even = 0.5

// Sweep asks how the first army's score follows one stat or switch.
type Sweep struct {
	// Subject is what varies, and Values its value in each version of the trial.
	Subject string
	Values  []string
	Trial   Trial
	// Games is how many each value gets.
	Games int
}

// SweepResult is the answer to a Sweep.
type SweepResult struct {
	Battle

	Subject string  `json:"subject"`
	Points  []Point `json:"points"`
	// BreakEven is the value at which the score crosses a half, on straight lines
	// between the points. It is nil if the values are not numbers, or if it never does.
	BreakEven *stats.Estimate `json:"break_even"`
	Games     int             `json:"games"`
}

// Point is the first army's score at one value.
type Point struct {
	Value string         `json:"value"`
	Score stats.Estimate `json:"score"`
}

// Run plays every value's games.
func (q Sweep) Run(ctx context.Context, runner *Runner) (*SweepResult, error) {
	total, err := q.Trial.play(ctx, runner, 0, q.Games)
	if total[0].Score.Games() == 0 {
		return nil, err
	}
	s := &SweepResult{Battle: runner.battle(q.Trial.Setups[0]), Subject: q.Subject, Games: total[0].Score.Games() * len(total)}
	for i, version := range total {
		s.Points = append(s.Points, Point{q.Values[i], version.Score.Estimate()})
	}
	s.BreakEven = breakEven(s.Points)
	return s, err
}

// Numbers returns the points' values as numbers, or nil unless they are numbers in order.
func Numbers(points []Point) (numbers []float64) {
	for _, p := range points {
		n, err := strconv.Atoi(p.Value)
		if err != nil {
			return nil
		}
		numbers = append(numbers, float64(n))
	}
	if !slices.IsSorted(numbers) {
		return nil
	}
	return numbers
}

// breakEven finds the first crossing. Its interval spans every value at which the band of intervals holds a half.
func breakEven(points []Point) *stats.Estimate {
	values := Numbers(points)
	e := stats.Estimate{Value: math.NaN(), Low: math.Inf(1), High: math.Inf(-1)}
	include := func(value float64) { e.Low, e.High = min(e.Low, value), max(e.High, value) }
	for i, value := range values {
		if points[i].Score.Holds(even) {
			include(value)
		}
		if i == 0 {
			continue
		}
		a, b := points[i-1].Score, points[i].Score
		for line, ends := range [][2]float64{{a.Value, b.Value}, {a.Low, b.Low}, {a.High, b.High}} {
			// Equal ends give an infinity or a NaN, which is no crossing.
			if along := (even - ends[0]) / (ends[1] - ends[0]); along >= 0 && along <= 1 {
				crossing := values[i-1] + along*(value-values[i-1])
				include(crossing)
				if line == 0 && math.IsNaN(e.Value) {
					e.Value = crossing
				}
			}
		}
	}
	if math.IsNaN(e.Value) {
		return nil
	}
	return &e
}
