package scenario_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
	"skirmish/units"
)

type files map[string]string

// enter makes a folder of files the working one.
func (f files) enter(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range f {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o755))
		require.NoError(t, os.WriteFile(name, []byte(content), 0o600))
	}
}

func unitFile(name, wounds string) string {
	return "[[unit]]\nname = '" + name + "'\nside = 'Human'\ncost = 10\nattack = '1/1'\ndefense = 4\nspeed = 4\nstamina = 1\nwounds = " + wounds + "\n"
}

func scenarioFile(head, first string) string {
	return head + "\n[[army]]\nunits = [" + first + "]\n[[army]]\nunits = ['Grunt']\n"
}

func load(t *testing.T, options scenario.Options) *scenario.Library {
	t.Helper()
	library, err := scenario.Load(options)
	require.NoError(t, err)
	return library
}

func card(t *testing.T, library *scenario.Library, s scenario.Scenario, name string) *units.Unit {
	t.Helper()
	roster, err := library.Roster(s)
	require.NoError(t, err)
	unit, err := roster.Find(name)
	require.NoError(t, err)
	return unit
}

func TestTheFirstReleasesFilesOpen(t *testing.T) {
	require.Empty(t, scenario.Check(scenario.Options{}, []string{"testdata/v1"}))
	library, s, err := scenario.Open(scenario.Options{Data: []string{"testdata/v1"}}, "raid on the FORD")
	require.NoError(t, err)

	raiders := units.Army{Name: "Raiders", Squads: []units.Squad{{Count: 1, Unit: "Brute Chieftain"}, {Count: 2, Unit: "Spore Sac"}}}
	assert.Equal(t, raiders, s.Armies[1])
	assert.Equal(t, []units.Army{raiders}, library.Armies())
	assert.Equal(t, []any{"raid", 7, 6, 400, true, true}, []any{s.ID, s.Order, s.Rounds, s.Budget, s.Missions, s.MissionCommand})
	assert.Equal(t, []any{"The Ford", 10, 4}, []any{s.Board.Name, s.Board.Width, s.Board.Height})
	assert.Equal(t, 90, card(t, library, s, "Marine (Private)").Cost)
	assert.Equal(t, 6, card(t, library, s, "Brute Chieftain").Range)
	assert.Equal(t, units.Squad{Count: 3, Unit: "Spore"}, card(t, library, s, "Spore Sac").BurstsInto)
	r := library.Rules(s)
	assert.Equal(t, []any{true, 3, 1}, []any{r.AlternateActivations, r.C4Radius, r.StaminaRecovery})

	assert.Equal(t, 100, card(t, library, library.Blank(), "Marine (Private)").Cost, "a named cost set waits to be chosen")
	assert.Equal(t, 8, library.Rules(library.Blank()).C4Radius, "a scenario's rules are its own")
}

func TestLaterLayersWin(t *testing.T) {
	files{
		"my data/a.TOML":         unitFile("elite", "7") + "[rules]\nc4_radius = 1\nc4_damage = 1\nemp_turns = 1\nscope_turns = 1",
		"my data/.hidden/x.toml": "broken",
		"my data/notes.txt":      "broken",
		"b.toml":                 unitFile("ELITE", "8"),
		"set.toml":               "[costs]\nelite = 20\n[rules]\nc4_damage = 2\nemp_turns = 2\nscope_turns = 2",
		"s.toml":                 scenarioFile("map = 'crossing'\ncosts = 'set'\n[rules]\nemp_turns = 3\nscope_turns = 3", "'Own'") + unitFile("Own", "2") + unitFile("Elite", "9"),
	}.enter(t)
	options := scenario.Options{Data: []string{"my data", "b.toml"}, Set: []string{"Elite.cost+=1", "Own.wounds=3"}, Rules: []string{"Scope Turns = 4"}}
	library, s, err := scenario.Open(options, "s.toml")
	require.NoError(t, err)
	r, elite := library.Rules(s), card(t, library, s, "Elite")
	assert.Equal(t, []int{1, 2, 3, 4}, []int{r.C4Radius, r.C4Damage, r.EMPTurns, r.ScopeTurns})
	assert.Equal(t, []int{8, 21, 3}, []int{elite.Wounds, elite.Cost, card(t, library, s, "Own").Wounds})

	options.Costs = "Printed"
	library, s, err = scenario.Open(options, "s")
	require.NoError(t, err)
	assert.Equal(t, 11, card(t, library, s, "Elite").Cost)
}

