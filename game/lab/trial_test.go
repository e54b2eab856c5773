package lab

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/rules"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
	"skirmish/hexmap"
	"skirmish/units"
)

func compare(t *testing.T, before, after *game.Setup, mostGames, workers int) *ComparisonResult {
	t.Helper()
	q := Comparison{Trial: NewTrial(true, before, after), Test: stats.Test{Margin: DefaultMargin, Precision: 0.5}, MostGames: mostGames}
	c, err := q.Run(t.Context(), runnerOf(bot.Rush, workers), nil)
	require.NoError(t, err)
	return c
}

func TestAComparisonGivesEachVerdict(t *testing.T) {
	plain, tough := patrol(t), patrol(t, "Grunt.wounds=90")
	for verdict, versions := range map[stats.Verdict][2]*game.Setup{
		stats.Stronger: {tough, plain}, stats.Weaker: {plain, tough}, stats.Equivalent: {plain, plain},
	} {
		c := compare(t, versions[Before], versions[After], 1e6, 1)
		assert.Equal(t, verdict, c.Verdict)
		assert.Less(t, c.Games, 2000, "it stops as soon as it knows")
		assert.InDelta(t, c.After.Value-c.Before.Value, c.Delta, 1e-9)
		assert.Equal(t, c, compare(t, versions[Before], versions[After], 1e6, 3), "it stops at the same game on any workers")
	}
	short := compare(t, plain, plain, 20, 1)
	assert.Equal(t, stats.Undecided, short.Verdict)
	assert.Equal(t, 20, short.Games)
}

func TestArmiesChangeEndsWhereTheyFit(t *testing.T) {
	trial := NewTrial(true, standard(t, set()))
	assert.False(t, trial.Game(0, 4).Battle.SwapZones)
	assert.True(t, trial.Game(0, 5).Battle.SwapZones)
	assert.False(t, NewTrial(false, standard(t, set())).ChangesEnds())

	lopsided, err := hexmap.NewBoard("Lopsided", [][]hexmap.Terrain{{hexmap.ZoneA, hexmap.ZoneA, hexmap.Open, hexmap.ZoneB}})
	require.NoError(t, err)
	siege := standard(t, set(), armies(units.Squad{Count: 2, Unit: "Grunt"}, units.Squad{Count: 1, Unit: "Elite"}), func(s *scenario.Scenario) { s.Board = lopsided })
	assert.False(t, NewTrial(true, siege).ChangesEnds())
}

func TestChangesAreNamedWithTheirExactOdds(t *testing.T) {
	duel := armies(units.Squad{Count: 1, Unit: "Grunt"}, units.Squad{Count: 1, Unit: "Marine (Private)"})
	before := standard(t, set(), duel)
	after := standard(t, scenario.Options{Set: []string{"Grunt.attack=4", "Linda.wounds=1"}, Rules: []string{"c4_radius=1"}}, duel)
	assert.Equal(t, []string{"Grunt attack 2 → 4", "c4_radius 8 → 1"}, Diff(before, after).Changes)
	// A Private is hit on 4 or more, and has 4 wounds.
	assert.Equal(t, []DamageChange{{Attacker: "Grunt", Target: "Marine (Private)", Before: Damage{1, 0}, After: Damage{2, 0.5}}}, DamageChanges(before, after))

	weaker := DamageChanges(before, standard(t, scenario.Options{Rules: []string{"auto_fire_damage=one"}}, duel))
	require.Len(t, weaker, 1)
	assert.Equal(t, "Auto fire", weaker[0].Using)
}

func TestBreakEvenLiesBetweenThePointsThatStraddleIt(t *testing.T) {
	point := func(value string, score float64) Point {
		return Point{Value: value, Score: stats.Estimate{Value: score, Low: score - 0.05, High: score + 0.05}}
	}
	falling := breakEven([]Point{point("2", 0.9), point("4", 0.7), point("8", 0.3)})
	require.NotNil(t, falling)
	assert.InDeltaSlice(t, []float64{6, 5.5, 6.5}, []float64{falling.Value, falling.Low, falling.High}, 1e-9)

	flat := breakEven([]Point{point("1", 0.49), point("2", 0.51), point("3", 0.52)})
	require.NotNil(t, flat)
	assert.InDeltaSlice(t, []float64{1.5, 1, 3}, []float64{flat.Value, flat.Low, flat.High}, 1e-9)

	assert.Nil(t, breakEven([]Point{point("1", 0.7), point("2", 0.7)}))
	assert.Nil(t, breakEven([]Point{point("army", 0.7), point("alternate", 0.3)}))
}

