package setup

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/rules"
	"skirmish/game/scenario"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/filepicker"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// open shows the screen on the standard scenario. The plan is filled in when the battle starts.
func open(t *testing.T) (*uitest.Driver, *Plan) {
	t.Helper()
	var started Plan
	d := uitest.New(t, nil)
	standard, err := d.App.Library.Scenario("standard")
	require.NoError(t, err)
	d.App.Push(New(Purpose{Title: "New battle", Button: "Start", Start: func(_ *ui.App, p Plan) { started = p }}, standard))
	d.Frames(2)
	return d, &started
}

// option scrolls to an option and clicks it.
func option(d *uitest.Driver, label string) {
	d.MoveTo(widget.Point{X: 1100, Y: 400})
	d.Send(widget.Input{Wheel: 1000})
	d.Frames(1)
	d.Until(func() bool {
		_, found := d.Lookup(label)
		if !found {
			d.Send(widget.Input{Wheel: -1})
		}
		return found
	})
	d.Click(label)
}

func TestEveryChoiceReachesThePlan(t *testing.T) {
	d, plan := open(t)
	for _, label := range []string{"Rounds: less", "Mission Cards", "Activation: alternate", "Move and shoot", "Melee after move: walk", "Stamina recovery: more"} {
		option(d, label)
	}
	for _, label := range []string{"First army: Hard", "Second army: Person", "Second army: edit", "Remove Gold Elite", "Use army", "Start"} {
		d.Click(label)
	}
	assert.Equal(t, [2]string{"search", ""}, plan.Bots)
	assert.Equal(t, 11, plan.Scenario.Rounds)
	assert.True(t, plan.Scenario.Missions)
	assert.Equal(t, scenario.RuleChanges{"activation": "alternate", "move_and_shoot": "true", "melee_after_move": "walk", "stamina_recovery": "1"}, plan.Scenario.Rules)
	assert.Equal(t, "Red Elite", plan.Scenario.Armies[1].Squads[0].Unit)

	standard, err := d.App.Library.Scenario("standard")
	require.NoError(t, err)
	assert.Empty(t, standard.Rules, "the library's own scenario is untouched")
	d.Click("Standard")
	d.Click("Discard")
	d.Press("Enter")
	assert.Equal(t, standard, plan.Scenario)
}

func TestAMapTooSmallForTheArmiesSaysSo(t *testing.T) {
	d, _ := open(t)
	tiny, err := hexmap.NewBoard("Tiny", [][]hexmap.Terrain{{hexmap.ZoneA, hexmap.Open, hexmap.ZoneB}})
	require.NoError(t, err)
	require.NoError(t, tiny.Save(filepicker.Maps.Path(d.App, "Tiny"), ""))
	d.Click("Map: Crossing")
	d.Click("Tiny")
	assert.Contains(t, d.Find("Start").Disabled, "zone")
}

func TestAReloadedMapReplacesTheOldOneAndKeepsThePlayersChanges(t *testing.T) {
	d, plan := open(t)
	d.Click("Rounds: more")
	path := filepath.Join(t.TempDir(), "crossing.toml")
	require.NoError(t, os.WriteFile(path, []byte("rows = ['AAAA..BBBB', 'AAAA..BBBB']"), 0o644))
	var err error
	d.App.Library, err = scenario.Load(scenario.Options{Data: []string{path}})
	require.NoError(t, err)
	d.Click("Start")
	assert.Equal(t, []int{13, 10}, []int{plan.Scenario.Rounds, plan.Scenario.Board.Width})
}

func TestEveryScenarioCanStartAndFits(t *testing.T) {
	for _, listed := range uitest.Library(t).Scenarios() {
		d := uitest.New(t, New(Purpose{Title: "New battle", Button: "Start"}, listed))
		for _, set := range []string{"Rules: Printed", "Rules: Tournament"} {
			d.AssertFits()
			d.Click(set)
			assert.Empty(t, d.Find("Start").Disabled, listed.Name)
		}
		d.AssertFits()
	}
}

func TestTheChosenRuleSetIsPlayedAndStaysWhenTheScenarioChanges(t *testing.T) {
	d, plan := open(t)
	assert.True(t, d.Find("Rules: Printed").Selected)
	option(d, "Move and shoot")
	assert.True(t, d.Shows("1 change"))
	option(d, "Move and shoot")
	d.Click("Rules: Tournament")
	assert.False(t, d.Shows("1 change"), "a switch that was put back follows the set")
	d.ScrollTo("Standard", "First Contact")
	d.Click("First Contact")
	d.Click("Discard")
	d.Click("Start")
	assert.Equal(t, []string{"first-contact", "tournament"}, []string{plan.Scenario.ID, plan.Scenario.Costs.ID})
	assert.True(t, d.Shows(plan.Scenario.Costs.Description))

	d.Click("Rules: Printed")
	d.ScrollTo("First Contact", "Standard")
	d.Click("Standard") // choosing a set is no work to lose, so nothing is asked
	d.Click("Start")
	assert.Equal(t, "standard", plan.Scenario.ID)
	assert.Equal(t, rules.Default(), d.App.Library.Rules(plan.Scenario))
}
