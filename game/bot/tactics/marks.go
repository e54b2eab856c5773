package tactics

import (
	"cmp"
	"math/bits"
	"slices"

	"skirmish/game/bot/network"
	"skirmish/game/engine/missions"
	"skirmish/hexmap"
)

// This file marks, for the scouts, the hexes of the actor's reach that are dangerous or promising.

// mostThreats keeps the sum of a crowd's threats within a scout's lane.
const mostThreats = 12

func (p *Planner) markReach() {
	a, sc := &p.actor, &p.scouts
	sc.joinLayers()
	p.markPrizes()
	a.ranked = a.ranked[:0]
	for i := range a.rivals {
		r := &a.rivals[i]
		r.appeal = int(a.later.direct(&r.later, max(a.later.gun, 2), r.Crouched).or(r.later.backstab).share) * r.worth
		a.ranked = append(a.ranked, r)
	}
	if len(a.ranked) > mostThreats {
		slices.SortStableFunc(a.ranked, func(x, y *rival) int { return cmp.Compare(x.distance-x.furthest, y.distance-y.furthest) })
		a.ranked = a.ranked[:mostThreats]
	}
	// A hex is marked only for the best target that it has, so those come first.
	for i := 1; i < len(a.ranked); i++ {
		for j := i; j > 0 && a.ranked[j].appeal > a.ranked[j-1].appeal; j-- {
			a.ranked[j], a.ranked[j-1] = a.ranked[j-1], a.ranked[j]
		}
	}
	for _, r := range a.ranked {
		p.markFire(r)
		if r.distance <= a.span+max(r.charge, 1) {
			p.markCloseCombat(r)
		}
	}
}

// felt is how much a rival's harm puts the actor off a hex: less, the more it has another target.
func (r *rival) felt(h harm) int { return share(int(h.share)+max(int(h.share)-r.elsewhere, 0)) / 2 }

func (p *Planner) valueOf(r *rival, h harm) int { return 2 * p.actor.value.of(int(h.share)*r.worth) }

func (p *Planner) markFire(r *rival) {
	a, sc := &p.actor, &p.scouts
	danger, shot := r.felt(r.direct(&r.threat, max(r.gun, 2), sc.layers[0].crouches)), p.valueOf(r, a.later.direct(&r.later, max(a.later.gun, 2), r.Crouched))
	theirs, ours := hexmap.DiscOf(r.Hex, r.gun), hexmap.DiscOf(r.Hex, a.later.gun)
	blasts, splash := hexmap.DiscOf(r.Hex, r.splash), r.felt(r.threat.splash)*count(r.splash > 0)
	radius, centre := max(r.gun+r.stride, r.splash, a.gun, a.later.splash), r.Hex.Row()
	top, bottom := max(sc.top, centre-radius), min(sc.bottom, centre+radius)
	for row := top; row <= bottom; row++ {
		reach, away := &sc.reach[row%hexmap.MaxSize], max(row-centre, centre-row)
		aimed := (r.sight[row]&^reach.crouches | r.exposed[row]&reach.crouches) & theirs.Chord(away)
		sc.mark(row, aimed&reach.all, spotDanger, danger)
		if splash > 0 {
			sc.mark(row, r.splashed[row]&blasts.Chord(away)&reach.all&^aimed, spotDanger, splash)
		}
		shots := r.seenFrom[row] & ours.Chord(away) & reach.all &^ reach.shot
		reach.shot |= shots
		sc.mark(row, shots, spotShot, shot)
	}
	if a.later.splash > 0 {
		disc, amount := hexmap.DiscOf(r.Hex, a.later.splash), p.valueOf(r, r.later.splash)
		for row := top; row <= bottom; row++ {
			reach := &sc.reach[row%hexmap.MaxSize]
			blasts := r.splashedFrom[row] & disc.Row(row) & reach.all &^ (reach.shot | reach.splashed)
			reach.splashed |= blasts
			sc.mark(row, blasts, spotSplash, amount)
		}
	}
	if r.stride > 0 {
		seen, disc, amount := r.after[1], hexmap.DiscOf(r.Hex, r.gun+r.stride), r.felt(r.threat.movingShot)
		for row := top; row <= bottom; row++ {
			sc.mark(row, seen[row]&disc.Row(row)&sc.reach[row].all&^(r.exposed[row]&theirs.Row(row)), spotAmbush, amount)
		}
	}
	if !sc.layers[0].shoots {
		return
	}
	if a.throw > 0 && r.now.throw.share > r.now.movingShot.share {
		p.markStrikes(r, a.throw, r.now.throw)
	}
	p.markStrikes(r, a.gun, r.now.movingShot)
}

