package units

import (
	"errors"
	"fmt"
	"slices"

	"skirmish/data/files/names"
)

// Army is a named list of squads. A roster turns it into figures.
type Army struct {
	Name   string  `json:"name"  toml:"name"`
	Squads []Squad `json:"units" toml:"units,multiline"`
}

// With returns a copy of the army with more figures of a unit, or with fewer if the change is negative.
func (a Army) With(unit string, change int) Army {
	a.Squads = slices.Clone(a.Squads)
	at := slices.IndexFunc(a.Squads, func(s Squad) bool { return names.Key(s.Unit) == names.Key(unit) })
	if at < 0 {
		at, a.Squads = len(a.Squads), append(a.Squads, Squad{Unit: unit})
	}
	if a.Squads[at].Count += change; a.Squads[at].Count <= 0 {
		a.Squads = slices.Delete(a.Squads, at, at+1)
	}
	return a
}

// WholeArmy is the Squad of a Fault that lies in no one squad.
const WholeArmy = -1

// Fault is a reason why an army cannot take the field.
type Fault struct {
	Squad int // its index, or WholeArmy
	Err   error
	// Unknown is set when the squad names no known unit.
	Unknown bool
}

// Muster is an army counted out against a roster.
type Muster struct {
	// Figures has a card for each figure, in the army's order. It leaves out squads of unknown units.
	Figures []*Unit
	Cost    int
	Faults  []Fault
}

// Err returns the muster's faults as one error, or nil if the army is legal.
func (m Muster) Err() error {
	var errs []error
	for _, fault := range m.Faults {
		errs = append(errs, fault.Err)
	}
	return errors.Join(errs...)
}

// Muster counts out an army and holds it to each unit's limit, to MaxFigures and to a budget, if that is not 0.
func (r *Roster) Muster(army Army, budget int) Muster {
	var m Muster
	fault := func(squad int, err error) { m.Faults = append(m.Faults, Fault{Squad: squad, Err: err}) }
	counts, places := map[*Unit]int{}, 0
	for i, squad := range army.Squads {
		if len(m.Faults) > MaxFigures {
			break
		}
		card, err := r.Find(squad.Unit)
		if err != nil {
			m.Faults = append(m.Faults, Fault{Squad: i, Err: err, Unknown: true})
			continue
		}
		room, err := r.Room(card)
		if err != nil {
			fault(i, err)
		}
		if counts[card] += squad.Count; card.Limit > 0 && counts[card] > card.Limit {
			fault(i, fmt.Errorf("an army may hold only %d %s, but %s has %d", card.Limit, card.Name, army.Name, counts[card]))
		}
		places += room * squad.Count
		m.Cost += card.Cost * squad.Count
		m.Figures = append(m.Figures, slices.Repeat([]*Unit{card}, squad.Count)...)
	}
	switch {
	case len(army.Squads) == 0:
		fault(WholeArmy, fmt.Errorf("%s has no units", army.Name))
	case len(m.Figures) > MaxFigures:
		fault(WholeArmy, fmt.Errorf("%s has %d figures, over the limit of %d", army.Name, len(m.Figures), MaxFigures))
	case places > MaxFigures:
		fault(WholeArmy, fmt.Errorf("%s has %d figures with those that will burst out, over the limit of %d", army.Name, places, MaxFigures))
	}
	if budget > 0 && m.Cost > budget {
		fault(WholeArmy, fmt.Errorf("%s costs %d points, over the budget of %d", army.Name, m.Cost, budget))
	}
	return m
}

// List writes the army's squads on one line.
func (a Army) List() string { return commaList(a.Squads) }
