package hexmap_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data/files/tomlfile"
	"skirmish/hexmap"
)

func readMapFile(file *tomlfile.File) (*hexmap.Board, error) {
	file.Get("description")
	file.Get("theme")
	board := hexmap.ReadBoard(file.Get("name").Text(), file.Need("rows"))
	return board, file.Finish()
}

func TestSpacesBlankLinesAndLetterCaseMeanNothingInRows(t *testing.T) {
	for _, text := range []string{
		"rows = '''\nA . o\n # ~ B\n'''",
		"rows = '''a.O\r\n\r\n \t\r\n\t#\u00a0~b'''",
		`rows = ["A.o", "#~B"]`,
	} {
		board, err := readMapFile(tomlfile.Parse("f", []byte(text)))
		require.NoError(t, err)
		assert.Equal(t, [][]hexmap.Terrain{{hexmap.ZoneA, hexmap.Open, hexmap.LowCover}, {hexmap.Wall, hexmap.Gap, hexmap.ZoneB}}, board.Rows())
	}
}

func TestFaultyRowsAreNamedByLine(t *testing.T) {
	for rows, want := range map[string]string{
		"..\n...\n\n.x.\n...": "f:2: the map is ragged: row 0 has 2 hexes, but others have 3\n" +
			"f:5: unknown terrain mark 'x' in column 1; the marks are . A B * # % o _ ~ ^ /",
		"":                        "f:1: a map has from 1 to 64 rows and columns",
		strings.Repeat(".", 65):   "f:1: a map has from 1 to 64 rows and columns",
		strings.Repeat(".\n", 65): "f:1: a map has from 1 to 64 rows and columns",
	} {
		board, err := readMapFile(tomlfile.Parse("f", []byte("rows = '''\n"+rows+"'''")))
		require.EqualError(t, err, want)
		assert.Nil(t, board)
	}
}

func TestASavedMapReadsBack(t *testing.T) {
	board, err := readMapFile(tomlfile.Parse("f", []byte("name = 'Río \"2\"'\nrows = ['.AB*#%', 'o_~^/.']")))
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "map.toml")
	require.NoError(t, board.Save(path, ""))
	again, err := readMapFile(tomlfile.Open(path))
	require.NoError(t, err)
	assert.Equal(t, board, again)
}

func FuzzMapRows(f *testing.F) {
	f.Add(". A B * # %\n o _ ~ ^ / .")
	f.Fuzz(func(t *testing.T, rows string) {
		file := tomlfile.Setting("f", "rows", rows)
		board := hexmap.ReadBoard("Fuzz", file.Get("rows"))
		require.Equal(t, board == nil, file.Finish() != nil)
		if board != nil {
			text, err := board.MarshalJSON()
			require.NoError(t, err)
			var again hexmap.Board
			require.NoError(t, again.UnmarshalJSON(text))
			require.Equal(t, board.Rows(), again.Rows())
		}
	})
}
