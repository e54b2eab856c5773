package tactics

import (
	"math"
	"sync"

	"skirmish/game/engine/combat"
	"skirmish/game/engine/rules"
	"skirmish/hexmap"
)

// footprintRadius covers the longest usual drift and its blast.
const footprintRadius = 8

// footprintSize leaves room for the odd rows' shift.
const footprintSize = 2*footprintRadius + 3

// splash is the chance, in units of one, that a throw lands on a hex or next to it, without and with the bonus for a 6.
type splash struct {
	on, beside [2]uint8
}

// footprint holds a splash for each hex round a throw's aim, on open ground.
type footprint struct {
	of     sortOfThrow
	splash [footprintSize][footprintSize]splash
}

// sortOfThrow is all that a footprint depends on.
type sortOfThrow struct {
	throw                     combat.Throw
	spotterBonus, plasmaDrift int
}

// footprints remembers those of each missile, plain and spotted, by direction, the parity of the aim's row, and whether there is wind.
type footprints [combat.Plasma + 1][2][hexmap.Directions][2][2]footprint

var openGround = sync.OnceValue(func() *hexmap.Board { return hexmap.OpenGround(footprintSize) })

func (all *footprints) of(r *rules.Rules, throw combat.Throw) *footprint {
	parity := throw.Aim.Row() & 1
	throw.Aim = hexmap.At(footprintRadius+1, footprintRadius+parity)
	fp := &all[throw.Missile][count(throw.Spotted)][throw.Forward][parity][count(throw.Wind != 0)]
	if sort := (sortOfThrow{throw, r.SpotterBonus, r.PlasmaDrift}); fp.of != sort {
		*fp = footprint{of: sort}
		fp.trace(r)
	}
	return fp
}

func (fp *footprint) trace(r *rules.Rules) {
	ground, throw := openGround(), fp.of.throw
	for scatter, chance := range throw.Scatters(r) {
		landing, share := throw.Landing(ground, scatter), uint8(math.Floor(chance*(one-1)))
		fp.splash[landing.Row()][landing.Col()].on[scatter.Bonus] += share
		for d := range hexmap.Directions {
			if h, ok := ground.Neighbour(landing, d); ok {
				fp.splash[h.Row()][h.Col()].beside[scatter.Bonus] += share
			}
		}
	}
}

// at returns what a throw at an aim may do to a hex.
func (fp *footprint) at(aim, h hexmap.Hex) splash {
	centre := fp.of.throw.Aim
	col, row := uint(centre.Col()+h.Col()-aim.Col()), uint(centre.Row()+h.Row()-aim.Row())
	if col >= footprintSize || row >= footprintSize {
		return splash{}
	}
	return fp.splash[row][col]
}
