package lab

import (
	"context"

	"skirmish/game/lab/stats"
)

// The versions in a comparison's trial.
const (
	Before = iota
	After
)

// DefaultMargin is the largest change in score that counts as none, unless the designer says otherwise.
const DefaultMargin = 0.02

// Comparison asks what a change does to the first army's score.
type Comparison struct {
	// Trial holds the battle Before and After.
	Trial Trial
	Test  stats.Test
	// MostGames is where it gives up, counting both versions.
	MostGames int
}

// ComparisonResult is the answer to a Comparison, or the answer so far.
type ComparisonResult struct {
	Battle

	// Delta is the change in the first army's score, and Low and High its interval.
	Delta   float64        `json:"delta"`
	Low     float64        `json:"low"`
	High    float64        `json:"high"`
	Verdict stats.Verdict  `json:"verdict"`
	Margin  float64        `json:"margin"`
	Before  stats.Estimate `json:"before"`
	After   stats.Estimate `json:"after"`
	// Games counts both versions: each has played the numbers below half of it.
	Games       int  `json:"games"`
	ChangedEnds bool `json:"changed_ends"`
}

// Change is the delta with its interval.
func (c *ComparisonResult) Change() stats.Estimate {
	return stats.Estimate{Value: c.Delta, Low: c.Low, High: c.High}
}

// Run plays until the answer is known. Watch, unless nil, gets the answer so far
// after each look. Those intervals hold all at once, so a person may act on any of them.
func (q Comparison) Run(ctx context.Context, runner *Runner, watch func(ComparisonResult)) (*ComparisonResult, error) {
	total, most := *q.Trial.empty(), max(q.MostGames/2, 1)
	for pairs := 0; ; {
		next := min(stats.NextLook(pairs), most)
		more, err := q.Trial.play(ctx, runner, pairs, next)
		total.Merge(&more)
		pairs = next
		if runner.Partial() && err == nil && pairs < most {
			continue
		}
		change := total[After].Change
		if change.Pairs() == 0 {
			return nil, err
		}
		// Somebody who is watching may have stopped because of what they saw.
		z, stop := q.Test.Look(change, pairs == most && err == nil || err != nil && watch == nil)
		answer := q.answer(runner, total, z)
		if watch != nil {
			watch(answer)
		}
		if stop || err != nil {
			return &answer, err
		}
	}
}

func (q Comparison) answer(runner *Runner, total trialTotal, z float64) ComparisonResult {
	change := total[After].Change.Within(z)
	return ComparisonResult{
		Battle: runner.battle(q.Trial.Setups[After]),
		Delta:  change.Value, Low: change.Low, High: change.High,
		Verdict: stats.Judge(change, q.Test.Margin), Margin: q.Test.Margin,
		Before: total[Before].Score.Within(z), After: total[After].Score.Within(z),
		Games: 2 * total[After].Change.Pairs(), ChangedEnds: q.Trial.ChangesEnds(),
	}
}
