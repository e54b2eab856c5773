// Package scenery paints a board as a place: ground, water, walls, cover and light in the board's theme,
// joined across hexes. It needs no display. A pixel depends only on where it is, so a picture can be
// painted in pieces, in any order and on any number of cores.
package scenery

import (
	"image"
	"image/color"
	"math"
	"sync"

	"skirmish/assets/art"
	"skirmish/hexmap"
)

// Scene is all that decides a picture but its scale.
type Scene struct {
	Board *hexmap.Board
	// Zones holds the colours of the deployment zones. Clear ones are plain ground.
	Zones [2]color.NRGBA
	// Scorched holds the hexes on which something has blown up.
	Scorched hexmap.Set
	Weather  Weather
}

// Weather is what is in the air.
type Weather struct{ Haze, Storm bool }

// Changes lists the hexes that look different in another scene, and reports false if more than hexes differ.
func (s Scene) Changes(to Scene) (hexes []hexmap.Hex, local bool) {
	a, b := s.Board, to.Board
	if a.Width != b.Width || a.Height != b.Height || a.Theme != b.Theme || s.Zones != to.Zones || s.Weather != to.Weather {
		return nil, false
	}
	for h := range b.Hexes().All() {
		if a.Terrain(h) != b.Terrain(h) || s.Scorched.Has(h) != to.Scorched.Has(h) {
			hexes = append(hexes, h)
		}
	}
	return hexes, true
}

// Painter paints one scene at one scale. Any number of goroutines may share it.
type Painter struct {
	*lattice
	*style
	scene Scene
	// width and pitch are a hex's, in pixels, and pixel is a pixel's width in hex widths.
	width, pitch, pixel float32
	// last is the far corner of the box around the centres of the board's hexes.
	last    vec
	sprites sync.Map
}

// NewPainter returns a painter for hexes of a width, in rows a pitch apart, both in pixels.
func NewPainter(scene Scene, width, pitch float64) *Painter {
	b := scene.Board
	return &Painter{
		lattice: newLattice(b, &scene.Scorched), style: styleOf(b.Theme), scene: scene,
		width: float32(width), pitch: float32(pitch), pixel: float32(1 / width),
		last: vec{float32(b.Width) - 0.5, float32(b.Height-1) * RowPitch},
	}
}

// Paint returns a part of the picture, in pixels from the centre of hex 0,0.
func (p *Painter) Paint(part image.Rectangle) *image.RGBA {
	picture, props, night := image.NewRGBA(part), p.props(part), rgbOf(art.Ink())
	i := 0
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			at, c := p.place(x, y), night
			if beyond := p.beyond(at); beyond < surround {
				c = p.colour(at, props, i).mix(night, ramp(0.8, surround, beyond))
			}
			shown := c.nrgba()
			picture.Pix[i], picture.Pix[i+1], picture.Pix[i+2], picture.Pix[i+3] = shown.R, shown.G, shown.B, shown.A
			i += 4
		}
	}
	return picture
}

// Bounds holds all of the picture that is not plain night.
func (p *Painter) Bounds() image.Rectangle {
	return image.Rectangle{p.pixelOf(vec{-surround, -surround}), p.pixelOf(p.last.plus(surround, surround))}
}

// Reach returns the part of the picture that depends on what is on a hex.
func (p *Painter) Reach(h hexmap.Hex) image.Rectangle {
	const hexes = 1.75
	// span runs on beyond the board from a hex at its edge, as the hex's walls and water do.
	span := func(at, size int) (from, to int) {
		if from, to = at, at; at == 0 {
			from = -border
		}
		if at == size-1 {
			to = size + border
		}
		return from, to
	}
	left, right := span(h.Col(), p.scene.Board.Width)
	top, bottom := span(h.Row(), p.scene.Board.Height)
	from, to := vec{float32(left), float32(top) * RowPitch}, vec{float32(right) + 0.5, float32(bottom) * RowPitch}
	return image.Rectangle{p.pixelOf(from.plus(-hexes, -hexes)), p.pixelOf(to.plus(hexes, hexes))}
}

func (p *Painter) pixelOf(at vec) image.Point {
	return image.Pt(int(math.Round(float64(at.x*p.width))), int(math.Round(float64(at.y/RowPitch*p.pitch))))
}

// place is the middle of a pixel.
func (p *Painter) place(x, y int) vec {
	return vec{(float32(x) + 0.5) / p.width, (float32(y) + 0.5) * RowPitch / p.pitch}
}

// beyond is the distance from a place to the board's outermost centres.
func (p *Painter) beyond(at vec) float32 {
	if at.x >= 0 && at.y >= 0 && at.x <= p.last.x && at.y <= p.last.y {
		return 0
	}
	return vec{max(0, -at.x, at.x-p.last.x), max(0, -at.y, at.y-p.last.y)}.length()
}

// Swatch returns a square picture of one hex of a terrain.
func Swatch(theme hexmap.Theme, terrain hexmap.Terrain, zones [2]color.NRGBA, side int) *image.RGBA {
	const size, middle, hexesAcross = 5, 2, 1.36
	rows := make([][]hexmap.Terrain, size)
	for i := range rows {
		rows[i] = make([]hexmap.Terrain, size)
	}
	rows[middle][middle] = terrain
	b, _ := hexmap.NewBoard("", rows) // the size is within the limits
	width := float64(side) / hexesAcross
	corner := image.Pt(int(middle*width)-side/2, int(math.Round((middle*RowPitch-0.1)*width))-side/2)
	return NewPainter(Scene{Board: b.WithTheme(theme), Zones: zones}, width, width*RowPitch).Paint(image.Rect(0, 0, side, side).Add(corner))
}
