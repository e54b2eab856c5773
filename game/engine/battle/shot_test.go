package battle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
)

func TestOneShot(t *testing.T) {
	for name, c := range map[string]struct {
		attacker, target, rules string
		dice                    []uint8
		wounds                  int
	}{
		"the defense hits":                         {"", "", "", []uint8{4}, 3},
		"one less misses":                          {"", "", "", []uint8{3}, 0},
		"a six is no better":                       {"", "", "", []uint8{6}, 3},
		"crouching adds 1":                         {"", "crouched", "", []uint8{4}, 0},
		"crouching adds only 1":                    {"", "crouched", "", []uint8{5}, 3},
		"defense stops at 6":                       {"side=Covenant", "defense=6,crouched,Plasma Coils", "", []uint8{6}, 3},
		"the cap on bonuses spares a card's own":   {"", "defense=5", "max_defense=4", []uint8{4}, 0},
		"Lock Target lowers it to 4":               {"Lock Target (p)", "defense=6", "", []uint8{4}, 3},
		"Lock Target lowers it no further":         {"Lock Target (p)", "defense=6", "", []uint8{3}, 0},
		"Lock Target does not raise it":            {"Lock Target (p)", "defense=2", "", []uint8{2}, 3},
		"Scope hits on 4":                          {"Scope (p)", "defense=5,crouched", "", []uint8{4}, 3},
		"Scope adds 1 on a 5":                      {"Scope (p)", "", "", []uint8{5}, 4},
		"Scope doubles on a 6":                     {"Scope (p)", "", "", []uint8{6}, 6},
		"camouflage beats every aid":               {"Scope (p),Lock Target (p)", "defense=2,Active Camouflage", "", []uint8{5}, 0},
		"camouflage is hit by a 6":                 {"", "Active Camouflage", "", []uint8{6}, 3},
		"Coils turn plasma":                        {"side=Covenant", "Plasma Coils", "", []uint8{4}, 0},
		"Coils add only 1":                         {"side=Covenant", "Plasma Coils", "", []uint8{5}, 3},
		"Coils do not turn bullets":                {"", "Plasma Coils", "", []uint8{4}, 3},
		"Coils do not turn Charged Plasma":         {"side=Covenant,Charged Plasma (p)", "Plasma Coils", "", []uint8{4}, 3},
		"Auto fire earns a roll on 5 and 6":        {"Auto fire (p)", "", "", []uint8{1, 2, 3, 4, 5, 6, 4, 4}, 6},
		"Auto fire's hit rolls can miss":           {"Auto fire (p),attack=1", "", "", []uint8{5, 6, 3, 4}, 1},
		"Auto fire can earn nothing":               {"Auto fire (p),attack=1", "", "", []uint8{4, 4}, 0},
		"Auto fire stops at a kill":                {"Auto fire (p),attack=1", "wounds=1", "", []uint8{6, 6, 4}, 1},
		"Scope reads the hit roll, not the burst":  {"Auto fire (p),Scope (p),attack=1", "", "", []uint8{6, 5, 4, 4}, 2},
		"auto_fire_damage=one":                     {"Auto fire (p),Scope (p),attack=2", "", "auto_fire_damage=one", []uint8{5, 5, 1, 1, 4, 6}, 3},
		"auto_fire_damage=one spares a plain shot": {"", "", "auto_fire_damage=one", []uint8{4}, 3},
		"Agility's re-roll can miss":               {"", "Agility", "", []uint8{6, 3}, 0},
		"Agility's re-roll stands":                 {"", "Agility", "", []uint8{4, 4}, 3},
		"Agility leaves a miss alone":              {"", "Agility", "", []uint8{3}, 0},
		"Scope reads the re-roll":                  {"Scope (p)", "Agility", "", []uint8{6, 5}, 4},
		// Two re-rolls at peak, one after the first wound, and then none.
		"Agility through a burst": {"Auto fire (p),attack=2", "Agility", "", []uint8{5, 5, 5, 5, 4, 1, 4, 4, 4, 1, 4}, 4},
		// The first hit is absorbed, so the second and third are still re-rolled at peak.
		"absorbed damage keeps the peak":     {"Auto fire (p),attack=2", "Agility,Shields", "", []uint8{5, 5, 5, 1, 4, 4, 4, 1, 4, 1}, 0},
		"a Berserker doubles after Scope":    {"Berserker (p),Scope (p)", "", "", []uint8{5}, 8},
		"a 5 on a Berserker is halved up":    {"", "Berserker (p)", "", []uint8{5}, 2},
		"a 6 on a Berserker is whole":        {"", "Berserker (p)", "", []uint8{6}, 3},
		"halving comes last":                 {"Berserker (p),Scope (p),attack=2", "Berserker (p)", "", []uint8{5}, 3},
		"Berserker does nothing until used":  {"", "Berserker", "", []uint8{5}, 3},
		"Shields absorb 2":                   {"", "Shields", "", []uint8{4}, 1},
		"Over Shield absorbs 4 more":         {"attack=7", "Shields,Over Shield", "", []uint8{4}, 1},
		"Over Shield needs stamina":          {"", "Over Shield,stamina=0", "", []uint8{4}, 3},
		"a free Over Shield does not":        {"", "Over Shield (p),stamina=0", "", []uint8{4}, 0},
		"Charged Plasma strips before a hit": {"Charged Plasma (p)", "Shields,Over Shield", "", []uint8{4}, 3},
	} {
		t.Run(name, func(t *testing.T) {
			pair(t, c.attacker, c.target, c.rules).turn(0).do(shoot(0, 1), c.dice...).lost(0, c.wounds).stamina(0, 5)
		})
	}
}

