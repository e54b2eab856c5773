package battle

import (
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// Blocker returns a hex that would block a figure's sight of a hex if it stood at from, in its present stance.
func (s *State) Blocker(f *Figure, from, to hexmap.Hex) (blocker hexmap.Hex, blocked bool) {
	return s.blocker(f, from, to, s.At(to))
}

// blocker is Blocker for a caller that knows who, if anybody, is on the hex.
func (s *State) blocker(f *Figure, from, to hexmap.Hex, seen *Figure) (hexmap.Hex, bool) {
	look := hexmap.Look{From: from, To: to, FromCrouched: f.Crouched, Airborne: f.Flies(), ThroughBarriers: s.Probing(f)}
	if seen != nil {
		look.ToCrouched, look.Airborne = seen.Crouched, look.Airborne || seen.Flies()
	}
	if from == f.Hex {
		return s.Setup.Board.Blocker(look, &s.upright)
	}
	others := s.upright
	if f.Status == Fielded {
		others.Remove(f.Hex)
	}
	return s.Setup.Board.Blocker(look, &others)
}

// Shielding returns the abilities, such as Plasma Shields, that keep a figure from shooting a target from a hex.
func (s *State) Shielding(f *Figure, from hexmap.Hex, t *Figure) units.Abilities {
	if from != f.Hex {
		f = new(Supposing(f, from))
	}
	return s.totalOf(allAbilities, effect.Unshootable, t, new(between(f, t, ByShot))).from
}

// CheckShot says whether range, sight and shields would let a figure shoot a target from a hex.
func (s *State) CheckShot(f *Figure, from hexmap.Hex, t *Figure) Refusal {
	if hexmap.Distance(from, t.Hex) > s.Range(f) {
		return OutOfRange
	}
	if _, blocked := s.blocker(f, from, t.Hex, t); blocked {
		return OutOfSight
	}
	if s.Shielded(f, from, t) {
		return Unshootable
	}
	return Allowed
}

// CheckAim says whether range and sight would let a figure aim a rocket or a grenade, or spot, from one hex at another.
func (s *State) CheckAim(f *Figure, kind Kind, from, at hexmap.Hex) Refusal {
	distance := hexmap.Distance(from, at)
	switch kind {
	case FireRocket:
		if distance > s.Range(f) {
			return OutOfRange
		}
		if f.Traits.Has(units.IndirectFire) || s.spotted[f.Army&1].Has(at) {
			return Allowed
		}
	case Spot:
		if s.spotted[f.Army&1].Has(at) {
			return NoChange
		}
	default:
		if distance > s.GrenadeRange(f) {
			return OutOfRange
		}
	}
	if _, blocked := s.Blocker(f, from, at); blocked {
		return OutOfSight
	}
	return Allowed
}
