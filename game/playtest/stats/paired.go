package stats

import (
	"math"

	"skirmish/data/names"
)

// Paired counts how a score changed between two games played on the same dice.
// Its index is the change in half points, plus 2.
type Paired [2*Win + 1]int

// Add counts a pair of games.
func (p *Paired) Add(before, after Halves) { p[Win+after-before]++ }

// Merge adds another count to this one.
func (p *Paired) Merge(other Paired) {
	for i, n := range other {
		p[i] += n
	}
}

// Pairs is the number counted.
func (p Paired) Pairs() (n int) {
	for _, count := range p {
		n += count
	}
	return n
}

// Within is the mean change, give or take z standard errors. The error is worked
// out as if there had also been one whole game gained and one lost (after Bonett
// and Price), so that a run of equal results does not pass for certainty.
func (p Paired) Within(z float64) Estimate {
	n := float64(p.Pairs())
	if n == 0 {
		return Estimate{0, -1, 1}
	}
	sum, squares := 0.0, 2.0
	for i, count := range p {
		change := float64(i-int(Win)) / 2
		sum, squares = sum+change*float64(count), squares+change*change*float64(count)
	}
	mean, spread := sum/n, z*math.Sqrt(squares-sum*sum/(n+2))/n
	return Estimate{mean, max(mean-spread, -1), min(mean+spread, 1)}
}

// Verdict is what a change does to a score.
type Verdict uint8

// The verdicts.
const (
	Undecided Verdict = iota
	Stronger
	Weaker
	Equivalent
)

var verdictNames = names.Enum[Verdict]{Kind: "verdict", Names: []string{"undecided", "stronger", "weaker", "equivalent"}}

func (v Verdict) String() string { return verdictNames.Name(v) }

// MarshalText writes the verdict's name.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// Judge reads the interval of a change. One that is certain to be within the margin is equivalent, even if it is not nothing.
func Judge(change Estimate, margin float64) Verdict {
	switch {
	case change.Low >= -margin && change.High <= margin:
		return Equivalent
	case change.Low > 0:
		return Stronger
	case change.High < 0:
		return Weaker
	}
	return Undecided
}

// Test decides when a comparison has seen enough.
//
// It splits Alpha in two. A small part buys a confidence sequence, which holds at
// every moment at once, so stopping when it gives a verdict is safe. The rest buys one
// ordinary interval at the last look, whose time depends on how much the games
// vary and never on which way they lean. A plain confidence sequence would need
// twice the games to reach the same width.
type Test struct {
	// Margin is the largest change that counts as none.
	Margin float64
	// Precision, unless 0, is a half-width to reach even after the verdict is known.
	Precision float64
}

const (
	earlyAlpha = 0.01
	// tuningPairs makes the sequence tightest at about a dozen times as many pairs.
	tuningPairs = 100
)

// Anytime is the z of Robbins' normal-mixture confidence sequence after n results:
// with chance 1-alpha, no interval in the whole run misses.
func Anytime(n int, alpha float64) float64 {
	scale := 1 + float64(n)/tuningPairs
	return math.Sqrt(scale / (scale - 1) * math.Log(scale/(alpha*alpha)))
}

// Look returns the change so far and whether to stop. Last says that no more games will come, whatever these show.
func (t Test) Look(p Paired, last bool) (change Estimate, stop bool) {
	// At half the margin, an interval cannot help giving a verdict.
	goal := t.Margin / 2
	if t.Precision > 0 {
		goal = min(goal, t.Precision)
	}
	if final := p.Within(Z(Alpha - earlyAlpha)); last || final.HalfWidth() <= goal {
		return final, true
	}
	change = p.Within(Anytime(p.Pairs(), earlyAlpha))
	return change, Judge(change, t.Margin) != Undecided && (t.Precision == 0 || change.HalfWidth() <= t.Precision)
}

// NextLook is the count of results at which to look next. It is even, so that
// each end of a map has had its turn, and it never depends on the workers.
func NextLook(n int) int { return n + max(n/32, 8)*2 }
