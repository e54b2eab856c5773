// Package missioncommandbot holds the computer players of Mission Command. They are given
// a seat's view and nothing else, so they cannot see a hidden card.
package missioncommandbot

import (
	"skirmish/data/files/names"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/missioncommand"
)

// Kind is a way of playing.
type Kind uint8

// The kinds.
const (
	// Tactical builds its own mission and breaks up the most dangerous rival's.
	Tactical Kind = iota
	// Random takes any legal action.
	Random
)

var kindNames = names.Enum[Kind]{Kind: "card bot", Names: []string{"tactical", "random"}}

func (k Kind) String() string { return kindNames.Name(k) }

// MarshalText writes the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(text []byte) error { return kindNames.Parse(text, k) }

// Bot chooses actions. The zero value is a Tactical bot. It remembers nothing
// between decisions but keeps its buffers, so reuse one and it allocates nothing.
type Bot struct {
	Kind Kind

	actions, replies []missioncommand.Action
	played, trial    missioncommand.View
	rivals           [missioncommand.MaxPlayers]rival
}

// Choose returns a legal action for a view whose seat has a decision to make.
func (b *Bot) Choose(v *missioncommand.View, chance *dice.Source) missioncommand.Action {
	b.actions = v.Legal(b.actions[:0])
	if b.Kind == Random {
		return b.actions[chance.IntN(len(b.actions))]
	}
	return b.best(v, chance)
}
