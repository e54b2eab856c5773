package pricing

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/assets/art"
	"skirmish/game/bot"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/rules"
	"skirmish/game/lab"
	"skirmish/game/scenario"
	"skirmish/hexmap"
	"skirmish/units"
)

func rushRunner(workers int) *lab.Runner {
	return lab.NewRunner(lab.Method{Bots: [2]bot.Kind{bot.Rush, bot.Rush}, Seed: 1}, workers)
}

func trooper(name string, cost, attack, wounds int) units.Unit {
	return units.Unit{Name: name, Side: "Human", Cost: cost, Attack: attack, Range: 8, Defense: 4, Speed: 4, Wounds: wounds}
}

// arenaOf is a small field, on which games are quick.
func arenaOf(t *testing.T, cards ...units.Unit) Arena {
	t.Helper()
	board, err := hexmap.Generate(12, 16, 1)
	require.NoError(t, err)
	return Arena{Units: cards, Boards: []*hexmap.Board{board}, Rules: rules.Default(), Rounds: 12}
}

func troopers() []units.Unit {
	return []units.Unit{trooper("Light", 100, 1, 2), trooper("Line", 100, 2, 4), trooper("Veteran", 100, 2, 6), trooper("Heavy", 100, 4, 6)}
}

func pricing(arena Arena, precision float64, mostGames int) Pricing {
	q := Pricing{Arena: arena, Anchors: arena.Units, Precision: precision, MostGames: mostGames, Checked: true}
	for i := range arena.Units {
		q.Wanted = append(q.Wanted, i)
	}
	return q
}

func TestPricesFollowWhatUnitsDo(t *testing.T) {
	cards := troopers()
	// The twin plays as Line does, but its limit, which no army reaches, has it priced from games of its own.
	clone, twin := trooper("Clone", 300, 2, 4), trooper("Twin", 20, 2, 4)
	twin.Limit, clone.Text = units.MaxFigures, "Words change nothing."
	p, err := pricing(arenaOf(t, append(cards, clone, twin)...), 0.05, 40_000).Run(t.Context(), rushRunner(2))
	require.NoError(t, err)
	light, line, veteran, heavy := p.Prices[0], p.Prices[1], p.Prices[2], p.Prices[3]
	assert.Less(t, light.High, line.Low)
	assert.Less(t, line.High, veteran.Low, "strictly better")
	assert.Less(t, veteran.High, heavy.Low, "strictly better")
	assert.Equal(t, Price{"Clone", 300, line.Fair, line.Low, line.High}, p.Prices[4])
	assert.InDelta(t, line.Fair, p.Prices[5].Fair, line.High-line.Low)

	total := 0.0
	for _, price := range p.Prices {
		total += price.Fair
		assert.LessOrEqual(t, (price.High-price.Low)/2, 0.05*price.Fair)
	}
	assert.InDelta(t, 720, total, 1e-6)
	assert.True(t, p.Precise)
	assert.Greater(t, p.Check.Cut.Value, 0.6)
}

func TestPrintedCostsSetOnlyTheTotal(t *testing.T) {
	cards := troopers()
	first, err := pricing(arenaOf(t, cards...), 0.2, 3000).Run(t.Context(), rushRunner(1))
	require.NoError(t, err)
	cards[0].Cost, cards[3].Cost = 599, 1
	second, err := pricing(arenaOf(t, cards...), 0.2, 3000).Run(t.Context(), rushRunner(3))
	require.NoError(t, err)
	for i, price := range first.Prices {
		assert.InDelta(t, 2*price.Fair, second.Prices[i].Fair, 1e-9)
	}
}

func TestANewOrChangedUnitMovesNoOtherPrice(t *testing.T) {
	prices := func(cards ...units.Unit) []Price {
		q := pricing(arenaOf(t, cards...), 0.1, 6000)
		q.Anchors = troopers()
		p, err := q.Run(t.Context(), rushRunner(2))
		require.NoError(t, err)
		return p.Prices
	}
	edited := troopers()
	edited[3] = trooper("Heavy", 5, 6, 9)
	plain := prices(troopers()...)
	for _, other := range [][]Price{prices(append(troopers(), trooper("Guess", 2000, 3, 5))...), prices(edited...)} {
		for i := 1; i <= 2; i++ {
			assert.InEpsilon(t, plain[i].Fair, other[i].Fair, 0.15, plain[i].Unit)
		}
	}
}

