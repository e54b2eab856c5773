package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/bot"
	"skirmish/game/bot/network"
	"skirmish/game/bot/tactics"
	"skirmish/game/lab/invent"
)

func TestPullsAddUpToNothingAndFavourTheChosen(t *testing.T) {
	// The chances are 1/4, 1/4 and 1/2.
	pulls := []float32{0, 0, 0.693147}
	entropy := pullToward(pulls, 0, 2, 0)
	assert.InDeltaSlice(t, []float32{1.5, -0.5, -1}, pulls, 1e-5)
	assert.InDelta(t, 1.5*0.693147, entropy, 1e-5)
}

// What all of a decision's options share cannot change its outcome through the linear unit, so must get no pull there.
func TestSharedFeaturesDoNotDrift(t *testing.T) {
	school, err := newSchool(1, 1)
	require.NoError(t, err)
	p := newPupil(tactics.Trained())
	p.player.Style = bot.Tactical.Style()
	setup, err := school.battle(invent.New(1, 1))
	require.NoError(t, err)
	p.play(setup, 1, 0)
	p.learn(0.9, 0.001)
	always := p.tape.decisions[0].nodes[0].Inputs[0].Feature
	acting := &p.gradient.heads[tactics.Acting][always]
	assert.InDelta(t, 0, acting[0], 1e-5)
	assert.NotEqual(t, row{}, *acting)
}

func TestAShortRunWritesWeightsThatLoad(t *testing.T) {
	out := filepath.Join(t.TempDir(), "weights.txt")
	require.NoError(t, settings{games: 1, workers: 2, boards: 2, seed: 1, rate: 0.1, entropy: 0.001, memory: 0.9, out: out}.run())
	text, err := os.ReadFile(out)
	require.NoError(t, err)
	_, unknown, err := network.Parse(tactics.HeadNames, text)
	require.NoError(t, err)
	assert.Empty(t, unknown)
	assert.Greater(t, len(text), 10*len(firstGuesses))
}
