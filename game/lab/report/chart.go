package report

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"skirmish/game/lab"
	"skirmish/game/lab/pricing"
	"skirmish/game/lab/stats"
)

// chart builds a plot and gives its height. It is called only if a page goes to a browser.
type chart func() (*plot.Plot, vg.Length)

const chartWidth vg.Length = 720

var (
	ink         = color.NRGBA{0x1b, 0x24, 0x30, 0xff}
	muted       = color.NRGBA{0x7b, 0x88, 0x98, 0xff}
	faint       = color.NRGBA{0xe6, 0xea, 0xf0, 0xff}
	armyColours = [2]color.NRGBA{{0x1f, 0x74, 0xd0, 0xff}, {0xe8, 0x7a, 0x1a, 0xff}}
)

func translucent(c color.NRGBA, alpha uint8) color.NRGBA { return color.NRGBA{c.R, c.G, c.B, alpha} }

func lettering(size vg.Length, colour color.Color) text.Style {
	return text.Style{
		Color: colour, Font: font.Font{Typeface: "Liberation", Variant: "Sans", Size: size},
		XAlign: text.XCenter, YAlign: text.YCenter, Handler: plot.DefaultTextHandler,
	}
}

// newPlot returns an empty plot with quiet axes.
func newPlot(xLabel, yLabel string) *plot.Plot {
	p := plot.New()
	p.X.Label.Text, p.Y.Label.Text = xLabel, yLabel
	style := lettering(10.5, ink)
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font, axis.Label.TextStyle.Color, axis.Label.Padding = style.Font, muted, 6
		axis.Tick.Label.Font, axis.Tick.Label.Color = style.Font, ink
		axis.Color, axis.Tick.Color, axis.Tick.Length = muted, muted, 4
	}
	p.Legend.TextStyle.Font, p.Legend.Top, p.Legend.Padding, p.Legend.ThumbnailWidth = style.Font, true, 4, 14
	return p
}

func gridLines() *plotter.Grid {
	lines := plotter.NewGrid()
	lines.Vertical.Color, lines.Horizontal.Color = faint, faint
	return lines
}

// roundTicks marks an axis in steps of 1, 2 or 5 times a power of ten.
func roundTicks(format string) plot.Ticker {
	return plot.TickerFunc(func(least, most float64) (ticks []plot.Tick) {
		const mostTicks = 11
		step := math.Pow(10, math.Floor(math.Log10((most-least)/mostTicks)))
		for i := 0; (most-least)/step > mostTicks || step < 1; i++ {
			step *= []float64{2, 2.5, 2}[i%3]
		}
		for value := math.Ceil(least/step)*step + 0; value <= most; value += step {
			ticks = append(ticks, plot.Tick{Value: value, Label: strings.Replace(fmt.Sprintf(format, value), "+0", "0", 1)})
		}
		return ticks
	})
}

// shorten cuts a label so that it leaves room for its chart. The table beside it has it whole.
func shorten(label string, most int) string {
	if letters := []rune(label); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return label
}

// marks draws straight on a plot's canvas, given where a value lies on it.
type marks func(c draw.Canvas, at func(x, y float64) vg.Point)

// Plot makes marks a plot.Plotter.
func (m marks) Plot(c draw.Canvas, p *plot.Plot) {
	toX, toY := p.Transforms(&c)
	m(c, func(x, y float64) vg.Point { return vg.Point{X: toX(x), Y: toY(y)} })
}

// guide is the dashed line on which a fair result would lie.
func guide(x0, y0, x1, y1 float64) *plotter.Line {
	return &plotter.Line{XYs: plotter.XYs{{X: x0, Y: y0}, {X: x1, Y: y1}}, LineStyle: draw.LineStyle{Color: ink, Width: 0.7, Dashes: []vg.Length{3, 3}}}
}

