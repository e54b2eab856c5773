package windowtest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"skirmish/game/play/record"
)

// A player sets a battle up from the menu, saves it under a name, closes the window,
// and finds it again both under Continue and among the saves.
func TestABattleIsSetUpSavedAndContinued(t *testing.T) {
	d := newDesktop(t)
	press := func(labels ...string) {
		for _, label := range labels {
			d.click(d.await(label))
		}
	}
	quit := d.open(100)
	press("New battle")
	d.choose("Boarding Action")
	d.run("xdotool", "click", "--repeat", "10", "5") // the wheel, down to the end of the list
	d.choose("Standard")
	press("Rounds: less")
	d.awaitText("11")
	d.choose("Second army: Person")
	press("Start battle", "Auto-deploy")
	d.await("Ready")
	press("Menu", "Save as…")
	d.await("Save")
	d.run("xdotool", "type", "Friday")
	d.awaitText("Friday")
	press("Save")
	d.await("Ready")
	quit()

	require.FileExists(t, record.SavePath(d.config, "Friday"))

	d.open(100)
	press("Continue")
	d.await("Ready")
	d.awaitText("11 rounds")
	press("Ready", "Auto-deploy", "Ready")
	d.await("Go first")
	press("Menu", "Main menu", "Saves and replays")
	d.choose("Friday")
	press("Play on")
	d.await("Ready") // playing on did not change the named save
}
