package goals

import (
	"errors"
	"slices"

	"skirmish/game/engine/battle"
)

// Position is the side-module in named fields: the form in which it is saved and travels.
type Position struct {
	Goals []Progress `json:"goals"`
	Flags []Flag     `json:"flags,omitempty"`
}

// Position returns a copy of the state that Restore turns back into it.
func (s *State) Position() Position {
	return Position{Goals: slices.Clone(s.Progress()), Flags: slices.Clone(s.Flags())}
}

// Restore resumes the goals of a battle at a position. It refuses one that no game could have had.
func Restore(setup *Setup, b *battle.State, p Position) (State, error) {
	if len(p.Goals) != len(setup.Goals) || len(p.Flags) != len(setup.Flags) {
		return State{}, errors.New("the position has the wrong number of goals or flags")
	}
	s := State{setup: setup}
	copy(s.progress[:], p.Goals)
	copy(s.flags[:], p.Flags)
	var won [2]bool
	for i, progress := range p.Goals {
		g := &setup.Goals[i]
		if int(progress.Count) > g.Count || int(progress.Streak) >= max(g.Rounds, 1) || progress.Times > 1 && !g.Repeats {
			return State{}, errors.New("a goal's progress is impossible")
		}
		won[g.Army] = won[g.Army] || g.Wins && progress.Times > 0
	}
	if won != b.Won {
		return State{}, errors.New("the goals and the battle differ on who has won")
	}
	for i, flag := range p.Flags {
		carried := b.Exists(flag.Carrier) && b.Figure(flag.Carrier).Status == battle.Fielded && s.carried(flag.Carrier) == i
		if !b.Setup.Board.Contains(flag.Hex) || flag.Carrier != battle.None && !carried {
			return State{}, errors.New("a flag is on a hex or with a figure that it cannot be")
		}
	}
	return s, nil
}