// whisker draws an estimate as a dot on a bar.
func whisker(c draw.Canvas, low, value, high vg.Point, colour color.NRGBA) {
	c.StrokeLines(draw.LineStyle{Color: translucent(colour, 0x99), Width: 3.5}, []vg.Point{low, high})
	c.DrawGlyph(draw.GlyphStyle{Color: colour, Radius: 3.2, Shape: draw.CircleGlyph{}}, value)
}

// interval is one row of a chart of intervals.
type interval struct {
	label string
	stats.Estimate
	colour color.NRGBA
}

// scale is the horizontal axis of a chart of intervals, in hundredths.
type scale struct {
	label, format string
	// fair is where the guide stands, and margin how far the band round it reaches.
	fair, margin, least, most float64
}

func intervalChart(rows []interval, s scale) chart {
	if len(rows) == 0 {
		return nil
	}
	return func() (*plot.Plot, vg.Length) {
		labels := make([]string, len(rows))
		for i, row := range rows {
			labels[i] = row.label
		}
		return intervalPlot(labels, rows, s), vg.Length(62 + 19*len(rows))
	}
}

// intervalPlot shares some intervals out among its labels, in order. One with no colour is left blank.
func intervalPlot(labels []string, intervals []interval, s scale) *plot.Plot {
	const apart = 0.34
	p, top, each := newPlot(s.label, ""), float64(len(labels))-0.5, len(intervals)/len(labels)
	upward := make([]string, len(labels))
	for i, label := range labels {
		upward[len(labels)-1-i] = shorten(label, 60)
	}
	for _, e := range intervals {
		s.least, s.most = min(s.least, 100*e.Low), max(s.most, 100*e.High)
	}
	p.NominalY(upward...)
	p.Add(gridLines(), marks(func(c draw.Canvas, at func(x, y float64) vg.Point) {
		band := vg.Rectangle{Min: at(s.fair-s.margin, -0.5), Max: at(s.fair+s.margin, top)}
		c.SetColor(translucent(muted, 0x28))
		c.Fill(band.Path())
		for i, e := range intervals {
			if y := float64(len(labels)-1-i/each) + apart*(float64(each-1)/2-float64(i%each)); e.colour.A > 0 {
				whisker(c, at(100*e.Low, y), at(100*e.Value, y), at(100*e.High, y), e.colour)
			}
		}
	}), guide(s.fair, -0.5, s.fair, top))
	pad := (s.most - s.least) / 50
	p.X.Min, p.X.Max, p.X.Tick.Marker, p.Y.Padding = s.least-pad, s.most+pad, roundTicks(s.format), 14
	return p
}

// pair is one row of a chart with two estimates in each, either of which may be nil.
type pair struct {
	label         string
	first, second *stats.Estimate
}

// pairChart shows the first of each pair in grey, and the second in blue.
func pairChart(rows []pair, s scale, legend [2]string) chart {
	if len(rows) == 0 {
		return nil
	}
	return func() (*plot.Plot, vg.Length) {
		const rowHeight, legendHeight = 25, 32
		colours := [2]color.NRGBA{muted, armyColours[0]}
		var labels []string
		intervals := make([]interval, 2*len(rows))
		for i, row := range rows {
			labels = append(labels, row.label)
			for j, e := range [2]*stats.Estimate{row.first, row.second} {
				if e != nil {
					intervals[2*i+j] = interval{Estimate: *e, colour: colours[j]}
				}
			}
		}
		p := intervalPlot(labels, intervals, s)
		for i, name := range legend {
			addKey(p, name, colours[i])
		}
		p.Y.Max += float64(legendHeight) / rowHeight
		return p, vg.Length(50 + legendHeight + rowHeight*len(rows))
	}
}

// addKey adds a colour to a plot's legend. The spaces leave room for a browser whose typeface is wider.
func addKey(p *plot.Plot, name string, colour color.Color) {
	p.Legend.Add(shorten(name, 24)+"\u00a0\u00a0\u00a0", &plotter.Polygon{Color: colour})
}

var (
	scoreScale  = scale{"Score", "%.0f%%", 50, 100 * lab.EvenMargin, 0, 100}
	markupScale = scale{"Fair cost against printed cost", "%+.0f%%", 0, 0, -10, 10}
)

