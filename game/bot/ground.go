package bot

import (
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/hexmap"
)

// eligible reports whether a figure could count for a mission, if need be by crouching.
func eligible(m *missions.Mission, f *battle.Figure) bool {
	return m.Takes(f) || m.Figure == missions.Crouched && f.OnFoot()
}

// findGround lists where the missions want a figure to stand. Each sends only as many as it needs, the nearest first.
func (g *goals) findGround(s *battle.State, f *battle.Figure) {
	g.ground = g.groundRoom[:0]
	for i := range g.pursuits {
		switch p := &g.pursuits[i]; {
		case !eligible(p.Mission, f):
		case p.Condition == missions.Surround:
			g.closeIn(s, f, p, p.Ring(), &g.moving[i])
		case p.Condition == missions.Hold && p.MaxDistance > 0:
			g.closeIn(s, f, p, p.MaxDistance, &g.moving[i])
		case p.Condition == missions.Hold:
			for _, part := range p.Parts() {
				g.send(s, f, p, part, p.Count)
			}
		case p.Condition == missions.Move && len(p.Areas) > 0 && p.Gait == battle.Walk:
			g.send(s, f, p, p.Parts()[0], p.left)
		case p.Condition == missions.Salvage && s.Salvages(f):
			g.scavenge(s, f, p, &g.moving[i])
		}
	}
}

// send wants a figure in a part if it can get there in time and is one of the few who are nearest.
func (g *goals) send(s *battle.State, f *battle.Figure, p *pursuit, part *missions.Part, few int) {
	steps := part.Steps(f.Hex)
	if steps > s.Speed(f)*roundsLeft(s)+s.Setup.Rules.SprintHexes {
		return
	}
	objectives := s.Setup.Board.HexesOf(hexmap.Objective)
	for _, id := range s.Fielded(f.Army) {
		other := s.Figure(id)
		theirs := part.Steps(other.Hex)
		// A friend on an objective elsewhere stays there.
		if (theirs < steps || theirs == steps && id < f.ID) && eligible(p.Mission, other) && (theirs == 0 || !objectives.Has(other.Hex)) {
			if few--; few == 0 {
				return
			}
		}
	}
	g.ground = append(g.ground, groundGoal{&part.Hexes, p.worth})
}

// closeIn wants a figure within a radius of the nearest enemy that a mission marks, if enough friends are near enough to join it.
func (g *goals) closeIn(s *battle.State, f *battle.Figure, p *pursuit, radius int, hexes *hexmap.Set) {
	var target *battle.Figure
	least := radius + 2*s.Speed(f)
	for _, id := range s.Fielded(f.Army.Other()) {
		if t := s.Figure(id); hexmap.Distance(f.Hex, t.Hex) <= least && p.Marks(t) {
			target, least = t, hexmap.Distance(f.Hex, t.Hex)-1
		}
	}
	if target == nil {
		return
	}
	there, coming := 0, 1
	for _, id := range s.Fielded(f.Army) {
		switch other := s.Figure(id); {
		case other == f || !eligible(p.Mission, other):
		case hexmap.Distance(other.Hex, target.Hex) <= radius:
			there++
		case !other.Acted && hexmap.Distance(other.Hex, target.Hex) <= radius+int(other.Speed):
			coming++
		}
	}
	if there >= p.Count || there+coming < p.Count {
		return
	}
	for row := range s.Setup.Board.Height {
		hexes[row] = hexmap.Within(target.Hex, radius, row) & p.Ground()[row]
	}
	g.ground = append(g.ground, groundGoal{hexes, p.worth * p.Count / (p.Count - there)})
}

// scavenge wants a figure on any pile that it could reach before the pile is gone, unless enough friends stand on one.
func (g *goals) scavenge(s *battle.State, f *battle.Figure, p *pursuit, hexes *hexmap.Set) {
	clear(hexes[:s.Setup.Board.Height])
	left, found := p.left, false
	for _, pile := range s.Piles() {
		switch {
		case !p.Ground().Has(pile.Hex):
		case pile.Hex != f.Hex && s.Blocking(f.Army).Has(pile.Hex):
			left--
		case hexmap.Distance(f.Hex, pile.Hex) <= s.Speed(f)*int(pile.Ends-s.Round):
			hexes.Add(pile.Hex)
			found = true
		}
	}
	if found && left > 0 {
		g.ground = append(g.ground, groundGoal{hexes, p.worth})
	}
}

// weighErrands offers, for each mission that counts moves, the best move that it would count.
func (t *tactical) weighErrands(c *course) {
	p := &t.plan
	for i := range t.goals.pursuits {
		errand := &t.goals.pursuits[i]
		if errand.Condition != missions.Move || errand.Gait == battle.Walk && len(errand.Areas) > 0 {
			continue
		}
		f, gait := p.upright, errand.Gait
		if p.strides[gait] < max(errand.MinDistance, errand.Parts()[0].Steps(f.Hex), 1) || errand.worth*vp-t.gaitPrice(gait) <= p.bar/2 ||
			!errand.Takes(f) || errand.Repeats(errand.slot, &missions.Deed{Figure: f}) {
			continue
		}
		if p.reach.fill(t.s, f, gait); !p.reach.narrow(f.Hex, errand.Mission) {
			continue
		}
		paths := t.setup.Board.PathsTo(c.goal.hex, f.Travel())
		score, h := t.bestHex(paths, c)
		t.offerMove(&option{gain: score - p.here + paths.From(f.Hex)*c.goal.step + errand.worth*vp}, h, gait)
	}
}

// narrow keeps, of all that a move from a hex reaches, the ends that a mission counts. It reports whether there are any.
func (r *reach) narrow(from hexmap.Hex, m *missions.Mission) (found bool) {
	for row := r.top; row <= r.bottom; row++ {
		word := r.hexes[row] & m.Ground()[row]
		if m.MinDistance > 0 {
			word &^= hexmap.Within(from, m.MinDistance-1, row)
		}
		if m.MaxDistance > 0 {
			word &= hexmap.Within(from, m.MaxDistance, row)
		}
		r.hexes[row], found = word, found || word != 0
	}
	return found
}
