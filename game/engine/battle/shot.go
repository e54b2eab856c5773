package battle

import (
	"skirmish/game/engine/combat"
	"skirmish/units"
)

// ShotAbilities are those that a figure can add to a shot.
const ShotAbilities = 1<<units.LockTarget | 1<<units.AutoFire | 1<<units.Scope | 1<<units.ChargedPlasma

// shotAbilitiesOpen returns the shot abilities in force that have not already been switched on.
func (s *State) shotAbilitiesOpen(f *Figure) units.Abilities {
	open := s.InForce(f) & ShotAbilities
	if s.Activation.Figure == f.ID && s.Activation.Locked != None {
		open &^= units.LockTarget.Only()
	}
	if s.Round < f.ScopeEnds {
		open &^= units.Scope.Only()
	}
	return open
}

// ShotOptions returns the abilities that a figure may pay to add to its next shot. Free ones add themselves.
func (s *State) ShotOptions(f *Figure) units.Abilities { return s.shotAbilitiesOpen(f) &^ f.Free }

func (s *State) checkShotOptions(f *Figure, use units.Abilities, c *cost) Refusal {
	if f.Weapon.Rocket && s.InForce(f).Has(units.RocketLaunching) {
		return FiresRockets
	}
	if use != 0 && use&^s.ShotOptions(f) != 0 {
		return NotAnOption
	}
	c.stamina += use.Len() * s.Setup.Rules.FiringStamina
	return Allowed
}

// Aim returns what would bear on a figure's next shot at a target, with some of its ShotOptions.
func (s *State) Aim(f, t *Figure, use units.Abilities) combat.Aim {
	aim, _ := s.aim(f, t, use)
	return aim
}

// aim also returns the abilities that make up its Bonus.
func (s *State) aim(f, t *Figure, use units.Abilities) (combat.Aim, units.Abilities) {
	effects := use | s.shotAbilitiesOpen(f)&f.Free
	if s.Round < f.ScopeEnds {
		effects |= s.InForce(f) & units.Scope.Only()
	}
	if s.Activation.Locked == t.ID && s.Activation.Figure == f.ID {
		effects |= units.LockTarget.Only()
	}
	if s.Probing(f) {
		effects |= units.Probe.Only()
	}
	if s.Berserk(f) {
		effects |= units.Berserker.Only()
	}
	bonus, from := s.bonus(allAbilities, &encounter{attacker: f, target: t, from: f.Hex, cause: ByShot, charged: effects.Has(units.ChargedPlasma)})
	return combat.Aim{
		Attack: int16(f.Weapon.Attack), AttackCommand: f.Boosts[AttackStat],
		Defense: int16(t.Defense), DefenseCommand: t.Boosts[DefenseStat],
		Crouched: t.Crouched, Effects: effects, Bonus: bonus,
		OnTheMove: (f.supposed || s.Activation.Moved && s.Activation.Figure == f.ID) && s.MovingSpoilsAim(f),
	}, from
}

// MovingSpoilsAim reports whether a figure's shots need more once it has moved.
func (s *State) MovingSpoilsAim(f *Figure) bool {
	return s.Setup.Rules.MovingFirePenalty > 0 && !s.InForce(f).Has(units.QuickStrike)
}

// lock makes a figure the activation's locked target.
func (s *State) lock(t *Figure) {
	s.Activation.Locked, s.Activation.LockShot = t.ID, !s.Setup.Rules.LockTargetAddsDamage
}

// takeAim switches on the abilities of a shot, and returns its aim.
func (p play) takeAim(f, t *Figure, use units.Abilities) combat.Aim {
	aim, from := p.aim(f, t, use)
	if use.Has(units.Scope) {
		f.ScopeEnds = p.after(p.Setup.Rules.ScopeTurns)
	}
	fresh := aim.Effects & ShotAbilities
	if p.Activation.Locked != None {
		fresh &^= units.LockTarget.Only()
	}
	if fresh.Has(units.LockTarget) {
		p.lock(t)
	}
	if p.Activation.Moved && p.Setup.Rules.MoveAndShoot && p.Setup.Rules.MovingFirePenalty > 0 && !aim.OnTheMove {
		fresh |= units.QuickStrike.Only()
	}
	for ability := range fresh.All() {
		p.use(f, ability, t.Hex)
	}
	p.credit(from)
	return aim
}

func (p play) shoot(declared *attack) {
	e := declared.encounter(p.State)
	f, t, g := e.attacker, e.target, p.guard(&e)
	x := combat.Begin(declared.aim.Shot(&p.Setup.Rules), g.Defender)
	dodged := 0 // the damage of a hit that is being rolled again
	for !x.Done() {
		face, wasDrained := p.env.Dice.Roll(), x.Defender.Drained
		result, harm := x.Roll(face)
		if p.env.Wants&rollEvents != 0 {
			p.tellRoll(f, t, x.Shot, face, result)
		}
		switch result {
		case combat.Dodged:
			p.credit(g.dodge)
			dodged = x.Damage(face)
		case combat.Missed:
			p.env.Ledger.dodge(t, dodged)
			dodged = 0
		case combat.Hit:
			dodged = 0
			if x.Defender.Drained && !wasDrained {
				p.drain(f, t)
			}
			t.Vitals = x.Defender.Vitals
			p.creditGuard(&g, harm)
			p.recordHarm(f.blame(ByShot), t, harm)
		}
	}
	if t.Vitals = x.Defender.Vitals; x.Defender.Struck {
		p.afterHit(&e)
	}
}

func (p play) drain(f, t *Figure) {
	t.DrainEnds = max(t.DrainEnds, p.after(p.Setup.Rules.ChargedPlasmaTurns))
	p.emit(Event{Kind: Drained, Army: f.Army, Figure: f.ID, Target: t.ID})
}

const rollEvents EventKinds = 1<<BurstRolled | 1<<HitRolled | 1<<Dodged

func (p play) tellRoll(f, t *Figure, shot combat.Shot, face int, result combat.Result) {
	e := Event{Kind: HitRolled, Army: f.Army, Figure: f.ID, Target: t.ID, Die: uint8(face), Needed: shot.Needs}
	if result == combat.BurstWasted || result == combat.BurstEarned {
		e.Kind, e.Needed = BurstRolled, shot.BurstNeeds
	}
	p.emit(e)
	if result == combat.Dodged {
		p.emit(Event{Kind: Dodged, Army: f.Army, Figure: f.ID, Target: t.ID})
	}
}
