package record

import (
	"fmt"

	"skirmish/data/files/names"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
)

// Validate says why a player who was read from outside cannot be shown.
func (p Player) Validate() error {
	for _, name := range []string{p.Name, p.Bot} {
		if name == "" {
			continue
		}
		if err := names.Check(name); err != nil {
			return err
		}
	}
	return nil
}

// CheckSteps says why steps that were read from outside cannot be shown in a game that has come to a view.
// It does not ask whether the rules allow them.
func CheckSteps(steps []Step, v *game.View) error {
	if len(steps) > MaxSteps {
		return fmt.Errorf("it has more than the limit of %d actions", MaxSteps)
	}
	for i, step := range steps {
		if step.Seat > 1 {
			return fmt.Errorf("action %d is by a seat that does not exist", i+1)
		}
		for _, e := range step.Events {
			if !showable(e, v.Battle) || e.Module == game.Goals && !v.Setup.Goals.Fits(e.Goal, v.Battle) {
				return fmt.Errorf("action %d has an event that names an army, a figure, a hex, an ability, a goal or a die that does not exist", i+1)
			}
		}
	}
	return nil
}

func showable(e game.Event, s *battle.State) bool {
	b, board := &e.Battle, s.Setup.Board
	figure := func(id battle.ID) bool { return id == battle.None || s.Exists(id) }
	return b.Army < 2 && e.Mission.Seat < 2 && uint(e.MissionCommand.Seat) < 2 && uint(e.MissionCommand.Target) < 2 &&
		s.Setup.Fits(b) && figure(b.Figure) && figure(b.Target) && board.Contains(b.From) && board.Contains(b.To) &&
		b.Die <= dice.Sides && e.Mission.Die <= dice.Sides &&
		(e.MissionCommand.Mission == "" || names.Check(e.MissionCommand.Mission) == nil)
}
