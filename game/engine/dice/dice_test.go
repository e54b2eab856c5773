package dice_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/game/engine/dice"
)

func rolls(s dice.Source, n int) []int {
	faces := make([]int, n)
	for i := range faces {
		faces[i] = s.Roll()
	}
	return faces
}

// assertEven holds counts of 36 equally likely outcomes to the chi-squared that one fair run in 10,000 passes.
func assertEven[K comparable](t *testing.T, counts map[K]int, what string) {
	t.Helper()
	total, chiSquared := 0, 0.0
	for _, n := range counts {
		total += n
	}
	for _, n := range counts {
		off := float64(n) - float64(total)/36
		chiSquared += off * off / (float64(total) / 36)
	}
	assert.Len(t, counts, 36, what)
	assert.Less(t, chiSquared, 75.0, what)
}

func TestRollsAreFairAndIndependentWithinAndBetweenStreams(t *testing.T) {
	first := func(seed, game uint64, stream dice.Stream) int { return rolls(dice.New(seed, game, stream), 1)[0] }
	long := dice.New(1, 0, dice.BattleDice)
	for what, pair := range map[string]func(i uint64) [2]int{
		"successive rolls": func(uint64) [2]int { return [2]int{long.Roll(), long.Roll()} },
		"successive games": func(i uint64) [2]int { return [2]int{first(1, 2*i, 0), first(1, 2*i+1, 0)} },
		"successive seeds": func(i uint64) [2]int { return [2]int{first(2*i, 1, 0), first(2*i+1, 0, 0)} },
		"two seats' bots":  func(i uint64) [2]int { return [2]int{first(1, i, dice.Bots), first(1, i, dice.Bots+1)} },
	} {
		counts := map[[2]int]int{}
		for i := range uint64(72000) {
			counts[pair(i)]++
		}
		assertEven(t, counts, what)
		assert.Contains(t, counts, [2]int{1, 6})
	}
}

func TestEveryOrderOfAShuffleIsAsLikely(t *testing.T) {
	s, counts := dice.New(1, 0, dice.MissionDecks), map[[2][3]int]int{}
	for range 72000 {
		decks := [2][3]int{{1, 2, 3}, {1, 2, 3}}
		dice.Shuffle(&s, decks[0][:])
		dice.Shuffle(&s, decks[1][:])
		counts[decks]++
	}
	assertEven(t, counts, "two shuffles of three cards")
}

func TestSkippingResumesAStreamWhateverWasDrawnFromIt(t *testing.T) {
	played, resumed := dice.New(7, 3, dice.BattleDice), dice.New(7, 3, dice.BattleDice)
	played.Roll()
	played.IntN(1000)
	dice.Shuffle(&played, make([]int, 5))
	resumed.Skip(played.Drawn())
	assert.Equal(t, 6, resumed.Drawn())
	assert.Equal(t, rolls(played, 20), rolls(resumed, 20))
}

func TestAScriptComesFirstAndOverrunningItShows(t *testing.T) {
	s := dice.Scripted(6, 1, 3)
	assert.Equal(t, []int{6, 1, 3}, []int{s.Roll(), s.Roll(), s.Roll()})
	s.Roll()
	assert.Equal(t, 4, s.Drawn())
}
