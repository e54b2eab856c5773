package tactics

import (
	"math/bits"
	"slices"

	"skirmish/game/bot/network"
	"skirmish/hexmap"
)

const (
	// MostScouts is how many scouts there are. Each is a hidden unit of the Scouting head, which scores every hex by a few plain features.
	MostScouts = 2 * network.LanesPerWord
	// ScoutGain is what a scout's sum is multiplied by to give its score, which keeps its lane from overflowing.
	ScoutGain = 8
)

// The features of a Spot.
const (
	spotDanger = iota
	spotAmbush
	spotShot
	spotSplash
	spotStrike
	spotPrize
	spotStamina
	spotStands
	spotWays
	spotFeatureCount = spotWays + wayCount
)

// Spot is the SpotFeatures of a hex on which a move could end.
type Spot [spotFeatureCount]int

// place is a hex and the layer that reaches it.
type place uint16

func (pl place) hex() hexmap.Hex { return hexmap.Hex(pl % hexmap.MaxHexes) }
func (pl place) layer() int      { return int(pl / hexmap.MaxHexes) }

type scouts struct {
	layers     [5]layer
	layerCount int
	// reach is the layers together, over the rows from top to bottom.
	reach       [hexmap.MaxSize]rowReach
	top, bottom int
	patches     []patch
	// picks holds each scout's.
	picks [MostScouts]place

	// places and sums are what a scan finds, and grid is its scratch space, which it leaves empty.
	places [hexmap.MaxHexes]place
	sums   [hexmap.MaxHexes]network.Word
	count  int
	grid   [hexmap.MaxSize][hexmap.MaxSize]network.Word
}

// rowReach is the hexes of a row that the actor can reach, and those on which it can then crouch, shoot and strike.
// Shot, splashed and struck are those that already have their best target.
type rowReach struct {
	all, crouches, shoots, strikes uint64
	shot, splashed, struck         uint64
}

// patch adds an amount to a feature of some hexes of a row.
type patch struct {
	hexes        uint64
	amount       int32
	row, feature uint8
}

// mark adds a patch. In a crowd the furthest rivals, which come last, go unmarked.
func (sc *scouts) mark(row int, hexes uint64, feature, amount int) {
	if hexes != 0 && amount != 0 && len(sc.patches) < cap(sc.patches) {
		sc.patches = append(sc.patches, patch{hexes, int32(min(amount, 2*network.One)), uint8(row), uint8(feature)})
	}
}

// joinLayers leaves each hex in the first layer that has it.
func (sc *scouts) joinLayers() {
	layers := sc.layers[:sc.layerCount]
	sc.top, sc.bottom, sc.patches = hexmap.MaxSize, 0, sc.patches[:0]
	for i := range layers {
		sc.top, sc.bottom = min(sc.top, layers[i].top), max(sc.bottom, layers[i].bottom)
	}
	clear(sc.reach[min(sc.top, sc.bottom) : sc.bottom+1])
	for i := range layers {
		l := &layers[i]
		crouches, shoots, strikes := -uint64(count(l.crouches)), -uint64(count(l.shoots)), -uint64(count(l.strikes))
		for row := l.top; row <= l.bottom; row++ {
			r := &sc.reach[row%hexmap.MaxSize]
			word := l.hexes[row%hexmap.MaxSize] &^ r.all
			l.hexes[row%hexmap.MaxSize] = word
			r.all, r.crouches, r.shoots, r.strikes = r.all|word, r.crouches|word&crouches, r.shoots|word&shoots, r.strikes|word&strikes
		}
	}
}

