package tactics

import (
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
)

// survey is who can hurt whom, and how the two armies stand.
type survey struct {
	// stamp covers what pieces depend on besides their figures.
	stamp uint64
	// looks counts the surveys made.
	looks uint64
	// me is the army from whose side it looks.
	me battle.Army
	// unseen is the abilities that each army's pieces go without.
	unseen [2]units.Abilities
	all    [battle.MaxIDs]piece
	armies [2][]*piece
	totals [2]totals
	// stake is an army's worth now, on average, and lead is me's in victory points.
	stake, lead int
	roundsLeft  int
}

// totals adds up an army's pieces. All is in victory points, or in units of one of them where it comes from a matchup.
type totals struct {
	worth, ready, figures int
	// fire is what its best attacks take from where it stands, by when they come. MovingFire is what moving first adds.
	fire       [2]int
	movingFire [2]int
	// objectives counts those that it stands on, and commanders its command points.
	objectives, commanders int
	gap                    int
	// surge is the most of its pieces'.
	surge int
}

func (sv *survey) prepare() {
	for army := range sv.armies {
		sv.armies[army] = make([]*piece, 0, battle.MaxIDs)
	}
}

func (p *Planner) pieceOf(id battle.ID) *piece { return &p.survey.all[uint8(id)] }

func (p *Planner) friends() []*piece { return p.survey.armies[p.survey.me&1] }
func (p *Planner) enemies() []*piece { return p.survey.armies[p.survey.me.Other()] }

// look surveys the battle from an army's side.
func (p *Planner) look(me battle.Army) {
	s, sv := p.s, &p.survey
	sv.me, sv.looks, sv.unseen, p.actor.piece = me, sv.looks+1, p.overlooked(), nil
	sv.stamp = battle.Fold(p.study.serial, uint64(s.Round)|uint64(s.EMPEnds[0])<<8|uint64(s.EMPEnds[1])<<16|
		uint64(uint8(s.Weather.Speed))<<24|uint64(uint8(s.Weather.Range))<<32|uint64(uint8(s.Weather.Drift))<<40|
		uint64(count(sv.unseen[0].Has(units.Infest)))<<48|uint64(count(sv.unseen[1].Has(units.Infest)))<<49)
	sv.armies = [2][]*piece{sv.armies[0][:0], sv.armies[1][:0]}
	// Going by precedence keeps the order of an army's list out of play.
	for _, id := range s.Setup.Precedence() {
		p.enlist(s.Figure(id))
	}
	for id := s.Setup.StartingFigures(); id < len(s.Figures()); id++ {
		p.enlist(s.Figure(battle.ID(id)))
	}
	score := p.view.Score()
	sv.lead, sv.roundsLeft = score[me&1].Total()-score[me.Other()].Total(), s.Setup.Rounds-max(int(s.Round), 1)+1
	p.readStakes()
	for _, f := range sv.armies[0] {
		for _, t := range sv.armies[1] {
			p.confront(f, t)
		}
	}
	for army := range battle.Army(2) {
		p.addUp(army)
	}
	sv.stake = max((sv.totals[0].worth+sv.totals[1].worth)/2, 1)
}

func (p *Planner) enlist(f *battle.Figure) {
	if f.Status == battle.Fielded {
		pc := p.refresh(f)
		pc.crowd = max(p.s.Blocking(f.Army).Around(f.Hex)-1, 0) * (pc.worth + p.study.usualWorth) / 2
		p.survey.armies[f.Army&1] = append(p.survey.armies[f.Army&1], pc)
	}
}

// refresh returns a figure's piece, with no prospects yet.
func (p *Planner) refresh(f *battle.Figure) *piece {
	pc := p.pieceOf(f.ID)
	if pc.stamp != p.stampOf(f) || pc.Figure != *f || pc.when != p.whenOf(f) {
		p.sizeUp(pc, f)
	}
	pc.prospects = prospects{worth: max(pc.cost+pc.might, 1), gap: 2 * hexmap.MaxSize}
	if f.IsProbe && f.Link != battle.None {
		const probeShare = 6
		pc.worth += p.study.profiles[p.s.Figure(f.Link).Card].might / probeShare
	}
	return pc
}

func (p *Planner) stampOf(f *battle.Figure) uint64 {
	if !p.study.defines {
		return p.survey.stamp
	}
	return p.survey.stamp + p.circumstances(f, f)
}

// circumstances is a hash of what defined abilities can ask about a figure, as it is or as it is imagined.
func (p *Planner) circumstances(f, as *battle.Figure) uint64 {
	return p.s.Circumstances(as) + uint64(count(f.ID == p.s.Activation.Figure))
}

// whenOf is the round of a figure's next attack.
func (p *Planner) whenOf(f *battle.Figure) int {
	act := &p.s.Activation
	if act.Figure != f.ID {
		return count(f.Acted)
	}
	_, mobile := p.s.FiresOnTheMove(f)
	return count(p.s.AttacksLeft(f) <= 0 && !act.LockShot || act.Moved && act.NoMelee && !mobile)
}

