package report

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/game/lab"
	"skirmish/game/lab/pricing"
	"skirmish/game/lab/stats"
)

func TestABreakEvenIntervalSaysWhereTheSweepCutItOff(t *testing.T) {
	point := func(score float64) lab.Point {
		return lab.Point{Score: stats.Estimate{Value: score, Low: score - 0.1, High: score + 0.1}}
	}
	for want, points := range map[string][]lab.Point{
		"(2.0 to 4.0)":         {point(0.7), point(0.3)},
		"(2.0 to 4.0 or more)": {point(0.7), point(0.45)},
		"(2.0 or less to 4.0)": {point(0.55), point(0.3)},
	} {
		assert.Contains(t, sweepVerdict(&lab.SweepResult{Points: points, BreakEven: &stats.Estimate{Value: 3, Low: 2, High: 4}}), want)
	}
}

func TestAnUndecidedBattleIsNotSaidToSurvive(t *testing.T) {
	ruled := &lab.RulingsResult{Balance: lab.TooClose, Rulings: []lab.Ruling{{Balance: lab.TooClose, Verdict: lab.Unclear}}}
	assert.Contains(t, Rulings(ruled, Origin{}).Verdict, "no verdict to test")
}

func TestACutIsClaimedOnlyBeyondLuck(t *testing.T) {
	assert.Contains(t, checkSection(&pricing.Check{Cut: stats.Estimate{Value: 0.6, Low: 0.5, High: 0.7}}).Text, "a cut of 60% (50% to 70%)")
	assert.Contains(t, checkSection(&pricing.Check{Cut: stats.Estimate{Value: -1.2, Low: -2.5, High: 1}}).Text, "may be luck")
}
