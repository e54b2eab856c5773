package stats

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// Mixture is a weighted mean of scores, each from games of its own.
type Mixture struct{ weight, sum, variance float64 }

// Add counts a score of one game or more, with a weight.
func (m *Mixture) Add(s Score, weight float64) {
	m.weight, m.sum, m.variance = m.weight+weight, m.sum+weight*s.Mean(), m.variance+weight*weight/float64(s.Games())
}

// Exact is the mean with Clopper and Pearson's interval, for as many games as would be as sure of one score.
// Unlike Wilson's, it misses with at most the chance alpha however few the games are. Draws, and scores that differ, only make it safer.
func (m *Mixture) Exact(alpha float64) Estimate {
	games, e := m.weight*m.weight/m.variance, Estimate{m.sum / m.weight, 0, 1}
	won, lost := games*e.Value, games*(1-e.Value)
	if won > 0 {
		e.Low = mathext.InvRegIncBeta(won, lost+1, alpha/2)
	}
	if lost > 0 {
		e.High = mathext.InvRegIncBeta(won+1, lost, 1-alpha/2)
	}
	return e
}

// Minus is the difference from an independent estimate, by Newcombe's rule.
func (e Estimate) Minus(other Estimate) Estimate {
	gap := e.Value - other.Value
	return Estimate{gap, gap - math.Hypot(e.Value-e.Low, other.High-other.Value), gap + math.Hypot(e.High-e.Value, other.Value-other.Low)}
}