// markStrikes marks the hexes from which the actor could attack a rival at once.
func (p *Planner) markStrikes(r *rival, radius int, h harm) {
	sc, disc, amount := &p.scouts, hexmap.DiscOf(r.Hex, radius), p.valueOf(r, h)
	for row := max(sc.top, r.Hex.Row()-radius); row <= min(sc.bottom, r.Hex.Row()+radius); row++ {
		reach := &sc.reach[row]
		hexes := r.seenFrom[row] & disc.Row(row) & reach.shoots &^ reach.struck
		reach.struck |= hexes
		sc.mark(row, hexes, spotStrike, amount)
	}
}

func (p *Planner) markCloseCombat(r *rival) {
	sc := &p.scouts
	if r.charge > 0 {
		p.markDisc(r.Hex, r.charge, spotAmbush, r.felt(r.threat.backstab))
	} else if r.threat.melee.share > r.threat.shot[0].share {
		p.markDisc(r.Hex, 1, spotDanger, r.felt(r.threat.melee)-r.felt(r.threat.shot[0]))
	}
	for row := max(sc.top, r.Hex.Row()-1); row <= min(sc.bottom, r.Hex.Row()+1); row++ {
		reach := &sc.reach[row]
		beside := hexmap.Within(r.Hex, 1, row) & reach.all
		sc.mark(row, beside, spotShot, max(p.valueOf(r, r.later.melee)-p.valueOf(r, r.later.shot[0]), 0))
		for beside &= reach.strikes; beside != 0; beside &= beside - 1 {
			shot := p.valueOf(r, r.now.movingShot) * count(reach.struck&beside&-beside != 0)
			sc.mark(row, beside&-beside, spotStrike, max(p.valueOf(r, p.blowFrom(r, hexmap.At(bits.TrailingZeros64(beside), row)))-shot, 0))
		}
	}
}

func (p *Planner) markDisc(centre hexmap.Hex, radius, feature, amount int) {
	sc, disc := &p.scouts, hexmap.DiscOf(centre, radius)
	for row := max(sc.top, centre.Row()-radius); row <= min(sc.bottom, centre.Row()+radius); row++ {
		sc.mark(row, disc.Row(row)&sc.reach[row].all, feature, amount)
	}
}

func (p *Planner) markPrizes() {
	s, a := p.s, &p.actor
	if vp := s.Setup.Rules.ObjectiveVP; a.HoldsGround() && vp > 0 {
		for _, h := range p.study.objectives {
			p.markDisc(h, 0, spotPrize, 4*a.value.of(vp*one)+network.One/4)
		}
	}
	for _, pile := range s.Piles() {
		if hexmap.Distance(pile.Hex, a.origin) <= a.span {
			p.markDisc(pile.Hex, 0, spotPrize, p.lootAt(pile.Hex)/4)
		}
	}
	explosives := s.Explosives()
	for i := range explosives {
		if e := &explosives[i]; e.Carrier != a.ID {
			blast := s.Blast(e)
			p.markDisc(blast.Centre, blast.Radius, spotDanger, share(struck(a.defender, blast.Strength, 1).share(a.FullWounds))/2)
		}
	}
	for i := range a.places {
		p.markStake(&a.places[i])
	}
	for _, e := range a.errands {
		p.markDisc(e.hex, e.radius, e.feature, 2*a.value.of(e.gain))
	}
}

func (p *Planner) markStake(st *stake) {
	a, sc := &p.actor, &p.scouts
	amount, plain := 4*a.value.of(st.step*one), st.MinDistance|st.MaxDistance == 0
	for i := range sc.layers[:sc.layerCount] {
		l := &sc.layers[i]
		if st.Kind == missions.MoveThere && l.action.Gait&st.Gait != st.Gait || st.Crouched && !l.crouches {
			continue
		}
		for row := l.top; row <= l.bottom; row++ {
			hexes := st.Place.Row(row) & l.hexes[row]
			for word := hexes; word != 0 && !plain; word &= word - 1 {
				if !p.counts(st, hexmap.At(bits.TrailingZeros64(word), row), l.action.Gait, true) {
					hexes &^= word & -word
				}
			}
			sc.mark(row, hexes, spotPrize, amount)
		}
	}
}
