package tactics

import (
	"skirmish/game"
	"skirmish/game/bot/network"
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
)

// Judge scores a battle that is not over for an army, as the log of its odds in units of network.ScoreOne.
// It drops the agenda, and leaves the Outlook head's one option on the ballot that it returns.
func (p *Planner) Judge(v *game.View, army battle.Army) (int, *Ballot) {
	p.attend(v, nil)
	p.look(p.s.Turn)
	situation := p.open(Outlook)
	p.describeOutlook()
	p.ballot.offer(situation, plan{})
	odds := p.ballot.Options[0].Score
	if army != p.s.Turn {
		odds = -odds
	}
	return odds, &p.ballot
}

// chooseFirst has a net of its own: the choice is a small difference between two outlooks, and would be lost in their errors.
func (p *Planner) chooseFirst() {
	situation := p.open(Leading)
	p.ballot.offer(situation, plan{action: battle.Action{Kind: battle.ChooseFirst, Army: p.s.Turn.Other()}})
	p.describeOutlook()
	p.ballot.offer(situation, plan{action: battle.Action{Kind: battle.ChooseFirst, Army: p.s.Turn}})
	p.adopt(p.draw(p.Noise))
}

// describeOutlook puts the phase, the score and both armies, as the surveying army sees them.
func (p *Planner) describeOutlook() {
	s, sv, in := p.s, &p.survey, &p.ballot.inputs
	in.Flag(fChoosingFirst, s.Phase == battle.Initiative)
	in.Flag(fCommanding, s.Phase == battle.CommandTurn)
	in.Flag(fFirst, s.Phase > battle.Initiative && s.First == sv.me)
	in.Put(fPoints, part(sv.lead, sv.stake))
	in.Put(fProjectedPoints, part(p.projectedLead(), sv.stake))
	in.Put(fSafeLead, squash(p.projectedLead(), sv.stake*sv.roundsLeft*sv.roundsLeft/200+1))
	in.Put(fGap, part(min(sv.totals[0].gap, 24), 12))
	p.describeArmies()
}

// standing is an army summed over its figures, each counted by its might or its worth.
type standing struct {
	might, fire, lasts, lostCost, doomed, exposed, stuck    int
	stamina, grenades, reach, speed, spread, crouched, near int
	raided, surged                                          int
	stalked, outnumbered, heldSafely                        int
	ambushed, engaged                                       int
	jammed, unspent, raging, probing                        int
	wantedHurt, wantedExposed                               int
}

