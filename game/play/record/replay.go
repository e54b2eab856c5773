package record

import (
	"encoding/json"
	"fmt"
	"slices"

	"skirmish/game"
	"skirmish/game/engine/battle"
)

// checkpointEvery bounds the actions that are played again to reach any step.
const checkpointEvery = 32

// DivergenceError is the first place at which the rules of this release play a record differently.
type DivergenceError struct {
	// Step counts from 1. One past the last step is the saved position.
	Step   int    `json:"step"`
	Round  int    `json:"round"`
	Reason string `json:"reason"`
}

func (e *DivergenceError) Error() string {
	return fmt.Sprintf("the replay diverges at action %d, in round %d: %s", e.Step, e.Round, e.Reason)
}

// Replay is a record played again from its seed, as far as the rules agree with it.
type Replay struct {
	// Divergence is nil if every action, die and event, and the last position, came out as recorded.
	Divergence *DivergenceError
	// Scores holds both armies' victory points at the end of each round.
	Scores [][2]int

	record      *Record
	length      int
	checkpoints []game.Match
}

// NewReplay plays a record again. The record must not change afterwards.
func NewReplay(r *Record) *Replay {
	replay := &Replay{record: r}
	match := game.New(r.Match.Setup, r.Seed, r.Number)
	var events []game.Event
	for ; ; replay.length++ {
		if replay.length%checkpointEvery == 0 {
			replay.checkpoints = append(replay.checkpoints, *match)
		}
		round, reason := int(match.Battle.Round), "the saved position is not the one that the actions lead to"
		if replay.length < len(r.Steps) {
			reason = differs(match, r.Steps[replay.length], &events)
		} else if jsonText(match.Position()) == jsonText(r.Match.Position()) {
			return replay
		}
		if reason != "" {
			replay.Divergence = &DivergenceError{Step: replay.length + 1, Round: round, Reason: reason}
			return replay
		}
		if round > 0 { // no action spans a whole round, so a round's last one leaves its score
			score := match.Score()
			replay.Scores = append(replay.Scores[:round-1], [2]int{score[0].Total(), score[1].Total()})
		}
	}
}

// differs plays a step, and says how it came out differently, if it did.
func differs(match *game.Match, step Step, events *[]game.Event) string {
	*events = (*events)[:0]
	if err := match.Apply(step.Seat, step.Action, events); err != nil {
		return fmt.Sprintf("%s is refused: %v", jsonText(step.Action), err)
	}
	for i := range max(len(*events), len(step.Events)) {
		if i >= len(*events) || i >= len(step.Events) || (*events)[i] != step.Events[i] {
			return fmt.Sprintf("the record has %s where the rules give %s", eventText(step.Events, i), eventText(*events, i))
		}
	}
	return ""
}

func eventText(events []game.Event, i int) string {
	if i >= len(events) {
		return "nothing more"
	}
	return jsonText(events[i])
}

func jsonText(value any) string {
	text, _ := json.Marshal(value) // the game's own values always encode
	return string(text)
}

// Len is the number of steps that can be shown.
func (r *Replay) Len() int { return r.length }

// Steps returns the steps that can be shown, secrets included, for reading only.
func (r *Replay) Steps() []Step { return r.record.Steps[:r.length] }

// View returns a seat's view, or game.Onlooker's, after a number of steps from 0 to Len.
func (r *Replay) View(steps int, seat battle.Army) *game.View { return viewOf(r.match(steps), seat) }

func (r *Replay) match(steps int) *game.Match {
	match := r.checkpoints[steps/checkpointEvery]
	for _, step := range r.Steps()[steps-steps%checkpointEvery : steps] {
		_ = match.Apply(step.Seat, step.Action, nil) // it was allowed the first time
	}
	return &match
}

// Cut returns the record as it was after a number of steps, to play on from there at one window. The dice are the same.
func (r *Replay) Cut(steps int) *Record {
	return &Record{
		Players: r.record.Players, Seed: r.record.Seed, Number: r.record.Number,
		Steps: slices.Clip(r.Steps()[:steps]), Match: *r.match(steps),
	}
}
