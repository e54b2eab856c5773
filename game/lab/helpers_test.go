package lab

import (
	"testing"

	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/scenario"
	"skirmish/units"
)

func runnerOf(kind bot.Kind, workers int) *Runner {
	return NewRunner(Method{Bots: [2]bot.Kind{kind, kind}, Seed: 7}, workers)
}

// standard returns the benchmark battle after some edits to it.
func standard(t *testing.T, options scenario.Options, edits ...func(*scenario.Scenario)) *game.Setup {
	t.Helper()
	library, s, err := scenario.Open(options, "standard")
	require.NoError(t, err)
	for _, edit := range edits {
		edit(&s)
	}
	setup, err := library.Setup(s)
	require.NoError(t, err)
	return setup
}

func set(changes ...string) scenario.Options { return scenario.Options{Set: changes} }

func withMissions(s *scenario.Scenario) { s.Missions = true }

func mirrored(s *scenario.Scenario) { s.Armies[1].Squads = s.Armies[0].Squads }

func armies(first, second units.Squad) func(*scenario.Scenario) {
	return func(s *scenario.Scenario) {
		s.Armies[0].Squads, s.Armies[1].Squads = []units.Squad{first}, []units.Squad{second}
	}
}

// patrol is a battle that the first army wins under any bot that fights, until its enemy's Grunts are made far tougher.
func patrol(t *testing.T, changes ...string) *game.Setup {
	t.Helper()
	return standard(t, set(changes...), armies(units.Squad{Count: 4, Unit: "Marine (Private)"}, units.Squad{Count: 2, Unit: "Grunt"}))
}
