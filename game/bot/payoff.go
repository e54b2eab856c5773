package bot

import (
	"math"

	"skirmish/game/engine/combat"
)

// one is the fixed-point unit of a payoff.
const one = 256

// payoff is what some attacks do on average: wounds dealt, the chance of a kill and shielding used up.
type payoff struct {
	wounds, kill, stripped uint16
}

// payoffs remembers the resolver's exact answers. They depend on nothing but the question,
// so what has been asked before never changes play.
type payoffs struct {
	slots   [1 << payoffBits]payoffSlot
	outlook combat.Outlook
}

const payoffBits = 14

type payoffSlot struct {
	question uint64
	payoff   payoff
}

// standing is a defender reduced to what decides a payoff, so that many situations share one answer.
type standing struct {
	defender combat.Defender
	key      uint64
}

func standingOf(d *combat.Defender) standing {
	reduced := combat.Defender{FullWounds: d.Wounds, Agile: d.Agile, Berserk: d.Berserk}
	reduced.Wounds = d.Wounds
	if d.Agile && d.Wounds < d.FullWounds {
		reduced.FullWounds++
		reduced.Agile = !d.AgilityUsed
	}
	reduced.Shields = d.Shields - min(d.ShieldsUsed, d.Shields)
	if d.OverShieldUsed > 0 || d.Order != combat.Never && d.Stamina >= d.OverShieldStamina {
		reduced.OverShield = d.OverShield - min(d.OverShieldUsed, d.OverShield)
	}
	key := uint64(d.Wounds) | uint64(reduced.Shields)<<7 | uint64(reduced.OverShield)<<14 |
		uint64(reduced.FullWounds-d.Wounds)<<21 | flag(reduced.Agile)<<22 | flag(d.Berserk)<<23
	return standing{reduced, key}
}

func flag(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// of returns the payoff of making a shot attack some times.
func (p *payoffs) of(shot combat.Shot, attacks int, target *standing) payoff {
	question := target.key | uint64(shot.Damage)<<24 | uint64(shot.Burst)<<40 | uint64(shot.BurstNeeds)<<48 | uint64(shot.Needs)<<51 |
		uint64(shot.Multiplier)<<54 | flag(shot.Scoped)<<57 | flag(shot.Charged)<<58 | uint64(attacks)<<59
	const golden = 0x9e3779b97f4a7c15
	slot := &p.slots[question*golden>>(64-payoffBits)]
	if slot.question != question {
		*slot = payoffSlot{question, p.resolve(shot, attacks, target.defender)}
	}
	return slot.payoff
}

func (p *payoffs) resolve(shot combat.Shot, attacks int, before combat.Defender) payoff {
	p.outlook.Start(before)
	for range attacks {
		p.outlook.Shoot(shot)
	}
	var wounds, kill, stripped float64
	for _, fate := range p.outlook.Outcomes() {
		after := fate.Defender
		wounds += fate.Chance * float64(before.Wounds-after.Wounds)
		switch {
		case after.Wounds == 0:
			kill += fate.Chance
		case after.Drained:
			// Charged Plasma keeps them off next round too.
			stripped += fate.Chance * 2 * float64(before.Shields+before.OverShield)
		default:
			stripped += fate.Chance * float64(after.ShieldsUsed+after.OverShieldUsed)
		}
	}
	fixed := func(x float64) uint16 { return uint16(min(math.Round(x*one), math.MaxUint16)) }
	return payoff{fixed(wounds), fixed(kill), fixed(stripped)}
}

// struck returns the payoff of damage that needs no roll.
func (s *standing) struck(damage int) payoff {
	d := s.defender
	harm := d.Suffer(damage)
	if d.Wounds == 0 {
		return payoff{wounds: uint16(harm.Wounds) * one, kill: one}
	}
	return payoff{wounds: uint16(harm.Wounds) * one, stripped: uint16(harm.Shields+harm.OverShield) * one}
}

// slain returns the payoff of a certain kill, which no attack betters by much.
func (s *standing) slain() payoff { return payoff{wounds: uint16(s.defender.Wounds) * one, kill: one} }
