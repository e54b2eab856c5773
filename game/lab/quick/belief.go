package quick

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"skirmish/game/lab/stats"
)

// The first army's log-odds are expected to be usualSlope times the logarithm of the ratio of the armies' worths.
// The doubts are standard deviations: of what the map and the goal give one army, of that slope, of the formula's
// worth for a unit as a share of it, and of what is peculiar to one lineup.
const (
	usualSlope                                   = 5
	fieldDoubt, slopeDoubt, worthDoubt, ownDoubt = 1.5, 2, 0.3, 0.1
)

// sketch is a lineup as a belief sees it.
type sketch struct {
	counts []int
	// lead is the logarithm of the ratio of the armies' worths.
	lead float64
	// shares are each slot's part of its army's worth.
	shares []float64
}

func (f *field) sketch(counts []int) sketch {
	s, worths := sketch{counts: counts, shares: make([]float64, len(counts))}, f.worths(counts)
	s.lead = math.Log(worths[0] / worths[1])
	for i, slot := range f.slots {
		s.shares[i] = float64(counts[i]) * slot.worth / worths[slot.army]
	}
	return s
}

func (f *field) worths(counts []int) (worths [2]float64) {
	for i, s := range f.slots {
		worths[s.army] += float64(counts[i]) * s.worth
	}
	return worths
}

// covariance is how far two lineups' log-odds are expected to stray from the formula's together.
func covariance(a, b sketch) float64 {
	sum, same := stats.Squared(fieldDoubt)+stats.Squared(slopeDoubt)*a.lead*b.lead, true
	for i := range a.shares {
		sum += stats.Squared(usualSlope*worthDoubt) * a.shares[i] * b.shares[i]
		same = same && a.counts[i] == b.counts[i]
	}
	if same {
		sum += stats.Squared(ownDoubt)
	}
	return sum
}

// belief is what the games so far say about any lineup, tried or not: a Gaussian process around the formula's estimate.
// So a few games of each of many lineups count toward them all.
type belief struct {
	tried     []*lineup
	precision mat.Dense
	surprises *mat.VecDense
}

func believe(tried []*lineup) *belief {
	b := &belief{tried: tried}
	if len(tried) == 0 {
		return b
	}
	b.surprises = mat.NewVecDense(len(tried), nil)
	together := mat.NewDense(len(tried), len(tried), nil)
	for i, l := range tried {
		// Half a game either way keeps the log-odds of a clean sweep finite.
		games := float64(l.score.Games())
		won, lost := l.score.Mean()*games+0.5, (1-l.score.Mean())*games+0.5
		b.surprises.SetVec(i, math.Log(won/lost)-usualSlope*l.lead)
		for j, other := range tried {
			together.Set(i, j, covariance(l.sketch, other.sketch))
		}
		together.Set(i, i, together.At(i, i)+1/won+1/lost)
	}
	_ = b.precision.Inverse(together) // luck, on the diagonal, keeps it regular
	return b
}

// about returns the mean and the variance of a lineup's log-odds.
func (b *belief) about(s sketch) (mean, variance float64) {
	mean, variance = usualSlope*s.lead, covariance(s, s)
	if len(b.tried) == 0 {
		return mean, variance
	}
	shared := mat.NewVecDense(len(b.tried), nil)
	for i, l := range b.tried {
		shared.SetVec(i, covariance(s, l.sketch))
	}
	return mean + mat.Inner(shared, &b.precision, b.surprises), variance - mat.Inner(shared, &b.precision, shared)
}
