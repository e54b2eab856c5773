package campaign

import (
	"errors"
	"fmt"
	"slices"

	"skirmish/data/files/names"
	"skirmish/game/engine/battle"
	"skirmish/units"
)

// mostGains is far beyond what a figure can come by in the longest campaign.
const mostGains = 500

// Validate says why a state from a save or another machine cannot be played on from.
func (s *State) Validate() error {
	if s == nil || s.Campaign == nil {
		return errors.New("it holds no campaign")
	}
	if err := s.Campaign.Validate(); err != nil {
		return err
	}
	if !s.inOrder() {
		return errors.New("its battles could not have been fought in that order")
	}
	for army := range battle.Army(2) {
		if err := s.checkArmy(army); err != nil {
			return fmt.Errorf("%s: %w", s.Campaign.Sides[army].Name, err)
		}
	}
	return nil
}

func (s *State) inOrder() bool {
	for i, f := range s.Fought {
		if earlier := (State{Campaign: s.Campaign, Fought: s.Fought[:i]}); f.Result.Winner > 1 || !earlier.Open(f.Place) {
			return false
		}
	}
	if s.Next == Unchosen {
		return s.Chooser < 2 && !s.Armies[0].Ready && !s.Armies[1].Ready
	}
	return s.Chooser < 2 && s.Open(s.Next)
}

func (s *State) checkArmy(army battle.Army) error {
	figures, served := s.Armies[army].Figures, s.Fallen(army)
	if len(figures) > units.MaxFigures || len(served) > len(s.Fought)*units.MaxFigures {
		return errors.New("it has more figures than the limit")
	}
	for i := range figures {
		if err := figures[i].validate(); err != nil {
			return err
		}
		served = append(served, figures[i].Service)
	}
	for _, f := range served {
		if names.Check(f.Name) != nil || s.Recruit(f.Unit) == nil {
			return errors.New("one of its figures has no name or no unit")
		}
	}
	return nil
}

func (f *Figure) validate() error {
	_, dearest := units.Cost.Bounds()
	if f.Base.Name != f.Unit || f.Taken < 0 || f.Taken > len(f.Offers) || len(f.Offers) > units.MaxFigures || len(f.Gains) > mostGains ||
		slices.ContainsFunc(f.Offers, func(o Offer) bool { return o.Price < 1 || o.Price > dearest-f.Base.Cost }) ||
		slices.ContainsFunc(f.Gains, func(gain string) bool { return names.Check(gain) != nil }) {
		return errors.New("one of its figures has another's card, or an upgrade that cannot be")
	}
	return f.Base.Validate()
}
