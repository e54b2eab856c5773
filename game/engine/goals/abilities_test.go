package goals_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/hexmap"
	"skirmish/units"
)

// withAbility begins a match in which the Chief has an ability, at West's first decision after initiative.
func withAbility(t *testing.T, abilityKeys, westLines string) *script {
	t.Helper()
	options, path := save(t, westLines, "")
	text := strings.Replace(cards, "C-4 (p)", "Made", 1) + "\nability = [{name = 'Made', " + abilityKeys + "}]\n"
	require.NoError(t, os.WriteFile(options.Data[0], []byte(text), 0o600))
	s := &script{Match: game.New(open(t, options, path), 1, 0), t: t}
	return s.do(battle.Action{Kind: battle.EndTurn}).do(battle.Action{Kind: battle.EndTurn}).do(battle.Action{Kind: battle.ChooseFirst})
}

func teleportTo(col, row int) battle.Action {
	return battle.Action{Kind: battle.UseAbility, Figure: chief, Ability: units.AbilityCount, Hex: hexmap.At(col, row)}
}

func TestATeleportIsAMoveToGoalsInEitherTurn(t *testing.T) {
	for _, when := range []string{"action", "command turn"} {
		teleport := "when = '" + when + "', target = 'hex', reach = 4, teleport = true"
		s := withAbility(t, teleport, goal("condition='escape';at='4,0';vp=5")).do(teleportTo(4, 0))
		assert.Equal(t, []any{battle.Left, 5}, []any{s.Battle.Figure(chief).Status, s.Score()[west].Goals}, when)

		s = withAbility(t, teleport, goal("condition='carry';flag='5,0';wins=true")).do(teleportTo(4, 0))
		assert.Equal(t, []goals.EventKind{goals.FlagTaken}, s.told(), when)
	}
}

func TestAFigureThatEscapesIsNotKilledByWhatItsMoveSetsOff(t *testing.T) {
	const fatal, exit = "when = 'moves', wound = 2", "condition='escape';at='4,0';vp=5"
	s := withAbility(t, fatal, goal(exit)).move(chief, 4, 0)
	assert.Equal(t, []any{battle.Left, [2]game.Score{{Goals: 5}, {}}}, []any{s.Battle.Figure(chief).Status, s.Score()})

	s = withAbility(t, fatal, goal(exit)).move(chief, 4, 1)
	assert.Equal(t, []any{battle.Lost, [2]game.Score{{}, {Kills: 30}}}, []any{s.Battle.Figure(chief).Status, s.Score()})
}

func TestAFigureThatIsPushedOntoAnExitStays(t *testing.T) {
	s := withAbility(t, "when = 'action', target = 'friend', reach = 9, pull = 9", goal("condition='escape';at='4,2';radius=1;vp=5"))
	s.move(scout, 4, 0).do(battle.Action{Kind: battle.UseAbility, Figure: chief, Ability: units.AbilityCount, Target: scout})
	require.Equal(t, 1, hexmap.Distance(s.Battle.Figure(scout).Hex, hexmap.At(4, 2)))
	assert.Equal(t, []any{battle.Fielded, 0}, []any{s.Battle.Figure(scout).Status, s.Score()[west].Goals})
}