// describeArmies puts the features of both armies.
func (p *Planner) describeArmies() {
	sv, in := &p.survey, &p.ballot.inputs
	var both [2]standing
	stake, fire := scaleOf(sv.stake), scaleOf(sv.stake*one/4)
	for side, army := range [...]battle.Army{sv.me, sv.me.Other()} {
		sum, st, names := &sv.totals[army], &both[side], &armyFeatures[side]
		p.standingOf(army, st)
		each := scaleOf(st.might)
		in.Put(names.fireNow, fire.of(sum.fire[thisRound]))
		in.Put(names.fireLater, fire.of(sum.fire[nextRound]))
		in.Put(names.movingFire, fire.of(sum.movingFire[thisRound]))
		in.Put(names.movingLater, fire.of(sum.movingFire[nextRound]))
		in.Put(names.surge, fire.of(sum.surge*min(sum.commanders, 2*surgePoints)/surgePoints))
		in.Put(names.raided, fire.of(st.raided))
		in.Put(names.surged, fire.of(st.surged))
		in.Put(names.ahead, stake.of(p.strayOf(army))/4)
		in.Put(names.ambushed, stake.of(st.ambushed/one))
		in.Put(names.stalked, stake.of(st.stalked/one))
		in.Put(names.outnumbered, 2*stake.of(st.outnumbered/one))
		in.Put(names.heldSafely, stake.of(st.heldSafely*p.s.Setup.Rules.ObjectiveVP*min(sv.roundsLeft, 6)/one))
		in.Put(names.engaged, stake.of(st.engaged))
		in.Put(names.lostCost, stake.of(2*st.lostCost))
		in.Put(names.doomed, stake.of(st.doomed/one))
		in.Put(names.exposed, stake.of(st.exposed/one))
		in.Put(names.stuck, fire.of(st.stuck))
		in.Put(names.stamina, each.of(st.stamina)/4)
		in.Put(names.grenades, each.of(st.grenades)/3)
		in.Put(names.reach, each.of(st.reach)/10)
		in.Put(names.speed, each.of(st.speed)/5)
		in.Put(names.spread, each.of(st.spread)/12)
		in.Put(names.crouched, each.of(st.crouched))
		in.Put(names.near, stake.of(st.near*p.s.Setup.Rules.ObjectiveVP*min(sv.roundsLeft, 6))/network.One)
		in.Put(names.figures, part(1, max(sum.figures, 1)))
		in.Put(names.jammed, 2*stake.of(st.jammed))
		in.Put(names.unspent, part(st.unspent, 1))
		in.Put(names.raging, 4*stake.of(st.raging))
		in.Put(names.probing, 4*stake.of(st.probing))
		in.Put(names.wantedHurt, part(st.wantedHurt, p.study.stake))
		in.Put(names.wantedExposed, part(st.wantedExposed/one, p.study.stake))
		p.describeProgress(army, names)
	}
	in.Put(fMight, 2*contrast(both[0].might, both[1].might))
	in.Put(fFirepower, 2*contrast(both[0].fire, both[1].fire))
	in.Put(fToughness, 2*contrast(both[0].lasts, both[1].lasts))
	in.Put(fNumbers, contrast(sv.totals[sv.me&1].figures, sv.totals[sv.me.Other()].figures))
}

func (p *Planner) standingOf(army battle.Army, st *standing) {
	s := p.s
	for _, f := range p.survey.armies[army] {
		power, left := &p.study.profiles[f.Card].power, int(f.Wounds)*one/int(f.FullWounds)
		might := f.might * (left + one/2) / (one + one/2) * count(!f.IsStructure())
		st.might += might
		st.fire += power.fire * count(!f.IsStructure())
		st.lasts += power.lasts * left / one * count(!f.IsStructure())
		st.lostCost += f.cost * (one - left) / one
		st.doomed += (f.cost + f.might) * min(f.damage[thisRound]*one/f.health[thisRound], one)
		st.exposed += (f.cost + f.might) * min(f.peril(), one)
		st.ambushed += (f.cost + f.might) * min(f.ambush+f.danger[thisRound]+f.danger[nextRound], one)
		st.engaged += might * count(f.gap <= f.furthest+f.walk)
		st.stamina += might * min(int(f.Stamina), 6)
		st.grenades += might * min(int(f.Frags)+int(f.Plasmas), 4)
		st.reach += might * min(f.furthest, 16)
		st.speed += might * min(int(f.Speed), 10)
		st.spread += might * min(f.gap, 24)
		st.crouched += might * count(f.Crouched)
		st.wantedHurt += f.bounty * (one - left) / one
		st.wantedExposed += f.bounty * min(f.peril()+f.ambush, one)
		st.stuck += p.hazard(f, f.Hex) * f.worth
		p.addAbilityStanding(st, f, might)
		p.addForwardness(st, f)
	}
	if len(s.InReserve(army))+s.Awaited(army) > 0 || s.Phase == battle.Deployment {
		for i := range s.Figures() {
			if f := &s.Figures()[i]; f.Army == army && yetToCome(f) {
				profile := &p.study.profiles[f.Card]
				st.might, st.fire, st.lasts = st.might+profile.might, st.fire+profile.fire, st.lasts+profile.lasts
			}
		}
	}
	st.near = p.nearObjectives(army)
}

