package players

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/play/record"
	"skirmish/game/play/record/recordtest"
	"skirmish/game/ui/kit/uitest"
)

func TestAFinishedBattleIsCountedAndItsReviewIsCharted(t *testing.T) {
	d := uitest.New(t, new(Screen))
	assert.True(t, d.Shows("Nobody has a record yet"))
	d.AssertFits()

	played := recordtest.Blunder(t)
	played.Players = [2]record.Player{{Name: "Ana"}, {Name: "Bo"}}
	saver := record.NewAutosaver(played, d.App.Dir)
	saver.Offer(played)
	require.NoError(t, saver.Close())
	d.App.Replace(new(Screen))
	d.AssertFits()
	for _, text := range []string{"Won 0 of 1 battle", "Won 1 of 1 battle", "0 won · 1 lost", "against Bo", "No battle has been reviewed"} {
		assert.True(t, d.Shows(text), d.Text())
	}

	d.Click("Review")
	d.Until(func() bool { return d.Shows("Try again") })
	require.NoError(t, os.Remove(record.List(d.App.Dir)[0].Path))
	d.Click("Back")
	d.AssertFits()
	assert.Regexp(t, `(?m)^[1-9]\d*\.\d given away$`, d.Text())
	assert.NotEmpty(t, d.Find("Review").Disabled)
}
