package lab

import (
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/lab/stats"
)

// Outcome is how a finished game went.
type Outcome struct {
	// Result is the first army's.
	Result stats.Halves
	// Bloodless says that no figure was wounded or converted by an enemy.
	Bloodless bool
	// Steps is its number of actions.
	Steps int
	// digest tells apart two games that went differently, even to the same result.
	digest uint64
}

func outcomeOf(match *game.Match, steps int) Outcome {
	result := match.Result()
	o := Outcome{Result: ResultOf(0, result), Bloodless: true, Steps: steps}
	mix := func(values ...int) {
		const fnvPrime = 1099511628211
		for _, value := range values {
			o.digest = (o.digest ^ uint64(value)) * fnvPrime
		}
	}
	mix(steps, result.VP[0], result.VP[1])
	for i := range match.Battle.Figures() {
		f := match.Battle.Figure(battle.ID(i))
		o.Bloodless = o.Bloodless && f.Tally.Dealt == 0 && f.Tally.Kills == 0
		mix(int(f.Hex), int(f.Status), int(f.Tally.Dealt), int(f.Tally.Taken))
	}
	return o
}

// ResultOf is what a result means for one army.
func ResultOf(army battle.Army, r battle.Result) stats.Halves {
	switch {
	case r.Draw:
		return stats.Draw
	case r.Winner == army:
		return stats.Win
	}
	return stats.Loss
}

// Score counts the first army's results, and the games in which the armies did not fight.
type Score struct {
	stats.Score

	Bloodless int
}

// Add counts a game.
func (s *Score) Add(o Outcome) {
	s.Score.Add(o.Result)
	if o.Bloodless {
		s.Bloodless++
	}
}

// Merge adds another count to this one.
func (s *Score) Merge(other Score) {
	s.Score.Merge(other.Score)
	s.Bloodless += other.Bloodless
}

// NoFight reports whether so many of some games were bloodless that their score says nothing of the armies' strength.
func NoFight(bloodless, games int) bool { return 2*bloodless > games }

// EvenMargin is how far from a half a score may be in a battle that counts as even.
const EvenMargin = 0.05

// even is the score of a fair battle.
const even = 0.5

// Balance is which way a battle leans.
type Balance string

// The balances.
const (
	FavoursFirst  Balance = "first"
	FavoursSecond Balance = "second"
	Even          Balance = "even"
	TooClose      Balance = "undecided"
	NotFought     Balance = "not fought"
)

// Balance reads the score, within z standard errors.
func (s *Score) Balance(z float64) Balance {
	if NoFight(s.Bloodless, s.Games()) {
		return NotFought
	}
	score := s.Within(z)
	switch stats.Judge(stats.Estimate{Low: score.Low - even, High: score.High - even}, EvenMargin) {
	case stats.Stronger:
		return FavoursFirst
	case stats.Weaker:
		return FavoursSecond
	case stats.Equivalent:
		return Even
	}
	return TooClose
}

// Scores is a total with a score for each of several matchups.
type Scores []Score

// EmptyScores returns a maker of totals for so many matchups.
func EmptyScores(matchups int) func() *Scores {
	return func() *Scores { return new(make(Scores, matchups)) }
}

// Play has a worker play a matchup's numbered game, and counts it.
func (s *Scores) Play(w *Worker, matchup int, setup *game.Setup, number int) error {
	outcome, err := w.Play(setup, number)
	if err == nil {
		(*s)[matchup].Add(outcome)
	}
	return err
}

// Merge adds another total to this one.
func (s *Scores) Merge(other *Scores) {
	for i, score := range *other {
		(*s)[i].Merge(score)
	}
}

// Sum counts the games of all the matchups together.
func (s *Scores) Sum() (sum Score) {
	for _, score := range *s {
		sum.Merge(score)
	}
	return sum
}
