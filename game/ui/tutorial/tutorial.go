// Package tutorial is a few short lessons. Each is an ordinary battle with a scripted
// enemy and scripted dice, under a tutor who points out the moves that win it.
package tutorial

import (
	"fmt"
	"slices"

	"skirmish/game"
	"skirmish/game/scenario"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/animation"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// Screen lists the lessons.
type Screen struct {
	entries []entry
	chosen  int
	stage   animation.Animator
}

// entry is a lesson made ready to play.
type entry struct {
	scenario.Label
	setup *game.Setup
	won   bool
}

// Start shows the list of lessons.
func Start(app *ui.App) {
	s := new(Screen)
	for i := range lessons {
		label, setup, err := lessons[i].load()
		if app.Report(err) {
			return
		}
		s.entries = append(s.entries, entry{Label: label, setup: setup})
	}
	s.choose(0)
	app.Push(s)
}

func (s *Screen) choose(number int) {
	s.chosen = number
	s.stage.Show(&game.New(s.entries[number].setup, 0, 0).Battle)
}

// Frame implements ui.Screen.
func (s *Screen) Frame(app *ui.App, c *widget.Context) {
	bar, body, back := c.Page("Learn to play")
	if back {
		app.Pop()
	}
	list := c.Panel(body.TakeLeft(max(44*widget.Gap, body.W*0.32)))
	c.Section(&list, "A minute each")
	for i := range s.entries {
		s.drawEntry(c, list.TakeTop(7*widget.Gap), i)
	}
	preview, e := c.Panel(body), &s.entries[s.chosen]
	c.Label(preview.CutTop(widget.Title.Line()), e.Name, widget.Title)
	c.Label(preview.TakeTop(widget.Body.Line()), e.Description, widget.Body.In(widget.Muted))
	s.stage.HideZones = true
	s.stage.Preview(c, preview, e.setup.Battle.Board)
	c.Clip(preview, func() { s.stage.DrawFigures(c, nil) })
	if c.ButtonRight(&bar, widget.Button{Label: "Start lesson", Icon: widget.IconPlay, Kind: widget.Primary, Key: keys.Confirm}) {
		if t, err := s.start(s.chosen); !app.Report(err) {
			app.Push(t.screen)
		}
	}
}

// win ticks a lesson off, and turns to the first that is left.
func (s *Screen) win(number int) {
	s.entries[number].won = true
	s.choose(max(slices.IndexFunc(s.entries, func(e entry) bool { return !e.won }), 0))
}

func (s *Screen) drawEntry(c *widget.Context, r widget.Rect, number int) {
	e := &s.entries[number]
	if c.Item(r, e.Name, number == s.chosen).Clicked {
		s.choose(number)
	}
	r = r.Pad(widget.Gap, widget.Gap/2)
	badge := r.TakeLeft(widget.Control)
	if e.won {
		c.Hexagon(badge.Middle(), 15, widget.Accent)
		c.Icon(badge.Centered(widget.Margin, widget.Margin), widget.IconCheck, widget.Backdrop)
		c.Mark("Won: "+e.Name, badge)
	} else {
		c.Hexagon(badge.Middle(), 15, widget.Edge)
		c.Label(badge, fmt.Sprint(number+1), widget.Heading.Centered())
	}
	c.Label(r.CutTop(r.H/2+2), e.Name, widget.Strong)
	c.Label(r, lessons[number].gist, widget.Caption)
}
