package battle

import "skirmish/hexmap"

func (s *State) undeployed(army Army) bool {
	return s.fielded[army&1].count+s.reserves[army&1].count+s.Awaited(army) < len(s.Setup.Armies[army&1].Units)
}

func (s *State) checkDeployable(f *Figure) Refusal {
	switch {
	case f.Status == InReserve:
		return NotOnBoard
	case s.Setup.Start(f.ID) != nil:
		return StartIsFixed
	}
	return Allowed
}

func (s *State) checkPlace(f *Figure, h hexmap.Hex) Refusal {
	switch {
	case !s.Setup.Zone(f.Army).Has(h):
		return OutsideZone
	case s.occupied.Has(h) && (f.Status != Fielded || f.Hex != h):
		return HexTaken
	}
	return Allowed
}

// place puts a figure on the board, or elsewhere on it, and tells of that.
func (p play) place(f *Figure, h hexmap.Hex, facing hexmap.Direction) {
	if f.Status == Fielded {
		p.withdraw(f, Undeployed)
	}
	p.field(f, h, facing)
	if p.wants(Placed) {
		p.emit(Event{Kind: Placed, Army: f.Army, Figure: f.ID, To: h, Facing: facing})
	}
}

func (p play) autoDeploy() {
	zone := p.Setup.zones[p.Turn&1]
	for i := range p.Figures() {
		if f := &p.figures[i]; f.Army == p.Turn && f.Status == Undeployed {
			for p.occupied.Has(zone[0]) {
				zone = zone[1:]
			}
			p.place(f, zone[0], p.Setup.Forward(f.Army))
		}
	}
}
