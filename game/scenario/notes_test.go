package scenario_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
)

func assertNote(t *testing.T, path, want string) {
	t.Helper()
	require.Empty(t, scenario.Check(scenario.Options{}, []string{path}))
	notes := scenario.Notes(scenario.Options{}, []string{path})
	if want == "" {
		assert.Empty(t, notes, path)
	} else if assert.Len(t, notes, 1, path) {
		assert.Contains(t, notes[0].Message, want, path)
	}
}

func TestNotesTellOfBattlesThatCannotBeFought(t *testing.T) {
	for name, want := range map[string]string{
		"walled": "neither reach nor see each other",
		"pocket": "zone A is sealed off in 6 of its 15 hexes, from which nobody can walk or jump to the battle: 0,0 1,0 2,0 0,1 1,1 2,1",
		"cell":   "zone B is sealed off in 1 of its 2 hexes, from which nobody can walk or jump to the battle: 6,1",
		"shore":  "", "river": "",
	} {
		assertNote(t, filepath.Join("testdata", "faults", name+".toml"), want)
	}
}

func TestNotesKnowWhatEachFigureCanDo(t *testing.T) {
	const walled, lake, low = "A . # . B", "A ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ B", "A _ _ _ _ _ _ _ _ _ _ _ _ _ _ B"
	for _, c := range []struct{ rows, traits, want string }{
		{walled, "", "neither reach nor see"},
		{walled, "Flying", ""},
		{walled, "Drop", ""},
		{lake, "", "only from 15 hexes or more, out of range"},
		{lake, "Hover", ""},
		{low, "Vehicle", ""}, // the Grunt crawls
	} {
		files{"a.toml": scenarioFile("rows = '"+c.rows+"'", "'Own'") + unitFile("Own", "1") + "traits = '" + c.traits + "'"}.enter(t)
		assertNote(t, "a.toml", c.want)
	}
}

func TestAMapAloneGetsNotesAndTheBuiltInDataNone(t *testing.T) {
	files{"walled.toml": "rows = 'A # B'", "cell.toml": "rows = 'A # A . B'", "bare.toml": "rows = 'A . .'"}.enter(t)
	assertNote(t, "walled.toml", "neither reach nor see")
	assertNote(t, "cell.toml", "zone A is sealed off in 1 of its 2 hexes")
	assertNote(t, "bare.toml", "lacks a deployment zone")
	_, err := scenario.WriteStarter("mine")
	require.NoError(t, err)
	assertNote(t, "mine", "")
}
