package hexmap_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/hexmap"
)

func TestReachInWorkedCases(t *testing.T) {
	for name, c := range map[string]struct {
		row         string
		travel      hexmap.Travel
		steps, leap int
		want        []int
	}{
		"open ground of every kind":        {". A * B / .", hexmap.Walking, 4, 0, []int{1, 2, 3, 4}},
		"low cover stops a walk":           {". . o . .", hexmap.Walking, 4, 0, []int{1}},
		"a leap is extra hexes":            {". . o . . . .", hexmap.Walking, 2, 2, []int{1, 3, 4}},
		"a leap must clear the water":      {". ~ ~ . .", hexmap.Walking, 4, 2, nil},
		"there is only one leap":           {". ~ . _ . .", hexmap.Walking, 4, 2, []int{2}},
		"no leap over a wall":              {". # .", hexmap.Walking, 4, 3, nil},
		"no leap over a barrier":           {". % .", hexmap.Walking, 4, 3, nil},
		"an overhang is crawled under":     {". _ . ~ .", hexmap.Crawling, 4, 0, []int{1, 2}},
		"a platform is not walked onto":    {". . ^ .", hexmap.Walking, 4, 0, []int{1}},
		"up a ramp, along and off":         {". / ^ ^ . ^", hexmap.Walking, 5, 0, []int{1, 2, 3, 4}},
		"a leap lands on a platform":       {". ^ ^ .", hexmap.Walking, 1, 1, []int{1, 2}},
		"hovering crosses only water":      {". ~ ~ . o .", hexmap.Hovering, 5, 0, []int{1, 2, 3}},
		"flight stops on all but a wall":   {". # o % ^ ~ _", hexmap.Flying, 6, 0, []int{2, 4, 5, 6}},
		"no speed and no leap go nowhere":  {". .", hexmap.Walking, 0, 0, nil},
		"a leap needs no step to come off": {". o .", hexmap.Walking, 0, 2, []int{2}},
	} {
		var ends, occupied hexmap.Set
		occupied.Add(hexmap.At(0, 0))
		draw(t, c.row).Reach(&hexmap.Move{Travel: c.travel, Steps: c.steps, Leap: c.leap, Enemies: &hexmap.Set{}, Occupied: &occupied}, &ends)
		var cols []int
		for h := range ends.All() {
			cols = append(cols, h.Col())
		}
		assert.Equal(t, c.want, cols, name)
	}
}

func randomMove(b *hexmap.Board, chance *rand.Rand) *hexmap.Move {
	enemies, occupied := randomFigures(b, chance, chance.IntN(15)), randomFigures(b, chance, chance.IntN(15))
	m := &hexmap.Move{From: randomHex(b, chance), Travel: hexmap.Travel(chance.IntN(4)), Steps: chance.IntN(9), Enemies: &enemies, Occupied: &occupied}
	if chance.IntN(2) == 0 && m.Travel != hexmap.Flying {
		m.Leap = 1 + chance.IntN(4)
	} else if chance.IntN(8) == 0 {
		m.Steps = 99
	}
	enemies.Remove(m.From)
	occupied.Add(m.From)
	for h := range enemies.All() {
		occupied.Add(h)
	}
	return m
}

func TestReachCostAndRouteAgreeWithPlainSearch(t *testing.T) {
	chance, leaps := seeded(4), 0
	for range 600 {
		b := randomBoard(t, chance, chance.IntN(90))
		m := randomMove(b, chance)
		if !canRest(m.Travel, b.Terrain(m.From)) {
			continue
		}
		want := searchMove(b, m)
		var ends hexmap.Set
		top, bottom := b.Reach(m, &ends)
		require.Equal(t, slices.Sorted(maps.Keys(want)), slices.Collect(ends.All()))
		requireLeapingLastWithin(t, b, m, &ends)
		for to := range b.Hexes().All() {
			if m.Steps > 9 && chance.IntN(100) > 0 {
				continue
			}
			wantSteps, wantOK := want[to]
			if steps, ok := b.Cost(m, to); steps != wantSteps || ok != wantOK || b.Reaches(m, to) != ok || ok && (to.Row() < top || to.Row() > bottom) {
				require.Failf(t, "wrong cost", "%v to %v: got %d %v in rows %d to %d, want %d %v", m.From, to, steps, ok, top, bottom, wantSteps, wantOK)
			}
			if wantOK && chance.IntN(4) == 0 {
				leaps += requireLegalRoute(t, b, m, to, wantSteps)
			}
		}
		require.Nil(t, b.Route(m, m.From))
	}
	assert.Greater(t, leaps, 500)
}

// requireLeapingLastWithin checks that a leap at the end finds every leap from the start, and nothing that a move cannot reach.
func requireLeapingLastWithin(t *testing.T, b *hexmap.Board, m *hexmap.Move, ends *hexmap.Set) {
	t.Helper()
	if m.Leap == 0 {
		return
	}
	var last hexmap.Set
	b.ReachLeapingLast(m, &last)
	require.Subset(t, slices.Collect(ends.All()), slices.Collect(last.All()))
	for _, landing := range leapsFrom(b, m, m.From) {
		require.Equal(t, ends.Has(landing), last.Has(landing))
	}
}

func requireLegalRoute(t *testing.T, b *hexmap.Board, m *hexmap.Move, to hexmap.Hex, steps int) (leaps int) {
	t.Helper()
	route := b.Route(m, to)
	require.Equal(t, [2]hexmap.Hex{m.From, to}, [2]hexmap.Hex{route[0].Hex, route[len(route)-1].Hex})
	for i, point := range route[1:] {
		if from := route[i].Hex; point.Leapt {
			leaps++
			require.Contains(t, leapsFrom(b, m, from), point.Hex, "%v", route)
		} else {
			require.True(t, slices.Contains(neighbours(b, from), point.Hex) && canStep(b, m, from, point.Hex), "%v", route)
		}
	}
	require.LessOrEqual(t, leaps, 1, "%v", route)
	require.Equal(t, steps, len(route)-1-leaps, "%v", route)
	return leaps
}
