package rebalance

import (
	"cmp"
	"math"
	"slices"

	"skirmish/game/lab/stats"
	"skirmish/units"
)

// usual is the range that designers use for each stat, and that the formula was fitted over. A card that is outside it goes no further out.
var usual = [units.StatCount][2]int{
	units.Attack: {1, 6}, units.Range: {1, 16}, units.Defense: {2, 6}, units.Speed: {2, 9},
	units.Wounds: {1, 12}, units.Stamina: {0, 8}, units.Grenades: {0, 4}, units.Melee: {1, 6},
}

const (
	// One more stat changed is as bad as this much more size of change.
	perStat = 0.4
	// beam is how many versions with so many changes are tried with one more.
	beam = 60
	// drift is how far the formula errs, as a fraction, over a change of size 1.
	drift = 0.12
)

// changedStats leaves out a melee value that only follows the attack.
func changedStats(from, to *units.Unit) []units.Stat {
	return slices.DeleteFunc(to.CombatStats(), func(stat units.Stat) bool { return stat.Of(from) == stat.Of(to) })
}

// size is how much of a change it is from one card to another. A step counts for more on a small number.
func size(from, to *units.Unit) (total float64) {
	for _, stat := range changedStats(from, to) {
		a, b := float64(stat.Of(from)), float64(stat.Of(to))
		total += math.Abs(math.Log((a + 1) / (b + 1)))
		// A gun for a unit that has none, or grenades, or the loss of either, makes it another unit.
		if least := float64(usual[stat][0]); (stat == units.Range || stat == units.Grenades) && min(a, b) == least {
			total += perStat
		}
	}
	return total
}

// demerit weighs a version's changes against how far it misses. A miss of all that is allowed is about as bad as one more stat.
func (d *draft) demerit(card *units.Unit, worth float64) float64 {
	changes := perStat*float64(len(changedStats(d.original(), card))) + size(d.original(), card)
	return changes + 2*perStat*stats.Squared(d.miss(worth)/d.within)
}

// forecaster returns what a version should be worth: the formula's estimate, put right by what games found for the versions most like it.
func (d *draft) forecaster() func(*units.Unit) float64 {
	errs := make([]float64, len(d.tried))
	for i := range d.tried {
		errs[i] = math.Log(max(d.tried[i].Worth.Value, 1) / d.formula.Estimate(&d.tried[i].card, d.roster).Points)
	}
	return func(card *units.Unit) float64 {
		var sum, weights float64
		for i := range d.tried {
			v := &d.tried[i]
			noise := v.Worth.HalfWidth() / stats.Z(stats.Alpha) / max(v.Worth.Value, 1)
			weight := 1 / (noise*noise + stats.Squared(drift*size(&v.card, card)) + 1e-6)
			sum, weights = sum+weight*errs[i], weights+weight
		}
		return d.formula.Estimate(card, d.roster).Points * math.Exp(sum/weights)
	}
}

type proposal struct {
	card           units.Unit
	worth, demerit float64
}

// propose returns the versions to price next, each with another set of stats. It returns none once one is near enough and has a rival.
func (d *draft) propose() (cards []units.Unit) {
	nearest := math.Inf(1)
	var fair []units.Unit
	for _, v := range d.tried {
		if nearest = min(nearest, d.miss(v.Worth.Value)); v.Fair {
			fair = append(fair, v.card)
		}
	}
	switch settled := nearest <= closeShare*d.within; {
	case d.tried[0].Fair || settled && len(fair) > 1:
		return nil
	case settled:
		// All that is lacking is another answer, which need only be fair.
		nearest = d.within
	default:
		fair = nil
	}
	count := Answers
	if len(d.tried) > 1 {
		count--
	}
	for _, p := range d.search() {
		changed := changedStats(d.original(), &p.card)
		// A version that only adds to another's changes is no different answer.
		repeats := slices.ContainsFunc(slices.Concat(fair, cards), func(card units.Unit) bool {
			return !slices.ContainsFunc(changedStats(d.original(), &card), func(stat units.Stat) bool { return !slices.Contains(changed, stat) })
		})
		tried := slices.ContainsFunc(d.tried, func(v Version) bool { return size(&v.card, &p.card) == 0 })
		// Only the first may be one that is not expected to be fair.
		hopeful := d.miss(p.worth) < nearest && (len(cards) == 0 || d.miss(p.worth) <= d.within)
		if hopeful && !repeats && !tried && len(cards) < count {
			cards = append(cards, p.card)
		}
	}
	return cards
}

// search lists versions by their demerits, with one stat changed, then two, and so on. All their changes go the same way.
func (d *draft) search() (found []proposal) {
	was, forecast, seen := d.original(), d.forecaster(), map[[units.StatCount]int]bool{}
	step := 1
	if d.tried[0].Worth.Value > float64(was.Cost) {
		step = -1
	}
	for level := []proposal{{card: *was}}; len(level) > 0; {
		var next []proposal
		for _, p := range level {
			for _, card := range d.oneMore(p.card, step) {
				var key [units.StatCount]int
				for stat := range units.StatCount {
					key[stat] = stat.Of(&card)
				}
				if !seen[key] {
					worth := forecast(&card)
					seen[key], next = true, append(next, proposal{card, worth, d.demerit(&card, worth)})
				}
			}
		}
		slices.SortStableFunc(next, func(a, b proposal) int { return cmp.Compare(a.demerit, b.demerit) })
		found = append(found, next...)
		// Those that have already gone too far need no further change.
		next = slices.DeleteFunc(next, func(p proposal) bool { return (p.worth-float64(was.Cost))*float64(step) >= 0 })
		level = next[:min(len(next), beam)]
	}
	slices.SortStableFunc(found, func(a, b proposal) int { return cmp.Compare(a.demerit, b.demerit) })
	return found
}

// oneMore returns a version with each value, up or down, of each stat that it has not yet changed.
func (d *draft) oneMore(from units.Unit, step int) (cards []units.Unit) {
	for _, stat := range from.CombatStats() {
		was := stat.Of(d.original())
		locked := d.locks.hold(from.Name, stat.String()) || stat == units.Attack && from.Melee == nil && d.locks.hold(from.Name, units.Melee.String())
		if stat.Of(&from) != was || locked || stat == units.Grenades && from.Faction.Grenade == units.NoGrenade {
			continue
		}
		for value := was + step; value >= min(usual[stat][0], was) && value <= max(usual[stat][1], was); value += step {
			card := from
			stat.Set(&card, value)
			cards = append(cards, card)
		}
	}
	return cards
}
