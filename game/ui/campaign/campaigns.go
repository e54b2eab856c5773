// Package campaignui is the screen on which a campaign is begun or picked up, and its play at one window.
package campaignui

import (
	"fmt"

	"skirmish/game/campaign"
	"skirmish/game/play/campaignsession"
	"skirmish/game/scenario"
	"skirmish/game/ui"
	"skirmish/game/ui/campaign/front"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/game/ui/lobby"
	"skirmish/game/ui/setup"
)

// Screen lists the campaigns that can be begun, and those that are saved.
type Screen struct {
	saved []campaignsession.Entry
	// library is that of the list, or nil once the folder may have changed.
	library *scenario.Library
	// chosen counts through the library's campaigns and then the saved ones. It is shown, or else fault says why not.
	chosen int
	shown  *campaign.State
	fault  error
	bots   [2]string

	overview front.Overview
	scroll   widget.Scroll
}

// New returns the screen, with a person against a bot.
func New() *Screen { return &Screen{bots: setup.UsualBots()} }

// Frame implements ui.Screen.
func (s *Screen) Frame(app *ui.App, c *widget.Context) {
	if s.library != app.Library {
		s.library, s.saved = app.Library, campaignsession.List(app.Dir)
		s.choose(min(s.chosen, len(s.library.Campaigns())+len(s.saved)-1))
	}
	bar, body, back := c.Page("Campaign")
	if back {
		app.Pop()
	}
	s.drawList(c, c.Panel(body.TakeLeft(max(28*widget.Gap, body.W*0.22))))
	entry := s.entry()
	if s.fault != nil {
		c.Paragraph(new(c.Panel(body)), ui.Sentence(s.fault), widget.Body.In(widget.Danger))
	} else {
		for army, r := range body.TakeBottom(10*widget.Gap).Columns(2, widget.Gap) {
			s.drawSide(c, r, army, entry)
		}
		r := c.Panel(body)
		if text := s.shown.Campaign.Description; r.H > 36*widget.Gap {
			c.Paragraph(new(r.TakeTop(min(c.TextHeight(text, widget.Body, r.W), 3*widget.Body.Line()))), text, widget.Body.In(widget.Muted))
		}
		s.overview.Draw(c, r, s.shown)
	}
	if entry != nil {
		s.offerSaved(app, c, bar, entry)
	} else if s.fault == nil {
		s.offerNew(app, c, bar)
	}
	if app.Top() != ui.Screen(s) {
		s.library = nil
	}
}

// entry is the saved campaign that is chosen, or nil for a new one.
func (s *Screen) entry() *campaignsession.Entry {
	if i := s.chosen - len(s.library.Campaigns()); i >= 0 {
		return &s.saved[i]
	}
	return nil
}

func (s *Screen) choose(row int) {
	s.chosen = row
	if s.entry() == nil {
		s.shown, s.fault = campaign.New(s.library.Campaigns()[row])
		return
	}
	var played *campaignsession.Session
	if played, s.fault = campaignsession.Open(s.entry().Path); s.fault == nil {
		s.shown = played.State()
	}
}

func (s *Screen) drawList(c *widget.Context, r widget.Rect) {
	fresh := s.library.Campaigns()
	c.Area(r, &s.scroll, func(column *widget.Rect) {
		c.Section(column, "New")
		for i, listed := range fresh {
			s.drawRow(c, column, i, listed.Name, fmt.Sprintf("%d battles", len(listed.Battles)))
		}
		if len(s.saved) > 0 {
			c.Section(column, "Saved")
		}
		for i, e := range s.saved {
			if e.Err != nil {
				s.drawRow(c, column, len(fresh)+i, "Cannot be opened", e.Saved.Format("2 Jan 15:04"))
			} else {
				s.drawRow(c, column, len(fresh)+i, e.Campaign, e.Saved.Format("2 Jan 15:04")+" · "+e.Progress())
			}
		}
	})
}

func (s *Screen) drawRow(c *widget.Context, column *widget.Rect, row int, title, detail string) {
	r := column.CutTop(6*widget.Gap).Pad(0, 1)
	if c.Item(r, title+", "+detail, row == s.chosen).Clicked {
		s.choose(row)
	}
	r = r.Pad(1.5*widget.Gap, widget.Gap/2)
	c.Label(r.CutTop(r.H/2+1), title, widget.Strong)
	c.Label(r, detail, widget.Caption)
}

func (s *Screen) drawSide(c *widget.Context, r widget.Rect, army int, entry *campaignsession.Entry) {
	c.Panel(r)
	r = r.Pad(1.5*widget.Gap, widget.Gap)
	name, foot := s.shown.Campaign.Sides[army].Name, r.CutBottom(widget.Control)
	board.Emblem(c, r.TakeLeft(2.5*widget.Gap), army)
	c.Label(r, name, widget.Heading.In(widget.ArmyColor(army)))
	switch {
	case entry == nil:
		setup.ChoosePlayer(c, foot, scenario.UnnamedArmies[army], name, &s.bots[army])
	case entry.Players[army].Remote:
		c.Label(foot, "Played by "+entry.Players[army].String()+", as your guest", widget.Body.In(widget.Muted))
	default:
		c.Label(foot, "Played by "+entry.Players[army].String(), widget.Body.In(widget.Muted))
	}
}

func (s *Screen) offerNew(app *ui.App, c *widget.Context, bar widget.Rect) {
	begin := widget.Button{Label: "Begin", Icon: widget.IconPlay, Kind: widget.Primary, Key: keys.Confirm}
	if s.bots[0] != "" && s.bots[1] != "" {
		begin.Disabled = "Give one of the armies to a person."
	}
	if c.ButtonRight(&bar, begin) {
		play(app, campaignsession.New(s.shown, app.Seat(setup.Plan{Bots: s.bots}.Players()), app.Dir))
	}
	if c.ButtonRight(&bar, widget.Button{Label: "Host", Icon: widget.IconNetwork, Tip: "Play it against a friend at another machine."}) {
		lobby.InviteToCampaign(app, s.shown)
	}
	setup.NamePeople(app, c, bar, s.bots)
}

func (s *Screen) offerSaved(app *ui.App, c *widget.Context, bar widget.Rect, e *campaignsession.Entry) {
	resume := widget.Button{Label: "Play on", Icon: widget.IconPlay, Kind: widget.Primary, Key: keys.Confirm}
	if e.Over {
		resume.Label, resume.Icon = "Look back", widget.IconEye
	}
	if s.fault != nil {
		resume.Disabled = "This file cannot be opened."
	}
	if c.ButtonRight(&bar, resume) {
		Resume(app, e.Path)
	}
	if c.ButtonRight(&bar, widget.Button{Label: "Delete this campaign", Icon: widget.IconTrash, IconOnly: true, Kind: widget.Destructive}) {
		app.Delete("this campaign", e.Path, func() { s.library = nil })
	}
}
