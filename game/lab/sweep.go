package lab

import (
	"context"
	"math"
	"slices"
	"strconv"

	"skirmish/game/engine/battle"
	"skirmish/game/lab/stats"
)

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
	// Bloodless counts the games in which no figure was hurt by an enemy.
	Bloodless int `json:"bloodless_games"`
	// Changed counts the games that went otherwise than at the first value.
	Changed     int  `json:"changed_games"`
	ChangedEnds bool `json:"changed_ends"`
	// BotAtFault is the largest loss that a strict upgrade brought, if any is certain.
	BotAtFault *Reversal `json:"bot_at_fault"`
}

// Reversal is a step between two values that strictly favours an army, and yet lowers its score.
type Reversal struct {
	From string      `json:"from"`
	To   string      `json:"to"`
	Army battle.Army `json:"army"`
	Loss float64     `json:"loss"`
}

// Point is the first army's score at one value.
type Point struct {
	Value   string         `json:"value"`
	Score   stats.Estimate `json:"score"`
	Balance Balance        `json:"balance"`
}

// Run plays every value's games.
func (q Sweep) Run(ctx context.Context, runner *Runner) (*SweepResult, error) {
	total, err := q.Trial.play(ctx, runner, 0, q.Games)
	if total[0].Score.Games() == 0 {
		return nil, err
	}
	s := &SweepResult{
		Battle: runner.battle(q.Trial.Setups[0]), Subject: q.Subject, Games: total.sum().Games(), Bloodless: total.sum().Bloodless,
		ChangedEnds: q.Trial.ChangesEnds(), BotAtFault: q.worstReversal(total),
	}
	for i, version := range total {
		s.Points = append(s.Points, Point{q.Values[i], version.Score.Estimate(), version.Score.Balance(stats.Z(stats.Alpha))})
		s.Changed += version.Changed
	}
	// A run of draws in which nobody fights is no even battle.
	s.BreakEven = breakEven(slices.DeleteFunc(slices.Clone(s.Points), func(p Point) bool { return p.Balance == NotFought }))
	return s, err
}

// worstReversal tries every pair of values between which all the steps favour one army.
// Their intervals hold all at once, so that a long sweep blames no bot by luck.
func (q Sweep) worstReversal(total trialTotal) (worst *Reversal) {
	favours := make([]*battle.Army, len(total)-1)
	for i := range favours {
		favours[i] = Diff(q.Trial.Setups[i], q.Trial.Setups[i+1]).Favours
	}
	z := stats.Z(stats.Alpha / float64(len(total)*(len(total)-1)/2))
	for from, army := range favours {
		for to := from + 1; to < len(total) && favours[to-1] != nil && *favours[to-1] == *army; to++ {
			change := total[to].From[from].Within(z)
			if loss := math.Abs(change.Value); wrongWay(army, change, DefaultMargin) && (worst == nil || loss > worst.Loss) {
				worst = &Reversal{q.Values[from], q.Values[to], *army, loss}
			}
		}
	}
	return worst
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
