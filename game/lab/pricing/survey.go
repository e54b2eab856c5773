package pricing

import (
	"context"
	"errors"
	"math"
	"reflect"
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

var errNoSignal = errors.New("these games do not show what a point is worth: allow more games, or use stronger bots")

// kinds groups the cards that play alike, whatever their names and costs. Each group is priced as one.
type kinds struct {
	// firsts holds the first card of each kind, and of holds each card's kind.
	firsts, of []int
	copies     []float64
}

func kindsOf(cards []units.Unit) (k kinds) {
	inPlay := func(u units.Unit) units.Unit {
		u.Name, u.Cost, u.House, u.Silhouette = "", 0, false, ""
		u.Abilities = slices.SortedFunc(slices.Values(u.Abilities), func(a, b units.Tagged) int { return int(a.Ability) - int(b.Ability) })
		u.Traits = slices.Sorted(slices.Values(u.Traits))
		return u
	}
	var seen []units.Unit
	for i, card := range cards {
		card = inPlay(card)
		kind := slices.IndexFunc(seen, func(u units.Unit) bool { return reflect.DeepEqual(u, card) })
		if kind < 0 {
			kind, seen = len(seen), append(seen, card)
			k.firsts, k.copies = append(k.firsts, i), append(k.copies, 0)
		}
		k.of = append(k.of, kind)
		k.copies[kind]++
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
	*shop
	kinds

	seed uint64
	// working is each kind's cost, and doubt that cost's standard error as a fraction of it.
	working, doubt []float64
	data           []stats.Observation
}

// newSurvey sets the working costs in proportion to each kind's worth.
func newSurvey(arena *Arena, k kinds, seed uint64, worth, doubt []float64) (*survey, error) {
	logMean := 0.0
	for _, w := range worth {
		logMean += math.Log(w) / float64(len(worth))
	}
	s, costs := &survey{kinds: k, seed: seed, doubt: doubt}, make([]int, len(k.of))
	for _, w := range worth {
		s.working = append(s.working, float64(legalCost(w*typicalCost/math.Exp(logMean))))
	}
	for card, kind := range k.of {
		costs[card] = int(s.working[kind])
	}
	var err error
	s.shop, err = arena.at(costs)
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

// findings is a total that lists the matchups played.
type findings []finding

type finding struct {
	Number  int             `json:"n"`
	Results [2]stats.Halves `json:"r"`
	// terms spares drafting the armies again. Those from a shard lack it.
	terms []stats.Term
}

// Merge adds another total to this one. It sorts them, as sums of floating-point numbers repeat only if their order does.
func (f *findings) Merge(other *findings) {
	*f = append(*f, *other...)
	slices.SortFunc(*f, func(a, b finding) int { return a.Number - b.Number })
}

// play has each matchup of a stage fought twice.
func (s *survey) play(ctx context.Context, runner *lab.Runner, stage lab.Stage) error {
	stage.Games = 2
	found, err := lab.Gather(ctx, runner, stage, func() *findings { return new(findings) }, func(b *lab.Worker, total *findings, number int) error {
		armies := s.armies(number)
		f := finding{Number: number, terms: s.terms(armies)}
		for i := range f.Results {
			game := 2*number + i
			setup, err := s.setup(shuffled(armies, s.seed, game), game)
			if err == nil {
				f.Results[i], err = b.Play(setup, game)
			}
			if err != nil {
				return err
			}
		}
		*total = append(*total, f)
		return nil
	})
	for _, f := range *found {
		o := stats.Observation{Terms: f.terms}
		if o.Terms == nil {
			o.Terms = s.terms(s.armies(f.Number))
		}
		o.Score.Add(f.Results[0])
		o.Score.Add(f.Results[1])
		s.data = append(s.data, o)
	}
	return err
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

// appraisal is what a survey finds each kind to be worth, in its working costs' scale.
type appraisal struct {
	worth, standardError []float64
	// total is the whole roster's worth.
	total float64
}

func (s *survey) appraise() (appraisal, error) {
	fit, err := stats.FitLogistic(len(s.working), s.data)
	if err != nil {
		return appraisal{}, errNoSignal
	}
	var a appraisal
	scales := make([]float64, len(s.working))
	for kind, cost := range s.working {
		scales[kind] = cost * s.copies[kind]
		a.total += scales[kind]
	}
	// Every price is a ratio with this below the line.
	const clearSignal = 4
	if total, doubt := fit.Total(scales); total < clearSignal*doubt {
		return appraisal{}, errNoSignal
	}
	for kind, cost := range s.working {
		share, standardError := fit.Share(kind, scales)
		each := a.total / s.copies[kind]
		worth := share * each
		// The fit is a straight line through the working costs, so it errs as the square of its distance from them.
		bend := (worth - cost) * (worth - cost) / max(worth, cost)
		a.worth = append(a.worth, worth)
		a.standardError = append(a.standardError, math.Hypot(standardError*each, math.Hypot(feedback*s.doubt[kind]*cost, bend)))
	}
	return a, nil
}

// next returns an empty survey whose working costs follow an appraisal of this one.
func (s *survey) next(a appraisal) (*survey, error) {
	worth, doubt := make([]float64, len(s.working)), make([]float64, len(s.working))
	for kind, cost := range s.working {
		// A worth that is lost in its own error is no reason to go toward 0, where a unit could no longer be measured.
		found := max(a.worth[kind], min(cost/2, a.standardError[kind]))
		worth[kind] = min(max(found, cost/mostStep), cost*mostStep)
		doubt[kind] = min(math.Hypot(a.standardError[kind], feedback*(found-cost))/worth[kind], 1)
	}
	return newSurvey(s.Arena, s.kinds, s.seed, worth, doubt)
}
