package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
)

// twin returns a match that differs from another in all that a seat cannot see.
func twin(m *game.Match, seat battle.Army, seed uint64) *game.Match {
	other := new(game.Match)
	other.Imagine(viewOf(m, seat), new(dice.New(seed, 0, dice.Experiment)))
	return other
}

func TestHiddenCardsChangeNoViewPreviewOrChoice(t *testing.T) {
	pairing := newPairing(layered(t, true, true), bot.Tactical, 1)
	players := []*bot.Bot{bot.New(bot.Random), bot.New(bot.Rush), bot.New(bot.Tactical), bot.NewSearch(300)}
	differed := 0
	for step, m := uint64(0), &pairing.Match; !m.Over(); pairing.Step(nil) {
		if step++; m.Deciding() == game.Battle && step%15 != 0 {
			continue
		}
		seat := m.Turn()
		other := twin(m, seat, step)
		_, err := game.Restore(m.Setup, other.Position())
		require.NoError(t, err, "an imagined match is a possible one")
		actual, imagined := m.Position(), other.Position()
		if actual.Missions.Hands != imagined.Missions.Hands && actual.Missions.Decks[seat] != imagined.Missions.Decks[seat] &&
			actual.MissionCommand.Hands != imagined.MissionCommand.Hands && actual.MissionCommand.Missions != imagined.MissionCommand.Missions {
			differed++
		}
		v, w := viewOf(m, seat), viewOf(other, seat)
		require.Equal(t, v, w)
		require.Equal(t, viewOf(m, game.Onlooker), viewOf(other, game.Onlooker))
		require.Equal(t, v.Legal(nil), w.Legal(nil))
		for _, player := range players {
			player.Seed(1, step, seat)
			choice := player.Choose(v)
			player.Seed(1, step, seat)
			require.Equal(t, choice, player.Choose(w))
		}
	}
	assert.Greater(t, differed, 15)
}

func TestOnlyItsOwnerIsToldADrawnCard(t *testing.T) {
	pairing := newPairing(layered(t, true, true), bot.Rush, 1)
	var events []game.Event
	for pairing.Match.Battle.Round < 3 {
		pairing.Step(&events)
	}
	var told [3][2]int
	for _, e := range events {
		for seat := range battle.Army(3) {
			switch seen := e.For(seat); {
			case e.Module == game.Missions && e.Mission.Kind == missions.Drew:
				require.Equal(t, e.Mission.Seat == seat, seen.Mission.Card != missions.NoCard)
				told[seat][0]++
			case e.Module == game.MissionCommand && e.MissionCommand.Kind == missioncommand.Drew:
				require.Equal(t, e.MissionCommand.Seat == int(seat), seen.MissionCommand.Card != missioncommand.NoCard)
				told[seat][1]++
			default:
				require.Equal(t, e, seen)
			}
		}
	}
	assert.Equal(t, [2]int{6 + 4, 4}, told[0])
}

func TestACloneOutlivesTheMatch(t *testing.T) {
	pairing := newPairing(layered(t, true, true), bot.Rush, 1)
	playUntil(pairing, 2, game.Missions)
	clone := viewOf(&pairing.Match, 0).Clone()
	before := encode(t, clone.Snapshot())
	pairing.Finish()
	assert.JSONEq(t, before, encode(t, clone.Snapshot()))
}

func TestAViewAndAMatchCanBeReusedForAnotherSetup(t *testing.T) {
	pairing, plain := newPairing(layered(t, true, true), bot.Rush, 1), layered(t, false, false)
	playUntil(pairing, 2, game.MissionCommand)
	v := viewOf(&pairing.Match, 0)
	pairing.Begin(plain, 1, 1)
	pairing.Match.View(0, v)
	assert.Equal(t, viewOf(game.New(plain, 1, 1), 0), v)
	assert.Equal(t, game.New(plain, 1, 1), &pairing.Match)
}
