package missions_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data/files/tomlfile"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
)

func TestTheDeckHas28DistinctCardsOfEveryTimingAndCondition(t *testing.T) {
	box := builtInBox(t)
	tasks, timings, conditions := map[string]bool{}, map[missions.Timing]int{}, map[missions.Condition]bool{}
	for _, card := range box.Cards {
		tasks[card.Text()], conditions[card.Condition] = true, true
		timings[card.Timing]++
	}
	assert.Len(t, box.Cards, 28)
	assert.Len(t, tasks, 28)
	assert.Len(t, conditions, 7)
	for _, timing := range []missions.Timing{missions.Untimed, missions.EndOfRound, missions.AtOnce} {
		assert.GreaterOrEqual(t, timings[timing], 5, timing)
	}
}

func TestAFileAddsReplacesAndRemovesCards(t *testing.T) {
	before := builtInBox(t)
	box, file := before, tomlfile.Parse("mine.toml", []byte(`
		mission_deck = {hand = 4, remove = ["dig in", "PINCER"]}
		mission_card = [
			{name = "hold the line", vp = 5, condition = "Kill", timing = "At-Once"},
			{name = "Mine", vp = "70", condition = "wound", by = "shot, Frag Grenade"},
		]
		weather = [{name = "Snow", rolls = 4, speed = -2}]`))
	box.Read(file.Value)
	require.NoError(t, file.Finish())
	assert.Equal(t, builtInBox(t), before, "a copy of the box is untouched")
	require.Len(t, box.Cards, 27)
	assert.Equal(t, missions.Card{Name: "hold the line", VP: 5, Condition: missions.Kill, Timing: missions.AtOnce, Count: 1}, box.Cards[0])
	assert.Equal(t, []battle.Cause{battle.ByShot, battle.ByFrag}, box.Cards[26].By)
	assert.Equal(t, []int{4, 3}, []int{box.Hand, box.Active})
	assert.Equal(t, []string{"Clear", "Snow"}, []string{box.Weather[2].Name, box.Weather[3].Name})
}

func TestABadFileGetsOneClearProblemAtItsLine(t *testing.T) {
	const card = "[[mission_card]];name='X';vp=10;"
	for text, want := range map[string]string{
		card + "condition='kil';by='shot'":                                   `mine.toml:4: unknown condition "kil"; did you mean "kill"?`,
		card + "condition='kill';cuont=2":                                    `mine.toml:5: unknown key "cuont"; did you mean "count"?`,
		card + "condition='hold';area='center';radius=2":                     `mine.toml:5: unknown area "center"; did you mean "centre"?`,
		card + "condition='hold';by='shot'":                                  "mine.toml:5: the condition \"hold\" has no use for by",
		card + "condition='hold';timing='at once'":                           "mine.toml:5: the condition \"hold\" has no deed to score at once",
		card + "condition='kill';count=0":                                    "mine.toml:5: count must be from 1 to 99, not 0",
		card + "condition='kill';radius=2":                                   "mine.toml:5: radius widens an area, and none is given",
		card + "condition='kill';min_distance=5;max_distance=2":              "mine.toml:5: min_distance is more than max_distance",
		card + "condition='kill';by='bleeding'":                              `mine.toml:5: "bleeding" is no way of harming an enemy`,
		card + "condition='move';count=9;different='figures'":                "mine.toml:5: at most 8 different figures",
		card + "condition='move';different='targets'":                        "mine.toml:5: only \"wound\" counts different",
		card + "condition='hold';area=['centre','centre']":                   "mine.toml:5: an area is named twice",
		card + "condition='kill';" + card + "condition='kill'":               `mine.toml:6: duplicate mission card "X"; the first is on line 1`,
		card + "condition='kill';briefing='" + strings.Repeat("x", 81) + "'": "mine.toml:5: briefing has 81 characters",
		"[[mission_card]];name='X';condition='kill'":                         "vp",
		"[[mission_card]];vp=10;condition='kill'":                            `mine.toml:1: "name" is missing`,
		"[[mission_card]];name='X';vp=10":                                    "condition",
		"[[mission_card]];name='';vp=10;condition='kill'":                    "mine.toml:2: a name cannot be blank",
		"[mission_deck];hand=9":                                              "mine.toml:2: hand must be from 1 to 4, not 9",
		"[mission_deck];remove=['Pinser']":                                   `mine.toml:2: unknown mission card "Pinser"; did you mean "Pincer"?`,
		"[mission_deck];replace=true":                                        "mine.toml:1: this leaves the deck with no card",
		"[[weather]];name='Fog';rolls=[7]":                                   "mine.toml:3: rolls must be a whole number from 1 to 6",
		"[[weather]];name='Fog';rolls=[]":                                    "mine.toml:3: rolls is empty",
		"[[weather]];name='Fog';rolls=1;range=-20":                           "mine.toml:4: range must be a whole number from -6 to 6",
		"[[weather]];name='A';rolls=1;[[weather]];name='B';rolls=[2, 1]":     "mine.toml:6: a roll of 1 already has its weather, on line 1",
	} {
		_, err := overlay(t, strings.ReplaceAll(text, ";", "\n"))
		if assert.ErrorContains(t, err, want, text) {
			assert.Len(t, err, 1, text)
		}
	}
}

