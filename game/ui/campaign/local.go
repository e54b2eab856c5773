package campaignui

import (
	"skirmish/game/lab/pricing/formula"
	"skirmish/game/play/campaignsession"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/battlescreen"
	"skirmish/game/ui/campaign/front"
	"skirmish/game/ui/kit/widget"
	"skirmish/game/ui/lobby"
)

// Resume plays on from a saved campaign, and hosts it again if it has a guest.
func Resume(app *ui.App, path string) {
	played, err := campaignsession.Open(path)
	switch {
	case app.Report(err):
	case played.Hosting() != nil && !played.State().Over():
		lobby.HostCampaign(app, played)
	default:
		play(app, played)
	}
}

// local is the front of a campaign whose players are all at this window.
type local struct {
	*campaignsession.Session

	view front.View
}

func play(app *ui.App, played *campaignsession.Session) {
	app.Home()
	app.Push(&local{Session: played})
}

// Unsaved implements ui.Draft.
func (s *local) Unsaved() bool { return s.SaveFault() != nil }

// Frame implements ui.Screen.
func (s *local) Frame(app *ui.App, c *widget.Context) {
	players := s.Players()
	table := &front.Table{State: s.State(), Players: players, Plays: [2]bool{players[0].Bot == "", players[1].Bot == ""}, Give: s.Order}
	if s.view.Frame(app, c, table) {
		app.Discard(s, app.Pop)
		return
	}
	r, err := s.Battle()
	if err == nil && r != nil {
		err = s.fight(app, r)
	}
	if app.Report(err) {
		app.Pop()
	}
}

func (s *local) fight(app *ui.App, r *record.Record) error {
	running, err := session.Resume(r, app.Dir)
	if err != nil {
		return err
	}
	screen := battlescreen.New(running)
	screen.Onward = func(app *ui.App) {
		if r, err := running.Record(); !app.Report(err) && !app.Report(s.Conclude(r, formula.Points)) {
			play(app, s.Session)
		}
	}
	app.Replace(screen)
	return nil
}
