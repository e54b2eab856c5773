package effect_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data/files/tomlfile"
	"skirmish/units/effect"
)

func read(keys string) (*effect.Definition, error) {
	file := tomlfile.Parse("mine.toml", []byte("[[ability]]\nname = 'Mine'\n"+keys))
	reading := effect.Read(file.Get("ability").Items()[0])
	reading.CheckNames([]string{"Vehicle", "Flood"})
	return reading.Definition, file.Finish()
}

func TestTextIsGeneratedFromTheDefinition(t *testing.T) {
	for keys, want := range map[string]string{
		"shields = 3":                                       "Absorbs 3 damage each round.",
		"attack = 2\nif = 'shot, within 3'":                 "Deals +2 damage with shots within 3 hexes.",
		"attack = 3\nif = 'target is a vehicle'":            "Deals +3 damage if the target is a vehicle.",
		"armor = 2\nif = ['shot', 'not rear']":              "Absorbs 2 damage of every hit against shots, but not from the rear.",
		"hit = 1\nto = 'friends'\nwithin = 2":               "Each friend within 2 hexes has +1 to hit.",
		"hit = 1\nattack = 1\nif = 'not moved last round'":  "Has +1 to hit and deals +1 damage if it did not move last round.",
		"speed = -1\nto = 'enemies'\nonly = 'is not Flood'": "Each enemy that is not Flood has -1 speed.",
		"when = 'kills'\nheal = 1\nuses = 2":                "When it kills: this figure regains 1 wound. Twice a game.",
		"when = 'round end'\nheal = 1\nroll = 4":            "At the end of each round: this figure regains 1 wound. Works on a roll of 4+.",
		"when = 'hits'\nif = 'melee'\nto = 'target'\npush = 2\nspeed = -1\nlasts = 1": "When it hits in melee: " +
			"the target has -1 speed for 1 round and is pushed back 2 hexes.",
		"when = 'action'\ntarget = 'friend'\nheal = 2\nstamina = 1\nuses = 3": "In place of its attack, choose an adjacent friend: " +
			"that friend regains 2 wounds. Costs 1 stamina; once a round; 3 times a game.",
		"when = 'command turn'\ntarget = 'hex'\nreach = 6\nuses = 1\n[[ability.effect]]\nto = 'others'\nwithin = 1\ndamage = 2\n[[ability.effect]]\nwound = 1": "In the Command turn, " +
			"choose a hex in sight within 6 hexes: every other figure within 1 hex of that hex takes 2 damage; this figure loses 1 wound that nothing absorbs. Once a game.",
	} {
		d, err := read(keys)
		require.NoError(t, err, keys)
		assert.Equal(t, want, d.Text(false))
	}
}

func TestAFaultyDefinitionIsRefusedAtItsLine(t *testing.T) {
	for keys, want := range map[string]string{
		"":         ":2: it does nothing",
		"heal = 1": ":3: heal would happen without end",
		"when = 'action'\nheal = 1\nrecharge = 0": ":2: with recharge = 0 it could be used without end",
		"hael = 1":                                                     `:3: unknown key "hael"; did you mean "heal"?`,
		"when = 'hit'\nheal = 1":                                       `:3: unknown trigger "hit"; did you mean "hits"?`,
		"hit = 9":                                                      ":3: hit must be a whole number from -5 to 5",
		"hit = 0":                                                      ":3: hit = 0 would do nothing",
		"dodge = false":                                                ":3: dodge is written dodge = true",
		"hit = 1\nif = 'crouchd'":                                      `:4: unknown condition, trait, side or unit "crouchd"; did you mean "crouched"?`,
		"hit = 1\nif = 'within'":                                       `:4: the condition "within" ends in a number`,
		"hit = 1\nif = 'melee'":                                        "bears only on shots",
		"attack = 1\nif = 'front, rear'":                               "can never both hold",
		"attack = 1\nif = 'within 2, beyond 3'":                        "can never both hold",
		"speed = 1\nif = 'target wounded'":                             "asks about another figure",
		"hit = 1\nstamina = 1":                                         "it is always on",
		"hit = 1\nlasts = 1":                                           `"lasts" and "while" go with a trigger`,
		"hit = 1\nwithin = 2":                                          `"within" and "around" go with`,
		"hit = 1\ntag = 'x'":                                           "the tag is one of",
		"when = 'hits'\npush = 1":                                      "say who the push is for",
		"when = 'moves'\nspeed = 1":                                    "say how long the speed lasts",
		"when = 'moves'\nheal = 1\nlasts = 2":                          "heal happens at once",
		"when = 'moves'\nheal = 1\nif = 'shot'":                        "asks about an attack",
		"when = 'action'\nto = 'target'\nheal = 1":                     "there is no target figure here",
		"when = 'action'\nteleport = true":                             `target = "hex"`,
		"when = 'action'\ntarget = 'hex'\nheal = 1":                    "nothing happens to its target",
		"when = 'dies'\nto = 'self'\nheal = 1":                         "dead by then",
		"when = 'dies'\nto = 'others'\ndamage = 1\nroll = 4":           "take no roll",
		"hit = 1\nif = 'shot and within 3'":                            "is not one condition",
		"hit = 1\nif = 'before round 1'":                               "can never hold",
		"when = 'moves'\nheal = 1\nif = 'not moved'":                   "can never hold",
		"when = 'action'\npush = 2":                                    "cannot push itself",
		"when = 'action'\ntarget = 'enemy'\nrange = 5":                 `"reach" is how far away`,
		"trigger = 'kills'\nheal = 1":                                  `:3: unknown key "trigger"; did you mean "when"?`,
		"hit = 1\ndescription = 'Keen'":                                "the game writes an ability's text",
		"when = 'dies'\nto = 'enemies'\naround = 'target'\nwound = 1":  `:5: "around" needs a distance`,
		"when = 'action'\ntarget = 'hex'\nto = 'enemies'\nwound = 1":   "nothing happens to its target",
		"if = 'shot'\n[[ability.effect]]\nattack = 1":                  `:3: "if" has no operation beside it`,
		"when = 'moves'\nheal = 1\n[[ability.effect]]\nwhen = 'kills'": ":5: this effect does nothing",
	} {
		_, err := read(keys)
		assert.ErrorContains(t, err, want, keys)
	}
}

func TestRandomAbilitiesAreValidAndSurviveASave(t *testing.T) {
	chance, operations := rand.New(rand.NewPCG(1, 2)), map[effect.Operation]bool{}
	for range 2000 {
		d := effect.Random(chance, "Made-up")
		require.NoError(t, d.Validate(), "%+v", d)
		require.Regexp(t, `^[A-Z][^%]+\.$`, d.Text(false))
		e := d.Effects[0]
		againstEnemies := e.To&effect.Enemies != 0 || e.To == effect.Other && d.Target != effect.AFriend
		require.Equal(t, !againstEnemies, e.Helps(), d.Text(false))
		operations[e.Do] = true

		var saved effect.Definition
		text, err := json.Marshal(d)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(text, &saved))
		require.Equal(t, *d, saved)
	}
	assert.Greater(t, len(operations), 20)
}
