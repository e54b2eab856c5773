package tactics

import (
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
)

func infests(s *battle.State, f *battle.Figure) bool {
	return s.InForce(f).Has(units.Infest) && (f.Free.Has(units.Infest) || int(f.Stamina) >= s.Setup.Rules.FiringStamina)
}

func countersNeeded(s *battle.State, t *battle.Figure) int {
	return max(s.Setup.Rules.InfestCounters-int(t.Infestation), 1)
}

// infestShare is a counter's part of a conversion.
func infestShare(s *battle.State, t *battle.Figure) int { return one / countersNeeded(s, t) }

// orCounter is a blow, or the counter that could be placed in its stead, which has no damage. The more
// counters are still needed, the likelier they are never to come, and the more the counter must promise.
func (h harm) orCounter(s *battle.State, t *battle.Figure) harm {
	if counter := infestShare(s, t); 2*counter >= int(h.share)*(countersNeeded(s, t)+1) {
		return harm{share: int16(counter)}
	}
	return h
}

// countersOf is how many counters a figure that infests can be counted on for, up to some number.
func countersOf(s *battle.State, f *battle.Figure, most int) int {
	if each := s.Setup.Rules.FiringStamina; each > 0 && !f.Free.Has(units.Infest) {
		return min(int(f.Stamina)/each, most)
	}
	return most
}

// overlooked is the abilities that each army is taken not to have. Counters do nothing until there are
// enough, so Infest is among them for an army that could not finish a conversion in a few rounds.
func (p *Planner) overlooked() (unseen [2]units.Abilities) {
	unseen = [2]units.Abilities{p.Overlooks, p.Overlooks}
	if !p.study.infests {
		return unseen
	}
	const rounds = 2
	var counters, placed [2]int
	figures := p.s.Figures()
	for i := range figures {
		if f := &figures[i]; f.Status == battle.Fielded || yetToCome(f) {
			placed[f.Army.Other()] = max(placed[f.Army.Other()], int(f.Infestation))
			// The stamina that a figure spends on coming up must not make it give up as it arrives.
			counters[f.Army&1] += max(countersOf(p.s, f, rounds), rounds*count(f.ID == p.s.Activation.Figure)) * count(f.Abilities.Has(units.Infest))
		}
	}
	for army := range unseen {
		if counters[army]+placed[army] < p.s.Setup.Rules.InfestCounters {
			unseen[army] |= units.Infest.Only()
		}
	}
	return unseen
}

// describeInfest puts a counter's part of a conversion, and whether enough friends are near to finish it.
func (p *Planner) describeInfest(t *piece) {
	a, in := &p.actor, &p.ballot.inputs
	needed, counters := countersNeeded(p.s, &t.Figure), 0
	for _, f := range p.friends() {
		if infests(p.s, &f.Figure) && hexmap.Distance(f.Hex, t.Hex) <= 2*int(f.Speed)+1 {
			counters += countersOf(p.s, &f.Figure, 3)
		}
	}
	in.Put(fInfests, 2*a.value.of(t.worth*one/needed*min(counters, needed)/needed))
	in.Flag(fConverts, needed == 1)
	in.Put(fPrizes, 4*a.value.of(p.forHarm(&a.Figure, a.Hex, &t.Figure, payoff{wounds: one, kill: int32(one / needed)}, battle.ByInfest)))
}
