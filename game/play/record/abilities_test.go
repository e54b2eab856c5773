package record_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/play/record"
	"skirmish/game/play/record/recordtest"
	"skirmish/units"
)

// madeUp is the standard battle with made-up abilities on every card.
func madeUp(t *testing.T, seed uint64) *game.Setup {
	t.Helper()
	spec, chance := recordtest.Setup(t, 4).Spec(), rand.New(rand.NewPCG(seed, 0))
	for army, force := range spec.Battle.Armies {
		for i := range force.Units {
			card := &force.Units[i]
			for n := range 2 {
				card.Abilities = append([]units.Tagged{units.RandomAbility(chance, fmt.Sprint("Made-up ", army, i, n))}, card.Abilities...)
			}
		}
	}
	setup, err := game.NewSetup(spec)
	require.NoError(t, err)
	return setup
}

func TestGamesWithDefinedAbilitiesAreSavedAndVerify(t *testing.T) {
	uses := uint32(0)
	for seed := range uint64(12) {
		played := recordtest.Play(t, madeUp(t, seed), []bot.Kind{bot.Random, bot.Rush, bot.Tactical}[seed%3], seed)
		path := filepath.Join(t.TempDir(), "game.json")
		require.NoError(t, played.Save(path))
		opened, err := record.Open(path)
		require.NoError(t, err)
		assert.Equal(t, played.Match.Battle.Position(), opened.Match.Battle.Position())
		assert.Nil(t, record.NewReplay(opened).Divergence)
		for _, n := range opened.Match.Battle.Uses[units.AbilityCount:] {
			uses += n
		}
	}
	assert.Positive(t, uses)
}
