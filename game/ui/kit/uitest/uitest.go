// Package uitest plays screens without a display: it finds widgets by their labels and clicks them.
package uitest

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// Driver is a player at an imaginary window.
type Driver struct {
	App *ui.App
	// Held is the keys that stay down, such as Shift.
	Held []keys.Key

	t      *testing.T
	bounds widget.Rect
	now    time.Duration
	mouse  widget.Point
}

// Library returns the built-in data.
func Library(t *testing.T) *scenario.Library {
	t.Helper()
	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	return library
}

// New shows a screen in a 1280 x 720 window, with an empty folder for the player's files.
func New(t *testing.T, screen ui.Screen) *Driver {
	t.Helper()
	d := &Driver{App: ui.NewApp(t.TempDir(), Library(t)), t: t}
	t.Cleanup(d.App.Quit)
	d.App.Push(screen)
	d.Resize(1280, 720)
	return d
}

// Resize changes the window's size in logical units.
func (d *Driver) Resize(w, h float64) {
	d.bounds = widget.Rect{W: w, H: h}
	d.Frames(2)
}

// Send runs one frame with the given input, at the mouse's present place.
func (d *Driver) Send(in widget.Input) widget.Outcome {
	d.now += widget.Tick
	in.Mouse, in.Held = d.mouse, slices.Concat(in.Held, d.Held)
	return d.App.Step(d.bounds, 1, d.now, in)
}

// Frames lets frames pass with no input.
func (d *Driver) Frames(n int) {
	for range n {
		d.Send(widget.Input{})
	}
}

// Until lets frames pass until background work makes the condition true.
func (d *Driver) Until(condition func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !condition(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			require.FailNow(d.t, "the condition never held", "on screen:\n%s", d.Text())
		}
		d.Frames(1)
	}
}

// Lookup returns the topmost widget with the label, preferring a control to plain text.
func (d *Driver) Lookup(label string) (found widget.Node, ok bool) {
	for _, n := range d.App.Nodes() {
		if n.Label == label && (n.Control || !found.Control) {
			found, ok = n, true
		}
	}
	return found, ok
}

// Find is Lookup for a widget that must be there.
func (d *Driver) Find(label string) widget.Node {
	d.t.Helper()
	n, ok := d.Lookup(label)
	require.True(d.t, ok, "no %q on screen:\n%s", label, d.Text())
	return n
}

// Text is every label on the screen, one to a line.
func (d *Driver) Text() string {
	var labels []string
	for _, n := range d.App.Nodes() {
		labels = append(labels, n.Label)
	}
	return strings.Join(slices.Compact(labels), "\n")
}

// Shows reports whether the text is part of any label.
func (d *Driver) Shows(text string) bool { return strings.Contains(d.Text(), text) }

// MoveTo moves the mouse.
func (d *Driver) MoveTo(p widget.Point) {
	d.mouse = p
	d.Frames(2)
}

// Hover rests the mouse on a widget until its tooltip shows.
func (d *Driver) Hover(label string) {
	d.t.Helper()
	at := d.Find(label).Rect.Middle()
	d.MoveTo(widget.Point{X: at.X + widget.Gap, Y: at.Y}) // a mouse that has not moved since a click gets no tooltip
	d.MoveTo(at)
	d.now += time.Second
	d.Frames(1)
}

// Click clicks a widget, which must be enabled.
func (d *Driver) Click(label string) {
	d.t.Helper()
	n := d.Find(label)
	require.Empty(d.t, n.Disabled, "%q is disabled", label)
	d.ClickAt(n.Rect.Middle())
}

// ClickAt clicks a point.
func (d *Driver) ClickAt(p widget.Point) { d.Drag(p) }

// Drag presses the left button at the first point, moves through the others and lets go.
func (d *Driver) Drag(from widget.Point, through ...widget.Point) {
	d.MoveTo(from)
	d.Send(widget.Input{Left: widget.MouseButton{Pressed: true, Down: true}})
	for _, d.mouse = range through {
		d.Send(widget.Input{Left: widget.MouseButton{Down: true}})
	}
	d.settle(widget.Input{Left: widget.MouseButton{Released: true}})
}

// Pick opens a dropdown and picks an option, scrolling down to it if need be.
func (d *Driver) Pick(name, option string) {
	d.t.Helper()
	d.Click(name)
	d.ScrollTo(d.App.Nodes()[0].Label, name+": "+option)
	d.Click(name + ": " + option)
}

// ScrollTo turns the wheel over one widget, from the top of its list down, until another shows.
func (d *Driver) ScrollTo(over, label string) {
	d.t.Helper()
	const far = 1000
	d.MoveTo(d.Find(over).Rect.Middle())
	d.settle(widget.Input{Wheel: far})
	for range far {
		if _, ok := d.Lookup(label); ok {
			return
		}
		d.Send(widget.Input{Wheel: -1})
	}
	d.Find(label)
}

// Press presses a key.
func (d *Driver) Press(key keys.Key) { d.settle(widget.Input{Keys: []keys.Key{key}}) }

// Type types into the field that has the focus.
func (d *Driver) Type(text string) { d.settle(widget.Input{Text: text}) }

func (d *Driver) settle(in widget.Input) {
	d.Send(in)
	d.Frames(3)
}

// AssertFits fails if, in the smallest window or a usual one, any text but the excepted is cut short.
func (d *Driver) AssertFits(except ...string) {
	d.t.Helper()
	for _, size := range []widget.Point{{X: widget.MinWidth, Y: widget.MinHeight}, {X: 1280, Y: 720}} {
		d.Resize(size.X, size.Y)
		for _, n := range d.App.Nodes() {
			assert.False(d.t, n.Cut && !slices.Contains(except, n.Label), "%q is cut short at %v", n.Label, size)
		}
	}
}
