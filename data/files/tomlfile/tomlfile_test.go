package tomlfile_test

import (
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"skirmish/data/files/tomlfile"
)

type card struct {
	Name   string     `toml:"name,required"`
	VP     uint8      `toml:"vp" min:"1" max:"50"`
	Secret bool       `toml:"secret"`
	Tags   []string   `toml:"tags"`
	Pair   [2]int     `toml:"pair"`
	Host   netip.Addr `toml:"host"`
}

func readCards(file *tomlfile.File) ([]card, error) {
	var cards []card
	file.Need("card").Decode(&cards)
	return cards, file.Finish()
}

const clean = `[[card]]
name = "Élan"
vp = 5
secret = true
tags = ["a", "b"]
`

func TestFilesAsPeopleSaveThemReadAlike(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	for name, text := range map[string]string{
		"clean":          clean,
		"BOM":            "\ufeff" + clean,
		"UTF-16":         utf16,
		"CRLF":           strings.ReplaceAll(clean, "\n", "\r\n"),
		"pasted":         strings.NewReplacer("\n", "\r", " ", "\u00a0").Replace(clean),
		"tabs":           strings.NewReplacer(" = ", "\t=\t", "\n", " \n\t").Replace(clean),
		"letter case":    strings.NewReplacer("card", "Card", "vp", "VP").Replace(clean),
		"quoted scalars": strings.NewReplacer("5", `" 5"`, "true", `"Yes"`, "Élan", " Élan ").Replace(clean),
		"underscores":    strings.ReplaceAll(clean, "5", `"0_5"`),
		"one table":      strings.NewReplacer("[[card]]", "[card]", "5", "5.0").Replace(clean),
		"inline":         `card = [{name = "Élan", vp = 5, secret = true, tags = ["a", "b"]}]`,
	} {
		cards, err := readCards(tomlfile.Parse("f", []byte(text)))
		require.NoError(t, err, name)
		assert.Equal(t, []card{{Name: "Élan", VP: 5, Secret: true, Tags: []string{"a", "b"}}}, cards, name)
	}
}

func TestAllProblemsComeAtOnceInLineOrder(t *testing.T) {
	_, err := readCards(tomlfile.Parse("f", []byte(`[[card]]
nmae = "x"
vp = 51
secret = "maybe"
tags = [
  "a",
  {b = 1},
]
VP = 2
pair = [1, 2, 3]
host = "nowhere"
[[crad]]
`)))
	require.EqualError(t, err, `f:1: "name" is missing
f:2: unknown key "nmae"; did you mean "name"?
f:3: vp must be a whole number from 1 to 50, not 51
f:4: secret must be true or false, not "maybe"
f:7: tags must be a text in quotes, not a table
f:9: "VP" is given twice; the first is on line 3
f:10: pair must have 2 entries, not 3
f:11: ParseAddr("nowhere"): unable to parse IP
f:12: unknown key "crad"; did you mean "card"?`)
}

func TestOneFaultGivesOneProblem(t *testing.T) {
	for text, want := range map[string]string{
		"":                             "f:1: the file is empty",
		"# nothing\n":                  "f:1: the file is empty",
		"[[card]]\nname = Elite":       `"text in quotes"`,
		"[[card]]\nname = “Elite”":     "f:2: not valid TOML at \"name = “Elite”\": use straight quotes",
		"[[card]]\nname = \"\xc9\"":    "f:2: this is not UTF-8",
		"[[card]]\nname = \"a\\map\"":  "write a path with /",
		"[[card]]\nname = [\n":         "f:2: not valid TOML",
		"[[card]]\nname='x'\nvp=2.5":   "f:3: vp must be a whole number",
		"[[card]]\nname='x'\nvp=1.000": "f:3: vp must be a whole number",
		"card = 3":                     "f:1: card must be a table, not 3",
		"a = " + strings.Repeat("[", 99) + strings.Repeat("]", 99):             "nested deeper than the limit of 16",
		"[" + strings.Repeat("a.", 99_999) + "a]":                              "nested deeper than the limit of 16",
		strings.Repeat("[[card]]\n", 1001):                                     "f:1001: a list or table has more than the limit",
		"a = [" + strings.Repeat("["+strings.Repeat("1,", 999)+"],", 31) + "]": "more values than the limit of 30000",
		strings.Repeat(" ", tomlfile.MaxBytes+1):                               "f: the file is larger than the limit of 1 MiB",
	} {
		_, err := readCards(tomlfile.Parse("f", []byte(text)))
		var problems tomlfile.Problems
		problems.Add(err)
		require.Len(t, problems, 1, want)
		assert.Contains(t, problems[0].String(), want)
	}
}

