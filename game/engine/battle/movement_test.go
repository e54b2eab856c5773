package battle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
)

// alone is figure 0 at the lane's start, with its enemy far off.
func alone(t *testing.T, terrain string, notes ...string) *script {
	t.Helper()
	return scene{terrain: terrain, first: army{at(0, notes...)}, second: army{off(23, 12)}}.play(t)
}

func TestHowFarEachGaitGoes(t *testing.T) {
	for name, c := range map[string]struct {
		notes []string
		want  [battle.GaitCount]int
	}{
		"speed 4":                 {nil, [...]int{4, 6, 6, 8}},
		"speed 5 leaps 3":         {[]string{"speed=5"}, [...]int{5, 7, 8, 10}},
		"crouched is half, up":    {[]string{"speed=5", "crouched"}, [...]int{3, -1, -1, -1}},
		"Myomer Fibers":           {[]string{"Myomer Fibers"}, [...]int{6, 8, 9, 11}},
		"a Berserker":             {[]string{"Berserker (p)"}, [...]int{6, 8, 9, 11}},
		"one stamina buys one":    {[]string{"stamina=1"}, [...]int{4, 6, 6, -1}},
		"no stamina":              {[]string{"stamina=0"}, [...]int{4, -1, -1, -1}},
		"a vehicle cannot jump":   {[]string{"Vehicle"}, [...]int{4, 6, -1, -1}},
		"a flyer does not leap":   {[]string{"Flying"}, [...]int{4, 6, -1, -1}},
		"speed 0 can only sprint": {[]string{"speed=0"}, [...]int{-1, 2, -1, 2}},
	} {
		t.Run(name, func(t *testing.T) {
			g := alone(t, "", c.notes...)
			for gait, want := range c.want {
				g.reaches(0, battle.Gait(gait), want)
			}
		})
	}
}

func TestAMoveIsPaidForAndMadeOnce(t *testing.T) {
	for gait, left := range [...]int{5, 4, 4, 3} {
		g := alone(t, "").do(move(0, 3, battle.Gait(gait))).stamina(0, left).refuses(walk(0, 4), battle.AlreadyMoved)
		assert.Equal(t, lane(3), g.Figure(0).Hex)
	}
}

func TestMyomerFibersEndWithTheFirstWoundButNotWithAbsorbedDamage(t *testing.T) {
	g := pair(t, "attack=2,Lock Target (p)", "Myomer Fibers,Shields")
	g.do(shoot(0, 1), 4).turn(1).reaches(1, battle.Walk, 11)
	g.next().do(shoot(0, 1), 4).do(shoot(0, 1), 4).turn(1).reaches(1, battle.Walk, 9)
}

// With speed 2, the lane's third hex can be reached only through its second.
func TestWhatAMoveCrosses(t *testing.T) {
	const walks, crawls, leaps, hovers, flies = 1, 2, 4, 8, 16
	for terrain, want := range map[string]int{
		". *": walks | crawls | leaps | hovers | flies, ". /": walks | crawls | leaps | hovers | flies,
		". #": flies, ". %": flies, ". o": leaps | flies, ". _": crawls | leaps | flies, ". ~": leaps | hovers | flies, ". ^": leaps | flies,
	} {
		got := 0
		for way, g := range map[int]*script{
			walks: alone(t, terrain, "speed=2"), crawls: alone(t, terrain, "speed=4", "crouched"),
			hovers: alone(t, terrain, "speed=2", "Hover"), flies: alone(t, terrain, "speed=2", "Flying"),
		} {
			if g.Check(walk(0, 2)) == battle.Allowed {
				got |= way
			}
		}
		// Speed 3 and its leap of 2 go five hexes only if they need no detour.
		if alone(t, terrain, "speed=3").Check(move(0, 5, battle.Jump)) == battle.Allowed {
			got |= leaps
		}
		assert.Equal(t, want, got, terrain)
	}
}

func TestAMovePassesFriendsButNotEnemiesAndEndsOnAFreeHex(t *testing.T) {
	scene{first: army{at(0, "speed=2"), at(1)}, second: army{at(9)}}.play(t).refuses(walk(0, 1), battle.HexTaken).allows(walk(0, 2))
	barred := func(mover string, enemy ...string) *script {
		return scene{first: army{at(0, "speed=3", mover)}, second: army{at(1, enemy...)}}.play(t)
	}
	barred("east", "crouched").refuses(walk(0, 3), battle.OutOfReach).allows(move(0, 5, battle.Jump))
	barred("Flying").allows(walk(0, 3)).refuses(walk(0, 1), battle.HexTaken)
	barred("east", "Flying").allows(walk(0, 3)).refuses(walk(0, 1), battle.HexTaken)
}

