package missions_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/missions"
	"skirmish/hexmap"
)

func TestHoldCountsFiguresInTheAreaAtTheEndOfARound(t *testing.T) {
	g := newTrial(t, `condition="hold"; timing="end of round"; count=2; area="objectives"`)
	g.put(chief, 5, 1)
	g.put(boss, 6, 6)
	g.nextRound()
	g.has(1)
	g.put(boss, 7, 6)
	g.put(marine, 6, 6)
	g.has(2)
	g.endRound()
	assert.True(t, g.scored())
	assert.Equal(t, []missions.Record{{Card: 1, Played: 1, Left: 2, Rounds: 2}}, g.deck.Public().Seats[0].Completed.Items())
}

func TestAnUntimedCardWaitsForTheInitiativePhase(t *testing.T) {
	g := newTrial(t, `condition="hold"; area="objectives"`)
	g.put(chief, 5, 1)
	g.endRound()
	g.has(1)
	g.deck.BeginRound(g.b, nil)
	assert.Equal(t, []missions.Record{{Card: 1, Played: 1, Left: 2, Rounds: 1}}, g.deck.Public().Seats[0].Completed.Items())
}

func TestOnlyUntimedCardsGetALastCheck(t *testing.T) {
	for timing, scores := range map[string]bool{"untimed": true, "end of round": false} {
		g := newTrial(t, `condition="hold"; area="objectives"; timing="`+timing+`"`)
		g.change(boss, func(f *battle.Figure) { f.Wounds = 1 })
		g.put(chief, 5, 1)
		g.put(boss, 6, 1)
		g.put(grunt, 4, 0)
		g.put(jackal, 4, 7)
		g.put(marine, 3, 0)
		g.put(spore, 3, 7)
		g.attack(battle.Melee, chief, boss)
		g.attack(battle.Melee, marine, grunt)
		g.attack(battle.Melee, spore, jackal)
		require.Equal(t, battle.Over, g.b.Phase)
		assert.Equal(t, scores, g.scored(), timing)
	}
}

func TestTheLastRoundCountsOnceTowardAStreak(t *testing.T) {
	for from, scores := range map[uint8]bool{5: true, 6: false} {
		g := newTrial(t, `condition="hold"; area="objectives"; rounds=2`)
		for g.b.Round < 6 {
			if g.nextRound(); g.b.Round == from {
				g.put(chief, 5, 1)
			}
		}
		g.endRound()
		assert.Equal(t, scores, g.scored(), "held from round %d", from)
	}
}

func TestAStreakStartsAgainAfterARoundMissed(t *testing.T) {
	g := newTrial(t, `condition="hold"; timing="end of round"; area="objectives"; rounds=2`)
	for _, col := range []int{5, 4, 5} {
		g.put(chief, col, 1)
		g.nextRound()
		require.False(t, g.scored())
	}
	g.endRound()
	assert.True(t, g.scored())
}

func TestHoldWantsItsCountInEachArea(t *testing.T) {
	g := newTrial(t, `condition="hold"; area=["left flank", "right flank"]`)
	g.put(chief, 5, 0)
	g.put(marine, 6, 0)
	g.has(1)
	g.put(spore, 5, 7)
	g.has(2)
}

func TestAnEnemyContestsAnArea(t *testing.T) {
	g := newTrial(t, `condition="hold"; area="midfield"; uncontested=true`)
	g.put(chief, 5, 0)
	g.has(1)
	g.put(grunt, 6, 7)
	g.has(0)
}

func TestHoldPicksItsFigures(t *testing.T) {
	for keys, count := range map[string]int{
		`figure="any"`: 3, `figure="commander"`: 1, `figure="trooper"`: 2, `figure="wounded"`: 1, `figure="unhurt"`: 2,
		`figure="crouched"`: 1, `max_distance=2`: 1, `min_distance=3`: 2,
	} {
		g := newTrial(t, `condition="hold"; count=3;`+keys)
		g.change(chief, func(f *battle.Figure) { f.Wounds, f.Hex = 8, hexmap.At(5, 0) })
		g.change(spore, func(f *battle.Figure) { f.Crouched = true })
		g.put(grunt, 7, 0)
		t.Log(keys)
		g.has(count)
	}
}

