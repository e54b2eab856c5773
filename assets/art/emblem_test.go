package art_test

import (
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/assets/art"
)

func TestEveryEmblemHasAnOutlineOfItsOwn(t *testing.T) {
	const side, leastDifference = 24, 50
	var seen [][]uint8
	for _, name := range []string{"Weapon", "Soldier", "Vehicle", "Boss", "UNSC", "Hero", "Warlord", "back"} {
		require.NotNil(t, art.Emblem(name), name)
		pixels := art.Emblem(name).Image(side, color.White).Pix
		for _, other := range seen {
			differing := 0
			for alpha := 3; alpha < len(pixels); alpha += 4 {
				if pixels[alpha]>>7 != other[alpha]>>7 {
					differing++
				}
			}
			assert.GreaterOrEqual(t, differing, leastDifference, name)
		}
		seen = append(seen, pixels)
	}
}
