package missions

import (
	"fmt"

	"skirmish/data/files/names"
	"skirmish/game/engine/battle"
)

// Event is one thing that a Seat did or that befell its cards.
type Event struct {
	Kind EventKind   `json:"kind"`
	Seat battle.Army `json:"seat"`
	Card CardID      `json:"card,omitempty"`
	Die  uint8       `json:"die,omitempty"`
}

// EventKind is a sort of event.
type EventKind uint8

// The events. All but WeatherRolled and Passed name a Card.
const (
	// WeatherRolled is player A's Die.
	WeatherRolled EventKind = iota
	// Drew is a Card that only its Seat may see.
	Drew
	Passed
	Played
	Discarded
	Abandoned
	Completed
)

var eventNames = names.Enum[EventKind]{Kind: "mission event", Names: []string{
	"weather rolled", "drew", "passed", "played", "discarded", "abandoned", "completed",
}}

// MarshalText writes the kind's name.
func (k EventKind) MarshalText() ([]byte, error) { return []byte(eventNames.Name(k)), nil }

// UnmarshalText reads a kind's name.
func (k *EventKind) UnmarshalText(text []byte) error { return eventNames.Parse(text, k) }

func emit(events *[]Event, e Event) {
	if events != nil {
		*events = append(*events, e)
	}
}

// For returns the event as a seat may see it.
func (e Event) For(seat battle.Army) Event {
	if e.Kind == Drew && e.Seat != seat {
		e.Card = NoCard
	}
	return e
}

// Describe puts an event into a sentence, given the name of its seat.
func (b *Box) Describe(e Event, who string) string {
	switch w, rolled := b.Rolled(e.Die); {
	case e.Kind == WeatherRolled && rolled:
		return fmt.Sprintf("%s rolled %d for weather: %s. %s", who, e.Die, w.Name, w.Effect())
	case e.Kind == Passed:
		return who + " took no mission card action."
	case !b.Has(e.Card):
		return fmt.Sprintf("%s %s a mission card.", who, eventNames.Name(e.Kind))
	case e.Kind == Completed:
		return fmt.Sprintf("%s completed the mission %s for %d VP.", who, b.Card(e.Card).Name, b.Card(e.Card).VP)
	}
	return fmt.Sprintf("%s %s the mission %s.", who, eventNames.Name(e.Kind), b.Card(e.Card).Name)
}