func TestSurroundCountsFiguresAroundOneEnemy(t *testing.T) {
	g := newTrial(t, `condition="surround"; timing="end of round"; count=2`)
	g.put(grunt, 5, 0)
	g.put(jackal, 5, 7)
	g.put(chief, 4, 0)
	g.put(marine, 4, 7)
	g.put(spore, 7, 0)
	g.has(1)
	g.put(spore, 6, 0)
	g.endRound()
	assert.True(t, g.scored())
}

func TestAKillScoresAtOnceAndOnlyOnAnEnemy(t *testing.T) {
	g := newTrial(t, `condition="kill"; timing="at once"`)
	g.put(spore, 4, 0)
	g.put(chief, 1, 0)
	g.dice = dice.Scripted(4)
	g.act(battle.Action{Kind: battle.ThrowFrag, Figure: chief, Hex: hexmap.At(4, 0)})
	require.Equal(t, battle.Lost, g.b.Figure(spore).Status)
	g.has(0)
	g.put(marine, 5, 7)
	g.put(grunt, 7, 7)
	g.do(battle.Action{Kind: battle.Shoot, Figure: marine, Target: grunt})
	assert.True(t, g.scored())
}

func TestAKillMustMeetEveryParameter(t *testing.T) {
	type kill struct {
		keys           string
		kind           battle.Kind
		killer, victim battle.ID
		// The victim is at 6,0 and faces west.
		from   int
		counts bool
	}
	for _, k := range []kill{
		{`by="melee"`, battle.Melee, chief, grunt, 5, true},
		{`by="melee"`, battle.Melee, chief, grunt, 7, true},
		{`by="melee"`, battle.Shoot, chief, grunt, 5, false},
		{`by="rear melee"`, battle.Melee, chief, grunt, 7, true},
		{`by="rear melee"`, battle.Melee, chief, grunt, 5, false},
		{`by="shot, Infest"`, battle.Infest, spore, grunt, 5, true},
		{`target="commander"`, battle.Shoot, chief, boss, 5, true}, // the costliest, as Orange has no Command
		{`target="commander"`, battle.Shoot, chief, jackal, 5, false},
		{`figure="commander"`, battle.Shoot, marine, grunt, 5, true},
		{`figure="commander"`, battle.Shoot, chief, grunt, 5, false},
		{`target="costlier"`, battle.Shoot, spore, grunt, 5, true},
		{`target="costlier"`, battle.Shoot, marine, jackal, 5, false},
		{`min_distance=4`, battle.Shoot, chief, grunt, 2, true},
		{`min_distance=4`, battle.Shoot, chief, grunt, 3, false},
		{`max_distance=3`, battle.Shoot, chief, grunt, 3, true},
		{`max_distance=3`, battle.Shoot, chief, grunt, 2, false},
		{`area="enemy half"`, battle.Shoot, chief, grunt, 2, true},
		{`area="own half"`, battle.Shoot, chief, grunt, 2, false},
		{`area="objectives"; radius=1`, battle.Shoot, chief, grunt, 2, true},
		{`area="objectives"`, battle.Shoot, chief, grunt, 2, false},
	} {
		g := newTrial(t, `condition="kill"; timing="at once";`+k.keys)
		g.change(k.victim, func(f *battle.Figure) { f.Hex, f.Facing, f.Wounds = hexmap.At(6, 0), hexmap.West, 1 })
		g.put(k.killer, k.from, 0)
		g.attack(k.kind, k.killer, k.victim)
		assert.Equal(t, k.counts, g.scored(), "%+v", k)
	}
}

func TestAStuckGrenadeCountsWhenItExplodes(t *testing.T) {
	for _, by := range []string{"stuck grenade", "plasma grenade"} {
		g := newTrial(t, `condition="kill"; timing="at once"; by="`+by+`"`)
		g.put(marine, 2, 0)
		g.put(grunt, 6, 0)
		g.dice = dice.Scripted(4)
		g.act(battle.Action{Kind: battle.ThrowPlasma, Figure: marine, Hex: hexmap.At(6, 0)})
		g.nextRound()
		g.has(0)
		g.endRound()
		assert.True(t, g.scored(), by)
	}
}

// lineUp puts each of Blue's figures next to an enemy of its own.
func (g *trial) lineUp() {
	for i, row := range []int{0, 2, 7} {
		g.put(chief+battle.ID(i), 5, row)
		g.change(boss+battle.ID(i), func(f *battle.Figure) { f.Hex, f.Facing = hexmap.At(6, row), hexmap.West })
	}
}

