package tutorial

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/ui"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/kit/widget"
)

type blank struct{}

func (blank) Frame(*ui.App, *widget.Context) {}

func start(t *testing.T, speed int) *uitest.Driver {
	t.Helper()
	d := uitest.New(t, blank{})
	d.App.Settings.Speed = speed
	Start(d.App)
	d.Frames(1)
	d.Find("Auto-deploy")
	return d
}

// obey waits for the player's turn and clicks where the tutor points, or failing that on the first of some other things.
func obey(d *uitest.Driver, otherwise ...string) {
	d.Frames(1)
	d.Until(func() bool { return d.Shows("Hint") || d.Shows("Rematch") })
	nodes := d.App.Nodes()
	for _, label := range append([]string{"Tutor: "}, otherwise...) {
		if i := find(nodes, label); i >= 0 {
			d.ClickAt(nodes[i].Rect.Middle())
			return
		}
	}
}

func TestFiveClicksWhereTheTutorPointsFireAShotThatHits(t *testing.T) {
	d := start(t, 0)
	for range 5 {
		d.Frames(1)
		d.Until(func() bool { return d.Shows("Hint") })
		d.AssertFits()
		obey(d)
	}
	d.MoveTo(widget.Point{})
	assert.Contains(t, d.Text(), "Master Chief shoots")
	assert.Contains(t, d.Text(), "is killed")
}

func TestFollowingTheTutorMeetsAllThreeTurnsAndWins(t *testing.T) {
	d := start(t, 0)
	var seen []string
	for clicks := 0; !d.Shows("Rematch"); clicks++ {
		require.Less(t, clicks, 200, d.Text())
		obey(d, "Target: ", "Done")
		seen = append(seen, strings.Split(d.Text(), "\n")...)
	}
	for _, title := range []string{"Turn 1 of 3: Command", "Turn 2 of 3: Action", "Turn 3 of 3: Salvage", "Stamina", "Moving", "Grenades", "Victory"} {
		assert.True(t, slices.Contains(seen, title), title)
	}
}
