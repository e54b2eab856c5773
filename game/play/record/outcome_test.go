package record_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data/files/store"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/play/record/recordtest"
)

func TestABattleCountsOnceAndKeepsOnlyItsOwnReview(t *testing.T) {
	dir, setup := t.TempDir(), recordtest.Setup(t, 1)
	concede := func(players [2]record.Player, seed uint64, loser battle.Army) *record.Record {
		r := record.New(setup, players, seed, 0)
		require.NoError(t, r.Apply(loser, game.Action{Module: game.Concession}))
		saver := record.NewAutosaver(r, dir)
		saver.Offer(r)
		require.NoError(t, saver.Close())
		return r
	}
	named := [2]record.Player{{Name: "Ana"}, {Name: "Easy bot", Bot: "novice"}}
	first, again := concede(named, 1, 0), concede(named, 1, 1)
	nameless := concede([2]record.Player{1: named[1]}, 2, 0)
	grades := [2]record.Grade{{Decisions: 20, Mistakes: 2, GivenAway: 9, Luck: -4}}
	require.NoError(t, first.KeepGrades(dir, grades))
	require.NoError(t, again.KeepGrades(dir, [2]record.Grade{}))
	require.NoError(t, nameless.KeepGrades(dir, grades))

	damaged := filepath.Join(dir, "outcomes", "damaged.json")
	require.NoError(t, os.WriteFile(damaged, []byte(`{"format":"skirmish-outcome",`), 0o600))
	outcomes, err := record.Outcomes(dir)
	require.ErrorIs(t, err, store.ErrTruncated)
	require.ErrorContains(t, err, damaged)
	require.Len(t, outcomes, 1)
	assert.Equal(t, first.Summary(), outcomes[0].Summary)
	assert.Equal(t, &grades, outcomes[0].Grades)
	assert.FileExists(t, outcomes[0].AutosavePath(dir))
}
