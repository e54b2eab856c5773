package campaign

import (
	"fmt"
	"slices"
	"strconv"

	"skirmish/data/files/names"
	"skirmish/game/engine/battle"
	"skirmish/units"
)

// Army is one side's figures.
type Army struct {
	Figures []Figure `json:"figures"`
	// Ready is set once its player has finished with it for the next battle.
	Ready bool `json:"ready,omitempty"`
}

// Service is who a figure is, and what it has done.
type Service struct {
	// Name is its own in its army, among the living and the fallen.
	Name    string `json:"name"`
	Unit    string `json:"unit"`
	Battles int    `json:"battles,omitempty"`
	Kills   int    `json:"kills,omitempty"`
}

// Figure is a member of an army.
type Figure struct {
	Service

	// Base is its card with all that it gained before its last battle ended. State.Card completes it.
	Base units.Unit `json:"card"`
	// Gains says in a few words each what those gains were.
	Gains []string `json:"gains,omitempty"`
	// Offers are the upgrades that it may choose from for surviving its last battle.
	Offers []Offer `json:"offers,omitempty"`
	// Taken is the one that it has chosen, counted from 1, or 0.
	Taken int `json:"taken,omitempty"`
}

// Offer is an upgrade, and what it adds to its figure's cost.
type Offer struct {
	Upgrade units.Improvement `json:"upgrade"`
	Price   int               `json:"price"`
}

func (o Offer) String() string {
	if _, raises := o.Upgrade.Stat(); raises {
		return "+1 " + o.Upgrade.String()
	}
	return o.Upgrade.String()
}

// Cost is what the figure takes of the budget.
func (f *Figure) Cost() int {
	if f.Taken == 0 {
		return f.Base.Cost
	}
	return f.Base.Cost + f.Offers[f.Taken-1].Price
}

// Recruit returns the card that a new figure of a unit has, or nil if the campaign has none.
func (s *State) Recruit(unit string) *units.Unit {
	if i := slices.IndexFunc(s.Campaign.Cards, func(u units.Unit) bool { return u.Name == unit }); i >= 0 {
		return &s.Campaign.Cards[i]
	}
	return nil
}

// Card returns the card that a figure will fight with.
func (s *State) Card(f *Figure) units.Unit {
	card := f.Base
	card.Nickname, card.Picture, card.Cost = f.Name, s.Recruit(f.Unit).Picture, f.Cost()
	if f.Taken > 0 {
		card.Improve(f.Offers[f.Taken-1].Upgrade)
	}
	return card
}

// Budget is the most that an army may cost in the next battle.
func (s *State) Budget(army battle.Army) int {
	budget := s.Campaign.Budget + len(s.Fought)*s.Campaign.Growth
	for _, f := range s.Fought {
		if f.WonBy(army) {
			budget += s.Campaign.Battles[f.Place].Spoils
		}
	}
	return budget
}

// Unspent is what an army's figures leave of its budget.
func (s *State) Unspent(army battle.Army) int {
	left := s.Budget(army)
	for i := range s.Armies[army].Figures {
		left -= s.Armies[army].Figures[i].Cost()
	}
	return left
}

// Fallen lists an army's dead, the latest battle's first.
func (s *State) Fallen(army battle.Army) (fallen []Service) {
	for _, f := range slices.Backward(s.Fought) {
		fallen = append(fallen, f.Fallen[army]...)
	}
	return fallen
}

func (s *State) enlist(army battle.Army, card *units.Unit) {
	f := Figure{Service: Service{Name: s.freeName(army, card), Unit: card.Name}, Base: *card}
	f.Base.Picture = nil // the campaign's own card keeps the only copy
	s.Armies[army].Figures = append(s.Armies[army].Figures, f)
}

// freeName is the first of an army's names that nobody has had, or else the unit's with a number.
// A unit of which an army holds only one has a name already.
func (s *State) freeName(army battle.Army, card *units.Unit) string {
	taken := map[string]bool{}
	for _, f := range s.Fallen(army) {
		taken[f.Name] = true
	}
	for i := range s.Armies[army].Figures {
		taken[s.Armies[army].Figures[i].Name] = true
	}
	wanted := s.Campaign.Sides[army].Names
	if card.Limit == 1 {
		wanted = append([]string{card.Name}, wanted...)
	}
	if i := slices.IndexFunc(wanted, func(name string) bool { return !taken[name] }); i >= 0 {
		return wanted[i]
	}
	for number := 1; ; number++ {
		digits := strconv.Itoa(number)
		if name := fmt.Sprintf("%.*s %s", names.MaxLength-1-len(digits), card.Name, digits); !taken[name] {
			return names.Tidy(name)
		}
	}
}