// scan weighs every hex of the layers, for three scouts at once.
func (p *Planner) scan(weights *[spotFeatureCount]network.Word) {
	sc := &p.scouts
	for _, patch := range sc.patches {
		row, amount := &sc.grid[patch.row%hexmap.MaxSize], weights[patch.feature]*network.Word(patch.amount)
		for word := patch.hexes; word != 0; word &= word - 1 {
			row[bits.TrailingZeros64(word)%hexmap.MaxSize] += amount
		}
	}
	n := 0
	for i := range sc.layers[:sc.layerCount] {
		l := &sc.layers[i]
		base := network.EmptyWord + weights[spotStamina]*network.Word(part(l.stamina, 2)) + weights[spotStands]*network.Word(network.One*count(!l.crouches))
		for row := l.top; row <= l.bottom; row++ {
			cells, first := &sc.grid[row%hexmap.MaxSize], place(i*hexmap.MaxHexes+row*hexmap.MaxSize)
			for word := l.hexes[row%hexmap.MaxSize]; word != 0; word &= word - 1 {
				col := bits.TrailingZeros64(word) % hexmap.MaxSize
				sc.places[n%hexmap.MaxHexes], sc.sums[n%hexmap.MaxHexes], cells[col] = first+place(col), base+cells[col], 0
				n++
			}
		}
	}
	sc.count = n
	for i := range p.actor.ways {
		if w := &p.actor.ways[i]; w.paths != nil {
			each, steps, most, sums := weights[spotWays+i]*network.Word(w.pull/w.stride), w.steps, 3*w.stride, sc.sums[:n]
			for j, pl := range sc.places[:n] {
				sums[j] += each * network.Word(min(max(steps-w.paths.From(pl.hex()), -most), most))
			}
		}
	}
}

// scoutNoise is gumbel for three scouts at once, in eighths.
var scoutNoise = func() (table [len(gumbel)]network.Word) {
	for i := range table {
		for lane, step := range [...]int{389, 613, 877} {
			table[i] += network.Word(gumbel[(2*i*i+i*step+lane*step)%len(gumbel)]/8) << (lane * network.LaneBits)
		}
	}
	return table
}()

// pickPlaces has each scout pick the hex that it scores highest, with some noise. It reports whether there is any.
func (p *Planner) pickPlaces() bool {
	sc := &p.scouts
	strength := network.Word(max(8*network.One*network.WeightOne/network.ScoreOne/ScoutGain*p.Noise/100, 1))
	for word := 0; word*network.LanesPerWord < p.Scouts; word++ {
		var weights [spotFeatureCount]network.Word
		for i, feature := range SpotFeatures {
			weights[i] = p.model[Scouting].Word(feature, word)
		}
		p.scan(&weights)
		p.keepPace()
		at, step := p.shuffle()
		var first, second, third uint64
		for i, sum := range sc.sums[:sc.count] {
			sum, at = sum+scoutNoise[uint(at)%uint(len(scoutNoise))]*strength, at+step
			first, second, third = max(first, sum.Rank(0, i)), max(second, sum.Rank(1, i)), max(third, sum.Rank(2, i))
		}
		for lane, rank := range [...]uint64{first, second, third} {
			sc.picks[word*network.LanesPerWord+lane] = sc.places[uint16(rank)]
		}
	}
	return sc.count > 0
}

// Spots appends the features of each hex that the scouts last looked at, and finds one hex among them.
func (p *Planner) Spots(list []Spot, h hexmap.Hex) (spots []Spot, at int) {
	sc := &p.scouts
	spots = slices.Grow(list[:0], sc.count)[:sc.count]
	// A scan in which each lane weighs one feature by 1 gives those features back.
	for first := 0; first < spotFeatureCount; first += network.LanesPerWord {
		var weights [spotFeatureCount]network.Word
		lanes := min(network.LanesPerWord, spotFeatureCount-first)
		for lane := range lanes {
			weights[first+lane] = 1 << (lane * network.LaneBits)
		}
		p.scan(&weights)
		for i := range spots {
			for lane := range lanes {
				spots[i][first+lane] = sc.sums[i].Lane(lane)
			}
			if sc.places[i].hex() == h {
				at = i
			}
		}
	}
	return spots, at
}

// blowFrom is what the actor's melee or Infest would do to a rival after a move to a hex next to it.
func (p *Planner) blowFrom(r *rival, h hexmap.Hex) harm {
	if r.now.charge.damage == 0 {
		return r.now.charge
	}
	return blowOf(p.s, &p.actor.Figure, h, &r.Figure)
}
