package tactics

import (
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
)

// openYesOrNo starts a decision with the option of doing nothing, and returns the situation.
func (p *Planner) openYesOrNo() int {
	situation := p.open(Using)
	p.ballot.offer(situation, plan{})
	return situation
}

// saysYes offers an action with the features put since, and adopts it if it is drawn.
func (p *Planner) saysYes(situation int, a battle.Action) bool {
	p.ballot.offer(situation, plan{action: a})
	if p.draw(p.Noise) == 0 {
		return false
	}
	p.do(a)
	return true
}

// command decides on the next ability of the Command turn or else, all at once, on the command points.
func (p *Planner) command() {
	for _, f := range p.friends() {
		if abilities := p.s.CommandAbilities(&f.Figure); abilities != 0 && p.useCommandAbility(f, abilities) || p.useInCommandTurn(f) {
			return
		}
	}
	if points := int(p.s.CommandPoints[p.s.Turn&1]); points > 0 {
		p.spendPoints(p.listBoosts(points), points)
	}
	p.do(battle.Action{Kind: battle.EndTurn})
}

func (p *Planner) useCommandAbility(f *piece, abilities units.Abilities) bool {
	s, in := p.s, &p.ballot.inputs
	worth, value := scaleOf(p.usualWorth()), scaleOf(p.usualWorth()*one/2)
	if abilities.Has(units.Berserker) {
		raging := f.Figure
		raging.Spent |= units.Berserker.Only()
		// It bleeds from then on, so it waits until it has somebody to attack. On its last wound, the rage costs its life.
		gain, calm := p.bestAttackOf(&raging), max(f.best, f.bestMoving)
		if gain > 0 && (f.Wounds > 1 || gain-calm > f.worth*one) {
			situation := p.openYesOrNo()
			in.Flag(fBerserks, true)
			in.Put(fGain, value.of(gain-calm))
			in.Put(fLife, part(min(int(f.Wounds), 2*p.survey.roundsLeft), p.survey.roundsLeft))
			if p.describeProspects(f, worth, value); p.saysYes(situation, battle.Action{Kind: battle.GoBerserk, Figure: f.ID}) {
				return true
			}
		}
	}
	if abilities.Has(units.Probe) && f.gap <= f.furthest+commandReach {
		if launch, ok := p.safestLaunch(f); ok {
			situation := p.openYesOrNo()
			in.Flag(fLaunches, true)
			in.Put(fSpendsShare, part(s.StaminaCost(launch), max(int(f.Stamina), 1)))
			if p.describeProspects(f, worth, value); p.saysYes(situation, launch) {
				return true
			}
		}
	}
	return abilities.Has(units.EMP) && p.fireEMP(f)
}

// bestAttackOf is the worth that a figure, as it might be, would take with its best attack this round.
func (p *Planner) bestAttackOf(f *battle.Figure) (best int) {
	var trial piece
	p.sizeUp(&trial, f)
	for _, t := range p.enemies() {
		distance := hexmap.Distance(f.Hex, t.Hex)
		if distance > trial.furthest {
			continue
		}
		m := p.matchup(&trial, t, thisRound)
		_, value := p.standingAttack(&trial, t, m, distance)
		best = max(best, value, int(p.afterMove(&trial, m, t.Hex, distance).share)*t.worth)
	}
	return best
}

func (p *Planner) safestLaunch(f *piece) (best battle.Action, ok bool) {
	least := 0
	for turn := range int(hexmap.Directions) {
		h, _ := p.s.Setup.Board.Neighbour(f.Hex, p.s.Setup.Forward(f.Army).Turn(3+turn))
		guns := 0
		for _, e := range p.enemies() {
			guns += count(e.sight.Has(h) && hexmap.Distance(e.Hex, h) <= e.gun)
		}
		if a := (battle.Action{Kind: battle.LaunchProbe, Figure: f.ID, Hex: h}); (!ok || guns < least) && p.s.Check(a) == battle.Allowed {
			best, least, ok = a, guns, true
		}
	}
	return best, ok
}

