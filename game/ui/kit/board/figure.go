package board

import (
	"math"

	"skirmish/assets/art"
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
	Art    *art.Drawing
	Army   int
	Facing hexmap.Direction

	Wounds, FullWounds int
	// AtRisk is how many of its wounds the action under the mouse may cost.
	AtRisk int
	// Shields and OverShield are the share of each that is left this round.
	Shields, OverShield float64
	FrontShield         bool
	Crouched            bool
	// Marker is set for something without a base or a facing, such as a Probe.
	Marker bool
	// Spent dims a figure that has had its turn.
	Spent  bool
	Badges []Badge

	// Lift raises it off its base, in hex widths; Flash brightens it and Faded hides it, each up to 1.
	Lift, Flash, Faded float64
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

// Figure draws a figure that stands on a point. Draw figures from the top row down.
func (v *View) Figure(c *widget.Context, at widget.Point, f *Figure) {
	color, pose := widget.Fade(widget.ArmyColor(f.Army), 1-f.Faded), widget.Pose{Dim: -2 * f.Flash}
	if f.Spent && f.Flash == 0 {
		pose.Dim = 0.45
	}
	if v.Size() < leastDrawn {
		c.PosedArt(v.Square(at, 0.8), emblem(f.Army), color, pose)
		return
	}
	if !f.Marker {
		v.drawBase(c, at, f, color, pose)
	}
	height, rise := 0.96, 0.11+f.Lift
	if f.Crouched {
		height, rise = 0.8, 0.04+f.Lift
	}
	pose.Mirrored = math.Cos(Angle(f.Facing)) < 0
	c.PosedArt(v.Square(v.Toward(at, -math.Pi/2, rise), height), f.Art, color, pose)
	if !f.Marker {
		turned := widget.Pose{Turn: Angle(f.Facing), Dim: pose.Dim}
		c.PosedArt(v.tileBox(at), art.Tile("wedge"), color, turned)
	}
}

func (v *View) drawBase(c *widget.Context, at widget.Point, f *Figure, color widget.Color, pose widget.Pose) {
	box := v.tileBox(at)
	c.PosedArt(box, art.Tile("base-"+shape(f.Army)), color, pose)
	arc := func(name string, tint widget.Color, turn float64) {
		c.PosedArt(box, art.Tile(name), widget.Fade(tint, 1-f.Faded), widget.Pose{Turn: turn})
	}
	// A shield is two arcs over the shoulders, which go out one after the other.
	for i, turn := range []float64{-0.72 * math.Pi, -0.28 * math.Pi} {
		if f.Shields > float64(i)/2 {
			arc("shield", ShieldColor, turn)
		}
		if f.OverShield > float64(i)/2 {
			arc("over-shield", OverShieldColor, turn)
		}
	}
	if f.FrontShield {
		arc("front-shield", ShieldColor, Angle(f.Facing))
	}
}

// Status draws a figure's wound pips and badges. Draw it after all figures, so that none hides another's.
func (v *View) Status(c *widget.Context, at widget.Point, f *Figure) {
	size := v.Size()
	if size < leastDetailed || f.Faded > 0 || f.Marker {
		return
	}
	pitch := min(math.Round(size*0.15), math.Floor(size*0.86/float64(max(1, f.FullWounds))))
	bar := widget.Rect{X: at.X, Y: at.Y + size*0.42}.Centered(max(pitch, 0)*float64(f.FullWounds)+1, max(5, math.Round(size*0.15)))
	if pitch < 3 {
		bar = bar.Centered(size*0.8, bar.H)
	}
	c.Fill(bar, widget.Backdrop)
	pips(c, bar.Inset(1), f)

	side := math.Round(min(max(size*0.34, 11), 22))
	room := max(1, int(size/side+0.3)) // the card lists them all
	for i, badge := range f.Badges[:min(len(f.Badges), room)] {
		centre := widget.Point{X: at.X - size*0.4, Y: at.Y + size*0.18 - float64(i)*(side-1)}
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
		color := widget.Mix(widget.Ink, widget.ArmyColor(f.Army), 0.3)
		switch {
		case i >= f.Wounds:
			color = widget.Edge
		case i >= f.Wounds-f.AtRisk:
			color = widget.Danger
		}
		c.Fill(cell, color)
	}
}
