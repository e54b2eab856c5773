package game

import (
	"cmp"
	"errors"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
)

// Position is a match in named fields, with its seed and every hidden card: the form in which it is saved.
type Position struct {
	// Seed is written as text, since tools such as jq round a number this large.
	Seed   uint64 `json:"seed,string"`
	Number uint64 `json:"number"`
	// Rolls is how far the battle's dice have run.
	Rolls          int                      `json:"rolls"`
	Battle         battle.Position          `json:"battle"`
	Goals          *goals.Position          `json:"goals,omitempty"`
	Missions       *missions.Position       `json:"missions,omitempty"`
	MissionCommand *missioncommand.Position `json:"mission_command,omitempty"`
}

// maxRolls is beyond what a battle can roll, and few enough to skip in a moment.
const maxRolls = 1 << 26

var errOtherModules = errors.New("the position and the setup have different side-modules")

// Position returns a copy of the match that Restore turns back into it.
func (m *Match) Position() Position {
	p := Position{Seed: m.seed, Number: m.number, Rolls: m.dice.Drawn(), Battle: m.Battle.Position()}
	if m.Setup.Goals != nil {
		p.Goals = new(m.goals.Position())
	}
	if m.Setup.Missions != nil {
		p.Missions = new(m.missions.Position())
	}
	if m.Setup.MissionCommand != nil {
		p.MissionCommand = new(m.missionCommand.Position())
	}
	return p
}

// Restore returns the match at a position, with the same dice to come, or says why no match of this setup could be there.
func Restore(setup *Setup, p Position) (*Match, error) {
	switch {
	case (p.Goals == nil) != (setup.Goals == nil) || (p.Missions == nil) != (setup.Missions == nil) || (p.MissionCommand == nil) != (setup.MissionCommand == nil):
		return nil, errOtherModules
	case p.Goals == nil && p.Battle.Won != [2]bool{}:
		return nil, errors.New("the position is won by a goal, and the battle has none")
	case p.Rolls < 0 || p.Rolls > maxRolls:
		return nil, errors.New("the position has rolled an impossible number of dice")
	}
	deciding, seat := p.cardTurn()
	if p.Battle.Paused = deciding != Battle; p.Battle.Paused {
		p.Battle.Turn = seat
	}
	b, err := battle.Restore(setup.Battle, p.Battle)
	if err != nil {
		return nil, err
	}
	m := &Match{Battle: *b}
	m.begin(setup, p.Seed, p.Number)
	m.dice.Skip(p.Rolls)
	if p.Goals != nil {
		if m.goals, err = goals.Restore(setup.Goals, b, *p.Goals); err != nil {
			return nil, err
		}
	}
	if p.Missions != nil {
		if m.missions, err = missions.Restore(setup.Missions, b, *p.Missions, m.stream(dice.MissionDecks)); err != nil {
			return nil, err
		}
	}
	if p.MissionCommand != nil {
		if m.missionCommand, err = missioncommand.Restore(setup.MissionCommand, *p.MissionCommand, m.stream(dice.CommandDeck)); err != nil {
			return nil, err
		}
	}
	if m.deciding = deciding; m.missionCommand.Public().Deciding() && (m.deciding != MissionCommand || b.Phase != battle.Initiative) {
		return nil, errors.New("a Mission Command turn is due out of its time")
	}
	return m, nil
}

func (p *Position) cardTurn() (Module, battle.Army) {
	return cardTurn(&cmp.Or(p.Missions, &missions.Position{}).Public, &cmp.Or(p.MissionCommand, &missioncommand.Position{}).Public)
}

// Snapshot is a seat's view in named fields, without its setup: the form in which it travels.
type Snapshot struct {
	Seat           battle.Army          `json:"seat"`
	Battle         battle.Position      `json:"battle"`
	Goals          *goals.Position      `json:"goals,omitempty"`
	Missions       *missions.Public     `json:"missions,omitempty"`
	Hand           missions.Hand        `json:"mission_hand,omitzero"`
	MissionCommand *missioncommand.View `json:"mission_command,omitempty"`
}

// Snapshot returns a copy of the view that Snapshot.View turns back into it.
func (v *View) Snapshot() Snapshot {
	s := Snapshot{Seat: v.Seat, Battle: v.Battle.Position(), Hand: v.Missions.Hand}
	if v.Setup.Goals != nil {
		s.Goals = new(v.Goals.Position())
	}
	if v.Setup.Missions != nil {
		s.Missions = new(*v.Missions.Public)
	}
	if v.Setup.MissionCommand != nil {
		s.MissionCommand = new(v.MissionCommand)
	}
	return s
}

// View returns the view that a snapshot holds, or says why no match of this setup could look so.
// It finds that out by dealing the hidden cards and restoring the match that results.
func (s *Snapshot) View(setup *Setup) (*View, error) {
	switch {
	case (s.Missions == nil) != (setup.Missions == nil) || (s.MissionCommand == nil) != (setup.MissionCommand == nil):
		return nil, errOtherModules
	case s.Seat > Onlooker:
		return nil, errors.New("the view is of a seat that does not exist")
	}
	p := Position{Battle: s.Battle, Goals: s.Goals}
	if s.Missions != nil {
		seen := missions.View{Public: s.Missions, Setup: setup.Missions, Seat: s.Seat, Hand: s.Hand}
		p.Missions = new(seen.Guess(&dice.Source{}))
	}
	if s.MissionCommand != nil {
		if err := s.MissionCommand.Validate(); err != nil {
			return nil, err
		}
		var guess missioncommand.State
		guess.Imagine(setup.MissionCommand, s.MissionCommand, dice.Source{})
		p.MissionCommand = new(guess.Position())
	}
	m, err := Restore(setup, p)
	if err != nil {
		return nil, err
	}
	v := new(View)
	m.View(s.Seat, v)
	return v, nil
}
