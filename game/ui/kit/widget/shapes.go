package widget

import (
	"skirmish/assets/art"
	"skirmish/game/ui/kit/keys"
)

type opKind uint8

const (
	opFill opKind = iota
	opBox
	opOutline
	opDisc
	opHexagon
	opLine
	opIcon
	opArt
	opText
	opBackdrop
	opPaint
)

// op is one thing to draw. It is comparable, so that equal frames can be told.
type op struct {
	kind       opKind
	icon       Icon
	color      Color
	rect, clip Rect
	width      float64
	text       string
	style      Style
	painter    int
	key        any
	drawing    *art.Drawing
	pose       Pose
}

func (c *Context) add(o op) {
	if o.kind == opLine || !c.hidden(o.rect) {
		o.clip = c.clip
		c.ops = append(c.ops, o)
	}
}

// Fill draws a plain rectangle, at least one pixel thick.
func (c *Context) Fill(r Rect, color Color) { c.add(op{kind: opFill, rect: r, color: color}) }

// Box fills the theme's shape, a rectangle with two cut corners.
func (c *Context) Box(r Rect, color Color) { c.add(op{kind: opBox, rect: r, color: color}) }

// Outline draws the border of a Box, inside r.
func (c *Context) Outline(r Rect, width float64, color Color) {
	c.add(op{kind: opOutline, rect: r, color: color, width: width})
}

// Disc fills a circle.
func (c *Context) Disc(centre Point, radius float64, color Color) {
	c.add(op{kind: opDisc, rect: around(centre, radius), color: color})
}

// Hexagon fills a pointy-top hexagon.
func (c *Context) Hexagon(centre Point, radius float64, color Color) {
	c.add(op{kind: opHexagon, rect: around(centre, radius), color: color})
}

func around(centre Point, radius float64) Rect {
	return Rect{centre.X - radius, centre.Y - radius, 2 * radius, 2 * radius}
}

// Line draws a smooth straight line.
func (c *Context) Line(from, to Point, width float64, color Color) {
	c.add(op{kind: opLine, rect: Rect{from.X, from.Y, to.X - from.X, to.Y - from.Y}, color: color, width: width})
}

// Icon draws an icon in the largest square centred in r.
func (c *Context) Icon(r Rect, icon Icon, color Color) {
	side := min(r.W, r.H)
	c.add(op{kind: opIcon, rect: r.Centered(side, side), icon: icon, color: color})
}

// Paint has a function draw inside r with Ebitengine, in its turn. The key is a comparable value that
// changes whenever the picture does. The function is never called without a display, so it must hold no logic.
func (c *Context) Paint(r Rect, key any, paint func(*Canvas)) {
	c.Clip(r, func() { c.add(op{kind: opPaint, rect: r, painter: len(c.painters), key: key}) })
	c.painters = append(c.painters, paint)
}

// Backdrop fills the window with the menus' background.
func (c *Context) Backdrop() { c.add(op{kind: opBackdrop, rect: c.Bounds}) }

// Panel draws a bordered surface that hides what is under it from the mouse, and returns its padded inside.
func (c *Context) Panel(r Rect) Rect {
	c.Cover(r)
	c.framed(r, Surface, Edge)
	return r.Inset(panelPadding)
}

const panelPadding = 1.5 * Gap

func (c *Context) framed(r Rect, fill, border Color) {
	c.Box(r, fill)
	c.Outline(r, 1, border)
}

// Section cuts a small heading with a rule after it off the top of r.
func (c *Context) Section(r *Rect, title string) {
	row := r.CutTop(3 * Gap)
	row.CutBottom(Gap / 2)
	c.Label(row.TakeLeft(c.TextWidth(title, Overline)), title, Overline)
	c.Fill(row.Centered(row.W, 1), Edge)
}

// Meter draws a bar that is filled to a share from 0 to 1.
func (c *Context) Meter(r Rect, share float64, color Color) {
	c.Fill(r, Edge)
	c.Fill(r.CutLeft(r.W*clamp(share, 0, 1)), color)
}

// Badge cuts a small coloured tag off the left of r.
func (c *Context) Badge(r *Rect, label string, color Color) {
	style := Overline.In(color).Centered()
	tag := r.TakeLeft(c.BadgeWidth(label))
	tag = tag.Centered(tag.W, style.Line()+1)
	c.Box(tag, Fade(color, 0.16))
	c.Label(tag, label, style)
}

// BadgeWidth is the width that Badge takes.
func (c *Context) BadgeWidth(label string) float64 { return c.TextWidth(label, Overline) + 1.5*Gap }

// Page draws the backdrop and a title bar with a Back button. It returns the free part of the bar,
// the room below it, and whether the button was clicked.
func (c *Context) Page(title string) (bar, body Rect, back bool) {
	const widest, tallest = 1480, 900 // beyond these, related controls drift too far apart
	c.Backdrop()
	body = c.Bounds.Centered(min(c.Bounds.W, widest), min(c.Bounds.H, tallest)).Pad(Margin, panelPadding)
	bar = body.CutTop(Control)
	body.CutTop(panelPadding)
	back = c.Button(bar.CutLeft(Control), Button{Label: "Back", Icon: IconLeft, IconOnly: true, Key: keys.Cancel})
	bar.CutLeft(panelPadding)
	c.Label(bar.TakeLeft(c.TextWidth(title, Title.Caps())), title, Title.Caps())
	bar.CutLeft(Gap)
	return bar, body, back
}
