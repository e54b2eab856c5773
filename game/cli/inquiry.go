package cli

import (
	"context"
	"errors"

	"skirmish/game/playtest"
	"skirmish/game/playtest/market"
	"skirmish/game/playtest/report"
)

// question is everything that decides an answer, with exactly one of its pointers set. A shard carries it whole.
type question struct {
	playtest.Method

	Sim     *playtest.Sim        `json:",omitempty"`
	Compare *playtest.Comparison `json:",omitempty"`
	Sweep   *playtest.Sweep      `json:",omitempty"`
	Rulings *playtest.Rulings    `json:",omitempty"`
	Price   *market.Pricing      `json:",omitempty"`
	Matrix  *market.Matrix       `json:",omitempty"`
	Exploit *market.Exploit      `json:",omitempty"`
}

// games is how many the lab will play, or -1 if that depends on how they go.
func (q *question) games(lab *playtest.Lab) int {
	switch {
	case lab.Partial():
	case q.Sim != nil:
		return q.Sim.Games
	case q.Sweep != nil:
		return q.Sweep.Games * len(q.Sweep.Trial.Setups)
	case q.Rulings != nil:
		return q.Rulings.Games * len(q.Rulings.Trial.Setups)
	case q.Matrix != nil:
		return q.Matrix.Games * len(q.Matrix.Wanted) * (len(q.Matrix.Wanted) - 1) / 2
	}
	return -1
}

// inquiry is a question with where it came from and what else is wanted of it.
type inquiry struct {
	Question question
	// Origin is the data's. Before is that of a comparison's first version.
	Origin, Before report.Origin

	// keep, unless nil, takes the records of a sim.
	keep playtest.Keeper
	// closerLook asks for the parts of a page that take more games.
	closerLook bool
	costFile   string
}

// answer returns the value for --json and the page for every other form. Both are nil if no game was finished.
func (q *inquiry) answer(ctx context.Context, lab *playtest.Lab) (any, *report.Page, error) {
	switch asked := &q.Question; {
	case asked.Sim != nil:
		summary, err := asked.Sim.Run(ctx, lab, q.keep)
		return told(summary, err, q.Origin, func(s *playtest.Summary, origin report.Origin) *report.Page {
			return report.Sim(s, asked.Sim.Setup.Battle.Board, origin)
		})
	case asked.Compare != nil:
		return q.compare(ctx, lab)
	case asked.Sweep != nil:
		swept, err := asked.Sweep.Run(ctx, lab)
		return told(swept, err, q.Origin, report.Sweep)
	case asked.Rulings != nil:
		ruled, err := asked.Rulings.Run(ctx, lab)
		return told(ruled, err, q.Origin, report.Rulings)
	case asked.Price != nil:
		priced, err := asked.Price.Run(ctx, lab)
		return told(priced, err, q.Origin, report.Price)
	case asked.Matrix != nil:
		tabulated, err := asked.Matrix.Run(ctx, lab)
		return told(tabulated, err, q.Origin, report.Matrix)
	case asked.Exploit != nil:
		exploited, err := asked.Exploit.Run(ctx, lab)
		return told(exploited, err, q.Origin, report.Exploit)
	}
	return nil, nil, errors.New("the shards hold no question")
}

func told[T any](answer *T, err error, origin report.Origin, tell func(*T, report.Origin) *report.Page) (any, *report.Page, error) {
	if answer == nil {
		return nil, nil, err
	}
	return answer, tell(answer, origin), err
}

func (q *inquiry) compare(ctx context.Context, lab *playtest.Lab) (any, *report.Page, error) {
	compared, err := q.Question.Compare.Run(ctx, lab, nil)
	if compared == nil {
		return nil, nil, err
	}
	setups, origins := q.Question.Compare.Trial.Setups, [2]report.Origin{playtest.Before: q.Before, playtest.After: q.Origin}
	before, after := setups[playtest.Before], setups[playtest.After]
	value := report.Comparison{Compared: compared, Changes: playtest.Changes(before, after), Odds: playtest.DamageChanges(before, after)}
	page := report.Compare(value, origins)
	for version := 0; version < len(setups) && q.closerLook && err == nil; version++ {
		const enoughForAMap = 1000
		var summary *playtest.Summary
		if summary, err = (playtest.Sim{Setup: setups[version], Games: min(compared.Games/2, enoughForAMap)}).Run(ctx, lab, nil); err == nil {
			page.AddCloserLook(version, summary, setups[version].Battle.Board, origins[version])
		}
	}
	return value, page, err
}
