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
