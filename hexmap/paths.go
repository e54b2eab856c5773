package hexmap

import "sync"

// Unreachable is added to the straight distance from a hex that has no path to the goal,
// so that lower is still nearer.
const Unreachable = MaxHexes

// Paths holds the number of steps from every hex to one goal, on an empty board.
type Paths struct {
	once  sync.Once
	steps []uint16
	width int
}

// From returns the steps from a hex.
func (p *Paths) From(h Hex) int { return int(p.steps[h.Row()*p.width+h.Col()]) }

// Row returns the steps from each hex of a row, by column.
func (p *Paths) Row(row int) []uint16 { return p.steps[row*p.width:][:p.width] }

// pathTable holds the paths to each goal for one way of travelling. Its memory is untouched until a goal is asked for.
type pathTable struct {
	once  sync.Once
	goals []Paths
	steps []uint16
}

// PathsTo returns the steps, without leaps, from every hex to a goal. The last step always counts as
// possible, so that a figure can come up to a goal that it cannot stand on.
func (b *Board) PathsTo(goal Hex, travel Travel) *Paths {
	return b.pathsIn(&b.paths[travel], goal, travel, 0)
}

// longestLeap is as far as LeapsTo looks.
const longestLeap = 5

// LeapsTo is PathsTo for a figure on foot that may make any number of leaps of some length.
func (b *Board) LeapsTo(goal Hex, leap int) *Paths {
	leap = min(max(leap, 1), longestLeap)
	return b.pathsIn(&b.leaps[leap-1], goal, Walking, leap)
}

func (b *Board) pathsIn(t *pathTable, goal Hex, travel Travel, leap int) *Paths {
	hexes := b.Width * b.Height
	t.once.Do(func() { t.goals, t.steps = make([]Paths, hexes), make([]uint16, hexes*hexes) })
	index := goal.Row()*b.Width + goal.Col()
	p := &t.goals[index]
	p.once.Do(func() {
		p.steps, p.width = t.steps[index*hexes:][:hexes], b.Width
		b.findPaths(p, goal, travel, leap)
	})
	return p
}

// findPaths floods backward from the goal, so platforms are left, not entered, only by way of ramps.
func (b *Board) findPaths(p *Paths, goal Hex, travel Travel, leap int) {
	for h := range b.inside.All() {
		p.Row(h.Row())[h.Col()] = uint16(Unreachable + Distance(h, goal))
	}
	var found, level, raised Set
	// air holds, for each length so far, where a leap can be in flight.
	var air [longestLeap]Set
	found.Add(goal)
	level.Add(goal)
	p.Row(goal.Row())[goal.Col()] = 0
	for steps := uint16(1); level != nobody || raised != nobody || leap > 0 && air != [longestLeap]Set{}; steps++ {
		var next Set
		for row := range b.Height {
			passable := b.level[travel][row] | b.hexes[Platform][row]
			next[row] = (level.touching(row) | raised.touching(row)&b.climbsFrom[row]) & passable &^ found[row]
		}
		if leap > 0 {
			b.fly(air[:leap], &level, &raised, &next, &found)
		}
		for row := range b.Height {
			found[row] |= next[row]
			level[row], raised[row] = next[row]&b.level[travel][row], next[row]&^b.level[travel][row]
		}
		for h := range next.All() {
			p.Row(h.Row())[h.Col()] = steps
		}
	}
}

// fly lands the leaps in flight, a step late so that walking is preferred, and takes each a hex further.
func (b *Board) fly(air []Set, level, raised, next, found *Set) {
	for length := len(air) - 1; length >= 0; length-- {
		for row := range b.Height {
			next[row] |= air[length][row] & b.rests[Walking][row] &^ found[row]
			further := level.touching(row) | raised.touching(row)
			if length > 0 {
				further = air[length-1].touching(row)
			}
			air[length][row] = further & b.rests[Flying][row]
		}
	}
}
