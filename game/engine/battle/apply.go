package battle

import (
	"skirmish/game/engine/combat"
	"skirmish/game/engine/dice"
	"skirmish/hexmap"
)

// Check says whether the army whose turn it is may take an action now, and if not, why.
func (s *State) Check(a Action) Refusal {
	var c cost
	return s.check(&a, &c)
}

// CheckAble is Check without the action's hex or target: it says whether any such action could be allowed.
func (s *State) CheckAble(a Action) Refusal {
	var c cost
	return s.checkSubject(&a, &c)
}

// StaminaCost is the stamina that an allowed action takes from its figure.
func (s *State) StaminaCost(a Action) int {
	var c cost
	_ = s.check(&a, &c) // a refused action has no cost to ask for
	return c.stamina
}

// Able says whether a figure of the army whose turn it is could take a kind of action in its
// activation, given a suitable hex or target, and the least stamina that it would cost.
func (s *State) Able(f *Figure, kind Kind) (stamina int, ok bool) {
	var c cost
	refusal := s.checkAble(f, &Action{Kind: kind}, &c)
	return c.stamina, refusal == Allowed
}

// Apply carries out an action and all that follows from it, up to the next
// decision. A refused action returns its Refusal and changes nothing.
func (s *State) Apply(a Action, env *Env) error {
	var c cost
	if refusal := s.check(&a, &c); refusal != Allowed {
		return refusal
	}
	p := play{s, env}
	p.carryOut(&a, &c)
	if s.unsettled {
		p.settle()
	}
	if s.Activation.Figure == None {
		p.advance()
	}
	return nil
}

// Rehearse is Apply for a preview on a copy, with nobody watching. Any roll that the action sets off has made-up dice.
func (s *State) Rehearse(a Action) error { return s.Apply(a, &Env{Dice: new(dice.Scripted())}) }

func (p play) carryOut(a *Action, c *cost) {
	if a.Kind >= Move && p.Phase == ActionTurn {
		p.act(a, c)
	} else {
		p.applyOutsideActivation(a, c)
	}
}

// cost is what checking an action learns that carrying it out needs.
type cost struct {
	stamina int
	// steps is the length of a plain walk.
	steps int
	// quickStrike is set when the action needs Quick Strike.
	quickStrike bool
}

func (a *Action) wellFormed() bool {
	return a.Kind < KindCount && a.Facing < hexmap.Directions && a.Gait < GaitCount && a.Stat < StatCount &&
		a.Loot < LootCount && a.Order < combat.Orders && a.Army < 2
}

// kindPhases holds, for each kind outside an activation, a bit for each phase that allows it.
var kindPhases = [Move]uint8{
	EndTurn:         1<<Deployment | 1<<CommandTurn | 1<<ActionTurn | 1<<SalvageTurn,
	Place:           1 << Deployment,
	AutoDeploy:      1 << Deployment,
	ChooseFirst:     1 << Initiative,
	Boost:           1 << CommandTurn,
	LaunchProbe:     1 << CommandTurn,
	FireEMP:         1 << CommandTurn,
	GoBerserk:       1 << CommandTurn,
	OrderOverShield: 1<<CommandTurn | 1<<ActionTurn,
	Detonate:        1<<Initiative | 1<<CommandTurn | 1<<ActionTurn | 1<<SalvageTurn,
	Salvage:         1 << SalvageTurn,
}

// In reports whether a phase allows actions of this kind.
func (k Kind) In(phase Phase) bool {
	if k >= Move {
		return phase == ActionTurn || phase == CommandTurn && k == UseAbility
	}
	return kindPhases[k]>>phase&1 != 0
}

// NamesFigure reports whether actions of this kind are a figure's, and not the whole army's.
func (k Kind) NamesFigure() bool {
	return k != EndTurn && k != AutoDeploy && k != ChooseFirst && k != Detonate
}

func (s *State) check(a *Action, c *cost) Refusal {
	if refusal := s.checkSubject(a, c); refusal != Allowed || !a.Kind.NamesFigure() {
		return refusal
	}
	return s.checkObject(s.Figure(a.Figure), a, c)
}

