package pricing

import (
	"context"
	"math"
	"slices"

	"skirmish/game/engine/dice"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
	"skirmish/units"
)

// Copies is what a unit is worth as an army takes more of it, with the rest of its budget spent at random.
type Copies struct {
	Unit string `json:"unit"`
	Cost int    `json:"cost"`
	// Most is how many are legal.
	Most int `json:"most"`
	// First, Fifth and Last are what that copy adds, in the points of an ordinary army. Fifth is nil if fewer are legal.
	First stats.Estimate  `json:"first"`
	Fifth *stats.Estimate `json:"fifth"`
	Last  stats.Estimate  `json:"last"`
	// Best is the number of copies that scores most, and Score what it does.
	Best  int            `json:"best"`
	Score stats.Estimate `json:"score"`
	// Cure is nil unless massing beats the price.
	Cure *Cure `json:"cure"`
}

// Cure is two ways to keep every number of copies from scoring more than an even army may.
type Cure struct {
	Limit int `json:"limit"`
	// Surcharge is to be paid for each copy beyond the Limit, in its place.
	Surcharge int `json:"surcharge"`
}

// massing is the games that show what copies are worth. Its fit has a weight for a share of the budget
// spent, and for each card two more: for the share spent on it, and for the square of that.
type massing struct {
	*field

	seed uint64
	// units holds the cards that an army can have two of.
	units []int
	// run is how many games in a row are of one unit.
	run int
}

// mass plays each unit in armies of nothing else, which it returns, and in smaller numbers.
func (s *field) mass(ctx context.Context, runner *lab.Runner, games int, played *lab.Score) (massed []*candidate, copies []Copies, err error) {
	m := massing{field: s, seed: runner.Seed}
	for _, card := range slices.Concat(s.pools...) {
		if a := s.add(nil, card, units.MaxFigures); len(a) > 1 {
			m.units, massed = append(m.units, card), append(massed, &candidate{Army: a})
		}
	}
	copies = []Copies{}
	if len(m.units) == 0 {
		return nil, copies, nil
	}
	cycle := len(m.units) * kindsOfGame
	m.run = max(min(games/cycle, 2*len(s.Boards)), 1)
	results, err := playFixtures(ctx, runner, lab.Stage{Name: "massing each unit", To: max(games, cycle)}, played, m.fixture)
	if runner.Partial() {
		return nil, nil, err
	}
	data, ordinary := make([]stats.Observation, len(results)), make([]float64, 1+2*len(s.cards))
	for i, r := range results {
		f, _ := m.fixture(r.number()) // it has been played
		if unit, alone := m.turn(r.number()); alone {
			massed[unit].Score.Merge(r.score().Score)
		}
		against := m.terms(f.armies[1], -1)
		data[i] = stats.Observation{Terms: append(m.terms(f.armies[0], 1), against...), Score: r.score().Score}
		for _, t := range against {
			ordinary[t.Index] -= t.Value
		}
	}
	return massed, m.copies(data, ordinary), err
}

// kindsOfGame is how many games of a unit make a cycle, one of which is of it alone.
const kindsOfGame = 3

// turn says whose the numbered game is, and whether that unit fights alone.
func (m *massing) turn(number int) (unit int, alone bool) {
	// The maps come in turn too, so a unit keeps its turn through all of them, from both ends, if there are games enough.
	cycle := number / m.run
	return cycle % len(m.units), cycle/len(m.units)%kindsOfGame == 0
}

func (m *massing) fixture(number int) (f fixture, err error) {
	chance := dice.New(m.seed, uint64(number), dice.Experiment)
	unit, alone := m.turn(number)
	card, budget := m.units[unit], m.Budget
	f = fixture{arena: m.costedArena, armies: [2]army{m.add(nil, card, units.MaxFigures)}}
	if !alone {
		// Each army may fall short of the budget, which shows what a point is worth.
		short := func() int { return m.Budget - chance.IntN(int(mostLead*float64(m.Budget))+1) }
		o := m.orderFor(card, m.affordable, !m.Mixed)
		o.copies = 1 + chance.IntN(len(f.armies[0]))
		most := max(short(), o.copies*m.cards[card].Cost)
		f.armies[0], budget = m.draft(&chance, o, int(ordinarySpend*float64(most)), most), short()
	}
	f.armies[1], err = m.ordinaryArmy(&chance, budget)
	return f, err
}

