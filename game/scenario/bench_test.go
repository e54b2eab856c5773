package scenario_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
)

// BenchmarkLoad times what every command does before its own work.
func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		_, err := scenario.Load(scenario.Options{})
		require.NoError(b, err)
	}
}
