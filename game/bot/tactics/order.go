package tactics

import (
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
)

// usualWorth is the worth against which an army's figures are compared with each other.
func (p *Planner) usualWorth() int {
	sv := &p.survey
	return max(2*sv.stake/max(sv.totals[0].figures+sv.totals[1].figures, 1), sv.stake/12, 1)
}

// listFigures offers each figure that can be activated.
func (p *Planner) listFigures() {
	s, b := p.s, &p.ballot
	situation, usual := p.open(Ordering), p.usualWorth()
	worth, value := scaleOf(usual), scaleOf(usual*one/2)
	launcher, spotter := false, false
	for _, f := range p.friends() {
		launcher = launcher || !f.Acted && f.Weapon.Rocket
		spotter = spotter || !f.Acted && f.Abilities.Has(units.MissileSpotter)
	}
	for _, f := range p.friends() {
		if f.Acted {
			continue
		}
		p.describeProspects(f, worth, value)
		b.inputs.Flag(fSpotsForLauncher, launcher && f.Abilities.Has(units.MissileSpotter))
		b.inputs.Flag(fAwaitsSpotter, spotter && f.Weapon.Rocket)
		b.inputs.Flag(fProbe, f.IsProbe)
		b.offer(situation, plan{action: battle.Action{Figure: f.ID}})
	}
	for _, id := range s.InReserve(s.Turn) {
		if f := s.Figure(id); s.Ready(f) && s.HasRoomToDrop(f) {
			b.inputs.Flag(fDrops, true)
			b.inputs.Put(fWorth, worth.of(p.refresh(f).worth))
			b.offer(situation, plan{action: battle.Action{Figure: id}})
		}
	}
}

// describeProspects puts what a piece can do and suffer where it stands.
func (p *Planner) describeProspects(f *piece, worth, value scale) {
	in := &p.ballot.inputs
	in.Put(fWorth, worth.of(f.worth))
	in.Put(fGap, part(min(f.gap, 24), 12))
	in.Flag(fOnObjective, p.s.Setup.Board.Terrain(f.Hex) == hexmap.Objective)
	t, kill := f.target, f.kill
	if f.bestMoving > f.best {
		t, kill = f.movingTarget, f.movingKill
	}
	if t != nil {
		in.Put(fBest, value.of(f.best))
		in.Put(fSecond, value.of(f.second))
		in.Put(fKill, share(kill))
		in.Put(fSilencedNow, value.of(max(t.best, t.bestMoving))*kill/one*count(!t.Acted))
		in.Put(fTargetFire, value.of(max(t.best, t.bestMoving))*count(!t.Acted))
		in.Put(fTargetShields, part(int(t.defender.Shields+t.defender.OverShield), 4))
		in.Put(fFocus, share(min(t.damage[thisRound]*one/t.health[thisRound], 3*one)))
	}
	in.Put(fBestMoving, value.of(max(f.bestMoving-f.best, 0)))
	if f.danger != [2]int{} {
		in.Put(fDangerNow, share(f.danger[thisRound]))
		in.Put(fDangerLater, share(f.danger[nextRound]))
		in.Put(fPeril, share(min(f.peril(), 2*one)))
	}
	in.Put(fAmbush, share(f.ambush))
	in.Put(fOwnSurge, value.of(f.surge))
}
