package lobby

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/play/netplay"
	"skirmish/game/play/record"
	"skirmish/game/scenario"
	"skirmish/game/ui/battle/battlescreen"
	"skirmish/game/ui/kit/uitest"
)

var codeOnScreen = regexp.MustCompile(`\w{4}(-\w{4}){5}`)

func window(t *testing.T, name string) *uitest.Driver {
	t.Helper()
	d := uitest.New(t, New())
	t.Cleanup(d.App.Quit)
	d.App.Settings.Speed = 0
	d.AssertFits()
	fill(d, "Name (optional)", name)
	return d
}

func fill(d *uitest.Driver, field, text string) {
	d.Click(field)
	d.Press("Ctrl+A")
	d.Type(text)
}

// startHosting keeps to this machine.
func startHosting(d *uitest.Driver, port string) {
	d.Pick("Network", "This machine only")
	fill(d, "Port number", port)
	d.AssertFits()
	d.Click("Start hosting")
	d.Frames(2)
}

func host(t *testing.T, d *uitest.Driver) (code string) {
	t.Helper()
	d.Click("Choose a battle")
	d.Click("Next")
	startHosting(d, "0")
	require.True(t, d.Shows("Waiting for your guest at 127.0.0.1:"), d.Text())
	d.AssertFits()
	return codeOnScreen.FindString(d.Text())
}

func until(d *uitest.Driver, text string) { d.Until(func() bool { return d.Shows(text) }) }

func inBattle(d *uitest.Driver) {
	d.Until(func() bool { _, ok := d.App.Top().(*battlescreen.Screen); return ok })
	d.Frames(2)
}

func say(d *uitest.Driver, text string) {
	fill(d, "Say something", text)
	d.Press("Enter")
}

func TestTwoWindowsMeetFightAndComeBackTogether(t *testing.T) {
	ana, bo := window(t, "Ana"), window(t, "Bo")
	var err error
	ana.App.Library, err = scenario.Load(scenario.Options{Set: []string{"Spore.cost=7"}})
	require.NoError(t, err)
	fill(bo, "Join code", host(t, ana))
	bo.Click("Join")
	until(bo, "→ 7")
	until(ana, "Bo is here")
	say(bo, "one moment")
	until(ana, "one moment")
	bo.AssertFits()

	bo.Click("Change my army")
	_, canRaiseBudget := bo.Lookup("Budget: more")
	assert.False(t, canRaiseBudget)
	fill(bo, "Army name", "Bo's own")
	bo.Click("Use army")
	bo.Click("Ready")
	inBattle(bo)
	inBattle(ana)
	assert.True(t, ana.Shows("Bo's own"), ana.Text())

	ana.Click("Chat")
	say(ana, "good luck")
	until(bo, "Chat (1)")

	ana.App.Home()
	until(bo, "Connection lost")
	saved, err := record.Open(record.List(ana.App.Dir)[0].Path)
	require.NoError(t, err)
	Resume(ana.App, saved)
	inBattle(ana)
	bo.Until(func() bool { return !bo.Shows("Connection lost") })

	bo.App.Home()
	until(ana, "Bo is not connected")
}

func TestMistakesAreExplained(t *testing.T) {
	ana, bo := window(t, ""), window(t, "")
	code := host(t, ana)
	fill(bo, "Join code", code[:len(code)-1])
	assert.Contains(t, bo.Find("Join").Disabled, "24 letters and digits")

	parsed, err := netplay.ParseCode(code)
	require.NoError(t, err)
	second := window(t, "")
	second.Click("Choose a battle")
	second.Click("Next")
	startHosting(second, parsed.Address[len(netplay.Loopback+":"):])
	assert.True(t, second.Shows("choose another port"), second.Text())
	second.AssertFits()

	ana.Click("Back")
	fill(bo, "Join code", code)
	bo.Click("Join")
	until(bo, "Cannot reach the host")
	bo.AssertFits()
}
