package battle

import (
	"errors"
	"slices"

	"skirmish/units"
	"skirmish/units/effect"
)

// maxMarks is the most lasting effects, and the most usages, that a battle keeps. Past it the oldest
// lasting effect gives way, and an ability that would need one more usage waits.
const maxMarks = 256

// Lasting is a modifier that an ability has put on a figure for some rounds. Setup.EffectOf says which.
type Lasting struct {
	Figure  ID            `json:"figure"`
	Giver   ID            `json:"giver"`
	Ability units.Ability `json:"ability"`
	Effect  uint8         `json:"effect"`
	// Ends is the first round in which it is over.
	Ends uint8 `json:"ends"`
}

// Usage is a figure's record with an ability that has a limit of uses or must recharge.
type Usage struct {
	Figure  ID            `json:"figure"`
	Ability units.Ability `json:"ability"`
	Used    uint8         `json:"used,omitempty"`
	// Ready is the first round in which it can be used again.
	Ready uint8 `json:"ready"`
}

// Lasting returns the effects that last on figures.
func (s *State) Lasting() []Lasting { return s.lasting[:s.lastingCount] }

// EffectOf returns the effect that is lasting.
func (c *catalog) EffectOf(l *Lasting) *Effect { return &c.abilities[l.Ability].Effects[l.Effect] }

// Works reports whether a lasting effect counts now: an EMP on its giver's army suspends it.
func (s *State) Works(l *Lasting) bool { return s.Round >= s.EMPEnds[s.Figure(l.Giver).Army&1] }

// ends is the first round after some that are given to a figure now. This one counts
// only if the figure has yet to act in it, so that nothing runs out before it can matter.
func (s *State) ends(f *Figure, rounds int) uint8 {
	if f.Acted || s.Phase == SalvageTurn || s.Phase == ActionTurn && s.Passed[f.Army&1] {
		rounds++
	}
	return s.after(rounds)
}

// bestow puts an effect on a figure, or renews it there.
func (s *State) bestow(giver, f *Figure, x *Effect) {
	l := Lasting{Figure: f.ID, Giver: giver.ID, Ability: x.Ability, Effect: x.Index, Ends: s.ends(f, x.Lasts)}
	if x.Do == effect.Bleed { // which comes at each round's end, whoever has acted
		l.Ends = s.after(x.Lasts)
	}
	at := slices.IndexFunc(s.Lasting(), func(old Lasting) bool { return old.Figure == f.ID && s.Setup.EffectOf(&old) == x })
	if at >= 0 || s.lastingCount == maxMarks {
		s.lastingCount = len(slices.Delete(s.Lasting(), max(at, 0), max(at, 0)+1))
	}
	s.lasting[s.lastingCount] = l
	s.lastingCount++
}

// Usage returns a figure's record with an ability. It is zero if there is nothing to remember.
func (s *State) Usage(f *Figure, a units.Ability) Usage {
	if at := s.findUsage(f, a); at < s.usageCount {
		return s.usages[at]
	}
	return Usage{}
}

// findUsage returns the place of a figure's record with an ability, or where it would go.
func (s *State) findUsage(f *Figure, a units.Ability) int {
	for i, u := range s.usages[:s.usageCount] {
		if u.Figure == f.ID && u.Ability == a {
			return i
		}
	}
	return s.usageCount
}

func (a *Ability) limited() bool { return a.Uses > 0 || a.Recharge > 0 }

func (s *State) checkUsage(f *Figure, ability *Ability) Refusal {
	if !ability.limited() {
		return Allowed
	}
	switch at := s.findUsage(f, ability.ID); {
	case at == maxMarks || s.Round < s.usages[at].Ready && (ability.Uses == 0 || int(s.usages[at].Used) < ability.Uses):
		return Recharging
	case ability.Uses > 0 && int(s.usages[at].Used) >= ability.Uses:
		return AlreadyUsed
	}
	return Allowed
}

func (s *State) noteUsage(f *Figure, ability *Ability) {
	if !ability.limited() {
		return
	}
	at := s.findUsage(f, ability.ID)
	u := &s.usages[at]
	if u.Figure, u.Ability, u.Ready = f.ID, ability.ID, s.after(ability.Recharge); ability.Uses > 0 {
		u.Used++
	}
	s.usageCount = max(s.usageCount, at+1)
}

// runDownMarks forgets what is over, as a round begins.
func (s *State) runDownMarks() {
	s.lastingCount = len(slices.DeleteFunc(s.Lasting(), func(l Lasting) bool {
		return l.Ends <= s.Round || s.Figure(l.Figure).Status != Fielded
	}))
	s.usageCount = len(slices.DeleteFunc(s.usages[:s.usageCount], func(u Usage) bool {
		return u.Used == 0 && u.Ready <= s.Round || s.Figure(u.Figure).Status != Fielded
	}))
}

// checkAbilities holds a restored position to the abilities that its setup has.
func (s *State) checkAbilities() error {
	var onCards units.Abilities
	for i := range s.Setup.fresh {
		onCards |= s.Setup.fresh[i].Abilities
	}
	sound := !slices.ContainsFunc(s.Figures(), func(f Figure) bool { return f.Abilities&^onCards != 0 })
	for _, l := range s.Lasting() {
		ability := s.Setup.Ability(l.Ability)
		sound = sound && s.Exists(l.Figure) && s.Exists(l.Giver) &&
			ability != nil && int(l.Effect) < len(ability.Effects) && ability.Effects[l.Effect].Lasts > 0
	}
	for _, u := range s.usages[:s.usageCount] {
		sound = sound && s.Exists(u.Figure) && s.Setup.Ability(u.Ability) != nil
	}
	if !sound {
		return errors.New("the position refers to an ability or an effect that no card has")
	}
	return nil
}
