package battlescreen

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/uitest"
)

const notSaved = "This game is not being saved"

// failingAutosave shows a game of one action, whose autosaves have a file in the place of their folder.
func failingAutosave(t *testing.T) (d *uitest.Driver, s *session.Session, obstacle string) {
	t.Helper()
	d = uitest.New(t, blank{})
	d.App.Settings.Speed = 0
	obstacle = filepath.Join(d.App.Dir, "autosaves")
	require.NoError(t, os.WriteFile(obstacle, nil, 0o600))
	s, err := session.Start(newSetup(t, "A . . B", []string{"Grunt"}, []string{"Grunt"}), [2]record.Player{}, 1, d.App.Dir)
	require.NoError(t, err)
	d.App.Push(New(s))
	require.NoError(t, s.Submit(game.Action{Battle: battle.Action{Kind: battle.AutoDeploy}}))
	d.Until(func() bool { return d.Shows(notSaved) })
	return d, s, obstacle
}

func goHome(d *uitest.Driver) {
	d.Click("Menu")
	d.Click("Main menu")
}

func TestAFailingAutosaveShowsForAsLongAsItLasts(t *testing.T) {
	d, _, obstacle := failingAutosave(t)
	d.Frames(900) // longer than any toast
	assert.True(t, d.Shows(notSaved))
	d.AssertFits()
	d.Click("Menu")
	assert.False(t, d.Shows("saves itself"))
	d.Click("Resume")
	d.Click("Show why it is not saved")
	assert.True(t, d.Shows(obstacle), d.Text())

	require.NoError(t, os.Remove(obstacle))
	d.Until(func() bool { return !d.Shows(notSaved) })
	d.Frames(2)
	goHome(d)
	assert.Equal(t, blank{}, d.App.Top())
	assert.Equal(t, 1, record.List(d.App.Dir)[0].Steps)
}

func TestLeavingAnUnsavedGameAsksFirst(t *testing.T) {
	d, _, _ := failingAutosave(t)
	assert.True(t, d.App.Unsaved(), "closing the window asks too")
	goHome(d)
	d.Click("Cancel")
	assert.IsType(t, &Screen{}, d.App.Top())
	goHome(d)
	d.Click("Leave")
	assert.Equal(t, blank{}, d.App.Top())
	assert.False(t, d.Shows(notSaved))
}

func TestANamedSaveCoversAFailingAutosaveUntilTheNextAction(t *testing.T) {
	d, s, _ := failingAutosave(t)
	d.Press(keys.Save)
	d.Click("Save")
	assert.False(t, d.App.Unsaved())
	require.NoError(t, s.Submit(game.Action{}))
	d.Frames(2)
	assert.True(t, d.App.Unsaved())
}

func TestLeavingAnUnsavedResultAsksFirst(t *testing.T) {
	for _, way := range []string{"Main menu", "Rematch"} {
		d, s, _ := failingAutosave(t)
		require.NoError(t, s.Autoplay(t.Context(), bot.Random, 1))
		screen := d.App.Top().(*Screen)
		screen.jump(s.View(), s.History())
		d.Frames(3)
		d.Click(way)
		assert.IsType(t, &result{}, d.App.Top())
		d.Click("Leave")
		assert.NotEqual(t, screen, d.App.Top())
		assert.False(t, d.App.Unsaved(), "the old game is closed")
	}
}
