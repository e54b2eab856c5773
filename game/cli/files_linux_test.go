package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const unnamedDuel = "map = 'crossing'\nrounds = 1\n[[army]]\nunits = ['Elite']\n[[army]]\nunits = ['Elite']\n"

func TestAFileOfAnyNamePlaysAndItsRecordOpens(t *testing.T) {
	for _, stem := range []string{"_", "- -", "caf\xe9", "bell\a\x1b[31m", strings.Repeat("long ", 30)} {
		t.Chdir(t.TempDir())
		require.NoError(t, os.Mkdir("d\xe9", 0o755))
		path := filepath.Join("d\xe9", stem+".toml")
		require.NoError(t, os.WriteFile(path, []byte(strings.Replace(unnamedDuel, "map = 'crossing'", "rows = 'A . B'", 1)), 0o600))
		for _, args := range [][]string{{"check", path}, {"list", "--data", path}, {"list", "--data=d\xe9"}, {"sim", path, "--games", "1", "--record", "g"}} {
			got := run(t, args...)
			require.Zero(t, got.status, "%q: %s", args, got.err)
			assert.True(t, utf8.ValidString(got.out) && !strings.ContainsAny(got.out, "\a\x1b"), "%q", got.out)
		}
		records, err := filepath.Glob("g/*.json")
		require.NoError(t, err)
		require.Len(t, records, 1)
		got := run(t, "replay", records[0])
		assert.Zero(t, got.status, "%q: %s", stem, got.err)
	}
}

func TestAFilesTextCannotCommandTheTerminal(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("m.toml", []byte(`description = "Red\u001b[31m\u009b\u0007 alert"`+"\nrows = 'A . B'"), 0o600))
	assert.Contains(t, run(t, "list", "--data", "m.toml").out, "Red\uFFFD[31m\uFFFD\uFFFD alert")
	assert.NotContains(t, run(t, "list", "--json", "--data", "m.toml").out, "\u009b")
	assert.NotContains(t, runFailing(t, "check", "gone\x1b[2J.toml"), "\x1b")
}

func TestHelpIsACommandToo(t *testing.T) {
	for _, command := range [][]string{nil, {"sim"}, {"map", "generate"}} {
		got := run(t, append([]string{"help"}, command...)...)
		assert.Equal(t, run(t, append(command, "--help")...), got)
		assert.Contains(t, got.out, "Usage: skirmish")
	}
	assert.Contains(t, runFailing(t, "help", "smi"), "sim")
}

func TestCheckPrintsItsNotesAndStillPasses(t *testing.T) {
	const walled = "../scenario/testdata/faults/walled.toml"
	assert.Contains(t, run(t, "check", walled).out, "walled.toml:1: the armies can neither reach nor see each other")
	assert.Len(t, runJSON[struct{ Notes []any }](t, "check", walled).Notes, 1)
}

func TestPrintTakesAScenariosOwnDeck(t *testing.T) {
	out := filepath.Join(t.TempDir(), "a.pdf")
	got := runJSON[struct{ Cards int }](t, "print", "--only", "missions", "--scenario", "../scenario/testdata/faults/leak/mine.toml", "--out", out)
	assert.Equal(t, 2, got.Cards, "its one card and the weather")
}