func TestProblemsStopAtAHundred(t *testing.T) {
	_, err := readCards(tomlfile.Parse("f", []byte(strings.Repeat("[[card]]\n", 500))))
	require.ErrorContains(t, err, "f:101: gave up after 100 problems")
	assert.Len(t, err, 101)
}

func TestSplitKeepsEachPiecesLine(t *testing.T) {
	file := tomlfile.Parse("f", []byte("a = '''\r\none\r\n\r\n two '''\nb = \"x\\ny\""))
	lines := map[string]int{}
	for _, value := range file.Entries() {
		for _, piece := range value.Split("\n") {
			lines[piece.Text()] = piece.Line
		}
	}
	assert.Equal(t, map[string]int{"one": 2, "two": 4, "x": 5, "y": 5}, lines)
}

func TestASettingIsLaidOverWhatWasThere(t *testing.T) {
	got := struct {
		A int `toml:"a"`
		B int `toml:"b"`
	}{A: 1, B: 2}
	file := tomlfile.Setting("--rule B=7", "B", "7")
	file.Decode(&got)
	require.NoError(t, file.Finish())
	assert.Equal(t, [2]int{1, 7}, [2]int{got.A, got.B})

	file = tomlfile.Setting("--rule b=-1", "b", "-1")
	file.Decode(&got)
	require.EqualError(t, file.Finish(), "--rule b=-1: b must be a whole number from 0 to 9999, not -1")
}

func TestOpen(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my cards.toml")
	_, err := readCards(tomlfile.Open(path))
	require.ErrorContains(t, err, path+": cannot be read")

	require.NoError(t, os.WriteFile(path, []byte(clean), 0o600))
	cards, err := readCards(tomlfile.Open(path))
	require.NoError(t, err)
	assert.Len(t, cards, 1)
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte("[a.b]\n[a]\nc.d = [[1], {e = '''\nx'''}]\n[[a.f]]\n[a.f.g]"))
	f.Fuzz(func(t *testing.T, content []byte) {
		_, err := readCards(tomlfile.Parse("f", content))
		var problems tomlfile.Problems
		problems.Add(err)
		for _, problem := range problems {
			require.LessOrEqual(t, problem.Line, strings.Count(string(content), "\n")+strings.Count(string(content), "\r")+1)
		}
	})
}

func TestUpdateKeepsWhatItDoesNotChange(t *testing.T) {
	path := filepath.Join(t.TempDir(), "f.toml")
	update := func(before string) (string, error) {
		require.NoError(t, os.WriteFile(path, []byte(before), 0o600))
		err := tomlfile.Update(path, map[string]any{"name": "New", "rows": []int{1}})
		after, readErr := os.ReadFile(path)
		require.NoError(t, readErr)
		return string(after), err
	}
	after, err := update("\ufeff# mine\nRows = '''\n..\n''' # two\n[[army]]\nname = 'Red'\n")
	require.NoError(t, err)
	assert.Equal(t, "name = 'New'\n# mine\nrows = [1] # two\n[[army]]\nname = 'Red'\n", after)

	after, err = update("# nothing yet")
	require.NoError(t, err)
	assert.Equal(t, "name = 'New'\nrows = [1]\n# nothing yet", after)

	after, err = update("name = [ # was a list\n'x', # once\n]\nrows = [\n1 # one\n]")
	require.NoError(t, err)
	assert.Equal(t, "# was a list\n# \"x\" # once\nname = 'New'\nrows = [\n  1, # one\n]", after)

	for _, before := range []string{"rows = [", "[name]\nx = 1"} {
		after, err = update(before)
		require.ErrorContains(t, err, "not saved")
		assert.Equal(t, before, after)
	}
}
