package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"skirmish/data/files/names"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
	"skirmish/game/engine/rules"
)

// Spec is all the data of a match, so that it can be played with no other file.
type Spec struct {
	Name   string       `json:"name"`
	Battle battle.Spec  `json:"battle"`
	Goals  []goals.Goal `json:"goals,omitempty"`
	// Missions and MissionCommand are nil for a side-module that is switched off.
	Missions       *missions.Box       `json:"missions,omitempty"`
	MissionCommand *missioncommand.Box `json:"mission_command,omitempty"`
}

// Setup is a spec made ready to play. It never changes, so any number of matches share one.
// Its JSON form is its Spec, which is checked in full when it is read.
type Setup struct {
	Name   string
	Battle *battle.Setup
	// Goals, Missions and MissionCommand are nil for a side-module that the match does not have.
	Goals          *goals.Setup
	Missions       *missions.Setup
	MissionCommand *missioncommand.Setup
}

// NewSetup checks that a match can be played, and prepares it. The unit cards must be valid.
func NewSetup(spec Spec) (*Setup, error) {
	prepared, err := battle.NewSetup(spec.Battle)
	if err != nil {
		return nil, err
	}
	s := &Setup{Name: spec.Name, Battle: prepared}
	if len(spec.Goals) > 0 {
		if s.Goals, err = goals.NewSetup(spec.Goals, prepared); err != nil {
			return nil, err
		}
	}
	if spec.Missions != nil {
		if s.Missions, err = missions.NewSetup(*spec.Missions, prepared); err != nil {
			return nil, err
		}
	}
	if spec.MissionCommand != nil {
		s.MissionCommand = missioncommand.LayeredSetup(*spec.MissionCommand, missioncommand.SwitchesOf(spec.Battle.Rules))
		if err := s.MissionCommand.Validate(); err != nil {
			return nil, fmt.Errorf("the Mission Command box: %w", err)
		}
	}
	return s, nil
}

// Spec returns the setup's data, from which NewSetup makes a variant of it. The lists in it are shared.
func (s *Setup) Spec() Spec {
	spec := Spec{Name: s.Name, Battle: s.Battle.Spec}
	if s.Goals != nil {
		spec.Goals = s.Goals.Goals
	}
	if s.Missions != nil {
		spec.Missions = new(s.Missions.Box)
	}
	if s.MissionCommand != nil {
		spec.MissionCommand = new(s.MissionCommand.Box)
	}
	return spec
}

// Swapped returns the same match with the armies' deployment zones exchanged.
func (s *Setup) Swapped() (*Setup, error) {
	spec := s.Spec()
	if s.Battle.FixesHexes() || slices.ContainsFunc(spec.Goals, func(g goals.Goal) bool { return g.FixesHexes() }) {
		return nil, errors.New("the hexes that the scenario names tie each army to its end of the map")
	}
	spec.Battle.SwapZones = !spec.Battle.SwapZones
	return NewSetup(spec)
}

// MarshalJSON writes the setup's Spec.
func (s *Setup) MarshalJSON() ([]byte, error) { return json.Marshal(s.Spec()) }

// UnmarshalJSON reads a Spec, and refuses one that no files could have given.
func (s *Setup) UnmarshalJSON(text []byte) error {
	var spec Spec
	if err := json.Unmarshal(text, &spec); err != nil {
		return err
	}
	if err := spec.checkCardsAndNames(); err != nil {
		return err
	}
	setup, err := NewSetup(spec)
	if err == nil {
		*s = *setup
	}
	return err
}

func (spec *Spec) checkCardsAndNames() error {
	armies := &spec.Battle.Armies
	for _, card := range slices.Concat(armies[0].Units, armies[1].Units, spec.Battle.Spawn) {
		if err := card.Validate(); err != nil {
			return err
		}
	}
	if spec.Battle.Rules == (rules.Rules{}) {
		return errors.New("the setup has no rules")
	}
	for _, name := range []string{spec.Name, armies[0].Name, armies[1].Name} {
		if err := names.Check(name); err != nil && name != "" {
			return err
		}
	}
	return nil
}
