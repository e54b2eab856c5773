package combat

import (
	"iter"

	"skirmish/data/files/names"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/rules"
	"skirmish/hexmap"
)

// Missile is something aimed at a hex, which drifts when it misses.
type Missile uint8

// The missiles.
const (
	Rocket Missile = iota
	Frag
	Plasma
)

var missileNames = names.Enum[Missile]{Kind: "kind", Names: []string{"rocket", "frag", "plasma"}}

func (m Missile) String() string { return missileNames.Name(m) }

// UnmarshalText reads a missile's name.
func (m *Missile) UnmarshalText(text []byte) error { return missileNames.Parse(text, m) }

// LandsOn is the least total on the first die that puts a missile on its hex.
const LandsOn = 4

// Throw is a missile on its way to a hex.
type Throw struct {
	Missile Missile
	Aim     hexmap.Hex
	Forward hexmap.Direction
	// Spotted is set for a rocket at a hex that a Missile Spotter marked.
	Spotted bool
	// Wind lengthens every drift.
	Wind int
}

// Scatter is where the dice send a throw.
type Scatter struct {
	Veer     hexmap.Veer
	Distance int
	// Bonus is added to the blast.
	Bonus int
}

// Help is what is added to the first die and taken from the second.
func (t Throw) Help(r *rules.Rules) int {
	if t.Spotted && t.Missile == Rocket {
		return r.SpotterBonus
	}
	return 0
}

// RollsDrift reports whether a second die, for the distance, follows this first one.
func (t Throw) RollsDrift(r *rules.Rules, first int) bool {
	return first+t.Help(r) < LandsOn && t.Missile != Plasma
}

// Scatter reads the two dice. The second is ignored unless RollsDrift.
func (t Throw) Scatter(r *rules.Rules, first, second int) Scatter {
	first += t.Help(r)
	switch {
	case first >= dice.Sides:
		return Scatter{Bonus: 1}
	case first >= LandsOn:
		return Scatter{}
	}
	distance := second
	switch t.Missile {
	case Rocket:
		distance = (max(second-t.Help(r), 0) + 1) / 2
	case Plasma:
		distance = r.PlasmaDrift
	case Frag:
	}
	veer := [...]hexmap.Veer{1: hexmap.Onward, 2: hexmap.Right, 3: hexmap.Left}[first]
	return Scatter{Veer: veer, Distance: max(distance+t.Wind, 0)}
}

// Landing is the hex on which the throw comes down.
func (t Throw) Landing(board *hexmap.Board, s Scatter) hexmap.Hex {
	return board.Drift(t.Aim, t.Forward, s.Veer, s.Distance)
}

// Scatters yields every way that the dice can fall, with its chance.
func (t Throw) Scatters(r *rules.Rules) iter.Seq2[Scatter, float64] {
	return func(yield func(Scatter, float64) bool) {
		for first := 1; first <= dice.Sides; first++ {
			seconds := 1
			if t.RollsDrift(r, first) {
				seconds = dice.Sides
			}
			for second := 1; second <= seconds; second++ {
				if !yield(t.Scatter(r, first, second), 1/float64(dice.Sides*seconds)) {
					return
				}
			}
		}
	}
}

// Landings returns the chance that the throw comes down on each hex.
func (t Throw) Landings(r *rules.Rules, board *hexmap.Board) map[hexmap.Hex]float64 {
	chances := map[hexmap.Hex]float64{}
	for scatter, chance := range t.Scatters(r) {
		chances[t.Landing(board, scatter)] += chance
	}
	return chances
}

// Blast is an explosion: its strength on its own hex, less the falloff elsewhere within its radius.
type Blast struct {
	Centre                    hexmap.Hex
	Strength, Falloff, Radius int
}

// DamageAt is what the blast deals to a figure on a hex.
func (b Blast) DamageAt(h hexmap.Hex) int {
	switch distance := hexmap.Distance(b.Centre, h); {
	case distance == 0:
		return b.Strength
	case distance <= b.Radius:
		return max(b.Strength-b.Falloff, 0)
	}
	return 0
}
