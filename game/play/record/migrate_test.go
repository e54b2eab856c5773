package record_test

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/play/record"
)

func unzipped(t *testing.T, path string) []byte {
	t.Helper()
	file, err := os.Open(path)
	require.NoError(t, err)
	defer file.Close()
	reader, err := gzip.NewReader(file)
	require.NoError(t, err)
	text, err := io.ReadAll(reader)
	require.NoError(t, err)
	return text
}

// The samples were saved by the first release, and are never written again. Between them they use every
// ability and both card games, and stop at all kinds of moments. If one fails, migrate.go needs a step.
func TestEveryVersion1SaveOpensVerifiesAndPlaysOn(t *testing.T) {
	paths, err := filepath.Glob("testdata/version-1/*.json.gz")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text := unzipped(t, path)
			r, err := record.Decode(path, text)
			require.NoError(t, err)
			var saved struct{ Summary record.Summary }
			require.NoError(t, json.Unmarshal(text, &saved))
			require.Equal(t, saved.Summary, r.Summary())
			require.Nil(t, record.NewReplay(r.Clone()).Divergence)
			playOn(t, r, record.MaxSteps)
			assert.True(t, r.Match.Over())
			assert.Nil(t, record.NewReplay(reloaded(t, r)).Divergence, "once played on and saved in today's version")
		})
	}
}
