package pricing

import (
	"cmp"
	"math"
	"slices"

	"skirmish/game/engine/dice"
	"skirmish/game/engine/rules"
	"skirmish/game/lab/pricing/formula"
	"skirmish/game/lab/stats"
	"skirmish/units"
)

const (
	// mostLead is the largest difference in cost between two armies. Without one, the games could not tell what a point is worth.
	// Once that is known and the working costs are near, closeLead will do, and closer games tell more.
	mostLead, closeLead = 0.2, 0.08
	// surveyTolerance is loose, because the fit knows what each army really cost.
	surveyTolerance = 0.05
	// leaderShare is how much of the first army goes on its leader. Where random armies tell most about a unit, they spend about that on it.
	leaderShare = 0.3
	// guessDoubt is about how far the formula's estimate is from a price, as a fraction of it.
	guessDoubt = 0.15
	// mostStep is the largest factor by which one fit may move a working cost.
	mostStep = 3
	// staleFactor is how far a working cost may move before the games played under it are set aside.
	staleFactor = 2
	// feedback is the share of an error in a unit's working cost that is allowed for in its price.
	feedback = 0.1
)

// budgets are the sizes of army, in working costs.
var budgets = [...]int{600, 850, 1100}

// kinds groups the cards that play alike, whatever their names and costs. Each group is priced as one.
type kinds struct {
	// firsts holds the first card of each kind, and of holds each card's kind.
	firsts, of []int
	// copies counts each kind's cards, and anchors those of them that set the scale.
	copies, anchors []float64
}

// playAlike reports whether two cards differ only in name, cost, text or art.
func playAlike(a, b units.Unit) bool {
	a.Cost = b.Cost
	return len(a.ChangesFrom(&b)) == 0
}

// kindsOf groups some cards. Each of the anchors must play like one of them.
func kindsOf(cards, anchors []units.Unit) (k kinds) {
	kindOf := func(card units.Unit) int {
		return slices.IndexFunc(k.firsts, func(first int) bool { return playAlike(cards[first], card) })
	}
	for i, card := range cards {
		kind := kindOf(card)
		if kind < 0 {
			kind = len(k.firsts)
			k.firsts, k.copies = append(k.firsts, i), append(k.copies, 0)
		}
		k.of = append(k.of, kind)
		k.copies[kind]++
	}
	k.anchors = make([]float64, len(k.firsts))
	for _, card := range anchors {
		k.anchors[kindOf(card)]++
	}
	return k
}

// workingTotal is what some anchors cost in all while games are played: their estimates. That is on the
// scale of the built-in cards, so objectives weigh as they do in play, but no cost on a card enters into it.
func workingTotal(anchors []units.Unit, roster *units.Roster, r rules.Rules) (total float64) {
	for i := range anchors {
		total += formula.Shipped(r).Estimate(&anchors[i], roster).Points
	}
	return total
}

// survey is the games of a pricing, and how the next ones are drafted.
type survey struct {
	*costedArena
	kinds

	seed uint64
	// guesses holds each kind's estimate by the formula, and working the cost that it is now played at.
	guesses, working []float64
	// leaders and followers hold each kind's first card, as many times over as it is to be drawn.
	leaders, followers []int
	lead               float64
	games              []surveyGame
}

// surveyGame is a game's result, with the working costs of its time.
type surveyGame struct {
	armies  [2]army
	score   stats.Score
	working []float64
}

// newSurvey starts the working costs at the formula's estimates.
func newSurvey(arena *Arena, k kinds, seed uint64) (*survey, error) {
	printed, err := arena.at(arena.printedCosts())
	if err != nil {
		return nil, err
	}
	s, shipped := &survey{costedArena: printed, kinds: k, seed: seed, lead: mostLead}, formula.Shipped(arena.Rules)
	for _, card := range k.firsts {
		s.guesses = append(s.guesses, shipped.Estimate(&arena.Units[card], &printed.roster).Points)
	}
	return s, s.setWorking(s.guesses)
}

func (s *survey) setWorking(worth []float64) (err error) {
	s.working = make([]float64, len(worth))
	costs := make([]int, len(s.of))
	for card, kind := range s.of {
		costs[card] = legalCost(worth[kind])
		s.working[kind] = float64(costs[card])
	}
	s.costedArena, err = s.at(costs)
	return err
}

func legalCost(cost float64) int {
	least, most := units.Cost.Bounds()
	return min(max(int(math.Round(cost)), least), most)
}

// aim sets how often each kind is drafted. The first army is led by the kinds most in need.
func (s *survey) aim(need []float64) {
	s.leaders, s.followers = s.tickets(s.firsts, need, 0), s.tickets(s.firsts, nil, 1)
}

// armies returns the numbered matchup of the seed.
func (s *survey) armies(number int) [2]army {
	chance := dice.New(s.seed, uint64(number), dice.Experiment)
	budget := pick(&chance, budgets[:])
	orders := [2]order{s.anyOrder(&chance, s.leaders, s.followers), s.anyOrder(&chance, s.followers, s.followers)}
	each := s.cards[orders[0].leader].Cost
	// A unit with a limit would be lost in a large army, and a horde takes many times as long to play.
	const horde = 12
	most := cmp.Or(s.cards[orders[0].leader].Limit, horde)
	budget = min(budget, max(int(float64(most*each)/leaderShare), budgets[0]))
	orders[0].copies = max((int(leaderShare*float64(budget))+chance.IntN(each))/each, 1)
	armies := s.matchup(&chance, orders, budget, s.lead*uniform(&chance), surveyTolerance)
	// With two different bots, a unit must not gain by always having the first.
	dice.Shuffle(&chance, armies[:])
	return armies
}

