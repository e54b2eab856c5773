package tactics

import "skirmish/game/bot/network"

// one is the fixed-point unit of odds and shares.
const one = 256

// scale turns amounts into features, as parts of some whole, without a division for each.
type scale int

func scaleOf(whole int) scale { return scale(network.One << 24 / max(whole, 1)) }

func (s scale) of(amount int) int { return amount * int(s) >> 24 }

// part is an amount as a feature in which a whole counts 1.
func part(amount, whole int) int { return amount * network.One / whole }

// share turns a share in units of one into a feature.
func share(amount int) int { return amount / (one / network.One) }

// squash is a feature that runs from -1 to 1, and is a half where an amount equals its middle.
func squash(amount, middle int) int {
	return amount * network.One / max(max(amount, -amount)+middle, 1)
}

// contrast is a feature that runs from -1 to 1 as the first of two amounts outweighs the second.
func contrast(first, second int) int { return (first - second) * network.One / max(first+second, 1) }

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
