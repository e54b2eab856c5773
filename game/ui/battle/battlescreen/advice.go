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
	// delegated is a position in the Command turn that the bot is to finish.
	delegated *battle.State
}

func (a *advice) follow(s *session.Session, commander *orders.Commander) {
	now := s.View().Battle
	if a.hintFor != now {
		a.hintFor = nil
	}
	if was := a.delegated; was != nil && (was.Round != now.Round || was.Phase != now.Phase || was.Turn != now.Turn) {
		a.delegated = nil
	}
	if *a == (advice{}) {
		return
	}
	s.AskHint()
	switch hint, state := s.Hint(); {
	case state != session.Hinted:
	case a.delegated != nil:
		commander.Order(hint.Battle)
	default:
		commander.Suggest(hint.Battle)
		a.hintFor = nil
	}
}

func (a *advice) drawButtons(c *widget.Context, l *layout, s *battle.State) {
	if *a != (advice{}) {
		c.Animate()
	}
	hint := widget.Button{Label: "Hint", Art: art.Icon("hint"), IconOnly: true, Key: keys.Hint, Selected: a.hintFor != nil, Tip: "See what a bot would do."}
	if c.ButtonRight(&l.controls, hint) {
		a.hintFor = s
	}
	auto := widget.Button{Label: "Auto", Key: keys.AutoCommand, Selected: a.delegated != nil, Tip: "Have a bot take the rest of this Command turn."}
	if s.Phase == battle.CommandTurn && c.ButtonRight(&l.controls, auto) {
		a.delegated = s
	}
}
