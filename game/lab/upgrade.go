package lab

import (
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/lab/stats"
	"skirmish/units"
)

// isUpgrade reports whether a card is in every way as good as it was, at the same cost.
// It takes back each gain, and what is left must be the old card.
func isUpgrade(was, now *units.Unit) bool {
	rest := *now
	rest.Limit, rest.Abilities = was.Limit, nil
	for stat := range units.StatCount {
		if stat != units.Cost {
			stat.Set(&rest, min(stat.Of(now), stat.Of(was)))
		}
	}
	for _, tagged := range now.Abilities {
		had := slices.IndexFunc(was.Abilities, tagged.Same)
		switch {
		case !cannotHarm(tagged), had >= 0 && !tagged.Free():
			rest.Abilities = append(rest.Abilities, tagged)
		case had >= 0: // it is free now, whatever it was
			rest.Abilities = append(rest.Abilities, was.Abilities[had])
		}
	}
	rest.Traits = slices.DeleteFunc(slices.Clone(now.Traits), func(t units.Trait) bool {
		return (t == units.Hover || t == units.IndirectFire || t == units.Charge) && !slices.Contains(was.Traits, t)
	})
	return len(rest.ChangesFrom(was)) == 0
}

// cannotHarm reports whether an ability only ever helps, or can be left unused.
func cannotHarm(t units.Tagged) bool {
	if t.Definition != nil {
		return false // one that a file defines may have any drawback
	}
	switch t.Ability {
	case units.RocketLaunching: // it takes away the plain shot
		return false
	case units.AutoFire, units.Berserker: // when free they are always on, even where they do worse
		return !t.Free()
	}
	return true
}

// wrongWay reports whether a change in the first army's score certainly goes against the army that it strictly favours.
func wrongWay(favours *battle.Army, change stats.Estimate, margin float64) bool {
	return favours != nil && stats.Judge(change, margin) == [2]stats.Verdict{stats.Weaker, stats.Stronger}[*favours]
}
