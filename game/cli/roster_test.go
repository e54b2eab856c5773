package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func writeFiles(t *testing.T, contents map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range contents {
		require.NoError(t, os.WriteFile(name, []byte(content), 0o600))
	}
}

func TestARosterComesBackFromCSVAsItWentOut(t *testing.T) {
	writeFiles(t, map[string]string{"odd.toml": `[[unit]]
name = '=Odd, "One"'
side = "Flood"
cost = 1200
attack = "2/6"
melee = 0
defense = 4
speed = 5
wounds = 4
stamina = 3
text = "'-First line,\nsecond line"
abilities = ["Shields", "Scope (p)"]
traits = ["Hover", "Drop"]
bursts_into = "2x Spore"
`})
	changed := []string{"units", "--data", "odd.toml", "--set", "Sam.limit=0", "--set", "Elite.abilities=", "--set", "Grunt.melee=9"}
	sheet := run(t, append(changed, "--csv")...).out
	assert.Contains(t, sheet, `"'=Odd, ""One""",Flood,1200,2,6,4,5,4,3,0,0,"Shields (a), Scope (p)","Hover, Drop",2x Spore,0,false,`)
	require.NoError(t, os.WriteFile("roster.csv", []byte(sheet), 0o600))
	assert.Equal(t, run(t, append(changed, "--json")...), run(t, "units", "--data", "roster.csv", "--json"))
	assert.Equal(t, sheet, run(t, "units", "--data", "roster.csv", "--csv").out)
	assert.Contains(t, runFailing(t, "units", "--csv", "--json"), "choose one")
}

func TestARosterNamesAPictureFromTheWorkingFolder(t *testing.T) {
	outriders, err := filepath.Abs("../scenario/testdata/outriders")
	require.NoError(t, err)
	here := t.TempDir()
	t.Chdir(here)
	require.NoError(t, os.CopyFS("mine", os.DirFS(outriders)))
	for _, folder := range []string{"mine", filepath.Join(here, "mine")} {
		sheet := run(t, "units", "Breacher", "--data", folder, "--csv").out
		assert.Contains(t, sheet, ",mine/breacher.png,")
		require.NoError(t, os.WriteFile("roster.csv", []byte(sheet), 0o600))
		assert.Equal(t, sheet, run(t, "units", "Breacher", "--data", folder, "--data", "roster.csv", "--csv").out)
	}
}

func TestARosterReadsTheSameHoweverItWasSaved(t *testing.T) {
	const clean = "name,wounds,abilities\nElite,5,\"Shields, Scope\"\nGrunt,3,\n"
	writeFiles(t, map[string]string{"clean.csv": clean})
	want := run(t, "units", "Elite", "Grunt", "--json", "--set", "Elite.wounds=5", "--set", "Elite.abilities=Shields,Scope", "--set", "Grunt.wounds=3")
	for _, content := range []string{
		clean,
		"\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"\xff\xfe" + strings.Join(strings.Split("name\twounds\tabilities\nElite\t5\tShields, Scope\nGrunt\t3\t\n", ""), "\x00") + "\x00",
		"name,Notes,wounds,# per point,abilities\nElite,too weak?,5,0.03,Shields; Scope\nGrunt,,3,0.04,\n,a stray thought,,,\n",
		"sep=;\nName;Wounds;Abilities;;\nElite;5,00;Shields, Scope;;\n;;;;\nGrunt;3,0;-;;\n",
		"My \"best\" roster,,\n\n,name, wounds, abilities\n,elite, 5.0, \"Shields;\nScope\"\n,name, wounds, abilities\n,Grunt,3",
	} {
		require.NoError(t, os.WriteFile("a.CSV", []byte(content), 0o600))
		assert.Equal(t, want, run(t, "units", "Elite", "Grunt", "--json", "--data", "a.CSV"), content)
	}
	writeFiles(t, map[string]string{"clean.csv": clean, "prices.csv": "Unit,Printed,Fair\nElite,150,140\n", "friends.csv": "name,phone\nAnn,1\n"})
	assert.Equal(t, want, run(t, "units", "Elite", "Grunt", "--json", "--data", "."), "other tables in a folder are left alone")
}

func TestAFaultyRosterGetsOneMessageWithItsLine(t *testing.T) {
	for content, want := range map[string]string{
		"name,wonds\nElite,5\nGrunt,3\n":         `a.csv:1: unknown column "wonds"; did you mean "wounds"?`,
		"Title\nname,cost\n\nElite,1.200\n":      `a.csv:4: cost must be a whole number from 1 to 100000 in plain digits, not 1.200`,
		"name,abilities\nElite,Shields, Scope\n": `a.csv:2: "Scope" is in column 3, which has no heading; a cell that holds a ',' goes in quotes`,
		"name,text\nElite,\"open\nGrunt,b\n":     `a.csv:2: not valid CSV`,
		"name,text\nElite,caf\xe9\n":             `a.csv:2: this is not UTF-8 text; in the spreadsheet, save it as "CSV UTF-8"`,
		"name,cost\nElite,5\nElite,6\n":          `a.csv:3: cost of "Elite" is given differently at a.csv:2`,
		"Elite,5\n":                              `a.csv:1: no row of headings was found`,
		"name,cost\n":                            `a.csv:1: there is no row under the headings`,
	} {
		writeFiles(t, map[string]string{"a.csv": content})
		got := runFailing(t, "check", "a.csv")
		assert.Contains(t, got, want)
		assert.Equal(t, 1, strings.Count(got, "\n"), got)
	}
	assert.Contains(t, runFailing(t, "units", "--data", "roster.xlsx"), `save the roster as "CSV UTF-8"`)
}

func TestOddsAsCSV(t *testing.T) {
	// One die that hits on 4 or more, for 1 of the target's 2 wounds.
	got := run(t, "odds", "Grunt", "Grunt", "--csv", "--set", "Grunt.attack=1", "--set", "Grunt.defense=4", "--set", "Grunt.abilities=")
	assert.Equal(t, outcome{out: "Wounds,Chance,At least\n0,0.5,1\n1,0.5,0.5\n2,0,0\n"}, got)
}
