package cli

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const wardens = "testdata/wardens.toml"

func TestOddsLeaveOutATriggeredModifierUntilItIsAskedFor(t *testing.T) {
	type answer struct {
		Mean  float64
		Notes []string
	}
	odds := func(line string) answer { return runJSON[answer](t, splitWords("odds --data "+wardens+" "+line)...) }
	// A Mote hits half the time, for 2. A teleport is no part of an attack, and no flag bears on Grudge's "within".
	assert.Equal(t, answer{1, []string{"Left out unless you give --use: Grudge, Blur."}}, odds("Mote Warden"))
	assert.Equal(t, answer{2, []string{"Left out unless you give --use: Blur."}}, odds("Mote Warden --use Grudge"))
	assert.Equal(t, answer{1.5, []string{}}, odds("Mote Warden --use Grudge --use Blur"))
	assert.Equal(t, answer{4, []string{"Left out unless you give --use: Blur."}}, odds("Mote Warden --use Grudge --melee"))
	assert.Contains(t, runFailing(t, "odds", "Warden", "Mote", "--data", wardens, "--use", "Blink"), "Warden does not have Blink")
}

func TestSimCountsADesignersAbilitiesEvenIfTheyAreNeverUsed(t *testing.T) {
	assert.Regexp(t, `(?m)^Grudge +0\.00$`, succeed(t, withRush("sim "+wardens+" --games 4")...), "a lone Mote has no friend to lose")
	assert.NotContains(t, succeed(t, withRush("sim standard --games 4")...), "Uses a game")
}