func TestTrialsDoNotCountTowardTheLimitOfPictures(t *testing.T) {
	card := trooper("Pictured", 100, 2, 4)
	card.Picture = new(art.Picture)
	q := Pricing{Arena: arenaOf(t, card), Trials: slices.Repeat([]units.Unit{card}, units.MaxPictures)}
	_, err := q.fullArena().asPrinted()
	assert.NoError(t, err)
}

func TestALoneAnchorKeepsItsCostExactly(t *testing.T) {
	q := pricing(arenaOf(t, troopers()...), 0.2, 3000)
	q.Anchors = []units.Unit{trooper("Line", 40, 2, 4)}
	p, err := q.Run(t.Context(), rushRunner(2))
	require.NoError(t, err)
	assert.InDeltaSlice(t, []float64{40, 40, 40}, []float64{p.Prices[1].Low, p.Prices[1].Fair, p.Prices[1].High}, 1e-3)
	assert.Greater(t, p.Prices[3].Low, 40.0)
}

func TestPricingSaysWhenItCannotTell(t *testing.T) {
	_, err := pricing(arenaOf(t, troopers()...), 0.05, 4).Run(t.Context(), rushRunner(1))
	require.ErrorIs(t, err, errNoSignal)

	p, err := pricing(arenaOf(t, troopers()...), 0.001, 2000).Run(t.Context(), rushRunner(1))
	require.NoError(t, err)
	assert.False(t, p.Precise)
	assert.Equal(t, 2000, p.Games-p.Check.Games)
}

func TestAnInterruptedPricingKeepsItsLatestFit(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	runner, played := rushRunner(1), 0
	runner.Progress = func(_ string, games int) {
		if played += games; played > 1500 {
			interrupt()
		}
	}
	p, err := pricing(arenaOf(t, troopers()...), 0.001, 1e8).Run(ctx, runner)
	require.ErrorIs(t, err, context.Canceled)
	assert.Nil(t, p.Check)
	assert.Less(t, p.Prices[0].High, p.Prices[3].Low)
}

func builtIn(t *testing.T) (Arena, *units.Roster) {
	t.Helper()
	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	roster, err := library.Roster(library.Blank())
	require.NoError(t, err)
	var cards []units.Unit
	for _, card := range roster.All() {
		cards = append(cards, *card)
	}
	return arenaOf(t, cards...), roster
}

func TestDraftedArmiesAreLegalAndNearTheirBudget(t *testing.T) {
	arena, roster := builtIn(t)
	s, err := arena.at(arena.printedCosts())
	require.NoError(t, err)
	seen, near := map[int]bool{}, 0
	const matchups = 500
	for number := range uint64(matchups) {
		chance := dice.New(1, number, dice.Experiment)
		cards := s.everyCard()
		armies := s.matchup(&chance, [2]order{s.anyOrder(&chance, cards, cards), s.anyOrder(&chance, cards, cards)}, 1000, 0, checkTolerance)
		for _, a := range armies {
			require.NoError(t, roster.Muster(units.Army{Squads: s.squads(a)}, 1010).Err())
			if seen[a[0]] = true; s.cost(a) >= 990 {
				near++
			}
		}
		_, err := s.setup(armies, 0)
		require.NoError(t, err)
	}
	assert.Len(t, seen, len(arena.Units))
	assert.Greater(t, near, 2*matchups*99/100)
}

