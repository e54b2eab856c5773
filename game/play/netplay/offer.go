package netplay

import (
	"cmp"
	"errors"
	"fmt"

	"skirmish/data/files/names"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/units"
)

// Offer is the game that a host proposes. It carries all its data, so the guest needs no files.
type Offer struct {
	// Setup has the scenario's own Army in the guest's Seat.
	Setup *game.Setup `json:"setup"`
	Seat  battle.Army `json:"seat"`
	Army  units.Army  `json:"army"`
	// Cards are what the guest may build another army from, within Budget. There are none if it may not.
	Cards  []*units.Unit `json:"cards,omitempty"`
	Budget int           `json:"budget"`

	roster *units.Roster
}

func (in *Invitation) offer() (*Offer, error) {
	setup, err := in.Library.Setup(in.Scenario)
	if err != nil {
		return nil, err
	}
	seat, armies := in.Seat.Other(), in.Scenario.Armies
	o := &Offer{Setup: setup, Seat: seat, Army: armies[seat]}
	// Goals and starts are written for the scenario's own figures.
	if !in.FixedArmy && (!in.Scenario.HasGoals() || in.Scenario.GoalsOff) {
		o.roster, _ = in.Library.Roster(in.Scenario) // Setup has just used it
		o.Cards = o.roster.All()
		o.Budget = cmp.Or(in.Scenario.Budget, max(o.roster.Muster(armies[0], 0).Cost, o.roster.Muster(armies[1], 0).Cost))
	}
	return o, nil
}

// setup is the offered game with the guest's army, if it brings one.
func (in *Invitation) setup(o *Offer, army *units.Army) (*game.Setup, error) {
	if army == nil {
		return o.Setup, nil
	}
	if err := o.Check(*army); err != nil {
		return nil, err
	}
	chosen := in.Scenario
	chosen.Armies[o.Seat] = *army
	return in.Library.Setup(chosen)
}

// Roster returns the cards that the guest may build an army from, or nil if it must take the scenario's.
func (o *Offer) Roster() *units.Roster { return o.roster }

// Check says why the guest may not bring an army.
func (o *Offer) Check(army units.Army) error {
	if o.roster == nil {
		return errors.New("the host has fixed the armies of this game")
	}
	return errors.Join(names.Check(army.Name), o.roster.Muster(army, o.Budget).Err())
}

// validate holds an offer from another machine to the limits of the data files. Its Setup was checked as it was read.
func (o *Offer) validate() error {
	if o.Setup == nil || o.Seat > 1 || o.Budget < 0 || len(o.Army.Squads) > units.MaxFigures {
		return errors.New("an offer with no battle, seat or budget")
	}
	if len(o.Cards) > 0 {
		o.roster = new(units.Roster)
	}
	for _, card := range o.Cards {
		if card == nil {
			return errors.New("a blank unit card")
		}
		if err := errors.Join(card.Validate(), o.roster.Put(card)); err != nil {
			return fmt.Errorf("a unit card: %w", err)
		}
	}
	return names.Check(o.Army.Name)
}
