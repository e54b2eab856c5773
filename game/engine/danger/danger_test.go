package danger_test

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data/files/tomlfile"
	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/danger"
	"skirmish/game/engine/dice"
	"skirmish/game/scenario"
	"skirmish/hexmap"
	"skirmish/units"
)

// cards are plain, so that odds can be worked out by hand: all hit and are hit on 4+.
const cards = `
unit = [
  { name = "Dummy", side = "Human", cost = 10, attack = 2, range = 3, defense = 4, speed = 2, wounds = 8, stamina = 0 },
  { name = "Shielded", side = "Human", cost = 10, attack = 2, range = 3, defense = 4, speed = 2, wounds = 8, stamina = 0, abilities = ["Shields"] },
  { name = "Charger", side = "Human", cost = 10, attack = 2, range = 1, defense = 4, speed = 4, wounds = 8, stamina = 0, traits = ["Charge"] },
  { name = "Thrower", side = "Covenant", cost = 10, attack = 2, range = 3, defense = 4, speed = 2, wounds = 8, stamina = 0, grenades = 1 },
  { name = "Sapper", side = "Human", cost = 10, attack = 2, range = 3, defense = 4, speed = 2, wounds = 8, stamina = 1, abilities = ["C-4"] },
  { name = "Zapper", side = "Human", cost = 10, attack = 2, range = 3, defense = 4, speed = 2, wounds = 8, stamina = 0, abilities = ["Zap"] },
]
[[ability]]
name = "Zap"
when = "action"
takes = "attack"
target = "enemy"
reach = 5
wound = 3
`

// scene is the first Action turn of a first army of one figure, number 0. The zones are filled in reading order.
func scene(t *testing.T, rows, victim string, enemies ...string) *battle.State {
	t.Helper()
	path := filepath.Join(t.TempDir(), "cards.toml")
	require.NoError(t, os.WriteFile(path, []byte(cards), 0o600))
	library, err := scenario.Load(scenario.Options{Data: []string{path}})
	require.NoError(t, err)
	plan := library.Blank()
	plan.Rounds, plan.Board = 2, hexmap.ReadBoard("Test", tomlfile.Parse("rows", []byte(`rows = """`+rows+`"""`)).Need("rows"))
	plan.Armies = [2]units.Army{units.Army{Name: "West"}.With(victim, 1), {Name: "East"}}
	for _, enemy := range enemies {
		plan.Armies[1] = plan.Armies[1].With(enemy, 1)
	}
	setup, err := library.Setup(plan)
	require.NoError(t, err)
	s, id := battle.New(setup.Battle), battle.ID(0)
	for army := range battle.Army(2) {
		for h := range setup.Battle.Zone(army).All() {
			play(t, s, battle.Action{Kind: battle.Place, Figure: id, Hex: h, Facing: setup.Battle.Forward(army)})
			id++
		}
		play(t, s, battle.Action{Kind: battle.EndTurn})
	}
	play(t, s, battle.Action{Kind: battle.ChooseFirst})
	return s
}

func play(t *testing.T, s *battle.State, actions ...battle.Action) {
	t.Helper()
	env := &battle.Env{Dice: new(dice.New(1, 0, dice.BattleDice))}
	for _, a := range actions {
		require.NoError(t, s.Apply(a, env), "%+v", a)
	}
}

func at(s *battle.State, col, row int) *danger.Report {
	return danger.New(s, 0).At(danger.Post{Hex: hexmap.At(col, row), Facing: hexmap.East})
}

var endTurn = battle.Action{Kind: battle.EndTurn}

func TestDangerEndsWithRangeAndSightAndCrouchingLessensIt(t *testing.T) {
	s := scene(t, "A . . . . B . # .", "Dummy", "Dummy")
	assert.Empty(t, at(s, 1, 0).Threats, "it cannot both move and shoot")
	assert.InDelta(t, 1, at(s, 2, 0).Odds.Mean(), 1e-9)
	assert.InDelta(t, 2, at(s, 4, 0).Odds.Mean(), 1e-9, "melee needs no roll")
	assert.Empty(t, at(s, 8, 0).Threats)
	assert.Nil(t, at(s, 7, 0), "a wall")
	assert.Nil(t, at(s, 5, 0), "the enemy's own hex")
	crouched := danger.New(s, 0).At(danger.Post{Hex: hexmap.At(2, 0), Crouched: true})
	assert.InDelta(t, 2.0/3, crouched.Odds.Mean(), 1e-9)
}

