package widget

import (
	"sort"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// mostMeasured bounds the caches of measured text, which numbers that keep changing would fill.
const mostMeasured = 20000

type measured struct {
	text  string
	style Style
	width float64
}

// remember looks a measurement up, or makes it: shaping text costs far more than a frame's other work.
func remember[T any](cache map[measured]T, key measured, measure func() T) T {
	key.style.Color, key.style.align = Color{}, 0
	value, ok := cache[key]
	if !ok {
		if len(cache) > mostMeasured {
			clear(cache)
		}
		value = measure()
		cache[key] = value
	}
	return value
}

// TextWidth is the width of one line of text.
func (c *Context) TextWidth(s string, style Style) float64 {
	return remember(c.widths, measured{text: s, style: style}, func() float64 {
		s := style.shown(s)
		return text.AdvanceAt(s, len(s), style.face(s, c.Scale)) / c.Scale
	})
}

// TextHeight is the height of text wrapped to a width.
func (c *Context) TextHeight(s string, style Style, width float64) float64 {
	return float64(len(c.wrap(s, style, width))) * style.Line()
}

// Label draws one line, centred vertically. What does not fit ends in an ellipsis and shows whole as a tooltip.
func (c *Context) Label(r Rect, s string, style Style) {
	if s == "" || c.hidden(r) {
		return
	}
	shown := c.shorten(s, style, r.W)
	c.note(Node{Label: s, Rect: r, Cut: shown != s})
	c.add(op{kind: opText, rect: r, text: shown, style: style})
	if shown != s {
		c.Tooltip(r, s)
	}
}

// Paragraph wraps text from the top of r, cuts the height that it used off r, and ends in an ellipsis if r runs out.
func (c *Context) Paragraph(r *Rect, s string, style Style) {
	lines := c.wrap(s, style, r.W)
	room := min(len(lines), int((r.H+slack)/style.Line()))
	used := r.CutTop(float64(room) * style.Line())
	cut := room < len(lines)
	c.note(Node{Label: s, Rect: used, Cut: cut})
	for i, line := range lines[:room] {
		if cut && i == room-1 {
			line = c.shorten(line+" "+lines[room]+"…", style, used.W)
			c.Tooltip(used, s)
		}
		row := Rect{used.X, used.Y + float64(i)*style.Line(), used.W, style.Line()}
		c.add(op{kind: opText, rect: row, text: line, style: style})
	}
}

// slack forgives rounding, so that text fits a box that was sized by measuring it.
const slack = 0.01

func (c *Context) shorten(s string, style Style, width float64) string {
	if c.TextWidth(s, style) <= width+slack {
		return s
	}
	return strings.TrimRight(c.prefix(s, "…", style, width), " ") + "…"
}

// prefix is the longest start of s that fits the width with the suffix after it.
func (c *Context) prefix(s, suffix string, style Style, width float64) string {
	runes := []rune(s)
	return string(runes[:sort.Search(len(runes), func(n int) bool {
		return c.TextWidth(string(runes[:n+1])+suffix, style) > width+slack
	})])
}

func (c *Context) wrap(s string, style Style, width float64) []string {
	return remember(c.wraps, measured{s, style, width}, func() (lines []string) {
		for paragraph := range strings.Lines(s) {
			lines = append(lines, c.wrapWords(strings.Fields(paragraph), style, width)...)
		}
		return lines
	})
}

func (c *Context) wrapWords(words []string, style Style, width float64) (lines []string) {
	line := ""
	for _, word := range words {
		if longer := strings.TrimLeft(line+" "+word, " "); c.TextWidth(longer, style) <= width+slack {
			line = longer
			continue
		}
		if line != "" {
			lines = append(lines, line)
		}
		// A word wider than the line, such as a path, breaks wherever it must.
		for line = word; c.TextWidth(line, style) > width+slack; {
			head := c.prefix(line, "", style, width)
			if head == "" {
				break
			}
			lines, line = append(lines, head), line[len(head):]
		}
	}
	return append(lines, line)
}
