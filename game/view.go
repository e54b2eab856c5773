package game

import (
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
)

// Onlooker is the seat of somebody who holds no cards and takes no decisions.
const Onlooker battle.Army = 2

// View is all that one seat may see. Bots, the window and the network get nothing else.
// Secrets are kept from a seat by Match.View and Event.For, and nowhere else.
type View struct {
	Seat  battle.Army
	Setup *Setup
	// Deciding is the module whose decision the match waits for. Look at it before the battle's phase.
	Deciding Module
	// Battle has no secrets: the dice are kept apart from it. It is the match's own, for reading only.
	Battle *battle.State
	// Goals has none either, and is the match's own too.
	Goals *goals.State
	// Missions and MissionCommand are empty for a side-module that the setup has off.
	Missions       missions.View
	MissionCommand missioncommand.View
}

// View fills in a seat's view, without allocating. It is good until the next action; Clone makes it last.
func (m *Match) View(seat battle.Army, v *View) {
	if v.Setup != m.Setup {
		*v = View{Setup: m.Setup}
	}
	v.Seat, v.Deciding, v.Battle, v.Goals = seat, m.deciding, &m.Battle, &m.goals
	if m.Setup.Missions != nil {
		v.Missions = m.missions.View(seat)
	}
	if m.Setup.MissionCommand != nil {
		v.MissionCommand = m.missionCommand.View(int(seat))
	}
}

// For returns the event as a seat, or the Onlooker, may see it.
func (e Event) For(seat battle.Army) Event {
	switch e.Module {
	case Missions:
		e.Mission = e.Mission.For(seat)
	case MissionCommand:
		e.MissionCommand = e.MissionCommand.For(int(seat))
	}
	return e
}

// Clone returns a copy that shares nothing with the match but its setup.
func (v *View) Clone() *View {
	c := *v
	c.Battle, c.Goals = new(*v.Battle), new(*v.Goals)
	if v.Setup.Missions != nil {
		c.Missions.Public = new(*v.Missions.Public)
	}
	return &c
}

// Over reports whether the match has ended.
func (v *View) Over() bool { return v.Battle.Phase == battle.Over }

// Turn is the seat that decides next.
func (v *View) Turn() battle.Army { return v.Battle.Turn }

// Check returns why the view's seat may not take an action, or nil if it may.
func (v *View) Check(a Action) error {
	if err := checkTurn(v.Seat, v.Turn(), &a, v.Deciding, v.Over()); err != nil {
		return err
	}
	switch a.Module {
	case Missions:
		return v.Missions.Check(a.Mission)
	case MissionCommand:
		return v.MissionCommand.Check(a.MissionCommand)
	case Concession:
		return nil
	}
	if refusal := v.Battle.Check(a.Battle); refusal != battle.Allowed {
		return refusal
	}
	return nil
}

// Legal appends every action open to the view's seat. It allocates: where speed matters, ask the module itself.
func (v *View) Legal(list []Action) []Action {
	if v.Seat != v.Turn() {
		return list
	}
	switch v.Deciding {
	case Missions:
		for _, a := range v.Missions.Legal(nil) {
			list = append(list, Action{Module: Missions, Mission: a})
		}
	case MissionCommand:
		for _, a := range v.MissionCommand.Legal(nil) {
			list = append(list, Action{Module: MissionCommand, MissionCommand: a})
		}
	}
	for _, a := range v.Battle.Legal(nil) {
		list = append(list, Action{Battle: a})
	}
	return list
}

// Score returns each army's victory points so far, by source.
func (v *View) Score() [2]Score {
	return score(v.Setup, v.Battle, v.Goals, v.Missions.Public, &v.MissionCommand.Public)
}

// Result judges a match that is over.
func (v *View) Result() battle.Result { return judge(v.Battle, v.Score()) }

// Imagine makes the match one that the view could be of, with fresh dice and
// its hidden cards drawn from chance. Look-ahead plays on such a match, never on the real one.
func (m *Match) Imagine(v *View, chance *dice.Source) {
	m.begin(v.Setup, chance.Uint64(), 0)
	m.Battle, m.deciding = *v.Battle, v.Deciding
	if v.Setup.Goals != nil {
		m.goals = *v.Goals
	}
	if v.Setup.Missions != nil {
		m.missions.Imagine(&v.Missions, m.stream(dice.MissionDecks))
	}
	if v.Setup.MissionCommand != nil {
		m.missionCommand.Imagine(v.Setup.MissionCommand, &v.MissionCommand, m.stream(dice.CommandDeck))
	}
}
