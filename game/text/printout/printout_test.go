package printout

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/rules"
	"skirmish/game/scenario"
	"skirmish/units"
)

// printed returns a job's file, the drawing commands of its pages, and their words.
func printed(t *testing.T, job Job) (receipt Receipt, file, commands, words string) {
	t.Helper()
	var out bytes.Buffer
	receipt, err := job.Write(&out)
	require.NoError(t, err)
	file = out.String()
	for _, stream := range strings.Split(file, ">>\nstream\n")[1 : 1+receipt.Pages] {
		inflater, err := zlib.NewReader(strings.NewReader(stream))
		require.NoError(t, err)
		page, err := io.ReadAll(inflater)
		require.NoError(t, err)
		commands += string(page)
	}
	unescape := strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")
	for _, shown := range regexp.MustCompile(`(?s)Td \((.*?)\) Tj`).FindAllStringSubmatch(commands, -1) {
		text := []byte(unescape.Replace(shown[1]))
		codes := make([]uint16, len(text)/2)
		_, err := binary.Decode(text, binary.BigEndian, codes)
		require.NoError(t, err)
		words += string(utf16.Decode(codes)) + " "
	}
	return receipt, file, commands, words
}

func TestCardsAreTheSameSizeOnBothPapersAndCarryTheEnginesText(t *testing.T) {
	library, err := scenario.Load(scenario.Options{Rules: []string{"c4_radius=3"}})
	require.NoError(t, err)
	roster, err := library.Roster(library.Blank())
	require.NoError(t, err)
	r := library.Rules(library.Blank())
	for paper, size := range map[Paper]string{A4: "595.28 841.89", Letter: "612.00 792.00"} {
		receipt, file, commands, words := printed(t, Job{Paper: paper, Rules: r, Units: roster.All(), Missions: &library.Missions})
		assert.Contains(t, file, "/MediaBox [0 0 "+size+"]")
		assert.Equal(t, len(roster.All())+len(library.Missions.Cards)+1, receipt.Cards)
		assert.Equal(t, receipt.Cards, strings.Count(commands, " 178.58 -249.45 re S"), "63 by 88 mm, in points")
		assert.Empty(t, receipt.Missing)
		assert.Contains(t, words, "within 3 hexes")
		assert.NotContains(t, words, "The rules explain each", "every built-in card has room for its abilities")
		for _, card := range library.Missions.Cards {
			assert.Contains(t, words, card.Text())
		}
	}
	receipt, _, _, words := printed(t, Job{Rules: r, Reference: true})
	assert.Contains(t, words, "c4_radius = 3")
	assert.Empty(t, receipt.Missing)
}

func TestNamesStayText(t *testing.T) {
	for _, name := range []string{"<b>x</b>", "=1+1", `) Tj \ (`, "Éowyn Жук"} {
		_, _, _, words := printed(t, Job{Rules: rules.Default(), Units: []*units.Unit{{Name: name}}})
		assert.Contains(t, words, name)
	}
	receipt, _, _, words := printed(t, Job{Rules: rules.Default(), Units: []*units.Unit{{Name: "Ace 戦🚀"}}})
	assert.Contains(t, words, "Ace ??")
	assert.Equal(t, "戦🚀", receipt.Missing)
}

func TestACardWithEveryAbilityStillNamesThem(t *testing.T) {
	u := &units.Unit{Name: strings.Repeat("W", 80), Wounds: 99}
	for ability := range units.AbilityCount {
		u.Abilities = append(u.Abilities, units.Tagged{Ability: ability, Tag: ability.DefaultTag()})
	}
	_, _, _, words := printed(t, Job{Rules: rules.Default(), Units: []*units.Unit{u}})
	for _, ability := range u.Abilities {
		assert.Contains(t, words, ability.String())
	}
}

func TestACardCarriesItsDesignersOwnFactionMeleeTextAndPicture(t *testing.T) {
	library, err := scenario.Load(scenario.Options{Data: []string{"../../scenario/testdata/outriders"}})
	require.NoError(t, err)
	roster, err := library.Roster(library.Blank())
	require.NoError(t, err)
	card, err := roster.Find("Breacher")
	require.NoError(t, err)
	receipt, file, commands, words := printed(t, Job{Rules: rules.Default(), Units: []*units.Unit{card, card}})
	assert.Empty(t, receipt.Missing)
	for _, want := range []string{"OUTRIDERS", "Melee 7", "First through the door. Keep clear."} {
		assert.Contains(t, words, want)
	}
	assert.Equal(t, 2, strings.Count(commands, " Do "), "it is drawn on each card")
	assert.Equal(t, 1, strings.Count(file, "/SMask "), "and held once, with its clear parts")
}
