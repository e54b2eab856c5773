package store

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func contentOf(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func TestADocumentReplacesAnEarlierOneAndNoOtherFile(t *testing.T) {
	for output, document := range map[Output]string{PDF: "%PDF first\nstartxref\n9\n%%EOF\n", HTML: "<html>first\n</html>\n"} {
		path := file(t, nil) // an empty file, as mktemp makes, holds nothing to lose
		require.NoError(t, output.Write(path, []byte("an earlier one")))
		require.NoError(t, output.Write(path, []byte(document)))
		ours := []byte(contentOf(t, path))
		require.NoError(t, output.Check(path))
		assert.Regexp(t, `^.*first\n.*Written by Skirmish \w{64}.*\n(startxref\n9\n%%EOF|</html>)\n$`, string(ours))

		for name, other := range map[string][]byte{
			"somebody else's": []byte(document), "short": []byte("x"),
			"edited": bytes.Replace(ours, []byte("first"), []byte("final"), 1), "annotated": append(ours, document...),
		} {
			path := file(t, other)
			require.ErrorIs(t, output.Check(path), ErrNotOurs, name)
			require.ErrorContains(t, output.Write(path, []byte(document)), path, name)
			assert.Equal(t, string(other), contentOf(t, path), name)
		}
	}
}

func TestAnAutosaveMovesAsideForAnotherWindows(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.json")
	first := Autosave{Path: path}
	require.NoError(t, first.Write([]byte("round 1")))
	second := Autosave{Path: path, Seen: FingerprintOf(path)}
	require.NoError(t, second.Write([]byte("round 5")))
	require.NoError(t, first.Write([]byte("round 2")))
	require.NoError(t, first.Write([]byte("round 3")))
	assert.Equal(t, []string{"round 5", "round 3"}, []string{contentOf(t, path), contentOf(t, first.Path)})

	require.NoError(t, os.Remove(path))
	require.NoError(t, second.Write([]byte("round 6")))
	files, err := filepath.Glob(filepath.Join(filepath.Dir(path), "*"))
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{path, first.Path}, files)
}

func TestAnAutosaveThatFailsKeepsItsName(t *testing.T) {
	save := Autosave{Path: filepath.Join(file(t, nil), "game.json")}
	assert.ErrorContains(t, save.Write([]byte("round 1")), "cannot save "+save.Path+":")
}
