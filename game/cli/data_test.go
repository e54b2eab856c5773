package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data/files/tomlfile"
	"skirmish/game/engine/combat"
)

// workedCase is a command line with its answer, worked out from the rules without the engine.
type workedCase struct {
	Args    []string
	Wounds  []float64
	Visible []string
	Landing map[string]float64
}

func workedCases(t *testing.T, name string) []workedCase {
	t.Helper()
	t.Chdir("testdata/cases")
	text, err := os.ReadFile(name)
	require.NoError(t, err)
	var cases []workedCase
	require.NoError(t, json.Unmarshal(text, &cases))
	require.NotEmpty(t, cases)
	return cases
}

func TestWorkedSightAndDrift(t *testing.T) {
	for _, want := range workedCases(t, "geometry.json") {
		got := runJSON[workedCase](t, want.Args...)
		assert.ElementsMatch(t, want.Visible, got.Visible, want.Args)
		assert.InDeltaMapValues(t, want.Landing, got.Landing, 1e-9, want.Args)
	}
}

func TestWorkedOdds(t *testing.T) {
	for _, want := range workedCases(t, "odds.json") {
		got := runJSON[struct {
			Wounds     []float64
			Mean, Kill float64
		}](t, want.Args...)
		require.Len(t, got.Wounds, len(want.Wounds), want.Args)
		assert.InDeltaSlice(t, want.Wounds, got.Wounds, 1e-9, want.Args)
		assert.InDelta(t, combat.Odds(want.Wounds).Mean(), got.Mean, 1e-9, want.Args)
		assert.InDelta(t, want.Wounds[len(want.Wounds)-1], got.Kill, 1e-9, want.Args)
	}
}

func TestThePrintedUnitsAreAsPrinted(t *testing.T) {
	var got []string
	for _, u := range runJSON[struct{ Units []listedCard }](t, "units").Units {
		if !u.House {
			got = append(got, fmt.Sprintf("%s %v %d %d/%d %d %d %d %d %d %v %d",
				u.Name, u.Side, u.Cost, u.Attack, u.Range, u.Defense, u.Speed, u.Wounds, u.Stamina, u.Grenades, u.AbilityTexts, u.Limit))
		}
	}
	assert.Equal(t, []string{
		"Master Chief Human 220 3/10 4 5 6 7 4 [Lock Target (p) Auto fire (f) Agility (a) Shields (a) Command (c)] 1",
		"Linda Human 300 3/15 4 5 5 7 3 [Lock Target (p) Scope (f) Command (c) Shields (a) Missile Spotter (p)] 1",
		"Kelly Human 200 3/10 4 8 5 6 3 [Quick Strike (f) Active Camouflage (a) Myomer Fibers (u) Command (c) Agility (a)] 1",
		"Sam Human 200 4/10 5 4 6 6 4 [Shields (a) Command (c) C-4 (f) Over Shield (a)] 1",
		"Fred Human 210 3/10 4 5 6 6 3 [Shields (a) Command (c) Lock Target (p) Auto fire (f) Probe (c)] 1",
		"Marine (Private) Human 100 2/10 4 4 4 4 2 [Auto fire (f)] 0",
		"Marine (Corporal) Human 120 2/10 4 4 4 5 0 [Lock Target (p) Missile Spotter (f) Auto fire (f)] 0",
		"Marine (Sergeant) Human 150 3/10 4 3 4 4 2 [Rocket Launching (u)] 0",
		"Marine (Officer) Human 175 2/12 4 4 5 5 0 [Probe (c) Command (c) EMP (c) Scope (f) Agility (a)] 0",
		"Grunt Covenant 80 2/8 4 4 2 2 1 [Charged Plasma (f) Myomer Fibers (u)] 0",
		"Lead Grunt Covenant 100 2/8 4 4 3 2 2 [Charged Plasma (f) Command (c)] 0",
		"Elite Covenant 150 3/8 4 4 4 4 3 [Command (c) Shields (a) Agility (a)] 0",
		"Red Elite Covenant 175 3/8 4 4 4 5 3 [Command (c) Shields (a) Auto fire (f) Agility (a)] 0",
		"Purple Elite Covenant 200 3/8 4 4 4 6 3 [Command (c) Active Camouflage (a) Agility (a) Lock Target (p) Myomer Fibers (u)] 0",
		"Gold Elite Covenant 220 5/3 4 4 5 7 4 [Command (c) Shields (a) Agility (a) Lock Target (p) Over Shield (a)] 1",
		"Jackal Covenant 100 2/8 4 4 3 3 0 [Plasma Shields (a) Charged Plasma (f)] 0",
		"Lead Jackal Covenant 120 2/8 4 4 3 4 0 [Plasma Shields (a) Charged Plasma (f) Command (c) Agility (a)] 0",
		"Spore Flood 20 1/1 2 4 1 1 0 [Infest (f)] 0",
	}, got)
}

