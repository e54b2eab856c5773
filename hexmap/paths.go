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
	t, hexes := &b.paths[travel], b.Width*b.Height
	t.once.Do(func() { t.goals, t.steps = make([]Paths, hexes), make([]uint16, hexes*hexes) })
	index := goal.Row()*b.Width + goal.Col()
	p := &t.goals[index]
	p.once.Do(func() {
		p.steps, p.width = t.steps[index*hexes:][:hexes], b.Width
		b.findPaths(p, goal, travel)
	})
	return p
}

// findPaths floods backward from the goal, so platforms are left, not entered, only by way of ramps.
func (b *Board) findPaths(p *Paths, goal Hex, travel Travel) {
	for h := range b.inside.All() {
		p.Row(h.Row())[h.Col()] = uint16(Unreachable + Distance(h, goal))
	}
	var found, level, raised Set
	found.Add(goal)
	level.Add(goal)
	p.Row(goal.Row())[goal.Col()] = 0
	for steps := uint16(1); level != nobody || raised != nobody; steps++ {
		var next Set
		for row := range b.Height {
			passable := b.level[travel][row] | b.hexes[Platform][row]
			next[row] = (level.touching(row) | raised.touching(row)&b.climbsFrom[row]) & passable &^ found[row]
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
