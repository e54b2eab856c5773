package windowtest

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/play/record"
)

const layeredScenario = `
name = "Layered"
map = "outpost"
rounds = 2
missions = true
mission_command = true

[[mission_card]]
name = "Stay Home"
vp = 10
condition = "hold"
area = "own zone"

[mission_deck]
replace = true

[[army]]
name = "Blue"
units = ["Marine (Private)"]

[[army]]
name = "Orange"
units = ["Grunt"]
`

// Two people at one window play both card games through the handover screen, and a mission scores for each.
func TestALayeredBattleIsPlayedAtOneWindow(t *testing.T) {
	d := newDesktop(t)
	path := filepath.Join(t.TempDir(), "layered.toml")
	require.NoError(t, os.WriteFile(path, []byte(layeredScenario), 0o600))
	d.open(150, "play", path, "--players", "person,person", "--seed", "1")
	d.playUntil("Go first")
	time.Sleep(time.Second) // so that the choice opens the hand
	d.click(d.await("Go first"))
	for range 2 {
		for _, label := range []string{"Play: ", "Show my hand"} {
			n := d.await(label)
			time.Sleep(time.Second / 2) // a click that comes too soon is ignored
			d.click(n)
		}
	}
	for deadline := time.Now().Add(patience); ; {
		require.True(t, time.Now().Before(deadline), "the battle never ended")
		n := d.await("Rematch", "Show my hand", "Skip", "Place 1", "Hand 1", "End it anyway", "Go first", "End turn")
		if n.Label == "Rematch" {
			break
		}
		d.click(n)
	}

	saves := record.List(d.config)
	require.Len(t, saves, 1)
	played, err := record.Open(saves[0].Path)
	require.NoError(t, err)
	scores := played.Match.Score()
	assert.Equal(t, [2]int{10, 10}, [2]int{scores[0].Missions, scores[1].Missions})
	assert.Equal(t, 2, played.Match.Position().MissionCommand.Round)
}
