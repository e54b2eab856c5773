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
	b.begin(&floods[0], m)
	for i := range steps {
		floods[i+1] = floods[i]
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
		if from, ok := straightest(m.From, at, before, func(a *area) { b.step(a, m) }); ok {
			return from, false
		}
	}
	from, _ = straightest(m.From, at, &last.walked, func(a *area) { b.leap(a, a, m) })
	return from, true
}

// straightest returns the candidate nearest to the start, as the crow flies, from which grow reaches a hex.
func straightest(start, at Hex, candidates *area, grow func(*area)) (best Hex, found bool) {
	least := 0
	for from := range candidates.hexes.All() {
		if found && Separation(start, from) >= least {
			continue
		}
		var a area
		a.start(from)
		if grow(&a); a.hexes.Has(at) {
			best, least, found = from, Separation(start, from), true
		}
	}
	return best, found
}
