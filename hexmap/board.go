package hexmap

import (
	"fmt"
	"sync"
)

// Board is a rectangle of terrain. It never changes, so games on any number of workers share one.
type Board struct {
	Name          string
	Theme         Theme
	Width, Height int

	terrain [MaxHexes]Terrain
	hexes   [Terrains]Set
	inside  Set
	// level holds, for each way of travelling, the hexes entered without a climb.
	level [travels]Set
	// rests holds, for each way of travelling, the hexes on which a move may end.
	rests [travels]Set
	// climbsFrom holds the hexes from which a platform is entered.
	climbsFrom Set
	// screens holds the low cover and overhangs.
	screens Set

	prepared sync.Once
	sight    sightTables
	paths    [travels]pathTable
	leaps    [longestLeap]pathTable
}

// NewBoard builds a board from rows of terrain of equal length.
func NewBoard(name string, rows [][]Terrain) (*Board, error) {
	b := new(Board)
	if err := b.build(name, rows); err != nil {
		return nil, err
	}
	return b, nil
}

func (b *Board) build(name string, rows [][]Terrain) error {
	if len(rows) == 0 || len(rows) > MaxSize || len(rows[0]) == 0 || len(rows[0]) > MaxSize {
		return fmt.Errorf("a map has from 1 to %d rows and columns", MaxSize)
	}
	for row, line := range rows {
		if len(line) != len(rows[0]) {
			return fmt.Errorf("row %d has %d hexes, but row 0 has %d", row, len(line), len(rows[0]))
		}
	}
	b.fill(name, rows)
	return nil
}

// OpenGround returns a square board with nothing on it but a one-hex zone in each top corner.
func OpenGround(size int) *Board {
	rows := make([][]Terrain, size)
	for i := range rows {
		rows[i] = make([]Terrain, size)
	}
	rows[0][0], rows[0][size-1] = ZoneA, ZoneB
	b := new(Board)
	b.fill("Open ground", rows)
	return b
}

func (b *Board) fill(name string, rows [][]Terrain) {
	*b = Board{Name: name, Width: len(rows[0]), Height: len(rows)}
	for row, line := range rows {
		for col, terrain := range line {
			h := At(col, row)
			b.terrain[h] = terrain
			b.hexes[terrain].Add(h)
			b.inside.Add(h)
		}
		b.deriveMasks(row)
	}
}

func (b *Board) deriveMasks(row int) {
	of := func(terrains ...Terrain) (word uint64) {
		for _, t := range terrains {
			word |= b.hexes[t][row]
		}
		return word
	}
	ground := of(Open, ZoneA, ZoneB, Objective, Ramp)
	b.level[Walking][row] = ground
	b.level[Crawling][row] = ground | of(Overhang)
	b.level[Hovering][row] = ground | of(Gap)
	b.level[Flying][row] = b.inside[row]
	for travel := range travels {
		b.rests[travel][row] = (b.level[travel][row] | of(Platform)) &^ of(Wall, Barrier)
	}
	b.climbsFrom[row] = of(Ramp, Platform)
	b.screens[row] = of(LowCover, Overhang)
}

// Rows returns a copy of the terrain, as NewBoard takes it.
func (b *Board) Rows() [][]Terrain {
	rows := make([][]Terrain, b.Height)
	for row := range rows {
		rows[row] = append(rows[row], b.terrain[At(0, row):][:b.Width]...)
	}
	return rows
}

// Contains reports whether the hex is on the board.
func (b *Board) Contains(h Hex) bool { return h < MaxHexes && b.inside.Has(h) }

// Terrain returns what fills a hex of the board.
func (b *Board) Terrain(h Hex) Terrain { return b.terrain[h%MaxHexes] }

// Hexes returns every hex of the board. Like all sets that a board returns, it is for reading only.
func (b *Board) Hexes() *Set { return &b.inside }

// HexesOf returns the hexes of one terrain.
func (b *Board) HexesOf(t Terrain) *Set { return &b.hexes[t] }

// Rests returns the hexes on which something that travels this way can stay.
func (b *Board) Rests(travel Travel) *Set { return &b.rests[travel] }

// Neighbour returns the next hex in a direction, and false at the board's edge.
func (b *Board) Neighbour(h Hex, d Direction) (Hex, bool) {
	v := h.centre().plus(directionSteps[d])
	if v.x < 0 || v.x>>1 >= b.Width || v.y < 0 || v.y >= b.Height {
		return h, false
	}
	return At(v.x>>1, v.y), true
}

// Mirror returns the hex that takes this one's place when the board is turned
// half a circle. The turn keeps all distances only if the number of rows is even.
func (b *Board) Mirror(h Hex) Hex { return At(b.Width-1-h.Col(), b.Height-1-h.Row()) }
