package bench

import (
	"context"

	"skirmish/game/bot"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
)

// Matchup is one bot's score against a weaker one, with equal armies.
type Matchup struct {
	Bot     bot.Kind       `json:"bot"`
	Against bot.Kind       `json:"against"`
	Games   int            `json:"games"`
	Score   stats.Estimate `json:"score"`
}

// Matchups lists the rows of the ladder, with a number of games for the search bot. The quick bots play ten times as many.
func Matchups(games int) []Matchup {
	return []Matchup{
		{Bot: bot.Rush, Against: bot.Random, Games: 10 * games},
		{Bot: bot.Tactical, Against: bot.Random, Games: 10 * games},
		{Bot: bot.Tactical, Against: bot.Rush, Games: 10 * games},
		{Bot: bot.Search, Against: bot.Tactical, Games: games},
	}
}

// PlayMatchups fills in the rungs' scores on battles drawn from a seed, and tells of each rung when it is done.
func PlayMatchups(ctx context.Context, library *scenario.Library, matchups []Matchup, seed uint64, workers int, done func()) error {
	const mostBattles = 200
	battles, err := RandomBattles(library, seed, min((matchups[0].Games+1)/2, mostBattles), true)
	if err != nil {
		return err
	}
	for i := range matchups {
		score, err := battles.Score(ctx, matchups[i].Bot, matchups[i].Against, seed, matchups[i].Games, workers)
		if err != nil {
			return err
		}
		matchups[i].Score = score.Estimate()
		done()
	}
	return nil
}