func TestAPlatformIsClimbedByRampOrLeapAndLeftAnywhere(t *testing.T) {
	alone(t, ". . ^").refuses(walk(0, 2), battle.OutOfReach).do(move(0, 2, battle.Jump)).next().allows(aim(0, battle.Move, hexmap.At(2, 5)))
	alone(t, ". / ^ ^", "Vehicle").allows(walk(0, 3))
}

func TestAnOverhangHoldsOnlyACrouchedFigure(t *testing.T) {
	g := alone(t, ". _").refuses(move(0, 1, battle.Jump), battle.OutOfReach).do(stance(0)).do(walk(0, 1))
	g.next().refuses(stance(0), battle.NoHeadroom).do(walk(0, 2)).do(stance(0))
	assert.False(t, g.Figure(0).Crouched)
}

func TestStanceChangesOnceAtAnyPointOfAnActivation(t *testing.T) {
	pair(t, "", "").do(shoot(0, 1), 1).do(stance(0)).refuses(stance(0), battle.AlreadyChangedStance).turn(1).do(shoot(1, 0), 4).lost(0, 0)
	alone(t, "", "crouched").do(stance(0)).reaches(0, battle.SprintJump, 8)
	alone(t, "").do(move(0, 6, battle.Sprint)).do(stance(0)).refuses(walk(0, 7), battle.AlreadyMoved)
}

func TestAChangeOfStanceSplitsAWalkWithoutLengtheningIt(t *testing.T) {
	alone(t, "", "speed=6").do(walk(0, 1)).do(stance(0)).reaches(0, battle.Walk, 3).do(walk(0, 2)).reaches(0, battle.Walk, -1)
	alone(t, "", "speed=6").do(walk(0, 4)).do(stance(0)).reaches(0, battle.Walk, -1)
	alone(t, "", "speed=6", "crouched").do(walk(0, 3)).do(stance(0)).reaches(0, battle.Walk, 6).reaches(0, battle.Sprint, -1)
}

func TestAFigureMovesOrMakesARangedAttack(t *testing.T) {
	for kind, dice := range map[battle.Kind][]uint8{battle.Shoot: {1}, battle.FireRocket: {4}, battle.ThrowFrag: {4}, battle.PlantCharge: nil} {
		notes, attack := "C-4 (p),grenades=1", battle.Action{Kind: kind, Target: 1, Hex: lane(2)}
		if kind == battle.FireRocket {
			notes = "Rocket Launching"
		}
		pair(t, notes, "").do(walk(0, 1)).refuses(attack, battle.MoveOrShoot)
		pair(t, notes, "").do(attack, dice...).refuses(walk(0, 1), battle.MoveOrShoot)

		pair(t, notes+",Quick Strike", "").do(walk(0, 1)).stamina(0, 5).do(attack, dice...).stamina(0, 4)
		pair(t, notes+",Quick Strike", "").do(attack, dice...).stamina(0, 5).do(move(0, 1, battle.Sprint)).stamina(0, 3)
		pair(t, notes+",Quick Strike,stamina=0", "").do(walk(0, 1)).refuses(attack, battle.NoStamina)

		pair(t, notes, "", "move_and_shoot=true").do(attack, dice...).do(walk(0, 1))
		g := pair(t, notes+",Quick Strike", "", "move_and_shoot=true").do(walk(0, 1)).do(attack, dice...).stamina(0, 5)
		assert.Zero(t, g.Uses[units.QuickStrike])
	}
}

func TestQuickStrikeIsPaidOnceAndNothingMovesAfterMelee(t *testing.T) {
	pair(t, "Quick Strike,Lock Target (p)", "").do(shoot(0, 1), 4).do(walk(0, 1)).do(shoot(0, 1), 4).stamina(0, 4).lost(0, 6)
	scene{first: army{at(4, "Quick Strike")}, second: army{at(5)}}.play(t).do(melee(0, 1)).refuses(walk(0, 1), battle.NoMoveAfterMelee)
}

func TestAMoveIsToldStepByStepWithItsLeap(t *testing.T) {
	steps := alone(t, ". . ~", "speed=3").do(move(0, 5, battle.Jump)).told(battle.Stepped)
	var got []int
	for _, step := range steps {
		got = append(got, step.To.Col())
	}
	assert.Equal(t, []int{1, 3, 4, 5}, got)
	assert.Equal(t, battle.Jump, steps[1].Gait)
}

func TestWeatherChangesSpeedAndRangeButLeavesOne(t *testing.T) {
	g := pair(t, "range=3,speed=1", "")
	g.Weather = battle.Weather{Speed: -1, Range: -1}
	g.refuses(shoot(0, 1), battle.OutOfRange).reaches(0, battle.Walk, 3).turn(1).reaches(1, battle.Walk, 8)
}
