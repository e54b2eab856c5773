// Package missioncommandsim plays batches of Mission Command between bots and counts the results.
package missioncommandsim

import (
	"context"
	"fmt"

	"skirmish/game/bot/missioncommandbot"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/lab/batch"
)

// Batch is a run of games of a setup that is not layered.
type Batch struct {
	Setup *missioncommand.Setup
	// Bots has a bot for each seat.
	Bots           []missioncommandbot.Kind
	Seed           uint64
	Games, Workers int
}

// Tally counts what happened in some games.
type Tally struct {
	// Wins counts each seat's outright wins, and StarterWins those of whoever played first.
	Wins        [missioncommand.MaxPlayers]int
	StarterWins int
	Games       int
	Coop, Draws int
	// Rounds and Steps are the rounds begun and the actions taken, in all games together.
	Rounds, Steps int
	// Missions follows the order of the box.
	Missions []MissionTally
}

// MissionTally counts the games in which a mission was dealt, and those that its holder won outright.
type MissionTally struct{ Dealt, Wins int }

// Run plays the batch. Progress, unless nil, hears of finished games from any worker.
// If the context ends first, the tally is of the games played until then.
func (b *Batch) Run(ctx context.Context, progress func(games int)) (Tally, error) {
	if err := b.Setup.Validate(); err != nil {
		return Tally{}, err
	}
	pool := batch.NewPool(b.Workers, b.newWorker)
	_, err := pool.Run(ctx, b.Games, (*worker).play, progress)
	total := b.newTally()
	for _, w := range pool.Workers() {
		total.merge(&w.tally)
	}
	return total, err
}

func (b *Batch) newTally() Tally {
	return Tally{Missions: make([]MissionTally, len(b.Setup.Box.Missions))}
}

func (t *Tally) merge(other *Tally) {
	for seat := range t.Wins {
		t.Wins[seat] += other.Wins[seat]
	}
	for i := range t.Missions {
		t.Missions[i].Dealt += other.Missions[i].Dealt
		t.Missions[i].Wins += other.Missions[i].Wins
	}
	t.StarterWins += other.StarterWins
	t.Games += other.Games
	t.Coop += other.Coop
	t.Draws += other.Draws
	t.Rounds += other.Rounds
	t.Steps += other.Steps
}

func (t *Tally) add(end *missioncommand.Position) {
	t.Games++
	t.Rounds += end.Round
	winners := end.Winners()
	if winners == 0 {
		t.Draws++
	} else if winners > 1 {
		t.Coop++
	}
	for seat := range end.Players {
		wins := 0
		if winners == 1 && end.Won(seat) {
			wins = 1
		}
		t.Wins[seat] += wins
		if seat == end.First {
			t.StarterWins += wins
		}
		for _, mission := range end.Missions[seat][:end.Level.Missions()] {
			t.Missions[mission].Dealt++
			t.Missions[mission].Wins += wins
		}
	}
}

// worker holds all that a game needs, so that playing one allocates nothing.
type worker struct {
	batch   *Batch
	tally   Tally
	bots    [missioncommand.MaxPlayers]missioncommandbot.Bot
	chances [missioncommand.MaxPlayers]dice.Source
	state   missioncommand.State
	view    missioncommand.View
}

func (b *Batch) newWorker() *worker {
	w := &worker{batch: b, tally: b.newTally()}
	for seat, kind := range b.Bots {
		w.bots[seat].Kind = kind
	}
	return w
}

func (w *worker) play(number int) error {
	seed, game := w.batch.Seed, uint64(number)
	w.state = missioncommand.New(w.batch.Setup, dice.New(seed, game, dice.CommandDeck), nil)
	public := w.state.Public()
	for seat := range public.Players {
		w.chances[seat] = dice.New(seed, game, dice.Bots+dice.Stream(seat))
	}
	for ; public.Deciding(); w.tally.Steps++ {
		seat := public.Turn
		w.view = w.state.View(seat)
		if err := w.state.Apply(seat, w.bots[seat].Choose(&w.view, &w.chances[seat]), nil); err != nil {
			return fmt.Errorf("game %d: a bot's action was refused: %w", number, err)
		}
	}
	end := w.state.Position()
	w.tally.add(&end)
	return nil
}
