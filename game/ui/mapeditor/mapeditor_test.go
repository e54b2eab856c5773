package mapeditor

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

func open(t *testing.T) (*uitest.Driver, *Screen, func(col, row int) widget.Point) {
	t.Helper()
	s := New(nil)
	return uitest.New(t, s), s, func(col, row int) widget.Point { return s.view.Centre(hexmap.At(col, row)) }
}

func TestAQuickStrokeIsUnbrokenMirroredAndUndoneAsOne(t *testing.T) {
	d, s, at := open(t)
	walls := func() int { return s.board.HexesOf(hexmap.Wall).Len() }
	d.Drag(at(3, 2), at(5, 2), at(9, 2))
	d.Click("First zone")
	d.ClickAt(at(4, 4))
	assert.Equal(t, 14, walls())
	assert.Equal(t, hexmap.ZoneB, s.board.Terrain(hexmap.At(19, 11)))
	assert.True(t, d.Shows("same ground"))
	d.Press("Ctrl+Z")
	assert.Equal(t, 14, walls())
	d.Press("Ctrl+Z")
	assert.False(t, s.Unsaved())
	d.Click("Redo")
	assert.Equal(t, 14, walls())
	d.AssertFits()
}

func TestChecksAndSightFollowThePainting(t *testing.T) {
	d, s, at := open(t)
	d.Click("Paint both halves")
	d.ClickAt(at(5, 4))
	assert.True(t, d.Shows("differ in 1 place"))
	d.Click("Mirror")
	assert.Equal(t, hexmap.Wall, s.board.Terrain(hexmap.At(18, 11)))

	d.Click("Tool: Sight")
	d.ClickAt(at(3, 4))
	d.MoveTo(at(8, 4))
	assert.True(t, d.Shows("3,4 to 8,4: range 5, blocked at 5,4"))

	d.Click("Water")
	d.Click("Tool: Fill")
	d.ClickAt(at(10, 10))
	assert.Equal(t, 24*16-2*20-2, s.board.HexesOf(hexmap.Gap).Len())
	assert.True(t, d.Shows("No way on foot"))
	d.AssertFits()
}

func TestShrinkingCanBeUndone(t *testing.T) {
	d, s, _ := open(t)
	d.Click("Columns: less")
	d.Click("Columns: less")
	assert.True(t, d.Shows("Each army needs a zone"))
	d.Click("Undo")
	d.Click("Undo")
	assert.False(t, s.Unsaved())
}

func TestAThemeOutlastsEditsAndIsSaved(t *testing.T) {
	d, s, at := open(t)
	d.Pick("Theme", "Warship")
	assert.True(t, s.Unsaved())
	d.ClickAt(at(5, 4))
	d.Click("Random")
	d.Click("Undo")
	d.Click("Save")
	saved, err := d.App.Library.Map(s.kept.Path)
	require.NoError(t, err)
	assert.Equal(t, hexmap.Warship, saved.Board.Theme)
	assert.False(t, s.Unsaved())
}

func TestEveryBuiltInMapSavesAsItWas(t *testing.T) {
	d, s, _ := open(t)
	for _, m := range d.App.Library.Maps() {
		s.open(m)
		d.Click("Save")
		saved, err := d.App.Library.Map(s.kept.Path)
		require.NoError(t, err)
		assert.Equal(t, []any{m.Name, m.Description, m.Board.Rows()}, []any{saved.Name, saved.Description, saved.Board.Rows()})
	}
}

func TestADesignersMapSavesToItsOwnFileWithItsComments(t *testing.T) {
	path := filepath.Join(t.TempDir(), "ford.toml")
	require.NoError(t, os.WriteFile(path, []byte("# Keep me.\nname = 'Gué'\nrows = ['A . . B', 'A . . B']\n"), 0o644))
	d, _, at := open(t)
	var err error
	d.App.Library, err = scenario.Load(scenario.Options{Data: []string{path}})
	require.NoError(t, err)
	d.Click("Open")
	d.ScrollTo(d.App.Library.Maps()[0].Name, "Gué")
	d.Click("Gué")
	d.ClickAt(at(1, 0))
	d.Click("Save")
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Contains(t, string(text), "# Keep me.")
	assert.Contains(t, string(text), "A # . B")

	require.NoError(t, os.WriteFile(path, []byte("name = 'Gué'\nrows = ['A o o B', 'A . . B']\n"), 0o644))
	d.Click("Save")
	assert.True(t, d.Shows("has been edited since"), "an edit made elsewhere is not lost without a word")
}
