package missioncommand

import (
	"fmt"

	"skirmish/data/files/names"
)

// EventKind is a kind of thing that happened.
type EventKind uint8

// The events, and the fields of Event that each uses beside Seat.
const (
	// Drew is Card, which only that seat may see.
	Drew EventKind = iota
	// Reshuffled is Count discards becoming the deck.
	Reshuffled
	// Played is Card, put at Place.
	Played
	// Destroyed is Card, from Place in the log of Target.
	Destroyed
	// Stole is Card, from Place in the log of Target to To in the seat's own.
	Stole
	// Swapped is Card at Place and Other at To.
	Swapped
	// Purged is Count cards of Type.
	Purged
	// Completed is Mission, for Count VP in a layered game.
	Completed
	// Skipped is a turn with no card to play.
	Skipped
	// Won is the seat's last mission. Count is the number of winners.
	Won
	// Stalled is a draw because nobody can play.
	Stalled
	// TimedOut is a draw at the limit of Count rounds.
	TimedOut
)

var eventNames = names.Enum[EventKind]{Kind: "card event", Names: []string{
	"drew", "reshuffled", "played", "destroyed", "stole", "swapped", "purged",
	"completed", "skipped", "won", "stalled", "timed_out",
}}

// MarshalText writes the kind's name.
func (k EventKind) MarshalText() ([]byte, error) { return []byte(eventNames.Name(k)), nil }

// UnmarshalText reads a kind's name.
func (k *EventKind) UnmarshalText(text []byte) error { return eventNames.Parse(text, k) }

// Event is one thing that happened, for the log and for animation.
type Event struct {
	Kind    EventKind `json:"kind"`
	Seat    int       `json:"seat"`
	Card    Card      `json:"card,omitempty"`
	Other   Card      `json:"other,omitempty"`
	Type    Type      `json:"type,omitempty"`
	Target  int       `json:"target,omitempty"`
	Place   int       `json:"place,omitempty"`
	To      int       `json:"to,omitempty"`
	Count   int       `json:"count,omitempty"`
	Mission string    `json:"mission,omitempty"`
}

func emit(events *[]Event, e Event) {
	if events != nil {
		*events = append(*events, e)
	}
}

// For returns the event as a seat, or Onlooker, may see it.
func (e Event) For(seat int) Event {
	if e.Kind == Drew && e.Seat != seat {
		e.Card = NoCard
	}
	return e
}

// Describe puts the event into a sentence, given the name of each seat.
func (e Event) Describe(name func(seat int) string) string {
	switch e.Kind {
	case Reshuffled:
		return fmt.Sprintf("The discards are shuffled into a new deck of %d.", e.Count)
	case Stalled:
		return "Nobody can play a card: the card game is drawn."
	case TimedOut:
		return fmt.Sprintf("Nobody has won in %d rounds: the game is drawn.", e.Count)
	case Destroyed:
		return fmt.Sprintf("%s destroyed %s's %s.", name(e.Seat), name(e.Target), e.Card)
	case Stole:
		return fmt.Sprintf("%s stole %s's %s.", name(e.Seat), name(e.Target), e.Card)
	default:
		return name(e.Seat) + " " + e.deed() + "."
	}
}

func (e Event) deed() string {
	switch {
	case e.Kind == Drew && e.Card == NoCard:
		return "drew a card"
	case e.Kind == Drew:
		return "drew a " + e.Card.String()
	case e.Kind == Played:
		return "played a " + e.Card.String()
	case e.Kind == Swapped:
		return fmt.Sprintf("swapped a %s and a %s", e.Card, e.Other)
	case e.Kind == Purged:
		return fmt.Sprintf("purged every %s: %d destroyed", e.Type, e.Count)
	case e.Kind == Completed && e.Count > 0:
		return fmt.Sprintf("completed %s for %d VP", e.Mission, e.Count)
	case e.Kind == Completed:
		return "completed " + e.Mission
	case e.Kind == Skipped:
		return "had no card to play"
	case e.Count > 1:
		return "shared a co-op victory"
	default:
		return "won the game"
	}
}