func TestShieldsThatStopEachEnemyDoNotStopThemAll(t *testing.T) {
	r := at(scene(t, ". . . B\nA . . .\n. . . B", "Shielded", "Dummy", "Dummy"), 1, 1)
	require.Len(t, r.Threats, 2)
	assert.Zero(t, r.Threats[0].Odds.Mean())
	assert.InDeltaSlice(t, []float64{0.75, 0, 0.25}, r.Odds[:3], 1e-9)
}

func TestOnlyOneOfTwoChargersGetsTheOpenBack(t *testing.T) {
	const open, walled = ". . . . B\nA . . . .\n. . . B .", ". . . . B\nA # . . .\n. . . B ."
	r := at(scene(t, open, "Dummy", "Charger", "Charger"), 2, 1)
	assert.InDelta(t, 4+2, r.Odds.Mean(), 1e-9)
	assert.Equal(t, battle.ID(1), r.Behind())
	assert.Equal(t, hexmap.At(1, 1), r.Threats[0].From)

	r = at(scene(t, walled, "Dummy", "Charger", "Charger"), 2, 1)
	assert.InDelta(t, 2+2, r.Odds.Mean(), 1e-9)
	assert.Equal(t, battle.None, r.Behind())
}

func TestAGrenadeReachesAHexPastTheRangeOfAShot(t *testing.T) {
	r := at(scene(t, ". . . . . . .\nA . . . . . B\n. . . . . . .", "Dummy", "Thrower"), 2, 1)
	require.Len(t, r.Threats, 1)
	assert.Equal(t, battle.ByPlasma, r.Threats[0].Cause)
	// Aimed next door: 1 damage on a 4 or 5 and 2 on a 6, 2 if it drifts onward, and 1 if it drifts to either side.
	assert.InDelta(t, 8.0/6, r.Odds.Mean(), 1e-9)
}

func TestAChargeCountsBeforeAndAfterItIsPlanted(t *testing.T) {
	s := scene(t, "A"+strings.Repeat(" .", 12)+" B", "Dummy", "Sapper")
	assert.Empty(t, at(s, 3, 0).Threats)
	assert.InDelta(t, 6, at(s, 4, 0).Odds.Mean(), 1e-9, "planted next to itself, with a radius of 8")
	play(t, s, endTurn, battle.Action{Kind: battle.PlantCharge, Figure: 1, Hex: hexmap.At(13, 0)})
	assert.Empty(t, at(s, 4, 0).Threats)
	assert.InDelta(t, 6, at(s, 5, 0).Odds.Mean(), 1e-9)
}

func TestAStuckGrenadeFollowsItsCarrierInTheRoundThatItIsDue(t *testing.T) {
	s := scene(t, "A . . B . . . . . . . .", "Dummy", "Thrower")
	play(t, s, endTurn)
	require.NoError(t, s.Apply(battle.Action{Kind: battle.ThrowPlasma, Figure: 1}, &battle.Env{Dice: new(dice.Scripted(4))}))
	assert.Empty(t, at(s, 11, 0).Threats)
	play(t, s, endTurn, battle.Action{Kind: battle.ChooseFirst})
	assert.InDelta(t, 2, at(s, 11, 0).Odds.Mean(), 1e-9)
}

func TestAnEnemyThatHasActedCountsNextRoundAgainstRenewedShieldsUnlessThereIsNone(t *testing.T) {
	s := scene(t, "A B", "Shielded", "Dummy")
	strike := battle.Action{Kind: battle.Melee, Figure: 1}
	play(t, s, endTurn, endTurn, battle.Action{Kind: battle.ChooseFirst, Army: 1}, strike, endTurn)
	assert.Empty(t, at(s, 0, 0).Threats, "this is the last round")

	s = scene(t, "A B", "Shielded", "Dummy")
	play(t, s, endTurn, strike)
	require.EqualValues(t, 2, s.Figure(0).ShieldsUsed)
	position := s.Position()
	position.Figures[1].Acted, position.Activation, position.Turn, position.Passed = true, battle.New(s.Setup).Activation, 0, [2]bool{false, true}
	s, err := battle.Restore(s.Setup, position)
	require.NoError(t, err)
	r := at(s, 0, 0)
	require.Len(t, r.Threats, 1)
	assert.True(t, r.Threats[0].NextRound)
	assert.Zero(t, r.Odds.Mean())
}

