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

func (g *trial) incentives() []missions.Incentive {
	v := g.deck.View(1)
	return v.Incentives(g.b, nil)
}

func figures(ids ...battle.ID) (set battle.FigureSet) {
	for _, id := range ids {
		set.Add(id)
	}
	return set
}

func TestEachAreaOfACardIsAPlaceToStand(t *testing.T) {
	g := newTrial(t, "condition='hold';area=['objectives','high ground'];rounds=2;timing='end of round'")
	g.put(marine, 5, 1)
	stakes := g.incentives()
	require.Len(t, stakes, 2)
	held, wanted := stakes[0], stakes[1]
	assert.Equal(t, []any{missions.StandThere, 40, 250, 250, 0, 2}, []any{held.Kind, held.VP, held.Done, held.Step, held.Left, held.Rounds})
	assert.Equal(t, []any{0, 1}, []any{wanted.Done, wanted.Left})
	assert.True(t, wanted.CountsStanding(g.b, g.b.Figure(chief), hexmap.At(3, 5)))
	assert.False(t, wanted.CountsStanding(g.b, g.b.Figure(chief), hexmap.At(5, 1)))
}

func TestACardSaysWhichAttacksCount(t *testing.T) {
	g := newTrial(t, "condition='wound';count=2;different='targets';by='shot';min_distance=3;target='costlier'")
	g.put(marine, 2, 0)
	g.put(boss, 6, 0)
	stake, f, target := g.incentives()[0], g.b.Figure(marine), g.b.Figure(boss)
	assert.True(t, stake.CountsHarm(g.b, f, f.Hex, target, battle.ByShot))
	assert.False(t, stake.CountsHarm(g.b, f, f.Hex, target, battle.ByFrag))
	assert.False(t, stake.CountsHarm(g.b, f, hexmap.At(4, 0), target, battle.ByShot), "too near")
	assert.False(t, stake.CountsHarm(g.b, g.b.Figure(chief), f.Hex, target, battle.ByShot), "the chief costs more")
	g.attack(battle.Shoot, marine, boss)
	stake = g.incentives()[0]
	assert.Equal(t, []any{500, 500, 1, true, figures(grunt, jackal)}, []any{stake.Done, stake.Step, stake.Left, stake.OncePerAttack, stake.Targets})
}

func TestACardSaysWhichMovesCount(t *testing.T) {
	g := newTrial(t, "condition='move';gait='sprint';min_distance=3;count=2;different='figures'")
	g.put(marine, 1, 0)
	stake, f := g.incentives()[0], g.b.Figure(marine)
	assert.True(t, stake.CountsMove(f, hexmap.At(4, 0), battle.SprintJump))
	assert.False(t, stake.CountsMove(f, hexmap.At(4, 0), battle.Walk))
	assert.False(t, stake.CountsMove(f, hexmap.At(3, 0), battle.Sprint))
	g.move(marine, battle.Sprint, 4, 0)
	assert.Equal(t, figures(chief, spore), g.incentives()[0].Figures)
}

func TestSurroundingIsStandingByTheEnemyThatIsNearlySurrounded(t *testing.T) {
	g := newTrial(t, "condition='surround';count=2")
	g.put(marine, 4, 0)
	g.put(boss, 5, 0)
	stake := g.incentives()[0]
	assert.Equal(t, []any{500, figures(boss)}, []any{stake.Done, stake.Targets})
	assert.True(t, stake.CountsStanding(g.b, g.b.Figure(chief), hexmap.At(6, 0)))
	assert.False(t, stake.CountsStanding(g.b, g.b.Figure(chief), hexmap.At(7, 0)))
}

func TestWhatACardCannotAffordToLoseIsTheEnemysTarget(t *testing.T) {
	g := newTrial(t, "condition='survive';count=4")
	g.put(chief, 2, 0)
	g.put(boss, 6, 0)
	require.Len(t, g.incentives(), 1, "there is nothing to lose yet")
	g.orangeTurn()
	g.attack(battle.Shoot, boss, chief)
	stop := g.incentives()[1]
	assert.Equal(t, []any{missions.KillTarget, battle.Army(1), true, 250, figures(chief, marine, spore)}, []any{stop.Kind, stop.Army, stop.Denies, stop.Step, stop.Targets})

	stop = newTrial(t, "condition='hold';area='centre';figure='commander'").incentives()[1]
	assert.Equal(t, []any{missions.Whole, figures(marine)}, []any{stop.Step, stop.Targets})
}

func TestACardInHandIsJudgedAsIfItWerePlayed(t *testing.T) {
	for keys, possible := range map[string]bool{
		"condition='kill';target='commander'":         true,
		"condition='kill';target='commander';count=2": false,
		"condition='hold';rounds=6":                   true,
		"condition='hold';rounds=7":                   false,
	} {
		g := deal(t, oneCard(t, keys), dice.New(1, 0, dice.MissionDecks))
		g.deck.BeginRound(g.b, nil)
		v := g.deck.View(0)
		assert.Empty(t, v.Incentives(g.b, nil))
		assert.Equal(t, possible, len(ifPlayed(&v, g.b, v.Hand[0], nil)) == 1, keys)
	}
}

// ifPlayed appends the incentives that a card would give the first army.
func ifPlayed(v *missions.View, b *battle.State, card missions.CardID, list []missions.Incentive) []missions.Incentive {
	m := v.Setup.Mission(0, card)
	return m.Incentives(b, &missions.Slot{Card: card}, missions.Prize{VP: m.VP, First: 1, Last: b.Setup.Rounds}, list)
}

func TestEveryShippedCardHasAnIncentiveAndAskingAllocatesNothing(t *testing.T) {
	g := deal(t, builtInBox(t), dice.New(1, 0, dice.MissionDecks))
	v, list := g.deck.View(0), make([]missions.Incentive, 0, 8)
	for card := missions.CardID(1); v.Setup.Has(card); card++ {
		assert.Zero(t, testing.AllocsPerRun(1, func() { list = ifPlayed(&v, g.b, card, list[:0]) }))
		assert.NotEmpty(t, list, v.Setup.Card(card).Name)
	}
}

func TestTheWayToAPlaceGoesRoundWhatCannotBeWalked(t *testing.T) {
	b := battleOn(t, "A A A . ~ * . . B B B\n. . . . ~ . . . . . .\n. . . . . . . . . . .")
	m := missions.NewLayout(b).Goal(missions.Card{Count: 1, Areas: []missions.Area{missions.Objectives}}, 0)
	walk := b.Board.PathsTo(hexmap.At(5, 0), hexmap.Walking).From(hexmap.At(3, 0))
	assert.Equal(t, []int{5, 5}, []int{m.Parts()[0].Steps(hexmap.At(3, 0)), walk})
}
