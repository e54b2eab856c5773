package units

import (
	"fmt"
	"maps"
	"slices"

	"skirmish/data/files/names"
	"skirmish/units/effect"
)

// MaxUnits is the most cards in a roster.
const MaxUnits = 1000

// Roster is the known cards, in the order in which they were first added. Cards
// are shared and never changed: a change puts a new card in the old one's place.
type Roster struct {
	cards []*Unit
	index map[string]int // by names.Key
	// factions is by name. A roster made from cards alone has none.
	factions map[string]Faction
	// definitions are the abilities that files define.
	definitions []*effect.Definition
}

// All returns the cards, for reading only.
func (r *Roster) All() []*Unit { return r.cards }

// Fighters returns the cards that an army can be bought from, which leaves out structures: those of one side, or all if it is empty.
func (r *Roster) Fighters(side string) []*Unit {
	return slices.DeleteFunc(slices.Clone(r.cards), func(u *Unit) bool { return u.IsStructure() || side != "" && u.Side != side })
}

// Clone returns a roster that can be changed while this one is in use.
func (r *Roster) Clone() *Roster {
	return &Roster{cards: slices.Clone(r.cards), index: maps.Clone(r.index), factions: r.factions, definitions: r.definitions}
}

// Put adds a card, in place of any with the same name.
func (r *Roster) Put(card *Unit) error {
	key := names.Key(card.Name)
	if card.Picture != nil && r.picturesBesides(r.lookup(card.Name)) >= MaxPictures {
		return fmt.Errorf("more units have a picture than the limit of %d", MaxPictures)
	}
	if at, known := r.index[key]; known {
		r.cards[at] = card
		return nil
	}
	if len(r.cards) == MaxUnits {
		return fmt.Errorf("there are more units than the limit of %d", MaxUnits)
	}
	if r.index == nil {
		r.index = map[string]int{}
	}
	r.index[key] = len(r.cards)
	r.cards = append(r.cards, card)
	return nil
}

func (r *Roster) picturesBesides(old *Unit) (count int) {
	for _, card := range r.cards {
		if card.Picture != nil && card != old {
			count++
		}
	}
	return count
}

func (r *Roster) lookup(name string) *Unit {
	if at, known := r.index[names.Key(name)]; known {
		return r.cards[at]
	}
	return nil
}

// Find returns the card of a name, or an error that says what may have been meant.
func (r *Roster) Find(name string) (*Unit, error) {
	if card := r.lookup(name); card != nil {
		return card, nil
	}
	known := make([]string, len(r.cards))
	for i, card := range r.cards {
		known[i] = card.Name
	}
	return nil, names.Unknown("unit", name, known)
}

// Room is how many of an army's places one figure of a card takes: its own, and
// those of all the figures that will burst out of it, and out of them.
func (r *Roster) Room(card *Unit) (int, error) {
	room, generation := 1, 1
	for parent := card; parent.BurstsInto.Count > 0; {
		generation *= parent.BurstsInto.Count
		if room += generation; room > MaxFigures {
			return 0, fmt.Errorf("%s bursts into more figures than an army's limit of %d", card.Name, MaxFigures)
		}
		child, err := r.Find(parent.BurstsInto.Unit)
		if err != nil {
			return 0, fmt.Errorf("%s bursts into an %w", parent.Name, err)
		}
		parent = child
	}
	return room, nil
}

// AddSpawn adds to a list the cards that one bursts into, and that they burst into, unless they are listed already.
func (r *Roster) AddSpawn(spawn []Unit, card *Unit) []Unit {
	if card.BurstsInto.Count == 0 {
		return spawn
	}
	child := r.lookup(card.BurstsInto.Unit)
	if child == nil || slices.ContainsFunc(spawn, func(u Unit) bool { return u.Name == child.Name }) {
		return spawn
	}
	return r.AddSpawn(append(spawn, *child), child)
}
