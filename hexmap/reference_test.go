package hexmap_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"skirmish/data/files/tomlfile"
	"skirmish/hexmap"
)

// This file restates the geometry by brute force, and shares no method with the package.

// point is a place on the plane, stretched so that every hex's centre and corners are whole numbers.
// A hex is 2 wide and 4 high, and rows are 3 apart. Stretching keeps straight lines straight.
type point struct{ x, y int }

func (p point) add(q point) point { return point{p.x + q.x, p.y + q.y} }
func (p point) sub(q point) point { return point{p.x - q.x, p.y - q.y} }
func (p point) cross(q point) int { return p.x*q.y - p.y*q.x }

var (
	// sides are the steps to the neighbours, clockwise from the east. Side i runs from corner i to corner i+1.
	sides   = [6]point{{2, 0}, {1, 3}, {-1, 3}, {-2, 0}, {-1, -3}, {1, -3}}
	corners = [7]point{{1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}, {1, -1}}
)

func centre(h hexmap.Hex) point { return point{2*h.Col() + h.Row()%2, 3 * h.Row()} }

func hexAt(b *hexmap.Board, p point) (hexmap.Hex, bool) {
	if p.x < 0 || p.y < 0 || p.x/2 >= b.Width || p.y/3 >= b.Height {
		return 0, false
	}
	return hexmap.At(p.x/2, p.y/3), true
}

// terrainAt is a wall off the board.
func terrainAt(b *hexmap.Board, p point) hexmap.Terrain {
	if h, ok := hexAt(b, p); ok {
		return b.Terrain(h)
	}
	return hexmap.Wall
}

func neighbours(b *hexmap.Board, h hexmap.Hex) (list []hexmap.Hex) {
	for _, side := range sides {
		if next, ok := hexAt(b, centre(h).add(side)); ok {
			list = append(list, next)
		}
	}
	return list
}

// clip cuts a segment by a hex's six sides, in exact fractions. It reports whether any length of it
// is left, and the side along which that runs, or -1 if it crosses the interior.
func clip(from, to, hex point) (left bool, along int) {
	type fraction struct{ over, under int }
	less := func(a, b fraction) bool { return a.over*b.under < b.over*a.under }
	enter, leave, along := fraction{0, 1}, fraction{1, 1}, -1
	for i := range sides {
		edge := corners[i+1].sub(corners[i])
		depth, rate := edge.cross(from.sub(hex.add(corners[i]))), edge.cross(to.sub(from))
		switch {
		case rate == 0 && depth < 0:
			return false, -1
		case rate == 0 && depth == 0:
			along = i
		case rate > 0 && less(enter, fraction{-depth, rate}):
			enter = fraction{-depth, rate}
		case rate < 0 && less(fraction{depth, -rate}, leave):
			leave = fraction{depth, -rate}
		}
	}
	return less(enter, leave), along
}

// blocks says whether what is on a hex between the ends stops a line.
func blocks(b *hexmap.Board, look hexmap.Look, standing *hexmap.Set, p point) bool {
	terrain := terrainAt(b, p)
	switch {
	case terrain == hexmap.Wall:
		return true
	case terrain == hexmap.Barrier:
		return !look.ThroughBarriers
	case look.Airborne || b.Terrain(look.From) == hexmap.Platform || b.Terrain(look.To) == hexmap.Platform:
		return false
	}
	h, _ := hexAt(b, p)
	beside := func(end hexmap.Hex) bool { return slices.Contains(sides[:], p.sub(centre(end))) }
	low := terrain == hexmap.LowCover || terrain == hexmap.Overhang
	return terrain == hexmap.Platform || standing.Has(h) || low && (look.FromCrouched && beside(look.From) || look.ToCrouched && beside(look.To))
}

// clipBlockers tries every hex near a line, and returns all that block it.
func clipBlockers(b *hexmap.Board, look hexmap.Look, standing *hexmap.Set) (blockers []hexmap.Hex) {
	from, to := centre(look.From), centre(look.To)
	for row := min(look.From.Row(), look.To.Row()); row <= max(look.From.Row(), look.To.Row()); row++ {
		for col := max(min(look.From.Col(), look.To.Col())-1, 0); col <= min(max(look.From.Col(), look.To.Col())+1, b.Width-1); col++ {
			p := centre(hexmap.At(col, row))
			if p == from || p == to || !blocks(b, look, standing, p) {
				continue
			}
			if left, along := clip(from, to, p); left && (along < 0 || blocks(b, look, standing, p.add(sides[along]))) {
				blockers = append(blockers, hexmap.At(col, row))
			}
		}
	}
	return blockers
}

