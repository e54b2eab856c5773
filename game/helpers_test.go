package game_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/scenario"
)

// layered returns the standard battle with a choice of side-modules.
func layered(tb testing.TB, deck, missionCommand bool) *game.Setup {
	tb.Helper()
	library, s, err := scenario.Open(scenario.Options{}, "standard")
	require.NoError(tb, err)
	s.Missions, s.MissionCommand = deck, missionCommand
	setup, err := library.Setup(s)
	require.NoError(tb, err)
	return setup
}

// eachMix runs a test on every choice of side-modules.
func eachMix(t *testing.T, test func(t *testing.T, setup *game.Setup)) {
	t.Helper()
	for name, on := range map[string][2]bool{"battle": {}, "deck": {true, false}, "mission command": {false, true}, "both": {true, true}} {
		t.Run(name, func(t *testing.T) { test(t, layered(t, on[0], on[1])) })
	}
}

// newPairing begins a game between two bots of a kind.
func newPairing(setup *game.Setup, kind bot.Kind, number uint64) *bot.Pairing {
	pairing := bot.NewPairing(bot.New(kind), bot.New(kind))
	pairing.Begin(setup, 1, number)
	return pairing
}

// playUntil plays on to a decision of a module in a round.
func playUntil(pairing *bot.Pairing, round uint8, deciding game.Module) {
	for pairing.Match.Battle.Round < round || pairing.Match.Deciding() != deciding {
		pairing.Step(nil)
	}
}

func viewOf(m *game.Match, seat battle.Army) *game.View {
	v := new(game.View)
	m.View(seat, v)
	return v
}

func encode(tb testing.TB, value any) string {
	tb.Helper()
	text, err := json.Marshal(value)
	require.NoError(tb, err)
	return string(text)
}

// travel sends a value through JSON.
func travel[T any](tb testing.TB, value T) (arrived T) {
	tb.Helper()
	require.NoError(tb, json.Unmarshal([]byte(encode(tb, value)), &arrived))
	return arrived
}
