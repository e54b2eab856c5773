package bot_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/bot/tactics"
	"skirmish/game/engine/battle"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
	"skirmish/units"
)

func TestTacticalInfestsOnlyWhereThatCanPay(t *testing.T) {
	const yard = `
		A A . . . . B B
		A A . . . . B B
		A A . . . . B B
		A A . . . . B B`
	counters := func(infesters string) (placed int) {
		setup := varied(t, staged(t, yard, infesters, `"2x Marine (Corporal)"`), func(spec *battle.Spec) {
			spec.Armies[0].Units = slices.Clone(spec.Armies[0].Units)
			for i := range spec.Armies[0].Units {
				spec.Armies[0].Units[i].Abilities = []units.Tagged{units.Infest.Tagged()}
			}
		})
		pairing := pairingOf(bot.Tactical)
		for number := range uint64(30) {
			for pairing.Begin(setup, 1, number); !pairing.Match.Over(); {
				if _, a := pairing.Step(nil); a.Battle.Kind == battle.Infest {
					placed++
				}
			}
		}
		return placed
	}
	assert.Zero(t, counters(`"Brute Captain"`), "one figure with 4 stamina can never place 5 counters")
	assert.Zero(t, counters(`"4x Brute Warrior"`), "two blows kill what five counters would convert")
	assert.Greater(t, counters(`"8x Spore"`), 30, "a swarm has nothing better")
}

// A defender that huddles round what it must keep alive gives up the approaches, and an attacker that
// prizes every kill too highly comes on piecemeal. Either does far worse than one that just fights.
func TestKnowingTheGoalIsNoHandicap(t *testing.T) {
	blind := bot.Tactical.Style()
	blind.IgnoresStakes = true
	score := func(setup *game.Setup, second *bot.Bot) (s stats.Score) {
		pairing := bot.NewPairing(bot.New(bot.Tactical), second)
		for number := range uint64(500) {
			pairing.Begin(setup, 1, number)
			pairing.Finish()
			s.Add(lab.ResultOf(1, pairing.Match.Result()))
		}
		return s
	}
	for _, name := range []string{"assault", "flood-tide"} {
		setup := openBattle(t, name)
		require.NotEmpty(t, setup.Spec().Goals)
		assert.Greater(t, score(setup, bot.New(bot.Tactical)).Mean(), score(setup, bot.NewPlanned(tactics.New(tactics.Trained(), blind))).Mean()-0.04, name)
	}
}

func TestTacticalTakesAFigureThatItCouldAsWellKill(t *testing.T) {
	setup := varied(t, staged(t, "A . B\n. . B\n. . B", `"Fighting Flood"`, `"3x Grunt Medic"`), func(spec *battle.Spec) { spec.Rules.InfestCounters = 1 })
	pairing, taken := bot.NewPairing(bot.New(bot.Tactical), bot.New(bot.Rush)), 0
	for number := range uint64(10) {
		for pairing.Begin(setup, 1, number); !pairing.Match.Over(); {
			if _, a := pairing.Step(nil); a.Battle.Kind == battle.Infest {
				taken++
			}
		}
	}
	assert.Positive(t, taken)
}

func TestNobodyBleedsToDeathForLessThanItIsWorth(t *testing.T) {
	rages := func(wounds int) (begun int) {
		setup := varied(t, staged(t, "A . B\nA . B\nA . B", `"3x Brute Warrior"`, `"3x Marine (Corporal)"`), func(spec *battle.Spec) {
			spec.Armies[0].Units = slices.Clone(spec.Armies[0].Units)
			for i := range spec.Armies[0].Units {
				card := &spec.Armies[0].Units[i]
				card.Wounds, card.Abilities = wounds, []units.Tagged{units.Berserker.Tagged()}
			}
		})
		pairing := pairingOf(bot.Tactical)
		for number := range uint64(30) {
			for pairing.Begin(setup, 1, number); !pairing.Match.Over(); {
				if _, a := pairing.Step(nil); a.Battle.Kind == battle.GoBerserk {
					begun++
				}
			}
		}
		return begun
	}
	assert.Zero(t, rages(1), "no Marine is worth a Brute's life")
	assert.Positive(t, rages(6))
}

// Each of these tempts a bot to draw its gunners into a huddle, or to drain their stamina.
func TestAnAbilityThatMayGoUnusedIsNoHandicap(t *testing.T) {
	for name, ability := range map[string]string{
		"pointed at one friend": "when = 'action'\ntarget = 'friend'\nreach = 3\nshields = 2\nlasts = 1",
		"for all friends near":  "when = 'action'\nto = 'friends'\nwithin = 2\ngive_stamina = 2",
		"dear in stamina":       "when = 'action'\ntakes = 'nothing'\nstamina = 2\nhit = 1\nlasts = 2",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var score stats.Score
			pairing, gift := pairingOf(bot.Tactical), defined(t, ability)
			for number, battleOf := range randomBattles(t, 40, true) {
				for army := range battle.Army(2) {
					setup := varied(t, battleOf, func(spec *battle.Spec) {
						cards := slices.Clone(spec.Armies[army].Units)
						for i := range cards {
							cards[i].Abilities = append(slices.Clone(cards[i].Abilities), gift)
						}
						spec.Armies[army].Units = cards
					})
					for repeat := range 12 {
						pairing.Begin(setup, uint64(number), uint64(repeat))
						pairing.Finish()
						score.Add(lab.ResultOf(army, pairing.Match.Result()))
					}
				}
			}
			t.Log(score.Mean())
			assert.Greater(t, score.Mean(), 0.47)
		})
	}
}

func defined(t *testing.T, keys string) units.Tagged {
	t.Helper()
	path := filepath.Join(t.TempDir(), "gift.toml")
	require.NoError(t, os.WriteFile(path, []byte("[[ability]]\nname = 'Gift'\n"+keys), 0o600))
	library, err := scenario.Load(scenario.Options{Data: []string{path}})
	require.NoError(t, err)
	roster, err := library.Roster(library.Blank())
	require.NoError(t, err)
	abilities := roster.Abilities()
	return abilities[slices.IndexFunc(abilities, func(a units.Tagged) bool { return a.Name() == "Gift" })]
}

// Guns that already bear on each other want the first shot. Guns that must walk into range want the enemy to do it.
func TestTacticalGoesFirstOnlyWhereThatPays(t *testing.T) {
	timesFirst := func(gap int) (first int) {
		row := "A A " + strings.Repeat(". ", gap) + "B B\n"
		setup := staged(t, strings.Repeat(row, 4), `"4x Marine (Corporal)"`, `"4x Marine (Corporal)"`)
		pairing := pairingOf(bot.Tactical)
		for number := range uint64(20) {
			for pairing.Begin(setup, 1, number); pairing.Match.Battle.Phase != battle.Initiative; {
				pairing.Step(nil)
			}
			if seat, a := pairing.Step(nil); a.Battle.Army == seat {
				first++
			}
		}
		return first
	}
	assert.GreaterOrEqual(t, timesFirst(4), 18)
	assert.LessOrEqual(t, timesFirst(18), 2)
}
