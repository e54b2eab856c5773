// Package campaignsim has bots play whole campaigns, to say whether one is even, and whether an early loss settles it.
package campaignsim

import (
	"context"

	"skirmish/game/bot"
	"skirmish/game/campaign"
	"skirmish/game/engine/battle"
	"skirmish/game/lab"
	"skirmish/game/lab/batch"
	"skirmish/game/lab/pricing/formula"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
)

// Batch is some campaigns to be played. Its result depends on its seed, and not on its workers.
type Batch struct {
	Start          *campaign.State
	Bots           [2]bot.Kind
	Seed           uint64
	Games, Workers int
}

// Tally counts how campaigns went. A score is the first army's, unless it says otherwise.
type Tally struct {
	Score stats.Score
	// Comeback is the score of the army that lost the first battle, where that was not drawn.
	Comeback stats.Score
	// Places has the battles that were fought at each place.
	Places [scenario.MostBattles]stats.Score
	// Figures counts each figure once for each of its battles, and Survivors those that lived through it.
	Figures, Survivors int
}

// Run plays the campaigns. If the context ends first, the tally is of those played until then.
func (b *Batch) Run(ctx context.Context, progress func(games int)) (total Tally, err error) {
	pool := batch.NewPool(b.Workers, func() *worker {
		return &worker{Batch: b, pairing: bot.NewPairing(bot.New(b.Bots[0]), bot.New(b.Bots[1]))}
	})
	_, err = pool.Run(ctx, b.Games, (*worker).play, progress)
	for _, w := range pool.Workers() {
		total.Score.Merge(w.tally.Score)
		total.Comeback.Merge(w.tally.Comeback)
		for place := range total.Places {
			total.Places[place].Merge(w.tally.Places[place])
		}
		total.Figures, total.Survivors = total.Figures+w.tally.Figures, total.Survivors+w.tally.Survivors
	}
	return total, err
}

type worker struct {
	*Batch

	pairing *bot.Pairing
	tally   Tally
}

func (w *worker) play(number int) error {
	s := w.Start
	for !s.Over() {
		s = s.Prepare(s.Chooser).Prepare(s.Chooser.Other())
		setup, err := s.Setup()
		if err != nil {
			return err
		}
		w.pairing.Begin(setup, w.Seed, uint64(number*scenario.MostBattles+len(s.Fought)))
		w.pairing.Finish()
		if s, err = s.After(&w.pairing.Match, formula.Points); err != nil {
			return err
		}
		w.tally.Figures += setup.Battle.StartingFigures()
		w.tally.Survivors += len(s.Armies[0].Figures) + len(s.Armies[1].Figures)
	}
	w.tally.add(s)
	return nil
}

func (t *Tally) add(end *campaign.State) {
	winner, won := end.Winner()
	result := battle.Result{Winner: winner, Draw: !won}
	t.Score.Add(lab.ResultOf(0, result))
	if first := end.Fought[0].Result; !first.Draw {
		t.Comeback.Add(lab.ResultOf(first.Winner.Other(), result))
	}
	for _, f := range end.Fought {
		t.Places[f.Place].Add(lab.ResultOf(0, f.Result))
	}
}
