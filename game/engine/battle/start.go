package battle

import (
	"fmt"
	"math"

	"skirmish/hexmap"
	"skirmish/units"
)

// Start fixes where or when a figure enters the battle. A figure with none is deployed by its player.
type Start struct {
	// Figure is a place in its army's Units.
	Figure int `json:"figure"`
	// Round is the one at whose beginning it arrives, or 0 if it is there from the first.
	Round int `json:"round,omitempty"`
	// Hex may be nil for a reinforcement, which then comes to the back of its zone, or drops if it can.
	Hex *hexmap.Hex `json:"hex,omitempty"`
	// Facing is nil for the way toward the enemy's zone.
	Facing *hexmap.Direction `json:"facing,omitempty"`
}

// Start returns what is fixed about a figure's entry, or nil.
func (s *Setup) Start(id ID) *Start {
	if int(id) >= len(s.starts) {
		return nil
	}
	return s.starts[id]
}

// FixesHexes reports whether any figure has a hex of its own to start or arrive on.
func (s *Setup) FixesHexes() bool {
	for _, start := range s.starts {
		if start != nil && start.Hex != nil {
			return true
		}
	}
	return false
}

// CheckHex says so if a hex is off the map.
func (spec *Spec) CheckHex(h hexmap.Hex) error {
	if !spec.Board.Contains(h) {
		return fmt.Errorf("hex %v is off the map, which runs from 0,0 to %v", h, hexmap.At(spec.Board.Width-1, spec.Board.Height-1))
	}
	return nil
}

// CheckStart says why a card's figure cannot enter the battle so. It does not look at the other figures.
func (spec *Spec) CheckStart(start *Start, card *units.Unit) error {
	f := freshFigure(card, 0)
	switch h := start.Hex; {
	case start.Round < 0 || start.Round > spec.Rounds:
		return fmt.Errorf("%s arrives in round %d, but the battle ends with round %d", card.Name, start.Round, spec.Rounds)
	case h == nil && start.Round == 0:
		return fmt.Errorf("%s has neither a hex to start on nor a round to arrive in", card.Name)
	case h == nil:
	case !spec.Board.Contains(*h):
		return spec.CheckHex(*h)
	case !spec.Board.Rests(f.Travel()).Has(*h):
		return fmt.Errorf("%s cannot stand on hex %v, which is %v", card.Name, *h, spec.Board.Terrain(*h))
	}
	return nil
}

func (s *Setup) linkStarts() error {
	var taken hexmap.Set
	for army := range s.Armies {
		force := &s.Armies[army]
		for i := range force.Starts {
			if s.starts == nil {
				s.starts = make([]*Start, s.StartingFigures())
			}
			start := &force.Starts[i]
			id := start.Figure + army*len(s.Armies[0].Units)
			if start.Figure < 0 || start.Figure >= len(force.Units) || s.starts[id] != nil {
				return fmt.Errorf("army %q has a start for a figure that it lacks, or two for one", force.Name)
			}
			if err := s.CheckStart(start, &s.Cards[id]); err != nil {
				return err
			}
			if s.starts[id] = start; start.Round == 0 {
				if taken.Has(*start.Hex) {
					return fmt.Errorf("two figures start on hex %v", *start.Hex)
				}
				taken.Add(*start.Hex)
			}
		}
	}
	return nil
}

// roomToDeploy is the number of hexes of an army's zone on which no figure has a fixed start.
func (s *Setup) roomToDeploy(army Army) int {
	room := s.Zone(army).Len()
	for _, start := range s.starts {
		if start != nil && start.Round == 0 && s.Zone(army).Has(*start.Hex) {
			room--
		}
	}
	return room
}

func (s *Setup) startFacing(start *Start, army Army) hexmap.Direction {
	if start.Facing == nil {
		return s.Forward(army)
	}
	return *start.Facing
}

// drops reports whether a figure of these traits comes by dropping. A structure could not, as it never acts.
func drops(traits units.Traits) bool { return traits.Has(units.Drop) && !traits.Has(units.Structure) }

// await gives a starting figure its place before deployment: on its fixed hex, in reserve or awaited.
func (s *State) await(f *Figure) {
	switch start := s.Setup.Start(f.ID); {
	case start == nil && drops(f.Traits):
		s.holdInReserve(f)
	case start == nil:
	case start.Round > 0:
		f.Status = Awaited
		s.awaited[f.Army&1]++
	default:
		s.field(f, *start.Hex, s.Setup.startFacing(start, f.Army))
	}
}

func (s *State) holdInReserve(f *Figure) {
	f.Status = InReserve
	s.reserves[f.Army&1].add(f.ID)
}

// Awaited is how many of an army's reinforcements have yet to arrive.
func (s *State) Awaited(army Army) int { return int(s.awaited[army&1]) }

// reinforce brings on the figures that are due. One for which the board has no room waits for the next round.
func (p play) reinforce() {
	for id, start := range p.Setup.starts {
		f := &p.figures[id]
		if f.Status != Awaited || start.Round > int(p.Round) {
			continue
		}
		if start.Hex == nil && drops(f.Traits) {
			p.holdInReserve(f)
		} else if h, room := p.arrivalHex(f, start); room {
			p.place(f, h, p.Setup.startFacing(start, f.Army))
		} else {
			continue
		}
		p.awaited[f.Army&1]--
	}
}

// arrivalHex is the free hex nearest to where a reinforcement is due.
func (s *State) arrivalHex(f *Figure, start *Start) (nearest hexmap.Hex, found bool) {
	zone := s.Setup.DeploymentHexes(f.Army)
	due := zone[len(zone)-1]
	if start.Hex != nil {
		due = *start.Hex
	}
	least, paths := math.MaxInt, s.Setup.Board.PathsTo(due, f.Travel())
	for h := range s.Setup.Board.Rests(f.Travel()).All() {
		if steps := paths.From(h); !s.occupied.Has(h) && (steps < least || steps == least && s.Setup.InZoneB(f.Army)) {
			least, nearest, found = steps, h, true
		}
	}
	return nearest, found
}