func TestASavedCostSetAppliesAsDataOrAsCosts(t *testing.T) {
	files{}.enter(t)
	set := scenario.CostSet{Costs: map[string]int{"Marine (Private)": 77}, Rules: scenario.RuleChanges{"c4_radius": "1"}}
	require.NoError(t, set.Save("plain/fair.toml"))
	set.Name = "Fair"
	require.NoError(t, set.Save("named/fair.toml"))
	for _, options := range []scenario.Options{
		{Data: []string{"plain"}},
		{Data: []string{"named/fair.toml"}},
		{Data: []string{"named"}, Costs: "FAIR"},
		{Costs: "plain/fair.toml"},
	} {
		library := load(t, options)
		assert.Equal(t, 77, card(t, library, library.Blank(), "Marine (Private)").Cost, options)
		assert.Equal(t, 1, library.Rules(library.Blank()).C4Radius, options)
	}
}

func TestEditingAScenarioLeavesTheLibraryAlone(t *testing.T) {
	library := load(t, scenario.Options{})
	s, err := library.Scenario("standard")
	require.NoError(t, err)
	edited, err := s.WithChange(units.Change{Unit: "Grunt", Key: "wounds", Operator: "=", Value: "9"}).WithRule("C4 radius", "1")
	require.NoError(t, err)
	assert.Equal(t, []int{9, 1}, []int{card(t, library, edited, "Grunt").Wounds, library.Rules(edited).C4Radius})
	assert.Equal(t, []int{2, 8}, []int{card(t, library, s, "Grunt").Wounds, library.Rules(s).C4Radius})
}

func TestCopiesOfAScenarioAreToldApartByFileName(t *testing.T) {
	head := "name = 'Duel'\nmap = 'crossing'"
	files{"one.toml": scenarioFile(head, "'Sam'"), "two.toml": scenarioFile(head, "'Fred'")}.enter(t)
	library := load(t, scenario.Options{Data: []string{"."}})
	s, err := library.Scenario("two")
	require.NoError(t, err)
	assert.Equal(t, "Fred", s.Armies[0].Squads[0].Unit)
	_, err = library.Scenario("duel")
	require.EqualError(t, err, `more than one scenario is named "duel"; choose "one" or "two"`)
}

const cardGameMission = "[[card_game.mission]]\nname = 'X'\ndifficulty = 'Normal'\nsequence = ['Weapon']"

