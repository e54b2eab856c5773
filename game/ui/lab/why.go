package lab

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/game/lab"
	"skirmish/game/lab/report"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui/kit/widget"
)

// fewestForWhy is as few games as give reasons that will not change at the next look.
const fewestForWhy = 100

// why tells what decides the battle as it is now, with the changes made.
func (s *Screen) why(c *widget.Context, column *widget.Rect, summary *lab.Summary) {
	if summary == nil || summary.Games < fewestForWhy {
		c.Paragraph(column, fmt.Sprintf("The reasons come after %d games.", fewestForWhy), widget.Body.In(widget.Muted))
		return
	}
	for _, sentence := range report.Why(summary) {
		text := column.CutTop(c.TextHeight(sentence, widget.Body, column.W-2*widget.Gap) + widget.Gap/2)
		bullet := text.CutLeft(2 * widget.Gap)
		c.Hexagon(widget.Point{X: bullet.X + widget.Gap/2, Y: bullet.Y + widget.Body.Line()/2}, 3.5, widget.Accent)
		c.Paragraph(&text, sentence, widget.Body)
	}
	source := "From " + report.Thousands(summary.Games) + " games"
	if s.run.comparing() {
		source += " after the change"
	}
	c.Label(column.TakeTop(widget.Caption.Line()), source+".", widget.Caption)

	if column.W < 60*widget.Gap {
		woundBars(c, column, summary)
		column.CutTop(widget.Gap)
		s.valueBars(c, column, summary)
		return
	}
	halves := column.Columns(2, 3*widget.Gap)
	woundBars(c, &halves[0], summary)
	s.valueBars(c, &halves[1], summary)
	column.CutTop(max(halves[0].Y, halves[1].Y) - column.Y)
}

func woundBars(c *widget.Context, column *widget.Rect, summary *lab.Summary) {
	const least = 0.05
	c.Section(column, "Wounds dealt in a game")
	most := least
	for _, attack := range summary.Attacks {
		most = max(most, attack.Dealt[0], attack.Dealt[1])
	}
	for army := range summary.Armies {
		for _, attack := range summary.Attacks {
			if dealt := attack.Dealt[army]; dealt >= least {
				bar(c, column.CutTop(barHeight), rulebook.Capital(attack.Attack.String()), dealt, most, army)
			}
		}
	}
}

// valueBars ranks the units by the harm that they do. A click on one opens its card.
func (s *Screen) valueBars(c *widget.Context, column *widget.Rect, summary *lab.Summary) {
	c.Section(column, "Points destroyed for each spent")
	ranked := slices.SortedStableFunc(slices.Values(summary.Units), func(a, b lab.UnitSummary) int { return cmp.Compare(b.Value, a.Value) })
	for _, u := range ranked {
		row := column.CutTop(barHeight)
		if c.Item(row, "Edit "+u.Unit, false).Clicked {
			s.unit = u.Unit
		}
		bar(c, row, u.Unit, u.Value, max(ranked[0].Value, 1), u.Army)
	}
}

const barHeight = 2.75 * widget.Gap

func bar(c *widget.Context, row widget.Rect, name string, amount, most float64, army int) {
	row = row.Pad(widget.Gap/2, 0)
	c.Label(row.CutRight(4*widget.Gap), fmt.Sprintf("%.1f", amount), widget.Caption.In(widget.Ink).Right())
	track := row.TakeRight(row.W * 0.42)
	c.Meter(track.Centered(track.W, widget.Gap), amount/most, widget.ArmyColor(army))
	c.Label(row, name, widget.Caption.In(widget.Ink))
}
