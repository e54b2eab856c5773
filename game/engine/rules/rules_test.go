package rules_test

import (
	"encoding/json"
	"reflect"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data"
	"skirmish/game/engine/rules"
	"skirmish/units"
)

func TestTheSwitchesStartAtTheirRulings(t *testing.T) {
	got, r := map[string]string{}, rules.Default()
	for _, rule := range rules.All() {
		if rule.Switch {
			got[rule.Name] = rule.Value(&r)
		}
	}
	assert.Equal(t, map[string]string{
		"activation": "army", "move_and_shoot": "false", "stamina_recovery": "0", "command_lasts": "round", "auto_fire_damage": "attack",
		"lock_target_bonus": "attack", "emp_affects": "all", "c4_radius": "8", "grenade_range": "0", "sequence_gaps": "false",
		"melee_after_move": "never", "auto_fire_bonuses": "all", "move_after_shot": "true", "moving_fire_penalty": "0", "crouch_slows": "true", "sprint_lengthens_jump": "false",
		"healing_restores_peak": "true", "lock_target_in_melee": "false", "emp_uses": "once", "assets_destroy_assets": "false",
	}, got)
}

func TestEachRuleHasADefaultInTheDataAndAFieldOfItsOwn(t *testing.T) {
	text, err := data.FS.ReadFile("rules.toml")
	require.NoError(t, err)
	seen := map[rules.Rules]bool{{}: true}
	for _, rule := range rules.All() {
		assert.Contains(t, string(text), "\n"+rule.Name+" = ")
		value := strconv.Itoa(rule.Max)
		if rule.Options != nil {
			value = rule.Options[1]
		}
		var r rules.Rules
		require.NoError(t, r.Set(rule.Name, value))
		assert.Equal(t, value, rule.Value(&r))
		for other := range seen {
			assert.NotEqual(t, value, rule.Value(&other), "%s shares its field", rule.Name)
		}
		seen[r] = true
	}
	assert.Len(t, rules.All(), reflect.TypeFor[rules.Rules]().NumField())
}

func TestABadSettingIsExplainedAndChangesNothing(t *testing.T) {
	r := rules.Default()
	for setting, want := range map[[2]string]string{
		{"c4_raduis", "1"}:          `did you mean "c4_radius"`,
		{"c4_radius", "-1"}:         "from 0 to 99",
		{"c4_radius", "100"}:        "from 0 to 99",
		{"c4_radius", "1.5"}:        "a whole number",
		{"activation", "alternat"}:  "activation is army or alternate",
		{"move_and_shoot", "maybe"}: "move_and_shoot is false or true",
	} {
		require.ErrorContains(t, r.Set(setting[0], setting[1]), want)
	}
	assert.Equal(t, rules.Default(), r)
}

func TestRulesTravelAsJSONByName(t *testing.T) {
	want := rules.Default()
	require.NoError(t, want.Set("C4 Radius", " 2 "))
	require.NoError(t, want.Set("activation", "ALTERNATE"))
	whole, err := json.Marshal(want)
	require.NoError(t, err)
	for _, text := range []string{string(whole), `{"c4_radius": 2, "activation": "alternate"}`} {
		var got rules.Rules
		require.NoError(t, json.Unmarshal([]byte(text), &got))
		assert.Equal(t, want, got)
	}
	assert.ErrorContains(t, json.Unmarshal([]byte(`{"gravity": "1"}`), &want), `unknown rule "gravity"`)
}

func TestEveryAbilityAndTraitIsExplainedWithTheNumbersInForce(t *testing.T) {
	r := rules.Default()
	for a := range units.AbilityCount {
		assert.Regexp(t, `^[^%]+\.$`, r.AbilityText(a), a)
		assert.Regexp(t, `^[^%]+\.$`, r.TagText(a.DefaultTag()), a)
	}
	for trait := range units.TraitCount {
		assert.Regexp(t, `^[^%]+\.$`, r.TraitText(trait), trait)
	}
	r.C4Radius, r.EMPSparesOwn = 2, true
	assert.Contains(t, r.AbilityText(units.C4), "within 2 hexes")
	assert.Contains(t, r.AbilityText(units.EMP), "every enemy")
}

func TestATypeLineNamesAPriceOnlyWhereItIsPaid(t *testing.T) {
	r := rules.Default()
	typeLine := func(a units.Ability) string {
		_, line := r.Explain(a.Tagged())
		return line
	}
	assert.Contains(t, typeLine(units.QuickStrike), "1 stamina a use")
	assert.NotContains(t, typeLine(units.C4), "stamina", "it takes all that the figure has")
	r.MoveAndShoot = true
	assert.Equal(t, "Firing: off while the figure holds another's weapon.", typeLine(units.QuickStrike))
	assert.Contains(t, typeLine(units.Scope), "1 stamina a use")
}
