package rebalance

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"skirmish/data/files/store"
	"skirmish/game/lab"
	"skirmish/game/lab/pricing"
	"skirmish/game/lab/pricing/formula"
	"skirmish/game/lab/stats"
	"skirmish/units"
)

// DefaultWithin is how far from its cost a unit's worth may be, as a fraction, unless the designer says otherwise.
const DefaultWithin = 0.08

// Units asks what changes would make some units worth their present costs.
type Units struct {
	Arena pricing.Arena
	// Wanted holds the indexes of the units that may be changed.
	Wanted []int
	// Anchors set the scale, as they do for a pricing.
	Anchors []units.Unit
	Locks   Locks
	// Within is how far from its cost a fair unit's worth may be, as a fraction of that cost.
	Within float64
	// MostGames is where each round of pricing gives up on its precision.
	MostGames int
}

// UnitsResult is the answer to Units.
type UnitsResult struct {
	lab.Method
	pricing.Scale

	// Changes are those of each unit's chosen answer, which is its first until Choose says otherwise.
	Changes []Change `json:"changes"`
	Units   []Unit   `json:"units"`
	Within  float64  `json:"within"`
	Maps    []string `json:"maps"`
	Games   int      `json:"games"`
}

// Unit is what one card is worth, and what would make that its cost.
type Unit struct {
	Unit string `json:"unit"`
	Cost int    `json:"cost"`
	Version
	// Answers are the best first. There are none for a fair card, nor for one whose unlocked stats cannot bring it nearer.
	Answers []Version `json:"answers"`

	chosen int
}

// Version is a card with some changes, and what games found it to be worth.
type Version struct {
	Changes []Change       `json:"changes,omitempty"`
	Worth   stats.Estimate `json:"worth"`
	Fair    bool           `json:"fair"`

	card units.Unit
}

const (
	// mostRounds is how often new versions are proposed and priced.
	mostRounds = 3
	// Prices are measured to this share of Within, and a version that comes as near as that is not worth improving.
	closeShare = 0.6
	// roundNumbers sets each round's games apart, from each other and from those of the price command.
	roundNumbers = 1 << 34
)

// Run prices the units, and then rounds of proposals for those that are unfair.
func (q Units) Run(ctx context.Context, runner *lab.Runner) (*UnitsResult, error) {
	question := pricing.Pricing{Arena: q.Arena, Wanted: q.Wanted, Anchors: q.Anchors, Precision: closeShare * q.Within, MostGames: q.MostGames}
	priced, err := question.Run(ctx, runner)
	if priced == nil {
		return nil, err
	}
	result := &UnitsResult{Method: runner.Method, Scale: priced.Scale, Within: q.Within, Maps: priced.Maps, Games: priced.Games}
	roster, _ := q.Arena.Roster() // the pricing has tried it
	drafts := make([]*draft, len(q.Wanted))
	for i, card := range q.Wanted {
		drafts[i] = &draft{formula: formula.Shipped(q.Arena.Rules), roster: roster, locks: q.Locks, within: q.Within}
		drafts[i].add(q.Arena.Units[card], priced.Prices[i])
	}
	question.Wanted = nil
	for round := 1; round <= mostRounds && err == nil; round++ {
		var owners []*draft
		question.Trials, question.FirstGame = nil, round*roundNumbers
		for _, d := range drafts {
			for _, card := range d.propose() {
				question.Trials, owners = append(question.Trials, card), append(owners, d)
			}
		}
		if len(owners) == 0 {
			break
		}
		if priced, err = question.Run(ctx, runner); priced == nil {
			break
		}
		result.Games += priced.Games
		for i, d := range owners {
			d.add(question.Trials[i], priced.Prices[i])
		}
	}
	for _, d := range drafts {
		result.Units = append(result.Units, d.answer())
	}
	result.Choose(0)
	return result, err
}

