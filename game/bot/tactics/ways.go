package tactics

import (
	"math"

	"skirmish/game/bot/network"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/hexmap"
)

// The ways that an actor has.
const (
	toEnemy = iota
	toPrize
	toOtherPrize
	wayCount
)

// way leads the actor somewhere. Its paths are nil if there is nowhere of the kind that it can get to.
type way struct {
	paths *hexmap.Paths
	// steps is its length from where the actor is, and enough the steps from its end at which the actor may stop.
	steps, enough int
	// pull is what getting a whole stride nearer is worth, as a feature.
	pull, stride int
	// leaps and crawls say what it needs.
	leaps, crawls bool
	// rank orders the ways to prizes.
	rank int
}

// progress is how much nearer a hex is, as a feature.
func (w *way) progress(h hexmap.Hex) int {
	return max(w.steps-w.paths.From(h), -2*w.stride) * w.pull / w.stride
}

// wayTo finds the actor's way to a hex: on foot, or by leaping or crawling where walking is much longer.
func (p *Planner) wayTo(goal hexmap.Hex) (w way, ok bool) {
	s, f := p.s, &p.actor.upright
	board, from := s.Setup.Board, p.actor.origin
	w = way{paths: board.PathsTo(goal, f.Travel()), stride: max(int(f.Speed), 1)}
	const detour = 4
	if w.steps = w.paths.From(from); w.steps > hexmap.Distance(from, goal)+detour && f.OnFoot() {
		if _, leap := s.Stride(f, battle.Jump); leap > 0 && int(f.Stamina) >= battle.Jump.Stamina(&s.Setup.Rules) {
			if paths := board.LeapsTo(goal, leap); paths.From(from)+2 < w.steps {
				w.paths, w.steps, w.leaps = paths, paths.From(from), true
			}
		}
		if w.steps >= hexmap.Unreachable {
			w.paths, w.leaps, w.crawls = board.PathsTo(goal, hexmap.Crawling), false, true
			w.steps = w.paths.From(from)
		}
	}
	return w, w.steps < hexmap.Unreachable
}

func (p *Planner) findWays() {
	a := &p.actor
	a.ways = [wayCount]way{}
	if a.IsProbe {
		return
	}
	p.findEnemy()
	if vp := p.s.Setup.Rules.ObjectiveVP; vp > 0 && a.HoldsGround() {
		const horizon = 4
		for _, h := range p.study.objectives {
			if !p.s.Blocking(a.Army).Has(h) {
				p.considerPrize(h, vp*min(p.survey.roundsLeft, horizon), 1)
			}
		}
	}
	for _, st := range a.places {
		if st.Left <= 0 || st.Kind == missions.StandThere && st.CountsStanding(p.s, &a.Figure, a.Hex) {
			continue
		}
		if st.Kind == missions.StandThere && st.MaxDistance > 0 {
			p.considerTargets(st)
		} else if !st.Place.Anywhere() {
			if h, ok := p.nearestIn(&st.Place); ok {
				p.considerPrize(h, 2*st.step, st.Left)
			}
		}
	}
}

func (p *Planner) considerTargets(st stake) {
	var nearest *piece
	for _, e := range p.enemies() {
		if st.Targets.Has(e.ID) && (nearest == nil || hexmap.Distance(p.actor.origin, e.Hex) < hexmap.Distance(p.actor.origin, nearest.Hex)) {
			nearest = e
		}
	}
	if nearest != nil {
		p.considerPrize(nearest.Hex, st.step, st.Left+1)
	}
}

// considerPrize keeps the way to a prize if it is one of the two likeliest: rich, near, and short of the friends that it takes.
func (p *Planner) considerPrize(h hexmap.Hex, vp, takes int) {
	a := &p.actor
	distance, rivals := hexmap.Distance(a.origin, h), 0
	objectives := p.s.Setup.Board.HexesOf(hexmap.Objective)
	for _, f := range p.friends() {
		rivals += count(hexmap.Distance(f.Hex, h) < distance && f.HoldsGround() && !objectives.Has(f.Hex))
	}
	vp = vp * 2 * one / (2 + max(rivals+1-takes, 0) + count(p.s.Blocking(a.Army.Other()).Has(h)))
	rank := func(steps int) int {
		return vp/(steps+int(a.Speed)+1)*hexmap.MaxHexes + p.s.Setup.BoardOrder(a.Army, h)
	}
	if rank(distance) <= a.ways[toOtherPrize].rank {
		return
	}
	w, ok := p.wayTo(h)
	if w.rank = rank(w.steps); !ok || w.rank <= a.ways[toOtherPrize].rank || w.steps > (2*w.stride+2)*p.survey.roundsLeft {
		return
	}
	w.pull = min(2*a.value.of(vp), 2*network.One)
	if a.ways[toOtherPrize] = w; w.rank > a.ways[toPrize].rank {
		a.ways[toPrize], a.ways[toOtherPrize] = w, a.ways[toPrize]
	}
}

// findEnemy finds the way to the nearest enemy that the actor can get at, a wanted one seeming nearer.
func (p *Planner) findEnemy() {
	a := &p.actor
	if len(p.enemies()) == 0 {
		a.ways[toEnemy], _ = p.wayTo(p.s.Setup.DeploymentHexes(a.Army.Other())[0])
		a.ways[toEnemy].pull = network.One
		return
	}
	for last := math.MinInt; ; {
		var next *piece
		least := math.MaxInt
		for i, e := range p.enemies() {
			seems := hexmap.Distance(a.origin, e.Hex) - 16*e.bounty/e.worth - 2*int(e.Infestation) + hexmap.MaxSize*count(e.IsProbe || e.IsStructure() && e.bounty == 0)
			if rank := seems*battle.MaxIDs + i; rank > last && rank < least {
				next, least = e, rank
			}
		}
		if last = least; next == nil || p.approach(next) {
			return
		}
	}
}

// approach takes the way to an enemy or, where there is none, to the nearest hex from which the actor can shoot it.
func (p *Planner) approach(e *piece) bool {
	a, board := &p.actor, p.s.Setup.Board
	w, ok := p.wayTo(e.Hex)
	w.enough = max(a.later.gun, a.later.charge)
	if !ok {
		reachable, least, stand := board.PathsTo(a.origin, a.upright.Travel()), math.MaxInt, a.origin
		for h := range board.Visible(e.Hex).All() {
			rank := reachable.From(h)*hexmap.MaxHexes + p.s.Setup.BoardOrder(a.Army, h)
			if hexmap.Distance(h, e.Hex) <= a.later.gun && rank < least && (h == a.origin || !p.s.Occupied().Has(h)) {
				least, stand = rank, h
			}
		}
		if w, ok = p.wayTo(stand); !ok || least/hexmap.MaxHexes >= hexmap.Unreachable {
			return false
		}
	}
	w.pull = network.One
	a.ways[toEnemy] = w
	return true
}
