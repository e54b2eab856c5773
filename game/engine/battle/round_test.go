package battle_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/hexmap"
	"skirmish/units"
)

func TestEachArmyIsPlacedInItsZoneByHandOrAutomatically(t *testing.T) {
	g := scene{first: army{at(0), at(1), at(2, "Drop")}, second: army{at(3)}}.undeployed(t)
	place := func(id battle.ID, col int) battle.Action { return aim(id, battle.Place, hexmap.At(col, 0)) }
	g.refuses(endTurn, battle.StillUndeployed).refuses(place(0, 12), battle.OutsideZone).refuses(place(3, 12), battle.NotYourFigure)
	g.refuses(place(2, 0), battle.NotOnBoard).do(place(0, 3)).refuses(place(1, 3), battle.HexTaken).do(place(0, 11)).allows(place(1, 3))
	g.do(battle.Action{Kind: battle.AutoDeploy}).refuses(battle.Action{Kind: battle.AutoDeploy}, battle.AllDeployed).do(endTurn).pass()
	assert.Equal(t, []battle.Event{{Kind: battle.Placed, Army: 1, Figure: 3, To: hexmap.At(12, 0), Facing: hexmap.West}}, g.events)
	assert.Equal(t, hexmap.At(10, 0), g.Figure(1).Hex, "the free hex nearest to the enemy")
}

func TestInitiativeIsRolledAgainOnATieAndItsWinnerChooses(t *testing.T) {
	g := pair(t, "", "").turn(1)
	source := dice.Scripted(3, 3, 6, 6, 2, 5)
	require.NoError(t, g.Apply(endTurn, &battle.Env{Dice: &source}))
	assert.Equal(t, 6, source.Drawn())
	assert.Equal(t, battle.Army(1), g.Turn)
	g.refuses(endTurn, battle.WrongPhase).do(battle.Action{Kind: battle.ChooseFirst, Army: 0}).allows(walk(0, 1))
}

func TestEachTurnOfARoundGoesToPlayerAAndThenB(t *testing.T) {
	g := scene{
		first:  army{at(2, "Command"), off(4, 4, "wounds=1"), off(9, 8)},
		second: army{at(7, "Command"), off(5, 8, "wounds=1"), off(8, 4)},
	}.play(t).turn(0)
	g.do(shoot(2, 4), 4).end(2).do(aim(0, battle.Move, hexmap.At(5, 8))).turn(1).do(shoot(5, 1), 4).end(5).do(aim(3, battle.Move, hexmap.At(4, 4)))
	g.until(battle.Initiative, 0).do(battle.Action{Kind: battle.ChooseFirst, Army: 1})
	var turns []string
	for ; g.Phase != battle.Initiative; g.pass() {
		turns = append(turns, fmt.Sprint(g.Phase, " ", g.Turn))
	}
	assert.Equal(t, []string{"command 1", "command 0", "action 1", "action 0", "salvage 1", "salvage 0"}, turns)
}

func TestEachFigureIsActivatedOnceInAnyOrder(t *testing.T) {
	g := scene{first: army{at(0), at(2)}, second: army{at(20)}}.play(t)
	g.do(walk(1, 3)).refuses(walk(0, 1), battle.OtherFigureActive).end(1).refuses(stance(1), battle.AlreadyActed).end(0).allows(walk(2, 19))
}

func TestActivationSwitchAlternatesUntilOneArmyRunsOut(t *testing.T) {
	g := scene{rules: "activation=alternate", first: army{at(0), at(1)}, second: army{at(20), at(21), at(22), at(23)}}.play(t)
	g.end(0).refuses(walk(1, 2), battle.NotYourFigure).end(5).end(1).end(2).end(4).end(3)
	assert.Equal(t, battle.Initiative, g.Phase)
}

func TestStaminaComesBackOnlyByTheSwitchAndUpToTheCards(t *testing.T) {
	pair(t, "", "").do(move(0, 0, battle.SprintJump)).next().stamina(0, 3)
	pair(t, "", "", "stamina_recovery=1").do(move(0, 0, battle.SprintJump)).next().stamina(0, 4).next().next().stamina(0, 5)
}

