package missions_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/missions"
)

// unreachable is the built-in box with cards that nobody completes by standing still.
func unreachable(t *testing.T, cards int) missions.Box {
	t.Helper()
	box := builtInBox(t)
	box.Cards = slices.Repeat([]missions.Card{{Name: "Test", VP: 10, Condition: missions.Kill, Count: 1}}, cards)
	return box
}

// blueActs plays a round in which Blue takes the action that a function picks, and Orange passes.
func (g *trial) blueActs(pick func(v missions.View) missions.Action) (events []missions.Event) {
	g.t.Helper()
	for g.deck.BeginRound(g.b, &events); g.deck.Public().Deciding(); {
		var a missions.Action
		if g.deck.Public().Turn == 0 {
			a = pick(g.deck.View(0))
		}
		require.NoError(g.t, g.deck.Apply(g.b, a, &events))
	}
	g.openActionTurn()
	g.endRound()
	return events
}

func playFirst(v missions.View) missions.Action {
	return missions.Action{Kind: missions.Play, Card: v.Hand[0]}
}

func TestEachPlayerIsDealtThreeOfTheirOwnShuffledDeck(t *testing.T) {
	g := deal(t, builtInBox(t), dice.New(1, 0, dice.MissionDecks))
	assert.Zero(t, g.deck.View(0).Hand, "nothing is dealt before the first initiative phase")
	g.deck.BeginRound(g.b, nil)
	for seat := range battle.Army(2) {
		assert.EqualValues(t, 3, g.deck.Public().Seats[seat].HandSize)
		assert.EqualValues(t, 25, g.deck.Public().Seats[seat].DeckSize)
	}
	assert.NotEqual(t, g.deck.View(0).Hand, g.deck.View(1).Hand)
	assert.Zero(t, g.deck.View(2).Hand)
}

func TestThreeMissionsAtMostAreActive(t *testing.T) {
	g := deal(t, unreachable(t, 28), dice.New(1, 0, dice.MissionDecks))
	for range 3 {
		g.blueActs(playFirst)
	}
	var abandoned missions.CardID
	g.blueActs(func(v missions.View) missions.Action {
		require.ErrorIs(t, v.Check(playFirst(v)), missions.ErrNoFreeSlot)
		require.ErrorIs(t, v.Check(missions.Action{Kind: missions.Abandon, Card: v.Hand[0]}), missions.ErrNotActive)
		abandoned = v.Seats[0].Active[1].Card
		require.ErrorIs(t, v.Check(missions.Action{Kind: missions.Discard, Card: abandoned}), missions.ErrNotInHand)
		require.ErrorIs(t, v.Check(missions.Action{Kind: missions.Discard}), missions.ErrMalformed)
		require.Len(t, v.Legal(nil), 1+3+3)
		return missions.Action{Kind: missions.Abandon, Card: abandoned}
	})
	seat := &g.deck.Public().Seats[0]
	assert.Equal(t, []missions.Record{{Card: abandoned, Played: 2, Left: 4, Rounds: 2}}, seat.Discards.Items())
	assert.EqualValues(t, 3, seat.HandSize)
	assert.EqualValues(t, 22, seat.DeckSize, "abandoning draws no card")
	g.blueActs(playFirst)
}

func TestTheDeckIsNotReshuffledAndAPlayerWithNoCardsIsSkipped(t *testing.T) {
	g := deal(t, unreachable(t, 4), dice.New(1, 0, dice.MissionDecks))
	seat := &g.deck.Public().Seats[0]
	for _, held := range []int{3, 2, 1, 0} {
		g.blueActs(func(v missions.View) missions.Action {
			return missions.Action{Kind: missions.Discard, Card: slices.Max(v.Hand[:])}
		})
		assert.EqualValues(t, held, seat.HandSize)
		assert.Zero(t, seat.DeckSize)
	}
	assert.Len(t, seat.Discards.Items(), 4)
	g.blueActs(func(missions.View) missions.Action {
		t.Error("Blue was asked to act with no card")
		return missions.Action{}
	})
}

func TestWeatherIsRolledInOddRoundsAndLastsTwo(t *testing.T) {
	// A one-card deck is shuffled with no draw, which leaves the script to the weather.
	g := deal(t, unreachable(t, 1), dice.Scripted(5, 6, 1))
	haze, squall := battle.Weather{Range: -2}, battle.Weather{Speed: -1, Drift: 1}
	for round, want := range []battle.Weather{haze, haze, squall, squall, {}} {
		events := g.blueActs(func(missions.View) missions.Action { return missions.Action{} })
		assert.Equal(t, want, g.b.Weather, "round %d", round+1)
		assert.Equal(t, round%2 == 0, events[0].Kind == missions.WeatherRolled)
	}
}

func TestOnlyWhatHappensWhileACardIsActiveCounts(t *testing.T) {
	g := deal(t, oneCard(t, `condition="kill"`), dice.New(1, 0, dice.MissionDecks))
	for g.deck.BeginRound(g.b, nil); g.deck.Public().Deciding(); {
		require.NoError(t, g.deck.Apply(g.b, missions.Action{}, nil))
	}
	g.openActionTurn()
	g.lineUp()
	g.attack(battle.Melee, marine, grunt)
	g.endRound()
	g.blueActs(playFirst)
	g.nextRound()
	g.has(0)
}

func TestTheTallyCountsWhatBecameOfEachCard(t *testing.T) {
	box := oneCard(t, `condition="hold"; timing="end of round"; rounds=2`)
	var tally, total missions.Tally
	for _, kinds := range [][]missions.ActionKind{
		{missions.Play, missions.Pass}, {missions.Play, missions.Abandon}, {missions.Discard}, {missions.Play}, {missions.Pass},
	} {
		g := deal(t, box, dice.New(1, 0, dice.MissionDecks))
		for _, kind := range kinds {
			g.blueActs(func(missions.View) missions.Action {
				return missions.Action{Kind: kind, Card: missions.CardID(min(kind, 1))}
			})
		}
		tally.Add(g.setup, g.deck.Public())
	}
	total.Merge(&tally)
	total.Merge(&tally)
	assert.Equal(t, []missions.CardTally{{Name: "Test", VP: 40, Played: 6, Discarded: 2, Completed: 2, Rounds: 4}}, total.Cards)
	assert.InDelta(t, 2, total.Cards[0].MeanRounds(), 0)
}
