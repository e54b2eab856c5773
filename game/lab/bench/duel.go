package bench

import (
	"context"

	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/lab"
	"skirmish/game/lab/batch"
	"skirmish/game/lab/stats"
)

// Trials is how the games of a measurement are played.
type Trials struct {
	Seed    uint64
	Workers int
	// Progress, unless nil, is told of each row or battle when it is done.
	Progress func()
}

func (t Trials) done() {
	if t.Progress != nil {
		t.Progress()
	}
}

// Player makes a bot for each worker.
type Player func() *bot.Bot

// Of returns the player of a kind of bot.
func Of(kind bot.Kind) Player { return func() *bot.Bot { return bot.New(kind) } }

// duel is two bots that meet again and again, and the first one's score.
type duel struct {
	bots    [2]*bot.Bot
	pairing bot.Pairing
	score   stats.Score
}

// Duel returns the first player's results over some games. Each two in a row are the same battle and dice, with the armies exchanged.
func (t Trials) Duel(ctx context.Context, battles Battles, games int, first, second Player) (stats.Score, error) {
	return t.play(ctx, games, first, second, func(d *duel, number int) {
		seat := battle.Army(number & 1)
		d.pairing.Bots[seat], d.pairing.Bots[seat.Other()] = d.bots[0], d.bots[1]
		d.pairing.Begin(battles[number/2*len(battles)/((games+1)/2)], t.Seed, uint64(number/2))
		d.pairing.Finish()
		d.score.Add(lab.ResultOf(seat, d.pairing.Match.Result()))
	})
}

func (t Trials) play(ctx context.Context, games int, first, second Player, play func(d *duel, number int)) (score stats.Score, err error) {
	pool := batch.NewPool(t.Workers, func() *duel {
		d := &duel{bots: [2]*bot.Bot{first(), second()}}
		d.pairing.Bots = d.bots
		return d
	})
	_, err = pool.Run(ctx, games, func(d *duel, number int) error {
		play(d, number)
		return nil
	}, nil)
	for _, d := range pool.Workers() {
		score.Merge(d.score)
	}
	return score, err
}
