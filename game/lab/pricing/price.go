package pricing

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"skirmish/game/lab"
	"skirmish/game/lab/stats"
	"skirmish/units"
)

// Pricing asks what each unit should cost.
//
// Costs are fair when the chance of winning depends on how much an army spent,
// and not on what it bought. Costs also decide the VP for a kill and so whom the
// bots shoot, so the games are played under working costs that start from the
// formula and follow each fit. The anchors' costs only set the scale at the end.
type Pricing struct {
	Arena Arena
	// Wanted holds the indexes of the units to report. The whole roster is fitted in any case.
	Wanted []int
	// Trials are further cards to report, after those. They play beside the roster's own. One that is far from its cost is priced only roughly.
	Trials []units.Unit
	// Anchors are the cards whose fair costs are to add up to their own. One that the roster lacks, or has changed, plays beside it.
	Anchors []units.Unit
	// Precision is the half-width to reach, as a fraction of each price.
	Precision float64
	// MostGames is where the fit gives up on that precision.
	MostGames int
	// FirstGame is the number that its games start from, so that two pricings of one seed can share none.
	FirstGame int
	// Checked asks for the Check, which says little unless every unit is wanted.
	Checked bool
}

// Scale names the cards that set the scale of some prices, and gives their total cost.
type Scale struct {
	Anchors    []string `json:"anchors"`
	AnchorCost int      `json:"anchor_cost"`
}

func scaleOf(anchors []units.Unit) (s Scale) {
	for _, anchor := range anchors {
		s.Anchors, s.AnchorCost = append(s.Anchors, anchor.Name), s.AnchorCost+anchor.Cost
	}
	return s
}

