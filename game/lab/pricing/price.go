package pricing

import (
	"context"
	"errors"
	"math"
	"slices"

	"skirmish/game/engine/dice"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
	"skirmish/units"
)

// Pricing asks what each unit should cost.
//
// Costs are fair when the chance of winning depends on how much an army spent,
// and not on what it bought. Costs also decide the VP for a kill and so whom the
// bots shoot, so the games are played under working costs that start from the
// stats and follow each fit. Printed costs only set the total at the end.
type Pricing struct {
	Arena Arena
	// Wanted holds the indexes of the units to report. The whole roster is fitted in any case.
	Wanted []int
	// Precision is the half-width to reach, as a fraction of each price.
	Precision float64
	// MostGames is where the fit gives up on that precision.
	MostGames int
}

// PricingResult is the answer to a Pricing.
type PricingResult struct {
	lab.Method

	Prices []Price  `json:"prices"`
	Maps   []string `json:"maps"`
	// Budgets are the sizes of army that were played, in fair costs.
	Budgets []int `json:"budgets"`
	Games   int   `json:"games"`
	// Precise says that every price reached the precision asked for.
	Precise bool `json:"precise"`
	// Check is nil if the run was cut short.
	Check *Check `json:"check"`
}

// Price is one unit's fair cost and its interval.
type Price struct {
	Unit    string  `json:"unit"`
	Printed int     `json:"printed"`
	Fair    float64 `json:"fair"`
	Low     float64 `json:"low"`
	High    float64 `json:"high"`
}

// Cost is the fair price as a card can hold it.
func (p Price) Cost() int { return legalCost(p.Fair) }

// Check is how evenly fresh armies of equal cost are matched: the standard deviation of their true scores.
type Check struct {
	Matchups      int     `json:"matchups"`
	Games         int     `json:"games"`
	PrintedSpread float64 `json:"printed_spread"`
	FairSpread    float64 `json:"fair_spread"`
	// Cut is the fraction of the printed spread that fair costs remove.
	Cut stats.Estimate `json:"cut"`
	// House says that the armies held house units, whose own costs came from the lab.
	House bool `json:"house_units"`
	// Printed and Fair hold each matchup's score.
	Printed lab.Scores `json:"-"`
	Fair    lab.Scores `json:"-"`
}

const (
	// firstRound is the matchups for each kind in the first round of fitting. Each round has twice the last one's.
	firstRound = 40
	// The working costs are good enough at this many times the precision asked for.
	pilotSlack = 2.2
	// leastHalfWidth, in working costs, is precise enough for any unit: costs are whole numbers.
	leastHalfWidth = 0.5
)

// pricer is a pricing under way.
type pricer struct {
	Pricing

	runner *lab.Runner
	survey *survey
	// matchups counts those handed out, and games those played.
	matchups, games int
	latest          appraisal
}

// Run fits the prices and checks them.
func (q Pricing) Run(ctx context.Context, runner *lab.Runner) (*PricingResult, error) {
	k := kindsOf(q.Arena.Units)
	worth := make([]float64, len(k.firsts))
	for kind, card := range k.firsts {
		worth[kind] = guess(&q.Arena.Units[card])
	}
	first, err := newSurvey(&q.Arena, k, runner.Seed, worth, slices.Repeat([]float64{1}, len(worth)))
	if err != nil {
		return nil, err
	}
	p := pricer{Pricing: q, runner: runner, survey: first}
	if err = p.settle(ctx); err == nil {
		err = p.measure(ctx)
	}
	if p.latest.worth == nil || runner.Partial() {
		return nil, err
	}
	answer, all := p.answer()
	if err == nil {
		answer.Check, err = p.check(ctx, answer.Budgets, all)
	}
	if answer.Check != nil {
		answer.Games += answer.Check.Games
	}
	return answer, err
}

// play adds matchups to the survey and appraises it. Too weak a signal leaves the latest appraisal as it was.
func (p *pricer) play(ctx context.Context, name string, matchups int, whole bool) error {
	before := len(p.survey.data)
	err := p.survey.play(ctx, p.runner, lab.Stage{Name: name, From: p.matchups, To: p.matchups + matchups, Whole: whole})
	p.matchups, p.games = p.matchups+matchups, p.games+2*(len(p.survey.data)-before)
	if p.runner.Partial() && !whole {
		return err
	}
	found, weak := p.survey.appraise()
	// A round that was cut short may know less than the one before it.
	if weak == nil && (err == nil || p.latest.worth == nil || p.shortfall(found) < p.shortfall(p.latest)) {
		p.latest = found
	}
	if err != nil {
		return err
	}
	return weak
}

