package review

import (
	"fmt"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/decision"
	"skirmish/game/text/advice"
	"skirmish/game/text/battlelog"
)

// trial is a run of actions, and how the games that bots played on from it went for the seat that takes it.
type trial struct {
	view  *game.View
	run   []battle.Action
	actor battle.ID

	chance, survival sample
	// scores are by army.
	scores [2]sample
}

func newTrial(v *game.View, run []battle.Action) *trial {
	return &trial{view: v, run: run, actor: decision.Actor(v.Battle, run)}
}

// play adds a game, and returns what playOut does.
func (t *trial) play(j *judge, seed uint64) (chance float64, spent int) {
	chance, spent = j.playOut(t.view, t.run, seed, t.view.Seat)
	t.chance.add(chance)
	for army, score := range j.match.Score() {
		t.scores[army].add(float64(score.Total()))
	}
	lives := 1.0
	if t.actor != battle.None && j.match.Battle.Figure(t.actor).Status == battle.Lost {
		lives = 0
	}
	t.survival.add(lives)
	return chance, spent
}

// option tells what came of the games, which is the only reason for a choice whose worth shows later.
func (t *trial) option() Option {
	seat, start := t.view.Seat, t.view.Score()
	gain := func(army battle.Army) float64 { return t.scores[army].mean() - float64(start[army].Total()) }
	sequel := fmt.Sprintf("Bots that play on for a while score %.0f VP and concede %.0f on average", gain(seat), gain(seat.Other()))
	if t.actor != battle.None {
		sequel += ", and lose the figure in " + battlelog.Percent(1-t.survival.mean()) + " of games"
	}
	return Option{Advice: advice.Advice{Next: []string{sequel + "."}}, Actions: t.run, Chance: t.chance.mean()}
}
