package tactics

import (
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

// deploy places the army one figure at a time, each on the best of a few hexes drawn from its zone.
// The noise is never turned down here: with one fixed opening, a thousand games would be a few games repeated.
func (p *Planner) deploy() {
	s := p.s
	var open int
	p.free, open = s.FreeToDeploy(s.Turn, p.free[:0])
	for _, id := range s.Setup.Precedence() {
		if f := s.Figure(id); f.Army == s.Turn && f.Status == battle.Undeployed {
			p.place(p.refresh(f), p.free[:max(open, 1)])
			open--
		}
	}
	p.do(battle.Action{Kind: battle.EndTurn})
}

// place chooses among the first of the free hexes, and takes its choice out of them.
func (p *Planner) place(f *piece, open []hexmap.Hex) {
	s, a, b := p.s, &p.actor, &p.ballot
	p.cast(f)
	a.origin = open[0]
	p.findWays()
	situation := p.open(Deploying)
	p.describeActor()
	self := b.node(situation)
	const tries = 5
	var drawn [tries]int
	for try := range min(tries, len(open)) {
		// The front of the zone is drawn more often than the back.
		drawn[try] = min(p.chance.IntN(len(open)), p.chance.IntN(len(open)))
		h := open[drawn[try]]
		p.describePosition(h, false)
		p.describeEnemyZone(h)
		b.offer(self, plan{action: battle.Action{Kind: battle.Place, Figure: f.ID, Hex: h, Facing: s.Setup.Forward(f.Army)}})
	}
	chosen := p.draw(max(p.Noise, 100))
	p.adopt(chosen)
	f.Hex, f.stamp = open[drawn[chosen]], 0
	p.free = append(p.free[:drawn[chosen]], p.free[drawn[chosen]+1:]...)
	p.survey.armies[f.Army&1] = append(p.survey.armies[f.Army&1], f)
}

// describeEnemyZone puts how much of the front of the enemy's zone has a hex within a rifle's range and in sight.
func (p *Planner) describeEnemyZone(h hexmap.Hex) {
	const samples, rifle = 8, 12
	zone, seen := p.s.Setup.DeploymentHexes(p.survey.me.Other()), 0
	if len(p.enemies()) > 0 || hexmap.Distance(h, zone[0]) > 2*rifle {
		return
	}
	for _, other := range zone[:min(len(zone), samples)] {
		seen += count(hexmap.Distance(h, other) <= rifle && p.s.Setup.Board.Visible(h).Has(other))
	}
	p.ballot.inputs.Put(fFringe, part(seen, samples))
}
