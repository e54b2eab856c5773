package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"skirmish/game/lab/pricing"
	"skirmish/game/lab/stats"
)

// Matrix tells how each unit fares against every other.
func Matrix(m *pricing.MatrixResult, origin Origin) *Page {
	scores := grid{m.Units, func(i, j int) float64 {
		if score := m.Cells[i][j].Score; score != nil {
			return 100 * score.Value
		}
		return math.NaN()
	}, "%.0f"}
	wounds := grid{m.Units, func(i, j int) float64 { return m.Cells[i][j].Mean }, "%.1f"}
	page := &Page{
		Title: "Every unit against every other", Verdict: noFight(m.Bloodless, m.Games, "") + matrixVerdict(m),
		Data: cellTable(m), Facts: append(origin.facts(m.Method, m.Games), Fact{"Maps", list(m.Maps)}),
	}
	if text := battlesText(m); text != "" {
		page.Sections = append(page.Sections, Section{
			Heading: "Battles at equal cost", Text: text, Table: scores.table(), chart: heatMap(scores, diverging), chartIsTable: true,
			caption: "Blue is a win for the row, and orange a loss. Limits on a unit's numbers are waived.",
		})
	}
	if text := unscoredText(m); text != "" {
		page.Sections = append(page.Sections, Section{Heading: "Pairs with no score", Text: text})
	}
	page.Sections = append(page.Sections, Section{
		Heading: "Exact odds", Text: "The exact mean wounds that the row deals the column in one activation's shots, with no stamina spent, " + duelTerms + ":",
		Table: wounds.table(), chart: heatMap(wounds, sequential), chartIsTable: true,
	})
	return page
}

func matrixVerdict(m *pricing.MatrixResult) string {
	var best, worst string
	highest, lowest := math.Inf(-1), math.Inf(1)
	for i, name := range m.Units {
		mean, scored := m.Average(i)
		if scored && mean > highest {
			best, highest = name, mean
		}
		if scored && mean <= lowest {
			worst, lowest = name, mean
		}
	}
	if best == "" {
		return "No pair has a score, for want of a fair battle."
	}
	return fmt.Sprintf("At equal cost %s does best, scoring %v against the others, and %s worst, at %v, in %s.",
		best, Percent(highest), worst, Percent(lowest), played(m.Games, m.Method))
}

// battlesText says how large the scored battles really were. It is empty if there were none.
func battlesText(m *pricing.MatrixResult) string {
	games, least, most := math.MaxInt, math.MaxInt, 0
	for i, row := range m.Cells {
		for j, c := range row {
			if i != j && c.Score != nil {
				games, least, most = min(games, c.Games), min(least, c.Points[0]), max(most, c.Points[0])
			}
		}
	}
	if most == 0 {
		return ""
	}
	size := fmt.Sprintf("from %d to %d points, within %.0f%% of its opponent", least, most, 100*pricing.MostImbalance)
	if least == most {
		size = fmt.Sprintf("%d points", most)
	}
	return fmt.Sprintf("Each side costs %s. The row's score in percent against the column, give or take %.0f:",
		size, 100*stats.Proportion(games/2, games).HalfWidth())
}

// unscoredText lists the pairs that have no score, on a line for each reason.
func unscoredText(m *pricing.MatrixResult) string {
	const mostNamed = 12
	var lines []string
	pairs := map[string][]string{}
	for i, row := range m.Cells {
		for j, c := range row[:i] {
			if c.Score != nil {
				continue
			}
			if pairs[c.Unscored] == nil {
				lines = append(lines, c.Unscored)
			}
			pairs[c.Unscored] = append(pairs[c.Unscored],
				fmt.Sprintf("%dx %s against %dx %s (%d points to %d)", c.Figures[0], m.Units[i], c.Figures[1], m.Units[j], c.Points[0], c.Points[1]))
		}
	}
	for i, reason := range lines {
		named := pairs[reason]
		if len(named) > mostNamed {
			named = append(named[:mostNamed], fmt.Sprintf("and %d more", len(named)-mostNamed))
		}
		lines[i] = fmt.Sprintf("No score, since %s: %s.", reason, list(named))
	}
	return strings.Join(lines, "\n")
}

// cellTable has a row for each cell, for a spreadsheet.
func cellTable(m *pricing.MatrixResult) *Table {
	t := newTable("Unit", "Opponent", "Mean wounds", "Kill", "Figures", "Opposing figures", "Points", "Opposing points", "Score", "Low", "High", "Why no score")
	for i, row := range m.Cells {
		for j, c := range row {
			cells := []any{m.Units[i], m.Units[j], decimal(c.Mean), Percent(c.Kill), c.Figures[0], c.Figures[1], c.Points[0], c.Points[1]}
			if c.Score == nil {
				t.add(append(cells, "", "", "", c.Unscored)...)
			} else {
				t.add(append(cells, Percent(c.Score.Value), Percent(c.Score.Low), Percent(c.Score.High), "")...)
			}
		}
	}
	return t
}

// grid is a number for each pair of units, or NaN where there is none.
type grid struct {
	names  []string
	at     func(row, column int) float64
	format string
}

func (g grid) text(row, column int) string {
	if value := g.at(row, column); !math.IsNaN(value) {
		return fmt.Sprintf(g.format, value)
	}
	return "-"
}

// table numbers the columns, since their names would not fit a terminal.
func (g grid) table() *Table {
	t := newTable("", "Unit")
	for row, name := range g.names {
		t.Headings = append(t.Headings, strconv.Itoa(row+1))
		cells := []any{row + 1, name}
		for column := range g.names {
			cells = append(cells, g.text(row, column))
		}
		t.add(cells...)
	}
	return t
}
