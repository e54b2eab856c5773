package battlescreen

import (
	"skirmish/assets/art"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// cardsAside reports whether the board has the window in a card turn, for the player to set off C-4.
func (s *Screen) cardsAside() bool { return s.detonating == s.view.Battle }

// atCards reports whether a card game has the decision, and has not been put aside.
func (s *Screen) atCards(module game.Module) bool {
	return s.view.Deciding == module && !s.cardsAside()
}

// offerDetonation takes a strip from the top of r, in the card turn of a player who has C-4 planted.
func (s *Screen) offerDetonation(c *widget.Context, r *widget.Rect) {
	b := s.view.Battle
	if !b.Paused || s.cardsAside() || !s.session.Plays(b.Turn) || len(b.Options(nil, battle.Detonate, 0)) == 0 {
		return
	}
	strip := r.CutTop(widget.Control + widget.Gap)
	c.Fill(strip, widget.Raised)
	strip = strip.Pad(widget.Gap, widget.Gap/2)
	if c.ButtonLeft(&strip, widget.Button{Label: "Detonate", Art: art.Icon("attack"), Key: keys.Detonate, Tip: "Choose a charge on the board."}) {
		s.detonating = b
	}
	c.Label(strip, "You may set off your C-4 now, and still take this card turn.", widget.Body.In(widget.Muted))
}

// drawDetonation is the bottom bar while the cards are aside.
func (s *Screen) drawDetonation(c *widget.Context, l layout, pointer board.Pointer) {
	text, color := s.commander.Prompt()
	c.Label(l.prompt, text, widget.Body.In(color))
	if c.ButtonRight(&l.controls, widget.Button{Label: "Back to the cards", Key: keys.Cancel}) || pointer.RightClicked && s.hovered == battle.None {
		s.detonating = nil
	}
}
