package animation

import (
	"slices"

	"skirmish/assets/art"
	"skirmish/game/engine/battle"
	"skirmish/game/ui/kit/board"
	"skirmish/hexmap"
)

// body is what is left of a figure.
type body struct {
	board.Figure
	id  battle.ID
	hex hexmap.Hex
}

// Recall leaves on the board what an event left there: a body, a wreck or a scorch mark. Twice does no more than once.
func (a *Animator) Recall(e battle.Event) {
	s := a.State
	if a.Busy() {
		s = a.after
	}
	if !s.Setup.Board.Contains(e.To) {
		return
	}
	if e.Kind == battle.Exploded {
		a.Scorched.Add(e.To)
	}
	if e.Kind != battle.Killed || !s.Exists(e.Target) {
		return
	}
	look := shape(s, s.Figure(e.Target))
	if look.Marker || slices.ContainsFunc(a.bodies, func(b body) bool { return b.id == e.Target }) {
		return
	}
	if look.Stance, look.Fallen = art.Fallen, 1; look.Machine {
		a.Scorched.Add(e.To)
	}
	a.bodies = append(a.bodies, body{look, e.Target, e.To})
}
