// Package game is a match: a battle, its side-modules and its score, and each seat's view of it.
package game

import (
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
)

// Match is one game in progress, secrets included. A seat is named by the army that it commands.
// It is a plain value, so assignment copies it, dice and all.
type Match struct {
	Setup  *Setup
	Battle battle.State
	// Ledger, if it is set once the match has begun, is told of all harm from then on. Copies of the match share it.
	Ledger *battle.Ledger

	deciding       Module
	seed, number   uint64
	dice           dice.Source
	missions       missions.State
	missionCommand missioncommand.State
	goals          goals.State

	// env and events are set only while an action is applied.
	env    battle.Env
	events *[]Event
}

// New returns the numbered game of a seed, about to be deployed.
func New(setup *Setup, seed, number uint64) *Match {
	m := new(Match)
	m.Reset(setup, seed, number)
	return m
}

// Reset makes the match the numbered game of a seed, without allocating.
func (m *Match) Reset(setup *Setup, seed, number uint64) {
	m.begin(setup, seed, number)
	m.Battle.Reset(setup.Battle)
	if setup.Goals != nil {
		m.goals.Reset(setup.Goals)
	}
	if setup.Missions != nil {
		m.missions.Reset(setup.Missions, m.stream(dice.MissionDecks))
	}
	if setup.MissionCommand != nil {
		m.missionCommand = missioncommand.New(setup.MissionCommand, m.stream(dice.CommandDeck), nil)
	}
}

func (m *Match) begin(setup *Setup, seed, number uint64) {
	if m.Setup != setup {
		m.missions, m.missionCommand, m.goals = missions.State{}, missioncommand.State{}, goals.State{}
	}
	m.Setup, m.seed, m.number, m.deciding = setup, seed, number, Battle
	m.dice, m.Ledger = m.stream(dice.BattleDice), nil
}

func (m *Match) stream(use dice.Stream) dice.Source { return dice.New(m.seed, m.number, use) }

// Over reports whether the match has ended.
func (m *Match) Over() bool { return m.Battle.Phase == battle.Over }

// Deciding is the module whose decision the match waits for.
func (m *Match) Deciding() Module { return m.deciding }

// Turn is the seat that decides next.
func (m *Match) Turn() battle.Army { return m.Battle.Turn }

// Apply carries out a seat's action, and appends what happened to events unless that is nil.
// A refused action changes nothing.
func (m *Match) Apply(seat battle.Army, a Action, events *[]Event) error {
	if err := checkTurn(seat, m.Turn(), &a, m.deciding, m.Over()); err != nil {
		return err
	}
	var err error
	switch a.Module {
	case Battle:
		err = m.Battle.Apply(a.Battle, m.listen(events))
	case Concession:
		m.Battle.Concede(seat, m.listen(events))
	default:
		return m.takeCardTurn(a, events)
	}
	m.stopListening()
	switch {
	case m.deciding == Battle && m.Battle.Paused:
		m.beginCardTurns(events)
	case m.deciding != Battle && m.Over():
		m.cutCardTurnsShort()
	}
	return err
}

// listen returns what the battle is played with. It is asked only for the events that somebody needs.
func (m *Match) listen(events *[]Event) *battle.Env {
	// A literal would be built aside and then copied, which shows in the simulator's speed.
	env := &m.env
	env.Dice, env.Observer, env.Ledger = &m.dice, (*listener)(m), m.Ledger
	env.Wants, env.Pause = m.missions.Wants()|m.goals.Wants(), m.Setup.Missions != nil || m.Setup.MissionCommand != nil
	if m.events = events; events != nil {
		env.Wants = battle.AllEvents
	}
	return env
}

// stopListening leaves the match a plain value again, with no pointer into itself.
func (m *Match) stopListening() { m.env, m.events = battle.Env{}, nil }

// listener is a match as the battle's observer.
type listener Match

func (l *listener) Observe(b *battle.State, e battle.Event) {
	if l.events == nil {
		l.pass(b, &e, nil, nil)
		return
	}
	var log moduleLog
	l.pass(b, &e, &log.missions, &log.goals)
	// A mission or a goal is told after the deed that completes it, but before the end of its round or battle.
	if e.Kind == battle.RoundEnded || e.Kind == battle.BattleEnded {
		log.flush(l.events)
	}
	*l.events = append(*l.events, Event{Battle: e})
	log.flush(l.events)
}

// pass tells an event to the side-modules that want it.
func (l *listener) pass(b *battle.State, e *battle.Event, missionEvents *[]missions.Event, goalEvents *[]goals.Event) {
	if l.missions.Wants().Has(e.Kind) {
		l.missions.Observe(b, e, missionEvents)
	}
	if l.goals.Wants().Has(e.Kind) {
		l.goals.Observe(b, e, goalEvents)
	}
}

// Goals returns how the scenario's goals stand, for reading only. With no goals it is empty.
func (m *Match) Goals() *goals.State { return &m.goals }

// PublicMissions returns the public part of the Mission Card deck, for reading only. With the deck off it is empty.
func (m *Match) PublicMissions() *missions.Public { return m.missions.Public() }

// Score returns each army's victory points so far, by source.
func (m *Match) Score() [2]Score {
	return score(m.Setup, &m.Battle, &m.goals, m.missions.Public(), m.missionCommand.Public())
}

// Result judges a match that is over.
func (m *Match) Result() battle.Result { return judge(&m.Battle, m.Score()) }