func scoreChart(rows []interval) chart { return intervalChart(rows, scoreScale) }

func changeChart(rows []interval, margin float64) chart {
	reach := max(5, 200*margin)
	return intervalChart(rows, scale{"Change in score, in points", "%+.0f", 0, 100 * margin, -reach, reach})
}

func markupChart(rows []interval) chart {
	return intervalChart(rows, markupScale)
}

func bars(values plotter.Values, width vg.Length, colour color.Color) *plotter.BarChart {
	return &plotter.BarChart{Values: values, Width: width, Color: colour, LineStyle: draw.LineStyle{Color: color.Transparent}}
}

// armyChart gives each row a bar for each army, marked with its cell in a table of the same rows.
func armyChart(armies [2]string, rows []byArmy, cells *Table) chart {
	return func() (*plot.Plot, vg.Length) {
		const thickness, roomForLegend = 0.36, 1.45
		p, labels, most := newPlot("", ""), make([]string, len(rows)), 0.0
		for i, row := range rows {
			labels[len(rows)-1-i], most = row.name, max(most, row.amounts[0], row.amounts[1])
		}
		p.Add(marks(func(c draw.Canvas, at func(x, y float64) vg.Point) {
			style := lettering(9.5, ink)
			style.XAlign = text.XLeft
			for i, row := range rows {
				for army, amount := range row.amounts {
					y := float64(len(rows)-1-i) - thickness*float64(army)
					c.SetColor(armyColours[army])
					c.Fill(vg.Rectangle{Min: at(0, y), Max: at(amount, y+thickness)}.Path())
					c.FillText(style, at(amount+most/100, y+thickness/2), fmt.Sprint(cells.Rows[i][1+army]))
				}
			}
		}))
		for army, name := range armies {
			addKey(p, name, armyColours[army])
		}
		p.NominalY(labels...)
		p.HideX()
		p.Y.Padding = 16
		p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 0, roomForLegend*most, -0.5, float64(len(rows))-0.5
		return p, vg.Length(14 + 34*len(rows))
	}
}

// roundChart shows the share of games that falls to each round.
func roundChart(label string, lengths []int, games int) chart {
	return func() (*plot.Plot, vg.Length) {
		p := newPlot(label, "Games")
		shares := make(plotter.Values, len(lengths))
		for i, n := range lengths {
			shares[i] = 100 * float64(n) / float64(games)
		}
		columns := bars(shares, min(480/vg.Length(len(lengths)), 40), armyColours[0])
		columns.XMin = 1
		p.Add(gridLines(), columns)
		p.X.Min, p.X.Max = 0.5, float64(len(lengths))+0.5
		p.X.Tick.Marker, p.Y.Tick.Marker = roundTicks("%.0f"), roundTicks("%.0f%%")
		return p, 190
	}
}

func sweepChart(s *lab.SweepResult, values []float64) chart {
	return func() (*plot.Plot, vg.Length) {
		p := newPlot(s.Subject, "Score")
		line := &plotter.Line{LineStyle: draw.LineStyle{Color: armyColours[0], Width: 1.2}}
		for i, point := range s.Points {
			line.XYs = append(line.XYs, plotter.XY{X: values[i], Y: 100 * point.Score.Value})
		}
		pad := max(values[len(values)-1]-values[0], 1) / 40
		p.Add(gridLines(), guide(values[0]-pad, 50, values[len(values)-1]+pad, 50), line, marks(func(c draw.Canvas, at func(x, y float64) vg.Point) {
			for i, point := range s.Points {
				whisker(c, at(values[i], 100*point.Score.Low), at(values[i], 100*point.Score.Value), at(values[i], 100*point.Score.High), armyColours[0])
			}
			if e := s.BreakEven; e != nil {
				whisker(c, at(e.Low, 50), at(e.Value, 50), at(e.High, 50), armyColours[1])
			}
		}))
		p.Y.Min, p.Y.Max = 0, 100
		p.X.Tick.Marker, p.Y.Tick.Marker = roundTicks("%.0f"), roundTicks("%.0f%%")
		return p, 320
	}
}

