package cli

import (
	"context"
	"encoding/csv"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/play/record"
)

// labLines has a quick run of each command that puts a question to the lab.
var labLines = map[string]string{
	"sim":     "sim standard --games 61",
	"compare": "compare testdata/lab/patrol.toml --set Grunt.wounds=90 --precision 20 --games 2000",
	"sweep":   "sweep standard Elite.wounds=1..9:4 --games 21",
	"rulings": "rulings standard --games 11",
	"matrix":  "matrix Grunt Elite Sam --map outpost --games 7",
	"price":   "price Grunt Elite --no-house --map outpost --precision 50 --games 2400",
	"formula": "formula Grunt Elite --no-house --map outpost --games 900",
	"exploit": "exploit --budget 400 --map outpost --games 100",
}

func labLine(command string, more ...string) []string {
	return slices.Concat(strings.Fields(labLines[command]), []string{"--bots", "rush,rush"}, more)
}

func succeed(t *testing.T, args ...string) string {
	t.Helper()
	got := run(t, args...)
	require.Zero(t, got.status, got.err)
	return got.out
}

func saveText(t *testing.T, path, text string) string {
	t.Helper()
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func TestEveryLabCommandAnswersInEveryForm(t *testing.T) {
	for command := range labLines {
		t.Run(command, func(t *testing.T) {
			page := filepath.Join(t.TempDir(), "new", "report.html")
			sentence, _, _ := strings.Cut(succeed(t, labLine(command, "--report", page, "--seed", "42")...), "\n")
			assert.Contains(t, sentence, "between rush bots")
			text := html.UnescapeString(readText(t, page))
			for _, part := range []string{"<svg", "c4_radius=8", "<dd>42</dd>", sentence} {
				assert.Contains(t, text, part)
			}
			assert.NotRegexp(t, `<script|<link|src=|NaN`, text)

			rows, err := csv.NewReader(strings.NewReader(succeed(t, labLine(command, "--csv")...))).ReadAll()
			require.NoError(t, err)
			assert.Greater(t, len(rows), 2)
			assert.Equal(t, succeed(t, labLine(command, "--json", "--workers", "1")...), succeed(t, labLine(command, "--json", "--workers", "3")...))

			ctx, interrupt := context.WithCancel(t.Context())
			interrupt()
			var out strings.Builder
			assert.Equal(t, interrupted, Run(ctx, labLine(command), Console{Out: &out, Err: &out}), out.String())
		})
	}
}

func TestTheLabsJSONHoldsThePromisedKeys(t *testing.T) {
	sim := runJSON[struct {
		Games, Draws, Steps int
		Wins                []int
		Rounds              float64
		Uses                map[string]int `json:"ability_uses"`
	}](t, labLine("sim")...)
	assert.Equal(t, 61, sim.Games)
	assert.Equal(t, 61, sim.Wins[0]+sim.Wins[1]+sim.Draws)
	assert.Greater(t, float64(sim.Steps), 61*sim.Rounds)
	assert.Len(t, sim.Uses, 20)
	assert.Positive(t, sim.Uses["Shields"])

	compared := runJSON[struct {
		Delta, Low, High float64
		Verdict          string
		Games            int
	}](t, labLine("compare")...)
	assert.Equal(t, "weaker", compared.Verdict)
	assert.IsNonDecreasing(t, []float64{compared.Low, compared.Delta, compared.High, -0.01})
	assert.Less(t, compared.Games, 2000)

	priced := runJSON[struct {
		Prices []struct {
			Unit                     string
			Printed, Fair, Low, High float64
		}
	}](t, labLine("price")...)
	require.Len(t, priced.Prices, 2)
	assert.Equal(t, "Grunt", priced.Prices[0].Unit)
	assert.InDelta(t, 80, priced.Prices[0].Printed, 0)
	assert.IsIncreasing(t, []float64{priced.Prices[0].Low, priced.Prices[0].Fair, priced.Prices[0].High})
}

func playShards(t *testing.T, count int, args ...string) (paths []string) {
	t.Helper()
	for i := count; i > 0; i-- {
		shard := succeed(t, append(slices.Clip(args), "--shard", fmt.Sprintf("%d/%d", i, count))...)
		paths = append(paths, saveText(t, filepath.Join(t.TempDir(), "shard.json"), shard))
	}
	return paths
}

func TestMergedShardsGiveExactlyTheWholeRun(t *testing.T) {
	for command := range labLines {
		t.Run(command, func(t *testing.T) {
			merge, pages := append([]string{"merge"}, playShards(t, 3, labLine(command)...)...), t.TempDir()
			merged, whole := filepath.Join(pages, "merged.html"), filepath.Join(pages, "whole.html")
			assert.Equal(t, succeed(t, labLine(command, "--json", "--report", whole)...), succeed(t, append(merge, "--json", "--report", merged)...))
			assert.True(t, readText(t, whole) == readText(t, merged), "the reports differ") //nolint:testifylint // a diff of two pages is no help
		})
	}
	line := []string{"sim", "standard", "--bots", "rush", "--games", "2"}
	assert.Equal(t, succeed(t, line...), succeed(t, append([]string{"merge"}, playShards(t, 3, line...)...)...), "one shard has no games")
}

func TestMergeRefusesShardsThatAreNotOneRun(t *testing.T) {
	two := playShards(t, 2, labLine("sim")...)
	text := readText(t, two[1])
	file := func(content string) string { return saveText(t, filepath.Join(t.TempDir(), "other.json"), content) }
	assert.Contains(t, runFailing(t, "merge", two[0]), "shard 1/2 is missing")
	for other, message := range map[string]string{
		two[0]:                                 "shard 2/2 is repeated",
		playShards(t, 3, labLine("sim")...)[2]: "split the run differently",
		playShards(t, 2, labLine("sim", "--seed", "2")...)[1]:             "do not match",
		playShards(t, 2, labLine("sim", "--set", "Elite.wounds=5")...)[1]: "do not match",
		playShards(t, 2, labLine("rulings")...)[1]:                        "do not match",
		file(text[:len(text)/2]):                                          "cut short",
		file(strings.Replace(text, `"Steps":`, `"Steps":1`, 1)):           "edited",
		file(succeed(t, labLine("sim", "--json")...)):                     "is not a shard",
	} {
		assert.Contains(t, runFailing(t, "merge", two[0], other), message)
	}
}

func TestAReportsCommandReplaysItsGame(t *testing.T) {
	t.Chdir(t.TempDir())
	line := labLine("sim", "--set", "Marine (Private).wounds=5", "--seed", "9", "--report", "sim.html")
	notable := runJSON[struct {
		Games []struct{ Steps int } `json:"notable_games"`
	}](t, line...).Games
	commands := regexp.MustCompile(`skirmish (sim .*?) && skirmish replay ([^<]+)<`).FindAllStringSubmatch(html.UnescapeString(readText(t, "sim.html")), -1)
	require.Len(t, commands, len(notable))
	for i, command := range commands {
		succeed(t, splitWords(command[1])...)
		r, err := record.Open(command[2])
		require.NoError(t, err)
		assert.Len(t, r.Steps, notable[i].Steps)
	}
}

const hostileNames = `
name = "<i>s</i>"
map = "outpost"
[[unit]]
name = "<b>x</b>"
side = "Human"
cost = 100
attack = 2
range = 8
defense = 4
speed = 4
wounds = 3
stamina = 2
[[unit]]
name = "=1+1"
side = "Covenant"
cost = 100
attack = 3
range = 8
defense = 4
speed = 4
wounds = 2
stamina = 2
[[army]]
name = "</svg><script>"
units = ["3x <b>x</b>"]
[[army]]
name = "@SUM(A1)"
units = ["3x =1+1"]
`

func TestNamesStayTextInHTMLAndCSV(t *testing.T) {
	t.Chdir(t.TempDir())
	saveText(t, "odd.toml", hostileNames)
	for _, line := range [][]string{
		{"sim", "odd.toml", "--games", "10"},
		{"compare", "odd.toml", "--set", "=1+1.attack=2", "--games", "20"},
		{"sweep", "odd.toml", "=1+1.attack=1..2", "--games", "10"},
		{"matrix", "<b>x</b>", "=1+1", "--data", "odd.toml", "--games", "2"},
		{"price", "<b>x</b>", "=1+1", "--data", "odd.toml", "--map", "outpost", "--precision", "50", "--games", "2400"},
	} {
		table := succeed(t, append(line, "--bots", "rush", "--csv", "--report", "odd.html")...)
		assert.NotRegexp(t, `(?m)(^|,)"?[=@+]`, table, line[0])
		page := readText(t, "odd.html")
		assert.NotRegexp(t, `<b>|<i>|<script`, page, line[0])
		assert.Contains(t, html.UnescapeString(page), "=1+1", line[0])
	}
	assert.Contains(t, succeed(t, "sim", "odd.toml", "--games", "1", "--csv"), "\n'=1+1,'@SUM(A1),")
}

func TestCompareKeepsDataThatTheBattleNeedsOnBothSides(t *testing.T) {
	t.Chdir(t.TempDir())
	_, body, _ := strings.Cut(hostileNames, `"outpost"`)
	cards, armies, _ := strings.Cut(body, "[[army]]")
	saveText(t, "old.toml", cards)
	saveText(t, "new.toml", strings.Replace(cards, "wounds = 3", "wounds = 5", 1))
	saveText(t, "battle.toml", "map = \"outpost\"\n[[army]]"+armies)
	changes := func(flags ...string) []string {
		return runJSON[struct{ Changes []string }](t, append([]string{"compare", "battle.toml", "--games", "2"}, flags...)...).Changes
	}
	assert.Equal(t, []string{"<b>x</b> wounds 3 → 4"}, changes("--data", "old.toml", "--set", "<b>x</b>.wounds=4"))
	assert.Equal(t, []string{"<b>x</b> wounds 3 → 5"}, changes("--base", "old.toml", "--data", "new.toml"))
	assert.Contains(t, runFailing(t, "compare", "battle.toml", "--data", "new.toml"), "--before")
}

func TestPriceWritesACostFileButNeverOverAnother(t *testing.T) {
	t.Chdir(t.TempDir())
	line := labLine("price", "--rule", "c4_radius=2", "--write", "fair.toml")
	fair := runJSON[struct{ Prices []struct{ Fair float64 } }](t, line...).Prices[0].Fair
	listed := runJSON[struct{ Units []struct{ Cost int } }](t, "units", "Grunt", "--costs", "fair.toml")
	assert.InDelta(t, fair, listed.Units[0].Cost, 0.5)
	written := readText(t, "fair.toml")
	assert.Contains(t, written, "c4_radius")

	assert.Contains(t, runFailing(t, line...), "never replaced")
	assert.Equal(t, written, readText(t, "fair.toml"))
}

func TestPricingOneUnitKeepsTheOtherCostsInForce(t *testing.T) {
	t.Chdir(t.TempDir())
	saveText(t, "league.toml", "name = 'League'\n[costs]\nSam = 333\n")
	assert.Contains(t, succeed(t, labLine("price", "--costs", "league.toml", "--write", "fair.toml")...), "Wrote fair.toml.")
	assert.Equal(t, 333, runJSON[struct{ Units []struct{ Cost int } }](t, "units", "Sam", "--costs", "fair.toml").Units[0].Cost)
}

func TestRangesAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"Elite.wounds=2..4": "2 3 4", "Elite.wounds = 4-2": "2 3 4", "Elite.cost=100..150:25": "100 125 150",
		"c4_radius=8, 1,1,2..3": "1 2 3 8", "Activation": "army alternate", "c4_radius": "1 8",
		"melee_after_move": "never walk any", "melee_after_move=walk,any": "walk any",
	} {
		_, values, err := parseRange(text)
		require.NoError(t, err, text)
		assert.Equal(t, strings.Fields(want), values, text)
	}
}

