package scenario

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestACopyOpensWithItsNewArmies(t *testing.T) {
	const listed = "[[army]]\nunits = ['Elite']\n"
	for name, text := range map[string]string{
		"filed.toml":      "map = 'outpost'\n[[army]]\nfile = 'guard.toml' # ours\n[[army]]\nfile = 'guard.toml'\n",
		"outpost.toml":    "map = 'outpost'\n" + listed + listed,
		"tournament.toml": "map = 'outpost'\ncosts = 'tournament'\n" + listed + listed,
		"printed.toml":    "map = 'outpost'\ncosts = 'printed'\n" + listed + listed,
	} {
		t.Run(name, func(t *testing.T) {
			folder, copied := t.TempDir(), filepath.Join(t.TempDir(), "copy.toml")
			require.NoError(t, os.WriteFile(filepath.Join(folder, "guard.toml"), []byte("units = ['2x Jackal']\n"), 0o600))
			require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
			library, s, err := Open(Options{}, filepath.Join(folder, name))
			require.NoError(t, err)
			s.Armies[0] = s.Armies[0].With("Grunt", 2)
			require.NoError(t, library.SaveCopy(s, copied))
			_, again, err := Open(Options{}, copied)
			require.NoError(t, err)
			assert.Equal(t, s.Armies, again.Armies)
			assert.Equal(t, s.Costs, again.Costs)
		})
	}
}
