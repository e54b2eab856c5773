package combat

import (
	"skirmish/game/engine/dice"
	"skirmish/game/engine/rules"
	"skirmish/units"
)

// Aim is everything that bears on one shot attack before its dice are rolled.
type Aim struct {
	// Attack is the weapon's damage and Defense the target's own; Command adds to each.
	Attack, AttackCommand   int16
	Defense, DefenseCommand int16
	Crouched                bool
	// OnTheMove is set when the attacker has moved, and has no Quick Strike to steady it.
	OnTheMove bool
	Bonus     Bonus
	// Effects holds the attacker's Lock Target, Auto fire, Scope, Charged Plasma, Probe and Berserker, if they are at work.
	Effects units.Abilities
}

// Bonus is what the abilities written as data add to an attack, on both sides. The zero value adds nothing.
type Bonus struct {
	// Damage is added to the attack value, and a Multiplier over 1 multiplies the sum.
	Damage, Multiplier int16
	// Hit is added to the hit rolls and Defense to the defense. Camouflage, unless 0, is the natural roll that alone hits.
	Hit, Defense, Camouflage int16
}

// On returns an amount of damage with the bonus.
func (b Bonus) On(damage int) int { return max(damage+int(b.Damage), 0) * max(int(b.Multiplier), 1) }

// Shot is an aim reduced to what the dice need.
type Shot struct {
	// Damage is what a hit deals before Scope and the Multiplier.
	Damage uint16
	// Burst is the number of Auto fire dice, each of which earns a hit roll on BurstNeeds. It is 0 without Auto fire.
	Burst, BurstNeeds uint8
	// Needs is the least face that hits.
	Needs      uint8
	Multiplier uint8
	Scoped     bool
	Charged    bool
}

// Shot works out the dice, the number needed and the damage.
func (a *Aim) Shot(r *rules.Rules) Shot {
	shot := Shot{
		Damage:     uint16(max(a.Attack+a.AttackCommand+a.Bonus.Damage, 0)),
		Needs:      uint8(a.needs(r)),
		Multiplier: uint8(max(a.Bonus.Multiplier, 1)),
		Scoped:     a.Effects.Has(units.Scope),
		Charged:    a.Effects.Has(units.ChargedPlasma),
	}
	if r.LockTargetAddsDamage && a.Effects.Has(units.LockTarget) {
		shot.Damage++
	}
	if a.Effects.Has(units.AutoFire) {
		shot.Burst, shot.BurstNeeds = uint8(r.AutoFireDice*int(a.Attack)), uint8(r.AutoFireNeeds)
		if !r.AutoFireUnaided {
			shot.BurstNeeds = uint8(a.aided(r.AutoFireNeeds, r))
		}
		if r.AutoFireDealsOne {
			shot.Damage = 1
		}
	}
	if a.Effects.Has(units.Berserker) {
		shot.Multiplier *= uint8(r.BerserkerMultiplier)
	}
	return shot
}

func (a *Aim) needs(r *rules.Rules) int {
	if a.Bonus.Camouflage > 0 {
		return int(a.Bonus.Camouflage)
	}
	needs := int(a.Defense + a.DefenseCommand + a.Bonus.Defense)
	if a.Crouched {
		needs += r.CrouchDefense
	}
	needs = a.aided(min(needs, max(r.MaxDefense, int(a.Defense))), r)
	if a.OnTheMove {
		needs = min(needs+r.MovingFirePenalty, dice.Sides)
	}
	return needs
}

// aided is what a die needs with the help of Lock Target, Scope, a Probe and the bonus.
func (a *Aim) aided(needs int, r *rules.Rules) int {
	if a.Effects.Has(units.LockTarget) {
		needs = min(needs, r.LockTargetNeeds)
	}
	if a.Effects.Has(units.Scope) {
		needs = min(needs, r.ScopeNeeds)
	}
	if a.Effects.Has(units.Probe) {
		needs -= r.ProbeBonus
	}
	return min(max(needs-int(a.Bonus.Hit), 1), dice.Sides)
}

// Modifier is one line of a shot's account: its cause, and the shot once it and all before it apply.
type Modifier struct {
	Cause string
	Shot  Shot
}

// Contribution is an ability's name, and the bonus once it and all before it apply.
type Contribution struct {
	Cause string
	Bonus Bonus
}

// Itemise accounts for a shot by adding its causes one at a time, starting from the two cards alone.
func (a *Aim) Itemise(r *rules.Rules, contributions ...Contribution) []Modifier {
	partial := Aim{Attack: a.Attack, Defense: a.Defense}
	list := []Modifier{{"Cards", partial.Shot(r)}}
	add := func(cause string, applies bool) {
		if applies {
			list = append(list, Modifier{cause, partial.Shot(r)})
		}
	}
	partial.AttackCommand = a.AttackCommand
	add("Command", a.AttackCommand != 0)
	partial.DefenseCommand = a.DefenseCommand
	add("Target's Command", a.DefenseCommand != 0)
	partial.Crouched = a.Crouched
	add("Crouched", a.Crouched)
	partial.OnTheMove = a.OnTheMove
	add("Firing on the move", a.OnTheMove)
	for _, ability := range []units.Ability{
		units.LockTarget, units.Scope, units.Probe, units.AutoFire, units.ChargedPlasma, units.Berserker,
	} {
		partial.Effects |= a.Effects & ability.Only()
		add(ability.String(), a.Effects.Has(ability))
	}
	for _, c := range contributions {
		partial.Bonus = c.Bonus
		add(c.Cause, true)
	}
	return list
}
