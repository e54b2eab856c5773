package bot

import (
	"cmp"
	"slices"

	"skirmish/game"
	"skirmish/game/bot/network"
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

// search has the planner propose some ways to go on, and takes the one that wins their race.
type search struct {
	*Lookahead
	budget int
}

func (s *search) Forget() { s.advisor.Forget() }

func (s *search) Choose(v *game.View, chance *dice.Source) battle.Action {
	b := v.Battle
	if b.Phase != battle.Deployment && b.Phase != battle.SalvageTurn && b.Activation.Figure == battle.None && !s.advisor.Committed(b) {
		// A proposal is worth having only if it can be played out a few times.
		const actionsEach = 200
		runs := s.Propose(v, min(max(s.budget/actionsEach, 2), MostProposals), chance)
		s.advisor.Follow(b, s.Race(v, runs, s.budget, chance))
	}
	return s.advisor.Choose(v, chance)
}

// candidate is a short run of actions, and how the games that began with it went.
type candidate struct {
	actions         []battle.Action
	total, playouts int
	// usual marks the one that the others must beat.
	usual bool
}

// Race returns the best of some runs, and leans toward the first. It shares a budget of actions among rounds,
// in each of which every run is played on for about a round of the battle, and the worse half drop out.
func (l *Lookahead) Race(v *game.View, runs [][]battle.Action, budget int, chance *dice.Source) []battle.Action {
	running, rounds := l.candidates[:0], 0
	for i, run := range runs {
		running = append(running, candidate{actions: run, usual: i == 0})
	}
	for n := len(running); n > 1; n = (n + 1) / 2 {
		rounds++
	}
	// Few candidates need few games to tell apart, and a large battle's actions take longer.
	const usualFigures = 24
	budget = budget * min(len(running), MostProposals/2) / (MostProposals / 2) * usualFigures / max(len(v.Battle.Figures()), usualFigures)
	for range rounds {
		for spent := 0; spent < max(budget/rounds, 1); {
			if l.stopped != nil && l.stopped() {
				return running[0].actions
			}
			// Every candidate meets the same dice and cards, which takes much of the luck out of their difference.
			seed := chance.Uint64()
			for i := range running {
				spent += l.playOut(v, &running[i], seed)
			}
		}
		slices.SortStableFunc(running, func(a, b candidate) int { return cmp.Compare(b.merit(), a.merit()) })
		running = running[:(len(running)+1)/2]
	}
	return running[0].actions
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
func (l *Lookahead) playOut(v *game.View, c *candidate, seed uint64) (steps int) {
	const mostActivations = 16
	match := &l.Imagine(v, c.actions, seed).Match
	steps = l.PlayOn(min(len(v.Battle.Fielded(0))+len(v.Battle.Fielded(1)), mostActivations))
	c.playouts++
	if match.Over() {
		c.total += verdict(match.Result(), v.Seat)
		return steps
	}
	odds := l.Judge(v.Seat)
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