func TestEachMistakeGetsOneMessageWithItsPlace(t *testing.T) {
	for want, mistaken := range map[string]files{
		`b.toml:2: duplicate unit "ÉLAN"; the first is at a.toml:2`:                                           {"a.toml": unitFile("Élan", "1"), "b.toml": unitFile("E\u0301LAN", "1")},
		`b.toml:3: C4 Radius is "8" here, but "1" at a.toml:2`:                                                {"a.toml": "[rules]\nc4_radius = 1\nemp_turns = 2", "b.toml": "[rules]\nemp_turns = 2\n'C4 Radius' = 8"},
		`b.toml:2: duplicate mission "X"; the first is at a.toml:2`:                                           {"a.toml": cardGameMission, "b.toml": cardGameMission},
		`a.toml:10: A bursts into an unknown unit "Spoer"`:                                                    {"a.toml": unitFile("A", "1") + "bursts_into = '2x Spoer'"},
		`a.toml:10: A bursts into more figures than`:                                                          {"a.toml": unitFile("A", "1") + "bursts_into = 'A'"},
		`a.toml:10: unknown silhouette "grunnt"; did you mean "grunt"?`:                                       {"a.toml": unitFile("A", "1") + "silhouette = 'grunnt'"},
		`a.toml:1: a unit begins with [[unit]], not [[units]]`:                                                {"a.toml": strings.Replace(unitFile("A", "1"), "unit", "units", 1)},
		`a.toml:1: a unit begins with a line that says [[unit]]`:                                              {"a.toml": strings.TrimPrefix(unitFile("A", "1"), "[[unit]]\n")},
		`a.toml:2: unknown unit "Elit"; did you mean "Elite"? (as a new unit, it would also need side, cost,`: {"a.toml": "[[unit]]\nname = 'Elit'\nwounds = 5"},
		`b.toml:3: wounds of "elite" is given differently at a.toml:3`:                                        {"a.toml": "[[unit]]\nname = 'Elite'\nwounds = 5", "b.toml": "[[unit]]\nname = 'elite'\nwounds = 6"},
		`b.toml:3: grenade of "X" is given differently at a.toml:3`:                                           {"a.toml": "[[faction]]\nname = 'X'\ngrenade = 'frag'", "b.toml": "[[faction]]\nname = 'X'\ngrenade = 'none'"},
		`a.toml:3: a colour is written as "#b0452f"`:                                                          {"a.toml": "[[faction]]\nname = 'X'\ncolour = '#b0452'"},
		`a.toml:3: unknown grenade "smoke"; the choices are frag, plasma, none`:                               {"a.toml": "[[faction]]\nname = 'X'\ngrenade = 'smoke'"},
		`a.toml:10: text has 301 characters; a card has room for 300`:                                         {"a.toml": unitFile("A", "1") + "text = '" + strings.Repeat("é", 301) + "'"},
		`a.toml:1: the file holds no units`:                                                                   {"a.toml": "name = 'x'"},
		`a.toml:2: unknown key "row"; did you mean "rows"?`:                                                   {"a.toml": "name = 'x'\nrow = '..'"},
		`a.toml:2: unknown key "c4_radios"; did you mean "c4_radius"?`:                                        {"a.toml": "[rules]\nc4_radios = 1"},
		`a.toml:2: activation is army or alternate`:                                                           {"a.toml": "[rules]\nactivation = 'both'"},
		`a.toml:2: unknown unit "Grunts"`:                                                                     {"a.toml": "[costs]\nGrunts = 1"},
		`a.toml:2: an army may hold only 1 Gold Elite, but a has 2`:                                           {"a.toml": "units = ['Gold Elite',\n'gold elite']"},
		`a.toml:3: the count in "999999999x Grunt" must be from 1 to 64`:                                      {"a.toml": scenarioFile("map = 'crossing'", "'999999999x Grunt'")},
		`a.toml:3: unknown unit "Chief"; did you mean "Master Chief"?`:                                        {"a.toml": scenarioFile("map = 'crossing'", "'Chief'")},
		`a.toml:3: unknown unit "Sam x2"; did you mean "Sam"? (a count is`:                                    {"a.toml": scenarioFile("map = 'crossing'", "'Sam x2'")},
		`a.toml:3: First army has no units`:                                                                   {"a.toml": scenarioFile("map = 'crossing'", "")},
		`a.toml:4: First army costs 200 points, over the budget of 100`:                                       {"a.toml": scenarioFile("map = 'crossing'\nbudget = 100", "'Sam'")},
		`a.toml:1: unknown map "crosing"; did you mean "crossing"?`:                                           {"a.toml": scenarioFile("map = 'crosing'", "'Sam'")},
		`a.toml:1: there is no map file at crossing.toml`:                                                     {"a.toml": scenarioFile("map = 'crossing.toml'", "'Sam'")},
		`a.toml:1: army "First army" has 33 figures to deploy, but zone A`:                                    {"a.toml": scenarioFile("map = 'crossing'", "'33x Spore'")},
		`a.toml:1: "map" is missing`:                                                                          {"a.toml": scenarioFile("", "'Sam'")},
		`a.toml:6: "rounds" belongs at the top of the file`:                                                   {"a.toml": scenarioFile("map = 'crossing'", "'Sam'") + "rounds = 3"},
		`a.toml:2: a scenario has two armies`:                                                                 {"a.toml": "map = 'crossing'\n[[army]]\nunits = ['Sam']"},
		filepath.Join("m", "m.toml") + `:1: unknown terrain mark 'x'`:                                         {"a.toml": scenarioFile(`map = 'm\m.toml'`, "'Sam'"), "m/m.toml": "rows = 'AxB'"},
		filepath.Join("x", "m.toml") + `:1: m.toml has the same file name`:                                    {"m.toml": "rows = '.'", "x/m.toml": "rows = '.'"},
		`.: the folder holds no file whose name ends in .toml`:                                                {"units.txt": unitFile("A", "1"), "a.toml.bak": "", "a.toml~": ""},
		`b.TOML.txt: only a file whose name ends in .toml is read`:                                            {"a.toml": unitFile("A", "1"), "b.TOML.txt": unitFile("B", "1")},
		`a.toml:10: unknown key "mision_card"; did you mean "mission_card"?`:                                  {"a.toml": unitFile("A", "1") + "[[mision_card]]"},
	} {
		mistaken.enter(t)
		problems := scenario.Check(scenario.Options{}, []string{"."})
		if assert.Len(t, problems, 1, want) {
			assert.Contains(t, problems[0].String(), want)
		}
	}
}