func (m *massing) terms(a army, sign float64) []stats.Term {
	terms := []stats.Term{{Index: 0, Value: sign * float64(m.cost(a)) / float64(m.Budget)}}
	for _, card := range slices.Compact(slices.Sorted(slices.Values(a))) {
		share := float64(a.copies(card)*m.cards[card].Cost) / float64(m.Budget)
		terms = append(terms, stats.Term{Index: 1 + 2*card, Value: sign * share}, stats.Term{Index: 2 + 2*card, Value: sign * share * share})
	}
	return terms
}

// copies fits the games. Ordinary is the sum of the opponents' terms. With no clear signal it finds nothing.
func (m *massing) copies(data []stats.Observation, ordinary []float64) []Copies {
	found := []Copies{}
	beliefs := slices.Repeat([]stats.Belief{{Doubt: typicalSlope}}, len(ordinary))
	beliefs[0].Doubt = 100
	fit, err := stats.Linear(data, beliefs).Fit()
	if err != nil || len(data) == 0 {
		return found
	}
	spent := ordinary[0]
	for i := range ordinary {
		ordinary[i] /= spent
	}
	slope, standardError := fit.Total(ordinary)
	if slope < clearSignal*standardError {
		return found
	}
	for _, card := range m.units {
		found = append(found, curve{m, fit, card, ordinary, slope}.copies())
	}
	return found
}

// curve is how one card's worth runs with its number.
type curve struct {
	*massing

	fit  stats.Fit
	card int
	// ordinary holds the terms of a whole budget spent at random, and slope their log-odds.
	ordinary []float64
	slope    float64
}

// added returns the terms of the copies after one number, up to another.
func (c curve) added(from, to int) []float64 {
	terms := make([]float64, len(c.ordinary))
	for _, t := range slices.Concat(c.terms(slices.Repeat(army{c.card}, to), 1), c.terms(slices.Repeat(army{c.card}, from), -1)) {
		terms[t.Index] += t.Value
	}
	return terms
}

// against is the log-odds of some terms against a share of an ordinary army.
func (c curve) against(terms []float64, share float64) (logOdds, standardError float64) {
	terms = slices.Clone(terms)
	for i := range terms {
		terms[i] -= share * c.ordinary[i]
	}
	return c.fit.Total(terms)
}

// worth is what the numbered copy adds, in points.
func (c curve) worth(number int) stats.Estimate {
	terms := c.added(number-1, number)
	logOdds, _ := c.fit.Total(terms)
	share := logOdds / c.slope
	_, standardError := c.against(terms, share)
	return stats.Around(share*float64(c.Budget), standardError/c.slope*float64(c.Budget))
}

// edge is the log-odds that so many copies gain over their cost spent at random, less any points that they leave no room to spend.
func (c curve) edge(count int) stats.Estimate {
	terms := c.added(0, count)
	room := float64((c.zone-count)*c.cost(c.affordable)) / float64(len(c.affordable)*c.Budget)
	return stats.Around(c.against(terms, max(terms[0], 1-room)))
}

func (c curve) copies() Copies {
	const fifth = 5
	card := &c.cards[c.card]
	found := Copies{Unit: card.Name, Cost: card.Cost, Most: len(c.add(nil, c.card, units.MaxFigures)), First: c.worth(1), Best: 1}
	if found.Last = c.worth(found.Most); found.Most >= fifth {
		found.Fifth = new(c.worth(fifth))
	}
	allowed := math.Log((0.5 + lab.EvenMargin) / (0.5 - lab.EvenMargin))
	best, cure := c.edge(1), Cure{Limit: 1}
	for count := 2; count <= found.Most; count++ {
		edge := c.edge(count)
		if edge.Value > best.Value {
			found.Best, best = count, edge
		}
		if edge.Value <= allowed && cure.Limit == count-1 {
			cure.Limit = count
		} else if over := edge.Value - allowed; over > 0 {
			cure.Surcharge = max(cure.Surcharge, int(math.Ceil(over/c.slope*float64(c.Budget)/float64(count-cure.Limit))))
		}
	}
	found.Score = stats.Estimate{Value: stats.Chance(best.Value), Low: stats.Chance(best.Low), High: stats.Chance(best.High)}
	if cure.Surcharge > 0 && best.Low > 0 {
		found.Cure = &cure
	}
	return found
}
