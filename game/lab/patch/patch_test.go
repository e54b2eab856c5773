package patch

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data"
	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/lab"
	"skirmish/game/scenario"
)

func version(t *testing.T, files map[string]string) *scenario.Library {
	t.Helper()
	folder := t.TempDir()
	for name, content := range files {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	library, err := scenario.Load(scenario.Options{Data: []string{folder}})
	require.NoError(t, err)
	return library
}

func unit(name, more string) string {
	return "[[unit]]\nname = '" + name + "'\nside = 'Ants'\ncost = 50\nattack = '2/6'\ndefense = 4\nspeed = 4\nstamina = 1\n" + more + "\n"
}

func duel(head, first string) string {
	return "map = 'outpost'\n" + head + "\n[[army]]\nname = 'Nest'\nunits = [" + first + "]\n[[army]]\nname = 'Foe'\nunits = ['3x Grunt']\n"
}

func TestEachChangeIsToldOnceUnderWhatItBelongsTo(t *testing.T) {
	before := version(t, map[string]string{
		"ants.toml": "[[faction]]\nname = 'Ants'\n[[ability]]\nname = 'Shell'\narmour = 1\n" +
			unit("Worker", "wounds = 2\nabilities = ['Shell']") + unit("Drone", "wounds = 1"),
		"raid.toml": duel("rounds = 5", "'3x Worker'"), "pond.toml": "rows = 'A . . B'",
	})
	after := version(t, map[string]string{
		"ants.toml": "[rules]\nc4_radius = 2\n[[faction]]\nname = 'Ants'\nweapon = 'plasma'\n[[ability]]\nname = 'Shell'\narmour = 2\n" +
			unit("Worker", "wounds = 3\nabilities = ['Shell', 'Scope']\ntext = 'Busy'") + unit("Queen", "wounds = 9"),
		"raid.toml": duel("rounds = 6", "'2x Worker', 'Queen'") + "[[unit]]\nname = 'Grunt'\nspeed = 9\n", "pond.toml": "rows = 'A ~ . B'",
	})
	assert.Equal(t, []Change{
		{Rule, "c4_radius", "8 → 2"},
		{Faction, "Ants", "weapon bullets → plasma"},
		{Ability, "Shell", `effect "Absorbs 1 damage of every hit." → "Absorbs 2 damage of every hit."`},
		{Unit, "Worker", "wounds 2 → 3"}, {Unit, "Worker", "gains Scope (f)"}, {Unit, "Worker", "text none → Busy"},
		{Unit, "Queen", "new: Ants, cost 50, attack 2, range 6, defense 4, speed 4, wounds 9, stamina 1, grenades 0"},
		{Unit, "Drone", "removed"},
		{Map, "pond", "hex 1,0 open ground → water"},
		{Scenario, "raid", "rounds 5 → 6"}, {Scenario, "raid", "Nest loses Worker"}, {Scenario, "raid", "Nest gains Queen"}, {Scenario, "raid", "Grunt speed 4 → 9"},
	}, Changes(before, after))
	assert.Empty(t, Changes(after, after))
}

func TestAnyNumberThatIsChangedInTheBuiltInFilesIsTold(t *testing.T) {
	folder := t.TempDir()
	paths, err := scenario.WriteStarter(folder)
	require.NoError(t, err)
	builtIn, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	random, told := rand.New(rand.NewPCG(1, 2)), 0
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		numbers := regexp.MustCompile(`(?m)^[^#\n]+ = (-?\d+)`).FindAllSubmatchIndex(text, -1)
		random.Shuffle(len(numbers), func(i, j int) { numbers[i], numbers[j] = numbers[j], numbers[i] })
		for _, at := range numbers[:min(len(numbers), 2)] {
			number, _ := strconv.Atoi(string(text[at[2]:at[3]]))
			require.NoError(t, os.WriteFile(path, slices.Concat(text[:at[2]], []byte(strconv.Itoa(number+1)), text[at[3]:]), 0o600))
			if changed, err := scenario.Load(scenario.Options{Data: []string{path}}); err == nil {
				assert.NotEmpty(t, Changes(builtIn, changed), "%s: %s", path, text[at[0]:at[1]])
				told++
			}
		}
	}
	assert.Greater(t, told, 25)
}