func TestTheMatrixPitsEqualCosts(t *testing.T) {
	arena := arenaOf(t, trooper("Bargain", 75, 4, 6), trooper("Line", 100, 2, 4), trooper("Swindle", 300, 1, 2))
	m, err := Matrix{Arena: arena, Wanted: []int{0, 1, 2}, Budget: 600, Games: 40}.Run(t.Context(), rushRunner(2))
	require.NoError(t, err)
	assert.Equal(t, 120, m.Games)
	cell := m.Cells[0][1]
	assert.Equal(t, [2]int{8, 6}, cell.Figures)
	assert.Equal(t, [2]int{600, 600}, cell.Points)
	assert.Equal(t, lab.Damage{Mean: 2, Kill: 0.5}, cell.Damage)
	assert.Equal(t, lab.Damage{Mean: 1}, m.Cells[1][0].Damage)
	assert.InDelta(t, 1, cell.Score.Value+m.Cells[1][0].Score.Value, 1e-9)
	bargain, _ := m.Average(0)
	swindle, _ := m.Average(2)
	assert.Greater(t, bargain, 0.9)
	assert.Less(t, swindle, 0.1)
}

func TestAMatrixMatchesCostsWheneverTheZonesAllow(t *testing.T) {
	chance := dice.New(1, 0, dice.Experiment)
	arena := arenaOf(t, troopers()[:2]...)
	for range 300 {
		costs := []int{1 + chance.IntN(400), 1 + chance.IntN(400)}
		s, err := arena.at(costs)
		require.NoError(t, err)
		s.zone = 1 + chance.IntN(12)
		near := func(a, b int) bool { return 10*max(a, b) <= 11*min(a, b) }
		possible := false
		for i := range s.zone * s.zone {
			possible = possible || near((1+i/s.zone)*costs[0], (1+i%s.zone)*costs[1])
		}
		armies, matched := s.equalCost(0, 1, 1+chance.IntN(5000))
		assert.Equal(t, possible, matched, costs)
		assert.Equal(t, possible, near(s.cost(armies[0]), s.cost(armies[1])), costs)
	}
}

func TestArmiesSaidToCostTheSameDoInSmallZones(t *testing.T) {
	arena := arenaOf(t, append(troopers(), trooper("Gnat", 10, 1, 1), trooper("Titan", 2000, 9, 30))...)
	s, err := arena.asPrinted()
	require.NoError(t, err)
	s.zone = 8
	f, chance := field{Exploit: Exploit{Budget: 1000}, costedArena: s, affordable: []int{0, 1, 2, 3, 4}}, dice.New(1, 0, dice.Experiment)
	for range 30 {
		armies, even := s.evenMatchup(&chance, []int{700}, checkTolerance)
		require.True(t, even)
		assert.InEpsilon(t, s.cost(armies[0]), s.cost(armies[1]), 0.021)
		ordinary, err := f.ordinaryArmy(&chance, 800)
		require.NoError(t, err)
		assert.InDelta(t, 780, s.cost(ordinary), 20)
	}
	_, err = f.ordinaryArmy(&chance, 1000)
	require.ErrorContains(t, err, "reach only 800 of the 1000 points where a zone holds 8 figures")
}

func TestExploitFindsAPlantedBargainWithinTheRules(t *testing.T) {
	hero := trooper("Hero", 100, 9, 20)
	hero.Limit = 1
	arena := arenaOf(t, append(troopers(), hero)...)
	q := Exploit{Arena: arena, Budget: 400, Sides: []string{"Human"}, Games: 6000}
	e, err := q.Run(t.Context(), rushRunner(2))
	require.NoError(t, err)
	assert.Contains(t, e.Armies[0].Units, units.Squad{Count: 1, Unit: "Hero"})
	assert.True(t, slices.ContainsFunc(e.Armies[0].Units, func(s units.Squad) bool { return s.Unit == "Heavy" && s.Count >= 2 }), e.Armies[0].Units)
	assert.Equal(t, []units.Squad{{Count: 4, Unit: "Heavy"}}, e.Massed[0].Units)
	for _, a := range e.Armies {
		assert.LessOrEqual(t, a.Cost, 400)
	}
	again, err := q.Run(t.Context(), rushRunner(1))
	require.NoError(t, err)
	assert.Equal(t, e, again)

	q.Budget = 50
	_, err = q.Run(t.Context(), rushRunner(1))
	require.ErrorContains(t, err, "buys none")
}
