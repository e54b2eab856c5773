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

func TestSetAndSweepChangeADefinedAbilitysNumbers(t *testing.T) {
	blow := func(flags ...string) float64 {
		return runJSON[struct{ Mean float64 }](t, append([]string{"odds", "Brute Chieftain", "Banished Hunter", "--melee", "--front"}, flags...)...).Mean
	}
	assert.InDelta(t, blow()-1, blow("--set", "slab shield.armour1+=1"), 0)
	assert.InDelta(t, blow("--set", "Slab Shield.armour1=1")-2, blow("--set", "Slab Shield.armor1=3"), 0)
	for change, want := range map[string]string{
		"Slab Shield.armour1=99": "armour must be from -20 to 20", "Slab Shield.armour1=x": "takes a whole number",
		"Slab Shield.armuor1=1": `did you mean "armour1"`, "Slab Shield.uses=1": "it is always on", "Shields.shields=3": "printed ability",
	} {
		assert.Contains(t, runFailing(t, "units", "--set", change), want)
	}
	swept := runJSON[struct{ Points []any }](t, "sweep", "testdata/wardens.toml", "Blur.armour=1..3", "--bots", "rush", "--games", "2")
	assert.Len(t, swept.Points, 3)
}

func TestAShotAtAShieldedFrontDoesNoHarm(t *testing.T) {
	args := []string{"odds", "Elite", "Jackal", "--front"}
	assert.InDelta(t, 1, runJSON[struct{ Wounds []float64 }](t, args...).Wounds[0], 0)
	assert.Regexp(t, `(?s)Jackal cannot be shot from there.*Plasma Shields +no shot`, run(t, args...).out)
	assert.NotContains(t, run(t, append(args, "--melee")...).out, "cannot be shot")
}
