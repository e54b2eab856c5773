// Package network is the bots' evaluator: a net of one hidden layer over sparse, named
// features. It is all integers, so that it gives the same answer on every machine.
package network

import "slices"

// Fixed-point scales.
const (
	// One is 1 in a feature, and WeightOne is 1 in a weight.
	One       = 128
	WeightOne = 256
	// ScoreOne is 1 in a score.
	ScoreOne = 1024
	// mostFeature keeps one odd card from overflowing a lane.
	mostFeature = 4 * One
)

// Three hidden units share each 64-bit word, so one multiplication serves all three.
const (
	// Units is the number of hidden units. The first is linear, and the others are cut off below zero.
	Units = words * LanesPerWord

	LanesPerWord = 3
	words        = 2 * block
	// block is as many words as fit in registers.
	block    = 8
	LaneBits = 21
	laneMask = 1<<LaneBits - 1
	// laneZero is what a lane holds for 0, so that a negative one never borrows from its neighbour.
	laneZero = 1 << (LaneBits - 1)
	// EmptyWord is three lanes of 0.
	EmptyWord Word = laneZero | laneZero<<LaneBits | laneZero<<(2*LaneBits)
)

// Word is the weights, or the sums, of three hidden units.
type Word uint64

// Lane returns one of a word's sums, in units of One * WeightOne.
func (w Word) Lane(i int) int { return int(w>>(i*LaneBits)&laneMask) - laneZero }

// Rank orders as one of a word's sums does, and keeps a place below 65,536 in its low bits.
func (w Word) Rank(lane, place int) uint64 {
	return uint64(w>>(lane*LaneBits)&laneMask)<<16 | uint64(place)
}

// Input is a feature's value.
type Input struct {
	Feature Feature
	Value   int16
}

// Inputs is a list of the features that are not zero.
type Inputs struct {
	count int
	// items is a ring, so that Put needs no check of its bounds. No decision comes near filling it.
	items [1 << 16]Input
}

// Put adds a feature, unless it is zero.
func (l *Inputs) Put(f Feature, value int) {
	l.items[uint16(l.count)] = Input{f, int16(max(min(value, mostFeature), -mostFeature))}
	if value != 0 {
		l.count++
	}
}

// Flag adds a feature as 1 if it holds.
func (l *Inputs) Flag(f Feature, holds bool) {
	l.items[uint16(l.count)] = Input{f, One}
	if holds {
		l.count++
	}
}

// Len is the number of features so far.
func (l *Inputs) Len() int { return l.count }

// Since returns the features added since Len gave a number.
func (l *Inputs) Since(start int) []Input { return l.items[start:l.count] }

// Reset empties the list.
func (l *Inputs) Reset() { l.count = 0 }

// Sum is the hidden units before their cut-off.
type Sum [words]Word

// Empty is the sum of no features.
var Empty = Sum(slices.Repeat([]Word{EmptyWord}, words))

// Unit returns a hidden unit, in units of One * WeightOne.
func (s *Sum) Unit(i int) int { return s[i/LanesPerWord].Lane(i % LanesPerWord) }

// Net is one evaluator, ready to use.
type Net struct {
	rows [words / block][MaxFeatures][block]Word
	out  [Units]int
}

// Word returns one of a feature's words of weights.
func (n *Net) Word(f Feature, i int) Word { return n.rows[i/block][f][i%block] }

// Out returns the weight of a hidden unit in the score.
func (n *Net) Out(unit int) int { return n.out[unit] }

// Add makes a sum another one with some features more.
func (n *Net) Add(sum, base *Sum, inputs []Input) {
	for first := 0; first < words; first += block {
		from, to := (*[block]Word)(base[first:]), (*[block]Word)(sum[first:])
		a, b, c, d, e, f, g, h := from[0], from[1], from[2], from[3], from[4], from[5], from[6], from[7]
		rows := &n.rows[first/block]
		for _, in := range inputs {
			row, x := &rows[in.Feature%MaxFeatures], Word(in.Value)
			a, b, c, d = a+x*row[0], b+x*row[1], c+x*row[2], d+x*row[3]
			e, f, g, h = e+x*row[4], f+x*row[5], g+x*row[6], h+x*row[7]
		}
		to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7] = a, b, c, d, e, f, g, h
	}
}

// Score is the net's output for a sum.
func (n *Net) Score(sum *Sum) int {
	total := min(sum[0].Lane(0), 0) * n.out[0]
	for i, w := range sum {
		// A lane's top bit is set unless it is negative, which gives a mask of all that is above zero.
		above := w & EmptyWord
		w &= above - above>>(LaneBits-1)
		total += int(w&laneMask)*n.out[3*i] + int(w>>LaneBits&laneMask)*n.out[3*i+1] + int(w>>(2*LaneBits))*n.out[3*i+2]
	}
	return total / (One * WeightOne * WeightOne / ScoreOne)
}
