package lab

import "skirmish/game/engine/battle"

// WoundsByCause is the mean number of wounds that both armies lose in a game, by what dealt them.
type WoundsByCause struct {
	Shot  float64 `json:"shot"`
	Melee float64 `json:"melee"`
	// Blast is rockets, grenades and C-4.
	Blast float64 `json:"blast"`
	// Other is what no attack dealt, such as a berserker's bleeding.
	Other float64 `json:"other"`
}

// Total is the wounds of every cause.
func (w WoundsByCause) Total() float64 { return w.Shot + w.Melee + w.Blast + w.Other }

func meanWounds(counts *battle.WoundCounts, games int) (w WoundsByCause) {
	for cause, wounds := range counts {
		group := &w.Other
		switch battle.Cause(cause) {
		case battle.ByShot:
			group = &w.Shot
		case battle.ByMelee, battle.ByRearMelee:
			group = &w.Melee
		case battle.ByRocket, battle.ByFrag, battle.ByPlasma, battle.ByStuckPlasma, battle.ByC4:
			group = &w.Blast
		}
		*group += ratio(wounds, games)
	}
	return w
}
