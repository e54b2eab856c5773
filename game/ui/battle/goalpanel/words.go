package goalpanel

import (
	"fmt"
	"slices"

	"skirmish/assets/sound"
	"skirmish/game"
	"skirmish/game/engine/goals"
	"skirmish/game/text/battlelog"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/widget"
)

// Announce tells the player of a goal achieved, or of a flag that changes hands.
func Announce(app *ui.App, c *widget.Context, v *game.View, e game.Event) {
	if e.Module != game.Goals {
		return
	}
	switch e.Goal.Kind {
	case goals.Achieved:
		app.Play(sound.Score)
	case goals.FlagTaken, goals.FlagDropped:
		app.Play(sound.Power)
	default:
		return
	}
	c.Toast(battlelog.GoalText(v, e.Goal), widget.ArmyColor(int(e.Goal.Army)))
}

// Verdict says in a sentence how a goal ended a battle.
func Verdict(v *game.View) string {
	r, s := v.Result(), v.Battle
	winner := battlelog.ArmyName(s, r.Winner)
	if !r.OnPoints {
		list := of(v, r.Winner)
		won := list[slices.IndexFunc(list, func(g goal) bool { return g.Wins && g.status() == goals.Done })]
		return fmt.Sprintf("%s won in round %d by a goal: %s.", winner, s.Round, won.Name)
	}
	cause := "Both armies reached a winning goal together"
	if !s.Won[0] {
		cause = "An army's last figure has left the board"
	}
	if r.Draw {
		return fmt.Sprintf("%s. A draw at %d victory points each.", cause, r.VP[0])
	}
	return fmt.Sprintf("%s. %s won on points, %d to %d.", cause, winner, r.VP[r.Winner], r.VP[r.Winner.Other()])
}