func TestWoundsAddUpAndAnInfestCounterIsOne(t *testing.T) {
	g := newTrial(t, `condition="wound"; timing="at once"; count=5`)
	g.lineUp()
	g.attack(battle.Shoot, chief, boss)
	g.attack(battle.Infest, spore, jackal)
	g.nextRound()
	g.has(3)
	g.attack(battle.Melee, chief, boss)
	assert.True(t, g.scored())
}

func TestACountOfOneRoundStartsAgainInTheNext(t *testing.T) {
	g := newTrial(t, `condition="wound"; timing="at once"; count=4; rounds=1`)
	g.lineUp()
	g.attack(battle.Melee, chief, boss)
	g.has(2)
	g.nextRound()
	g.attack(battle.Melee, chief, boss)
	g.has(2)
	g.attack(battle.Melee, marine, grunt)
	assert.True(t, g.scored())
}

func TestDifferentTargetsAndFiguresCountOnceEach(t *testing.T) {
	for _, different := range []string{"targets", "figures"} {
		g := newTrial(t, `condition="wound"; timing="at once"; count=2; different="`+different+`"`)
		g.lineUp()
		g.attack(battle.Melee, chief, boss)
		g.nextRound()
		g.attack(battle.Melee, chief, boss)
		g.has(1)
		g.attack(battle.Melee, marine, grunt)
		assert.True(t, g.scored(), different)
	}
}

func TestTheEnemysDeedsDoNotCount(t *testing.T) {
	g := newTrial(t, `condition="wound"; timing="at once"`)
	g.lineUp()
	g.orangeTurn()
	g.attack(battle.Melee, boss, chief)
	g.attack(battle.Infest, grunt, marine)
	g.has(0)
}

func TestAMoveCountsByGaitLengthAndEnd(t *testing.T) {
	g := newTrial(t, `condition="move"; timing="at once"; gait="sprint"; min_distance=4; area="midfield"`)
	g.put(chief, 1, 0)
	g.put(marine, 2, 7)
	g.put(spore, 9, 0)
	g.move(chief, battle.Walk, 5, 0)
	g.move(marine, battle.Sprint, 5, 7)
	g.move(spore, battle.Sprint, 3, 0)
	g.nextRound()
	g.has(0)
	g.move(spore, battle.SprintJump, 7, 0)
	assert.True(t, g.scored())
}

func TestSalvageCountsAPileTaken(t *testing.T) {
	g := newTrial(t, `condition="salvage"; timing="at once"`)
	g.lineUp()
	g.attack(battle.Melee, marine, grunt)
	g.move(chief, battle.Walk, 6, 2)
	g.passUntil(func() bool { return g.b.Phase == battle.SalvageTurn })
	g.has(0)
	g.do(battle.Action{Kind: battle.Salvage, Figure: chief, Loot: battle.LootPlasma})
	assert.True(t, g.scored())
}

func TestSurviveCountsAttacksSinceTheLastLoss(t *testing.T) {
	for _, loss := range []battle.Kind{battle.Melee, battle.Infest} {
		g := newTrial(t, `condition="survive"; timing="end of round"; count=2`)
		g.lineUp()
		g.orangeTurn()
		g.attack(battle.Melee, boss, chief)
		g.has(1)
		g.attack(loss, grunt, marine)
		g.has(0)
		g.nextRound()
		g.orangeTurn()
		g.attack(battle.Shoot, boss, chief)
		g.nextRound()
		g.attack(battle.Infest, spore, jackal) // a figure gained is no loss
		g.has(1)
		g.orangeTurn()
		g.attack(battle.Shoot, boss, chief)
		g.endRound()
		assert.True(t, g.scored(), loss)
	}
}

func TestTheBattleIsAskedOnlyForWhatActiveCardsNeed(t *testing.T) {
	g := newTrial(t, `condition="move"; timing="at once"`)
	assert.Equal(t, battle.EventKinds(1<<battle.Moved|1<<battle.RoundEnded|1<<battle.BattleEnded), g.deck.Wants())
	g.put(chief, 1, 0)
	g.move(chief, battle.Walk, 2, 0)
	assert.Zero(t, g.deck.Wants())
}
