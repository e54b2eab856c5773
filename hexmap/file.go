package hexmap

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
)

// ReadBoard reads a map's rows: one text with a line for each row, or a list of
// texts. It returns nil if they have problems, which it reports to their file.
func ReadBoard(name string, value *tomlfile.Value) *Board {
	lines := value.Items()
	if !value.IsList() {
		lines = value.Split("\n")
	}
	rows, widths := make([][]Terrain, len(lines)), map[int]int{}
	usual := 0 // the commonest width, so that a ragged map's odd row gets the blame even if it is the first
	for i, line := range lines {
		row, err := parseRow(line.Text())
		line.Check(err)
		rows[i] = row
		if widths[len(row)]++; widths[len(row)] > widths[usual] {
			usual = len(row)
		}
	}
	sound := value.OK()
	for i, line := range lines {
		if len(rows[i]) != usual {
			line.Errorf("the map is ragged: row %d has %d hexes, but others have %d", i, len(rows[i]), usual)
		}
		sound = sound && line.OK()
	}
	if !sound {
		return nil
	}
	board, err := NewBoard(name, rows)
	value.Check(err)
	return board
}

// parseRow returns a terrain for every mark, even a wrong one, so that a typing slip does not also make the map ragged.
func parseRow(text string) (row []Terrain, err error) {
	for _, mark := range text {
		if unicode.IsSpace(mark) {
			continue
		}
		terrain, known := terrainOf(mark)
		if !known && err == nil {
			err = fmt.Errorf("unknown terrain mark %q in column %d; the marks are %s", mark, len(row), allMarks())
		}
		row = append(row, terrain)
	}
	return row, err
}

func terrainOf(mark rune) (Terrain, bool) {
	for terrain := range Terrains {
		if unicode.ToLower(terrain.Mark()) == unicode.ToLower(mark) {
			return terrain, true
		}
	}
	return Open, false
}

func allMarks() string {
	all := make([]Terrain, Terrains)
	for terrain := range Terrains {
		all[terrain] = terrain
	}
	return formatRow(all)
}

func formatRow(row []Terrain) string {
	marks := make([]string, len(row))
	for i, terrain := range row {
		marks[i] = string(terrain.Mark())
	}
	return strings.Join(marks, " ")
}

// Lines draws the board as a map file does, a line for each row, with odd rows set in.
func (b *Board) Lines() []string {
	lines := make([]string, b.Height)
	for i, row := range b.Rows() {
		lines[i] = strings.Repeat(" ", i&1) + formatRow(row)
	}
	return lines
}

// Save writes the board as a map file. A file already there keeps its comments and other keys.
func (b *Board) Save(path, description string) error {
	return tomlfile.Update(path, struct {
		Name        string `toml:"name"`
		Description string `toml:"description"`
		Theme       Theme  `toml:"theme"`
		Rows        string `toml:"rows,multiline"`
	}{b.Name, description, b.Theme, strings.Join(b.Lines(), "\n") + "\n"})
}

// storedBoard is a board in a record or a message.
type storedBoard struct {
	Name  string   `json:"name"`
	Theme Theme    `json:"theme,omitzero"`
	Rows  []string `json:"rows"`
}

// MarshalJSON writes the board's name, theme and rows.
func (b *Board) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedBoard{b.Name, b.Theme, b.Lines()})
}

// UnmarshalJSON reads what MarshalJSON wrote, and holds it to the limits of a map file.
func (b *Board) UnmarshalJSON(text []byte) error {
	var stored storedBoard
	if err := json.Unmarshal(text, &stored); err != nil {
		return err
	}
	if err := names.Check(stored.Name); err != nil {
		return fmt.Errorf("map: %w", err)
	}
	rows := make([][]Terrain, len(stored.Rows))
	for i, line := range stored.Rows {
		var err error
		if rows[i], err = parseRow(line); err != nil {
			return err
		}
	}
	err := b.build(stored.Name, rows)
	b.Theme = stored.Theme
	return err
}
