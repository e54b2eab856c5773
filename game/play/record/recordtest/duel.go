package recordtest

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/scenario"
	"skirmish/hexmap"
)

// Staged returns a scenario with fixed starts, played up to the first army's first turn in a phase, with that army first.
func Staged(tb testing.TB, text string, phase battle.Phase, seed uint64) *record.Record {
	tb.Helper()
	library, s, err := scenario.OpenFS(fstest.MapFS{"staged.toml": {Data: []byte(text)}}, "staged.toml")
	require.NoError(tb, err)
	setup, err := library.Setup(s)
	require.NoError(tb, err)
	r := record.New(setup, [2]record.Player{}, seed, 0)
	for b := &r.Match.Battle; b.Phase != phase || b.Turn != 0; {
		if b.Phase == battle.Initiative {
			Take(tb, r, battle.Action{Kind: battle.ChooseFirst})
		} else {
			Take(tb, r, battle.Action{Kind: battle.EndTurn})
		}
	}
	return r
}

// Take has whoever's turn it is take each of some actions.
func Take(tb testing.TB, r *record.Record, actions ...battle.Action) *record.Record {
	tb.Helper()
	for _, a := range actions {
		require.NoError(tb, r.Apply(r.Match.Turn(), game.Action{Battle: a}))
	}
	return r
}

const duel = `name = "Duel"
rounds = 1
rows = """
A . . . . . . . . . . B
 A . . . . . . . . . . B
A . . . . . . . . . . B
"""
[[army]]
name = "UNSC"
units = ["Marine (Private)"]
start = [{units = ["Marine (Private)"], at = "5,1", facing = "west"}]
[[army]]
name = "Covenant"
units = ["Grunt"]
start = [{units = ["Grunt"], at = "6,1", facing = "west"}]
`

// The figures of the Duel.
const Marine, Grunt battle.ID = 0, 1

// Duel is a Marine with a Grunt at his back, in the only round. Whoever strikes first wins, and it is his turn.
func Duel(tb testing.TB, seed uint64) *record.Record {
	tb.Helper()
	return Staged(tb, duel, battle.ActionTurn, seed)
}

// Blunder is the Duel, lost by a Marine who wins the initiative and then does nothing.
func Blunder(tb testing.TB) *record.Record {
	tb.Helper()
	r := Duel(tb, 0)
	for seed := uint64(1); r.Match.Battle.InitiativeWinner != 0; seed++ {
		r = Duel(tb, seed)
	}
	return Take(tb, r,
		battle.Action{Kind: battle.EndActivation, Figure: Marine, Facing: hexmap.West}, battle.Action{Kind: battle.Melee, Figure: Grunt, Target: Marine})
}
