package goals

import (
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/hexmap"
)

// moveFlags has flags dropped, taken up and brought home as an event allows.
func (s *State) moveFlags(b *battle.State, e *battle.Event, events *[]Event) {
	if len(s.setup.Flags) == 0 {
		return
	}
	switch e.Kind {
	case battle.Killed, battle.Converted:
		s.drop(b, e.Target, events)
	case battle.LeftBoard:
		s.drop(b, e.Figure, events)
	case battle.Moved, battle.Placed:
		if e.Kind == battle.Moved || e.Figure == b.Activation.Figure { // of the ways to be placed, only a drop counts
			s.visit(b, b.Figure(e.Figure), events)
		}
	case battle.RoundEnded:
		for _, army := range [...]battle.Army{b.First, b.First.Other()} {
			for _, id := range b.Fielded(army) {
				s.visit(b, b.Figure(id), events)
			}
		}
	}
}

// carried returns the place in Flags of the one that a figure carries, or -1.
func (s *State) carried(id battle.ID) int {
	return slices.IndexFunc(s.Flags(), func(f Flag) bool { return f.Carrier == id })
}

// Carries reports whether a figure has a flag.
func (s *State) Carries(id battle.ID) bool { return id != battle.None && s.carried(id) >= 0 }

func (s *State) drop(b *battle.State, id battle.ID, events *[]Event) {
	if flag := s.carried(id); flag >= 0 {
		f := b.Figure(id)
		s.flags[flag] = Flag{Hex: f.Hex, Carrier: battle.None}
		emit(events, Event{Kind: FlagDropped, Army: f.Army, Figure: id, Hex: f.Hex})
	}
}

// visit lets a figure take up a flag on or next to its hex, and deliver the one that it has.
func (s *State) visit(b *battle.State, f *battle.Figure, events *[]Event) {
	for goal := range s.setup.tasks {
		t, slot := &s.setup.tasks[goal], &s.progress[goal].Slot
		if t.Condition != missions.Carry || s.setup.Goals[goal].Army != f.Army || !s.counts(b, goal) || int(slot.Count) >= t.Count {
			continue
		}
		flag := &s.flags[t.flag]
		if flag.Carrier == battle.None && hexmap.Distance(flag.Hex, f.Hex) <= 1 && t.Takes(f) && !s.Carries(f.ID) {
			flag.Carrier = f.ID
			s.emit(events, Event{Kind: FlagTaken, Goal: uint8(goal), Figure: f.ID, Hex: flag.Hex})
		}
		if flag.Carrier == f.ID && t.Ground().Has(f.Hex) {
			*flag = Flag{Hex: s.setup.Flags[t.flag], Carrier: battle.None}
			slot.Count++
			s.emit(events, Event{Kind: FlagDelivered, Goal: uint8(goal), Figure: f.ID, Hex: f.Hex})
			s.advanced(b, goal, events)
		}
	}
}

// presentLeg narrows the incentive to deliver a flag to one of its two halves: fetching it, or bringing it home.
func (s *State) presentLeg(b *battle.State, flag Flag, at int, list []missions.Incentive) []missions.Incentive {
	leg := &list[at]
	leg.Step, leg.Left = leg.Step/2, 2*leg.Left
	switch {
	case flag.Carrier == battle.None:
		leg.Place = missions.Beside(b.Setup.Board, flag.Hex)
		for _, other := range s.Flags() {
			if other.Carrier != battle.None {
				leg.Figures.Remove(other.Carrier)
			}
		}
	case b.Figure(flag.Carrier).Army == leg.Army:
		leg.Done, leg.Left, leg.Figures = leg.Done+leg.Step, leg.Left-1, battle.FigureSet{}
		leg.Figures.Add(flag.Carrier)
		stop := missions.Denial(b, leg, missions.KillTarget, 1)
		stop.Targets, stop.Step = leg.Figures, leg.Step
		return append(list, stop)
	default:
		// Nobody can fetch it until the enemy's carrier falls, which is the enemy goal's denial.
		leg.Figures = battle.FigureSet{}
	}
	return list
}
