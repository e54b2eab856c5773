package career

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
)

func lines(tallies ...Tally) (all []string) {
	for _, t := range tallies {
		all = append(all, fmt.Sprintf("%s %d-%d-%d", t.Name, t.Won, t.Drawn, t.Lost))
	}
	return all
}

func TestCareersGoByNameWhicheverTheSeatOrSpelling(t *testing.T) {
	ana, bo, easy := record.Player{Name: "Ana"}, record.Player{Name: "Bo", Remote: true}, record.Player{Name: "Easy bot", Bot: "novice"}
	outcome := func(scenario string, first, second record.Player, result battle.Result) record.Outcome {
		return record.Outcome{Summary: record.Summary{Scenario: scenario, Players: [2]record.Player{first, second}, Result: &result}}
	}
	outcomes := []record.Outcome{
		outcome("Schism", easy, record.Player{Name: "ana"}, battle.Result{Winner: 0}),
		outcome("Outbreak", bo, ana, battle.Result{Winner: 1}),
		outcome("Outbreak", ana, bo, battle.Result{Draw: true}),
		outcome("Outbreak", ana, record.Player{Name: "ANA"}, battle.Result{}),
		outcome("Schism", ana, record.Player{Name: "Easy bot"}, battle.Result{}),
		outcome("Outbreak", ana, record.Player{}, battle.Result{}),
	}
	outcomes[1].Grades = &[2]record.Grade{{}, {Decisions: 40, GivenAway: 18}}
	careers := Of(outcomes)
	require.Len(t, careers, 3)
	assert.Equal(t, []string{"Ana 3-1-1", "Bo 0-1-1", "Easy bot 0-0-1"}, lines(careers[0].Tally, careers[1].Tally, careers[2].Tally))
	assert.Equal(t, []string{"Bo 1-1-0", "Easy bot 0-0-1", "Easy bot 1-0-0", "a person 1-0-0"}, lines(careers[0].Opponents...))
	assert.Equal(t, []string{"Outbreak 2-1-0", "Schism 1-0-1"}, lines(careers[0].Scenarios...))
	require.Len(t, careers[0].Reviewed(), 1)
	assert.InDelta(t, 4.5, careers[0].Reviewed()[0].Slips(), 1e-9)
	assert.Empty(t, careers[1].Reviewed(), "none of Bo's decisions was judged")
}
