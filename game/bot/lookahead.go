package bot

import (
	"slices"

	"skirmish/game"
	"skirmish/game/bot/tactics"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
)

// MostProposals is the most runs of actions that a Lookahead proposes at once.
const MostProposals = 16

// Lookahead proposes runs of actions, and plays on from them on an imagined match, with dice of its own and a
// guess at the hidden cards. It serves one goroutine at a time. Making one is costly, and using it allocates nothing.
type Lookahead struct {
	stopped func() bool // may be nil
	advisor *tactics.Planner
	// player plays both seats of the pairing, as they never decide at once.
	player  *tactics.Planner
	pairing *Pairing

	proposals [][]battle.Action
	// actions holds those of all the proposals.
	actions    []battle.Action
	candidates []candidate
	view       game.View
}

// NewLookahead returns one that plays and judges by the trained nets.
func NewLookahead() *Lookahead {
	model := tactics.Trained()
	player := tactics.New(model, styles[Tactical])
	both := NewPlanned(player)
	return &Lookahead{
		advisor: tactics.New(model, styles[Search]), player: player, pairing: NewPairing(both, both),
		proposals: make([][]battle.Action, 0, MostProposals), actions: make([]battle.Action, 0, MostProposals*battle.MaxIDs),
		candidates: make([]candidate, 0, MostProposals),
	}
}

// Propose returns the planner's own choice, and then others that it comes up with under more and more noise.
// They are good until its next call.
func (l *Lookahead) Propose(v *game.View, most int, chance *dice.Source) [][]battle.Action {
	const mostNoise = 400
	l.proposals, l.actions = l.proposals[:0], l.actions[:0]
	for try := 0; try < 3*most && len(l.proposals) < most; try++ {
		if try > 0 {
			l.advisor.Noise = 100 + (mostNoise-100)*try/(3*MostProposals)
		}
		run := l.advisor.Propose(v, chance)
		if !slices.ContainsFunc(l.proposals, func(other []battle.Action) bool { return slices.Equal(other, run) }) {
			l.actions = append(l.actions, run...)
			l.proposals = append(l.proposals, l.actions[len(l.actions)-len(run):])
		}
	}
	l.advisor.Style = styles[Search]
	return l.proposals
}

// Imagine returns two tactical bots at a match that the view could be of. They begin with a run of actions, which may be empty.
// One seed gives every run the same dice and cards.
func (l *Lookahead) Imagine(v *game.View, run []battle.Action, seed uint64) *Pairing {
	imagination := dice.New(seed, 0, dice.Experiment)
	l.pairing.Match.Imagine(v, &imagination)
	l.pairing.Seed(seed, 0)
	l.player.Follow(v.Battle, run)
	return l.pairing
}

// PlayOn plays the imagined match for some activations, or to its end, and returns the actions that took.
func (l *Lookahead) PlayOn(activations int) (steps int) {
	for ; activations > 0 && !l.pairing.Match.Over(); steps++ {
		if _, a := l.pairing.Step(nil); a.Battle.Kind == battle.EndActivation {
			activations--
		}
	}
	return steps
}

// Judge scores the imagined match, which must not be over, as tactics.Planner.Judge does.
func (l *Lookahead) Judge(army battle.Army) int {
	l.pairing.Match.View(game.Onlooker, &l.view)
	odds, _ := l.advisor.Judge(&l.view, army)
	return odds
}
