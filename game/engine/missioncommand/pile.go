package missioncommand

import (
	"encoding/json"
	"fmt"
	"slices"
)

// Pile is a row of cards: a hand, a Mission Log, the deck or the discards.
// It is a value, and two piles of the same cards are ==.
type Pile struct {
	size  uint8
	cards [MaxCards]Card
}

// PileOf returns a pile of the cards, from left to right.
func PileOf(cards ...Card) Pile {
	var p Pile
	p.size = uint8(copy(p.cards[:], cards))
	return p
}

// Len is the number of cards.
func (p *Pile) Len() int { return int(p.size) }

// Cards returns the cards from left to right. The slice shares the pile's memory.
func (p *Pile) Cards() []Card { return p.cards[:p.size] }

func (p *Pile) holds(place int) bool { return place >= 0 && place < p.Len() }

func (p *Pile) push(card Card) { p.insert(p.Len(), card) }

func (p *Pile) insert(place int, card Card) {
	copy(p.cards[place+1:], p.cards[place:p.size])
	p.cards[place] = card
	p.size++
}

// take removes the card at a place and closes the gap.
func (p *Pile) take(place int) Card {
	card := p.cards[place]
	copy(p.cards[place:], p.cards[place+1:p.size])
	p.size--
	p.cards[p.size] = NoCard
	return card
}

// MarshalJSON writes the cards as a list of names.
func (p Pile) MarshalJSON() ([]byte, error) { return json.Marshal(p.Cards()) }

// UnmarshalJSON reads a list of card names.
func (p *Pile) UnmarshalJSON(text []byte) error {
	var cards []Card
	if err := json.Unmarshal(text, &cards); err != nil {
		return err
	}
	if len(cards) > MaxCards {
		return fmt.Errorf("a pile has %d cards; the most is %d", len(cards), MaxCards)
	}
	if slices.Contains(cards, NoCard) {
		return fmt.Errorf("a pile holds a card named %q", NoCard)
	}
	*p = PileOf(cards...)
	return nil
}
