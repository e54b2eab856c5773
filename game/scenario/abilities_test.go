package scenario_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
	"skirmish/units"
)

func abilityFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "abilities.toml")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func eliteWith(t *testing.T, options scenario.Options) *units.Unit {
	t.Helper()
	library, err := scenario.Load(options)
	require.NoError(t, err)
	roster, err := library.Roster(library.Blank())
	require.NoError(t, err)
	card, err := roster.Find("Elite")
	require.NoError(t, err)
	return card
}

func TestACardCarriesItsAbilitiesWhole(t *testing.T) {
	path := abilityFile(t, "[[unit]]\nname = 'Elite'\nabilities = 'grit (p), Shields'\n[[ability]]\nname = 'Grit'\nhit = 1\nif = 'target is Spore'\n"+
		"[[ability]]\nname = 'Nerve'\nwhen = 'action'\nheal = 1")
	card := eliteWith(t, scenario.Options{Data: []string{path}, Set: []string{"Elite.abilities+=nerve"}})
	assert.Equal(t, []string{"Grit (p)", "Shields (a)", "Nerve (f)"}, card.AbilityTexts())

	text, err := json.Marshal(card)
	require.NoError(t, err)
	var saved units.Unit
	require.NoError(t, json.Unmarshal(text, &saved))
	assert.Equal(t, card.Abilities, saved.Abilities)

	endless := `{"card": "X (u)", "definition": {"name": "X", "tag": "u", "effects": [{"do": "heal", "to": "self", "amount": 1}]}}`
	assert.ErrorContains(t, json.Unmarshal([]byte(endless), new(units.Tagged)), "without end")
}

func TestALaterDefinitionReplacesAnEarlierOnEveryCard(t *testing.T) {
	first := abilityFile(t, "[[ability]]\nname = 'Grit'\nhit = 1\n[[unit]]\nname = 'Elite'\nabilities = 'Grit'")
	second := abilityFile(t, "[[ability]]\nname = 'Grit'\nhit = 2")
	before, after := eliteWith(t, scenario.Options{Data: []string{first}}), eliteWith(t, scenario.Options{Data: []string{first, second}})
	assert.Equal(t, []string{`Elite Grit "Has +1 to hit." → "Has +2 to hit."`}, after.ChangesFrom(before))
}

func TestAScenarioKeepsItsChangeToAnAbilityToItself(t *testing.T) {
	shared := abilityFile(t, "[[ability]]\nname = 'Grit'\nhit = 1\n[[unit]]\nname = 'Elite'\nabilities = 'Grit'")
	own := "map = 'crossing'\n[[army]]\nunits = ['Elite']\n[[army]]\nunits = ['Grunt']\n[[ability]]\nname = 'Grit'\nhit = 2"
	require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(shared), "mine.toml"), []byte(own), 0o600))
	options := scenario.Options{Data: []string{filepath.Dir(shared)}}
	library, s, err := scenario.Open(options, "mine")
	require.NoError(t, err)
	setup, err := library.Setup(s)
	require.NoError(t, err)
	assert.Equal(t, 2, setup.Battle.Cards[0].Abilities[0].Definition.Effects[0].Amount)
	assert.Equal(t, 1, eliteWith(t, options).Abilities[0].Definition.Effects[0].Amount)
}

func TestFaultsAmongAbilitiesAreEachReportedOnce(t *testing.T) {
	for text, want := range map[string]string{
		"[[ability]]\nname = 'shields'\nshields = 3":                                             "shields is a printed ability",
		"[[ability]]\nname = 'A'\nhit = 1\n[[ability]]\nname = 'a'\nhit = 2":                     `duplicate ability "a"`,
		"[[ability]]\nname = 'A (big)'\nhit = 1":                                                 "name cannot hold",
		"[[ability]]\nname = 'A'\nhit = 1\nicon = 'scop'":                                        `did you mean "scope"`,
		"[[ability]]\nname = 'A'\nhit = 1\nif = 'target is Flod'":                                `did you mean "Flood"`,
		"[[ability]]\nname = 'Grit'\nheal = 1\n[[unit]]\nname = 'Elite'\nabilities = 'Grit'":     "without end",
		"[[ability]]\nname = 'Grit'\nhit = 1\n[[unit]]\nname = 'Elite'\nabilities = 'Gritt'":     `did you mean "Grit"`,
		"[[ability]]\nname = 'Grit'\nhit = 1\n[[unit]]\nname = 'Elite'\nabilities = 'Grit (c)'":  "must be one of (p) (a) (u)",
		"[[ability]]\nname = 'Grit'\nhit = 1\n[[unit]]\nname = 'Elite'\nabilities = 'Grit,grit'": "on the card twice",
	} {
		problems := scenario.Check(scenario.Options{}, []string{abilityFile(t, text)})
		require.Len(t, problems, 1, text)
		assert.Contains(t, problems[0].Message, want)
	}
}
