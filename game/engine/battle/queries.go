package battle

import (
	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// This file answers what would happen, for callers that must not work a rule out for themselves.

// ShotsLeft is how many shots a figure would make at one target in the rest of its activation, with an aim.
func (s *State) ShotsLeft(f *Figure, aim *combat.Aim) int {
	shots, act := max(s.AttacksLeft(f), 0), &s.Activation
	if aim.Effects.Has(units.LockTarget) && !s.Setup.Rules.LockTargetAddsDamage && (act.Figure != f.ID || act.Locked == None || act.LockShot) {
		shots++
	}
	return shots
}

// FiresOnTheMove reports whether a figure may move and then make a ranged attack, and the stamina that it would cost.
func (s *State) FiresOnTheMove(f *Figure) (stamina int, ok bool) {
	var c cost
	ok = s.checkQuickStrike(f, false, &c) == Allowed
	return c.stamina, ok
}

// MovesAfterFiring reports whether a figure that has not moved could do so after a ranged attack that takes some stamina.
func (s *State) MovesAfterFiring(f *Figure, stamina int) bool {
	var c cost
	return s.checkQuickStrike(f, true, &c) == Allowed && stamina+c.stamina <= int(f.Stamina)
}

// MissileBlast is the blast of a figure's rocket or grenade that lands on a hex, with a roll's bonus.
func (s *State) MissileBlast(f *Figure, centre hexmap.Hex, bonus int) combat.Blast {
	return s.missileBlast(centre, s.BlastStrength(f, bonus))
}

// CommandPointsOf is what a figure gives its army at the start of a round.
func (s *State) CommandPointsOf(f *Figure) int {
	if !s.Setup.modifies(effect.Command, f) {
		return 0
	}
	return s.Modifier(effect.Command, f)
}

// HasRoomToDrop reports whether any hex is free on which a figure could land.
func (s *State) HasRoomToDrop(f *Figure) bool {
	for row, rests := range s.Setup.Board.Rests(f.Travel()) {
		if rests&^s.occupied[row] != 0 {
			return true
		}
	}
	return false
}

// Shielded reports whether an ability, such as Plasma Shields, keeps a figure from shooting a target from a hex.
func (s *State) Shielded(f *Figure, from hexmap.Hex, t *Figure) bool {
	return s.Setup.modifies(effect.Unshootable, t) && s.Shielding(f, from, t) != 0
}

// Reaches reports whether an effect of one army's figure takes in, by their distance, the figures of an army.
func (e *Effect) Reaches(owners, others Army) bool { return reaches(e.To, owners, others) }

// WouldTrigger appends what an attack between two figures would set off of one's abilities, if their rolls succeed.
func (s *State) WouldTrigger(list []Consequence, when effect.Trigger, owner, other *Figure, cause Cause) []Consequence {
	e := between(owner, other, cause)
	if when == effect.IsHit || when == effect.Dies {
		e = between(other, owner, cause)
	}
	for a := range (s.InForce(owner) & s.Setup.triggers[when]).All() {
		if ability := s.Setup.abilities[a]; s.affords(owner, ability) {
			list = s.consequences(list, ability, new(meeting(when, owner, e)))
		}
	}
	return list
}

// HexOf is the hex that a figure's action is about: its target's, the one that it names, or else the figure's own.
func (s *State) HexOf(a Action) hexmap.Hex {
	switch a.Kind {
	case Shoot, Melee, Infest:
		return s.Figure(a.Target).Hex
	case Move, Place, Drop, LaunchProbe,
		FireRocket, ThrowFrag, ThrowPlasma, PlantCharge, Spot:
		return a.Hex
	case UseAbility:
		if target := s.Setup.Ability(a.Ability).Target; target == effect.AHex {
			return a.Hex
		} else if target.IsFigure() {
			return s.Figure(a.Target).Hex
		}
	}
	return s.Figure(a.Figure).Hex
}
