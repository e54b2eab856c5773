package lab

import (
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/lab/stats"
	"skirmish/units"
	"skirmish/units/effect"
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
		redefined := had >= 0 && !tagged.Definition.Equal(was.Abilities[had].Definition)
		switch {
		case !cannotHarm(tagged), redefined, had >= 0 && !tagged.Free():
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
	if d := t.Definition; d != nil {
		spendsUnasked := d.Stamina > 0 && !t.Free()
		return !slices.ContainsFunc(d.Effects, func(e effect.Effect) bool {
			return !e.When.Chosen() && (!favoursItsArmy(&e) || spendsUnasked && e.When != effect.Always)
		})
	}
	switch t.Ability {
	case units.RocketLaunching: // it takes away the plain shot
		return false
	case units.AutoFire, units.Berserker: // when free they are always on, even where they do worse
		return !t.Free()
	}
	return true
}

// favoursItsArmy reports whether an effect does only good to its owner's army, or only harm to the enemy.
func favoursItsArmy(e *effect.Effect) bool {
	switch {
	case e.Do == effect.Push || e.Do == effect.Pull: // an enemy may be moved out of reach, or into it
		return false
	case e.Helps():
		return e.To&(effect.Other|effect.Enemies) == 0
	case e.When == effect.Dies: // its killer may be a friend
		return e.To == effect.Enemies
	}
	return e.To&(effect.Self|effect.Friends) == 0
}

// wrongWay reports whether a change in the first army's score certainly goes against the army that it strictly favours.
func wrongWay(favours *battle.Army, change stats.Estimate, margin float64) bool {
	return favours != nil && stats.Judge(change, margin) == [2]stats.Verdict{stats.Weaker, stats.Stronger}[*favours]
}
