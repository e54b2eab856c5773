package tactics

import (
	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
)

// harm is what an activation does to its target, in units of one.
type harm struct {
	// share is of the target's worth, and damage counts what its shields absorb as well as its wounds.
	share, kill, damage int16
}

func harmOf(p payoff, t *battle.Figure) harm {
	return harm{int16(p.share(t.FullWounds)), int16(p.kill), int16(min(p.wounds+p.stripped, 100*one))}
}

// payoff gives back the payoff of the harm, near enough.
func (h harm) payoff(t *battle.Figure) payoff {
	wounds := min((2*int32(h.share)-int32(h.kill))*int32(t.FullWounds), int32(h.damage))
	return payoff{wounds, int32(h.kill), int32(h.damage) - wounds}
}

func (h harm) or(other harm) harm {
	if other.share > h.share {
		return other
	}
	return h
}

// matchup is what one figure's activation would do to another, by each way of attacking.
type matchup struct {
	key uint64
	// shot is by whether the target crouches. For a launcher it is its rocket.
	shot [2]harm
	// movingShot follows a move, and charge is the melee or Infest that can. Backstab is a charge that gets round to the rear.
	movingShot, throw, melee, charge, backstab harm
	// splash is from a rocket or grenade aimed next to the target, and surge the best ranged attack with surgePoints on it.
	splash, surge harm
}

// surgePoints is as many command points as an army is taken to put on one attack.
const surgePoints = 3

const matchupBits = 14

type matchups [1 << matchupBits]matchup

// The times for which a matchup is worked out: with this round's command points and spent shields, or without.
const (
	thisRound = iota
	nextRound
)

// matchup returns what a piece would do to another. It is good until the next call.
func (p *Planner) matchup(f, t *piece, when int) *matchup {
	key := f.offense[when] + t.defense[when]
	if f.situational || t.situational {
		key += p.s.Bearing(&f.Figure, &t.Figure)
	}
	if f.Hex == t.Hex {
		// One is not on the board yet. No side faces the other, so the answer serves nobody else.
		key = battle.Fold(battle.Fold(key, p.survey.looks), uint64(f.ID)|uint64(t.ID)<<16)
	}
	m := &p.matchups[key>>(64-matchupBits)]
	if m.key != key {
		*m = p.match(p.s, *p.imagined(&f.Figure, when), *p.imagined(&t.Figure, when), true)
		m.key = key
	}
	return m
}

// imagined returns a figure at the start of an activation, this round or next.
func (p *Planner) imagined(f *battle.Figure, when int) *battle.Figure {
	fresh := *f
	// Another ID keeps the present activation out of the engine's answers.
	if f.ID == p.s.Activation.Figure {
		fresh.ID, fresh.Weapon.Owner = battle.MaxIDs, battle.MaxIDs+f.Weapon.Owner-f.ID
	}
	if when == nextRound {
		fresh.Boosts, fresh.MovedLastRound, fresh.Moved, fresh.Acted = [battle.StatCount]int16{}, f.Moved, false, false
		fresh.Renew()
		// It may go berserk in the Command turn between.
		fresh.Spent |= fresh.Abilities & units.Berserker.Only()
	}
	return &fresh
}

// plenty is as much stamina as a shot is taken to have.
const plenty = 3

