// Package campaignsession is a campaign that is being played on this machine: its players, its bots, its battle and its save.
package campaignsession

import (
	"errors"
	"sync"
	"time"

	"skirmish/data/files/store"
	"skirmish/game/campaign"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
)

// Session is a running campaign, which saves itself after every change. Any goroutine may use it.
type Session struct {
	mu      sync.Mutex
	state   *campaign.State
	players [2]record.Player
	hosting *record.Hosting
	// battle is nil between battles, and battleText is as it is saved.
	battle     *record.Record
	battleText []byte

	file  store.Autosave
	fault error
	tried time.Time
}

// New starts a campaign, to be saved in the player's folder dir. Nothing is written until something happens in it.
func New(start *campaign.State, players [2]record.Player, dir string) *Session {
	s := &Session{players: players, file: store.Autosave{Path: newPath(dir)}}
	s.take(start)
	return s
}

// take moves on to a state, and has the bots answer it.
func (s *Session) take(state *campaign.State) {
	for _, army := range []battle.Army{state.Chooser, state.Chooser.Other()} {
		if p := s.players[army]; p.Bot != "" && !p.Remote {
			state = state.Prepare(army)
		}
	}
	s.state = state
}

// State returns the campaign as it is between battles, or as it was when the present one began.
func (s *Session) State() *campaign.State {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

// Players returns who commands each army.
func (s *Session) Players() [2]record.Player {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.players
}

// Hosting returns where the campaign was last hosted, or nil.
func (s *Session) Hosting() *record.Hosting {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.hosting
}

// Host notes where the campaign is hosted. One that no guest has joined yet stays unsaved.
func (s *Session) Host(hosting record.Hosting) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.hosting = &hosting; s.file.Seen != (store.Fingerprint{}) {
		s.save()
	}
}

// Seat puts a guest who has joined at an army.
func (s *Session) Seat(army battle.Army, guest record.Player) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.players[army] = guest
	s.save()
}

// Order carries out an army's order, or says why not.
func (s *Session) Order(army battle.Army, o campaign.Order) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.battle != nil {
		return errors.New("the battle has begun")
	}
	next, err := s.state.Apply(army, o)
	if err == nil {
		s.take(next)
		s.save()
	}
	return err
}

// Battle returns the battle to be played on from, and begins it if both armies are ready. Otherwise it returns nil.
// A session that is given the record keeps it in the campaign's file.
func (s *Session) Battle() (*record.Record, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.battle == nil && s.state.Ready() {
		if err := s.begin(); err != nil {
			return nil, err
		}
	}
	if s.battle == nil {
		return nil, nil //nolint:nilnil // it is no fault to be between battles
	}
	r := s.battle.Clone()
	r.Keeper = s
	return r, nil
}

// begin gives each battle a seed of its own, since a guest is told it once the battle is over.
func (s *Session) begin() error {
	setup, err := s.state.Setup()
	if err != nil {
		return err
	}
	r := record.New(setup, s.players, session.NewSeed(), 0)
	text, err := r.Encode()
	if err == nil {
		s.battle, s.battleText = r, text
		s.save()
	}
	return err
}

// Keep implements record.Keeper. A late word from an earlier battle is passed over.
func (s *Session) Keep(r *record.Record, text []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.battle == nil || s.battle.Seed != r.Seed {
		return nil
	}
	s.battle, s.battleText = r, text
	s.save()
	return s.fault
}

// Conclude goes on from the battle, given its record once it is over.
func (s *Session) Conclude(r *record.Record, price campaign.Pricer) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	next, err := s.state.After(&r.Match, price)
	if err == nil {
		s.battle, s.battleText = nil, nil
		s.take(next)
		s.save()
	}
	return err
}

// SaveFault is why the campaign is not saved, or nil. Asking tries a failed save again, once a pause has passed.
func (s *Session) SaveFault() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.fault != nil && time.Since(s.tried) >= store.RetryPause {
		s.save()
	}
	return s.fault
}
