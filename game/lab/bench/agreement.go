package bench

import (
	"context"

	"skirmish/game/bot"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
)

// Agreement is the first army's score in a battle between two tactical bots, and between two that search a little.
type Agreement struct {
	Scenario string         `json:"scenario"`
	Tactical stats.Estimate `json:"tactical"`
	Search   stats.Estimate `json:"search"`
}

// Agreements plays some games of each battle with the search, and five times as many without.
func (t Trials) Agreements(ctx context.Context, battles Battles, games int) (rows []Agreement, err error) {
	for _, setup := range battles {
		var scores [2]stats.Score
		for i, kind := range [...]bot.Kind{bot.Tactical, bot.QuickSearch} {
			scores[i], err = t.play(ctx, games*(5-4*i), Of(kind), Of(kind), func(d *duel, number int) {
				d.pairing.Begin(setup, t.Seed, uint64(number))
				d.pairing.Finish()
				d.score.Add(lab.ResultOf(0, d.pairing.Match.Result()))
			})
			if err != nil {
				return nil, err
			}
		}
		rows = append(rows, Agreement{setup.Name, scores[0].Estimate(), scores[1].Estimate()})
		t.done()
	}
	return rows, nil
}
