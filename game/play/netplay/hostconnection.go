package netplay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"skirmish/data/files/names"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
)

// longestRefusal bounds the host's reason for refusing, which may list a fault for each squad of an army.
const longestRefusal = 2000

// hostConnection is the guest's side of one connection: what has been sent on it so far.
type hostConnection struct {
	*Guest

	wire wire[fromHost, fromGuest]

	// inLobby and inStep say what the host has sent on this connection: an offer, or the running game.
	inLobby, inStep bool
	sentChoice      *choice
	sentRequest     *request
}

func (s *hostConnection) speak() (<-chan struct{}, error) {
	var messages []fromGuest
	s.locked(func() {
		messages, s.unsent = s.unsent, nil
		if s.inLobby && s.choice != nil && s.choice != s.sentChoice {
			s.sentChoice = s.choice
			messages = append(messages, fromGuest{Choice: s.choice})
		}
		if s.inStep && s.pending != nil && s.pending != s.sentRequest {
			s.sentRequest = s.pending
			messages = append(messages, fromGuest{Request: s.pending})
		}
	})
	for _, message := range messages {
		if err := s.wire.send(message); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

func (s *hostConnection) hear(m fromHost) (err error) {
	switch {
	case m.Offer != nil:
		err = s.takeOffer(m.Offer)
	case m.Front != nil:
		err = s.takeFront(m.Front)
	case m.Update != nil:
		err = s.takeUpdate(m.Start, m.Update)
	case m.Refusal != "":
		err = s.takeRefusal(names.Tidy(m.Refusal))
	case m.Chat != nil:
		err = s.takeChat(m.Chat)
	case m.Record != nil:
		if err = s.takeRecord(m.Record); err == nil {
			defer s.settle()
			return s.wire.send(fromGuest{Done: true})
		}
	}
	if err != nil {
		return fmt.Errorf("%w: %w", errGarbled, err)
	}
	return nil
}

func (s *hostConnection) takeOffer(offer *Offer) error {
	if err := offer.validate(); err != nil {
		return err
	}
	s.inLobby = true
	s.locked(func() { s.offer = cmp.Or(s.offer, offer) })
	s.markOffered()
	return nil
}

func (s *hostConnection) takeRefusal(reason string) error {
	if runes := []rune(reason); len(runes) > longestRefusal {
		reason = string(runes[:longestRefusal])
	}
	if err := checkText(reason, longestRefusal); err != nil {
		return err
	}
	refusal := errors.New("the host refused that: " + reason)
	if s.start == nil {
		s.locked(func() { s.choice, s.status.Err = nil, refusal })
		select {
		case s.refused <- refusal:
		default:
		}
		return nil
	}
	s.locked(func() { s.pending = nil })
	s.Session().Refuse(refusal)
	return nil
}

func (s *hostConnection) takeChat(chat []Line) error {
	chat = chat[max(0, len(chat)-keptChat):]
	for _, line := range chat {
		if err := checkText(line.Text, MaxChat); err != nil {
			return err
		}
	}
	s.locked(func() { s.chat = chat })
	return nil
}

func (s *start) validate() error {
	if s == nil || s.Setup == nil || s.Seat > 1 {
		return errors.New("a game with no battle or seat")
	}
	return errors.Join(s.Players[0].Validate(), s.Players[1].Validate())
}

// takeUpdate brings the session to where the host is. Opening is set in the first update of a connection.
func (s *hostConnection) takeUpdate(opening *start, u *update) error {
	started := s.start
	if started == nil {
		if err := opening.validate(); err != nil {
			return err
		}
		started = opening
	}
	view, err := u.View.View(started.Setup)
	if err != nil {
		return err
	}
	if view.Seat != started.Seat || u.Keep < 0 || u.Keep > len(s.history) || u.Keep+len(u.Steps) > record.MaxSteps {
		return errors.New("an update that is not for this seat or this step")
	}
	if err := record.CheckSteps(u.Steps, view); err != nil {
		return err
	}
	unchanged := opening != nil && slices.EqualFunc(s.history, u.Steps, record.Step.Equal)
	next := session.Update{View: view, Undoable: u.Undoable, Jumped: opening != nil || u.Keep != len(s.history) || len(u.Steps) != 1}
	s.history, s.inStep = append(s.history[:u.Keep], u.Steps...), true
	if next.Jumped {
		next.History = slices.Clone(s.history)
	} else {
		next.Step = u.Steps[0]
	}
	switch {
	case s.start == nil:
		s.start = started
		seating := session.Seating{Players: started.Players, Plays: [2]bool{started.Seat == 0, started.Seat == 1}}
		s.begin(session.New(remote{s.Guest}, seating, next, s.joining.Dir))
	case !unchanged:
		// Only the guest acts in its turn, so any change is the answer to its request. A concession may be out of turn.
		s.locked(func() {
			if view.Over() || !s.pending.concedes() {
				s.pending = nil
			}
		})
		s.Session().Deliver(next)
	}
	return nil
}

func (s *hostConnection) takeRecord(text []byte) error {
	r, err := record.Decode("the record", text)
	if err != nil {
		return err
	}
	if s.start == nil || !r.Match.Over() || !slices.EqualFunc(r.StepsFor(s.start.Seat), s.history, record.Step.Equal) {
		return errors.New("a record that is not of the game that was played")
	}
	if s.Settled() {
		return nil
	}
	r.Hosting = nil
	saver := record.NewAutosaver(r, s.joining.Dir)
	saver.Offer(r)
	_ = saver.Flush() // the session tells of a failure, and the save is tried again
	s.locked(func() { s.record, s.saver = r, saver })
	return nil
}
