package battle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/hexmap"
)

// starting returns a scene before deployment, with the starts of its two armies. The pieces' own hexes are not used.
func (s scene) starting(t *testing.T, first, second []battle.Start) *script {
	t.Helper()
	spec := s.spec(t)
	spec.Armies[0].Starts, spec.Armies[1].Starts = first, second
	return &script{State: battle.New(ready(t, spec)), t: t}
}

func (g *script) reach(round uint8, phase battle.Phase) *script {
	g.t.Helper()
	for g.Round != round || g.Phase != phase {
		g.pass()
	}
	return g
}

func TestAFixedFigureStartsOnItsHexAndIsNotDeployed(t *testing.T) {
	g := scene{first: army{at(0), at(0)}, second: army{at(0)}}.starting(t,
		[]battle.Start{{Figure: 1, Hex: new(lane(9)), Facing: new(hexmap.NorthWest)}}, nil)
	assert.Equal(t, battle.StartIsFixed, g.Check(battle.Action{Kind: battle.Place, Figure: 1, Hex: hexmap.At(0, 0)}))
	f := g.reach(1, battle.ActionTurn).Figure(1)
	assert.Equal(t, []any{lane(9), hexmap.NorthWest, 0}, []any{f.Hex, f.Facing, g.Figure(0).Hex.Row()})
}

func TestReinforcementsArriveAsTheirRoundBegins(t *testing.T) {
	g := scene{first: army{at(0), at(0), at(0), at(0, "Drop")}, second: army{at(0)}}.starting(t,
		[]battle.Start{{Figure: 0, Round: 3, Hex: new(lane(4))}, {Figure: 1, Round: 2}, {Figure: 2, Round: 2, Hex: new(lane(8))}, {Figure: 3, Round: 3}},
		[]battle.Start{{Hex: new(lane(4))}})
	assert.Empty(t, g.reach(1, battle.ActionTurn).Fielded(0), "an army that awaits figures is not destroyed")
	assert.Equal(t, []battle.ID{1, 2}, g.reach(2, battle.Initiative).Fielded(0))
	assert.Equal(t, []hexmap.Hex{hexmap.At(0, 0), lane(8)}, []hexmap.Hex{g.Figure(1).Hex, g.Figure(2).Hex}, "the back of the zone, and the given hex")
	assert.Equal(t, 1, hexmap.Distance(g.reach(3, battle.ActionTurn).Figure(0).Hex, lane(4)), "its hex is taken")
	assert.True(t, g.Ready(g.Figure(0)))
	assert.Equal(t, []battle.ID{3}, g.InReserve(0))
	assert.Zero(t, g.Awaited(0))
}

func TestImpossibleStartsAreRefused(t *testing.T) {
	for reason, starts := range map[string][]battle.Start{
		"the battle ends with round 12": {{Round: 13}},
		"neither a hex":                 {{}},
		"off the map":                   {{Hex: new(lane(fieldWidth))}},
		"cannot stand on hex 0,6":       {{Hex: new(lane(0))}},
		"two figures start on hex 1,6":  {{Hex: new(lane(1))}, {Figure: 1, Hex: new(lane(1))}},
		"a figure that it lacks":        {{Figure: 2, Round: 1}},
		"two for one":                   {{Round: 1}, {Round: 2}},
	} {
		spec := scene{first: army{at(0), at(0)}, second: army{at(0)}, terrain: "#"}.spec(t)
		spec.Armies[0].Starts = starts
		_, err := battle.NewSetup(spec)
		require.ErrorContains(t, err, reason)
	}
}

func TestAStructureNeverActsAndKeepsNoArmyInTheBattle(t *testing.T) {
	g := scene{first: army{at(2)}, second: army{at(3, "wounds=1"), at(5, "Structure")}, terrain: ".....*"}.play(t)
	g.reach(2, battle.ActionTurn)
	assert.Zero(t, g.ObjectiveVP[1])
	g.pass()
	assert.Equal(t, battle.NeverActs, g.Check(battle.Action{Kind: battle.EndActivation, Figure: 2}))
	g.reach(3, battle.ActionTurn).do(battle.Action{Kind: battle.Melee, Figure: 0, Target: 1})
	assert.Equal(t, [2]bool{false, true}, g.Destroyed)
}

func TestAPausedBattleWaitsForResume(t *testing.T) {
	g := scene{first: army{at(0)}, second: army{at(0)}}.undeployed(t).reach(1, battle.Initiative)
	source, straight := dice.Scripted(), *g.State
	choice := battle.Action{Kind: battle.ChooseFirst, Army: 1}
	require.NoError(t, straight.Apply(choice, &battle.Env{Dice: &source}))
	require.NoError(t, g.Apply(choice, &battle.Env{Dice: &source, Pause: true}))
	assert.Equal(t, []any{battle.Initiative, battle.Army(1)}, []any{g.Phase, g.First})
	assert.Empty(t, g.Legal(nil))
	g.Resume(&battle.Env{Dice: &source})
	assert.Equal(t, straight.Position(), g.Position())
}
