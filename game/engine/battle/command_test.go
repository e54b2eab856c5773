package battle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
)

func TestCommandPointsStackOnAnyFigureForOneRound(t *testing.T) {
	g := scene{first: army{at(2), off(0, 2, "Command"), off(1, 2, "Command")}, second: army{at(11)}}.play(t)
	g.refuses(boost(3, battle.AttackStat), battle.NotYourFigure).refuses(walk(0, 3), battle.WrongPhase)
	g.do(boost(0, battle.RangeStat)).do(boost(0, battle.AttackStat)).reaches(0, battle.Walk, 6).do(shoot(0, 3), 4).lost(0, 0, 0, 4)
	g.next().do(boost(0, battle.SpeedStat)).do(boost(0, battle.SpeedStat)).refuses(shoot(0, 3), battle.OutOfRange).reaches(0, battle.Walk, 8)
	g.next().turn(0).reaches(0, battle.Walk, 6).next()
	assert.Equal(t, [2]uint8{2, 0}, g.CommandPoints, "unspent points are not saved")
}

func TestCommandRaisesDefenseNoHigherThanSix(t *testing.T) {
	g := scene{first: army{at(2, "Command", "defense=5"), at(0, "Command")}, second: army{at(5, "Lock Target")}}.play(t)
	g.do(boost(0, battle.DefenseStat)).refuses(boost(0, battle.DefenseStat), battle.DefenseAtMost).turn(1).do(shoot(2, 0), 5).lost(0)
	g.next().turn(1).do(shoot(2, 0), 5).lost(3)
}

func TestCommandAddsToMeleeAndBlasts(t *testing.T) {
	pair(t, "Command,Charge", "east").do(boost(0, battle.AttackStat)).do(walk(0, 4)).do(melee(0, 1)).lost(0, 8)
	pair(t, "Command,grenades=1", "").do(boost(0, battle.AttackStat)).do(aim(0, battle.ThrowFrag, lane(5)), 4).lost(0, 4)
}

func TestCommandLastsSwitch(t *testing.T) {
	g := pair(t, "Command", "", "command_lasts=game")
	g.do(boost(0, battle.AttackStat)).next().do(boost(0, battle.AttackStat)).next().turn(0).do(shoot(0, 1), 4).lost(0, 5)
}

func launch(col int) battle.Action { return aim(0, battle.LaunchProbe, lane(col)) }

func TestAProbeHelpsItsOwnerWhileItLives(t *testing.T) {
	g := scene{terrain: ". . . . %", first: army{at(2, "Probe", "Lock Target (p)")}, second: army{at(6, "defense=6"), off(3, 4)}}.play(t)
	const probe = 3
	g.refuses(launch(0), battle.NotAdjacent).refuses(launch(2), battle.HexTaken).do(launch(3)).stamina(0, 3)
	g.do(shoot(0, 1), 3).do(shoot(0, 1), 2).lost(0, 3)
	g.turn(1).refuses(shoot(1, 0), battle.OutOfSight).do(shoot(2, probe), 3).next().allows(shoot(0, 1))
	g.turn(1).do(shoot(2, probe), 4).next().refuses(shoot(0, 1), battle.OutOfSight).do(shoot(0, 2), 3).lost(0, 3, 0)
	assert.Equal(t, [2]int{}, g.KillVP)
	assert.Empty(t, g.Piles())
}

func TestAProbeDoesNotHelpAgainstCamouflageOrWithThrows(t *testing.T) {
	pair(t, "Probe", "Active Camouflage").do(launch(1)).do(shoot(0, 1), 5).lost(0, 0)
	pair(t, "Probe,grenades=1", "").do(launch(1)).do(aim(0, battle.ThrowFrag, lane(5)), 3, 2).lost(0, 0)
}

func TestAProbeOnlyMovesAndHoldsNothing(t *testing.T) {
	g := scene{terrain: ". . # ~ . . . . . *", first: army{at(0, "Probe", "Command")}, second: army{at(8, "Infest")}}.play(t)
	const probe = 2
	g.do(launch(1)).refuses(launch(1), battle.AlreadyUsed).refuses(boost(probe, battle.SpeedStat), battle.NotForProbes).turn(0)
	g.reaches(probe, battle.Walk, 9).refuses(move(probe, 9, battle.Sprint), battle.NotForProbes).refuses(stance(probe), battle.NotOnFoot)
	g.do(walk(probe, 9)).refuses(melee(probe, 1), battle.NotForProbes)
	g.turn(1).refuses(walk(1, 9), battle.HexTaken).refuses(infest(1, probe), battle.Immune).reaches(1, battle.Walk, 12).next()
	assert.Zero(t, g.VP(0))
}

func TestAProbeNeedsTwoStaminaAndFallsWithItsOwner(t *testing.T) {
	pair(t, "Probe,Command,stamina=1", "").refuses(launch(1), battle.NoStamina)
	g := pair(t, "Probe,wounds=1", "").do(launch(1)).turn(1).do(shoot(1, 0), 4)
	assert.Equal(t, battle.Lost, g.Figure(2).Status)
	assert.Equal(t, battle.Result{Winner: 1, VP: [2]int{0, 100}}, g.Result([2]int{}))
}

