package goals_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
)

func TestABadGoalOrStartGetsOneClearProblemAtItsLine(t *testing.T) {
	const before = 13 // lines of the field above West's own
	table := func(name, keys string) string {
		return "[[" + name + "]]\n" + strings.ReplaceAll(keys, ";", "\n") + "\n"
	}
	for _, bad := range []struct {
		lines string
		line  int
		want  string
	}{
		{goal("condition='kill'"), 2, "no prize"},
		{goal("condition='capture';vp=1"), 3, `unknown condition "capture"`},
		{goal("condition='kill';wins=true;points=5"), 5, `did you mean "vp"?`},
		{goal("condition='survive';vp=1"), 3, `written condition = "keep alive"`},
		{goal("condition='kill';wins=true;repeats=true"), 5, "cannot repeat"},
		{goal("condition='kill';vp=1;target='Gaurd'"), 5, `"Guard"`},
		{goal("condition='kill';vp=1;target='Scout'"), 5, "unit of East"},
		{goal("condition='kill';vp=1;count=3"), 3, "too few such figures"},
		{goal("condition='kill';vp=1;until_round=5"), 5, "ends with round 4"},
		{goal("condition='kill';vp=1;flag='1,1'"), 5, `only the condition "carry"`},
		{goal("condition='carry';vp=1"), 3, "needs the hex on which its flag starts"},
		{goal("condition='carry';vp=1;flag='6,3'"), 5, "which is Wall"},
		{goal("condition='carry';vp=1;flag='0,1'"), 5, "starts in the place"},
		{goal("condition='escape';vp=1"), 3, "needs an exit"},
		{goal("condition='hold';vp=1;at='12,0'"), 5, "off the map, which runs from 0,0 to 11,3"},
		{goal("condition='hold';vp=1;at='north'"), 5, "is not a hex"},
		{goal("condition='hold';vp=1;area='high ground'"), 5, "no ground there"},
		{goal("condition='hold';vp=1;at='2,0';count=2"), 6, "room for only 1"},
		{goal("condition='hold';vp=1;at='2,0';rounds=5"), 6, "has only 4"},
		{goal("condition='keep alive';vp=1;rounds=2"), 5, "it takes until_round"},
		{goal("condition='kill';vp=1;targit='Mast'"), 5, `"target"`},
		{table("goal", "name='G';condition='kill';vp=1;army='West'"), 5, "[[army.goal]]"},
		{table("army.start", "units='Scout';at='2,0'"), 1, "West has only 2x Scout"},
		{table("army.start", "units='Guard';at='2,0'"), 1, "taken from the army's units"},
		{table("army.start", "units='2x Scout';at='2,0'"), 3, "1 hexes for 2 figures"},
		{table("army.start", "units='Scout';round=2"), 3, "[[army.reinforcement]]"},
		{table("army.reinforcement", "units='Scout'"), 1, "round"},
		{table("start", "units='Scout'"), 1, "[[army.start]]"},
	} {
		options, path := save(t, bad.lines, "")
		problems := scenario.Check(options, []string{path})
		require.Len(t, problems, 1, "%s%v", bad.lines, problems)
		assert.Contains(t, problems[0].Message, bad.want)
		assert.Equal(t, before+bad.line, problems[0].Line, bad.want)
	}
}

func TestAStructureCanDoNothingButBeKeptAlive(t *testing.T) {
	options, path := save(t, "", goal("condition='escape';figure='Mast';at='1,3';wins=true"))
	require.ErrorContains(t, scenario.Check(options, []string{path}), "too few such figures")

	options, path = save(t, "", goal("condition='keep alive';figure='Mast';wins=true"))
	library, s, err := scenario.Open(options, path)
	require.NoError(t, err)
	s.Armies[1] = s.Armies[1].With("Guard", -2)
	_, err = library.Setup(s)
	require.ErrorContains(t, err, "East has only structures")
}
