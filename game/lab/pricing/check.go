package pricing

import (
	"context"
	"math"
	"slices"

	"skirmish/game/engine/dice"
	"skirmish/game/lab/stats"
	"skirmish/units"
)

// Check is how evenly fresh armies of equal cost are matched: the standard deviation of their true scores.
type Check struct {
	// Matchups is how many there are under fair costs. The wider spread under printed ones takes half as many to measure.
	Matchups      int     `json:"matchups"`
	Games         int     `json:"games"`
	PrintedSpread float64 `json:"printed_spread"`
	FairSpread    float64 `json:"fair_spread"`
	// Cut is the fraction of the printed spread that fair costs remove.
	Cut stats.Estimate `json:"cut"`
	// The squares of these two add up to that of FairSpread. PriceError comes of the luck in the games
	// that set the prices, and Counters is what no list of costs can remove: units that beat or help each other.
	PriceError float64 `json:"price_error"`
	Counters   float64 `json:"counters"`
	// Luck is what a matchup's few games add to the spread that is seen. It is in none of the figures above.
	Luck float64 `json:"luck"`
	// House says that the armies held house units, whose own costs came from the lab.
	House bool `json:"house_units"`
	// Printed and Fair hold each matchup's score.
	Printed []stats.Score `json:"-"`
	Fair    []stats.Score `json:"-"`
}

const (
	// checkGames is about the number for each matchup that shows a spread in the fewest games.
	checkGames     = 6
	checkTolerance = 0.01
	// checkNumbers is where the check's armies and dice are numbered from, beyond any that the fit has seen.
	checkNumbers = 1 << 40
)

// check drafts fresh armies of equal cost under printed and under fair costs, in numbers that grow with the precision asked for.
func (p *pricer) check(ctx context.Context, sizes, fair []int) (*Check, error) {
	const fewest, atFivePercent = 20, 480
	wanted := atFivePercent * stats.Squared(0.05/p.Precision)
	c := &Check{Matchups: max(int(min(wanted, float64(p.MostGames/(5*checkGames)))), fewest)}
	c.House = slices.ContainsFunc(p.Arena.Units, func(u units.Unit) bool { return u.House })
	var (
		matchups [][2]army
		err      error
	)
	if _, c.Printed, err = p.playEven(ctx, sizes, p.Arena.printedCosts(), c.Matchups/2, checkNumbers); c.Printed == nil {
		return nil, err
	}
	if matchups, c.Fair, err = p.playEven(ctx, sizes, fair, c.Matchups, 2*checkNumbers); c.Fair == nil {
		return nil, err
	}
	before, after := stats.SpreadOf(c.Printed), stats.SpreadOf(c.Fair)
	c.Games = (len(c.Printed) + len(c.Fair)) * checkGames
	c.PrintedSpread, c.FairSpread, c.Cut = before.Deviation(), after.Deviation(), after.CutFrom(before)

	// Near an even battle, a score moves by a quarter of its log-odds.
	const perLogOdds = 0.25
	var ofPrices, seen float64
	for i, armies := range matchups {
		ofPrices += p.latest.fit.Variance(p.survey.terms(armies)) / float64(c.Matchups)
		seen += stats.Squared(c.Fair[i].Mean()-0.5) / float64(c.Matchups)
	}
	c.PriceError = min(perLogOdds*math.Sqrt(ofPrices), c.FairSpread)
	c.Counters = math.Sqrt(c.FairSpread*c.FairSpread - c.PriceError*c.PriceError)
	c.Luck = math.Sqrt((0.25 - min(seen, 0.25)) / (checkGames - 1))
	return c, nil
}

// playEven plays so many matchups of equal cost. Their scores are nil if it could not draft or finish them.
func (p *pricer) playEven(ctx context.Context, sizes, costs []int, count, first int) (matchups [][2]army, scores []stats.Score, err error) {
	s, err := p.Arena.at(costs)
	if err != nil {
		return nil, nil, err
	}
	maps := make([][checkGames]int, count)
	for m := range count {
		chance := dice.New(p.runner.Seed, uint64(first+m), dice.Experiment)
		armies, even := s.evenMatchup(&chance, sizes, checkTolerance)
		if !even {
			return nil, nil, nil
		}
		matchups = append(matchups, armies)
		// Each game draws its map afresh, so that the maps' differences count as luck and leave the spread.
		for game := range maps[m] {
			maps[m][game] = chance.IntN(2 * len(s.Boards))
		}
	}
	found, err := s.playMatchups(ctx, p.runner, "checking on fresh armies", first+count, count, checkGames,
		func(m, game int) ([2]army, int) { return matchups[m], maps[m][game] })
	if p.played.Merge(found.Sum()); err != nil {
		return nil, nil, err
	}
	for _, score := range found {
		scores = append(scores, score.Score)
	}
	return matchups, scores, nil
}
