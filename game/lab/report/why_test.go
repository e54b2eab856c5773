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
		"75% of the wins for East came on points at the round limit. That army led most in VP from objectives, by 180 to 0 a game.",
		"West dealt 6.0 wounds a game, 100% of them by shots; East dealt 8.0 wounds a game, 75% of them by rockets. 25% of the wounds that East lost came from friendly fire.",
		"For its cost, Bee did the most harm, destroying 2.0 times its own points and killing Ant most often; Ant of West did the least, at 0.4.",
		"Of the damage that came their way, West stopped 0% and East 20%, by shields.",
		"The typical game turned in round 2: whoever led in VP after it scored 80%.",
	}, Why(s))

	s.VP, s.WinsBy[1] = [2]float64{500, 300}, lab.Endings{Goal: 8}
	s.Goals = []lab.GoalSummary{{Goal: "Hold", Wins: true, GoalTally: goals.GoalTally{Games: 2}}, {Army: 1, Goal: "Escape", Wins: true, GoalTally: goals.GoalTally{Games: 8}}}
	assert.Equal(t, "100% of the wins for East came by the goal Escape, although that army scored no more VP than its enemy.", Why(s)[0])

	s.Balance = lab.Even
	assert.True(t, strings.HasPrefix(Why(s)[0], "60% of games ended on points"), Why(s)[0])
	s.Balance = lab.NotFought
	assert.Empty(t, Why(s))
}
