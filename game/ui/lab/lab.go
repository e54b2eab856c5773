// Package lab is the screen on which a designer changes a stat, watches the win rate settle, and learns why and what else to change.
package lab

import (
	"cmp"
	"slices"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/rules"
	"skirmish/game/lab"
	"skirmish/game/lab/pricing/rebalance"
	"skirmish/game/scenario"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/widget"
)

// seed is the commands' default, so that the screen and the compare command play the same games.
const seed = 1

// kinds are the bots that are quick enough to watch.
var kinds = []bot.Kind{bot.Tactical, bot.Rush}

// Screen compares a scenario as it was when chosen with the same after the designer's changes,
// whether those are made here or saved to a data file. Its zero value is ready to show.
type Screen struct {
	library *scenario.Library
	// base is the scenario as the data has it now, and changed has the edits made here too.
	base, changed scenario.Scenario
	before        *game.Setup
	kind          int

	run   *run // nil while there is a fault
	fault error
	// edits are those made here, and saved those that were last written to a file.
	edits, saved edits

	search *search // nil unless changes have been asked for
	locks  rebalance.Locks
	effort effort

	unit    string
	tab     int
	scrolls struct{ editor, why, suggestions, games widget.Scroll }
}

// Close stops the games.
func (s *Screen) Close() error {
	s.endSearch()
	s.endRun()
	return nil
}

func (s *Screen) endRun() {
	if s.run != nil {
		s.run.close()
		s.run = nil
	}
}

// Frame implements ui.Screen.
func (s *Screen) Frame(app *ui.App, c *widget.Context) {
	s.follow(app.Library)
	bar, body, back := c.Page("Lab")
	s.commands(app, c, bar)
	c.Area(c.Panel(body.TakeLeft(38*widget.Gap)), &s.scrolls.editor, func(column *widget.Rect) { s.editor(c, column) })
	if s.fault != nil {
		inside := c.Panel(body)
		c.Paragraph(&inside, s.fault.Error(), widget.Body.In(widget.Danger))
	} else {
		s.findings(app, c, body)
	}
	if back {
		app.Discard(s, app.Pop)
	}
}

// follow starts on the first scenario, and carries the edits made here over to reloaded data.
func (s *Screen) follow(library *scenario.Library) {
	if library == s.library {
		return
	}
	s.library, s.effort = library, cmp.Or(s.effort, usualEffort)
	fresh, err := library.Scenario(s.base.ID)
	if err != nil {
		s.choose(library.Scenarios()[0])
		return
	}
	old, edited := s.base, s.changed
	s.base, s.changed = fresh, fresh
	for _, change := range edited.Changes[len(old.Changes):] {
		s.changed = s.changed.WithChange(change)
	}
	was, now := library.Rules(old), library.Rules(edited)
	for _, rule := range rules.All() {
		if value := rule.Value(&now); value != rule.Value(&was) {
			s.changed, _ = s.changed.WithRule(rule.Name, value) // it was accepted before
		}
	}
	if s.edits.armies != nil {
		s.changed.Armies = *s.edits.armies
	}
	s.restart()
}

// choose makes a scenario the Before of all that follows.
func (s *Screen) choose(chosen scenario.Scenario) {
	s.base, s.changed, s.before = chosen, chosen, nil
	s.restart()
}

func (s *Screen) method() lab.Method {
	return lab.Method{Bots: [2]bot.Kind{kinds[s.kind], kinds[s.kind]}, Seed: seed}
}

// restart follows an edit, which leaves any suggestions out of date.
func (s *Screen) restart() {
	s.endSearch()
	s.replay()
}

func (s *Screen) replay() {
	s.endRun()
	s.edits = s.findEdits()
	var after *game.Setup
	if after, s.fault = s.library.Setup(s.changed); s.fault != nil {
		return
	}
	if s.before == nil {
		s.before = after
	}
	s.run, s.scrolls.games = start(s.method(), s.before, after), widget.Scroll{}
}

func (s *Screen) commands(app *ui.App, c *widget.Context, bar widget.Rect) {
	const width = 13 * widget.Gap
	if s.run != nil && !s.run.now().finished {
		if c.Button(bar.TakeRight(width), widget.Button{Label: "Stop", Icon: widget.IconPause}) {
			s.run.stop()
		}
	} else if c.Button(bar.TakeRight(width), widget.Button{Label: "Run", Icon: widget.IconPlay}) {
		s.replay()
	}
	save := widget.Button{Label: "Save", Icon: widget.IconSave, Tip: "Write the changes made here as a data file."}
	if !s.edits.any() {
		save.Disabled = "Nothing has been changed here yet."
	}
	if c.ButtonRight(&bar, save) {
		s.showSave(app)
	}
	if c.ButtonRight(&bar, widget.Button{
		Label: "Reset", Icon: widget.IconUndo, Tip: "Drop the changes made here, and measure from the data files as they are now.",
	}) {
		s.choose(s.base)
	}
	if c.Dropdown(bar.TakeRight(17*widget.Gap), "Bots", []string{"Tactical bots", "Rush bots"}, &s.kind) {
		s.restart()
	}
	all := s.library.Scenarios()
	labels := make([]string, len(all))
	for i, listed := range all {
		labels[i] = listed.Name
	}
	at := slices.IndexFunc(all, func(listed scenario.Scenario) bool { return listed.ID == s.base.ID })
	if c.Dropdown(bar.TakeRight(min(30*widget.Gap, bar.W)), "Scenario", labels, &at) {
		app.Discard(s, func() {
			s.unit = ""
			s.choose(all[at])
		})
	}
}
