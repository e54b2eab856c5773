package battle

import (
	"slices"

	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// Actives returns the abilities that a figure's player could choose for it this round: they are in force, recharged,
// not used up and within its stamina. Each one's Ability gives its Trigger, Takes, Target and Reach, and Price its stamina.
// Check knows the phase and what is left of the activation.
func (s *State) Actives(f *Figure) units.Abilities {
	chosen := f.Abilities & (s.Setup.triggers[effect.Action] | s.Setup.triggers[effect.CommandTurn])
	if chosen == 0 {
		return 0
	}
	for a := range chosen.All() {
		if !s.affords(f, s.Setup.abilities[a]) {
			chosen &^= a.Only()
		}
	}
	return chosen & s.InForce(f)
}

func (s *State) affords(f *Figure, ability *Ability) bool {
	return ability.Price(f) <= int(f.Stamina) && s.checkUsage(f, ability) == Allowed
}

// Price is the stamina that one use costs a figure.
func (a *Ability) Price(f *Figure) int {
	if f.Free.Has(a.ID) {
		return 0
	}
	return a.Stamina
}

// Trigger is effect.Action or effect.CommandTurn, for an ability that is chosen.
func (a *Ability) Trigger() effect.Trigger {
	if a.Has(effect.CommandTurn) {
		return effect.CommandTurn
	}
	return effect.Action
}

// Harms reports whether the ability can take wounds by itself.
func (a *Ability) Harms() bool {
	return slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.Harms() })
}

// Harms reports whether the effect deals damage or wounds.
func (e *Effect) Harms() bool { return e.Do == effect.Damage || e.Do == effect.Wound }

// checkActive covers all of UseAbility but its target.
func (s *State) checkActive(f *Figure, a *Action, c *cost) Refusal {
	ability := s.Setup.Ability(a.Ability)
	if ability == nil || !ability.Chosen() {
		return LacksAbility
	}
	if refusal := s.checkAbility(f, a.Ability); refusal != Allowed {
		return refusal
	}
	if (ability.Trigger() == effect.CommandTurn) != (s.Phase == CommandTurn) {
		return WrongPhase
	}
	if refusal := s.checkUsage(f, ability); refusal != Allowed {
		return refusal
	}
	c.stamina = ability.Price(f)
	return s.checkTakes(f, ability.Takes, c)
}

func (s *State) checkTakes(f *Figure, takes effect.Takes, c *cost) Refusal {
	switch act := &s.Activation; {
	case takes == effect.TakesNothing:
	case takes != effect.TakesAttack && act.Moved:
		return AlreadyMoved
	case takes == effect.TakesMove:
		return s.checkGait(f, Walk, c)
	case s.AttacksLeft(f) <= 0, takes == effect.TakesActivation && act.Attacks+act.Forgone > 0:
		return NoAttacksLeft
	}
	return Allowed
}

// CheckAbilityTarget says whether the Target or Hex of a UseAbility is fit, and whether anything would
// come of it, for a figure that has the ability. It takes a figure from Supposing, and asks nothing about the turn.
func (s *State) CheckAbilityTarget(f *Figure, a Action) Refusal {
	ability := s.Setup.abilities[a.Ability]
	if ability.Target != effect.NoTarget {
		if refusal := s.checkReach(f, ability, &a); refusal != Allowed {
			return refusal
		}
	}
	var pl plan
	if o := s.occasionOf(f, &a); !s.plan(&pl, &o, ability) {
		return NoChange
	}
	return Allowed
}

func (s *State) checkReach(f *Figure, ability *Ability, a *Action) Refusal {
	at := a.Hex
	switch board := s.Setup.Board; {
	case ability.Target == effect.AHex && (!board.Contains(at) || board.Terrain(at).Solid()):
		return BadGround
	case ability.Target == effect.AHex:
	case !s.Exists(a.Target) || a.Target == f.ID || s.Figure(a.Target).Status != Fielded ||
		(s.Figure(a.Target).Army == f.Army) != (ability.Target == effect.AFriend):
		return [...]Refusal{effect.AFriend: NotAFriend, effect.AnEnemy: NotAnEnemy}[ability.Target]
	default:
		at = s.Figure(a.Target).Hex
	}
	if hexmap.Distance(f.Hex, at) > ability.Reach {
		return OutOfRange
	}
	if _, blocked := s.Blocker(f, f.Hex, at); blocked {
		return OutOfSight
	}
	return Allowed
}

// occasionOf is the occasion that a UseAbility makes.
func (s *State) occasionOf(f *Figure, a *Action) occasion {
	ability := s.Setup.abilities[a.Ability]
	o := alone(ability.Trigger(), f)
	switch {
	case ability.Target == effect.AHex:
		o.at = a.Hex
	case ability.Target.IsFigure():
		o = meeting(o.when, f, between(f, s.Figure(a.Target), ByAbility))
	}
	return o
}

// Consequence is one Effect coming to one Figure. The effect gives the operation, its Amount and the rounds that it Lasts.
type Consequence struct {
	*Effect
	Figure ID
}

// Consequences appends what a UseAbility with a fit target would bring about, if its ability's Roll
// succeeds, and leaves out what would change nothing. It takes a figure from Supposing.
func (s *State) Consequences(list []Consequence, f *Figure, a Action) []Consequence {
	return s.consequences(list, s.Setup.abilities[a.Ability], new(s.occasionOf(f, &a)))
}

func (s *State) consequences(list []Consequence, ability *Ability, o *occasion) []Consequence {
	var pl plan
	if !s.plan(&pl, o, ability) {
		return list
	}
	for i := range ability.Effects {
		for id := range ID(s.figureCount) {
			if pl[i].Has(id) {
				list = append(list, Consequence{&ability.Effects[i], id})
			}
		}
	}
	return list
}

// useAbility carries out a UseAbility that has been paid for.
func (p play) useAbility(f *Figure, a *Action) {
	var pl plan
	ability, act, o := p.Setup.abilities[a.Ability], &p.Activation, p.occasionOf(f, a)
	p.plan(&pl, &o, ability)
	switch ability.Takes {
	case effect.TakesAttack:
		act.Forgone++
	case effect.TakesMove:
		act.Moved, act.NoMelee = true, !p.MeleeFollows(f, Walk)
	case effect.TakesActivation:
		act.Moved, act.Forgone = true, uint8(p.AttacksLeft(f))
	case effect.TakesNothing:
	}
	act.Walked, act.MayWalkOn = 0, false
	p.perform(&pl, &o, ability)
}

func (l *lister) actives(f *Figure, a Action) {
	for a.Ability = range l.Actives(f).All() {
		if l.checkAble(f, &a, &cost{}) != Allowed {
			continue
		}
		switch offered := a; l.Setup.abilities[a.Ability].Target {
		case effect.NoTarget:
			l.offerTarget(f, offered)
		case effect.AHex:
			for offered.Hex = range l.Setup.Board.Hexes().All() {
				l.offerTarget(f, offered)
			}
		default:
			for offered.Target = range ID(l.figureCount) {
				l.offerTarget(f, offered)
			}
		}
	}
}

func (l *lister) offerTarget(f *Figure, a Action) {
	if l.CheckAbilityTarget(f, a) == Allowed {
		l.list = append(l.list, a)
	}
}