func (s *survey) enter(results gameResults) {
	for _, r := range results {
		s.games = append(s.games, surveyGame{s.armies(r.number()), r.score().Score, s.working})
	}
}

// armySizes returns the working costs of a small, a middling and a large army among
// those that the survey drafts. Small zones or dear units move them from the budgets.
func (s *survey) armySizes() (sizes []int) {
	const sample = 120
	var costs []int
	for number := range sample {
		armies := s.armies(number)
		costs = append(costs, s.cost(armies[0]), s.cost(armies[1]))
	}
	slices.Sort(costs)
	for i := range budgets {
		sizes = append(sizes, costs[len(costs)*(2*i+1)/(2*len(budgets))])
	}
	return sizes
}

// terms gives, for each kind, how much more the first army spent on it, as a
// share of an army. If the working costs are fair, every kind gets the same weight in the fit.
func (s *survey) terms(armies [2]army) (terms []stats.Term) {
	size := float64(s.cost(armies[0])+s.cost(armies[1])) / 2
	for i, a := range armies {
		for _, card := range a {
			kind := s.of[card]
			at := slices.IndexFunc(terms, func(t stats.Term) bool { return t.Index == kind })
			if at < 0 {
				at, terms = len(terms), append(terms, stats.Term{Index: kind})
			}
			terms[at].Value += float64(1-2*i) * s.working[kind] / size
		}
	}
	return terms
}

// observations restates the games in the present working costs, and leaves out those played under very different ones.
// It also returns the mean cost that each kind had in them.
func (s *survey) observations() (data []stats.Observation, playedAt []float64) {
	weights := slices.Repeat([]float64{1e-9}, len(s.working))
	playedAt = make([]float64, len(s.working))
	for _, game := range s.games {
		terms := s.terms(game.armies)
		if slices.ContainsFunc(terms, func(t stats.Term) bool {
			return math.Abs(math.Log(s.working[t.Index]/game.working[t.Index])) > math.Log(staleFactor)
		}) {
			continue
		}
		for _, t := range terms {
			playedAt[t.Index] += t.Value * t.Value * (game.working[t.Index] - s.working[t.Index])
			weights[t.Index] += t.Value * t.Value
		}
		data = append(data, stats.Observation{Terms: terms, Score: game.score})
	}
	for kind, cost := range s.working {
		playedAt[kind] = cost + playedAt[kind]/weights[kind]
	}
	return data, playedAt
}

// worths is what each kind is worth, on a scale at which some of the cards are worth their working costs in all.
type worths struct {
	worth, standardError []float64
	// total is the worth of those cards.
	total float64
}

// valuation is what a survey finds. Its worths against the whole roster show how far the working costs are out, and those against the anchors are the prices.
type valuation struct {
	roster, anchored worths
	fit              stats.Fit
}

func (s *survey) value() (v valuation, err error) {
	data, playedAt := s.observations()
	if v.fit, err = stats.FitLogistic(len(s.working), data); err != nil {
		return v, errNoSignal
	}
	if v.roster, err = s.against(v.fit, s.copies); err != nil {
		return v, err
	}
	if v.anchored, err = s.against(v.fit, s.anchors); err != nil {
		return v, err
	}
	// The fit measures armies by their working costs, so it errs as the square of its distance from those.
	bias := make([]float64, len(s.working))
	for kind, cost := range playedAt {
		worth, working := v.roster.worth[kind], s.working[kind]
		bias[kind] = math.Hypot(feedback*(worth-cost), leaderShare*stats.Squared(worth-working)/max(worth, working)/2)
	}
	v.roster.widen(bias, s.copies)
	v.anchored.widen(bias, s.anchors)
	return v, nil
}

// against scales a fit to the working costs of some cards, given as a count of each kind.
func (s *survey) against(fit stats.Fit, counts []float64) (w worths, err error) {
	scales := make([]float64, len(s.working))
	for kind, cost := range s.working {
		scales[kind] = cost * counts[kind]
		w.total += scales[kind]
	}
	if total, standardError := fit.Total(scales); total < clearSignal*standardError {
		return w, errNoSignal
	}
	for kind, cost := range s.working {
		ratio, standardError := fit.Ratio(kind, scales)
		w.worth, w.standardError = append(w.worth, ratio*cost*w.total), append(w.standardError, standardError*cost*w.total)
	}
	return w, nil
}

// widen allows for a further error in each kind's worth. That of a card which sets the scale moves every worth.
func (w *worths) widen(errs, counts []float64) {
	for kind, worth := range w.worth {
		for other, size := range errs {
			effect := -counts[other] * worth / w.total
			if other == kind {
				effect++
			}
			w.standardError[kind] = math.Hypot(w.standardError[kind], effect*size)
		}
	}
}

// follow moves the working costs from the guesses toward the worths found, as far as the games bear those out.
func (s *survey) follow(found worths) error {
	guessed := 0.0
	for kind, guess := range s.guesses {
		guessed += guess * s.anchors[kind]
	}
	worth := make([]float64, len(s.working))
	for kind, cost := range s.working {
		guess, scale := s.guesses[kind], guessed/found.total
		gap, noise := scale*found.worth[kind]-guess, stats.Squared(scale*found.standardError[kind])
		// A gap well beyond its noise shows that this guess is one of the bad ones.
		doubt := max(stats.Squared(guessDoubt*guess), gap*gap-4*noise)
		// A worth that is lost in its own error is no reason to go toward 0, where a unit could no longer be measured.
		next := max(guess+gap*doubt/(doubt+noise), min(cost/2, math.Sqrt(noise)))
		worth[kind] = min(max(next, cost/mostStep), cost*mostStep)
	}
	return s.setWorking(worth)
}
