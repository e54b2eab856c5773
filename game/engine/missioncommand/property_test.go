package missioncommand

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/dice"
)

// playAtRandom calls visit at every decision and at the end of games of every size, level and switch.
func playAtRandom(t *testing.T, games uint64, visit func(s *State, game uint64, chance *dice.Source)) {
	t.Helper()
	box := builtIn(t, 2, NormalGame).Box
	for game := range games {
		setup := &Setup{Box: box, Players: 2 + int(game%5), Level: Level(game % 3), Switches: Switches{game%2 == 0, game%7 < 3}}
		s, chance := deal(setup, game), dice.New(1, game, dice.Bots)
		for visit(&s, game, &chance); s.at.Deciding(); visit(&s, game, &chance) {
			legal := s.Legal(nil)
			s.take(t, legal[chance.IntN(len(legal))])
		}
		require.Equal(t, Over, s.at.Phase)
	}
}

func TestRandomPlayConservesEveryCard(t *testing.T) {
	playAtRandom(t, 150, func(s *State, _ uint64, _ *dice.Source) {
		var found [FaceCount]int
		piles := append([]Pile{s.at.Deck, s.at.Discards}, s.at.Hands[:]...)
		for seat := range s.at.Seats {
			piles = append(piles, s.at.Seats[seat].Log)
		}
		for i := range piles {
			for _, card := range piles[i].Cards() {
				found[card]++
			}
		}
		require.Equal(t, [FaceCount]int{0, 20, 20, 20, 4, 4, 4, 4, 2, 2}, found)
	})
}

func TestLegalListsExactlyWhatCheckAllows(t *testing.T) {
	playAtRandom(t, 10, func(s *State, _ uint64, _ *dice.Source) {
		tries := []Action{{Kind: Pass}, {Kind: Purge}, {Kind: Purge, Type: Soldier}, {Kind: Purge, Type: Vehicle}}
		longest := slices.MaxFunc(s.at.Seats[:], func(a, b Seat) int { return a.Log.Len() - b.Log.Len() }).Log.size
		for place := range longest + 2 {
			for card := range FaceCount {
				tries = append(tries, Action{Kind: Play, Card: card, Place: place})
			}
			for target := range uint8(MaxPlayers + 1) {
				tries = append(tries, Action{Kind: Destroy, Target: target, Place: place}, Action{Kind: Steal, Target: target, Place: place})
			}
			for before := range place + 1 {
				tries = append(tries, Action{Kind: Swap, Place: before, With: place})
			}
		}
		view := s.View(s.at.Turn)
		allowed := slices.DeleteFunc(tries, func(a Action) bool { return view.Check(a) != nil })
		legal := s.Legal(nil)
		require.Len(t, legal, len(allowed))
		for _, a := range allowed {
			require.True(t, slices.Contains(legal, a), a)
		}
	})
}

func TestAPreviewShowsWhatTheActionDoes(t *testing.T) {
	playAtRandom(t, 15, func(s *State, _ uint64, chance *dice.Source) {
		if legal := s.Legal(nil); len(legal) > 0 {
			a, view, after := legal[chance.IntN(len(legal))], s.View(s.at.Turn), *s
			require.NoError(t, view.Preview(a))
			after.take(t, a)
			for seat := range s.at.Players {
				completed := after.at.Seats[seat].Completed > s.at.Seats[seat].Completed
				require.Equal(t, completed, view.Phase == Debrief && view.Progress(seat).Complete)
				require.True(t, completed || view.Seats[seat].Log == after.at.Seats[seat].Log)
			}
		}
	})
}

// scrambled returns the game with every card and mission that the seat cannot see dealt again.
func scrambled(s State, seat int, chance *dice.Source) State {
	for other := range s.at.Players {
		hand := s.at.Hands[other].Cards()
		for i := range hand {
			if other != seat && s.at.DeckSize > 0 {
				j := chance.IntN(s.at.DeckSize)
				hand[i], s.at.Deck.cards[j] = s.at.Deck.cards[j], hand[i]
			}
		}
		for d := s.at.Seats[other].Completed + 1; d < s.at.Level.Missions(); d++ {
			s.at.Missions[other][d] = uint16(6*d + chance.IntN(6))
		}
	}
	dice.Shuffle(chance, s.at.Deck.Cards())
	s.chance = dice.New(chance.Uint64(), 0, dice.CommandDeck)
	return s
}

