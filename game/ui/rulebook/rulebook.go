// Package rulebook is the screen on which the rules are browsed and searched.
package rulebook

import (
	"cmp"
	"slices"
	"strings"

	"skirmish/assets/art"
	"skirmish/game/engine/missions"
	"skirmish/game/engine/rules"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
	"skirmish/units"
)

// Screen shows one chapter of the rule book, or what a search finds in all of them.
type Screen struct {
	book    []rulebook.Chapter
	chapter int
	search  widget.Field
	index   widget.Scroll
	page    widget.Scroll
}

// New returns the rule book with the numbers and switches of the given rules. The deck may be nil.
func New(r *rules.Rules, deck *missions.Box, defined ...units.Tagged) *Screen {
	return &Screen{book: rulebook.Chapters(r, deck, defined...)}
}

// Frame implements ui.Screen.
func (s *Screen) Frame(app *ui.App, c *widget.Context) {
	bar, body, back := c.Page("Rules")
	if back {
		app.Pop()
	}
	if c.Key(keys.Search) {
		c.Focus(&s.search)
	}
	before := s.search.Text
	c.Field(bar.CutRight(34*widget.Gap), "Search the rules", &s.search)
	if s.search.Text != before {
		s.page = widget.Scroll{}
	}
	searching := strings.TrimSpace(s.search.Text) != ""
	c.List(c.Panel(body.TakeLeft(24*widget.Gap)), &s.index, len(s.book), 5*widget.Gap, func(i int, r widget.Rect) {
		if c.TextItem(r, s.book[i].Title, i == s.chapter && !searching) {
			s.chapter, s.search, s.page = i, widget.Field{}, widget.Scroll{}
		}
	})
	shown := s.book[s.chapter : s.chapter+1]
	if searching {
		shown = rulebook.Search(s.book, s.search.Text)
	}
	page := c.Panel(body).Inset(widget.Gap / 2)
	if len(shown) == 0 {
		c.Label(page, "Nothing in the rules matches that.", widget.Body.In(widget.Muted).Centered())
	}
	c.Area(page, &s.page, func(column *widget.Rect) {
		for _, chapter := range shown {
			showChapter(c, column, chapter)
		}
	})
}

func showChapter(c *widget.Context, column *widget.Rect, chapter rulebook.Chapter) {
	const narrowestColumn = 52 * widget.Gap
	c.Section(column, chapter.Title)
	column.CutTop(widget.Gap)
	across := max(1, int(column.W/narrowestColumn))
	for row := range slices.Chunk(chapter.Entries, across) {
		used := 0.0
		for i, cell := range column.Columns(across, 2*widget.Margin)[:len(row)] {
			showEntry(c, &cell, chapter.Title, row[i])
			used = max(used, cell.Y-column.Y)
		}
		column.CutTop(used + widget.Margin)
	}
}

func showEntry(c *widget.Context, r *widget.Rect, chapter string, entry rulebook.Entry) {
	picture := widget.Rect{X: r.X, Y: r.Y, W: 6 * widget.Gap, H: 6 * widget.Gap}
	switch chapter {
	case rulebook.Terrain:
		for terrain := range hexmap.Terrains {
			if terrain.String() == entry.Name {
				board.Swatch(c, picture, hexmap.Grassland, terrain)
			}
		}
		r.TakeLeft(picture.W)
	case rulebook.Stats, rulebook.Abilities, rulebook.Traits:
		c.Hexagon(picture.Middle(), picture.W/2-2, widget.Raised)
		c.Art(picture.Inset(1.5*widget.Gap+1), art.Icon(cmp.Or(entry.Icon, entry.Name)), widget.Ink)
		r.TakeLeft(picture.W)
	}
	c.Paragraph(r, entry.Name, widget.Heading.In(widget.Accent))
	c.Paragraph(r, entry.Text, widget.Body)
	c.Paragraph(r, entry.Note, widget.Caption)
}