// addForwardness adds what a piece risks in the rounds to come, from all the enemies that a run would bring to bear on it.
func (p *Planner) addForwardness(st *standing, f *piece) {
	damage, pressure, cover := 0, 0, 0
	for _, e := range p.survey.armies[f.Army.Other()] {
		distance := hexmap.Distance(f.Hex, e.Hex)
		if distance > max(e.gun, e.throw)+e.dash || !e.after[2].Has(f.Hex) {
			continue
		}
		m, points := p.matchup(e, f, nextRound), p.survey.totals[e.Army&1].commanders
		st.raided = max(st.raided, int(m.commanded(e.afterStride(m, distance, e.dash), points).share)*f.worth>>e.when)
		if e.splashed.Has(f.Hex) {
			now, _ := p.standingAttack(e, f, m, max(distance-points/2, min(distance, 2)))
			st.surged = max(st.surged, int(m.commanded(now, points).share)*f.worth)
		}
		if distance <= max(e.gun, e.throw)+e.run && e.after[1].Has(f.Hex) {
			damage += int(e.afterStride(m, distance, e.run).or(m.charge).damage) * (1 + count(distance <= e.gun+e.walk/2))
			pressure += e.might
		}
	}
	for _, friend := range p.survey.armies[f.Army&1] {
		cover += friend.might * count(hexmap.Distance(f.Hex, friend.Hex) <= max(friend.furthest-2, 3))
	}
	risk := min(damage*f.perHealth[nextRound]>>17, 2*one) / 2
	st.stalked += f.worth * risk
	st.outnumbered += f.worth * risk * pressure / max(pressure+cover, 1)
	if p.s.Setup.Board.Terrain(f.Hex) == hexmap.Objective && f.HoldsGround() {
		st.heldSafely += one - max(risk, min(f.peril(), one))
	}
}

// strayOf adds up, for each of an army's pieces, its worth times the hexes by which it is nearer the enemy than the army is.
func (p *Planner) strayOf(army battle.Army) (stray int) {
	gaps, worth := 0, 1
	for _, f := range p.survey.armies[army] {
		gaps, worth = gaps+f.worth*min(f.gap, 24), worth+f.worth
	}
	for _, f := range p.survey.armies[army] {
		stray += f.worth * max(gaps/worth-f.gap, 0)
	}
	return stray
}

// addAbilityStanding adds what a piece's abilities will mean in the rounds to come.
func (p *Planner) addAbilityStanding(st *standing, f *piece, might int) {
	s := p.s
	if ends := max(s.EMPEnds[f.Army&1], f.JamEnds); s.Round < ends {
		st.jammed += max(f.might-p.bareMight(&f.Figure), 0) * min(int(ends-s.Round)-f.when, p.survey.roundsLeft)
	}
	st.unspent += count((f.Abilities &^ f.Spent).Has(units.EMP))
	st.raging += might * count(s.Berserk(&f.Figure))
	st.probing += might * count(f.Link != battle.None && !f.IsProbe)
}

// nearObjectives counts the objectives that an army holds or is about to, as a feature.
func (p *Planner) nearObjectives(army battle.Army) (near int) {
	for _, h := range p.study.objectives {
		paths, most := p.s.Setup.Board.PathsTo(h, hexmap.Walking), 0
		for _, f := range p.survey.armies[army] {
			if stride := int(f.Speed) + 2; f.HoldsGround() {
				most = max(most, part(stride, stride+paths.From(f.Hex)*(2+f.when)/2))
			}
		}
		near += most
	}
	return near
}

// hazard is the share of its worth that a piece on a hex would lose to the charges and stuck grenades that its army does not control.
func (p *Planner) hazard(f *piece, h hexmap.Hex) (lost int) {
	explosives := p.s.Explosives()
	for i := range explosives {
		e := &explosives[i]
		blast := p.s.Blast(e)
		if e.Carrier == f.ID {
			blast.Centre = h
		}
		if damage := blast.DamageAt(h); damage > 0 && (!e.IsCharge() || e.Army != f.Army) && int(e.Due) <= p.s.Setup.Rounds {
			lost += struck(f.defender, damage, 1).share(f.FullWounds)
		}
	}
	return min(lost, one)
}
