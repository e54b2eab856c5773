// Package campaign has the rules of a campaign: the score, the choice of the next battle, and two armies that last.
// It rolls no dice and fights no battle. It hands out each battle's setup, and is told how the match ended.
package campaign

import (
	"slices"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/scenario"
	"skirmish/units"
)

// Unchosen is State.Next until the next battle has been chosen.
const Unchosen = -1

// State is a campaign between two battles. It holds no secret and never changes: Apply and After return another.
type State struct {
	Campaign *scenario.Campaign `json:"campaign,omitempty"`
	Armies   [2]Army            `json:"armies"`
	Fought   []Fought           `json:"fought,omitempty"`
	// Next is the place in the campaign's Battles of the one to be fought, and Chooser the army that says which.
	Next    int         `json:"next"`
	Chooser battle.Army `json:"chooser"`
}

// Fought is a battle that is over.
type Fought struct {
	Place  int           `json:"place"`
	Result battle.Result `json:"result"`
	Fallen [2][]Service  `json:"fallen"`
}

// WonBy reports whether an army won the battle.
func (f *Fought) WonBy(army battle.Army) bool { return !f.Result.Draw && f.Result.Winner == army }

// New returns a campaign before its first battle, or says why it cannot be played.
func New(c *scenario.Campaign) (*State, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	s := &State{Campaign: new(*c)}
	s.Campaign.Path = "" // a save or a guest has no use for it
	for army, cards := range c.StartingFigures() {
		for i := range cards {
			s.enlist(battle.Army(army), &cards[i])
		}
	}
	return s, nil
}

func (s *State) clone() *State {
	next := *s
	next.Fought = slices.Clip(s.Fought)
	for army := range next.Armies {
		next.Armies[army].Figures = slices.Clone(s.Armies[army].Figures)
	}
	return &next
}

// Stake is the stars that a battle is worth, after so many others. They rise, so that an early loss settles little.
func Stake(earlier int) int { return min(1+earlier/2, 3) }

// Stars returns what each army has won.
func (s *State) Stars() (stars [2]int) {
	for earlier, f := range s.Fought {
		if !f.Result.Draw {
			stars[f.Result.Winner] += Stake(earlier)
		}
	}
	return stars
}

// StarsLeft is what the battles that remain are worth.
func (s *State) StarsLeft() (stars int) {
	for earlier := len(s.Fought); earlier < len(s.Campaign.Battles); earlier++ {
		stars += Stake(earlier)
	}
	return stars
}

// Over reports whether every battle has been fought, or an army can no longer be caught.
func (s *State) Over() bool {
	stars, left := s.Stars(), s.StarsLeft()
	return left == 0 || max(stars[0]-stars[1], stars[1]-stars[0]) > left
}

// Winner is the army with more stars, or else the one that won last. There is none if every battle was drawn.
func (s *State) Winner() (winner battle.Army, ok bool) {
	stars := s.Stars()
	for _, f := range slices.Backward(s.Fought) {
		if won := f.Result.Winner; !f.Result.Draw && stars[won] >= stars[won.Other()] {
			return won, true
		}
	}
	return 0, false
}

// At returns the battle that was fought at a place, or nil.
func (s *State) At(place int) *Fought {
	if i := slices.IndexFunc(s.Fought, func(f Fought) bool { return f.Place == place }); i >= 0 {
		return &s.Fought[i]
	}
	return nil
}

// Open reports whether the next battle may be at a place: a new one, with a road from an earlier battle.
func (s *State) Open(place int) bool {
	if len(s.Fought) == 0 {
		return place == 0
	}
	return !s.Over() && s.At(place) == nil &&
		slices.ContainsFunc(s.Fought, func(f Fought) bool { return slices.Contains(s.Campaign.Battles[f.Place].Links, place) })
}

func (s *State) openPlaces() (places []int) {
	for place := range s.Campaign.Battles {
		if s.Open(place) {
			places = append(places, place)
		}
	}
	return places
}

// Ready reports whether both armies are ready to fight the next battle.
func (s *State) Ready() bool { return s.Armies[0].Ready && s.Armies[1].Ready }

// Setup makes the next battle ready to play. It must have been chosen.
func (s *State) Setup() (*game.Setup, error) {
	var figures [2]units.Cards
	for army := range s.Armies {
		for i := range s.Armies[army].Figures {
			figures[army] = append(figures[army], s.Card(&s.Armies[army].Figures[i]))
		}
	}
	return s.Campaign.Setup(s.Next, figures)
}
