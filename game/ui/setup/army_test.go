package setup

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
	"skirmish/game/ui/kit/filepicker"
	"skirmish/units"
)

func TestADesignersFactionIsOfferedHereAndInTheBuilder(t *testing.T) {
	d, plan := open(t)
	var err error
	d.App.Library, err = scenario.Load(scenario.Options{Data: []string{"../../scenario/testdata/outriders"}})
	require.NoError(t, err)
	d.Frames(2)
	d.Click("First army: faction")
	d.Click("Outriders")
	d.Click("Second army: edit")
	d.Click("Side: Outriders")
	assert.False(t, d.Shows("Master Chief"))
	d.Click("Breacher")
	assert.True(t, d.Shows("First through the door."))
	d.AssertFits()
	d.Click("Use army")
	d.Click("Start")
	assert.Equal(t, units.Army{Name: "Outriders", Squads: []units.Squad{{Count: 1000 / 120, Unit: "Breacher"}}}, plan.Scenario.Armies[0])
}

func TestASavedArmyIsPickedWithoutTheBuilder(t *testing.T) {
	d, plan := open(t)
	saved := units.Army{Name: "UNSC"}.With("Kelly", 1)
	require.NoError(t, saved.Save(filepicker.Armies.Path(d.App, "mine")))
	d.Click("Second army: open")
	d.ClickAt(d.Find("Yours").Rect.Middle())
	d.Click("Start")
	assert.Equal(t, units.Army{Name: "Rival UNSC", Squads: saved.Squads}, plan.Scenario.Armies[1])
}
