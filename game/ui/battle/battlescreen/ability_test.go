package battlescreen

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/game/scenario"
	"skirmish/game/ui/kit/widget"
)

// madeUp seats two people at a battle in which North's Elites have just the ability that some keys define.
func madeUp(t *testing.T, rows, keys string, elites int) *player {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mine.toml")
	require.NoError(t, os.WriteFile(path, []byte("[[unit]]\nname = 'Elite'\nabilities = 'Gadget'\n[[ability]]\nname = 'Gadget'\n"+keys), 0o600))
	library, err := scenario.Load(scenario.Options{Data: []string{path}})
	require.NoError(t, err)
	return seated(t, setupFrom(t, library, rows, []string{"Elite", "Elite"}[:elites], []string{"Sam"}))
}

func TestADefinedAbilityHasAButtonAForecastALogLineAndABadge(t *testing.T) {
	p := madeUp(t, "A A . . . . . . . B", "when = 'action'\ntarget = 'friend'\nstamina = 1\nuses = 2\nspeed = 2\nlasts = 1", 2)
	p.Click("Gadget ×2")
	p.shows("Click a marked friend for Gadget.")
	p.MoveTo(p.at(1, 0))
	p.shows("Use Gadget on Elite 2 · 1 stamina", "Gadget (100%): Elite 2 has +2 speed for 1 round")
	p.AssertFits()

	p.ClickAt(p.at(1, 0))
	assert.Equal(t, battle.UseAbility, p.lastAction().Kind)
	p.MoveTo(p.at(1, 0))
	p.shows("Elite 1 uses Gadget", "Gadget this round")
	assert.True(t, slices.ContainsFunc(p.App.Nodes(), func(n widget.Node) bool {
		return n.Label == "Gadget ×1" && n.Disabled == "That ability cannot be used again yet."
	}))
}

func TestAShotsForecastShowsWhatADefinedAbilityAdds(t *testing.T) {
	p := madeUp(t, "A . . B . . .", "attack = 2\nif = 'within 3'\n[[ability.effect]]\nwhen = 'hits'\nto = 'target'\npush = 2", 1)
	p.MoveTo(p.at(3, 0))
	p.shows("Gadget", "5 damage", "Sam is pushed back 2 hexes")
	p.AssertFits()
}
