// Package advice puts a decision into words: its orders, what it does and risks, and what can follow.
// Every number is the engine's own forecast, and none comes from a bot's opinion.
package advice

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/play/decision"
	"skirmish/game/text/battlelog"
	"skirmish/game/text/rulebook"
)

// Advice is one decision, explained.
type Advice struct {
	// Orders says what is done, as in "Sam: sprint to 5,6, crouch, face east".
	Orders string `json:"orders"`
	// Reasons are sentences on what it gains and risks, and Next on what it leaves open.
	Reasons []string `json:"reasons,omitempty"`
	Next    []string `json:"next,omitempty"`
}

func (a *Advice) because(format string, values ...any) {
	a.Reasons = append(a.Reasons, fmt.Sprintf(format, values...))
}

func (a *Advice) then(format string, values ...any) {
	a.Next = append(a.Next, fmt.Sprintf(format, values...))
}

// Explain words an allowed run of actions by the army whose turn it is, in which only the last may roll dice.
func Explain(v *game.View, run []battle.Action) Advice {
	e := explainer{start: v, army: v.Turn(), actor: decision.Actor(v.Battle, run)}
	e.match.Imagine(v, &dice.Source{})
	for _, action := range run {
		e.take(action)
	}
	switch e.Orders = orders(v.Battle, e.actor, run); {
	case v.Battle.Phase == battle.CommandTurn:
		e.boosts()
	case v.Battle.Phase == battle.ActionTurn && e.actor != battle.None:
		e.stakes()
		e.position(run[len(run)-1])
		if e.stamina > 0 {
			e.because("It costs %d stamina, which leaves %d.", e.stamina, int(v.Battle.Figure(e.actor).Stamina)-e.stamina)
		}
	}
	return e.Advice
}

type explainer struct {
	Advice
	start *game.View
	army  battle.Army
	actor battle.ID
	// match has had the actions so far, short of any that rolls dice or leaves the turn.
	match game.Match
	// uncertain is set once an action has rolled dice.
	uncertain bool
	stamina   int
}

func (e *explainer) name(id battle.ID) string { return battlelog.Name(e.start.Battle, id) }

// take explains an action, and carries it out if nothing is left to chance.
func (e *explainer) take(a battle.Action) {
	before := e.match
	s := &before.Battle
	switch a.Kind {
	case battle.EndActivation:
		return
	case battle.EndTurn:
		e.unused(s)
		return
	case battle.ChooseFirst:
		e.initiative(s, a.Army)
		return
	case battle.Salvage:
		e.loot(s, a)
		return
	case battle.Place:
		e.placing(s, a)
	case battle.FireEMP, battle.GoBerserk, battle.LaunchProbe, battle.Spot, battle.Infest:
		e.because("%v: %s", printedAbility[a.Kind], s.Setup.Rules.AbilityText(printedAbility[a.Kind]))
	default:
		e.outcome(s, a)
	}
	e.stamina += s.StaminaCost(a)
	var events []game.Event
	_ = e.match.Apply(e.army, game.Action{Battle: a}, &events) // the run is allowed
	if slices.ContainsFunc(events, game.Event.Reveals) {
		e.match, e.uncertain = before, true
	}
}

// orders words a run, under its figure's name if it is an activation.
func orders(s *battle.State, actor battle.ID, run []battle.Action) string {
	var parts []string
	for len(run) > 0 {
		a, times := run[0], 1
		for times < len(run) && run[times] == a {
			times++
		}
		run = run[times:]
		switch text := battlelog.Order(s, a); {
		case a.Kind == battle.Boost:
			parts = append(parts, fmt.Sprintf("give %s +%d %v", battlelog.Name(s, a.Figure), times, a.Stat))
		case a.Kind != battle.EndActivation:
			parts = append(parts, slices.Repeat([]string{strings.ToLower(text[:1]) + text[1:]}, times)...)
			if a.Kind == battle.Melee || a.Kind == battle.Infest {
				run = slices.DeleteFunc(slices.Clone(run), func(a battle.Action) bool { return a.Kind == battle.EndActivation }) // its facing is fixed
			}
		case s.Activation.Attacks > 0 && parts == nil:
			parts = append(parts, "do no more")
		case s.Activation.Figure == battle.None && parts == nil:
			parts = append(parts, "stay put, facing "+a.Facing.String())
		case s.Activation.Attacks == 0:
			parts = append(parts, "face "+a.Facing.String())
		}
	}
	if actor == battle.None || s.Phase != battle.ActionTurn {
		return rulebook.Capital(strings.Join(parts, ", "))
	}
	return battlelog.Name(s, actor) + ": " + strings.Join(parts, ", ")
}
