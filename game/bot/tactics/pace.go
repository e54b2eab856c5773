package tactics

import (
	"slices"

	"skirmish/game/bot/network"
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

// The nets judge about a round ahead, and two faults lie beyond that. Whoever steps into reach is struck first, so two armies
// can wait each other out for a whole battle. And a quick champion that takes ground at once is alone when the enemy arrives.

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

// frontLine is how near to its nearest enemy the actor may go without striking. It is 0 but for a champion in the first round.
func (p *Planner) frontLine() int {
	const championPercent, lead = 130, 2
	a := &p.actor
	if p.s.Round > 1 || a.nearest == nil || 100*a.worth < championPercent*p.study.usualWorth ||
		slices.ContainsFunc(a.places, func(st stake) bool { return st.Wins }) {
		return 0
	}
	var room [battle.MaxIDs]int
	gaps := room[:0]
	for _, f := range p.friends() {
		if f != a.piece && !f.IsProbe && !f.IsStructure() {
			gaps = append(gaps, f.gap-f.walk*count(!f.Acted))
		}
	}
	if len(gaps) < 2 {
		return 0
	}
	slices.Sort(gaps)
	return min(gaps[len(gaps)/2]-lead, a.gap)
}

// keepPace puts last, for every scout, the hexes of a scan that prolong a stand-off or lie beyond the front line.
func (p *Planner) keepPace() {
	const last = network.EmptyWord >> 4
	a, sc, line := &p.actor, &p.scouts, p.frontLine()
	if !a.pressing && line <= 0 {
		return
	}
	for i, pl := range sc.places[:sc.count] {
		l, distance := &sc.layers[pl.layer()], hexmap.MaxSize
		if line > 0 {
			distance = hexmap.Distance(pl.hex(), a.nearest.Hex)
		}
		attacks := l.shoots && distance <= a.gun || l.strikes && distance == 1
		if a.pressing && !p.advances(pl.hex()) || !a.pressing && distance < line && !attacks {
			sc.sums[i] = last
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
