package names_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data/files/names"
)

var roster = []string{"Master Chief", "Elite", "Red Elite", "C-4", "Général"}

func TestANameMatchesHoweverItIsTyped(t *testing.T) {
	for typed, want := range map[string]int{
		"masterchief": 0, "MASTER  _CHIEF": 0, "master\u00a0chief": 0, "elite": 1, "red-elite": 2, "c4": 3, "C\u20134": 3, "GE\u0301NE\u0301RAL": 4,
	} {
		got, err := names.Find("unit", typed, roster)
		require.NoError(t, err)
		assert.Equal(t, want, got, typed)
	}
}

func TestAnUnknownNameIsAnsweredWithTheNearest(t *testing.T) {
	for typed, want := range map[string]string{"Elit": "Elite", "Chief": "Master Chief", "Rde Elite": "Red Elite", "General": "Général"} {
		_, err := names.Find("unit", typed, roster)
		require.EqualError(t, err, `unknown unit "`+typed+`"; did you mean "`+want+`"?`)
	}
	require.EqualError(t, names.Unknown("army", "Red", nil), `unknown army "Red"`)
	assert.Less(t, len(names.Unknown("unit", strings.Repeat("x", 1<<20), roster).Error()), 200)
}

func TestANameLikeNoOtherGetsTheChoicesAndNoGuess(t *testing.T) {
	sides := []string{"Human", "Covenant", "Flood"}
	require.EqualError(t, names.Unknown("side", "Banished", sides), `unknown side "Banished"; the choices are Human, Covenant, Flood`)
	require.EqualError(t, names.Unknown("side", "Banished", slices.Repeat(sides, 10)), `unknown side "Banished"`)
}

func TestWhatCanBeAName(t *testing.T) {
	assert.Equal(t, "Général Ode", names.Tidy("  Ge\u0301ne\u0301ral \t Ode\n"))
	require.NoError(t, names.Check(strings.Repeat("é", 80)))
	for name, want := range map[string]string{strings.Repeat("é", 81): "limit of 80", "- _": "blank", "a\x1b[0m": "cannot be shown", "a\xff": "cannot be shown"} {
		assert.ErrorContains(t, names.Check(name), want)
	}
}

func TestAnEnumKeepsItsValueWhenTheTextIsUnknown(t *testing.T) {
	gaits, value := names.Enum[uint8]{Kind: "gait", Names: []string{"walk", "long jump"}}, uint8(0)
	require.NoError(t, gaits.Parse([]byte("Long-Jump"), &value))
	require.ErrorContains(t, gaits.Parse([]byte("wlak"), &value), `did you mean "walk"`)
	assert.Equal(t, "long jump", gaits.Name(value))
	assert.Equal(t, "gait 9", gaits.Name(9))
}
