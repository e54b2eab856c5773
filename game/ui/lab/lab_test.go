package lab

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/lab"
	"skirmish/game/lab/pricing/formula"
	"skirmish/game/scenario"
	"skirmish/game/ui/battle/battlescreen"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/kit/widget"
	"skirmish/units"
)

// open shows the lab on the standard scenario, between the quickest bots.
func open(t *testing.T) (*uitest.Driver, *Screen) {
	t.Helper()
	s := new(Screen)
	d := uitest.New(t, s)
	d.Pick("Bots", "Rush bots")
	d.Pick("Scenario", "Standard")
	return d, s
}

func load(t *testing.T, d *uitest.Driver, set ...string) {
	t.Helper()
	var err error
	d.App.Library, err = scenario.Load(scenario.Options{Set: set})
	require.NoError(t, err)
	d.Frames(2)
}

// alternate turns a switch, which is below the card.
func alternate(d *uitest.Driver) {
	d.ScrollTo("Abilities", "Activation: alternate")
	d.Click("Activation: alternate")
}

func TestAGrossChangeIsFoundAndItsGamesOpenAsPlayed(t *testing.T) {
	d, s := open(t)
	d.Pick("Unit", "Marine (Private)")
	for range 8 {
		d.Click("Wounds: more")
		d.Click("Attack: more")
	}
	assert.True(t, d.Shows("Marine (Private) attack 2 → 10"), d.Text())
	d.Until(func() bool { return d.Shows("The change makes UNSC stronger") })
	s.run.stop()
	d.Until(func() bool { return s.run.now().finished })

	g := played{lab.After, 1}
	d.Until(func() bool { _, known := s.run.result(g); return known })
	listed, _ := s.run.result(g)
	recorded, err := lab.NewRunner(s.method(), 1).Record(s.run.trial.Game(g.version, g.number), g.number)
	require.NoError(t, err)
	assert.Equal(t, recorded.Match.Result(), listed)
	d.AssertFits()
	d.Click("Game 1: After")
	assert.IsType(t, new(battlescreen.Replay), d.App.Top())
}

func TestReloadedDataIsComparedWithTheOldAndKeepsTheEditsMadeHere(t *testing.T) {
	d, s := open(t)
	d.Click("Speed: more")
	alternate(d)
	load(t, d, "Grunt.wounds=9")
	assert.ElementsMatch(t, []string{"Master Chief speed 5 → 6", "activation army → alternate", "Grunt wounds 2 → 9"}, s.run.changes)
	d.Click("Reset")
	assert.Empty(t, s.run.changes)
}

func TestAnAbilityComesBackWithItsTag(t *testing.T) {
	d, s := open(t)
	d.Click("Remove Lock Target")
	assert.Equal(t, []string{"Master Chief loses Lock Target (p)"}, s.run.changes)
	d.Pick("Add an ability", "Lock Target (p)")
	assert.Empty(t, s.run.changes)
}

func TestLeavingStopsTheGames(t *testing.T) {
	d, s := open(t)
	d.Pick("Bots", "Tactical bots")
	running := s.run
	d.Click("Back")
	d.Until(func() bool { return running.now().finished })
	assert.ErrorIs(t, running.now().err, context.Canceled)
}

func TestAWinnerWhoIsNotAheadOnPointsIsExplained(t *testing.T) {
	_, s := open(t)
	for want, vp := range map[string][2]int{"UNSC won, 500–410": {500, 410}, "UNSC won, wipe-out": {410, 500}} {
		c, cell := widget.NewContext(), widget.Rect{W: 300, H: widget.Control}
		c.Begin(cell, 1, 0, widget.Input{})
		s.outcome(c, cell, battle.Result{VP: vp})
		assert.Equal(t, want, c.Nodes()[0].Label)
	}
}

func TestTheVerdictSpeaksOfTheArmyThatWasChanged(t *testing.T) {
	d, _ := open(t)
	load(t, d, "Master Chief.wounds=60", "Master Chief.attack=12")
	d.Click("Reset")
	load(t, d, "Master Chief.wounds=60", "Master Chief.attack=12", "Grunt.wounds=99", "Grunt.attack=50")
	d.Until(func() bool { return d.Shows("The change makes Covenant stronger") })
	assert.True(t, d.Shows("After: Covenant"), d.Text())
}

func TestTheVerdictSaysWhenNothingWasTouchedOrNobodyFought(t *testing.T) {
	d, s := open(t)
	var err error
	s.changed, err = s.changed.WithRule("c4_radius", "1")
	require.NoError(t, err)
	s.restart()
	d.Until(func() bool { return d.Shows("The change touches nothing in this battle") })

	farApart := s.base
	farApart.Rounds = 1
	for _, card := range s.before.Battle.Cards[:s.before.Battle.StartingFigures()] {
		farApart = farApart.WithChange(units.Change{Unit: card.Name, Key: "range", Operator: "=", Value: "1"})
		farApart = farApart.WithChange(units.Change{Unit: card.Name, Key: "speed", Operator: "=", Value: "0"})
	}
	s.choose(farApart)
	d.Until(func() bool { return d.Shows("The armies did not fight") })
	d.AssertFits()
}

