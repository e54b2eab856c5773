package hexmap_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/hexmap"
)

func reversed(look hexmap.Look) hexmap.Look {
	look.From, look.To, look.FromCrouched, look.ToCrouched = look.To, look.From, look.ToCrouched, look.FromCrouched
	return look
}

func TestSightInWorkedCases(t *testing.T) {
	row := hexmap.Look{From: hexmap.At(0, 0), To: hexmap.At(4, 0)}
	crouched, probing, flying := row, row, row
	crouched.FromCrouched, probing.ThroughBarriers, flying.Airborne = true, true, true
	down := func(col, row int) hexmap.Look {
		return hexmap.Look{From: hexmap.At(col, row), To: hexmap.At(col, row+2)}
	}
	for name, c := range map[string]struct {
		rows    string
		look    hexmap.Look
		blocked bool
	}{
		"water, ramps and objectives":         {". ~ / * .", row, false},
		"a wall":                              {". . # . .", row, true},
		"a barrier":                           {". . % . .", row, true},
		"a barrier, with a Probe":             {". . % . .", probing, false},
		"a wall, with a Probe":                {". . # . .", probing, true},
		"low cover, both standing":            {". o . _ .", row, false},
		"low cover by the crouched end":       {". o . . .", crouched, true},
		"an overhang by the crouched end":     {". _ . . .", crouched, true},
		"low cover by the standing end":       {". . o o .", crouched, false},
		"a platform between":                  {". . ^ . .", row, true},
		"a platform between, from a platform": {"^ . ^ . .", row, false},
		"a platform between, in flight":       {". . ^ . .", flying, false},
		"low cover, to a platform":            {". o . . ^", crouched, false},
		"a wall, between platforms":           {"^ . # . ^", row, true},
		"a barrier, between platforms":        {"^ . % . ^", row, true},
		"an edge with one wall":               {". . .\n # . .\n. . .", down(1, 0), false},
		"an edge between a wall and platform": {". . .\n # ^ .\n. . .", down(1, 0), true},
		"the board's left edge":               {". .\n . .\n. .", down(0, 0), false},
		"the left edge and a wall":            {". .\n # .\n. .", down(0, 0), true},
		"the board's right edge":              {". .\n . .\n. .\n . .", down(1, 1), false},
		"the right edge and a wall":           {". .\n . .\n. #\n . .", down(1, 1), true},
		// This line passes exactly through a corner of each wall.
		"two corners": {". . . # .\n . # . . .", hexmap.Look{From: hexmap.At(0, 0), To: hexmap.At(4, 1)}, false},
	} {
		b := draw(t, c.rows)
		for _, look := range []hexmap.Look{c.look, reversed(c.look)} {
			_, blocked := b.Blocker(look, &hexmap.Set{})
			assert.Equal(t, c.blocked, blocked, "%s, from %v", name, look.From)
		}
	}
}

func TestSightAgreesWithExactClippingBothWays(t *testing.T) {
	chance := seeded(2)
	outcomes := map[bool]int{}
	for range 60 {
		b := randomBoard(t, chance, 2+chance.IntN(40))
		standing := randomFigures(b, chance, chance.IntN(8))
		for range 400 {
			look := hexmap.Look{
				From: randomHex(b, chance), To: randomHex(b, chance), FromCrouched: chance.IntN(2) == 0, ToCrouched: chance.IntN(2) == 0,
				Airborne: chance.IntN(8) == 0, ThroughBarriers: chance.IntN(4) == 0,
			}
			want := clipBlockers(b, look, &standing)
			for _, way := range []hexmap.Look{look, reversed(look)} {
				if blocker, blocked := b.Blocker(way, &standing); blocked != (want != nil) || blocked && !slices.Contains(want, blocker) {
					require.Failf(t, "wrong sight", "%+v on %dx%d: got %v %v, want one of %v", way, b.Width, b.Height, blocked, blocker, want)
				}
			}
			outcomes[want == nil]++
		}
	}
	assert.Greater(t, min(outcomes[true], outcomes[false]), 5000, "both answers are well tried")
}

// Figures on exactly the hexes that a line does not cross leave it clear, and one on any hex that it crosses blocks it.
func TestEveryLineOnTheLargestBoardCrossesTheRightHexes(t *testing.T) {
	b := largestBoard(t)
	for _, from := range []hexmap.Hex{hexmap.At(0, 0), hexmap.At(63, 1), hexmap.At(0, 63), hexmap.At(63, 62)} {
		for to := range b.Hexes().All() {
			look, others := hexmap.Look{From: from, To: to}, *b.Hexes()
			for _, h := range clipBlockers(b, look, b.Hexes()) {
				var one hexmap.Set
				one.Add(h)
				others.Remove(h)
				_, along := clip(centre(from), centre(to), centre(h))
				want := along < 0 || terrainAt(b, centre(h).add(sides[along])) == hexmap.Wall
				if _, blocked := b.Blocker(look, &one); blocked != want {
					require.Failf(t, "wrong sight", "%v to %v past %v: blocked is %v", from, to, h, blocked)
				}
			}
			if blocker, blocked := b.Blocker(look, &others); blocked {
				require.Failf(t, "wrong sight", "%v to %v is blocked by %v, which is off the line", from, to, blocker)
			}
		}
	}
}

func TestVisibleIsWhatAStandingFigureSeesOnAnEmptyBoard(t *testing.T) {
	chance := seeded(3)
	for range 20 {
		b := randomBoard(t, chance, 20)
		from := randomHex(b, chance)
		var want hexmap.Set
		for to := range b.Hexes().All() {
			if !b.Terrain(to).Solid() && clipBlockers(b, hexmap.Look{From: from, To: to}, &hexmap.Set{}) == nil {
				want.Add(to)
			}
		}
		require.Equal(t, want, *b.Visible(from))
	}
}
