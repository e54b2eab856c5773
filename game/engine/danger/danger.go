// Package danger tells what the enemy can do to one figure, wherever it might stand. It restates no rule:
// it stages the enemy's turn on a copy of the battle, and takes what is allowed and all odds from the engine.
//
// Each enemy gets its next activation, this round or the next, and makes the attack that costs this figure most:
// where it stands, after standing up, or after a move that the rules let an attack follow. Planted charges and stuck
// grenades go off. Left out are command points yet to be spent, figures yet to arrive, and help between enemies.
package danger

import (
	"cmp"
	"math"
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/hexmap"
)

// Post is where and how a figure waits for the enemy.
type Post struct {
	Hex      hexmap.Hex
	Facing   hexmap.Direction
	Crouched bool
	// Spent is the stamina that getting there takes, which an Over Shield then lacks.
	Spent int
}

// Threat is one enemy's worst attack, or one explosive.
type Threat struct {
	// Figure is the attacker, or whoever placed the explosive.
	Figure battle.ID
	// Actions are what it would do, the attack last. An explosive has one Detonate.
	Actions []battle.Action
	Cause   battle.Cause
	// From is where the attack would be made, or the explosive lies.
	From hexmap.Hex
	// Odds are those of this threat if it came alone.
	Odds combat.Odds
	// NextRound is set if the attacker has had this round's activation.
	NextRound bool
}

// Attack is the action that does the harm.
func (t *Threat) Attack() battle.Action { return t.Actions[len(t.Actions)-1] }

// Report is the danger at one post.
type Report struct {
	// Odds are those of all the threats together, which wear down the same shields.
	Odds combat.Odds
	// Threats are sorted, the worst first.
	Threats []Threat
}

// Enemies lists the figures that the threats come from, each once.
func (r *Report) Enemies() (ids []battle.ID) {
	for _, t := range r.Threats {
		if !slices.Contains(ids, t.Figure) {
			ids = append(ids, t.Figure)
		}
	}
	return ids
}

// Behind returns the enemy that would strike the figure from behind, or None.
func (r *Report) Behind() battle.ID {
	if i := slices.IndexFunc(r.Threats, func(t Threat) bool { return t.Cause == battle.ByRearMelee }); i >= 0 {
		return r.Threats[i].Figure
	}
	return battle.None
}

// Map answers for one figure in one position, and remembers its answers.
type Map struct {
	s      *battle.State
	figure battle.Figure
	// now is the rest of this round. next is the following one, or nil if no enemy waits for that.
	now, next *turn
	reports   map[Post]*Report
}

// New returns the map of a figure. The state must not change while it is in use.
func New(s *battle.State, id battle.ID) *Map {
	m := &Map{s: s, figure: *s.Figure(id), reports: map[Post]*Report{}}
	enemy := m.figure.Army.Other()
	var ready, waiting []battle.ID
	for _, id := range s.Fielded(enemy) {
		toCome := s.Phase == battle.Initiative || s.Phase == battle.CommandTurn || s.Phase == battle.ActionTurn && !s.Passed[enemy]
		if toCome && s.Ready(s.Figure(id)) {
			ready = append(ready, id)
		} else {
			waiting = append(waiting, id)
		}
	}
	m.now = newTurn(s, enemy, ready, false)
	if len(waiting) > 0 && int(s.Round) < s.Setup.Rounds {
		m.next = newTurn(s, enemy, waiting, true)
	}
	return m
}

// MayComeTwice reports whether enemies that have yet to act this round may also act first in the next, which the map leaves out.
func (m *Map) MayComeTwice() bool {
	return len(m.now.attackers) > 0 && int(m.s.Round) < m.s.Setup.Rounds
}

// Facing is the way from a hex to a figure's nearest enemy, or its present facing if it has none.
func Facing(s *battle.State, f *battle.Figure, at hexmap.Hex) hexmap.Direction {
	facing, nearest := f.Facing, math.MaxInt
	for _, id := range s.Fielded(f.Army.Other()) {
		if enemy := s.Figure(id); !enemy.IsProbe && hexmap.Distance(at, enemy.Hex) < nearest {
			nearest, facing = hexmap.Distance(at, enemy.Hex), hexmap.Toward(at, enemy.Hex, f.Facing)
		}
	}
	return facing
}

// At returns the danger at a post, or nil if the figure could not be there.
func (m *Map) At(post Post) *Report {
	if _, known := m.reports[post]; !known {
		m.reports[post] = m.assess(post)
	}
	return m.reports[post]
}

func (m *Map) assess(post Post) *Report {
	f := m.figure
	stays := f.Status == battle.Fielded && post.Hex == f.Hex
	f.Hex, f.Facing, f.Crouched, f.Acted = post.Hex, post.Facing, post.Crouched, true
	f.Moved, f.Stamina = f.Moved || !stays, f.Stamina-uint8(post.Spent)
	if !m.s.Setup.Board.Rests(f.Travel()).Has(f.Hex) || !stays && m.s.Occupied().Has(f.Hex) {
		return nil
	}
	report := &Report{}
	outcomes := m.now.fallOn(&f, []battle.Outcome{{Health: f.Health(), Chance: 1}}, report)
	if m.next != nil {
		for i, o := range outcomes {
			outcomes[i].Health = new(m.s.Refreshed(f.In(o.Health))).Health()
		}
		outcomes = m.next.fallOn(new(m.s.Refreshed(f)), outcomes, report)
	}
	report.Odds = oddsOf(outcomes, f.Wounds)
	slices.SortStableFunc(report.Threats, func(a, b Threat) int { return cmp.Compare(b.Odds.Mean(), a.Odds.Mean()) })
	return report
}

// oddsOf sums outcomes by the wounds lost from some number.
func oddsOf(outcomes []battle.Outcome, wounds uint8) combat.Odds {
	odds := make(combat.Odds, int(wounds)+1)
	for _, o := range outcomes {
		odds[wounds-min(o.Wounds, wounds)] += o.Chance
	}
	return odds
}
