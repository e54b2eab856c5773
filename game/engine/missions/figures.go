package missions

import (
	"iter"
	"math/bits"

	"skirmish/game/engine/battle"
)

// Figures is a set of figures.
type Figures [battle.MaxIDs / 64]uint64

// Add puts a figure in the set.
func (s *Figures) Add(id battle.ID) { s[uint8(id)/64] |= 1 << (uint8(id) % 64) }

// Remove takes a figure out of the set.
func (s *Figures) Remove(id battle.ID) { s[uint8(id)/64] &^= 1 << (uint8(id) % 64) }

// Has reports whether a figure is in the set.
func (s *Figures) Has(id battle.ID) bool { return s[uint8(id)/64]>>(uint8(id)%64)&1 != 0 }

// Len is the number of figures in the set.
func (s *Figures) Len() (count int) {
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

// All yields the figures in order.
func (s *Figures) All() iter.Seq[battle.ID] {
	return func(yield func(battle.ID) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(battle.ID(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
