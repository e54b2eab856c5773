package quick

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/lab"
	"skirmish/game/scenario"
)

func load(t *testing.T, options scenario.Options) *scenario.Library {
	t.Helper()
	library, err := scenario.Load(options)
	require.NoError(t, err)
	return library
}

func TestTheSavedBattleIsTheSameOnAnyWorkersAndHasItsHandicap(t *testing.T) {
	library, path := load(t, scenario.Options{}), filepath.Join(t.TempDir(), "battle.toml")
	order := Order{Factions: [2]string{"covenant", "HUMAN"}, Size: Small, Goal: Assassination, Chance: 70}
	var files []string
	for _, workers := range []int{1, 3} {
		made, err := order.Run(t.Context(), library, NewRunner(4, workers))
		require.NoError(t, err)
		assert.InDelta(t, 0.7, made.Score.Value, lab.EvenMargin)
		assert.Greater(t, made.Played, made.Games)
		require.NoError(t, made.Save(path, "A test"))
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		files = append(files, string(text))
	}
	assert.Equal(t, files[0], files[1])

	alone, saved, err := scenario.Open(scenario.Options{}, path)
	require.NoError(t, err)
	setup, err := alone.Setup(saved)
	require.NoError(t, err)
	summary, err := lab.Sim{Setup: setup, Games: 800}.Run(t.Context(), NewRunner(99, 2), nil)
	require.NoError(t, err)
	assert.Equal(t, [2]string{"Covenant", "Human"}, summary.Armies)
	assert.InDelta(t, 0.7, summary.Score.Value, lab.EvenMargin+summary.Score.HalfWidth())
}

func TestEveryDrawIsABattleThatCanBePlayed(t *testing.T) {
	library, seen := load(t, scenario.Options{}), map[any]bool{}
	for seed := range uint64(200) {
		f, err := Order{}.draw(library, seed, 0)
		require.NoError(t, err, "seed %d", seed)
		assert.NotEqual(t, f.factions[0], f.factions[1])
		seen[f.goal], seen[f.size], seen[f.factions[0]] = true, true, true
		s := &search{field: f, wanted: 0.8}
		_, _, err = s.choose(f.firstCounts(), curious)
		require.NoError(t, err, "seed %d", seed)
	}
	assert.Len(t, seen, int(Goals-1)+int(Sizes-1)+4, "goals, sizes and factions")
}

func TestAFactionOfOneHeroCanHaveAnyGoal(t *testing.T) {
	path := filepath.Join(t.TempDir(), "hero.toml")
	require.NoError(t, os.WriteFile(path, []byte("[[faction]]\nname = 'Lone'\n[[unit]]\nname = 'Linda'\nside = 'Lone'"), 0o600))
	library := load(t, scenario.Options{Data: []string{path}})
	for goal := range Goals {
		f, err := Order{Factions: [2]string{"Lone", "Lone"}, Goal: goal}.draw(library, 1, 0)
		require.NoError(t, err, goal)
		assert.Equal(t, "Rival Lone", f.base.Armies[1].Name)
	}
	_, err := Order{Factions: [2]string{"Lone", "Lone"}, Size: Small, Goal: Assassination, Chance: MostChance}.Run(t.Context(), library, NewRunner(1, 2))
	assert.ErrorContains(t, err, "no armies of these factions", "one against her like cannot be given a handicap")
}

func TestACancelledOrderGivesNoBattle(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	runner := NewRunner(1, 2)
	runner.Progress = func(string, int) { cancel() }
	made, err := Order{Chance: EvenChance}.Run(ctx, load(t, scenario.Options{}), runner)
	require.ErrorIs(t, err, context.Canceled)
	assert.Nil(t, made)
}
