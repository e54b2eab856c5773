package missioncommand

import (
	"math/bits"
	"strings"

	"skirmish/data/files/names"
)

// Difficulty ranks missions. A player completes one of each, in this order.
type Difficulty uint8

// The difficulties.
const (
	Normal Difficulty = iota
	Heroic
	Legendary
	Mythic
	DifficultyCount
)

var difficultyNames = names.Enum[Difficulty]{Kind: "difficulty", Names: []string{"Normal", "Heroic", "Legendary", "Mythic"}}

func (d Difficulty) String() string { return difficultyNames.Name(d) }

// MarshalText writes the difficulty's name.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a difficulty's name.
func (d *Difficulty) UnmarshalText(text []byte) error { return difficultyNames.Parse(text, d) }

// Mission is a sequence of types to lay out in a Mission Log.
type Mission struct {
	Name       string     `json:"name"`
	Difficulty Difficulty `json:"difficulty"`
	Sequence   []Type     `json:"sequence"`
	Briefing   string     `json:"briefing,omitempty"`
}

// Steps spells the sequence out: "Weapon, Soldier, Vehicle".
func (m *Mission) Steps() string {
	steps := make([]string, len(m.Sequence))
	for i, t := range m.Sequence {
		steps[i] = t.String()
	}
	return strings.Join(steps, ", ")
}

// Progress is how much of a mission a Mission Log holds.
type Progress struct {
	// Steps is the length of the opening of the sequence that the next cards played can build on.
	Steps int
	// Complete says that the whole sequence is there.
	Complete bool
	// Places holds, for each of those steps, the place in the log of the card that fills it.
	Places [MaxSequence]uint8
}

// progress matches a log against the mission. A seat that has run out of missions makes none.
func (m *Mission) progress(log []Card, gaps bool) Progress {
	switch {
	case len(m.Sequence) == 0:
		return Progress{}
	case gaps:
		return m.scatteredProgress(log)
	default:
		return m.contiguousProgress(log)
	}
}

func (m *Mission) scatteredProgress(log []Card) (p Progress) {
	for place, card := range log {
		if !p.Complete && card.Has(m.Sequence[p.Steps]) {
			p.Places[p.Steps] = uint8(place)
			p.Steps++
			p.Complete = p.Steps == len(m.Sequence)
		}
	}
	return p
}

// contiguousProgress is the shift-and search: bit n of runs says that the last
// n+1 cards read fill the first n+1 steps.
func (m *Mission) contiguousProgress(log []Card) (p Progress) {
	var steps [TypeCount]uint
	for step, t := range m.Sequence {
		steps[t] |= 1 << step
	}
	var runs uint
	read := 0
	for ; read < len(log) && !p.Complete; read++ {
		types := uint(typesOf[log[read]])
		fills := steps[Weapon]*(types>>Weapon&1) | steps[Soldier]*(types>>Soldier&1) | steps[Vehicle]*(types>>Vehicle&1)
		runs = (runs<<1 | 1) & fills
		p.Complete = runs>>(len(m.Sequence)-1) != 0
	}
	p.Steps = bits.Len(runs)
	for step := range p.Steps {
		p.Places[step] = uint8(read - p.Steps + step)
	}
	return p
}
