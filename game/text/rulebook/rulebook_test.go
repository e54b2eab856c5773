package rulebook

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/game/engine/rules"
	"skirmish/game/text/rulebook/rulebooktest"
)

func TestEveryEntryHasItsOwnNameAndAWholeText(t *testing.T) {
	r := rules.Default()
	seen := map[string]bool{}
	for _, chapter := range Chapters(&r, nil) {
		for _, entry := range chapter.Entries {
			assert.False(t, seen[entry.Name], entry.Name)
			seen[entry.Name] = true
			assert.Regexp(t, `^[^%]+\.$`, entry.Text, entry.Name)
		}
	}
	assert.True(t, seen["EMP affects"] && seen["C-4 radius"] && seen["Low cover"] && seen["Berserker"])
}

func TestTheBookFollowsTheRulesInForce(t *testing.T) {
	r := rules.Default()
	assert.Empty(t, Search(Chapters(&r, nil), "7 hexes further"))
	require.NoError(t, r.Set("sprint_hexes", "7"))
	require.NoError(t, r.Set("activation", "alternate"))
	assert.Equal(t, "Sprint", Search(Chapters(&r, nil), "7 hexes further")[0].Entries[0].Name)
	assert.Equal(t, "Action turn", Search(Chapters(&r, nil), "take turns to activate")[0].Entries[0].Name)
}

func TestSearchPutsNamedEntriesFirst(t *testing.T) {
	book := []Chapter{
		{"One", []Entry{{Name: "EMP", Text: "Turns off an Over Shield."}, {Name: "Scope"}, {Name: "Over Shield"}}},
		{"Two", []Entry{{Name: "Wall"}}},
	}
	assert.Equal(t, []Chapter{{"One", []Entry{book[0].Entries[2], book[0].Entries[0]}}}, Search(book, "OVERSHIELD"))
}

// playText is the whole book but its list of switches, which names every setting.
func playText(r rules.Rules) (texts []string) {
	for _, chapter := range Chapters(&r, &missions.Box{WeatherLasts: r.SalvageTurns}) {
		for _, entry := range chapter.Entries {
			if chapter.Title != "Switches" {
				texts = append(texts, entry.Text, entry.Note)
			}
		}
	}
	return texts
}

func TestNeitherTheBookNorARefusalGoesStale(t *testing.T) {
	rulebooktest.AssertNoStaleText(t, func(r rules.Rules) []string {
		texts := playText(r)
		for refusal := range battle.NotInPile + 1 {
			texts = append(texts, refusal.Error())
		}
		return texts
	})
}

func TestTheBookTellsOfEveryRuleOfTheBattle(t *testing.T) {
	base := rules.Default()
	base.MoveAndShoot = true // or no shot is fired on the move
	for _, rule := range rules.All() {
		if rule.Name == "sequence_gaps" || rule.Name == "assets_destroy_assets" { // the card game has its own help
			continue
		}
		values, books := rule.Options, map[string]bool{}
		if values == nil {
			values = []string{strconv.Itoa(rule.Min), strconv.Itoa(rule.Max)}
		}
		for _, value := range values {
			r := base
			require.NoError(t, rule.Set(&r, value))
			books[strings.Join(playText(r), "")] = true
		}
		assert.Len(t, books, len(values), rule.Name)
	}
}
