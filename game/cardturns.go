package game

import (
	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
)

// moduleLog gathers the side-modules' events. A nil one gathers none.
type moduleLog struct {
	missions       []missions.Event
	missionCommand []missioncommand.Event
	goals          []goals.Event
}

func logFor(events *[]Event) *moduleLog {
	if events == nil {
		return nil
	}
	return new(moduleLog)
}

func (l *moduleLog) lists() (*[]missions.Event, *[]missioncommand.Event) {
	if l == nil {
		return nil, nil
	}
	return &l.missions, &l.missionCommand
}

// flush moves the events to the match's list, in the order in which the modules take their turns.
func (l *moduleLog) flush(events *[]Event) {
	if l == nil {
		return
	}
	for _, e := range l.missions {
		*events = append(*events, Event{Module: Missions, Mission: e})
	}
	for _, e := range l.missionCommand {
		*events = append(*events, Event{Module: MissionCommand, MissionCommand: e})
	}
	for _, e := range l.goals {
		*events = append(*events, Event{Module: Goals, Goal: e})
	}
	*l = moduleLog{}
}

// takeCardTurn takes a card action. Once player A is chosen the battle is paused for
// the Mission Card actions, and then for a Mission Command turn each, player A first.
func (m *Match) takeCardTurn(a Action, events *[]Event) error {
	log := logFor(events)
	missionEvents, missionCommandEvents := log.lists()
	var err error
	if a.Module == Missions {
		err = m.missions.Apply(&m.Battle, a.Mission, missionEvents)
	} else {
		err = m.missionCommand.Apply(int(m.Turn()), a.MissionCommand, missionCommandEvents)
	}
	if err == nil {
		m.nextCardTurn(log, events)
	}
	return err
}

// beginCardTurns follows the choice of player A.
func (m *Match) beginCardTurns(events *[]Event) {
	log := logFor(events)
	if m.Setup.Missions != nil {
		missionEvents, _ := log.lists()
		m.missions.BeginRound(&m.Battle, missionEvents)
	}
	m.nextCardTurn(log, events)
}

// nextCardTurn finds whose decision is next, and resumes the battle if the cards have had their turns.
func (m *Match) nextCardTurn(log *moduleLog, events *[]Event) {
	if m.deciding != MissionCommand && m.Setup.MissionCommand != nil && !m.missions.Public().Deciding() {
		_, missionCommandEvents := log.lists()
		m.missionCommand.BeginRound(int(m.Battle.First), missionCommandEvents)
	}
	log.flush(events)
	var seat battle.Army
	if m.deciding, seat = cardTurn(m.missions.Public(), m.missionCommand.Public()); m.deciding != Battle {
		m.Battle.WaitFor(seat)
		return
	}
	m.Battle.Resume(m.listen(events))
	m.stopListening()
}

// cardTurn returns the card game that has a decision due and the seat that takes it, or Battle if neither has.
func cardTurn(deck *missions.Public, missionCommand *missioncommand.Public) (Module, battle.Army) {
	switch {
	case deck.Deciding():
		return Missions, deck.Turn
	case missionCommand.Deciding():
		return MissionCommand, battle.Army(missionCommand.Turn)
	}
	return Battle, 0
}

// cutCardTurnsShort follows a detonation or a concession that ended the battle in the middle of them.
func (m *Match) cutCardTurnsShort() {
	m.missions.EndTurns()
	m.missionCommand.EndTurns()
	m.deciding = Battle
}
