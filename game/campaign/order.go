package campaign

import (
	"errors"
	"fmt"
	"slices"

	"skirmish/data/files/names"
	"skirmish/game/engine/battle"
	"skirmish/units"
)

// Kind is a sort of order.
type Kind uint8

// The kinds of order.
const (
	// Choose makes the place in Index the next battle.
	Choose Kind = iota
	// Recruit buys a figure of the unit in Name, and Dismiss lets the figure of that Name go.
	Recruit
	Dismiss
	// Upgrade sets Taken to Index, on the figure of that Name.
	Upgrade
	// Refit spends what is left of the budget as a bot would.
	Refit
	Ready
	Unready
)

var kindNames = names.Enum[Kind]{Kind: "order", Names: []string{"choose", "recruit", "dismiss", "upgrade", "refit", "ready", "unready"}}

// MarshalText writes the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(kindNames.Name(k)), nil }

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(text []byte) error { return kindNames.Parse(text, k) }

// Order is one decision between two battles.
type Order struct {
	Kind  Kind   `json:"kind"`
	Name  string `json:"name,omitempty"`
	Index int    `json:"index,omitempty"`
}

// Check says why an army may not give an order.
func (s *State) Check(army battle.Army, o Order) error {
	switch {
	case s.Over():
		return errors.New("the campaign is over")
	case o.Kind == Choose && !s.Open(o.Index):
		return errors.New("no road leads to a new battle there")
	case o.Kind == Choose && army != s.Chooser:
		return fmt.Errorf("%s has the choice", s.Campaign.Sides[s.Chooser].Name)
	case o.Kind == Recruit:
		return s.checkRecruit(army, o.Name)
	case o.Kind == Dismiss, o.Kind == Upgrade:
		return s.checkFigure(army, o)
	case o.Kind == Ready && s.Next == Unchosen:
		return fmt.Errorf("%s has yet to choose the next battle", s.Campaign.Sides[s.Chooser].Name)
	case o.Kind == Ready && len(s.Armies[army].Figures) == 0:
		return fmt.Errorf("%s has no figures: recruit some first", s.Campaign.Sides[army].Name)
	}
	return nil
}

func (s *State) checkRecruit(army battle.Army, unit string) error {
	side, figures := &s.Campaign.Sides[army], s.Armies[army].Figures
	if !slices.Contains(side.Recruits, unit) {
		return fmt.Errorf("%s has no such recruit", side.Name)
	}
	card := s.Recruit(unit)
	if card.Limit == 1 && slices.ContainsFunc(s.Fallen(army), func(f Service) bool { return f.Unit == unit }) {
		return fmt.Errorf("%s has fallen, and there is no other", unit)
	}
	if err := s.afford(army, card.Cost); err != nil {
		return err
	}
	for place := range s.Campaign.Battles {
		if b := &s.Campaign.Battles[place]; s.At(place) == nil && len(figures) >= b.Room(army) {
			return fmt.Errorf("%s has room for only %d figures", b.Name, b.Room(army))
		}
	}
	larger := units.Army{Name: side.Name, Squads: []units.Squad{{Count: 1, Unit: unit}}}
	for i := range figures {
		larger.Squads = append(larger.Squads, units.Squad{Count: 1, Unit: figures[i].Unit})
	}
	return s.Campaign.Roster().Muster(larger, 0).Err()
}

func (s *State) checkFigure(army battle.Army, o Order) error {
	at := s.find(army, o.Name)
	if at < 0 {
		return errors.New("the army has no such figure")
	}
	if o.Kind == Dismiss {
		return nil
	}
	f := s.Armies[army].Figures[at]
	if o.Index < 0 || o.Index > len(f.Offers) {
		return fmt.Errorf("%s has not earned that upgrade", f.Name)
	}
	was := f.Cost()
	f.Taken = o.Index
	return s.afford(army, f.Cost()-was)
}

func (s *State) afford(army battle.Army, price int) error {
	if short := price - s.Unspent(army); short > 0 && price > 0 {
		return fmt.Errorf("the budget is %d short of that", short)
	}
	return nil
}

func (s *State) find(army battle.Army, name string) int {
	return slices.IndexFunc(s.Armies[army].Figures, func(f Figure) bool { return f.Name == name })
}

// Apply returns the campaign after an army's order, or says why that is refused.
func (s *State) Apply(army battle.Army, o Order) (*State, error) {
	if err := s.Check(army, o); err != nil {
		return nil, err
	}
	next := s.clone()
	next.carryOut(army, o)
	return next, nil
}

func (s *State) carryOut(army battle.Army, o Order) {
	own := &s.Armies[army]
	switch o.Kind {
	case Choose:
		if s.Next != o.Index { // the other army made ready for different ground
			s.Next, s.Armies[army.Other()].Ready = o.Index, false
		}
	case Recruit:
		s.enlist(army, s.Recruit(o.Name))
	case Dismiss:
		at := s.find(army, o.Name)
		own.Figures = slices.Delete(own.Figures, at, at+1)
	case Upgrade:
		own.Figures[s.find(army, o.Name)].Taken = o.Index
	case Refit:
		s.refit(army)
	case Ready, Unready:
	}
	own.Ready = o.Kind == Ready
}
