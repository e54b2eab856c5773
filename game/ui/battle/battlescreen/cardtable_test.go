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
func atCardTable(t *testing.T, players [2]record.Player, seed uint64) *player {
	t.Helper()
	setup := newSetup(t, arena, []string{"Kelly"}, []string{"Elite"}, func(s *scenario.Scenario) { s.MissionCommand = true })
	p := resume(t, record.New(setup, players, seed, 0))
	p.App.Settings.Speed = 100
	p.Until(func() bool {
		if p.screen.Commanding() {
			p.Press("Space")
		}
		return p.Shows("Play a card") || p.Shows("Show my hand")
	})
	return p
}

func TestABotsCardIsShownOnTheTableWhicheverSeatPlaysFirst(t *testing.T) {
	firsts := map[int]bool{}
	for seed := range uint64(4) {
		p := atCardTable(t, [2]record.Player{{}, {Bot: "rush"}}, seed)
		firsts[p.screen.view.MissionCommand.First] = true
		p.AssertFits()
		p.Click("Hand 1")
		framesWithBoth := 0
		p.Until(func() bool {
			if p.Shows("Log 1 card 1") && p.Shows("Log 2 card 1") {
				framesWithBoth++
			}
			return !p.Shows("Discards")
		})
		assert.Greater(t, framesWithBoth, 30, "half a second at least")
		assert.Equal(t, game.Battle, p.screen.view.Deciding)
	}
	assert.Len(t, firsts, 2)
}

func TestTwoPeopleAtTheCardTableSeeNoHandUntilItsOwnerAsks(t *testing.T) {
	p := atCardTable(t, [2]record.Player{}, 1)
	for range 2 {
		require.False(t, p.Shows("Hand 1"))
		p.Frames(30)
		p.Click("Show my hand")
		seat := p.screen.view.Seat
		p.Click("Hand 1")
		p.Until(func() bool {
			if p.screen.view.Seat != seat {
				require.False(t, p.Shows("Hand 1"))
			}
			return !p.Shows("Discards")
		})
	}
	assert.Equal(t, game.Battle, p.screen.view.Deciding)
}
