package units_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data"
	"skirmish/data/files/tomlfile"
	"skirmish/units"
)

func readInto(roster *units.Roster, file *tomlfile.File) error {
	for _, table := range file.Get("faction").Items() {
		roster.ReadFaction(table)
	}
	for _, table := range file.Get("unit").Items() {
		table.Check(roster.Put(roster.Read(table)))
	}
	return file.Finish()
}

func printedRoster(tb testing.TB) *units.Roster {
	tb.Helper()
	var roster units.Roster
	for _, side := range []string{"human", "covenant", "flood"} {
		require.NoError(tb, readInto(&roster, tomlfile.OpenFS(data.FS, "units/"+side+".toml")))
	}
	return &roster
}

func card(t *testing.T, roster *units.Roster, name string) *units.Unit {
	t.Helper()
	unit, err := roster.Find(name)
	require.NoError(t, err)
	return unit
}

func TestACardAsPrintedReplacesTheKnownOneAndKeepsItsLimit(t *testing.T) {
	roster := printedRoster(t)
	before := len(roster.All())
	require.NoError(t, readInto(roster, tomlfile.Parse("f", []byte(`[[Unit]]
Name = " GOLD   elite "
Side = "covenant"
Cost = 230
Attack = "3 / 10"
Defense = 4
Speed = 4
Wounds = 5
Stamina = 7
Abilities = "Command ©, Active cloaking(A), OverShield, lock target (P), Rocket launcher (u), Plasma Shield, c4"
`))))
	assert.Len(t, roster.All(), before)
	text, err := json.Marshal(card(t, roster, "goldelite"))
	require.NoError(t, err)
	assert.JSONEq(t, `{"name": "GOLD elite", "side": "Covenant",
		"faction": {"colour": "#b08cf5", "weapon": "plasma", "grenade": "plasma", "silhouette": "covenant"}, "cost": 230, "attack": 3, "range": 10, "defense": 4,
		"speed": 4, "wounds": 5, "stamina": 7, "grenades": 0, "limit": 1, "abilities": ["Command (c)", "Active Camouflage (a)",
		"Over Shield (a)", "Lock Target (p)", "Rocket Launching (u)", "Plasma Shields (a)", "C-4 (f)"]}`, string(text))
}

func TestAllOfACardsProblemsComeAtOnce(t *testing.T) {
	require.EqualError(t, readInto(printedRoster(t), tomlfile.Parse("f", []byte(`[[unit]]
name = "Brute"
side = "Covenent"
cost = 100
attack = "1000000/8"
range = 9
defense = 9
wounds = -1
stamnia = 2
abilities = [
  "Sheilds",
  "Agility (x)",
  "Command", "Command ©",
]
traits = ["Hoover"]
bursts_into = "999999999x Spore"
`))), `f:1: "speed" is missing
f:1: "stamina" is missing
f:3: unknown side "Covenent"; did you mean "Covenant"? (a new side needs its own [[faction]])
f:5: attack must be a whole number from 0 to 50, not "1000000"
f:6: range is 9, but attack "1000000/8" gives range 8
f:7: defense must be a whole number from 1 to 6, not 9
f:8: wounds must be a whole number from 1 to 99, not -1
f:9: unknown key "stamnia"; did you mean "stamina"?
f:11: unknown ability "Sheilds"; did you mean "Shields"?
f:12: the tag in "Agility (x)" must be one of (p) (a) (u)
f:13: Command is on the card twice
f:15: unknown trait "Hoover"; did you mean "Hover"?
f:16: the count in "999999999x Spore" must be from 1 to 64, the limit on an army's figures`)
}

func apply(roster *units.Roster, text string) error {
	change, err := units.ParseChange(text)
	if err != nil {
		return err
	}
	return roster.Apply(change)
}

