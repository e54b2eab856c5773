package battlescreen

import (
	"skirmish/assets/art"
	"skirmish/game/engine/battle"
	"skirmish/game/play/session"
	"skirmish/game/ui/battle/orders"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// advice is what the player has asked of a bot, which answers some frames later. The zero value asks nothing.
type advice struct {
	// hintFor is the position for which a hint is wanted.
	hintFor *battle.State
}

func (a *advice) follow(s *session.Session, commander *orders.Commander) {
	now := s.View().Battle
	if a.hintFor != now {
		a.hintFor = nil
	}
	if *a == (advice{}) {
		return
	}
	s.AskHint()
	if run, state := s.Hint(); state == session.Hinted {
		commander.Suggest(s.View(), run)
		a.hintFor = nil
	}
}

func (a *advice) drawButton(c *widget.Context, r widget.Rect, s *battle.State) {
	if *a != (advice{}) {
		c.Animate()
	}
	hint := widget.Button{Label: "Hint", Art: art.Icon("hint"), IconOnly: true, Key: keys.Hint, Selected: a.hintFor != nil, Tip: "See what a bot would do, and why."}
	if c.Button(r, hint) {
		a.hintFor = s
	}
}
