package tutorial

import (
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/hexmap"
	"skirmish/units"
)

// lesson is a small battle, and the moves that win it.
type lesson struct {
	// file is its scenario, in battles, and gist its line in the list.
	file, gist string
	// deck names the Mission Cards that it is played with, if any.
	deck []string
	// dice are the battle's first rolls, initiative included, as they fall if the steps are followed.
	dice  []roll
	steps []step
	// moral is said once it is won.
	moral string
}

// step is one move of the player's, and what the tutor says of it.
type step struct {
	title, text string
	action      game.Action
	// points lists the starts of labels. The first that is on the screen, and not yet switched on, gets a ring.
	points []string
}

func order(a battle.Action) game.Action { return game.Action{Battle: a} }

// The lessons' words give the printed cards' numbers, which their tests hold them to.
var lessons = []lesson{cover, shields, grenades, command, missionCards}

var cover = lesson{
	file: "cover.toml", gist: "Move, hide, and shoot when it is safe",
	dice: []roll{high, low, high, low, high},
	steps: []step{
		{
			"Do not trade shots", "A figure moves or attacks, not both. Your Marine could shoot one Grunt, but the rest would fire back, and two hits kill him. " +
				"Click the flag behind the low cover: he can walk there, and then duck out of sight.",
			order(battle.Action{Kind: battle.Move, Hex: hexmap.At(4, 3)}), []string{"walk: 4,3"},
		},
		{
			"Get down", "Low cover hides only a figure that crouches next to it. Crouching does not use up the move or the attack. Press Crouch.",
			order(battle.Action{Kind: battle.ChangeStance}), []string{"Crouch"},
		},
		{
			"Let them go first", "Nobody could shoot him, and the flag scored 25 points. You have won the initiative for the last round. " +
				"Go second, so that the Grunts spend their turn while he is still hidden.",
			order(battle.Action{Kind: battle.ChooseFirst, Army: enemy}), []string{"Go second"},
		},
		{
			"Stand up", "The cover blocks his own sight too. The Grunts have had their turn, so it is safe to stand.",
			order(battle.Action{Kind: battle.ChangeStance}), []string{"Stand"},
		},
		{
			"A free shot", "Point at a Grunt to see the exact odds, and click to fire. A shot hits if the die reaches the target's defense, and a kill scores its cost.",
			order(battle.Action{Kind: battle.Shoot, Target: 3}), []string{"Target: Grunt 3"},
		},
	},
	moral: "Crouch next to low cover and nobody beyond it can shoot you. In the open, crouching still makes you harder to hit.",
}

var shields = lesson{
	file: "shields.toml", gist: "Put every attack into one enemy",
	dice: []roll{high, low},
	steps: []step{
		{
			"Gang up on one", "An Elite's Shields soak up the first 2 damage of every round, so a blow at each Elite is wasted. " +
				"Press Melee and strike Elite 1. Melee needs no roll.",
			order(battle.Action{Kind: battle.Melee, Target: 2}), []string{"Melee", "Target: Elite 1"},
		},
		{
			"Before they renew", "No wound, but its Shields are gone until the next round. Marine 2 stands behind it, where melee does double damage: " +
				"4, which is all that it has. Strike it again.",
			order(battle.Action{Kind: battle.Melee, Figure: 1, Target: 2}), []string{"Melee", "Target: Elite 1"},
		},
	},
	moral: "Shields come back every round and wounds do not, so put all your attacks into one enemy. And mind which way you leave your own figures facing.",
}

var grenades = lesson{
	file: "grenades.toml", gist: "Throw at crowds, and expect drift",
	dice: []roll{high, low, {1, 1}, high, high},
	steps: []step{
		{
			"Aim at the gap", "A shot kills one Spore at best. A grenade deals the thrower's attack on its hex, and one less on all six around it. " +
				"Press Frag and click the empty hex in their midst.",
			order(battle.Action{Kind: battle.ThrowFrag, Hex: hexmap.At(8, 3)}), []string{"Frag", "Hex: 8,3"},
		},
		{
			"Half of them drift", "Bad luck, and still the right throw. A grenade lands on a 4 or more, and otherwise drifts: " +
				"the preview shows where to, and any friend at risk. Have Marine 2 throw at the same hex.",
			order(battle.Action{Kind: battle.ThrowFrag, Figure: 1, Hex: hexmap.At(8, 3)}), []string{"Frag", "Hex: 8,3"},
		},
	},
	moral: "A blast ignores defense, so throw at crowds and at whatever is hard to hit. The enemy has grenades too: keep your own figures apart.",
}

var command = lesson{
	file: "command.toml", gist: "Spend them where one more decides",
	dice: []roll{high, low, high, high, high, high, high},
	steps: []step{
		{
			"Reach it", "Each figure with Command gives you a point a round, to spend on anyone. Your two Spartans give 2. " +
				"The Corporal's range is 10 and the Lead Grunt is 11 hexes off, so give the Corporal +1 Range.",
			order(battle.Action{Kind: battle.Boost, Stat: battle.RangeStat}), []string{"+1 Range"},
		},
		{
			"Make one hit enough", "The Lead Grunt has 3 wounds, and a hit deals 2. Give the Corporal +1 Attack, and one hit kills where two were needed.",
			order(battle.Action{Kind: battle.Boost, Stat: battle.AttackStat}), []string{"+1 Attack"},
		},
		{
			"Spend stamina when it counts", "Auto fire costs stamina, which does not come back. Here it lifts the chance of a kill from 75% to 90%. Switch it on, and shoot.",
			order(battle.Action{Kind: battle.Shoot, Target: 3, Use: units.AutoFire.Only()}), []string{"Auto fire", "Target: Lead Grunt"},
		},
	},
	moral: "Command points last one round and are not saved. Spend them where one more changes the outcome: a target in range, or a kill in one hit.",
}

var missionCards = lesson{
	file: "missions.toml", gist: "Score for what you meant to do anyway",
	deck: []string{"Hold the Line", "Backstab", "Breakthrough"}, dice: []roll{high, low},
	steps: []step{
		{
			"Play what you can do now", "The flags alone would lose this battle, 50 points to 75. A card scores only for what happens after it is played, " +
				"and just one of yours can be done this round. Pick Hold the Line, and play it.",
			game.Action{Module: game.Missions, Mission: missions.Action{Kind: missions.Play, Card: 1}}, []string{"Play card", "Hand: Hold the Line"},
		},
		{
			"One flag", "The card asks for two figures on objectives as the round ends. The enemy can read it too, but is too far off to stop you. Walk Marine 1 to the flag.",
			order(battle.Action{Kind: battle.Move, Hex: hexmap.At(4, 1)}), []string{"walk: 4,1"},
		},
		{
			"And the other", "The strip above the board counts your progress. Walk Marine 2 to the other flag.",
			order(battle.Action{Kind: battle.Move, Figure: 1, Hex: hexmap.At(4, 5)}), []string{"walk: 4,5"},
		},
	},
	moral: "You get one card action a round, and a mission is worth about as much as a kill. Play those that fit what you mean to do anyway, and discard the rest.",
}
