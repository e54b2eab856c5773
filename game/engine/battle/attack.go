package battle

import (
	"skirmish/game/engine/combat"
	"skirmish/game/engine/rules"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// attack is an attack that has been declared and paid for. Play rolls its dice, and a forecast enumerates them.
type attack struct {
	cause Cause
	// target is None for an attack on a hex.
	figure, target ID
	// use holds the ShotOptions that were paid for.
	use   units.Abilities
	aim   combat.Aim
	throw combat.Throw
	// strength is a melee's damage.
	strength int
}

func (a *attack) encounter(s *State) encounter {
	e := between(s.Figure(a.figure), s.Figure(a.target), a.cause)
	e.charged = a.aim.Effects.Has(units.ChargedPlasma)
	return e
}

// AttacksLeft is how many more attacks the figure has in this activation, apart from Lock Target's extra shot.
func (s *State) AttacksLeft(f *Figure) int {
	attacks := 1
	if s.Berserk(f) {
		attacks = s.Setup.Rules.BerserkerAttacks
	}
	if s.Setup.modifies(effect.Attacks, f) {
		attacks = min(attacks+s.Modifier(effect.Attacks, f), effect.MaxAttacks)
	}
	if s.Activation.Figure == f.ID {
		attacks -= int(s.Activation.Attacks + s.Activation.Forgone)
	}
	return attacks
}

// multiplier is what Berserker does to the figure's damage.
func (s *State) multiplier(f *Figure) int {
	if s.Berserk(f) {
		return s.Setup.Rules.BerserkerMultiplier
	}
	return 1
}

func (s *State) checkAttack(f *Figure, a *Action, c *cost) Refusal {
	switch {
	case f.IsProbe:
		return NotForProbes
	case s.AttacksLeft(f) <= 0 && (!s.Activation.LockShot || !s.locksWith(f, a.Kind)):
		return NoAttacksLeft
	case a.Kind == Melee && s.Activation.NoMelee:
		return NoMeleeAfterMove
	case a.Kind == Melee:
		return Allowed
	case a.Kind == Infest:
		c.stamina = s.price(f, units.Infest)
		return s.checkAbility(f, units.Infest)
	}
	if refusal := s.checkArms(f, a, c); refusal != Allowed {
		return refusal
	}
	if s.Activation.Moved {
		if refusal := s.checkQuickStrike(f, false, c); refusal != Allowed {
			return refusal
		}
	}
	if a.Kind == PlantCharge && !f.Free.Has(units.C4) {
		c.stamina = max(c.stamina+1, int(f.Stamina))
	}
	return Allowed
}

// locksWith reports whether Lock Target can bear on a kind of attack by a figure.
func (s *State) locksWith(f *Figure, kind Kind) bool {
	return kind == Shoot || kind == Melee && s.Setup.Rules.LockTargetInMelee && (f.Free&s.InForce(f)).Has(units.LockTarget)
}

// MeleeFollows reports whether a figure may melee after a move at a gait. A drop counts as a walk.
func (s *State) MeleeFollows(f *Figure, gait Gait) bool {
	after := s.Setup.Rules.MeleeAfterMove
	return after == rules.AfterAnyMove || after == rules.AfterAWalk && gait == Walk || f.Traits.Has(units.Charge)
}

// checkArms says whether the figure has what a ranged attack takes.
func (s *State) checkArms(f *Figure, a *Action, c *cost) Refusal {
	switch a.Kind {
	case Shoot:
		return s.checkShotOptions(f, a.Use, c)
	case FireRocket:
		return s.checkAbility(f, units.RocketLaunching)
	case PlantCharge:
		if s.explosiveCount == maxExplosives {
			return TooManyCharges
		}
		return s.checkAbility(f, units.C4)
	}
	if *f.grenades(a.Kind) == 0 {
		return NoGrenade
	}
	return Allowed
}

func (f *Figure) grenades(kind Kind) *uint8 {
	if kind == ThrowPlasma {
		return &f.Plasmas
	}
	return &f.Frags
}

func (s *State) checkTarget(f *Figure, a *Action) Refusal {
	if !s.Exists(a.Target) {
		return NotAnEnemy
	}
	t := s.Figure(a.Target)
	switch {
	case t.Status != Fielded || t.Army == f.Army:
		return NotAnEnemy
	case s.AttacksLeft(f) <= 0 && t.ID != s.Activation.Locked:
		return NoAttacksLeft
	case a.Kind == Shoot:
		return s.CheckShot(f, f.Hex, t)
	case hexmap.Distance(f.Hex, t.Hex) != 1:
		return NotAdjacent
	}
	return CheckCloseAttack(a.Kind, f, t)
}

// CheckCloseAttack says whether Melee or Infest would work between two figures if they were adjacent.
func CheckCloseAttack(kind Kind, f, t *Figure) Refusal {
	switch {
	case f.Flies() || t.Flies():
		return Airborne
	case kind == Infest && (t.IsProbe || t.IsMachine()):
		return Immune
	}
	return Allowed
}

// MeleeDamage is what a figure's melee would deal to a target from an adjacent hex, and whether that is the rear.
func (s *State) MeleeDamage(f *Figure, from hexmap.Hex, t *Figure) (damage int, rear bool) {
	damage = f.MeleeValue()
	if locked := s.Activation.Locked; s.Setup.Rules.LockTargetAddsDamage && s.locksWith(f, Melee) &&
		(s.Activation.Figure != f.ID || locked == None || locked == t.ID) {
		damage++
	}
	if s.Setup.strengthens(f) {
		bonus, _ := s.bonus(allAbilities, new(between(new(Supposing(f, from)), t, ByMelee)))
		damage = bonus.On(damage)
	}
	damage *= s.multiplier(f)
	if hexmap.Toward(t.Hex, from, t.Facing) == t.Facing.Opposite() {
		return damage * s.Setup.Rules.RearMeleeMultiplier, true
	}
	return damage, false
}

// declare does all of an attack that comes before its dice: it spends the attack and its ammunition, and turns the attacker.
func (p play) declare(f *Figure, a *Action, declared *attack) {
	act, at, target := &p.Activation, a.Hex, None
	if a.Kind == Shoot || a.Kind == Melee || a.Kind == Infest {
		at, target = p.Figure(a.Target).Hex, a.Target
	}
	declared.figure, declared.target, declared.use = f.ID, target, a.Use
	f.Facing = hexmap.Toward(f.Hex, at, f.Facing)
	if act.LockShot && act.Locked == target && p.locksWith(f, a.Kind) {
		act.LockShot = false
	} else {
		act.Attacks++
	}
	act.Walked, act.MayWalkOn = 0, false
	if a.Kind == Melee || a.Kind == Infest {
		act.FoughtClose = true
	} else {
		act.Fired = true
	}
	p.arm(f, a, declared)
	p.creditAttack(f, declared)
	if p.wants(Attacked) {
		p.emit(Event{Kind: Attacked, Army: f.Army, Figure: f.ID, Target: target, From: f.Hex, To: at, Facing: f.Facing, Cause: declared.cause})
	}
}

// arm fills in what is particular to the kind of attack.
func (p play) arm(f *Figure, a *Action, declared *attack) {
	switch a.Kind {
	case Shoot:
		declared.cause, declared.aim = ByShot, p.takeAim(f, p.Figure(a.Target), a.Use)
	case Melee:
		t := p.Figure(a.Target)
		damage, rear := p.MeleeDamage(f, f.Hex, t)
		declared.cause, declared.strength = ByMelee, damage
		if rear {
			declared.cause = ByRearMelee
		}
		if p.Activation.Locked == None && p.locksWith(f, Melee) {
			p.lock(t)
			p.use(f, units.LockTarget, t.Hex)
		}
	case Infest:
		declared.cause = ByInfest
	case PlantCharge:
		declared.cause, declared.throw.Aim = ByC4, a.Hex
	default:
		declared.throw = p.Throw(f, a.Kind, a.Hex)
		declared.cause = CauseOf(declared.throw.Missile)
		if a.Kind == FireRocket {
			p.Uses[units.RocketLaunching]++
		} else {
			*f.grenades(a.Kind)--
		}
	}
	if a.Kind != Infest && a.Kind != PlantCharge && f.Free.Has(units.Berserker) && p.Berserk(f) {
		p.Uses[units.Berserker]++
	}
}

// creditAttack counts the abilities that allow a declared attack, and those that bear on a melee.
func (s *State) creditAttack(f *Figure, declared *attack) {
	if s.Setup.modifies(effect.Attacks, f) && s.Activation.Attacks > 1 {
		s.credit(s.total(effect.Attacks, f, &encounter{}).from)
	}
	if s.Setup.modifies(effect.Range, f) && !declared.cause.IsMelee() {
		s.credit(s.total(effect.Range, f, &encounter{}).from)
	}
	if declared.cause.IsMelee() && s.Setup.strengthens(f) {
		_, from := s.bonus(allAbilities, new(declared.encounter(s)))
		s.credit(from)
	}
}

// resolve rolls a declared attack's dice and deals its harm.
func (p play) resolve(declared *attack) {
	switch f := p.Figure(declared.figure); declared.cause {
	case ByShot:
		p.shoot(declared)
	case ByMelee, ByRearMelee:
		e := declared.encounter(p.State)
		p.strike(f.blame(declared.cause), &e, declared.strength)
		p.afterHit(&e)
	case ByInfest:
		p.infest(f, p.Figure(declared.target))
	case ByC4:
		p.plant(f, declared.throw.Aim)
	default:
		p.resolveThrow(f, declared)
	}
}
