package rulebook

import (
	"fmt"

	"skirmish/game/engine/rules"
)

func entry(name, format string, numbers ...any) Entry {
	return Entry{Name: name, Text: fmt.Sprintf(format, numbers...)}
}

func round(r *rules.Rules) []Entry {
	activation := "Player A activates each of its figures once, in any order. Then player B does."
	if r.AlternateActivations {
		activation = "The players take turns to activate one figure, A first, until each figure has acted once."
	}
	lasts := "this round"
	if r.CommandLastsGame {
		lasts = "the rest of the game"
	}
	recovery := "Stamina does not come back."
	if r.StaminaRecovery > 0 {
		recovery = fmt.Sprintf("Each figure regains %d stamina.", r.StaminaRecovery)
	}
	return []Entry{
		entry("Winning", "Destroy the other army, or have more victory points after the last round. "+
			"You score the cost of every enemy figure lost or converted, %d for each objective that you stand on "+
			"when a round ends, and your completed cards.", r.ObjectiveVP),
		entry("Deployment", "Before the first round, each army is placed in its own zone."),
		entry("Initiative", "Both players roll a die. The winner chooses who is player A, and so goes first in each of the round's three turns."),
		entry("Command turn", "Each of your figures with Command gives one point. A point gives any figure +1 attack, defense, speed or range "+
			"for %s. Points stack, but cannot be saved. Then use Command abilities.", lasts),
		entry("Action turn", "%s A figure either moves or makes a ranged attack. Melee may follow a move.", activation),
		entry("Salvage turn", "A killed figure leaves its equipment for %d Salvage turns. A figure standing on it may take one thing: "+
			"the weapon, one wound back, one ability or one grenade. Firing abilities do not work with another's weapon. "+
			"Some factions, such as the Flood, cannot salvage.", r.SalvageTurns),
		entry("End of the round", "Objectives score and timers run down. Shields, Over Shield and Agility renew. %s", recovery),
	}
}

func moving(r *rules.Rules) []Entry {
	shooting := "A figure that moves cannot also shoot or throw, unless it has Quick Strike."
	if r.MoveAndShoot {
		shooting = "It may also shoot or throw, before or after."
	}
	return []Entry{
		entry("Move", "A figure moves up to its speed in hexes, through friends but not enemies, and ends on a free hex. %s", shooting),
		entry("Sprint", "For %d stamina, the move goes %d hexes further.", r.SprintStamina, r.SprintHexes),
		entry("Jump", "For %d stamina, the move gains one leap of up to half the figure's speed, rounded up. "+
			"A leap passes over figures, low cover, overhangs and water, and can land on a platform.", r.JumpStamina),
		entry("Crouch", "Once in an activation a figure may crouch or stand. Crouched, it has +%d defense against shots, hides behind low cover "+
			"and blocks nobody's sight, but moves at half speed and cannot sprint or jump.", r.CrouchDefense),
		entry("Facing", "A figure faces one of its six sides, and the opposite side is its rear. "+
			"It turns toward whatever it attacks. If it did not attack, it may end facing any way."),
	}
}

func attacking(r *rules.Rules) []Entry {
	return []Entry{
		entry("Sight", "Sight is the straight line between two hex centres. Walls, barriers, platforms and standing figures of either army block it. "+
			"From or to a platform, only walls and barriers do. A line along an edge is blocked only if both hexes beside it block."),
		entry("Shot", "Choose an enemy in range and in sight, and roll one die. The target's defense or more hits, for damage equal to your attack. "+
			"Bonuses never take defense above %d.", r.MaxDefense),
		entry("Damage", "Shields absorb damage first, then an Over Shield. The rest is wounds. A figure with no wounds left is killed."),
		entry("Melee attack", "Strike an adjacent enemy for your melee value, or your attack value if you have none, with no roll, and %d times that from its rear. "+
			"Shields still absorb. Firing abilities do not apply.", r.RearMeleeMultiplier),
		entry("Rockets and grenades", "Aim at a hex in range and in sight, and roll one die. 4 or more lands there, and 6 adds 1 damage. "+
			"The blast deals your attack value on its hex and %d less on each neighbour, to friend and foe. Defense does not help.", r.BlastFalloff),
		entry("Drift", "A missed rocket or grenade drifts: left on a 3, right on a 2, onward on a 1. A frag grenade goes a whole die of hexes, "+
			"a rocket half a die, a plasma grenade %d. Walls, barriers and the board's edge stop it.", r.PlasmaDrift),
		entry("Plasma grenade", "This grenade, which the Covenant carry, sticks to a figure that it lands on, and explodes at the end of the next round's Action turn. "+
			"On an empty hex it explodes at once."),
	}
}

func cards() []Entry {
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
		entry("Weather", "With Mission Cards in play, player A rolls the weather in every odd round. It affects both armies."),
		entry("Mission Command", "A card game of its own, in which you line up cards in your log to match a mission. "+
			"Layered on a battle, each player takes one card turn a round, and a completed mission gives victory points."),
	}
}
