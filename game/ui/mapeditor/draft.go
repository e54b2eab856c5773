package mapeditor

import (
	"slices"

	"skirmish/hexmap"
)

// mostUndone bounds the history.
const mostUndone = 500

// grid is terrain by row and column.
type grid [][]hexmap.Terrain

func (g grid) equal(other grid) bool { return slices.EqualFunc(g, other, slices.Equal) }

func (g grid) set(h hexmap.Hex, t hexmap.Terrain) { g[h.Row()][h.Col()] = t }

// resized keeps the top left of the grid and fills new hexes with open ground.
func (g grid) resized(width, height int) grid {
	rows := make(grid, height)
	for i := range rows {
		if rows[i] = make([]hexmap.Terrain, width); i < len(g) {
			copy(rows[i], g[i])
		}
	}
	return rows
}

// draft is a board being edited, with its history.
type draft struct {
	board      *hexmap.Board
	undo, redo []grid
	// stroking is set from the first change of a drag to its end, so that the drag is undone as one.
	stroking bool
}

// blankDraft is open ground with a deployment zone at each end.
func blankDraft() draft {
	const width, height, zoneDepth, zoneInset = 24, 16, 2, 3
	var d draft
	d.board, _ = hexmap.NewBoard("", grid(nil).resized(width, height)) // the size is within the limits
	var zone []hexmap.Hex
	for h := range d.board.Hexes().All() {
		if h.Col() < zoneDepth && h.Row() >= zoneInset && h.Row() < height-zoneInset {
			zone = append(zone, h)
		}
	}
	d.paint(zone, hexmap.ZoneA, true)
	return draft{board: d.board}
}

func (d *draft) rows() grid { return d.board.Rows() }

func (d *draft) show(rows grid) { d.board = d.build("", rows) }

// build returns a board in the draft's theme.
func (d *draft) build(name string, rows grid) *hexmap.Board {
	b, _ := hexmap.NewBoard(name, rows) // every edit keeps the rows even and within the limits
	return b.WithTheme(d.board.Theme)
}

func (d *draft) change(rows grid) {
	before := d.rows()
	if rows.equal(before) {
		return
	}
	if !d.stroking {
		d.undo = append(d.undo[max(0, len(d.undo)+1-mostUndone):], before)
	}
	d.stroking, d.redo = true, nil
	d.show(rows)
}

// travel moves one step from one side of the history to the other.
func (d *draft) travel(from, to *[]grid) {
	last := len(*from) - 1
	*to = append(*to, d.rows())
	d.show((*from)[last])
	*from = (*from)[:last]
}

// opposite is the terrain that gives the other army the same as t gives this one.
func opposite(t hexmap.Terrain) hexmap.Terrain {
	switch t {
	case hexmap.ZoneA:
		return hexmap.ZoneB
	case hexmap.ZoneB:
		return hexmap.ZoneA
	default:
		return t
	}
}

func (d *draft) paint(hexes []hexmap.Hex, t hexmap.Terrain, mirrored bool) {
	rows := d.rows()
	for _, h := range hexes {
		if mirrored {
			rows.set(d.board.Mirror(h), opposite(t))
		}
	}
	for _, h := range hexes {
		rows.set(h, t)
	}
	d.change(rows)
}

// mirrorLeftHalf copies the left half onto the right, turned half a circle.
func (d *draft) mirrorLeftHalf() {
	rows := d.rows()
	for h := range d.board.Hexes().All() {
		if twin := d.board.Mirror(h); h.Col() < twin.Col() || h.Col() == twin.Col() && h.Row() < twin.Row() {
			rows.set(twin, opposite(d.board.Terrain(h)))
		}
	}
	d.change(rows)
}

// unmatched returns the hexes whose twins on the other side differ from them.
func (d *draft) unmatched() (hexes hexmap.Set) {
	for h := range d.board.Hexes().All() {
		if d.board.Terrain(d.board.Mirror(h)) != opposite(d.board.Terrain(h)) {
			hexes.Add(h)
		}
	}
	return hexes
}

// patch returns the hexes of one terrain that are joined to a hex.
func (d *draft) patch(start hexmap.Hex) []hexmap.Hex {
	rest := *d.board.HexesOf(d.board.Terrain(start))
	rest.Remove(start)
	found := []hexmap.Hex{start}
	for i := 0; i < len(found); i++ {
		for direction := range hexmap.Directions {
			if next, ok := d.board.Neighbour(found[i], direction); ok && rest.Has(next) {
				rest.Remove(next)
				found = append(found, next)
			}
		}
	}
	return found
}

// zonesJoined reports whether a figure can walk from the first zone to the second.
func (d *draft) zonesJoined() bool {
	var reached, nobody hexmap.Set
	for from := range d.board.HexesOf(hexmap.ZoneA).All() {
		if reached.Has(from) {
			continue
		}
		move := hexmap.Move{From: from, Travel: hexmap.Crawling, Steps: hexmap.MaxHexes, Enemies: &nobody, Occupied: &nobody}
		d.board.Reach(&move, &reached)
		for to := range d.board.HexesOf(hexmap.ZoneB).All() {
			if reached.Has(to) {
				return true
			}
		}
	}
	return false
}
