package units

import (
	"strconv"
	"strings"

	"skirmish/data/files/names"
	"skirmish/units/effect"
)

// Ability is a printed ability or, from AbilityCount up, one that a file defines, as a battle numbers it.
type Ability uint8

// The printed abilities.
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

const (
	// MaxAbilities is the most abilities in one battle, with the printed ones.
	MaxAbilities = 64
	// Unnumbered stands for any defined ability on a card outside a battle. No set holds it.
	Unnumbered Ability = MaxAbilities
)

var printed = [AbilityCount]struct {
	name string
	tag  Tag
}{
	LockTarget: {"Lock Target", Firing}, AutoFire: {"Auto fire", Firing}, Scope: {"Scope", Firing},
	ChargedPlasma: {"Charged Plasma", Firing}, QuickStrike: {"Quick Strike", Firing},
	MissileSpotter: {"Missile Spotter", Firing}, C4: {"C-4", Firing}, Infest: {"Infest", Firing},
	Agility: {"Agility", Armour}, Shields: {"Shields", Armour}, OverShield: {"Over Shield", Armour},
	ActiveCamouflage: {"Active Camouflage", Armour}, PlasmaShields: {"Plasma Shields", Armour},
	MyomerFibers: {"Myomer Fibers", Upgrade}, PlasmaCoils: {"Plasma Coils", Upgrade}, RocketLaunching: {"Rocket Launching", Upgrade},
	Command: {"Command", Commanded}, Probe: {"Probe", Commanded}, EMP: {"EMP", Commanded}, Berserker: {"Berserker", Commanded},
}

var abilityNames = func() names.Enum[Ability] {
	enum := names.Enum[Ability]{Kind: "ability"}
	for _, ability := range printed {
		enum.Names = append(enum.Names, ability.name)
	}
	return enum
}()

// printedSpellings are the other names that the printed cards use.
var printedSpellings = map[string]Ability{
	"activecloaking": ActiveCamouflage,
	"rocketlauncher": RocketLaunching,
	"plasmashield":   PlasmaShields,
}

// Printed reports whether it is one of the printed abilities.
func (a Ability) Printed() bool { return a < AbilityCount }

// String is a printed ability's name, and "#1" for the first that a battle's cards define.
func (a Ability) String() string {
	if !a.Printed() {
		return "#" + strconv.Itoa(int(a-AbilityCount)+1)
	}
	return printed[a].name
}

// MarshalText writes the ability's String.
func (a Ability) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads an ability's String, or a printed card's spelling of it.
func (a *Ability) UnmarshalText(text []byte) error {
	digits, numbered := strings.CutPrefix(string(text), "#")
	if n, err := strconv.Atoi(digits); numbered && err == nil && n >= 1 && n <= MaxAbilities-int(AbilityCount) {
		*a = AbilityCount + Ability(n-1)
		return nil
	}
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

// DefaultTag is a printed ability's type when the card gives none.
func (a Ability) DefaultTag() Tag { return printed[a].tag }

// Tagged is an ability as a card carries it.
type Tagged struct {
	Ability Ability
	Tag     Tag
	// Definition is nil for a printed ability. A card carries the others whole, so that it plays with no other data.
	Definition *effect.Definition
}

// Tagged returns a printed ability with its usual tag.
func (a Ability) Tagged() Tagged { return Tagged{Ability: a, Tag: a.DefaultTag()} }

// Defined returns a defined ability with its usual tag.
func Defined(d *effect.Definition) Tagged {
	return Tagged{Ability: Unnumbered, Tag: Tag(d.Tag[0]), Definition: d}
}

// Name is the ability's name, without its tag.
func (t Tagged) Name() string {
	if t.Definition != nil {
		return t.Definition.Name
	}
	return t.Ability.String()
}

// Icon names the ability's picture.
func (t Tagged) Icon() string {
	if t.Definition != nil {
		return t.Definition.IconName()
	}
	return t.Name()
}

// DefaultTag is the ability's type when the card gives none.
func (t Tagged) DefaultTag() Tag {
	if t.Definition != nil {
		return Defined(t.Definition).Tag
	}
	return t.Ability.DefaultTag()
}

// Accepts reports whether a card may give the ability this tag. Any ability
// can be made free, but one that nobody chooses to use cannot be paid for or ordered.
func (t Tagged) Accepts(tag Tag) bool {
	return tag == t.DefaultTag() || tag == Programming || tag == Armour || tag == Upgrade
}

// Free reports whether the tag makes the ability always on, at no cost in stamina.
func (t Tagged) Free() bool { return t.Tag != t.DefaultTag() }

// Same reports whether two cards' entries name one ability, whatever their tags.
func (t Tagged) Same(other Tagged) bool { return t.Name() == other.Name() }

func (t Tagged) String() string { return t.Name() + " (" + string(t.Tag) + ")" }
