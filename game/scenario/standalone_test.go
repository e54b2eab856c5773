package scenario

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAStandaloneScenarioHoldsWhatItsFlagsGave(t *testing.T) {
	const mine = `
[[faction]]
name = "Outriders"
colour = "firebrick"
grenade = "none"
[[ability]]
name = "Grudge"
[[ability.effect]]
if = ["shot", "within 3"]
attack = 2
[[unit]]
name = "Breacher"
side = "Outriders"
cost = 120
attack = "2/6"
melee = 4
defense = 4
speed = 5
wounds = 4
stamina = 3
grenades = 1
abilities = ["Grudge", "Shields (p)"]
bursts_into = "2x Spore"
text = "007"
`
	text := []byte("name = 'Mine'\nmap = 'outpost'\n[[army]]\nunits = ['Breacher', 'Grunt']\n[[army]]\nunits = ['Brute Warrior', 'Elite']\n")
	path := filepath.Join(t.TempDir(), "mine.toml")
	require.NoError(t, os.WriteFile(path, []byte(mine), 0o600))
	options := Options{Data: []string{path}, Costs: "tournament", Rules: []string{"c4_radius=1"}, Set: []string{"Brute Warrior.wounds=9", "Spore.speed=2", "Elite.cost=7"}}
	standalone := func() ([]byte, error) {
		library, err := Load(options)
		require.NoError(t, err)
		s, err := library.Read("mine", text)
		require.NoError(t, err)
		setup, err := library.Setup(s)
		require.NoError(t, err)
		return library.Standalone(text, setup)
	}
	whole, err := standalone()
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path+"2", whole, 0o600))
	library, s, err := Open(Options{}, path+"2")
	require.NoError(t, err)
	setup, err := library.Setup(s)
	require.NoError(t, err)
	b := setup.Battle
	assert.Equal(t, "Grudge", b.Armies[0].Units[0].Abilities[0].Name())
	assert.Equal(t, "007", b.Armies[0].Units[0].Text)
	assert.Equal(t, []int{9, 7, 2}, []int{b.Armies[1].Units[0].Wounds, b.Armies[1].Units[1].Cost, b.Spawn[0].Speed})
	assert.NotNil(t, b.Armies[1].Units[0].Picture, "a built-in picture stays")
	assert.Contains(t, string(whole), "c4_radius = 1")

	options.Set = []string{"Grudge.attack=3"}
	_, err = standalone()
	assert.ErrorContains(t, err, "cannot hold all that the flags change")
}
