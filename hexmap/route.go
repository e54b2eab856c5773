package hexmap

import "slices"

// Waypoint is a hex on a move's route.
type Waypoint struct {
	Hex Hex
	// Leapt is set where the figure comes down from its leap.
	Leapt bool
}

// Route returns a shortest way for the move to end on a hex, its start first, or nil if it cannot.
// It is for showing a move; the rules need only Cost.
func (b *Board) Route(m *Move, to Hex) []Waypoint {
	steps, ok := b.Cost(m, to)
	if !ok {
		return nil
	}
	floods := make([]flood, steps+1)
	floods[0].leaping = new(leaping)
	b.begin(&floods[0], m, m.From, b.allRows())
	for i := range steps {
		floods[i+1] = floods[i]
		floods[i+1].leaping = new(*floods[i].leaping)
		b.advance(&floods[i+1], m)
	}
	var route []Waypoint
	for at := to; at != m.From; {
		previous, leapt := b.previous(m, floods[:steps+1], at)
		route = append(route, Waypoint{at, leapt})
		at, steps = previous, slices.IndexFunc(floods, func(f flood) bool {
			return f.walked.hexes.Has(previous) || !leapt && !floods[steps].walked.hexes.Has(at) && f.landed.hexes.Has(previous)
		})
	}
	route = append(route, Waypoint{Hex: m.From})
	slices.Reverse(route)
	return route
}

// previous finds the hex from which the last of the floods reached a hex.
func (b *Board) previous(m *Move, floods []flood, at Hex) (from Hex, leapt bool) {
	last := &floods[len(floods)-1]
	if len(floods) > 1 {
		before := &floods[len(floods)-2].landed
		if last.walked.hexes.Has(at) {
			before = &floods[len(floods)-2].walked
		}
		if from, ok := b.straightest(m, at, before, false); ok {
			return from, false
		}
	}
	from, _ = b.straightest(m, at, &last.walked, true)
	return from, true
}

// straightest returns the candidate nearest to the move's start, as the crow flies, from which one step or the leap reaches a hex.
func (b *Board) straightest(m *Move, at Hex, candidates *area, leaps bool) (best Hex, found bool) {
	for from := range candidates.hexes.All() {
		if found && Separation(m.From, from) >= Separation(m.From, best) || !leaps && Distance(from, at) > 1 {
			continue
		}
		f := flood{leaping: new(leaping)}
		b.begin(&f, m, from, b.allRows())
		b.step(&f.walked, m, f.limit)
		if leaps && f.landed.hexes.Has(at) || !leaps && f.walked.hexes.Has(at) {
			best, found = from, true
		}
	}
	return best, found
}
