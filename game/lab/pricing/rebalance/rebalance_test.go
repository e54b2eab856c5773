package rebalance

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/bot"
	"skirmish/game/engine/rules"
	"skirmish/game/lab"
	"skirmish/game/lab/pricing"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
	"skirmish/hexmap"
	"skirmish/units"
)

func rushRunner(seed uint64) *lab.Runner {
	return lab.NewRunner(lab.Method{Bots: [2]bot.Kind{bot.Rush, bot.Rush}, Seed: seed}, 2)
}

func trooper(name string, attack, wounds int) units.Unit {
	return units.Unit{Name: name, Side: "Human", Cost: 100, Attack: attack, Range: 8, Defense: 4, Speed: 4, Wounds: wounds}
}

// planted has Line as its anchor, a twin of it, and two more at its cost: one far better, and one far worse.
func planted(t *testing.T, wanted ...int) Units {
	t.Helper()
	board, err := hexmap.Generate(12, 16, 1)
	require.NoError(t, err)
	cards := []units.Unit{trooper("Line", 3, 5), trooper("Twin", 3, 5), trooper("Bargain", 3, 9), trooper("Swindle", 2, 4)}
	arena := pricing.Arena{Units: cards, Boards: []*hexmap.Board{board}, Rules: rules.Default(), Rounds: 12}
	return Units{Arena: arena, Wanted: wanted, Anchors: cards[:1], Within: 0.1, MostGames: 20_000}
}

func TestAPlantedMispricingIsMended(t *testing.T) {
	q := planted(t, 1, 2, 3)
	r, err := q.Run(t.Context(), rushRunner(1))
	require.NoError(t, err)
	assert.True(t, r.Units[0].Fair)
	assert.Empty(t, r.Units[0].Answers)

	mended := pricing.Pricing{Arena: q.Arena, Wanted: []int{2, 3}, Anchors: q.Anchors, Precision: 0.05, MostGames: 20_000}
	mended.Arena.Units = slices.Clone(q.Arena.Units)
	for _, card := range mended.Wanted {
		u := r.Units[card-1]
		assert.False(t, u.Fair)
		require.Greater(t, len(u.Answers), 1)
		assert.NotEqual(t, u.Answers[0].Changes, u.Answers[1].Changes)
		assert.LessOrEqual(t, len(u.Answers[0].Changes), 3)
		mended.Arena.Units[card] = u.Answers[0].card
	}
	p, err := mended.Run(t.Context(), rushRunner(2))
	require.NoError(t, err)
	for _, price := range p.Prices {
		assert.InDelta(t, 100, price.Fair, 13, price.Unit)
	}
}

func TestLockedStatsStay(t *testing.T) {
	q := planted(t, 2)
	for stat := range units.StatCount {
		if stat != units.Wounds {
			q.Locks = append(q.Locks, Lock{Stat: stat.String()})
		}
	}
	r, err := q.Run(t.Context(), rushRunner(1))
	require.NoError(t, err)
	require.Len(t, r.Changes, 1)
	assert.Equal(t, "wounds", r.Changes[0].Stat)
	assert.Contains(t, []int{4, 5, 6}, r.Changes[0].To, "two hits then kill it, as they do Line")

	q.Locks = Locks{{Unit: "bargain"}}
	r, err = q.Run(t.Context(), rushRunner(1))
	require.NoError(t, err)
	assert.Empty(t, r.Changes)
	assert.False(t, r.Units[0].Fair)
}

func TestLockingMeleeLocksAnAttackThatItFollows(t *testing.T) {
	q := planted(t, 3)
	q.Locks = Locks{{Stat: "melee"}}
	r, err := q.Run(t.Context(), rushRunner(1))
	require.NoError(t, err)
	require.NotEmpty(t, r.Units[0].Answers)
	for _, answer := range r.Units[0].Answers {
		assert.Equal(t, 2, units.Melee.Of(&answer.card))
	}
}

func TestALineupThatDoesNotFightIsNotEven(t *testing.T) {
	drawn := lab.Score{Score: stats.Score{Draws: 10}}
	assert.Zero(t, lean(&Lineup{played: drawn}))
	drawn.Bloodless = 10
	assert.Greater(t, lean(&Lineup{played: drawn}), lab.EvenMargin)
}