// keys hashes all that a figure brings to a matchup, as the attacker and as the target.
func (p *Planner) keys(f *battle.Figure) (offense, defense [2]uint64) {
	s := p.s
	const spentInAttack = 1<<units.LockTarget | 1<<units.AutoFire | 1<<units.Scope | 1<<units.ChargedPlasma | 1<<units.Infest
	abilities := s.InForce(f)
	paid, wounds := abilities&^f.Free, uint64(f.Wounds)<<40|uint64(count(f.Scarred))<<48
	card := battle.Fold(p.study.serial, uint64(p.study.profiles[f.Card].first)|uint64(count(s.Berserk(f)))<<8)
	both := battle.Fold(battle.Fold(card, uint64(abilities)), uint64(f.Free))
	weapon := uint64(f.Weapon.Attack) | uint64(count(f.Weapon.Plasma))<<8 | uint64(count(f.Frags > 0))<<9 | uint64(count(f.Plasmas > 0))<<10 |
		uint64(count(s.Round < f.ScopeEnds))<<11 | uint64(count(s.Probing(f)))<<12 | uint64(uint8(s.Weather.Drift))<<16
	if paid&spentInAttack != 0 {
		weapon |= uint64(min(int(f.Stamina), plenty*s.Setup.Rules.FiringStamina)) << 24
	}
	if abilities>>units.AbilityCount != 0 {
		weapon |= wounds
	}
	guard := wounds | uint64(f.Infestation) | uint64(count(s.Round < f.DrainEnds))<<8 | 1<<63
	if abilities.Has(units.OverShield) {
		guard |= uint64(f.Order)<<9 | uint64(count(int(f.Stamina) >= s.Setup.Rules.OverShieldStamina))<<11
	}
	offense[nextRound], defense[nextRound] = battle.Fold(both, weapon), battle.Fold(both, guard)
	offense[thisRound], defense[thisRound] = offense[nextRound], defense[nextRound]
	calm := uint64(count(abilities.Has(units.Berserker) && !s.Berserk(f))) << 63
	if changes := uint64(f.Boosts[battle.AttackStat]) | calm; changes != 0 {
		offense[thisRound] = battle.Fold(offense[nextRound], changes)
	}
	if spent := calm | uint64(f.ShieldsUsed) | uint64(f.OverShieldUsed)<<8 | uint64(count(f.AgilityUsed))<<16 | uint64(f.Boosts[battle.DefenseStat])<<24; spent != 0 {
		defense[thisRound] = battle.Fold(defense[nextRound], spent)
	}
	if p.study.defines {
		for when := range offense {
			given := p.circumstances(f, p.imagined(f, when))
			offense[when], defense[when] = battle.Fold(offense[when], given), battle.Fold(defense[when], given)
		}
	}
	return offense, defense
}

// guard returns a piece as the resolver would see it in a figure's attack from a hex.
func (p *Planner) guard(f *battle.Figure, from hexmap.Hex, t *piece, cause battle.Cause) combat.Defender {
	if !p.study.defines {
		return t.defender
	}
	return reduced(p.s.DefenderAgainst(f, from, &t.Figure, cause))
}

// match asks the engine what a figure would do to a target. Unless it is to be whole, it leaves out all but their plain attacks.
func (p *Planner) match(s *battle.State, f, t battle.Figure, whole bool) (m matchup) {
	if f.IsProbe || f.IsStructure() || s.AttacksLeft(&f) <= 0 {
		return m
	}
	boosted := f
	boosted.Boosts[battle.AttackStat] += surgePoints
	if f.Frags > 0 || f.Plasmas > 0 {
		kind := [...]battle.Kind{battle.ThrowPlasma, battle.ThrowFrag}[count(f.Frags > 0)]
		m.throw, m.splash, m.surge = p.blastsOn(s, &f, &boosted, &t, kind)
	}
	if s.InForce(&f).Has(units.RocketLaunching) {
		m.shot[0], m.splash, m.surge = p.blastsOn(s, &f, &boosted, &t, battle.FireRocket)
		m.shot[1], m.movingShot = m.shot[0], m.shot[0]
	} else {
		p.matchShots(&m, s, &f, &t, whole)
	}
	if battle.CheckCloseAttack(battle.Melee, &f, &t) == battle.Allowed {
		t.Facing = hexmap.Toward(t.Hex, f.Hex, t.Facing)
		if m.melee = blowOf(s, &f, f.Hex, &t); s.MeleeFollows(&f, battle.Walk) {
			t.Facing = t.Facing.Opposite()
			m.charge, m.backstab = m.melee, blowOf(s, &f, f.Hex, &t)
		}
	}
	if infests(s, &f) && battle.CheckCloseAttack(battle.Infest, &f, &t) == battle.Allowed {
		m.melee, m.charge, m.backstab = m.melee.orCounter(s, &t), m.charge.orCounter(s, &t), m.backstab.orCounter(s, &t)
	}
	return m
}

