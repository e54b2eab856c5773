package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missioncommand"
)

var detonate = game.Action{Battle: battle.Action{Kind: battle.Detonate}}

// eachCardDecision visits every decision of the second round's card turns, with no figure hurt.
func eachCardDecision(t *testing.T, visit func(m *game.Match)) {
	t.Helper()
	seen, activations := map[[2]int]bool{}, 0
	for number := range uint64(4) {
		m := game.New(layered(t, true, true), 1, number)
		for m.Battle.Round < 2 || m.Battle.Phase == battle.Initiative {
			legal := viewOf(m, m.Turn()).Legal(nil)
			a := legal[0] // which ends the turn, if that is allowed
			if a.Battle.Kind == battle.Place {
				a = legal[len(legal)-1]
			}
			if m.Battle.Round == 2 && m.Deciding() != game.Battle {
				seen[[2]int{int(m.Deciding()), int(m.Turn())}] = true
				if m.Position().MissionCommand.Phase == missioncommand.Activating {
					activations++
				}
				visit(m)
			}
			require.NoError(t, m.Apply(m.Turn(), a, nil))
		}
	}
	require.Len(t, seen, 4, "each seat decides in each card game")
	require.NotZero(t, activations)
}

// mined returns a match in which an army has a charge under its enemy's first figure.
func mined(t *testing.T, m *game.Match, army battle.Army, strength int32) *game.Match {
	t.Helper()
	p := m.Position()
	at := m.Battle.Figure(m.Battle.Fielded(army.Other())[0]).Hex
	p.Battle.Explosives = []battle.Explosive{{Hex: at, Carrier: battle.None, Owner: m.Battle.Fielded(army)[0], Army: army, Strength: strength}}
	restored, err := game.Restore(m.Setup, p)
	require.NoError(t, err)
	return restored
}

func TestAChargeIsSetOffInItsPlayersCardTurnWhichThenGoesOn(t *testing.T) {
	eachCardDecision(t, func(before *game.Match) {
		seat := before.Turn()
		theirs := mined(t, before, seat.Other(), 1)
		require.ErrorIs(t, theirs.Apply(seat, detonate, nil), battle.NoSuchCharge)
		require.ErrorIs(t, theirs.Apply(seat.Other(), detonate, nil), game.ErrNotYourTurn)

		m := mined(t, before, seat, 1)
		assert.Equal(t, append(viewOf(before, seat).Legal(nil), detonate), viewOf(m, seat).Legal(nil))
		require.NoError(t, viewOf(m, seat).Check(detonate))
		require.NoError(t, m.Apply(seat, detonate, nil))
		assert.Empty(t, m.Battle.Explosives())
		assert.Equal(t, []any{before.Deciding(), seat}, []any{m.Deciding(), m.Turn()})
		assert.Equal(t, viewOf(before, seat).Legal(nil), viewOf(m, seat).Legal(nil))
		assert.Equal(t, before.Position().Missions.Draws, m.Position().Missions.Draws, "the round is not begun again")
	})
}

func TestAChargeEndsTheBattleInACardTurn(t *testing.T) {
	eachCardDecision(t, func(before *game.Match) {
		seat := before.Turn()
		m := mined(t, before, seat, 99)
		var events []game.Event
		require.NoError(t, m.Apply(seat, detonate, &events))
		require.True(t, m.Over())
		assert.Equal(t, battle.BattleEnded, events[len(events)-1].Battle.Kind)
		assert.Equal(t, []any{game.Battle, seat}, []any{m.Deciding(), m.Result().Winner})
		assert.Empty(t, viewOf(m, m.Turn()).Legal(nil))

		saved, err := game.Restore(m.Setup, travel(t, m.Position()))
		require.NoError(t, err)
		assert.JSONEq(t, encode(t, m.Position()), encode(t, saved.Position()))
		snapshot := travel(t, viewOf(m, seat).Snapshot())
		guest, err := snapshot.View(m.Setup)
		require.NoError(t, err)
		assert.Equal(t, m.Result(), guest.Result())
	})
}