func TestTheLabRefusesBadInputByName(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, message := range map[string]string{
		"sim standard --games 0":                         "--games must be from 1",
		"sim standard --bots rsh":                        `did you mean "rush"`,
		"sim standard --bots rush,rush,rush":             "one for each",
		"sim standard --shard 3/2":                       "I/N",
		"sim standard --shard 1/2 --csv":                 "merge",
		"sim standard --report units.toml":               ".html",
		"sim standard --csv --json":                      "choose one",
		"compare standard":                               "nothing to compare",
		"compare standard --rule c4_radius=1 --margin 0": "--margin",
		"sweep standard Elite.wounds":                    "needs values",
		"sweep standard Elite.wounds=1..99999":           "from 2 to 100 values",
		"sweep standard Elite.defense=5..7":              "from 1 to 6",
		"sweep standard Linda.wounds=1..3":               "same battle",
		"sweep standard wounds=1..3":                     "as in Elite.wounds",
		"price Elit":                                     `did you mean "Elite"`,
		"matrix Elite":                                   "two or more",
		"exploit --budget 5":                             "buys none",
		"print --out units.toml":                         ".pdf",
		"print --paper A3":                               "A3",
	} {
		assert.Contains(t, runFailing(t, strings.Fields(line)...), message, line)
	}
}

