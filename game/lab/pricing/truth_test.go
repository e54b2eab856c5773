package pricing

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/dice"
	"skirmish/game/lab"
	"skirmish/game/lab/pricing/formula"
	"skirmish/game/lab/stats"
	"skirmish/units"
	"skirmish/units/effect"
)

// plant has an arena's games decided by the ratio of the armies' true worths, and by any edge that the first has over the second.
func plant(arena *Arena, worth func(card *units.Unit, copies int) float64, edge func(fixture) float64) {
	arena.standIn = func(f fixture, seed uint64, number int) stats.Halves {
		var total [2]float64
		for side, a := range f.armies {
			for _, card := range slices.Compact(slices.Sorted(slices.Values(a))) {
				total[side] += worth(&f.arena.cards[card], a.copies(card))
			}
		}
		logOdds := typicalSlope * math.Log(total[0]/total[1])
		if edge != nil {
			logOdds += edge(f)
		}
		if chance := dice.New(^seed, uint64(number), dice.Experiment); float64(chance.IntN(1e6)) < 1e6*stats.Chance(logOdds) {
			return stats.Win
		}
		return stats.Loss
	}
}

func seeded(seed int) *lab.Runner {
	return lab.NewRunner(lab.Method{Bots: rushRunner(1).Bots, Seed: uint64(seed)}, 1)
}

// plantedRoster has cards whose true worths are their costs, which are from a third of their estimates to three times those.
func plantedRoster(t *testing.T, edge func(fixture) float64) Arena {
	t.Helper()
	arena := arenaOf(t)
	for i, factor := range []float64{1, 0.8, 1.25, 3, 1.1, 0.35, 0.9, 1} {
		card := trooper(fmt.Sprint("Unit ", i), 0, 1+i/2, 2+i)
		card.Cost = int(factor * formula.Shipped(arena.Rules).Estimate(&card, nil).Points)
		arena.Units = append(arena.Units, card)
	}
	truth := map[string]float64{}
	for _, card := range arena.Units {
		truth[card.Name] = float64(card.Cost)
	}
	plant(&arena, func(card *units.Unit, copies int) float64 { return truth[card.Name] * float64(copies) }, edge)
	return arena
}

// inARing gives each unit an edge over the next and a handicap against the one before, so that none gains on the whole.
func inARing(f fixture) (edge float64) {
	count := len(f.arena.cards)
	for _, a := range f.armies[0] {
		for _, b := range f.armies[1] {
			weight := 8 * float64(f.arena.cards[a].Cost*f.arena.cards[b].Cost) / float64(f.arena.cost(f.armies[0])*f.arena.cost(f.armies[1]))
			edge += weight * map[int]float64{1: 1, count - 1: -1}[(b-a+count)%count]
		}
	}
	return edge
}

func TestPricesCoverAPlantedTruth(t *testing.T) {
	const runs = 40
	for name, wanted := range map[string][]int{"the roster": {0, 1, 2, 3, 4, 5, 6, 7}, "a bad guess and a good one": {3, 4}} {
		q := pricing(plantedRoster(t, nil), 0.08, 100_000)
		q.Wanted, q.Checked = wanted, false
		covered, games := 0, 0
		for seed := range runs {
			p, err := q.Run(t.Context(), seeded(seed))
			require.NoError(t, err)
			require.True(t, p.Precise)
			games += p.Games
			for _, price := range p.Prices {
				if price.Low <= float64(price.Printed) && float64(price.Printed) <= price.High {
					covered++
				}
			}
		}
		// Three standard errors below the 94% that long runs give.
		count := float64(runs * len(wanted))
		assert.Greater(t, float64(covered)/count, 0.94-3*math.Sqrt(0.94*0.06/count), name)
		assert.Less(t, games/runs, 8000, name)
	}
}

