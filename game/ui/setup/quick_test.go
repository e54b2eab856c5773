package setup

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/lab/quick"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/kit/widget"
)

func TestAQuickBattleStartsOnlyOnceTheLastChoicesAreMeasured(t *testing.T) {
	var started Plan
	screen := NewQuick(Purpose{Button: "Start", Start: func(_ *ui.App, plan Plan) { started = plan }}, uitest.Library(t), 3)
	d := uitest.New(t, screen)
	defer d.App.Quit()
	d.Pick("First army's faction", "Covenant")
	d.Pick("Second army's faction", "Human")
	d.Pick("Kind of goal", "Assassination")
	d.Pick("Size of battle", "Small")
	d.Pick("Set of rules", "Tournament")
	track := d.Find("Handicap").Rect
	d.Drag(track.Middle(), widget.Point{X: track.X, Y: track.Middle().Y})
	assert.NotEmpty(t, d.Find("Start").Disabled)
	d.Until(func() bool { return d.Shows("fresh games") })
	d.AssertFits()
	d.Click("Second army: Hard")
	d.Click("Start")

	require.Equal(t, "Quick battle: assassination", started.Scenario.Name)
	assert.Equal(t, [2]string{"", "search"}, started.Bots)
	assert.Equal(t, [2]string{"Covenant", "Human"}, screen.job.battle.Armies)
	assert.Equal(t, tournamentID, started.Scenario.Costs.ID)
	assert.InDelta(t, quick.MostChance, 100*screen.job.battle.Score.Value, 5)
}