func TestAShotNeedsAnEnemyInRangeAndOneAttack(t *testing.T) {
	g := scene{first: army{at(2), off(2, 4)}, second: army{at(10), off(11, 4)}}.play(t)
	g.refuses(shoot(0, 1), battle.NotAnEnemy).refuses(shoot(0, 9), battle.NotAnEnemy).refuses(shoot(2, 0), battle.NotYourFigure)
	g.refuses(shoot(1, 3), battle.OutOfRange).refuses(shoot(0, 2, units.AutoFire), battle.NotAnOption)
	g.do(shoot(0, 2), 1).refuses(shoot(0, 2), battle.NoAttacksLeft)
}

func TestWhatBlocksAShot(t *testing.T) {
	for name, c := range map[string]struct {
		terrain         string
		shooter, target piece
		between         army
		want            battle.Refusal
	}{
		"a wall":                       {". . #", at(0), at(4), nil, battle.OutOfSight},
		"a barrier":                    {". . %", at(0), at(4), nil, battle.OutOfSight},
		"a platform":                   {". . ^", at(0), at(4), nil, battle.OutOfSight},
		"water and a ramp":             {". ~ /", at(0), at(4), nil, battle.Allowed},
		"cover, standing":              {". o . _", at(0), at(4), nil, battle.Allowed},
		"cover by a crouched target":   {". . . o", at(0), at(4, "crouched"), nil, battle.OutOfSight},
		"an overhang by the shooter":   {". _", at(0, "crouched"), at(4), nil, battle.OutOfSight},
		"cover away from the crouched": {". o o", at(0), at(4, "crouched"), nil, battle.Allowed},
		"a standing figure":            {"", at(0), at(4), army{at(2)}, battle.OutOfSight},
		"a crouched figure":            {"", at(0), at(4), army{at(2, "crouched")}, battle.Allowed},
		"a vehicle":                    {"", at(0), at(4), army{at(2, "Vehicle")}, battle.OutOfSight},
		"a flyer":                      {"", at(0), at(4), army{at(2, "Flying")}, battle.Allowed},
		"anything low from a platform": {"^ ^ . o", at(0), at(4, "crouched"), army{at(2)}, battle.Allowed},
		"anything low from the air":    {". ^ . o", at(0, "Flying"), at(4, "crouched"), army{at(2)}, battle.Allowed},
		"a wall from the air":          {". #", at(0, "Flying"), at(4), nil, battle.OutOfSight},
	} {
		t.Run(name, func(t *testing.T) {
			g := scene{terrain: c.terrain, first: army{c.shooter}, second: append(army{c.target}, c.between...)}.play(t)
			assert.Equal(t, c.want, g.Check(shoot(0, 1)))
			assert.Equal(t, c.want, g.turn(1).Check(shoot(1, 0)), "sight works both ways")
		})
	}
}

