package windowtest

import (
	"reflect"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/ui/kit/system"
)

// The X11 codes of some keys, by their place on a US keyboard.
const equalKey, eKey, rightBracketKey, dKey, slashKey = "21", "26", "35", "40", "61"

// The display has no compositor and no clipboard tool, and its keyboard is not American.
func TestTheWindowOnOtherPeoplesMachines(t *testing.T) {
	program := newDesktop(t).program
	open := func(t *testing.T, layout string, args ...string) *desktop {
		t.Helper()
		d := desktopFor(t, program)
		d.env = append(d.env, "LC_ALL=C.UTF-8")
		d.run("setxkbmap", layout)
		d.open(100, args...)
		return d
	}

	t.Run("an uncovered window is painted again", func(t *testing.T) {
		d := open(t, "us")
		d.click(d.await("Rules"))
		d.await("Search the rules")
		d.run("xdotool", "mousemove", "640", "30", "sleep", "1")
		before := d.screenshot()
		d.run("xdotool", "search", "--name", "^Skirmish$", "windowmove", "--sync", "0", "400", "windowmove", "--sync", "0", "0")
		assert.Eventually(t, func() bool { return reflect.DeepEqual(before, d.screenshot()) }, patience/4, 200*time.Millisecond)
	})

	t.Run("German plus and minus zoom", func(t *testing.T) {
		d := open(t, "de", "play", "first-contact")
		d.click(d.await("Whole board"))
		d.run("xdotool", "key", "0", "sleep", "0.5")
		width := d.await("Hex: ").Rect.H
		zoomed := func() bool { n, ok := d.offered("Hex: "); return !ok || n.Rect.H != width }
		d.run("xdotool", "key", rightBracketKey)
		require.Eventually(t, zoomed, patience, 10*time.Millisecond)
		d.run("xdotool", "key", slashKey)
		require.Eventually(t, func() bool { return !zoomed() }, patience, 10*time.Millisecond)
	})

	t.Run("on Dvorak E ends the turn, and a full stop does not", func(t *testing.T) {
		d := open(t, "dvorak", "play", "first-contact", "--seed", "1")
		d.playUntil("Done")
		d.run("xdotool", "key", eKey, "sleep", "0.3", "key", "F1")
		d.awaitText("Next figure that can act")
		d.click(d.await("Close"))
		d.await("Done")
		d.run("xdotool", "key", dKey)
		d.await("End it anyway")
	})

	t.Run("a field takes composed and pasted text", func(t *testing.T) {
		d := open(t, "de")
		d.click(d.await("Rules"))
		d.click(d.await("Search the rules"))
		d.run("xdotool", "sleep", "0.3", "key", "ctrl+v")
		d.find("cannot paste: the clipboard holds no text")
		d.run("xdotool", "key", equalKey, eKey) // an accent, and then its letter
		d.awaitText("é")
		t.Setenv("DISPLAY", d.display)
		require.NoError(t, system.Copy(" 7K2M-정찰병\n"))
		d.run("xdotool", "key", "ctrl+v")
		d.awaitText("é7K2M-정찰병")
	})
}
