package battle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/game/engine/battle"
	"skirmish/units"
)

func TestWhichMovesMeleeMayFollow(t *testing.T) {
	for _, c := range []struct {
		attacker, rules string
		// follows is by gait: walk, sprint, jump, both.
		follows [battle.GaitCount]bool
	}{
		{"", "", [...]bool{false, false, false, false}},
		{"Quick Strike (p)", "move_and_shoot=true", [...]bool{false, false, false, false}},
		{"", "melee_after_move=walk", [...]bool{true, false, false, false}},
		{"", "melee_after_move=any", [...]bool{true, true, true, true}},
		{"Charge", "", [...]bool{true, true, true, true}},
	} {
		for gait := range battle.GaitCount {
			g := pair(t, c.attacker, "", c.rules).do(move(0, 4, gait))
			if c.follows[gait] {
				g.do(melee(0, 1)).lost(0, 3)
			} else {
				g.refuses(melee(0, 1), battle.NoMeleeAfterMove).next().do(melee(0, 1)).lost(0, 3)
			}
		}
	}
	pair(t, "Infest", "").do(move(0, 4, battle.Sprint)).allows(infest(0, 1))
}

func TestLockTargetScopeAndProbeHelpAutoFiresFirstDice(t *testing.T) {
	fire := shoot(0, 1, units.AutoFire)
	// Attack 1 rolls two dice. The 4 earns a hit roll only with help, and the 3 only with a Probe as well.
	pair(t, "attack=1,Auto fire", "defense=2").do(fire, 4, 3).lost(0, 0)
	pair(t, "attack=1,Auto fire,Lock Target (p)", "").do(fire, 4, 3, 4).lost(0, 1)
	pair(t, "attack=1,Auto fire,Scope (p)", "Active Camouflage").do(fire, 4, 3, 6).lost(0, 2)
	pair(t, "attack=1,Auto fire,Probe", "").do(aim(0, battle.LaunchProbe, lane(1))).do(fire, 4, 3, 3).lost(0, 1)
	pair(t, "attack=1,Auto fire,Probe,Scope (p)", "").do(aim(0, battle.LaunchProbe, lane(1))).do(fire, 4, 3, 3, 3).lost(0, 2)
	pair(t, "attack=1,Auto fire,Probe,Scope (p)", "", "auto_fire_bonuses=wound").do(aim(0, battle.LaunchProbe, lane(1))).do(fire, 4, 5, 3).lost(0, 1)
}

func TestFiringOnTheMoveNeedsMoreWithoutQuickStrike(t *testing.T) {
	const rules = "move_and_shoot=true moving_fire_penalty=1"
	pair(t, "", "", rules).do(shoot(0, 1), 4).lost(0, 3).do(walk(0, 3))
	pair(t, "", "", rules).do(walk(0, 3)).do(shoot(0, 1), 4).lost(0, 0)
	pair(t, "Lock Target (p)", "defense=6", rules).do(walk(0, 3)).do(shoot(0, 1), 4).do(shoot(0, 1), 5).lost(0, 3)
	pair(t, "", "defense=6", rules).do(walk(0, 3)).do(shoot(0, 1), 6).lost(0, 3)
	pair(t, "Quick Strike", "", rules).do(walk(0, 3)).do(shoot(0, 1), 4).lost(0, 3).stamina(0, 5)
}

func TestASwitchKeepsTheMoveAfterAShotForQuickStrike(t *testing.T) {
	const rules = "move_and_shoot=true move_after_shot=false"
	pair(t, "", "", rules).do(walk(0, 3)).do(shoot(0, 1), 4).lost(0, 3)
	pair(t, "", "", rules).do(shoot(0, 1), 4).refuses(walk(0, 3), battle.NoMoveAfterShot)
	pair(t, "Quick Strike", "", rules).do(walk(0, 3)).do(shoot(0, 1), 4).stamina(0, 5)
	pair(t, "Quick Strike", "", rules).do(shoot(0, 1), 4).do(walk(0, 3)).stamina(0, 4)
}

