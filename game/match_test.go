package game_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
)

func TestTheInitiativePhaseRunsInThePrintedOrder(t *testing.T) {
	pairing := newPairing(layered(t, true, true), bot.Rush, 0)
	m := &pairing.Match
	for m.Battle.Phase != battle.Initiative {
		pairing.Step(nil)
	}
	winner := m.Battle.InitiativeWinner
	first := winner.Other()
	var events []game.Event
	require.NoError(t, m.Apply(winner, game.Action{Battle: battle.Action{Kind: battle.ChooseFirst, Army: first}}, &events))
	require.Len(t, events, 1+1+6)
	assert.Equal(t, battle.Event{Kind: battle.FirstChosen, Army: first}, events[0].Battle)
	assert.Equal(t, []any{missions.WeatherRolled, first}, []any{events[1].Mission.Kind, events[1].Mission.Seat})

	type turn struct {
		module game.Module
		seat   battle.Army
	}
	var turns []turn
	for events = nil; m.Battle.Phase == battle.Initiative; pairing.Step(&events) {
		turns = append(turns, turn{m.Deciding(), m.Turn()})
		require.ErrorIs(t, m.Apply(m.Turn(), game.Action{Battle: battle.Action{Kind: battle.ChooseFirst, Army: winner}}, nil), game.ErrCardsFirst)
	}
	assert.Equal(t, []turn{{game.Missions, winner}, {game.Missions, first}, {game.MissionCommand, first}, {game.MissionCommand, winner}}, turns)
	assert.Equal(t, battle.Event{Kind: battle.TurnBegan, Army: first, Phase: battle.CommandTurn}, events[len(events)-1].Battle)
	assert.NotContains(t, events, game.Event{Battle: battle.Event{Kind: battle.FirstChosen, Army: first}}, "the choice is told once")
	require.ErrorIs(t, m.Apply(first, game.Action{Module: game.Missions}, nil), game.ErrNoCardTurn)
}

func TestRandomPlayKeepsEveryCardAndEveryLimit(t *testing.T) {
	setup := layered(t, true, true)
	for number := range uint64(12) {
		pairing := newPairing(setup, bot.Random, number)
		var events []game.Event
		for m := &pairing.Match; !m.Over(); {
			before := len(events)
			pairing.Step(&events)
			if slices.ContainsFunc(events[before:], func(e game.Event) bool { return e.Module != game.Battle }) {
				requireWholeDecks(t, m)
			}
		}
		assert.Equal(t, battle.BattleEnded, events[len(events)-1].Battle.Kind)
		assert.Equal(t, pairing.Match.Score(), scoreOf(setup, events))
		assert.EqualValues(t, pairing.Match.Battle.Round, pairing.Match.Position().MissionCommand.Round, "one card turn each a round")
	}
}

func requireWholeDecks(t *testing.T, m *game.Match) {
	t.Helper()
	p := m.Position()
	commandCards := p.MissionCommand.Deck.Len() + p.MissionCommand.Discards.Len()
	for army, seat := range p.Missions.Seats {
		cards := slices.Concat(p.Missions.Hands[army][:3], p.Missions.Decks[army].Items())
		for _, slot := range seat.Active[:3] {
			cards = append(cards, slot.Card)
		}
		for _, record := range slices.Concat(seat.Discards.Items(), seat.Completed.Items()) {
			cards = append(cards, record.Card)
		}
		cards = slices.DeleteFunc(cards, func(id missions.CardID) bool { return id == missions.NoCard })
		slices.Sort(cards)
		require.Len(t, cards, 28)
		require.Len(t, slices.Compact(cards), 28)
		commandCards += p.MissionCommand.Hands[army].Len() + p.MissionCommand.Seats[army].Log.Len()
	}
	require.Equal(t, 80, commandCards)
}

// scoreOf adds up what the events tell.
func scoreOf(setup *game.Setup, events []game.Event) (scores [2]game.Score) {
	for _, e := range events {
		switch b := e.Battle; {
		case e.Module == game.Missions && e.Mission.Kind == missions.Completed:
			scores[e.Mission.Seat].Missions += setup.Missions.Card(e.Mission.Card).VP
		case e.Module == game.MissionCommand && e.MissionCommand.Kind == missioncommand.Completed:
			scores[e.MissionCommand.Seat].MissionCommand += e.MissionCommand.Count
		case b.Kind == battle.ObjectiveScored:
			scores[b.Army].Objectives += int(b.Amount)
		case b.Kind == battle.Killed:
			scores[min(1, int(b.Target)/len(setup.Battle.Armies[0].Units))^1].Kills += int(b.Amount)
		}
	}
	return scores
}

