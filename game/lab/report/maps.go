package report

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"skirmish/hexmap"
)

// shading gives a heat map's colour for a value, knowing the largest.
type shading func(value, largest float64) color.NRGBA

func diverging(score, _ float64) color.NRGBA {
	if score < 50 {
		return translucent(armyColours[1], uint8(4*(50-score)))
	}
	return translucent(armyColours[0], uint8(3.6*(score-50)))
}

func sequential(value, largest float64) color.NRGBA {
	return translucent(armyColours[0], uint8(180*value/max(largest, 1)))
}

func heatMap(g grid, shade shading) chart { return cellChart(g.names, g.names, g.at, g.text, shade) }

// cellChart shades a cell for each row and column by its value, unless that is NaN.
func cellChart(rows, columns []string, valueAt func(row, column int) float64, textAt func(row, column int) string, shade shading) chart {
	return func() (*plot.Plot, vg.Length) {
		const longestName, margin = 22, 120
		n, largest := len(columns), 0.0
		for i := range len(rows) * n {
			if value := valueAt(i/n, i%n); value > largest {
				largest = value
			}
		}
		side := min((chartWidth-margin)/vg.Length(n), 32)
		p := newPlot("", "")
		p.Add(marks(func(c draw.Canvas, at func(x, y float64) vg.Point) {
			style := lettering(min(side*0.44, 11), ink)
			for i := range len(rows) * n {
				value, x, y := valueAt(i/n, i%n), float64(i%n), float64(len(rows)-1-i/n)
				cell := vg.Rectangle{Min: at(x-0.48, y-0.48), Max: at(x+0.48, y+0.48)}
				if !math.IsNaN(value) {
					c.SetColor(shade(value, largest))
					c.Fill(cell.Path())
				}
				c.FillText(style, at(x, y), textAt(i/n, i%n))
			}
		}))
		labels := func(names []string) (short []string) {
			for _, name := range names {
				short = append(short, shorten(name, longestName))
			}
			return short
		}
		upward := labels(rows)
		slices.Reverse(upward)
		p.NominalX(labels(columns)...)
		p.NominalY(upward...)
		below := vg.Length(40)
		if slices.ContainsFunc(labels(columns), func(label string) bool { return lettering(11, ink).Width(label)*vg.Length(n) > chartWidth-margin }) {
			below, p.X.Tick.Label.Rotation, p.X.Tick.Label.XAlign, p.X.Tick.Label.YAlign = margin*0.8, math.Pi/2, text.XRight, text.YCenter
		}
		for axis, count := range map[*plot.Axis]int{&p.X: n, &p.Y: len(rows)} {
			axis.Min, axis.Max, axis.Padding, axis.Tick.Label.Font.Size = -0.5, float64(count)-0.5, 10, min(side*0.55, 10.5)
		}
		return p, side*vg.Length(len(rows)) + below
	}
}

var terrainColours = [hexmap.Terrains]color.NRGBA{
	hexmap.Open:      {0xf3, 0xf5, 0xf8, 0xff},
	hexmap.ZoneA:     {0xdc, 0xea, 0xfa, 0xff},
	hexmap.ZoneB:     {0xfb, 0xe8, 0xd5, 0xff},
	hexmap.Objective: {0xf7, 0xe3, 0x7a, 0xff},
	hexmap.Wall:      {0x3a, 0x45, 0x54, 0xff},
	hexmap.Barrier:   {0xb9, 0xa6, 0xe6, 0xff},
	hexmap.LowCover:  {0xc9, 0xbf, 0xa8, 0xff},
	hexmap.Overhang:  {0xa3, 0x99, 0x84, 0xff},
	hexmap.Gap:       {0xa4, 0xd9, 0xdf, 0xff},
	hexmap.Platform:  {0xb4, 0xbe, 0xcb, 0xff},
	hexmap.Ramp:      {0xd6, 0xdc, 0xe4, 0xff},
}

// rowPitch is the distance between rows of hexes whose columns are 1 apart.
const rowPitch = 0.8660254

// polygon returns the corners of a regular figure that has one at the top.
func polygon(centre vg.Point, radius vg.Length, corners int) (points []vg.Point) {
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		points = append(points, centre.Add(vg.Point{X: radius * vg.Length(sin), Y: radius * vg.Length(cos)}))
	}
	return points
}

func deathMap(board *hexmap.Board, deaths [2][]int) chart {
	return func() (*plot.Plot, vg.Length) {
		const legendWidth = 110
		pitch := min((chartWidth-legendWidth-20)/(vg.Length(board.Width)+0.5), 36)
		most := float64(max(slices.Max(deaths[0]), slices.Max(deaths[1]), 1))
		p := newPlot("", "")
		p.HideAxes()
		p.Add(marks(func(c draw.Canvas, _ func(x, y float64) vg.Point) {
			for h := range board.Hexes().All() {
				centre := vg.Point{
					X: c.Min.X + pitch*(vg.Length(h.Col())+0.5+0.5*vg.Length(h.Row()%2)),
					Y: c.Max.Y - pitch*rowPitch*(vg.Length(h.Row())+0.7),
				}
				c.FillPolygon(terrainColours[board.Terrain(h)], polygon(centre, pitch*0.55, 6))
				radius := func(army int) vg.Length {
					return pitch / 2 * vg.Length(math.Sqrt(float64(deaths[army][h.Row()*board.Width+h.Col()])/most))
				}
				// The smaller mark goes on top. A diamond needs a longer radius for the same area.
				order := []int{0, 1}
				if radius(0) < radius(1) {
					slices.Reverse(order)
				}
				for _, army := range order {
					if r := radius(army); r > 0 {
						c.FillPolygon(translucent(armyColours[army], 0xdd), polygon(centre, r*[]vg.Length{1, 1.23}[army], []int{16, 4}[army]))
					}
				}
			}
		}))
		for terrain := range hexmap.Terrains {
			if terrain != hexmap.Open && board.HexesOf(terrain).Len() > 0 {
				addKey(p, terrain.String(), terrainColours[terrain])
			}
		}
		return p, max(pitch*rowPitch*(vg.Length(board.Height)+0.6)+16, 180)
	}
}