// fireEMP decides by what each army would lose of its might, once somebody can attack.
func (p *Planner) fireEMP(holder *piece) bool {
	s, sv, in := p.s, &p.survey, &p.ballot.inputs
	own, enemy := &sv.totals[sv.me&1], &sv.totals[sv.me.Other()]
	if own.fire[thisRound]+own.movingFire[thisRound]+enemy.fire[thisRound]+enemy.movingFire[thisRound] == 0 || s.Round < s.EMPEnds[sv.me.Other()] {
		return false
	}
	var lost, engaged [2]int
	for army, pieces := range sv.armies {
		for _, f := range pieces {
			loss := (f.might - p.bareMight(&f.Figure)) * count(army != int(sv.me) || !s.Setup.Rules.EMPSparesOwn)
			lost[army] += loss
			engaged[army] += loss * count(f.best+f.bestMoving+f.danger[thisRound]+f.ambush > 0)
		}
	}
	situation, stake := p.openYesOrNo(), scaleOf(sv.stake/8)
	in.Flag(fPulses, true)
	in.Put(fOwnLoss, stake.of(lost[sv.me&1]))
	in.Put(fEnemyLoss, stake.of(lost[sv.me.Other()]))
	in.Put(fOwnLossNow, stake.of(engaged[sv.me&1]))
	in.Put(fEnemyLossNow, stake.of(engaged[sv.me.Other()]))
	in.Put(fPeril, share(min(holder.peril(), 2*one)))
	in.Flag(fFirst, s.First == sv.me)
	return p.saysYes(situation, battle.Action{Kind: battle.FireEMP, Figure: holder.ID})
}

// bareMight is what a figure's card would be worth with every ability off.
func (p *Planner) bareMight(f *battle.Figure) int {
	bare := *p.study.setup.Fresh(int(f.Card))
	bare.Abilities, bare.Free, bare.Weapon.Rocket = 0, 0, false
	return p.mightOf(&bare)
}

// listBoosts offers the uses of the next command points, and returns the node of the situation.
func (p *Planner) listBoosts(points int) int {
	b, situation := &p.ballot, p.open(Boosting)
	b.inputs.Flag(fFirst, p.s.First == p.s.Turn)
	situation = b.node(situation)
	for _, f := range p.friends() {
		if !f.IsProbe && !f.IsStructure() {
			p.offerBoosts(situation, f, points)
		}
	}
	return situation
}

// spendPoints draws from the ballot until the points are gone. Only the boosted figure's options change.
func (p *Planner) spendPoints(situation, points int) {
	b := &p.ballot
	for points > 0 && len(b.Options) > 0 {
		chosen := p.draw(p.Noise)
		p.adopt(chosen)
		boost := b.Options[chosen].plan
		points -= int(boost.repeats)
		b.Options = slices.DeleteFunc(b.Options, func(o Option) bool {
			return o.plan.action.Figure == boost.action.Figure || int(o.plan.repeats) > points
		})
		if points > 0 {
			f := p.pieceOf(boost.action.Figure)
			f.Boosts[boost.action.Stat] += int16(boost.repeats)
			p.sizeUp(f, &f.Figure)
			p.retarget(f)
			p.offerBoosts(situation, f, points)
		}
	}
}

// retarget finds a piece's best attacks again, once it has changed.
func (p *Planner) retarget(f *piece) {
	f.best, f.second, f.bestMoving, f.surge, f.target = 0, 0, 0, 0, nil
	for _, t := range p.enemies() {
		if distance := hexmap.Distance(f.Hex, t.Hex); distance <= f.furthest {
			was := t.prospects
			p.threaten(f, t, distance)
			t.prospects = was
		}
	}
}

