package units

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
)

// column is one key of a unit file, with what a roster's CSV form holds under it.
type column struct {
	key  string
	cell func(*Unit) string
}

func columns() []column {
	list := []column{{"name", func(u *Unit) string { return u.Name }}, {"side", func(u *Unit) string { return u.Side }}}
	for stat := range StatCount {
		list = append(list, column{stat.String(), func(u *Unit) string {
			if stat == Melee && u.Melee == nil {
				return ""
			}
			return strconv.Itoa(stat.Of(u))
		}})
	}
	return append(list, []column{
		{"abilities", func(u *Unit) string { return commaList(u.Abilities) }},
		{"traits", func(u *Unit) string { return commaList(u.Traits) }},
		{"bursts_into", func(u *Unit) string {
			if u.BurstsInto.Count == 0 {
				return ""
			}
			return u.BurstsInto.String()
		}},
		{"limit", func(u *Unit) string { return strconv.Itoa(u.Limit) }},
		{"house", func(u *Unit) string { return strconv.FormatBool(u.House) }},
		{"silhouette", func(u *Unit) string {
			if u.Picture != nil {
				return "" // alone, it would take a built-in picture's place
			}
			return u.Silhouette
		}},
		{"picture", func(u *Unit) string {
			if u.Picture == nil {
				return ""
			}
			return u.Picture.Path
		}},
		{"text", func(u *Unit) string { return u.Text }},
	}...)
}

// Table is the card under a unit file's keys, less its picture.
func (u *Unit) Table() map[string]any {
	table := map[string]any{}
	for _, c := range columns() {
		if cell := c.cell(u); cell != "" && c.key != "picture" {
			table[c.key] = tomlfile.Typed(cell)
		}
	}
	return table
}

func commaList[T fmt.Stringer](list []T) string {
	parts := make([]string, len(list))
	for i, item := range list {
		parts[i] = item.String()
	}
	return strings.Join(parts, ", ")
}

// WriteCSV writes cards as a roster: a row for each, under a unit file's keys.
func WriteCSV(w io.Writer, cards []*Unit) error {
	rows := make([][]string, 1+len(cards))
	for _, c := range columns() {
		rows[0] = append(rows[0], c.key)
		for i, card := range cards {
			rows[1+i] = append(rows[1+i], tomlfile.Inert(c.cell(card)))
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// HeadsRoster reports whether a CSV file's headings are a roster's: "name" and another key of a unit file.
func HeadsRoster(headings []string) bool {
	return slices.ContainsFunc(columns()[1:], func(c column) bool {
		return slices.ContainsFunc(headings, func(heading string) bool { return names.Key(heading) == names.Key(c.key) })
	})
}
