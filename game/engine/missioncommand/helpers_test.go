package missioncommand

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"skirmish/data"
	"skirmish/data/files/tomlfile"
	"skirmish/game/engine/dice"
)

// letters spells cards: Weapon, Soldier, Vehicle, the Bosses 1 (W+S), 2 (W+V) and 3 (S+V), UNSC, Hero, and X for a Warlord.
const letters = "-WSV123UHX"

func pile(spelt string) (p Pile) {
	for _, letter := range spelt {
		p.push(Card(strings.IndexRune(letters, letter)))
	}
	return p
}

func spell(p Pile) (spelt string) {
	for _, card := range p.Cards() {
		spelt += string(letters[card])
	}
	return spelt
}

func mission(spelt string) (m Mission) {
	for _, letter := range spelt {
		m.Sequence = append(m.Sequence, Type(strings.IndexRune("WSV", letter)))
	}
	return m
}

func builtIn(tb testing.TB, players int, level Level) *Setup {
	tb.Helper()
	var box Box
	for _, name := range []string{"missioncommand/deck.toml", "missioncommand/missions.toml"} {
		file := tomlfile.OpenFS(data.FS, name)
		box.Read(file.Need(FileKey))
		require.NoError(tb, file.Finish())
	}
	setup := &Setup{Box: box, Players: players, Level: level}
	require.NoError(tb, setup.Validate())
	return setup
}

func deal(setup *Setup, game uint64) State {
	return New(setup, dice.New(1, game, dice.CommandDeck), nil)
}

// staged is a game in its second round, with seat 0 to play from the hand and one log for each seat.
// No mission is within reach until a test sets one.
func staged(t *testing.T, hand string, logs ...string) *State {
	t.Helper()
	s := deal(builtIn(t, len(logs), NormalGame), 0)
	s.at.Round, s.at.First, s.at.Turn = 2, 0, 0
	for seat, log := range logs {
		s.at.Seats[seat].Log = pile(log)
		s.at.Seats[seat].Mission = mission("VVVVVVVV")
		s.give(seat, "SS")
	}
	s.give(0, hand)
	return &s
}

func (s *State) give(seat int, hand string) {
	s.at.Hands[seat] = pile(hand)
	s.at.Seats[seat].HandSize = len(hand)
}

func (s *State) logs() (logs []string) {
	for seat := range s.at.Players {
		logs = append(logs, spell(s.at.Seats[seat].Log))
	}
	return logs
}

// playFirst is the play of the acting seat's first card at the right end of its log.
func (s *State) playFirst() Action {
	return Action{Kind: Play, Card: s.at.Hands[s.at.Turn].cards[0], Place: s.at.Seats[s.at.Turn].Log.size}
}

func (s *State) take(t *testing.T, actions ...Action) (events []Event) {
	t.Helper()
	for _, a := range actions {
		require.NoError(t, s.Apply(s.at.Turn, a, &events))
	}
	return events
}
