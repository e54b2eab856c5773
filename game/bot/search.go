package bot

import (
	"cmp"
	"slices"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/hexmap"
)

// A search's budget is the number of actions that it plays out for one decision.
const (
	DefaultBudget = 24_000
	// HardBudget is for the window, where a few tenths of a second a figure go unnoticed.
	HardBudget = 200_000
)

// search takes the tactical bot's best few options, has two tactical bots play
// on from each, and keeps dropping the worse half. It plays on an imagined
// match, with dice of its own and a guess at the hidden cards.
type search struct {
	budget     int
	stopped    func() bool // may be nil
	advisor    *tactical
	pairing    *Pairing
	options    []option
	candidates []candidate
}

// candidate is a short run of actions, and how the games that began with it went.
type candidate struct {
	actions  [3]battle.Action
	length   int
	total    int
	playouts int
	// usual marks the tactical bot's own choice.
	usual bool
}

const mostCandidates = 16

func newSearch(budget int) *search {
	return &search{
		budget: budget, advisor: newTactical(), pairing: NewPairing(New(Tactical), New(Tactical)),
		options: make([]option, 0, hexmap.MaxSize*hexmap.MaxSize/8), candidates: make([]candidate, 0, mostCandidates),
	}
}

func (s *search) forget() { s.advisor.forget() }

func (s *search) command(v *game.View, chance *dice.Source) battle.Action {
	t := s.advisor
	if len(t.agenda) > 0 || v.Battle.Activation.Figure != battle.None {
		return t.command(v, chance)
	}
	s.candidates = s.candidates[:0]
	s.propose(t.command(v, chance))
	if v.Battle.Phase == battle.ActionTurn {
		// The usual candidate is played as far as it has been decided.
		usual := &s.candidates[0]
		for _, a := range slices.Backward(t.agenda) {
			usual.actions[usual.length] = a
			usual.length++
		}
		s.proposeActivations()
	} else {
		s.proposeOrders()
	}
	best := s.race(v, chance)
	if !best.usual {
		t.agenda = append(t.agenda[:0], best.actions[1:best.length]...)
		slices.Reverse(t.agenda)
	}
	return best.actions[0]
}

// propose adds a candidate unless it is there already. The first is the usual one.
func (s *search) propose(actions ...battle.Action) {
	c := candidate{usual: len(s.candidates) == 0}
	c.length = copy(c.actions[:], actions)
	if len(s.candidates) < mostCandidates && !slices.ContainsFunc(s.candidates, func(other candidate) bool { return other.actions == c.actions }) {
		s.candidates = append(s.candidates, c)
	}
}

// proposeOrders tries the other player A, an EMP and going berserk.
func (s *search) proposeOrders() {
	state := s.advisor.s
	try := func(a battle.Action) {
		if state.Check(a) == battle.Allowed {
			s.propose(a)
		}
	}
	try(battle.Action{Kind: battle.ChooseFirst, Army: 0})
	try(battle.Action{Kind: battle.ChooseFirst, Army: 1})
	// A play-out ends too soon to miss an EMP that was wasted, so one is tried only once the fight is joined.
	engaged := slices.ContainsFunc(state.Fielded(state.Turn), func(id battle.ID) bool {
		f := state.Figure(id)
		return !f.IsProbe && s.advisor.engages(f, s.advisor.contactOf(f))
	})
	for _, id := range state.Fielded(state.Turn) {
		if engaged {
			try(battle.Action{Kind: battle.FireEMP, Figure: id})
		}
		try(battle.Action{Kind: battle.GoBerserk, Figure: id})
	}
}

// proposeActivations tries the next figure's options, staying put among them, and then starting with another figure.
func (s *search) proposeActivations() {
	t := s.advisor
	usual := s.candidates[0].actions[0]
	f := t.s.Figure(usual.Figure)
	if !usual.Kind.NamesFigure() || f.IsProbe {
		return
	}
	const ownOptions = mostCandidates - 4
	s.options = t.explore(f, s.options[:0])
	slices.SortStableFunc(s.options, func(a, b option) int { return cmp.Compare(b.gain, a.gain) })
	if f.Status == battle.Fielded {
		s.proposeRest(f)
	}
	for i := 0; i < len(s.options) && len(s.candidates) < ownOptions; i++ {
		s.proposeOption(f, &s.options[i])
	}
	for _, id := range t.s.Fielded(f.Army) {
		if other := t.s.Figure(id); other != f && !other.Acted {
			if t.weigh(other); t.plan.best.action.Kind != battle.EndActivation {
				s.proposeOption(other, &t.plan.best)
			}
		}
	}
}

func (s *search) proposeOption(f *battle.Figure, o *option) {
	script := make([]battle.Action, 0, len(candidate{}.actions))
	if s.advisor.mustStand(f, o) {
		script = append(script, battle.Action{Kind: battle.ChangeStance, Figure: f.ID})
	}
	script = append(script, o.action)
	if o.victim != nil {
		script = append(script, o.strike(f))
	}
	s.propose(script...)
}

func (s *search) proposeRest(f *battle.Figure) {
	t := s.advisor
	if t.wantsToCrouch(f) {
		s.propose(battle.Action{Kind: battle.ChangeStance, Figure: f.ID}, t.face(f))
	} else {
		s.propose(t.face(f))
	}
}

// race shares the budget among rounds, in each of which every candidate plays at least once and the worse half drop out.
func (s *search) race(v *game.View, chance *dice.Source) *candidate {
	running, rounds := s.candidates, 0
	for n := len(running); n > 1; n = (n + 1) / 2 {
		rounds++
	}
	// Few candidates need few games to tell apart.
	budget := s.budget * min(len(running), mostCandidates/2) / (mostCandidates / 2)
	for range rounds {
		for spent := 0; spent < max(budget/rounds, 1); {
			if s.stopped != nil && s.stopped() {
				return &running[0]
			}
			// Every candidate meets the same dice and cards, which takes much of the luck out of their difference.
			seed := chance.Uint64()
			for i := range running {
				spent += s.playOut(v, &running[i], seed)
			}
		}
		slices.SortStableFunc(running, func(a, b candidate) int { return cmp.Compare(b.merit(), a.merit()) })
		running = running[:(len(running)+1)/2]
	}
	return &running[0]
}

// merit leans toward the usual choice by about the noise in a mean of so few games.
func (c *candidate) merit() int {
	const trust = certain / 3
	return (c.total + trust*int(flag(c.usual))) / c.playouts
}

// playOut plays from a candidate to the end of the next round, and returns the actions that took.
func (s *search) playOut(v *game.View, c *candidate, seed uint64) (steps int) {
	pairing, imagination := s.pairing, dice.New(seed, 0, dice.Experiment)
	pairing.Match.Imagine(v, &imagination)
	pairing.Seed(seed, 0)
	for _, a := range c.actions[:c.length] {
		pairing.apply(v.Seat, game.Action{Battle: a}, nil)
	}
	for horizon := v.Battle.Round + 1; !pairing.Match.Over() && pairing.Match.Battle.Round <= horizon; steps++ {
		pairing.Step(nil)
	}
	c.total += s.advisor.judge(&pairing.Match, v.Seat)
	c.playouts++
	return steps + c.length
}
