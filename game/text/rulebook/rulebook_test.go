package rulebook

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/rules"
)

func TestEveryEntryHasItsOwnNameAndAWholeText(t *testing.T) {
	r := rules.Default()
	seen := map[string]bool{}
	for _, chapter := range Chapters(&r) {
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
	assert.Empty(t, Search(Chapters(&r), "7 hexes further"))
	require.NoError(t, r.Set("sprint_hexes", "7"))
	require.NoError(t, r.Set("activation", "alternate"))
	assert.Equal(t, "Sprint", Search(Chapters(&r), "7 hexes further")[0].Entries[0].Name)
	assert.Equal(t, "Action turn", Search(Chapters(&r), "take turns to activate")[0].Entries[0].Name)
}

func TestSearchPutsNamedEntriesFirst(t *testing.T) {
	book := []Chapter{
		{"One", []Entry{{Name: "EMP", Text: "Turns off an Over Shield."}, {Name: "Scope"}, {Name: "Over Shield"}}},
		{"Two", []Entry{{Name: "Wall"}}},
	}
	assert.Equal(t, []Chapter{{"One", []Entry{book[0].Entries[2], book[0].Entries[0]}}}, Search(book, "OVERSHIELD"))
}
