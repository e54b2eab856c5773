package bench

import (
	"context"

	"skirmish/game/bot"
	"skirmish/game/playtest/ladder"
	"skirmish/game/playtest/stats"
	"skirmish/game/scenario"
)

// Rung is one bot's score against a weaker one, with equal armies.
type Rung struct {
	Bot     bot.Kind       `json:"bot"`
	Against bot.Kind       `json:"against"`
	Games   int            `json:"games"`
	Score   stats.Estimate `json:"score"`
}

// Rungs lists the rows of the ladder, with a number of games for the search bot. The quick bots play ten times as many.
func Rungs(games int) []Rung {
	return []Rung{
		{Bot: bot.Rush, Against: bot.Random, Games: 10 * games},
		{Bot: bot.Tactical, Against: bot.Random, Games: 10 * games},
		{Bot: bot.Tactical, Against: bot.Rush, Games: 10 * games},
		{Bot: bot.Search, Against: bot.Tactical, Games: games},
	}
}

// Climb fills in the rungs' scores on battles drawn from a seed, and tells of each rung when it is done.
func Climb(ctx context.Context, library *scenario.Library, rungs []Rung, seed uint64, workers int, done func()) error {
	const mostBattles = 200
	field, err := ladder.NewField(library, seed, min((rungs[0].Games+1)/2, mostBattles), true)
	if err != nil {
		return err
	}
	for i := range rungs {
		score, err := field.Score(ctx, rungs[i].Bot, rungs[i].Against, seed, rungs[i].Games, workers)
		if err != nil {
			return err
		}
		rungs[i].Score = score.Estimate()
		done()
	}
	return nil
}
