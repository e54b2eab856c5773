package missions

import (
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
)

// State is the side-module at one moment, secrets included. It is a plain value: assignment copies it.
//
// Methods that change it take a list to append events to, or nil to collect none.
type State struct {
	setup  *Setup
	chance dice.Source
	at     Position
	// wants holds the battle's events that the active cards listen to, and listens those of each slot's card.
	wants   battle.EventKinds
	listens [2][MaxActive]battle.EventKinds
}

// Reset shuffles both decks. The cards are dealt in the first initiative phase.
func (s *State) Reset(setup *Setup, chance dice.Source) {
	*s = State{setup: setup, chance: chance}
	for seat := range s.at.Decks {
		deck := &s.at.Decks[seat]
		for i := range setup.Cards {
			deck.push(CardID(i + 1))
		}
		dice.Shuffle(&s.chance, deck.Items())
		s.at.Seats[seat].DeckSize = deck.size
	}
}

// Public returns what both players can see, for reading only.
func (s *State) Public() *Public { return &s.at.Public }

// View returns what a seat may know; any other number gets no hand. Secrets are left out here and nowhere else.
func (s *State) View(seat battle.Army) View {
	v := View{Public: &s.at.Public, Setup: s.setup, Seat: seat}
	if int(seat) < len(s.at.Hands) {
		v.Hand = s.at.Hands[seat]
	}
	return v
}

// BeginRound runs the initiative phase from the choice of player A up to the first card action:
// the weather roll, the first round's deal, and the check of untimed cards.
func (s *State) BeginRound(b *battle.State, events *[]Event) {
	if (int(b.Round)-1)%s.setup.WeatherLasts == 0 {
		s.at.WeatherRoll = uint8(s.chance.Roll())
		b.SetWeather(s.setup.Weather[s.at.WeatherRoll-1].Weather)
		emit(events, Event{Kind: WeatherRolled, Seat: b.First, Die: s.at.WeatherRoll})
	}
	if b.Round == 1 {
		for seat := range battle.Army(2) {
			for place := range s.setup.Hand {
				s.draw(seat, place, events)
			}
		}
	}
	s.check(b, true, events)
	s.at.Due, s.at.Turn = 2, b.InitiativeWinner
	s.skipIdleSeats()
}

// EndTurns cancels the card actions that are still due in this round.
func (s *State) EndTurns() { s.at.Due = 0 }

// skipIdleSeats passes over a player who has no card left to act on.
func (s *State) skipIdleSeats() {
	for s.at.Due > 0 && s.at.Seats[s.at.Turn].HandSize == 0 && s.at.Seats[s.at.Turn].Active == [MaxActive]Slot{} {
		s.at.Due, s.at.Turn = s.at.Due-1, s.at.Turn.Other()
	}
}

// draw fills a place in a hand, or empties it if the deck has run out.
func (s *State) draw(seat battle.Army, place int, events *[]Event) {
	deck, hand, public := &s.at.Decks[seat], &s.at.Hands[seat], &s.at.Seats[seat]
	if hand[place] != NoCard {
		hand[place] = NoCard
		public.HandSize--
	}
	if deck.size > 0 {
		hand[place] = deck.pop()
		public.HandSize++
		public.DeckSize--
		emit(events, Event{Kind: Drew, Seat: seat, Card: hand[place]})
	}
}

// Apply takes the card action of the seat whose turn it is. A refused action changes nothing.
func (s *State) Apply(b *battle.State, a Action, events *[]Event) error {
	turn := s.at.Turn
	view, seat := s.View(turn), &s.at.Seats[turn]
	if err := view.Check(a); err != nil {
		return err
	}
	emit(events, Event{Kind: Passed + EventKind(a.Kind), Seat: turn, Card: a.Card})
	switch a.Kind {
	case Play:
		*seat.SlotOf(&s.setup.Box, NoCard) = Slot{Card: a.Card, Played: b.Round}
	case Discard:
		seat.Discards.push(Record{Card: a.Card, Left: b.Round})
	case Abandon:
		retire(b, seat.SlotOf(&s.setup.Box, a.Card), &seat.Discards)
	}
	if a.Kind == Play || a.Kind == Discard {
		s.draw(turn, slices.Index(view.Hand[:], a.Card), events)
	}
	if a.Kind == Play || a.Kind == Abandon {
		s.listen()
	}
	s.at.Due, s.at.Turn = s.at.Due-1, turn.Other()
	s.skipIdleSeats()
	return nil
}

// retire moves an active card to a pile.
func retire(b *battle.State, slot *Slot, pile *Pile[Record]) {
	rounds := b.Round - slot.Played
	if b.Phase != battle.Initiative {
		rounds++
	}
	pile.push(Record{Card: slot.Card, Played: slot.Played, Left: b.Round, Rounds: rounds})
	*slot = Slot{}
}

// Wants returns the kinds of event that Observe must be told of: only those that the active cards need.
func (s *State) Wants() battle.EventKinds { return s.wants }

func (s *State) listen() {
	s.wants, s.listens = 0, [2][MaxActive]battle.EventKinds{}
	for seat := range s.listens {
		for i := range s.listens[seat] {
			if card := s.at.Seats[seat].Active[i].Card; card != NoCard {
				s.listens[seat][i] = s.setup.Mission(battle.Army(seat), card).Listens()
				s.wants |= s.listens[seat][i] | 1<<battle.RoundEnded | 1<<battle.BattleEnded
			}
		}
	}
}

// Observe counts an event of the battle toward the active missions, and scores those whose time it is.
func (s *State) Observe(b *battle.State, e *battle.Event, events *[]Event) {
	if e.Kind == battle.RoundEnded || e.Kind == battle.BattleEnded {
		s.check(b, e.Kind == battle.BattleEnded, events)
		return
	}
	for seat := range battle.Army(2) {
		for i := range s.listens[seat] {
			if !s.listens[seat][i].Has(e.Kind) {
				continue
			}
			slot := &s.at.Seats[seat].Active[i]
			if m := s.setup.Mission(seat, slot.Card); m.Hear(b, e, slot) && m.Timing == AtOnce && m.Met(b, slot) {
				s.complete(b, seat, slot, events)
			}
		}
	}
}

// check gives either the untimed cards or the others their one check of a round.
func (s *State) check(b *battle.State, untimed bool, events *[]Event) {
	for seat := range battle.Army(2) {
		for i := range s.setup.Active {
			slot := &s.at.Seats[seat].Active[i]
			if slot.Card == NoCard {
				continue
			}
			switch m := s.setup.Mission(seat, slot.Card); {
			case (m.Timing == Untimed) != untimed:
			case m.Met(b, slot):
				s.complete(b, seat, slot, events)
			default:
				m.CloseRound(b, slot)
			}
		}
	}
}

func (s *State) complete(b *battle.State, seat battle.Army, slot *Slot, events *[]Event) {
	emit(events, Event{Kind: Completed, Seat: seat, Card: slot.Card})
	retire(b, slot, &s.at.Seats[seat].Completed)
	s.listen()
}
