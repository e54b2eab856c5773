package missioncommand

import (
	"errors"
	"fmt"
	"reflect"

	"skirmish/game/engine/dice"
)

// Position is the changing part of a game in named fields, secrets included: the form in which it is saved.
type Position struct {
	Public
	// Deck is drawn from its right end.
	Deck  Pile             `json:"deck"`
	Hands [MaxPlayers]Pile `json:"hands"`
	// Missions holds each seat's stack, as indexes into the box's missions.
	Missions [MaxPlayers][DifficultyCount]uint16 `json:"missions"`
	// Draws is how far the stream of chance has run.
	Draws int `json:"draws"`
}

// maxDraws is more than a game within the limits can take, even if every turn reshuffles the whole deck.
const maxDraws = MaxMissions + (MaxRounds*MaxPlayers+1)*MaxCards

// Position returns the game as it stands.
func (s *State) Position() Position {
	p := s.at
	p.Draws = s.chance.Drawn()
	return p
}

// Restore resumes a game at a position, given the fresh stream that New was given.
// It refuses a setup or a position that no game could have had.
func Restore(setup *Setup, p Position, chance dice.Source) (State, error) {
	if err := setup.Validate(); err != nil {
		return State{}, err
	}
	s := State{setup: setup, chance: chance, at: p}
	s.at.Draws = 0
	if err := errors.Join(p.validate(0), within("the number of draws", p.Draws, 0, maxDraws)); err != nil {
		return State{}, err
	}
	if err := s.validate(); err != nil {
		return State{}, err
	}
	s.chance.Skip(p.Draws)
	return s, nil
}

func (s *State) validate() error {
	p, want := &s.at, s.setup.beforeTheDeal()
	if p.Players != want.Players || p.Level != want.Level || p.Switches != want.Switches ||
		p.Layered != want.Layered || p.MissionVP != want.MissionVP {
		return errors.New("the position belongs to another setup")
	}
	if p.Phase == Debrief || p.Phase == Waiting && !p.Layered || p.Phase == Playing && p.Hands[p.Turn].Len() == 0 {
		return fmt.Errorf("the game cannot go on from the %s phase of this position", p.Phase)
	}
	return errors.Join(s.validateCards(), s.validateMissions())
}

func (s *State) validateCards() error {
	var found [FaceCount]int
	count := func(p *Pile) int {
		for _, card := range p.Cards() {
			found[card]++
		}
		return p.Len()
	}
	count(&s.at.Discards)
	if count(&s.at.Deck) != s.at.DeckSize {
		return errors.New("the deck is not of its stated size")
	}
	for seat := range s.at.Players {
		count(&s.at.Seats[seat].Log)
		if count(&s.at.Hands[seat]) != s.at.Seats[seat].HandSize {
			return fmt.Errorf("the hand of seat %d is not of its stated size", seat+1)
		}
	}
	for card := WeaponCard; card < FaceCount; card++ {
		if want := s.setup.Box.Deck[card]; found[card] != want {
			return fmt.Errorf("the position has %d %s cards and the box has %d", found[card], card, want)
		}
	}
	return nil
}

func (s *State) validateMissions() error {
	missions := s.setup.Box.Missions
	for seat := range s.at.Players {
		for d := range Difficulty(s.at.Level.Missions()) {
			if i := int(s.at.Missions[seat][d]); i >= len(missions) || missions[i].Difficulty != d {
				return fmt.Errorf("seat %d has no %s mission", seat+1, d)
			}
		}
		if !reflect.DeepEqual(s.at.Seats[seat].Mission, s.faceUpMission(seat)) {
			return fmt.Errorf("the face-up mission of seat %d is not the top of its stack", seat+1)
		}
	}
	return nil
}