func TestChanges(t *testing.T) {
	printed := printedRoster(t)
	shields, agility := units.Tagged{Ability: units.Shields, Tag: 'a'}, units.Tagged{Ability: units.Agility, Tag: 'a'}
	command, scope := units.Tagged{Ability: units.Command, Tag: 'c'}, units.Tagged{Ability: units.Scope, Tag: 'p'}
	for text, edit := range map[string]func(*units.Unit){
		"Elite.wounds=5":        func(u *units.Unit) { u.Wounds = 5 },
		"' elite . Wounds = 5'": func(u *units.Unit) { u.Wounds = 5 },
		"Elite.cost+=10":        func(u *units.Unit) { u.Cost = 160 },
		"Elite.speed -= 1":      func(u *units.Unit) { u.Speed = 3 },
		"Elite.attack=4/12":     func(u *units.Unit) { u.Attack, u.Range = 4, 12 },
		"Elite.side=flood":      func(u *units.Unit) { u.Side, u.Faction = "Flood", card(t, printed, "Spore").Faction },
		"Elite.melee+=2":        func(u *units.Unit) { u.Melee = new(5) },
		"Elite.abilities=":      func(u *units.Unit) { u.Abilities = []units.Tagged{} },
		`Elite.abilities=["Scope (p)", "Command ©"]`: func(u *units.Unit) { u.Abilities = []units.Tagged{scope, command} },
		"Elite.abilities+=scope(p)":                  func(u *units.Unit) { u.Abilities = []units.Tagged{command, shields, agility, scope} },
		"Elite.abilities-=Shields,Agility":           func(u *units.Unit) { u.Abilities = []units.Tagged{command} },
		"Elite.traits+=hover":                        func(u *units.Unit) { u.Traits = []units.Trait{units.Hover} },
		"Elite.bursts_into=2x Spore":                 func(u *units.Unit) { u.BurstsInto = units.Squad{Count: 2, Unit: "Spore"} },
	} {
		roster, want := printed.Clone(), *card(t, printed, "Elite")
		edit(&want)
		require.NoError(t, apply(roster, text), text)
		assert.Equal(t, &want, card(t, roster, "Elite"), text)
	}
	for text, want := range map[string]string{
		"Elite":                  "UNIT.STAT=VALUE",
		"Elite=5":                "UNIT.STAT=VALUE",
		"Elit.wounds=5":          `did you mean "Elite"?`,
		"Elite.wonds=5":          `did you mean "wounds"?`,
		"Elite.wounds=":          `wounds must be a whole number from 1 to 99, not ""`,
		"Elite.wounds-=4":        "not 0",
		"Sam.bursts_into=Spoer":  `Sam bursts into an unknown unit "Spoer"; did you mean "Spore"?`,
		"Elite.side+=1":          "+= takes a stat",
		"Elite.abilities-=Scope": "the card has no Scope",
	} {
		require.ErrorContains(t, apply(printed, text), want, text)
	}
	assert.Equal(t, printedRoster(t), printed, "neither a change to a clone nor a refused one touches the roster")
}

func readArmy(t *testing.T, lines string) units.Army {
	t.Helper()
	file := tomlfile.Setting("f", "units", lines)
	army, _ := units.ReadArmy(file.Value, "Red")
	require.NoError(t, file.Finish())
	return army
}

func TestMuster(t *testing.T) {
	roster := printedRoster(t)
	muster := roster.Muster(readArmy(t, "2x grunt, 1 X Elite, 2×Jackal, Gold Elite"), 730)
	require.NoError(t, muster.Err())
	assert.Equal(t, 2*80+150+2*100+220, muster.Cost)
	assert.Len(t, muster.Figures, 6)

	require.NoError(t, apply(roster, "Grunt.bursts_into=3x Jackal"))
	require.NoError(t, apply(roster, "Jackal.bursts_into=4x Spore"))
	require.NoError(t, apply(roster, "Elite.bursts_into=Elite"))
	require.NoError(t, roster.Muster(readArmy(t, "4x Grunt"), 0).Err(), "each takes 1 + 3 + 12 places")
	for lines, want := range map[string]string{
		"":                              "Red has no units",
		"Gold Elite, Spore, gold elite": "an army may hold only 1 Gold Elite, but Red has 2",
		"2x Kelly":                      "an army may hold only 1 Kelly, but Red has 2",
		"64x Spore, Spore":              "Red has 65 figures, over the limit of 64",
		"4x Grunt, Spore":               "Red has 65 figures with those that will burst out, over the limit of 64",
		"Elite":                         "Elite bursts into more figures than an army's limit of 64",
		"3x Grunts":                     `unknown unit "Grunts"; did you mean "Grunt"?`,
		"20x Lead Grunt, Spore":         "Red costs 2020 points, over the budget of 2000",
	} {
		require.EqualError(t, roster.Muster(readArmy(t, lines), 2000).Err(), want)
	}
}

