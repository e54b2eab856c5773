package windowtest

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/play/record"
	"skirmish/game/ui/kit/widget"
)

// closeQuarters has the armies in range from the start, so that two rounds see shots.
// The guest has more figures than the host has attacks, so that it gets a turn whatever the dice.
const closeQuarters = `
name = "Close Quarters"
rounds = 2
missions = true
mission_command = true
rows = ["A . . o . . B", "A . . . . . B", "A . . * . . B", "A . . . . . B"]

[[army]]
name = "Spartans"
units = ["Master Chief", "Marine (Private)"]

[[army]]
name = "Zealots"
units = ["Elite", "3x Grunt"]
`

// Two windows play with both side-modules. The host is killed in mid-game and continues, and then they start a rematch.
func TestTwoWindowsPlayEachOther(t *testing.T) {
	host := newDesktop(t)
	guest := desktopFor(t, host.program)
	scenario := filepath.Join(t.TempDir(), "close.toml")
	require.NoError(t, os.WriteFile(scenario, []byte(closeQuarters), 0o600))
	host.open(100, "host", scenario, "--listen", "127.0.0.1:0", "--name", "Ana")
	guest.open(150, "join", host.find(`^\w{4}(-\w{4}){5}$`).Label, "--name", "Bo")
	guest.find("is not a built-in map")
	guest.click(guest.await("Ready"))

	playTogether(host, guest, "Done")
	require.NoError(t, host.running.Process.Kill())
	guest.assertDrawn(guest.find("Connection lost"), widget.Warning)
	guest.keep("dropped-guest")
	host.open(100)
	host.click(host.await("Continue"))

	playTogether(host, guest, "Rematch")
	var played [2]*record.Record
	for i, d := range []*desktop{host, guest} {
		d.await("Rematch")
		d.keep([]string{"result-host", "result-guest"}[i])
		var err error
		played[i], err = record.Open(record.List(d.config)[0].Path)
		require.NoError(t, err)
	}
	assert.True(t, played[0].Match.Over())
	assert.Equal(t, played[0].Steps, played[1].Steps)
	assert.Nil(t, record.NewReplay(played[1]).Divergence)

	guest.click(guest.await("Rematch"))
	guest.find("Waiting for the host")
	host.click(host.await("Rematch"))
	guest.await("Auto-deploy")
	host.await("Menu")
	require.NoError(t, guest.running.Process.Kill())
	host.find("Bo is not connected")
	host.keep("dropped-host")
}

// playTogether has whichever window can act do so, until the guest's offers a button.
func playTogether(host, guest *desktop, button string) {
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		require.True(host.t, time.Now().Before(deadline), "the battle never came to %q: %v against %v", button, host.screen(), guest.screen())
		if _, ok := guest.offered(button); ok {
			return
		}
		for _, d := range []*desktop{host, guest} {
			if n, ok := d.offered("End it anyway", "Auto-deploy", "Ready", "Go first", "Pass", "+1 Attack", "Target: ", "Done", "End turn"); ok {
				d.click(n)
			} else if _, atTable := d.offered("Hand 1"); atTable {
				n, _ = d.offered("Skip", "Place 1", "Hand 1")
				d.click(n)
			}
		}
	}
}

// find waits for a text on the screen.
func (d *desktop) find(pattern string) widget.Node {
	d.t.Helper()
	wanted := regexp.MustCompile(pattern)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		for _, n := range d.screen() {
			if wanted.MatchString(n.Label) {
				return n
			}
		}
	}
	require.FailNow(d.t, "the window never showed it", "wanted %q of %v", pattern, d.screen())
	return widget.Node{}
}

// keep leaves a picture of the window for go test -artifacts.
func (d *desktop) keep(name string) {
	time.Sleep(time.Second) // the picture follows the list of widgets
	d.run("import", "-window", "root", filepath.Join(d.t.ArtifactDir(), name+".png"))
}
