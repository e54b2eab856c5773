package battlescreen

import (
	"skirmish/game"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/widget"
)

// watchingCards reports whether a move of Mission Command is still to be shown, which holds back the next step.
func (s *Screen) watchingCards(app *ui.App) bool {
	if s.hurried || app.Settings.Speed <= 0 {
		s.cardsShown = len(s.cardEvents)
		return false
	}
	return s.cardsShown != len(s.cardEvents) || s.cardTable.Showing()
}

// frameCardTable gives Mission Command all of the window under the top bar.
func (s *Screen) frameCardTable(app *ui.App, c *widget.Context, l layout) {
	r := c.Bounds
	r.CutTop(l.top.H)
	c.Fill(r, widget.Backdrop)
	s.offerDetonation(c, &r)
	cardGame := s.cardGame()
	if s.view.Deciding == game.MissionCommand && s.session.Plays(s.view.Turn()) {
		s.hurried = false
		cardGame.Submit = func(a missioncommand.Action) error {
			return s.session.Submit(game.Action{Module: game.MissionCommand, MissionCommand: a})
		}
	}
	s.cardTable.Frame(app, c, r.Inset(widget.Gap), cardGame)
	s.cardsShown = len(s.cardEvents)
}
