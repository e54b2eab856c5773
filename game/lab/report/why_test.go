package report

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
)

func TestTheWhySaysWhatTheFiguresShow(t *testing.T) {
	s := &lab.Summary{
		Battle: lab.Battle{Armies: [2]string{"West", "East"}}, Games: 10, Balance: lab.FavoursSecond, VP: [2]float64{300, 500},
		Endings: lab.Endings{WipeOut: 4, RoundLimit: 6}, WinsBy: [2]lab.Endings{{WipeOut: 2}, {WipeOut: 2, RoundLimit: 6}},
		Units: []lab.UnitSummary{{Unit: "Ant", Value: 0.4}, {Unit: "Gate", Structure: true}, {Army: 1, Unit: "Ant", Value: 0.9}, {Army: 1, Unit: "Bee", Value: 2}},
		Why: lab.Why{
			VPSource: [2]lab.VPSources{{Kills: 300}, {Kills: 320, Objectives: 180}},
			Attacks:  []lab.AttackSummary{{Attack: battle.ByShot, Dealt: [2]float64{6, 2}}, {Attack: battle.ByRocket, Dealt: [2]float64{0, 6}, Own: [2]float64{0, 2}}},
			Kills:    []lab.KillSummary{{Army: 1, Unit: "Bee", VictimArmy: 1, Victim: "Bee", Kills: 2}, {Army: 1, Unit: "Bee", Victim: "Ant", Kills: 1}},
			Saved:    [2]lab.Saved{{Wounds: 8}, {Shields: 2, Wounds: 8}},
			ByRound:  []lab.RoundSummary{{}, {Leader: &stats.Estimate{Value: 0.8}}}, TurningRound: 2,
		},
	}
	assert.Equal(t, []string{
		"East gets 75% of its wins on points at the round limit. It leads most in VP from objectives, by 180 to 0 a game.",
		"West deals 6.0 wounds a game, 100% of them by shots; East deals 8.0 wounds a game, 75% of them by rockets. 25% of the wounds that East loses are its own doing.",
		"For its cost, Bee does the most harm, destroying 2.0 times its own points and killing Ant most often; Ant of West does the least, at 0.4.",
		"Of the damage that comes their way, West stops 0% and East 20%, by shields.",
		"The typical game turns in round 2: whoever leads in VP after it scores 80%.",
	}, Why(s))

	s.VP, s.WinsBy[1] = [2]float64{500, 300}, lab.Endings{Goal: 8}
	s.Goals = []lab.GoalSummary{{Goal: "Hold", Wins: true, GoalTally: goals.GoalTally{Games: 2}}, {Army: 1, Goal: "Escape", Wins: true, GoalTally: goals.GoalTally{Games: 8}}}
	assert.Equal(t, "East gets 100% of its wins by the goal Escape, although it scores no more VP than its enemy.", Why(s)[0])

	s.Balance = lab.Even
	assert.True(t, strings.HasPrefix(Why(s)[0], "60% of games end on points"), Why(s)[0])
	s.Balance = lab.NotFought
	assert.Empty(t, Why(s))
}