func canRest(travel hexmap.Travel, terrain hexmap.Terrain) bool {
	marks := map[hexmap.Travel]string{hexmap.Crawling: "_", hexmap.Hovering: "~", hexmap.Flying: "o_~"}
	return strings.ContainsRune(".AB*/^"+marks[travel], terrain.Mark())
}

func canStep(b *hexmap.Board, m *hexmap.Move, from, to hexmap.Hex) bool {
	if m.Travel == hexmap.Flying {
		return true
	}
	climbs := b.Terrain(from) == hexmap.Ramp || b.Terrain(from) == hexmap.Platform
	return canRest(m.Travel, b.Terrain(to)) && !m.Enemies.Has(to) && (climbs || b.Terrain(to) != hexmap.Platform)
}

// leapsFrom returns the free hexes that one leap reaches.
func leapsFrom(b *hexmap.Board, m *hexmap.Move, from hexmap.Hex) (landings []hexmap.Hex) {
	flown := map[hexmap.Hex]int{from: 0}
	for queue := []hexmap.Hex{from}; len(queue) > 0 && flown[queue[0]] < m.Leap; queue = queue[1:] {
		for _, next := range neighbours(b, queue[0]) {
			if _, seen := flown[next]; seen || b.Terrain(next) == hexmap.Wall || b.Terrain(next) == hexmap.Barrier {
				continue
			}
			flown[next], queue = flown[queue[0]]+1, append(queue, next)
			if canRest(m.Travel, b.Terrain(next)) && !m.Occupied.Has(next) {
				landings = append(landings, next)
			}
		}
	}
	return landings
}

// searchMove returns the fewest steps to each hex on which a move may end.
func searchMove(b *hexmap.Board, m *hexmap.Move) map[hexmap.Hex]int {
	type place struct {
		hex   hexmap.Hex
		leapt bool
	}
	ends, seen := map[hexmap.Hex]int{}, map[place]bool{}
	for steps, level := 0, []place{{hex: m.From}}; steps <= m.Steps && len(level) > 0; steps++ {
		var next []place
		for ; len(level) > 0; level = level[1:] {
			at := level[0]
			if seen[at] {
				continue
			}
			seen[at] = true
			if _, known := ends[at.hex]; !known && canRest(m.Travel, b.Terrain(at.hex)) && !m.Occupied.Has(at.hex) {
				ends[at.hex] = steps
			}
			for _, h := range neighbours(b, at.hex) {
				if canStep(b, m, at.hex, h) {
					next = append(next, place{h, at.leapt})
				}
			}
			if !at.leapt {
				for _, h := range leapsFrom(b, m, at.hex) {
					level = append(level, place{h, true})
				}
			}
		}
		level = next
	}
	return ends
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// randomBoard scatters terrain over a percentage of a board. One in four has each size at its limit.
func randomBoard(t *testing.T, chance *rand.Rand, percent int) *hexmap.Board {
	t.Helper()
	size := func() int {
		return []int{1 + chance.IntN(6), 5 + chance.IntN(12), 1 + chance.IntN(64), 64}[chance.IntN(4)]
	}
	rows, width := make([][]hexmap.Terrain, size()), size()
	for i := range rows {
		rows[i] = make([]hexmap.Terrain, width)
		for col := range rows[i] {
			if chance.IntN(100) < percent {
				rows[i][col] = hexmap.Terrain(chance.IntN(int(hexmap.Terrains)))
			}
		}
	}
	b, err := hexmap.NewBoard("random", rows)
	require.NoError(t, err)
	return b
}

// randomHex favours the board's edges, where mistakes gather.
func randomHex(b *hexmap.Board, chance *rand.Rand) hexmap.Hex {
	pick := func(size int) int { return min(max(chance.IntN(size+size/3)-size/6, 0), size-1) }
	return hexmap.At(pick(b.Width), pick(b.Height))
}

func randomFigures(b *hexmap.Board, chance *rand.Rand, percent int) (figures hexmap.Set) {
	for h := range b.Hexes().All() {
		if chance.IntN(100) < percent && !b.Terrain(h).Solid() {
			figures.Add(h)
		}
	}
	return figures
}

func draw(t *testing.T, rows string) *hexmap.Board {
	t.Helper()
	b, err := readMapFile(tomlfile.Parse("drawn", []byte("rows = '''\n"+rows+"'''")))
	require.NoError(t, err)
	return b
}
