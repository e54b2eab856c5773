package quick

import (
	"context"
	"math"
	"slices"

	"skirmish/game"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
	"skirmish/units"
)

// lineup is a number of figures for each slot, and how they have played.
type lineup struct {
	sketch

	setup *game.Setup
	score lab.Score
	// failed is set once it has been measured and missed.
	failed bool
}

// search looks for the numbers of figures that give a field the wanted score.
type search struct {
	*field

	runner *lab.Runner
	wanted float64
	tried  []*lineup
	// here is the effort on this field, and all includes that on earlier ones.
	here, all effort
}

// effort is some games, and a count that stands for their time. A clock would make the battle depend on the machine.
type effort struct{ games, work int }

func (e *effort) add(games, work int) { e.games, e.work = e.games+games, e.work+work }

// run returns a lineup with its score on games that did not choose it, or nil if the field is not worth more games.
func (s *search) run(ctx context.Context) (*lineup, stats.Score, error) {
	const (
		// A stage is so many batches. After it, the best lineup is looked at every few batches.
		batches, between, mostBatches = 14, 4, 30
		// Until patience batches, one must be near to be worth measuring. A hopeless one ends the search. Both are in log-odds.
		patience, near, hopeless = 22, 0.14, 0.5
	)
	// The first to be measured is held to a narrower margin, as there is time for another.
	counts, margin := s.firstCounts(), 0.75*lab.EvenMargin
	for batch := 1; batch <= mostBatches; batch++ {
		next, _, err := s.choose(counts, curious)
		if err == nil {
			_, err = s.play(ctx, "choosing armies", next, s.stage()/batches)
		}
		if err != nil {
			return nil, stats.Score{}, err
		}
		if counts = next.counts; batch < batches || (batch-batches)%between > 0 {
			continue
		}
		best, miss, err := s.choose(counts, wary)
		if err != nil || miss > hopeless {
			return nil, stats.Score{}, err
		}
		if miss > near && batch < patience {
			continue
		}
		if measured, passed, err := s.measure(ctx, best, margin); passed || err != nil {
			return best, measured, err
		}
		// Measured again and again, any lineup would pass by luck.
		best.failed, margin = true, lab.EvenMargin
	}
	return nil, stats.Score{}, nil
}

// How much doubt counts against a lineup: little for a trial, which will remove it, and in full for an answer.
const curious, wary = 0.2, 1

// stage is how many games choose the armies, and how many then measure them. It is halved for a search that runs late.
func (s *search) stage() int {
	const (
		fewest, most, round = 240, 1200, 20
		// usual is about a second and a half of one core.
		usual = 7_500_000
		late  = 2 * usual
	)
	if s.here.work == 0 {
		return fewest
	}
	games := min(usual/(s.here.work/s.here.games), most)
	if s.all.work > late {
		games /= 2
	}
	return max(games/round*round, fewest)
}

// total is what a batch of games adds up to.
type total struct {
	lab.Score

	Steps int
}

func (t *total) Merge(other *total) {
	t.Score.Merge(other.Score)
	t.Steps += other.Steps
}

// measure plays fresh games of a lineup, and gives up as soon as they are unlikely to end within the margin.
func (s *search) measure(ctx context.Context, l *lineup, margin float64) (_ stats.Score, passed bool, err error) {
	const looks = 4
	games, fresh := s.stage(), lab.Score{}
	for left := looks - 1; left >= 0; left-- {
		more, err := s.play(ctx, "measuring", l, games/looks)
		fresh.Merge(more)
		slack := fresh.Estimate().HalfWidth() / 2 * float64(left) / looks
		if err != nil || math.Abs(fresh.Mean()-s.wanted) > margin+slack || lab.NoFight(fresh.Bloodless, fresh.Games()) {
			return fresh.Score, false, err
		}
	}
	return fresh.Score, true, nil
}

func (s *search) play(ctx context.Context, name string, l *lineup, games int) (lab.Score, error) {
	stage := lab.Stage{Name: name, From: s.all.games, To: s.all.games + games, Games: 1} // so no two games share their dice
	sum, err := lab.Gather(ctx, s.runner, stage, func() *total { return new(total) }, func(w *lab.Worker, t *total, number int) error {
		outcome, err := w.Play(l.setup, number)
		t.Add(outcome)
		t.Steps += outcome.Steps
		return err
	})
	if l.score.Games() == 0 {
		s.tried = append(s.tried, l)
	}
	// An action takes as long again for each of this many figures, and longer with abilities that files define.
	const doubling, perAbility = 25, 3
	b := l.setup.Battle
	weight := doubling + b.StartingFigures() + perAbility*len(units.DefinedOn(slices.Concat(b.Armies[0].Units, b.Armies[1].Units)...))
	s.here.add(games, sum.Steps*weight)
	s.all.add(games, sum.Steps*weight)
	l.score.Merge(sum.Score)
	return sum.Score, err
}

// choose returns the most promising lineup among those tried and those near some counts, and how far from the wanted
// log-odds it is likely to be.
func (s *search) choose(near []int, caution float64) (best *lineup, miss float64, err error) {
	known, wanted, least := believe(s.tried), math.Log(s.wanted/(1-s.wanted)), math.Inf(1)
	consider := func(l *lineup) {
		mean, variance := known.about(l.sketch)
		if demerit := stats.Squared(mean-wanted) + caution*variance + s.oddity(l.counts); demerit < least {
			best, least, miss = l, demerit, math.Sqrt(stats.Squared(mean-wanted)+variance)
		}
	}
	for _, l := range s.tried {
		if !l.failed {
			consider(l)
		}
	}
	const mostChanges = 3
	s.around(slices.Clone(near), 0, mostChanges, func(counts []int) {
		if !slices.ContainsFunc(s.tried, func(l *lineup) bool { return slices.Equal(l.counts, counts) }) {
			consider(&lineup{sketch: s.sketch(slices.Clone(counts))})
		}
	})
	if best == nil {
		return s.tried[0], math.Inf(1), nil // all that there are have failed
	}
	if best.setup == nil {
		best.setup, err = s.library.Setup(s.scenario(best.counts))
	}
	return best, miss, err
}

// around visits some counts, and all that adding or removing a few figures in the slots from an index on makes of them.
func (s *search) around(counts []int, from, changes int, visit func([]int)) {
	if worths := s.worths(counts); min(worths[0], worths[1]) > 0 {
		visit(counts)
	}
	for i := from; i < len(counts); i++ {
		was := counts[i]
		for count := max(was-changes, s.slots[i].least); count <= min(was+changes, s.slots[i].most); count++ {
			if counts[i] = count; count != was {
				s.around(counts, i+1, changes-max(count-was, was-count), visit)
			}
		}
		counts[i] = was
	}
}

// oddity is a demerit, in squared log-odds, for armies that stray from the ordered size, or that are all of one kind.
func (s *search) oddity(counts []int) (demerit float64) {
	const perSize, perBody, perShare = 0.3, 0.1, 0.01
	var bodies, figures, commonest [2]int
	for i, slot := range s.slots {
		bodies[slot.army] += counts[i] * slot.bodies
		figures[slot.army] += counts[i]
		commonest[slot.army] = max(commonest[slot.army], counts[i])
	}
	for army := range bodies {
		demerit += perBody*stats.Squared(float64(max(0, bodies[army]-s.mostBodies(), scales[s.size].figures/2+1-figures[army]))) +
			perShare*float64(commonest[army])/float64(figures[army])
	}
	worths := s.worths(counts)
	return demerit + perSize*stats.Squared(math.Log((worths[0]+worths[1])/(2*s.budget())))
}