func TestTheCheckTellsCountersFromLuck(t *testing.T) {
	check := func(edge func(fixture) float64) *Check {
		arena := plantedRoster(t, edge)
		for i := range arena.Units {
			arena.Units[i].Cost = 100
		}
		p, err := pricing(arena, 0.03, 200_000).Run(t.Context(), seeded(1))
		require.NoError(t, err)
		return p.Check
	}
	plain, ring := check(nil), check(inARing)
	assert.Greater(t, plain.PrintedSpread, 0.3)
	assert.Less(t, plain.FairSpread, 0.06, "nothing but costs decides these games")
	assert.InDelta(t, 0.5/math.Sqrt(checkGames), plain.Luck, 0.005)
	assert.Greater(t, ring.Counters, 0.1)
	assert.InDelta(t, 0.012, ring.PriceError, 0.008)
	assert.InDelta(t, ring.FairSpread, math.Hypot(ring.Counters, ring.PriceError), 1e-9)
}

func TestTheFormulaFindsPlantedWorths(t *testing.T) {
	defined := func(name string) units.Tagged {
		return units.Defined(&effect.Definition{Name: name, Tag: "u", Effects: []effect.Effect{{To: effect.Self, Do: effect.Speed, Amount: 1}}})
	}
	arena := arenaOf(t, troopers()...)
	arena.Units[0].Abilities = []units.Tagged{defined("Lucky Charm"), defined("Second Skin")}
	truth := func(card *units.Unit) float64 {
		worth := formula.Shipped(arena.Rules).Estimate(card, nil).Points
		if slices.ContainsFunc(card.Abilities, defined("Second Skin").Same) {
			worth *= 1.4
		}
		return worth
	}
	plant(&arena, func(card *units.Unit, copies int) float64 { return truth(card) * float64(copies) }, nil)
	anchors := troopers()
	for i := range anchors {
		anchors[i].Cost = int(math.Round(truth(&anchors[i])))
	}
	f, err := Fitting{Arena: arena, Wanted: []int{0, 3}, Anchors: anchors, Games: 10_000}.Run(t.Context(), seeded(1))
	require.NoError(t, err)

	terms, covered := map[string]stats.Estimate{}, 0
	for i, step := range formula.Steps(newGenerator(arena.Units).abilities) {
		term := f.Terms[i]
		if terms[term.Name] = (stats.Estimate{Value: term.Points, Low: term.Low, High: term.High}); terms[term.Name].Holds(truth(&step.To) - truth(&step.From)) {
			covered++
		}
	}
	assert.Greater(t, float64(covered)/float64(len(terms)), 0.84)
	assert.InDelta(t, 0, terms["Lucky Charm"].Value, 0.05*f.Typical, "it does nothing")
	assert.InDelta(t, 0.4*f.Typical, terms["Second Skin"].Value, 0.08*f.Typical)
	assert.Positive(t, terms["wounds"].Low)
	assert.InEpsilon(t, truth(&arena.Units[3]), f.Units[1].Points, 0.05)
	assert.Empty(t, f.Units[0].Unknown)
}

// A card that is far better than its stats must not lend that to its abilities: wholly for a new one, and beyond its interval for a printed one.
func TestTheFormulaDoesNotPutOneCardsMisfitDownToItsAbility(t *testing.T) {
	charm := units.Defined(&effect.Definition{Name: "Lucky Charm", Tag: "u", Effects: []effect.Effect{{To: effect.Self, Do: effect.Speed, Amount: 1}}})
	arena := arenaOf(t, troopers()...)
	arena.Units[1].Abilities, arena.Units[2].Abilities = []units.Tagged{charm}, []units.Tagged{units.Agility.Tagged()}
	shipped := formula.Shipped(arena.Rules)
	plant(&arena, func(card *units.Unit, copies int) float64 {
		return shipped.Estimate(card, nil).Points * float64(copies) * cmp.Or(map[string]float64{"Line": 1.5, "Veteran": 1.12}[card.Name], 1)
	}, nil)
	anchors := []units.Unit{formula.Typical()}
	plain, agile := shipped.Estimate(&anchors[0], nil).Points, formula.Typical()
	anchors[0].Cost, agile.Abilities = int(math.Round(plain)), arena.Units[2].Abilities
	f, err := Fitting{Arena: arena, Anchors: anchors, Games: 30_000}.Run(t.Context(), seeded(1))
	require.NoError(t, err)
	for name, truth := range map[string]float64{"Lucky Charm": 0, "Agility": shipped.Estimate(&agile, nil).Points - plain} {
		term := f.Terms[slices.IndexFunc(f.Terms, func(t Term) bool { return t.Name == name })]
		assert.True(t, term.Low <= truth && truth <= term.High, "%+v misses %.1f", term, truth)
	}
}

