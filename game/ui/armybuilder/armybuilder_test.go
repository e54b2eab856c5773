package armybuilder

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
	"skirmish/game/ui/kit/uitest"
	"skirmish/units"
)

func open(t *testing.T) (*uitest.Driver, *Screen) {
	t.Helper()
	s := New(uitest.Library(t))
	return uitest.New(t, s), s
}

func rename(d *uitest.Driver, name string) {
	d.Click("Army name")
	d.Press("Ctrl+A")
	d.Type(name)
}

func TestLimitsAndTheBudgetDisableAddingWithAReason(t *testing.T) {
	d, _ := open(t)
	for _, unit := range []string{"Master Chief", "Linda", "Kelly", "Sam"} {
		d.Click("Add " + unit)
	}
	assert.True(t, d.Shows("920 of 1000 points"))
	assert.Contains(t, d.Find("Add Linda").Disabled, "only 1 Linda")
	assert.Contains(t, d.Find("Add Marine (Private)").Disabled, "over the budget")
	d.Click("Budget: more")
	d.Click("Add Marine (Private)")
	d.Click("Remove Linda")
	assert.True(t, d.Shows("720 of 1050 points"))
	d.AssertFits()
}

func TestASavedArmyStaysInItsFolderAndOpensAgain(t *testing.T) {
	const name = "../Équipe Ω"
	d, s := open(t)
	d.Click("Add Kelly")
	rename(d, name)
	d.Press("Ctrl+S")
	assert.False(t, s.Unsaved())
	saved, err := units.OpenArmy(filepath.Join(d.App.Dir, "armies", "_Équipe Ω.toml"))
	require.NoError(t, err)
	assert.Equal(t, units.Army{Name: name, Squads: []units.Squad{{Count: 1, Unit: "Kelly"}}}, saved)

	d.Click("Add Sam")
	d.Click("Open")
	d.Click(name)
	d.Click("Discard")
	assert.Equal(t, saved, s.army)
}

func TestSavingOverAnotherArmyAndLeavingUnsavedBothAsk(t *testing.T) {
	d, s := open(t)
	path := filepath.Join(d.App.Dir, "armies", "My army.toml")
	require.NoError(t, units.Army{Name: "My army"}.With("Grunt", 2).Save(path))
	d.Click("Add Kelly")
	d.Click("Save")
	d.Click("Cancel")
	kept, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Contains(t, string(kept), "2x Grunt")
	d.Click("Back")
	d.Click("Cancel")
	assert.Same(t, s, d.App.Top())
}

func TestSavingAsksOnlyIfTheFileWasEditedByHandSince(t *testing.T) {
	d, s := open(t)
	path := filepath.Join(d.App.Dir, "armies", "My army.toml")
	const byHand = "name = 'My army'\nunits = ['2x Grunt']\n"
	for _, readAgain := range []bool{false, true} {
		for range 2 {
			d.Click("Add Marine (Private)")
			d.Click("Save")
			require.False(t, s.Unsaved())
		}
		if readAgain {
			d.Click("Open")
		}
		require.NoError(t, os.WriteFile(path, []byte(byHand), 0o600))
		if readAgain {
			d.Click("My army") // as the list read it, before the edit
		}
		d.Click("Save")
		assert.True(t, d.Shows("has been edited since"), d.Text())
		d.Click("Cancel")
		kept, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, byHand, string(kept))
		d.Click("Save")
		d.Click("Replace")
		saved, err := units.OpenArmy(path)
		require.NoError(t, err)
		assert.Equal(t, s.army, saved)
	}
}

func TestAnArmyWithAnUnknownUnitCanBeMendedButNotFielded(t *testing.T) {
	terms := uitest.Library(t).Blank()
	terms.Armies[1] = units.Army{Name: "Old"}.With("Brute", 1).With("Grunt", 2)
	var used scenario.Scenario
	d := uitest.New(t, For(terms, 1, func(s scenario.Scenario) { used = s }))
	assert.Contains(t, d.Find("Use army").Disabled, `unknown unit "Brute"`)
	d.Click("Remove Brute")
	d.Click("Use army")
	assert.Equal(t, []units.Squad{{Count: 2, Unit: "Grunt"}}, used.Armies[1].Squads)
}

func TestRandomArmiesAreLegalAndFull(t *testing.T) {
	d, s := open(t)
	for _, side := range s.roster.Sides() {
		d.Click("Side: " + side)
		d.Click("Random")
		muster := s.roster.Muster(s.army, usualBudget)
		require.NoError(t, muster.Err())
		for _, card := range muster.Figures {
			assert.Equal(t, side, card.Side)
			assert.Error(t, s.roster.Muster(s.army.With(card.Name, 1), usualBudget).Err(), "there was room for another %s", card.Name)
		}
	}
}

func TestTheCardNamesItsStatsAndSaysWhatAnAbilityCosts(t *testing.T) {
	d, _ := open(t)
	d.Click("Marine (Private)")
	assert.True(t, d.Shows("Wnd"))
	assert.True(t, d.Shows("1 stamina a use"))
	assert.False(t, d.Shows("(f)"))
}
