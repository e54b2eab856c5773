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

const (
	// typicalCost is the geometric mean of the working costs. It is about that of the
	// built-in roster, so objectives weigh as they do in play, but no printed cost enters into it.
	typicalCost = 130
	// mostLead is the largest difference in cost between two armies. Without one, the games could not tell what a point is worth.
	mostLead = 0.25
	// surveyTolerance is loose, because the fit knows what each army really cost.
	surveyTolerance = 0.05
	// mostStep is the largest factor by which one fit may move a working cost.
	mostStep = 3
	// feedback is the share of an error in a unit's working cost that is allowed for in its price.
	feedback = 0.1
)

// budgets are the sizes of army, in working costs.
var budgets = [...]int{700, 1000, 1300}

var (
	errNoSignal = errors.New("these games do not show what a point is worth: allow more games, or use stronger bots")
	errNoFight  = errors.New("the armies did not fight: in most games no figure was hurt by an enemy, so there is nothing to measure. Can they reach each other on the map?")
)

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

// guess is a rough worth from a card's stats, to start from. It only saves rounds of fitting.
func guess(u *units.Unit) float64 {
	harm := (float64(u.Attack) + 0.5) * math.Sqrt(float64(u.Range+u.Speed))
	endurance := float64(u.Wounds) / float64(7-u.Defense)
	return math.Sqrt(harm*endurance) * (1 + 0.15*float64(len(u.Abilities)))
}

// survey is the games played under one set of working costs.
type survey struct {
	*costedArena
	kinds

	seed uint64
	// working is each kind's cost, and relativeError that cost's standard error as a fraction of it.
	working, relativeError []float64
	data                   []stats.Observation
}

// newSurvey sets the working costs in proportion to each kind's worth.
func newSurvey(arena *Arena, k kinds, seed uint64, worth, relativeError []float64) (*survey, error) {
	logMean := 0.0
	for _, w := range worth {
		logMean += math.Log(w) / float64(len(worth))
	}
	s, costs := &survey{kinds: k, seed: seed, relativeError: relativeError}, make([]int, len(k.of))
	for _, w := range worth {
		s.working = append(s.working, float64(legalCost(w*typicalCost/math.Exp(logMean))))
	}
	for card, kind := range k.of {
		costs[card] = int(s.working[kind])
	}
	var err error
	s.costedArena, err = arena.at(costs)
	return s, err
}

func legalCost(cost float64) int {
	least, most := units.Cost.Bounds()
	return min(max(int(math.Round(cost)), least), most)
}

// armies returns the numbered matchup of the seed.
func (s *survey) armies(number int) [2]army {
	chance := dice.New(s.seed, uint64(number), dice.Experiment)
	return s.matchup(&chance, s.firsts, pick(&chance, budgets[:]), mostLead*uniform(&chance), surveyTolerance)
}

// matchupResults is a total that lists the matchups played.
type matchupResults []matchupResult

type matchupResult struct {
	Number int       `json:"n"`
	Score  lab.Score `json:"s"`
	// terms spares drafting the armies again. Those from a shard lack it.
	terms []stats.Term
}

// Merge adds another total to this one. It sorts them, as sums of floating-point numbers repeat only if their order does.
func (f *matchupResults) Merge(other *matchupResults) {
	*f = append(*f, *other...)
	slices.SortFunc(*f, func(a, b matchupResult) int { return a.Number - b.Number })
}

// play has each matchup of a stage fought twice, and counts those games.
func (s *survey) play(ctx context.Context, runner *lab.Runner, stage lab.Stage) (played lab.Score, err error) {
	stage.Games = 2
	found, err := lab.Gather(ctx, runner, stage, func() *matchupResults { return new(matchupResults) }, func(w *lab.Worker, total *matchupResults, number int) error {
		armies := s.armies(number)
		f := matchupResult{Number: number, terms: s.terms(armies)}
		for i := range stage.Games {
			game := 2*number + i
			setup, err := s.setup(shuffled(armies, s.seed, game), game)
			if err != nil {
				return err
			}
			outcome, err := w.Play(setup, game)
			if err != nil {
				return err
			}
			f.Score.Add(outcome)
		}
		*total = append(*total, f)
		return nil
	})
	for _, f := range *found {
		o := stats.Observation{Terms: f.terms, Score: f.Score.Score}
		if o.Terms == nil {
			o.Terms = s.terms(s.armies(f.Number))
		}
		s.data = append(s.data, o)
		played.Merge(f.Score)
	}
	return played, err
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

// worths is what each kind is worth, on a scale at which some of the cards are worth their working costs in all.
type worths struct {
	worth, standardError []float64
	// total is the worth of those cards.
	total float64
}

// valuation is what a survey finds. The working costs follow its worths against the whole roster, and the prices those against the anchors.
type valuation struct{ roster, anchored worths }

func (s *survey) fit() (v valuation, err error) {
	fit, err := stats.FitLogistic(len(s.working), s.data)
	if err != nil {
		return v, errNoSignal
	}
	if v.roster, err = s.against(fit, s.copies); err != nil {
		return v, err
	}
	if v.anchored, err = s.against(fit, s.anchors); err != nil {
		return v, err
	}
	// The fit is a straight line through the working costs, so it errs as the square of its distance from them.
	bias := make([]float64, len(s.working))
	for kind, cost := range s.working {
		worth := v.roster.worth[kind]
		bias[kind] = math.Hypot(feedback*s.relativeError[kind]*cost, (worth-cost)*(worth-cost)/max(worth, cost))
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
	// Every worth is a ratio with this below the line.
	const clearSignal = 4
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

// next returns an empty survey whose working costs follow the worths found in this one.
func (s *survey) next(a worths) (*survey, error) {
	worth, relativeError := make([]float64, len(s.working)), make([]float64, len(s.working))
	for kind, cost := range s.working {
		// A worth that is lost in its own error is no reason to go toward 0, where a unit could no longer be measured.
		found := max(a.worth[kind], min(cost/2, a.standardError[kind]))
		worth[kind] = min(max(found, cost/mostStep), cost*mostStep)
		relativeError[kind] = min(math.Hypot(a.standardError[kind], feedback*(found-cost))/worth[kind], 1)
	}
	return newSurvey(s.Arena, s.kinds, s.seed, worth, relativeError)
}
