package tactics

import (
	"slices"

	"skirmish/game/bot/network"
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

// Whoever steps into reach is struck first, so two nets that judge a round ahead can wait each other out for a whole battle.
// This file has the army that gains nothing by waiting close in.

// patience is the rounds for which an army may manoeuvre before anybody is hurt.
const patience = 3

// mustAdvance reports whether the actor is in a stand-off that its army cannot afford. It needs the actor's ways.
func (p *Planner) mustAdvance() bool {
	s, sv, a := p.s, &p.survey, &p.actor
	w := &a.ways[toEnemy]
	if w.paths == nil || sv.totals[0].fire != [2]int{} || sv.totals[1].fire != [2]int{} ||
		p.projectedLead() > 0 || p.stakes.waiting[sv.me&1] > 0 {
		return false
	}
	if s.Setup.Board.Terrain(a.Hex) == hexmap.Objective && s.Setup.Rules.ObjectiveVP > 0 || p.earns(a.Hex, battle.Walk, false, true) > 0 {
		return false
	}
	const roundsToFight = 2
	return sv.roundsLeft <= w.steps/w.stride+roundsToFight ||
		s.Round > patience && !slices.ContainsFunc(s.Figures(), func(f battle.Figure) bool { return f.Tally.Taken > 0 })
}

// advances reports whether a hex is further along one of the actor's ways.
func (p *Planner) advances(h hexmap.Hex) bool {
	return slices.ContainsFunc(p.actor.ways[:], func(w way) bool { return w.paths != nil && w.paths.From(h) < w.steps })
}

// shunRetreats puts the hexes of a scan that are no advance last for every scout.
func (p *Planner) shunRetreats() {
	const least = network.EmptyWord >> 4
	for i, pl := range p.scouts.places[:p.scouts.count] {
		if !p.advances(pl.hex()) {
			p.scouts.sums[i] = least
		}
	}
}

// forbidWaiting takes doing nothing off the ballot, if an advance is on it.
func (p *Planner) forbidWaiting() {
	b := &p.ballot
	if slices.ContainsFunc(b.Options, func(o Option) bool { return o.plan.action.Kind == battle.Move && p.advances(o.plan.action.Hex) }) {
		b.Options = slices.DeleteFunc(b.Options, func(o Option) bool { return o.plan.action.Kind == battle.EndActivation })
	}
}
