package battlescreen

import (
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// delegate is a bot that finishes one turn for the player.
type delegate struct {
	*bot.Bot
	// from is a position in that turn.
	from *battle.State
}

// drawAuto draws the button that hands the turn to a bot. An Action turn rolls dice, so there it asks first.
func (s *Screen) drawAuto(app *ui.App, c *widget.Context, r widget.Rect) {
	b := s.view.Battle
	auto := widget.Button{Label: "Auto", Icon: widget.IconLast, IconOnly: true, Key: keys.Auto, Tip: "Let a bot finish this turn."}
	if b.Phase < battle.CommandTurn {
		auto.Disabled = "A bot can finish a Command, Action or Salvage turn."
	}
	handOver := func() {
		s.delegate = &delegate{bot.New(bot.Tactical), b}
		s.delegate.Seed(0, uint64(len(s.session.History())), b.Turn)
	}
	switch {
	case !c.Button(r, auto):
	case b.Phase == battle.ActionTurn:
		app.Ask("Let a bot finish your turn?", "It commands the figures that have yet to act. You can stop it at any time, but no die is rolled again.",
			widget.Button{Label: "Finish my turn", Kind: widget.Primary, Key: keys.Confirm}, handOver)
	default:
		handOver()
	}
}

// followDelegate has the bot give its next order, and lets it go once its turn is over.
func (s *Screen) followDelegate(c *widget.Context) {
	if s.delegate == nil {
		return
	}
	c.Animate()
	if now, was := s.view.Battle, s.delegate.from; now.Round != was.Round || now.Phase != was.Phase || now.Turn != was.Turn {
		s.delegate = nil
	} else if s.ready() {
		s.pending = append(s.pending, s.delegate.Choose(s.view).Battle)
	}
}
