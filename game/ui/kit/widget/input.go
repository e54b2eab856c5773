package widget

import (
	"slices"

	"skirmish/game/ui/kit/keys"
)

// MouseButton is what one button did during a frame.
type MouseButton struct{ Pressed, Down, Released bool }

// Input is all that the player did during one frame.
type Input struct {
	Mouse               Point
	Left, Right, Middle MouseButton
	Wheel               float64    // notches; positive is away from the player
	Keys                []keys.Key // pressed or repeated this frame
	Held                []keys.Key // the keys that are down and type nothing, such as Shift and the arrows
	Text                string     // typed or pasted
	Composing           string     // what an input method shows at the caret and has not yet typed
}

// Active reports whether the input holds anything but the place of the mouse.
func (in Input) Active() bool {
	var idle MouseButton
	return in.Left != idle || in.Right != idle || in.Middle != idle ||
		in.Wheel != 0 || len(in.Keys)+len(in.Held)+len(in.Text)+len(in.Composing) > 0
}

// Key reports whether a shortcut was pressed, and uses it up. It stays false
// behind a modal, and while the player types in a field unless it is one with Ctrl.
func (c *Context) Key(name keys.Key) bool {
	return (c.focus == nil || name.WithCtrl()) && c.takeKey(name)
}

// Held reports whether a key is down, except behind a modal or while the player types.
func (c *Context) Held(name keys.Key) bool {
	return c.focus == nil && c.live() && slices.Contains(c.Input.Held, name)
}

func (c *Context) takeKey(name keys.Key) bool {
	i := slices.Index(c.Input.Keys, name)
	if i < 0 || !c.live() {
		return false
	}
	c.Input.Keys = slices.Delete(c.Input.Keys, i, i+1)
	return true
}

// Touch is what the mouse does to one rectangle.
type Touch struct {
	Hovered      bool    // the mouse is over it, and nothing lies on top
	Pressed      bool    // the left button went down on it this frame
	Held         bool    // the left button went down on it and is still down, wherever the mouse is now
	Clicked      bool    // the left button went down and came up on it
	RightClicked bool    // the right button went down on it this frame
	Wheel        float64 // notches turned over it
}

// Hit makes r a widget that tests can find by its label, hides what lies under
// it from the mouse, and reports what the mouse does to it. It draws nothing.
func (c *Context) Hit(label string, r Rect) Touch {
	return c.hit(Node{Label: label, Rect: r})
}

func (c *Context) hit(n Node) Touch {
	n.Control = true
	c.note(n)
	c.Cover(n.Rect)
	hovered := c.Hovered(n.Rect)
	left := c.Input.Left
	if hovered && left.Pressed {
		c.held = n.Rect
	}
	mine := c.held == n.Rect && c.live()
	touch := Touch{Hovered: hovered, Held: mine && left.Down}
	if hovered {
		touch.Pressed, touch.Clicked = left.Pressed, mine && left.Released
		touch.RightClicked, touch.Wheel = c.Input.Right.Pressed, c.Input.Wheel
	}
	if touch.Clicked && n.Disabled == "" {
		c.tip.hidden, c.tip.hiddenAt = true, c.Input.Mouse
	}
	return touch
}

// Cover hides whatever was drawn earlier under r from the mouse. Panels and controls do so themselves.
func (c *Context) Cover(r Rect) {
	r = r.Intersect(c.clip)
	c.covers = append(c.covers, r)
	if r == c.topCover {
		c.covered = false
	}
}

// Hovered reports whether the mouse is over r with no panel, control or modal on top.
func (c *Context) Hovered(r Rect) bool { return !c.covered && c.over(r) }

func (c *Context) over(r Rect) bool { return c.live() && r.Intersect(c.clip).Contains(c.Input.Mouse) }

// live is false behind a modal or an open dropdown.
func (c *Context) live() bool { return c.layer == c.topLayer }
