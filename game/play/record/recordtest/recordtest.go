// Package recordtest gives tests small games to save, replay and share.
package recordtest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/play/record"
	"skirmish/game/scenario"
)

// Scenario is the standard battle, cut to some rounds, with both side-modules on.
func Scenario(tb testing.TB, rounds int) (*scenario.Library, scenario.Scenario) {
	tb.Helper()
	library, s, err := scenario.Open(scenario.Options{}, "standard")
	require.NoError(tb, err)
	s.Rounds, s.Missions, s.MissionCommand = rounds, true, true
	return library, s
}

// Setup is Scenario made ready to play.
func Setup(tb testing.TB, rounds int) *game.Setup {
	tb.Helper()
	library, s := Scenario(tb, rounds)
	setup, err := library.Setup(s)
	require.NoError(tb, err)
	return setup
}

// Play returns the record of a whole game between two bots of a kind.
func Play(tb testing.TB, setup *game.Setup, kind bot.Kind, seed uint64) *record.Record {
	tb.Helper()
	player := record.Player{Bot: kind.String()}
	r := record.New(setup, [2]record.Player{player, player}, seed, 0)
	pairing := bot.NewPairing(bot.New(kind), bot.New(kind))
	for pairing.Begin(setup, seed, 0); !pairing.Match.Over(); {
		require.NoError(tb, r.Apply(pairing.Step(nil)))
	}
	return r
}
