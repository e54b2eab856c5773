package widget

import (
	"slices"
	"strings"
	"time"

	"skirmish/game/ui/kit/keys"
)

// above runs widgets on a layer over all before it. Only the topmost layer gets input.
func (c *Context) above(draw func()) {
	layer, clip := c.layer, c.clip
	c.layers++
	c.layer, c.clip = c.layers, c.Bounds
	c.Cover(c.Bounds)
	draw()
	c.layer, c.clip = layer, clip
}

// Modal dims the screen, takes all input, and has a function fill a titled panel whose inside is w by h,
// or less in a small window. Call it after all else. It reports whether the player closed it.
func (c *Context) Modal(title string, w, h float64, content func(r Rect)) (closed bool) {
	c.above(func() {
		c.Fill(c.Bounds, Fade(Backdrop, 0.78))
		room := c.Bounds.Inset(Gap)
		box := room.Centered(min(w+2*Margin, room.W), min(h+Control+Gap+2*Margin, room.H))
		c.framed(box, Surface, Faint)
		c.Fill(Rect{box.X + Margin, box.Y, 8 * Gap, 2}, Accent)
		inside := box.Inset(Margin)
		bar := inside.TakeTop(Control)
		closed = c.ButtonRight(&bar, Button{Label: "Close", Icon: IconClose, IconOnly: true, Kind: Quiet})
		c.Label(bar, title, Heading.Caps())
		content(inside)
		closed = c.takeKey(keys.Cancel) || closed
	})
	return closed
}

// Answer is what the player said to a question.
type Answer uint8

// The answers.
const (
	Waiting Answer = iota
	Yes
	No
)

// Confirm is a Modal that asks a question, with Cancel and the given button.
func (c *Context) Confirm(title, question string, yes Button) (answer Answer) {
	const width = 52 * Gap
	closed := c.Modal(title, width, c.TextHeight(question, Body, width)+Margin+Control, func(r Rect) {
		buttons := r.CutBottom(Control)
		c.Paragraph(&r, question, Body)
		answer = c.answer(buttons, yes)
	})
	if closed {
		return No
	}
	return answer
}

// Prompt is a Modal that asks for a line of text, with a note under it. Focus the field when opening it.
func (c *Context) Prompt(title, label, note string, f *Field, yes Button) (answer Answer) {
	const width = 52 * Gap
	closed := c.Modal(title, width, 2*Control+2*Gap+2*Caption.Line(), func(r Rect) {
		buttons := r.TakeBottom(Control)
		entered := c.Field(r.TakeTop(Control), label, f)
		c.Paragraph(&r, note, Caption)
		if answer = c.answer(buttons, yes); entered && yes.Disabled == "" {
			answer = Yes
		}
	})
	if closed {
		return No
	}
	return answer
}

func (c *Context) answer(r Rect, yes Button) (answer Answer) {
	if c.ButtonRight(&r, yes) {
		answer = Yes
	}
	if c.ButtonRight(&r, Button{Label: "Cancel"}) {
		answer = No
	}
	return answer
}

type tooltip struct {
	owner Rect
	since time.Duration
	w, h  float64
	draw  func(Rect)
	// hidden holds from a click until the mouse leaves that point, so that no tooltip hides what the click did.
	hidden   bool
	hiddenAt Point
}

// Tooltip shows text once the mouse has rested on r. Blank lines part its sections, and of several lines in one the first is a heading.
func (c *Context) Tooltip(r Rect, text string) {
	if text == "" || !c.Hovered(r) {
		return
	}
	width := 0.0
	sections := strings.Split(text, "\n\n")
	for line := range strings.SplitSeq(text, "\n") {
		width = min(max(width, c.TextWidth(line, Strong)), 40*Gap)
	}
	draw := func(r *Rect) {
		for i, section := range sections {
			r.CutTop(Gap * float64(min(i, 1)))
			if heading, body, several := strings.Cut(section, "\n"); several {
				c.Paragraph(r, heading, Strong.In(Accent))
				section = body
			}
			c.Paragraph(r, section, Body)
		}
	}
	c.RichTooltip(r, width, c.Measure(width, draw), func(r Rect) { draw(&r) })
}

// RichTooltip is a Tooltip whose w by h inside a function draws.
func (c *Context) RichTooltip(r Rect, w, h float64, draw func(Rect)) {
	if c.Hovered(r) {
		c.tip.w, c.tip.h, c.tip.draw = w, h, draw
		c.tipOwner = r
	}
}

func (c *Context) showTooltip() {
	const delay = 300 * time.Millisecond
	tip := &c.tip
	tip.hidden = tip.hidden && around(tip.hiddenAt, Gap/2).Contains(c.Input.Mouse)
	if tip.draw == nil || tip.owner != c.tipOwner || c.Input.Left.Down || tip.hidden {
		tip.owner, tip.since = c.tipOwner, c.Now
	}
	if c.Now-tip.since < delay {
		return
	}
	anchor := tip.owner
	if anchor.H > 3*Control || anchor.W > c.Bounds.W/2 {
		anchor = around(c.Input.Mouse, Margin)
	}
	box := anchor.Centered(tip.w+2*panelPadding, tip.h+2*Gap)
	// The foot of a screen holds its prompt and buttons, which a tooltip leaves in sight.
	if box.Y = anchor.Bottom() + Gap/2; box.Bottom() > c.Bounds.H-2.5*Control && anchor.Y > c.Bounds.H-anchor.Bottom() {
		box.Y = anchor.Y - box.H - Gap/2
	}
	box = box.Within(c.Bounds.Inset(Gap / 2))
	c.floating(func() {
		c.framed(box, Backdrop, Faint)
		tip.draw(box.Pad(panelPadding, Gap))
	})
}

// floating draws over every layer without taking the mouse from what is below.
func (c *Context) floating(draw func()) {
	covers := len(c.covers)
	c.layer = c.layers
	draw()
	c.layer, c.covers = 0, c.covers[:covers]
}

type toast struct {
	text  string
	color Color
	until time.Duration
}

// Toast shows a short message for long enough to read it. The colour is Accent, Warning or Danger.
func (c *Context) Toast(text string, color Color) {
	const most = 3
	c.toasts = slices.DeleteFunc(c.toasts, func(t toast) bool { return t.text == text })
	reading := min(2*time.Second+time.Duration(len(text))*50*time.Millisecond, 12*time.Second)
	c.toasts = append(c.toasts[max(0, len(c.toasts)+1-most):], toast{text, color, c.Now + reading})
}

// DropNews takes down every toast but the errors, which stay until they can have been read.
func (c *Context) DropNews() {
	c.toasts = slices.DeleteFunc(c.toasts, func(t toast) bool { return t.color != Danger })
}

func (c *Context) showToasts() {
	c.toasts = slices.DeleteFunc(c.toasts, func(t toast) bool { return t.until <= c.Now })
	column := c.Bounds.Pad(0, 10*Gap)
	for _, t := range c.toasts {
		width := min(c.TextWidth(t.text, Body), 64*Gap)
		height := min(c.TextHeight(t.text, Body, width), 5*Body.Line()) + 2*Gap
		box := column.TakeTop(height).Centered(width+iconSize+Gap+2*panelPadding, height)
		icon := IconWarning
		if t.color == Accent {
			icon = IconCheck
		}
		c.floating(func() {
			c.framed(box, Mix(Backdrop, t.color, 0.1), t.color)
			inside := box.Pad(panelPadding, Gap)
			c.Icon(inside.TakeLeft(iconSize), icon, t.color)
			c.Paragraph(&inside, t.text, Body)
		})
	}
}
