package printout

import (
	"image/color"
	"math"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"skirmish/assets/art"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

var armyColours = [2]color.NRGBA{{0x1f, 0x74, 0xd0, 0xff}, {0xe8, 0x7a, 0x1a, 0xff}}

// terrainColours are pale, to spare ink. Each terrain also has a pattern, for a printer with no colours.
var terrainColours = [hexmap.Terrains]color.NRGBA{
	hexmap.Open:      white,
	hexmap.ZoneA:     {0xdf, 0xec, 0xfb, 0xff},
	hexmap.ZoneB:     {0xfd, 0xea, 0xd7, 0xff},
	hexmap.Objective: {0xfc, 0xee, 0xa8, 0xff},
	hexmap.Wall:      {0x66, 0x72, 0x82, 0xff},
	hexmap.Barrier:   {0xd9, 0xcd, 0xf5, 0xff},
	hexmap.LowCover:  {0xe8, 0xdf, 0xc8, 0xff},
	hexmap.Overhang:  {0xcf, 0xc6, 0xb4, 0xff},
	hexmap.Gap:       {0xc4, 0xe8, 0xee, 0xff},
	hexmap.Platform:  {0xc9, 0xd1, 0xdb, 0xff},
	hexmap.Ramp:      {0xe6, 0xea, 0xef, 0xff},
}

// chart is a board laid on the page from a corner, in hexes that are so wide from side to side.
type chart struct {
	board     *hexmap.Board
	x, y, hex float64
}

// radiusOf is from a hex's centre to its corner.
func radiusOf(hex float64) float64 { return hex / math.Sqrt(3) }

func (c chart) size() (w, h float64) {
	w = float64(c.board.Width)
	if c.board.Height > 1 {
		w += 0.5
	}
	return w * c.hex, (1.5*float64(c.board.Height) + 0.5) * radiusOf(c.hex)
}

func (c chart) centre(h hexmap.Hex) (x, y float64) {
	return c.x + (float64(h.Col())+0.5+0.5*float64(h.Row()%2))*c.hex, c.y + (1+1.5*float64(h.Row()))*radiusOf(c.hex)
}

// around is a square about a point.
func around(x, y, half float64) box { return box{x - half, y - half, 2 * half, 2 * half} }

// tile draws one hex of terrain.
func (p *pen) tile(x, y, hex float64, terrain hexmap.Terrain) {
	ground := terrainColours[terrain]
	p.paint(ground)
	p.stroke(mix(hairline, grey, 0.4), min(hex/70, 0.3))
	p.hexagon(x, y, radiusOf(hex), "FD")

	pattern := mix(ground, ink, 0.4)
	p.stroke(pattern, hex/45)
	// line joins points that are given in hexes from the centre.
	line := func(points ...float64) {
		for i := 2; i < len(points); i += 2 {
			p.Line(x+hex*points[i-2], y+hex*points[i-1], x+hex*points[i], y+hex*points[i+1])
		}
	}
	switch terrain {
	case hexmap.ZoneA, hexmap.ZoneB:
		p.label(around(x, y, hex/2), string(terrain.Mark()), style{bold, 0.4 * hex / millimetresInAPoint, mix(ground, ink, 0.22)}, centred)
	case hexmap.Objective:
		p.Circle(x, y, 0.2*hex, "D")
		p.paint(pattern)
		p.Circle(x, y, 0.09*hex, "F")
	case hexmap.Barrier:
		for _, dx := range []float64{-0.16, 0, 0.16} {
			line(dx-0.1, 0.17, dx+0.1, -0.17)
		}
	case hexmap.LowCover:
		for _, bag := range [][2]float64{{-0.28, 0}, {0, 0}, {-0.14, -0.15}} {
			p.Rect(x+hex*bag[0], y+hex*bag[1], 0.28*hex, 0.15*hex, "D")
		}
	case hexmap.Overhang:
		line(-0.26, 0.16, -0.26, -0.14, 0.26, -0.14, 0.26, 0.16)
		line(-0.26, -0.05, 0.26, -0.05)
	case hexmap.Gap:
		for _, dy := range []float64{-0.11, 0.07} {
			line(-0.27, dy+0.06, -0.135, dy, 0, dy+0.06, 0.135, dy, 0.27, dy+0.06)
		}
	case hexmap.Platform:
		p.hexagon(x, y, 0.22*hex, "D")
	case hexmap.Ramp:
		line(-0.24, 0.15, 0.24, 0.15, 0.24, -0.15, -0.24, 0.15)
	}
}

// terrain draws those hexes of a chart that show in a view. With captions, each has its name and its terrain's.
func (p *pen) terrain(c chart, view box, captions bool) {
	reach := view.inset(-c.hex, -c.hex)
	for h := range c.board.Hexes().All() {
		x, y := c.centre(h)
		if x < reach.x || x > reach.x+reach.w || y < reach.y || y > reach.y+reach.h {
			continue
		}
		terrain := c.board.Terrain(h)
		if p.tile(x, y, c.hex, terrain); !captions {
			continue
		}
		small := style{regular, min(c.hex/4, 7), grey}
		if terrain == hexmap.Wall {
			small.colour = white
		}
		p.label(around(x, y-0.34*c.hex, c.hex/3), h.String(), small, centred)
		if terrain > hexmap.ZoneB {
			p.label(around(x, y+0.32*c.hex, c.hex/3), terrain.String(), small, centred)
		}
	}
}

// marks draws what a scenario puts on its map: the goals' places and flags, and the figures' fixed starts.
func (p *pen) marks(c chart, setup *game.Setup) {
	for i, goal := range setup.Spec().Goals {
		if len(goal.Areas)+len(goal.Hexes) > 0 {
			p.place(c, setup.Goals.Mission(i).Ground(), goal.Army, goalTag(i))
		}
		if goal.Flag != nil {
			x, y := c.centre(*goal.Flag)
			p.paint(white)
			p.stroke(ink, c.hex/45)
			p.Circle(x, y, 0.3*c.hex, "FD")
			p.art(around(x, y, 0.21*c.hex), art.Icon("flag"), ink)
		}
	}
	for army, force := range setup.Battle.Armies {
		for _, start := range force.Starts {
			if start.Hex != nil {
				x, y := c.centre(*start.Hex)
				p.counter(around(x, y, 0.26*c.hex), start.Figure+1, army, start.Round > 0)
			}
		}
	}
}

func goalTag(goal int) string { return "G" + strconv.Itoa(goal+1) }

// place outlines some hexes in an army's colour, and tags the first. The armies' tags stand apart, so that both show.
func (p *pen) place(c chart, hexes *hexmap.Set, army battle.Army, tag string) {
	colour, radius := armyColours[army], radiusOf(c.hex)
	p.stroke(colour, c.hex/16)
	for h := range hexes.All() {
		x, y := c.centre(h)
		for side := range hexmap.Directions {
			if next, onBoard := c.board.Neighbour(h, side); !onBoard || !hexes.Has(next) {
				from, to := corner(x, y, radius, float64(side)-0.5), corner(x, y, radius, float64(side)+0.5)
				p.Line(from.X, from.Y, to.X, to.Y)
			}
		}
	}
	for h := range hexes.All() {
		x, y := c.centre(h)
		plate := box{x - 0.3*c.hex, y + [2]float64{-0.3, 0.02}[army]*c.hex, 0.6 * c.hex, 0.28 * c.hex}
		p.fill(plate, colour)
		p.label(plate, tag, style{bold, plate.h / millimetresInAPoint, white}, centred)
		break
	}
}

// corner is a point so many sixths of a turn clockwise from east.
func corner(x, y, radius, sixths float64) fpdf.PointType {
	sin, cos := math.Sincos(sixths * math.Pi / 3)
	return fpdf.PointType{X: x + radius*cos, Y: y + radius*sin}
}

// counter is a figure's number on a disc for the first army, or on a square for the second. A later one's is hollow.
func (p *pen) counter(b box, number, army int, later bool) {
	ground, text := armyColours[army], white
	if p.stroke(ground, b.h/14); later {
		ground, text = text, ground
	}
	if p.paint(ground); army == 0 {
		p.Circle(b.x+b.w/2, b.y+b.h/2, b.h/2, "FD")
	} else {
		p.Rect(b.x+0.07*b.w, b.y+0.07*b.h, 0.86*b.w, 0.86*b.h, "FD")
	}
	p.label(b, strconv.Itoa(number), style{bold, 0.7 * b.h / millimetresInAPoint, text}, centred)
}
