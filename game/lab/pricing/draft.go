package pricing

import (
	"math"
	"slices"

	"skirmish/game/engine/dice"
	"skirmish/game/lab/stats"
	"skirmish/units"
)

const (
	// A drafted army is bought as about this many squads, so it holds about as many kinds of unit as a scenario's does.
	fewestSquads, mostSquads = 4, 8
	// fewestOnASide is how many units a side needs for mixed armies of its own.
	fewestOnASide = 3

	draftTries = 300
	// redrafts is how many other leaders are tried when an army cannot be made to cost what it should.
	redrafts = 100
)

// uniform returns a number from -1 to 1.
func uniform(chance *dice.Source) float64 {
	const steps = 1000
	return float64(chance.IntN(2*steps+1)-steps) / steps
}

func pick[T any](chance *dice.Source, items []T) T { return items[chance.IntN(len(items))] }

// order is what an army is to be drafted from.
type order struct {
	// choices may hold a card many times over, to have it drawn more often. Its copies stand together.
	choices []int
	leader  int
	// copies, unless 0, is how many of the leader to buy, and no more.
	copies int
}

// tickets lists each of some cards as often as it is to be drawn, but at least so many times. Needs, unless nil, weighs them.
// A game tells about a unit as the square of the share that it has of an army, so the dear ones are drawn less often, and all are measured alike.
func (s *costedArena) tickets(cards []int, needs []float64, fewest int) (list []int) {
	const squad, most = 200, 24
	weights := make([]float64, len(cards))
	for i, card := range cards {
		if weights[i] = 1 / (squad*squad + stats.Squared(float64(s.cards[card].Cost))); needs != nil {
			weights[i] *= needs[i]
		}
	}
	heaviest := slices.Max(weights)
	for i, weight := range weights {
		list = append(list, slices.Repeat(cards[i:i+1], max(int(math.Round(most*weight/heaviest)), fewest))...)
	}
	return list
}

// orderFor lets some cards join a leader: all of them, or its own side's if that has enough for an army.
func (s *costedArena) orderFor(leader int, among []int, oneSide bool) order {
	if oneSide {
		own := slices.DeleteFunc(slices.Clone(among), func(card int) bool { return s.cards[card].Side != s.cards[leader].Side })
		if len(slices.Compact(slices.Clone(own))) >= fewestOnASide {
			among = own
		}
	}
	return order{choices: among, leader: leader}
}

// draft makes a random legal army that holds the leader and costs from least to most. Failing that, it returns its nearest try.
// It buys squads of about equal cost, so that a cheap unit weighs as much in the result as a dear one.
func (s *costedArena) draft(chance *dice.Source, o order, least, most int) army {
	var best, a army
	nearest := math.MaxInt
	alone := o.choices[0] == o.choices[len(o.choices)-1]
	for try := 0; try < draftTries && nearest > 0; try++ {
		a = a[:0]
		cost, squadCost := 0, most/(fewestSquads+chance.IntN(mostSquads-fewestSquads+1))
		for card, picks := o.leader, 0; picks == 0 || cost < least && picks < units.MaxFigures; card, picks = pick(chance, o.choices), picks+1 {
			each := s.cards[card].Cost
			n := max((squadCost+chance.IntN(each))/each, 1)
			if o.copies > 0 && card == o.leader && (picks == 0 || !alone) {
				n = o.copies - a.copies(card)
			}
			for ; n > 0 && s.fits(a, card) && (cost < least || cost == 0); n-- {
				a, cost = append(a, card), cost+each
			}
		}
		// An army over the most is trimmed, so that none is ever illegal.
		for ; cost > most && len(a) > 1; a = a[:len(a)-1] {
			cost -= s.cards[a[len(a)-1]].Cost
		}
		if miss := max(least-cost, 0); miss < nearest {
			best, nearest = append(best[:0], a...), miss
		}
	}
	return best
}

// matchup drafts two armies of about a budget, each within a tolerance of its aim. The first aims higher than the second by the fraction lead.
func (s *costedArena) matchup(chance *dice.Source, orders [2]order, budget int, lead, tolerance float64) (armies [2]army) {
	budget = max(budget, s.cards[orders[0].leader].Cost*3/2, s.cards[orders[1].leader].Cost*3/2)
	for i, o := range orders {
		aim := float64(budget) * (1 + lead*(0.5-float64(i)))
		armies[i] = s.draft(chance, o, int(aim*(1-tolerance)), int(aim*(1+tolerance)))
	}
	return armies
}

// anyOrder draws a leader first, so that a unit is seen however dear. Half of all armies keep to one side.
func (s *costedArena) anyOrder(chance *dice.Source, leaders, among []int) order {
	return s.orderFor(pick(chance, leaders), among, chance.IntN(2) == 0)
}

// evenMatchup drafts two armies of about one of the budgets, whose costs are within a tolerance of
// their mean. It reports false if it finds none, as small zones and odd costs can bring about.
func (s *costedArena) evenMatchup(chance *dice.Source, budgets []int, tolerance float64) ([2]army, bool) {
	cards := s.everyCard()
	for range redrafts {
		orders := [2]order{s.anyOrder(chance, cards, cards), s.anyOrder(chance, cards, cards)}
		armies := s.matchup(chance, orders, pick(chance, budgets), 0, tolerance)
		if a, b := float64(s.cost(armies[0])), float64(s.cost(armies[1])); math.Abs(a-b) <= tolerance*(a+b) {
			return armies, true
		}
	}
	return [2]army{}, false
}

// shuffled puts the figures in a new order for a numbered game, since order decides where they deploy and is no part of what was bought.
func shuffled(armies [2]army, seed uint64, number int) [2]army {
	chance := dice.New(^seed, uint64(number), dice.Experiment)
	for i := range armies {
		armies[i] = slices.Clone(armies[i])
		dice.Shuffle(&chance, armies[i])
	}
	return armies
}
