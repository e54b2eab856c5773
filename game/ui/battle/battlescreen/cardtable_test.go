package battlescreen

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/play/record"
	"skirmish/game/scenario"
)

// atCardTable plays on, with animations, to a person's first card turn.
func atCardTable(t *testing.T, players [2]record.Player, seed uint64) *table {
	t.Helper()
	setup := newSetup(t, arena, []string{"Kelly"}, []string{"Elite"}, func(s *scenario.Scenario) { s.MissionCommand = true })
	tb := sit(t, record.New(setup, players, seed, 0))
	tb.App.Settings.Speed = 100
	tb.Until(func() bool {
		if tb.screen.Commanding() {
			tb.Press("Space")
		}
		return tb.Shows("Play a card") || tb.Shows("Show my hand")
	})
	return tb
}

func TestABotsCardIsShownOnTheTableWhicheverSeatPlaysFirst(t *testing.T) {
	firsts := map[int]bool{}
	for seed := range uint64(4) {
		tb := atCardTable(t, [2]record.Player{{}, {Bot: "rush"}}, seed)
		firsts[tb.screen.view.MissionCommand.First] = true
		tb.AssertFits()
		tb.Click("Hand 1")
		framesWithBoth := 0
		tb.Until(func() bool {
			if tb.Shows("Log 1 card 1") && tb.Shows("Log 2 card 1") {
				framesWithBoth++
			}
			return !tb.Shows("Discards")
		})
		assert.Greater(t, framesWithBoth, 30, "half a second at least")
		assert.Equal(t, game.Battle, tb.screen.view.Deciding)
	}
	assert.Len(t, firsts, 2)
}

func TestTwoPeopleAtTheCardTableSeeNoHandUntilItsOwnerAsks(t *testing.T) {
	tb := atCardTable(t, [2]record.Player{}, 1)
	for range 2 {
		require.False(t, tb.Shows("Hand 1"))
		tb.Frames(30)
		tb.Click("Show my hand")
		seat := tb.screen.view.Seat
		tb.Click("Hand 1")
		tb.Until(func() bool {
			if tb.screen.view.Seat != seat {
				require.False(t, tb.Shows("Hand 1"))
			}
			return !tb.Shows("Discards")
		})
	}
	assert.Equal(t, game.Battle, tb.screen.view.Deciding)
}