func TestAnAbilityWrittenAsDataIsAThreat(t *testing.T) {
	s := scene(t, "A . . . . . . . B", "Dummy", "Zapper")
	assert.Empty(t, at(s, 0, 0).Threats)
	assert.InDelta(t, 3, at(s, 1, 0).Odds.Mean(), 1e-9, "a walk of 2 and a reach of 5")
}

func TestAllThreatsTogetherMatchThePlayedDice(t *testing.T) {
	s := scene(t, ". . . . . B .\n. . . . . . B\nA . . . . . B\n. . . . . . .\n. . . . . B .", "Master Chief", "Marine (Private)", "Marine (Sergeant)", "Marine (Corporal)", "Linda")
	for s.Phase == battle.CommandTurn {
		play(t, s, endTurn)
	}
	r := at(s, 0, 2) // no plasma grenade, which a forecast has go off at once
	require.Len(t, r.Threats, 4)
	threats := slices.SortedFunc(slices.Values(r.Threats), func(a, b danger.Threat) int { return int(a.Figure - b.Figure) })
	play(t, s, endTurn)
	const trials = 3000
	got := make([]float64, len(r.Odds))
	for trial := range uint64(trials) {
		played, env := *s, &battle.Env{Dice: new(dice.New(2, trial, dice.BattleDice))}
		for _, threat := range threats {
			for _, a := range threat.Actions {
				_ = played.Apply(a, env) // refused once the Chief is dead
			}
			for again := threat.Attack(); played.Activation.Figure == threat.Figure; {
				if again.Use &= played.ShotOptions(played.Figure(again.Figure)); played.Apply(again, env) != nil {
					play(t, &played, battle.Action{Kind: battle.EndActivation, Figure: again.Figure, Facing: played.Figure(again.Figure).Facing})
				}
			}
		}
		got[s.Figure(0).Wounds-played.Figure(0).Wounds] += 1.0 / trials
	}
	require.Greater(t, r.Odds.Mean(), 0.5)
	for wounds, p := range r.Odds {
		assert.InDelta(t, p, got[wounds], 4*math.Sqrt(p*(1-p)/trials)+1e-9, "%d wounds", wounds)
	}
}

func open(tb testing.TB, id string, tournament bool) *game.Setup {
	tb.Helper()
	library, plan, err := scenario.Open(scenario.Options{}, id)
	require.NoError(tb, err)
	if plan.Missions, plan.MissionCommand, plan.GoalsOff = false, false, true; tournament {
		plan.Costs = library.CostSets()[0]
	}
	plan, err = plan.WithRule("activation", "army")
	require.NoError(tb, err)
	setup, err := library.Setup(plan)
	require.NoError(tb, err)
	return setup
}

// One map serves many hexes, so this also shows that no remembered forecast is used where it does not hold.
func TestEachThreatIsTheEnginesOwnForecastOfTheEnemysBestAttack(t *testing.T) {
	random, causes := rand.New(rand.NewPCG(1, 1)), map[battle.Cause]int{}
	for i, id := range []string{"standard", "outbreak", "thunder-run", "schism", "feeding-frenzy", "war-games"} {
		pairing := bot.NewPairing(bot.New(bot.Rush), bot.New(bot.Rush))
		pairing.Begin(open(t, id, i%2 == 1), 1, 0)
		for s, round := &pairing.Match.Battle, uint8(0); s.Phase != battle.Over && round < 5; pairing.Step(nil) {
			if s.Phase != battle.ActionTurn || s.Turn != s.First || s.Round == round {
				continue
			}
			round = s.Round
			victim := s.Fielded(s.Turn)[random.IntN(len(s.Fielded(s.Turn)))]
			m, moves := danger.New(s, victim), s.Options(nil, battle.Move, victim)
			for range min(len(moves), 5) {
				move, after := moves[random.IntN(len(moves))], *s
				post := danger.Post{Hex: move.Hex, Facing: hexmap.Direction(random.IntN(6)), Crouched: s.Figure(victim).Crouched, Spent: s.StaminaCost(move)}
				play(t, &after, move, battle.Action{Kind: battle.EndActivation, Figure: victim, Facing: post.Facing})
				if after.Turn == s.Turn {
					play(t, &after, endTurn)
				}
				checkThreats(t, &after, victim, m.At(post), random)
				for _, threat := range m.At(post).Threats {
					causes[threat.Cause]++
				}
			}
		}
	}
	for _, cause := range []battle.Cause{battle.ByShot, battle.ByMelee, battle.ByRearMelee, battle.ByRocket, battle.ByFrag, battle.ByPlasma, battle.ByInfest} {
		assert.Positive(t, causes[cause], cause)
	}
}

