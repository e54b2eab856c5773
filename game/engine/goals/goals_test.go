package goals_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missions"
	"skirmish/hexmap"
)

func TestAFlagIsFetchedDroppedAndCarriedHome(t *testing.T) {
	s := begin(t, goal("condition='carry';flag='8,0';wins=true"), "")
	fetch := s.incentives()[0]
	assert.Equal(t, []any{missions.MoveThere, 0, 500, 2, 6, 0}, []any{fetch.Kind, fetch.Done, fetch.Step, fetch.Left, fetch.Place.Steps(hexmap.At(1, 0)), fetch.Place.Steps(hexmap.At(9, 0))})

	stakes := s.move(scout, 9, 0).incentives()
	require.Len(t, stakes, 2)
	home, stop := stakes[0], stakes[1]
	assert.Equal(t, []any{500, 500, figures(scout), 9}, []any{home.Done, home.Step, home.Figures, home.Place.Steps(hexmap.At(9, 0))})
	assert.Equal(t, []any{missions.KillTarget, east, true, 500, figures(scout)}, []any{stop.Kind, stop.Army, stop.Denies, stop.Step, stop.Targets})
	assert.Equal(t, "Scout has the flag", s.report(0))

	s.until(1, east).strike(otherGuard, scout)
	assert.Equal(t, "Flag lies at 9,0", s.report(0))
	s.until(2, west).move(otherScout, 8, 1).until(3, west)
	require.False(t, s.Over())
	s.move(otherScout, 0, 1)
	assert.Equal(t, battle.Result{Winner: west, ByGoal: true, VP: [2]int{0, 10}}, s.Result(), "the goal wins, whatever the score")
	assert.Equal(t, []goals.EventKind{goals.FlagTaken, goals.FlagDropped, goals.FlagTaken, goals.FlagDelivered, goals.Achieved}, s.told())
}

func TestBothArmiesShareAFlagThatReturnsEachTime(t *testing.T) {
	s := begin(t, "", "[[goal]]\nname='G'\ncondition='carry'\nflag='7,0'\nvp=7\nrepeats=true\n")
	s.move(scout, 6, 0).until(1, east).move(otherGuard, 8, 0)
	assert.Equal(t, []string{"Scout has the flag", "The enemy has the flag"}, []string{s.report(0), s.report(1)})
	s.until(2, west).move(scout, 0, 0).until(3, east)
	assert.Equal(t, goals.Flag{Hex: hexmap.At(7, 0), Carrier: otherGuard}, s.Goals().FlagOf(0), "it stood next to the flag as the round ended")
	s.move(otherGuard, 11, 0)
	assert.Equal(t, [2]game.Score{{Goals: 7}, {Goals: 7}}, s.Score())
}

func TestOnlyTheNamedFigureEscapes(t *testing.T) {
	s := begin(t, goal("condition='escape';figure='chief';at=['9,2','9,1'];wins=true"), "")
	stakes := s.incentives()
	assert.Equal(t, []any{figures(chief), figures(chief), missions.Whole}, []any{stakes[0].Figures, stakes[1].Targets, stakes[1].Step})
	assert.Equal(t, "Steps to the exit: 5", s.report(0))
	s.move(otherScout, 9, 1)
	assert.Equal(t, battle.Fielded, s.Battle.Figure(otherScout).Status)
	s.move(chief, 9, 2)
	assert.Equal(t, []any{battle.Left, battle.Result{Winner: west, ByGoal: true}}, []any{s.Battle.Figure(chief).Status, s.Result()})
}

func TestAGoalIsOutOfReachOnceItsFigureIsDead(t *testing.T) {
	s := begin(t, goal("condition='escape';figure='Chief';at='9,2';wins=true"), "")
	s.until(1, east).strike(guard, chief)
	assert.Equal(t, goals.Failed, s.Goals().Status(&s.Battle, 0))
	assert.Empty(t, s.incentives())
	assert.Equal(t, battle.Result{Winner: east, OnPoints: true, VP: [2]int{0, 30}}, s.finish().Result())
}

