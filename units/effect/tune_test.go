package effect

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAKeyThatSeveralEffectsHaveIsNumberedUnlessTheyAgree(t *testing.T) {
	d := &Definition{Name: "Rage", Tag: "u", Effects: []Effect{
		{When: Kills, To: Self, Do: Attack, Amount: 1, Lasts: 2}, {When: FriendDies, To: Self, Do: Attack, Amount: 3, Lasts: 2},
	}}
	more := func(old int) int { return old + 1 }
	_, err := d.Tuned("attack", more)
	require.ErrorContains(t, err, "attack2 for the second")

	tuned, err := d.Tuned("attack2", more)
	require.NoError(t, err)
	tuned, err = tuned.Tuned("Lasts", more)
	require.NoError(t, err)
	assert.Equal(t, []Effect{
		{When: Kills, To: Self, Do: Attack, Amount: 1, Lasts: 3}, {When: FriendDies, To: Self, Do: Attack, Amount: 4, Lasts: 3},
	}, tuned.Effects)
	assert.Equal(t, 3, d.Effects[1].Amount, "the old definition is shared")
}
