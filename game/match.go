// Package game is a match: a battle, its side-modules and its score, and each seat's view of it.
package game

import (
	"errors"

	"skirmish/game/battle"
	"skirmish/game/dice"
)

// Setup is everything that a match is played from. It never changes, so any number of matches share one.
type Setup struct {
	Name   string
	Battle *battle.Setup
}

// Action is one decision in a match.
type Action struct {
	Battle battle.Action `json:"battle,omitzero"`
}

// Event is one thing that happened in a match.
type Event struct {
	Battle battle.Event `json:"battle,omitzero"`
}

// ErrNotYourTurn refuses an action from the seat that is not deciding.
var ErrNotYourTurn = errors.New("it is not your turn")

// Match is one game in progress. A seat is named by the army that it commands.
// It is a plain value, so assignment copies it, dice and all.
type Match struct {
	Setup  *Setup
	Battle battle.State
	dice   dice.Source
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
	m.Setup, m.dice = setup, dice.New(seed, number, dice.BattleDice)
	m.Battle.Reset(setup.Battle)
}

// Over reports whether the match has ended.
func (m *Match) Over() bool { return m.Battle.Phase == battle.Over }

// Turn is the seat that decides next.
func (m *Match) Turn() battle.Army { return m.Battle.Turn }

// Apply carries out a seat's action, and appends what happened to events unless that is nil.
// A refused action changes nothing.
func (m *Match) Apply(seat battle.Army, a Action, events *[]Event) error {
	if seat != m.Turn() && !m.Over() {
		return ErrNotYourTurn
	}
	m.env, m.events = battle.Env{Dice: &m.dice}, events
	if events != nil {
		m.env.Observer, m.env.Wants = (*listener)(m), battle.AllEvents
	}
	return m.Battle.Apply(a.Battle, &m.env)
}

// listener is a match as the battle's observer.
type listener Match

func (l *listener) Observe(_ *battle.State, e battle.Event) {
	*l.events = append(*l.events, Event{Battle: e})
}

// Result judges a match that is over.
func (m *Match) Result() battle.Result { return m.Battle.Result([2]int{}) }

// View is all that one seat may see. Bots, the window and the network get nothing else.
type View struct {
	Seat  battle.Army
	Setup *Setup
	// Battle has no secrets: the dice are kept apart from it. It is the match's own, for reading only.
	Battle *battle.State
}

// View fills in a seat's view, without allocating. It is good until the next action.
func (m *Match) View(seat battle.Army, v *View) {
	v.Seat, v.Setup, v.Battle = seat, m.Setup, &m.Battle
}

// Imagine makes the match one that the view could be of, with fresh dice and
// its hidden cards drawn from chance. Look-ahead plays on such a match, never on the real one.
func (m *Match) Imagine(v *View, chance *dice.Source) {
	m.Setup, m.Battle = v.Setup, *v.Battle
	m.dice = dice.New(chance.Uint64(), 0, dice.BattleDice)
}
