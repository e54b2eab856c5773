// Package decision divides play into the runs of actions that a player settles on at once:
// an activation as far as its first die, a Command turn, a salvage. Hints and reviews deal in those.
package decision

import (
	"slices"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
)

// Closes reports whether an action is the last of its decision, given where the battle stood before it and what it led to.
func Closes(before *battle.Progress, a game.Action, events []game.Event, after *battle.State) bool {
	switch {
	case a.Module != game.Battle, before.Paused, after.Paused, slices.ContainsFunc(events, game.Event.Reveals):
		return true
	case before.Round != after.Round || before.Phase != after.Phase || before.Turn != after.Turn:
		return true
	case after.Phase == battle.ActionTurn:
		return after.Activation.Figure == battle.None && a.Battle.Kind != battle.OrderOverShield
	}
	return after.Phase == battle.SalvageTurn
}

// Take has a pairing's bot take one decision of the battle, and returns its actions.
func Take(p *bot.Pairing) (run []battle.Action) {
	for {
		var events []game.Event
		before := p.Match.Battle.Progress
		_, a := p.Step(&events)
		if run = append(run, a.Battle); Closes(&before, a, events, &p.Match.Battle) {
			return run
		}
	}
}

// Actor is the figure whose activation or salvage a run is, or None.
func Actor(s *battle.State, run []battle.Action) battle.ID {
	i := slices.IndexFunc(run, func(a battle.Action) bool { return a.Kind.NamesFigure() && a.Kind != battle.OrderOverShield })
	if i < 0 || s.Phase != battle.ActionTurn && s.Phase != battle.SalvageTurn {
		return s.Activation.Figure
	}
	return run[i].Figure
}