// checkThreats holds a report to the enemy's real turn.
func checkThreats(t *testing.T, s *battle.State, victim battle.ID, r *danger.Report, random *rand.Rand) {
	t.Helper()
	worst := map[battle.ID]float64{}
	for _, threat := range r.Threats {
		if threat.Attack().Kind == battle.Detonate {
			continue
		}
		staged := *s
		play(t, &staged, threat.Actions[:len(threat.Actions)-1]...)
		forecast, err := staged.Forecast(threat.Attack())
		require.NoError(t, err, "%+v", threat)
		if v, _ := forecast.Victim(victim); threat.Cause != battle.ByInfest {
			require.InDeltaSlice(t, v.Activation, threat.Odds, 1e-9, "%+v", threat)
		}
		worst[threat.Figure] = max(worst[threat.Figure], threat.Odds.Mean())
	}
	for _, enemy := range s.Fielded(s.Turn) {
		attacks := []battle.Kind{battle.Shoot, battle.Melee, battle.FireRocket, battle.ThrowFrag, battle.ThrowPlasma}
		require.LessOrEqual(t, best(s, enemy, victim, attacks...), worst[enemy]+1e-6, "figure %d where it stands", enemy)
		moves := s.Options(nil, battle.Move, enemy)
		for range min(len(moves), 4) {
			moved := *s
			play(t, &moved, moves[random.IntN(len(moves))])
			require.LessOrEqual(t, best(&moved, enemy, victim, battle.Shoot), worst[enemy]+1e-6, "figure %d after a move", enemy)
		}
	}
}

// best is the most wounds that any legal attack of some kinds, at a victim or the hexes around it, can expect of it.
func best(s *battle.State, enemy, victim battle.ID, kinds ...battle.Kind) (most float64) {
	for _, kind := range kinds {
		for _, a := range s.Options(nil, kind, enemy) {
			if kind <= battle.Melee && a.Target != victim || kind > battle.Melee && hexmap.Distance(a.Hex, s.Figure(victim).Hex) > 1 {
				continue
			}
			forecast, _ := s.Forecast(a)
			v, _ := forecast.Victim(victim)
			most = max(most, v.Activation.Mean())
		}
	}
	return most
}

// BenchmarkSixtyASide takes the figure nearest to the enemy once the armies have met.
func BenchmarkSixtyASide(b *testing.B) {
	for name, tournament := range map[string]bool{"printed": false, "tournament": true} {
		pairing := bot.NewPairing(bot.New(bot.Rush), bot.New(bot.Rush))
		pairing.Begin(open(b, "total-war", tournament), 1, 0)
		s := &pairing.Match.Battle
		for s.Phase != battle.ActionTurn || s.VP(0)+s.VP(1) < 600 {
			pairing.Step(nil)
		}
		post := func(f *battle.Figure, h hexmap.Hex) danger.Post {
			return danger.Post{Hex: h, Facing: danger.Facing(s, f, h)}
		}
		threats := func(id battle.ID) int {
			return len(danger.New(s, id).At(post(s.Figure(id), s.Figure(id).Hex)).Threats)
		}
		f := s.Figure(slices.MaxFunc(s.Fielded(s.Turn), func(x, y battle.ID) int { return threats(x) - threats(y) }))
		b.Run(name+"/first hex", func(b *testing.B) {
			for b.Loop() {
				threats(f.ID)
			}
		})
		b.Run(name+"/whole board", func(b *testing.B) {
			for b.Loop() {
				m := danger.New(s, f.ID)
				for h := range s.Setup.Board.Hexes().All() {
					m.At(post(f, h))
				}
			}
		})
	}
}