func TestScenariosAreScoredInEachVersionThatHasThem(t *testing.T) {
	ants := func(wounds string) string { return "[[faction]]\nname = 'Ants'\n" + unit("Worker", "wounds = "+wounds) }
	q := Question{Scenarios: []string{"raid", "old", "new", "first-contact"}, Games: func(*game.Setup) int { return 60 }, Versions: [2]*scenario.Library{
		version(t, map[string]string{"ants.toml": ants("1"), "raid.toml": duel("budget = 240", "'Worker'"), "old.toml": duel("", "'Worker'")}),
		version(t, map[string]string{"ants.toml": ants("90"), "raid.toml": duel("budget = 240", "'5x Worker'"), "new.toml": duel("", "'Worker'")}),
	}}
	notes, err := q.Run(t.Context(), lab.NewRunner(lab.Method{Bots: [2]bot.Kind{bot.Rush, bot.Rush}}, 2))
	require.NoError(t, err)
	raid, gone, added, same := notes.Scenarios[0], notes.Scenarios[1], notes.Scenarios[2], notes.Scenarios[3]
	assert.Greater(t, raid.Change.Low, 0.5)
	assert.InDelta(t, raid.After.Value-raid.Before.Value, raid.Change.Value, 1e-12)
	assert.Equal(t, []string{"after the change, Nest costs 250 points, over the budget of 240"}, raid.Faults)
	assert.Equal(t, []bool{true, true, true, true}, []bool{gone.Before != nil, gone.After == nil, added.Before == nil, added.After != nil})
	assert.Equal(t, same.Before, same.After)
	assert.Nil(t, same.Change)
	assert.Equal(t, 5*60, notes.Games)
}

func TestACampaignsOwnRulesAndCostsAreTold(t *testing.T) {
	valley, err := fs.ReadFile(data.FS, "campaigns/long-valley.toml")
	require.NoError(t, err)
	printed := strings.Replace(string(valley), `costs = "tournament"`, "", 1)
	told := Changes(version(t, map[string]string{"mine.toml": printed}), version(t, map[string]string{"mine.toml": string(valley)}))
	assert.Contains(t, told, Change{Campaign, "mine", "blast_falloff 1 → 2"})
	assert.Contains(t, told, Change{Campaign, "mine", "Marine (Private) cost 100 → 81"})

	before := version(t, map[string]string{"mine.toml": printed})
	after := version(t, map[string]string{"mine.toml": printed, "more.toml": "[rules]\nc4_radius = 2\n[[unit]]\nname = 'Grunt'\nspeed = 9\n"})
	assert.Equal(t, []Change{{Rule, "c4_radius", "8 → 2"}, {Unit, "Grunt", "speed 4 → 9"}}, Changes(before, after), "what comes from the library is told once")
}

func TestACampaignBattlesOwnMapIsTold(t *testing.T) {
	valley, err := fs.ReadFile(data.FS, "campaigns/long-valley.toml")
	require.NoError(t, err)
	draft := func(middle string) *scenario.Library {
		rows := "rows = '''\n" + strings.Repeat("A A . . . . B B\n", 7) + "A A . " + middle + " . . B B\n'''"
		return version(t, map[string]string{"mine.toml": strings.Replace(string(valley), `map = "spillway"`, rows, 1)})
	}
	assert.Equal(t, []Change{{Campaign, "mine", "battle The Spillway hex 3,7 open ground → wall"}}, Changes(draft("."), draft("#")))
}

func TestACostSetsNewLimitIsToldOnce(t *testing.T) {
	valley, err := fs.ReadFile(data.FS, "campaigns/long-valley.toml")
	require.NoError(t, err)
	draft := func(limits string) *scenario.Library {
		campaign := strings.Replace(string(valley), `costs = "tournament"`, `costs = "league"`, 1)
		return version(t, map[string]string{"mine.toml": campaign, "league.toml": "[costs]\n'Purple Elite' = 100\n" + limits})
	}
	assert.Len(t, Changes(draft(""), draft("[limits]\nWarthog = 2\n")), 1)
}

func TestOnlyItsOwnCostSetSpeaksForACampaign(t *testing.T) {
	valley, err := fs.ReadFile(data.FS, "campaigns/long-valley.toml")
	require.NoError(t, err)
	draft := func(uses string, radius, cost int) *scenario.Library {
		terms := fmt.Sprintf("name = 'League'\n[rules]\nc4_radius = %d\n[costs]\nSam = %d\n", radius, cost)
		campaign := strings.Replace(string(valley), `costs = "tournament"`, fmt.Sprintf("costs = %q", uses), 1)
		return version(t, map[string]string{"mine.toml": campaign, "first.toml": terms, "second.toml": terms})
	}
	ofCampaign := func(before, after *scenario.Library) []Change {
		return slices.DeleteFunc(Changes(before, after), func(c Change) bool { return c.Kind != Campaign })
	}
	assert.Empty(t, ofCampaign(draft("first", 5, 70), draft("first", 6, 60)))
	assert.Equal(t, []Change{{Campaign, "mine", "c4_radius 5 → 6"}, {Campaign, "mine", "Sam cost 70 → 60"}},
		ofCampaign(draft("first", 5, 70), draft("second", 6, 60)))
}
