package missions

import (
	"encoding/json"
	"fmt"

	"skirmish/game/engine/battle"
)

// Public is the part of the side-module that both players can see.
type Public struct {
	// Due is how many card actions this initiative phase has left, and Turn is the seat that takes the next.
	Due  uint8       `json:"due,omitempty"`
	Turn battle.Army `json:"turn"`
	// WeatherRoll is the die that gave the weather, or 0 before the first.
	WeatherRoll uint8   `json:"weather_roll,omitempty"`
	Seats       [2]Seat `json:"seats"`
}

// Seat is what both players can see of one's cards.
type Seat struct {
	Active    [MaxActive]Slot `json:"active"`
	Discards  Pile[Record]    `json:"discards"`
	Completed Pile[Record]    `json:"completed"`
	HandSize  uint8           `json:"hand_size"`
	DeckSize  uint8           `json:"deck_size"`
}

// Slot is a place for an active mission, and how far that has got.
type Slot struct {
	Card CardID `json:"card,omitempty"`
	// Played is the round in which it became active.
	Played uint8 `json:"played,omitempty"`
	// Count is the deeds counted, and Streak the rounds running in which it was met.
	Count  uint8 `json:"count,omitempty"`
	Streak uint8 `json:"streak,omitempty"`
	// Counted starts with the figures that have counted their once.
	Counted [maxDifferent]battle.ID `json:"counted,omitzero"`
}

// Record is a card in a public pile.
type Record struct {
	Card CardID `json:"card"`
	// Played is the round in which it became active, or 0 if it never did.
	Played uint8 `json:"played,omitempty"`
	// Left is the round in which it came to the pile.
	Left uint8 `json:"left"`
	// Rounds is the number of rounds for which it was active.
	Rounds uint8 `json:"rounds,omitempty"`
}

// Hand holds a player's cards, with NoCard in its empty places.
type Hand [MaxHand]CardID

// Deciding reports whether the seat named by Turn has a card action to take.
func (t *Public) Deciding() bool { return t.Due > 0 }

// VP is the score of a seat's completed missions, which counts when the game ends.
func (t *Public) VP(box *Box, seat battle.Army) (vp int) {
	for _, done := range t.Seats[seat&1].Completed.Items() {
		vp += box.Card(done.Card).VP
	}
	return vp
}

// Weather returns the weather in force, and false before the first roll.
func (t *Public) Weather(box *Box) (Weather, bool) { return box.Rolled(t.WeatherRoll) }

// SlotOf returns the slot that holds a card or, given NoCard, a free one. It returns nil if there is none.
func (s *Seat) SlotOf(box *Box, card CardID) *Slot {
	for i := range s.Active[:box.Active] {
		if s.Active[i].Card == card {
			return &s.Active[i]
		}
	}
	return nil
}

// Pile is a stack of cards, the top one last. It is a value, and two piles of the same cards are ==.
type Pile[T comparable] struct {
	size  uint8
	items [MaxCards]T
}

// Items returns the cards from the bottom up. The slice shares the pile's memory.
func (p *Pile[T]) Items() []T { return p.items[:p.size] }

func (p *Pile[T]) push(item T) {
	p.items[p.size] = item
	p.size++
}

func (p *Pile[T]) pop() (top T) {
	p.size--
	top, p.items[p.size] = p.items[p.size], top
	return top
}

// MarshalJSON writes the cards as a list.
func (p Pile[T]) MarshalJSON() ([]byte, error) { return json.Marshal(p.Items()) }

// UnmarshalJSON reads a list of cards.
func (p *Pile[T]) UnmarshalJSON(text []byte) error {
	var items []T
	if err := json.Unmarshal(text, &items); err != nil {
		return err
	}
	if len(items) > MaxCards {
		return fmt.Errorf("a pile has %d mission cards; the most is %d", len(items), MaxCards)
	}
	*p = Pile[T]{size: uint8(len(items))}
	copy(p.items[:], items)
	return nil
}
