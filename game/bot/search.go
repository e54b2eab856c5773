package bot

import (
	"cmp"
	"slices"

	"skirmish/game"
	"skirmish/game/bot/network"
	"skirmish/game/bot/tactics"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
)

// A search's budget is the number of actions that it plays out for one decision.
const (
	QuickBudget   = 600
	DefaultBudget = 24_000
	// HardBudget is for the window, where a few tenths of a second a figure go unnoticed.
	HardBudget = 60_000
)

// search has the planner propose some ways to go on, plays on from each for about a round, and
// has the planner judge where that led. It keeps dropping the worse half. It plays on an
// imagined match, with dice of its own and a guess at the hidden cards.
type search struct {
	budget  int
	stopped func() bool // may be nil
	advisor *tactics.Planner
	pairing *Pairing

	candidates []candidate
	// actions holds those of all the candidates.
	actions []battle.Action
	view    game.View
}

// candidate is a short run of actions, and how the games that began with it went.
type candidate struct {
	actions         []battle.Action
	total, playouts int
	// usual marks the planner's own choice.
	usual bool
}

const mostCandidates = 16

func newSearch(model *tactics.Model, budget int) *search {
	// The players share one planner, as they never decide at once.
	player := &Bot{kind: Tactical, commander: tactics.New(model, styles[Tactical])}
	return &search{
		budget: budget, advisor: tactics.New(model, styles[Search]), pairing: NewPairing(player, player),
		candidates: make([]candidate, 0, mostCandidates), actions: make([]battle.Action, 0, mostCandidates*battle.MaxIDs),
	}
}

func (s *search) Forget() { s.advisor.Forget() }

func (s *search) Choose(v *game.View, chance *dice.Source) battle.Action {
	b := v.Battle
	if b.Phase != battle.Deployment && b.Phase != battle.SalvageTurn && b.Activation.Figure == battle.None && !s.advisor.Committed(b) {
		s.propose(v, chance)
		s.advisor.Follow(b, s.race(v, chance).actions)
	}
	return s.advisor.Choose(v, chance)
}

// propose takes the planner's own choice, and then what it comes up with under more and more noise.
func (s *search) propose(v *game.View, chance *dice.Source) {
	// A candidate is worth having only if it can be played out a few times.
	const actionsEach, mostNoise = 200, 400
	s.candidates, s.actions = s.candidates[:0], s.actions[:0]
	most := min(max(s.budget/actionsEach, 2), mostCandidates)
	for try := 0; try < 3*most && len(s.candidates) < most; try++ {
		if try > 0 {
			s.advisor.Noise = 100 + (mostNoise-100)*try/(3*mostCandidates)
		}
		actions := s.advisor.Propose(v, chance)
		if !slices.ContainsFunc(s.candidates, func(c candidate) bool { return slices.Equal(c.actions, actions) }) {
			s.actions = append(s.actions, actions...)
			s.candidates = append(s.candidates, candidate{actions: s.actions[len(s.actions)-len(actions):], usual: try == 0})
		}
	}
	s.advisor.Style = styles[Search]
}

// race shares the budget among rounds, in each of which every candidate plays at least once and the worse half drop out.
func (s *search) race(v *game.View, chance *dice.Source) *candidate {
	running, rounds := s.candidates, 0
	for n := len(running); n > 1; n = (n + 1) / 2 {
		rounds++
	}
	// Few candidates need few games to tell apart, and a large battle's actions take longer.
	const usualFigures = 24
	budget := s.budget * min(len(running), mostCandidates/2) / (mostCandidates / 2) * usualFigures / max(len(v.Battle.Figures()), usualFigures)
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

// certain is the judgement of a game that is won.
const certain = 1 << 16

// merit leans toward the usual choice by about the noise in a mean of so few games.
func (c *candidate) merit() int {
	const trust = certain / 3
	if c.usual {
		return (c.total + trust) / c.playouts
	}
	return c.total / c.playouts
}

// playOut plays from a candidate until the enemy has had a round's answer, and returns the actions that took.
func (s *search) playOut(v *game.View, c *candidate, seed uint64) (steps int) {
	pairing, imagination := s.pairing, dice.New(seed, 0, dice.Experiment)
	match := &pairing.Match
	match.Imagine(v, &imagination)
	pairing.Seed(seed, 0)
	pairing.Bots[0].commander.(*tactics.Planner).Follow(v.Battle, c.actions)
	const mostActivations = 16
	for left := min(len(v.Battle.Fielded(0))+len(v.Battle.Fielded(1)), mostActivations); left > 0 && !match.Over(); steps++ {
		if _, a := pairing.Step(nil); a.Battle.Kind == battle.EndActivation {
			left--
		}
	}
	c.playouts++
	if match.Over() {
		c.total += verdict(match.Result(), v.Seat)
		return steps
	}
	match.View(game.Onlooker, &s.view)
	odds, _ := s.advisor.Judge(&s.view, v.Seat)
	// This is shaped much as the chance of winning is, and needs no exponential.
	c.total += certain * odds / (max(odds, -odds) + network.ScoreOne*3/2)
	return steps
}

// verdict judges a game that is over. A sliver of the margin keeps the bot trying in a game that is already decided.
func verdict(r battle.Result, seat battle.Army) int {
	lead := r.VP[seat&1] - r.VP[seat.Other()]
	margin := certain / 8 * lead / (r.VP[0] + r.VP[1] + 1)
	switch {
	case r.Draw:
		return 0
	case r.Winner == seat:
		return certain*3/4 + margin
	}
	return -certain*3/4 + margin
}
