package bot

import (
	"math"

	"skirmish/game/engine/combat"
	"skirmish/game/engine/rules"
	"skirmish/hexmap"
)

// footprintRadius covers the longest usual drift and its blast.
const footprintRadius = 7

// footprintSize leaves room for the odd rows' shift.
const footprintSize = 2*footprintRadius + 3

// splash is the chance, in fixed point, that a throw lands on a hex or next to it, without and with the bonus for a 6.
type splash struct {
	on, beside [2]uint8
}

// footprint holds a splash for each hex round a throw's aim, on open ground.
type footprint [footprintSize][footprintSize]splash

// footprints holds one footprint for each sort of throw, direction, and parity of the aim's row.
type footprints struct {
	open *hexmap.Board
	// spotterBonus and plasmaDrift are the rules that they were worked out for.
	spotterBonus, plasmaDrift int
	// The first index is the missile, and after those comes the spotted rocket.
	all [combat.Plasma + 2][hexmap.Directions][2]footprint
}

const spottedRocket = combat.Plasma + 1

func (fp *footprints) prepare(r *rules.Rules) {
	if fp.open != nil && fp.spotterBonus == r.SpotterBonus && fp.plasmaDrift == r.PlasmaDrift {
		return
	}
	if fp.open == nil {
		fp.open = hexmap.OpenGround(footprintSize)
	}
	fp.spotterBonus, fp.plasmaDrift = r.SpotterBonus, r.PlasmaDrift
	for sort := range spottedRocket + 1 {
		for forward := range hexmap.Directions {
			for parity := range 2 {
				throw := combat.Throw{Missile: sort % spottedRocket, Spotted: sort == spottedRocket, Forward: forward, Aim: footprintCentre(parity)}
				fp.all[sort][forward][parity] = fp.trace(r, throw)
			}
		}
	}
}

func footprintCentre(parity int) hexmap.Hex {
	return hexmap.At(footprintRadius+1, footprintRadius+1-parity)
}

func (fp *footprints) trace(r *rules.Rules, throw combat.Throw) (result footprint) {
	for scatter, chance := range throw.Scatters(r) {
		landing, share := throw.Landing(fp.open, scatter), uint8(math.Floor(chance*(one-1)))
		result[landing.Row()][landing.Col()].on[scatter.Bonus] += share
		for d := range hexmap.Directions {
			if h, ok := fp.open.Neighbour(landing, d); ok {
				result[h.Row()][h.Col()].beside[scatter.Bonus] += share
			}
		}
	}
	return result
}

// splashAt returns what a throw may do to a hex.
func (fp *footprints) splashAt(throw *combat.Throw, h hexmap.Hex) splash {
	sort, parity := throw.Missile, throw.Aim.Row()&1
	if throw.Spotted {
		sort = spottedRocket
	}
	centre := footprintCentre(parity)
	col, row := uint(centre.Col()+h.Col()-throw.Aim.Col()), uint(centre.Row()+h.Row()-throw.Aim.Row())
	if col >= footprintSize || row >= footprintSize {
		return splash{}
	}
	return fp.all[sort][throw.Forward][parity][row][col]
}
