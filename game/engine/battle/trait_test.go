package battle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

func TestAVehicleStaysUprightAndUninfestedAndLeavesNothing(t *testing.T) {
	g := scene{terrain: ". . *", first: army{at(2, "Vehicle", "wounds=3"), at(0)}, second: army{at(3, "Infest")}}.play(t)
	g.refuses(stance(0), battle.NotOnFoot).refuses(move(0, 1, battle.Jump), battle.NotOnFoot).do(melee(0, 2))
	g.next().turn(1).refuses(infest(2, 0), battle.Immune).do(melee(2, 0)).lost(3, 0, 3)
	assert.Equal(t, 25, g.VP(0), "it holds an objective")
	assert.Empty(t, g.Piles())
}

func TestWhereHoverAndFlyingCanStop(t *testing.T) {
	const terrain = ". ~ o _ ^ #"
	for trait, want := range map[string][]int{"Hover": {1}, "Flying": {1, 2, 3, 4}} {
		var got []int
		g := alone(t, terrain, trait, "speed=9")
		for col := range 6 {
			if g.Check(walk(0, col)) == battle.Allowed {
				got = append(got, col)
			}
		}
		assert.Equal(t, want, got, trait)
	}
}

func TestAFlyerIsAboveMeleeAndObjectivesButNotBlasts(t *testing.T) {
	g := scene{terrain: ". . *", first: army{at(2, "Flying")}, second: army{at(3, "Infest", "grenades=1")}}.play(t)
	g.refuses(melee(0, 1), battle.Airborne).refuses(stance(0), battle.NotOnFoot)
	g.turn(1).refuses(melee(1, 0), battle.Airborne).refuses(infest(1, 0), battle.Airborne).do(aim(1, battle.ThrowFrag, lane(2)), 4).lost(3, 2)
	assert.Zero(t, g.next().VP(0))
}

func TestIndirectFireLobsRocketsOnlyAndWithinRange(t *testing.T) {
	g := scene{terrain: ". . . #", first: army{thrower(battle.FireRocket, "Indirect Fire")}, second: army{at(10)}}.play(t)
	g.refuses(aim(0, battle.FireRocket, lane(11)), battle.OutOfRange).refuses(aim(0, battle.ThrowFrag, lane(10)), battle.OutOfSight)
	g.do(aim(0, battle.FireRocket, lane(10)), 4).lost(0, 3)
}

func drop(col int) battle.Action { return aim(0, battle.Drop, lane(col)) }

func TestADropComesFromRoundTwoAndCountsAsTheMove(t *testing.T) {
	g := scene{terrain: ". ~ #", first: army{at(0, "Drop", "Command"), at(4)}, second: army{at(10)}}.play(t)
	g.refuses(drop(9), battle.TooEarlyToDrop).refuses(walk(0, 3), battle.NotOnBoard).turn(1).refuses(shoot(2, 0), battle.NotAnEnemy)
	g.next().refuses(drop(1), battle.BadGround).refuses(drop(2), battle.BadGround).refuses(drop(10), battle.HexTaken).refuses(aim(1, battle.Drop, lane(9)), battle.NotInReserve)
	g.do(drop(9), 4).refuses(walk(0, 8), battle.AlreadyMoved).refuses(shoot(0, 2), battle.MoveOrShoot).refuses(melee(0, 2), battle.NoMeleeAfterMove)
}

func TestADropDriftsAsAFragAndFallsShortOfBadGround(t *testing.T) {
	for name, c := range map[string]struct {
		dice []uint8
		want hexmap.Hex
	}{
		"on the mark":                 {[]uint8{6}, lane(4)},
		"left":                        {[]uint8{3, 4}, hexmap.At(4, 2)},
		"right":                       {[]uint8{2, 1}, hexmap.At(4, 7)},
		"onward, over water":          {[]uint8{1, 2}, lane(6)},
		"short of water and a figure": {[]uint8{1, 4}, lane(6)},
		"back to the mark":            {[]uint8{1, 1}, lane(4)},
	} {
		g := scene{terrain: "..... ~ . . ~", first: army{at(0, "Drop")}, second: army{at(7)}}.play(t).next()
		assert.Equal(t, c.want, g.do(drop(4), c.dice...).Figure(0).Hex, name)
	}
}

func TestFiguresInReserveKeepAnArmyInTheBattleThroughRoundTwo(t *testing.T) {
	g := scene{first: army{at(0, "Drop"), at(2, "wounds=1")}, second: army{at(5)}}.play(t).turn(1).do(shoot(2, 1), 4).next()
	g.allows(drop(0)).turn(1).do(endTurn)
	assert.Equal(t, battle.Over, g.Phase)
	assert.Equal(t, battle.Result{Winner: 1, VP: [2]int{0, 100}}, g.Result([2]int{}))
}

func TestABurstReleasesFiguresThatEscapeTheBlastAndActNextRound(t *testing.T) {
	g := pair(t, "grenades=1", "wounds=1,bursts_into=3x Spore").do(aim(0, battle.ThrowFrag, lane(5)), 4)
	var hexes []hexmap.Hex
	for _, id := range g.Fielded(1) {
		hexes = append(hexes, g.Figure(id).Hex)
	}
	assert.Equal(t, []hexmap.Hex{lane(5), lane(4), hexmap.At(4, 5)}, hexes, "its hex, then clockwise from its front")
	assert.Equal(t, battle.Initiative, g.end(0).Phase, "the second army has nobody to activate")
	g.next().do(shoot(0, 3), 2).turn(1).do(walk(2, 6))
	assert.Equal(t, 120, g.VP(0))
}

func TestABurstReleasesOnlyAsManyAsHaveRoom(t *testing.T) {
	g := scene{terrain: ". . . . . . ~", first: army{at(4)}, second: army{at(5, "wounds=1", "bursts_into=9x Spore")}}.play(t).do(melee(0, 1))
	assert.Len(t, g.Fielded(1), 5)
}
