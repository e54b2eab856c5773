package units_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/units"
)

func TestChangesToACardAreListedInWords(t *testing.T) {
	was := units.Unit{Name: "Pod", Wounds: 2, Traits: []units.Trait{units.Hover}}
	now := units.Unit{
		Name: "Pod", Wounds: 3, BurstsInto: units.Squad{Count: 3, Unit: "Spore"},
		Abilities: []units.Tagged{{Ability: units.Shields, Tag: units.Armour}},
	}
	assert.Empty(t, was.ChangesFrom(&was))
	assert.Equal(t, []string{"Pod wounds 2 → 3", "Pod bursts into nothing → 3x Spore", "Pod gains Shields (a)", "Pod loses Hover"}, now.ChangesFrom(&was))
	assert.Contains(t, was.ChangesFrom(&now), "Pod bursts into 3x Spore → nothing")
}
