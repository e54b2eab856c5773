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

// detour is the steps added for a hex that cannot be walked onto, so that a way round is preferred to a leap.
const detour = 20

// Steps is how far a figure on a hex has to walk to the part.
func (p *Part) Steps(h hexmap.Hex) int {
	if int(h) >= len(p.steps) {
		return 0
	}
	return int(p.steps[h])
}

// armyMap makes each part of one army's map once, however many cards name it.
type armyMap struct {
	board *hexmap.Board
	areas *[areaCount]hexmap.Set
	parts map[[2]int]*Part
}

func (a *armyMap) part(area Area, radius int) *Part {
	key := [2]int{int(area), radius}
	if a.parts[key] == nil {
		a.parts[key] = a.around(&a.areas[area], radius)
	}
	return a.parts[key]
}

func (a *armyMap) around(hexes *hexmap.Set, radius int) *Part {
	p := &Part{Hexes: a.widen(hexes, radius)}
	p.steps = a.flood(&p.Hexes)
	return p
}

// widen returns an area with the ground within a radius of it.
func (a *armyMap) widen(area *hexmap.Set, radius int) (wide hexmap.Set) {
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

func (a *armyMap) flood(from *hexmap.Set) []uint8 {
	steps, queue := slices.Repeat([]uint8{Remote}, a.board.Height*hexmap.MaxSize), slices.Collect(from.All())
	for _, h := range queue {
		steps[h] = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		h := queue[0]
		for d := range hexmap.Directions {
			next, ok := a.board.Neighbour(h, d)
			if !ok || a.board.Terrain(next).Solid() {
				continue
			}
			if way := int(steps[h]) + a.stepCost(next, h); way < int(steps[next]) {
				steps[next], queue = uint8(way), append(queue, next)
			}
		}
	}
	return steps
}

func (a *armyMap) stepCost(from, to hexmap.Hex) int {
	below := a.board.Terrain(from) != hexmap.Platform && a.board.Terrain(from) != hexmap.Ramp
	if !a.board.Rests(hexmap.Walking).Has(to) || below && a.board.Terrain(to) == hexmap.Platform {
		return 1 + detour
	}
	return 1
}
