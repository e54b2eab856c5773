package report

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/game/engine/battle"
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
		assert.Contains(t, sweepVerdict(&lab.SweepResult{Points: points, Changed: 1, BreakEven: &stats.Estimate{Value: 3, Low: 2, High: 4}}), want)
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

func TestAVerdictBlamesTheBotForAStrictUpgradeThatLoses(t *testing.T) {
	about, first, second := lab.Battle{Armies: [2]string{"West", "East"}}, new(battle.Army(0)), new(battle.Army(1))
	verdict := func(favours *battle.Army, delta float64) string {
		return Compare(Comparison{ComparisonResult: &lab.ComparisonResult{
			Battle: about, Difference: lab.Difference{Army: second, Favours: favours},
			Delta: delta, Low: delta - 0.01, High: delta + 0.01, Changed: 1, BotAtFault: true,
		}}, [2]Origin{}).Verdict
	}
	assert.Regexp(t, `makes East weaker: .* -5.0 .* strict upgrade for East, so the bot is the likely cause`, verdict(second, 0.05))
	assert.Regexp(t, `makes East stronger: .* strict downgrade for East, so the bot is the likely cause`, verdict(first, -0.05))

	swept := &lab.SweepResult{Battle: about, Points: make([]lab.Point, 2), Changed: 1, BotAtFault: &lab.Reversal{From: "4", To: "6", Loss: 0.18}}
	assert.Contains(t, sweepVerdict(swept), "from 4 to 6 can only help West, yet costs West 18.0 points, so the bot is the likely cause")
}

func TestAVerdictSaysFirstHowOftenTheArmiesDidNotFight(t *testing.T) {
	for bloodless, want := range map[int]string{
		5: "^The battle is even", 20: `^The armies did not fight in 20.0% of the games: .*\. The battle is even`,
	} {
		assert.Regexp(t, want, simVerdict(&lab.Summary{Games: 100, Bloodless: bloodless, Balance: lab.Even}))
	}
	assert.Regexp(t, "^The armies did not fight before the change: .*The change makes",
		compareVerdict(&lab.ComparisonResult{Games: 200, Bloodless: [2]int{100, 0}, Changed: 100, Verdict: stats.Stronger}))
}