// PricingResult is the answer to a Pricing.
type PricingResult struct {
	lab.Method
	Scale

	Prices []Price  `json:"prices"`
	Maps   []string `json:"maps"`
	// Budgets are a small, a middling and a large army among those that were played, in fair costs.
	Budgets []int `json:"budgets"`
	Games   int   `json:"games"`
	// Bloodless counts the games in which no figure was hurt by an enemy.
	Bloodless int `json:"bloodless_games"`
	// Precise says that every price reached the precision asked for.
	Precise bool `json:"precise"`
	// Check is nil if it was not asked for, if the run was cut short, or if no fresh armies of equal cost could be drafted.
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

const (
	// The first round has so many games for each unit wanted, as if for at least so many.
	firstRound, fewestWanted = 40, 10
	// The working costs are settled at this many times the precision asked for, or at settledWithin if that is wider.
	pilotSlack, settledWithin = 1.12, 0.056
	// leastHalfWidth, in working costs, is precise enough for any unit: costs are whole numbers.
	leastHalfWidth = 0.5
)

// pricer is a pricing under way.
type pricer struct {
	Pricing

	runner *lab.Runner
	survey *survey
	// reported holds the indexes in the survey of the cards wanted, and of the trials.
	reported []int
	// numbered counts the games handed out, and played those finished.
	numbered int
	played   lab.Score
	latest   valuation
}

// Run fits the prices and checks them.
func (q Pricing) Run(ctx context.Context, runner *lab.Runner) (*PricingResult, error) {
	if _, err := q.Arena.asPrinted(); err != nil {
		return nil, err
	}
	arena := q.fullArena()
	survey, err := newSurvey(arena, kindsOf(arena.Units, q.Anchors), runner.Seed)
	if err != nil {
		return nil, err
	}
	p := pricer{Pricing: q, runner: runner, survey: survey, reported: slices.Clone(q.Wanted)}
	for i := range q.Trials {
		p.reported = append(p.reported, len(q.Arena.Units)+i)
	}
	survey.aim(p.need())
	if err = p.settle(ctx); err == nil {
		err = p.measure(ctx)
	}
	if p.latest.roster.worth == nil || runner.Partial() {
		return nil, err
	}
	answer, all := p.answer()
	if err == nil && q.Checked {
		answer.Check, err = p.check(ctx, answer.Budgets, all)
	}
	answer.Games, answer.Bloodless = p.played.Games(), p.played.Bloodless
	return answer, err
}

// fullArena returns the arena with the trials after the roster's own cards, and then every anchor that it lacks.
func (q Pricing) fullArena() *Arena {
	arena := q.Arena
	arena.Units = slices.Concat(arena.Units, q.Trials)
	for i := range q.Trials {
		arena.Units[len(q.Arena.Units)+i].Name += fmt.Sprintf(" (trial %d)", i)
	}
	for _, anchor := range q.Anchors {
		if slices.ContainsFunc(arena.Units, func(u units.Unit) bool { return playAlike(u, anchor) }) {
			continue
		}
		anchor.Name += " (anchor)"
		arena.Units = append(arena.Units, anchor)
	}
	return &arena
}

// need is how much each kind wants more games. Those to be reported do, the more so the wider their
// intervals, and so does an anchor that is much of the scale, since its error is in every price.
func (p *pricer) need() []float64 {
	s := p.survey
	need, anchors, total := make([]float64, len(s.working)), 0.0, 0.0
	supplied := p.suppliedAnyway()
	for _, card := range p.reported {
		need[s.of[card]] = 1
		if p.latest.roster.worth != nil {
			need[s.of[card]] = max(p.shortfall(card)-supplied, 1e-9)
		}
	}
	for kind, count := range s.anchors {
		anchors, total = anchors+count*s.working[kind], total+need[kind]
	}
	for kind, count := range s.anchors {
		need[kind] = max(need[kind], total*stats.Squared(count*s.working[kind]/anchors)/2)
	}
	return need
}

// shortfall is how many more games a card needs, if they are drafted as before, as a multiple of those so far.
func (p *pricer) shortfall(card int) float64 { return max(stats.Squared(p.excess(card))-1, 0) }

// suppliedAnyway is the part of any shortfall that a card will make up by following others, while the leaders make up theirs.
func (p *pricer) suppliedAnyway() (supplied float64) {
	// A game tells about this many times as much of its leader as of all its followers together.
	const ofLeader = 0.3
	for _, card := range p.reported {
		supplied += p.shortfall(card)
	}
	return supplied / (float64(len(p.reported)) + ofLeader*float64(len(p.survey.working)))
}

// play adds games to the survey and fits it. Too weak a signal leaves the latest valuation as it was.
func (p *pricer) play(ctx context.Context, name string, games int, whole bool) error {
	first, s := p.FirstGame+p.numbered, p.survey
	results, err := playFixtures(ctx, p.runner, lab.Stage{Name: name, From: first, To: first + games, Whole: whole}, &p.played,
		func(number int) (fixture, error) { return fixture{s.costedArena, s.armies(number)}, nil })
	p.numbered += games
	if p.runner.Partial() && !whole || errors.Is(err, errNoFight) {
		return err
	}
	s.enter(results)
	found, weak := s.value()
	if weak == nil {
		p.latest = found
	}
	return cmp.Or(err, weak)
}

// settle moves the working costs and the draft after each round, within a third of the games. Every shard has to repeat these.
func (p *pricer) settle(ctx context.Context) error {
	const leastRounds, sizesForThree = 2, (1 + 1 + 2) * 3
	first := max(min(firstRound*max(len(p.reported), fewestWanted), p.MostGames/sizesForThree), 1)
	slack := max(pilotSlack, settledWithin/p.Precision)
	for round, size := 1, first; p.numbered+size <= p.MostGames/3; round++ {
		err := p.play(ctx, "settling the working costs", size, true)
		if size = p.numbered; errors.Is(err, errNoSignal) {
			p.survey.lead = mostLead
			continue
		}
		if err == nil {
			err = p.survey.follow(p.latest.anchored)
		}
		if err != nil {
			return err
		}
		if found, weak := p.survey.value(); weak == nil {
			p.latest = found
		}
		if p.excessWidth()*p.Precision < guessDoubt {
			p.survey.lead = closeLead
		}
		if p.survey.aim(p.need()); round >= leastRounds && p.excessWidth() <= slack {
			break
		}
		size = min(size, max(p.lacking(slack)/2, first/2, p.numbered/8, 1))
	}
	return nil
}

// lacking is about how many more games would bring the widest interval down to some excess.
func (p *pricer) lacking(excess float64) int {
	return int(min(float64(p.numbered)*(stats.Squared(p.excessWidth()/excess)-1), float64(p.MostGames)))
}

// measure plays on under the last working costs until the prices are precise. When it stops depends on the intervals' widths
// alone, so stopping does not bend them. A shard cannot see those, and plays well past what the settling foretold.
func (p *pricer) measure(ctx context.Context) error {
	const spare, growth = 1.5, 40
	most, lacking := max(p.MostGames, p.numbered+1), p.lacking(1)
	foretold := spare * float64(p.numbered+lacking)
	for size := max(min(lacking/3, p.numbered), 1); ; size = p.numbered/growth + 1 {
		err := p.play(ctx, "pricing", min(size, most-p.numbered), false)
		switch {
		case p.numbered == most, err != nil && !errors.Is(err, errNoSignal):
			return err
		case p.runner.Partial() && float64(p.numbered) >= foretold, !p.runner.Partial() && err == nil && p.excessWidth() <= 1:
			return nil
		}
	}
}

// excess is how many times wider than asked a card's interval is.
func (p *pricer) excess(card int) float64 {
	kind, found := p.survey.of[card], p.latest.anchored
	if found.worth == nil {
		return math.Inf(1)
	}
	enough := max(p.Precision*found.worth[kind], leastHalfWidth)
	if trial := card - len(p.Arena.Units); trial >= 0 {
		cost := float64(p.Trials[trial].Cost) * found.total / float64(scaleOf(p.Anchors).AnchorCost)
		enough = max(enough, math.Abs(found.worth[kind]-cost)/3)
	}
	return stats.Z(stats.Alpha) * found.standardError[kind] / enough
}

// excessWidth is the worst excess among the cards to be reported.
func (p *pricer) excessWidth() (worst float64) {
	for _, card := range p.reported {
		worst = max(worst, p.excess(card))
	}
	return worst
}

// answer scales the latest valuation to the anchors' total cost. It also returns every unit's fair cost.
func (p *pricer) answer() (answer *PricingResult, costs []int) {
	answer = &PricingResult{Method: p.runner.Method, Scale: scaleOf(p.Anchors), Maps: p.Arena.Maps(), Precise: p.excessWidth() <= 1}
	found := p.latest.anchored
	scale := float64(answer.AnchorCost) / found.total
	for _, size := range p.survey.armySizes() {
		answer.Budgets = append(answer.Budgets, int(math.Round(float64(size)*scale)))
	}
	for _, kind := range p.survey.of[:len(p.Arena.Units)] {
		costs = append(costs, legalCost(scale*found.worth[kind]))
	}
	named := slices.Concat(p.Arena.Units, p.Trials)
	for _, card := range p.reported {
		kind := p.survey.of[card]
		fair := stats.Around(scale*found.worth[kind], scale*found.standardError[kind])
		answer.Prices = append(answer.Prices, Price{named[card].Name, named[card].Cost, max(fair.Value, 0), max(fair.Low, 0), max(fair.High, 0)})
	}
	return answer, costs
}