// settle moves the working costs until they are near their own fit, within a third of the games.
func (p *pricer) settle(ctx context.Context) error {
	const leastRounds, gamesForThose = 3, 2 * (1 + 2 + 4) * 3
	size := max(min(firstRound*len(p.survey.working), p.MostGames/gamesForThose), 1)
	for round := 1; 2*(p.matchups+size) <= p.MostGames/3; round, size = round+1, 2*size {
		err := p.play(ctx, "settling the working costs", size, true)
		if errors.Is(err, errNoSignal) {
			continue
		}
		if err == nil {
			p.survey, err = p.survey.next(p.latest)
		}
		if err != nil || round >= leastRounds && p.shortfall(p.latest) <= pilotSlack {
			return err
		}
	}
	return nil
}

// measure plays on under the last working costs until the prices are precise. When
// it stops depends on the intervals' widths alone, so stopping does not bend them.
func (p *pricer) measure(ctx context.Context) error {
	most := max(p.MostGames/2, p.matchups+1)
	for size := p.matchups + 1; ; size = p.matchups/8 + 1 {
		err := p.play(ctx, "pricing", min(size, most-p.matchups), false)
		switch {
		case p.matchups == most, err != nil && !errors.Is(err, errNoSignal):
			return err
		case err == nil && !p.runner.Partial() && p.shortfall(p.latest) <= 1:
			return nil
		}
	}
}

// shortfall is how many times wider than asked the worst wanted interval is.
func (p *pricer) shortfall(a appraisal) (worst float64) {
	for _, card := range p.Wanted {
		kind := p.survey.of[card]
		worst = max(worst, stats.Z(stats.Alpha)*a.standardError[kind]/max(p.Precision*a.worth[kind], leastHalfWidth))
	}
	return worst
}

// answer scales the latest appraisal to the roster's printed total. It also returns every unit's fair cost.
func (p *pricer) answer() (answer *PricingResult, costs []int) {
	printed := 0
	for _, cost := range p.Arena.printedCosts() {
		printed += cost
	}
	scale := float64(printed) / p.latest.total
	answer = &PricingResult{Method: p.runner.Method, Maps: p.Arena.Maps(), Games: p.games, Precise: p.shortfall(p.latest) <= 1}
	for _, budget := range budgets {
		answer.Budgets = append(answer.Budgets, int(math.Round(float64(budget)*scale)))
	}
	for _, kind := range p.survey.of {
		costs = append(costs, legalCost(scale*p.latest.worth[kind]))
	}
	for _, card := range p.Wanted {
		unit, kind := &p.Arena.Units[card], p.survey.of[card]
		fair, spread := scale*p.latest.worth[kind], scale*stats.Z(stats.Alpha)*p.latest.standardError[kind]
		answer.Prices = append(answer.Prices, Price{unit.Name, unit.Cost, max(fair, 0), max(fair-spread, 0), max(fair+spread, 0)})
	}
	return answer, costs
}

const (
	checkMatchups, checkGames = 600, 24
	checkTolerance            = 0.01
	// checkNumbers is where the check's armies and dice are numbered from, beyond any that the fit has seen.
	checkNumbers = 1 << 40
)

// check drafts fresh armies of equal cost under printed and under fair costs, and plays each matchup on every map.
func (p *pricer) check(ctx context.Context, sizes, fair []int) (*Check, error) {
	const fewest = 10
	c := &Check{Matchups: min(max(p.MostGames/(20*checkGames), fewest), checkMatchups)}
	c.House = slices.ContainsFunc(p.Arena.Units, func(u units.Unit) bool { return u.House })
	for i, costs := range [][]int{p.Arena.printedCosts(), fair} {
		s, err := p.Arena.at(costs)
		if err != nil {
			return nil, err
		}
		matchups := make([][2]army, c.Matchups)
		for m := range matchups {
			chance := dice.New(p.runner.Seed, checkNumbers+uint64(m), dice.Experiment)
			matchups[m] = s.matchup(&chance, s.everyCard(), pick(&chance, sizes), 0, checkTolerance)
		}
		scores, err := s.league(ctx, p.runner, "checking on fresh armies", (i+1)*checkNumbers, c.Matchups, checkGames,
			func(m, _ int) [2]army { return matchups[m] })
		if err != nil {
			return nil, err
		}
		c.Printed, c.Fair, c.Games = c.Fair, scores, c.Games+scores.Games()
	}
	before, after := stats.SpreadOf(c.Printed), stats.SpreadOf(c.Fair)
	c.PrintedSpread, c.FairSpread, c.Cut = before.Deviation(), after.Deviation(), after.CutFrom(before)
	return c, nil
}
