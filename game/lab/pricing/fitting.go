package pricing

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"skirmish/game/engine/dice"
	"skirmish/game/lab"
	"skirmish/game/lab/pricing/formula"
	"skirmish/game/lab/stats"
	"skirmish/units"
)

// Fitting asks what each stat and ability is worth. It fits the formula to games between armies of made-up cards, which are
// new in every game, and of the roster's. Those give the others their abilities, and the company and enemies among which prices are measured.
type Fitting struct {
	Arena Arena
	// Wanted holds the indexes of the units to estimate.
	Wanted []int
	// Anchors are the cards whose estimates are to add up to their own costs.
	Anchors []units.Unit
	Games   int
}

// FittingResult is the answer to a Fitting.
type FittingResult struct {
	lab.Method
	Scale

	Terms   []Term           `json:"terms"`
	Units   []UnitEstimate   `json:"units"`
	Formula *formula.Formula `json:"formula"`
	// Typical is the cost of the plain card on which the terms are measured.
	Typical float64  `json:"typical"`
	Maps    []string `json:"maps"`
	Games   int      `json:"games"`
	// Bloodless counts the games in which no figure was hurt by an enemy.
	Bloodless int `json:"bloodless_games"`
}

// Term is what one more point of a stat, or an ability or trait, adds to the typical card's cost.
type Term struct {
	Name   string  `json:"name"`
	Points float64 `json:"points"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
}

// UnitEstimate is what the formula makes of one of the roster's cards.
type UnitEstimate struct {
	Unit    string `json:"unit"`
	Printed int    `json:"printed"`
	formula.Estimate
}

const (
	// Each army is drafted from so many made-up cards, and so many of the roster's.
	madeUpEach, knownEach = 3, 4
	// dearest is the most that a card may cost, so that it is part of an army and not the whole.
	dearest = 600
	// typicalSlope is about what an army gains in log-odds for a share more to spend.
	typicalSlope = 5
)

// fitter is a fitting under way.
type fitter struct {
	Fitting
	generator

	seed   uint64
	roster *units.Roster
	// working gives the made-up cards their costs. It starts as the shipped fit, which the games then replace.
	working *formula.Formula
	guesses []float64
	games   []madeUpGame
	played  lab.Score
}

type madeUpGame struct {
	armies [2][]madeUpSquad
	score  stats.Score
}

type madeUpSquad struct {
	card  *formula.Card
	count float64
	// known is the name of one of the roster's cards, and empty for one that was made up.
	known string
}

// Run plays a fifth of the games, so that the rest are between armies of more nearly equal worth, and fits them all.
func (q Fitting) Run(ctx context.Context, runner *lab.Runner) (*FittingResult, error) {
	printed, err := q.Arena.asPrinted()
	if err != nil {
		return nil, err
	}
	f := &fitter{Fitting: q, generator: newGenerator(slices.Concat(q.Arena.Units, q.Anchors)), seed: runner.Seed, roster: &printed.roster}
	f.working = formula.Unfitted(f.abilities, q.Arena.Rules)
	f.guesses = f.working.Values()
	f.working.Learn(formula.Shipped(q.Arena.Rules))

	const enoughToSteer = 2000
	pilot := q.Games / 5
	if err = f.play(ctx, runner, lab.Stage{Name: "settling the working costs", To: pilot, Whole: true}); err == nil {
		if pilot >= enoughToSteer {
			_, _ = f.fit() // with no signal yet, the working costs stay
		}
		err = f.play(ctx, runner, lab.Stage{Name: "fitting", From: pilot, To: q.Games})
	}
	if err != nil && !errors.Is(err, context.Canceled) || runner.Partial() {
		return nil, err
	}
	fit, weak := f.fit()
	if weak != nil {
		return nil, cmp.Or(err, weak)
	}
	answer := f.answer(fit)
	answer.Method = runner.Method
	return answer, err
}

// company returns the roster's cards that play beside the made-up ones, at their working costs.
// One with a new ability stays out, or all that the formula misses in that card would be put down to the ability.
func (f *fitter) company() (cards []units.Unit) {
	for _, card := range f.Arena.Units {
		card.Cost = legalCost(f.working.Estimate(&card, f.roster).Points)
		if card.Cost <= dearest && len(formula.Shipped(f.Arena.Rules).Estimate(&card, f.roster).Unknown) == 0 {
			cards = append(cards, card)
		}
	}
	return cards
}

// fixture makes up the numbered game's cards, and drafts its armies from them and from some company.
func (f *fitter) fixture(number int, company []units.Unit) (fixture, error) {
	const burstOdds, tries = 3, 10
	chance, arena := dice.New(f.seed, uint64(number), dice.Experiment), f.Arena
	spawn := runt(&chance)
	var spawns units.Roster
	_ = spawns.Put(&spawn) // one card always fits
	spawn.Cost = legalCost(f.working.Estimate(&spawn, nil).Points)
	arena.Units = nil
	for i := range 2 * madeUpEach {
		card := units.Unit{Cost: math.MaxInt}
		for try := 0; try < tries && card.Cost > dearest; try++ {
			if card = f.card(&chance, i); percent(&chance, burstOdds) {
				card.BurstsInto = units.Squad{Count: 2 + chance.IntN(4), Unit: spawn.Name}
			}
			card.Cost = legalCost(f.working.Estimate(&card, &spawns).Points)
		}
		arena.Units = append(arena.Units, card)
	}
	arena.Units = append(append(arena.Units, company...), spawn)
	s, err := arena.at(arena.printedCosts())
	if err != nil {
		return fixture{}, err
	}
	cards := s.everyCard()
	known := cards[2*madeUpEach:][:len(company)]
	// A cheap figure is worth less among many, so the armies must be as crowded as those that set the prices.
	var orders [2]order
	for i := range orders {
		choices := slices.Clone(cards[i*madeUpEach:][:madeUpEach])
		leader := pick(&chance, choices)
		for range min(knownEach, len(known)) {
			choices = append(choices, pick(&chance, known))
		}
		slices.Sort(choices)
		orders[i] = order{choices: s.tickets(choices, nil, 1), leader: leader}
	}
	return fixture{s, s.matchup(&chance, orders, pick(&chance, budgets[:]), mostLead*uniform(&chance), surveyTolerance)}, nil
}

func (f *fitter) play(ctx context.Context, runner *lab.Runner, stage lab.Stage) error {
	company := f.company()
	// Making up cards takes a twentieth as long as a game, so the workers keep what they read. A shard's games are read here.
	read := make([]madeUpGame, stage.To-stage.From)
	numbered := func(number int) (fixture, error) {
		x, err := f.fixture(number, company)
		if err == nil {
			read[number-stage.From] = f.read(x)
		}
		return x, err
	}
	results, err := playFixtures(ctx, runner, stage, &f.played, numbered)
	for _, r := range results {
		game := &read[r.number()-stage.From]
		if game.armies[0] == nil {
			if _, err := numbered(r.number()); err != nil {
				return err
			}
		}
		game.score = r.score().Score
		f.games = append(f.games, *game)
	}
	return err
}

func (f *fitter) read(x fixture) (game madeUpGame) {
	for i, a := range x.armies {
		for _, card := range slices.Compact(slices.Sorted(slices.Values(a))) {
			squad := madeUpSquad{card: f.working.Read(&x.arena.cards[card], &x.arena.roster), count: float64(a.copies(card))}
			if card >= 2*madeUpEach {
				squad.known = x.arena.cards[card].Name
			}
			game.armies[i] = append(game.armies[i], squad)
		}
	}
	return game
}

// beliefs are vague, and know nothing of the shipped fit, from which the search merely starts. The last is the slope.
func (f *fitter) beliefs() (beliefs []stats.Belief) {
	const ofAFactor, ofSupport, pinned = 1, 50, 0.001
	for i, n := range f.working.Numbers {
		b := stats.Belief{Expected: f.guesses[i], Doubt: ofAFactor, Start: n.Value}
		switch {
		case n.Place == formula.Place{Part: formula.Body}, n.Place == formula.Place{Part: formula.Shots}:
			// Games show only ratios, so two numbers are free to be anything.
			b.Expected, b.Doubt = n.Value, pinned
		case n.Part == formula.Support:
			b.Doubt = ofSupport
		}
		beliefs = append(beliefs, b)
	}
	return append(beliefs, stats.Belief{Doubt: 100, Start: typicalSlope})
}

// model takes the log-odds of a win to be a slope times the logarithm of the ratio of the armies' worths.
func (f *fitter) model() stats.Model {
	count := len(f.guesses)
	slopes, terms := [2][]float64{make([]float64, count), make([]float64, count)}, []stats.Term(nil)
	return stats.Model{Beliefs: f.beliefs(), Observations: len(f.games), Observe: func(i int, weights []float64) (float64, stats.Observation) {
		var worth [2]float64
		for side, squads := range f.games[i].armies {
			clear(slopes[side])
			for _, squad := range squads {
				worth[side] += squad.count * squad.card.AddSlopes(weights, squad.count, slopes[side])
			}
			worth[side] = max(worth[side], 1)
		}
		lead, slope := math.Log(worth[0]/worth[1]), weights[count]
		terms = append(terms[:0], stats.Term{Index: count, Value: lead})
		for n := range count {
			if value := slopes[0][n]/worth[0] - slopes[1][n]/worth[1]; value != 0 {
				terms = append(terms, stats.Term{Index: n, Value: slope * value})
			}
		}
		return slope * lead, stats.Observation{Terms: terms, Score: f.games[i].score}
	}}
}

// fit makes the best formula for the games the working one.
func (f *fitter) fit() (stats.Fit, error) {
	count := len(f.guesses)
	fit, err := f.model().Fit()
	if err != nil || fit.Weights[count] < clearSignal*math.Sqrt(fit.Variance([]stats.Term{{Index: count, Value: 1}})) {
		return fit, errNoSignal
	}
	for i := range f.working.Numbers {
		f.working.Numbers[i].Value = fit.Weights[i]
	}
	f.working.KeepRising()
	f.working.Scale(workingTotal(f.Anchors, f.roster, f.Arena.Rules) / f.anchorWorth(f.working.Values(), nil))
	return fit, nil
}

// anchorWorth is the anchors' total under some weights. It adds the total's slopes to any that it is given.
func (f *fitter) anchorWorth(weights []float64, slopes []float64) (total float64) {
	for i := range f.Anchors {
		total += f.working.Read(&f.Anchors[i], f.roster).AddSlopes(weights, 1, slopes)
	}
	return total
}

func (f *fitter) answer(fit stats.Fit) *FittingResult {
	answer := &FittingResult{Scale: scaleOf(f.Anchors), Formula: f.working, Maps: f.Arena.Maps(), Games: f.played.Games(), Bloodless: f.played.Bloodless}
	f.working.Scale(float64(answer.AnchorCost) / f.anchorWorth(f.working.Values(), nil))
	answer.Typical = f.working.Estimate(new(formula.Typical()), nil).Points
	for _, card := range f.Wanted {
		unit := &f.Arena.Units[card]
		answer.Units = append(answer.Units, UnitEstimate{unit.Name, unit.Cost, f.working.Estimate(unit, f.roster)})
	}
	ofAnchors := make([]float64, len(fit.Weights))
	anchors := f.anchorWorth(fit.Weights, ofAnchors)
	scale := float64(answer.AnchorCost) / anchors
	pulls := f.pulls(fit)
	for _, step := range formula.Steps(f.abilities) {
		slopes := make([]float64, len(fit.Weights))
		gain := f.working.Read(&step.To, nil).AddSlopes(fit.Weights, 1, slopes) - f.working.Read(&step.From, nil).AddSlopes(fit.Weights, -1, slopes)
		for i := range slopes {
			slopes[i] -= gain / anchors * ofAnchors[i]
		}
		_, standardError := fit.Total(slopes)
		for _, pull := range pulls {
			standardError = math.Hypot(standardError, misfit*fit.Covariance(slopes, pull))
		}
		points := stats.Around(scale*gain, scale*standardError)
		answer.Terms = append(answer.Terms, Term{step.Name, points.Value, points.Low, points.High})
	}
	return answer
}