func TestRulingsLeaveOutNoSwitchThatCanTouchTheBattle(t *testing.T) {
	withCards, err := NewRulings(standard(t, set(), func(s *scenario.Scenario) { s.MissionCommand = true }), false, 1)
	require.NoError(t, err)
	for _, rule := range rules.All() {
		if !rule.Switch {
			continue
		}
		own := rule.Value(new(rules.Default()))
		assert.Contains(t, Readings(rule), own, rule.Name)
		assert.Greater(t, len(Readings(rule)), 1, rule.Name)
		for _, value := range slices.Concat(rule.Options, Readings(rule)) {
			assert.Equal(t, value != own, slices.Contains(withCards.Readings, Reading{rule.Name, value}), "%s=%s", rule.Name, value)
		}
	}
	without, err := NewRulings(standard(t, set()), false, 1)
	require.NoError(t, err)
	assert.ElementsMatch(t, withCards.Readings, append(without.Readings, Reading{"sequence_gaps", "true"}, Reading{"assets_destroy_assets", "true"}))
}

func TestEveryIntervalOfRulingsSharesOneErrorRate(t *testing.T) {
	same := patrol(t)
	ruled, err := Rulings{Readings: make([]Reading, 2), Trial: NewTrial(true, same, same, same), Games: 50}.Run(t.Context(), runnerOf(bot.Rush, 2))
	require.NoError(t, err)
	// Three scores and two changes. Fifty equal pairs have a standard error of √2/50.
	assert.InDelta(t, stats.Z(0.05/5)*math.Sqrt2/50, ruled.Rulings[0].Change.High, 1e-9)
}

func TestRulingsTryEveryOtherReadingAndRankThem(t *testing.T) {
	q, err := NewRulings(standard(t, scenario.Options{Rules: []string{"c4_radius=3"}}), true, 100)
	require.NoError(t, err)
	assert.Subset(t, q.Readings, []Reading{{"activation", "alternate"}, {"c4_radius", "8"}, {"c4_radius", "1"}, {"emp_affects", "enemy"}})
	assert.NotContains(t, q.Readings, Reading{"activation", "army"})

	ruled, err := q.Run(t.Context(), runnerOf(bot.Rush, 2))
	require.NoError(t, err)
	assert.Positive(t, ruled.Rulings[0].Changed)
	for i, ruling := range ruled.Rulings[1:] {
		assert.LessOrEqual(t, math.Abs(ruling.Change.Value), math.Abs(ruled.Rulings[i].Change.Value))
		if ruling.Rule == "c4_radius" {
			assert.Zero(t, ruling.Changed, "nobody carries C-4")
			assert.Equal(t, ruled.Balance, ruling.Balance)
		}
	}
}

func TestARulingCanOverturnAVerdict(t *testing.T) {
	even := standard(t, set(), mirrored)
	rout := standard(t, set(), armies(units.Squad{Count: 6, Unit: "Elite"}, units.Squad{Count: 1, Unit: "Grunt"}))
	ruled, err := Rulings{Readings: []Reading{{"rout", "true"}}, Trial: NewTrial(true, even, rout), Games: 1500}.Run(t.Context(), runnerOf(bot.Rush, 2))
	require.NoError(t, err)
	assert.True(t, ruled.Score.Holds(0.5), "equal armies: %+v", ruled.Score)
	assert.Equal(t, FavoursFirst, ruled.Rulings[0].Balance)
	assert.Equal(t, Overturned, ruled.Rulings[0].Verdict)
}

func TestAnUndecidedBattleSurvivesNothing(t *testing.T) {
	even := standard(t, set(), mirrored)
	ruled, err := Rulings{Readings: []Reading{{"same", "true"}}, Trial: NewTrial(true, even, even), Games: 4}.Run(t.Context(), runnerOf(bot.Rush, 2))
	require.NoError(t, err)
	require.Equal(t, TooClose, ruled.Balance)
	assert.Equal(t, Unclear, ruled.Rulings[0].Verdict)
}
