// Package widget is the game's immediate-mode UI kit and theme.
//
// Each frame, a screen calls widgets on a Context, back to front. A widget draws
// itself and reports what the player did; it owns no game state. Layout is in
// logical units. The calls only record a list of things to draw, so screens run
// without a display, and a frame equal to the last one need not be drawn.
package widget

import (
	"slices"
	"time"
)

// Tick is the time from one frame to the next while anything moves.
const Tick = time.Second / 60

// Node is a labelled thing on the screen, for tests to find.
type Node struct {
	Label    string
	Rect     Rect   // the visible part
	Control  bool   // it takes clicks
	Disabled string // why it does not, just now
	Selected bool
	Cut      bool // its text did not fit
	layer    int
}

// Context carries one frame's input to the widgets and collects what they draw.
type Context struct {
	Bounds Rect          // the window
	Scale  float64       // device pixels to a logical unit
	Now    time.Duration // since the window opened
	Input  Input

	frame
	previous []op
	held     Rect // the widget on which the left button went down
	focus    *Field
	menu     dropdownMenu
	tip      tooltip
	toasts   []toast
	widths   map[measured]float64
	wraps    map[measured][]string
}

// frame is the part of a Context that starts afresh with each frame.
type frame struct {
	ops      []op
	painters []func(*Canvas)
	nodes    []Node
	clip     Rect

	// What lies on top is known only when a frame is complete, so the previous frame decides it.
	covers          []Rect
	topCover        Rect
	covered         bool
	layer, topLayer int
	layers          int

	tipOwner  Rect
	focusSeen bool
	outcome   Outcome
}

// Outcome is what a frame asks of the window.
type Outcome struct {
	Changed   bool // it differs from the frame before
	Animating bool // run and draw the next frame too
	Clicked   bool // a control was used
	Pointer   bool // the mouse is over a control
	Typing    Rect // the field that has the focus; empty if none has
}

// NewContext returns a context that has seen no frame.
func NewContext() *Context {
	return &Context{widths: map[measured]float64{}, wraps: map[measured][]string{}}
}

// Begin starts a frame.
func (c *Context) Begin(bounds Rect, scale float64, now time.Duration, in Input) {
	if scale != c.Scale {
		clear(c.widths)
		clear(c.wraps)
	}
	c.Bounds, c.Scale, c.Now, c.Input = bounds, scale, now, in
	last := c.frame
	c.frame = frame{ops: c.previous[:0], nodes: last.nodes[:0], covers: last.covers[:0], clip: bounds, topLayer: last.layers}
	c.previous = last.ops
	for _, r := range last.covers {
		if r.Contains(in.Mouse) {
			c.topCover, c.covered = r, true
		}
	}
	c.tip.draw = nil
}

// End finishes a frame with whatever floats above the screen.
func (c *Context) End() Outcome {
	c.showMenu()
	c.showToasts()
	c.showTooltip()
	if !c.focusSeen {
		c.focus = nil
	}
	if !c.Input.Left.Down {
		c.held = Rect{}
	}
	c.outcome.Changed = !slices.Equal(c.ops, c.previous)
	return c.outcome
}

// Animate asks for this frame to be drawn and the next to follow at once. Without it and without
// input, a screen runs ten times a second.
func (c *Context) Animate() { c.outcome.Animating = true }

// Nodes lists the labelled things of the last frame, back to front, leaving out those behind a modal.
func (c *Context) Nodes() []Node {
	return slices.DeleteFunc(slices.Clone(c.nodes), func(n Node) bool { return n.layer != c.layers })
}

// Mark gives a place a label that tests can find, such as a hex of the board. It draws nothing and takes no clicks.
func (c *Context) Mark(label string, r Rect) { c.note(Node{Label: label, Rect: r}) }

func (c *Context) note(n Node) {
	n.Rect, n.layer = n.Rect.Intersect(c.clip), c.layer
	if n.Label != "" && !n.Rect.Empty() {
		c.nodes = append(c.nodes, n)
	}
}

// Clip confines what the function draws, and the clicks that it takes, to r.
func (c *Context) Clip(r Rect, draw func()) {
	outer := c.clip
	c.clip = r.Intersect(outer)
	draw()
	c.clip = outer
}

func (c *Context) hidden(r Rect) bool { return r.Intersect(c.clip).Empty() }
