package hexmap

// Travel is a way of getting about, which decides the terrain that can be entered.
type Travel uint8

// The ways of travelling.
const (
	Walking Travel = iota
	// Crawling is walking while crouched, which fits under overhangs.
	Crawling
	// Hovering is walking that also crosses water.
	Hovering
	// Flying passes over all terrain and figures, and stops anywhere but on a wall or barrier.
	Flying
	travels
)

// Move is one figure's allowance of movement and what stands in its way.
type Move struct {
	From   Hex
	Travel Travel
	// Steps is how many hexes it may walk, and Leap the length of its one leap, if it jumps.
	Steps, Leap int
	// Enemies bar the way; Occupied hexes, theirs included, cannot be landed or ended on.
	Enemies, Occupied *Set
}

// band is a run of rows.
type band struct{ top, bottom int }

// widened returns the band with a row more on each side, as far as a limit allows.
func (b band) widened(limit band) band {
	return band{max(b.top-1, limit.top), min(b.bottom+1, limit.bottom)}
}

// area is a set that knows which rows it spans, so that a flood's cost does not grow with the board.
type area struct {
	hexes Set
	band
}

// start makes an empty area hold one hex.
func (a *area) start(h Hex) {
	a.hexes.Add(h)
	a.band = band{h.Row(), h.Row()}
}

func (b *Board) allRows() band { return band{0, b.Height - 1} }

// step grows an area by one step of the move, within some rows, and reports whether it grew.
func (b *Board) step(a *area, m *Move, limit band) bool {
	level, enemies := &b.level[m.Travel], m.Enemies
	if m.Travel == Flying {
		enemies = &nobody
	}
	a.band = a.widened(limit)
	var above, grown uint64
	same := a.hexes[uint(a.top)%MaxSize]
	for row, last := uint(a.top), uint(a.bottom)%MaxSize; row <= last; row++ {
		below := a.hexes.row(int(row) + 1)
		entered := touching(int(row), same, above|below) & level[row]
		if platforms := b.hexes[Platform][row]; platforms != 0 {
			from := &b.climbsFrom
			entered |= platforms & touching(int(row), same&from[row], above&from[(row-1)%MaxSize]|below&from[(row+1)%MaxSize])
		}
		entered &^= enemies[row] | same
		grown |= entered
		a.hexes[row] = same | entered
		above, same = same, below
	}
	return grown != 0
}

// flood is a move after some steps: where it can be without its leap, and with it.
type flood struct {
	walked area
	limit  band
	// The leap is kept apart because most moves have none, and clearing its sets would be much of their cost.
	*leaping
}

type leaping struct {
	landed area
	// air is where the leap can be in flight. It is empty between leaps.
	air Set
}

// leap adds to the landed hexes every hex on which a leap from the walked ones can come down.
func (b *Board) leap(f *flood, m *Move) {
	from, rows, leapable := &f.walked.hexes, f.walked.band, &b.rests[Flying]
	for length, grown := 0, uint64(1); length < m.Leap && grown != 0; length++ {
		rows, grown = rows.widened(f.limit), 0
		var above uint64
		same := from[uint(rows.top)%MaxSize]
		for row, last := uint(rows.top), uint(rows.bottom)%MaxSize; row <= last; row++ {
			var below uint64
			if row < last {
				below = from[(row+1)%MaxSize]
			}
			f.air[row] = touching(int(row), same, above|below) & leapable[row]
			grown |= f.air[row] &^ same
			above, same = same, below
		}
		from = &f.air
	}
	for row, last := uint(rows.top), uint(rows.bottom)%MaxSize; row <= last; row++ {
		f.landed.hexes[row] |= f.air[row] & b.rests[m.Travel][row] &^ m.Occupied[row]
		f.air[row] = 0
	}
	f.landed.band = band{min(f.landed.top, rows.top), max(f.landed.bottom, rows.bottom)}
}

// begin starts an empty flood from a hex. For a move with a leap, the flood must have its leaping part.
func (b *Board) begin(f *flood, m *Move, from Hex, limit band) {
	f.limit = limit
	f.walked.start(from)
	if m.Leap > 0 {
		f.landed.band = f.walked.band
		b.leap(f, m)
	}
}

