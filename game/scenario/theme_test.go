package scenario_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
	"skirmish/hexmap"
)

func TestAThemeComesFromTheMapUnlessItsScenarioNamesOne(t *testing.T) {
	const rows = "rows = ['A . . B', 'A . . B']"
	for head, want := range map[string]hexmap.Theme{
		rows:                                hexmap.Grassland,
		rows + "\ntheme = ' SNOW '":         hexmap.Snow,
		"map = 'hold.toml'":                 hexmap.Warship,
		"map = 'hold.toml'\ntheme = 'ruin'": hexmap.Ruin,
	} {
		files{"hold.toml": "theme = 'warship'\n" + rows, "raid.toml": scenarioFile(head, "'Grunt'")}.enter(t)
		library, s, err := scenario.Open(scenario.Options{Data: []string{"hold.toml"}}, "raid.toml")
		require.NoError(t, err)
		assert.Equal(t, want, s.Board.Theme, head)
		hold, err := library.Map("hold")
		require.NoError(t, err)
		assert.Equal(t, hexmap.Warship, hold.Board.Theme, "a scenario leaves the map as it was")

		stored, err := json.Marshal(s.Board)
		require.NoError(t, err)
		var sent hexmap.Board
		require.NoError(t, json.Unmarshal(stored, &sent))
		assert.Equal(t, want, sent.Theme, "saves and guests get it")
	}
}

func TestAMisspeltThemeIsNamedWithItsLine(t *testing.T) {
	files{"dunes.toml": "rows = ['A B']\ntheme = 'dessert'"}.enter(t)
	_, err := scenario.Load(scenario.Options{Data: []string{"dunes.toml"}})
	require.ErrorContains(t, err, `dunes.toml:2: unknown theme "dessert"`)
	assert.ErrorContains(t, err, `"desert"`)
}
