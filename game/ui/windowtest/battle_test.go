package windowtest

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/ui/kit/widget"
)

// skirmish is small, and its zones are in range of each other.
const skirmish = `rounds = 6
rows = """
. . . . . . . . . . . . . .
 A A . o . . . . . . B B . .
A A . . . . . . . . B B . .
 . . . . . . . . . . . . . .
"""
[[army]]
name = "UNSC"
units = ["Master Chief", "2x Marine (Private)"]
[[army]]
name = "Covenant"
units = ["4x Grunt"]
`

// A player starts a battle, closes the window in the middle of it, continues
// at another interface size, plays to the result and opens the replay and the review.
func TestABattleIsPlayedToItsResultWithTheMouse(t *testing.T) {
	d := newDesktop(t)
	path := filepath.Join(t.TempDir(), "skirmish.toml")
	require.NoError(t, os.WriteFile(path, []byte(skirmish), 0o600))
	quit := d.open(100, "play", path, "--players", "person,rush", "--seed", "20")
	d.click(d.await("Hex: "))
	d.await("Undo")
	d.playUntil("Done")
	d.click(d.await("walk: "))
	d.await("Undo")
	d.assertDrawn(d.await("Figure: "), widget.Blue)
	quit()

	d.open(150)
	d.click(d.await("Continue"))
	d.playUntil("Rematch")
	d.click(d.await("Watch the replay"))
	d.click(d.await("To the end"))
	d.await("Play")
	d.click(d.await("Back"))
	d.click(d.await("Review"))
	d.await("Graph")

	saves := record.List(d.config)
	require.Len(t, saves, 1)
	played, err := record.Open(saves[0].Path)
	require.NoError(t, err)
	assert.True(t, played.Match.Over())
	taken := map[battle.Kind]bool{}
	for _, step := range played.Steps {
		taken[step.Action.Battle.Kind] = taken[step.Action.Battle.Kind] || step.Seat == 0
	}
	for _, kind := range []battle.Kind{battle.Place, battle.AutoDeploy, battle.ChooseFirst, battle.Boost, battle.Move, battle.Shoot} {
		assert.True(t, taken[kind], kind)
	}
	assert.Contains(t, string(d.run(d.program, "replay", saves[0].Path, "--verify", "--json")), `"verified"`)
}

// playUntil shoots whatever it can, and otherwise presses on, until a button is offered.
func (d *desktop) playUntil(button string) {
	for deadline := time.Now().Add(patience); ; {
		require.True(d.t, time.Now().Before(deadline), "the battle never came to %q", button)
		n := d.await(button, "End it anyway", "Do it anyway", "Auto-deploy", "Ready", "Go first", "Pass", "+1 Attack", "Target: ", "Done", "End turn")
		if n.Label == button {
			return
		}
		d.click(n)
	}
}

// assertDrawn looks at the display's own pixels for a colour on something that the window says is there.
func (d *desktop) assertDrawn(n widget.Node, want widget.Color) {
	assert.Eventually(d.t, func() bool {
		picture, area := d.screenshot(), n.Rect.Inset(-n.Rect.W/2).Pixels(1)
		for i := range area.Dx() * area.Dy() {
			if at := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx())); color.NRGBAModel.Convert(picture.At(at.X, at.Y)) == want {
				return true
			}
		}
		return false
	}, patience, 100*time.Millisecond, "%s is not drawn", strings.TrimPrefix(n.Label, "Figure: "))
}