// advance takes one more step, and reports whether another could find anything new.
func (b *Board) advance(f *flood, m *Move) bool {
	grew := b.step(&f.walked, m, f.limit)
	if m.Leap == 0 {
		return grew
	}
	walkedOn := b.step(&f.landed, m, f.limit)
	if grew {
		b.leap(f, m)
	}
	return grew || walkedOn
}

func (f *flood) has(h Hex) bool {
	return f.walked.hexes.Has(h) || f.leaping != nil && f.landed.hexes.Has(h)
}

// Reach fills ends with the hexes on which the move may end, and returns the first and last row that can hold any.
func (b *Board) Reach(m *Move, ends *Set) (top, bottom int) {
	var f flood
	if m.Leap > 0 {
		f.leaping = new(leaping)
	}
	b.begin(&f, m, m.From, b.allRows())
	for steps := 0; steps < m.Steps && b.advance(&f, m); {
		steps++
	}
	return b.endsOf(&f, m, ends)
}

// ReachLeapingLast is Reach for a leap that comes at the end of the walk. It finds most of the hexes in a third of the time.
func (b *Board) ReachLeapingLast(m *Move, ends *Set) (top, bottom int) {
	f := flood{limit: b.allRows(), leaping: new(leaping)}
	b.walkThenLeap(&f, m)
	return b.endsOf(&f, m, ends)
}

func (b *Board) walkThenLeap(f *flood, m *Move) {
	f.walked.start(m.From)
	for steps := 0; steps < m.Steps && b.step(&f.walked, m, f.limit); {
		steps++
	}
	f.landed.band = f.walked.band
	b.leap(f, m)
}

func (b *Board) endsOf(f *flood, m *Move, ends *Set) (top, bottom int) {
	reached := &f.walked
	if m.Leap > 0 {
		reached = &f.landed
	}
	top, bottom = min(f.walked.top, reached.top), max(f.walked.bottom, reached.bottom)
	*ends = Set{}
	for row := top; row <= bottom; row++ {
		ends[row] = (f.walked.hexes[row] | reached.hexes[row]) & b.rests[m.Travel][row] &^ m.Occupied[row]
	}
	return top, bottom
}

// Cost returns the fewest steps, the leap aside, in which the move ends on a hex, and false if it cannot.
func (b *Board) Cost(m *Move, to Hex) (steps int, ok bool) {
	if !b.rests[m.Travel].Has(to) || m.Occupied.Has(to) || Distance(m.From, to) > m.Steps+m.Leap {
		return 0, false
	}
	var f flood
	if m.Leap > 0 {
		f.leaping = new(leaping)
	}
	for b.begin(&f, m, m.From, b.detours(m.From, to, m.Steps+m.Leap)); !f.has(to); steps++ {
		if steps >= m.Steps || !b.advance(&f, m) {
			return 0, false
		}
	}
	return steps, true
}

// Reaches reports whether the move can end on a hex. It is quicker than Cost for a
// leap, as it first tries the one at the end of the walk, which is nearly always enough.
func (b *Board) Reaches(m *Move, to Hex) bool {
	if m.Leap > 0 && Distance(m.From, to) <= m.Steps+m.Leap {
		f := flood{limit: b.detours(m.From, to, m.Steps+m.Leap), leaping: new(leaping)}
		if b.walkThenLeap(&f, m); f.landed.hexes.Has(to) {
			return true
		}
	}
	_, ok := b.Cost(m, to)
	return ok
}

// detours returns the rows that a way of some length between two hexes can visit.
func (b *Board) detours(from, to Hex, length int) band {
	v := to.centre().minus(from.centre())
	// A step that changes row gains only half a column.
	spare := (min(length, 2*length-abs(v.x)) - abs(v.y)) / 2
	return band{max(min(from.Row(), to.Row())-spare, 0), min(max(from.Row(), to.Row())+spare, b.Height-1)}
}