func TestBothCardGamesCountTowardTheResult(t *testing.T) {
	setup := layered(t, true, true)
	var decided [2]bool
	for number := uint64(0); number < 300 && decided != [2]bool{true, true}; number++ {
		pairing := newPairing(setup, bot.Random, number)
		pairing.Finish()
		scores, result := pairing.Match.Score(), pairing.Match.Result()
		require.Equal(t, [2]int{scores[0].Total(), scores[1].Total()}, result.VP)
		winner, loser := scores[result.Winner], scores[result.Winner.Other()]
		margin := winner.Total() - loser.Total()
		decided[0] = decided[0] || result.OnPoints && margin > 0 && winner.Missions-loser.Missions > margin
		decided[1] = decided[1] || result.OnPoints && margin > 0 && winner.MissionCommand-loser.MissionCommand > margin
	}
	assert.Equal(t, [2]bool{true, true}, decided, "each card game turned some result")
}

func TestCheckLegalAndApplyAgree(t *testing.T) {
	pairing := newPairing(layered(t, true, true), bot.Random, 5)
	m := &pairing.Match
	var seen []game.Action
	for step := 0; m.Battle.Round < 5; step++ {
		if m.Deciding() == game.Battle && step%60 != 0 {
			pairing.Step(nil)
			continue
		}
		seat := m.Turn()
		v, other := viewOf(m, seat), viewOf(m, seat.Other())
		legal := v.Legal(nil)
		seen = append(seen, legal[0], legal[len(legal)/2], legal[len(legal)-1])
		require.Empty(t, other.Legal(nil))
		require.ErrorIs(t, other.Check(legal[0]), game.ErrNotYourTurn)
		require.ErrorIs(t, m.Apply(game.Onlooker, legal[0], nil), game.ErrNotYourTurn)
		for _, a := range seen {
			trial := *m
			err := trial.Apply(seat, a, nil)
			require.Equal(t, v.Check(a), err)
			require.Equal(t, slices.Contains(legal, a), err == nil, "%+v", a)
			if err != nil {
				require.Equal(t, m.Position(), trial.Position(), "a refused action changes nothing")
			}
		}
		pairing.Step(nil)
	}
}

func TestListeningChangesNothingAndPlayAllocatesNothing(t *testing.T) {
	eachMix(t, func(t *testing.T, setup *game.Setup) {
		t.Helper()
		quiet, told := newPairing(setup, bot.Tactical, 2), newPairing(setup, bot.Tactical, 2)
		var events []game.Event
		for !told.Match.Over() {
			told.Step(&events)
		}
		var tally missions.Tally
		assert.Zero(t, testing.AllocsPerRun(3, func() {
			quiet.Begin(setup, 1, 2)
			quiet.Finish()
			tally.Add(setup.Missions, quiet.Match.PublicMissions())
		}))
		assert.Equal(t, told.Match.Position(), quiet.Match.Position())
	})
}

func TestDiceAndDrawsBarUndo(t *testing.T) {
	pairing := newPairing(layered(t, true, true), bot.Random, 7)
	hidden := func() [5]int {
		p := pairing.Match.Position()
		return [5]int{p.Rolls, p.Missions.Draws, int(p.Missions.Seats[0].DeckSize + p.Missions.Seats[1].DeckSize), p.MissionCommand.DeckSize,
			p.MissionCommand.Seats[0].Completed + p.MissionCommand.Seats[1].Completed}
	}
	for !pairing.Match.Over() {
		var events []game.Event
		before := hidden()
		pairing.Step(&events)
		require.Equal(t, before != hidden(), slices.ContainsFunc(events, game.Event.Reveals), "%+v", events)
		for _, e := range events {
			require.Equal(t, e.Module == game.Battle, pairing.Match.Setup.Describe(e) == "")
		}
	}
}

func TestEitherSeatCanConcedeAtAnyMomentAndThePositionIsKept(t *testing.T) {
	concede := game.Action{Module: game.Concession}
	eachMix(t, func(t *testing.T, setup *game.Setup) {
		t.Helper()
		pairing := newPairing(setup, bot.Random, 5)
		for step := 0; step < 150 && !pairing.Match.Over(); step++ {
			seat, m := battle.Army(step%2), pairing.Match
			require.NotContains(t, viewOf(&m, m.Turn()).Legal(nil), concede)
			require.ErrorIs(t, m.Apply(game.Onlooker, concede, nil), game.ErrNotYourTurn)
			require.NoError(t, viewOf(&m, seat).Check(concede))
			require.NoError(t, m.Apply(seat, travel(t, concede), nil))
			require.ErrorIs(t, m.Apply(seat.Other(), concede, nil), battle.BattleIsOver)
			restored, err := game.Restore(setup, travel(t, m.Position()))
			require.NoError(t, err)
			require.Equal(t, battle.Result{Winner: seat.Other(), Conceded: true, VP: m.Result().VP}, restored.Result())
			pairing.Step(nil)
		}
	})
}
