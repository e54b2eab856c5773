package board

import (
	"math"

	"skirmish/assets/art"
	"skirmish/assets/art/scenery"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// The colours of what protects a figure.
var (
	ShieldColor     = widget.Color{R: 0x8f, G: 0xe9, B: 0xff, A: 0xff}
	OverShieldColor = widget.Warning
)

// Figure is how one figure looks on the board.
type Figure struct {
	Art *art.Drawing
	// Color is its faction's. Its army shows in its base.
	Color  widget.Color
	Army   int
	Facing hexmap.Direction
	Stance art.Stance

	Wounds, FullWounds int
	// AtRisk is how many of its wounds the action under the mouse may cost.
	AtRisk int
	// Shields and OverShield are the share of each that is left this round.
	Shields, OverShield float64
	FrontShield         bool
	// Machine is set for a vehicle or a structure, which is drawn large and leaves a wreck.
	Machine, Flying bool
	// Marker is set for something without a base or a facing, such as a Probe.
	Marker bool
	// Spent darkens the base of a figure that has had its turn, and ticks it off.
	Spent bool
	// Selected gives it a bright edge.
	Selected bool
	Badges   []Badge

	// Lift raises it off its base and Recoil pushes it back, in hex widths.
	Lift, Recoil float64
	// Swing is how far it has yet to turn to its facing, and Lean how far it leans forward, in radians.
	Swing, Lean float64
	// Flash brightens it, Faded hides it and Fallen lays it down, each up to 1.
	Flash, Faded, Fallen float64
}

// Badge is a status: an icon on the figure and a line on its card.
type Badge struct {
	Icon, Label, Tip string
	Color            widget.Color
}

// Emblem draws an army's base in r, so that its shape stands beside its colour wherever it is named.
func Emblem(c *widget.Context, r widget.Rect, army int) {
	c.Art(r, emblem(army), widget.ArmyColor(army))
}

func shape(army int) string { return [...]string{"round", "square"}[army&1] }

func emblem(army int) *art.Drawing { return art.Tile("emblem-" + shape(army)) }

// The narrowest hexes, in logical units, on which a silhouette can be made out, and on which pips and badges can.
const leastDrawn, leastDetailed = 13, 20

// A base lies a little below the middle of its hex and the feet lower still, in hex widths, so that the body is over the middle.
const baseDrop, feetDrop = 0.1, 0.24

// Figure draws a figure on the hex around a point, with its wounds and badges. Draw figures from the top row down.
func (v *View) Figure(c *widget.Context, at widget.Point, f *Figure) {
	if !v.area.Inset(-2 * v.Size()).Contains(at) {
		return
	}
	if v.Size() < leastDrawn {
		v.drawCounter(c, at, f)
		return
	}
	at = v.onGround(at)
	detailed := v.Size() >= leastDetailed && f.Faded == 0 && f.Fallen == 0 && !f.Marker
	if !f.Marker {
		v.drawBase(c, at, f)
		v.drawShields(c, at, f)
	}
	if detailed {
		v.drawBadges(c, at, f)
	}
	box := v.drawBody(c, at, f)
	if !f.Marker {
		v.drawFacing(c, at, f)
	}
	if detailed {
		v.drawWounds(c, at, f)
	}
	// A soldier does not fill the sides of the drawing's box, nor a vehicle its top.
	body := box.Pad(0.1*box.W, 0)
	if f.Machine {
		body = box
		body.CutTop(0.15 * box.H)
	}
	body.H = at.Y + 0.52*v.Size() - body.Y
	v.taken = append(v.taken, body)
}

// drawCounter stands for a figure where hexes are too small for more.
func (v *View) drawCounter(c *widget.Context, at widget.Point, f *Figure) {
	pose, shown := widget.Pose{Dim: -2 * f.Flash}, f.upright()
	if f.Spent {
		pose.Dim += 0.3
	}
	c.Art(v.Square(at, 1.15), emblem(f.Army), widget.Fade(widget.Backdrop, shown))
	c.PosedArt(v.Square(at, 0.85), emblem(f.Army), widget.Fade(widget.ArmyColor(f.Army), shown), pose)
	v.taken = append(v.taken, v.Square(at, 1))
}

// onGround raises a point that is on a platform.
func (v *View) onGround(at widget.Point) widget.Point {
	if h, ok := v.HexAt(at); ok && v.board.Terrain(h) == hexmap.Platform {
		at.Y -= math.Round(scenery.DeckRise*v.width) / v.scale
	}
	return at
}

// Remains draws what is left of a fallen figure: a body, or a smoking wreck.
func (v *View) Remains(c *widget.Context, at widget.Point, f *Figure) {
	if v.Size() < leastDrawn || !v.area.Inset(-v.Size()).Contains(at) {
		return
	}
	at = v.onGround(at)
	if !f.Machine {
		c.Art(v.Square(v.below(at, baseDrop+0.06), 0.8), art.Tile("stain"), widget.Fade(widget.Mix(f.Color, widget.Backdrop, 0.75), 0.7))
	}
	v.drawBody(c, at, f)
	if f.Machine {
		c.Art(v.Square(v.below(at, -0.36), 0.9), art.Tile("smoke"), widget.Ink)
	}
}

func (v *View) below(at widget.Point, distance float64) widget.Point {
	return widget.Point{X: at.X, Y: at.Y + distance*v.Size()}
}

func (f *Figure) heading() float64 { return Angle(f.Facing) - f.Swing }

// drawBody returns the box of the drawing.
func (v *View) drawBody(c *widget.Context, at widget.Point, f *Figure) widget.Rect {
	side, feet, lift, toppled := 1.14, feetDrop, f.Lift, 1.4
	if f.Machine {
		side, feet, toppled = 1.6, feetDrop+0.08, 0.16
	}
	if f.Machine && f.Fallen == 1 {
		side = 1.3 // burnt out, and not to be taken for an obstacle
	}
	if f.Flying {
		lift += 0.2 * (1 - f.Fallen)
	}
	// Seen from the side, a figure that turns round grows narrow and then faces the other way.
	across := math.Cos(f.heading())
	forward := math.Copysign(1, across)
	pose := widget.Pose{
		Mirrored: across < 0, Narrow: max(0, 0.75-1.6*math.Abs(across)),
		Turn: forward * (f.Lean - toppled*f.Fallen), Dim: 0.15*f.Fallen - 2*f.Flash,
	}
	middle := feet - lift - side*(art.Feet-art.Box/2)/art.Box
	if !f.Machine {
		middle += (baseDrop - middle) * f.Fallen
		pose.Narrow += 0.25 * f.Fallen
	}
	box := v.Square(v.Toward(v.below(at, middle), f.heading(), -f.Recoil), side)
	drawing := f.Art.In(f.Stance)
	if f.Selected {
		drawing = drawing.Lit()
	}
	c.PosedArt(box, drawing, widget.Fade(f.Color, 1-f.Faded), pose)
	return box
}

// upright is how much there is to see of a figure's base and shields.
func (f *Figure) upright() float64 { return (1 - f.Faded) * (1 - f.Fallen) }

// baseBox is the box of the base's drawing.
func (v *View) baseBox(at widget.Point, f *Figure) widget.Rect {
	if f.Machine {
		return v.Square(v.below(at, baseDrop), tileSide*1.25)
	}
	return v.tileBox(v.below(at, baseDrop))
}

func (v *View) drawBase(c *widget.Context, at widget.Point, f *Figure) {
	var pose widget.Pose
	if f.Spent {
		pose.Dim = 0.35
	}
	c.PosedArt(v.baseBox(at, f), art.Tile("base-"+shape(f.Army)), widget.Fade(widget.ArmyColor(f.Army), f.upright()), pose)
}

// drawFacing draws a wedge on the base's rim.
func (v *View) drawFacing(c *widget.Context, at widget.Point, f *Figure) {
	base := v.baseBox(at, f)
	sin, cos := math.Sincos(f.heading())
	wedge := v.Square(base.Middle(), 0.32).Moved(cos*base.W*0.34, sin*base.W*0.27)
	c.PosedArt(wedge, art.Tile("wedge"), widget.Fade(widget.ArmyColor(f.Army), f.upright()), widget.Pose{Turn: f.heading()})
}

func (v *View) drawShields(c *widget.Context, at widget.Point, f *Figure) {
	arc := func(name string, rise float64, tint widget.Color, turn float64) {
		c.PosedArt(v.tileBox(v.below(at, -rise-f.Lift)), art.Tile(name), widget.Fade(tint, f.upright()), widget.Pose{Turn: turn})
	}
	shoulders := 0.2
	if f.Machine {
		shoulders = 0.55
	}
	// A shield is two arcs around the shoulders, which go out one after the other.
	for i, turn := range []float64{-0.82 * math.Pi, -0.18 * math.Pi} {
		if f.Shields > float64(i)/2 {
			arc("shield", shoulders, ShieldColor, turn)
		}
		if f.OverShield > float64(i)/2 {
			arc("over-shield", shoulders, OverShieldColor, turn)
		}
	}
	if f.FrontShield {
		arc("front-shield", 0, ShieldColor, f.heading())
	}
}

// drawWounds draws the pips along the front of the base, where they are clear of the heads in the next row.
func (v *View) drawWounds(c *widget.Context, at widget.Point, f *Figure) {
	const widest = 0.7
	size := v.Size()
	pitch := min(math.Round(size*0.14), math.Floor(size*widest/float64(max(1, f.FullWounds))))
	bar := widget.Rect{X: at.X, Y: at.Y + size*0.42}.Centered(pitch*float64(f.FullWounds)+1, max(5, math.Round(size*0.14)))
	if pitch < 3 {
		bar = bar.Centered(size*widest, bar.H)
	}
	c.Fill(bar.Inset(-math.Floor(size/60)), widget.Backdrop)
	pips(c, bar.Inset(1), f)
}

// drawBadges stacks them at the figure's back. The body is drawn over them.
func (v *View) drawBadges(c *widget.Context, at widget.Point, f *Figure) {
	size, badges := v.Size(), f.Badges
	if f.Spent {
		badges = append([]Badge{{Icon: "done", Color: widget.Muted}}, badges...)
	}
	side := math.Round(min(max(size*0.3, 11), 28))
	room := max(1, int(size*0.8/side+0.3)) // the card lists them all
	back := math.Copysign(size*0.42, math.Cos(Angle(f.Facing)))
	for i, badge := range badges[:min(len(badges), room)] {
		centre := widget.Point{X: at.X - back, Y: at.Y + size*0.14 - float64(i)*(side-1)}
		if f.Machine { // its body fills the hex, so they go under it
			centre = widget.Point{X: at.X - back*1.2 + math.Copysign(float64(i)*(side-1), -back), Y: at.Y + size*0.46}
		}
		c.Disc(centre, side/2, widget.Backdrop)
		c.Art(widget.Rect{X: centre.X, Y: centre.Y}.Centered(side*0.74, side*0.74), art.Icon(badge.Icon), badge.Color)
	}
}

// pips draws a cell for each wound. With too many to tell apart they run together as a bar.
func pips(c *widget.Context, r widget.Rect, f *Figure) {
	gap := 1.0
	if r.W < 2*float64(f.FullWounds) {
		gap = 0
	}
	for i, cell := range r.Columns(max(1, f.FullWounds), gap) {
		color := widget.Mix(widget.Ink, widget.ArmyColor(f.Army), 0.55)
		switch {
		case i >= f.Wounds:
			color = widget.Edge
		case i >= f.Wounds-f.AtRisk:
			color = widget.Danger
		}
		c.Fill(cell, color)
	}
}
