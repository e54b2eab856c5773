package widget

import (
	"cmp"
	"slices"
	"time"
	"unicode"
)

// Field is the state of a one-line text box. The screen keeps it between frames.
type Field struct {
	Text  string
	Limit int // most characters; 0 means 200

	tail     int  // characters after the caret
	selected bool // the whole text, so that typing replaces it
}

// Focus sends typing to a field, with its text selected.
func (c *Context) Focus(f *Field) { c.focus, c.focusSeen, f.tail, f.selected = f, true, 0, true }

// Field draws a text box that shows its label while empty, and reports whether Enter was pressed in it.
func (c *Context) Field(r Rect, label string, f *Field) (entered bool) {
	touch := c.Hit(label, r)
	inside := r.Pad(Gap+2, 0)
	switch {
	case touch.Pressed:
		before := c.prefix(f.Text, "", Body, c.Input.Mouse.X-inside.X+c.fieldShift(f, inside.W)+Gap/2)
		c.focus, f.selected, f.tail = f, false, len([]rune(f.Text[len(before):]))
	case c.focus == f && (c.Input.Left.Pressed && c.live() || c.layer < c.topLayer):
		c.focus = nil
	}
	border := Edge
	if c.focus == f {
		c.focusSeen, border = true, Accent
		c.edit(f)
		entered = c.takeKey("Enter")
		// In a modal, Esc is left to close it.
		if c.layer == 0 && c.takeKey("Esc") {
			c.focus = nil
		}
	}
	c.framed(r, Backdrop, border)
	if f.Text == "" {
		c.Label(inside, label, Body.In(Faint))
	}
	if c.focus == f {
		c.Clip(inside.Pad(-1, 0), func() { c.typing(inside, f) })
	} else {
		c.Label(inside, f.Text, Body)
	}
	return entered
}

func (f *Field) beforeCaret() string {
	runes := []rune(f.Text)
	return string(runes[:max(0, len(runes)-f.tail)])
}

// fieldShift is how far the text moves left to keep the caret in view.
func (c *Context) fieldShift(f *Field, width float64) float64 {
	if c.focus != f {
		return 0
	}
	return max(0, c.TextWidth(f.beforeCaret(), Body)-width)
}

func (c *Context) typing(r Rect, f *Field) {
	line := Rect{r.X - c.fieldShift(f, r.W), r.Middle().Y - Body.Line()/2, c.TextWidth(f.Text, Body), Body.Line()}
	if f.selected {
		c.Fill(line, Fade(Accent, 0.3))
	}
	c.Label(line, f.Text, Body)
	if c.Now%time.Second < 600*time.Millisecond || c.Input.Active() {
		c.Fill(Rect{line.X + c.TextWidth(f.beforeCaret(), Body), line.Y, 1, line.H}, Accent)
	}
}

func (c *Context) edit(f *Field) {
	runes := []rune(f.Text)
	caret := max(0, len(runes)-f.tail)
	typed := slices.DeleteFunc([]rune(c.Input.Text), unicode.IsControl)
	back, forward := c.takeKey("Backspace"), c.takeKey("Delete")
	switch {
	case f.selected && (back || forward || len(typed) > 0):
		runes, caret, f.selected = nil, 0, false
	case back && caret > 0:
		runes, caret = slices.Delete(runes, caret-1, caret), caret-1
	case forward && caret < len(runes):
		runes = slices.Delete(runes, caret, caret+1)
	}
	typed = typed[:min(len(typed), max(0, cmp.Or(f.Limit, 200)-len(runes)))]
	runes, caret = slices.Insert(runes, caret, typed...), caret+len(typed)
	for key, to := range map[string]int{"Left": caret - 1, "Right": caret + 1, "Home": 0, "End": len(runes)} {
		if c.takeKey(key) {
			caret, f.selected = max(0, min(to, len(runes))), false
		}
	}
	f.selected = f.selected || c.takeKey("Ctrl+A")
	f.Text, f.tail = string(runes), len(runes)-caret
}