func TestAnArmyThatLeavesIsNotDestroyed(t *testing.T) {
	s := begin(t, goal("condition='escape';at='8,1';vp=5;repeats=true"), "")
	s.move(scout, 8, 1).move(otherScout, 8, 1)
	require.False(t, s.Over())
	s.move(chief, 8, 1)
	assert.Equal(t, battle.Result{Winner: west, OnPoints: true, ByGoal: true, VP: [2]int{15, 0}}, s.Result())
}

func TestALeaderCountsAsKilledWhoeverKillsIt(t *testing.T) {
	hunt := goal("condition='kill';target='commander';wins=true")
	s := begin(t, "", hunt)
	assert.Equal(t, figures(chief), s.incentives()[0].Targets, "the costliest figure, as none has Command")
	s.until(1, east).strike(guard, chief)
	assert.Equal(t, battle.Result{Winner: east, ByGoal: true, VP: [2]int{0, 30}}, s.Result())

	s = begin(t, "", hunt)
	s.do(battle.Action{Kind: battle.PlantCharge, Figure: chief, Hex: hexmap.At(4, 2)}).do(battle.Action{Kind: battle.Detonate})
	assert.Equal(t, []any{true, east}, []any{s.Result().ByGoal, s.Result().Winner}, "its own army blew it up")
}

func TestAStructureIsDestroyed(t *testing.T) {
	s := begin(t, goal("condition='kill';target='Mast';vp=50")+goal("condition='kill';vp=1"), "")
	s.strike(chief, mast)
	assert.Equal(t, "4 of 8 wounds left", s.report(0), "it was struck from behind")
	s.until(2, west).strike(chief, mast)
	assert.Equal(t, game.Score{Kills: 99, Goals: 50}, s.Score()[west], "a structure is no enemy to a goal that does not name it")
	assert.Equal(t, []any{false, "Achieved"}, []any{s.Over(), s.report(0)})
}

func TestGroundIsHeldForRoundsRunning(t *testing.T) {
	s := begin(t, goal("condition='hold';at='8,1';radius=1;uncontested=true;rounds=2;wins=true"), "")
	s.move(scout, 7, 1).until(2, west)
	stakes := s.incentives()
	hold, contest := stakes[0], stakes[1]
	assert.Equal(t, []any{missions.StandThere, missions.Whole, 0, 1}, []any{hold.Kind, hold.Done, hold.Left, hold.Rounds})
	assert.Equal(t, []any{missions.StandThere, east, missions.Whole, figures(guard, otherGuard)}, []any{contest.Kind, contest.Army, contest.Step, contest.Figures})
	s.until(2, east).move(otherGuard, 9, 1).until(3, east).move(otherGuard, 11, 1).until(4, west)
	assert.Equal(t, "Held · 1 of 2 rounds", s.report(0))
	assert.Equal(t, battle.Result{Winner: west, ByGoal: true}, s.finish().Result())
	assert.Equal(t, []goals.EventKind{goals.Lasted, goals.Lasted, goals.Lasted, goals.Achieved}, s.told())
}

func TestFiguresAreKeptAliveUntilARound(t *testing.T) {
	last := goal("condition='keep alive';count=3;until_round=2;wins=true")
	s := begin(t, last, "")
	stakes := s.until(2, west).incentives()
	assert.Equal(t, []any{missions.WaitOut, 2, 500}, []any{stakes[0].Kind, stakes[0].First, stakes[0].Done})
	assert.Equal(t, []any{figures(scout, otherScout, chief), 1}, []any{stakes[1].Targets, stakes[1].Left})
	assert.Equal(t, []any{battle.Result{Winner: west, ByGoal: true}, uint8(2)}, []any{s.finish().Result(), s.Battle.Round})

	s = begin(t, last, "").until(2, east).strike(guard, chief).finish()
	assert.Equal(t, []any{false, uint8(4)}, []any{s.Result().ByGoal, s.Battle.Round})
}

