// Package mapeditor is the screen on which maps are painted, checked and saved.
package mapeditor

import (
	"os"
	"strings"

	"skirmish/data/files/names"
	"skirmish/game/scenario"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/filepicker"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// Screen edits one map.
type Screen struct {
	draft

	name, description widget.Field
	// kept is the map as last opened or saved. Its Path is empty until it has a file.
	kept scenario.Map
	play func(*hexmap.Board)

	view     board.View
	area     widget.Rect // that the board fills
	tool     int
	terrain  hexmap.Terrain
	mirrored bool
	last     widget.Point // of the mouse, during a stroke
	eye      *hexmap.Hex  // where the sight tool was clicked
	scroll   widget.Scroll
	checked  checks
}

// New returns the editor on a blank map. It calls play when the player wants a battle on the map.
func New(play func(*hexmap.Board)) *Screen {
	s := &Screen{play: play, terrain: hexmap.Wall, mirrored: true}
	s.startBlank()
	return s
}

func (s *Screen) startBlank() {
	s.open(scenario.Map{Label: scenario.Label{Name: "New map"}, Board: blankDraft().board})
}

func (s *Screen) open(m scenario.Map) {
	s.draft, s.kept, s.eye = draft{board: m.Board}, m, nil
	s.name = widget.Field{Text: m.Name, Limit: names.MaxLength}
	s.description = widget.Field{Text: m.Description, Limit: scenario.MaxDescription}
	s.view.Fit()
}

// Unsaved implements ui.Draft.
func (s *Screen) Unsaved() bool {
	return names.Tidy(s.name.Text) != s.kept.Name || s.description.Text != s.kept.Description || differ(s.board, s.kept.Board)
}

func differ(a, b *hexmap.Board) bool { return a.Theme != b.Theme || !grid(a.Rows()).equal(b.Rows()) }

// named is the board under the name that the player has typed.
func (s *Screen) named() *hexmap.Board { return s.build(names.Tidy(s.name.Text), s.rows()) }

// Frame implements ui.Screen.
func (s *Screen) Frame(app *ui.App, c *widget.Context) {
	s.stroking = s.stroking && (c.Input.Left.Down || c.Input.Left.Released) && !c.Input.Left.Pressed
	bar, body, back := c.Page("Map editor")
	if back {
		app.Discard(s, app.Pop)
	}
	s.commands(app, c, bar)
	c.Area(c.Panel(body.TakeLeft(32*widget.Gap)), &s.scroll, func(column *widget.Rect) {
		s.toolbox(app, c, column)
		s.properties(c, column)
	})
	inside := c.Panel(body)
	footer := inside.TakeBottom(2.5 * widget.Gap)
	s.frameBoard(c, inside)
	s.checkBar(c, footer)
}

func (s *Screen) commands(app *ui.App, c *widget.Context, bar widget.Rect) {
	save := widget.Button{Label: "Save", Icon: widget.IconSave, Key: keys.Save, Kind: widget.Primary, Tip: s.path(app)}
	play := widget.Button{Label: "Play", Icon: widget.IconPlay, Tip: "Set up a battle on this map."}
	if err := names.Check(names.Tidy(s.name.Text)); err != nil {
		save.Disabled = "Give the map a name first."
		play.Disabled = save.Disabled
	}
	if c.ButtonRight(&bar, save) {
		s.save(app)
	}
	if c.ButtonRight(&bar, play) {
		s.play(s.named())
	}
	if c.ButtonRight(&bar, widget.Button{Label: "Open", Icon: widget.IconFolder, Key: keys.Open}) {
		filepicker.Choose(app, "Open a map", filepicker.AllMaps(app), func(e filepicker.Entry[scenario.Map]) {
			app.Discard(s, func() { s.open(e.Value) })
		})
	}
	if c.ButtonRight(&bar, widget.Button{Label: "New", Icon: widget.IconPlus, Key: keys.New}) {
		app.Discard(s, s.startBlank)
	}
	bar.CutRight(widget.Gap)
	s.historyButton(c, &bar, widget.Button{Label: "Redo", Icon: widget.IconRedo, Key: keys.Redo}, &s.redo, &s.undo)
	s.historyButton(c, &bar, widget.Button{Label: "Undo", Icon: widget.IconUndo, Key: keys.Undo}, &s.undo, &s.redo)
}

func (s *Screen) historyButton(c *widget.Context, bar *widget.Rect, b widget.Button, from, to *[]grid) {
	if b.IconOnly = true; len(*from) == 0 {
		b.Disabled = "Nothing to " + strings.ToLower(b.Label) + "."
	}
	if c.ButtonRight(bar, b) {
		s.travel(from, to)
	}
}

// path is the file that the map came from, or, for a built-in, new or renamed map, one among the player's own.
func (s *Screen) path(app *ui.App) string {
	if s.kept.Path != "" && names.Tidy(s.name.Text) == s.kept.Name {
		return s.kept.Path
	}
	return filepicker.Maps.Path(app, s.name.Text)
}

func (s *Screen) save(app *ui.App) {
	path := s.path(app)
	write := func() {
		if b := s.named(); !app.Report(b.Save(path, s.description.Text)) {
			s.kept = scenario.Map{Label: scenario.Label{Name: b.Name, Description: s.description.Text, Path: path}, Board: b}
			app.Toast("Saved to " + path)
		}
	}
	if path == s.kept.Path {
		app.SaveAgain(path, s.changedOnDisk(app), write)
	} else {
		app.Overwrite(path, write)
	}
}

// changedOnDisk reports whether something else has edited the map's file since it was opened or saved.
func (s *Screen) changedOnDisk(app *ui.App) bool {
	if _, err := os.Stat(s.kept.Path); err != nil {
		return false // there is nothing to lose
	}
	now, _ := app.Library.Map(s.kept.Path) // the file's other keys may be faults in a map alone
	return now.Board == nil || now.Name != s.kept.Name || now.Description != s.kept.Description || differ(now.Board, s.kept.Board)
}
