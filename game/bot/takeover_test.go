package bot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/rules"
	"skirmish/game/scenario"
	"skirmish/hexmap"
	"skirmish/units"
)

// A hint, or a bot that takes a person's seat, meets positions that no bot would have brought about.
func TestBotsTakeOverAtAnyStepWithDataAtItsLimits(t *testing.T) {
	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	chance, field := rand.New(rand.NewPCG(5, 5)), randomBattles(t, 10, false)
	players := []*bot.Bot{bot.New(bot.Random), bot.New(bot.Random), bot.New(bot.Rush), bot.New(bot.Tactical), bot.New(bot.Tactical)}
	searcher := bot.NewSearch(1)
	var view game.View
	for number := range uint64(*fuzzGames / 3) {
		spec := field[int(number)%len(field)].Spec()
		if spec.Battle.Rounds = 5; number&1 == 1 {
			spec.Missions, spec.MissionCommand = &library.Missions, &library.MissionCommand
		}
		scramble(t, chance, &spec.Battle)
		pushToLimits(t, chance, &spec.Battle)
		if number&2 != 0 {
			cramp(t, chance, &spec.Battle)
		}
		setup, err := game.NewSetup(spec)
		require.NoError(t, err)
		for m := game.New(setup, 10, number); !m.Over(); {
			player := players[chance.IntN(len(players))]
			if chance.IntN(40) == 0 {
				player = searcher
			}
			m.View(m.Turn(), &view)
			a := player.Choose(&view)
			require.NoError(t, m.Apply(m.Turn(), a, nil), "game %d: %+v", number, a)
		}
	}
}

// pushToLimits gives some rules and stats their least or greatest value, and some figures another trait.
func pushToLimits(t *testing.T, chance *rand.Rand, spec *battle.Spec) {
	t.Helper()
	either := func(least, most int) int { return least + chance.IntN(2)*(most-least) }
	for _, rule := range rules.All() {
		if rule.Options == nil && chance.IntN(6) == 0 {
			require.NoError(t, rule.Set(&spec.Rules, fmt.Sprint(either(rule.Min, rule.Max))))
		}
	}
	for army := range spec.Armies {
		cards := slices.Clone(spec.Armies[army].Units)
		for i := range cards {
			for stat := range units.StatCount {
				if chance.IntN(6) == 0 {
					stat.Set(&cards[i], either(stat.Bounds()))
				}
			}
			if chance.IntN(4) == 0 {
				cards[i].Traits = append(slices.Clone(cards[i].Traits), units.Trait(chance.IntN(int(units.TraitCount))))
			}
		}
		spec.Armies[army].Units = cards
	}
}

// cramp puts a few of each army on a tiny board of any terrain, with zones that only just hold them.
func cramp(t *testing.T, chance *rand.Rand, spec *battle.Spec) {
	t.Helper()
	var hexes []hexmap.Terrain
	for army, zone := range []hexmap.Terrain{hexmap.ZoneA, hexmap.ZoneB} {
		force := &spec.Armies[army]
		force.Units = force.Units[:1+chance.IntN(min(len(force.Units), 5))]
		hexes = append(hexes, zone)
		for _, card := range force.Units[1:] {
			if !slices.Contains(card.Traits, units.Drop) || slices.Contains(card.Traits, units.Structure) {
				hexes = append(hexes, zone)
			}
		}
	}
	width := 1 + chance.IntN(6)
	for extra := chance.IntN(20); extra > 0 || len(hexes)%width != 0; extra-- {
		hexes = append(hexes, hexmap.Terrain(chance.IntN(int(hexmap.Terrains))))
	}
	chance.Shuffle(len(hexes), func(i, j int) { hexes[i], hexes[j] = hexes[j], hexes[i] })
	var err error
	spec.Board, err = hexmap.NewBoard("Cramped", slices.Collect(slices.Chunk(hexes, width)))
	require.NoError(t, err)
}
