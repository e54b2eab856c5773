package battle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

var detonate = battle.Action{Kind: battle.Detonate}

func (g *script) landed() hexmap.Hex { return g.told(battle.Landed)[0].To }

// thrower has every kind of missile that its side can carry.
func thrower(kind battle.Kind, notes ...string) piece {
	if kind == battle.ThrowPlasma {
		notes = append(notes, "side=Covenant")
	}
	return at(2, append(notes, "Rocket Launching", "grenades=2")...)
}

func TestWhereAThrowEastwardAtColumn8Lands(t *testing.T) {
	for name, c := range map[string]struct {
		kind    battle.Kind
		spotted bool
		dice    []uint8
		want    hexmap.Hex
	}{
		"a 4 is on the mark":            {battle.FireRocket, false, []uint8{4}, lane(8)},
		"a 3 drifts left":               {battle.FireRocket, false, []uint8{3, 1}, hexmap.At(8, 5)},
		"a 2 drifts right":              {battle.FireRocket, false, []uint8{2, 4}, hexmap.At(8, 8)},
		"a rocket's half die rounds up": {battle.FireRocket, false, []uint8{1, 5}, lane(11)},
		"a frag goes a whole die":       {battle.ThrowFrag, false, []uint8{1, 5}, lane(13)},
		"a frag zigzags":                {battle.ThrowFrag, false, []uint8{3, 5}, hexmap.At(8, 1)},
		"plasma goes one, unrolled":     {battle.ThrowPlasma, false, []uint8{2}, hexmap.At(8, 7)},
		"spotted, a 2 is on the mark":   {battle.FireRocket, true, []uint8{2}, lane(8)},
		"spotted, a 1 drifts left":      {battle.FireRocket, true, []uint8{1, 6}, hexmap.At(8, 4)},
		"spotted, a 3 drifts one":       {battle.FireRocket, true, []uint8{1, 3}, hexmap.At(8, 5)},
		"spotted, a 2 does not drift":   {battle.FireRocket, true, []uint8{1, 2}, lane(8)},
		"spotting does not help a frag": {battle.ThrowFrag, true, []uint8{2, 2}, hexmap.At(8, 8)},
	} {
		t.Run(name, func(t *testing.T) {
			g := scene{first: army{thrower(c.kind, "Missile Spotter (p)")}, second: army{at(20)}}.play(t)
			if c.spotted {
				g.do(aim(0, battle.Spot, lane(8)))
			}
			assert.Equal(t, c.want, g.do(aim(0, c.kind, lane(8)), c.dice...).stamina(0, 5).landed())
		})
	}
}

func TestDriftStopsBeforeWallsAndBarriersOnly(t *testing.T) {
	for terrain, want := range map[string]int{"..... o~^#": 7, "..... _.%": 6, "..... #": 4, "": 10} {
		g := scene{terrain: terrain, first: army{thrower(battle.ThrowFrag)}, second: army{at(20)}}.play(t)
		assert.Equal(t, lane(want), g.do(aim(0, battle.ThrowFrag, lane(4)), 1, 6).landed(), terrain)
	}
}

func TestABlastHitsItsHexAndNeighboursFriendOrFoe(t *testing.T) {
	crowd := scene{
		first: army{thrower(battle.FireRocket, "Lock Target (p)", "Scope (p)", "Auto fire (p)", "Charged Plasma (p)"), off(6, 5)},
		second: army{
			at(6, "defense=6", "crouched", "Agility", "Active Camouflage", "Plasma Shields"),
			off(6, 7, "Shields"), at(7, "Over Shield"), at(8),
		},
	}
	for _, kind := range []battle.Kind{battle.FireRocket, battle.ThrowFrag} {
		crowd.play(t).do(aim(0, kind, lane(6)), 5).lost(0, 2, 3, 0, 0, 0).stamina(4, 4).refuses(aim(0, kind, lane(6)), battle.NoAttacksLeft)
		crowd.play(t).do(aim(0, kind, lane(6)), 6).lost(0, 3, 4, 1, 0, 0)
	}
}

func TestABlastAtTheBorderStaysOnItsSideOfTheBoard(t *testing.T) {
	g := scene{first: army{off(4, 12, "grenades=1")}, second: army{off(0, 12), off(0, 11), off(23, 11), off(23, 12)}}.play(t)
	g.do(aim(0, battle.ThrowFrag, hexmap.At(0, 12)), 1, 6).lost(0, 3, 2, 0, 0)
}

func TestAThrowNeedsAHexInRangeAndSightAndAMissile(t *testing.T) {
	g := scene{terrain: "# . . . . . . . . . . .", first: army{at(2, "grenades=1"), at(3, "crouched")}, second: army{off(2, 8)}}.play(t)
	frag := func(h hexmap.Hex) battle.Action { return aim(0, battle.ThrowFrag, h) }
	g.refuses(frag(lane(11)), battle.OutOfRange).refuses(frag(lane(0)), battle.BadGround).refuses(frag(hexmap.At(2, 13)), battle.BadGround)
	g.refuses(frag(hexmap.At(3, 10)), battle.OutOfSight)
	g.refuses(aim(0, battle.ThrowPlasma, lane(8)), battle.NoGrenade).refuses(aim(0, battle.FireRocket, lane(8)), battle.LacksAbility)
	g.do(frag(lane(10)), 4).next().refuses(frag(lane(10)), battle.NoGrenade)
	pair(t, "Rocket Launching", "").refuses(shoot(0, 1), battle.FiresRockets)
}

