package netplay

import (
	"errors"
	"fmt"

	"skirmish/game/campaign"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
)

var errStale = errors.New("the game had moved on before that reached the host")

// guestConnection is the host's side of one connection: what the guest has been sent on it so far.
type guestConnection struct {
	*Host

	wire   wire[fromGuest, fromHost]
	player record.Player

	offered, underWay, recorded bool
	lastLine                    int
	sentState                   *campaign.State
}

func (s *guestConnection) speak() (<-chan struct{}, error) {
	if chat := s.Chat(); lastLine(chat) != s.lastLine {
		s.lastLine = lastLine(chat)
		if err := s.wire.send(fromHost{Chat: chat}); err != nil {
			return nil, err
		}
	}
	if s.campaign != nil {
		if err := s.sendFront(); err != nil {
			return nil, err
		}
	}
	if s.guest == nil {
		if s.offered || s.offer == nil {
			return nil, nil
		}
		s.offered = true
		return nil, s.wire.send(fromHost{Offer: s.offer})
	}
	more := s.guest.Changed()
	messages := s.news()
	if len(messages) > 0 {
		// The guest learns of nothing that a killed host would forget. If the disk fails, the host is warned and play goes on.
		_ = s.guest.Flush()
	}
	for _, message := range messages {
		if err := s.wire.send(message); err != nil {
			return nil, err
		}
	}
	return more, s.sendRecord()
}

// news takes the guest's updates. They come from its session, and so hold only what its seat may know.
func (s *guestConnection) news() (messages []fromHost) {
	guest := s.guest
	if !s.underWay {
		s.underWay = true
		guest.CatchUp()
		view := guest.View()
		return []fromHost{{
			Start:  &start{Setup: view.Setup, Players: guest.Players(), Seat: view.Seat},
			Update: &update{Steps: guest.History(), View: view.Snapshot(), Undoable: guest.CanUndo()},
		}}
	}
	for {
		before := guest.History()
		u, ok := guest.Next()
		if !ok {
			return messages
		}
		keep := record.Shared(before, guest.History())
		messages = append(messages, fromHost{
			Update: &update{Keep: keep, Steps: guest.History()[keep:], View: u.View.Snapshot(), Undoable: u.Undoable},
		})
	}
}

func (s *guestConnection) sendRecord() error {
	if s.recorded || !s.guest.View().Over() {
		return nil
	}
	s.recorded = true
	r, err := s.guest.Record()
	if err != nil {
		return err
	}
	r.Hosting = nil
	text, err := r.Encode()
	if err != nil {
		return err
	}
	return s.wire.send(fromHost{Record: text})
}

func (s *guestConnection) hear(m fromGuest) error {
	var refusal error
	switch {
	case m.Say != "":
		if err := checkText(m.Say, MaxChat); err != nil {
			return fmt.Errorf("%w: %w", errGarbled, err)
		}
		s.locked(func() { s.addLine(false, m.Say) })
	case m.Order != nil && s.campaign != nil:
		refusal = s.campaign.Order(s.ownSeat.Other(), *m.Order)
	case m.Choice != nil && s.guest == nil && s.offer != nil:
		refusal = s.start(s.player, m.Choice)
	case m.Request != nil:
		refusal = s.carryOut(m.Request)
	case m.Done && s.recorded:
		s.settle()
	}
	if refusal != nil {
		return s.wire.send(fromHost{Refusal: refusal.Error()})
	}
	return nil
}

func (s *guestConnection) carryOut(r *request) (err error) {
	switch {
	case s.guest == nil:
		return errors.New("the game has not started")
	case r.concedes():
		return s.guest.Concede(s.ownSeat.Other())
	case r.At != len(s.guest.History()):
		return errStale
	case r.Action == nil:
		err = s.guest.Undo()
	default:
		err = s.guest.Submit(*r.Action)
	}
	if errors.Is(err, session.ErrBehind) {
		return errStale
	}
	return err
}
