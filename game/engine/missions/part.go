package missions

import (
	"math"
	"slices"

	"skirmish/hexmap"
)

// Part is one of a card's areas on a map, with its radius.
type Part struct {
	Hexes hexmap.Set
	// steps is indexed by hex. It is nil for the whole map.
	steps []uint8
}

// Remote is the Steps from a hex that has no way to a part, or a very long one.
const Remote = math.MaxUint8

// Steps is how far a hex is from the part, going round walls and barriers.
func (p *Part) Steps(h hexmap.Hex) int {
	if int(h) >= len(p.steps) {
		return 0
	}
	return int(p.steps[h])
}

// atlas makes each part of one army's map once, however many cards name it.
type atlas struct {
	board *hexmap.Board
	areas *[areaCount]hexmap.Set
	parts map[[2]int]*Part
}

func (a *atlas) part(area Area, radius int) *Part {
	key := [2]int{int(area), radius}
	if a.parts[key] == nil {
		p := &Part{Hexes: a.widen(&a.areas[area], radius)}
		p.steps = a.flood(&p.Hexes)
		a.parts[key] = p
	}
	return a.parts[key]
}

// widen returns an area with the ground within a radius of it.
func (a *atlas) widen(area *hexmap.Set, radius int) (wide hexmap.Set) {
	board := a.board
	for h := range area.All() {
		for row := max(h.Row()-radius, 0); row <= min(h.Row()+radius, board.Height-1); row++ {
			wide[row] |= hexmap.Within(h, radius, row)
		}
	}
	for row := range wide {
		wide[row] &= board.Hexes()[row] &^ board.HexesOf(hexmap.Wall)[row] &^ board.HexesOf(hexmap.Barrier)[row]
	}
	return wide
}

func (a *atlas) flood(from *hexmap.Set) []uint8 {
	steps, queue := slices.Repeat([]uint8{Remote}, a.board.Height*hexmap.MaxSize), slices.Collect(from.All())
	for _, h := range queue {
		steps[h] = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		h := queue[0]
		for d := range hexmap.Directions {
			if next, ok := a.board.Neighbour(h, d); ok && steps[next] > steps[h]+1 && !a.board.Terrain(next).Solid() {
				steps[next], queue = steps[h]+1, append(queue, next)
			}
		}
	}
	return steps
}
