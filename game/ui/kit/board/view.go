// Package board draws a battlefield in the window: the camera, terrain, overlays,
// figures and unit cards. It knows no rules: screens tell it what to show.
package board

import (
	"math"

	"skirmish/assets/art"
	"skirmish/assets/art/scenery"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// View is a camera on a board. A screen keeps it between frames; its zero value shows the whole board.
type View struct {
	// LeftPans lets the left button drag the board, as the right and middle ones do.
	LeftPans bool
	// HideZones draws the deployment zones as plain ground.
	HideZones bool
	// Scorched holds the hexes on which something has blown up.
	Scorched hexmap.Set
	Weather  scenery.Weather

	camera
	board   *hexmap.Board
	terrain terrain
	// taken holds the places of this frame's figures and labels.
	taken []widget.Rect
	drag  drag
}

// drag follows a mouse button from where it went down on the board.
type drag struct {
	active, moved bool
	last          widget.Point
}

// Pointer is what the mouse does to the board. A drag that panned is no click.
type Pointer struct {
	widget.Touch
	Hex  hexmap.Hex
	Over bool // the mouse is on Hex
}

// Preview draws the whole board in r and takes no input.
func (v *View) Preview(c *widget.Context, r widget.Rect, b *hexmap.Board) {
	v.aim(c, r, b)
	v.drawTerrain(c)
}

// Frame pans and zooms as the player asks, draws the terrain in r and reports
// what the mouse does there. Draw overlays and figures after it, inside c.Clip(r, …).
func (v *View) Frame(c *widget.Context, r widget.Rect, b *hexmap.Board) Pointer {
	v.aim(c, r, b)
	pointer := Pointer{Touch: c.Hit("Board", r)}
	if pointer.Wheel != 0 {
		v.ZoomBy(pointer.Wheel, c.Input.Mouse)
	}
	v.followKeys(c)
	v.followDrag(c, &pointer)
	v.drawTerrain(c)
	if pointer.Hovered {
		pointer.Hex, pointer.Over = v.HexAt(c.Input.Mouse)
	}
	return pointer
}

func (v *View) aim(c *widget.Context, r widget.Rect, b *hexmap.Board) {
	v.board, v.area, v.scale, v.cols, v.rows = b, r, c.Scale, b.Width, b.Height
	v.taken = v.taken[:0]
	v.place()
	v.applyRequests()
}

func (v *View) followKeys(c *widget.Context) {
	held := func(key keys.Key) float64 {
		if c.Held(key) {
			return keyPanSpeed
		}
		return 0
	}
	v.pan(held(keys.Left)-held(keys.Right), held(keys.Up)-held(keys.Down))
	switch {
	case c.Key(keys.ZoomIn), c.Key(keys.ZoomInUnshifted):
		v.ZoomBy(1, v.area.Middle())
	case c.Key(keys.ZoomOut):
		v.ZoomBy(-1, v.area.Middle())
	case c.Key(keys.WholeBoard):
		v.Fit()
	}
}

func (v *View) followDrag(c *widget.Context, pointer *Pointer) {
	const slop = 10 // a hand that clicks also moves a little
	in := c.Input
	if !v.LeftPans || v.zoom == 1 {
		in.Left = widget.MouseButton{}
	}
	if pointer.Hovered && (in.Left.Pressed || in.Right.Pressed || in.Middle.Pressed) {
		v.drag = drag{active: true, last: in.Mouse}
	}
	x, y := in.Mouse.X-v.drag.last.X, in.Mouse.Y-v.drag.last.Y
	if v.drag.active && (v.drag.moved || math.Hypot(x, y) > slop) {
		v.drag.moved, v.drag.last = true, in.Mouse
		v.pan(x, y)
	}
	pointer.Clicked = pointer.Clicked && !v.drag.moved
	pointer.RightClicked = v.drag.active && !v.drag.moved && in.Right.Released
	if !in.Left.Down && !in.Right.Down && !in.Middle.Down {
		v.drag = drag{}
	}
}

// Square is the square of the given side, in hex widths, around a point.
func (v *View) Square(centre widget.Point, side float64) widget.Rect {
	side *= v.Size()
	return widget.Rect{X: centre.X - side/2, Y: centre.Y - side/2, W: side, H: side}
}

// tileSide is the side of a tile's box in hex widths.
const tileSide = art.Box / (2 * art.TileRadius * rowPitch)

// tileBox has an even number of pixels, so that its middle is the hex's.
func (v *View) tileBox(centre widget.Point) widget.Rect {
	return v.Square(centre, 2*math.Round(v.width*tileSide/2)/v.width)
}

// Mark is something drawn over a hex.
type Mark string

// The marks.
const (
	Fill     Mark = "fill"
	Outline  Mark = "outline"
	Brackets Mark = "brackets"
	Hatch    Mark = "hatch"
	Pile     Mark = "pile"
	Charge   Mark = "charge"
)

// Mark draws a mark on a hex.
func (v *View) Mark(c *widget.Context, h hexmap.Hex, mark Mark, color widget.Color) {
	c.Art(v.tileBox(v.Centre(h)), art.Tile(string(mark)), color)
}

// Claim raises an army's flag over an objective, since the figure that holds it hides the one on the ground.
func (v *View) Claim(c *widget.Context, h hexmap.Hex, army int) {
	at := v.Centre(h)
	c.Art(v.Square(v.below(at, baseDrop), 1.3), art.Tile("held"), widget.Warning)
	c.Art(v.Square(at, 1.3).Moved(0.45*v.Size(), -0.5*v.Size()), art.Tile("pennant"), widget.ArmyColor(army))
	c.Mark("Held: "+h.String(), v.Square(at, 0.5))
}

// Region tints a set of hexes by the given share of a colour, and draws a line around it, except along what stands up from the ground.
func (v *View) Region(c *widget.Context, hexes *hexmap.Set, color widget.Color, tint float64) {
	var edges [][2]widget.Point
	for h := range hexes.All() {
		centre := v.Centre(h)
		if !v.area.Inset(-v.Size()).Contains(centre) {
			continue
		}
		if tint > 0 {
			v.Mark(c, h, Fill, widget.Fade(color, tint))
		}
		for d := range hexmap.Directions {
			if next, ok := v.HexAt(v.Toward(centre, Angle(d), 1)); !ok || !hexes.Has(next) && !rises(v.board.Terrain(next)) {
				const corner, halfSide = 0.5 / rowPitch, math.Pi / 6
				edges = append(edges, [2]widget.Point{v.Toward(centre, Angle(d)-halfSide, corner), v.Toward(centre, Angle(d)+halfSide, corner)})
			}
		}
	}
	// These are Strokes, with all the dark first so that it does not nick the corners.
	for _, edge := range edges {
		c.Line(edge[0], edge[1], 4, Casing(color))
	}
	for _, edge := range edges {
		c.Line(edge[0], edge[1], 2, color)
	}
}

// Stroke draws a line with a dark edge, so that it shows on any ground.
func Stroke(c *widget.Context, from, to widget.Point, width float64, color widget.Color) {
	c.Line(from, to, width+2, Casing(color))
	c.Line(from, to, width, color)
}

// Casing is the dark that goes around something of a colour to show it on snow and sand too.
func Casing(color widget.Color) widget.Color {
	return widget.Fade(widget.Backdrop, 0.6*float64(color.A)/0xff)
}

// Chest is the middle of the body of a figure on a hex, which its labels are about and where shots strike it.
func (v *View) Chest(h hexmap.Hex) widget.Point { return v.below(v.Centre(h), -0.27) }

// Angle is a direction in radians, clockwise from the right.
func Angle(d hexmap.Direction) float64 { return float64(d) * math.Pi / 3 }

// Toward is the point at an angle and a distance, in hex widths, from another.
func (v *View) Toward(from widget.Point, angle, distance float64) widget.Point {
	sin, cos := math.Sincos(angle)
	return widget.Point{X: from.X + cos*distance*v.Size(), Y: from.Y + sin*distance*v.Size()}
}

// Between goes from one point at 0 to another at 1.
func Between(a, b widget.Point, t float64) widget.Point {
	return widget.Point{X: a.X + (b.X-a.X)*t, Y: a.Y + (b.Y-a.Y)*t}
}