func TestAnAttackerTurnsToItsTargetAndStaysSo(t *testing.T) {
	g := scene{first: army{at(5), at(9)}, second: army{off(5, 2)}}.play(t)
	// Due north lies between north-west and north-east, and the second is the clockwise one.
	g.do(shoot(0, 2), 1).refuses(face(0, hexmap.NorthWest), battle.FacingFixed).do(face(0, hexmap.NorthEast))
	g.do(walk(1, 8)).do(face(1, hexmap.SouthWest))
	assert.Equal(t, hexmap.SouthWest, g.Figure(1).Facing)
}

func TestLockTargetGivesOneMoreShotAtTheSameTarget(t *testing.T) {
	g := scene{first: army{at(2, "Lock Target", "grenades=1")}, second: army{at(5, "defense=6"), off(2, 4)}}.play(t)
	g.do(shoot(0, 1, units.LockTarget), 4).stamina(0, 4)
	g.refuses(shoot(0, 2), battle.NoAttacksLeft).refuses(aim(0, battle.ThrowFrag, lane(5)), battle.NoAttacksLeft)
	g.do(shoot(0, 1), 4).lost(0, 6).stamina(0, 4).refuses(shoot(0, 1), battle.NoAttacksLeft)
	g.next().do(shoot(0, 1), 5).lost(0, 6).refuses(shoot(0, 1), battle.NoAttacksLeft)
}

func TestLockTargetBonusSwitch(t *testing.T) {
	g := pair(t, "Lock Target (p)", "defense=6", "lock_target_bonus=damage")
	g.do(shoot(0, 1), 4).lost(0, 4).refuses(shoot(0, 1), battle.NoAttacksLeft)
}

func TestAutoFireIsPaidForEachAttackAndItsDiceIgnoreCommand(t *testing.T) {
	g := pair(t, "Auto fire,Lock Target (p),Command,attack=1,stamina=3", "").do(boost(0, battle.AttackStat))
	g.do(shoot(0, 1, units.AutoFire), 5, 1, 4).do(shoot(0, 1, units.AutoFire), 6, 6, 4, 4).lost(0, 6).stamina(0, 1)
	g.next().turn(0).do(shoot(0, 1, units.AutoFire), 1, 1).refuses(shoot(0, 1, units.AutoFire), battle.NoStamina).do(shoot(0, 1), 4).lost(0, 7)
}

func TestScopeLastsThisRoundAndTheNext(t *testing.T) {
	g := pair(t, "Scope", "").do(shoot(0, 1, units.Scope), 6).lost(0, 6)
	g.next().refuses(shoot(0, 1, units.Scope), battle.NotAnOption).do(shoot(0, 1), 6).lost(0, 12)
	g.next().do(shoot(0, 1), 6).lost(0, 15).stamina(0, 4)
}

func TestChargedPlasmaStripsEveryShieldForTwoRounds(t *testing.T) {
	g := scene{first: army{at(2, "Charged Plasma"), at(8)}, second: army{at(5, "east", "Shields", "Over Shield", "Plasma Shields")}}.play(t)
	g.do(shoot(0, 2, units.ChargedPlasma), 3).end(0).refuses(shoot(1, 2), battle.Unshootable)
	g.next().do(shoot(0, 2, units.ChargedPlasma), 4).stamina(0, 3).end(0).do(shoot(1, 2), 4).lost(0, 0, 6)
	g.next().do(shoot(1, 2), 4).lost(0, 0, 9).stamina(2, 5)
	g.next().refuses(shoot(1, 2), battle.Unshootable).do(shoot(0, 2), 4).lost(0, 0, 9).stamina(2, 4)
}