// matchShots fills in a matchup's shots, with the best set of the abilities that the figure can pay for. It leaves the target crouched, if it can be.
func (p *Planner) matchShots(m *matchup, s *battle.State, f, t *battle.Figure, whole bool) {
	t.Crouched = false
	d, options := reduced(s.DefenderAgainst(f, f.Hex, t, battle.ByShot)), s.ShotOptions(f)
	harmBy := func(aim *combat.Aim) harm {
		return harmOf(p.payoffs.of(aim.Shot(&s.Setup.Rules), s.ShotsLeft(f, aim), &d), t)
	}
	var with units.Abilities
	for use := options; ; use = (use - 1) & options {
		if use.Len() <= plenty && use.Len()*s.Setup.Rules.FiringStamina <= int(f.Stamina) {
			aim := s.Aim(f, t, use)
			aim.OnTheMove = false
			if got := harmBy(&aim); got.share > m.shot[0].share {
				m.shot[0], with = got, use
			}
		}
		if use == 0 {
			break
		}
	}
	m.shot[1], m.movingShot = m.shot[0], m.shot[0]
	if whole && s.MovingSpoilsAim(f) {
		aim := s.Aim(f, t, with)
		aim.OnTheMove = true
		m.movingShot = harmBy(&aim)
	}
	if t.Crouched = t.OnFoot(); !whole {
		return
	}
	if t.Crouched && p.study.defines {
		d = reduced(s.DefenderAgainst(f, f.Hex, t, battle.ByShot))
	}
	aim := s.Aim(f, t, with)
	if aim.OnTheMove = false; t.Crouched {
		m.shot[1] = harmBy(&aim)
	}
	aim.AttackCommand += surgePoints
	m.surge = m.surge.or(harmBy(&aim))
}

// blowOf is what a figure's melee does to a target from a hex next to it.
func blowOf(s *battle.State, f *battle.Figure, from hexmap.Hex, t *battle.Figure) harm {
	damage, _ := s.MeleeDamage(f, from, t)
	return harmOf(struck(s.DefenderAgainst(f, from, t, battle.ByMelee), damage, s.AttacksLeft(f)), t)
}

// commanded is what an attack might become with an army's command points, if it does anything without them.
func (m *matchup) commanded(plain harm, points int) harm {
	if plain.damage == 0 {
		return plain
	}
	toward := func(from, to int16) int16 {
		return from + int16(max(int(to-from), 0)*min(points, surgePoints)/surgePoints)
	}
	return harm{toward(plain.share, m.surge.share), toward(plain.kill, m.surge.kill), toward(plain.damage, m.surge.damage)}
}

// chargeWith is what a charge does that has some steps to spare, of which getting round to the rear takes about two.
func (m *matchup) chargeWith(spare int) harm {
	if spare >= 2 {
		return m.backstab
	}
	return m.charge
}

// blastsOn is what a figure's rocket or grenade does to a target: aimed at it, aimed a hex short, and from a boosted figure.
func (p *Planner) blastsOn(s *battle.State, f, boosted, t *battle.Figure, kind battle.Kind) (aimed, short, surge harm) {
	throw := s.Throw(f, kind, f.Hex)
	throw.Aim, throw.Forward, throw.Spotted = 0, hexmap.East, false
	fp, d := p.footprints.of(&s.Setup.Rules, throw), s.DefenderAgainst(f, t.Hex, t, battle.CauseOf(throw.Missile))
	on := func(by *battle.Figure, short int) harm {
		return harmOf(splashPayoff(s, by, t, fp.at(0, hexmap.At(short, 0)), d), t)
	}
	return on(f, 0), on(f, 1), on(boosted, 0)
}

// splashPayoff is what a figure's rocket or grenade does to a target.
func splashPayoff(s *battle.State, f, t *battle.Figure, chances splash, d combat.Defender) (sum payoff) {
	for bonus := range chances.on {
		// The centre is the target's own hex, and then one next to it in its row.
		for away, chance := range [...]uint8{chances.on[bonus], chances.beside[bonus]} {
			if chance > 0 {
				sum.add(struck(d, s.BlastDamage(f, s.MissileBlast(f, t.Hex^hexmap.Hex(away), bonus), t), 1), int(chance))
			}
		}
	}
	return sum
}
