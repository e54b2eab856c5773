package bot

import (
	"fmt"

	"skirmish/game"
	"skirmish/game/engine/battle"
)

// Pairing is two bots and the match between them. One pairing plays any number of games, one after another.
type Pairing struct {
	Match game.Match
	Bots  [2]*Bot
	view  game.View
}

// NewPairing seats a bot for each army.
func NewPairing(first, second *Bot) *Pairing { return &Pairing{Bots: [2]*Bot{first, second}} }

// Begin sets up the numbered game of a seed.
func (t *Pairing) Begin(setup *game.Setup, seed, number uint64) {
	t.Match.Reset(setup, seed, number)
	t.Seed(seed, number)
}

// Seed gives both bots their streams of the numbered game of a seed.
func (t *Pairing) Seed(seed, number uint64) {
	for seat := range battle.Army(2) {
		t.Bots[seat].Seed(seed, number, seat)
	}
}

// Step has the seat whose turn it is act once, and appends what happened to events unless that is nil.
func (t *Pairing) Step(events *[]game.Event) (seat battle.Army, action game.Action) {
	seat = t.Match.Turn()
	t.Match.View(seat, &t.view)
	t.Bots[seat&1].choose(&t.view, &action)
	if err := t.Match.Apply(seat, action, events); err != nil {
		// Passing over the fault would skew every figure that the lab reports.
		panic(fmt.Sprintf("the %s bot chose %+v: %v", t.Bots[seat].kind, action, err))
	}
	return seat, action
}

// Finish plays the match to its end and returns the number of actions that took.
func (t *Pairing) Finish() (steps int) {
	for ; !t.Match.Over(); steps++ {
		t.Step(nil)
	}
	return steps
}