func TestUnitsGivesTheKeysOfAUnitFile(t *testing.T) {
	got := run(t, "units", "spec ops elite", "--json", "--data", "testdata/cases/unit.toml", "--set", "Spec Ops Elite.abilities-=Shields,Plasma Coils")
	assert.JSONEq(t, `{"units": [{"name": "Spec Ops Elite", "side": "Covenant", "cost": 190, "attack": 3, "melee": 3,
		"faction": {"colour": "#b08cf5", "weapon": "plasma", "grenade": "plasma", "silhouette": "covenant"}, "range": 8, "defense": 4,
		"speed": 4, "wounds": 4, "stamina": 5, "grenades": 2, "abilities": ["Lock Target (p)", "Berserker (c)"], "estimate": {"points": 0}}]}`,
		regexp.MustCompile(`"points":[\d.]+`).ReplaceAllString(got.out, `"points":0`))
}

func TestCheck(t *testing.T) {
	assert.Equal(t, outcome{out: "{\"notes\":[],\"problems\":[]}\n"}, run(t, "check", "testdata/cases", "--json"))

	path := filepath.Join(t.TempDir(), "my rules, new.toml")
	require.NoError(t, os.WriteFile(path, []byte("[rules]\nc4_radios = 1\n"), 0o600))
	want := tomlfile.Problem{File: path, Line: 2, Message: `unknown key "c4_radios"; did you mean "c4_radius"?`}
	assert.Equal(t, outcome{err: want.String() + "\n", status: failed}, run(t, "check", path))
	assert.Equal(t, want.String()+"\n", runFailing(t, "units", "--data", path))

	got := run(t, "check", path, "--json")
	var answer struct{ Problems []tomlfile.Problem }
	require.NoError(t, json.Unmarshal([]byte(got.out), &answer))
	assert.Equal(t, []tomlfile.Problem{want}, answer.Problems)
	assert.Equal(t, failed, got.status)
}

func TestMistakesOnTheCommandLine(t *testing.T) {
	for line, want := range map[string]string{
		"units Elit":                                          `did you mean "Elite"?`,
		"units --dta x":                                       `Try "skirmish units --help"`,
		"odds Sam Grunt --distance 40":                        "out of range",
		"odds Sam Grunt --melee --grenade":                    "can't be used together",
		"odds Sam Grunt --use Scope":                          "Sam does not have Scope",
		"odds Sam Grunt --wounded 2":                          "Grunt has 2 wounds",
		"chek x":                                              `did you mean "check"?`,
		"map sight crosing --from 1,1":                        `did you mean "crossing"?`,
		"map sight crossing --from 24,0":                      "--from 24,0 is off Crossing, which runs from 0,0 to 23,15",
		"map sight crossing --from north":                     "is not a hex",
		"map drift crossing --from 1,1 --to 14,0 --kind frag": "--to 14,0 is a wall",
		"map drift crossing --from 1,1 --to 1,1 --kind frag":  "must differ",
		"map drift crossing --from 1,1 --to 3,1 --kind frog":  `did you mean "frag"?`,
	} {
		assert.Contains(t, runFailing(t, strings.Fields(line)...), want)
	}
}

func TestHelpAndVersionAnswerAndRunNothing(t *testing.T) {
	for line, want := range map[string]string{"--help": "map sight", "--version": "skirmish ", "map drift -h": "--spotted"} {
		got := run(t, strings.Fields(line)...)
		assert.Equal(t, outcome{out: got.out}, got)
		assert.Contains(t, got.out, want)
	}
}

func TestTablesAlignWideScriptsAndNumbers(t *testing.T) {
	cards := newTable("Unit", "Chance", "Side")
	cards.add("精英", percent(0.0001), "Covenant")
	cards.add("E\u0301lan", percent(1), "Human")
	cards.add("Spore", percent(0.5), "")
	assert.Equal(t, "Unit   Chance  Side\n精英    <0.1%  Covenant\nE\u0301lan   100.0%  Human\nSpore   50.0%", cards.String())
}
