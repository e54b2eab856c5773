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
	ref, err := newReferee(r, dir)
	if err != nil {
		return nil, err
	}
	return ref.parties[0], nil
}

// Share plays on from a record that has one remote player. It returns this
// machine's session, and the one through which the guest's requests are passed.
// Closing either closes both, and then calls closed.
func Share(r *record.Record, dir string, closed func()) (local, guest *Session, err error) {
	if r.Players[0].Remote == r.Players[1].Remote {
		return nil, nil, errors.New("this is not a game between a host and a guest")
	}
	ref, err := newReferee(r.Clone(), dir)
	if err != nil {
		return nil, nil, err
	}
	ref.mu.Lock()
	defer ref.mu.Unlock()
	ref.closed = closed
	ref.saver.Offer(ref.record)
	return ref.parties[0], ref.parties[slices.IndexFunc(ref.parties, func(s *Session) bool { return s.remote() })], nil
}

func (s *Session) remote() bool {
	return s.Plays(0) && s.Players()[0].Remote || s.Plays(1) && s.Players()[1].Remote
}

// localReferee is the referee of a game whose rules run here.
type localReferee struct {
	// parties starts with the window's session. Each bot and guest has its own.
	parties []*Session
	saver   *record.Autosaver
	stop    context.CancelFunc
	ctx     context.Context

	mu     sync.Mutex
	record *record.Record
	undo   []*game.Match // the match before each action that can be taken back
	closed func()
}

func newReferee(r *record.Record, dir string) (*localReferee, error) {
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
	ref := &localReferee{record: r, saver: record.NewAutosaver(r, dir)}
	ref.ctx, ref.stop = context.WithCancel(context.Background())
	ref.mu.Lock()
	defer ref.mu.Unlock()
	ref.seat(people, dir)
	for seat, p := range r.Players {
		if people[seat] {
			continue
		}
		party := ref.seat([2]bool{seat == 0, seat == 1}, dir)
		if !p.Remote {
			go ref.runBot(party, kinds[seat], r.Seed)
		}
	}
	return ref, nil
}

func (ref *localReferee) seat(plays [2]bool, dir string) *Session {
	seating := Seating{Players: ref.record.Players, Plays: plays}
	party := New(ref, seating, ref.jump(seating), dir)
	ref.parties = append(ref.parties, party)
	return party
}

func (ref *localReferee) runBot(party *Session, kind bot.Kind, seed uint64) {
	ref.mu.Lock()
	window := ref.parties[0]
	ref.mu.Unlock()
	if err := party.autoplay(ref.ctx, kind, seed, window); err != nil && ref.ctx.Err() == nil {
		window.Warn(err)
	}
}

// viewer is the seat whose secrets a session's history may hold.
func (s Seating) viewer() battle.Army {
	if s.Plays[0] == s.Plays[1] {
		return game.Onlooker
	}
	return battle.Army(slices.Index(s.Plays[:], true))
}

func (ref *localReferee) update(to Seating) Update {
	seat := to.viewer()
	if to.Plays[0] && to.Plays[1] {
		seat = ref.record.Match.Turn()
	}
	return Update{View: ref.record.View(seat), Undoable: len(ref.undo) > 0}
}

func (ref *localReferee) jump(to Seating) Update {
	u := ref.update(to)
	u.Jumped, u.History = true, ref.record.StepsFor(to.viewer())
	return u
}

func (ref *localReferee) admits(from *Session) error {
	switch {
	case ref.ctx.Err() != nil:
		return ErrClosed
	case !from.caughtUp():
		return ErrBehind
	}
	return nil
}

func (ref *localReferee) Submit(from *Session, a game.Action) error {
	ref.mu.Lock()
	defer ref.mu.Unlock()
	if err := ref.admits(from); err != nil {
		return err
	}
	return ref.apply(from, from.view.Seat, a)
}

func (ref *localReferee) Concede(from *Session, seat battle.Army) error {
	ref.mu.Lock()
	defer ref.mu.Unlock()
	if ref.ctx.Err() != nil {
		return ErrClosed
	}
	return ref.apply(from, seat, game.Action{Module: game.Concession})
}

func (ref *localReferee) apply(from *Session, seat battle.Army, a game.Action) error {
	match := &ref.record.Match
	before := *match
	if err := ref.record.Apply(seat, a); err != nil {
		return err
	}
	step := ref.record.Steps[len(ref.record.Steps)-1]
	if match.Over() || !from.Plays(match.Turn()) || slices.ContainsFunc(step.Events, game.Event.Reveals) {
		ref.undo = nil
	} else {
		ref.undo = append(ref.undo[max(0, len(ref.undo)+1-undoDepth):], &before)
	}
	ref.publish(func(to Seating) Update {
		u := ref.update(to)
		u.Step = step.For(to.viewer())
		return u
	})
	return nil
}

func (ref *localReferee) Undo(from *Session) error {
	ref.mu.Lock()
	defer ref.mu.Unlock()
	if err := ref.admits(from); err != nil {
		return err
	}
	last := len(ref.undo) - 1
	ref.record.TakeBack(ref.undo[last])
	ref.undo = ref.undo[:last]
	ref.publish(ref.jump)
	return nil
}

// publish hands a change to the autosave first, so that whoever has seen it can wait for it with Flush.
func (ref *localReferee) publish(update func(to Seating) Update) {
	ref.saver.Offer(ref.record)
	for _, party := range ref.parties {
		if party.backlog() < mostBacklog {
			party.Deliver(update(party.seating))
		} else {
			party.Deliver(ref.jump(party.seating))
		}
	}
}

func (ref *localReferee) Record() (*record.Record, error) {
	ref.mu.Lock()
	defer ref.mu.Unlock()
	return ref.record.Clone(), nil
}

func (ref *localReferee) Autosaver() *record.Autosaver { return ref.saver }

func (ref *localReferee) Close() error {
	ref.mu.Lock()
	ref.stop()
	closed := ref.closed
	ref.closed = nil
	ref.mu.Unlock()
	if closed != nil {
		closed()
	}
	return ref.saver.Close()
}