func TestAHugeRostersRecruitsAreThinnedAcrossItsWorths(t *testing.T) {
	recruits := make([]slot, 10*mostRecruits)
	for i := range recruits {
		recruits[i].worth = float64(len(recruits) - i)
	}
	kept := spread(recruits)
	require.Len(t, kept, mostRecruits)
	assert.Equal(t, []float64{1, 591}, []float64{kept[0].worth, kept[mostRecruits-1].worth})
}

func TestLocksAreReadAsPeopleTypeThem(t *testing.T) {
	var roster units.Roster
	require.NoError(t, roster.Put(new(trooper("Mk. II, Heavy", 1, 1))))
	for text, want := range map[string]Locks{
		"Wounds": {{Stat: "wounds"}}, "attack, range": {{Stat: "attack"}, {Stat: "range"}},
		"mk. ii, heavy": {{Unit: "Mk. II, Heavy"}}, "Mk. II, Heavy.Speed": {{"Mk. II, Heavy", "speed"}},
	} {
		got, err := ParseLocks(text, &roster)
		require.NoError(t, err, text)
		assert.Equal(t, want, got)
	}
	_, err := ParseLocks("woonds", &roster)
	require.ErrorContains(t, err, "a lock is a unit, UNIT.STAT or one of attack")
}

func TestAnUnevenScenarioIsMadeEvenAndSavedWhole(t *testing.T) {
	folder := t.TempDir()
	original, saved := filepath.Join(folder, "raid.toml"), filepath.Join(folder, "out", "even.toml")
	require.NoError(t, os.WriteFile(filepath.Join(folder, "dear.toml"), []byte("[costs]\nElite = 151\n"), 0o600))
	require.NoError(t, os.WriteFile(original, []byte(`map = "outpost"
costs = "dear"
# Six to three.
[[army]]
name = "Many"
units = ["4x Elite", "2x Elite"]

[[army]]
name = "Few"
units = [
  "3x Elite", # the guard
]
`), 0o600))
	library, s, err := scenario.Open(scenario.Options{}, original)
	require.NoError(t, err)
	r, err := Armies{Library: library, Scenario: s, Games: 1500}.Run(t.Context(), rushRunner(1))
	require.NoError(t, err)
	assert.Greater(t, r.Before.Score.Low, 0.9)
	require.True(t, r.Answers[0].Even, r.Answers)
	assert.LessOrEqual(t, len(r.Changes), 2)

	require.ErrorContains(t, r.Save(original), "never replaced")
	require.NoError(t, r.Save(saved))
	text, err := os.ReadFile(saved)
	require.NoError(t, err)
	assert.Contains(t, string(text), "# the guard")
	library, again, err := scenario.Open(scenario.Options{}, saved)
	require.NoError(t, err)
	assert.Equal(t, []any{s.Name, r.Chosen().Armies, 151}, []any{again.Name, again.Armies, again.Costs.Costs["Elite"]})
	setup, err := library.Setup(again)
	require.NoError(t, err)
	summary, err := lab.Sim{Setup: setup, Games: 1000}.Run(t.Context(), rushRunner(2), nil)
	require.NoError(t, err)
	assert.InDelta(t, 0.5, summary.Score.Value, 0.1)

	r, err = Armies{Library: library, Scenario: s, Games: 200, Locks: Locks{{Unit: "Elite"}}}.Run(t.Context(), rushRunner(1))
	require.NoError(t, err)
	assert.NotEmpty(t, r.Changes)
	assert.False(t, slices.ContainsFunc(r.Changes, func(c Change) bool { return c.Unit == "Elite" }))
}

func TestTheChosenAnswerIsTheOneTold(t *testing.T) {
	first, second := Version{Fair: true, Changes: []Change{{Stat: "wounds"}}}, Version{Changes: []Change{{Stat: "range"}}}
	r := UnitsResult{Units: []Unit{{Answers: []Version{first, second}}, {Version: Version{Fair: true}}}}
	r.Choose(2)
	assert.Equal(t, second, r.Units[0].Chosen())
	assert.True(t, r.Units[1].Chosen().Fair)
	assert.Equal(t, second.Changes, r.Changes)
}
