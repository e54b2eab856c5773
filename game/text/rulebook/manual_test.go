package rulebook

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/rules"
	"skirmish/hexmap"
	"skirmish/units"
)

func TestTheManualHasARowForEveryTerrainAbilityTraitAndSwitch(t *testing.T) {
	page, err := os.ReadFile("../../../docs/rules.md")
	require.NoError(t, err)
	manual, r := string(page), rules.Default()
	for terrain := range hexmap.Terrains {
		assert.Regexp(t, "`\\Q"+string(terrain.Mark())+"\\E`.* "+terrain.String(), manual)
	}
	for a := range units.AbilityCount {
		assert.Contains(t, manual, "| "+a.String()+" | "+strings.ToUpper(string(a.DefaultTag()))+" |")
	}
	for trait := range units.TraitCount {
		assert.Contains(t, manual, "| "+trait.String()+" |")
	}
	for _, rule := range rules.All() {
		if rule.Switch {
			assert.Contains(t, manual, "| `"+rule.Name+"` | `"+rule.Value(&r)+"` |")
		}
	}
}
