package missioncommand

import "skirmish/game/engine/dice"

// State is a whole game, secrets included. It is a value: a copy plays on by itself.
//
// Methods that change it take a list to append events to, or nil to collect none.
type State struct {
	setup  *Setup
	chance dice.Source
	at     Position
}

// New deals a game from a valid setup. A game on its own starts the turn of a
// random first player; a layered one waits for BeginRound.
func New(setup *Setup, chance dice.Source, events *[]Event) State {
	s := State{setup: setup, chance: chance}
	s.at.Public = setup.beforeTheDeal()
	s.dealMissions()
	s.dealCards()
	if !setup.Layered {
		s.BeginRound(s.chance.IntN(setup.Players), events)
	}
	return s
}

func (s *Setup) beforeTheDeal() Public {
	t := Public{Players: s.Players, Level: s.Level, Switches: s.Switches, Layered: s.Layered}
	if s.Layered {
		t.MissionVP = s.Box.VP
	}
	return t
}

func (s *State) dealMissions() {
	var buffer [MaxMissions]uint16
	for d := range Difficulty(s.at.Level.Missions()) {
		stack := buffer[:0]
		for i := range s.setup.Box.Missions {
			if s.setup.Box.Missions[i].Difficulty == d {
				stack = append(stack, uint16(i))
			}
		}
		dice.Shuffle(&s.chance, stack)
		for seat := range s.at.Players {
			s.at.Missions[seat][d] = stack[seat]
		}
	}
	for seat := range s.at.Players {
		s.at.Seats[seat].Mission = s.faceUpMission(seat)
	}
}

func (s *State) faceUpMission(seat int) Mission {
	done := s.at.Seats[seat].Completed
	if done == s.at.Level.Missions() {
		return Mission{}
	}
	return s.setup.Box.Missions[s.at.Missions[seat][done]]
}

func (s *State) dealCards() {
	for card := WeaponCard; card < FaceCount; card++ {
		for range s.setup.Box.Deck[card] {
			s.at.Deck.push(card)
		}
	}
	dice.Shuffle(&s.chance, s.at.Deck.Cards())
	for seat := range s.at.Players {
		for range s.setup.Box.Hand {
			s.draw(seat, nil)
		}
	}
}

// Public returns what every player can see. The caller must not change it.
func (s *State) Public() *Public { return &s.at.Public }

// BeginRound gives each seat of a layered game one turn, starting with first.
// When they are done the phase is Waiting again. In any other phase it does nothing.
func (s *State) BeginRound(first int, events *[]Event) {
	if s.at.Phase != Waiting {
		return
	}
	s.at.Round++
	s.at.First, s.at.Turn = first, first
	s.beginTurn(events)
}

// EndTurns cancels what is left of a layered game's round.
func (s *State) EndTurns() {
	if s.at.Deciding() {
		s.at.Phase, s.at.Played = Waiting, 0
	}
}

// Check returns the RefusalError of an action, or nil if the seat may take it.
func (s *State) Check(seat int, a Action) error {
	return s.at.check(seat, &s.at.Hands[s.at.Turn], a)
}

// Legal appends every action open to the seat whose turn it is.
func (s *State) Legal(list []Action) []Action {
	return s.at.legal(s.at.Turn, &s.at.Hands[s.at.Turn], list)
}

// Apply takes a seat's action and runs on to the next decision. A refused action changes nothing.
func (s *State) Apply(seat int, a Action, events *[]Event) error {
	if err := s.Check(seat, a); err != nil {
		return err
	}
	s.at.perform(&s.at.Hands[seat], a, events)
	if s.at.Phase == Debrief {
		s.debrief(events)
	}
	return nil
}

func (s *State) beginTurn(events *[]Event) {
	seat := s.at.Turn
	s.draw(seat, events)
	switch {
	case s.at.Seats[seat].HandSize > 0:
		s.at.Phase = Playing
	case s.anyHandHoldsCards():
		emit(events, Event{Kind: Skipped, Seat: seat})
		s.passTurn(events)
	default:
		s.at.Phase = Over
		emit(events, Event{Kind: Stalled, Seat: seat})
	}
}

func (s *State) anyHandHoldsCards() bool {
	for seat := range s.at.Players {
		if s.at.Seats[seat].HandSize > 0 {
			return true
		}
	}
	return false
}

func (s *State) draw(seat int, events *[]Event) {
	deck := &s.at.Deck
	if deck.Len() == 0 {
		if s.at.Discards.Len() == 0 {
			return
		}
		*deck, s.at.Discards = s.at.Discards, Pile{}
		dice.Shuffle(&s.chance, deck.Cards())
		emit(events, Event{Kind: Reshuffled, Seat: seat, Count: deck.Len()})
	}
	card := deck.take(deck.Len() - 1)
	s.at.Hands[seat].push(card)
	s.at.Seats[seat].HandSize++
	s.at.DeckSize = deck.Len()
	emit(events, Event{Kind: Drew, Seat: seat, Card: card})
}

// debrief completes every mission that is laid out, whoever's turn it was.
func (s *State) debrief(events *[]Event) {
	for i := range s.at.Players {
		if seat := (s.at.Turn + i) % s.at.Players; s.at.Progress(seat).Complete {
			s.complete(seat, events)
		}
	}
	winners := s.at.Winners()
	if winners == 0 {
		s.passTurn(events)
		return
	}
	s.at.Phase = Over
	for seat := range s.at.Players {
		if s.at.Won(seat) {
			emit(events, Event{Kind: Won, Seat: seat, Count: winners})
		}
	}
}

func (s *State) complete(seat int, events *[]Event) {
	player := &s.at.Seats[seat]
	vp := s.at.MissionVP[player.Mission.Difficulty]
	emit(events, Event{Kind: Completed, Seat: seat, Mission: player.Mission.Name, Count: vp})
	for _, card := range player.Log.Cards() {
		s.at.Discards.push(card)
	}
	player.Log = Pile{}
	player.VP += vp
	player.Completed++
	player.Mission = s.faceUpMission(seat)
}

func (s *State) passTurn(events *[]Event) {
	s.at.Turn = (s.at.Turn + 1) % s.at.Players
	switch {
	case s.at.Turn != s.at.First:
		s.beginTurn(events)
	case s.at.Layered:
		s.at.Phase = Waiting
	case s.at.Round >= s.setup.Box.RoundLimit:
		s.at.Phase = Over
		emit(events, Event{Kind: TimedOut, Count: s.at.Round})
	default:
		s.at.Round++
		s.beginTurn(events)
	}
}
