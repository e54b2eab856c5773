package stats

import (
	"cmp"
	"math"

	"skirmish/data/files/names"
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
	// Precision is a half-width to reach even after the verdict is known. With 0, a usable one is reached.
	Precision float64
}

const (
	earlyAlpha = 0.01
	// tuningPairs makes the sequence tightest at about a dozen times as many pairs.
	tuningPairs = 100
)

// anytime is the z of Robbins' normal-mixture confidence sequence after n results:
// with chance 1-alpha, no interval in the whole run misses.
func anytime(n int, alpha float64) float64 {
	scale := 1 + float64(n)/tuningPairs
	return math.Sqrt(scale / (scale - 1) * math.Log(scale/(alpha*alpha)))
}

// Look returns the z at which the change so far is to be read, and whether to
// stop. Last says that no more games will come, whatever these show.
func (t Test) Look(p Paired, last bool) (z float64, stop bool) {
	if z = Z(Alpha - earlyAlpha); last || p.Within(z).HalfWidth() <= t.goal() {
		return z, true
	}
	z = anytime(p.Pairs(), earlyAlpha)
	change := p.Within(z)
	verdict := Judge(change, t.Margin)
	return z, verdict != Undecided && change.HalfWidth() <= cmp.Or(t.Precision, t.usable(change, verdict))
}

// usable is a half-width at which an interval tells the size of a change, and not just its direction.
func (t Test) usable(change Estimate, verdict Verdict) float64 {
	const widest, shareOfChange = 0.03, 0.25
	if verdict == Equivalent {
		return t.Margin
	}
	return min(widest, shareOfChange*math.Abs(change.Value))
}

// NextLook is the count of results at which to look next. It is even, so that
// each end of a map has had its turn, and it never depends on the workers.
func NextLook(n int) int { return n + max(n/32, 8)*2 }

// Enough is the number of pairs that reaches the test's goal when the two games
// of a pair are unrelated and at even odds, which is the worst case in practice.
func (t Test) Enough() int {
	const worstVariance = 0.52
	return int(worstVariance * math.Pow(Z(Alpha-earlyAlpha)/t.goal(), 2))
}

// goal is the half-width of the last look. At half the margin, an interval cannot help giving a verdict.
func (t Test) goal() float64 { return min(t.Margin/2, cmp.Or(t.Precision, 1)) }
