package campaignui

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/campaign/campaigntest"
	"skirmish/game/play/campaignsession"
	"skirmish/game/play/record"
	"skirmish/game/scenario"
	"skirmish/game/ui/battle/battlescreen"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/lobby"
)

func window(t *testing.T, name string) *uitest.Driver {
	t.Helper()
	d := uitest.New(t, New())
	t.Cleanup(d.App.Quit)
	library, err := scenario.Load(scenario.Options{Data: []string{campaigntest.Write(t, campaigntest.File)}, Set: []string{"Kelly.speed=9"}})
	require.NoError(t, err)
	d.App.Library, d.App.Settings.Speed, d.App.Settings.Name = library, 0, name
	d.Frames(2)
	d.Click("Border War, 5 battles")
	return d
}

func until(d *uitest.Driver, text string) { d.Until(func() bool { return d.Shows(text) }) }

func press(d *uitest.Driver, label string) {
	d.Until(func() bool { n, ok := d.Lookup(label); return ok && n.Disabled == "" })
	d.Click(label)
}

func inBattle(d *uitest.Driver) {
	d.Until(func() bool { _, ok := d.App.Top().(*battlescreen.Screen); return ok })
	d.Frames(2)
}

func concede(d *uitest.Driver) {
	inBattle(d)
	d.Click("Menu")
	d.Click("Concede")
	d.Click("Concede")
}

func reopen(d *uitest.Driver) {
	d.App.Home()
	Resume(d.App, campaignsession.List(d.App.Dir)[0].Path)
	d.Frames(2)
}

func TestACampaignAgainstABotIsPlayedToItsEnd(t *testing.T) {
	d := window(t, "Ana")
	d.AssertFits()
	d.Click("Begin")
	d.AssertFits()
	d.Click("To battle")
	inBattle(d)
	reopen(d)
	concede(d)
	press(d, "To the front")
	assert.True(t, d.Shows("Battle 2 of 5 · Quarry"), d.Text())

	d.Click("Refit UNSC")
	d.Click("Upgrade Ash")
	d.Click(regexp.MustCompile(`Upgrade Ash: \+1 range for \d+`).FindString(d.Text()))
	d.Click("Dismiss Birch")
	d.Click("Dismiss")
	d.AssertFits()
	d.Click("Done")
	d.Click("To battle")
	require.True(t, d.Shows("Fight below strength?"), d.Text())
	d.Click("Cancel")
	reopen(d)
	d.Click("Refit UNSC")
	assert.True(t, d.Shows("+1 range for") && !d.Shows("Birch"), d.Text())
	d.Click("Done")
	for range 3 {
		d.Click("Refit UNSC")
		d.Click("Spend the rest")
		d.Click("Done")
		d.Click("To battle")
		concede(d)
		press(d, "To the front")
	}
	assert.True(t, d.Shows("The ring is safe."), d.Text())
	d.AssertFits()
	assert.True(t, campaignsession.List(d.App.Dir)[0].Over)
	assert.Len(t, record.List(d.App.Dir), 4)
}

func TestTwoPeopleShareOneWindow(t *testing.T) {
	d := window(t, "Ana")
	d.Click("Second army: Person")
	d.Click("Second player's name")
	d.Type("Bo")
	d.AssertFits()
	d.Click("Begin")
	d.Click("To battle")
	concede(d)
	press(d, "To the front")
	assert.Contains(t, d.Find("To battle").Disabled, "yet to choose")
	d.Click("Place: Quarry")
	d.Click("Attack here")
	for _, army := range []string{"UNSC", "Covenant"} {
		d.Click("Refit " + army)
		d.Click("Spend the rest")
		d.Click("Done")
	}
	d.Click("To battle")
	inBattle(d)
	assert.Equal(t, [2]record.Player{{Name: "Ana"}, {Name: "Bo"}}, campaignsession.List(d.App.Dir)[0].Players)
}

func TestAFailingSaveShowsAtTheFront(t *testing.T) {
	d := window(t, "")
	require.NoError(t, os.WriteFile(filepath.Join(d.App.Dir, "campaigns"), nil, 0o600))
	d.Click("Begin")
	d.Click("Refit UNSC")
	d.Click("Dismiss Birch")
	d.Click("Done")
	assert.True(t, d.Shows("This game is not being saved"), d.Text())
	d.Click("Back")
	assert.True(t, d.Shows("Leave without saving?"), d.Text())
}

func TestACampaignIsPlayedAtTwoMachines(t *testing.T) {
	ana, bo := window(t, "Ana"), window(t, "Bo")
	ana.Click("Host")
	ana.Pick("Network", "This machine only")
	ana.Click("Port number")
	ana.Press("Ctrl+A")
	ana.Type("0")
	ana.Click("Start hosting")
	ana.AssertFits()
	bo.App.Push(lobby.New())
	bo.Frames(2)
	bo.Click("Join code")
	bo.Type(regexp.MustCompile(`\w{4}(-\w{4}){5}`).FindString(ana.Text()))
	bo.Click("Join")
	until(ana, "Bo is here")
	press(bo, "Show: Data")
	assert.True(t, bo.Shows("→ 9"), bo.Text())
	bo.Click("Show: Briefing")

	fight := func(interrupt func()) {
		press(bo, "To battle")
		until(bo, "Not ready")
		interrupt()
		press(ana, "To battle")
		inBattle(bo)
		inBattle(ana)
		interrupt()
		concede(ana)
		goOn(bo)
		goOn(ana)
	}
	fight(func() {})
	assert.Contains(t, ana.Find("To battle").Disabled, "Covenant has yet to choose")
	for _, place := range []string{"Quarry", "Lake", "Mill"} {
		if bo.Click("Place: " + place); place != "Mill" { // the last has no rival
			press(bo, "Attack here")
		}
		until(bo, "The next battle")
		for army, d := range map[string]*uitest.Driver{"UNSC": ana, "Covenant": bo} {
			d.Click("Refit " + army)
			press(d, "Spend the rest")
			d.Click("Done")
		}
		bo.Until(func() bool { return !bo.Shows("points to spend") })
		bo.AssertFits()
		fight(func() { reopen(ana) })
	}
	for _, d := range []*uitest.Driver{ana, bo} {
		assert.True(t, d.Shows("Covenant won"), d.Text())
		assert.Len(t, record.List(d.App.Dir), 4)
	}
	assert.Equal(t, [2]record.Player{{Name: "Ana"}, {Name: "Bo", Remote: true}}, campaignsession.List(ana.App.Dir)[0].Players)
}

// goOn leaves a battle's result, which is refused until the guest has the record.
func goOn(d *uitest.Driver) {
	until(d, "To the front")
	d.Until(func() bool {
		d.Click("To the front")
		return !d.Shows("To the front")
	})
}
