package stats

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func newChance() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// result turns a uniform draw into a game with the given chances of a win and of a draw.
func result(u, win, draw float64) Halves {
	switch {
	case u < win:
		return Win
	case u < win+draw:
		return Draw
	}
	return Loss
}

func synthetic(chance *rand.Rand, games int, win, draw float64) (s Score) {
	for range games {
		s.Add(result(chance.Float64(), win, draw))
	}
	return s
}

func TestWilsonsIntervalMatchesThePublishedValue(t *testing.T) {
	// Newcombe (1998), 81 of 263.
	e := Proportion(81, 263)
	assert.InDelta(t, 0.2553, e.Low, 5e-5)
	assert.InDelta(t, 0.3662, e.High, 5e-5)
	assert.Equal(t, Estimate{0.5, 0, 1}, Proportion(0, 0))
	assert.True(t, Proportion(20, 20).Holds(1))
}

func TestScoreIntervalsCoverAbout95Percent(t *testing.T) {
	const runs = 4000
	for _, c := range []struct {
		games     int
		win, draw float64
	}{{100, 0.5, 0}, {400, 0.97, 0}, {60, 0.2, 0.1}, {500, 0.3, 0.4}} {
		chance, covered := newChance(), 0
		for range runs {
			if synthetic(chance, c.games, c.win, c.draw).Estimate().Holds(c.win + c.draw/2) {
				covered++
			}
		}
		assert.InDelta(t, 0.955, float64(covered)/runs, 0.02, "%+v", c)
	}
}

// change is a synthetic comparison. With chance alike, a pair's two games share their luck.
type change struct{ before, after, alike float64 }

func (c change) run(chance *rand.Rand, test Test, most int) (e Estimate, pairs int) {
	var p Paired
	var z float64
	for stop := false; !stop; z, stop = test.Look(p, pairs == most) {
		for next := min(NextLook(pairs), most); pairs < next; pairs++ {
			u, v := chance.Float64(), chance.Float64()
			if chance.Float64() < c.alike {
				v = u
			}
			p.Add(result(u, c.before, 0.02), result(v, c.after, 0.02))
		}
	}
	return p.Within(z), pairs
}

func TestNoChangeIsCalledOneAtMost5PercentOfTheTime(t *testing.T) {
	const runs = 2000
	for _, c := range []struct {
		change
		most int
	}{{change{0.5, 0.5, 0}, 1e6}, {change{0.9, 0.9, 0.5}, 1e6}, {change{0.5, 0.5, 0.3}, 40}, {change{0.5, 0.5, 0.3}, 1000}} {
		chance, wrong := newChance(), 0
		for range runs {
			// A wide margin keeps the test quick; the method scales with it.
			if e, _ := c.run(chance, Test{Margin: 0.05}, c.most); !e.Holds(0) {
				wrong++
			}
		}
		assert.LessOrEqual(t, float64(wrong)/runs, Alpha, "%+v", c)
	}
}

func TestIntervalsCoverWhereverAComparisonStops(t *testing.T) {
	const runs = 1500
	for _, c := range []change{{0.5, 0.51, 0.2}, {0.5, 0.53, 0.2}, {0.5, 0.44, 0}, {0.3, 0.6, 0.2}, {0.95, 0.97, 0.9}, {0.05, 0.9, 0}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			chance, covered := newChance(), 0
			for range runs {
				e, _ := c.run(chance, Test{Margin: 0.05}, 1e6)
				require.NotEqual(t, Undecided, Judge(e, 0.05))
				if e.Holds(c.after - c.before) {
					covered++
				}
			}
			assert.GreaterOrEqual(t, float64(covered)/runs, 0.94)
		})
	}
}

