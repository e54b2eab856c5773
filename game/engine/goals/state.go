package goals

import (
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/hexmap"
)

// Progress is how far one goal has got.
type Progress struct {
	missions.Slot
	// Times counts its achievements.
	Times uint16 `json:"times,omitempty"`
}

// Flag is where a flag is.
type Flag struct {
	// Hex is where it lies, if its Carrier is None.
	Hex     hexmap.Hex `json:"hex"`
	Carrier battle.ID  `json:"carrier"`
}

// At is the hex on which the flag lies or is carried.
func (f Flag) At(b *battle.State) hexmap.Hex {
	if f.Carrier == battle.None {
		return f.Hex
	}
	return b.Figure(f.Carrier).Hex
}

// State is the side-module at one moment. It is a plain value: assignment copies it. Its zero value has no goals.
//
// Methods that change it take a list to append events to, or nil to collect none.
type State struct {
	setup    *Setup
	progress [MaxGoals]Progress
	flags    [MaxGoals]Flag
}

// Reset puts the goals as they are before deployment.
func (s *State) Reset(setup *Setup) {
	*s = State{setup: setup}
	for i, h := range setup.Flags {
		s.flags[i] = Flag{Hex: h, Carrier: battle.None}
	}
}

// Wants returns the kinds of event that Observe must be told of.
func (s *State) Wants() battle.EventKinds {
	if s.setup == nil {
		return 0
	}
	return s.setup.wants
}

// Progress returns that of each of the setup's goals, for reading only.
func (s *State) Progress() []Progress {
	if s.setup == nil {
		return nil
	}
	return s.progress[:len(s.setup.Goals)]
}

// Flags returns the setup's flags, for reading only.
func (s *State) Flags() []Flag {
	if s.setup == nil {
		return nil
	}
	return s.flags[:len(s.setup.Flags)]
}

// FlagOf returns the flag of a goal to Carry.
func (s *State) FlagOf(goal int) Flag { return s.flags[s.setup.tasks[goal].flag] }

// VP is what an army's goals have scored.
func (s *State) VP(army battle.Army) (vp int) {
	for i, progress := range s.Progress() {
		if g := &s.setup.Goals[i]; g.Army == army {
			vp += g.VP * int(progress.Times)
		}
	}
	return vp
}

// finished reports whether a goal has been achieved for good.
func (s *State) finished(goal int) bool {
	return s.progress[goal].Times > 0 && !s.setup.Goals[goal].Repeats
}

// counts reports whether what happens now counts toward a goal.
func (s *State) counts(b *battle.State, goal int) bool {
	prize := &s.setup.tasks[goal].prize
	return !s.finished(goal) && int(b.Round) >= prize.First && int(b.Round) <= prize.Last
}

// Observe counts an event of the battle toward the goals, and pays those whose time it is.
func (s *State) Observe(b *battle.State, e *battle.Event, events *[]Event) {
	s.moveFlags(b, e, events)
	for goal := range s.setup.tasks {
		switch t := &s.setup.tasks[goal]; {
		case !s.counts(b, goal):
		case e.Kind == battle.RoundEnded:
			s.closeRound(b, goal, events)
		case t.Listens().Has(e.Kind) && t.Hear(b, e, &s.progress[goal].Slot):
			if t.Condition == missions.Escape {
				b.Leave(e.Figure)
			}
			s.advanced(b, goal, events)
		}
	}
}

// advanced follows a rise in a goal's count.
func (s *State) advanced(b *battle.State, goal int, events *[]Event) {
	t, slot := &s.setup.tasks[goal], &s.progress[goal].Slot
	if t.Timing == missions.AtOnce && t.Met(b, slot) {
		s.achieve(b, goal, events)
		return
	}
	s.emit(events, Event{Kind: Advanced, Goal: uint8(goal), Count: slot.Count})
}

func (s *State) closeRound(b *battle.State, goal int, events *[]Event) {
	t, slot := &s.setup.tasks[goal], &s.progress[goal].Slot
	if t.Met(b, slot) {
		s.achieve(b, goal, events)
		return
	}
	streak := slot.Streak
	if t.CloseRound(b, slot); slot.Streak != streak {
		s.emit(events, Event{Kind: Lasted, Goal: uint8(goal), Count: slot.Streak})
	}
}

func (s *State) achieve(b *battle.State, goal int, events *[]Event) {
	s.progress[goal] = Progress{Times: s.progress[goal].Times + 1}
	s.emit(events, Event{Kind: Achieved, Goal: uint8(goal)})
	if g := &s.setup.Goals[goal]; g.Wins {
		b.Win(g.Army)
	}
}

// Status is whether a goal is still in play.
type Status uint8

// The statuses.
const (
	Open Status = iota
	// Done is achieved, and not to be achieved again.
	Done
	// Failed was never achieved, and no longer can be.
	Failed
)

// Status returns a goal's.
func (s *State) Status(b *battle.State, goal int) Status {
	switch t, progress := &s.setup.tasks[goal], &s.progress[goal]; {
	case !s.finished(goal) && b.Phase != battle.Over && t.Possible(b, &progress.Slot, t.prize):
		return Open
	case progress.Times > 0:
		return Done
	}
	return Failed
}

// Incentives appends those of every goal that is still open.
func (s *State) Incentives(b *battle.State, list []missions.Incentive) []missions.Incentive {
	for goal := range s.Progress() {
		list = s.GoalIncentives(b, goal, list)
	}
	return list
}

// GoalIncentives appends those of one goal. Its own army's come first.
func (s *State) GoalIncentives(b *battle.State, goal int, list []missions.Incentive) []missions.Incentive {
	if s.finished(goal) {
		return list
	}
	t, first := &s.setup.tasks[goal], len(list)
	list = t.Incentives(b, &s.progress[goal].Slot, t.prize, list)
	if t.Condition == missions.Carry && len(list) > first && list[first].Left > 0 {
		return s.presentLeg(b, s.FlagOf(goal), first, list)
	}
	return list
}
