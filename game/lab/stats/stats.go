// Package stats turns counts of games into estimates with honest intervals.
// It knows nothing of the game, so its tests run on synthetic results.
package stats

import (
	"math"

	"gonum.org/v1/gonum/stat"
)

// Alpha is the chance that an interval misses: every interval is at 95%.
const Alpha = 0.05

// Estimate is a value and its interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// HalfWidth is the interval's "plus or minus".
func (e Estimate) HalfWidth() float64 { return (e.High - e.Low) / 2 }

// Holds reports whether a value is in the interval.
func (e Estimate) Holds(value float64) bool { return e.Low <= value && value <= e.High }

// Complement is the other side's share.
func (e Estimate) Complement() Estimate { return Estimate{1 - e.Value, 1 - e.High, 1 - e.Low} }

// Z is the number of standard errors that a normal estimate strays beyond with chance alpha.
func Z(alpha float64) float64 { return math.Sqrt2 * math.Erfcinv(alpha) }

// Proportion estimates a chance from its hits, by Wilson's score interval.
func Proportion(hits, trials int) Estimate {
	return Score{Wins: hits, Losses: trials - hits}.Estimate()
}

// Score counts one side's results.
type Score struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// Halves is a game's result in half points.
type Halves int

// The results of a game.
const (
	Loss Halves = iota
	Draw
	Win
)

// Add counts a game.
func (s *Score) Add(result Halves) {
	switch result {
	case Win:
		s.Wins++
	case Draw:
		s.Draws++
	default:
		s.Losses++
	}
}

// Merge adds another count to this one.
func (s *Score) Merge(other Score) {
	s.Wins, s.Draws, s.Losses = s.Wins+other.Wins, s.Draws+other.Draws, s.Losses+other.Losses
}

// Games is the number counted.
func (s Score) Games() int { return s.Wins + s.Draws + s.Losses }

// Mean is the score of a game, with a win as 1 and a draw as a half. With no games it is a half.
func (s Score) Mean() float64 {
	if s.Games() == 0 {
		return 0.5
	}
	return (float64(s.Wins) + float64(s.Draws)/2) / float64(s.Games())
}

// variance is that of one game's score.
func (s Score) variance() float64 {
	return max(s.Mean()*(1-s.Mean())-float64(s.Draws)/4/float64(s.Games()), 0)
}

// Estimate is the mean score with its 95% interval.
func (s Score) Estimate() Estimate { return s.Within(Z(Alpha)) }

// Within is Wilson's interval at z standard errors, with the variance that draws leave.
func (s Score) Within(z float64) Estimate {
	n, mean := float64(s.Games()), s.Mean()
	if n == 0 {
		return Estimate{mean, 0, 1}
	}
	centre := (n*mean + z*z/2) / (n + z*z)
	spread := z * math.Sqrt(n*s.variance()+z*z/4) / (n + z*z)
	// Rounding must not push a bound past a mean of 0 or 1.
	return Estimate{mean, min(max(centre-spread, 0), mean), max(min(centre+spread, 1), mean)}
}

// Spread is how much the true means behind some scores vary: as much as the
// observed means do, less what the luck of so few games adds.
type Spread struct{ variance, standardError float64 }

// SpreadOf takes two or more scores, each of two or more games.
func SpreadOf(scores []Score) Spread {
	n, means := float64(len(scores)), make([]float64, len(scores))
	for i, s := range scores {
		means[i] = s.Mean()
	}
	centre, parts := stat.Mean(means, nil), make([]float64, len(scores))
	for i, s := range scores {
		parts[i] = (means[i]-centre)*(means[i]-centre)*n/(n-1) - s.variance()/float64(s.Games()-1)
	}
	variance, scatter := stat.MeanStdDev(parts, nil)
	return Spread{max(variance, 0), stat.StdErr(scatter, n)}
}

// Deviation is the spread as a standard deviation.
func (s Spread) Deviation() float64 { return math.Sqrt(s.variance) }

// CutFrom is the fraction of an earlier standard deviation that is gone. It is 0 if there was none.
func (s Spread) CutFrom(earlier Spread) Estimate {
	if earlier.variance == 0 {
		return Estimate{}
	}
	ratio := s.variance / earlier.variance
	margin := Z(Alpha) * math.Hypot(s.standardError, ratio*earlier.standardError) / earlier.variance
	return Estimate{1 - math.Sqrt(ratio), 1 - math.Sqrt(ratio+margin), 1 - math.Sqrt(max(ratio-margin, 0))}
}
