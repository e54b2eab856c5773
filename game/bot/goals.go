package bot

import (
	"skirmish/game/battle"
	"skirmish/hexmap"
)

// goals is what a seat's Mission Cards make worth doing on the board, beyond the battle's own VP.
// Every worth is in VP, and is the share of a card that one such deed earns.
type goals struct {
	// ground holds hexes worth standing on when the round ends. One figure is sent for each
	// entry's hexes that no friend holds yet, up to its number of figures.
	ground []groundGoal
	// killBy and hitBy add to a kill, and to each wound dealt, by their cause.
	killBy, hitBy [battle.ByInfest + 1]int
	// bounty adds to the kill of an enemy and, for a friend, to what its loss would cost.
	bounty [battle.MaxIDs]int16
	// salvage adds to standing on a pile, stick to a plasma grenade that sticks, and gait to a move at each gait.
	salvage, stick int
	gait           [battle.GaitCount]int
}

type groundGoal struct {
	hexes   *hexmap.Set
	worth   int
	figures int
}
