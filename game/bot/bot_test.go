package bot_test

import (
	"flag"
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/rules"
	"skirmish/game/lab"
	"skirmish/game/lab/bench"
	"skirmish/game/lab/invent"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
	"skirmish/hexmap"
	"skirmish/units"
)

var fuzzGames = flag.Int("games", 300, "games of TestBotsFinishAnyBattleUnderAnyRules, a third as many of the take-over test")

func openBattle(tb testing.TB, name string) *game.Setup {
	tb.Helper()
	library, s, err := scenario.Open(scenario.Options{}, name)
	require.NoError(tb, err)
	setup, err := library.Setup(s)
	require.NoError(tb, err)
	return setup
}

// staged reads a battle from its map's rows and each army's list of units.
func staged(t *testing.T, rows, first, second string) *game.Setup {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "map.toml"), fmt.Appendf(nil, "name = 'Test'\nrows = '''%s'''", rows), 0o600))
	text := fmt.Sprintf("name = 'Test'\nmap = 'map.toml'\n[[army]]\nname = 'First'\nunits = [%s]\n[[army]]\nname = 'Second'\nunits = [%s]", first, second)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "battle.toml"), []byte(text), 0o600))
	return openBattle(t, filepath.Join(dir, "battle.toml"))
}

func varied(t *testing.T, setup *game.Setup, change func(*battle.Spec)) *game.Setup {
	t.Helper()
	spec := setup.Spec()
	change(&spec.Battle)
	changed, err := game.NewSetup(spec)
	require.NoError(t, err)
	return changed
}

func randomBattles(t *testing.T, size int, equal bool) bench.Battles {
	t.Helper()
	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	field, err := bench.RandomBattles(library, 77, size, equal)
	require.NoError(t, err)
	return field
}

func pairingOf(kind bot.Kind) *bot.Pairing { return bot.NewPairing(bot.New(kind), bot.New(kind)) }