func (p *Planner) offerBoosts(situation int, f *piece, points int) {
	b := &p.ballot
	worth, value := scaleOf(p.usualWorth()), scaleOf(p.usualWorth()*one/2)
	p.describeProspects(f, worth, value)
	self, now := b.node(situation), max(f.best, f.bestMoving)
	offer := func(stat battle.Stat, points, gain int) {
		b.inputs.Flag(boostFeatures[stat].flag, true)
		b.inputs.Put(boostFeatures[stat].gain, value.of(gain)/points)
		b.inputs.Put(fStacked, part(int(f.Boosts[stat]), 2))
		b.inputs.Put(fExtraPoints, part(points-1, 2))
		b.offer(self, plan{action: battle.Action{Kind: battle.Boost, Figure: f.ID, Stat: stat}, repeats: uint8(points)})
	}
	with := func(stat battle.Stat, points int) *battle.Figure {
		boosted := f.Figure
		boosted.Boosts[stat] += int16(points)
		return &boosted
	}
	if now > 0 || f.gap <= f.furthest {
		offer(battle.AttackStat, 1, p.bestAttackOf(with(battle.AttackStat, 1))-now)
		// Shields may take all of one point, and none of the next.
		if stack := min(points, surgePoints); stack > 1 && now > 0 {
			offer(battle.AttackStat, stack, p.bestAttackOf(with(battle.AttackStat, stack))-now)
		}
	}
	if short := p.rangeShort(f, points); short > 0 {
		offer(battle.RangeStat, short, p.bestAttackOf(with(battle.RangeStat, short))-now)
	}
	if f.danger[thisRound]+f.ambush > 0 && int(f.Defense)+int(f.Boosts[battle.DefenseStat]) < p.s.Setup.Rules.MaxDefense {
		offer(battle.DefenseStat, 1, p.savedBy(f, with(battle.DefenseStat, 1)))
	}
	gain := 0
	if f.stride|f.charge != 0 && f.gap <= f.furthest+1 {
		gain = p.bestAttackOf(with(battle.SpeedStat, 1)) - now
	}
	b.inputs.Put(fStepsToObjective, p.objectiveInReach(f))
	offer(battle.SpeedStat, 1, gain)
}

// rangeShort is the points of range that bring in the target that adds most for each, or 0.
func (p *Planner) rangeShort(f *piece, points int) (short int) {
	most := 0
	for _, t := range p.enemies() {
		distance := hexmap.Distance(f.Hex, t.Hex)
		// A blast reaches a hex further, unless its range is flat.
		for need := max(distance-f.gun-count(f.splash > f.gun), 1); need <= min(distance-f.gun, points) && f.splashed.Has(t.Hex); need++ {
			_, value := p.standingAttack(f, t, p.matchup(f, t, thisRound), distance-need)
			if gain := (value - f.best) / need; gain > most {
				short, most = need, gain
			}
		}
	}
	return short
}

// savedBy is the worth that a piece would keep, were it another figure, from the enemies that can shoot it.
func (p *Planner) savedBy(f *piece, tougher *battle.Figure) (saved int) {
	var trial piece
	trial.Figure, trial.situational = *tougher, f.situational
	trial.offense, trial.defense = p.keys(tougher)
	for _, e := range p.enemies() {
		if distance := hexmap.Distance(f.Hex, e.Hex); distance <= e.gun+e.stride && (e.stride > 0 || p.sees(e, f)) {
			distance = min(distance, e.gun)
			before := e.direct(p.matchup(e, f, thisRound), distance, f.Crouched)
			saved += int(before.share-e.direct(p.matchup(e, &trial, thisRound), distance, f.Crouched).share) * (1 + count(e.target == f))
		}
	}
	return saved * f.worth / 2
}

// objectiveInReach is a feature that is 1 if one more hex of speed takes a piece to a free objective.
func (p *Planner) objectiveInReach(f *piece) (most int) {
	if !f.HoldsGround() || p.s.Setup.Board.Terrain(f.Hex) == hexmap.Objective {
		return 0
	}
	speed := p.s.Speed(&f.Figure)
	for _, h := range p.study.objectives {
		if over := p.s.Setup.Board.PathsTo(h, hexmap.Walking).From(f.Hex) - speed; over > 0 && !p.s.Occupied().Has(h) {
			most = max(most, part(1, (over+1)/2+count(over&1 == 0)))
		}
	}
	return most
}
