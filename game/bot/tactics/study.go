package tactics

import (
	"cmp"
	"math"
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// study is what a planner measures once about a setup, for all its games.
type study struct {
	setup *battle.Setup
	// serial is a hash that tells its matchups from those of other setups.
	serial   uint64
	profiles [battle.MaxIDs]profile
	// kinds holds one figure of each sort in each army, and copies how many there are like it.
	kinds      [2][]kind
	objectives []hexmap.Hex
	// areas holds the auras and the bursts on death. Reactive is the abilities that answer an attack, and
	// unmeasured those whose good no matchup shows. Sided is those that protect one side of a figure.
	areas                       []*battle.Effect
	reactive, unmeasured, sided units.Abilities
	// mightPerPower makes the armies' might add up to their cost. Stake is an army's worth, on average.
	mightPerPower, stake int
	// usualWorth is the mean of the starting figures' worth.
	usualWorth int
	// defines is set if any card has an ability that a file defines, and infests if any has Infest.
	defines, infests bool
}

type kind struct {
	figure *battle.Figure
	copies int
}

// profile is how strong a card is against the enemies of one battle.
type profile struct {
	power
	// might is its strength, in victory points.
	might int
	// first is the first card that is just like it.
	first uint8
}

// power is the damage that a figure deals in an activation, and the activations that it lasts, in units of one.
type power struct {
	fire, lasts int
}

// strength is their geometric mean, as Lanchester's square law has it.
func (p power) strength() int { return int(math.Sqrt(float64(p.fire * p.lasts))) }

// studies keeps the last few, since the lab goes back and forth between the versions of a battle.
type studies struct {
	all   [16]study
	count uint64
	// blank is a battle in which nothing has happened, for asking the engine about cards.
	blank battle.State
}

func (p *Planner) takeUp(setup *battle.Setup) {
	st := &p.studies
	p.actor.piece = nil
	for i := range st.all {
		if p.study = &st.all[i]; p.study.setup == setup {
			return
		}
	}
	st.count++
	p.study = &st.all[st.count%uint64(len(st.all))]
	p.study.setup, p.study.serial = setup, battle.Fold(0, st.count)
	p.study.objectives = slices.AppendSeq(p.study.objectives[:0], setup.Board.HexesOf(hexmap.Objective).All())
	st.blank.Reset(setup)
	p.study.sortAbilities()
	p.sortKinds()
	p.measureCards()
}

func (st *study) sortAbilities() {
	setup := st.setup
	st.areas, st.unmeasured, st.sided, st.defines = st.areas[:0], 0, 0, setup.AbilityCount() > units.AbilityCount
	st.infests = false
	for card := range setup.Cards {
		st.infests = st.infests || setup.Fresh(card).Abilities.Has(units.Infest)
	}
	st.reactive = setup.Triggered(effect.Hits) | setup.Triggered(effect.IsHit) | setup.Triggered(effect.Kills) | setup.Triggered(effect.Dies)
	for id := range setup.AbilityCount() {
		ability := setup.Ability(id)
		for i := 0; ability != nil && i < len(ability.Effects); i++ {
			e := &ability.Effects[i]
			area := e.To&effect.Area != 0 && !e.AroundTarget
			if area && !e.When.Chosen() {
				st.areas = append(st.areas, e)
			}
			if area || e.When != effect.Always {
				st.unmeasured |= id.Only()
			} else if e.Do >= effect.Defense && slices.ContainsFunc(e.If, func(c effect.Condition) bool { return c.Test >= effect.Front && c.Test <= effect.Rear }) {
				st.sided |= id.Only()
			}
		}
	}
}

func (p *Planner) sortKinds() {
	st := p.study
	st.kinds = [2][]kind{st.kinds[0][:0], st.kinds[1][:0]}
	var last [2]battle.ID
	for _, id := range st.setup.Precedence() {
		army := p.studies.blank.Figure(id).Army
		if kinds := st.kinds[army]; len(kinds) > 0 && st.setup.Alike(last[army], id) {
			kinds[len(kinds)-1].copies++
		} else {
			st.kinds[army] = append(kinds, kind{st.setup.Fresh(int(id)), 1})
		}
		last[army] = id
	}
}

func (p *Planner) measureCards() {
	st, setup := p.study, p.study.setup
	cost, strength, last := 0, 0, battle.None
	for _, id := range setup.Precedence() {
		if last != battle.None && setup.Alike(last, id) {
			st.profiles[id] = st.profiles[last]
		} else {
			st.profiles[id] = profile{power: p.powerOf(setup.Fresh(int(id))), first: uint8(id)}
		}
		cost, strength, last = cost+setup.Cards[id].Cost, strength+st.profiles[id].strength(), id
	}
	for card := setup.StartingFigures(); card < len(setup.Cards); card++ {
		st.profiles[card] = profile{power: p.powerOf(setup.Fresh(card)), first: uint8(card)}
	}
	// Free figures are still worth fighting for.
	const leastCost = 10
	st.stake = max(cost, leastCost*setup.StartingFigures())
	st.usualWorth = 2 * st.stake / max(setup.StartingFigures(), 1)
	st.mightPerPower = st.stake << 16 / max(strength, 1)
	for card := range setup.Cards {
		st.profiles[card].might = st.profiles[card].strength() * st.mightPerPower >> 16
	}
}

const mightBits = 10

type mightSlot struct {
	key   uint64
	might int
}

// mightOf is what a figure's card would be worth in a fight with the figure's weapon and abilities.
func (p *Planner) mightOf(f *battle.Figure) int {
	st := p.study
	card, w := st.profiles[f.Card].first, f.Weapon
	key := battle.Fold(battle.Fold(battle.Fold(st.serial, uint64(f.Abilities)), uint64(f.Free)),
		uint64(card)|uint64(w.Attack)<<8|uint64(w.Range)<<16|uint64(count(w.Plasma))<<24|uint64(count(w.Rocket))<<25|uint64(count(f.HoldsOwnWeapon()))<<26)
	slot := &p.mights[key>>(64-mightBits)]
	if slot.key != key {
		if blank := &p.studies.blank; blank.Setup != st.setup {
			blank.Reset(st.setup)
		}
		fresh := *st.setup.Fresh(int(card))
		fresh.Abilities, fresh.Free, fresh.Weapon = f.Abilities, f.Free, w
		fresh.Weapon.Owner = fresh.ID + battle.ID(count(!f.HoldsOwnWeapon()))
		*slot = mightSlot{key, p.powerOf(&fresh).strength() * st.mightPerPower >> 16}
	}
	return slot.might
}

// powerOf measures a figure against the starting figures of its army's enemy.
func (p *Planner) powerOf(f *battle.Figure) power {
	s := &p.studies.blank
	// A card that bursts out of others may be either army's.
	army := battle.Army(count(int(f.Card) >= len(s.Setup.Armies[0].Units)))
	dealt, suffered, enemies := 0, 0, 0
	for _, enemy := range p.study.kinds[army.Other()] {
		// They face each other at a usual distance.
		own, other := *f, *enemy.figure
		other.Hex, other.Facing = hexmap.At(min(int(f.Weapon.Range), 5), 0), hexmap.West
		dealt += enemy.copies * usualDamage(p.match(s, own, other, false), f)
		suffered += enemy.copies * usualDamage(p.match(s, other, own, false), enemy.figure)
		enemies += enemy.copies
	}
	d := reduced(s.Defender(f))
	const longRange, commandFire, mostLasts = 14, one / 2, 16
	reach := min(max(s.Range(f), s.Speed(f)*count(s.MeleeFollows(f, battle.Walk))), longRange) + s.Speed(f)/2
	health := (int(d.Wounds) + int(d.Shields) + int(d.OverShield)/2) * one
	return power{
		fire:  dealt/enemies*(reach+6)/18 + commandFire*(s.CommandPointsOf(f)+(f.Abilities&p.study.unmeasured).Len()) + one/16,
		lasts: health * one / max(suffered/enemies, health/mostLasts, 1),
	}
}

// usualDamage blends the ways in which a figure attacks.
func usualDamage(m matchup, f *battle.Figure) int {
	best := max(m.shot[0].damage, m.charge.damage)
	throws := min(int(f.Frags)+int(f.Plasmas), 4)
	return int(best) + max(int(m.throw.damage-best), 0)*throws/5 + cmp.Or(int(m.melee.damage), int(m.melee.share))/8
}
