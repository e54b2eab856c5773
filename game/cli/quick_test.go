package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/lab/stats"
)

func TestQuickWritesAnEvenScenarioAndReplacesNoOnesWork(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tonight.toml")
	made := runJSON[struct {
		Seed  int
		Score stats.Estimate
		Units [2][]string
	}](t, "quick", "--seed", "2", "--size", "small", "--goal", "assassination", "--factions", "human,covenant", "--out", path)
	assert.Equal(t, 2, made.Seed)
	assert.InDelta(t, 0.5, made.Score.Value, 0.05)
	assert.Zero(t, run(t, "check", path).status)
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Contains(t, string(text), made.Units[1][0])

	require.NoError(t, os.WriteFile(path, append([]byte("# ours\n"), text...), 0o600))
	assert.Contains(t, runFailing(t, "quick", "--out", path), "has been changed since")
}

func TestQuickNamesABadChoice(t *testing.T) {
	for flag, message := range map[string]string{
		"--factions=Flod": "Flood", "--factions=any,any,any": "not 3", "--size=huge": "large", "--goal=flagg": "flag",
		"--chance=95": "from 20 to 80", "--chance=95%": "from 20 to 80", "--chance=0.7": "such as 25", "--workers=-1": "--workers",
	} {
		assert.Contains(t, runFailing(t, "quick", flag), message, flag)
	}
}

func TestAStructureIsNotPriced(t *testing.T) {
	assert.Contains(t, runFailing(t, "price", "Generator"), "is a structure")
	arena, _, _, err := new(arenaFlags).open(nil)
	require.NoError(t, err)
	for _, card := range arena.Units {
		assert.NotEqual(t, "Generator", card.Name)
	}
}
