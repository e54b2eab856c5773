package goals

import (
	"skirmish/data/files/names"
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

// Event is one thing that befell an Army's Goal, which is a place in Setup.Goals, or a flag.
type Event struct {
	Kind   EventKind   `json:"kind"`
	Army   battle.Army `json:"army,omitempty"`
	Goal   uint8       `json:"goal,omitempty"`
	Count  uint8       `json:"count,omitempty"`
	Figure battle.ID   `json:"figure,omitempty"`
	Hex    hexmap.Hex  `json:"hex,omitzero"`
}

// EventKind is a sort of event.
type EventKind uint8

// The events.
const (
	// Advanced is a deed that brings a Goal to a Count.
	Advanced EventKind = iota
	// Lasted gives the Count of rounds running in which a Goal has been met, which is 0 once that run is broken.
	Lasted
	// Achieved pays a Goal.
	Achieved
	// FlagTaken and FlagDelivered are a Figure's deeds for a Goal at a Hex.
	FlagTaken
	FlagDelivered
	// FlagDropped is a Figure losing its flag at a Hex.
	FlagDropped
)

var eventNames = names.Enum[EventKind]{Kind: "goal event", Names: []string{
	"advanced", "lasted", "achieved", "flag taken", "flag delivered", "flag dropped",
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

// emit tells of an event of a goal's own army.
func (s *State) emit(events *[]Event, e Event) {
	e.Army = s.setup.Goals[e.Goal].Army
	emit(events, e)
}

// Fits reports whether all that an event from outside names is in a battle with these goals, which may be nil.
func (s *Setup) Fits(e Event, b *battle.State) bool {
	return s != nil && int(e.Goal) < len(s.Goals) && e.Army < 2 && b.Exists(e.Figure) && b.Setup.Board.Contains(e.Hex)
}
