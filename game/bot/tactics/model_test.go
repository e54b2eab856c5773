package tactics_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/bot"
	"skirmish/game/bot/network"
	"skirmish/game/bot/tactics"
	"skirmish/game/engine/rules"
	"skirmish/game/lab/invent"
	"skirmish/hexmap"
)

// auditor works out every hidden unit the slow way, and notes the largest.
type auditor struct {
	weights []network.Weights
	largest int
	heads   map[tactics.Head]bool
}

func (a *auditor) Decided(b *tactics.Ballot, _ int) {
	a.heads[b.Head] = true
	sums := make([][network.Units]int, len(b.Nodes))
	for i, node := range b.Nodes {
		if node.Parent >= 0 {
			sums[i] = sums[node.Parent]
		}
		for unit := range sums[i] {
			for _, in := range node.Inputs {
				sums[i][unit] += int(in.Value) * int(a.weights[b.Head].In[in.Feature][unit])
			}
			a.largest = max(a.largest, sums[i][unit], -sums[i][unit])
		}
	}
}

func (*auditor) Scouted(int, hexmap.Hex) {}

// A sum that outgrows its lane wraps round, and the planner then chooses at random with no sign of it.
func TestTheShippedWeightsFitTheirFeaturesAndTheirLanes(t *testing.T) {
	weights, unknown, err := network.Parse(tactics.HeadNames, tactics.TrainedText)
	require.NoError(t, err)
	assert.Empty(t, unknown)

	audit := &auditor{weights: weights, heads: map[tactics.Head]bool{}}
	planner := tactics.New(tactics.Trained(), bot.Tactical.Style())
	planner.Witness = audit
	player := bot.NewPlanned(planner)
	pairing := bot.NewPairing(player, player)
	board, err := invent.New(1, 0).Board()
	require.NoError(t, err)
	for number := range uint64(60) {
		maker := invent.New(1, number)
		maker.Defined = 30
		setup, err := maker.Match(maker.Battle(board, maker.Switches(rules.Default()), false), nil)
		require.NoError(t, err)
		pairing.Begin(setup, 1, number)
		pairing.Finish()
	}
	assert.Len(t, audit.heads, int(tactics.HeadCount)-2, "every head decides but the outlook and the scouts")
	assert.Less(t, audit.largest, 1<<(network.LaneBits-1))
}