func TestPointsDecideWhenBothArmiesWinAtOnce(t *testing.T) {
	last := goal("condition='keep alive';until_round=1;wins=true")
	s := begin(t, last, last).until(1, east).strike(guard, chief).finish()
	assert.Equal(t, battle.Result{Winner: east, OnPoints: true, ByGoal: true, VP: [2]int{0, 30}}, s.Result())
}

func TestAGoalRepeatsOnlyInItsRounds(t *testing.T) {
	s := begin(t, goal("condition='hold';area='own half';vp=10;repeats=true;from_round=2;until_round=3"),
		goal("condition='wound';by='melee';vp=3;from_round=2"))
	s.until(1, east).strike(guard, chief).finish()
	assert.Equal(t, [2]game.Score{{Goals: 20}, {Kills: 30}}, s.Score())
}

func TestGoalsArePutIntoWords(t *testing.T) {
	for keys, want := range map[string]string{
		"condition='carry';flag='8,0';count=2":                          "Carry the flag from 8,0 to your own zone 2 times.",
		"condition='carry';flag=[8,0];at='2,2';radius=1;figure='Scout'": "Carry the flag from 8,0 to within 1 hex of hex 2,2 with one Scout.",
		"condition='escape';figure='Chief';at='9,2';place='the pad'":    "Get your Chief off the board by ending a move at the pad.",
		"condition='escape';count=2;area='enemy zone';until_round=3":    "Get 2 figures off the board by ending a move in the enemy's zone, by the end of round 3.",
		"condition='kill';target='Mast'":                                "Destroy the enemy Mast.",
		"condition='kill';target='Guard';count=2;by='shot'":             "Kill 2 enemy Guard figures by a shot.",
		"condition='hold';at=[[7,1],[8,1]];rounds=3;uncontested=true":   "Have a figure on the marked hexes, and no enemy there for 3 rounds running.",
		"condition='hold';area='centre';from_round=4":                   "Have a figure at the centre as round 4 ends.",
		"condition='hold';area='centre';from_round=2":                   "Have a figure at the centre as a round ends, from round 2 on.",
		"condition='keep alive';figure='commander'":                     "Keep your commander alive until the end of round 4.",
	} {
		options, path := save(t, goal(keys+";vp=1"), "")
		assert.Equal(t, want, open(t, options, path).Goals.Text(0))
	}
}

func TestArmiesChangeEndsOnlyIfNoHexIsNamed(t *testing.T) {
	options, path := save(t, goal("condition='hold';area='centre';vp=1"), "")
	setup := open(t, options, path)
	_, err := setup.Swapped()
	require.ErrorContains(t, err, "tie each army to its end")
	spec := setup.Spec()
	spec.Battle.Armies[0].Starts, spec.Battle.Armies[1].Starts = nil, nil
	setup, err = game.NewSetup(spec)
	require.NoError(t, err)
	swapped, err := setup.Swapped()
	require.NoError(t, err)
	assert.Equal(t, setup.Goals.Goals, swapped.Goals.Goals)
}

func TestAnImpossiblePositionIsRefused(t *testing.T) {
	s := begin(t, goal("condition='carry';flag='8,0';wins=true"), "")
	for reason, spoil := range map[string]func(*game.Position){
		"different side-modules": func(p *game.Position) { p.Goals = nil },
		"wrong number":           func(p *game.Position) { p.Goals.Flags = nil },
		"progress is impossible": func(p *game.Position) { p.Goals.Goals[0].Count = 9 },
		"who has won":            func(p *game.Position) { p.Goals.Goals[0].Times = 1 },
		"a flag is":              func(p *game.Position) { p.Goals.Flags[0].Carrier = 40 },
	} {
		p := s.Position()
		spoil(&p)
		_, err := game.Restore(s.Setup, p)
		require.ErrorContains(t, err, reason)
	}
}
