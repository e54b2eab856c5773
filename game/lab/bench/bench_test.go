package bench

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/bot"
	"skirmish/game/lab/stats"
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
	assert.Equal(t, "total-war, 60 v 60", runs[4].Battle)
	assert.Equal(t, []int{60, 60, 64, 60}, []int{len(large.Armies[0].Units), len(large.Armies[1].Units), large.Board.Width, large.Board.Height})
}

func TestARungsScoreIsTheSameWhateverTheWorkers(t *testing.T) {
	library, _ := builtIn(t)
	climb := func(workers int) Rung {
		rungs := []Rung{{Bot: bot.Tactical, Against: bot.Rush, Games: 20}}
		require.NoError(t, Trials{Seed: 1, Workers: workers}.Rate(t.Context(), library, rungs))
		return rungs[0]
	}
	alone := climb(1)
	assert.Greater(t, alone.Score.Value, 0.5)
	assert.Equal(t, alone, climb(3))
}

func TestEachUpgradeImprovesOneUnitOfTheFirstArmyAtNoCost(t *testing.T) {
	library, _ := builtIn(t)
	battles, err := RandomBattles(library, 1, 6, true)
	require.NoError(t, err)
	for _, setup := range battles {
		versions, _, err := upgraded(setup, rand.New(rand.NewPCG(1, 1)))
		require.NoError(t, err)
		assert.GreaterOrEqual(t, len(versions), len(raisedStats)+addedAbilities-1)
		for _, version := range versions {
			assert.Equal(t, setup.Battle.Armies[1], version.Battle.Armies[1])
			changed := map[string]bool{}
			for i, now := range version.Battle.Armies[0].Units {
				was := setup.Battle.Armies[0].Units[i]
				if assert.Equal(t, was.Cost, now.Cost); len(now.ChangesFrom(&was)) > 0 {
					changed[now.Name] = true
				}
			}
			assert.Len(t, changed, 1)
		}
	}
}

func TestAnUpgradeThatClearlyLosesIsCounted(t *testing.T) {
	var u Upgrade
	u.add(stats.Paired{0: 100, 2: 800, 4: 100})
	u.add(stats.Paired{0: 200, 2: 750, 4: 50})
	assert.Equal(t, []int{2, 1}, []int{u.Tried, u.Losers})
	assert.InDelta(t, -0.15, u.Worst.Value, 1e-9)
	assert.InDelta(t, -0.075, u.Gain.Value, 1e-9)
}
