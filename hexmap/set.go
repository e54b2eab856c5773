package hexmap

import (
	"iter"
	"math/bits"
)

// Set is a set of hexes: a word for each row and a bit for each column.
type Set [MaxSize]uint64

// Has reports whether the hex is in the set.
func (s *Set) Has(h Hex) bool { return s[h.Row()]>>(h%MaxSize)&1 != 0 }

// Add puts the hex in the set.
func (s *Set) Add(h Hex) { s[h.Row()] |= 1 << (h % MaxSize) }

// Remove takes the hex out of the set.
func (s *Set) Remove(h Hex) { s[h.Row()] &^= 1 << (h % MaxSize) }

// Len is the number of hexes in the set.
func (s *Set) Len() int {
	n := 0
	for _, row := range s {
		n += bits.OnesCount64(row)
	}
	return n
}

// Around counts the hexes of the set that are a hex or next to it.
func (s *Set) Around(h Hex) int {
	row, own := h.Row(), uint64(1)<<h.Col()
	beside := touching(row+1, 0, own)
	return bits.OnesCount64(s[row]&touching(row, own, 0)) + bits.OnesCount64(s.row(row-1)&beside) + bits.OnesCount64(s.row(row+1)&beside)
}

// All yields the hexes row by row.
func (s *Set) All() iter.Seq[Hex] {
	return func(yield func(Hex) bool) {
		for row, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(At(bits.TrailingZeros64(word), row)) {
					return
				}
			}
		}
	}
}

// Within returns the columns of a row that lie within a radius of a hex, as that row's word of a Set.
func Within(centre Hex, radius, row int) uint64 { return DiscOf(centre, radius).Row(row) }

// Disc is the hexes within a radius of a hex.
type Disc struct {
	// left and right are the ends of its middle row, in half hexes.
	left, right int
	row, radius int
}

// DiscOf returns the hexes within a radius of a hex, for reading row by row.
func DiscOf(centre Hex, radius int) Disc {
	c := centre.centre()
	return Disc{c.x - 2*radius, c.x + 2*radius, c.y, radius}
}

// Rows returns the first and last rows of the disc on a board of some height.
func (d Disc) Rows(height int) (top, bottom int) {
	return max(d.row-d.radius, 0), min(d.row+d.radius, height-1)
}

// Row returns the disc's word of a Set.
func (d Disc) Row(row int) uint64 { return d.Chord(max(row-d.row, d.row-row)) }

// Chord returns the disc's word for the two rows that lie so far from its middle one.
func (d Disc) Chord(away int) uint64 {
	if away > d.radius {
		return 0
	}
	return 2<<(uint(min(d.right-away, 2*MaxSize-1))/2%MaxSize) - 1<<(uint(max(d.left+away, 0))/2%MaxSize)
}

// touching returns the hexes of a row that are in, or next to, the given words of that row and of the two beside it.
func touching(row int, same, beside uint64) uint64 {
	both := same | beside
	if row&1 == 0 {
		return both | both<<1 | same>>1
	}
	return both | both>>1 | same<<1
}

// touching returns the hexes of a row that are in or next to the set.
func (s *Set) touching(row int) uint64 { return touching(row, s[row], s.row(row-1)|s.row(row+1)) }

// row returns a row's word, and nothing for a row off the board.
func (s *Set) row(row int) uint64 {
	if uint(row) >= MaxSize {
		return 0
	}
	return s[row]
}
