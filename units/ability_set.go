package units

import (
	"encoding/json"
	"iter"
	"math/bits"
	"slices"
)

// Abilities is a set of abilities.
type Abilities uint64

// Only returns the set that holds just this ability. It is empty for one with no place in a set.
func (a Ability) Only() Abilities { return 1 << a }

// Has reports whether the ability is in the set.
func (s Abilities) Has(a Ability) bool { return s&a.Only() != 0 }

// Len is the number of abilities in the set.
func (s Abilities) Len() int { return bits.OnesCount64(uint64(s)) }

// All yields the set's abilities in order.
func (s Abilities) All() iter.Seq[Ability] {
	return func(yield func(Ability) bool) {
		for rest := s; rest != 0 && yield(Ability(bits.TrailingZeros64(uint64(rest)))); {
			rest &= rest - 1
		}
	}
}

// MarshalJSON writes the set as a list of names, so that records do not depend on the abilities' order.
func (s Abilities) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]Ability{}, s.All()))
}

// UnmarshalJSON reads a list of names.
func (s *Abilities) UnmarshalJSON(text []byte) error {
	var list []Ability
	if err := json.Unmarshal(text, &list); err != nil {
		return err
	}
	*s = 0
	for _, a := range list {
		*s |= a.Only()
	}
	return nil
}

// Subsets yields every subset of the set, from the empty one to the whole.
func (s Abilities) Subsets() iter.Seq[Abilities] {
	return func(yield func(Abilities) bool) {
		for subset := Abilities(0); yield(subset) && subset != s; {
			subset = (subset - s) & s
		}
	}
}
