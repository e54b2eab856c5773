package missions

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
)

// Position is the side-module in named fields, secrets included: the form in which it is saved.
type Position struct {
	Public
	Hands [2]Hand         `json:"hands"`
	Decks [2]Pile[CardID] `json:"decks"`
	// Draws is how far the stream of chance has run.
	Draws int `json:"draws"`
}

// maxDraws allows for two shuffles, and a weather roll in every round.
const maxDraws = 2*MaxCards + battle.MaxRounds

// Position returns the side-module as it stands.
func (s *State) Position() Position {
	p := s.at
	p.Draws = s.chance.Drawn()
	return p
}

// Restore resumes the side-module of a battle at a position, given the fresh stream that Reset was given.
// It refuses a position that no game could have had.
func Restore(setup *Setup, b *battle.State, p Position, chance dice.Source) (State, error) {
	s := State{setup: setup, chance: chance, at: p}
	s.at.Draws = 0
	switch {
	case p.Draws < 0 || p.Draws > maxDraws || p.Due > 2 || p.Turn > 1 || p.WeatherRoll > dice.Sides:
		return State{}, errors.New("the mission cards' turn, weather or dice are impossible")
	case p.Deciding() && b.Phase != battle.Initiative:
		return State{}, errors.New("a mission card action is due outside the initiative phase")
	}
	if w, _ := p.Weather(&setup.Box); w.Weather != b.Weather {
		return State{}, errors.New("the battle's weather is not the one rolled")
	}
	for seat := range battle.Army(2) {
		if err := s.checkCards(seat); err != nil {
			return State{}, fmt.Errorf("the mission cards of army %d: %w", seat+1, err)
		}
	}
	s.chance.Skip(p.Draws)
	s.listen()
	return s, nil
}

func (s *State) checkCards(seat battle.Army) error {
	public, hand, deck := &s.at.Seats[seat], s.at.Hands[seat], s.at.Decks[seat].Items()
	held := slices.DeleteFunc(slices.Clone(hand[:s.setup.Hand]), func(card CardID) bool { return card == NoCard })
	if len(held) != int(public.HandSize) || len(deck) != int(public.DeckSize) {
		return errors.New("the hand or the deck is not of its stated size")
	}
	all := slices.Concat(held, deck, slices.Collect(public.faceUp))
	slices.Sort(all)
	if len(all) != len(s.setup.Cards) || all[0] != 1 || !s.setup.Has(slices.Max(all)) || len(slices.Compact(all)) != len(s.setup.Cards) {
		return errors.New("they are not one of each card")
	}
	if slices.ContainsFunc(hand[s.setup.Hand:], func(card CardID) bool { return card != NoCard }) {
		return errors.New("the hand is over its limit")
	}
	for i, slot := range public.Active {
		if slot != (Slot{}) && (i >= s.setup.Active || slot.Card == NoCard || int(slot.Count) > s.setup.Card(slot.Card).Count) {
			return errors.New("an active slot is impossible")
		}
	}
	return nil
}

// faceUp yields the seat's active, discarded and completed cards.
func (s *Seat) faceUp(yield func(CardID) bool) {
	for i := range s.Active {
		if card := s.Active[i].Card; card != NoCard && !yield(card) {
			return
		}
	}
	for _, pile := range [...]*Pile[Record]{&s.Discards, &s.Completed} {
		for _, record := range pile.Items() {
			if !yield(record.Card) {
				return
			}
		}
	}
}

// Imagine makes the state one that the view could be of, with a fresh stream of chance.
func (s *State) Imagine(v *View, chance dice.Source) {
	*s = State{setup: v.Setup, chance: chance}
	s.at = v.Guess(&s.chance)
	s.listen()
}

// Guess returns a position that the view could be of, dealing the cards that it cannot see by chance.
// Restore refuses the guess at a view that no game could have shown.
func (v *View) Guess(chance *dice.Source) Position {
	p := Position{Public: *v.Public}
	for seat := range battle.Army(2) {
		hand, deck := &p.Hands[seat], &p.Decks[seat]
		if seat == v.Seat {
			*hand = v.Hand
		}
		var seen [math.MaxUint8 + 1]bool
		for card := range v.Seats[seat].faceUp {
			seen[uint8(card)] = true
		}
		for card := CardID(1); v.Setup.Has(card); card++ {
			if !seen[card] && !slices.Contains(hand[:], card) {
				deck.push(card)
			}
		}
		dice.Shuffle(chance, deck.Items())
		if seat != v.Seat {
			for place := range min(v.Seats[seat].HandSize, MaxHand, deck.size) {
				hand[place] = deck.pop()
			}
		}
	}
	return p
}
