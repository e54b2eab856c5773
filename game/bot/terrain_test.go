package bot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/rules"
	"skirmish/game/lab/invent"
	"skirmish/hexmap"
	"skirmish/units"
)

// eachGame plays some games between two bots of a kind, and shows each as it ends.
func eachGame(setup *game.Setup, kind bot.Kind, games uint64, ended func(m *game.Match)) {
	pairing := pairingOf(kind)
	for number := range games {
		pairing.Begin(setup, 1, number)
		pairing.Finish()
		ended(&pairing.Match)
	}
}

func TestTacticalGoesForWhatItCanReachOrShoot(t *testing.T) {
	for _, name := range []string{"shore", "cell", "decoy", "plateau"} {
		eachGame(openBattle(t, "testdata/"+name+".toml"), bot.Tactical, 40, func(m *game.Match) {
			result := m.Result()
			require.True(t, !result.Draw && result.Winner == 0, "%s: %+v", name, result)
		})
	}
}

func TestNobodyGoesBerserkAtAnEnemyThatItCannotReach(t *testing.T) {
	eachGame(openBattle(t, "testdata/berserk-wall.toml"), bot.Tactical, 40, func(m *game.Match) { require.True(t, m.Result().Draw) })
}

func TestBotsLeapAStream(t *testing.T) {
	for _, kind := range []bot.Kind{bot.Rush, bot.Tactical} {
		eachGame(openBattle(t, "testdata/river.toml"), kind, 20, func(m *game.Match) { require.Positive(t, m.Battle.VP(0)+m.Battle.VP(1), kind) })
	}
}

func TestNoBotDeploysInASealedRoomWhileOtherHexesAreFree(t *testing.T) {
	setup := openBattle(t, "testdata/pocket.toml")
	for _, kind := range []bot.Kind{bot.Rush, bot.Novice, bot.Tactical} {
		pairing := pairingOf(kind)
		for number := range uint64(40) {
			for pairing.Begin(setup, 1, number); pairing.Match.Battle.Phase == battle.Deployment; {
				pairing.Step(nil)
			}
			for _, id := range pairing.Match.Battle.Fielded(0) {
				require.Greater(t, pairing.Match.Battle.Figure(id).Hex.Row(), 2, kind)
			}
		}
	}
}

func TestTheOrderOfAnArmysListChangesNothing(t *testing.T) {
	for _, kind := range []bot.Kind{bot.Rush, bot.Tactical} {
		var results [2][]battle.Result
		for i, name := range []string{"order1", "order2"} {
			eachGame(openBattle(t, "testdata/"+name+".toml"), kind, 60, func(m *game.Match) { results[i] = append(results[i], m.Result()) })
		}
		assert.Equal(t, results[0], results[1], kind)
	}
}

// On maps with rivers, plateaus and sealed rooms, soldiers who can get a shot at a post that cannot move, take it.
func TestTacticalFindsAShotOnRoughMaps(t *testing.T) {
	soldier := units.Unit{Name: "Soldier", Side: "Test", Cost: 100, Attack: 3, Range: 8, Defense: 4, Speed: 4, Wounds: 4, Stamina: 6}
	post := units.Unit{Name: "Post", Side: "Test", Cost: 100, Range: 1, Defense: 2, Wounds: 2}
	r, fair := rules.Default(), 0
	r.ObjectiveVP = 0
	for number := range uint64(60) {
		board, err := invent.New(5, number).Board()
		require.NoError(t, err)
		setup, err := game.NewSetup(game.Spec{Battle: battle.Spec{
			Board: board, Rules: r, Rounds: 20, Armies: [2]battle.Force{{Units: units.Cards{soldier, soldier}}, {Units: units.Cards{post}}},
		}})
		require.NoError(t, err)
		zones := [2]hexmap.Hex{setup.Battle.DeploymentHexes(0)[0], setup.Battle.DeploymentHexes(1)[0]}
		if board.LeapsTo(zones[1], 2).From(zones[0]) < hexmap.Unreachable {
			fair++
			eachGame(setup, bot.Tactical, 1, func(m *game.Match) { assert.True(t, m.Battle.Destroyed[1], "map %d", number) })
		}
	}
	assert.Greater(t, fair, 50)
}
