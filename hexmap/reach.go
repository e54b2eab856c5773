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

// area is a set that knows which rows it spans, so that a flood's cost does not grow with the board.
type area struct {
	hexes       Set
	top, bottom int
}

// start makes an empty area hold one hex.
func (a *area) start(h Hex) {
	a.hexes.Add(h)
	a.top, a.bottom = h.Row(), h.Row()
}

// step grows an area by one step of the move, and reports whether it grew.
func (b *Board) step(a *area, m *Move) bool {
	level, enemies := &b.level[m.Travel], m.Enemies
	if m.Travel == Flying {
		enemies = &nobody
	}
	a.top, a.bottom = max(a.top-1, 0), min(a.bottom+1, b.Height-1)
	var above, grown uint64
	same := a.hexes[a.top]
	for row := uint(a.top); row <= uint(a.bottom) && row < MaxSize; row++ {
		var below uint64
		if row+1 < MaxSize {
			below = a.hexes[row+1]
		}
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

// leap adds to landed every hex on which a leap from the takeoff area can come down.
func (b *Board) leap(landed, takeoff *area, m *Move) {
	air := *takeoff
	leapable := &b.rests[Flying]
	for range min(m.Leap, MaxHexes) {
		air.top, air.bottom = max(air.top-1, 0), min(air.bottom+1, b.Height-1)
		var above, grown uint64
		for row := air.top; row <= air.bottom; row++ {
			same, beside := air.hexes[row], above
			if row+1 < MaxSize {
				beside |= air.hexes[row+1]
			}
			air.hexes[row] = touching(row, same, beside) & leapable[row]
			grown |= air.hexes[row] &^ same
			above = same
		}
		if grown == 0 {
			break
		}
	}
	for row := air.top; row <= air.bottom; row++ {
		landed.hexes[row] |= air.hexes[row] & b.rests[m.Travel][row] &^ m.Occupied[row]
	}
	landed.top, landed.bottom = min(landed.top, air.top), max(landed.bottom, air.bottom)
}

// flood is a move after some steps: where it can be without its leap, and with it.
type flood struct {
	walked, landed area
}

func (b *Board) begin(f *flood, m *Move) {
	f.walked.start(m.From)
	if m.Leap > 0 {
		f.landed.top, f.landed.bottom = f.walked.top, f.walked.bottom
		b.leap(&f.landed, &f.walked, m)
	}
}

// advance takes one more step, and reports whether another could find anything new.
func (b *Board) advance(f *flood, m *Move) bool {
	grew := b.step(&f.walked, m)
	if m.Leap == 0 {
		return grew
	}
	walkedOn := b.step(&f.landed, m)
	if grew {
		b.leap(&f.landed, &f.walked, m)
	}
	return grew || walkedOn
}

func (f *flood) has(h Hex) bool { return f.walked.hexes.Has(h) || f.landed.hexes.Has(h) }

// Reach fills ends with the hexes on which the move may end, and returns the first and last row that can hold any.
func (b *Board) Reach(m *Move, ends *Set) (top, bottom int) {
	var f flood
	b.begin(&f, m)
	for steps := 0; steps < m.Steps && b.advance(&f, m); {
		steps++
	}
	top, bottom = f.walked.top, f.walked.bottom
	if m.Leap > 0 {
		top, bottom = f.landed.top, f.landed.bottom
	}
	*ends = Set{}
	for row := top; row <= bottom; row++ {
		ends[row] = (f.walked.hexes[row] | f.landed.hexes[row]) & b.rests[m.Travel][row] &^ m.Occupied[row]
	}
	return top, bottom
}

// Cost returns the fewest steps, the leap aside, in which the move ends on a hex, and false if it cannot.
func (b *Board) Cost(m *Move, to Hex) (steps int, ok bool) {
	if !b.rests[m.Travel].Has(to) || m.Occupied.Has(to) || Distance(m.From, to) > m.Steps+m.Leap {
		return 0, false
	}
	var f flood
	for b.begin(&f, m); !f.has(to); steps++ {
		if steps >= m.Steps || !b.advance(&f, m) {
			return 0, false
		}
	}
	return steps, true
}
