// Package session is a running game as a window sees it, whether the rules run
// here or on a host. It hands out only what its seats may know, and keeps bots,
// hints and saving off the caller's goroutine.
package session

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
)

// Refusals that come from the session and not from the rules.
var (
	ErrBehind        = errors.New("the last action has not finished yet")
	ErrNothingToUndo = errors.New("there is nothing to undo since the last die roll, card or change of turn")
	ErrNotSaved      = errors.New("this game cannot be saved")
	ErrClosed        = errors.New("the game is closed")
)

// Update is one change to the game, with the view after it.
type Update struct {
	record.Step

	View *game.View
	// Jumped marks an undo or a reconnection. There is no step to animate, and History replaces the old one.
	Jumped  bool
	History []record.Step
	// Undoable is whether whoever decides next may undo.
	Undoable bool
}

// Referee runs the rules for a session, and answers it through Deliver and Refuse.
type Referee interface {
	// Submit and Undo are asked by a session that has taken every update it was given.
	Submit(from *Session, a game.Action) error
	Undo(from *Session) error
	// Concede is asked at any time, for a seat that the session plays.
	Concede(from *Session, seat battle.Army) error
	Record() (*record.Record, error)
	// Autosaver has been offered all that was delivered. It is nil while this machine keeps no save.
	Autosaver() *record.Autosaver
	Close() error
}

// Seating is who plays a game, and which of them decide through one session.
type Seating struct {
	Players [2]record.Player
	Plays   [2]bool
}

// Session is one party's end of a game. Deliver, Refuse and Warn are for its
// referee, on any goroutine; all else is for one goroutine at a time.
type Session struct {
	seating Seating
	referee Referee
	dir     string

	// These are as of the last call of Next.
	view     *game.View
	history  []record.Step
	undoable bool
	hint     atomic.Pointer[hint] // Close drops it from any goroutine

	mu       sync.Mutex
	queue    []Update
	awaiting bool // a request is with the referee
	trouble  error
	changed  chan struct{} // closed and replaced when any of these changes
}

// New returns a session that starts at a jump. Named saves go in the player's folder dir.
func New(referee Referee, seating Seating, start Update, dir string) *Session {
	s := &Session{seating: seating, referee: referee, dir: dir, changed: make(chan struct{})}
	s.take(start)
	return s
}

// Players returns who sits in each seat.
func (s *Session) Players() [2]record.Player { return s.seating.Players }

// Plays reports whether a seat decides through this session.
func (s *Session) Plays(seat battle.Army) bool { return seat < 2 && s.seating.Plays[seat] }

// View is the view after the last update that was taken. Where two people share
// a window it is of the one who decides, and where only bots play, an onlooker's.
func (s *Session) View() *game.View { return s.view }

// History is every step up to View, for reading only. Where two people share a window it holds neither's secrets.
func (s *Session) History() []record.Step { return s.history }

// Next takes the next update, if one waits. Bots wait until all have been taken.
func (s *Session) Next() (u Update, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.queue) == 0 {
		return u, false
	}
	u, s.queue[0] = s.queue[0], Update{}
	s.queue = s.queue[1:]
	s.take(u)
	s.announce()
	return u, true
}

// CatchUp takes every update that waits.
func (s *Session) CatchUp() {
	for ok := true; ok; {
		_, ok = s.Next()
	}
}

func (s *Session) take(u Update) {
	s.cancelHint()
	s.view, s.undoable = u.View, u.Undoable
	if u.Jumped {
		s.history = u.History
	} else {
		s.history = append(s.history, u.Step)
	}
}

// Ready reports whether View is current and one of this session's seats decides.
func (s *Session) Ready() bool { return s.refusal() == nil }

func (s *Session) refusal() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case len(s.queue) > 0 || s.awaiting:
		return ErrBehind
	case s.view.Over():
		return battle.BattleIsOver
	case !s.Plays(s.view.Turn()):
		return game.ErrNotYourTurn
	}
	return nil
}

// Submit takes an action for the seat that decides, or returns why not. It never waits: the outcome comes through Next.
func (s *Session) Submit(a game.Action) error {
	if err := s.refusal(); err != nil {
		return err
	}
	if err := s.view.Check(a); err != nil {
		return err
	}
	return s.request(func() error { return s.referee.Submit(s, a) })
}