func (p *Planner) confront(f, t *piece) {
	distance := hexmap.Distance(f.Hex, t.Hex)
	if distance < f.gap && !t.IsProbe {
		f.gap, f.nearest = distance, t
	}
	if distance < t.gap && !f.IsProbe {
		t.gap, t.nearest = distance, f
	}
	if distance <= f.furthest {
		p.threaten(f, t, distance)
	}
	if distance <= t.furthest {
		p.threaten(t, f, distance)
	}
}

func (p *Planner) threaten(f, t *piece, distance int) {
	stands := distance <= max(f.gun, f.throw, f.splash, 1) && (f.splashed.Has(t.Hex) || t.Flies())
	if !stands && f.stride|f.charge == 0 {
		return
	}
	m := p.matchup(f, t, f.when)
	var direct harm
	if stands {
		var value int
		direct, value = p.standingAttack(f, t, m, distance)
		t.danger[f.when] += int(direct.share)
		t.damage[f.when] += int(direct.damage)
		f.surge = max(f.surge, int(m.surge.share-direct.share)*t.worth*count(direct.damage > 0))
		if f.second = max(f.second, min(value, f.best)); value > f.best {
			f.best, f.target, f.kill = value, t, int(direct.kill)
		}
	}
	if f.stride|f.charge != 0 {
		moving := p.afterMove(f, m, t.Hex, distance)
		t.ambush += max(int(moving.share-direct.share), 0)
		f.surge = max(f.surge, int(m.surge.share-moving.share)*t.worth*count(moving.damage > 0))
		if value := int(moving.share) * t.worth; value > f.bestMoving {
			f.bestMoving, f.movingTarget, f.movingKill = value, t, int(moving.kill)
		}
	}
}

func (p *Planner) addUp(army battle.Army) {
	s, sum := p.s, totals{gap: 2 * hexmap.MaxSize}
	objectives := s.Setup.Board.HexesOf(hexmap.Objective)
	for _, f := range p.survey.armies[army] {
		sum.worth += f.cost + f.might
		sum.ready += (f.cost + f.might) * count(!f.Acted)
		sum.figures += count(!f.IsProbe && !f.IsStructure())
		sum.fire[f.when] += f.best
		sum.movingFire[f.when] += max(f.bestMoving-f.best, 0)
		sum.objectives += count(objectives.Has(f.Hex) && f.HoldsGround())
		sum.commanders += f.commands
		sum.surge = max(sum.surge, f.surge)
		sum.gap = min(sum.gap, f.gap)
	}
	if len(p.survey.armies[army]) < len(s.Setup.Armies[army].Units) && (s.Phase == battle.Deployment || len(s.InReserve(army))+s.Awaited(army) > 0) {
		for i := range s.Figures() {
			if f := &s.Figures()[i]; f.Army == army && yetToCome(f) {
				sum.worth += s.Card(f).Cost + p.study.profiles[f.Card].might
			}
		}
	}
	p.survey.totals[army] = sum
}

func yetToCome(f *battle.Figure) bool {
	return f.Status == battle.Undeployed || f.Status == battle.InReserve || f.Status == battle.Awaited
}

// projectedLead is the lead at the end, if the objectives stay as they are held for a few rounds.
func (p *Planner) projectedLead() int {
	const horizon = 5
	sv := &p.survey
	return sv.lead + (sv.totals[sv.me&1].objectives-sv.totals[sv.me.Other()].objectives)*p.s.Setup.Rules.ObjectiveVP*min(sv.roundsLeft, horizon)
}

// describeSituation puts the features that every decision shares.
func (p *Planner) describeSituation() {
	s, sv, in := p.s, &p.survey, &p.ballot.inputs
	own, enemy, stake := &sv.totals[sv.me&1], &sv.totals[sv.me.Other()], scaleOf(sv.stake*one/4)
	in.Flag(fAlways, true)
	in.Put(fHurry, part(1, sv.roundsLeft))
	in.Put(fTime, part(min(sv.roundsLeft, 12), 12))
	in.Flag(fAlternate, s.Setup.Rules.AlternateActivations)
	in.Flag(fMoveAndShoot, s.Setup.Rules.MoveAndShoot)
	in.Put(fLead, squash(p.projectedLead(), sv.stake*(1+sv.roundsLeft)/40))
	in.Put(fStrength, contrast(own.worth, enemy.worth))
	in.Put(fOwnReady, part(own.ready, max(own.worth, 1)))
	in.Put(fEnemyReady, part(enemy.ready, max(enemy.worth, 1)))
	in.Put(fOwnFire, stake.of(own.fire[thisRound]+own.fire[nextRound]))
	in.Put(fEnemyFire, stake.of(enemy.fire[thisRound]+enemy.fire[nextRound]))
	in.Put(fEnemyCommand, part(min(enemy.commanders, 8), 4))
	in.Put(fOwnCommand, part(min(own.commanders, 8), 4))
	in.Put(fObjectiveWeight, part(len(p.study.objectives)*s.Setup.Rules.ObjectiveVP*min(sv.roundsLeft, 6), 2*sv.stake))
	in.Put(fWaiting, p.stakes.waiting[sv.me&1]-p.stakes.waiting[sv.me.Other()])
}
