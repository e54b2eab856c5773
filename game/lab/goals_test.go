package lab

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/bot"
	"skirmish/game/scenario"
)

func TestSimCountsGoalsAndTheGamesThatTheyEnd(t *testing.T) {
	library, s, err := scenario.Open(scenario.Options{}, "../../docs/goals/survive.toml")
	require.NoError(t, err)
	setup, err := library.Setup(s)
	require.NoError(t, err)
	const games = 40
	summary, err := Sim{Setup: setup, Games: games}.Run(t.Context(), runnerOf(bot.Random, 2), nil)
	require.NoError(t, err)
	require.Len(t, summary.Goals, 2)
	assert.Positive(t, summary.Endings.Goal)
	assert.Equal(t, summary.Endings.Goal, summary.Goals[0].Games+summary.Goals[1].Games, "just one of the two goals can be achieved")
	assert.Equal(t, games, summary.Endings.Goal+summary.Endings.WipeOut+summary.Endings.RoundLimit)
}
