package tutorial

import (
	"fmt"
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui/kit/keys"
	"skirmish/units"
)

// lesson is what the tutor says. Points lists the starts of labels, and the first that is on the screen gets a ring.
type lesson struct {
	title, text string
	points      []string
}

// progress is what the player has tried so far.
type progress struct {
	kinds     [battle.KindCount]bool
	abilities units.Abilities
}

func progressOf(history []record.Step) (p progress) {
	for _, step := range history {
		if a := step.Action.Battle; step.Seat == player {
			p.kinds[a.Kind] = true
			p.abilities |= a.Use
		}
	}
	return p
}

// lessonFor picks what to say in a position. Offered says whether a label is on the screen.
func lessonFor(s *battle.State, p progress, offered func(label string) bool) lesson {
	switch {
	case s.Phase == battle.Over:
		return lesson{title: "That is the game", text: "Real battles add more units, larger maps and mission cards. Anything on the screen explains itself if you rest the mouse on it."}
	case s.Turn != player:
		return lesson{title: "The enemy's turn", text: "The Covenant follows the same rules. Every die is in the log at the right."}
	case s.Phase == battle.Deployment && s.Check(battle.Action{Kind: battle.EndTurn}) != battle.Allowed:
		return lesson{"Deploy", "You lead the blue army. Click hexes in your zone to place your three figures, or press Auto-deploy.", []string{"Auto-deploy"}}
	case s.Phase == battle.Deployment:
		return lesson{"Deploy", "You win by wiping out the enemy, or by leading on points after the last round. Press Ready.", []string{"Ready"}}
	case s.Phase == battle.Initiative:
		return lesson{"Initiative", "A round is three turns: Command, Action and Salvage. You won the roll, so you choose who takes each first.", []string{"Go first"}}
	case s.Phase == battle.CommandTurn:
		return lesson{
			"Turn 1 of 3: Command", "Each figure with Command gives you a point a round, to raise any figure's stat for that round. Try +1 Attack.",
			[]string{"+1 Attack"},
		}
	case s.Phase == battle.SalvageTurn:
		return lesson{
			"Turn 3 of 3: Salvage", "A figure on fallen equipment takes one thing: the weapon, a wound back, an ability or a grenade. Choose below.",
			[]string{"Heal", "Plasma grenade", "Weapon"},
		}
	}
	return actionLesson(s, p, offered)
}

func actionLesson(s *battle.State, p progress, offered func(label string) bool) lesson {
	const title = "Turn 2 of 3: Action"
	r, target, targets := &s.Setup.Rules, []string{"Target: "}, offered("Target: ") || offered("Hex: ")
	var piles []string
	for _, pile := range s.Piles() {
		for gait := range battle.GaitCount {
			piles = append(piles, gait.String()+": "+pile.Hex.String())
		}
	}
	switch act := s.Activation; {
	case act.LockShot && targets:
		return lesson{"Lock Target", "Abilities bend the rules: this one gives a second shot at the same enemy. Click it again.", target}
	case act.Attacks > 0:
		return lesson{title, "That figure has attacked. Press Done, or click your next figure.", []string{"Done"}}
	case act.Moved:
		return lesson{"Facing", "Now click the way that it should face, or press Done. " + rulebook.RearText(r), []string{"Done"}}
	case !p.kinds[battle.Shoot] && targets:
		return lesson{title, "Each figure acts once: it attacks or it moves. Point at a marked enemy to see the exact odds, then click it to fire.", target}
	case !p.abilities.Has(units.AutoFire) && targets && s.Round == 1:
		return lesson{"Stamina", fmt.Sprintf("Switch on Auto fire, see how the odds change, and shoot. It costs %d stamina, which does not come back.", r.FiringStamina), []string{"Auto fire", "Target: "}}
	case !p.kinds[battle.Move]:
		return lesson{
			"Moving", "Green hexes are a free walk; yellow marks cost stamina. Red dashes show who could shoot you there, so get behind the wall.",
			[]string{"walk: 3,5", "walk: 3,6"},
		}
	case !p.kinds[battle.Salvage] && slices.ContainsFunc(piles, offered):
		return lesson{"Before the Salvage turn", "The fallen leave their equipment for " + rulebook.Count(r.SalvageTurns, "Salvage turn") + ". Move a figure onto a pile to salvage it.", piles}
	case !p.kinds[battle.ThrowFrag] && targets:
		aims := []string{"Frag"}
		for _, id := range s.Fielded(player.Other()) {
			aims = append(aims, "Hex: "+s.Figure(id).Hex.String())
		}
		return lesson{"Grenades", "Press Frag and point at an enemy. You see where it may drift, and any risk to friends, before you throw.", aims}
	}
	return lesson{"Finish them", fmt.Sprintf("You know enough to win. The flag scores each round that you hold it. %s asks for a hint, and %s lists the controls.", keys.Hint, keys.Help), nil}
}
