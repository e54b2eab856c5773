package widget

import (
	"cmp"
	"math"
	"strconv"

	"skirmish/game/ui/kit/keys"
)

// Toggle draws a label with a switch at the right, and reports whether the player flipped it.
func (c *Context) Toggle(r Rect, label string, on *bool) bool {
	touch := c.control(Node{Label: label, Rect: r, Selected: *on})
	if touch.Clicked {
		*on = !*on
	}
	track := r.TakeRight(5*Gap).Centered(5*Gap, 2.5*Gap)
	c.Label(r, label, Body)
	fill, border, ink := Button{Selected: *on}.colors(touch)
	c.framed(track, fill, border)
	inside := track.Inset(3)
	if *on {
		knob := inside.CutRight(iconSize)
		c.Box(knob, ink)
		c.Icon(knob.Inset(1), IconCheck, Backdrop)
	} else {
		c.Box(inside.CutLeft(iconSize), Faint)
	}
	return touch.Clicked
}

// Choice draws a few options side by side, and reports whether the player picked another.
// Tests find an option as "name: option".
func (c *Context) Choice(r Rect, name string, options []string, chosen *int) (changed bool) {
	c.framed(r, Backdrop, Edge)
	r = r.Inset(2)
	spare := r.W
	for _, option := range options {
		spare -= c.TextWidth(option, Strong)
	}
	for i, option := range options {
		cell := r.CutLeft(c.TextWidth(option, Strong) + spare/float64(len(options)))
		touch := c.control(Node{Label: name + ": " + option, Rect: cell, Selected: i == *chosen})
		fill, border, ink := Button{Kind: Quiet, Selected: i == *chosen}.colors(touch)
		c.framed(cell, fill, border)
		c.Label(cell, option, Strong.In(ink).Centered())
		if touch.Clicked && i != *chosen {
			*chosen, changed = i, true
		}
	}
	return changed
}

// Range is the values that a Stepper or a Slider offers. A Step of 0 means 1.
type Range struct {
	Min, Max, Step int
	// Zero is what a Stepper shows for 0, such as "None".
	Zero string
}

// Stepper draws a number between two buttons, and reports whether the player changed it.
// With Shift a click goes ten steps. Tests find the buttons as "name: less" and "name: more".
func (c *Context) Stepper(r Rect, name string, value *int, span Range) bool {
	c.framed(r, Backdrop, Edge)
	before, step := *value, max(1, span.Step)
	if c.Held(keys.BigSteps) {
		step *= 10
	}
	if c.stepButton(r.CutLeft(r.H), name+": less", IconMinus, before > span.Min) {
		*value = max(span.Min, before-step)
	}
	if c.stepButton(r.CutRight(r.H), name+": more", IconPlus, before < span.Max) {
		*value = min(span.Max, before+step)
	}
	shown := strconv.Itoa(*value)
	if *value == 0 {
		shown = cmp.Or(span.Zero, shown)
	}
	c.Label(r, shown, Strong.Centered())
	return *value != before
}

func (c *Context) stepButton(r Rect, label string, icon Icon, enabled bool) bool {
	var b Button
	if !enabled {
		b.Disabled = "At its limit"
	}
	touch := c.control(Node{Label: label, Rect: r, Disabled: b.Disabled})
	fill, _, ink := b.colors(touch)
	c.Box(r.Inset(2), fill)
	c.Icon(r.Centered(iconSize-2, iconSize-2), icon, ink)
	return touch.Clicked
}

// Slider draws a track with a knob, and reports whether the player moved it.
func (c *Context) Slider(r Rect, label string, value *int, span Range) bool {
	touch := c.control(Node{Label: label, Rect: r})
	track := r.Centered(r.W-2*Gap, Gap/2)
	before, length, step := *value, float64(max(1, span.Max-span.Min)), max(1, span.Step)
	if touch.Held || touch.Pressed {
		share := clamp((c.Input.Mouse.X-track.X)/track.W, 0, 1)
		*value = min(span.Max, span.Min+step*int(math.Round(share*length/float64(step))))
	}
	share := float64(*value-span.Min) / length
	c.Meter(track, share, Accent)
	knob := Ink
	if touch.Hovered || touch.Held {
		knob = Accent
	}
	c.Hexagon(Point{track.X + share*track.W, track.Middle().Y}, Gap+1, knob)
	return *value != before
}

// dropdownMenu is the open list of a Dropdown.
type dropdownMenu struct {
	name    string
	anchor  Rect
	options []string
	chosen  int
	picked  bool
	seen    bool
	scroll  Scroll
}

// Dropdown shows the chosen option, opens a list of them all when clicked, and reports whether the
// player picked one. With no option chosen it shows its name. Tests find an option as "name: option".
func (c *Context) Dropdown(r Rect, name string, options []string, chosen *int) (picked bool) {
	touch := c.control(Node{Label: name, Rect: r})
	if touch.Clicked && len(options) > 0 {
		c.menu = dropdownMenu{name: name, anchor: r, options: options, chosen: *chosen}
		c.menu.scroll.Reveal(*chosen)
	}
	if c.menu.name == name && c.menu.anchor == r {
		c.menu.seen = true
		if c.menu.picked {
			*chosen, picked = min(c.menu.chosen, len(options)-1), len(options) > 0
			c.menu = dropdownMenu{}
		}
	}
	fill, border, ink := Button{}.colors(touch)
	c.framed(r, fill, border)
	r = r.Pad(Gap+2, 0)
	c.Icon(r.CutRight(iconSize-2), IconDown, Muted)
	shown := name
	if *chosen >= 0 && *chosen < len(options) {
		shown = options[*chosen]
	}
	c.Label(r, shown, Body.In(ink))
	return picked
}

func (c *Context) showMenu() {
	const row, mostRows = 3.5 * Gap, 10.5
	m := &c.menu
	if !m.seen {
		*m = dropdownMenu{}
		return
	}
	m.seen = false
	box := Rect{m.anchor.X, m.anchor.Bottom() + 2, m.anchor.W, min(float64(len(m.options)), mostRows)*row + Gap}
	for _, option := range m.options {
		box.W = clamp(c.TextWidth(option, Body)+5*Gap, box.W, c.Bounds.W/2)
	}
	box = box.Within(c.Bounds.Inset(Gap))
	c.above(func() {
		c.framed(box, Surface, Faint)
		c.List(box.Inset(Gap/2), &m.scroll, len(m.options), row, func(i int, r Rect) {
			if c.Item(r, m.name+": "+m.options[i], i == m.chosen).Clicked {
				m.chosen, m.picked = i, true
			}
			c.Label(r.Pad(Gap, 0), m.options[i], Body)
		})
		if c.takeKey(keys.Cancel) || c.live() && c.Input.Left.Pressed && !box.Contains(c.Input.Mouse) {
			*m = dropdownMenu{}
		}
	})
}

// FormRow cuts a row off the top of r, draws the label at its left, and returns room of the given width for a control.
func (c *Context) FormRow(r *Rect, label, tip string, width float64) Rect {
	row := r.TakeTop(Control)
	control := row.TakeRight(width)
	c.Label(row, label, Body)
	c.Tooltip(row, tip)
	return control
}
