package cli

import (
	"html"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/lab/pricing"
	"skirmish/game/lab/pricing/formula"
	"skirmish/game/lab/pricing/rebalance"
	"skirmish/game/scenario"
	"skirmish/units"
)

// ogre is a Marine (Private) with three times the wounds, at about what a plain one is worth.
const ogre = `[[unit]]
name = "Ogre <b>"
side = "Human"
cost = 60
attack = 2
range = 10
defense = 4
speed = 4
wounds = 12
stamina = 4
grenades = 2
abilities = ["Auto fire"]
`

func TestRebalanceWritesAFileThatALaterDataLaysOver(t *testing.T) {
	t.Chdir(t.TempDir())
	saveText(t, "mine.toml", ogre)
	line := append(strings.Fields("rebalance --data mine.toml --no-house --map outpost --bots rush --within 25 --games 3000 --lock attack,range"), "ogre <b>")
	r := runJSON[rebalance.UnitsResult](t, append(line, "--write", "mended.toml", "--report", "page.html")...)
	require.NotEmpty(t, r.Changes)
	card := runJSON[struct{ Units []map[string]any }](t, "units", "Ogre <b>", "--data", "mine.toml", "--data", "mended.toml").Units[0]
	for _, c := range r.Changes {
		assert.Less(t, c.To, c.From)
		assert.InDelta(t, c.To, card[c.Stat], 0)
	}
	assert.Equal(t, []any{60.0, 2.0, 10.0}, []any{card["cost"], card["attack"], card["range"]})
	assert.Contains(t, readText(t, "page.html"), html.EscapeString("Ogre <b>"))
	assert.NotRegexp(t, `Ogre <b>|NaN`, readText(t, "page.html"))

	assert.Contains(t, runFailing(t, append(line, "--write", "mine.toml")...), "never replaced")
	assert.Equal(t, ogre, readText(t, "mine.toml"))
}

func TestRebalanceWithNothingToChangeWritesAFileThatLoads(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, strings.Fields("rebalance Elite --anchor Elite --no-house --map outpost --bots rush --within 50 --write same.toml")...)
	assert.Equal(t, succeed(t, "units"), succeed(t, "units", "--data", "same.toml"))
}

func TestTheErrataChangesPrintedCardsAndNoCost(t *testing.T) {
	cards := func(flags ...string) []map[string]any {
		return runJSON[struct{ Units []map[string]any }](t, append([]string{"units"}, flags...)...).Units
	}
	was, now := cards(), cards("--data", "../../docs/errata.toml")
	require.Len(t, now, len(was))
	printed := len(scenario.PrintedCards())
	assert.NotEqual(t, was[:printed], now[:printed])
	for i := range was {
		assert.Equal(t, was[i]["cost"], now[i]["cost"], was[i]["name"])
	}
}

func TestRebalanceNamesAMistake(t *testing.T) {
	for line, message := range map[string]string{
		"rebalance standard":                  "give --scenario",
		"rebalance Elite --lock woonds":       "a lock is a unit",
		"rebalance Elite --answer 4":          "from 1 to 3",
		"rebalance Elite --within 0":          "--within",
		"rebalance Elite --write out.txt":     ".toml",
		"rebalance Elite --scenario standard": "takes no units",
	} {
		assert.Contains(t, runFailing(t, strings.Fields(line)...), message, line)
	}
}

func TestFormulaNamesEachStatByItsKey(t *testing.T) {
	f := runJSON[pricing.FittingResult](t, labLine("formula")...)
	for stat := units.Attack; stat < units.StatCount; stat++ {
		term := f.Terms[stat-units.Attack]
		assert.Equal(t, stat.String(), term.Name)
		assert.IsIncreasing(t, []float64{term.Low, term.Points, term.High})
	}
	require.Len(t, f.Units, 2)
	assert.Less(t, f.Units[0].Points, f.Units[1].Points, "a Grunt is worth less than an Elite")
}

func TestFormulaRefusesMoreGamesThanItCanHold(t *testing.T) {
	assert.Contains(t, runFailing(t, "formula", "--games", "1000000000"), "at most 2000000")
}

func TestUnitsEstimatesACardAsTheFlagsLeaveIt(t *testing.T) {
	estimate := func(flags ...string) float64 {
		listed := runJSON[struct {
			Units []struct{ Estimate formula.Estimate }
		}](t, append([]string{"units", "Elite"}, flags...)...)
		return listed.Units[0].Estimate.Points
	}
	assert.Greater(t, estimate("--set", "Elite.wounds=6"), estimate())
	assert.InDelta(t, estimate(), estimate("--set", "Elite.cost=900"), 0)
	assert.Contains(t, succeed(t, "units", "Elite", "--rule", "c4_radius=1"), "fitted under other rules")
}

func TestAStatCannotBeLockedInAScenario(t *testing.T) {
	assert.Contains(t, runFailing(t, "rebalance", "--scenario", "standard", "--lock", "Elite.wounds"), "changes no stat")
}

func TestAUnitThatBurstsIntoAStructureIsPriced(t *testing.T) {
	writeFiles(t, map[string]string{"truck.toml": `[[unit]]
name = "Truck"
side = "Human"
cost = 100
attack = "2/8"
defense = 4
speed = 5
wounds = 4
stamina = 0
bursts_into = "Wreck"

[[unit]]
name = "Wreck"
side = "Human"
cost = 1
attack = "0/1"
defense = 2
speed = 0
wounds = 3
stamina = 0
traits = ["Structure"]
`})
	assert.Contains(t, run(t, "price", "Truck", "--data", "truck.toml", "--no-house", "--bots", "rush", "--games", "1500").out, "Truck")
}