// Previews and bots are functions of the view alone, so they cannot differ either.
func TestHiddenCardsChangeNoViewAndNoEvent(t *testing.T) {
	playAtRandom(t, 10, func(s *State, _ uint64, chance *dice.Source) {
		seat := chance.IntN(s.at.Players+1) + Onlooker
		twin := scrambled(*s, seat, chance)
		require.Equal(t, s.View(seat), twin.View(seat))
		if seat != s.at.Turn || !s.at.Deciding() {
			return
		}
		original, a := *s, s.Legal(nil)[0]
		seen, twinSeen := original.take(t, a), twin.take(t, a)
		require.Len(t, twinSeen, len(seen))
		for i, e := range seen {
			if e.Kind != Drew || e.Seat != seat {
				require.Equal(t, e.For(seat), twinSeen[i].For(seat))
			}
		}
	})
}

func throughJSON[T any](t *testing.T, value T) (back T) {
	t.Helper()
	text, err := json.Marshal(value)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &back))
	return back
}

func TestEverythingSurvivesJSON(t *testing.T) {
	playAtRandom(t, 15, func(s *State, game uint64, chance *dice.Source) {
		if s.at.Deciding() && chance.IntN(10) > 0 {
			return
		}
		restored, err := Restore(throughJSON(t, s.setup), throughJSON(t, s.Position()), dice.New(1, game, dice.CommandDeck))
		require.NoError(t, err)
		require.Equal(t, *s, restored)
		view := throughJSON(t, s.View(0))
		require.NoError(t, view.Validate())
		require.Equal(t, s.View(0), view)
		if legal := s.Legal(nil); len(legal) > 0 {
			require.Equal(t, legal, throughJSON(t, legal))
			events := restored.take(t, legal[0])
			require.Equal(t, events, throughJSON(t, events))
		}
	})
}

func TestImpossiblePositionsAreRefused(t *testing.T) {
	setup := builtIn(t, 2, NormalGame)
	s := deal(setup, 0)
	for want, spoil := range map[string]func(*Position){
		"has 3 Hero cards":       func(p *Position) { p.Discards.push(Hero) },
		"acting seat is 2":       func(p *Position) { p.Turn = 2 },
		"no card to activate":    func(p *Position) { p.Phase = Activating },
		"waiting phase":          func(p *Position) { p.Phase = Waiting },
		"another setup":          func(p *Position) { p.SequenceGaps = true },
		"has no Heroic mission":  func(p *Position) { p.Missions[1][Heroic] = 999 },
		"not the top of":         func(p *Position) { p.Seats[0].Completed = 1 },
		"completed missions is":  func(p *Position) { p.Seats[0].Completed = 9 },
		"deck is not of its":     func(p *Position) { p.DeckSize++ },
		"hand of seat 1 is not":  func(p *Position) { p.Seats[0].HandSize = 0 },
		"the number of draws is": func(p *Position) { p.Draws = 1 << 30 },
	} {
		p := s.Position()
		spoil(&p)
		_, err := Restore(setup, p, dice.Source{})
		assert.ErrorContains(t, err, want)
	}
}

func TestSetupsThatCannotBeDealtAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*Setup){
		"the number of players is 7; it must be from 2 to 6": func(s *Setup) { s.Players = 7 },
		"6 players need 6 Normal missions, and there are 5":  func(s *Setup) { s.Box.Missions = s.Box.Missions[1:] },
		"the deck has 9 cards, and dealing to 6 players":     func(s *Setup) { s.Box.Deck = map[Card]int{UNSC: 9} },
		"the number of Hero cards is -1":                     func(s *Setup) { s.Box.Deck[Hero] = -1 },
	} {
		setup := builtIn(t, 6, NormalGame)
		spoil(setup)
		assert.ErrorContains(t, setup.Validate(), want)
	}
}

func FuzzAValidViewCanBePlayed(f *testing.F) {
	s := deal(builtIn(f, 3, NormalGame), 0)
	text, err := json.Marshal(s.View(s.at.Turn))
	require.NoError(f, err)
	f.Add(text)
	f.Fuzz(func(t *testing.T, text []byte) {
		var view View
		if json.Unmarshal(text, &view) != nil || view.Validate() != nil {
			return
		}
		for _, a := range view.Legal(nil) {
			after := view
			require.NoError(t, after.Preview(a))
			after.Progress(after.Turn)
		}
	})
}

func TestAnImaginedGameIsAPossibleOneWithTheSameView(t *testing.T) {
	playAtRandom(t, 10, func(s *State, _ uint64, chance *dice.Source) {
		view := s.View(chance.IntN(s.at.Players+1) + Onlooker)
		var imagined State
		imagined.Imagine(s.setup, &view, *chance)
		require.Equal(t, view, imagined.View(view.Seat))
		require.NoError(t, imagined.validate())
	})
}
