// Package filepicker lists the player's own TOML files of one kind, and lets the player choose among things to open.
package filepicker

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"skirmish/data/files/names"
	"skirmish/game/scenario"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
)

// Folder is a folder inside the player's own.
type Folder string

// The folders.
const (
	Armies Folder = "armies"
	Maps   Folder = "maps"
)

// Path is where a thing of the given name is saved.
func (f Folder) Path(app *ui.App, name string) string {
	return filepath.Join(app.Dir, string(f), names.FileName(name)+".toml")
}

// Entry is one thing that can be opened.
type Entry[T any] struct {
	Value        T
	Name, Detail string
	// Saved is the path of one of the player's own files, which can be deleted.
	Saved string
	// Preview, unless nil, draws it beside the list.
	Preview func(*widget.Context, widget.Rect)
	// Err is why it cannot be opened.
	Err error
}

// Read returns an entry for each file in a folder. A file that cannot be read keeps its error.
func Read[T any](app *ui.App, folder Folder, read func(path string) (Entry[T], error)) (entries []Entry[T]) {
	dir := filepath.Join(app.Dir, string(folder))
	files, _ := os.ReadDir(dir) // there is no folder until something is saved
	for _, file := range files {
		if extension := filepath.Ext(file.Name()); strings.EqualFold(extension, ".toml") {
			path := filepath.Join(dir, file.Name())
			entry, err := read(path)
			if err != nil {
				entry = Entry[T]{Name: strings.TrimSuffix(file.Name(), extension), Err: err}
			}
			entry.Saved = path
			entries = append(entries, entry)
		}
	}
	return entries
}

// AllMaps lists the player's saved maps and then the library's.
func AllMaps(app *ui.App) []Entry[scenario.Map] {
	var view board.View
	describe := func(m scenario.Map) Entry[scenario.Map] {
		return Entry[scenario.Map]{
			Value: m, Name: m.Name, Detail: fmt.Sprintf("%d × %d hexes", m.Board.Width, m.Board.Height),
			Preview: func(c *widget.Context, r widget.Rect) {
				note := r.TakeBottom(3 * widget.Caption.Line())
				c.Paragraph(&note, m.Description, widget.Caption)
				view.Preview(c, r, m.Board)
			},
		}
	}
	entries := Read(app, Maps, func(path string) (Entry[scenario.Map], error) {
		m, err := app.Library.Map(path)
		if err != nil {
			return Entry[scenario.Map]{}, err
		}
		return describe(m), nil
	})
	for _, m := range app.Library.Maps() {
		entries = append(entries, describe(m))
	}
	return entries
}

// Choose opens a dialog that lists the entries, and hands over the one that the player picks.
func Choose[T any](app *ui.App, title string, entries []Entry[T], pick func(Entry[T])) {
	const pitch, listWidth = 6 * widget.Gap, 38 * widget.Gap
	var scroll widget.Scroll
	previewed := slices.IndexFunc(entries, func(e Entry[T]) bool { return e.Preview != nil })
	width := 60 * widget.Gap
	if previewed >= 0 {
		width = 104 * widget.Gap
	}
	app.Dialog(func(c *widget.Context) (done bool) {
		closed := c.Modal(title, width, min(float64(len(entries)), 8.5)*pitch, func(r widget.Rect) {
			if previewed >= 0 {
				entries[previewed].Preview(c, r.TakeRight(r.W-listWidth))
			}
			c.List(r, &scroll, len(entries), pitch, func(i int, r widget.Rect) {
				entry := entries[i]
				open, remove := entry.row(c, r)
				if entry.Preview != nil && c.Hovered(r) {
					previewed = i
				}
				switch {
				case open && !app.Report(entry.Err):
					pick(entry)
					done = true
				case remove:
					app.Delete(entry.Name, entry.Saved, func() { Choose(app, title, slices.Delete(entries, i, i+1), pick) })
				}
			})
		})
		return done || closed
	})
}

func (e Entry[T]) row(c *widget.Context, r widget.Rect) (open, remove bool) {
	open = c.Item(r, e.Name, false).Clicked
	r = r.Pad(1.5*widget.Gap, widget.Gap/2)
	if e.Saved != "" {
		remove = c.Button(r.TakeRight(widget.Control).Centered(widget.Control, widget.Control),
			widget.Button{Label: "Delete " + e.Name, Icon: widget.IconTrash, IconOnly: true, Kind: widget.Quiet})
		tag := r.TakeRight(c.BadgeWidth("Yours"))
		c.Badge(&tag, "Yours", widget.Accent)
	}
	c.Label(r.CutTop(r.H/2+1), e.Name, widget.Strong)
	if e.Err != nil {
		c.Label(r, "This file has problems. Click to see them.", widget.Caption.In(widget.Danger))
	} else {
		c.Label(r, e.Detail, widget.Caption)
	}
	return open, remove
}
