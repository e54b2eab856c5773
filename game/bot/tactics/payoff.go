package tactics

import (
	"math"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
)

// payoff is what some attacks do on average, in units of one: wounds dealt, the chance of a kill and shielding used up.
type payoff struct {
	wounds, kill, stripped int32
}

// payoffs remembers the resolver's exact answers.
type payoffs struct {
	slots   [1 << payoffBits]payoffSlot
	outlook combat.Outlook
}

const payoffBits = 16

type payoffSlot struct {
	key    uint64
	payoff payoff
}

// reduced keeps only what decides a payoff, so that many situations share one answer.
func reduced(d combat.Defender) combat.Defender {
	peak := d.Wounds == d.FullWounds
	d.Agile = d.Agile && (peak || !d.AgilityUsed)
	d.FullWounds = d.Wounds + uint8(count(d.Agile && !peak))
	d.Shields -= min(d.ShieldsUsed, d.Shields)
	if d.OverShieldUsed == 0 && (d.Order == combat.Never || d.Stamina < d.OverShieldStamina) {
		d.OverShield = 0
	}
	d.OverShield -= min(d.OverShieldUsed, d.OverShield)
	d.Vitals, d.OverShieldStamina, d.Order = combat.Vitals{Wounds: d.Wounds}, 0, combat.Always
	return d
}

// of returns the payoff of making a shot attack some times on a reduced defender.
func (p *payoffs) of(shot combat.Shot, attacks int, d *combat.Defender) payoff {
	guard := uint64(d.Wounds) | uint64(d.Shields)<<8 | uint64(d.OverShield)<<16 | uint64(d.FullWounds)<<24 | uint64(uint8(d.Armour))<<32 |
		uint64(count(d.Agile))<<40 | uint64(count(d.Berserk))<<41 | uint64(count(shot.Scoped))<<42 | uint64(count(shot.Charged))<<43
	key := battle.Fold(battle.Fold(0, guard), uint64(shot.Damage)|uint64(shot.Burst)<<16|uint64(shot.BurstNeeds)<<24|uint64(shot.Needs)<<32|uint64(shot.Multiplier)<<40|uint64(attacks)<<48)
	slot := &p.slots[key>>(64-payoffBits)]
	if slot.key != key {
		*slot = payoffSlot{key, p.resolve(shot, attacks, d)}
	}
	return slot.payoff
}

func (p *payoffs) resolve(shot combat.Shot, attacks int, before *combat.Defender) (sum payoff) {
	p.outlook.Start(*before)
	for range attacks {
		p.outlook.Shoot(shot)
	}
	const fine = 1 << 12
	for _, outcome := range p.outlook.Outcomes() {
		after, chance := &outcome.Defender, int32(math.Round(outcome.Chance*one*fine))
		sum.wounds += chance * int32(before.Wounds-after.Wounds)
		switch {
		case after.Wounds == 0:
			sum.kill += chance
		case after.Drained:
			// Charged Plasma keeps them off next round too.
			sum.stripped += chance * 2 * int32(before.Shields+before.OverShield)
		default:
			sum.stripped += chance * int32(after.ShieldsUsed+after.OverShieldUsed)
		}
	}
	return payoff{(sum.wounds + fine/2) / fine, (sum.kill + fine/2) / fine, (sum.stripped + fine/2) / fine}
}

// struck returns the payoff of damage that needs no roll, dealt some times.
func struck(d combat.Defender, damage, times int) (sum payoff) {
	for range times {
		harm := d.Suffer(damage)
		sum.wounds += int32(harm.Wounds) * one
		sum.stripped += int32(harm.Shields+harm.OverShield) * one
	}
	if d.Wounds == 0 {
		sum.kill, sum.stripped = one, 0
	}
	return sum
}

// add takes in another payoff that comes with some chance.
func (p *payoff) add(other payoff, chance int) {
	p.wounds += other.wounds * int32(chance) / one
	p.kill += other.kill * int32(chance) / one
	p.stripped += other.stripped * int32(chance) / one
}

// share is how much of a figure's worth the payoff takes: half goes with its wounds, and half with its death.
func (p payoff) share(fullWounds uint8) int {
	return (int(p.wounds+p.stripped/4)/int(fullWounds) + int(p.kill)) / 2
}
