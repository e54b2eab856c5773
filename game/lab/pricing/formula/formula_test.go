package formula

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/rules"
	"skirmish/game/scenario"
	"skirmish/units"
	"skirmish/units/effect"
)

func builtIn(t *testing.T, costs string) (*units.Roster, rules.Rules) {
	t.Helper()
	library, err := scenario.Load(scenario.Options{Costs: costs})
	require.NoError(t, err)
	roster, err := library.Roster(library.Blank())
	require.NoError(t, err)
	return roster, library.Rules(library.Blank())
}

func TestAnEstimateIsWhatASpreadsheetWouldGive(t *testing.T) {
	f := &Formula{Numbers: []Number{
		{Place{Part: Body}, math.Log(50)}, {Place{Part: Body, Stat: "wounds"}, 1},
		{Place{Part: Shots}, math.Log(2)}, {Place{Part: Shots, With: "Scope"}, math.Log(4)}, {Place{Part: Blows}, 0},
		{Place{Part: Rockets}, math.Log(15)}, {Place{Part: Support, With: "Command"}, 30}, {Place{Part: Spawn}, 0.5},
		{Place{Part: Taper}, math.Log(100)},
	}}
	card := units.Unit{Name: "Egg", Attack: 3, Range: 8, Defense: 4, Wounds: 12, Abilities: []units.Tagged{units.Scope.Tagged(), units.Command.Tagged()}}
	egg := 100*math.Log(1+50*2*math.Sqrt(8+1)/100) + 30
	assert.InDelta(t, egg, f.Estimate(&card, nil).Points, 1e-3)

	var roster units.Roster
	require.NoError(t, roster.Put(&card))
	hen := units.Unit{Attack: 3, Range: 8, Defense: 4, Wounds: 4, Abilities: []units.Tagged{units.RocketLaunching.Tagged()}, BurstsInto: units.Squad{Count: 2, Unit: "Egg"}}
	want := 100*math.Log(1+50*math.Sqrt(15+1)/100) + 0.5*2*egg
	assert.InDelta(t, want, f.Estimate(&hen, &roster).Points, 1e-3)
	f.Scale(3)
	assert.InDelta(t, 3*want, f.Estimate(&hen, &roster).Points, 1e-3)
}

func TestStaminaDoesNothingForAnAbilityThatIsFree(t *testing.T) {
	f := &Formula{Numbers: []Number{{Place{Part: Body}, math.Log(50)}, {Place{Shots, "Lock Target", "stamina"}, 1}, {Place{Part: Taper}, 6}}}
	gain := func(tag units.Tag) float64 {
		tired := units.Unit{Abilities: []units.Tagged{{Ability: units.LockTarget, Tag: tag}}}
		fresh := tired
		fresh.Stamina = 8
		return f.Estimate(&fresh, nil).Points - f.Estimate(&tired, nil).Points
	}
	assert.Positive(t, gain(units.LockTarget.DefaultTag()))
	assert.Zero(t, gain(units.Programming))
}

func TestAnAbilityNamedLikeATraitHasNumbersOfItsOwn(t *testing.T) {
	charge := units.Defined(&effect.Definition{Name: "Charge", Tag: "u", Effects: []effect.Effect{{To: effect.Self, Do: effect.Speed, Amount: 1}}})
	f := Unfitted([]units.Tagged{charge}, rules.Default())
	f.Learn(Shipped(rules.Default()))
	plain, card := Typical(), Typical()
	card.Abilities = []units.Tagged{charge}
	assert.Equal(t, f.Estimate(&plain, nil), f.Estimate(&card, nil), "the trait's worth is not the ability's")
}

func TestNoStatKeepsAPowerBelowZero(t *testing.T) {
	f := &Formula{Numbers: []Number{
		{Place{Part: Body, Stat: "speed"}, -0.1}, {Place{Part: Body, Stat: "defense"}, 0.2}, {Place{Part: Shots, With: "Scope"}, -1},
		{Place{Body, "Agility", "defense"}, -0.3}, {Place{Body, "Shields", "defense"}, -0.1}, {Place{Shots, "Scope", "stamina"}, -0.1},
	}}
	f.KeepRising()
	assert.Equal(t, []float64{0, 0.2, -1, -0.2, -0.1, 0}, f.Values())
}

func TestSlopesAreThoseOfTheWorth(t *testing.T) {
	roster, r := builtIn(t, "")
	f := Shipped(r)
	for _, card := range roster.All() {
		c, values := f.Read(card, roster), f.Values()
		slopes := make([]float64, len(values))
		worth := c.AddSlopes(values, 2, slopes)
		for i := range values {
			const step = 1e-6
			values[i] += step
			assert.InDelta(t, 2*(c.Worth(values)-worth)/step, slopes[i], 0.01, "%s, %+v", card.Name, f.Numbers[i])
			values[i] -= step
		}
	}
}

func TestTheShippedFitsServeTheBuiltInData(t *testing.T) {
	for _, costs := range []string{"printed", "tournament"} {
		roster, r := builtIn(t, costs)
		f := Shipped(r)
		assert.Empty(t, r.ChangesFrom(&f.Rules), costs)
		printed := 0.0
		for _, card := range roster.All() {
			if card.IsStructure() {
				continue
			}
			was := f.Estimate(card, roster)
			assert.Empty(t, was.Unknown, card.Name)
			if !card.House {
				printed += was.Points
			}
			for _, stat := range card.CombatStats() {
				varied, last := *card, 0.0
				for value, most := stat.Bounds(); value <= min(most, 16); value++ {
					stat.Set(&varied, value)
					points := f.Estimate(&varied, roster).Points
					assert.GreaterOrEqual(t, points, last, "%s: %s with %v %d", costs, card.Name, stat, value)
					last = points
				}
			}
		}
		assert.InDelta(t, 2840, printed, 1, costs)
	}
}

func TestAnEditedAbilityIsSaidToBeLeftOut(t *testing.T) {
	roster, r := builtIn(t, "")
	captain, err := roster.Find("Brute Captain")
	require.NoError(t, err)
	edited := *captain
	edited.Abilities = slices.Clone(edited.Abilities)
	shields := *edited.Abilities[1].Definition
	shields.Uses++
	edited.Abilities[1].Definition = &shields
	got := Shipped(r).Estimate(&edited, roster)
	assert.Equal(t, []string{"Heavy Shields"}, got.Unknown)
	assert.Less(t, got.Points, Shipped(r).Estimate(captain, roster).Points)
}

func TestEveryLegalCardHasAFiniteEstimate(t *testing.T) {
	for corner := range 1 << units.StatCount {
		var card units.Unit
		for stat := range units.StatCount {
			least, most := stat.Bounds()
			stat.Set(&card, []int{least, most}[corner>>stat&1])
		}
		points := Shipped(rules.Default()).Estimate(&card, nil).Points
		assert.True(t, points >= 1 && !math.IsInf(points, 0), "%+v", card)
	}
}
