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
}

// search looks for the numbers of figures that give a field the wanted score.
type search struct {
	*field

	runner *lab.Runner
	wanted float64
	tried  []*lineup
	// played is also the number of the next game, so that no two games share their dice.
	played int
	// work stands for the time that the worked games on this field took.
	work, worked int
}

// run returns a lineup with its score on games that did not choose it, or nil if the field is not worth more games.
func (s *search) run(ctx context.Context) (*lineup, stats.Score, error) {
	const (
		batches, moreBatches, attempts = 14, 4, 4
		// hopeless is a miss in log-odds that a few more games will not mend.
		hopeless = 0.5
	)
	best, miss, err := s.choose(s.firstCounts(), 0)
	for batch := 1; batch <= batches+(attempts-1)*moreBatches && err == nil; batch++ {
		if _, err = s.play(ctx, "choosing armies", best, s.stage()/batches); err == nil {
			best, miss, err = s.choose(best.counts, min(1, float64(batch)/batches))
		}
		if err != nil || batch < batches || (batch-batches)%moreBatches > 0 {
			continue
		}
		if miss > hopeless {
			break
		}
		if measured, passed, err := s.measure(ctx, best, s.stage()); passed || err != nil {
			return best, measured, err
		}
	}
	return nil, stats.Score{}, err
}

// stage is how many games choose the armies, and how many then measure them: about a second's worth for one core.
// It goes by the actions and the figures of the games so far, as a clock would make the battle depend on the machine.
func (s *search) stage() int {
	const work, fewest, most, round = 7_000_000, 240, 1200, 20
	if s.work == 0 {
		return fewest
	}
	return min(max(work/(s.work/s.worked)/round*round, fewest), most)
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
func (s *search) measure(ctx context.Context, l *lineup, games int) (_ stats.Score, passed bool, err error) {
	const looks = 4
	var fresh lab.Score
	for left := looks - 1; left >= 0; left-- {
		more, err := s.play(ctx, "measuring", l, games/looks)
		fresh.Merge(more)
		slack := fresh.Estimate().HalfWidth() / 2 * float64(left) / looks
		if err != nil || math.Abs(fresh.Mean()-s.wanted) > lab.EvenMargin+slack || lab.NoFight(fresh.Bloodless, fresh.Games()) {
			return fresh.Score, false, err
		}
	}
	return fresh.Score, true, nil
}

func (s *search) play(ctx context.Context, name string, l *lineup, games int) (lab.Score, error) {
	stage := lab.Stage{Name: name, From: s.played, To: s.played + games, Games: 1}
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
	s.played, s.work, s.worked = stage.To, s.work+sum.Steps*weight, s.worked+games
	l.score.Merge(sum.Score)
	return sum.Score, err
}

// choose returns the most promising lineup among those tried and those near some counts, and how far from the wanted
// log-odds it is likely to be. Caution, from 0 to 1, is how much doubt counts against a lineup.
func (s *search) choose(near []int, caution float64) (best *lineup, miss float64, err error) {
	known, wanted, least := believe(s.tried), math.Log(s.wanted/(1-s.wanted)), math.Inf(1)
	consider := func(l *lineup) {
		mean, variance := known.about(l.sketch)
		if demerit := stats.Squared(mean-wanted) + (0.2+0.8*caution)*variance + s.oddity(l.counts); demerit < least {
			best, least, miss = l, demerit, math.Sqrt(stats.Squared(mean-wanted)+variance)
		}
	}
	for _, l := range s.tried {
		consider(l)
	}
	const mostChanges = 3
	s.around(slices.Clone(near), 0, mostChanges, func(counts []int) {
		if !slices.ContainsFunc(s.tried, func(l *lineup) bool { return slices.Equal(l.counts, counts) }) {
			consider(&lineup{sketch: s.sketch(slices.Clone(counts))})
		}
	})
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