// CanUndo reports whether Undo would be accepted.
func (s *Session) CanUndo() bool { return s.undoable && s.Ready() }

// Undo takes back the last action, unless a die was rolled, a card was turned up or another party has had the turn.
func (s *Session) Undo() error {
	if err := s.refusal(); err != nil {
		return err
	}
	if !s.undoable {
		return ErrNothingToUndo
	}
	return s.request(func() error { return s.referee.Undo(s) })
}

// Concede gives the game up for one of this session's seats, whoever's turn it is.
func (s *Session) Concede(seat battle.Army) error {
	switch {
	case s.view.Over():
		return battle.BattleIsOver
	case !s.Plays(seat):
		return errors.New("only an army's own player can concede for it")
	}
	return s.request(func() error { return s.referee.Concede(s, seat) })
}

func (s *Session) request(ask func() error) error {
	s.change(func() { s.awaiting = true })
	err := ask()
	if err != nil {
		s.change(func() { s.awaiting = false })
	}
	return err
}

// Trouble returns, once, what has gone wrong in the background: a bot's failure, or a refusal from the host.
func (s *Session) Trouble() (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	err, s.trouble = s.trouble, nil
	return err
}

// Deliver queues an update, which also answers any request. A jump takes the place of all that waits.
func (s *Session) Deliver(u Update) {
	s.change(func() {
		if u.Jumped {
			s.queue = nil
		}
		s.queue, s.awaiting = append(s.queue, u), false
	})
}

// Refuse answers a request with a refusal that could not be returned at once.
func (s *Session) Refuse(err error) { s.change(func() { s.trouble, s.awaiting = err, false }) }

// Warn leaves an error for Trouble.
func (s *Session) Warn(err error) { s.change(func() { s.trouble = err }) }

func (s *Session) change(edit func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	edit()
	s.announce()
}

func (s *Session) announce() {
	close(s.changed)
	s.changed = make(chan struct{})
}

// Changed returns a channel that closes when an update is next queued or taken, or trouble comes.
// Get it before looking at the session, so that nothing slips in between. Any goroutine may call it.
func (s *Session) Changed() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.changed
}

func (s *Session) backlog() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.queue)
}

func (s *Session) caughtUp() bool { return s.backlog() == 0 }

// until waits for a condition on the session to hold.
func (s *Session) until(ctx context.Context, holds func() bool) error {
	for ctx.Err() == nil {
		changed := s.Changed()
		if holds() {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
	return context.Cause(ctx)
}

// Record returns a copy of the whole game, secrets included. A guest gets it only once the game is over.
func (s *Session) Record() (*record.Record, error) { return s.referee.Record() }

// Saves reports whether the game has a folder to be saved in.
func (s *Session) Saves() bool { return s.dir != "" }

// Save writes the game to record.SavePath, in place of any save of that name.
func (s *Session) Save(name string) error {
	if !s.Saves() {
		return ErrNotSaved
	}
	r, err := s.Record()
	if err != nil {
		return err
	}
	return r.Save(record.SavePath(s.dir, name))
}

// Flush returns once every update so far is in the autosave. Any goroutine may call it.
func (s *Session) Flush() error { return s.referee.Autosaver().Flush() }

// SaveFault is why the autosave is failing, for as long as it is. It does not wait, and any goroutine may call it.
func (s *Session) SaveFault() error { return s.referee.Autosaver().Fault() }

// RematchOf returns the start of the same battle with new dice, and each player at the other's army.
func RematchOf(r *record.Record) *record.Record {
	return record.New(r.Match.Setup, [2]record.Player{r.Players[1], r.Players[0]}, NewSeed(), 0)
}

// Rematch starts the rematch of the game at this window.
func (s *Session) Rematch() (*Session, error) {
	r, err := s.Record()
	if err != nil {
		return nil, err
	}
	return Resume(RematchOf(r), s.dir)
}

// Close stops the bots and any hint, finishes the autosave and ends any connection. It may be called again.
func (s *Session) Close() error {
	s.cancelHint()
	return s.referee.Close()
}
