package battle

import (
	"slices"

	"skirmish/hexmap"
	"skirmish/units/effect"
)

// encounter is an attack, or one figure's dealings with another, as conditions ask about it. The zero value is none.
type encounter struct {
	attacker, target *Figure
	// from is where the attack comes from: the attacker's hex, or a blast's centre.
	from    hexmap.Hex
	cause   Cause
	charged bool
}

func between(attacker, target *Figure, cause Cause) encounter {
	return encounter{attacker: attacker, target: target, from: attacker.Hex, cause: cause}
}

// opponent returns the figure in the encounter that is not this one, or nil.
func (e *encounter) opponent(f *Figure) *Figure {
	if f == e.attacker {
		return e.target
	}
	return e.attacker
}

// IsBlast reports whether it is a rocket, a grenade or C-4.
func (c Cause) IsBlast() bool { return c >= ByRocket && c <= ByC4 }

// IsMelee reports whether it is melee, from any side.
func (c Cause) IsMelee() bool { return c == ByMelee || c == ByRearMelee }

type condition struct {
	effect.Condition
	// cards answers effect.Is for each card.
	cards []bool
}

func (s *Setup) compileConditions(list []effect.Condition) (compiled []condition) {
	for _, c := range list {
		var cards []bool
		switch c.Test {
		case effect.Is:
			for i := range s.Cards {
				cards = append(cards, slices.ContainsFunc(s.Cards[i].Names(), c.Names))
			}
		case effect.Moved, effect.MovedLastRound:
			s.tracksMoves = true
		}
		compiled = append(compiled, condition{c, cards})
	}
	return compiled
}

// DependenceOf returns what some conditions hang on.
func DependenceOf(list []effect.Condition) (depends Dependence) {
	for _, c := range list {
		switch c.Test {
		case effect.Peak, effect.Wounded, effect.BadlyWounded:
			depends |= OnWounds
		case effect.Moved, effect.MovedLastRound, effect.Acted, effect.FromRound:
			depends |= OnHistory
		case effect.Is, effect.Shot, effect.Melee, effect.Blast, effect.Plasma, effect.Charged:
			depends |= OnOpponent
		default:
			depends |= OnPosition
		}
	}
	return depends
}

// holds reports whether all the conditions hold for a figure. With no other figure, none that needs one does.
func (s *State) holds(list []condition, f, other *Figure, e *encounter) bool {
	for i := range list {
		var answer bool
		switch c := &list[i]; {
		case (c.Other || c.Test >= effect.Within) && other == nil:
			return false
		case c.Test >= effect.Within:
			answer = e.answer(c)
		case c.Other:
			answer = s.answer(c, other)
		default:
			answer = s.answer(c, f)
		}
		if answer == list[i].Not {
			return false
		}
	}
	return true
}

func (s *State) answer(c *condition, f *Figure) bool {
	switch c.Test {
	case effect.Peak:
		return f.Peak()
	case effect.Wounded:
		return f.Wounds < f.FullWounds
	case effect.BadlyWounded:
		return 2*f.Wounds <= f.FullWounds
	case effect.Crouched:
		return f.Crouched
	case effect.Moved:
		return f.Moved
	case effect.MovedLastRound:
		return f.MovedLastRound
	case effect.Acted:
		return f.Acted
	case effect.OnObjective:
		return s.Setup.Board.Terrain(f.Hex) == hexmap.Objective
	case effect.OnPlatform:
		return s.Setup.Board.Terrain(f.Hex) == hexmap.Platform
	case effect.NearEnemy:
		return s.anyNear(f, f.Army.Other(), c.Number)
	case effect.NearFriend:
		return s.anyNear(f, f.Army, c.Number)
	case effect.Is:
		return c.cards[f.Card]
	}
	return int(s.Round) >= c.Number
}

func (s *State) anyNear(f *Figure, army Army, distance int) bool {
	for _, id := range s.Fielded(army) {
		if t := s.Figure(id); id != f.ID && !t.IsProbe && hexmap.Distance(f.Hex, t.Hex) <= distance {
			return true
		}
	}
	return false
}

func (e *encounter) answer(c *condition) bool {
	switch c.Test {
	case effect.Within:
		return hexmap.Distance(e.attacker.Hex, e.target.Hex) <= c.Number
	case effect.Shot:
		return e.cause == ByShot
	case effect.Melee:
		return e.cause.IsMelee()
	case effect.Blast:
		return e.cause.IsBlast()
	case effect.Plasma:
		return e.cause == ByShot && e.attacker.Weapon.Plasma
	case effect.Charged:
		return e.charged
	}
	// A blast on the figure's own hex comes from no side.
	return e.from != e.target.Hex && c.Test == SideOf(e.target, e.from)
}

// SideOf returns effect.Front, effect.Flank or effect.Rear: the side of a figure on which another hex lies.
func SideOf(f *Figure, from hexmap.Hex) effect.Test {
	switch {
	case hexmap.EntersFront(f.Hex, f.Facing, from):
		return effect.Front
	case hexmap.EntersFront(f.Hex, f.Facing.Opposite(), from):
		return effect.Rear
	}
	return effect.Flank
}

// Supposing returns a copy of a figure as it would be after a move to a hex, or as it is if that is its own.
// Any query that takes a figure takes the copy, which is how to ask about a move without making it. Other
// figures still count it where it stands. To ask about a later round, set the copy's Moved and MovedLastRound.
func Supposing(f *Figure, at hexmap.Hex) Figure {
	moved := *f
	if at != f.Hex {
		moved.Hex, moved.Moved, moved.supposed = at, true, true
	}
	return moved
}
