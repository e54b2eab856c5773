package widget

import (
	"cmp"
	"slices"
	"time"
	"unicode"

	"skirmish/game/ui/kit/keys"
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
		c.edit(f) // an input method gives up its text at the click
		c.focus = nil
	}
	border := Edge
	if c.focus == f {
		c.focusSeen, border = true, Accent
		c.edit(f)
		entered = c.takeKey(keys.Confirm)
		// In a modal, Esc is left to close it.
		if c.layer == 0 && c.takeKey(keys.Cancel) {
			c.focus = nil
		}
	}
	c.framed(r, Backdrop, border)
	if f.Text == "" && (c.focus != f || c.Input.Composing == "") {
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
	return max(0, c.TextWidth(f.beforeCaret()+c.Input.Composing, Body)-width)
}

func (c *Context) typing(r Rect, f *Field) {
	before, composing := f.beforeCaret(), c.Input.Composing
	shown := before + composing + f.Text[len(before):]
	line := Rect{r.X - c.fieldShift(f, r.W), r.Middle().Y - Body.Line()/2, c.TextWidth(shown, Body), Body.Line()}
	c.outcome.Typing = r
	caret := Rect{line.X + c.TextWidth(before+composing, Body), line.Y, 1, line.H}
	if f.selected {
		c.Fill(line, Fade(Accent, 0.3))
	}
	c.Label(line, shown, Body)
	if composing != "" {
		width := c.TextWidth(composing, Body)
		c.Fill(Rect{caret.X - width, line.Bottom(), width, 1}, Accent)
	}
	if c.Now%time.Second < 600*time.Millisecond || c.Input.Active() {
		c.Fill(caret, Accent)
	}
}

func (c *Context) edit(f *Field) {
	runes := []rune(f.Text)
	caret := max(0, len(runes)-f.tail)
	typed := slices.DeleteFunc([]rune(c.Input.Text), unicode.IsControl)
	back, forward := c.takeKey(keys.Backspace), c.takeKey(keys.Delete)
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
	for key, to := range map[keys.Key]int{keys.Left: caret - 1, keys.Right: caret + 1, keys.Home: 0, keys.End: len(runes)} {
		if c.takeKey(key) {
			caret, f.selected = max(0, min(to, len(runes))), false
		}
	}
	f.selected = f.selected || c.takeKey(keys.SelectAll)
	f.Text, f.tail = string(runes), len(runes)-caret
}
