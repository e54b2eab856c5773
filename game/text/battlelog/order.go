package battlelog

import (
	"fmt"

	"skirmish/game/engine/battle"
	"skirmish/game/text/rulebook"
	"skirmish/units/effect"
)

// Order words an allowed action as an order.
func Order(s *battle.State, a battle.Action) string {
	if a.Kind == battle.UseAbility {
		return abilityOrder(s, a)
	}
	name, target := Name(s, a.Figure), Name(s, a.Target)
	at := " at " + a.Hex.String()
	texts := [battle.KindCount]string{
		battle.EndTurn:         "End the turn",
		battle.Place:           fmt.Sprintf("Place %s%s, facing %v", name, at, a.Facing),
		battle.AutoDeploy:      "Deploy automatically",
		battle.ChooseFirst:     "Have " + ArmyName(s, a.Army) + " go first",
		battle.Boost:           fmt.Sprintf("Give %s +1 %v", name, a.Stat),
		battle.LaunchProbe:     "Launch the Probe" + at,
		battle.FireEMP:         "Fire the EMP",
		battle.GoBerserk:       "Send " + name + " berserk",
		battle.OrderOverShield: fmt.Sprintf("Have %s use Over Shield: %v", name, a.Order),
		battle.Detonate:        "Set off the C-4",
		battle.Salvage:         "Have " + name + " take " + LootText(s, a.Loot, a.Ability),
		battle.Move:            fmt.Sprintf("%s to %v", rulebook.Capital(a.Gait.String()), a.Hex),
		battle.Drop:            "Drop " + name + at,
		battle.ChangeStance:    StanceOrder(s.Figure(a.Figure)),
		battle.Shoot:           "Shoot " + target,
		battle.Melee:           "Strike " + target,
		battle.Infest:          "Infest " + target,
		battle.FireRocket:      "Fire a rocket" + at,
		battle.ThrowFrag:       "Throw a frag grenade" + at,
		battle.ThrowPlasma:     "Throw a plasma grenade" + at,
		battle.PlantCharge:     "Plant C-4" + at,
		battle.Spot:            "Mark " + a.Hex.String() + " for rockets",
		battle.EndActivation:   fmt.Sprintf("Finish with %s, facing %v", name, a.Facing),
	}
	for ability := range a.Use.All() {
		texts[a.Kind] += " + " + ability.String()
	}
	return texts[a.Kind]
}

// StanceOrder is the order that changes a figure's stance.
func StanceOrder(f *battle.Figure) string {
	if f.Crouched {
		return "Stand"
	}
	return "Crouch"
}

func abilityOrder(s *battle.State, a battle.Action) string {
	switch ability := s.Setup.Ability(a.Ability); {
	case ability.Target == effect.AHex:
		return fmt.Sprintf("Use %s at %v", ability.Name, a.Hex)
	case ability.Target.IsFigure():
		return fmt.Sprintf("Use %s on %s", ability.Name, Name(s, a.Target))
	default:
		return "Use " + ability.Name
	}
}
