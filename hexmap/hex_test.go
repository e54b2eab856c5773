package hexmap_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/hexmap"
)

// spread holds hexes of both parities of row, in the middle and at the corners.
var spread = []hexmap.Hex{hexmap.At(0, 0), hexmap.At(63, 0), hexmap.At(0, 63), hexmap.At(63, 63), hexmap.At(31, 30), hexmap.At(32, 33)}

func largestBoard(t *testing.T) *hexmap.Board {
	t.Helper()
	b, err := hexmap.NewBoard("open", slices.Repeat([][]hexmap.Terrain{make([]hexmap.Terrain, hexmap.MaxSize)}, hexmap.MaxSize))
	require.NoError(t, err)
	return b
}

// bearing is the true angle from one hex to another, in sides clockwise from the east.
func bearing(from, to hexmap.Hex) float64 {
	v := centre(to).sub(centre(from))
	return math.Atan2(float64(v.y)/math.Sqrt(3), float64(v.x)) * 3 / math.Pi
}

func TestDistanceAndWithinCountSteps(t *testing.T) {
	b := largestBoard(t)
	for _, from := range spread {
		for to, steps := range searchMove(b, &hexmap.Move{From: from, Steps: 200, Enemies: &hexmap.Set{}, Occupied: &hexmap.Set{}}) {
			within := func(radius int) bool { return hexmap.Within(from, radius, to.Row())>>to.Col()&1 == 1 }
			if hexmap.Distance(from, to) != steps || !within(steps) || steps > 0 && within(steps-1) {
				require.Failf(t, "wrong distance", "%v to %v takes %d steps", from, to, steps)
			}
		}
	}
}

func TestFacingIsTheNearestSideAndTiesGoClockwise(t *testing.T) {
	const hair = 1e-9
	ties := 0
	for _, from := range spread {
		assert.Equal(t, hexmap.SouthWest, hexmap.Toward(from, from, hexmap.SouthWest))
		for to := range largestBoard(t).Hexes().All() {
			if to == from {
				continue
			}
			angle := bearing(from, to)
			if want := hexmap.Direction(int(math.Round(angle+6+hair)) % 6); hexmap.Toward(from, to, 0) != want {
				require.Failf(t, "wrong facing", "%v to %v is %v", from, to, want)
			}
			for facing := range hexmap.Directions {
				off := math.Abs(math.Remainder(angle-float64(facing), 6))
				if hexmap.EntersFront(from, facing, to) != (off < 0.5+hair) {
					require.Failf(t, "wrong arc", "%v facing %v, from %v", from, facing, to)
				}
				if math.Abs(off-0.5) < hair {
					ties++
				}
			}
		}
	}
	assert.Greater(t, ties, 500)
}

func TestDriftZigzagsAsTheThrowerSeesIt(t *testing.T) {
	b := largestBoard(t)
	for name, c := range map[string]struct {
		aim      hexmap.Hex
		forward  hexmap.Direction
		veer     hexmap.Veer
		distance int
		want     hexmap.Hex
	}{
		"left of east starts north-east":    {hexmap.At(5, 5), hexmap.East, hexmap.Left, 1, hexmap.At(6, 4)},
		"left of east is north":             {hexmap.At(5, 5), hexmap.East, hexmap.Left, 4, hexmap.At(5, 1)},
		"right of east from an even row":    {hexmap.At(5, 4), hexmap.East, hexmap.Right, 3, hexmap.At(5, 7)},
		"left of west is south":             {hexmap.At(5, 4), hexmap.West, hexmap.Left, 3, hexmap.At(4, 7)},
		"onward to the south-west":          {hexmap.At(5, 4), hexmap.SouthWest, hexmap.Onward, 4, hexmap.At(3, 8)},
		"the top edge stops it":             {hexmap.At(5, 1), hexmap.East, hexmap.Left, 6, hexmap.At(6, 0)},
		"the left edge stops it":            {hexmap.At(0, 4), hexmap.West, hexmap.Right, 6, hexmap.At(0, 4)},
		"the right edge does not wrap rows": {hexmap.At(62, 4), hexmap.East, hexmap.Onward, 6, hexmap.At(63, 4)},
	} {
		assert.Equal(t, c.want, b.Drift(c.aim, c.forward, c.veer, c.distance), name)
	}
}

func TestDriftAgreesWithSteppingOnThePlane(t *testing.T) {
	chance := seeded(5)
	turns := map[hexmap.Veer][2]int{hexmap.Left: {5, 4}, hexmap.Onward: {0, 0}, hexmap.Right: {1, 2}}
	for range 40 {
		b := randomBoard(t, chance, 40)
		for range 300 {
			aim, forward, veer, distance := randomHex(b, chance), chance.IntN(6), hexmap.Veer(chance.IntN(3)-1), chance.IntN(8)
			at := centre(aim)
			for step := range distance {
				next := at.add(sides[(forward+turns[veer][step%2])%6])
				if terrain := terrainAt(b, next); terrain == hexmap.Wall || terrain == hexmap.Barrier {
					break
				}
				at = next
			}
			require.Equal(t, at, centre(b.Drift(aim, hexmap.Direction(forward), veer, distance)))
		}
	}
}

func TestHexesAndDirectionsAreReadAsTheyAreWritten(t *testing.T) {
	var h hexmap.Hex
	require.NoError(t, h.UnmarshalText([]byte(" 63 , 7")))
	assert.Equal(t, "63,7", h.String())
	for _, text := range []string{"", "4", "4,", "64,0", "0,-1", "1,2,3", "a,b"} {
		require.ErrorContains(t, h.UnmarshalText([]byte(text)), "is not a hex")
	}
	var d hexmap.Direction
	require.NoError(t, d.UnmarshalText([]byte("South West")))
	assert.Equal(t, "north-east", d.Opposite().String())
}