func TestAComparisonStopsAsSoonAsItCan(t *testing.T) {
	test := Test{Margin: 0.02, Precision: 0.5}
	e, pairs := change{0.3, 0.6, 0}.run(newChance(), test, 1e6)
	assert.Equal(t, Stronger, Judge(e, test.Margin))
	assert.Less(t, pairs, 200)

	e, pairs = change{0.5, 0.5, 1}.run(newChance(), test, 1e6)
	assert.Equal(t, Equivalent, Judge(e, test.Margin))
	assert.Less(t, pairs, 400)

	// The worst case, unrelated games at even odds, needs 19,200 pairs with no early looks at all.
	test.Precision = 0.01
	e, pairs = change{0.49, 0.44, 0}.run(newChance(), test, 1e6)
	assert.Equal(t, Weaker, Judge(e, test.Margin))
	assert.LessOrEqual(t, e.HalfWidth(), 0.01)
	assert.Less(t, pairs, 22_500)
}

func TestSpreadLeavesOutLuck(t *testing.T) {
	chance := newChance()
	var even, uneven []Score
	for i := range 4000 {
		even = append(even, synthetic(chance, 20, 0.45, 0.1))
		uneven = append(uneven, synthetic(chance, 20, 0.3+0.4*float64(i%2), 0))
	}
	assert.Less(t, SpreadOf(even).Deviation(), 0.025, "the observed means vary by 0.106")
	assert.InDelta(t, 0.2, SpreadOf(uneven).Deviation(), 0.005)
}

func TestTheCutInASpreadCoversAbout95Percent(t *testing.T) {
	const runs = 300
	chance, covered := newChance(), 0
	spread := func(width float64) Spread {
		scores := make([]Score, 300)
		for i := range scores {
			scores[i] = synthetic(chance, 24, 0.5+width*(chance.Float64()-0.5), 0)
		}
		return SpreadOf(scores)
	}
	for range runs {
		if spread(0.4).CutFrom(spread(1)).Holds(0.6) {
			covered++
		}
	}
	assert.InDelta(t, 0.95, float64(covered)/runs, 0.03)
}

func TestFittedSharesCoverAbout95Percent(t *testing.T) {
	const runs = 300
	weights, scales := []float64{2, 3, 4, 7}, []float64{1, 1, 1, 1}
	chance, covered := newChance(), 0
	for range runs {
		data := make([]Observation, 500)
		for i := range data {
			logOdds := 0.0
			for input, weight := range weights {
				term := Term{input, chance.Float64()*0.6 - 0.3}
				data[i].Terms, logOdds = append(data[i].Terms, term), logOdds+weight*term.Value
			}
			// Both games of an observation end alike, which halves what a naive fit thinks it knows.
			outcome := result(chance.Float64(), 1/(1+math.Exp(-logOdds)), 0)
			data[i].Score.Add(outcome)
			data[i].Score.Add(outcome)
		}
		fit, err := FitLogistic(len(weights), data)
		require.NoError(t, err)
		for input, weight := range weights {
			if ratio, se := fit.Ratio(input, scales); math.Abs(ratio-weight/16) <= Z(Alpha)*se {
				covered++
			}
		}
	}
	assert.InDelta(t, 0.95, float64(covered)/runs/4, 0.02)
}

func TestAComparisonPlaysOnUntilTheSizeIsUsable(t *testing.T) {
	chance := newChance()
	for _, c := range []change{{0.5, 0.53, 0.2}, {0.5, 0.42, 0.2}, {0.3, 0.6, 0}} {
		for range 20 {
			e, _ := c.run(chance, Test{Margin: 0.02}, 1e6)
			assert.LessOrEqual(t, e.HalfWidth(), max(min(0.03, math.Abs(e.Value)/4), 0.01), "%+v", c)
		}
	}
}

func TestAFitStaysFiniteWhenOneSideAlwaysWins(t *testing.T) {
	fit, err := FitLogistic(3, []Observation{{[]Term{{0, 1}, {1, -1}}, Score{Wins: 50}}})
	require.NoError(t, err)
	assert.Greater(t, fit.Weights[0], fit.Weights[1])
	_, standardError := fit.Total([]float64{0, 0, 1})
	assert.Greater(t, standardError, weightPrior, "the third input was never seen")
}
