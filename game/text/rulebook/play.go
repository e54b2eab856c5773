package rulebook

import (
	"fmt"

	"skirmish/game/engine/combat"
	"skirmish/game/engine/missions"
	"skirmish/game/engine/rules"
)

func entry(name, format string, numbers ...any) Entry {
	return Entry{Name: name, Text: fmt.Sprintf(format, numbers...)}
}

// pick chooses between two wordings.
func pick(condition bool, ifTrue, ifFalse string) string {
	if condition {
		return ifTrue
	}
	return ifFalse
}

func round(r *rules.Rules) []Entry {
	activation := pick(r.AlternateActivations,
		"The players take turns to activate one figure, A first, until each figure has acted once.",
		"Player A activates each of its figures once, in any order. Then player B does.")
	return []Entry{
		entry("Winning", "Destroy the other army, or have more victory points after the last round. "+
			"You score the cost of every enemy figure lost or converted, %d for each objective that you stand on "+
			"when a round ends, and your completed cards.", r.ObjectiveVP),
		entry("Goals", "A scenario may give an army goals, such as a flag to carry home or a leader to kill. Each scores victory points or wins "+
			"the battle at once. If both armies win so together, the higher score decides. The strip above the board shows every goal."),
		entry("Deployment", "Before the first round, each army is placed in its own zone. A scenario may fix where some figures start, or bring them on in a later round."),
		entry("Initiative", "Both players roll a die. The winner chooses who is player A, and so goes first in each of the round's three turns."),
		entry("Command turn", "Each of your figures with Command gives one point. A point gives any figure +1 attack, defense, speed or range "+
			"for %s. Points stack, but cannot be saved. Then use Command abilities.", pick(r.CommandLastsGame, "the rest of the game", "this round")),
		entry("Action turn", "%s %s", activation, ActivationText(r)),
		entry("Salvage turn", "A killed figure leaves its equipment for %s. A figure standing on it may take one thing: "+
			"the weapon, one wound back, one ability or one grenade. Firing abilities do not work with another's weapon. "+
			"Some factions, such as the Flood, cannot salvage.", Count(r.SalvageTurns, "Salvage turn")),
		entry("End of the round", "Objectives score and timers run down. Shields, Over Shield and Agility renew. %s",
			pick(r.StaminaRecovery > 0, fmt.Sprintf("Each figure regains %d stamina.", r.StaminaRecovery), "Stamina does not come back.")),
	}
}

// ActivationText says which attacks a figure may make in the activation in which it moves.
func ActivationText(r *rules.Rules) string {
	if !r.MoveAndShoot && r.MeleeAfterMove == rules.AfterNoMove {
		return "A figure either moves or attacks. Quick Strike, Charge and Infest are the exceptions."
	}
	return pick(r.MoveAndShoot, "A figure may move and make a ranged attack"+pick(r.MoveAfterShot, ", in either order. ", ". To move after the attack it needs Quick Strike. "),
		"A figure either moves or makes a ranged attack, unless it has Quick Strike. ") + meleeAfterMove(r)
}

func meleeAfterMove(r *rules.Rules) string {
	return [...]string{
		rules.AfterNoMove:  "Melee cannot follow a move, except with Charge.",
		rules.AfterAWalk:   "Melee may follow a walk, and with Charge a sprint or jump too.",
		rules.AfterAnyMove: "Melee may follow any move.",
	}[r.MeleeAfterMove]
}

func moving(r *rules.Rules) []Entry {
	return []Entry{
		entry("Move", "A figure moves up to its speed in hexes, through friends but not enemies, and ends on a free hex. %s", ActivationText(r)),
		entry("Sprint", "For %d stamina, the move goes %s further.", r.SprintStamina, Count(r.SprintHexes, "hex")),
		entry("Jump", "For %d stamina, the move gains one leap of up to half the figure's speed, rounded up, %s a sprint's hexes. "+
			"A leap passes over figures, low cover, overhangs and water, and can land on a platform.",
			r.JumpStamina, pick(r.SprintLengthensJump, "counting", "not counting")),
		entry("Crouch", "Once in an activation a figure may crouch or stand. %s", CrouchedText(r)),
		entry("Facing", "A figure faces one of its six sides, and the opposite side is its rear. "+
			"It turns toward whatever it attacks. If it did not attack, it may end facing any way."),
	}
}

// CrouchedText says what crouching does to a figure.
func CrouchedText(r *rules.Rules) string {
	return fmt.Sprintf("Crouched, it has +%d defense against shots, hides behind low cover and blocks nobody's sight%s.",
		r.CrouchDefense, pick(r.CrouchSlows, ", but moves at half speed and cannot sprint or jump", ""))
}

