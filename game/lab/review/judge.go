package review

import (
	"math"
	"slices"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/bot/network"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
	"skirmish/game/play/decision"
	"skirmish/game/play/record"
)

const (
	// horizon is the number of activations that bots play on before the net judges the position.
	horizon = 16
	// fewest is the least number of games whose spread can be trusted.
	fewest = 32
	// A mistake costs at least leastCost, and stands sureness standard errors clear of nothing.
	// That is strict, since a battle has a hundred decisions in which noise could pass for one.
	leastCost, sureness = 0.01, 3.3
)

// judge weighs passages, one at a time. It gets views and never the match, so it knows no die or card to come.
type judge struct {
	*bot.Lookahead
	replay *record.Replay
	seed   uint64
	// effort is about how many actions it plays out for a passage.
	effort int
	chance dice.Source
	// match is where the last play-out ended.
	match *game.Match
}

func (j *judge) weigh(p *passage) {
	j.chance = dice.New(j.seed, uint64(p.step), dice.Experiment)
	public := j.replay.View(p.step, game.Onlooker)
	if p.chance = j.estimate(public, nil); p.rolled {
		p.expected, p.glimpsed = j.estimate(public, p.run), j.glimpse(public, p)
	}
	if !p.judged {
		return
	}
	if p.mistake = j.mistake(j.replay.View(p.step, p.seat), p.run); p.mistake != nil {
		p.mistake.Step, p.mistake.Round, p.mistake.Army = p.step, p.round, p.seat
	}
}

// mistake picks out the best run on some dice and measures it on others, or the luckiest of many would seem a gain.
// It returns nil if it finds none that is surely better than the one played.
func (j *judge) mistake(v *game.View, played []battle.Action) *Moment {
	best := j.Race(v, j.options(v, played), j.effort/2, &j.chance)
	if slices.Equal(best, played) {
		return nil
	}
	return j.compare(v, played, best)
}

// estimate is the first army's chance after a run. Every position meets the same dice, which keeps some noise out of the graph.
func (j *judge) estimate(v *game.View, run []battle.Action) (chance sample) {
	for spent, seeds := 0, dice.New(j.seed, 0, dice.Bots); chance.count < fewest || spent < j.effort/4 && !v.Over(); {
		one, steps := j.playOut(v, run, seeds.Uint64(), 0)
		chance.add(one)
		spent += steps
	}
	return chance
}

// glimpse sets what a passage's dice did for the first army against what other rolls would have, as the net sees them at once.
func (j *judge) glimpse(v *game.View, p *passage) float64 {
	const rolls = 200
	var expected sample
	for range rolls {
		pairing := j.Imagine(v, p.run, j.chance.Uint64())
		for range p.run {
			pairing.Step(nil)
		}
		expected.add(j.standing(&pairing.Match, 0))
	}
	rolled := j.Imagine(j.replay.View(p.step+len(p.run), game.Onlooker), nil, j.chance.Uint64())
	return j.standing(&rolled.Match, 0) - expected.mean()
}

// playOut returns an army's chance at the end of one imagined game, and what that cost in actions.
func (j *judge) playOut(v *game.View, run []battle.Action, seed uint64, army battle.Army) (chance float64, spent int) {
	const judging = 2 // takes about as long as so many actions
	j.match = &j.Imagine(v, run, seed).Match
	spent = j.PlayOn(horizon) + judging
	return j.standing(j.match, army), spent
}

// standing is an army's chance in the imagined match.
func (j *judge) standing(match *game.Match, army battle.Army) float64 {
	if match.Over() {
		return float64(lab.ResultOf(army, match.Result())) / 2
	}
	return 1 / (1 + math.Exp(-float64(j.Judge(army))/network.ScoreOne))
}

// options returns the run that was played, and then others for the same figure. What another figure could
// have done is still there to be done, and would be counted as lost at each activation until that figure's own.
func (j *judge) options(v *game.View, played []battle.Action) [][]battle.Action {
	const actionsEach = 1000
	actor, most, asked := decision.Actor(v.Battle, played), min(j.effort/actionsEach, bot.MostProposals-1), v
	switch {
	case actor == battle.None && played[len(played)-1].Kind == battle.Detonate:
		most = 1 // it uses up no activation, so the best of many is still there too
	case actor != battle.None && v.Battle.Phase == battle.ActionTurn && v.Battle.Figure(actor).Status == battle.Fielded:
		asked = v.Clone()
		asked.Battle.Activation.Figure = actor
	}
	runs := [][]battle.Action{played}
	for _, proposal := range j.Propose(asked, most, &j.chance) {
		run := decision.Take(j.Imagine(v, proposal, j.chance.Uint64()))
		other := decision.Actor(v.Battle, run)
		if (actor == battle.None || other == battle.None || other == actor) && !slices.ContainsFunc(runs, func(r []battle.Action) bool { return slices.Equal(r, run) }) {
			runs = append(runs, run)
		}
	}
	return runs
}

// compare plays on from two runs on the same dice, and returns a mistake if the one that was played is surely the worse.
// Most comparisons are soon seen to lead nowhere, which leaves the others more than their share of the effort.
func (j *judge) compare(v *game.View, played, better []battle.Action) *Moment {
	var cost sample
	was, could := newTrial(v, played), newTrial(v, better)
	for spent, budget := 0, 2*j.effort; cost.count < fewest || spent < budget; {
		seed := j.chance.Uint64()
		had, steps := was.play(j, seed)
		missed, more := could.play(j, seed)
		spent += steps + more
		cost.add(missed - had)
		finalNoise := cost.noise() * math.Sqrt(min(float64(spent)/float64(budget), 1))
		if cost.count >= fewest && cost.mean()+cost.noise() < max(leastCost, sureness*finalNoise) {
			return nil
		}
	}
	mean, margin := cost.mean(), stats.Z(stats.Alpha)*cost.noise()
	if mean < max(leastCost, sureness*cost.noise()) {
		return nil
	}
	return &Moment{Cost: mean, Low: mean - margin, High: min(mean+margin, 1), Played: was.option(), Better: could.option()}
}
