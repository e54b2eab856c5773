package lab

import (
	"fmt"
	"math"
	"strings"

	"skirmish/game/lab"
	"skirmish/game/lab/stats"
	"skirmish/game/ui/kit/widget"
)

// The games at the ends of the chart's logarithmic axis.
const firstGame, lastGame = 10, 100_000

// plot places a count of games and a value in a rectangle.
type plot struct {
	widget.Rect
	low, high float64
}

func (p plot) at(games int, value float64) widget.Point {
	across := math.Log(float64(games)/firstGame) / math.Log(lastGame/firstGame)
	return widget.Point{X: p.X + p.W*across, Y: p.Bottom() - p.H*(value-p.low)/(p.high-p.low)}
}

// chart draws the estimate and its interval as the games add up.
func (s *Screen) chart(c *widget.Context, r widget.Rect, looks []lab.ComparisonResult) {
	title, format, centre, color := "Score as the games add up", "%.0f%%", 0.5, widget.Blue
	estimate := func(look lab.ComparisonResult) stats.Estimate { return look.Before }
	if s.run.comparing() {
		title, format, centre, color = "Change as the games add up", "%+.0f", 0, widget.Accent
		estimate = func(look lab.ComparisonResult) stats.Estimate { return look.Change() }
	}
	c.Section(&r, title)
	r.CutTop(widget.Gap)
	r.CutLeft(4.5 * widget.Gap)
	r.CutRight(2.5 * widget.Gap)
	r.CutBottom(2.5 * widget.Gap)
	reach := 0.2
	for len(looks) > 0 && math.Abs(estimate(looks[len(looks)-1]).Value-centre) > 0.75*reach && reach < 1-centre {
		reach = min(reach+0.2, 1-centre)
	}
	p := plot{r, centre - reach, centre + reach}
	var high, middle, low []widget.Point
	for _, look := range looks {
		e := estimate(look)
		high, middle, low = append(high, p.at(look.Games, e.High)), append(middle, p.at(look.Games, e.Value)), append(low, p.at(look.Games, e.Low))
	}
	c.Clip(r, func() { band(c, high, low, widget.Mix(widget.Surface, color, 0.2)) })
	p.grid(c, format)
	c.Clip(r, func() {
		for i := 1; i < len(looks); i++ {
			c.Line(high[i-1], high[i], 1, widget.Mix(widget.Surface, color, 0.5))
			c.Line(low[i-1], low[i], 1, widget.Mix(widget.Surface, color, 0.5))
			c.Line(middle[i-1], middle[i], 2, color)
		}
	})
}

func (p plot) grid(c *widget.Context, format string) {
	const bands = 4
	gridColor := widget.Fade(widget.Faint, 0.25)
	for i := range bands + 1 {
		value := p.low + (p.high-p.low)*float64(i)/bands
		y, color := p.at(firstGame, value).Y, gridColor
		if i == bands/2 {
			color = widget.Faint
		}
		c.Fill(widget.Rect{X: p.X, Y: y, W: p.W, H: 1}, color)
		label := strings.NewReplacer("+0", "0", "-0", "0").Replace(fmt.Sprintf(format, 100*value))
		c.Label(widget.Rect{X: p.X - 5*widget.Gap, Y: y - widget.Gap, W: 4.5 * widget.Gap, H: 2 * widget.Gap}, label, widget.Caption.Right())
	}
	for i, label := range []string{"", "100", "1k", "10k", "100k"} {
		x := p.at(firstGame*int(math.Pow10(i)), 0).X
		c.Fill(widget.Rect{X: x, Y: p.Y, W: 1, H: p.H}, gridColor)
		c.Label(widget.Rect{X: x - 4*widget.Gap, Y: p.Bottom() + 2, W: 8 * widget.Gap, H: 2 * widget.Gap}, label, widget.Caption.Centered())
	}
}

// band fills the space between two lines whose points share their x, in thin upright slices.
func band(c *widget.Context, high, low []widget.Point, color widget.Color) {
	for i := 1; i < len(high); i++ {
		for x := high[i-1].X; x < high[i].X; x++ {
			t := (x - high[i-1].X) / (high[i].X - high[i-1].X)
			top, bottom := high[i-1].Y+t*(high[i].Y-high[i-1].Y), low[i-1].Y+t*(low[i].Y-low[i-1].Y)
			c.Fill(widget.Rect{X: x, Y: top, W: 2, H: bottom - top}, color)
		}
	}
}
