package missions

import (
	"math"

	"skirmish/data/files/names"
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

// Area is a part of any map, as one army sees it from its own zone.
type Area uint8

// The areas.
const (
	// Objectives are the map's objectives or, if it has none, its Centre.
	Objectives Area = iota
	// Centre is the ground nearest to the point halfway between the two zones.
	Centre
	// Midfield is the middle third of the way between the zones, from edge to edge.
	Midfield
	// LeftFlank and RightFlank are the outer quarters of the Midfield.
	LeftFlank
	RightFlank
	OwnHalf
	EnemyHalf
	OwnZone
	EnemyZone
	// HighGround is the platforms and their ramps.
	HighGround
	// Cover is the ground next to a wall or low cover, and under overhangs.
	Cover
	areaCount
)

var areaNames = names.Enum[Area]{Kind: "area", Names: []string{
	"objectives", "centre", "midfield", "left flank", "right flank", "own half", "enemy half",
	"own zone", "enemy zone", "high ground", "cover",
}}

// MarshalText writes the area's name.
func (a Area) MarshalText() ([]byte, error) { return []byte(areaNames.Name(a)), nil }

// UnmarshalText reads an area's name.
func (a *Area) UnmarshalText(text []byte) error { return areaNames.Parse(text, a) }

// point is a place in half hexes across and rows down, times a scale that keeps the zones' middles whole.
type point struct{ x, y int64 }

func pointOf(h hexmap.Hex, scale int64) point {
	return point{int64(2*h.Col()+h.Row()&1) * scale, int64(h.Row()) * scale}
}

func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }

// dot weighs y by 3 because a row is √3 half hexes high.
func (p point) dot(q point) int64 { return p.x*q.x + 3*p.y*q.y }

// cross is positive when q lies to the right of p.
func (p point) cross(q point) int64 { return p.x*q.y - p.y*q.x }

// perspective is a map as one army sees it. Its geometry is exact, so a fair map gives both armies the same areas.
type perspective struct {
	board         *hexmap.Board
	scale         int64
	home, advance point
	left, right   int64
}

func newPerspective(b *battle.Setup, army battle.Army) perspective {
	own, enemy := b.Zone(army), b.Zone(army.Other())
	o := perspective{board: b.Board, scale: int64(own.Len() * enemy.Len()), home: sumOf(own, enemy.Len())}
	o.advance = sumOf(enemy, own.Len()).minus(o.home)
	for h := range b.Board.Hexes().All() {
		side := o.advance.cross(o.offset(h))
		o.left, o.right = min(o.left, side), max(o.right, side)
	}
	return o
}

func sumOf(hexes *hexmap.Set, scale int) (sum point) {
	for h := range hexes.All() {
		p := pointOf(h, int64(scale))
		sum.x, sum.y = sum.x+p.x, sum.y+p.y
	}
	return sum
}

func (o *perspective) offset(h hexmap.Hex) point { return pointOf(h, o.scale).minus(o.home) }

// findAreas returns every area of a battle's map for one army.
func findAreas(b *battle.Setup, army battle.Army) *[areaCount]hexmap.Set {
	o, areas := newPerspective(b, army), new([areaCount]hexmap.Set)
	for h := range b.Board.Hexes().All() {
		o.classify(h, areas)
	}
	areas[Centre], areas[OwnZone], areas[EnemyZone] = o.centre(), *b.Zone(army), *b.Zone(army.Other())
	if areas[Objectives].Len() == 0 {
		areas[Objectives] = areas[Centre]
	}
	return areas
}

func (o *perspective) classify(h hexmap.Hex, areas *[areaCount]hexmap.Set) {
	ahead, whole := o.advance.dot(o.offset(h)), o.advance.dot(o.advance)
	side, quarter := o.advance.cross(o.offset(h)), (o.right-o.left)/4
	midfield, terrain := 3*ahead >= whole && 3*ahead <= 2*whole, o.board.Terrain(h)
	for area, holds := range [areaCount]bool{
		Objectives: terrain == hexmap.Objective,
		Midfield:   midfield,
		LeftFlank:  midfield && side <= o.left+quarter,
		RightFlank: midfield && side >= o.right-quarter,
		OwnHalf:    2*ahead < whole,
		EnemyHalf:  2*ahead > whole,
		HighGround: terrain == hexmap.Platform || terrain == hexmap.Ramp,
		Cover:      terrain == hexmap.Overhang || terrain != hexmap.LowCover && o.besideCover(h),
	} {
		if holds && !terrain.Solid() {
			areas[area].Add(h)
		}
	}
}

func (o *perspective) besideCover(h hexmap.Hex) bool {
	for d := range hexmap.Directions {
		if next, ok := o.board.Neighbour(h, d); ok && (o.board.Terrain(next) == hexmap.Wall || o.board.Terrain(next) == hexmap.LowCover) {
			return true
		}
	}
	return false
}

func (o *perspective) centre() (nearest hexmap.Set) {
	least := int64(math.MaxInt64)
	for h := range o.board.Rests(hexmap.Walking).All() {
		// Of points on a line, the one between the ends has the least product of its offsets from them.
		distance := o.offset(h).dot(o.offset(h).minus(o.advance))
		if distance < least {
			least, nearest = distance, hexmap.Set{}
		}
		if distance == least {
			nearest.Add(h)
		}
	}
	return nearest
}
