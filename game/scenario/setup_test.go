package scenario_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
	"skirmish/units"
)

func TestStandardIsTheBenchmarkBattle(t *testing.T) {
	library, s, err := scenario.Open(scenario.Options{}, "standard")
	require.NoError(t, err)
	setup, err := library.Setup(s)
	require.NoError(t, err)
	var costs [2]int
	for i, army := range setup.Battle.Armies {
		for _, unit := range army.Units {
			costs[i] += unit.Cost
		}
	}
	assert.Equal(t, [2]int{965, 985}, costs)
	assert.Equal(t, []int{15, 24, 16, 12}, []int{setup.Battle.StartingFigures(), setup.Battle.Board.Width, setup.Battle.Board.Height, setup.Battle.Rounds})
}

func TestASetupCarriesTheCardsThatBurstOut(t *testing.T) {
	library, s, err := scenario.Open(scenario.Options{Set: []string{"Grunt.bursts_into=2x Lead Jackal", "Lead Jackal.bursts_into=Spore"}}, "standard")
	require.NoError(t, err)
	setup, err := library.Setup(s)
	require.NoError(t, err)
	require.Len(t, setup.Battle.Spawn, 2)
	assert.Equal(t, []string{"Lead Jackal", "Spore"}, []string{setup.Battle.Spawn[0].Name, setup.Battle.Spawn[1].Name})
}

func TestSetupGivesBothArmiesFaults(t *testing.T) {
	library, s, err := scenario.Open(scenario.Options{}, "standard")
	require.NoError(t, err)
	s.Armies = [2]units.Army{{Name: "Red"}, s.Armies[1].With("Gold Elite", 1)}
	_, err = library.Setup(s)
	require.EqualError(t, err, "Red has no units\nan army may hold only 1 Gold Elite, but Covenant has 2")
}
