package battle

import (
	"skirmish/units"
	"skirmish/units/effect"
)

const commandAbilities = 1<<units.Probe | 1<<units.EMP | 1<<units.Berserker

// CommandAbilities returns the C abilities that a figure has in force and has not used.
func (s *State) CommandAbilities(f *Figure) units.Abilities {
	orders := f.Abilities & commandAbilities &^ f.Spent &^ (f.Free & units.Berserker.Only())
	if orders == 0 {
		return 0
	}
	if s.probePrice(f) > int(f.Stamina) {
		orders &^= units.Probe.Only()
	}
	return orders & s.InForce(f)
}

func (s *State) probePrice(f *Figure) int {
	if f.Free.Has(units.Probe) {
		return 0
	}
	return s.Setup.Rules.ProbeStamina
}

func (s *State) canCommand(army Army) bool {
	if s.CommandPoints[army&1] > 0 {
		return true
	}
	orders := s.Setup.triggers[effect.CommandTurn]
	for _, id := range s.Fielded(army) {
		if f := s.Figure(id); s.CommandAbilities(f) != 0 || orders != 0 && s.Actives(f)&orders != 0 {
			return true
		}
	}
	return false
}

// checkAbility says whether a figure has an ability, and has it in force.
func (s *State) checkAbility(f *Figure, a units.Ability) Refusal {
	switch {
	case !f.Carried().Has(a):
		return LacksAbility
	case !s.InForce(f).Has(a):
		return AbilityOff
	}
	return Allowed
}

func (s *State) checkCommand(f *Figure, a *Action, c *cost) Refusal {
	switch a.Kind {
	case Boost:
		return s.checkBoost(f, a.Stat)
	case UseAbility:
		return s.checkActive(f, a, c)
	case OrderOverShield:
		if !f.Abilities.Has(units.OverShield) {
			return LacksAbility
		}
		if f.Order == a.Order {
			return NoChange
		}
		return Allowed
	}
	ability := commandAbility(a.Kind)
	if refusal := s.checkAbility(f, ability); refusal != Allowed {
		return refusal
	}
	if ability == units.Probe {
		c.stamina = s.probePrice(f)
	}
	if !s.CommandAbilities(f).Has(ability) && c.stamina <= int(f.Stamina) {
		return AlreadyUsed
	}
	return Allowed
}

func commandAbility(kind Kind) units.Ability {
	switch kind {
	case LaunchProbe:
		return units.Probe
	case FireEMP:
		return units.EMP
	}
	return units.Berserker
}

func (s *State) checkBoost(f *Figure, stat Stat) Refusal {
	switch {
	case s.CommandPoints[f.Army&1] == 0:
		return NoCommandPoints
	case f.IsProbe:
		return NotForProbes
	case stat == DefenseStat && int(f.Defense)+int(f.Boosts[DefenseStat]) >= s.Setup.Rules.MaxDefense:
		return DefenseAtMost
	}
	return Allowed
}

// commanding returns the abilities to which an army owes its command points, even if an EMP has since switched them off.
func (s *State) commanding(army Army) (abilities units.Abilities) {
	if abilities = s.Setup.Modifying(effect.Command); abilities == units.Command.Only() {
		return abilities
	}
	var carried units.Abilities
	for _, id := range s.Fielded(army) {
		carried |= s.Figure(id).Abilities
	}
	return abilities & carried
}

func (p play) command(f *Figure, a *Action, c *cost) {
	switch a.Kind {
	case Boost:
		p.CommandPoints[f.Army&1]--
		f.Boosts[a.Stat]++
		p.credit(p.commanding(f.Army))
		if p.wants(Boosted) {
			p.emit(Event{Kind: Boosted, Army: f.Army, Figure: f.ID, Stat: a.Stat})
		}
		return
	case OrderOverShield:
		f.Order = a.Order
		p.emit(Event{Kind: Ordered, Army: f.Army, Figure: f.ID, Amount: int32(a.Order)})
		return
	}
	ability := commandAbility(a.Kind)
	f.Spent |= ability.Only()
	f.Stamina -= uint8(c.stamina)
	p.use(f, ability, f.Hex)
	switch a.Kind {
	case LaunchProbe:
		probe := p.enlist(p.Setup.probeCard(), f.Army)
		probe.Link, f.Link = f.ID, probe.ID
		p.place(probe, a.Hex, f.Facing)
	case FireEMP:
		ends := p.after(p.Setup.Rules.EMPTurns)
		p.EMPEnds[f.Army.Other()] = ends
		if !p.Setup.Rules.EMPSparesOwn {
			p.EMPEnds[f.Army&1] = ends
		}
	}
}

// after is the first round in which an effect that starts now and lasts some turns is over.
func (s *State) after(turns int) uint8 { return s.Round + uint8(turns) }
