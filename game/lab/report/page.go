// Package report puts the lab's answers into words, tables and charts, and writes them as HTML or CSV.
package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"strconv"

	"skirmish/data/files/tomlfile"
)

// Page is one answer, ready for a terminal, a browser or a spreadsheet.
type Page struct {
	Title string
	// Verdict is the answer in a sentence or two.
	Verdict  string
	Sections []Section
	// Data is the table for a spreadsheet.
	Data *Table
	// Facts say what the answer was worked out from.
	Facts []Fact
}

// Section is any of a text, a list, a table and a chart, under a heading.
type Section struct {
	Heading, Text string
	// Points are a list after the text.
	Points []string
	Table  *Table
	// Detail marks a section that a terminal leaves out, and Titled one whose heading it shows in place of a text.
	Detail, Titled bool

	// The rest is for a browser only, where a chart that holds every number takes the table's place.
	caption      string
	chart        chart
	chartIsTable bool
}

// Fact is one line of a page's small print.
type Fact struct{ Name, Value string }

// Table is cells under headings. A cell is a string, an int, or one of this package's numbers.
type Table struct {
	Headings []string
	Rows     [][]any
}

func newTable(headings ...string) *Table { return &Table{Headings: headings} }

func (t *Table) add(cells ...any) { t.Rows = append(t.Rows, cells) }

// Numbers that know how to show themselves. A spreadsheet gets the plain value.
type (
	// Percent is a chance or a share.
	Percent float64
	// points is a change in a score.
	points float64
	// growth is a relative change.
	growth  float64
	decimal float64
	tenths  float64
	whole   float64
	// command is a line to paste into a terminal.
	command string
	// blank stands where a number might have.
	blank struct{}
)

// String never rounds a possible thing to 0% or an uncertain one to 100%.
func (p Percent) String() string {
	const least = 0.0005
	switch {
	case p > 0 && p < least:
		return "<0.1%"
	case p > 1-least && p < 1-1e-12:
		return ">99.9%"
	}
	// The nudge rounds an exact half up, whatever rounding errors the chance has gathered.
	return fmt.Sprintf("%.1f%%", 100*float64(p)+1e-9)
}

func (blank) String() string     { return "" }
func (p points) String() string  { return fmt.Sprintf("%+.1f", unsignedZero(100*float64(p), 10)) }
func (g growth) String() string  { return fmt.Sprintf("%+.0f%%", unsignedZero(100*float64(g), 1)) }
func (d decimal) String() string { return fmt.Sprintf("%.2f", float64(d)) }
func (t tenths) String() string  { return fmt.Sprintf("%.1f", unsignedZero(float64(t), 10)) }
func (w whole) String() string   { return fmt.Sprintf("%.0f", float64(w)) }

// unsignedZero rounds to so many steps in 1, without leaving a minus on nothing.
func unsignedZero(value, steps float64) float64 { return math.Round(value*steps)/steps + 0 }

func plainValue(cell any) (value float64, isNumber bool) {
	switch n := cell.(type) {
	case int:
		return float64(n), true
	case Percent:
		return float64(n), true
	case points:
		return float64(n), true
	case growth:
		return float64(n), true
	case decimal:
		return float64(n), true
	case tenths:
		return float64(n), true
	case whole:
		return float64(n), true
	}
	return 0, false
}

// WriteCSV writes the table with plain numbers, in which a chance runs from 0 to 1.
func (t *Table) WriteCSV(w io.Writer) error {
	const places = 1e6
	records := [][]string{nil}
	for _, heading := range t.Headings {
		records[0] = append(records[0], tomlfile.Inert(heading))
	}
	for _, row := range t.Rows {
		record := make([]string, len(row))
		for i, cell := range row {
			if value, isNumber := plainValue(cell); isNumber {
				record[i] = strconv.FormatFloat(unsignedZero(value, places), 'f', -1, 64)
			} else {
				record[i] = tomlfile.Inert(fmt.Sprint(cell))
			}
		}
		records = append(records, record)
	}
	return csv.NewWriter(w).WriteAll(records)
}
