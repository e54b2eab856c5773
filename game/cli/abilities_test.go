package cli

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const wardens = "testdata/wardens.toml"

func TestSimCountsADesignersAbilitiesEvenIfTheyAreNeverUsed(t *testing.T) {
	assert.Regexp(t, `(?m)^Grudge +0\.00$`, succeed(t, withRush("sim "+wardens+" --games 4")...), "a lone Mote has no friend to lose")
	assert.NotContains(t, succeed(t, withRush("sim standard --games 4")...), "Uses a game")
}
