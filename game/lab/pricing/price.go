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
// stats and follow each fit. The anchors' costs only set the scale at the end.
type Pricing struct {
	Arena Arena
	// Wanted holds the indexes of the units to report. The whole roster is fitted in any case.
	Wanted []int
	// Anchors are the cards whose fair costs are to add up to their own. One that the roster lacks, or has changed, plays beside it.
	Anchors []units.Unit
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
	// Anchors names the cards that set the scale, and AnchorCost is their total.
	Anchors    []string `json:"anchors"`
	AnchorCost int      `json:"anchor_cost"`
	// Budgets are a small, a middling and a large army among those that were played, in fair costs.
	Budgets []int `json:"budgets"`
	Games   int   `json:"games"`
	// Bloodless counts the games in which no figure was hurt by an enemy.
	Bloodless int `json:"bloodless_games"`
	// Precise says that every price reached the precision asked for.
	Precise bool `json:"precise"`
	// Check is nil if the run was cut short, or if no fresh armies of equal cost could be drafted.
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
	Printed []stats.Score `json:"-"`
	Fair    []stats.Score `json:"-"`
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
	// matchups counts those handed out, and played the games.
	matchups int
	played   lab.Score
	latest   valuation
}

// Run fits the prices and checks them.
func (q Pricing) Run(ctx context.Context, runner *lab.Runner) (*PricingResult, error) {
	if _, err := q.Arena.asPrinted(); err != nil {
		return nil, err
	}
	arena := q.withAnchors()
	k := kindsOf(arena.Units, q.Anchors)
	worth := make([]float64, len(k.firsts))
	for kind, card := range k.firsts {
		worth[kind] = guess(&arena.Units[card])
	}
	first, err := newSurvey(arena, k, runner.Seed, worth, slices.Repeat([]float64{1}, len(worth)))
	if err != nil {
		return nil, err
	}
	p := pricer{Pricing: q, runner: runner, survey: first}
	if err = p.settle(ctx); err == nil {
		err = p.measure(ctx)
	}
	if p.latest.roster.worth == nil || runner.Partial() {
		return nil, err
	}
	answer, all := p.answer()
	if err == nil {
		answer.Check, err = p.check(ctx, answer.Budgets, all)
	}
	answer.Games, answer.Bloodless = p.played.Games(), p.played.Bloodless
	return answer, err
}

// withAnchors returns the arena with every anchor in it, after the roster's own cards.
func (q Pricing) withAnchors() *Arena {
	arena := q.Arena
	arena.Units = slices.Clip(arena.Units)
	for _, anchor := range q.Anchors {
		if slices.ContainsFunc(arena.Units, func(u units.Unit) bool { return playAlike(u, anchor) }) {
			continue
		}
		anchor.Name += " (anchor)"
		arena.Units = append(arena.Units, anchor)
	}
	return &arena
}

// play adds matchups to the survey and fits it. Too weak a signal leaves the latest valuation as it was.
func (p *pricer) play(ctx context.Context, name string, matchups int, whole bool) error {
	played, err := p.survey.play(ctx, p.runner, lab.Stage{Name: name, From: p.matchups, To: p.matchups + matchups, Whole: whole})
	p.matchups += matchups
	p.played.Merge(played)
	if p.runner.Partial() && !whole {
		return err
	}
	if err == nil && lab.NoFight(p.played.Bloodless, p.played.Games()) {
		return errNoFight
	}
	found, weak := p.survey.fit()
	// A round that was cut short may know less than the one before it.
	if weak == nil && (err == nil || p.latest.roster.worth == nil || p.excessWidth(found) < p.excessWidth(p.latest)) {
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
			p.survey, err = p.survey.next(p.latest.roster)
		}
		if err != nil || round >= leastRounds && p.excessWidth(p.latest) <= pilotSlack {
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
		case err == nil && !p.runner.Partial() && p.excessWidth(p.latest) <= 1:
			return nil
		}
	}
}

// excessWidth is how many times wider than asked the worst wanted interval is.
func (p *pricer) excessWidth(v valuation) (worst float64) {
	a := v.anchored
	for _, card := range p.Wanted {
		kind := p.survey.of[card]
		worst = max(worst, stats.Z(stats.Alpha)*a.standardError[kind]/max(p.Precision*a.worth[kind], leastHalfWidth))
	}
	return worst
}

// answer scales the latest valuation to the anchors' total cost. It also returns every unit's fair cost.
func (p *pricer) answer() (answer *PricingResult, costs []int) {
	answer = &PricingResult{Method: p.runner.Method, Maps: p.Arena.Maps(), Precise: p.excessWidth(p.latest) <= 1}
	for _, anchor := range p.Anchors {
		answer.Anchors, answer.AnchorCost = append(answer.Anchors, anchor.Name), answer.AnchorCost+anchor.Cost
	}
	found := p.latest.anchored
	scale := float64(answer.AnchorCost) / found.total
	for _, size := range p.survey.armySizes() {
		answer.Budgets = append(answer.Budgets, int(math.Round(float64(size)*scale)))
	}
	for _, kind := range p.survey.of[:len(p.Arena.Units)] {
		costs = append(costs, legalCost(scale*found.worth[kind]))
	}
	for _, card := range p.Wanted {
		unit, kind := &p.Arena.Units[card], p.survey.of[card]
		fair, spread := scale*found.worth[kind], scale*stats.Z(stats.Alpha)*found.standardError[kind]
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
			var even bool
			if matchups[m], even = s.evenMatchup(&chance, sizes, checkTolerance); !even {
				return nil, nil
			}
		}
		scores, err := s.playMatchups(ctx, p.runner, "checking on fresh armies", (i+1)*checkNumbers, c.Matchups, checkGames,
			func(m, _ int) [2]army { return matchups[m] })
		if err != nil {
			return nil, err
		}
		p.played.Merge(scores.Sum())
		c.Printed, c.Fair, c.Games = c.Fair, nil, c.Games+scores.Sum().Games()
		for _, score := range scores {
			c.Fair = append(c.Fair, score.Score)
		}
	}
	before, after := stats.SpreadOf(c.Printed), stats.SpreadOf(c.Fair)
	c.PrintedSpread, c.FairSpread, c.Cut = before.Deviation(), after.Deviation(), after.CutFrom(before)
	return c, nil
}
