package coach

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"skirmish/game/engine/battle"
	"skirmish/game/lab/review"
	"skirmish/game/text/battlelog"
	"skirmish/game/ui/kit/widget"
)

// graph lays a review's points out across a rectangle.
type graph struct {
	widget.Rect
	points []review.Point
}

func (g graph) x(point int) float64 { return g.X + g.W*float64(point)/float64(len(g.points)-1) }

func (g graph) at(point int) widget.Point {
	return widget.Point{X: g.x(point), Y: g.Bottom() - g.H*g.points[point].Chance}
}

// place is the point at an x, with a fraction between two.
func (g graph) place(x float64) float64 {
	return max(0, min((x-g.X)/g.W, 1)) * float64(len(g.points)-1)
}

// drawGraph draws the chance of winning, over a strip for what the dice did to it and one for what mistakes did.
func (s *Review) drawGraph(c *widget.Context, r widget.Rect) {
	labels, points := r.TakeLeft(7*widget.Gap), s.review.Chances
	r.CutRight(widget.Gap)
	strip := max(2*widget.Gap, r.H/7)
	whole := graph{r, points}
	for _, row := range []struct {
		name string
		gain func(*review.Point) (float64, battle.Army)
	}{{"Mistakes", gainByMistake}, {"Dice", gainByDice}} {
		c.Label(labels.CutBottom(strip), row.name, widget.Caption.Right())
		graph{r.CutBottom(strip), points}.drawGains(c, row.gain)
	}
	r.CutBottom(widget.Gap / 2)
	g := graph{r, points}
	c.Label(widget.Rect{X: labels.X, Y: r.Y, W: labels.W, H: widget.Caption.Line()}, "Round", widget.Caption.Right())
	c.Label(widget.Rect{X: labels.X, Y: r.Y, W: labels.W, H: r.H}, "50%", widget.Caption.Right())
	g.drawChance(c)
	c.Fill(widget.Rect{X: g.x(s.point) - 1, Y: whole.Y, W: 2, H: whole.H}, widget.Fade(widget.Accent, 0.8))
	title, style := "Chance of winning for "+s.summary.Armies[0], widget.Caption.Bold().In(widget.Ink)
	plate := new(r.CutBottom(style.Line() + 2)).CutLeft(c.TextWidth(title, style) + widget.Gap)
	c.Fill(plate, widget.Fade(widget.Backdrop, 0.75))
	c.Label(plate, title, style.Centered())

	touch, pointed := c.Use("Graph", whole.Rect), int(math.Round(g.place(c.Input.Mouse.X)))
	c.Tooltip(whole.Rect, roundName(points[pointed].Round)+"\n"+s.standing(&points[pointed]))
	if touch.Held && pointed != s.point {
		s.open(pointed)
	}
	for i, m := range slices.Backward(s.review.Moments) {
		point := s.review.PointOf(&m)
		r := widget.Rect{X: g.at(point).X, Y: g.at(point).Y}.Centered(2.5*widget.Gap, 2.5*widget.Gap).Within(g.Rect)
		if drawNumber(c, r.Middle(), i+1, m.Army); c.Use(fmt.Sprintf("Graph: mistake %d", i+1), r).Pressed {
			s.open(point)
		}
	}
}

// drawChance gives the first army what lies under the line, and the second what lies over it.
func (g graph) drawChance(c *widget.Context) {
	const column = 2
	c.Fill(g.Rect, widget.Mix(widget.Surface, widget.ArmyColor(1), 0.3))
	var line []widget.Point
	for x := g.X; x < g.Right(); x += column {
		place := g.place(x + column/2)
		point := min(int(place), len(g.points)-2)
		y := g.at(point).Y + (g.at(point+1).Y-g.at(point).Y)*(place-float64(point))
		c.Fill(widget.Rect{X: x, Y: y, W: min(column, g.Right()-x), H: g.Bottom() - y}, widget.Mix(widget.Surface, widget.ArmyColor(0), 0.42))
		if len(line) == 0 || len(g.points) > int(g.W/column) {
			line = append(line, widget.Point{X: x, Y: y})
		}
	}
	c.Fill(widget.Rect{X: g.X, Y: g.Y + g.H/2, W: g.W, H: 1}, widget.Fade(widget.Ink, 0.3))
	labelled := math.Inf(-1)
	for i := 1; i < len(g.points); i++ {
		if len(g.points) <= int(g.W/column) {
			line = append(line, g.at(i))
		}
		if round, x := g.points[i].Round, g.x(i); round != g.points[i-1].Round {
			c.Fill(widget.Rect{X: x, Y: g.Y, W: 1, H: g.H}, widget.Fade(widget.Backdrop, 0.45))
			if label := (widget.Rect{X: x + 3, Y: g.Y, W: 2.5 * widget.Gap, H: widget.Caption.Line()}); x > labelled && label.Right() < g.Right() {
				c.Label(label, strconv.Itoa(round), widget.Caption)
				labelled = label.Right()
			}
		}
	}
	for i := 1; i < len(line); i++ {
		c.Line(line[i-1], line[i], 2, widget.Ink)
	}
}

// gainByMistake is what the first army gained by a point's mistake, and who made it.
func gainByMistake(p *review.Point) (float64, battle.Army) {
	if p.Army == 0 {
		return -p.GivenAway, 0
	}
	return p.GivenAway, 1
}

// gainByDice is what the first army gained by a point's dice, and whom they favoured.
func gainByDice(p *review.Point) (float64, battle.Army) {
	if p.Luck < 0 {
		return p.Luck, 1
	}
	return p.Luck, 0
}

// drawGains draws a bar for each point, the way that it moved the graph and in an army's colour.
func (g graph) drawGains(c *widget.Context, gain func(*review.Point) (float64, battle.Army)) {
	const tallest, least = 0.2, 0.005
	middle, width := g.Y+g.H/2, max(2, min(g.W/float64(len(g.points))-1, widget.Gap))
	c.Fill(widget.Rect{X: g.X, Y: middle, W: g.W, H: 1}, widget.Edge)
	for i := range g.points {
		value, army := gain(&g.points[i])
		bar := widget.Rect{X: g.x(i), Y: middle, W: width, H: max(1, (g.H/2-1)*min(math.Abs(value)/tallest, 1))}
		if value > least {
			c.Fill(bar.Moved(0, -bar.H), widget.ArmyColor(int(army)))
		} else if value < -least {
			c.Fill(bar.Moved(0, 1), widget.ArmyColor(int(army)))
		}
	}
}

func roundName(round int) string {
	if round == 0 {
		return "Deployment"
	}
	return fmt.Sprintf("Round %d", round)
}

// standing says how the battle stood at a point, and what then befell it.
func (s *Review) standing(p *review.Point) string {
	armies := &s.summary.Armies
	text := fmt.Sprintf("Chance of winning: %s %s, %s %s.", armies[0], battlelog.Percent(p.Chance), armies[1], battlelog.Percent(1-p.Chance))
	if p.GivenAway > 0 {
		text += fmt.Sprintf(" %s then gave away %s.", armies[p.Army], review.Points(p.GivenAway))
	}
	lucky, luck := armies[0], p.Luck
	if luck < 0 {
		lucky, luck = armies[1], -luck
	}
	if luck >= 0.01 {
		text += fmt.Sprintf(" The dice then gave %s %s.", lucky, review.Points(luck))
	}
	return text
}