func TestASwitchKeepsCrouchingFromSlowing(t *testing.T) {
	crouched := func(rules string) *script {
		return scene{rules: rules, first: army{at(2, "crouched")}, second: army{at(20)}}.play(t)
	}
	crouched("").reaches(0, battle.Walk, 4).refuses(move(0, 3, battle.Sprint), battle.NotWhileCrouched)
	crouched("crouch_slows=false").reaches(0, battle.Walk, 6).reaches(0, battle.SprintJump, 10)
}

func TestASwitchLetsASprintLengthenAJump(t *testing.T) {
	g := scene{rules: "sprint_lengthens_jump=true", first: army{at(2)}, second: army{at(20)}}.play(t)
	g.reaches(0, battle.Jump, 2+4+2).reaches(0, battle.SprintJump, 2+6+3)
}

func TestASwitchKeepsAHealedFigureFromPeakCondition(t *testing.T) {
	for rules, peak := range map[string]bool{"": true, "healing_restores_peak=false": false} {
		g := scene{rules: rules, first: army{at(2, "Agility", "Myomer Fibers")}, second: army{at(3, "wounds=1"), off(2, 9, "attack=1", "Lock Target (p)")}}.play(t)
		g.do(melee(0, 1)).turn(1).do(shoot(2, 0), 4, 4).next().do(walk(0, 3)).until(battle.SalvageTurn, 0)
		g.do(battle.Action{Kind: battle.Salvage, Loot: battle.LootWound}).lost(0)
		assert.Equal(t, peak, g.Figure(0).Peak())
		// At peak Agility sends back both hits, and otherwise only the first.
		if g.turn(0); peak {
			g.reaches(0, battle.Walk, 3+6).turn(1).do(shoot(2, 0), 4, 1).do(shoot(2, 0), 4, 1).lost(0)
		} else {
			g.reaches(0, battle.Walk, 3+4).turn(1).do(shoot(2, 0), 4, 1).do(shoot(2, 0), 4).lost(1)
		}
	}
}

func TestASwitchLetsAFreeLockTargetWorkInMelee(t *testing.T) {
	beside := func(lock, rules string) *script {
		return scene{rules: "lock_target_in_melee=true " + rules, first: army{at(4, lock)}, second: army{at(5), at(3, "east")}}.play(t)
	}
	beside("Lock Target (p)", "").do(melee(0, 1)).refuses(melee(0, 2), battle.NoAttacksLeft).do(melee(0, 1)).lost(0, 6).refuses(melee(0, 1), battle.NoAttacksLeft)
	beside("Lock Target (p)", "lock_target_bonus=damage").do(melee(0, 1)).lost(0, 4).refuses(melee(0, 1), battle.NoAttacksLeft)
	beside("Lock Target", "").do(melee(0, 1)).lost(0, 3).refuses(melee(0, 1), battle.NoAttacksLeft)
}

func TestASwitchLetsAnEMPFireAgain(t *testing.T) {
	emp := by(0, battle.FireEMP)
	pair(t, "EMP,Command", "", "emp_affects=enemy").do(emp).next().refuses(emp, battle.AlreadyUsed)
	g := pair(t, "EMP,Command", "", "emp_affects=enemy emp_uses=any").do(emp).refuses(emp, battle.AlreadyUsed).next().do(emp)
	assert.Equal(t, [2]uint8{0, 2 + 3}, g.EMPEnds)
}

func TestC4GoesOffAtAnyDecisionOfItsPlayer(t *testing.T) {
	for _, phase := range []battle.Phase{battle.SalvageTurn, battle.Initiative, battle.CommandTurn} {
		g := scene{rules: "c4_radius=1", first: army{at(2, "C-4"), at(10, "Command"), at(15)}, second: army{at(4), at(11, "wounds=1")}}.play(t).turn(0)
		g.do(aim(0, battle.PlantCharge, lane(3))).end(0).do(melee(1, 4)).end(1).do(walk(2, 11))
		g.until(phase, 0).do(detonate).lost(6, 0, 0, 6)
		assert.Equal(t, phase, g.Phase, "the decision is still its player's to take")
	}
}