// draft is the search for one unit's answers.
type draft struct {
	formula *formula.Formula
	roster  *units.Roster
	locks   Locks
	within  float64
	// tried holds the versions priced so far, of which the first is the card as it is.
	tried []Version
}

func (d *draft) original() *units.Unit { return &d.tried[0].card }

// miss is how far a worth is from the cost, as a fraction of that. Costs are whole numbers, so half a point is no miss.
func (d *draft) miss(worth float64) float64 {
	cost := float64(d.original().Cost)
	return max(math.Abs(worth-cost)-0.5, 0) / cost
}

func (d *draft) add(card units.Unit, price pricing.Price) {
	d.tried = append(d.tried, Version{Worth: stats.Estimate{Value: price.Fair, Low: price.Low, High: price.High}, card: card})
	v := &d.tried[len(d.tried)-1]
	v.Fair = d.miss(price.Fair) <= d.within
	for _, stat := range changedStats(d.original(), &card) {
		v.Changes = append(v.Changes, Change{Unit: card.Name, Stat: stat.String(), From: stat.Of(d.original()), To: stat.Of(&card)})
	}
}

// answer lists the fair versions by their demerits, and those that may be fair. If none is, it lists those that come nearer than the card does.
func (d *draft) answer() Unit {
	was := d.tried[0]
	found := slices.DeleteFunc(slices.Clone(d.tried[1:]), func(v Version) bool { return d.miss(v.Worth.Value) >= d.miss(was.Worth.Value) })
	slices.SortStableFunc(found, func(a, b Version) int {
		if !a.Fair || !b.Fair {
			return cmp.Compare(d.miss(a.Worth.Value), d.miss(b.Worth.Value))
		}
		return cmp.Compare(d.demerit(&a.card, a.Worth.Value), d.demerit(&b.card, b.Worth.Value))
	})
	if len(found) > 0 && found[0].Fair {
		found = slices.DeleteFunc(found, func(v Version) bool { return !v.Fair && min(d.miss(v.Worth.Low), d.miss(v.Worth.High)) > d.within })
	}
	return Unit{Unit: was.card.Name, Cost: was.card.Cost, Version: was, Answers: found[:min(len(found), Answers)]}
}

// Choose makes Changes those of each unit's answer with an index, or of its last if it has fewer.
func (r *UnitsResult) Choose(answer int) {
	r.Changes = []Change{}
	for i := range r.Units {
		u := &r.Units[i]
		u.chosen = answer
		r.Changes = append(r.Changes, u.Chosen().Changes...)
	}
}

// Chosen returns the answer that the result's Changes are of, or the unit as it is if there is none.
func (u Unit) Chosen() Version {
	if len(u.Answers) == 0 {
		return u.Version
	}
	return u.Answers[min(u.chosen, len(u.Answers)-1)]
}

// Save writes the chosen changes as a new data file, to be laid over the data that they were found for.
func (r *UnitsResult) Save(path string) error {
	text := fmt.Appendf(nil, "# Changes that bring units' worth nearer to their costs, from %d games, %v against %v, with seed %d.\n", r.Games, r.Bots[0], r.Bots[1], r.Seed)
	for _, u := range r.Units {
		changes := slices.DeleteFunc(slices.Clone(r.Changes), func(c Change) bool { return c.Unit != u.Unit })
		// A file with nothing in it would not load, so one with no changes still names its units.
		if len(changes) == 0 && len(r.Changes) > 0 {
			continue
		}
		name, err := toml.Marshal(map[string]string{"name": u.Unit})
		if err != nil {
			return err
		}
		text = append(fmt.Appendf(text, "\n# Worth %.0f, for a cost of %d.\n[[unit]]\n", u.Chosen().Worth.Value, u.Cost), name...)
		for _, c := range changes {
			text = fmt.Appendf(text, "%s = %d # was %d\n", c.Stat, c.To, c.From)
		}
	}
	if err := store.CheckNew(path); err != nil {
		return err
	}
	return store.WriteFile(path, text, store.Shared)
}
