package units

import (
	"errors"
	"fmt"
	"slices"

	"skirmish/data/files/names"
)

// Stat is one of the numbers on a card.
type Stat uint8

// The stats, in the order of a printed card.
const (
	Cost Stat = iota
	Attack
	Range
	Defense
	Speed
	Wounds
	Stamina
	Grenades
	// StatCount is their number.
	StatCount
)

var stats = [StatCount]struct {
	key         string
	least, most int
}{
	Cost:     {"cost", 1, 100_000},
	Attack:   {"attack", 0, 50},
	Range:    {"range", 1, 99},
	Defense:  {"defense", 1, 6},
	Speed:    {"speed", 0, 99},
	Wounds:   {"wounds", 1, 99},
	Stamina:  {"stamina", 0, 99},
	Grenades: {"grenades", 0, 99},
}

// String is the stat's key in a unit file.
func (s Stat) String() string { return stats[s].key }

// Bounds returns the least and the most that the stat may be.
func (s Stat) Bounds() (least, most int) { return stats[s].least, stats[s].most }

// Of returns the field of a card that holds the stat.
func (s Stat) Of(u *Unit) *int {
	return [StatCount]*int{&u.Cost, &u.Attack, &u.Range, &u.Defense, &u.Speed, &u.Wounds, &u.Stamina, &u.Grenades}[s]
}

// Validate holds a card that came from a record or another machine to the limits of a unit file.
func (u *Unit) Validate() error {
	faults := []error{names.Check(u.Name)}
	for stat := range StatCount {
		if least, most := stat.Bounds(); *stat.Of(u) < least || *stat.Of(u) > most {
			faults = append(faults, fmt.Errorf("%v must be from %d to %d, not %d", stat, least, most, *stat.Of(u)))
		}
	}
	for i, tagged := range u.Abilities {
		if err := repeated(u.Abilities[:i], tagged); err != nil {
			faults = append(faults, err)
			break
		}
	}
	if err := errors.Join(faults...); err != nil {
		return fmt.Errorf("unit %.*q: %w", names.MaxLength, u.Name, err)
	}
	return nil
}

func repeated(earlier []Tagged, next Tagged) error {
	if slices.ContainsFunc(earlier, func(t Tagged) bool { return t.Ability == next.Ability }) {
		return fmt.Errorf("%v is on the card twice", next.Ability)
	}
	return nil
}
