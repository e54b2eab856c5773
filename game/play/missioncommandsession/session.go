// Package missioncommandsession runs one game of Mission Command between people and bots:
// who holds each seat, what has happened so far, and the save that resumes it.
package missioncommandsession

import (
	"fmt"

	"skirmish/game/bot/missioncommandbot"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/missioncommand"
)

// Player holds one seat.
type Player struct {
	Name string `json:"name"`
	// Bot is nil for a person.
	Bot *missioncommandbot.Kind `json:"bot,omitempty"`
}

// Session is a game in progress. Only views and public events leave it.
type Session struct {
	setup   *missioncommand.Setup
	players []Player
	seed    uint64
	steps   uint64
	state   missioncommand.State
	events  []missioncommand.Event
	bot     missioncommandbot.Bot
}

// New deals a game to the players, who take the seats in order.
func New(setup missioncommand.Setup, players []Player, seed uint64) (*Session, error) {
	setup.Players = len(players)
	if err := setup.Validate(); err != nil {
		return nil, err
	}
	s := &Session{setup: &setup, players: players, seed: seed}
	s.state = missioncommand.New(s.setup, deckStream(seed), nil)
	return s, nil
}

func deckStream(seed uint64) dice.Source { return dice.New(seed, 0, dice.CommandDeck) }

// Rematch deals a new game to the same players, from the same box.
func (s *Session) Rematch(seed uint64) (*Session, error) { return New(*s.setup, s.players, seed) }

// Players returns who holds each seat.
func (s *Session) Players() []Player { return s.players }

// Public returns what every player can see.
func (s *Session) Public() *missioncommand.Public { return s.state.Public() }

// View returns what a seat, or missioncommand.Onlooker, may know.
func (s *Session) View(seat int) missioncommand.View { return s.state.View(seat) }

// Events returns all that has happened, as an onlooker saw it.
func (s *Session) Events() []missioncommand.Event { return s.events }

// Submit takes a seat's action.
func (s *Session) Submit(seat int, a missioncommand.Action) error {
	var events []missioncommand.Event
	if err := s.state.Apply(seat, a, &events); err != nil {
		return err
	}
	for _, e := range events {
		s.events = append(s.events, e.For(missioncommand.Onlooker))
	}
	s.steps++
	return nil
}

// BotToMove reports whether the next decision is a bot's.
func (s *Session) BotToMove() bool {
	return s.Public().Deciding() && s.players[s.Public().Turn].Bot != nil
}

// MoveBot makes the decision for which BotToMove is true.
func (s *Session) MoveBot() error {
	seat := s.Public().Turn
	view := s.View(seat)
	// A stream for each step, so that a resumed game goes on as it would have.
	chance := dice.New(s.seed, s.steps, dice.Bots+dice.Stream(seat))
	s.bot.Kind = *s.players[seat].Bot
	if err := s.Submit(seat, s.bot.Choose(&view, &chance)); err != nil {
		return fmt.Errorf("%s's action was refused: %w", s.players[seat].Name, err)
	}
	return nil
}
