package missioncommand

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/dice"
)

func TestTheBoxHoldsThePrintedNumbers(t *testing.T) {
	box := builtIn(t, MaxPlayers, MythicGame).Box
	assert.Equal(t, map[Card]int{
		WeaponCard: 20, SoldierCard: 20, VehicleCard: 20,
		WeaponSoldierBoss: 4, WeaponVehicleBoss: 4, SoldierVehicleBoss: 4,
		UNSC: 4, Hero: 2, Warlord: 2,
	}, box.Deck)
	require.Len(t, box.Missions, 24)
	for i, m := range box.Missions {
		assert.Equal(t, 6, box.missionsOf(m.Difficulty))
		assert.Len(t, m.Sequence, 3+int(m.Difficulty), m.Name)
		for _, other := range box.Missions[:i] {
			assert.NotEqual(t, other.Sequence, m.Sequence, m.Name)
		}
	}
}

func TestTheDeal(t *testing.T) {
	for level, missions := range map[Level]int{NormalGame: 2, AdvancedGame: 3, MythicGame: 4} {
		assert.Equal(t, missions, level.Missions())
		setup, firsts := builtIn(t, 6, level), map[int]bool{}
		for game := range uint64(60) {
			s := deal(setup, game)
			firsts[s.at.First] = true
			assert.Equal(t, 80-6*2-1, s.at.DeckSize, "two cards each, and the first player's draw")
			assert.Equal(t, 3, s.at.Seats[s.at.First].HandSize)
			dealt := map[uint16]bool{}
			for seat := range 6 {
				assert.Equal(t, Normal, s.at.Seats[seat].Mission.Difficulty)
				for _, index := range s.at.Missions[seat][:missions] {
					dealt[index] = true
				}
			}
			assert.Len(t, dealt, 6*missions, "no mission is dealt twice")
		}
		assert.Len(t, firsts, 6, "any seat may start")
	}
}

func TestEachCardsAbility(t *testing.T) {
	destroy := Action{Kind: Destroy, Target: 1, Place: 1}
	steal := Action{Kind: Steal, Target: 1, Place: 1}
	swap := Action{Kind: Swap, Place: 0, With: 1}
	purge := Action{Kind: Purge, Type: Vehicle}
	for card, granted := range map[string][]Action{
		"W": {destroy}, "S": {swap}, "V": {steal},
		"1": {destroy, swap}, "2": {destroy, steal}, "3": {swap, steal},
		"U": {destroy, swap, steal}, "H": {destroy, swap, steal}, "X": {purge},
	} {
		results := map[Action][]string{
			destroy:      {"WS" + card, "SW"},
			steal:        {"WS" + card + "V", "SW"},
			swap:         {"SW" + card, "SVW"},
			purge:        {"WS" + card, "SW"},
			{Kind: Pass}: {"WS" + card, "SVW"},
		}
		for a, want := range results {
			s := staged(t, card, "WS", "SVW")
			s.take(t, s.playFirst())
			if err := s.Apply(0, a, nil); err != nil {
				require.ErrorIs(t, err, ErrNoSuchAbility)
				assert.NotContains(t, append(granted, Action{Kind: Pass}), a, card)
				continue
			}
			assert.Contains(t, append(granted, Action{Kind: Pass}), a, card)
			assert.Equal(t, want, s.logs(), "%s: %s", card, a.Kind)
			assert.Equal(t, 1, s.at.Turn, "one ability ends the turn")
			if a == destroy || a == purge {
				assert.Equal(t, "V", spell(s.at.Discards))
			}
		}
	}
}

func TestASoldierMaySwapItselfAndABoss(t *testing.T) {
	s := staged(t, "S", "2W", "")
	s.take(t, s.playFirst(), Action{Kind: Swap, Place: 2, With: 0})
	assert.Equal(t, []string{"SW2", ""}, s.logs())
}

func TestAStolenCardGoesRightOfAHeroAndIsNotActivated(t *testing.T) {
	s := staged(t, "H", "SSS", "1W")
	s.take(t, Action{Kind: Play, Card: Hero, Place: 1}, Action{Kind: Steal, Target: 1})
	assert.Equal(t, []string{"SH1SS", "W"}, s.logs())
	assert.Equal(t, 1, s.at.Turn)
}

func TestAssetsAreSafeFromEveryUtilityAction(t *testing.T) {
	for _, asset := range []string{"U", "H", "X"} {
		for _, card := range []string{"U", "H"} {
			s := staged(t, card, asset+"W", asset+"W")
			s.take(t, s.playFirst())
			for _, a := range []Action{
				{Kind: Destroy, Target: 1}, {Kind: Steal, Target: 1},
				{Kind: Swap, With: 1}, {Kind: Swap, Place: 1}, {Kind: Swap, Place: 1, With: 2},
			} {
				require.ErrorIs(t, s.Check(0, a), ErrAsset, "%s on %s: %+v", card, asset, a)
			}
		}
	}
}

