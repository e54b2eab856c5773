package cli

import (
	"context"
	"errors"

	"skirmish/game/lab"
	"skirmish/game/lab/pricing"
	"skirmish/game/lab/report"
)

// question is everything that decides an answer, with exactly one of its pointers set. A shard carries it whole.
type question struct {
	lab.Method

	Sim     *lab.Sim         `json:",omitempty"`
	Compare *lab.Comparison  `json:",omitempty"`
	Sweep   *lab.Sweep       `json:",omitempty"`
	Rulings *lab.Rulings     `json:",omitempty"`
	Price   *pricing.Pricing `json:",omitempty"`
	Formula *pricing.Fitting `json:",omitempty"`
	Matrix  *pricing.Matrix  `json:",omitempty"`
	Exploit *pricing.Exploit `json:",omitempty"`
}

// games is how many the lab will play, or -1 if that depends on how they go.
func (q *question) games(runner *lab.Runner) int {
	switch {
	case runner.Partial():
	case q.Sim != nil:
		return q.Sim.Games
	case q.Formula != nil:
		return q.Formula.Games
	case q.Sweep != nil:
		return q.Sweep.Games * len(q.Sweep.Trial.Setups)
	case q.Rulings != nil:
		return q.Rulings.Games * len(q.Rulings.Trial.Setups)
	case q.Matrix != nil:
		return q.Matrix.Games * len(q.Matrix.Wanted) * (len(q.Matrix.Wanted) - 1) / 2
	}
	return -1
}

// request is a question with where it came from and what else is wanted of it.
type request struct {
	Question question
	// Origin is the data's. Before is that of a comparison's first version.
	Origin, Before report.Origin
	Held           report.Held

	// whole, unless nil, answers in place of the Question, for a command that has no shards.
	whole func(context.Context, *lab.Runner) (any, *report.Page, error)
	// keep, unless nil, takes the records of a sim.
	keep lab.RecordSink
	// closerLook asks for the parts of a page that take more games.
	closerLook bool
	dataFile   string
}

// answer returns the value for --json and the page for every other form. Both are nil if no game was finished.
func (q *request) answer(ctx context.Context, runner *lab.Runner) (any, *report.Page, error) {
	switch asked := &q.Question; {
	case q.whole != nil:
		return q.whole(ctx, runner)
	case asked.Sim != nil:
		summary, err := asked.Sim.Run(ctx, runner, q.keep)
		if summary == nil {
			return nil, nil, err
		}
		return report.Simulated{Summary: summary, Sentences: report.Why(summary)}, report.Sim(summary, asked.Sim.Setup.Battle.Board, q.Origin), err
	case asked.Compare != nil:
		return q.compare(ctx, runner)
	case asked.Sweep != nil:
		swept, err := asked.Sweep.Run(ctx, runner)
		return withPage(swept, err, q.Origin, report.Sweep)
	case asked.Rulings != nil:
		ruled, err := asked.Rulings.Run(ctx, runner)
		return withPage(ruled, err, q.Origin, report.Rulings)
	case asked.Price != nil:
		priced, err := asked.Price.Run(ctx, runner)
		return withPage(priced, err, q.Origin, report.Price)
	case asked.Formula != nil:
		fitted, err := asked.Formula.Run(ctx, runner)
		return withPage(fitted, err, q.Origin, report.Formula)
	case asked.Matrix != nil:
		matrix, err := asked.Matrix.Run(ctx, runner)
		return withPage(matrix, err, q.Origin, report.Matrix)
	case asked.Exploit != nil:
		exploited, err := asked.Exploit.Run(ctx, runner)
		return withPage(exploited, err, q.Origin, report.Exploit)
	}
	return nil, nil, errors.New("the shards hold no question")
}

func withPage[T any](answer *T, err error, origin report.Origin, tell func(*T, report.Origin) *report.Page) (any, *report.Page, error) {
	if answer == nil {
		return nil, nil, err
	}
	return answer, tell(answer, origin), err
}

func (q *request) compare(ctx context.Context, runner *lab.Runner) (any, *report.Page, error) {
	compared, err := q.Question.Compare.Run(ctx, runner, nil)
	if compared == nil {
		return nil, nil, err
	}
	setups, origins := q.Question.Compare.Trial.Setups, [2]report.Origin{lab.Before: q.Before, lab.After: q.Origin}
	before, after := setups[lab.Before], setups[lab.After]
	value := report.Comparison{ComparisonResult: compared, Held: q.Held, Odds: lab.DamageChanges(before, after)}
	page := report.Compare(value, origins)
	for version := 0; version < len(setups) && q.closerLook && err == nil; version++ {
		const enoughForAMap = 1000
		var summary *lab.Summary
		if summary, err = (lab.Sim{Setup: setups[version], Games: min(compared.Games/2, enoughForAMap)}).Run(ctx, runner, nil); err == nil {
			page.AddCloserLook(version, summary, setups[version].Battle.Board, origins[version])
		}
	}
	return value, page, err
}
