// Package units holds unit cards, their abilities and traits, armies, and their files.
package units

import "skirmish/data/files/names"

// MaxFigures is the most figures in an army, counting those that will burst out of others.
const MaxFigures = 64

// Side is the faction whose unit a card is. It decides weapons and grenades, not which army a figure fights for.
type Side uint8

// The sides.
const (
	Human Side = iota
	Covenant
	Flood
	// SideCount is their number.
	SideCount
)

var sideNames = names.Enum[Side]{Kind: "side", Names: []string{"Human", "Covenant", "Flood"}}

func (s Side) String() string { return sideNames.Name(s) }

// MarshalText writes the side's name.
func (s Side) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a side's name.
func (s *Side) UnmarshalText(text []byte) error { return sideNames.Parse(text, s) }

// Unit is a unit's card.
type Unit struct {
	Name     string `json:"name"`
	Side     Side   `json:"side"`
	Cost     int    `json:"cost"`
	Attack   int    `json:"attack"`
	Range    int    `json:"range"`
	Defense  int    `json:"defense"`
	Speed    int    `json:"speed"`
	Wounds   int    `json:"wounds"`
	Stamina  int    `json:"stamina"`
	Grenades int    `json:"grenades"`
	// Abilities are in the card's order.
	Abilities []Tagged `json:"abilities"`
	Traits    []Trait  `json:"traits,omitempty"`
	// BurstsInto names the figures that take its place when it is killed.
	BurstsInto Squad `json:"bursts_into,omitzero"`
	// Limit is the most that an army may hold; 0 is no limit.
	Limit int `json:"limit,omitempty"`
	// House marks a unit whose stats are ours, not printed.
	House      bool   `json:"house,omitempty"`
	Silhouette string `json:"silhouette,omitempty"`
}

// Squad is some figures of one unit, written "3x Spore".
type Squad struct {
	Count int
	Unit  string
}

// AbilitySets returns the card's abilities, and those of them that its tags make free.
func (u *Unit) AbilitySets() (all, free Abilities) {
	for _, t := range u.Abilities {
		all |= t.Ability.Only()
		if t.Free() {
			free |= t.Ability.Only()
		}
	}
	return all, free
}
