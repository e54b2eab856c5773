package bench

import (
	"context"

	"skirmish/game/bot"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
)

// Rung is one bot's score against a weaker one, with equal armies.
type Rung struct {
	Bot     bot.Kind       `json:"bot"`
	Against bot.Kind       `json:"against"`
	Games   int            `json:"games"`
	Score   stats.Estimate `json:"score"`
}

// Ladder lists the rungs, with a number of games for the search bot. The quick bots play fifty times as many.
func Ladder(games int) []Rung {
	return []Rung{
		{Bot: bot.Rush, Against: bot.Random, Games: 50 * games},
		{Bot: bot.Novice, Against: bot.Rush, Games: 50 * games},
		{Bot: bot.Tactical, Against: bot.Random, Games: 50 * games},
		{Bot: bot.Tactical, Against: bot.Rush, Games: 50 * games},
		{Bot: bot.Tactical, Against: bot.Novice, Games: 50 * games},
		{Bot: bot.Search, Against: bot.Tactical, Games: games},
	}
}

// Rate fills in the rungs' scores, on battles drawn from the seed.
func (t Trials) Rate(ctx context.Context, library *scenario.Library, rungs []Rung) error {
	const mostBattles = 100
	battles, err := RandomBattles(library, t.Seed, min((rungs[0].Games+1)/2, mostBattles), true)
	if err != nil {
		return err
	}
	for i := range rungs {
		score, err := t.Duel(ctx, battles, rungs[i].Games, Of(rungs[i].Bot), Of(rungs[i].Against))
		if err != nil {
			return err
		}
		rungs[i].Score = score.Estimate()
		t.done()
	}
	return nil
}
