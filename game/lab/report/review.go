package report

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"skirmish/game/lab/review"
	"skirmish/game/play/record"
	"skirmish/game/text/rulebook"
)

// Review tells what a battle's decisions and dice were worth. Standing is a sentence on how it ended.
func Review(r *review.Review, played record.Summary, standing string, seed uint64) *Page {
	armies := newTable("Army", "Player", "Decisions", "Mistakes", "Given away", "Luck")
	for army, name := range played.Armies {
		armies.add(name, played.Players[army].String(), r.Decisions[army], r.Mistakes[army], whole(100*r.GivenAway[army]), whole(unsignedZero(100*r.Luck[army], 1)))
	}
	page := &Page{
		Title: "Review of " + played.Scenario, Verdict: standing + " " + reviewVerdict(r, played.Armies),
		Data: newTable("Action", "Round", "Army", "Cost", "Low", "High", "Played", "Better"),
		Sections: []Section{
			{
				Heading: "The chance of winning", Detail: true, chart: chanceChart(r, played.Armies[0]),
				caption: "A draw counts a half. The numbers mark the decisions below, and the second line adds up what the dice alone did.",
			},
			{Heading: "Decisions and dice", Table: armies, caption: "In points of the chance of winning."},
		},
		Facts: []Fact{
			{"Method", "Tactical bots play on from each decision and from others that were open to the same figure, knowing only what its player could see."},
			{"Seed", strconv.FormatUint(seed, 10)},
		},
	}
	for i, m := range r.Moments {
		page.Data.add(m.Step+1, m.Round, played.Armies[m.Army], points(m.Cost), points(m.Low), points(m.High), m.Played.Orders, m.Better.Orders)
		page.Sections = append(page.Sections, Section{
			Text: fmt.Sprintf("%d. Round %d, action %d: %s gave away %s (%.0f to %.0f).",
				i+1, m.Round, m.Step+1, played.Armies[m.Army], review.Points(m.Cost), 100*m.Low, 100*m.High),
			Points: []string{optionText("Played", &m.Played), optionText("Better", &m.Better)},
		})
	}
	return page
}

func optionText(label string, o *review.Option) string {
	return strings.Join(slices.Concat([]string{label + ": " + o.Orders + "."}, o.Reasons, o.Next), " ")
}

func reviewVerdict(r *review.Review, armies [2]string) string {
	worse := 0
	if r.GivenAway[1] > r.GivenAway[0] {
		worse = 1
	}
	mistakes := func(army int) string {
		if r.Mistakes[army] == 0 {
			return "made no clear mistake"
		}
		return fmt.Sprintf("gave away %s in %s", review.Points(r.GivenAway[army]), rulebook.Count(r.Mistakes[army], "clear mistake"))
	}
	text := fmt.Sprintf("In chance of winning, %s %s, and %s %s.", armies[worse], mistakes(worse), armies[1-worse], mistakes(1-worse))
	if r.Mistakes[worse] == 0 {
		text = "Neither army made a clear mistake."
	}
	if lucky, ok := r.Lucky(); ok {
		return text + fmt.Sprintf(" The dice gave %s %s.", armies[lucky], review.Points(r.Luck[lucky]))
	}
	return text + " The dice were about even."
}

func chanceChart(r *review.Review, army string) chart {
	return func() (*plot.Plot, vg.Length) {
		p, last := newPlot("Round", "Chance for "+shorten(army, 24)), float64(len(r.Chances)-1)
		chance := &plotter.Line{LineStyle: draw.LineStyle{Color: armyColours[0], Width: 1.6}, FillColor: translucent(armyColours[0], 0x28)}
		dice := &plotter.Line{LineStyle: draw.LineStyle{Color: muted, Width: 1}}
		var rounds plot.ConstantTicks
		byDice := r.Chances[0].Chance
		for i, point := range r.Chances {
			chance.XYs = append(chance.XYs, plotter.XY{X: float64(i), Y: 100 * point.Chance})
			dice.XYs, byDice = append(dice.XYs, plotter.XY{X: float64(i), Y: 100 * byDice}), byDice+point.Luck
			if i > 0 && point.Round != r.Chances[i-1].Round {
				rounds = append(rounds, plot.Tick{Value: float64(i), Label: strconv.Itoa(point.Round)})
			}
		}
		p.Add(gridLines(), chance, dice, guide(0, 50, last, 50), marks(func(c draw.Canvas, at func(x, y float64) vg.Point) {
			for i, m := range slices.Backward(r.Moments) {
				place := r.PointOf(&m)
				centre := at(float64(place), 100*r.Chances[place].Chance)
				c.DrawGlyph(draw.GlyphStyle{Color: armyColours[m.Army], Radius: 8, Shape: draw.CircleGlyph{}}, centre)
				c.FillText(lettering(10.5, color.White), centre.Add(vg.Point{Y: 1}), strconv.Itoa(i+1))
			}
		}))
		p.Legend.Add("Chance", chance)
		p.Legend.Add("By the dice alone", dice)
		p.Y.Min, p.Y.Max = min(p.Y.Min, 0), max(p.Y.Max, 100)
		p.X.Tick.Marker, p.Y.Tick.Marker = rounds, roundTicks("%.0f%%")
		return p, 300
	}
}
