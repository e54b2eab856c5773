package scenario

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

func TestAFigureThatStartsBeyondTheWallBringsTheArmiesTogether(t *testing.T) {
	library, s, err := Open(Options{}, "testdata/faults/walled.toml")
	require.NoError(t, err)
	walled, err := library.Setup(s)
	require.NoError(t, err)
	spec := walled.Battle.Spec
	spec.Armies[0].Starts = []battle.Start{{Figure: 1, Hex: new(hexmap.At(6, 1))}}
	raid, err := battle.NewSetup(spec)
	require.NoError(t, err)
	assert.Len(t, battleNotes(walled.Battle), 1)
	assert.Empty(t, battleNotes(raid))
}
