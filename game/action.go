package game

import (
	"errors"

	"skirmish/data/files/names"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
)

// Module is the part of a match that an action or an event belongs to.
type Module uint8

// The modules.
const (
	Battle Module = iota
	// Missions is the Mission Card deck and the weather.
	Missions
	// MissionCommand is Mission Command, layered on the battle.
	MissionCommand
	// Goals is the scenario's goals. It has events, but no actions.
	Goals
	// Concession is a player giving the match up, which either may do at any time. No list of legal actions holds it.
	Concession
)

var moduleNames = names.Enum[Module]{Kind: "module", Names: []string{"battle", "missions", "mission command", "goals", "concession"}}

// MarshalText writes the module's name.
func (m Module) MarshalText() ([]byte, error) { return []byte(moduleNames.Name(m)), nil }

// UnmarshalText reads a module's name.
func (m *Module) UnmarshalText(text []byte) error { return moduleNames.Parse(text, m) }

// Action is one decision in a match. Only its Module's field is read. It holds no secret.
type Action struct {
	Battle         battle.Action         `json:"battle,omitzero"`
	Module         Module                `json:"module,omitzero"`
	Mission        missions.Action       `json:"mission,omitzero"`
	MissionCommand missioncommand.Action `json:"command,omitzero"`
}

// The refusals of the match itself. Each module has its own besides.
var (
	ErrNotYourTurn = errors.New("it is not your turn")
	ErrCardsFirst  = errors.New("the round's card actions come first")
	ErrNoCardTurn  = errors.New("that card action is not due now")
)

// checkTurn says whether a seat may take an action, given who is deciding what.
func checkTurn(seat, turn battle.Army, a *Action, deciding Module, over bool) error {
	switch {
	case over:
		return battle.BattleIsOver
	case a.Module == Concession && seat < Onlooker:
		return nil
	case seat != turn:
		return ErrNotYourTurn
	case a.Module == deciding, a.Module == Battle && a.Battle.Kind == battle.Detonate:
		return nil
	case a.Module == Battle:
		return ErrCardsFirst
	}
	return ErrNoCardTurn
}

// Event is one thing that happened in a match. Only its Module's field means anything.
// As Apply gives it, it may hold a secret: show or send it only through For.
type Event struct {
	Module         Module               `json:"module,omitzero"`
	Battle         battle.Event         `json:"battle,omitzero"`
	Mission        missions.Event       `json:"mission,omitzero"`
	MissionCommand missioncommand.Event `json:"command,omitzero"`
	Goal           goals.Event          `json:"goal,omitzero"`
}

// Reveals reports whether the event shows a die or a card that nobody knew, so that it must not be undone.
func (e Event) Reveals() bool {
	switch e.Module {
	case Missions:
		return e.Mission.Kind == missions.WeatherRolled || e.Mission.Kind == missions.Drew
	case MissionCommand:
		return e.MissionCommand.Kind == missioncommand.Drew || e.MissionCommand.Kind == missioncommand.Completed
	}
	return e.Battle.Die != 0
}

// Describe puts a card game's event into a sentence. It gives nothing for the others, which need the figures' names.
func (s *Setup) Describe(e Event) string {
	name := func(seat int) string { return s.Battle.Armies[seat&1].Name }
	switch {
	case e.Module == Missions && s.Missions != nil:
		return s.Missions.Describe(e.Mission, name(int(e.Mission.Seat)))
	case e.Module == MissionCommand:
		return e.MissionCommand.Describe(name)
	}
	return ""
}
