package units

import (
	"iter"
	"math/bits"

	"skirmish/data/files/names"
)

// Ability is one of the special abilities that a card can carry.
type Ability uint8

// The abilities.
const (
	LockTarget Ability = iota
	AutoFire
	Scope
	ChargedPlasma
	QuickStrike
	MissileSpotter
	C4
	Infest
	Agility
	Shields
	OverShield
	ActiveCamouflage
	PlasmaShields
	MyomerFibers
	PlasmaCoils
	RocketLaunching
	Command
	Probe
	EMP
	Berserker
	// AbilityCount is their number.
	AbilityCount
)

var abilityNames = names.Enum[Ability]{Kind: "ability", Names: []string{
	"Lock Target", "Auto fire", "Scope", "Charged Plasma", "Quick Strike", "Missile Spotter", "C-4", "Infest",
	"Agility", "Shields", "Over Shield", "Active Camouflage", "Plasma Shields",
	"Myomer Fibers", "Plasma Coils", "Rocket Launching",
	"Command", "Probe", "EMP", "Berserker",
}}

// printedSpellings are the other names that the printed cards use.
var printedSpellings = map[string]Ability{
	"activecloaking": ActiveCamouflage,
	"rocketlauncher": RocketLaunching,
	"plasmashield":   PlasmaShields,
}

func (a Ability) String() string { return abilityNames.Name(a) }

// MarshalText writes the ability's name.
func (a Ability) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads an ability's name, or a printed card's spelling of it.
func (a *Ability) UnmarshalText(text []byte) error {
	if ability, ok := printedSpellings[names.Key(string(text))]; ok {
		*a = ability
		return nil
	}
	return abilityNames.Parse(text, a)
}

// Tag is an ability's type, as the letter printed after it on a card.
type Tag byte

// The tags.
const (
	Programming Tag = 'p'
	Firing      Tag = 'f'
	Armour      Tag = 'a'
	Upgrade     Tag = 'u'
	Commanded   Tag = 'c'
)

// DefaultTag is the ability's type when the card gives none.
func (a Ability) DefaultTag() Tag {
	switch {
	case a <= Infest:
		return Firing
	case a <= PlasmaShields:
		return Armour
	case a <= RocketLaunching:
		return Upgrade
	}
	return Commanded
}

// Accepts reports whether a card may give the ability this tag. Any ability
// can be made free, but one that nobody chooses to use cannot be paid for or ordered.
func (a Ability) Accepts(tag Tag) bool {
	return tag == a.DefaultTag() || tag == Programming || tag == Armour || tag == Upgrade
}

// Tagged is an ability as a card carries it.
type Tagged struct {
	Ability Ability
	Tag     Tag
}

// Free reports whether the tag makes the ability always on, at no cost in stamina.
func (t Tagged) Free() bool { return t.Tag != t.Ability.DefaultTag() }

func (t Tagged) String() string { return t.Ability.String() + " (" + string(t.Tag) + ")" }

// Abilities is a set of abilities.
type Abilities uint32

// FiringAbilities are those of type F unless a card says otherwise.
const FiringAbilities Abilities = 1<<(Infest+1) - 1

// Only returns the set that holds just this ability.
func (a Ability) Only() Abilities { return 1 << (a % 32) }

// Has reports whether the ability is in the set.
func (s Abilities) Has(a Ability) bool { return s&a.Only() != 0 }

// All yields the set's abilities in order.
func (s Abilities) All() iter.Seq[Ability] {
	return func(yield func(Ability) bool) {
		for rest := s; rest != 0 && yield(Ability(bits.TrailingZeros32(uint32(rest)))); {
			rest &= rest - 1
		}
	}
}