// signature hashes every action of some games, and so every die that mattered.
func signature(pairing *bot.Pairing, setup *game.Setup, games int) string {
	hash := fnv.New64a()
	for number := range games {
		for pairing.Begin(setup, 1, uint64(number)); !pairing.Match.Over(); {
			seat, a := pairing.Step(nil)
			b := a.Battle
			fmt.Fprintln(hash, seat, uint8(b.Kind), b.Figure, b.Target, uint16(b.Hex), uint8(b.Facing), uint32(b.Use), uint8(b.Gait), uint8(b.Stat))
		}
		r := pairing.Match.Result()
		fmt.Fprintf(hash, "{%v %v %v %v}\n", r.Winner, r.Draw, r.OnPoints, r.VP)
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}

// An optimisation must leave these as they are. A change to the rules or to a bot's judgement replaces them.
func TestSignature(t *testing.T) {
	standard := openBattle(t, "standard")
	assert.Equal(t, "454cbd491b7d3482", signature(pairingOf(bot.Rush), standard, 100))
	assert.Equal(t, "081dd8087791bdea", signature(pairingOf(bot.Tactical), standard, 200))
	assert.Equal(t, "7582771ad483b589", signature(pairingOf(bot.Tactical), specialists(t), 100))
	assert.Equal(t, "123bf8f7a6623f33", signature(bot.NewPairing(bot.NewSearch(1000), bot.New(bot.Tactical)), standard, 2))
}

// specialists holds every ability, on printed units alone.
func specialists(t *testing.T) *game.Setup {
	t.Helper()
	options := scenario.Options{Set: []string{"Elite.abilities+=Berserker", "Marine (Corporal).abilities+=Plasma Coils"}}
	library, s, err := scenario.Open(options, "standard")
	require.NoError(t, err)
	s.Armies[0] = units.Army{Name: "Humans"}
	for _, name := range []string{"Linda", "Kelly", "Sam", "Fred", "Marine (Officer)", "Marine (Sergeant)", "Marine (Corporal)"} {
		s.Armies[0] = s.Armies[0].With(name, 1)
	}
	s.Armies[1] = units.Army{Name: "Others"}.With("Elite", 2).With("Purple Elite", 1).With("Jackal", 2).With("Grunt", 4).With("Spore", 10)
	setup, err := library.Setup(s)
	require.NoError(t, err)
	return setup
}

func TestTacticalPutsEveryAbilityToWork(t *testing.T) {
	setup, pairing := specialists(t), pairingOf(bot.Tactical)
	var uses [units.MaxAbilities]uint32
	for number := range uint64(300) {
		pairing.Begin(setup, 2, number)
		pairing.Finish()
		for ability, n := range pairing.Match.Battle.Uses {
			uses[ability] += n
		}
	}
	for ability := range units.AbilityCount {
		assert.Positive(t, uses[ability], ability)
	}
}

// Each bar is the figure in docs/performance.md, less three standard errors of so few games.
func TestLadder(t *testing.T) {
	field, trials := randomBattles(t, 30, true), bench.Trials{Seed: 3, Workers: runtime.GOMAXPROCS(0)}
	for _, rung := range []struct {
		bot, against bot.Kind
		games        int
		claimed      float64
	}{
		{bot.Tactical, bot.Random, 120, 0.999},
		{bot.Tactical, bot.Rush, 400, 0.995},
		{bot.Novice, bot.Rush, 200, 0.98},
		{bot.Tactical, bot.Novice, 300, 0.78},
	} {
		score, err := trials.Duel(t.Context(), field, rung.games, bench.Of(rung.bot), bench.Of(rung.against))
		require.NoError(t, err)
		assert.GreaterOrEqual(t, score.Mean(), rung.claimed-3*math.Sqrt(rung.claimed*(1-rung.claimed)/float64(rung.games)), "%+v", rung)
	}
}

func TestAFarBetterChiefDoesBetter(t *testing.T) {
	score := func(change string) float64 {
		library, plan, err := scenario.Open(scenario.Options{Set: []string{"Master Chief." + change}}, "standard")
		require.NoError(t, err)
		setup, err := library.Setup(plan)
		require.NoError(t, err)
		var score stats.Score
		eachGame(setup, bot.Tactical, 250, func(m *game.Match) { score.Add(lab.ResultOf(0, m.Result())) })
		return score.Mean()
	}
	for _, change := range [][2]string{{"attack=1", "attack=5"}, {"wounds=2", "wounds=10"}, {"range=2", "range=14"}} {
		assert.Greater(t, score(change[1]), score(change[0])+0.1, change)
	}
}

func TestBotsFinishInventedBattles(t *testing.T) {
	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	pairings := []*bot.Pairing{pairingOf(bot.Tactical), bot.NewPairing(bot.New(bot.Novice), bot.New(bot.Rush)), bot.NewPairing(bot.NewSearch(50), bot.New(bot.Random))}
	var board *hexmap.Board
	for number := range uint64(*fuzzGames) {
		maker := invent.New(6, number)
		if maker.Defined = 60; number%30 == 0 {
			board, err = maker.Board()
			require.NoError(t, err)
		}
		setup, err := maker.Match(maker.Battle(board, maker.Switches(rules.Default()), false), &library.Missions)
		require.NoError(t, err)
		pairing := pairings[max(int(number%12)-9, 0)]
		pairing.Begin(setup, 6, number)
		requireAnEnd(t, pairing)
	}
}

// Two workers, or two machines, must agree, so a game may not depend on what its bots have played before.
func TestEarlierInventedGamesDoNotChangePlay(t *testing.T) {
	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	board, err := invent.New(7, 0).Board()
	require.NoError(t, err)
	used := pairingOf(bot.Tactical)
	for number := range uint64(*fuzzGames / 10) {
		maker := invent.New(7, number)
		maker.Defined = int(number % 2 * 60)
		setup, err := maker.Match(maker.Battle(board, maker.Switches(rules.Default()), false), &library.Missions)
		require.NoError(t, err)
		for earlier := range uint64(6) {
			used.Begin(setup, 2, earlier)
			used.Finish()
		}
		require.Equal(t, signature(pairingOf(bot.Tactical), setup, 2), signature(used, setup, 2), "battle %d", number)
	}
}

// requireAnEnd plays a match on, and fails, where Finish would hang, if it never ends.
func requireAnEnd(t *testing.T, pairing *bot.Pairing) {
	t.Helper()
	for steps := 0; !pairing.Match.Over(); steps++ {
		if steps == 100_000 {
			t.Fatalf("the game is still in round %d after %d actions", pairing.Match.Battle.Round, steps)
		}
		pairing.Step(nil)
	}
}

// A pairing panics on a refused action, so finishing shows that every choice was allowed.
func TestBotsFinishAnyBattleUnderAnyRules(t *testing.T) {
	chance := rand.New(rand.NewPCG(4, 4))
	pairings := []*bot.Pairing{
		pairingOf(bot.Tactical), bot.NewPairing(bot.New(bot.Rush), bot.New(bot.Tactical)),
		bot.NewPairing(bot.New(bot.Tactical), bot.New(bot.Random)), bot.NewPairing(bot.New(bot.Random), bot.New(bot.Rush)),
		bot.NewPairing(bot.NewSearch(50), bot.New(bot.Random)),
	}
	field := randomBattles(t, 20, false)
	for number := range *fuzzGames {
		setup := varied(t, field[number%len(field)], func(spec *battle.Spec) { scramble(t, chance, spec) })
		pairing := pairings[chance.IntN(len(pairings)*4-3)/4]
		pairing.Begin(setup, 5, uint64(number))
		requireAnEnd(t, pairing)
	}
}

// scramble changes some rules, and gives some figures abilities and stats that no card has.
func scramble(t *testing.T, chance *rand.Rand, spec *battle.Spec) {
	t.Helper()
	for _, rule := range rules.All() {
		switch {
		case chance.IntN(5) > 0:
		case rule.Options != nil:
			require.NoError(t, rule.Set(&spec.Rules, rule.Options[1]))
		default:
			require.NoError(t, rule.Set(&spec.Rules, fmt.Sprint(rule.Min+chance.IntN(min(rule.Max-rule.Min, 6)+1))))
		}
	}
	for army := range spec.Armies {
		cards := append([]units.Unit(nil), spec.Armies[army].Units...)
		for i := range cards {
			if card := &cards[i]; chance.IntN(3) == 0 {
				card.Attack, card.Speed, card.Stamina, card.Abilities = chance.IntN(5), chance.IntN(8), chance.IntN(6), nil
				for ability := range units.AbilityCount {
					if roll := chance.IntN(12); roll < 3 {
						card.Abilities = append(card.Abilities, units.Tagged{Ability: ability, Tag: []units.Tag{units.Programming, ability.DefaultTag()}[min(roll, 1)]})
					}
				}
			}
		}
		spec.Armies[army].Units = cards
	}
}

func TestEqualBotsScoreEvenlyOnTheMirror(t *testing.T) {
	mirror := varied(t, openBattle(t, "standard"), func(spec *battle.Spec) { spec.Armies[1].Units = spec.Armies[0].Units })
	for kind, games := range map[bot.Kind]uint64{bot.Random: 300, bot.Rush: 3000, bot.Tactical: 1000} {
		pairing := pairingOf(kind)
		var score stats.Score
		for number := range games {
			pairing.Begin(mirror, 6, number)
			pairing.Finish()
			score.Add(lab.ResultOf(0, pairing.Match.Result()))
		}
		assert.True(t, score.Within(3).Holds(0.5), "%s: %+v", kind, score)
	}
}

func TestPlayAllocatesNothing(t *testing.T) {
	setup := specialists(t)
	for _, pairing := range []*bot.Pairing{pairingOf(bot.Random), pairingOf(bot.Rush), pairingOf(bot.Tactical), bot.NewPairing(bot.NewSearch(100), bot.New(bot.Rush))} {
		number := uint64(0)
		assert.Zero(t, testing.AllocsPerRun(50, func() {
			number++
			pairing.Begin(setup, 7, number)
			pairing.Finish()
		}))
	}
}

func TestEarlierGamesDoNotChangePlay(t *testing.T) {
	standard, used := openBattle(t, "standard"), pairingOf(bot.Tactical)
	signature(used, specialists(t), 20)
	assert.Equal(t, signature(pairingOf(bot.Tactical), standard, 20), signature(used, standard, 20))
}

func TestNamesDoNotChangePlay(t *testing.T) {
	setup := specialists(t)
	renamed := varied(t, setup, func(spec *battle.Spec) {
		for army := range spec.Armies {
			cards := append([]units.Unit(nil), spec.Armies[army].Units...)
			for i := range cards {
				cards[i].Name = fmt.Sprint("Unit ", army, i)
			}
			spec.Armies[army].Units = cards
		}
	})
	assert.Equal(t, signature(pairingOf(bot.Tactical), setup, 20), signature(pairingOf(bot.Tactical), renamed, 20))
}

func TestSearchDoesNotSeeFutureDice(t *testing.T) {
	setup, pairing := openBattle(t, "standard"), pairingOf(bot.Tactical)
	searcher := bot.NewSearch(2000)
	choose := func(m *game.Match) game.Action {
		var view game.View
		m.View(m.Turn(), &view)
		searcher.Seed(8, 0, m.Turn())
		return searcher.Choose(&view)
	}
	for pairing.Begin(setup, 8, 0); !pairing.Match.Over(); pairing.Step(nil) {
		position := pairing.Match.Position()
		position.Seed++
		otherDice, err := game.Restore(setup, position)
		require.NoError(t, err)
		require.Equal(t, choose(&pairing.Match), choose(otherDice))
	}
}

// In the first round of the standard battle the armies are some twenty hexes apart.
func TestNoBotWastesItsEMPBeforeTheFight(t *testing.T) {
	setup := openBattle(t, "standard")
	for _, player := range []*bot.Bot{bot.New(bot.Tactical), bot.NewSearch(1000)} {
		pairing := bot.NewPairing(player, bot.New(bot.Rush))
		for number := range uint64(30) {
			for pairing.Begin(setup, 10, number); pairing.Match.Battle.Phase != battle.ActionTurn; {
				pairing.Step(nil)
			}
			assert.Zero(t, pairing.Match.Battle.Uses[units.EMP])
		}
	}
}

func TestBotsFindTheirWayRoundWalls(t *testing.T) {
	setup := staged(t, `
		A . # . . . . . # . B
		A . # . # # # . # . B
		. . # . . # . . # . .
		. . # # . # . # # . .
		. . . . . # . . . . .`, `"2x Elite"`, `"Grunt"`)
	for _, kind := range []bot.Kind{bot.Rush, bot.Tactical} {
		pairing := pairingOf(kind)
		for number := range uint64(20) {
			pairing.Begin(setup, 9, number)
			pairing.Finish()
			assert.False(t, pairing.Match.Result().OnPoints, "%s bots never met", kind)
		}
	}
}

// Across the water the Sergeant has only blasts. It fires at a lone enemy, but not at a Spore among dearer friends.
func TestTacticalSparesItsFriends(t *testing.T) {
	const lake = `
		A ~ ~ ~ ~ ~ . . B
		~ ~ ~ ~ ~ ~ . . .
		~ ~ ~ ~ ~ ~ . . .`
	choice := func(friendsAt ...string) battle.Kind {
		setup := staged(t, lake+"\nA A ~ ~ ~ ~ ~ ~ ~", `"Marine (Sergeant)", "2x Marine (Private)"`, `"Spore"`)
		pairing := pairingOf(bot.Rush)
		for pairing.Begin(setup, 1, 0); pairing.Match.Battle.Phase != battle.ActionTurn; {
			pairing.Step(nil)
		}
		position := pairing.Match.Position()
		position.Battle.Turn, position.Battle.First = 0, 0
		for i, at := range append([]string{"0,0"}, append(friendsAt, "7,1")...) {
			require.NoError(t, position.Battle.Figures[i].Hex.UnmarshalText([]byte(at)))
			position.Battle.Figures[i].Acted = i > 0
		}
		match, err := game.Restore(setup, position)
		require.NoError(t, err)
		var view game.View
		match.View(0, &view)
		return bot.New(bot.Tactical).Choose(&view).Battle.Kind
	}
	assert.Equal(t, battle.FireRocket, choice("0,3", "1,3"))
	assert.NotContains(t, []battle.Kind{battle.FireRocket, battle.ThrowFrag}, choice("8,1", "8,2"))
}

func BenchmarkStandard(b *testing.B) {
	setup := openBattle(b, "standard")
	for _, kind := range []bot.Kind{bot.Rush, bot.Tactical} {
		b.Run(kind.String(), func(b *testing.B) {
			pairing := pairingOf(kind)
			b.ReportAllocs()
			for number := uint64(0); b.Loop(); number++ {
				pairing.Begin(setup, 1, number)
				pairing.Finish()
			}
		})
	}
}
