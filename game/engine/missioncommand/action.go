package missioncommand

import "skirmish/data/files/names"

// ActionKind is a kind of decision. A turn is one Play and then, if the card has a target, one of the others.
type ActionKind uint8

// The decisions, and the fields of Action that each uses.
const (
	// Play puts Card from the hand at Place in the player's log.
	Play ActionKind = iota
	// Destroy discards the card at Place in the log of Target.
	Destroy
	// Steal moves the card at Place in the log of Target to the right of the card just played.
	Steal
	// Swap exchanges the cards at Place and With in the player's log.
	Swap
	// Purge discards every card that counts as Type from every log.
	Purge
	// Pass leaves the ability unused.
	Pass
)

var actionNames = names.Enum[ActionKind]{Kind: "card action", Names: []string{"play", "destroy", "steal", "swap", "purge", "pass"}}

func (k ActionKind) String() string { return actionNames.Name(k) }

// MarshalText writes the kind's name.
func (k ActionKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name.
func (k *ActionKind) UnmarshalText(text []byte) error { return actionNames.Parse(text, k) }

// Action is one decision. Places in a log count from 0 at the left.
type Action struct {
	Kind   ActionKind `json:"kind"`
	Card   Card       `json:"card,omitempty"`
	Type   Type       `json:"type,omitempty"`
	Target uint8      `json:"target,omitempty"`
	Place  uint8      `json:"place,omitempty"`
	With   uint8      `json:"with,omitempty"`
}

// RefusalError is the reason why an action is not allowed, in words for the player.
type RefusalError uint8

// The reasons.
const (
	ErrOver RefusalError = iota
	ErrNotYourTurn
	ErrPlayFirst
	ErrAlreadyPlayed
	ErrNotInHand
	ErrRightEndOnly
	ErrNoSuchPlace
	ErrNoSuchAbility
	ErrOwnLog
	ErrAsset
	ErrSameCard
	ErrNothingToPurge
)

var refusalTexts = [...]string{
	ErrOver:           "the card game is over",
	ErrNotYourTurn:    "it is not your card turn",
	ErrPlayFirst:      "play a card from your hand first",
	ErrAlreadyPlayed:  "you have played your card: use its ability or skip it",
	ErrNotInHand:      "that card is not in your hand",
	ErrRightEndOnly:   "only a Hero may go anywhere but the right end of your log",
	ErrNoSuchPlace:    "there is no such place in that log",
	ErrNoSuchAbility:  "the card you played does not have that ability",
	ErrOwnLog:         "Weapons and Vehicles reach only another player's log",
	ErrAsset:          "Assets cannot be destroyed, stolen or swapped; only a Warlord touches them",
	ErrSameCard:       "a swap needs two cards",
	ErrNothingToPurge: "no log holds a card of that type",
}

func (r RefusalError) Error() string { return refusalTexts[r] }
