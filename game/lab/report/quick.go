package report

import (
	"fmt"

	"skirmish/game/lab/quick"
)

// QuickBattle says what a made-up battle is, and how it measured.
func QuickBattle(b *quick.Battle) string {
	return fmt.Sprintf("a %v %v battle, in which %s scored %s against %s over %s, played after the armies were chosen.",
		b.Size, b.Goal, b.Armies[0], WithInterval(b.Score), b.Armies[1], played(b.Games, b.Method))
}
