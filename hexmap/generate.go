package hexmap

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// The smallest board that Generate makes: two zones, and room for objectives between them.
const (
	minGeneratedWidth  = 8
	minGeneratedHeight = 4
)

const (
	// clutter is the percentage of the ground between the zones that features aim to fill.
	clutter = 22
	// hexesPerObjectivePair sets how the number of objectives grows with the board.
	hexesPerObjectivePair = 300
	maxObjectivePairs     = 5
	featureKinds          = 10
	triesForAFeature      = 30
)

// Generate makes a fair board from a seed. Turned half a circle it is the same
// board with the zones swapped, and a figure can walk from any ground to any other, and onto every platform.
func Generate(width, height int, seed uint64) (*Board, error) {
	if width < minGeneratedWidth || height < minGeneratedHeight || max(width, height) > MaxSize {
		return nil, fmt.Errorf("a generated map is from %dx%d to %dx%d hexes, not %dx%d",
			minGeneratedWidth, minGeneratedHeight, MaxSize, MaxSize, width, height)
	}
	g := generator{
		name:      fmt.Sprintf("Generated %dx%d seed %d", width, height, seed),
		chance:    rand.New(rand.NewPCG(seed, uint64(width*MaxHexes+height))),
		zoneDepth: 2 + width/32,
	}
	g.clear(width, height)
	g.addObjectives()
	g.addFeatures()
	return g.board, nil
}

type generator struct {
	name      string
	chance    *rand.Rand
	zoneDepth int
	board     *Board
}

// plot is one hex of something to be added to a board.
type plot struct {
	hex     Hex
	terrain Terrain
}

// clear starts with open ground and the two zones.
func (g *generator) clear(width, height int) {
	rows := make([][]Terrain, height)
	for row := range rows {
		rows[row] = make([]Terrain, width)
		if row&height&1 == 1 {
			rows[row][width-1] = Wall // it has no twin, and a wall plays as the board's edge does
		}
	}
	g.board, _ = NewBoard(g.name, rows) // Generate has checked the size
	var zones []plot
	for row := height / 20; row < height-height/20; row++ {
		for col := range g.zoneDepth {
			zones = append(zones, plot{At(col, row), ZoneA}, plot{g.twin(At(col, row)), ZoneB})
		}
	}
	g.add(zones)
}

// twin is Mirror for any number of rows. With an odd number, the odd rows turn about a point one hex further left.
func (g *generator) twin(h Hex) Hex { return g.board.Mirror(h) - Hex(h.Row()&g.board.Height&1) }

// add changes the board's terrain, unless that would cut some of it off.
func (g *generator) add(plots []plot) bool {
	rows := g.board.Rows()
	for _, p := range plots {
		rows[p.hex.Row()][p.hex.Col()] = p.terrain
	}
	changed, _ := NewBoard(g.name, rows) // the size has not changed
	if !changed.connected() {
		return false
	}
	g.board = changed
	return true
}

// addTwice adds a feature and its twin, if both fit on open ground away from the zones.
func (g *generator) addTwice(feature []plot) bool {
	var taken Set
	for _, p := range slices.Clone(feature) {
		col := p.hex.Col()
		if col <= g.zoneDepth || col >= g.board.Width-1-g.zoneDepth || g.board.Terrain(p.hex) != Open {
			return false
		}
		twin := g.twin(p.hex)
		if taken.Has(p.hex) || twin == p.hex {
			return false
		}
		taken.Add(p.hex)
		taken.Add(twin)
		feature = append(feature, plot{twin, p.terrain})
	}
	return g.add(feature)
}

// connected reports whether all ground is joined without the help of platforms, and all platforms can be climbed.
func (b *Board) connected() bool {
	var ground, all Set
	move := Move{From: At(0, b.Height/2), Steps: MaxHexes, Enemies: &b.hexes[Platform], Occupied: &nobody}
	b.Reach(&move, &ground)
	move.Enemies = &nobody
	b.Reach(&move, &all)
	return ground == b.level[Walking] && all == b.rests[Walking]
}

// addObjectives spreads pairs of objectives down the middle third of the board.
func (g *generator) addObjectives() {
	width, height := g.board.Width, g.board.Height
	pairs := min(1+width*height/hexesPerObjectivePair, maxObjectivePairs, height/2)
	for pair := range pairs {
		top, bottom := pair*(height/2)/pairs, (pair+1)*(height/2)/pairs
		for placed := false; !placed; {
			h := At(width/3+g.chance.IntN(width-2*(width/3)), top+g.chance.IntN(bottom-top))
			placed = g.addTwice([]plot{{h, Objective}})
		}
	}
}

// addFeatures deals features from a shuffled bag, so that every board has a like mix of them.
func (g *generator) addFeatures() {
	width, height := g.board.Width, g.board.Height
	wanted := (width - 2*g.zoneDepth - 2) * height * clutter / 100
	for range width {
		for _, kind := range g.chance.Perm(featureKinds) {
			if wanted <= 0 {
				return
			}
			for range triesForAFeature {
				feature := g.feature(kind, At(g.chance.IntN(width), g.chance.IntN(height)))
				if g.apart(feature) && g.addTwice(feature) {
					wanted -= 2 * len(feature)
					break
				}
			}
		}
	}
}

// apart reports whether a feature touches nothing but open ground and objectives, which keeps features distinct.
func (g *generator) apart(feature []plot) bool {
	for _, p := range feature {
		for d := range Directions {
			if next, _ := g.board.Neighbour(p.hex, d); g.board.Terrain(next) != Open && g.board.Terrain(next) != Objective {
				return false
			}
		}
	}
	return true
}

// feature draws one thing at a hex. Walls and low cover have the most kinds, to be the commonest.
func (g *generator) feature(kind int, at Hex) []plot {
	d := Direction(g.chance.IntN(int(Directions)))
	some := func(t Terrain, least, most int) []Terrain {
		return slices.Repeat([]Terrain{t}, least+g.chance.IntN(most-least+1))
	}
	switch {
	case kind < 3:
		return g.trail(at, d, 1, some(Wall, 2, 4))
	case kind < 6:
		return g.trail(at, d, 1, some(LowCover, 1, 3))
	case kind == 6:
		return g.trail(at, d, 0, some(Barrier, 2, 3))
	case kind == 7:
		return g.trail(at, d, 0, []Terrain{Wall, Overhang, Wall})
	case kind == 8:
		return g.patch(at, d, some(Gap, 3, 7))
	}
	return g.patch(at, d, append(some(Platform, 3, 4), Ramp))
}

// trail lays terrain in a line that may bend by some sides at each step, and that ends at the board's edge.
func (g *generator) trail(at Hex, d Direction, bend int, terrains []Terrain) (plots []plot) {
	for _, terrain := range terrains {
		plots = append(plots, plot{at, terrain})
		var onBoard bool
		if at, onBoard = g.board.Neighbour(at, d.Turn(g.chance.IntN(bend+1))); !onBoard {
			break
		}
	}
	return plots
}

// patch lays terrain on a hex and then around it.
func (g *generator) patch(at Hex, d Direction, terrains []Terrain) []plot {
	plots := []plot{{at, terrains[0]}}
	for side, terrain := range terrains[1:] {
		if next, onBoard := g.board.Neighbour(at, d.Turn(side)); onBoard {
			plots = append(plots, plot{next, terrain})
		}
	}
	return plots
}
