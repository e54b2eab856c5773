package bench

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/bot"
	"skirmish/game/scenario"
)

func builtIn(t *testing.T) (*scenario.Library, []Run) {
	t.Helper()
	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	runs, err := Runs(library, 1)
	require.NoError(t, err)
	return library, runs
}

func TestARowIsTimedEvenIfNoGameFitsItsTime(t *testing.T) {
	_, runs := builtIn(t)
	speed, err := runs[0].Time(t.Context(), 1, time.Nanosecond)
	require.NoError(t, err)
	assert.Positive(t, speed.GamesPerSecond)
	assert.Greater(t, speed.ActionsPerGame, 15.0)
}

func TestTimingStopsWhenItIsCancelled(t *testing.T) {
	_, runs := builtIn(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := runs[0].Time(ctx, 1, time.Hour)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestTheLargeBattleIsWhatItsRowSays(t *testing.T) {
	_, runs := builtIn(t)
	large := runs[4].setups[0].Battle
	assert.Equal(t, "60 v 60 on 64 x 60", runs[4].Battle)
	assert.Equal(t, []int{60, 60, 64, 60}, []int{len(large.Armies[0].Units), len(large.Armies[1].Units), large.Board.Width, large.Board.Height})
}

func TestARungsScoreIsTheSameWhateverTheWorkers(t *testing.T) {
	library, _ := builtIn(t)
	climb := func(workers int) Matchup {
		matchups := []Matchup{{Bot: bot.Tactical, Against: bot.Rush, Games: 20}}
		require.NoError(t, PlayMatchups(t.Context(), library, matchups, 1, workers, func() {}))
		return matchups[0]
	}
	alone := climb(1)
	assert.Greater(t, alone.Score.Value, 0.5)
	assert.Equal(t, alone, climb(3))
}
