package game

import (
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
)

// sideLog gathers the side-modules' events. A nil one gathers none.
type sideLog struct {
	missions       []missions.Event
	missionCommand []missioncommand.Event
}

func (l *sideLog) lists() (*[]missions.Event, *[]missioncommand.Event) {
	if l == nil {
		return nil, nil
	}
	return &l.missions, &l.missionCommand
}

// flush moves the events to the match's list, in the order in which the modules take their turns.
func (l *sideLog) flush(events *[]Event) {
	if l == nil {
		return
	}
	for _, e := range l.missions {
		*events = append(*events, Event{Module: Missions, Mission: e})
	}
	for _, e := range l.missionCommand {
		*events = append(*events, Event{Module: MissionCommand, MissionCommand: e})
	}
	*l = sideLog{}
}

// applyInitiative takes a decision of an initiative phase that has side-modules: the choice of
// player A, then the Mission Card actions, then a Mission Command turn each, player A first.
func (m *Match) applyInitiative(a Action, events *[]Event) error {
	var log *sideLog
	if events != nil {
		log = new(sideLog)
	}
	missionEvents, commandEvents := log.lists()
	var err error
	switch a.Module {
	case Battle:
		err = m.chooseFirst(a.Battle, events, missionEvents)
	case Missions:
		err = m.missions.Apply(&m.Battle, a.Mission, missionEvents)
	case MissionCommand:
		err = m.missionCommand.Apply(int(m.Turn()), a.MissionCommand, commandEvents)
	}
	if err != nil {
		return err
	}
	if a.Module != MissionCommand && m.Setup.MissionCommand != nil && !m.missions.Public().Deciding() {
		m.missionCommand.BeginRound(int(m.Battle.First), commandEvents)
	}
	log.flush(events)
	if m.deciding = m.waitingFor(); m.deciding != Battle {
		return nil
	}
	// The choice was told when it was made.
	return m.fight(battle.Action{Kind: battle.ChooseFirst, Army: m.Battle.First}, events, battle.AllEvents&^(1<<battle.FirstChosen))
}

// chooseFirst notes player A, and holds the choice back from the battle until the cards have been played.
func (m *Match) chooseFirst(a battle.Action, events *[]Event, missionEvents *[]missions.Event) error {
	if refusal := m.Battle.Check(a); refusal != battle.Allowed {
		return refusal
	}
	m.Battle.First = a.Army
	if events != nil {
		*events = append(*events, Event{Battle: battle.Event{Kind: battle.FirstChosen, Army: a.Army}})
	}
	if m.Setup.Missions != nil {
		m.missions.BeginRound(&m.Battle, missionEvents)
	}
	return nil
}

func (m *Match) waitingFor() Module {
	switch {
	case m.missions.Public().Deciding():
		return Missions
	case m.missionCommand.Public().Deciding():
		return MissionCommand
	}
	return Battle
}
