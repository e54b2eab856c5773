package bot

import (
	"skirmish/game/battle"
	"skirmish/hexmap"
	"skirmish/units"
)

// grapple is a melee or Infest against one enemy, and its points from the rear and from any other side.
type grapple struct {
	target      *battle.Figure
	rear        hexmap.Hex
	kind        battle.Kind
	front, back int
	// stamina is what the attack itself takes.
	stamina int
}

func (t *tactical) weighGrapples() {
	s, p := t.s, &t.plan
	f := p.figure
	var strides [battle.GaitCount]int
	longest := t.strides(&strides)
	for _, id := range s.Fielded(f.Army.Other()) {
		target := s.Figure(id)
		distance := hexmap.Distance(f.Hex, target.Hex)
		if distance > longest+1 || battle.CheckGrapple(battle.Melee, f, target) != battle.Allowed {
			continue
		}
		g := t.grappleWith(target)
		if distance == 1 {
			p.offer(option{action: battle.Action{Kind: g.kind, Figure: f.ID, Target: id}, gain: g.from(f.Hex)})
		}
		reached := 0
		for gait := range battle.GaitCount {
			// A dearer gait is worth trying only for a better blow than a cheaper one reaches.
			best := g.front
			if hexmap.Distance(f.Hex, g.rear) <= strides[gait] && !s.Occupied().Has(g.rear) {
				best = max(best, g.back)
			}
			if distance <= strides[gait]+1 && best > reached && best-t.gaitPrice(gait) > p.bar && t.gaitStamina(gait)+g.stamina <= p.spare {
				reached = max(reached, t.weighApproach(&g, gait))
			}
		}
	}
}

func (g *grapple) from(h hexmap.Hex) int {
	if h == g.rear {
		return g.back
	}
	return g.front
}

func (t *tactical) grappleWith(target *battle.Figure) grapple {
	s, f := t.s, t.plan.figure
	g := grapple{target: target, kind: battle.Melee}
	var m mark
	t.appraise(&m, target)
	attacks := s.AttacksLeft(f)
	damage, _ := s.MeleeDamage(f, target.Hex, target)
	g.front = t.value(&m, m.struck(damage*attacks), battle.ByMelee) * t.weights.Melee / 100
	g.rear, _ = t.setup.Board.Neighbour(target.Hex, target.Facing.Opposite())
	damage, _ = s.MeleeDamage(f, g.rear, target)
	g.back = t.value(&m, m.struck(damage*attacks), battle.ByRearMelee) * t.weights.Melee / 100
	if f.Abilities.Has(units.Infest) && battle.CheckGrapple(battle.Infest, f, target) == battle.Allowed {
		if cost, ok := s.Able(f, battle.Infest); ok {
			if gain := t.infestValue(target); gain > max(g.front, g.back) {
				g.kind, g.front, g.back, g.stamina = battle.Infest, gain, gain, cost
			}
		}
	}
	return g
}

// infestValue is a counter's share of a conversion, or nothing if too few friends are near to finish it.
func (t *tactical) infestValue(target *battle.Figure) int {
	s, r := t.s, &t.setup.Rules
	needed, counters := r.InfestCounters-int(target.Infestation), 0
	for _, id := range s.Fielded(target.Army.Other()) {
		if f := s.Figure(id); f.Abilities.Has(units.Infest) && hexmap.Distance(f.Hex, target.Hex) <= 3*int(f.Speed)+1 {
			if f.Free.Has(units.Infest) || r.FiringStamina == 0 || r.StaminaRecovery > 0 {
				counters += needed
			} else {
				counters += int(f.Stamina) / r.FiringStamina
			}
		}
	}
	if counters < needed {
		return t.goals.forHarm(s, t.plan.figure, target, payoff{wounds: one}, battle.ByInfest) / one
	}
	mission := t.goals.forHarm(s, t.plan.figure, target, payoff{wounds: one, kill: uint16(one / max(needed, 1))}, battle.ByInfest) / one
	return t.profile(target).worth*t.weights.Infest/100/max(needed, 1) + mission
}

// weighApproach offers the best move at a gait that ends next to the target, and returns the points for the blow from there.
func (t *tactical) weighApproach(g *grapple, gait battle.Gait) int {
	p := &t.plan
	within := t.reach(gait)
	best := worst
	for d := range hexmap.Directions {
		if h, ok := t.setup.Board.Neighbour(g.target.Hex, d); ok && within.hexes.Has(h) {
			best = max(best, p.ties.rank(g.from(h)+t.footing(h), h))
		}
	}
	if best == worst {
		return 0
	}
	score, h := p.ties.unpack(best)
	t.offerMove(h, gait, score-p.here)
	return g.from(h)
}
