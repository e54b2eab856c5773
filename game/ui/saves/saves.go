// Package saves is the screen that lists saved and autosaved battles, to play on, watch, name or delete.
package saves

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/assets/art"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/animation"
	"skirmish/game/ui/battle/battlescreen"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/game/ui/lobby"
)

// The first two filters on the list; the third is finished games.
const (
	all = iota
	unfinished
)

// Screen lists the player's games. Its zero value is ready to show.
type Screen struct {
	entries []record.Entry
	listed  bool // false once the folder may have changed
	filter  int
	scroll  widget.Scroll

	chosen string // the path of the entry on show
	// shown is the game at the path opened, or fault why there is none.
	opened string
	shown  *record.Record
	fault  error
	stage  animation.Animator
}

// Resume plays on from a saved game.
func Resume(app *ui.App, path string) {
	saved, err := record.Open(path)
	if app.Report(err) {
		return
	}
	if saved.Hosting != nil {
		lobby.Resume(app, saved)
	} else if running, err := session.Resume(saved, app.Dir); !app.Report(err) {
		app.Push(battlescreen.New(running))
	}
}

// Progress says how far a game has come.
func Progress(s record.Summary) string {
	switch {
	case s.Result != nil && s.Result.Draw:
		return "a draw"
	case s.Result != nil:
		return s.Armies[s.Result.Winner%2] + " won"
	case s.Round == 0:
		return "deploying"
	}
	return fmt.Sprintf("round %d of %d", s.Round, s.Rounds)
}

func title(e record.Entry) string { return cmp.Or(e.Name, e.Scenario, "Autosave") }

// Frame implements ui.Screen.
func (s *Screen) Frame(app *ui.App, c *widget.Context) {
	if !s.listed {
		s.entries, s.listed, s.opened = record.List(app.Dir), true, ""
	}
	bar, body, back := c.Page("Saves and replays")
	if back {
		app.Pop()
	}
	side := c.Panel(body.TakeLeft(max(38*widget.Gap, body.W*0.3)))
	c.Choice(side.TakeTop(widget.Control), "Show", []string{"All", "In progress", "Finished"}, &s.filter)
	entries := slices.DeleteFunc(slices.Clone(s.entries), func(e record.Entry) bool {
		return s.filter != all && (e.Result == nil) != (s.filter == unfinished)
	})
	if len(entries) == 0 {
		empty := c.Panel(body)
		c.Label(empty, "No games here yet. Every battle saves itself as you play.", widget.Body.In(widget.Muted).Centered())
		return
	}
	entry := entries[max(0, slices.IndexFunc(entries, func(e record.Entry) bool { return e.Path == s.chosen }))]
	s.open(entry)
	c.List(side, &s.scroll, len(entries), 6*widget.Gap, func(i int, r widget.Rect) { s.row(c, r, entries[i]) })
	s.details(c, c.Panel(body), entry)
	s.commands(app, c, bar, entry)
	s.listed = s.listed && app.Top() == ui.Screen(s)
}

func (s *Screen) open(e record.Entry) {
	if s.chosen = e.Path; s.opened == e.Path {
		return
	}
	s.opened = e.Path
	if s.shown, s.fault = record.Open(e.Path); s.fault == nil {
		s.stage.Show(&s.shown.Match.Battle)
	}
}

func (s *Screen) row(c *widget.Context, r widget.Rect, e record.Entry) {
	if c.Item(r, title(e), e.Path == s.chosen).Clicked {
		s.chosen = e.Path
	}
	r = r.Pad(1.5*widget.Gap, widget.Gap/2)
	top := r.CutTop(r.H/2 + 1)
	when := e.Saved.Format("2 Jan 15:04")
	c.Label(top.TakeRight(c.TextWidth(when, widget.Caption)), when, widget.Caption)
	c.Label(top, title(e), widget.Strong)
	switch {
	case e.Err != nil:
		c.Label(r, "Cannot be opened", widget.Caption.In(widget.Danger))
	case e.Name == "":
		c.Label(r, "Autosave · "+Progress(e.Summary), widget.Caption)
	default:
		c.Label(r, e.Scenario+" · "+Progress(e.Summary), widget.Caption)
	}
}

func (s *Screen) details(c *widget.Context, r widget.Rect, e record.Entry) {
	c.Label(r.TakeTop(widget.Title.Line()), title(e), widget.Title)
	if s.fault != nil {
		c.Paragraph(&r, s.fault.Error(), widget.Body.In(widget.Danger))
		return
	}
	c.Label(r.TakeBottom(widget.Caption.Line()), e.Path, widget.Caption.In(widget.Faint))
	for army, cell := range r.TakeTop(5*widget.Gap).Columns(2, 2*widget.Margin) {
		points := fmt.Sprintf("%d VP", e.VP[army])
		board.Emblem(c, cell.TakeLeft(3*widget.Gap), army)
		c.Label(cell.TakeRight(c.TextWidth(points, widget.Heading)), points, widget.Heading)
		c.Label(cell.CutTop(3*widget.Gap), e.Armies[army], widget.Heading.In(widget.ArmyColor(army)))
		c.Label(cell, "Played by "+e.Players[army].String(), widget.Caption)
	}
	s.stage.Preview(c, r, s.shown.Match.Setup.Battle.Board)
	c.Clip(r, func() { s.stage.DrawFigures(c, nil) })
}

func (s *Screen) commands(app *ui.App, c *widget.Context, bar widget.Rect, e record.Entry) {
	unusable := ""
	if s.fault != nil {
		unusable = "This file cannot be opened."
	}
	resume := widget.Button{Label: "Play on", Icon: widget.IconPlay, Kind: widget.Primary, Key: keys.Confirm, Disabled: unusable}
	watch := widget.Button{Label: "Watch", Icon: widget.IconEye, Tip: "Replay the game from its start.", Disabled: unusable}
	if e.Result != nil {
		resume.Disabled, watch.Kind, watch.Key = "This game is over. Watch it, and play on from any step.", widget.Primary, keys.Confirm
	}
	if c.ButtonRight(&bar, resume) {
		Resume(app, e.Path)
	}
	if c.ButtonRight(&bar, watch) {
		app.Push(battlescreen.NewReplay(s.shown))
	}
	review := widget.Button{Label: "Review", Art: art.Icon("chart"), Tip: battlescreen.ReviewTip, Disabled: unusable}
	if e.Result == nil {
		review.Disabled = "Finish the battle first."
	}
	if c.ButtonRight(&bar, review) {
		app.Push(battlescreen.NewReview(s.shown))
	}
	if c.ButtonRight(&bar, widget.Button{Label: "Save as", Icon: widget.IconSave, Tip: "Keep a copy under a name.", Disabled: unusable}) {
		saved := s.shown
		battlescreen.AskToSave(app, title(e), func(name string) error {
			s.chosen, s.listed = record.SavePath(app.Dir, name), false
			return saved.Save(s.chosen)
		})
	}
	if c.ButtonRight(&bar, widget.Button{Label: "Delete this game", Icon: widget.IconTrash, IconOnly: true, Kind: widget.Destructive}) {
		app.Delete(title(e), e.Path, func() { s.listed = false })
	}
}