func TestShieldsAndAgilityAreSharedByARoundsAttacksAndThenRenew(t *testing.T) {
	g := scene{first: army{at(2), at(8)}, second: army{at(5, "Shields", "Agility")}}.play(t)
	g.do(shoot(0, 2), 4, 4).end(0).do(shoot(1, 2), 4, 4).lost(0, 0, 4)
	g.next().do(shoot(0, 2), 4, 4).end(0).do(shoot(1, 2), 4).lost(0, 0, 8)
	g.next().do(shoot(0, 2), 4, 1).lost(0, 0, 8)
}

func TestOverShieldIsPaidOnceARoundWhenDamageGetsPastShields(t *testing.T) {
	g := pair(t, "Auto fire (p),attack=2", "Shields,Over Shield")
	g.do(shoot(0, 1), 5, 1, 1, 1, 4).stamina(1, 5)
	g.next().do(shoot(0, 1), 5, 5, 5, 5, 4, 4, 4, 4).lost(0, 2).stamina(1, 4)
	g.next().do(shoot(0, 1), 5, 5, 1, 1, 4, 4).lost(0, 2).stamina(1, 3)
}

func TestOverShieldFollowsItsStandingOrder(t *testing.T) {
	ordered := func(order combat.Order) *script {
		return pair(t, "", "Over Shield,wounds=6").turn(1).do(battle.Action{Kind: battle.OrderOverShield, Figure: 1, Order: order}).next()
	}
	ordered(combat.ToSurvive).do(shoot(0, 1), 4).lost(0, 3).stamina(1, 5).next().do(shoot(0, 1), 4).lost(0, 3).stamina(1, 4)
	ordered(combat.Never).do(shoot(0, 1), 4).next().do(shoot(0, 1), 4).lost(0, 6).stamina(1, 5)
}

func TestPlasmaShieldsCoverTheFrontSideAndItsCorners(t *testing.T) {
	// The target on 5,6 faces west. Lines from 3,5 and 2,4 pass exactly through the side's upper corner.
	for from, want := range map[hexmap.Hex]battle.Refusal{
		lane(4): battle.Unshootable, hexmap.At(3, 5): battle.Unshootable, hexmap.At(3, 7): battle.Unshootable,
		hexmap.At(2, 4): battle.Unshootable, hexmap.At(3, 4): battle.Allowed, hexmap.At(4, 7): battle.Allowed, lane(7): battle.Allowed,
	} {
		g := scene{first: army{{hex: from}}, second: army{at(5, "Plasma Shields")}}.play(t)
		assert.Equal(t, want, g.Check(shoot(0, 1)), "from %v", from)
	}
	pair(t, "", "Plasma Shields").turn(1).do(shoot(1, 0), 4).lost(3, 0)
}

func TestMelee(t *testing.T) {
	for name, c := range map[string]struct {
		attacker, target string
		wounds           int
	}{
		"needs no roll":              {"", "defense=6,crouched,Agility,Active Camouflage,Plasma Shields", 3},
		"doubles from the rear":      {"", "east", 6},
		"not from beside the rear":   {"", "north-east", 3},
		"is absorbed after doubling": {"attack=4", "east,Shields,Over Shield", 2},
		"ignores firing abilities":   {"Lock Target (p),Auto fire (p),Scope (p),Charged Plasma (p)", "Shields", 1},
		"takes the card's own value": {"melee=5", "", 5},
		"doubles its own value":      {"melee=1", "east", 2},
		"may be harmless":            {"melee=0", "east", 0},
		"is a launcher's too":        {"Rocket Launching", "", 3},
	} {
		t.Run(name, func(t *testing.T) {
			g := pair(t, c.attacker, c.target).refuses(melee(0, 1), battle.NotAdjacent).do(walk(0, 4)).next().do(melee(0, 1)).lost(0, c.wounds)
			g.refuses(melee(0, 1), battle.NoAttacksLeft).refuses(shoot(0, 1), battle.NoAttacksLeft)
		})
	}
}
