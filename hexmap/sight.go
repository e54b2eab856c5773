package hexmap

import "math/bits"

// Look is a question of sight between two hexes of a board.
type Look struct {
	From, To                 Hex
	FromCrouched, ToCrouched bool
	// Airborne is set when either end flies, which counts as a platform.
	Airborne bool
	// ThroughBarriers is set for a figure whose Probe is alive.
	ThroughBarriers bool
}

// sightTables is what a board works out once about sight.
type sightTables struct {
	lines lineTable
	// opaque holds the terrain that blocks, by whether the line is raised and whether it passes barriers.
	opaque [2][2]Set
	// views is filled hex by hex on demand, so a large board costs only what a battle visits.
	views [viewKinds][]view
}

var nobody Set

// Prepare builds the board's sight tables now, after which sight allocates nothing.
func (b *Board) Prepare() { b.prepared.Do(b.prepare) }

func (b *Board) prepare() {
	t := &b.sight
	t.lines = newLineTable(b.Width, b.Height)
	for kind := range t.views {
		t.views[kind] = make([]view, b.Width*b.Height)
	}
	for row := range b.Height {
		walls := b.hexes[Wall][row] | ^b.inside[row]
		barriers, platforms := b.hexes[Barrier][row], b.hexes[Platform][row]
		t.opaque[0][0][row], t.opaque[0][1][row] = walls|platforms|barriers, walls|platforms
		t.opaque[1][0][row], t.opaque[1][1][row] = walls|barriers, walls
	}
}

// Blocker returns a hex that blocks a line of sight, if any does. Standing holds the hexes of standing figures.
func (b *Board) Blocker(look Look, standing *Set) (blocker Hex, blocked bool) {
	b.Prepare()
	raised := look.Airborne || b.Terrain(look.From) == Platform || b.Terrain(look.To) == Platform
	opaque := &b.sight.opaque[bit(raised)][bit(look.ThroughBarriers)]
	if raised {
		standing, look.FromCrouched, look.ToCrouched = &nobody, false, false
	}
	blockers := func(row int) uint64 {
		word := opaque[row%MaxSize] | standing[row%MaxSize]
		if look.FromCrouched || look.ToCrouched {
			word |= b.screening(look, row)
		}
		return word
	}
	col, row := look.From.Col(), look.From.Row()
	spans, edges := b.sight.lines.between(look.From, look.To)
	for _, s := range spans {
		crossed := (uint64(1)<<(s.length%MaxSize) - 1) << (uint(col+int(s.first.col)) % MaxSize)
		if hit := blockers(row+int(s.first.row)) & crossed; hit != 0 {
			if look.To.Col() < col {
				return At(bits.Len64(hit)-1, row+int(s.first.row)), true
			}
			return At(bits.TrailingZeros64(hit), row+int(s.first.row)), true
		}
	}
	for _, e := range edges {
		shut := true
		for _, side := range e {
			// A side off the board counts as wall, and leaves the other to be named as the blocker.
			if c, r := col+int(side.col), row+int(side.row); c >= 0 && c < b.Width {
				blocker = At(c, r)
				shut = shut && blockers(r)>>c&1 != 0
			}
		}
		if shut {
			return blocker, true
		}
	}
	return 0, false
}

// screening returns a row's low cover and overhangs that lie next to a crouched end.
func (b *Board) screening(look Look, row int) uint64 {
	var near uint64
	if look.FromCrouched {
		near = Within(look.From, 1, row)
	}
	if look.ToCrouched {
		near |= Within(look.To, 1, row)
	}
	return near & b.screens[row]
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
