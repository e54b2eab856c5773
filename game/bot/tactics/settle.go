package tactics

import (
	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
)

// settle ends the actor's activation, in the stance and with the facing and Over Shield order that suit its hex.
func (p *Planner) settle() {
	s, a, b := p.s, &p.actor, &p.ballot
	f := s.Figure(a.ID)
	a.ways = [wayCount]way{}
	stance := a.mayChangeStance && (len(a.rivals) > 0 || len(a.places) > 0 || f.Crouched)
	orders := f.Abilities.Has(units.OverShield) && !f.Free.Has(units.OverShield) && f.Stamina > 0 && len(a.rivals) > 0
	if stance || orders {
		situation := p.open(Settling)
		p.describeActor()
		self := b.node(situation)
		for change := range 1 + count(stance) {
			crouched := f.Crouched != (change == 1)
			p.describePosition(f.Hex, crouched)
			b.inputs.Put(fEarned, 4*a.value.of(p.earns(f.Hex, battle.Walk, false, crouched)*one))
			if orders {
				position := b.node(self)
				b.offer(position, plan{action: battle.Action{Order: combat.Always}, changeStance: change == 1})
				b.inputs.Flag(fSavesOverShield, true)
				b.offer(position, plan{action: battle.Action{Order: combat.ToSurvive}, changeStance: change == 1})
			} else {
				b.offer(self, plan{action: battle.Action{Order: f.Order}, changeStance: change == 1})
			}
		}
		chosen := &b.Options[p.draw(p.Noise)].plan
		if chosen.action.Order != f.Order {
			p.do(battle.Action{Kind: battle.OrderOverShield, Figure: f.ID, Order: chosen.action.Order})
		}
		if chosen.changeStance {
			p.do(battle.Action{Kind: battle.ChangeStance, Figure: f.ID})
		}
	}
	p.do(battle.Action{Kind: battle.EndActivation, Figure: f.ID, Facing: p.facing(f)})
	a.piece = nil
}

// facing turns the actor's front to the guns that it can stop, and its back from the blows that can reach it.
func (p *Planner) facing(f *battle.Figure) hexmap.Direction {
	s, a := p.s, &p.actor
	if s.Activation.Attacks > 0 {
		return f.Facing
	}
	toward := s.Setup.Forward(f.Army)
	if a.nearest != nil {
		toward = hexmap.Toward(f.Hex, a.nearest.Hex, f.Facing)
	}
	var cost [hexmap.Directions]int
	p.suppose(f.Hex)
	for i := range a.rivals {
		r := &a.rivals[i]
		distance := hexmap.Distance(f.Hex, r.Hex)
		if a.sided && distance <= r.gun+r.stride {
			p.addShotsBySide(&cost, r, f, 1+3*count(distance <= r.gun && r.sight.Has(f.Hex)))
		}
		for d := hexmap.Direction(0); d < hexmap.Directions && distance <= max(r.charge, 1); d++ {
			rear, ok := s.Setup.Board.Neighbour(f.Hex, d.Opposite())
			if ok && (rear == r.Hex || hexmap.Distance(rear, r.Hex) < r.charge && s.Setup.Board.Rests(hexmap.Walking).Has(rear) && !s.Occupied().Has(rear)) {
				cost[d] += int(r.threat.melee.share) * (2 + 2*count(rear == r.Hex))
			}
		}
	}
	best := toward
	for _, turn := range [...]int{1, -1, 2, -2, 3} {
		if d := toward.Turn(turn); cost[d] < cost[best] {
			best = d
		}
	}
	return best
}

// addShotsBySide adds, for each facing, some times what a rival's shot would take from a figure whose sides differ.
func (p *Planner) addShotsBySide(cost *[hexmap.Directions]int, r *rival, f *battle.Figure, times int) {
	turned := &p.actor.there
	turned.Figure = *f
	for turned.Facing = range hexmap.Directions {
		switch {
		case p.s.Shielded(&r.Figure, r.Hex, &turned.Figure):
		case p.actor.situational:
			cost[turned.Facing] += times * int(p.matchup(r.piece, turned, r.when).shot[count(f.Crouched)].share)
		default:
			cost[turned.Facing] += times * int(r.threat.shot[0].share)
		}
	}
}
