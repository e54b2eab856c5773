package tactics

import (
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

// salvage decides for the first figure that takes anything from the pile under it, or else ends the turn.
func (p *Planner) salvage() {
	s, b := p.s, &p.ballot
	for _, f := range p.friends() {
		if p.loot = s.Options(p.loot[:0], battle.Salvage, f.ID); len(p.loot) == 0 {
			continue
		}
		situation := p.open(Salvaging)
		b.offer(situation, plan{})
		might := p.mightOf(&f.Figure)
		for _, a := range p.loot {
			p.describeLoot(f, a, might)
			b.offer(situation, plan{action: a})
		}
		if chosen := p.draw(p.Noise); chosen > 0 {
			p.adopt(chosen)
			return
		}
	}
	p.do(battle.Action{Kind: battle.EndTurn})
}

func (p *Planner) describeLoot(f *piece, a battle.Action, might int) {
	in, after := &p.ballot.inputs, p.s.AfterSalvage(&f.Figure, a)
	in.Flag(lootFeatures[a.Loot], true)
	in.Put(fGain, part(4*(p.mightOf(&after)-might), max(might, 1)))
	in.Put(fPrizes, part(4*p.forSalvage(&f.Figure, f.Hex), f.worth))
	in.Put(fReach, part(int(after.Weapon.Range)-int(f.Weapon.Range), 5))
	in.Flag(fRestoresPeak, after.Peak() && !f.Peak())
	in.Flag(fRocket, after.Weapon.Rocket != f.Weapon.Rocket)
}

// forSalvage is the victory points that a figure earns toward prizes by taking anything from a pile on a hex.
func (p *Planner) forSalvage(f *battle.Figure, h hexmap.Hex) (points int) {
	for _, st := range p.stakes.salvages {
		if st.Figures.Has(f.ID) && st.Place.Has(h) {
			points += st.step
		}
	}
	return points
}
