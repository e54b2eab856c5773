package windowtest

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/missioncommand"
	"skirmish/game/play/missioncommandsession"
)

// A person deals against a bot, closes the window in mid-game, resumes at another interface size and plays to the result.
func TestMissionCommandIsPlayedToItsResultWithTheMouse(t *testing.T) {
	d := newDesktop(t)
	quit := d.open(100)
	d.click(d.await("Mission Command"))
	d.click(d.await("Allow gaps in a sequence"))
	d.click(d.await("Deal"))
	d.click(d.await("Hand 1"))
	quit()

	d.open(150)
	d.click(d.await("Mission Command"))
	d.click(d.await("Resume"))
	// The person plays the first card in hand and skips its ability, so the bot soon wins.
	for deadline := time.Now().Add(patience); ; {
		require.True(t, time.Now().Before(deadline), "the game never ended")
		n := d.await("Play again", "Skip", "Place 1", "Hand 1")
		if n.Label == "Play again" {
			break
		}
		d.click(n)
	}

	played, err := missioncommandsession.Load(missioncommandsession.SavePath(d.config))
	require.NoError(t, err)
	assert.Equal(t, missioncommand.Over, played.Public().Phase)
	assert.Positive(t, played.Public().Winners())
}
