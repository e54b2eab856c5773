package scenario

import (
	"errors"

	"skirmish/game"
	"skirmish/game/engine/battle"
)

// Setup makes a scenario ready to play, or returns every reason why it cannot be.
func (l *Library) Setup(s Scenario) (*game.Setup, error) {
	spec, err := l.battleSpec(s)
	if err == nil && !s.GoalsOff {
		s.fixStarts(&spec, func(_, _ int, failure error) { err = errors.Join(err, failure) })
	}
	if err != nil {
		return nil, err
	}
	match := game.Spec{Name: s.Name, Battle: spec}
	if !s.GoalsOff {
		match.Goals = s.Goals
	}
	if s.Missions {
		match.Missions = &l.ComponentsOf(s).Missions
	}
	if s.MissionCommand {
		match.MissionCommand = &l.ComponentsOf(s).MissionCommand
	}
	return game.NewSetup(match)
}

// battleSpec is a scenario's battle, with no starts fixed.
func (l *Library) battleSpec(s Scenario) (battle.Spec, error) {
	roster, err := l.Roster(s)
	if err != nil {
		return battle.Spec{}, err
	}
	spec := battle.Spec{Board: s.Board, Rules: l.Rules(s), Rounds: s.Rounds}
	for i, army := range s.Armies {
		muster := roster.Muster(army, s.Budget)
		err = errors.Join(err, muster.Err())
		spec.Armies[i].Name = army.Name
		for _, card := range muster.Figures {
			spec.Armies[i].Units = append(spec.Armies[i].Units, *card)
			spec.Spawn = roster.AddSpawn(spec.Spawn, card)
		}
		err = errors.Join(err, checkFighters(&spec.Armies[i]))
	}
	return spec, err
}