func TestFaultyFlagsAreAllReported(t *testing.T) {
	_, err := scenario.Load(scenario.Options{
		Data: []string{"nowhere.toml"}, Costs: "nowhere.toml",
		Rules: []string{"c4_radius", "c4_radius=-1"}, Set: []string{"Elite.defense=9", "Elite.silhouette=elit", "Elite"},
	})
	for _, want := range []string{
		"nowhere.toml: cannot be read",
		"--costs nowhere.toml: there is no cost set file at nowhere.toml",
		"--rule c4_radius: write a rule as NAME=VALUE",
		"--rule c4_radius=-1: c4_radius is a whole number from 0",
		"--set Elite.defense=9: defense must be a whole number from 1 to 6, not 9",
		`--set Elite.silhouette=elit: unknown silhouette "elit"; did you mean "elite"?`,
		"--set Elite: write a change as UNIT.STAT=VALUE",
	} {
		require.ErrorContains(t, err, want)
	}
}

func TestAnUnplayableScenarioInTheDataStopsOnlyItsOwnRuns(t *testing.T) {
	files{"a.toml": scenarioFile("map = 'crossing'\nbudget = 200", "'Sam'")}.enter(t)
	options := scenario.Options{Data: []string{"."}, Set: []string{"Sam.cost=201"}}
	load(t, options)
	_, _, err := scenario.Open(options, "a.toml")
	require.EqualError(t, err, "a.toml:4: First army costs 201 points, over the budget of 200")
}

func TestCheckingACostSetDoesNotChooseIt(t *testing.T) {
	files{"a.toml": scenarioFile("map = 'crossing'\nbudget = 200", "'Sam'"), "dear.toml": "name = 'Dear'\n[costs]\nSam = 300"}.enter(t)
	assert.Empty(t, scenario.Check(scenario.Options{}, []string{"dear.toml", "a.toml"}))
	assert.Len(t, scenario.Check(scenario.Options{Costs: "dear"}, []string{"dear.toml", "a.toml"}), 1)
}

func TestTheStarterIsTheBuiltInDataAndOverwritesNothing(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "mine")
	written, err := scenario.WriteStarter(folder)
	require.NoError(t, err)
	require.Empty(t, scenario.Check(scenario.Options{}, []string{folder}))

	builtIn, mine := load(t, scenario.Options{}), load(t, scenario.Options{Data: []string{folder}})
	want, err := builtIn.Roster(builtIn.Blank())
	require.NoError(t, err)
	got, err := mine.Roster(mine.Blank())
	require.NoError(t, err)
	wantText, err := json.Marshal(want.All())
	require.NoError(t, err)
	gotText, err := json.Marshal(got.All())
	require.NoError(t, err)
	assert.JSONEq(t, string(wantText), string(gotText))
	assert.Equal(t, builtIn.Rules(builtIn.Blank()), mine.Rules(mine.Blank()))
	require.Len(t, mine.Scenarios(), len(builtIn.Scenarios()))
	for i, s := range mine.Scenarios() {
		assert.Equal(t, filepath.Join(folder, "scenarios", s.ID+".toml"), s.Path)
		assert.Equal(t, builtIn.Scenarios()[i].Armies, s.Armies)
	}

	require.NoError(t, os.Remove(written[0]))
	_, err = scenario.WriteStarter(folder)
	require.ErrorContains(t, err, written[1]+" exists already")
	assert.NoFileExists(t, written[0])
}
