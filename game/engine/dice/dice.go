// Package dice is the only source of chance in a game: seeded, independent
// streams of d6 rolls and other draws, and scripted rolls for tests and replays.
package dice

import (
	"math/bits"
	"math/rand/v2"
)

// Sides is the number of faces on every die in the rules.
const Sides = 6

// Stream names one use of chance, so that draws for one never shift another.
type Stream uint8

// The streams of one game. A record depends on these values: only append.
const (
	BattleDice Stream = iota
	MissionDecks
	CommandDeck
	Experiment
	// Bots is the first seat's bot; seat n uses Bots+n.
	Bots Stream = 16
)

// Source is one stream of chance. It is a value: a copy repeats the original's draws.
type Source struct {
	pcg    rand.PCG
	script []uint8
	drawn  int
}

// New returns the given stream of the numbered game of a seed.
func New(seed, game uint64, stream Stream) Source {
	var s Source
	// PCG starts neighbouring seeds on related states, so the parts are scrambled first.
	high := scramble(scramble(seed) + game)
	s.pcg.Seed(high, scramble(high+uint64(stream)))
	return s
}

// Scripted returns a source whose first rolls are the given faces.
// Compare Drawn with their number to learn whether more were needed.
func Scripted(faces ...uint8) Source {
	s := New(0, 0, BattleDice)
	s.script = faces
	return s
}

// scramble is the SplitMix64 finaliser.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Roll returns a die's face, from 1 to 6.
func (s *Source) Roll() int {
	if s.drawn < len(s.script) {
		s.drawn++
		return int(s.script[s.drawn-1])
	}
	return s.IntN(Sides) + 1
}

// IntN returns a number from 0 to n-1. It takes exactly one draw, so that a
// stream's place is a count; the bias is below n in 2^64.
func (s *Source) IntN(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Uint64 returns 64 random bits, which makes a Source a rand.Source.
func (s *Source) Uint64() uint64 {
	s.drawn++
	return s.pcg.Uint64()
}

// Drawn is the number of draws taken so far.
func (s *Source) Drawn() int { return s.drawn }

// Skip discards n draws, which resumes a saved stream.
func (s *Source) Skip(n int) {
	for range n {
		s.Uint64()
	}
}

// Shuffle puts items in a random order.
func Shuffle[T any](s *Source, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
