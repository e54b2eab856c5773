package orders

import (
	"fmt"
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/game/engine/danger"
	"skirmish/game/text/battlelog"
	"skirmish/game/text/rulebook"
	"skirmish/hexmap"
)

// intent is what a click would do, and all that can be known of its consequences. The zero intent does nothing.
type intent struct {
	hex     hexmap.Hex
	selects *battle.Figure
	actions []battle.Action
	// refused is the action that has the refusal.
	refused battle.Action
	refusal battle.Refusal
	text    string
	stamina int

	// s is the state in which the last action is taken.
	s        *battle.State
	forecast battle.Forecast
	route    []hexmap.Waypoint
	sight    *sightLine
	// post is where it leaves a figure that it moves or turns, and danger what the enemy can do to the figure there.
	post   *danger.Post
	danger *danger.Report
	// crouched is the danger if the figure crouches after a move, where that at least halves it.
	crouched *danger.Report
	// marching holds the moves of a group.
	marching []battle.Action

	// ways holds an attack among the others on its enemy. Its gain is the harm that it does, and its worth that less its price.
	ways        *ways
	gain, worth float64
}

type sightLine struct {
	from, to, blocker hexmap.Hex
	blocked           bool
}

func preview(s *battle.State, a battle.Action) *intent {
	in := &intent{s: s, refused: a, refusal: s.Check(a)}
	in.look(a)
	if in.refusal != battle.Allowed {
		return in
	}
	in.actions, in.text, in.stamina = []battle.Action{a}, battlelog.Order(s, a), s.StaminaCost(a)
	in.forecast, _ = s.Forecast(a) // its only error is the refusal
	switch a.Kind {
	case battle.Move:
		in.walk(s, a)
		in.text += forfeits(s, a)
	case battle.Drop:
		in.post = postAt(s, s.Figure(a.Figure), a.Hex, 0)
	case battle.EndActivation:
		f := s.Figure(a.Figure)
		in.post = &danger.Post{Hex: f.Hex, Facing: a.Facing, Crouched: f.Crouched}
	}
	return in
}

func (in *intent) walk(s *battle.State, move battle.Action) {
	f := s.Figure(move.Figure)
	allowance := s.Allowance(f, move.Gait)
	in.route, in.post = s.Setup.Board.Route(&allowance, move.Hex), postAt(s, f, move.Hex, s.StaminaCost(move))
}

// forfeits says what a move costs the figure's attack, where the player might count on that attack.
func forfeits(s *battle.State, move battle.Action) (text string) {
	moved := *s
	if moved.Rehearse(move) != nil || moved.Activation.Figure != move.Figure {
		return ""
	}
	f := moved.Figure(move.Figure)
	if moved.CheckAble(battle.Action{Kind: battle.Shoot, Figure: f.ID}) == battle.Allowed && moved.MovingSpoilsAim(f) {
		text += fmt.Sprintf(" · a shot then needs %d more", s.Setup.Rules.MovingFirePenalty)
	}
	adjacent := func(id battle.ID) bool { return hexmap.Distance(f.Hex, moved.Figure(id).Hex) == 1 }
	if moved.CheckAble(battle.Action{Kind: battle.Melee, Figure: f.ID}) == battle.NoMeleeAfterMove && slices.ContainsFunc(moved.Fielded(f.Army.Other()), adjacent) {
		text += " · no melee after this move"
	}
	return text
}

// look draws the line of sight for an action that needs one, unless something else stands in its way.
func (in *intent) look(a battle.Action) {
	switch in.refusal {
	case battle.Allowed, battle.OutOfSight, battle.OutOfRange, battle.Unshootable:
	default:
		return
	}
	switch a.Kind {
	case battle.Shoot:
		a.Hex = in.s.Figure(a.Target).Hex
	case battle.UseAbility:
		a.Hex = in.s.HexOf(a)
	case battle.FireRocket, battle.ThrowFrag, battle.ThrowPlasma, battle.Spot:
	default:
		return
	}
	f := in.s.Figure(a.Figure)
	in.sight = &sightLine{from: f.Hex, to: a.Hex}
	switch in.refusal {
	case battle.OutOfSight:
		in.sight.blocker, in.sight.blocked = in.s.Blocker(f, f.Hex, a.Hex)
	case battle.Unshootable:
		for ability := range in.s.Shielding(f, f.Hex, in.s.Figure(a.Target)).All() {
			in.text = "it has " + in.s.Setup.Ability(ability).Name
		}
	case battle.OutOfRange:
		in.text = fmt.Sprintf("it is %d hexes away", hexmap.Distance(f.Hex, a.Hex))
	}
	if in.sight.blocked {
		in.text = "blocked by " + obstacle(in.s, in.sight.blocker)
	}
}

func obstacle(s *battle.State, h hexmap.Hex) string {
	if f := s.At(h); f != nil && !f.Crouched && !f.AboveGround() {
		return battlelog.Name(s, f.ID)
	}
	return fmt.Sprintf("%v at %v", s.Setup.Board.Terrain(h), h)
}

func (in *intent) last() battle.Action { return in.actions[len(in.actions)-1] }

// hasOdds reports whether the forecast has anything to show.
func (in *intent) hasOdds() bool {
	return len(in.forecast.Victims)+len(in.forecast.Landings)+len(in.forecast.Effects) > 0 || in.ways != nil
}

// sentence says what the click does and costs, or why it is refused.
func (in *intent) sentence() string {
	text := in.text
	if in.refusal != battle.Allowed {
		if text != "" {
			text = ": " + text
		}
		return rulebook.Capital(in.refusal.Error()) + text + "."
	}
	if in.stamina > 0 {
		text += fmt.Sprintf(" · %d stamina", in.stamina)
	}
	if in.route != nil && slices.ContainsFunc(in.s.Explosives(), func(e battle.Explosive) bool {
		return in.s.Blast(&e).DamageAt(in.actions[0].Hex) > 0
	}) {
		text += " · in reach of an explosive"
	}
	if in.danger != nil {
		text += dangerText(in.s, in.danger, in.crouched)
	}
	return text
}

// harms is the chance of at least one wound.
func harms(odds combat.Odds) float64 { return 1 - odds[0] }
