package battle

import (
	"cmp"
	"slices"

	"skirmish/hexmap"
	"skirmish/units"
)

// This file orders figures and hexes for whoever must break a tie, so that
// neither the order of an army's list nor an end of the map is favoured.

// Precedence lists the starting figures by their cards, the dearest first, and each army's together.
func (s *Setup) Precedence() []ID { return s.precedence }

// Alike reports whether two starting figures are of one army and one card.
func (s *Setup) Alike(a, b ID) bool {
	return s.compareCards(a, b) == 0 && s.Cards[a].Name == s.Cards[b].Name
}

func (s *Setup) orderFigures() {
	s.precedence = make([]ID, s.StartingFigures())
	for id := range s.precedence {
		s.precedence[id] = ID(id)
	}
	slices.SortStableFunc(s.precedence, s.compareCards)
}

func (s *Setup) compareCards(a, b ID) int {
	first := ID(len(s.Armies[0].Units))
	x, y := &s.Cards[a], &s.Cards[b]
	order := cmp.Or(cmp.Compare(min(a/first, 1), min(b/first, 1)), cmp.Compare(y.Cost, x.Cost))
	for stat := units.Stat(0); order == 0 && stat < units.StatCount; stat++ {
		order = cmp.Compare(stat.Of(y), stat.Of(x))
	}
	f, g := &s.fresh[a], &s.fresh[b]
	return cmp.Or(order, cmp.Compare(f.Carried(), g.Carried()), cmp.Compare(f.Free, g.Free), cmp.Compare(f.Traits, g.Traits),
		cmp.Compare(f.Plasmas, g.Plasmas), cmp.Compare(x.BurstsInto.Count, y.BurstsInto.Count))
}

// BoardOrder is a hex's place in an order of the board that runs backward for the army in zone B.
func (s *Setup) BoardOrder(army Army, h hexmap.Hex) int {
	if s.InZoneB(army) {
		return hexmap.MaxHexes - 1 - int(h)
	}
	return int(h)
}

// FreeToDeploy appends the free hexes of an army's zone, those nearest the enemy first, and counts
// the open ones. The others come after those: they are cut off from the enemy's zone, while the open ones are not.
func (s *State) FreeToDeploy(army Army, list []hexmap.Hex) (free []hexmap.Hex, open int) {
	var joined hexmap.Set
	var paths *hexmap.Paths
	zone := s.Setup.DeploymentHexes(army)
	for _, enemy := range s.Setup.DeploymentHexes(army.Other()) {
		if paths != nil && paths.From(enemy) < hexmap.Unreachable {
			continue
		}
		paths = s.Setup.Board.LeapsTo(enemy, 2)
		for _, h := range zone {
			if paths.From(h) < hexmap.Unreachable && !s.occupied.Has(h) && !joined.Has(h) {
				joined.Add(h)
				list = append(list, h)
			}
		}
	}
	open = len(list)
	for _, h := range zone {
		if !joined.Has(h) && !s.occupied.Has(h) {
			list = append(list, h)
		}
	}
	return list, cmp.Or(open, len(list))
}