func priceColour(p pricing.Price) color.NRGBA {
	switch m := markup(p); {
	case m.Holds(0):
		return muted
	case m.Value > 0:
		return armyColours[0]
	}
	return armyColours[1]
}

func priceChart(prices []pricing.Price) chart {
	return func() (*plot.Plot, vg.Length) {
		p := newPlot("Printed cost", "Fair cost")
		var printed, fair float64
		for _, price := range prices {
			printed, fair = max(printed, 1.2*float64(price.Printed)), max(fair, 1.05*price.High)
		}
		both := min(printed, fair)
		p.Add(gridLines(), guide(0, 0, both, both), marks(func(c draw.Canvas, at func(x, y float64) vg.Point) {
			var dots []vg.Point
			var names []string
			for _, price := range prices {
				x := float64(price.Printed)
				whisker(c, at(x, price.Low), at(x, price.Fair), at(x, price.High), priceColour(price))
				dots, names = append(dots, at(x, price.Fair)), append(names, shorten(price.Unit, 24))
			}
			labelDots(c, dots, names)
		}))
		p.X.Max, p.Y.Max = printed, fair
		p.X.Tick.Marker, p.Y.Tick.Marker = roundTicks("%.0f"), roundTicks("%.0f")
		return p, 520
	}
}

// labelDots writes each name beside its dot, unless there is no clear place for it.
func labelDots(c draw.Canvas, dots []vg.Point, names []string) {
	style := lettering(8.5, ink)
	box := func(centre, half vg.Point) vg.Rectangle {
		return vg.Rectangle{Min: centre.Sub(half), Max: centre.Add(half)}
	}
	var taken []vg.Rectangle
	for _, dot := range dots {
		taken = append(taken, box(dot, vg.Point{X: 3, Y: 3}))
	}
	for i, dot := range dots {
		half := vg.Point{X: style.Width(names[i]) / 2, Y: 4.5}
		beside := half.X + 6
		for _, offset := range []vg.Point{{X: beside}, {X: -beside}, {X: beside, Y: 6}, {X: -beside, Y: -6}, {X: beside, Y: -6}, {X: -beside, Y: 6}} {
			place := box(dot.Add(offset), half)
			overlaps := func(r vg.Rectangle) bool {
				return r.Min.X < place.Max.X && place.Min.X < r.Max.X && r.Min.Y < place.Max.Y && place.Min.Y < r.Max.Y
			}
			if c.ContainsX(place.Min.X) && c.ContainsX(place.Max.X) && !slices.ContainsFunc(taken, overlaps) {
				c.FillText(style, dot.Add(offset), names[i])
				taken = append(taken, place)
				break
			}
		}
	}
}

func spreadChart(check *pricing.Check) chart {
	return func() (*plot.Plot, vg.Length) {
		const width = 26
		bands := check.Fair[0].Games() + 1
		p := newPlot("The first army's score", "Matchups")
		for i, scores := range [][]stats.Score{check.Printed, check.Fair} {
			counts := make(plotter.Values, bands)
			for _, score := range scores {
				counts[int(math.Round(score.Mean()*float64(bands-1)))] += 100 / float64(len(scores))
			}
			columns := bars(counts, width, armyColours[1-i])
			columns.Offset = width * (vg.Length(i) - 0.5)
			p.Add(columns)
			p.Legend.Add([]string{"Printed costs", "Fair costs"}[i], columns)
		}
		var ticks plot.ConstantTicks
		for score := 0; score <= 100; score += 25 {
			ticks = append(ticks, plot.Tick{Value: float64(score*(bands-1)) / 100, Label: strconv.Itoa(score) + "%"})
		}
		p.X.Tick.Marker, p.Y.Tick.Marker = ticks, roundTicks("%.0f%%")
		p.Y.Max *= 1.25 // room for the legend
		return p, 240
	}
}
