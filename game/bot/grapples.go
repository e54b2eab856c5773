package bot

import (
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
)

// grapple is a melee or Infest against one enemy, and its points from the rear and from any other side.
type grapple struct {
	target      *foe
	rear        hexmap.Hex
	kind        battle.Kind
	front, back int
	// stamina is what the attack itself takes.
	stamina int
}

func (g *grapple) from(h hexmap.Hex) int {
	if h == g.rear {
		return g.back
	}
	return g.front
}

// berth is a hex from which to strike, and the cheapest gait that may get there.
type berth struct {
	hex    hexmap.Hex
	gait   battle.Gait
	kind   battle.Kind
	victim *battle.Figure
	// stamina is what the blow takes, score its points before the gait's price, and rank orders berths by their gain.
	stamina, score, rank int
}

// weighGrapples ranks the hexes next to each enemy as if nothing were in the way, then finds the best that can really be reached.
func (t *tactical) weighGrapples() {
	p := &t.plan
	f, longest := p.figure, slices.Max(p.strides[:])
	t.berths = t.berths[:0]
	floor := p.bar
	for i := range p.foes {
		target := &p.foes[i]
		if target.distance > max(longest, 0)+1 || battle.CheckCloseAttack(battle.Melee, f, target.Figure) != battle.Allowed {
			continue
		}
		g := t.grappleWith(target)
		if target.distance == 1 && (g.kind == battle.Infest || !t.s.Activation.NoMelee) {
			p.offer(&option{action: battle.Action{Kind: g.kind, Figure: f.ID, Target: target.ID}, gain: g.from(f.Hex)})
		}
		if p.spare >= 0 {
			floor = t.findBerths(&g, max(floor, p.bar))
		}
	}
	t.weighBerths()
}

// findBerths lists the hexes round an enemy that may gain more than a floor, the rear first.
// It returns the floor, raised to a third of the best that it found, since one of those will nearly always be within reach.
func (t *tactical) findBerths(g *grapple, floor int) int {
	p, board := &t.plan, t.setup.Board
	rests, taken, raised := board.Rests(p.upright.Travel()), t.s.Occupied(), floor
	sides := hexmap.Directions
	if g.front <= floor {
		sides = hexmap.Direction(flag(g.back > floor))
	}
	for side := range sides {
		outward := g.target.Facing.Turn(3 + int(side))
		h, ok := board.Neighbour(g.target.Hex, outward)
		if !ok || !rests.Has(h) || taken.Has(h) || len(t.berths) == cap(t.berths) {
			continue
		}
		b := berth{hex: h, kind: g.kind, victim: g.target.Figure, stamina: g.stamina}
		if t.fitGait(&b, battle.Walk) {
			b.score = g.from(h) + t.footing(h) - p.here
			if t.covered(h, outward) {
				b.score += p.profile.wound * t.weights.Backstop / 100
			}
			gain := b.score - t.gaitPrice(b.gait)
			b.rank = p.ties.rank(gain, h)
			t.berths = append(t.berths, b)
			raised = max(raised, gain/3)
		}
	}
	if p.all != nil {
		return floor
	}
	return raised
}

// fitGait gives a berth the first gait, from some gait on, that goes far enough and leaves stamina for the blow.
func (t *tactical) fitGait(b *berth, first battle.Gait) bool {
	p := &t.plan
	distance := hexmap.Distance(p.figure.Hex, b.hex)
	for b.gait = first; b.gait < battle.GaitCount; b.gait++ {
		if (b.kind == battle.Infest || t.s.MeleeFollows(p.figure, b.gait)) && distance <= p.strides[b.gait] && t.gaitStamina(b.gait)+b.stamina <= p.spare {
			return true
		}
	}
	return false
}

func (t *tactical) weighBerths() {
	const mostTries = 12
	p := &t.plan
	for try := 0; try < mostTries && len(t.berths) > 0; try++ {
		b := &t.berths[0]
		for i := range t.berths {
			if t.berths[i].rank > b.rank {
				b = &t.berths[i]
			}
		}
		if gain, _ := p.ties.unpack(b.rank); gain <= p.bar {
			return
		}
		b.rank = worst
		if t.reaches(b.hex, b.gait) {
			t.offerMove(&option{blow: b.kind, victim: b.victim, gain: b.score}, b.hex, b.gait)
		} else if t.fitGait(b, b.gait+1) {
			b.rank = p.ties.rank(b.score-t.gaitPrice(b.gait), b.hex)
		}
	}
}

func (t *tactical) grappleWith(target *foe) grapple {
	s, f := t.s, t.plan.figure
	g := grapple{target: target, kind: battle.Melee}
	damage, _ := s.MeleeDamage(f, target.Hex, target.Figure)
	damage *= s.AttacksLeft(f)
	g.front = t.value(&target.mark, target.struck(damage), battle.ByMelee) * t.weights.Melee / 100
	g.back = t.value(&target.mark, target.struck(damage*t.setup.Rules.RearMeleeMultiplier), battle.ByRearMelee) * t.weights.Melee / 100
	g.rear, _ = t.setup.Board.Neighbour(target.Hex, target.Facing.Opposite())
	if f.Abilities.Has(units.Infest) && battle.CheckCloseAttack(battle.Infest, f, target.Figure) == battle.Allowed {
		if cost, ok := s.Able(f, battle.Infest); ok {
			if gain := t.infestValue(target.Figure); gain > max(g.front, g.back) || target.distance > 1 && !s.MeleeFollows(f, battle.Walk) || s.Activation.NoMelee {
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
