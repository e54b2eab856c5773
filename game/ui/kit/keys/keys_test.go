package keys

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheManualListsTheControlsThatTheWindowDoes(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/playing.md")
	require.NoError(t, err)
	for _, control := range BattleControls() {
		assert.Contains(t, string(page), "| "+control.Input+" | "+control.Effect+" |")
	}
}