// checkSubject covers the army or figure that takes an action.
func (s *State) checkSubject(a *Action, c *cost) Refusal {
	switch {
	case s.Phase == Over:
		return BattleIsOver
	case !a.wellFormed():
		return Malformed
	case !a.Kind.In(s.Phase) || s.Paused && a.Kind != Detonate:
		return WrongPhase
	case !a.Kind.NamesFigure():
		return s.checkArmyAction(a)
	case !s.Exists(a.Figure) || s.Figure(a.Figure).Army != s.Turn:
		return NotYourFigure
	}
	return s.checkAble(s.Figure(a.Figure), a, c)
}

func (s *State) checkArmyAction(a *Action) Refusal {
	switch a.Kind {
	case EndTurn:
		if s.Phase == Deployment && s.undeployed(s.Turn) {
			return StillUndeployed
		}
	case AutoDeploy:
		if !s.undeployed(s.Turn) {
			return AllDeployed
		}
	case Detonate:
		if all := s.Explosives(); int(a.Index) >= len(all) || !all[a.Index].IsCharge() || all[a.Index].Army != s.Turn {
			return NoSuchCharge
		}
	}
	return Allowed
}

// checkAble covers all that does not depend on the action's hex or target, so that listing actions asks it once.
func (s *State) checkAble(f *Figure, a *Action, c *cost) Refusal {
	var refusal Refusal
	switch {
	case a.Kind == Place:
		refusal = s.checkDeployable(f)
	case f.Status != Fielded && (f.Status != InReserve || a.Kind != Drop):
		return NotOnBoard
	case a.Kind >= Move && s.Phase == ActionTurn:
		refusal = s.checkActivation(f, a, c)
	case a.Kind == Salvage:
		refusal = s.checkSalvage(f, a)
	default:
		refusal = s.checkCommand(f, a, c)
	}
	if refusal == Allowed && c.stamina > int(f.Stamina) {
		return NoStamina
	}
	return refusal
}

// checkObject covers the action's hex or target.
func (s *State) checkObject(f *Figure, a *Action, c *cost) Refusal {
	switch a.Kind {
	case Shoot, Melee, Infest:
		return s.checkTarget(f, a)
	case Place, LaunchProbe, Move, Drop, FireRocket, ThrowFrag, ThrowPlasma, PlantCharge, Spot:
		return s.checkHex(f, a, c)
	case UseAbility:
		return s.CheckAbilityTarget(f, *a)
	}
	return Allowed
}

func (s *State) checkHex(f *Figure, a *Action, c *cost) Refusal {
	if board := s.Setup.Board; !board.Contains(a.Hex) || board.Terrain(a.Hex).Solid() {
		return BadGround
	}
	switch a.Kind {
	case Place:
		return s.checkPlace(f, a.Hex)
	case Move:
		return s.checkDestination(f, a, c)
	case Drop:
		return s.checkRest(f.Travel(), a.Hex)
	case LaunchProbe, PlantCharge:
		if hexmap.Distance(f.Hex, a.Hex) > 1 {
			return NotAdjacent
		}
		if a.Kind == LaunchProbe {
			return s.checkRest(hexmap.Flying, a.Hex)
		}
		return Allowed
	}
	return s.CheckAim(f, a.Kind, f.Hex, a.Hex)
}

func (s *State) checkRest(travel hexmap.Travel, h hexmap.Hex) Refusal {
	switch {
	case s.occupied.Has(h):
		return HexTaken
	case !s.Setup.Board.Rests(travel).Has(h):
		return BadGround
	}
	return Allowed
}

// applyOutsideActivation carries out an action that is no part of an activation.
func (p play) applyOutsideActivation(a *Action, c *cost) {
	switch a.Kind {
	case EndTurn:
		p.endTurn()
	case Place:
		p.place(p.Figure(a.Figure), a.Hex, a.Facing)
	case AutoDeploy:
		p.autoDeploy()
	case ChooseFirst:
		p.chooseFirst(a.Army)
	case Detonate:
		p.detonate(int(a.Index))
	case UseAbility:
		p.Figure(a.Figure).Stamina -= uint8(c.stamina)
		p.useAbility(p.Figure(a.Figure), a)
	case Salvage:
		p.salvage(p.Figure(a.Figure), a)
	default:
		p.command(p.Figure(a.Figure), a, c)
	}
}
