package battle

import (
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

func (s *State) checkActivation(f *Figure, a *Action, c *cost) Refusal {
	switch active := s.Activation.Figure; {
	case f.Acted && f.IsStructure():
		return NeverActs
	case f.Acted:
		return AlreadyActed
	case active != None && active != f.ID:
		return OtherFigureActive
	}
	switch a.Kind {
	case EndActivation:
		if s.Activation.Attacks > 0 && a.Facing != f.Facing {
			return FacingFixed
		}
		return Allowed
	case Move:
		return s.checkGait(f, a.Gait, c)
	case Drop:
		return s.checkDrop(f)
	case ChangeStance:
		return s.checkStance(f)
	case UseAbility:
		return s.checkActive(f, a, c)
	case Spot:
		if s.Activation.Spotted {
			return AlreadyUsed
		}
		c.stamina = s.price(f, units.MissileSpotter)
		return s.checkAbility(f, units.MissileSpotter)
	}
	return s.checkAttack(f, a, c)
}

// checkQuickStrike says whether the figure may both move and make a ranged attack, in one order, and adds the price.
func (s *State) checkQuickStrike(f *Figure, attackFirst bool, c *cost) Refusal {
	switch r := &s.Setup.Rules; {
	case r.MoveAndShoot && (r.MoveAfterShot || !attackFirst) || s.Activation.QuickStruck && s.Activation.Figure == f.ID:
		return Allowed
	case !s.InForce(f).Has(units.QuickStrike):
		if r.MoveAndShoot {
			return NoMoveAfterShot
		}
		return MoveOrShoot
	}
	c.stamina += s.price(f, units.QuickStrike)
	c.quickStrike = true
	return Allowed
}

// act carries out a part of an activation.
func (p play) act(a *Action, c *cost) {
	f := p.Figure(a.Figure)
	if a.Kind == Move {
		// The steps are told first, while the state still gives the move its allowance.
		p.tellSteps(f, a)
	}
	p.commit(f, c)
	switch a.Kind {
	case EndActivation:
		p.endActivation(f, a.Facing)
		p.alternate()
	case Move:
		p.move(f, a, c.steps)
	case Drop:
		p.drop(f, a.Hex)
	case ChangeStance:
		p.changeStance(f)
	case UseAbility:
		p.useAbility(f, a)
	case Spot:
		p.Activation.Spotted = true
		p.spotted[f.Army&1].Add(a.Hex)
		p.use(f, units.MissileSpotter, a.Hex)
	default:
		var declared attack
		p.declare(f, a, &declared)
		p.resolve(&declared)
	}
}

// commit makes the figure the active one and has it pay for an action.
func (p play) commit(f *Figure, c *cost) {
	if p.Activation.Figure == None {
		p.Activation.Figure = f.ID
		p.countDeniedShots(f)
	}
	f.Stamina -= uint8(c.stamina)
	if c.quickStrike {
		p.Activation.QuickStruck = true
		p.use(f, units.QuickStrike, f.Hex)
	}
}

// countDeniedShots credits Plasma Shields and their like, which no action shows at work,
// with each shot that they alone deny a figure as its activation begins.
func (s *State) countDeniedShots(f *Figure) {
	if s.Setup.modifiers[effect.Unshootable].carriers == 0 || f.Status != Fielded || f.Weapon.Rocket {
		return
	}
	for _, id := range s.Fielded(f.Army.Other()) {
		if t := s.Figure(id); s.Setup.modifies(effect.Unshootable, t) {
			if shields := s.Shielding(f, f.Hex, t); shields != 0 && s.CheckShot(f, f.Hex, t) == Unshootable {
				s.credit(shields)
			}
		}
	}
}

func (p play) endActivation(f *Figure, facing hexmap.Direction) {
	f.Facing, f.Acted = facing, true
	p.Activation = noActivation
	if p.wants(ActivationEnded) {
		p.emit(Event{Kind: ActivationEnded, Army: f.Army, Figure: f.ID, Facing: facing})
	}
}

// alternate passes the turn after an activation, where the rules say so.
func (p play) alternate() {
	if p.Setup.Rules.AlternateActivations {
		p.handOver()
	}
}
