package scenario

import (
	"errors"
	"slices"

	"skirmish/game"
	"skirmish/game/battle"
	"skirmish/units"
)

// Setup makes a scenario ready to play, or returns every reason why it cannot be.
func (l *Library) Setup(s Scenario) (*game.Setup, error) {
	roster, err := l.Roster(s)
	if err != nil {
		return nil, err
	}
	spec := battle.Spec{Board: s.Board, Rules: l.Rules(s), Rounds: s.Rounds}
	for i, army := range s.Armies {
		muster := roster.Muster(army, s.Budget)
		err = errors.Join(err, muster.Err())
		spec.Armies[i].Name = army.Name
		for _, card := range muster.Figures {
			spec.Armies[i].Units = append(spec.Armies[i].Units, *card)
			spec.Spawn = addSpawn(spec.Spawn, card, roster)
		}
	}
	if err != nil {
		return nil, err
	}
	match := game.Spec{Name: s.Name, Battle: spec}
	if s.Missions {
		match.Missions = &l.Missions
	}
	if s.MissionCommand {
		match.Command = &l.CardGame
	}
	return game.NewSetup(match)
}

// addSpawn adds the cards that one bursts into, and that they burst into, unless they are listed already.
func addSpawn(spawn []units.Unit, card *units.Unit, roster *units.Roster) []units.Unit {
	if card.BurstsInto.Count == 0 {
		return spawn
	}
	child, err := roster.Find(card.BurstsInto.Unit)
	if err != nil || slices.ContainsFunc(spawn, func(u units.Unit) bool { return u.Name == child.Name }) {
		return spawn
	}
	return addSpawn(append(spawn, *child), child, roster)
}
