package rules

import (
	"fmt"

	"skirmish/units"
)

func either(second bool, firstText, secondText string) string {
	if second {
		return secondText
	}
	return firstText
}

func count(n int, noun string) string { return fmt.Sprintf("%d %s", n, either(n == 1, noun+"s", noun)) }

// Explain gives a player what any ability does, and what its tag means.
func (r *Rules) Explain(t units.Tagged) (text, tagText string) {
	switch {
	case t.Tag == units.Firing && r.GivesOwnPrice(t):
		tagText = "Firing: off while the figure holds another's weapon."
	case t.Definition == nil:
		tagText = r.TagText(t.Tag)
	case t.Tag == units.Programming:
		tagText = "Programming: costs no stamina."
	case t.Tag == units.Upgrade && !t.Definition.Passive():
		tagText = "Upgrade: part of the figure."
	default:
		tagText = r.TagText(t.Tag)
	}
	if t.Definition == nil {
		return r.AbilityText(t.Ability), tagText
	}
	return t.Definition.Text(t.Free()), tagText
}

// GivesOwnPrice reports whether an ability's text says what it costs, in place of the usual price of its tag.
func (r *Rules) GivesOwnPrice(t units.Tagged) bool {
	return t.Definition != nil || t.Ability == units.C4 || t.Ability == units.QuickStrike && r.MoveAndShoot && r.MoveAfterShot
}

// AbilityText explains a printed ability to a player, with these rules' numbers. TagText gives its price.
func (r *Rules) AbilityText(a units.Ability) string {
	return [units.AbilityCount]string{
		units.LockTarget: fmt.Sprintf("%s, and shots at that target hit on %d+.%s",
			either(r.LockTargetAddsDamage, "One more shot at the same target this activation", "+1 attack against one target this activation"), r.LockTargetNeeds,
			either(r.LockTargetInMelee, "", " If it is free, it works in melee too.")),
		units.AutoFire: fmt.Sprintf("Roll %d dice for each point of the weapon's damage; each %d+ earns a hit roll%s.%s",
			r.AutoFireDice, r.AutoFireNeeds, either(r.AutoFireDealsOne, "", " for 1 damage"),
			either(r.AutoFireUnaided, " Lock Target, Scope and a Probe help those dice too.", "")),
		units.Scope: fmt.Sprintf("For %s shots hit on %d+; a natural 5 adds 1 damage and a natural 6 doubles it.", count(r.ScopeTurns, "round"), r.ScopeNeeds),
		units.ChargedPlasma: fmt.Sprintf("A hit first switches off the target's Shields, Over Shield and Plasma Shields for %s.",
			count(r.ChargedPlasmaTurns, "round")),
		units.QuickStrike: r.quickStrikeText(),
		units.MissileSpotter: fmt.Sprintf("Mark a hex in sight for this round. Friendly rockets at it need no sight, get +%d to land and drift less.",
			r.SpotterBonus),
		units.C4: fmt.Sprintf("Spend all stamina to plant a charge on or next to this hex. Set it off whenever it is your turn: %d damage to every figure within %d hexes.",
			r.C4Damage, r.C4Radius),
		units.Infest:           fmt.Sprintf("Put a lasting counter on an adjacent enemy. At %d counters it joins your army.", r.InfestCounters),
		units.Agility:          "The attacker re-rolls every hit while this figure is in peak condition, and otherwise the first hit of each round.",
		units.Shields:          fmt.Sprintf("Absorbs %d damage each round.", r.ShieldsAbsorb),
		units.OverShield:       fmt.Sprintf("When damage gets past Shields, pays %d stamina to absorb %d over that round.", r.OverShieldStamina, r.OverShieldAbsorb),
		units.ActiveCamouflage: fmt.Sprintf("Shots need a natural %d to hit this figure.", r.CamouflageNeeds),
		units.PlasmaShields:    "Cannot be shot through its front side. Melee and blasts still reach it.",
		units.MyomerFibers:     fmt.Sprintf("+%d speed in peak condition.", r.MyomerSpeed),
		units.PlasmaCoils:      fmt.Sprintf("+%d defense against plasma weapons, except Charged Plasma.", r.PlasmaCoilsDefense),
		units.RocketLaunching:  "The weapon fires rockets: aim at a hex, and the blast also hits its neighbours. A miss drifts.",
		units.Command: fmt.Sprintf("One command point each round: +1 attack, defense, speed or range for one figure, for the %s.",
			either(r.CommandLastsGame, "round", "rest of the game")),
		units.Probe: fmt.Sprintf("Once a game, for %d stamina, launch a Probe with speed %d, defense %d and %s. While it lives this figure has +%d on hit rolls and sees through barriers.",
			r.ProbeStamina, r.ProbeSpeed, r.ProbeDefense, count(r.ProbeWounds, "wound"), r.ProbeBonus),
		units.EMP: fmt.Sprintf("%s off every ability of every %s for %s.",
			either(r.EMPRecharges, "Once a game, switch", "Switch"), either(r.EMPSparesOwn, "figure", "enemy"), count(r.EMPTurns, "round")),
		units.Berserker: fmt.Sprintf("For good: %d attacks an activation, damage times %d, +%d speed, and shots that hit it on a natural 5 deal half. It loses %s each round.",
			r.BerserkerAttacks, r.BerserkerMultiplier, r.BerserkerSpeed, count(r.BerserkerBleed, "wound")),
	}[a]
}

