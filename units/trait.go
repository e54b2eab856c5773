package units

import "skirmish/data/files/names"

// Trait is part of what a unit is. Unlike an ability, it cannot be switched off or salvaged.
type Trait uint8

// The traits.
const (
	Vehicle Trait = iota
	Hover
	Flying
	IndirectFire
	Drop
	Charge
	Structure
	// TraitCount is their number.
	TraitCount
)

var traitNames = names.Enum[Trait]{Kind: "trait", Names: []string{"Vehicle", "Hover", "Flying", "Indirect Fire", "Drop", "Charge", "Structure"}}

func (t Trait) String() string { return traitNames.Name(t) }

// MarshalText writes the trait's name.
func (t Trait) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a trait's name.
func (t *Trait) UnmarshalText(text []byte) error { return traitNames.Parse(text, t) }

// Traits is a set of traits.
type Traits uint8

// TraitsOf returns the set of the listed traits.
func TraitsOf(list ...Trait) Traits {
	var s Traits
	for _, t := range list {
		s |= 1 << t
	}
	return s
}

// Has reports whether the trait is in the set.
func (s Traits) Has(t Trait) bool { return s&(1<<t) != 0 }
