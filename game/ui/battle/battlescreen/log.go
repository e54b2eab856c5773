package battlescreen

import (
	"sort"

	"skirmish/game/text/battlelog"
	"skirmish/game/ui/battle/animation"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
)

// logView scrolls through the log. It measures each entry once, and draws only those in view.
type logView struct {
	scroll widget.Scroll
	width  float64
	// bottoms holds how far down the log each entry ends.
	bottoms []float64
	// pointed is the entry that the mouse was on in the last frame, or nil.
	pointed *battlelog.Entry
}

func (l *logView) forget() { l.bottoms, l.pointed = nil, nil }

// draw returns the entry that was clicked, or nil.
func (l *logView) draw(c *widget.Context, r widget.Rect, entries []battlelog.Entry) (clicked *battlelog.Entry) {
	if len(entries) == 0 {
		c.Paragraph(&r, "Every action and every die will be listed here.", widget.Caption)
		return nil
	}
	l.scroll.Follow = true
	c.Area(r, &l.scroll, func(column *widget.Rect) {
		l.measure(c, column.W, entries)
		first := sort.SearchFloat64s(l.bottoms, r.Y-column.Y)
		for i := first; i < len(entries) && column.Y+l.top(i) < r.Bottom(); i++ {
			row := widget.Rect{X: column.X, Y: column.Y + l.top(i) - 2, W: column.W, H: l.bottoms[i] - l.top(i)}
			if !entries[i].Heading && c.Hovered(row.Intersect(r)) {
				c.Fill(row, widget.Raised)
				if l.pointed = &entries[i]; c.Input.Left.Pressed {
					clicked = l.pointed
				}
			}
			drawEntry(c, new(column.Moved(0, l.top(i))), &entries[i])
		}
		column.CutTop(l.top(len(entries)))
	})
	return clicked
}

func (l *logView) top(entry int) float64 {
	if entry == 0 {
		return 0
	}
	return l.bottoms[entry-1]
}

func (l *logView) measure(c *widget.Context, width float64, entries []battlelog.Entry) {
	if width != l.width {
		l.width, l.bottoms = width, nil
	}
	for i := len(l.bottoms); i < len(entries); i++ {
		l.bottoms = append(l.bottoms, l.top(i)+c.Measure(width, func(column *widget.Rect) { drawEntry(c, column, &entries[i]) }))
	}
}

func drawEntry(c *widget.Context, column *widget.Rect, entry *battlelog.Entry) {
	const die, pitch = 2 * widget.Gap, 2*widget.Gap + 2
	if entry.Heading {
		c.Section(column, entry.Text)
		return
	}
	body := *column
	bullet := body.CutLeft(2 * widget.Gap)
	board.Emblem(c, bullet.CutTop(widget.Caption.Line()).Centered(9, 9).Moved(-2, 0), int(entry.Army))
	style := widget.Caption
	switch {
	case entry.Notable:
		style = style.Bold().In(widget.Warning)
	case entry.Outcome != "":
		style = style.In(widget.Ink)
	}
	row := body
	c.Paragraph(&body, entry.Text, style)
	// Dice follow a short text on its own line if they all fit there.
	row.H = style.Line()
	if row.CutLeft(c.TextWidth(entry.Text, style) + widget.Gap); row.W < pitch*float64(len(entry.Dice)) || entry.Dice == nil {
		row = widget.Rect{}
	}
	for _, d := range entry.Dice {
		if row.W < die {
			row = body.CutTop(pitch + 1)
		}
		animation.DrawDie(c, row.CutLeft(pitch).Centered(die, die).Moved(-1, 0), d)
	}
	if row.CutLeft(widget.Gap / 2); c.TextWidth(entry.Outcome, widget.Caption) <= row.W {
		c.Label(row, entry.Outcome, widget.Caption)
	} else {
		c.Paragraph(&body, entry.Outcome, widget.Caption)
	}
	column.CutTop(body.Y - column.Y + widget.Gap/2)
}
