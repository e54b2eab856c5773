package units

import (
	"slices"

	"skirmish/data/files/names"
)

// Improvement is a campaign's upgrade: one more point of a stat, written as the stat's key, or else a printed ability, by its name.
type Improvement uint8

// improvementNames lists the stats from Attack on, and then the abilities.
var improvementNames = func() names.Enum[Improvement] {
	enum := names.Enum[Improvement]{Kind: "upgrade"}
	for stat := Attack; stat < StatCount; stat++ {
		enum.Names = append(enum.Names, stat.String())
	}
	enum.Names = append(enum.Names, abilityNames.Names...)
	return enum
}()

// StatImprovements returns the upgrades that suit any figure.
func StatImprovements() (list []Improvement) {
	for _, stat := range []Stat{Attack, Range, Speed, Wounds, Stamina} {
		list = append(list, Improvement(stat-Attack))
	}
	return list
}

func (u Improvement) String() string { return improvementNames.Name(u) }

// MarshalText writes the upgrade's String.
func (u Improvement) MarshalText() ([]byte, error) { return []byte(u.String()), nil }

// UnmarshalText reads a stat's key or a printed ability's name.
func (u *Improvement) UnmarshalText(text []byte) error { return improvementNames.Parse(text, u) }

// Stat returns the stat that the upgrade raises, and false if it is an Ability.
func (u Improvement) Stat() (Stat, bool) { return Attack + Stat(u), Attack+Stat(u) < StatCount }

// Ability is what an upgrade that raises no stat gives.
func (u Improvement) Ability() Ability { return Ability(Attack + Stat(u) - StatCount) }

// Improve gives a card an upgrade, and reports whether there was room for it.
func (u *Unit) Improve(upgrade Improvement) bool {
	stat, raises := upgrade.Stat()
	if !raises {
		return u.Learn(upgrade.Ability().Tagged())
	}
	was := stat.Of(u)
	if _, most := stat.Bounds(); was < most {
		stat.Set(u, was+1)
	}
	return stat.Of(u) > was
}

// Learn gives a card an ability, unless it has that already or has no room, and reports whether it did.
func (u *Unit) Learn(ability Tagged) bool {
	if checkAddition(u.Abilities, ability) != nil {
		return false
	}
	u.Abilities = append(slices.Clip(u.Abilities), ability)
	return true
}
