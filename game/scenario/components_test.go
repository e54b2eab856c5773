package scenario_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
)

func named(t *testing.T, library *scenario.Library, name string) scenario.Scenario {
	t.Helper()
	s, err := library.Scenario(name)
	require.NoError(t, err)
	return s
}

func TestAScenariosDeckIsItsOwn(t *testing.T) {
	const file = "testdata/faults/leak/mine.toml"
	opened, _, err := scenario.Open(scenario.Options{}, file)
	require.NoError(t, err)
	builtIn := load(t, scenario.Options{}).Missions
	for _, library := range []*scenario.Library{
		opened, load(t, scenario.Options{Data: []string{"testdata/faults/leak"}}), load(t, scenario.Options{Data: []string{file}}),
	} {
		mine, err := library.Setup(named(t, library, "mine"))
		require.NoError(t, err)
		require.Len(t, mine.Missions.Cards, 1)
		assert.Equal(t, "Get To The Pelican", mine.Missions.Cards[0].Name)

		other := named(t, library, "first-contact")
		other.Missions = true
		setup, err := library.Setup(other)
		require.NoError(t, err)
		assert.Equal(t, builtIn, setup.Missions.Box)
	}
}

func TestNothingElseThatAScenarioChangesReachesAnother(t *testing.T) {
	files{
		"d/outpost.toml": scenarioFile("rows = 'A . B'", "'Elite'") + unitFile("Elite", "9") + unitFile("Newcomer", "3") +
			"[card_game]\nhand = 2\n[[weather]]\nname = 'Hail'\nrolls = [1]\n",
		"d/second.toml": scenarioFile("rows = 'A . . B'", "'Elite', 'Newcomer'") + unitFile("Elite", "8"),
		"d/shared.toml": unitFile("Grunt", "7") + "[mission_deck]\nhand = 1",
	}.enter(t)
	builtIn, library := load(t, scenario.Options{}), load(t, scenario.Options{Data: []string{"d"}})
	mine, second, other := named(t, library, "outpost"), named(t, library, "second"), named(t, library, "first-contact")
	for i, s := range []scenario.Scenario{mine, second, other, library.Blank()} {
		assert.Equal(t, []int{9, 8, 4, 4}[i], card(t, library, s, "Elite").Wounds)
		assert.Equal(t, []int{7, 3, 1}, []int{card(t, library, s, "Grunt").Wounds, card(t, library, s, "Newcomer").Wounds, library.ComponentsOf(s).Missions.Hand})
	}
	own, shared := library.ComponentsOf(mine), library.ComponentsOf(other)
	assert.Equal(t, []any{2, "Hail"}, []any{own.MissionCommand.Hand, own.Missions.Weather[0].Name})
	assert.Equal(t, []any{builtIn.MissionCommand, builtIn.Missions.Weather}, []any{shared.MissionCommand, shared.Missions.Weather})

	want, err := builtIn.Map("outpost")
	require.NoError(t, err)
	got, err := library.Map("outpost")
	require.NoError(t, err)
	assert.Equal(t, want.Board.Lines(), got.Board.Lines())
	drawn, err := library.Map("second")
	require.NoError(t, err)
	assert.Equal(t, 4, drawn.Board.Width, "a scenario's map with a new name is offered")
}

func TestLaterDataReachesAScenariosOwnComponents(t *testing.T) {
	const ownCard = "[[mission_card]]\nname = 'Own'\nvp = 5\ncondition = 'kill'\n"
	files{
		"d/mine.toml":  scenarioFile("map = 'crossing'", "'Elite'") + unitFile("Elite", "9") + ownCard,
		"d/other.toml": scenarioFile("map = 'crossing'", "'Elite'") + "[mission_deck]\nreplace = true\n" + ownCard,
		"later.toml":   unitFile("Grunt", "6") + "[costs]\nElite = 33\n[mission_deck]\nremove = ['Scavenger']",
		"undo.toml":    "[mission_deck]\nremove = ['Own']",
	}.enter(t)
	library := load(t, scenario.Options{Data: []string{"d", "later.toml"}})
	mine := named(t, library, "mine")
	elite := card(t, library, mine, "Elite")
	assert.Equal(t, []int{9, 33, 6}, []int{elite.Wounds, elite.Cost, card(t, library, mine, "Grunt").Wounds})
	assert.Len(t, library.ComponentsOf(mine).Missions.Cards, len(library.Missions.Cards)+1)

	library, mine, err := scenario.Open(scenario.Options{Data: []string{"undo.toml"}}, "d/mine.toml")
	require.NoError(t, err)
	assert.Equal(t, library.Missions.Cards, library.ComponentsOf(mine).Missions.Cards)
}
