package battle

import (
	"slices"

	"skirmish/game/engine/combat"
)

// This file is for asking what a position that play has not reached would allow. Suppose only on a copy of the battle.

// SupposeActionTurn gives an army its Action turn in this round, with nobody active.
func (s *State) SupposeActionTurn(army Army) {
	s.Phase, s.Turn, s.Paused, s.Passed, s.Activation = ActionTurn, army, false, [2]bool{}, noActivation
}

// SupposeNextRound renews and runs down all that a new round does, but brings no reinforcements and sets off no ability.
func (s *State) SupposeNextRound() {
	s.Round++
	s.renew()
	s.runDownMarks()
}

// SupposeFigure puts a figure on the board as it is given. Its hex must be free, or its own.
func (s *State) SupposeFigure(as *Figure) {
	f := s.Figure(as.ID)
	if f.Status == Fielded {
		s.withdraw(f, Undeployed)
	}
	*f = *as
	s.field(f, f.Hex, f.Facing)
}

// Refreshed returns a figure as the next round would find it.
func (s *State) Refreshed(f Figure) Figure {
	s.refresh(&f)
	return f
}

// Health is what one attack on a figure leaves for the next to meet.
type Health struct {
	combat.Vitals
	DrainEnds uint8
}

// Health returns the figure's.
func (f *Figure) Health() Health { return Health{f.Vitals, f.DrainEnds} }

// In returns a copy of the figure in another state of health.
func (f *Figure) In(h Health) Figure {
	changed := *f
	changed.Vitals, changed.DrainEnds = h.Vitals, h.DrainEnds
	return changed
}

// Outcome is a state of health and its chance.
type Outcome struct {
	Health
	Chance float64
}

// AddOutcome adds to the chance of a state of health in a list.
func AddOutcome(list []Outcome, h Health, chance float64) []Outcome {
	if h.Wounds == 0 {
		h = Health{}
	}
	i := slices.IndexFunc(list, func(o Outcome) bool { return o.Health == h })
	if i < 0 {
		return append(list, Outcome{h, chance})
	}
	list[i].Chance += chance
	return list
}

// Aftermath is Forecast for one figure, told so that another attack can follow: every state in which an attack, made as
// often as the activation allows, or an ability can leave it. A Detonate sets off any explosive, a stuck grenade too.
func (s *State) Aftermath(a Action, id ID) []Outcome {
	u, actions := newFuture(s), []Action{a}
	u.watched = id
	switch {
	case a.Kind == Detonate:
		u.split(u.branches[0], a)
		return u.outcomes
	case a.Kind >= Shoot && a.Kind <= ThrowPlasma && s.Check(a) == Allowed:
		actions = repeat(a, s.declareAll(a))
	}
	for i := 0; i < len(actions) && len(u.branches) <= mostBranches; i++ {
		u.advance(actions[i], i+1 < len(actions))
	}
	return u.outcomes
}
