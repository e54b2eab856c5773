package lab

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/bot"
	"skirmish/game/scenario"
)

// A change to a bot, a unit or a map can tip a scenario. Add or remove a figure until `skirmish sim` calls it even again.
func TestEveryShippedScenarioIsEvenAndFought(t *testing.T) {
	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	runner := runnerOf(bot.Tactical, runtime.GOMAXPROCS(0))
	for _, s := range library.Scenarios() {
		if s.ID == "standard" {
			continue // the benchmark is fixed, however it scores
		}
		t.Run(s.ID, func(t *testing.T) {
			setup, err := library.Setup(s)
			require.NoError(t, err)
			// So few games catch a scenario that has tipped, not one that leans. docs/balance.md has the long runs.
			summary, err := Sim{Setup: setup, Games: min(600, 8000/setup.Battle.StartingFigures())}.Run(t.Context(), runner, nil)
			require.NoError(t, err)
			assert.InDelta(t, 0.5, summary.Score.Value, EvenMargin+summary.Score.HalfWidth(), "the first army's score")

			var figures, survivors [2]float64
			for _, unit := range summary.Units {
				if !unit.Structure {
					figures[unit.Army] += unit.Figures
					survivors[unit.Army] += unit.Figures * unit.Survival
					assert.Positive(t, unit.Dealt, "%s takes no part", unit.Unit)
				}
			}
			mostSurvivors := 0.6
			if len(s.Goals) > 0 {
				mostSurvivors = 0.75 // a goal ends the fight early
				for army, wins := range summary.WinsBy {
					assert.Greater(t, wins.Goal, summary.Games/6, "the games that army %d wins by a goal", army)
				}
			}
			for army := range figures {
				assert.Less(t, survivors[army]/figures[army], mostSurvivors, "the share of army %d that survives", army)
			}
		})
	}
}
