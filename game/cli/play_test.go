package cli

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
)

// openedWindow notes what it was opened on.
type openedWindow struct {
	Window

	data     scenario.Live
	scenario scenario.Scenario
	bots     [2]string
	seed     uint64
}

func (w *openedWindow) Menu(_ context.Context, data scenario.Live) error {
	w.data = data
	return nil
}

func (w *openedWindow) Play(_ context.Context, data scenario.Live, s scenario.Scenario, bots [2]string, seed uint64) error {
	w.data, w.scenario, w.bots, w.seed = data, s, bots, seed
	return nil
}

func openWindow(t *testing.T, args ...string) *openedWindow {
	t.Helper()
	var window openedWindow
	var printed strings.Builder
	require.Zero(t, Run(t.Context(), args, Console{Out: &printed, Err: &printed, Window: &window}), &printed)
	require.NotNil(t, window.data.Library)
	return &window
}

func TestNoCommandOpensTheMenu(t *testing.T) {
	assert.Nil(t, openWindow(t).scenario.Board)
	assert.Equal(t, []string{"testdata/cases"}, openWindow(t, "--data", "testdata/cases").data.Paths)
}

func TestPlayOpensItsBattleAndWatchesItsFile(t *testing.T) {
	window := openWindow(t, "play", "testdata/cases/mirror.toml", "--players", "Rush,person", "--seed", "7")
	assert.Equal(t, []any{"Mirror", [2]string{"rush", ""}, uint64(7)}, []any{window.scenario.Name, window.bots, window.seed})
	assert.Equal(t, []string{"testdata/cases/mirror.toml"}, window.data.Paths)
}
