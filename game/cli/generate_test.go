package cli

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
)

func TestAGeneratedMapIsSavedAsShownAndNeverOverAnotherFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "field.toml")
	shown := runJSON[struct{ Rows []string }](t, "map", "generate", "--width", "15", "--height", "9", "--seed", "7", "--theme", "Snow", "--out", path)
	require.Len(t, shown.Rows, 9)
	assert.Contains(t, runFailing(t, "map", "generate", "--out", path), "exists already")

	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	saved, err := library.Map(path)
	require.NoError(t, err)
	assert.Equal(t, shown.Rows, saved.Board.Lines())
	assert.Equal(t, "snow", saved.Board.Theme.String())
	assert.Contains(t, runFailing(t, "map", "generate", "--theme", "snwo"), `"snow"`)

	assert.Contains(t, runFailing(t, "map", "generate", "--width", "65"), "from 8x4 to 64x64")
}
