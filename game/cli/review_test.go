package cli

import (
	"context"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/play/record/recordtest"
)

func TestReviewNamesTheBlunderInEveryForm(t *testing.T) {
	t.Chdir(t.TempDir())
	played := recordtest.Blunder(t)
	require.NoError(t, played.Save("game.json"))

	got := runJSON[struct {
		GivenAway [2]float64 `json:"given_away"`
		Moments   []struct {
			Step, Army int
			Cost       float64
		}
	}](t, "review", "game.json")
	require.NotEmpty(t, got.Moments)
	assert.Equal(t, len(played.Steps)-2, got.Moments[0].Step)
	assert.GreaterOrEqual(t, got.GivenAway[0], got.Moments[0].Cost)

	text := run(t, "review", "game.json", "--report", "game.html").out
	assert.Contains(t, text, "Better: Marine (Private): strike Grunt. It is sure to kill Grunt.")
	page, err := os.ReadFile("game.html")
	require.NoError(t, err)
	assert.Contains(t, string(page), "<svg")
	assert.True(t, strings.HasPrefix(run(t, "review", "game.json", "--csv").out, "Action,Round,Army,Cost,Low,High,Played,Better\n"))
}

func TestReviewRefusesWhatItCannotJudgeAndStopsWhenInterrupted(t *testing.T) {
	t.Chdir(t.TempDir())
	played := recordtest.Blunder(t)
	require.NoError(t, played.Save("game.json"))
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	assert.Equal(t, interrupted, Run(ctx, []string{"review", "game.json"}, Console{Out: io.Discard, Err: io.Discard}))

	require.NoError(t, record.New(played.Match.Setup, played.Players, 1, 0).Save("new.json"))
	assert.Contains(t, runFailing(t, "review", "new.json"), "new.json: there is nothing to review")
	played.Steps[len(played.Steps)-2].Action = game.Action{Battle: battle.Action{Kind: battle.ChangeStance}}
	require.NoError(t, played.Save("edited.json"))
	assert.Contains(t, runFailing(t, "review", "edited.json"), "edited.json cannot be reviewed: the replay diverges")
	assert.Contains(t, runFailing(t, "review", "missing.json"), "missing.json")
}
