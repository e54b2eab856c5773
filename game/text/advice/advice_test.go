package advice_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/rules"
	"skirmish/game/lab/invent"
	"skirmish/game/play/decision"
	"skirmish/game/play/record/recordtest"
	"skirmish/game/text/advice"
	"skirmish/hexmap"
)

// field has Sam and two Marines, the second beside a Grunt, with an objective behind low cover and another Grunt beyond the water.
const field = `rounds = 3
rows = """
A . . . . ~ ~ ~ . . . B
 A . . * o ~ ~ ~ . . . B
A . . . . ~ ~ ~ . . . B
"""
[[unit]]
name = "Grunt"
grenades = 0
stamina = 0
[[army]]
name = "UNSC"
units = ["Sam", "2x Marine (Private)"]
start = [{units = ["Sam", "2x Marine (Private)"], at = ["0,0", "2,2", "9,0"]}]
goal = [{name = "Dig In", condition = "hold", at = "3,1", rounds = 2, vp = 50}]
[[army]]
name = "Covenant"
units = ["2x Grunt"]
start = [{units = ["2x Grunt"], at = ["8,1", "10,0"]}]
`

const sam, near, far, grunt1, grunt2 battle.ID = 0, 1, 2, 3, 4

func explain(t *testing.T, phase battle.Phase, run ...battle.Action) advice.Advice {
	t.Helper()
	return advice.Explain(recordtest.Staged(t, field, phase, 1).View(0), run)
}

func TestAShotGivesItsOddsAndWhoCanFollowItUp(t *testing.T) {
	got := explain(t, battle.ActionTurn, battle.Action{Kind: battle.Shoot, Figure: near, Target: grunt1})
	assert.Equal(t, advice.Advice{
		Orders:  "Marine (Private) 1: shoot Grunt 1",
		Reasons: []string{"Its chance to kill Grunt 1 is 50%, and it deals 1 wound on average.", "Grunt 1 has not acted yet, so a kill would also deny it its turn."},
		Next:    []string{"Sam and Marine (Private) 2 can also fire at Grunt 1 this round.", "It may still crouch afterwards."},
	}, got)
}

// Each Grunt hits half the time for 2, from where it stands.
func TestAMoveIntoCoverGivesTheDangerThatItEscapesAndWhatItTakes(t *testing.T) {
	got := explain(t, battle.ActionTurn,
		battle.Action{Kind: battle.Move, Figure: near, Hex: hexmap.At(3, 1)}, battle.Action{Kind: battle.ChangeStance, Figure: near},
		battle.Action{Kind: battle.EndActivation, Figure: near, Facing: hexmap.East})
	assert.Equal(t, "Marine (Private) 1: walk to 3,1, crouch, face east", got.Orders)
	assert.Contains(t, got.Reasons, "It stands on an objective, which scores 25 VP at the end of each round.")
	assert.Contains(t, got.Reasons, "No enemy's next activation can then hurt it. As it stands, it could expect to lose 1 wound.")
	assert.Contains(t, got.Reasons[0], "Dig In")
	assert.Empty(t, got.Next, "crouched there, it sees nobody")
}

func TestWhatADecisionSpendsIsTold(t *testing.T) {
	got := explain(t, battle.ActionTurn,
		battle.Action{Kind: battle.Move, Figure: sam, Hex: hexmap.At(4, 2), Gait: battle.SprintJump}, battle.Action{Kind: battle.EndActivation, Figure: sam, Facing: hexmap.East})
	assert.Contains(t, got.Reasons, "It costs 2 stamina, which leaves 4.")
	assert.Equal(t, []string{"From there it could fire at Grunt 1 next round, if nobody moves."}, got.Next, "Grunt 2 is hidden")
}

func TestAThrowNamesTheFriendsAtRisk(t *testing.T) {
	got := explain(t, battle.ActionTurn, battle.Action{Kind: battle.ThrowFrag, Figure: far, Hex: hexmap.At(10, 0)})
	require.Len(t, got.Reasons, 3)
	assert.Contains(t, got.Reasons[0], "Grunt 2")
	assert.Contains(t, got.Reasons[1], "Its best shot could expect 1 wound")
	assert.Contains(t, got.Reasons[2], "It puts Marine (Private) 2 at risk")
}

func TestCommandPointsAreSetAgainstGoingWithout(t *testing.T) {
	got := explain(t, battle.CommandTurn, battle.Action{Kind: battle.Boost, Figure: near, Stat: battle.DefenseStat})
	assert.Equal(t, "Give Marine (Private) 1 +1 defense", got.Orders)
	assert.Equal(t, []string{"If every enemy goes for Marine (Private) 1, it can expect to lose 0.7 wounds, against 1 wound without the points."}, got.Reasons)
	assert.Equal(t, []string{"It leaves 1 command point unspent."}, explain(t, battle.CommandTurn, battle.Action{Kind: battle.EndTurn}).Reasons)
}

// Random bots in invented battles reach every kind of action, with abilities and goals that nobody wrote.
func TestEveryDecisionCanBeExplainedAndExplainingChangesNothing(t *testing.T) {
	setups := []*game.Setup{recordtest.Setup(t, 2)}
	for seed := range uint64(6) {
		maker := invent.New(1, seed)
		maker.Defined = 60
		board, err := maker.Board()
		require.NoError(t, err)
		setup, err := maker.Match(maker.Battle(board, maker.Switches(rules.Default()), false), &setups[0].Missions.Box)
		require.NoError(t, err)
		setups = append(setups, setup)
	}
	for number, setup := range setups {
		pairing := bot.NewPairing(bot.New(bot.Random), bot.New(bot.Tactical))
		for pairing.Begin(setup, 1, uint64(number)); !pairing.Match.Over() && pairing.Match.Battle.Round <= 3; {
			if pairing.Match.Deciding() != game.Battle {
				pairing.Step(nil)
				continue
			}
			var v game.View
			pairing.Match.View(pairing.Match.Turn(), &v)
			seen := v.Clone()
			was := *seen.Battle
			got := advice.Explain(seen, decision.Take(pairing))
			require.Equal(t, was, *seen.Battle)
			require.NotEmpty(t, got.Orders)
			for _, sentence := range slices.Concat(got.Reasons, got.Next) {
				require.True(t, strings.HasSuffix(sentence, "."), sentence)
				require.NotContains(t, sentence, "%!")
			}
		}
	}
}

func TestAMoveOutOfReachStillWarnsOfAStuckGrenade(t *testing.T) {
	v := recordtest.Staged(t, field, battle.ActionTurn, 1).View(0)
	run := []battle.Action{{Kind: battle.Move, Figure: near, Hex: hexmap.At(1, 2)}, {Kind: battle.EndActivation, Figure: near, Facing: hexmap.East}}
	assert.NotContains(t, strings.Join(advice.Explain(v, run).Reasons, " "), "stuck")

	position := v.Battle.Position()
	position.Explosives = []battle.Explosive{{Carrier: near, Owner: grunt1, Army: 1, Strength: 3, Due: 2}}
	var err error
	v.Battle, err = battle.Restore(v.Battle.Setup, position)
	require.NoError(t, err)
	assert.Contains(t, advice.Explain(v, run).Reasons, "Wherever it goes, the grenade that is stuck to it deals 3 damage in round 2.")
}
