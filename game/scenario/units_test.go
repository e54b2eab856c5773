package scenario_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/assets/art"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/scenario"
	"skirmish/units"
)

func outrider(name, more string) string {
	return strings.Replace(unitFile(name, "3"), "Human", "OUTRIDERS", 1) + "grenades = 2\n" + more + "\n"
}

func TestAFactionsKeysDecideHowItsFiguresAreArmed(t *testing.T) {
	for keys, want := range map[string][]any{
		"":                                   {false, uint8(2), uint8(0), true},
		"grenade = 'plasma'":                 {false, uint8(0), uint8(2), true},
		"grenade = 'None'\nsalvages = false": {false, uint8(0), uint8(0), false},
		"weapon = 'plasma'":                  {true, uint8(2), uint8(0), true},
	} {
		// The faction comes in a later layer than its unit.
		files{"s.toml": scenarioFile("map = 'crossing'", "'Own'") + outrider("Own", ""), "f.toml": "[[faction]]\nname = 'Outriders'\n" + keys}.enter(t)
		library, s, err := scenario.Open(scenario.Options{Data: []string{"f.toml"}}, "s.toml")
		require.NoError(t, err)
		setup, err := library.Setup(s)
		require.NoError(t, err)
		state := battle.New(setup.Battle)
		f := state.Figure(0)
		assert.Equal(t, want, []any{f.Weapon.Plasma, f.Frags, f.Plasmas, state.Salvages(f)}, keys)
		assert.Equal(t, "Outriders", state.Card(f).Side)
	}
}

func TestAKnownFactionChangesOnlyInWhatIsGiven(t *testing.T) {
	files{
		"d/f.toml": "[[faction]]\nname = 'covenant'\ncolor = 'Fire Brick'",
		"d/s.toml": scenarioFile("map = 'crossing'", "'Elite'") + "[[faction]]\nname = 'Covenant'\nsalvages = false\ncolour = '#1a2'",
	}.enter(t)
	library := load(t, scenario.Options{Data: []string{"d"}})
	want := units.Faction{Colour: units.Colour{R: 0xb2, G: 0x22, B: 0x22}, Weapon: units.PlasmaBolts, Grenade: units.PlasmaGrenade, Silhouette: "covenant"}
	assert.Equal(t, want, card(t, library, library.Blank(), "Grunt").Faction)
	want.Colour, want.NeverSalvages = units.Colour{R: 0x11, G: 0xaa, B: 0x22}, true
	assert.Equal(t, want, card(t, library, named(t, library, "s"), "Grunt").Faction, "a scenario's change is its own")
}

func TestAFileChangesOneStatAndLeavesTheRest(t *testing.T) {
	const elite, brute = "[[unit]]\nname = 'elite'\n", "[[unit]]\nname = 'Brute'\n"
	files{
		"d/a.toml": elite + "wounds = 5\n" + brute + "speed = 7", "d/b.toml": elite + "attack = 6\nwounds = 5",
		"d/z.toml": unitFile("Brute", "2"), "later.toml": elite + "abilities = []",
	}.enter(t)
	builtIn, library := load(t, scenario.Options{}), load(t, scenario.Options{Data: []string{"d"}})
	want := *card(t, builtIn, builtIn.Blank(), "Elite")
	want.Wounds, want.Attack = 5, 6
	assert.Equal(t, &want, card(t, library, library.Blank(), "Elite"))
	assert.Equal(t, 6, units.Melee.Of(&want), "melee follows attack")
	assert.Equal(t, 7, card(t, library, library.Blank(), "Brute").Speed, "a change lies over a whole card of its own folder")

	library = load(t, scenario.Options{Data: []string{"d", "later.toml"}})
	changed := card(t, library, library.Blank(), "Elite")
	assert.Equal(t, []int{5, 0}, []int{changed.Wounds, len(changed.Abilities)})
}

var rust = color.NRGBA{R: 0xb0, G: 0x45, B: 0x2f, A: 0xff}

func plainPNG(t *testing.T, width, height int) string {
	t.Helper()
	picture := image.NewNRGBA64(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(rust), image.Point{}, draw.Src)
	picture.Set(0, 0, color.Transparent) // so that it counts as cut out
	var content bytes.Buffer
	require.NoError(t, png.Encode(&content, picture))
	return content.String()
}

func TestAPictureTravelsInASetupOnce(t *testing.T) {
	files{
		"d/art/wide.png": plainPNG(t, 600, 300),
		"d/s.toml":       scenarioFile("map = 'crossing'", "'Sam', '5x Own'") + unitFile("Own", "3") + `picture = 'art\wide.png'` + "\nmelee = 0\ntext = 'Hello.'",
	}.enter(t)
	library, s, err := scenario.Open(scenario.Options{}, "d/s.toml")
	require.NoError(t, err)
	setup, err := library.Setup(s)
	require.NoError(t, err)
	text, err := json.Marshal(setup)
	require.NoError(t, err)
	assert.Equal(t, 1, strings.Count(string(text), `"png"`))
	assert.NotContains(t, string(text), "wide.png", "the designer's paths stay at home")

	var opened game.Setup
	require.NoError(t, json.Unmarshal(text, &opened))
	assert.Nil(t, opened.Battle.Cards[0].Picture)
	last := &opened.Battle.Cards[5]
	assert.Equal(t, []any{"Hello.", 0}, []any{last.Text, units.Melee.Of(last)})
	drawn := last.Drawing().Image(100, color.White)
	assert.Equal(t, color.RGBA(rust), drawn.At(50, 50), "it keeps its colours")
	assert.Zero(t, drawn.RGBAAt(50, 10).A, "it keeps its shape")
	again, err := json.Marshal(&opened)
	require.NoError(t, err)
	assert.Equal(t, text, again)

	for old, spoilt := range map[string]string{`"png":"`: `"png":"AAAA`, `"same_picture_as":1`: `"same_picture_as":9`} {
		require.ErrorContains(t, json.Unmarshal(bytes.Replace(text, []byte(old), []byte(spoilt), 1), new(game.Setup)), "picture")
	}
}

func TestAPictureThatCannotBeUsedSaysWhy(t *testing.T) {
	good := plainPNG(t, 40, 40)
	for want, content := range map[string]string{
		"it is not a PNG":                   "\xff\xd8\xff\xe0 a JPEG",
		"it is damaged":                     good[:len(good)-20],
		"it is larger than the limit of 2":  good + strings.Repeat(" ", art.MaxPictureBytes),
		"it is 1025 by 1 pixels, over the ": plainPNG(t, 1025, 1),
	} {
		files{"a.toml": unitFile("A", "1") + "picture = 'a.png'", "a.png": content}.enter(t)
		require.ErrorContains(t, scenario.Check(scenario.Options{}, []string{"a.toml"}), "a.toml:10: the picture a.png cannot be used: "+want)
	}
}
