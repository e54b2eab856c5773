package formula

import (
	"skirmish/game/engine/rules"
	"skirmish/units"
)

// Points is a card's cost by the shipped fit for some rules. A campaign prices its upgrades with it.
func Points(card *units.Unit, roster *units.Roster, r rules.Rules) float64 {
	return Shipped(r).Estimate(card, roster).Points
}
