package tactics

import (
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

// exposure is what the actor can suffer on a hex, as shares of its worth, and do from it in its next activation, as worth.
type exposure struct {
	// danger and drawn are by when the enemy acts. Drawn counts only what an enemy gains over its other targets.
	danger, drawn [2]int
	peril, worst  int
	// ambush, and the part of it that is drawn, come after a run. A walk is enough for near, and far takes a dash.
	ambush                              [2]int
	ambushDrawn, ambushPeril, near, far int
	ambushKill                          int
	// stalked is from enemies that must move in one activation and fire in the next.
	stalked [2]int
	// raid is the worst from one of those that dashes up and is then given its army's command points.
	raid [2]harm
	// fringe is the danger from guns that a few command points would bring into range, and blast that from grenades and rockets.
	fringe, fringeWorst, blast int
	// hidden is the danger that crouching behind cover takes away.
	hidden int
	// splashed is the part of the danger that only a blast next to the hex brings.
	splashed int
	// surge is the most that one enemy's command points would add to it, and surgeKill that attack's chance of a kill.
	surge, surgeKill int

	best, all, safe, reply int
	// soon is with a little more range, and moving after a move. Stalks is by a move and then a shot, and unanswered a move that no ambush matches.
	soon, moving, stalks, unanswered int
	// ownSurge is what command points would add to its attack, and first its best against an enemy that has already acted.
	ownSurge, first int
	// joins is for a target that friends can attack too.
	joins int
	gap   int
	// pressure is the might of the enemies that can get at the hex.
	// Risk is the part of the actor's health that they could take.
	pressure, risk int
}

// describePosition puts what it means for the actor to end its activation on a hex, in a stance.
func (p *Planner) describePosition(h hexmap.Hex, crouched bool) {
	a := &p.actor
	e, after := exposure{gap: 24}, p.s.Setup.Board.VisibleAfter(h, a.later.run)
	p.suppose(h)
	for i := range a.rivals {
		r := &a.rivals[i]
		if p.s.Figure(r.ID).Status != battle.Fielded {
			continue
		}
		distance := hexmap.Distance(h, r.Hex)
		if !r.IsProbe {
			e.gap = min(e.gap, distance)
		}
		threat := 0
		if distance <= max(r.gun, r.splash)+max(r.dash, a.enemyStretch) {
			threat = p.addThreat(&e, r, h, distance, crouched)
			threat = max(threat, p.addAmbush(&e, r, h, distance, threat))
			if threat > 0 && r.when == nextRound {
				e.surge, e.surgeKill = max(e.surge, int(r.threat.surge.share)-threat), max(e.surgeKill, int(r.threat.surge.kill))
			}
		}
		if distance <= max(a.later.gun, a.later.splash)+max(a.later.run, a.stretch) {
			p.addOpportunity(&e, r, h, distance, threat, after)
		}
	}
	a.hidden = e.hidden
	p.describeExposure(&e)
	p.ballot.inputs.Flag(fCrouched, crouched)
	p.describeCompany(h, &e)
	p.describeGround(h)
}

func (p *Planner) describeExposure(e *exposure) {
	in, value := &p.ballot.inputs, 2*p.actor.value
	in.Put(fGap, part(e.gap, 12))
	if e.danger != [2]int{} {
		in.Put(fDangerNow, share(e.danger[thisRound]))
		in.Put(fDangerLater, share(e.danger[nextRound]))
		in.Put(fDrawnNow, share(e.drawn[thisRound]))
		in.Put(fDrawnLater, share(e.drawn[nextRound]))
		in.Put(fPeril, share(min(e.peril, 2*one)))
		in.Put(fWorst, share(e.worst))
	}
	if e.ambush != [2]int{} {
		in.Put(fAmbush, share(e.ambush[thisRound]))
		in.Put(fAmbushLater, share(e.ambush[nextRound]))
		in.Put(fAmbushDrawn, share(e.ambushDrawn))
		in.Put(fAmbushPeril, share(min(e.ambushPeril+e.peril, 2*one)))
		in.Put(fAmbushKill, share(e.ambushKill))
		in.Put(fAmbushNear, share(e.near))
	}
	in.Put(fAmbushFar, share(e.far))
	in.Put(fStalked, share(e.stalked[thisRound]+e.stalked[nextRound])/2)
	in.Put(fRaidNow, share(int(e.raid[thisRound].share)))
	in.Put(fRaidKill, share(int(e.raid[thisRound].kill)))
	in.Put(fRaidLater, share(int(e.raid[nextRound].share)))
	in.Put(fStalkedNow, share(e.stalked[thisRound])/2)
	in.Put(fFringeWorst, share(e.fringeWorst))
	in.Put(fFringe, share(e.fringe))
	in.Put(fHidden, share(e.hidden))
	in.Put(fSplashed, share(e.splashed))
	own, enemy := p.survey.totals[p.survey.me&1].commanders, p.survey.totals[p.survey.me.Other()].commanders
	in.Put(fSurge, share(e.surge)*min(enemy, 2*surgePoints)/surgePoints)
	in.Put(fSurgeKill, share(e.surgeKill)*min(enemy, surgePoints)/surgePoints)
	in.Put(fOwnSurge, value.of(e.ownSurge)*min(own, 2*surgePoints)/surgePoints)
	in.Put(fFirstShot, value.of(e.first))
	if e.all > 0 {
		in.Put(fBest, value.of(e.best))
		in.Put(fSecond, value.of(e.all-e.best)/2)
		in.Put(fSafeShot, value.of(e.safe))
		in.Put(fReply, value.of(e.reply))
	}
	in.Put(fSoon, value.of(e.soon))
	in.Put(fBestMoving, value.of(max(e.moving-e.best, 0)))
	in.Put(fStalks, value.of(max(e.stalks-e.best, 0)))
	in.Put(fUnanswered, value.of(e.unanswered))
	in.Put(fJoins, value.of(e.joins))
}

// addThreat returns the share of the actor that a rival takes without moving.
func (p *Planner) addThreat(e *exposure, r *rival, h hexmap.Hex, distance int, crouched bool) int {
	if distance <= r.throw+r.stride && r.throw > 0 || r.Weapon.Rocket && distance <= r.gun+r.stride {
		e.blast += int(max(r.threat.throw.share, r.threat.shot[0].share*int16(count(r.Weapon.Rocket))))
	}
	if !r.splashed.Has(h) && !r.sight.Has(h) {
		return 0
	}
	// An enemy that acts next round may be given more range.
	var direct, stretched harm
	nearer := max(distance-p.actor.enemyStretch*r.when, 2)
	switch {
	case !r.sight.Has(h):
	case crouched && !r.exposed.Has(h):
		e.hidden += int(r.direct(&r.threat, distance, false).share)
	default:
		m := p.threatOn(r)
		direct, stretched = r.direct(m, distance, crouched), r.direct(m, nearer, crouched)
	}
	if splash := r.threat.splash; distance <= r.splash && splash.share > direct.share {
		e.splashed += int(splash.share - direct.share)
		direct = splash
	} else if nearer <= r.splash && r.splash > r.gun {
		stretched = stretched.or(splash)
	}
	if direct.share == 0 {
		e.fringe, e.fringeWorst = e.fringe+int(stretched.share), max(e.fringeWorst, int(stretched.share))
	}
	e.danger[r.when] += int(direct.share)
	e.drawn[r.when] += max(int(direct.share)-r.elsewhere, 0)
	e.peril += int(direct.damage) * p.actor.perHealth[r.when] >> 16
	e.worst = max(e.worst, int(direct.kill))
	return int(direct.share)
}

// addAmbush adds what a rival gains by moving first, over a direct threat, and returns the share that it takes after a run.
func (p *Planner) addAmbush(e *exposure, r *rival, h hexmap.Hex, distance, direct int) int {
	// by is the worst after a walk, a run and a dash.
	var by [3]harm
	for i, move := range [...]int{r.walk, r.run, r.dash} {
		if i > 0 && by[i-1].share > 0 && r.throw == 0 {
			by[i] = by[i-1]
		} else if distance <= max(r.gun, r.throw)+move && r.after[i].Has(h) {
			by[i] = r.afterStride(&r.threat, distance, move)
		}
	}
	if by[1].share > 0 || distance <= r.charge {
		e.pressure += r.might
		e.risk += int(by[1].or(r.threat.charge).damage) * (1 + count(by[0].share > 0)) * p.actor.perHealth[nextRound] >> 17
	}
	if r.stride == 0 {
		e.stalked[r.when] += max(int(by[1].share)-direct, 0)
		e.raid[r.when] = e.raid[r.when].or(r.threat.commanded(by[2], p.survey.totals[r.Army&1].commanders))
		by = [3]harm{}
	}
	if far := r.charge + (r.dash-r.run)*count(r.rushes); distance <= far {
		steps := r.paths.From(h)
		for i, reach := range [...]int{min(r.charge, r.walk+1), r.charge, far} {
			if steps <= reach+i && distance <= reach {
				by[i] = by[i].or(r.threat.chargeWith(reach - steps))
			}
		}
	}
	gain := max(int(by[1].share)-direct, 0)
	e.ambush[r.when] += gain
	e.ambushKill = max(e.ambushKill, int(by[1].kill))
	e.near += max(int(by[0].share)-direct, 0)
	e.far += max(int(by[2].share)-max(int(by[1].share), direct), 0)
	e.ambushDrawn += max(int(by[1].share)-max(direct, r.elsewhere), 0)
	e.ambushPeril += count(direct == 0) * int(by[1].damage) * p.actor.perHealth[r.when] >> 16
	return int(by[1].share)
}

// addOpportunity adds what the actor could do to a rival, given the share that the rival could take from it and what it sees after a run.
func (p *Planner) addOpportunity(e *exposure, r *rival, h hexmap.Hex, distance, threat int, after *hexmap.Set) {
	a := &p.actor
	var aimed harm
	if r.seenFrom.Has(h) {
		if aimed = p.chanceFrom(r, h, distance); aimed.share == 0 && distance <= a.later.gun+a.stretch {
			e.soon = max(e.soon, int(a.later.direct(&r.later, a.later.gun, r.Crouched).share)*r.worth)
		}
	}
	value := int(aimed.share) * r.worth
	if distance <= a.later.splash && r.splashedFrom.Has(h) {
		aimed, value = a.later.withBlast(&r.later, r.piece, distance, aimed)
	}
	if aimed.damage > 0 {
		e.best, e.all, e.first = max(e.best, value), e.all+value, max(e.first, value*r.when)
		e.safe = max(e.safe, value*count(threat == 0))
		e.reply = max(e.reply, value*count(r.target != nil && r.target != a.piece))
		e.ownSurge = max(e.ownSurge, int(r.later.surge.share-aimed.share)*r.worth)
	}
	moving := 0
	if after.Has(r.Hex) || a.Flies() {
		moving = int(a.later.afterStride(&r.later, distance, a.later.run).share) * r.worth
	}
	if a.later.stride == 0 {
		e.stalks, moving = max(e.stalks, moving), 0
	}
	if distance <= a.later.charge {
		if steps := r.paths.From(h); steps <= a.later.charge+1 {
			moving = max(moving, int(r.later.chargeWith(a.later.charge-steps).share)*r.worth)
		}
	}
	e.moving = max(e.moving, moving)
	e.unanswered = max(e.unanswered, moving*count(threat == 0))
	e.joins = max(e.joins, max(value, moving)*min(r.hunted, one)/one)
}

// threatOn is what a rival would do to the actor on the hex being described, facing it.
func (p *Planner) threatOn(r *rival) *matchup {
	a := &p.actor
	if !a.situational && !r.situational {
		return &r.threat
	}
	a.there.Facing = hexmap.Toward(a.there.Hex, r.Hex, a.Facing)
	return p.matchup(r.piece, &a.there, r.when)
}

// chanceFrom is what the actor could do in its next activation to a rival that it sees from the hex being described.
func (p *Planner) chanceFrom(r *rival, h hexmap.Hex, distance int) harm {
	a := &p.actor
	switch {
	case r.sided && !a.Weapon.Rocket && p.s.Shielded(&a.Figure, h, &r.Figure):
		return a.later.unshot(&r.later, distance)
	case !a.situational && !r.situational || distance > a.later.gun:
		return a.later.direct(&r.later, distance, r.Crouched)
	}
	return a.later.direct(p.matchup(&a.there, r.piece, nextRound), distance, r.Crouched)
}

// shotAfterMove is what the actor's shot would do at once to a rival that it sees from the hex being described.
func (p *Planner) shotAfterMove(r *rival, h hexmap.Hex) harm {
	a := &p.actor
	switch {
	case r.sided && !a.Weapon.Rocket && p.s.Shielded(&a.Figure, h, &r.Figure):
		return harm{}
	case !a.situational && !r.situational:
		return r.now.movingShot
	}
	return p.matchup(&a.there, r.piece, thisRound).movingShot
}

// describeCompany puts how the actor would stand among its friends.
func (p *Planner) describeCompany(h hexmap.Hex, e *exposure) {
	a, in := &p.actor, &p.ballot.inputs
	var beside, near, ahead, all, cover, inTheWay, behind int
	for _, f := range p.friends() {
		if f == a.piece || f.IsProbe {
			continue
		}
		distance := hexmap.Distance(h, f.Hex)
		beside += count(distance == 1)*2 + count(distance == 2)
		near += f.worth * count(distance <= 5)
		ahead += f.worth * count(f.gap < e.gap)
		all += f.worth
		behind += f.worth * (min(f.gap, 24) - e.gap - f.walk*count(!f.Acted))
		cover += f.might * count(distance <= max(f.furthest-2, 3))
		if t := f.target; t != nil && distance+hexmap.Distance(h, t.Hex) == hexmap.Distance(f.Hex, t.Hex) && hexmap.OnLine(f.Hex, t.Hex, h) {
			inTheWay += f.best * (2 - f.when)
		}
	}
	in.Put(fCrowd, share(min(e.blast, one)*min(beside, 6))/2)
	in.Put(fSupport, part(near, max(all, 1)))
	in.Put(fScreened, part(ahead, max(all, 1)))
	// How far it is out in front of its army, counting a walk for those that have yet to act.
	lead := part(max(behind, 0), 6*max(all, 1))
	in.Put(fAhead, lead)
	if e.pressure > 0 {
		in.Put(fPressedAhead, lead*min(e.risk, one)/one)
		in.Put(fOutnumbers, contrast(cover+a.might, e.pressure))
		in.Flag(fPressed, true)
		risk := share(min(e.risk, 2*one))
		in.Put(fRisk, risk)
		in.Put(fLoneRisk, 2*risk*e.pressure/(e.pressure+cover+a.might))
		in.Put(fRiskyObjective, risk*count(p.s.Setup.Board.Terrain(h) == hexmap.Objective))
	}
	in.Put(fInTheWay, a.value.of(inTheWay))
}

// describeGround puts what a hex itself pays, and how much nearer it is to where the actor wants to be.
func (p *Planner) describeGround(h hexmap.Hex) {
	s, a, in := p.s, &p.actor, &p.ballot.inputs
	if s.Setup.Board.Terrain(h) == hexmap.Objective && a.HoldsGround() {
		in.Put(fObjective, 4*a.value.of(s.Setup.Rules.ObjectiveVP*one))
		in.Flag(fOnObjective, s.Setup.Rules.ObjectiveVP > 0)
	}
	in.Put(fLoot, p.lootAt(h))
	p.describeZones(h)
	if len(s.Explosives()) > 0 {
		in.Put(fHazard, share(p.hazard(a.piece, h)))
		p.describeExplosives(h)
	}
	for i := range a.ways {
		w := &a.ways[i]
		if w.paths == nil {
			continue
		}
		in.Put(wayFeatures[i].progress, w.progress(h))
		if steps := w.paths.From(h); i == toEnemy {
			in.Put(wayFeatures[i].left, part(min(max(steps-w.enough, 0), 16), 8))
		} else {
			in.Put(wayFeatures[i].left, w.pull*count(steps <= w.stride)*count(steps > 0))
		}
	}
}

// describeExplosives puts whom the actor would bring a stuck grenade to, and whether it would keep its army from setting off a charge.
func (p *Planner) describeExplosives(h hexmap.Hex) {
	a, in := &p.actor, &p.ballot.inputs
	explosives := p.s.Explosives()
	for i := range explosives {
		e := &explosives[i]
		blast := p.s.Blast(e)
		switch {
		case e.Carrier == a.ID:
			blast.Centre = h
			var sum tally
			p.tallyBlast(&sum, blast, battle.ByStuckPlasma, a.piece)
			in.Put(fCarried, 2*a.value.of(sum.gain()-sum.friends))
		case e.IsCharge() && e.Army == a.Army:
			in.Flag(fInOwnBlast, blast.DamageAt(h) > 0)
		}
	}
}

// lootAt is what salvage on a hex promises the actor, as a feature.
func (p *Planner) lootAt(h hexmap.Hex) int {
	s, a := p.s, &p.actor
	piles := s.Piles()
	for i := range piles {
		if pile := &piles[i]; pile.Hex == h && pile.Body != battle.None && s.Salvages(&a.Figure) {
			body := s.Figure(pile.Body)
			return min(part(p.study.profiles[body.Card].might, a.worth), part(1, 1)) + part(count(!a.Peak()), int(a.FullWounds)) + 4*a.value.of(p.forSalvage(&a.Figure, h)*one)
		}
	}
	return 0
}
