package battle

import (
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// This file lets a caller remember the battle's answers about two figures. With the same cards, weapons, abilities and
// wounds, the abilities that files define give the same numbers for as long as Circumstances and Bearing stay the same.

// question is a condition of a defined modifier, and the abilities of the figures to which it matters.
type question struct {
	*condition
	carriers units.Abilities
}

// questions is all that a battle's defined modifiers ask, apart from what cards and the kind of attack settle.
type questions struct {
	ofFigure, ofPair []question
	auras            []*Effect
}

func (q *questions) add(e *Effect) {
	carriers, lists := e.Ability.Only()|anyFigure, [][]condition{e.given, e.only}
	switch {
	case e.Ability.Printed() || e.Do == effect.Unshootable:
		return
	case e.When != effect.Always:
		lists = [][]condition{e.while}
	case e.To&effect.Area != 0:
		q.auras = append(q.auras, e)
	default:
		carriers = e.Ability.Only()
	}
	for _, list := range lists {
		for i := range list {
			switch c := &list[i]; {
			case c.Test == effect.Is || c.Test >= effect.Shot:
			case c.Test >= effect.Within:
				q.ofPair = append(q.ofPair, question{c, carriers})
			case c.Other:
				q.ofFigure = append(q.ofFigure, question{c, anyFigure})
			default:
				q.ofFigure = append(q.ofFigure, question{c, carriers})
			}
		}
	}
}

// Fold adds a number to a hash. The hash must be no small number itself, or pairs would collide.
func Fold(hash, number uint64) uint64 {
	hash = (hash ^ number + 1) * 0x9e3779b97f4a7c15
	return hash ^ hash>>31
}

// Circumstances is a hash of the conditions that hold for a figure, the auras that it stands in and the effects that last on it.
func (s *State) Circumstances(f *Figure) uint64 {
	hash := s.facts(f)
	for i, x := range s.Setup.questions.auras {
		for army := range Army(2) {
			if reaches(x.To, army, f.Army) {
				hash = s.foldAura(Fold(hash, uint64(i)), x, army, f)
			}
		}
	}
	for i := range s.Lasting() {
		if l := &s.lasting[i]; l.Figure == f.ID && s.Works(l) {
			hash = Fold(hash, uint64(l.Ability)<<8|uint64(l.Effect))
		}
	}
	return hash
}

func (s *State) facts(f *Figure) (hash uint64) {
	for i, q := range s.Setup.questions.ofFigure {
		if (f.Abilities|anyFigure)&q.carriers != 0 {
			hash = Fold(hash, uint64(i)<<1|bit(s.answer(q.condition, f)))
		}
	}
	return hash
}

func (s *State) foldAura(hash uint64, x *Effect, army Army, f *Figure) uint64 {
	for _, id := range s.Fielded(army) {
		if owner := s.Figure(id); s.casts(owner, x, f) {
			hash = Fold(Fold(hash, s.facts(owner)), uint64(owner.Card))
		}
	}
	return hash
}

// Bearing is a hash of the conditions on distance and side that hold in a figure's attack on a target.
func (s *State) Bearing(f, t *Figure) (hash uint64) {
	for i, q := range s.Setup.questions.ofPair {
		if (f.Abilities|t.Abilities|anyFigure)&q.carriers != 0 && new(between(f, t, ByShot)).answer(q.condition) {
			hash = Fold(hash, uint64(i))
		}
	}
	return hash
}

// casts reports whether a figure stands in another's aura, whatever its conditions.
func (s *State) casts(owner *Figure, x *Effect, f *Figure) bool {
	return owner.Abilities.Has(x.Ability) && owner.ID != f.ID && hexmap.Distance(owner.Hex, f.Hex) <= x.Within && s.InForce(owner).Has(x.Ability)
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}
