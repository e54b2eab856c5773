package game

import (
	"skirmish/game/engine/missions"
)

// Incentives appends all that the scenario's goals and the active Mission Cards put at stake now, for both armies,
// as steps that need no knowledge of goals or cards: see missions.Incentive. What can no longer be achieved is left
// out. So are the battle's own VP, for kills and objectives.
//
// It allocates nothing once the list has grown, and costs nothing in a battle with neither. Any action can change
// the answer, so ask again after each. Only public facts go into it, so any seat, or the Onlooker, may ask.
func (v *View) Incentives(list []missions.Incentive) []missions.Incentive {
	list = v.Goals.Incentives(v.Battle, list)
	if v.Setup.Missions != nil {
		list = v.Missions.Incentives(v.Battle, list)
	}
	return list
}