func TestGrenadeRangeSwitchSparesRockets(t *testing.T) {
	g := scene{rules: "grenade_range=3", first: army{thrower(battle.ThrowFrag)}, second: army{at(20)}}.play(t)
	g.allows(aim(0, battle.ThrowFrag, lane(5))).refuses(aim(0, battle.ThrowFrag, lane(6)), battle.OutOfRange).allows(aim(0, battle.FireRocket, lane(10)))
}

func TestAPlasmaGrenadeRidesItsVictimUntilTheNextActionTurnEnds(t *testing.T) {
	g := scene{first: army{thrower(battle.ThrowPlasma)}, second: army{at(6), at(7), at(11)}}.play(t)
	g.do(aim(0, battle.ThrowPlasma, lane(6)), 6).next().turn(1).do(walk(1, 10)).lost(0, 0, 0, 0)
	g.do(endTurn).lost(0, 4, 0, 3)
	assert.Empty(t, g.Explosives())
}

func TestAPlasmaGrenadeStaysWhereItsVictimDiedAndBurstsAtOnceOnEmptyGround(t *testing.T) {
	g := scene{first: army{thrower(battle.ThrowPlasma), off(6, 4)}, second: army{at(6, "wounds=3"), at(7)}}.play(t)
	g.do(aim(0, battle.ThrowPlasma, lane(6)), 4).end(0).do(shoot(1, 2), 4).next().lost(0, 0, 3, 0)
	g.do(aim(0, battle.ThrowPlasma, lane(6)), 4).lost(0, 0, 3, 2).next().lost(0, 0, 3, 4)
}

func TestMissileSpotterLendsSightToItsOwnArmyForOneRound(t *testing.T) {
	g := scene{
		terrain: ". . . . # . . . #",
		first:   army{thrower(battle.FireRocket), off(6, 2, "Missile Spotter", "range=1")}, second: army{at(10, "Rocket Launching"), at(6)},
	}.play(t)
	rocket := aim(0, battle.FireRocket, lane(6))
	g.refuses(rocket, battle.OutOfSight).refuses(aim(1, battle.Spot, hexmap.At(2, 10)), battle.OutOfSight)
	g.do(aim(1, battle.Spot, lane(6))).stamina(1, 4).refuses(aim(1, battle.Spot, lane(5)), battle.AlreadyUsed).do(walk(1, 7)).end(1)
	g.refuses(aim(0, battle.ThrowFrag, lane(6)), battle.OutOfSight).do(rocket, 4).lost(0, 3, 0, 4)
	g.turn(1).refuses(aim(2, battle.FireRocket, lane(6)), battle.OutOfSight).next().refuses(rocket, battle.OutOfSight)
}

func TestSpottingLeavesTheAttackAndLendsNoRange(t *testing.T) {
	g := pair(t, "Missile Spotter (p),Rocket Launching,range=2", "").do(aim(0, battle.Spot, lane(5)))
	g.refuses(aim(0, battle.FireRocket, lane(5)), battle.OutOfRange).allows(aim(0, battle.FireRocket, lane(4)))
}

func TestC4TakesAllStaminaAndWaitsForItsPlayer(t *testing.T) {
	g := scene{terrain: ". . . . . #", first: army{at(2, "C-4"), at(0)}, second: army{at(11), at(12), at(9, "Shields")}}.play(t)
	g.refuses(aim(0, battle.PlantCharge, lane(4)), battle.NotAdjacent).do(aim(0, battle.PlantCharge, lane(3))).stamina(0, 0)
	g.turn(1).refuses(detonate, battle.NoSuchCharge).next().refuses(aim(0, battle.PlantCharge, lane(2)), battle.NoStamina)
	g.do(walk(1, 1)).do(detonate).lost(6, 6, 6, 0, 4).refuses(detonate, battle.NoSuchCharge).end(1)
}

func TestC4RadiusSwitchAndAChargeOutlivingItsPlanter(t *testing.T) {
	g := scene{rules: "c4_radius=1", first: army{at(2, "C-4", "wounds=1"), at(0)}, second: army{at(4), at(5)}}.play(t)
	g.do(aim(0, battle.PlantCharge, lane(3))).turn(1).do(shoot(2, 0), 4).next()
	g.end(1).do(detonate).lost(1, 0, 6, 0)
}

func TestAFigureKilledByItsOwnBlastEndsItsActivation(t *testing.T) {
	g := scene{first: army{at(2, "grenades=1", "wounds=1"), at(9)}, second: army{at(20)}}.play(t)
	g.do(aim(0, battle.ThrowFrag, lane(3)), 4).allows(walk(1, 10))
	assert.Equal(t, [2]int{0, 100}, g.KillVP)
}
