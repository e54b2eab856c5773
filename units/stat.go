package units

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"skirmish/data/files/names"
)

// Stat is one of the numbers on a card.
type Stat uint8

// The stats, in the order of a printed card, and then Melee, which those lack.
const (
	Cost Stat = iota
	Attack
	Range
	Defense
	Speed
	Wounds
	Stamina
	Grenades
	Melee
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
	Melee:    {"melee", 0, 50},
}

// String is the stat's key in a unit file.
func (s Stat) String() string { return stats[s].key }

// Bounds returns the least and the most that the stat may be.
func (s Stat) Bounds() (least, most int) { return stats[s].least, stats[s].most }

// Of returns a card's value of the stat.
func (s Stat) Of(u *Unit) int {
	switch {
	case s == Melee && u.Melee != nil:
		return *u.Melee
	case s == Melee:
		return u.Attack
	case s == Grenades && u.Faction.Grenade == NoGrenade:
		return 0
	}
	return *s.field(u)
}

// Set changes a card's value of the stat. Once melee is set, it no longer follows attack.
func (s Stat) Set(u *Unit, value int) {
	if s == Melee {
		u.Melee = &value
	} else {
		*s.field(u) = value
	}
}

func (s Stat) field(u *Unit) *int {
	return [Melee]*int{&u.Cost, &u.Attack, &u.Range, &u.Defense, &u.Speed, &u.Wounds, &u.Stamina, &u.Grenades}[s]
}

// CombatStats returns the stats in a card's row of numbers. Melee is among them only if the unit has a value of its own.
func (u *Unit) CombatStats() []Stat {
	if u.Melee == nil {
		return []Stat{Attack, Range, Defense, Speed, Wounds, Stamina, Grenades}
	}
	return []Stat{Attack, Range, Melee, Defense, Speed, Wounds, Stamina, Grenades}
}

// Validate holds a card that came from a record or another machine to the limits of a unit file.
func (u *Unit) Validate() error {
	faults := []error{names.Check(u.Name), checkText(u.Text)}
	for _, name := range []string{u.Side, u.Nickname} {
		if name != "" {
			faults = append(faults, names.Check(name))
		}
	}
	for stat := range StatCount {
		if least, most := stat.Bounds(); stat.Of(u) < least || stat.Of(u) > most {
			faults = append(faults, fmt.Errorf("%v must be from %d to %d, not %d", stat, least, most, stat.Of(u)))
		}
	}
	for i, tagged := range u.Abilities {
		if err := checkAddition(u.Abilities[:i], tagged); err != nil {
			faults = append(faults, err)
			break
		}
	}
	if err := errors.Join(faults...); err != nil {
		return fmt.Errorf("unit %.*q: %w", names.MaxLength, u.Name, err)
	}
	return nil
}

func checkText(text string) error {
	if length := utf8.RuneCountInString(text); length > MaxText {
		return fmt.Errorf("text has %d characters; a card has room for %d", length, MaxText)
	}
	if text != names.Printable(text) {
		return errors.New("text holds a character that cannot be shown")
	}
	return nil
}
