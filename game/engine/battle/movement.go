package battle

import (
	"skirmish/game/engine/combat"
	"skirmish/game/engine/rules"
	"skirmish/hexmap"
	"skirmish/units/effect"
)

// Stamina is what the gait costs.
func (g Gait) Stamina(r *rules.Rules) int {
	stamina := 0
	if g.Sprints() {
		stamina += r.SprintStamina
	}
	if g.Jumps() {
		stamina += r.JumpStamina
	}
	return stamina
}

func (s *State) checkGait(f *Figure, gait Gait, c *cost) Refusal {
	act, r := &s.Activation, &s.Setup.Rules
	switch {
	case act.FoughtClose:
		return NoMoveAfterMelee
	case act.Moved && (!act.MayWalkOn || gait != Walk):
		return AlreadyMoved
	case gait != Walk && f.IsProbe:
		return NotForProbes
	case gait != Walk && f.Crouched && r.CrouchSlows:
		return NotWhileCrouched
	case gait.Jumps() && !f.OnFoot():
		return NotOnFoot
	}
	c.stamina += gait.Stamina(r)
	if act.Fired {
		return s.checkQuickStrike(f, true, c)
	}
	return Allowed
}

// Stride is how many steps a figure would take at a gait, and the length of its leap.
// It does not ask whether the figure may move: Check does.
func (s *State) Stride(f *Figure, gait Gait) (steps, leap int) {
	r, speed := &s.Setup.Rules, s.Speed(f)
	if steps = speed; f.Crouched && r.CrouchSlows {
		steps = (speed + 1) / 2
	}
	if gait.Sprints() {
		if steps += r.SprintHexes; r.SprintLengthensJump {
			speed = steps
		}
	}
	if gait.Jumps() {
		leap = (speed + 1) / 2
	}
	if s.Activation.Figure == f.ID {
		steps -= int(s.Activation.Walked)
	}
	return steps, leap
}

// Allowance is a figure's stride with what stands in its way, for the board's Reach, Cost and Route.
func (s *State) Allowance(f *Figure, gait Gait) hexmap.Move {
	steps, leap := s.Stride(f, gait)
	return hexmap.Move{From: f.Hex, Travel: f.Travel(), Steps: steps, Leap: leap, Enemies: &s.blocking[f.Army.Other()], Occupied: &s.occupied}
}

func (s *State) checkDestination(f *Figure, a *Action, c *cost) Refusal {
	if s.occupied.Has(a.Hex) {
		return HexTaken
	}
	allowance := s.Allowance(f, a.Gait)
	var ok bool
	if a.Gait == Walk {
		c.steps, ok = s.Setup.Board.Cost(&allowance, a.Hex)
	} else {
		ok = s.Setup.Board.Reaches(&allowance, a.Hex)
	}
	if !ok {
		return OutOfReach
	}
	return Allowed
}

func (p play) tellSteps(f *Figure, a *Action) {
	if !p.wants(Stepped) {
		return
	}
	allowance := p.Allowance(f, a.Gait)
	route := p.Setup.Board.Route(&allowance, a.Hex)
	for i, point := range route[1:] {
		step := Event{Kind: Stepped, Army: f.Army, Figure: f.ID, From: route[i].Hex, To: point.Hex}
		if point.Leapt {
			step.Gait = Jump
		}
		p.emit(step)
	}
}

func (p play) move(f *Figure, a *Action, steps int) {
	act, from, goesOn := &p.Activation, f.Hex, p.Activation.Moved
	act.Moved, act.MayWalkOn, act.Walked = true, false, int16(steps)
	act.NoMelee = !p.MeleeFollows(f, a.Gait)
	if p.Setup.modifies(effect.Speed, f) {
		p.credit(p.total(effect.Speed, f, &encounter{}).from)
	}
	p.relocate(f, a.Hex)
	p.noteMove(f)
	if p.wants(Moved) {
		p.emit(Event{Kind: Moved, Army: f.Army, Figure: f.ID, From: from, To: a.Hex, Gait: a.Gait})
	}
	if f.Abilities&p.Setup.triggers[effect.Moves] != 0 && !goesOn {
		p.trigger(new(alone(effect.Moves, f)))
	}
}

func (s *State) relocate(f *Figure, to hexmap.Hex) {
	s.unmark(f)
	f.Hex = to
	s.mark(f)
}

func (s *State) noteMove(f *Figure) { f.Moved = s.Setup.tracksMoves }

func (s *State) checkStance(f *Figure) Refusal {
	switch {
	case !f.OnFoot():
		return NotOnFoot
	case s.Activation.ChangedStance:
		return AlreadyChangedStance
	case s.Setup.Board.Terrain(f.Hex) == hexmap.Overhang:
		return NoHeadroom
	}
	return Allowed
}

func (p play) changeStance(f *Figure) {
	p.unmark(f)
	f.Crouched = !f.Crouched
	p.mark(f)
	p.Activation.ChangedStance, p.Activation.MayWalkOn = true, p.Activation.Walked > 0
	kind := Stood
	if f.Crouched {
		kind = Crouched
	}
	if p.wants(kind) {
		p.emit(Event{Kind: kind, Army: f.Army, Figure: f.ID})
	}
}

func (s *State) checkDrop(f *Figure) Refusal {
	switch {
	case f.Status != InReserve:
		return NotInReserve
	case !s.Ready(f):
		return TooEarlyToDrop
	}
	return Allowed
}

func (s *State) dropThrow(f *Figure, aim hexmap.Hex) combat.Throw {
	return combat.Throw{Missile: combat.Frag, Aim: aim, Forward: s.Setup.Forward(f.Army), Wind: int(s.Weather.Drift)}
}

// touchdown shortens a drop's drift until it ends where the figure can stand, which at worst is the hex aimed at.
func (s *State) touchdown(f *Figure, throw combat.Throw, scatter combat.Scatter) hexmap.Hex {
	for ; ; scatter.Distance-- {
		if h := throw.Landing(s.Setup.Board, scatter); s.checkRest(f.Travel(), h) == Allowed {
			return h
		}
	}
}

func (p play) drop(f *Figure, aim hexmap.Hex) {
	throw := p.dropThrow(f, aim)
	h := p.touchdown(f, throw, p.rollScatter(f, throw))
	p.emit(Event{Kind: Landed, Army: f.Army, Figure: f.ID, From: aim, To: h})
	p.reserves[f.Army&1].remove(f.ID)
	p.place(f, h, throw.Forward)
	p.noteMove(f)
	p.Activation.Moved, p.Activation.NoMelee = true, !p.MeleeFollows(f, Walk)
}
