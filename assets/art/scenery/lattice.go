package scenery

import "skirmish/hexmap"

// RowPitch is the distance from one row of hexes to the next, in hex widths.
const RowPitch = 0.8660254

// stuff is a set of what may be on a hex: a bit for each terrain, and these.
type stuff uint16

const (
	wall     stuff = 1 << hexmap.Wall
	barrier  stuff = 1 << hexmap.Barrier
	lowCover stuff = 1 << hexmap.LowCover
	water    stuff = 1 << hexmap.Gap
	platform stuff = 1 << hexmap.Platform
	stairs   stuff = 1 << hexmap.Ramp
	open     stuff = 1 << hexmap.Open
	inPlay   stuff = 1 << hexmap.Terrains
	burnt          = inPlay << 1
)

const (
	// surround is how far, in hex widths, the land goes on beyond the board before it has faded out.
	surround = 4
	// border is the number of hexes kept on each side of the board: the surround, and what may reach into it.
	border = surround + 5
	stride = 2 * (hexmap.MaxSize + border)
)

// cell is a hex on or off the board, as an index in which each direction is a fixed step.
type cell int

var steps = [hexmap.Directions]cell{1, stride, stride - 1, -1, -stride, 1 - stride}

func cellAt(col, row int) cell { return axial(col-row>>1, row) }
func axial(q, row int) cell    { return cell((row+border)*stride + q + stride/2) }

func (c cell) centre() vec {
	q, row := float32(c%stride-stride/2), float32(c/stride-border)
	return vec{q + row/2, row * RowPitch}
}

// lattice holds what is on each hex, and on it and its neighbours together.
type lattice struct {
	on, near [stride * (hexmap.MaxSize + 2*border + 1)]stuff
}

func newLattice(b *hexmap.Board, scorched *hexmap.Set) *lattice {
	l := new(lattice)
	for row := 1 - border; row < b.Height+border-1; row++ {
		for col := 1 - border; col < b.Width+border-1; col++ {
			c := cellAt(col, row)
			l.on[c] = stuffAt(b, scorched, col, row)
			l.near[c] |= l.on[c]
			for _, step := range steps {
				l.near[c+step] |= l.on[c]
			}
		}
	}
	return l
}

// stuffAt carries walls and water on beyond the board's edge, and closes the view with more walls.
func stuffAt(b *hexmap.Board, scorched *hexmap.Set, col, row int) stuff {
	nearest := hexmap.At(max(0, min(col, b.Width-1)), max(0, min(row, b.Height-1)))
	beyond := max(-col, -row, col-b.Width+1, row-b.Height+1)
	switch here := stuff(1) << b.Terrain(nearest); {
	case beyond <= 0 && scorched.Has(nearest):
		return here | inPlay | burnt
	case beyond <= 0:
		return here | inPlay
	case here&(wall|water) != 0:
		return here
	case float32(beyond) > 0.6+2.4*cellAt(col, row).centre().noise(0.5):
		return wall
	}
	return open
}

// triangle is the three hexes whose centres surround a place, each with a share that grows as the place nears it.
type triangle struct {
	cells  [3]cell
	shares [3]float32
}

func (t *triangle) find(at vec) {
	rows := at.y * (1 / RowPitch)
	q, across := split(at.x - rows/2)
	row, down := split(rows)
	c := axial(q, row)
	t.cells[1], t.cells[2] = c+1, c+stride
	if across+down < 1 {
		t.cells[0], t.shares[0], t.shares[1], t.shares[2] = c, 1-across-down, across, down
	} else {
		t.cells[0], t.shares[0], t.shares[1], t.shares[2] = c+stride+1, across+down-1, 1-down, 1-across
	}
}

// hexAt returns the hex that holds a place, the nearest other one, and the distance to the side between them.
func hexAt(at vec) (here, next cell, side float32) {
	var t triangle
	t.find(at)
	first, second, third := 0, 1, 2
	if t.shares[second] > t.shares[first] {
		first, second = second, first
	}
	if t.shares[third] > t.shares[first] {
		first, second = third, first
	} else if t.shares[third] > t.shares[second] {
		second = third
	}
	return t.cells[first], t.cells[second], (t.shares[first] - t.shares[second]) / 2
}

// depth is about how far a place lies inside a patch of hexes: from -0.5 well outside to 0.5 well inside.
// A row of hexes has straight sides, and roundness, from 0 up, makes the outline follow each hex more.
func (l *lattice) depth(of stuff, at vec, roundness float32) float32 {
	var t triangle
	t.find(at)
	if (l.on[t.cells[0]]|l.on[t.cells[1]]|l.on[t.cells[2]])&of == 0 {
		return -0.5
	}
	var inside, all float32
	for i := range t.cells {
		share := t.shares[i] * (1 + roundness*t.shares[i])
		if all += share; l.on[t.cells[i]]&of != 0 {
			inside += share
		}
	}
	return inside/all - 0.5
}
