// Package sitting runs one game of Mission Command between people and bots:
// who holds each seat, what has happened so far, and the save that resumes it.
package sitting

import (
	"fmt"

	"skirmish/game/cardgame"
	"skirmish/game/cardgame/cardbot"
	"skirmish/game/dice"
)

// Player holds one seat.
type Player struct {
	Name string `json:"name"`
	// Bot is nil for a person.
	Bot *cardbot.Kind `json:"bot,omitempty"`
}

// Sitting is a game in progress. Only views and public events leave it.
type Sitting struct {
	setup   *cardgame.Setup
	players []Player
	seed    uint64
	steps   uint64
	state   cardgame.State
	events  []cardgame.Event
	bot     cardbot.Bot
}

// New deals a game to the players, who take the seats in order.
func New(setup cardgame.Setup, players []Player, seed uint64) (*Sitting, error) {
	setup.Players = len(players)
	if err := setup.Validate(); err != nil {
		return nil, err
	}
	s := &Sitting{setup: &setup, players: players, seed: seed}
	s.state = cardgame.New(s.setup, deckStream(seed), nil)
	return s, nil
}

func deckStream(seed uint64) dice.Source { return dice.New(seed, 0, dice.CommandDeck) }

// Rematch deals a new game to the same players, from the same box.
func (s *Sitting) Rematch(seed uint64) (*Sitting, error) { return New(*s.setup, s.players, seed) }

// Players returns who holds each seat.
func (s *Sitting) Players() []Player { return s.players }

// Table returns what every player can see.
func (s *Sitting) Table() *cardgame.Table { return s.state.Table() }

// View returns what a seat, or cardgame.Onlooker, may know.
func (s *Sitting) View(seat int) cardgame.View { return s.state.View(seat) }

// Events returns all that has happened, as an onlooker saw it.
func (s *Sitting) Events() []cardgame.Event { return s.events }

// Submit takes a seat's action.
func (s *Sitting) Submit(seat int, a cardgame.Action) error {
	var events []cardgame.Event
	if err := s.state.Apply(seat, a, &events); err != nil {
		return err
	}
	for _, e := range events {
		s.events = append(s.events, e.For(cardgame.Onlooker))
	}
	s.steps++
	return nil
}

// BotToMove reports whether the next decision is a bot's.
func (s *Sitting) BotToMove() bool {
	return s.Table().Deciding() && s.players[s.Table().Turn].Bot != nil
}

// MoveBot makes the decision for which BotToMove is true.
func (s *Sitting) MoveBot() error {
	seat := s.Table().Turn
	view := s.View(seat)
	// A stream for each step, so that a resumed game goes on as it would have.
	chance := dice.New(s.seed, s.steps, dice.Bots+dice.Stream(seat))
	s.bot.Kind = *s.players[seat].Bot
	if err := s.Submit(seat, s.bot.Choose(&view, &chance)); err != nil {
		return fmt.Errorf("%s's action was refused: %w", s.players[seat].Name, err)
	}
	return nil
}