func TestPrintWritesOnlyWhatIsAsked(t *testing.T) {
	t.Chdir(t.TempDir())
	receipt := runJSON[struct{ Cards, Pages int }](t, "print", "Elite", "elite", "Grunt", "--paper", "letter")
	assert.Equal(t, 3, receipt.Cards)
	assert.Equal(t, 1, receipt.Pages)
	assert.True(t, strings.HasPrefix(readText(t, "skirmish.pdf"), "%PDF-"))
	assert.Zero(t, runJSON[struct{ Cards int }](t, "print", "--only", "rules").Cards)
}

func TestARecordIsNeverSavedOverAnotherGames(t *testing.T) {
	folder := t.TempDir()
	for _, flags := range []string{"", "", "--set Elite.wounds=5", "--rule c4_radius=1", "--bots rush", "--seed 2"} {
		succeed(t, append([]string{"sim", "standard", "--games", "2", "--record", folder}, strings.Fields(flags)...)...)
	}
	files, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Len(t, files, 5*2, "only the repeated run shares its files")
}

func TestAMapWithoutBothZonesIsRefusedByName(t *testing.T) {
	path := saveText(t, filepath.Join(t.TempDir(), "field.toml"), "rows = 'A . .'")
	for _, command := range []string{"price", "matrix", "exploit"} {
		assert.Contains(t, runFailing(t, command, "--map", path), "no battle fits on field", command)
	}
}

func TestALeadingZeroChangesNoNumber(t *testing.T) {
	got := runJSON[struct{ Games, Seed int }](t, "sim", "standard", "--bots", "rush", "--games", "010", "--seed", "08")
	assert.Equal(t, [2]int{10, 8}, [2]int{got.Games, got.Seed})
	assert.Contains(t, runFailing(t, "sim", "standard", "--games", "10k"), "plain digits")
}