func TestObjectivesScoreEachRoundAndPointsDecideAfterTheLast(t *testing.T) {
	g := scene{terrain: "* * . . . . *", rounds: 3, first: army{at(0), at(1, "crouched")}, second: army{at(6), off(0, 2, "wounds=1", "cost=35")}}.play(t)
	g.do(shoot(0, 3), 4).next().do(walk(1, 2)).next().turn(1)
	assert.Equal(t, [2]int{35 + 50 + 25, 50}, [2]int{g.VP(0), g.VP(1)})
	g.do(endTurn).refuses(endTurn, battle.BattleIsOver)
	assert.Equal(t, battle.Result{OnPoints: true, VP: [2]int{135, 75}}, g.Result([2]int{}))
	assert.True(t, g.Result([2]int{0, 60}).Draw)
	assert.Equal(t, battle.Army(1), g.Result([2]int{0, 61}).Winner)
	assert.Empty(t, g.Legal(nil))
}

func TestAnArmyWithNoFiguresLosesWhateverThePoints(t *testing.T) {
	g := pair(t, "", "wounds=3").do(shoot(0, 1), 4)
	assert.Equal(t, battle.BattleEnded, g.events[len(g.events)-1].Kind)
	assert.Equal(t, battle.Result{VP: [2]int{100, 900}}, g.Result([2]int{0, 900}))
}

func TestBothArmiesLostAtOnceIsADraw(t *testing.T) {
	for name, g := range map[string]*script{
		"one charge": pair(t, "C-4,wounds=6", "wounds=6,cost=500").do(aim(0, battle.PlantCharge, lane(2))).do(detonate),
		"bleeding":   pair(t, "Berserker (p),wounds=1", "Berserker (p),wounds=1,cost=500").turn(1).do(endTurn),
		"two stuck grenades": pair(t, "side=Covenant,grenades=1,wounds=1", "side=Covenant,grenades=1,wounds=1,cost=500").
			do(aim(0, battle.ThrowPlasma, lane(5)), 4).turn(1).do(aim(1, battle.ThrowPlasma, lane(2)), 4).next().turn(1).do(endTurn),
	} {
		assert.Equal(t, battle.Over, g.Phase, name)
		assert.Equal(t, battle.Result{Draw: true, VP: [2]int{500, 100}}, g.Result([2]int{}), name)
	}
}

func TestSwappingZonesSwapsEnds(t *testing.T) {
	spec := scene{first: army{at(0)}, second: army{at(1)}}.spec(t)
	spec.SwapZones = true
	setup, err := battle.NewSetup(spec)
	require.NoError(t, err)
	g := (&script{State: battle.New(setup), t: t}).pass()
	assert.Equal(t, []battle.Event{{Kind: battle.Placed, To: hexmap.At(12, 0), Facing: hexmap.West}}, g.events)
}

func TestABattleThatCannotBePlayedIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*battle.Spec){
		"needs a map":           func(s *battle.Spec) { s.Board = nil },
		"from 1 to 100 rounds":  func(s *battle.Spec) { s.Rounds = 101 },
		"has no figures":        func(s *battle.Spec) { s.Armies[1].Units = nil },
		"has 12 hexes":          func(s *battle.Spec) { s.Armies[0].Units = slices.Repeat(s.Armies[0].Units, 13) },
		"more than 64 figures":  func(s *battle.Spec) { s.Armies[0].Units[0].BurstsInto = units.Squad{Count: 64, Unit: "Spore"} },
		"whose card is missing": func(s *battle.Spec) { s.Armies[1].Units[0].BurstsInto = units.Squad{Count: 1, Unit: "Mote"} },
		"burst out of others": func(s *battle.Spec) {
			s.Spawn[0].BurstsInto = units.Squad{Count: 1, Unit: "Spore"}
			s.Armies[0].Units[0] = s.Spawn[0]
		},
	} {
		spec := scene{first: army{at(0)}, second: army{at(1)}}.spec(t)
		spoil(&spec)
		_, err := battle.NewSetup(spec)
		assert.ErrorContains(t, err, want)
	}
}