func (r *Rules) quickStrikeText() string {
	switch {
	case !r.MoveAndShoot:
		return "Move and make a ranged attack in one activation, in either order."
	case !r.MoveAfterShot && r.MovingFirePenalty > 0:
		return fmt.Sprintf("Move after a ranged attack. Shots after a move do not need %d more.", r.MovingFirePenalty)
	case !r.MoveAfterShot:
		return "Move after a ranged attack, where others must move first."
	case r.MovingFirePenalty > 0:
		return fmt.Sprintf("Shoots after a move without needing %d more, and for no stamina.", r.MovingFirePenalty)
	}
	return "Adds nothing, as every figure may move and shoot."
}

// TagText explains an ability's type to a player.
func (r *Rules) TagText(t units.Tag) string {
	return map[units.Tag]string{
		units.Programming: "Programming: always on and free.",
		units.Firing:      fmt.Sprintf("Firing: %d stamina a use, and off while the figure holds another's weapon.", r.FiringStamina),
		units.Armour:      "Armour: works by itself when the figure is attacked.",
		units.Upgrade:     "Upgrade: always on.",
		units.Commanded:   "Command: used in the Command turn.",
	}[t]
}

// TraitText explains a trait to a player.
func (r *Rules) TraitText(t units.Trait) string {
	return [units.TraitCount]string{
		units.Vehicle: "Does not crouch, jump or salvage, cannot be infested, and leaves nothing to salvage.",
		units.Hover:   "Crosses water and may stop on it.",
		units.Flying: "Moves over all terrain and figures, and sees and is seen as from a platform. " +
			"Blocks nothing, holds no objective, does not crouch or jump, and takes no part in melee or Infest.",
		units.Structure:    "Never acts, holds no ground and keeps no army in the battle. Cannot be infested, and leaves nothing to salvage.",
		units.IndirectFire: "Its rockets need no sight of the hex that they are aimed at.",
		units.Drop: fmt.Sprintf("Starts off the board. From round %d it may land on any free hex as its move, drifting as a frag grenade does. "+
			"After that round, figures yet to land do not keep an army in the battle.", r.DropRound),
		units.Charge: "May melee after any move, a sprint or jump included.",
	}[t]
}

// BurstText explains to a player what a unit bursts into.
func BurstText(s units.Squad) string {
	return fmt.Sprintf("When killed, releases %dx %s on and around its hex. They act from the next round.", s.Count, s.Unit)
}