func TestTheWhyIsOfTheBattleAfterTheChangeAndOpensAUnitsCard(t *testing.T) {
	d, s := open(t)
	load(t, d, "Jackal.attack=50", "Jackal.wounds=99")
	d.Until(func() bool { return d.Shows("For its cost, Jackal did the most harm") })
	s.run.stop()
	d.Until(func() bool { return s.run.now().finished })
	d.AssertFits()
	d.Click("Edit Jackal")
	assert.Equal(t, "Jackal", s.unit)
	d.Click("Show: Chart")
	assert.True(t, d.Shows("Change as the games add up"), d.Text())
}

func TestTheEstimateFollowsTheCardAsItIsEdited(t *testing.T) {
	d, s := open(t)
	d.Pick("Unit", "Linda")
	assert.True(t, d.Shows("Not in this battle"), d.Text())
	shown := func() string {
		roster, err := s.library.Roster(s.changed)
		require.NoError(t, err)
		card, err := roster.Find("Linda")
		require.NoError(t, err)
		return fmt.Sprintf("%.0f", formula.Shipped(s.library.Rules(s.changed)).Estimate(card, roster).Points)
	}
	before := shown()
	assert.True(t, d.Shows("Worth about "+before), d.Text())
	for range 3 {
		d.Click("Wounds: more")
	}
	assert.NotEqual(t, before, shown())
	assert.True(t, d.Shows("Worth about "+shown()) && d.Shows("was "+before), d.Text())
}

func savedBattle(t *testing.T, d *uitest.Driver) *game.Setup {
	t.Helper()
	library, s, err := scenario.Open(scenario.Options{Data: []string{filepath.Join(d.App.Dir, "changes")}}, "standard")
	require.NoError(t, err)
	setup, err := library.Setup(s)
	require.NoError(t, err)
	return setup
}

func TestSavedChangesGiveTheBattleThatTheScreenPlays(t *testing.T) {
	d, s := open(t)
	for _, label := range []string{"Attack: more", "Cost: less", "Remove Lock Target", "Melee: less"} {
		d.Click(label)
	}
	d.Pick("Unit", "Grunt")
	d.Click("Wounds: more")
	alternate(d)
	d.ScrollTo("Switches", "Wounds: more")
	d.Click("Back")
	d.Click("Cancel") // it asks before it drops them
	d.Click("Save")
	d.Type("mine")
	d.Click("Save file")
	assert.FileExists(t, filepath.Join(d.App.Dir, "changes", "mine.toml"))
	assert.Empty(t, lab.Diff(s.run.trial.Setups[lab.After], savedBattle(t, d)).Changes)
	assert.False(t, s.Unsaved())

	d.Click("Wounds: more")
	assert.True(t, s.Unsaved())
	d.Click("Save")
	d.Type("mine")
	d.Click("Save file")
	assert.True(t, d.Shows("Replace the file?"), d.Text())
}

func TestAChangeThatTheScenariosOwnCardOutranksIsTold(t *testing.T) {
	path := filepath.Join(t.TempDir(), "own.toml")
	text := "map = 'outpost'\nunit = [{ name = 'Grunt', wounds = 5 }]\narmy = [{ units = ['Elite'] }, { units = ['Grunt'] }]\n"
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	library, err := scenario.Load(scenario.Options{Data: []string{filepath.Dir(path)}})
	require.NoError(t, err)
	s := &Screen{library: library}
	s.base, err = library.Scenario("own")
	require.NoError(t, err)
	s.changed = s.base
	for _, key := range []string{"wounds", "speed"} {
		s.changed = s.changed.WithChange(units.Change{Unit: "Grunt", Key: key, Operator: "=", Value: "8"})
	}
	assert.Equal(t, []string{"Grunt's wounds"}, s.findEdits().outranked)
}

func TestSuggestedArmiesCanBeTriedKeptOverAReloadAndSaved(t *testing.T) {
	d, s := open(t)
	s.effort.armies = 60
	load(t, d, "Grunt.wounds=1")
	d.Click("Speed: more")
	s.changed.Armies[0] = s.changed.Armies[0].With("Marine (Private)", -3)
	s.restart()
	d.Click("Show: Suggestions")
	d.Click("Suggest armies")
	d.Until(func() bool { return s.search.advice.Load() != nil })
	d.Frames(2)
	d.AssertFits()
	offered := s.search.advice.Load().suggestions
	require.NotEmpty(t, offered)
	d.Click("Try " + offered[0].changes)
	assert.True(t, d.Shows("In use"), d.Text())

	load(t, d)
	assert.Nil(t, s.search, "it was of other data")
	assert.Equal(t, offered[0].scenario.Armies, s.changed.Armies)
	d.Click("Save")
	d.Click("Save file")
	assert.Empty(t, lab.Diff(s.run.trial.Setups[lab.After], savedBattle(t, d)).Changes)
}

func TestSuggestedStatsKeepToTheLocks(t *testing.T) {
	d, s := open(t)
	s.effort.pricing = 3000
	load(t, d, "Master Chief.cost=60")
	d.Click("Show: Suggestions")
	d.Click("Lock Wounds")
	d.Click("Suggest stats")
	d.Until(func() bool { return s.search.advice.Load() != nil })
	d.Frames(2)
	offered := s.search.advice.Load().suggestions
	require.NotEmpty(t, offered)
	d.Click("Try " + offered[0].changes)
	assert.Contains(t, s.edits.data, "Master Chief")
	assert.NotContains(t, s.edits.data, "wounds")
}
