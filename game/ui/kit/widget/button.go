package widget

import (
	"cmp"
	"strings"

	"skirmish/assets/art"
	"skirmish/game/ui/kit/keys"
)

// Kind is how much a button stands out.
type Kind uint8

// The kinds of button.
const (
	Normal      Kind = iota
	Primary          // the one thing that the player most likely does next
	Quiet            // no box until hovered
	Destructive      // loses something
)

// Button describes a button. Only Label is needed.
type Button struct {
	Label    string
	Text     string // shown in place of the label, which tests still find it by
	Icon     Icon
	Art      *art.Drawing // in place of an Icon
	IconOnly bool         // the label shows as a tooltip
	Kind     Kind
	Selected bool
	Key      keys.Key // a shortcut; the tooltip names it
	Tip      string
	Disabled string // why it cannot be used; shown on hover
}

const iconSize = 2 * Gap

// Button draws a button and reports whether it was clicked or its shortcut pressed.
func (c *Context) Button(r Rect, b Button) bool {
	touch := c.control(Node{Label: b.Label, Rect: r, Disabled: b.Disabled, Selected: b.Selected})
	fill, border, ink := b.colors(touch)
	c.framed(r, fill, border)
	c.buttonFace(r, b, ink)
	if tip := b.tooltip(); tip != "" {
		c.Tooltip(r, tip)
	}
	return touch.Clicked || b.Disabled == "" && b.Key != "" && c.Key(b.Key)
}

// ButtonWidth is the width at which a button's label fits.
func (c *Context) ButtonWidth(b Button) float64 {
	if b.IconOnly {
		return Control
	}
	return c.faceWidth(b) + 3*Gap
}

// ButtonLeft cuts a button as wide as its label off the left of r.
func (c *Context) ButtonLeft(r *Rect, b Button) bool {
	return c.Button(r.TakeLeft(c.ButtonWidth(b)), b)
}

// ButtonRight cuts a button as wide as its label off the right of r.
func (c *Context) ButtonRight(r *Rect, b Button) bool {
	return c.Button(r.TakeRight(c.ButtonWidth(b)), b)
}

// Use is Hit for a control that a screen draws itself: it also clicks audibly and changes the pointer.
func (c *Context) Use(label string, r Rect) Touch { return c.control(Node{Label: label, Rect: r}) }

// control is hit for the kit's own widgets, which also click audibly and change the pointer.
func (c *Context) control(n Node) Touch {
	touch := c.hit(n)
	if n.Disabled != "" {
		return Touch{}
	}
	c.outcome.Pointer = c.outcome.Pointer || touch.Hovered
	c.outcome.Clicked = c.outcome.Clicked || touch.Clicked
	return touch
}

func (c *Context) faceWidth(b Button) float64 {
	if b.Icon != "" || b.Art != nil {
		return iconSize + Gap + c.TextWidth(cmp.Or(b.Text, b.Label), Strong)
	}
	return c.TextWidth(cmp.Or(b.Text, b.Label), Strong)
}

func (c *Context) buttonFace(r Rect, b Button, ink Color) {
	if b.IconOnly {
		c.buttonIcon(r.Centered(iconSize, iconSize), b, ink)
		return
	}
	face := r.Centered(min(c.faceWidth(b), r.W-Gap), r.H)
	if b.Icon != "" || b.Art != nil {
		c.buttonIcon(face.TakeLeft(iconSize), b, ink)
	}
	c.Label(face, cmp.Or(b.Text, b.Label), Strong.In(ink))
}

func (c *Context) buttonIcon(r Rect, b Button, ink Color) {
	if b.Art != nil {
		c.Art(r, b.Art, ink)
	} else {
		c.Icon(r, b.Icon, ink)
	}
}

func (b Button) colors(touch Touch) (fill, border, ink Color) {
	switch {
	case b.Disabled != "" && b.Kind == Quiet:
		return Color{}, Color{}, Faint
	case b.Disabled != "":
		return Surface, Raised, Faint
	case b.Kind == Primary:
		fill, border, ink = Accent, Accent, Backdrop
	case b.Selected:
		fill, border, ink = Mix(Raised, Accent, 0.2), Accent, Accent
	case b.Kind == Destructive:
		fill, border, ink = Mix(Surface, Danger, 0.12), Mix(Surface, Danger, 0.5), Danger
	case b.Kind == Quiet && !touch.Hovered:
		return Color{}, Color{}, Muted
	default:
		fill, border, ink = Raised, Edge, Ink
	}
	switch {
	case touch.Held:
		fill = Mix(fill, Backdrop, 0.25)
	case touch.Hovered:
		fill, border = Mix(fill, Ink, 0.1), Mix(border, Ink, 0.35)
	}
	return fill, border, ink
}

func (b Button) tooltip() string {
	heading := ""
	switch {
	case b.Key != "":
		heading = b.Label + " (" + string(b.Key) + ")"
	case b.IconOnly:
		heading = b.Label
	}
	return strings.TrimSpace(heading + "\n" + cmp.Or(b.Disabled, b.Tip))
}

// Item draws the background of a list row or a card that can be chosen. The caller draws what is on it.
func (c *Context) Item(r Rect, label string, selected bool) Touch {
	touch := c.control(Node{Label: label, Rect: r, Selected: selected})
	switch {
	case selected:
		c.framed(r, Mix(Surface, Accent, 0.14), Accent)
	case touch.Hovered:
		c.framed(r, Raised, Edge)
	default:
		c.Box(r, Fade(Raised, 0.45))
	}
	return touch
}

// TextItem is an Item that shows its label, and reports a click.
func (c *Context) TextItem(r Rect, label string, selected bool) bool {
	touch := c.Item(r, label, selected)
	c.Label(r.Pad(panelPadding, 0), label, Body)
	return touch.Clicked
}
