package missions_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/game/scenario"
	"skirmish/hexmap"
)

var everyArea = []string{
	"objectives", "centre", "midfield", "left flank", "right flank", "own half", "enemy half", "own zone", "enemy zone", "high ground", "cover",
}

func laidOut(t *testing.T, b *battle.Setup, keys string) *missions.Setup {
	t.Helper()
	setup, err := missions.NewSetup(oneCard(t, `condition="hold";`+keys), b)
	require.NoError(t, err)
	return setup
}

func hexesOf(set *hexmap.Set) string {
	var list []string
	for h := range set.All() {
		list = append(list, h.String())
	}
	return strings.Join(list, " ")
}

func TestAreasOfASmallMap(t *testing.T) {
	for keys, want := range map[string]string{
		`area="objectives"`:           "5,1 6,6",
		`area="objectives"; radius=1`: "5,0 6,0 4,1 5,1 6,1 5,2 6,2 5,5 6,5 5,6 6,6 7,6 5,7 6,7",
		`area="centre"`:               "5,3 6,4",
		`area="left flank"`:           "4,0 5,0 6,0 7,0 4,1 5,1 6,1 7,1",
		`area="right flank"`:          "4,6 5,6 6,6 7,6 4,7 5,7 6,7 7,7",
		`area="high ground"`:          "8,2 3,5",
		`area="cover"`:                "3,2 4,2 2,3 4,3 7,3 8,3 3,4 4,4 7,4 9,4 7,5 8,5",
		`area="enemy zone"`:           "11,0 11,1 11,2 11,3 11,4 11,5 11,6 11,7",
	} {
		assert.Equal(t, want, hexesOf(laidOut(t, battleOn(t, field), keys).Mission(0, 1).Ground()), keys)
	}
}

func TestTheCentreStandsInForMissingObjectives(t *testing.T) {
	bare := battleOn(t, strings.ReplaceAll(field, "*", "."))
	assert.Equal(t, "5,3 6,4", hexesOf(laidOut(t, bare, `area="objectives"`).Mission(1, 1).Ground()))
}

func TestStepsGoRoundWalls(t *testing.T) {
	part := laidOut(t, battleOn(t, field), `area="centre"`).Mission(0, 1).Parts()[0]
	assert.Equal(t, []int{0, 1, 4}, []int{part.Steps(hexmap.At(5, 3)), part.Steps(hexmap.At(4, 3)), part.Steps(hexmap.At(2, 3))})
}

func TestAFairMapGivesBothArmiesTheSameAreas(t *testing.T) {
	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	for _, name := range []string{"crossing", "outpost", "high-ground", "box-canyon"} {
		m, err := library.Map(name)
		require.NoError(t, err)
		spec := battleOn(t, field).Spec
		spec.Board = m.Board
		b, err := battle.NewSetup(spec)
		require.NoError(t, err)
		for _, area := range everyArea {
			setup := laidOut(t, b, `area="`+area+`"`)
			var turned hexmap.Set
			for h := range setup.Mission(0, 1).Ground().All() {
				turned.Add(m.Board.Mirror(h))
			}
			assert.Equal(t, hexesOf(&turned), hexesOf(setup.Mission(1, 1).Ground()), "%s of %s", area, m.ID)
			if area != "high ground" {
				assert.NotZero(t, turned.Len(), "%s of %s", area, m.ID)
			}
		}
	}
}