func TestASwitchLetsAssetsDestroyAssets(t *testing.T) {
	destroy := Action{Kind: Destroy, Target: 1}
	for card, want := range map[string]error{"U": nil, "H": nil, "W": ErrAsset, "2": ErrAsset} {
		s := staged(t, card, "S", "XW")
		s.at.AssetsDestroyAssets = true
		s.take(t, s.playFirst())
		assert.Equal(t, want, s.Check(0, destroy), card)
		if want == nil {
			require.ErrorIs(t, s.Check(0, Action{Kind: Steal, Target: 1}), ErrAsset)
			s.take(t, destroy)
			assert.Equal(t, "W", s.logs()[1])
		}
	}
}

func TestAWarlordPurgesEveryLogAndStays(t *testing.T) {
	s := staged(t, "X", "WSU", "123V", "HXSW")
	events := s.take(t, s.playFirst(), Action{Kind: Purge, Type: Soldier})
	assert.Equal(t, []string{"WX", "2V", "XW"}, s.logs())
	assert.Contains(t, events, Event{Kind: Purged, Type: Soldier, Count: 6})
	assert.Equal(t, 6, s.at.Discards.Len())
}

func TestNoAbilityOnAFirstTurn(t *testing.T) {
	s := staged(t, "HW", "SV", "W")
	s.at.Round = 1
	s.take(t, Action{Kind: Play, Card: Hero, Place: 1})
	assert.Equal(t, []string{"SHV", "W"}, s.logs(), "a Hero still goes anywhere")
	s.give(1, "V")
	s.take(t, s.playFirst())
	require.Equal(t, 2, s.at.Round)
	s.take(t, s.playFirst())
	assert.Equal(t, WeaponCard, s.at.PlayedCard(), "the second turn has abilities")
}

func TestAnAbilityWithNoTargetAsksNothing(t *testing.T) {
	s := staged(t, "W", "S", "UH")
	s.take(t, s.playFirst())
	assert.Equal(t, 1, s.at.Turn)
}

func TestRefusalsGiveTheirReasonAndChangeNothing(t *testing.T) {
	s := staged(t, "2SH", "SS", "W")
	refuse := func(seat int, a Action, want RefusalError) {
		t.Helper()
		before := *s
		require.ErrorIs(t, s.Apply(seat, a, nil), want)
		assert.Equal(t, before, *s)
		assert.NotEmpty(t, want.Error())
	}
	refuse(1, Action{Kind: Play, Card: SoldierCard, Place: 1}, ErrNotYourTurn)
	refuse(0, Action{Kind: Pass}, ErrPlayFirst)
	refuse(0, Action{Kind: Play, Card: Warlord, Place: 2}, ErrNotInHand)
	refuse(0, Action{Kind: Play, Card: SoldierCard, Place: 1}, ErrRightEndOnly)
	refuse(0, Action{Kind: Play, Card: Hero, Place: 3}, ErrNoSuchPlace)
	s.take(t, s.playFirst())
	refuse(0, s.playFirst(), ErrAlreadyPlayed)
	refuse(0, Action{Kind: Steal}, ErrOwnLog)
	refuse(0, Action{Kind: Steal, Target: 1, Place: 1}, ErrNoSuchPlace)
	refuse(0, Action{Kind: Destroy, Target: 200}, ErrNoSuchPlace)
	s = staged(t, "S", "S", "W")
	s.take(t, s.playFirst())
	refuse(0, Action{Kind: Swap, Place: 1, With: 1}, ErrSameCard)
	s = staged(t, "X", "S", "W")
	s.take(t, s.playFirst())
	refuse(0, Action{Kind: Purge, Type: Vehicle}, ErrNothingToPurge)
	s.at.Phase = Over
	refuse(0, Action{Kind: Pass}, ErrOver)
}

func TestProgress(t *testing.T) {
	for _, c := range []struct {
		mission, log string
		gaps         bool
		places       []uint8
	}{
		{"WSV", "VWSVW", false, []uint8{1, 2, 3}},
		{"WSV", "VSW", false, []uint8{2}},
		{"WSV", "WSSV", false, nil},
		{"WSV", "WSSV", true, []uint8{0, 1, 3}},
		{"WSV", "WXSV", false, nil},
		{"WSV", "WXSV", true, []uint8{0, 2, 3}},
		{"WSV", "VSW", true, []uint8{2}},
		{"WSV", "132", false, []uint8{0, 1, 2}},
		{"WSV", "1V", false, nil}, // a Boss fills one place
		{"WSV", "UHU", false, []uint8{0, 1, 2}},
		{"WWS", "WWW", false, []uint8{1, 2}},
		{"WWS", "WWWS", false, []uint8{1, 2, 3}},
	} {
		m, log := mission(c.mission), pile(c.log)
		want := Progress{Steps: len(c.places), Complete: len(c.places) == len(c.mission)}
		copy(want.Places[:], c.places)
		assert.Equal(t, want, m.progress(log.Cards(), c.gaps), "%+v", c)
	}
}