func TestTooManyCardsAreRefused(t *testing.T) {
	var text strings.Builder
	for i := range missions.MaxCards {
		text.WriteString("[[mission_card]]\nvp=1\ncondition='kill'\nname='" + string(rune('一'+i)) + "'\n")
	}
	_, err := overlay(t, text.String())
	assert.ErrorContains(t, err, "92 cards; it must have from 1 to 64")
}

func TestACardsTextFollowsItsParameters(t *testing.T) {
	for keys, want := range map[string]string{
		`condition="hold"; count=2; area="objectives"; rounds=3`:                        "Have 2 figures on objectives for 3 rounds running.",
		`condition="hold"; area=["left flank", "cover"]; figure="unhurt"`:               "Have an unhurt figure on your left flank and one beside cover.",
		`condition="hold"; area="centre"; radius=2; uncontested=true`:                   "Have a figure within 2 hexes of the centre, and no enemy there.",
		`condition="hold"; min_distance=3; max_distance=5`:                              "Have a figure 3 to 5 hexes from the nearest enemy.",
		`condition="hold"; max_distance=5`:                                              "Have a figure within 5 hexes of an enemy.",
		`condition="surround"; count=3; target="commander"`:                             "Have 3 figures next to an enemy commander.",
		`condition="kill"; count=2; rounds=1; by=["melee", "Infest"]`:                   "Kill 2 enemies by melee or Infest in one round.",
		`condition="kill"; area=["own zone", "objectives"]; radius=1`:                   "Kill an enemy in or next to your own zone or on or next to an objective.",
		`condition="wound"; count=4; min_distance=7; figure="crouched"`:                 "Deal 4 wounds to enemies from 7 or more hexes away with crouched figures.",
		`condition="wound"; count=3; different="targets"; rounds=2`:                     "Wound 3 different enemies in each of 2 rounds running.",
		`condition="wound"; count=3; different="figures"`:                               "Wound an enemy with each of 3 figures.",
		`condition="move"; area="enemy zone"`:                                           "End a move in the enemy's zone.",
		`condition="move"; gait="sprint"; min_distance=5; count=3; different="figures"`: "Make a sprint of 5 or more hexes with each of 3 figures.",
		`condition="move"; gait="jump"; count=2`:                                        "Make 2 jumps.",
		`condition="salvage"; count=2; area="enemy half"`:                               "Salvage from 2 piles in the enemy's half.",
		`condition="survive"; count=3; figure="commander"`:                              "Come through 3 enemy attacks on your commanders without losing a figure.",
	} {
		assert.Equal(t, want, oneCard(t, keys).Cards[0].Text())
	}
	assert.Equal(t, "−1 speed and +1 drift for both armies.", builtInBox(t).Weather[5].Effect())
}
