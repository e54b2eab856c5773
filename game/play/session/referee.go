package session

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"slices"
	"sync"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
)

// undoDepth bounds the memory that a run of actions without a die roll takes.
const undoDepth = 256

// mostBacklog bounds the updates that wait for a party that is not looking. Past it, one jump replaces them.
const mostBacklog = 512

// NewSeed returns a seed that nobody can foresee.
func NewSeed() uint64 {
	var seed [8]byte
	rand.Read(seed[:])
	return binary.LittleEndian.Uint64(seed[:])
}

// Start begins a game between people at one window and bots. It autosaves in the player's folder dir, unless that is empty.
func Start(setup *game.Setup, players [2]record.Player, seed uint64, dir string) (*Session, error) {
	return Resume(record.New(setup, players, seed, 0), dir)
}

// Resume plays on from a record at one window, which also takes the seat of any guest.
func Resume(r *record.Record, dir string) (*Session, error) {
	r = r.Clone()
	if r.Hosting != nil {
		r.Path = "" // the network game keeps its own autosave
	}
	r.Hosting, r.Players[0].Remote, r.Players[1].Remote = nil, false, false
	t, err := newTable(r, dir)
	if err != nil {
		return nil, err
	}
	return t.parties[0], nil
}

// Share plays on from a record that has one remote player. It returns this
// machine's session, and the one through which the guest's requests are passed.
// Closing either closes both, and then calls closed.
func Share(r *record.Record, dir string, closed func()) (local, guest *Session, err error) {
	if r.Players[0].Remote == r.Players[1].Remote {
		return nil, nil, errors.New("this is not a game between a host and a guest")
	}
	t, err := newTable(r.Clone(), dir)
	if err != nil {
		return nil, nil, err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.closed = closed
	t.saver.offer(t.record)
	return t.parties[0], t.parties[slices.IndexFunc(t.parties, func(s *Session) bool { return s.remote() })], nil
}

func (s *Session) remote() bool {
	return s.Plays(0) && s.Players()[0].Remote || s.Plays(1) && s.Players()[1].Remote
}

// localReferee is the referee of a game whose rules run here.
type localReferee struct {
	// parties starts with the window's session. Each bot and guest has its own.
	parties []*Session
	saver   *autosaver
	stop    context.CancelFunc
	ctx     context.Context

	mu     sync.Mutex
	record *record.Record
	undo   []*game.Match // the match before each action that can be taken back
	closed func()
}

func newTable(r *record.Record, dir string) (*localReferee, error) {
	var people [2]bool
	var kinds [2]bot.Kind
	for seat, p := range r.Players {
		people[seat] = p.Bot == "" && !p.Remote
		if p.Bot != "" && !p.Remote {
			if err := kinds[seat].UnmarshalText([]byte(p.Bot)); err != nil {
				return nil, err
			}
		}
	}
	t := &localReferee{record: r}
	t.ctx, t.stop = context.WithCancel(context.Background())
	t.mu.Lock()
	defer t.mu.Unlock()
	window := t.seat(people, dir)
	t.saver = newAutosaver(r, dir, window.Warn)
	for seat, p := range r.Players {
		if people[seat] {
			continue
		}
		party := t.seat([2]bool{seat == 0, seat == 1}, dir)
		if !p.Remote {
			go t.runBot(party, kinds[seat], r.Seed)
		}
	}
	return t, nil
}

func (t *localReferee) seat(plays [2]bool, dir string) *Session {
	seating := Seating{Players: t.record.Players, Plays: plays}
	party := New(t, seating, t.jump(seating), dir)
	t.parties = append(t.parties, party)
	return party
}

func (t *localReferee) runBot(party *Session, kind bot.Kind, seed uint64) {
	t.mu.Lock()
	window := t.parties[0]
	t.mu.Unlock()
	if err := party.autoplay(t.ctx, kind, seed, window); err != nil && t.ctx.Err() == nil {
		window.Warn(err)
	}
}

// witness is the seat whose secrets a session's history may hold.
func (s Seating) witness() battle.Army {
	if s.Plays[0] == s.Plays[1] {
		return game.Onlooker
	}
	return battle.Army(slices.Index(s.Plays[:], true))
}

func (t *localReferee) update(to Seating) Update {
	seat := to.witness()
	if to.Plays[0] && to.Plays[1] {
		seat = t.record.Match.Turn()
	}
	return Update{View: t.record.View(seat), Undoable: len(t.undo) > 0}
}

func (t *localReferee) jump(to Seating) Update {
	u := t.update(to)
	u.Jumped, u.History = true, t.record.StepsFor(to.witness())
	return u
}

func (t *localReferee) admits(from *Session) error {
	switch {
	case t.ctx.Err() != nil:
		return ErrClosed
	case !from.caughtUp():
		return ErrBehind
	}
	return nil
}

func (t *localReferee) Submit(from *Session, a game.Action) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := t.admits(from); err != nil {
		return err
	}
	match := &t.record.Match
	before := *match
	if err := t.record.Apply(from.view.Seat, a); err != nil {
		return err
	}
	step := t.record.Steps[len(t.record.Steps)-1]
	if match.Over() || !from.Plays(match.Turn()) || slices.ContainsFunc(step.Events, game.Event.Reveals) {
		t.undo = nil
	} else {
		t.undo = append(t.undo[max(0, len(t.undo)+1-undoDepth):], &before)
	}
	t.publish(func(to Seating) Update {
		u := t.update(to)
		u.Step = step.For(to.witness())
		return u
	})
	return nil
}

func (t *localReferee) Undo(from *Session) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := t.admits(from); err != nil {
		return err
	}
	last := len(t.undo) - 1
	t.record.TakeBack(t.undo[last])
	t.undo = t.undo[:last]
	t.publish(t.jump)
	return nil
}

// publish hands a change to the autosave first, so that whoever has seen it can wait for it with Flush.
func (t *localReferee) publish(update func(to Seating) Update) {
	t.saver.offer(t.record)
	for _, party := range t.parties {
		if party.backlog() < mostBacklog {
			party.Deliver(update(party.seating))
		} else {
			party.Deliver(t.jump(party.seating))
		}
	}
}

func (t *localReferee) Record() (*record.Record, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.record.Clone(), nil
}

func (t *localReferee) Flush() error { return t.saver.flush() }

func (t *localReferee) Close() error {
	t.mu.Lock()
	t.stop()
	closed := t.closed
	t.closed = nil
	t.mu.Unlock()
	if closed != nil {
		closed()
	}
	return t.Flush()
}
