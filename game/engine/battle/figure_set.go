package battle

import (
	"iter"
	"math/bits"
)

// FigureSet is a set of figures.
type FigureSet [MaxIDs / 64]uint64

// Add puts a figure in the set.
func (s *FigureSet) Add(id ID) { s[uint8(id)/64] |= 1 << (uint8(id) % 64) }

// Remove takes a figure out of the set.
func (s *FigureSet) Remove(id ID) { s[uint8(id)/64] &^= 1 << (uint8(id) % 64) }

// Has reports whether a figure is in the set.
func (s *FigureSet) Has(id ID) bool { return s[uint8(id)/64]>>(uint8(id)%64)&1 != 0 }

// Len is the number of figures in the set.
func (s *FigureSet) Len() (count int) {
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

// All yields the figures in order.
func (s *FigureSet) All() iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(ID(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
