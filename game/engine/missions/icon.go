package missions

import (
	"slices"

	"skirmish/game/engine/battle"
)

// Icon names the drawing for whatever is most particular about a card.
func (c *Card) Icon() string {
	by := func(causes ...battle.Cause) bool { return len(c.By) > 0 && slices.Contains(causes, c.By[0]) }
	name := [...]string{
		Hold: "objective", Surround: "lock-target", Kill: "skull", Wound: "attack",
		Move: "move", Salvage: "salvage", Survive: "defense", KeepAlive: "defense", Escape: "exit", Carry: "flag",
	}[c.Condition]
	switch {
	case c.Condition >= KeepAlive:
	case c.structures:
		name = "structure"
	case by(battle.ByMelee, battle.ByRearMelee):
		name = "melee"
	case by(battle.ByFrag, battle.ByPlasma, battle.ByStuckPlasma):
		name = "grenade"
	case c.Gait.Jumps():
		name = "jump"
	case c.Gait.Sprints():
		name = "sprint"
	case c.Figure == Commander || c.Target == EnemyCommander:
		name = "command"
	case c.Figure == Crouched:
		name = "crouch"
	case c.Figure == Wounded:
		name = "wounds"
	case c.Condition == Wound && c.MinDistance > 0:
		name = "scope"
	case c.Different == DifferentTargets:
		name = "auto-fire"
	}
	return name
}
