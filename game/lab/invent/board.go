package invent

import (
	"skirmish/hexmap"
)

// Board returns a generated map, often roughened with what a designer adds by hand:
// a river, a plateau, a sealed room, fewer obstacles or no objectives. It is the same for both armies.
func (m Maker) Board() (*hexmap.Board, error) {
	board, err := hexmap.Generate(pick(m, 14, 18, 20, 22, 24, 24, 26, 28, 32), pick(m, 10, 12, 14, 16, 16, 18, 20), m.Uint64())
	if err != nil {
		return nil, err
	}
	d := drawing{board, board.Rows()}
	somewhere := func() hexmap.Hex { return hexmap.At(m.between(4, board.Width-5), m.between(1, board.Height-2)) }
	if m.percent(20) {
		for h := range board.Hexes().All() {
			if board.Terrain(h) != hexmap.Objective && m.percent(30) {
				d.paint(h, hexmap.Open)
			}
		}
	}
	if m.percent(15) {
		for col, row := board.Width/2-m.IntN(2), 0; row < board.Height; row++ {
			if m.percent(90) {
				d.paint(hexmap.At(col, row), hexmap.Gap)
			}
		}
	}
	if m.percent(15) {
		d.ring(somewhere(), hexmap.Platform, pick(m, hexmap.Objective, hexmap.Platform))
	}
	if m.percent(10) {
		d.ring(somewhere(), hexmap.Wall, pick(m, hexmap.Objective, hexmap.Open))
	}
	if m.percent(20) {
		for h := range board.HexesOf(hexmap.Objective).All() {
			d.paint(h, hexmap.Open)
		}
	} else if m.percent(40) {
		d.paint(somewhere(), hexmap.Objective)
	}
	return hexmap.NewBoard(board.Name, d.rows)
}

// drawing is a board's terrain being changed.
type drawing struct {
	board *hexmap.Board
	rows  [][]hexmap.Terrain
}

// paint changes a hex and its twin, unless they are in a zone.
func (d drawing) paint(h hexmap.Hex, terrain hexmap.Terrain) {
	if was := d.board.Terrain(h); was != hexmap.ZoneA && was != hexmap.ZoneB {
		twin := d.board.Mirror(h)
		d.rows[h.Row()][h.Col()], d.rows[twin.Row()][twin.Col()] = terrain, terrain
	}
}

func (d drawing) ring(centre hexmap.Hex, around, inside hexmap.Terrain) {
	for side := range hexmap.Directions {
		if h, ok := d.board.Neighbour(centre, side); ok {
			d.paint(h, around)
		}
	}
	d.paint(centre, inside)
}