func TestAnAbilityThatNeverWorksIsValuedAtZeroInRealGames(t *testing.T) {
	var never effect.Condition
	require.NoError(t, never.UnmarshalText([]byte("target is a structure")))
	arena := arenaOf(t, troopers()...)
	arena.Units[0].Abilities = []units.Tagged{units.Defined(&effect.Definition{
		Name: "Sapper", Tag: "u", Effects: []effect.Effect{{If: []effect.Condition{never}, To: effect.Self, Do: effect.Attack, Amount: 5}},
	})}
	f, err := Fitting{Arena: arena, Anchors: troopers(), Games: 3000}.Run(t.Context(), rushRunner(2))
	require.NoError(t, err)
	term := func(name string) Term {
		return f.Terms[slices.IndexFunc(f.Terms, func(t Term) bool { return t.Name == name })]
	}
	sapper := term("Sapper")
	assert.InDelta(t, 0, sapper.Points, 0.8*(sapper.High-sapper.Low), "three standard errors")
	assert.Greater(t, term("Shields").Low, sapper.High)
}

func TestMassingThatBeatsItsPriceIsFoundAndCured(t *testing.T) {
	arena := arenaOf(t, trooper("Swarm", 50, 1, 1), trooper("Line", 100, 2, 4), trooper("Veteran", 125, 2, 6), trooper("Heavy", 200, 4, 6), trooper("Scout", 80, 2, 2))
	// Each figure of the swarm adds 4 points more than the one before it: the first 40, and the fifth 56.
	swarm := func(copies int) float64 { return float64(40*copies + 2*copies*(copies-1)) }
	costs := map[string]int{"Line": 100, "Veteran": 125, "Heavy": 200, "Scout": 80}
	plant(&arena, func(card *units.Unit, copies int) float64 {
		if card.Name == "Swarm" {
			return swarm(copies)
		}
		return float64(costs[card.Name] * copies)
	}, nil)
	run := func() *ExploitResult {
		e, err := Exploit{Arena: arena, Budget: 800, Sides: []string{"Human"}, Games: 60_000}.Run(t.Context(), seeded(1))
		require.NoError(t, err)
		return e
	}
	e := run()
	found := e.Copies[0]
	assert.InDelta(t, 56, found.Fifth.Value, 5)
	assert.Greater(t, found.Last.Low, found.Fifth.High)
	require.NotNil(t, found.Cure)
	assert.InDelta(t, 8, found.Cure.Limit, 1, "8 are worth 32 points more than they cost, which is 5 points of score")
	// All 16 are worth 320 points too many.
	assert.InDelta(t, 33, found.Cure.Surcharge, 10)
	for _, other := range e.Copies[1:] {
		assert.Nil(t, other.Cure, other.Unit)
	}
	assert.Greater(t, e.Armies[0].Score.Value, 0.75)

	arena.Units[0].Limit = found.Cure.Limit
	assert.Less(t, run().Armies[0].Score.Value, 0.6)
}

// Where all armies are equal, the one that leads has only been lucky.
func TestExploitsIntervalCoversTheBestArmysTrueScore(t *testing.T) {
	var cards []units.Unit
	sides := []string{"Human", "Covenant", "Flood", "Banished"}
	for i := range 3 * len(sides) {
		cards = append(cards, trooper(fmt.Sprint("Unit ", i), 100, 2, 3))
		cards[i].Side = sides[i%len(sides)]
	}
	arena := arenaOf(t, cards...)
	plant(&arena, func(_ *units.Unit, copies int) float64 { return float64(copies) }, nil)
	const runs = 30
	covered, mean := 0, 0.0
	for seed := range runs {
		e, err := Exploit{Arena: arena, Budget: 400, Sides: sides, Games: 8000}.Run(t.Context(), seeded(seed))
		require.NoError(t, err)
		best := e.Armies[0].Score
		if mean += best.Value / runs; best.Low <= 0.5 && 0.5 <= best.High {
			covered++
		}
	}
	assert.GreaterOrEqual(t, covered, runs-4)
	assert.InDelta(t, 0.5, mean, 0.015)
}