func TestAnEditedArmyIsSavedAndReadBack(t *testing.T) {
	first := readArmy(t, "2x Grunt, Elite")
	army := first.With("grunt", 1).With("Elite", -1).With(`2x "Élan's"`, 1).With("4x4 Truck", 1)
	assert.Equal(t, readArmy(t, "2x Grunt, Elite"), first)
	assert.Equal(t, []units.Squad{{Count: 3, Unit: "Grunt"}, {Count: 1, Unit: `2x "Élan's"`}, {Count: 1, Unit: "4x4 Truck"}}, army.Squads)

	path := filepath.Join(t.TempDir(), "new folder", "army.toml")
	require.NoError(t, army.Save(path))
	got, err := units.OpenArmy(path)
	require.NoError(t, err)
	assert.Equal(t, army, got)
}

func TestASavedArmyKeepsTheCommentsInItsList(t *testing.T) {
	const before = `name = 'Pack'
units = [ # by rank
  "Elite", # leads
  # the rabble
  "2x grunt",# cheap
  "No. #1", "Jackal" # too slow?
  # try a Hunter
] # 500 points
`
	const after = `name = 'Pack'
units = [ # by rank
  'Elite', # leads
  # the rabble
  '3x grunt', # cheap
  'No. #1',
  'Spore',
  # "Jackal" # too slow?
  # try a Hunter
] # 500 points
`
	path := filepath.Join(t.TempDir(), "pack.toml")
	require.NoError(t, os.WriteFile(path, []byte(before), 0o600))
	army, err := units.OpenArmy(path)
	require.NoError(t, err)
	army = army.With("Grunt", 1).With("Jackal", -1).With("Spore", 1)
	for range 2 {
		require.NoError(t, army.Save(path))
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, after, string(text))
	}
}

func TestAKeyUnderAnotherNameIsPointedToItsOwn(t *testing.T) {
	for keys, want := range map[string]string{
		"faction = 'Human'":            `did you mean "side"?`,
		"ability = 'Shields'":          `by name in "abilities"`,
		"[[unit.ability]]\nname = 'X'": "an [[ability]] table of its own",
	} {
		err := readInto(printedRoster(t), tomlfile.Parse("f", []byte("[[unit]]\nname = 'Elite'\n"+keys)))
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "\n")
	}
}

func TestValidateHoldsACardToAFilesLimits(t *testing.T) {
	unit := *card(t, printedRoster(t), "Elite")
	require.NoError(t, unit.Validate())
	unit.Name, unit.Defense, unit.Abilities = strings.Repeat("x", 81), 7, append(unit.Abilities[:1:1], unit.Abilities[0])
	for _, want := range []string{"longer than the limit of 80", "defense must be from 1 to 6, not 7", "Command is on the card twice"} {
		require.ErrorContains(t, unit.Validate(), want)
	}
}

// survivesWriting checks that whatever a parser accepts is written in a form that reads back the same.
func survivesWriting[T interface{ String() string }](t *testing.T, text string) {
	t.Helper()
	read := func(text string) (value T, err error) {
		file := tomlfile.Setting("", "key", text)
		file.Get("key").Decode(&value)
		return value, file.Finish()
	}
	if first, err := read(text); err == nil {
		second, err := read(first.String())
		require.NoError(t, err)
		require.Equal(t, first, second)
	}
}

func FuzzAbilityTag(f *testing.F) {
	f.Add("Lock Target (p)")
	f.Add("Probe ©")
	f.Fuzz(survivesWriting[units.Tagged])
}

func FuzzArmyLine(f *testing.F) {
	f.Add("3x Marine (Private)")
	f.Add("1 × 2x Trouble")
	f.Fuzz(survivesWriting[units.Squad])
}

func FuzzChange(f *testing.F) {
	f.Add("Elite.wounds+=5")
	f.Add("Sam.abilities-=C-4, Shields")
	f.Add("Spore.attack=3/10")
	printed := printedRoster(f)
	f.Fuzz(func(t *testing.T, text string) {
		roster := printed.Clone()
		if apply(roster, text) != nil {
			require.Equal(t, printed.All(), roster.All())
		}
		for _, unit := range roster.All() {
			require.NoError(t, unit.Validate())
		}
	})
}
