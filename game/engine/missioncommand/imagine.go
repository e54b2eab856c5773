package missioncommand

import "skirmish/game/engine/dice"

// Imagine makes the state a game that a valid view could be of, dealing the cards
// and missions that it cannot see by a stream of chance.
func (s *State) Imagine(setup *Setup, v *View, chance dice.Source) {
	*s = State{setup: setup, chance: chance}
	s.at.Public = setup.beforeTheDeal()
	s.dealMissions()
	s.at.Public = v.Public
	for seat := range s.at.Players {
		s.imagineFaceUpMission(seat)
	}
	s.gatherUnseen(v)
	dice.Shuffle(&s.chance, s.at.Deck.Cards())
	for seat := range s.at.Players {
		hand := &s.at.Hands[seat]
		if seat == v.Seat {
			*hand = v.Hand
			continue
		}
		for range min(v.Seats[seat].HandSize, s.at.Deck.Len()) {
			hand.push(s.at.Deck.take(s.at.Deck.Len() - 1))
		}
	}
}

// imagineFaceUpMission puts a seat's face-up mission in its stack, and gives whoever was dealt it the one that it displaces.
func (s *State) imagineFaceUpMission(seat int) {
	shown := &s.at.Seats[seat].Mission
	for i := range s.setup.Box.Missions {
		m := &s.setup.Box.Missions[i]
		if m.Name != shown.Name {
			continue
		}
		for other := range s.at.Players {
			if int(s.at.Missions[other][m.Difficulty]) == i {
				s.at.Missions[other][m.Difficulty] = s.at.Missions[seat][m.Difficulty]
			}
		}
		s.at.Missions[seat][m.Difficulty] = uint16(i)
	}
}

// gatherUnseen makes a deck of every card that the view does not show.
func (s *State) gatherUnseen(v *View) {
	var seen [FaceCount]int
	count := func(p *Pile) {
		for _, card := range p.Cards() {
			seen[card]++
		}
	}
	count(&v.Discards)
	count(&v.Hand)
	for seat := range v.Players {
		count(&v.Seats[seat].Log)
	}
	for card := WeaponCard; card < FaceCount; card++ {
		for range s.setup.Box.Deck[card] - seen[card] {
			s.at.Deck.push(card)
		}
	}
}
