// Package record is a battle as it is saved and replayed: its data, its
// players, every action with its dice, and the latest position.
//
// Opening a record restores that position and runs no rule, so it works after
// the unit files or the rules have changed. Verifying it is a separate step.
package record

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/data/files/store"
	"skirmish/game"
	"skirmish/game/engine/battle"
)

// MaxSteps is the most actions in a record, several times what the longest battle takes.
const MaxSteps = 100_000

// Player is who sits in a seat.
type Player struct {
	Name string `json:"name,omitempty"`
	// Bot names the kind of bot that plays, or is empty for a person.
	Bot string `json:"bot,omitempty"`
	// Remote marks the guest of a network game.
	Remote bool `json:"remote,omitempty"`
}

// String is what lists and logs call the player.
func (p Player) String() string {
	if p.Bot != "" {
		return cmp.Or(p.Name, p.Bot+" bot")
	}
	return cmp.Or(p.Name, "a person")
}

// Step is one action and all that it caused, dice included.
type Step struct {
	Seat   battle.Army  `json:"seat"`
	Action game.Action  `json:"action"`
	Events []game.Event `json:"events,omitempty"`
}

// For returns the step as a seat, or game.Onlooker, may know it.
func (s Step) For(seat battle.Army) Step {
	s.Events = slices.Clone(s.Events)
	for i, e := range s.Events {
		s.Events[i] = e.For(seat)
	}
	return s
}

// Equal reports whether two steps are the same.
func (s Step) Equal(other Step) bool {
	return s.Seat == other.Seat && s.Action == other.Action && slices.Equal(s.Events, other.Events)
}

// Shared counts the steps that two games have in common before they part.
func Shared(a, b []Step) (steps int) {
	for steps < min(len(a), len(b)) && a[steps].Equal(b[steps]) {
		steps++
	}
	return steps
}

// Hosting is what a host needs to listen again for the same guest.
type Hosting struct {
	Listen string `json:"listen"`
	Code   string `json:"code"`
}

// Record is a game and how it got there. It holds every secret.
type Record struct {
	Players [2]Player
	// Seed and Number decide the dice and the order of the decks.
	Seed, Number uint64
	Steps        []Step
	// Match is the game after the last step. Change it only through Apply.
	Match game.Match
	// Hosting is set in the host's record of a network game.
	Hosting *Hosting
	// Keeper, unless nil, is where the battle autosaves until it is over.
	Keeper Keeper
	// Path is the file that the record was opened from, if any, and seen what it held then.
	Path string
	seen store.Fingerprint
}

// New starts the record of the numbered game of a seed.
func New(setup *game.Setup, players [2]Player, seed, number uint64) *Record {
	r := &Record{Players: players, Seed: seed, Number: number}
	r.Match.Reset(setup, seed, number)
	return r
}

// Apply carries out a seat's action and adds it to Steps. A refused action changes nothing.
func (r *Record) Apply(seat battle.Army, a game.Action) error {
	if len(r.Steps) >= MaxSteps {
		return fmt.Errorf("the game has reached the limit of %d actions", MaxSteps)
	}
	step := Step{Seat: seat, Action: a}
	if err := r.Match.Apply(seat, a, &step.Events); err != nil {
		return err
	}
	r.Steps = append(r.Steps, step)
	return nil
}

// TakeBack removes the last step, given the match as it was before it.
func (r *Record) TakeBack(before *game.Match) {
	// Clipped, so that the next step does not overwrite one that a clone still holds.
	r.Match, r.Steps = *before, slices.Clip(r.Steps[:len(r.Steps)-1])
}

// Clone returns a copy that can be read or played on while the original goes on. It copies no step.
func (r *Record) Clone() *Record {
	clone := *r
	clone.Steps = slices.Clip(r.Steps)
	return &clone
}

// StepsFor returns the steps as a seat, or game.Onlooker, may know them.
func (r *Record) StepsFor(seat battle.Army) []Step {
	steps := make([]Step, len(r.Steps))
	for i, step := range r.Steps {
		steps[i] = step.For(seat)
	}
	return steps
}

// View returns a seat's own copy of its view of the latest position.
func (r *Record) View(seat battle.Army) *game.View { return viewOf(&r.Match, seat) }

func viewOf(m *game.Match, seat battle.Army) *game.View {
	var v game.View
	m.View(seat, &v)
	return v.Clone()
}
