//go:build unix

package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyANewFileTakesTheMode(t *testing.T) {
	for _, modes := range [][2]fs.FileMode{{Private, Shared}, {Shared, Private}} {
		path := filepath.Join(t.TempDir(), "new", "file")
		for _, mode := range modes {
			require.NoError(t, WriteFile(path, []byte("text"), mode))
			info, err := os.Stat(path)
			require.NoError(t, err)
			assert.Equal(t, modes[0], info.Mode())
		}
	}
}

func TestWritingToALinkChangesItsFile(t *testing.T) {
	file, link := filepath.Join(t.TempDir(), "file"), filepath.Join(t.TempDir(), "link")
	require.NoError(t, WriteFile(file, []byte("old"), Shared))
	require.NoError(t, os.Symlink(file, link))
	require.NoError(t, WriteFile(link, []byte("new"), Shared))
	content, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Equal(t, "new", string(content))
}
