package report

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCSVKeepsNumbersPlainAndTextsInert(t *testing.T) {
	table := newTable("=heading", "Score", "Change", "Cost")
	table.add("=1+1", Percent(0.51234567), points(-0.025), 150)
	table.add(`-a, "b"`, Percent(1), points(-1e-9), whole(149.6))
	var text strings.Builder
	require.NoError(t, table.WriteCSV(&text))
	assert.Equal(t, "'=heading,Score,Change,Cost\n'=1+1,0.512346,-0.025,150\n\"'-a, \"\"b\"\"\",1,0,149.6\n", text.String())
}

func TestAxesAreMarkedInRoundSteps(t *testing.T) {
	var labels []string
	for _, tick := range roundTicks("%+.0f").Ticks(-13, 26) {
		labels = append(labels, tick.Label)
	}
	assert.Equal(t, strings.Fields("-10 -5 0 +5 +10 +15 +20 +25"), labels)
}
