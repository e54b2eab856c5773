package printout

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/game/engine/rules"
	"skirmish/game/text/rulebook/rulebooktest"
	"skirmish/units"
)

func TestACardFollowsTheRulesInForce(t *testing.T) {
	var everything units.Unit
	for ability := range units.AbilityCount {
		everything.Abilities = append(everything.Abilities, units.Tagged{Ability: ability, Tag: ability.DefaultTag()})
	}
	for trait := range units.TraitCount {
		everything.Traits = append(everything.Traits, trait)
	}
	rulebooktest.AssertNoStaleText(t, func(r rules.Rules) (texts []string) {
		for _, n := range notes(&everything, &r) {
			texts = append(texts, n.aside, n.text)
		}
		return texts
	})
}

func TestQuickStrikeHasAPriceOnlyWhereItIsPaid(t *testing.T) {
	r, quick := rules.Default(), units.Unit{Abilities: []units.Tagged{{Ability: units.QuickStrike, Tag: units.Firing}}}
	assert.Equal(t, "1 stamina", notes(&quick, &r)[0].aside)
	r.MoveAndShoot = true
	assert.Empty(t, notes(&quick, &r)[0].aside)
}
