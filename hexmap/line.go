package hexmap

// cell is a hex's offset from a line's start, in columns and rows.
type cell struct{ col, row int8 }

// span is a run of hexes in one row whose interiors a line crosses.
type span struct {
	first  cell
	length uint8
}

// edge is the two hexes whose shared side a line runs along.
type edge [2]cell

// line locates what lies between two hex centres in a lineTable's spans and edges.
type line struct {
	span, edge   uint32
	spans, edges uint8
}

// lineTable holds every line that fits a board, by its offset and the parity of its first row.
type lineTable struct {
	width, height int
	lines         []line
	spans         []span
	edges         []edge
}

func newLineTable(width, height int) lineTable {
	t := lineTable{width: width, height: height, lines: make([]line, 2*(2*width-1)*(2*height-1))}
	for parity := range 2 {
		for rows := 1 - height; rows < height; rows++ {
			for cols := 1 - width; cols < width; cols++ {
				t.lines[t.index(parity, cols, rows)] = t.trace(parity, vector{2*cols + (parity+rows)&1 - parity, rows})
			}
		}
	}
	return t
}

func (t *lineTable) index(parity, cols, rows int) int {
	return ((rows+t.height-1)*(2*t.width-1)+cols+t.width-1)*2 + parity
}

func (t *lineTable) between(from, to Hex) ([]span, []edge) {
	l := t.lines[t.index(from.Row()&1, to.Col()-from.Col(), to.Row()-from.Row())]
	return t.spans[l.span:][:l.spans], t.edges[l.edge:][:l.edges]
}

// trace follows the exact segment to an offset, hex by hex. It leaves each hex
// by one of three sides, told apart by which side of two corners it passes.
func (t *lineTable) trace(parity int, end vector) line {
	l := line{span: uint32(len(t.spans)), edge: uint32(len(t.edges))}
	cellAt := func(v vector) cell { return cell{int8((v.x + parity) >> 1), int8(v.y)} }
	d := end.direction()
	ahead, left, right := directionSteps[d], directionSteps[d.Turn(-1)], directionSteps[d.Turn(1)]
	// A corner lies a third of the way along the sum of the steps on either side of it.
	leftCorner, rightCorner := end.cross(ahead.plus(left)), end.cross(ahead.plus(right))
	for at := (vector{}); at != end; {
		switch side := 3 * end.cross(at); {
		case leftCorner == 0:
			t.edges = append(t.edges, edge{cellAt(at.plus(left)), cellAt(at.plus(ahead))})
			l.edges++
			at = at.plus(left).plus(ahead)
		case side+leftCorner > 0:
			at = at.plus(left)
		case side+rightCorner < 0:
			at = at.plus(right)
		default:
			at = at.plus(ahead)
		}
		if at != end {
			t.addCrossed(&l, cellAt(at))
		}
	}
	return l
}

func (t *lineTable) addCrossed(l *line, c cell) {
	if l.spans > 0 {
		if last := &t.spans[len(t.spans)-1]; last.first.row == c.row {
			last.first.col = min(last.first.col, c.col)
			last.length++
			return
		}
	}
	t.spans = append(t.spans, span{c, 1})
	l.spans++
}
