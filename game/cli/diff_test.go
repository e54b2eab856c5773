package cli

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/lab/patch"
)

func TestPatchNotesPriceEachUnitBeforeAndAfter(t *testing.T) {
	writeFiles(t, map[string]string{"old.toml": "[[unit]]\nname = 'Elite'\ncost = 160\n", "new.toml": "[[unit]]\nname = 'Grunt'\nwounds = 12\nattack = 5\n"})
	notes := runJSON[patch.Notes](t, "diff", "old.toml", "new.toml", "--only", "prices", "--no-house", "--bots", "rush", "--games", "40")
	assert.Len(t, notes.Changes, 3)
	assert.Empty(t, notes.Scenarios)
	require.Len(t, notes.Prices, 18)
	changed := slices.DeleteFunc(notes.Prices, func(p patch.UnitPrice) bool { return !p.Changed })
	require.Len(t, changed, 2)
	grunt, elite := changed[0], changed[1]
	assert.Equal(t, [2]int{160, 150}, [2]int{elite.Before.Cost, elite.After.Cost})
	assert.Greater(t, grunt.After.Fair.Low, grunt.Before.Fair.High)

	assert.Equal(t, "The patch makes 1 change.\n\nUnits:\n- Elite: cost 150 → 160\n", run(t, "diff", "old.toml", "--only", "changes").out)
	assert.Contains(t, runFailing(t, "diff", "old.toml", "new.toml", "--scenario", "standrd"), `did you mean "standard"`)
	assert.Contains(t, runFailing(t, "diff", "old.toml", "missing"), "missing")
}

func TestResultsAreForecastByTheGamesThatSimPlays(t *testing.T) {
	writeFiles(t, map[string]string{"club.csv": "scenario,winner,games\nstandard,Covenant,3\nstandard,UNSC,1\n"})
	flags := []string{"--bots", "rush", "--games", "50", "--set", "Elite.wounds=9"}
	type score struct{ Value float64 }
	totals := runJSON[struct {
		Scenarios []struct{ Score, Forecast score }
	}](t, append([]string{"results", "club.csv"}, flags...)...)
	assert.Equal(t, score{0.25}, totals.Scenarios[0].Score)
	assert.InDelta(t, runJSON[struct{ Score score }](t, append([]string{"sim", "standard"}, flags...)...).Score.Value, totals.Scenarios[0].Forecast.Value, 1e-12)
	assert.True(t, strings.HasPrefix(run(t, append([]string{"results", "club.csv", "--csv"}, flags...)...).out, "By,Name,Games,"))

	require.Zero(t, run(t, "sim", "first-contact", "--bots", "rush", "--games", "2", "--record", "games").status)
	assert.Contains(t, runFailing(t, "results", "games"), "2 saves between two bots, which --with-bots would count")
}
