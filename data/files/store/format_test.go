package store

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

type diary struct{ Text string }

var (
	diaries = Format{Name: "diary", Version: 2, Migrate: func(old []byte) ([]byte, error) { return bytes.ToUpper(old), nil }}
	entry   = diary{"Zoë <3 & \"co\" 🎲/\\"}
)

func encoded(t *testing.T, f Format) []byte {
	t.Helper()
	text, err := f.Encode("short", entry)
	require.NoError(t, err)
	return text
}

func file(t *testing.T, text []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my diary.json")
	require.NoError(t, os.WriteFile(path, text, 0o600))
	return path
}

func TestASaveReadsTheSameHoweverItIsLaidOut(t *testing.T) {
	text := encoded(t, diaries)
	var indented bytes.Buffer
	require.NoError(t, json.Indent(&indented, text, "", "\t"))
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(text)
	require.NoError(t, err)
	for name, variant := range map[string][]byte{
		"UTF-16": wide, "as written": text, "indented": indented.Bytes(),
		"with fewer escapes": []byte(strings.NewReplacer(`\u003c`, "<", `\u0026`, "&").Replace(indented.String())),
		"with more escapes":  []byte(strings.NewReplacer("ë", `\u00eb`, "🎲", `\ud83c\udfb2`, "/", `\/`).Replace(indented.String())),
		"CRLF":               bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")), "BOM": append([]byte("\ufeff"), text...),
	} {
		var got diary
		var summary string
		path := file(t, variant)
		require.NoError(t, diaries.Read(path, &got), name)
		require.NoError(t, diaries.Peek(path, &summary), name)
		assert.Equal(t, []any{entry, "short"}, []any{got, summary}, name)
	}
}

func TestOnlyAnOlderSaveIsMigrated(t *testing.T) {
	for version, want := range map[int]string{1: "DEAR DIARY", 2: "dear diary"} {
		text, err := Format{Name: "diary", Version: version}.Encode(nil, "dear diary")
		require.NoError(t, err)
		var got string
		require.NoError(t, diaries.Decode("diary", text, &got))
		assert.Equal(t, want, got)
	}
}

func TestEveryTruncationIsRefusedAsSuch(t *testing.T) {
	text := bytes.TrimSpace(encoded(t, diaries))
	for size := range text {
		require.ErrorIs(t, diaries.Decode("cut", text[:size], new(diary)), ErrTruncated, size)
	}
}

func TestABadFileIsRefusedByName(t *testing.T) {
	text := string(encoded(t, diaries))
	for _, c := range []struct {
		text string
		want error
	}{
		{strings.Replace(text, "Zoë", "Zoe", 1), ErrEdited},
		{strings.Replace(text, "short", "shirt", 1), ErrEdited},
		{strings.Replace(text, `"Text":`, `"Text" `, 1), ErrEdited},
		{text + "more", ErrEdited},
		{string(encoded(t, Format{Name: "diary", Version: 3})), ErrNewer},
		{string(encoded(t, Format{Name: "ledger", Version: 1})), ErrForeign},
		{"name = 'a unit'", ErrForeign},
		{"[1, 2]", ErrForeign},
		{`{"format":"diary","content":[` + strings.Repeat("{},", maxValues) + "{}]}", ErrTooLarge},
	} {
		path := file(t, []byte(c.text))
		err := diaries.Read(path, new(diary))
		require.ErrorIs(t, err, c.want, "%.200s", c.text)
		assert.ErrorContains(t, err, path)
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	path := file(t, nil)
	require.NoError(t, os.Truncate(path, 100<<30))
	require.ErrorIs(t, diaries.Read(path, new(diary)), ErrTooLarge)
	require.ErrorIs(t, diaries.Peek(path, new(string)), ErrTooLarge)
	require.ErrorIs(t, diaries.Read(t.TempDir(), new(diary)), ErrForeign)
	require.ErrorIs(t, diaries.Read(path+"x", new(diary)), fs.ErrNotExist)
}

func TestASaveThatCouldNotBeReadBackIsNotWritten(t *testing.T) {
	path := file(t, encoded(t, diaries))
	require.ErrorIs(t, diaries.Write(path, nil, make([]int, maxValues+1)), ErrTooLarge)
	require.NoError(t, diaries.Read(path, new(diary)))
}
