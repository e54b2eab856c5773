package missioncommand

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data/files/tomlfile"
)

func overlaid(box Box, text string) (Box, error) {
	file := tomlfile.Parse("mine.toml", []byte(text))
	box.Read(file.Get(FileKey))
	return box, file.Finish()
}

func TestAFileChangesOnlyWhatItStates(t *testing.T) {
	original := builtIn(t, 2, NormalGame).Box
	box, err := overlaid(original, `
[Card_Game]
deck = { Hero = 5, "Weapon-Soldier Boss" = 0 }
vp.Mythic = 7
[[card_game.mission]]
name = "perimeter  sweep"
difficulty = "normal"
sequence = "vehicle, VEHICLE"
[[card_game.mission]]
name = "Été rouge"
difficulty = "Mythic"
sequence = ["Soldier"]
`)
	require.NoError(t, err)
	assert.Equal(t, 80+3-4, box.size())
	assert.Equal(t, [DifficultyCount]int{100, 175, 275, 7}, box.VP)
	require.Len(t, box.Missions, 25)
	assert.Equal(t, Mission{Name: "perimeter sweep", Sequence: []Type{Vehicle, Vehicle}}, box.Missions[0])
	assert.Equal(t, Mission{Name: "Été rouge", Difficulty: Mythic, Sequence: []Type{Soldier}}, box.Missions[24])
	assert.Equal(t, builtIn(t, 2, NormalGame).Box, original, "the box underneath is untouched")
}

func TestBadFilesGetTheLineAndTheCause(t *testing.T) {
	box := builtIn(t, 2, NormalGame).Box
	const head = "[[card_game.mission]]\nname = 'A'\ndifficulty = 'Normal'\n"
	const noWilds = "[card_game.deck]\nunsc = 0\nhero = 0\nweapon_soldier_boss = 0\nweapon_vehicle_boss = 0\n"
	for text, want := range map[string]string{
		"[card_game.deck]\nwepon = 3":              `:2: unknown key "wepon"; did you mean "weapon"?`,
		"[card_game.deck]\nhero = -1":              `:2: hero must be a whole number from 0 to 160, not -1`,
		"[card_game.deck]\nhero = 100":             `:1: the number of cards in the deck is 178; it must be from 1 to 160`,
		"[card_game]\nhand = 0":                    `:2: hand must be a whole number from 1 to 5, not 0`,
		noWilds + "weapon = 0":                     `:1: this deck lacks the cards to complete the mission "Perimeter Sweep"`,
		head:                                       `:1: "sequence" is missing`,
		head + "sequence = []":                     `:4: the length of the sequence is 0; it must be from 1 to 8`,
		head + "sequence = ['Weapon',\n'Soldeir']": `:5: unknown card type "Soldeir"; did you mean "Soldier"?`,
		head + "sequence = 'Weapon'\n" + head + "sequence = 'Weapon'":                   `:5: the mission "A" is given twice; the first is on line 1`,
		"[[card_game.mission]]\nname = ' '\ndifficulty = 'Mythic'\nsequence = 'Weapon'": `:2: a mission needs a name`,
		"[[card_game.mission]]\nname = 'A'\ndifficulty = 'Heroc'\nsequence = 'Weapon'":  `:3: unknown difficulty "Heroc"; did you mean "Heroic"?`,
	} {
		_, err := overlaid(box, text)
		assert.EqualError(t, err, "mine.toml"+want)
	}
}

func TestABossCannotFillTwoSteps(t *testing.T) {
	box := Box{Deck: map[Card]int{WeaponSoldierBoss: 1, VehicleCard: 9}}
	assert.True(t, box.canFill([]Type{Soldier, Vehicle}))
	assert.False(t, box.canFill([]Type{Soldier, Weapon}))
}