func TestAMissionIsCompletedOnlyAtTheDebrief(t *testing.T) {
	s := staged(t, "S", "VVW", "")
	s.at.Seats[0].Mission = mission("VWS")
	s.take(t, s.playFirst())
	require.True(t, s.at.Progress(0).Complete)
	broken := *s
	broken.take(t, Action{Kind: Swap, Place: 2, With: 3})
	assert.Zero(t, broken.at.Seats[0].Completed)

	s.take(t, Action{Kind: Pass})
	assert.Equal(t, 1, s.at.Seats[0].Completed)
	assert.Equal(t, "VVWS", spell(s.at.Discards), "the whole log goes")
	assert.Equal(t, []string{"", ""}, s.logs())
	assert.Equal(t, Heroic, s.at.Seats[0].Mission.Difficulty)
	assert.Equal(t, Playing, s.at.Phase)
}

func TestClosingAGapCompletesARivalsMissionAndMayBeACoopVictory(t *testing.T) {
	for own, winners := range map[string]int{"SVW": 2, "SSS": 1} {
		s := staged(t, "W", "SV", "WSSV", "")
		s.at.Seats[0].Mission, s.at.Seats[1].Mission = mission(own), mission("WSV")
		s.at.Seats[0].Completed, s.at.Seats[1].Completed = 1, 1
		events := s.take(t, s.playFirst(), Action{Kind: Destroy, Target: 1, Place: 1})
		assert.Equal(t, Over, s.at.Phase)
		assert.Equal(t, winners, s.at.Winners())
		assert.Contains(t, events, Event{Kind: Won, Seat: 1, Count: winners})
		assert.False(t, s.at.Won(2))
	}
}

func TestTheDiscardsAreReshuffledWhenTheDeckRunsOut(t *testing.T) {
	s := staged(t, "W", "", "")
	s.at.Deck, s.at.Discards = Pile{}, pile("VVVV")
	events := s.take(t, s.playFirst())
	assert.Equal(t, []Event{{Kind: Reshuffled, Seat: 1, Count: 4}, {Kind: Drew, Seat: 1, Card: VehicleCard}}, events[1:])
	assert.Equal(t, 3, s.at.DeckSize)
	assert.Zero(t, s.at.Discards.Len())
}

func TestWithNoCardsLeftTurnsAreSkippedAndThenTheGameIsDrawn(t *testing.T) {
	s := staged(t, "WW", "", "")
	s.at.Deck = Pile{}
	s.give(1, "")
	assert.Equal(t, Event{Kind: Skipped, Seat: 1}, s.take(t, s.playFirst())[1])
	assert.Equal(t, Stalled, s.take(t, s.playFirst())[1].Kind)
	assert.Equal(t, Over, s.at.Phase)
	assert.Zero(t, s.at.Winners())
}

func TestTheRoundLimitDrawsAGame(t *testing.T) {
	setup := builtIn(t, 2, NormalGame)
	setup.Box.RoundLimit = 1
	s := deal(setup, 0)
	s.take(t, s.playFirst())
	assert.Contains(t, s.take(t, s.playFirst()), Event{Kind: TimedOut, Count: 1})
	assert.Equal(t, Over, s.at.Phase)
}

func TestALayeredGameTakesOneTurnEachInTheGivenOrderAndScoresVP(t *testing.T) {
	setup := LayeredSetup(builtIn(t, 2, NormalGame).Box, Switches{})
	s := New(setup, dice.New(1, 0, dice.CommandDeck), nil)
	require.ErrorIs(t, s.Check(0, s.playFirst()), ErrNotYourTurn)
	for round, first := range []int{1, 1, 0, 1, 0} {
		require.Equal(t, Waiting, s.at.Phase)
		if round < 4 {
			s.at.Seats[0].Log = pile("UUUUUU")
		}
		s.BeginRound(first, nil)
		for _, seat := range []int{first, 1 - first} {
			require.Equal(t, seat, s.at.Turn)
			s.at.Seats[1].Log = Pile{}
			if s.take(t, s.playFirst()); s.at.Phase == Activating {
				s.take(t, Action{Kind: Pass})
			}
		}
		assert.Equal(t, []int{100, 275, 550, 900, 900}[round], s.at.Seats[0].VP)
	}
	assert.Zero(t, s.at.Winners(), "the last mission ends nothing")
}

func TestEventsReadAsSentences(t *testing.T) {
	name := func(seat int) string { return []string{"Ada", "Bo"}[seat] }
	drew := Event{Kind: Drew, Seat: 1, Card: Hero}
	for want, e := range map[string]Event{
		"Bo drew a Hero.":                        drew.For(1),
		"Bo drew a card.":                        drew.For(0),
		"Ada stole Bo's Weapon.":                 {Kind: Stole, Target: 1, Card: WeaponCard},
		"Ada purged every Vehicle: 3 destroyed.": {Kind: Purged, Type: Vehicle, Count: 3},
		"Ada completed Dig In for 50 VP.":        {Kind: Completed, Mission: "Dig In", Count: 50},
		"Ada shared a co-op victory.":            {Kind: Won, Count: 2},
		"Ada won the game.":                      {Kind: Won, Count: 1},
	} {
		assert.Equal(t, want, e.Describe(name))
	}
}
