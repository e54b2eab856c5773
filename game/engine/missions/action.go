package missions

import (
	"slices"

	"skirmish/data/files/names"
	"skirmish/game/engine/battle"
)

// Action is a player's one card action of an initiative phase. It names no card that stays secret.
type Action struct {
	Kind ActionKind `json:"kind"`
	Card CardID     `json:"card,omitempty"`
}

// ActionKind is a sort of card action.
type ActionKind uint8

// The card actions.
const (
	// Pass does nothing.
	Pass ActionKind = iota
	// Play puts a Card from the hand in a free active slot, and draws.
	Play
	// Discard puts a Card from the hand on the discard pile, and draws.
	Discard
	// Abandon puts an active Card on the discard pile.
	Abandon
)

var actionNames = names.Enum[ActionKind]{Kind: "mission action", Names: []string{"pass", "play", "discard", "abandon"}}

// MarshalText writes the kind's name.
func (k ActionKind) MarshalText() ([]byte, error) { return []byte(actionNames.Name(k)), nil }

// UnmarshalText reads a kind's name.
func (k *ActionKind) UnmarshalText(text []byte) error { return actionNames.Parse(text, k) }

// RefusalError is why a card action is not allowed, in words for the player.
type RefusalError uint8

// The refusals.
const (
	ErrNotNow RefusalError = iota
	ErrMalformed
	ErrNotInHand
	ErrNotActive
	ErrNoFreeSlot
)

func (r RefusalError) Error() string {
	return [...]string{
		ErrNotNow:     "each player has one card action a round, just after initiative",
		ErrMalformed:  "there is no such card action",
		ErrNotInHand:  "that card is not in your hand",
		ErrNotActive:  "that card is not one of your active missions",
		ErrNoFreeSlot: "every active slot is taken: complete or abandon a mission first",
	}[r]
}

// View is all that one seat may know.
type View struct {
	*Public

	Setup *Setup
	Seat  battle.Army
	Hand  Hand
}

// Check returns the RefusalError of an action, or nil if the view's seat may take it.
func (v *View) Check(a Action) error {
	if !v.Deciding() || v.Seat != v.Turn {
		return ErrNotNow
	}
	switch seat := &v.Seats[v.Seat]; {
	case a.Kind > Abandon || (a.Kind == Pass) != (a.Card == NoCard):
		return ErrMalformed
	case a.Kind == Abandon && seat.SlotOf(&v.Setup.Box, a.Card) == nil:
		return ErrNotActive
	case (a.Kind == Play || a.Kind == Discard) && !slices.Contains(v.Hand[:], a.Card):
		return ErrNotInHand
	case a.Kind == Play && seat.SlotOf(&v.Setup.Box, NoCard) == nil:
		return ErrNoFreeSlot
	}
	return nil
}

// MaxActions is the longest that a list of legal actions can be.
const MaxActions = 1 + 2*MaxHand + MaxActive

// Legal appends every action open to the view's seat.
func (v *View) Legal(list []Action) []Action {
	offer := func(kind ActionKind, card CardID) {
		if v.Check(Action{kind, card}) == nil {
			list = append(list, Action{kind, card})
		}
	}
	offer(Pass, NoCard)
	for _, card := range v.Hand {
		offer(Play, card)
		offer(Discard, card)
	}
	for _, slot := range &v.Seats[v.Turn].Active {
		offer(Abandon, slot.Card)
	}
	return list
}
