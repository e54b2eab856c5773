package bench

import (
	"context"
	"math/rand/v2"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/lab"
	"skirmish/game/lab/batch"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
	"skirmish/hexmap"
)

// Battles is some battles, each on a generated map with armies drawn from the whole roster.
type Battles []*game.Setup

// RandomBattles draws battles from a seed. With equal, both armies of a battle are the same.
func RandomBattles(library *scenario.Library, seed uint64, size int, equal bool) (Battles, error) {
	plan := library.Blank()
	roster, err := library.Roster(plan)
	if err != nil {
		return nil, err
	}
	ruleSets := append([]*scenario.CostSet{nil}, library.CostSets()...)
	battles, sides := make(Battles, 0, size), roster.Sides()
	for number := uint64(0); len(battles) < size; number++ {
		source := dice.New(seed, number, dice.Experiment)
		chance := rand.New(&source)
		if plan.Board, err = hexmap.Generate(20+chance.IntN(12), 14+2*chance.IntN(4), chance.Uint64()); err != nil {
			return nil, err
		}
		// Printed and tournament rules take turns.
		plan.Costs = ruleSets[len(battles)%len(ruleSets)]
		budget := 700 + chance.IntN(700)
		for i := range plan.Armies {
			plan.Armies[i] = roster.RandomArmy(chance, sides[chance.IntN(len(sides))], budget)
		}
		if equal {
			plan.Armies[1] = plan.Armies[0]
		}
		if len(roster.Muster(plan.Armies[0], 0).Figures) > plan.Board.HexesOf(hexmap.ZoneA).Len() ||
			len(roster.Muster(plan.Armies[1], 0).Figures) > plan.Board.HexesOf(hexmap.ZoneB).Len() {
			continue
		}
		setup, err := library.Setup(plan)
		if err != nil {
			return nil, err
		}
		battles = append(battles, setup)
	}
	return battles, nil
}

// Duel is two bots that meet again and again, and the first one's score.
type Duel struct {
	Bots  [2]*bot.Bot
	Score stats.Score
	table bot.Pairing
}

// Play plays a numbered game. Each two in a row are the same battle, with the bots' armies exchanged.
func (b *Duel) Play(battles Battles, seed uint64, number int) {
	seat := battle.Army(number & 1)
	b.table.Bots[seat], b.table.Bots[seat.Other()] = b.Bots[0], b.Bots[1]
	b.table.Begin(battles[number/2%len(battles)], seed, uint64(number/2))
	b.table.Finish()
	b.Score.Add(lab.ResultOf(seat, b.table.Match.Result()))
}

// Score plays one kind of bot against another over a field, and returns the first one's results.
func (f Battles) Score(ctx context.Context, first, second bot.Kind, seed uint64, games, workers int) (stats.Score, error) {
	crew := batch.NewPool(workers, func() *Duel { return &Duel{Bots: [2]*bot.Bot{bot.New(first), bot.New(second)}} })
	_, err := crew.Run(ctx, games, func(b *Duel, number int) error {
		b.Play(f, seed, number)
		return nil
	}, nil)
	var score stats.Score
	for _, bout := range crew.Workers() {
		score.Merge(bout.Score)
	}
	return score, err
}
