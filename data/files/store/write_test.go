//go:build unix

package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func modeOf(t *testing.T, path string) fs.FileMode {
	t.Helper()
	info, err := os.Lstat(path)
	require.NoError(t, err)
	return info.Mode()
}

func TestANewFileFollowsTheUmaskAndAnOldOneKeepsItsMode(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0))
	for _, c := range []struct {
		umask               int
		asked, file, folder fs.FileMode
	}{{0o022, Shared, 0o644, 0o755}, {0o077, Shared, 0o600, 0o700}, {0o002, Shared, 0o664, 0o775}, {0o002, Private, 0o600, 0o775}} {
		path := filepath.Join(t.TempDir(), "new", "file")
		syscall.Umask(c.umask)
		require.NoError(t, WriteFile(path, []byte("text"), c.asked))
		assert.Equal(t, []fs.FileMode{c.file, c.folder}, []fs.FileMode{modeOf(t, path), modeOf(t, filepath.Dir(path)).Perm()})
		require.NoError(t, os.Chmod(path, 0o646))
		require.NoError(t, WriteFile(path, []byte("more"), c.asked))
		assert.Equal(t, fs.FileMode(0o646), modeOf(t, path))
	}
}

func TestWritingToALinkMakesOrChangesItsFile(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.MkdirAll("deep/folder", 0o700))
	for link, target := range map[string]string{"shortcut": "deep/folder", "deep/folder/link": "../file", "link": "shortcut/link"} {
		require.NoError(t, os.Symlink(target, link))
	}
	for _, text := range []string{"new", "changed"} {
		require.NoError(t, WriteFile("link", []byte(text), Shared))
		assert.Equal(t, text, contentOf(t, "deep/file"))
		assert.Equal(t, fs.ModeSymlink, modeOf(t, "link").Type())
	}
}

func TestWhatIsNotAWritableFileIsRefusedAndLeftAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, syscall.Mkfifo("pipe", 0o600))
	require.NoError(t, os.Mkdir("folder", 0o700))
	require.NoError(t, os.WriteFile("read-only", nil, 0o400))
	for link, target := range map[string]string{"loop": "loop", "to a pipe": "pipe", "to a lost folder": "lost/file"} {
		require.NoError(t, os.Symlink(target, link))
	}
	files, err := os.ReadDir(".")
	require.NoError(t, err)
	for _, file := range files {
		name := file.Name()
		before := modeOf(t, name)
		require.ErrorContains(t, WriteFile(name, []byte("text"), Shared), "cannot save "+name)
		require.ErrorContains(t, PDF.Write(name, []byte("text")), "cannot save "+name)
		assert.Equal(t, before, modeOf(t, name), name)
	}
}

func TestTheLongestNameCanBeWritten(t *testing.T) {
	assert.NoError(t, WriteFile(filepath.Join(t.TempDir(), strings.Repeat("n", 255)), nil, Shared))
}

func TestOnlyOldHalfWrittenFilesAreRemoved(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, age := range map[string]time.Duration{halfWritten + "old": 2 * time.Hour, halfWritten + "new": 0, "game.json": 2 * time.Hour} {
		require.NoError(t, os.WriteFile(name, nil, 0o600))
		require.NoError(t, os.Chtimes(name, time.Time{}, time.Now().Add(-age)))
	}
	RemoveHalfWritten(".")
	left, err := filepath.Glob("*")
	require.NoError(t, err)
	assert.Equal(t, []string{halfWritten + "new", "game.json"}, left)
}
