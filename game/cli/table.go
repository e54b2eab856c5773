package cli

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"skirmish/game/lab/report"
)

// table is text in columns under a row of headings. Columns of numbers are set flush right.
type table struct {
	rows [][]string
}

func newTable(headings ...string) *table {
	return &table{rows: [][]string{headings}}
}

// add appends a row, which has a cell for each heading.
func (t *table) add(cells ...any) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = fmt.Sprint(cell)
	}
	t.rows = append(t.rows, row)
}

func (t *table) String() string {
	lines := make([]string, len(t.rows))
	for column := range t.rows[0] {
		width, numeric := t.measure(column)
		for i, row := range t.rows {
			// text/tabwriter counts runes, which misaligns wide scripts and combining accents.
			padding := strings.Repeat(" ", width-uniseg.StringWidth(row[column]))
			if numeric {
				lines[i] += padding + row[column] + "  "
			} else {
				lines[i] += row[column] + padding + "  "
			}
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n")
}

func (t *table) measure(column int) (width int, numeric bool) {
	numeric = true
	for i, row := range t.rows {
		width = max(width, uniseg.StringWidth(row[column]))
		if i > 0 && strings.Trim(row[column], "0123456789+-−±<>.,% ") != "" {
			numeric = false
		}
	}
	return width, numeric
}

func percent(chance float64) string { return report.Percent(chance).String() }