func TestEMPSwitchesOffEveryAbilityForThreeRounds(t *testing.T) {
	g := pair(t, "EMP,Lock Target (p),Auto fire", "Command,Shields,Agility,Active Camouflage,Plasma Shields,Berserker").do(by(0, battle.FireEMP))
	g.refuses(by(1, battle.GoBerserk), battle.AbilityOff).do(boost(1, battle.SpeedStat)) // its point was already counted
	for round := 1; round <= 3; round++ {
		g.refuses(shoot(0, 1, units.AutoFire), battle.NotAnOption).do(shoot(0, 1), 4).lost(0, 3*round).refuses(shoot(0, 1), battle.NoAttacksLeft).next()
	}
	assert.Equal(t, [2]uint8{0, 1}, g.CommandPoints)
	assert.Equal(t, battle.Army(1), g.Turn, "the EMP is spent, so its army has no Command turn")
	g.turn(0).refuses(shoot(0, 1), battle.Unshootable)
}

func TestEMPAffectsSwitch(t *testing.T) {
	g := pair(t, "EMP,Shields", "Shields", "emp_affects=enemy").do(by(0, battle.FireEMP))
	g.do(shoot(0, 1), 4).turn(1).do(shoot(1, 0), 4).lost(1, 3)
}

func TestUnderAnEMPALauncherFiresPlainShotsAndTraitsStay(t *testing.T) {
	g := scene{terrain: ". . . ~", first: army{at(2, "EMP", "Rocket Launching", "Hover")}, second: army{at(5)}}.play(t).do(by(0, battle.FireEMP))
	g.refuses(aim(0, battle.FireRocket, lane(5)), battle.AbilityOff).allows(shoot(0, 1)).allows(walk(0, 3))
}

func TestABerserkerAttacksTwiceForDoubleAndBleeds(t *testing.T) {
	g := scene{first: army{at(2, "Berserker", "Charge", "Shields", "Over Shield", "grenades=1")}, second: army{at(5, "wounds=40"), off(2, 4)}}.play(t)
	g.do(by(0, battle.GoBerserk)).do(shoot(0, 1), 4).do(shoot(0, 2), 4).refuses(shoot(0, 1), battle.NoAttacksLeft).lost(0, 6, 6)
	g.next().lost(1).do(aim(0, battle.ThrowFrag, lane(5)), 6).lost(1, 14).do(shoot(0, 1), 1)
	g.next().lost(2).do(walk(0, 6)).do(melee(0, 1)).do(melee(0, 1)).lost(2, 38).stamina(0, 5)
}

func TestABerserkerWithLockTargetShootsThreeTimes(t *testing.T) {
	g := pair(t, "Berserker (p),Lock Target (p)", "")
	g.do(shoot(0, 1), 4).do(shoot(0, 1), 4).do(shoot(0, 1), 4).refuses(shoot(0, 1), battle.NoAttacksLeft).lost(0, 18)
}

func TestABerserkerBleedsToDeathBeforeItsObjectiveScores(t *testing.T) {
	g := scene{terrain: "*", first: army{at(0, "Berserker (p)", "wounds=2"), at(2)}, second: army{at(20)}}.play(t).next().next()
	assert.Equal(t, [2]int{25, 100}, [2]int{g.VP(0), g.VP(1)})
}

func TestTheFifthInfestCounterTakesAFigureAsItIs(t *testing.T) {
	g := scene{
		first:  army{at(4, "Infest"), off(4, 5, "Infest", "stamina=1"), at(0, "Infest")},
		second: army{at(5, "cost=150", "Shields", "Agility", "Active Camouflage", "Probe"), at(9)},
	}.play(t)
	const victim, other, probe = 3, 4, 5
	g.do(aim(victim, battle.LaunchProbe, hexmap.At(5, 7))).refuses(infest(2, victim), battle.NotAdjacent)
	g.do(infest(0, victim)).refuses(melee(0, victim), battle.NoAttacksLeft).end(0).do(infest(1, victim))
	g.next().refuses(infest(1, victim), battle.NoStamina).do(melee(1, victim)).end(1).do(infest(0, victim)).next().do(infest(0, victim))
	assert.Equal(t, battle.Army(1), g.Figure(victim).Army)

	g.next().do(infest(0, victim)).stamina(0, 1).end(0).lost(0, 0, 0, 1).stamina(victim, 3)
	assert.Equal(t, []battle.ID{0, 1, 2, victim, probe}, g.Fielded(0))
	assert.Equal(t, [2]int{150, 0}, g.KillVP)
	g.refuses(shoot(victim, other), battle.AlreadyActed).next().do(shoot(victim, other), 3).lost(0, 0, 0, 1, 3)
}

func TestConvertingTheLastEnemyWins(t *testing.T) {
	g := pair(t, "Infest", "", "infest_counters=1").do(walk(0, 4)).do(infest(0, 1))
	assert.Equal(t, battle.Over, g.Phase)
	assert.Equal(t, battle.Result{VP: [2]int{100, 0}}, g.Result([2]int{}))
}