// RearText says what melee from behind does.
func RearText(r *rules.Rules) string {
	return pick(r.RearMeleeMultiplier == 1, "Melee from behind deals no more than from the front.",
		fmt.Sprintf("Melee from behind deals %d times the damage.", r.RearMeleeMultiplier))
}

// MeleeText explains melee.
func MeleeText(r *rules.Rules) string {
	return fmt.Sprintf("Strike an adjacent enemy for your melee value, or your attack value if you have none, with no roll. "+
		"%s %s Shields still absorb. Firing abilities do not apply%s.",
		RearText(r), meleeAfterMove(r), pick(r.LockTargetInMelee, ", but a free Lock Target does", ""))
}

// BlastText explains where a rocket or grenade lands, and whom it hurts.
func BlastText(r *rules.Rules) string {
	return fmt.Sprintf("On a roll of %d or more it lands where it was aimed, and 6 adds 1 damage; otherwise it drifts. "+
		"The blast deals your attack value on its hex and %s on each neighbour, to friend and foe. Defense does not help.",
		combat.LandsOn, pick(r.BlastFalloff == 0, "as much", fmt.Sprintf("%d less", r.BlastFalloff)))
}

// StickText explains what sets a plasma grenade apart.
const StickText = "It sticks to a figure that it lands on, and explodes at the end of the next round's Action turn."

func attacking(r *rules.Rules) []Entry {
	onTheMove := fmt.Sprintf(" After a move the roll needs %d more, unless the figure has Quick Strike.", r.MovingFirePenalty)
	grenadeRange := fmt.Sprintf(" A grenade's range is %s, whoever throws it.", Count(r.GrenadeRange, "hex"))
	return []Entry{
		entry("Sight", "Sight is the straight line between two hex centres. Walls, barriers, platforms and standing figures of either army block it. "+
			"From or to a platform, only walls and barriers do. A line along an edge is blocked only if both hexes beside it block."),
		entry("Shot", "Choose an enemy in range and in sight, and roll one die. The target's defense or more hits, for damage equal to your attack. "+
			"Bonuses never take defense above %d.%s", r.MaxDefense, pick(r.MoveAndShoot && r.MovingFirePenalty > 0, onTheMove, "")),
		entry("Damage", "Shields absorb damage first, then an Over Shield. The rest is wounds. A figure with no wounds left is killed."),
		entry("Peak condition", "A figure is in peak condition %s.", pick(r.HealingRestoresPeak, "while it has no wounds missing", "until its first wound, healed or not")),
		entry("Melee attack", "%s", MeleeText(r)),
		entry("Rockets and grenades", "Aim one at a hex in range and in sight.%s %s", pick(r.GrenadeRange > 0, grenadeRange, ""), BlastText(r)),
		entry("Drift", "A missed rocket or grenade drifts: left on a 3, right on a 2, onward on a 1. A frag grenade goes a whole die of hexes, "+
			"a rocket half a die, a plasma grenade %d. Walls, barriers and the board's edge stop it.", r.PlasmaDrift),
		entry("Plasma grenade", "The Covenant carry this grenade. %s On an empty hex it explodes at once.", StickText),
	}
}

func weatherText(deck *missions.Box) string {
	when := "at set intervals"
	switch {
	case deck == nil:
	case deck.WeatherLasts == 1:
		when = "every round"
	default:
		when = "in round 1, and again every " + Count(deck.WeatherLasts, "round")
	}
	return "With Mission Cards in play, player A rolls the weather " + when + ". It affects both armies."
}

func cards(deck *missions.Box) []Entry {
	return []Entry{
		entry("Mission Cards", "An optional deck for each player. After initiative you may do one thing: play a card to a free active slot and draw, "+
			"discard from your hand and draw, or discard an active card. Hands are secret; active cards are public."),
		entry("Completing a card", "Only what happens while a card is active counts. Some cards score the moment their deed is done, some at the end of a round, "+
			"and some after the next initiative roll. Their victory points are added when the battle ends."),
		entry("Places on a card", "Look from the middle of your zone to the middle of the enemy's. The centre is halfway, and parts your half from theirs. "+
			"The midfield is the middle third of the way, edge to edge; its outer quarters are the flanks. "+
			"High ground is platforms and ramps; cover is walls, low cover and overhangs."),
		entry("Figures on a card", "A commander has Command or, in an army with none, is one of its costliest figures; all others are troopers. "+
			"An Infest counter counts as a wound, and a conversion as a kill. Probes never count, and flying figures hold no ground."),
		entry("Weather", "%s", weatherText(deck)),
		entry("Mission Command", "A card game of its own, in which you line up cards in your log to match a mission. "+
			"Layered on a battle, each player takes one card turn a round, and a completed mission gives victory points."),
	}
}
