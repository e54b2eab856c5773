package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestADocumentReplacesItsOwnEarlierOutputAndNoOtherFile(t *testing.T) {
	for name, command := range map[string][]string{
		"cards.pdf":   {"print", "Grunt", "--out"},
		"report.html": {"sim", "first-contact", "--bots", "random", "--games", "2", "--report"},
	} {
		path := filepath.Join(t.TempDir(), name)
		command = append(command, path)
		for range 2 {
			got := run(t, command...)
			require.Zero(t, got.status, got.err)
		}
		require.NoError(t, os.WriteFile(path, []byte("my thesis"), 0o600))
		got := run(t, command...)
		assert.Equal(t, failed, got.status)
		assert.Contains(t, got.err, path+": a file is already there")
		assert.Empty(t, got.out, "it is refused before any work")
		kept, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, "my thesis", string(kept))
	}
}

func TestAScenarioIsPrintedWithItsSheetAndItsMap(t *testing.T) {
	t.Chdir(t.TempDir())
	type receipt struct {
		Cards, Pages int
		Map          *struct{ Across, Down int }
	}
	whole := runJSON[receipt](t, "print", "--scenario", "first-contact")
	parts := runJSON[receipt](t, "print", "--scenario", "first-contact", "--only", "scenario,map")
	assert.Equal(t, 1+parts.Map.Across*parts.Map.Down, parts.Pages)
	assert.Equal(t, runJSON[receipt](t, "print", "--scenario", "first-contact", "--only", "units,missions,rules").Pages+parts.Pages, whole.Pages)
	// Its armies have eleven kinds of unit, and no Mission Cards.
	assert.Equal(t, 11, runJSON[receipt](t, "print", "--scenario", "flood-tide").Cards)

	alone := runJSON[receipt](t, "print", "--map", "crossing", "--hex", "10", "--paper", "letter")
	assert.Equal(t, receipt{Pages: 1, Map: &struct{ Across, Down int }{1, 1}}, alone)
	assert.Contains(t, runFailing(t, "print", "--only", "map"), "--scenario")
}
