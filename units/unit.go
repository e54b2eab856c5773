// Package units holds factions, unit cards, their abilities and traits, armies, and their files.
package units

import (
	"fmt"
	"slices"

	"skirmish/assets/art"
)

// MaxFigures is the most figures in an army, counting those that will burst out of others.
const MaxFigures = 64

// MaxText is the most characters in a card's free text.
const MaxText = 300

// Unit is a unit's card.
type Unit struct {
	Name string `json:"name"`
	// Nickname is set on the card of a figure that has a name of its own, as in a campaign.
	Nickname string `json:"nickname,omitempty"`
	// Side is the name of its Faction.
	Side     string  `json:"side"`
	Faction  Faction `json:"faction,omitzero"`
	Cost     int     `json:"cost"`
	Attack   int     `json:"attack"`
	Range    int     `json:"range"`
	Defense  int     `json:"defense"`
	Speed    int     `json:"speed"`
	Wounds   int     `json:"wounds"`
	Stamina  int     `json:"stamina"`
	Grenades int     `json:"grenades"`
	// Melee is nil for a unit that strikes with its attack value. Stat.Of gives the value in force.
	Melee *int `json:"melee,omitempty"`
	// Abilities are in the card's order.
	Abilities []Tagged `json:"abilities"`
	Traits    []Trait  `json:"traits,omitempty"`
	// BurstsInto names the figures that take its place when it is killed.
	BurstsInto Squad `json:"bursts_into,omitzero"`
	// Limit is the most that an army may hold; 0 is no limit.
	Limit int `json:"limit,omitempty"`
	// House marks a unit whose stats are ours, not printed.
	House      bool         `json:"house,omitempty"`
	Silhouette string       `json:"silhouette,omitempty"`
	Picture    *art.Picture `json:"png,omitempty"`
	// Text is printed on the card, and changes nothing in play.
	Text string `json:"text,omitempty"`
}

// Squad is some figures of one unit, written "3x Spore".
type Squad struct {
	Count int
	Unit  string
}

// IsStructure reports whether the card is a thing to fight over, which nobody buys or prices, and not a fighter.
func (u *Unit) IsStructure() bool { return slices.Contains(u.Traits, Structure) }

// Remarks lists what a card says beside its usual row of numbers.
func (u *Unit) Remarks() (list []string) {
	if u.Melee != nil {
		list = append(list, fmt.Sprint("melee ", *u.Melee))
	}
	list = append(list, u.AbilityTexts()...)
	for _, trait := range u.Traits {
		list = append(list, trait.String())
	}
	if u.BurstsInto.Count > 0 {
		list = append(list, "bursts into "+u.BurstsInto.String())
	}
	if u.Limit > 0 {
		list = append(list, fmt.Sprintf("at most %d in an army", u.Limit))
	}
	return list
}

// AbilitySets returns the card's abilities, and those of them that its tags make free.
// Those that files define are in them only on the cards of a battle's setup, which numbers them.
func (u *Unit) AbilitySets() (all, free Abilities) {
	for _, t := range u.Abilities {
		all |= t.Ability.Only()
		if t.Free() {
			free |= t.Ability.Only()
		}
	}
	return all, free
}
