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
	Difference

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
	// Changed counts the pairs of games that went differently.
	Changed int `json:"changed_games"`
	// Bloodless counts the games, before and after, in which no figure was hurt by an enemy.
	Bloodless [2]int `json:"bloodless_games"`
	// BotAtFault says that the score moved against the army that the change strictly favours.
	BotAtFault bool `json:"bot_at_fault"`
}

// Change is the delta with its interval.
func (c *ComparisonResult) Change() stats.Estimate {
	return stats.Estimate{Value: c.Delta, Low: c.Low, High: c.High}
}

// TouchesNothing reports whether the two battles are the same, or have gone the same way in enough games to tell.
func (c *ComparisonResult) TouchesNothing() bool {
	return c.Changed == 0 && (len(c.Changes) == 0 || c.Verdict == stats.Equivalent)
}

// ForChangedArmy returns the result with the army that was changed as the first, to be put into words.
func (c *ComparisonResult) ForChangedArmy() ComparisonResult {
	turned := *c
	if c.Subject() == 0 {
		return turned
	}
	turned.Armies, turned.Army = [2]string{c.Armies[1], c.Armies[0]}, new(c.Army.Other())
	if c.Favours != nil {
		turned.Favours = new(c.Favours.Other())
	}
	turned.Delta, turned.Low, turned.High = 0-c.Delta, 0-c.High, 0-c.Low
	turned.Before, turned.After = c.Before.Complement(), c.After.Complement()
	turned.Verdict = stats.Judge(turned.Change(), c.Margin)
	return turned
}

// Run plays until the answer is known. Watch, unless nil, gets the answer so far
// after each look. Those intervals hold all at once, so a person may act on any of them.
func (q Comparison) Run(ctx context.Context, runner *Runner, watch func(ComparisonResult)) (*ComparisonResult, error) {
	total, most := *q.Trial.empty(), max(q.MostGames/2, 1)
	difference := Diff(q.Trial.Setups[Before], q.Trial.Setups[After])
	for pairs := 0; ; {
		next := min(stats.NextLook(pairs), most)
		more, err := q.Trial.play(ctx, runner, pairs, next)
		total.Merge(&more)
		pairs = next
		if runner.Partial() && err == nil && pairs < most {
			continue
		}
		change := total[After].From[Before]
		if change.Pairs() == 0 {
			return nil, err
		}
		// Somebody who is watching may have stopped because of what they saw.
		z, stop := q.Test.Look(change, pairs == most && err == nil || err != nil && watch == nil)
		answer := q.answer(runner, difference, total, z)
		if watch != nil {
			watch(answer)
		}
		if stop || err != nil {
			return &answer, err
		}
	}
}

func (q Comparison) answer(runner *Runner, difference Difference, total trialTotal, z float64) ComparisonResult {
	change := total[After].From[Before].Within(z)
	return ComparisonResult{
		Battle: runner.battle(q.Trial.Setups[After]), Difference: difference,
		Delta: change.Value, Low: change.Low, High: change.High,
		Verdict: stats.Judge(change, q.Test.Margin), Margin: q.Test.Margin,
		Before: total[Before].Score.Within(z), After: total[After].Score.Within(z),
		Games: total.sum().Games(), ChangedEnds: q.Trial.ChangesEnds(), Changed: total[After].Changed,
		Bloodless:  [2]int{total[Before].Score.Bloodless, total[After].Score.Bloodless},
		BotAtFault: wrongWay(difference.Favours, change, q.Test.Margin),
	}
}
