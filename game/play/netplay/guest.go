package netplay

import (
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"sync"
	"time"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
	"skirmish/units"
)

// The pause before dialling again doubles from the first of these to the second.
const (
	shortestPause = 20 * time.Millisecond
	longestPause  = time.Second
)

var errSeatTaken = errors.New("somebody is already in the guest's seat. If that was you, try again in ten seconds")

// JoinRequest is a game to be joined.
type JoinRequest struct {
	Code   Code
	Player record.Player
	// Dir is the player's folder, where the record goes once the game is over.
	Dir string
	// Patience is how long to keep trying after a connection is lost. With 0 it is until the guest is closed.
	Patience time.Duration

	// Rematch waits for the host to follow a game that is over with the next, or with its campaign's front.
	Rematch bool

	// dial stands in for the network in tests.
	dial func(ctx context.Context, network, address string) (net.Conn, error)
}

// Guest plays a seat in a game that a host runs.
type Guest struct {
	*Link

	joining  JoinRequest
	instance string
	offered  chan struct{} // closes at the first offer or front
	offering sync.Once
	refused  chan error // holds a refusal of the army for whoever waits

	// These are the conversation's own.
	start   *start
	history []record.Step

	// The link's mutex guards these.
	offer   *Offer
	front   *Front
	choice  *choice
	pending *request // sent again on each connection until it is answered
	record  *record.Record
	saver   *record.Autosaver
}

// Join starts to connect, in the background. Status tells how that goes.
func Join(v JoinRequest) *Guest {
	if v.dial == nil {
		v.dial = new(net.Dialer).DialContext
	}
	g := &Guest{Link: newLink(false), joining: v, instance: rand.Text(), offered: make(chan struct{}), refused: make(chan error, 1)}
	g.work.Go(func() {
		err := g.stayConnected()
		if g.ctx.Err() == nil {
			g.locked(func() { g.status.State, g.status.Err = Failed, err })
			g.stop(err)
		}
	})
	return g
}

// stayConnected returns why it has given up.
func (g *Guest) stayConnected() error {
	config, err := g.joining.Code.tlsConfig(guestRole, hostRole)
	if err = errors.Join(err, g.joining.Player.Validate()); err != nil {
		return err
	}
	lost, pause := time.Now(), time.Duration(0)
	for g.ctx.Err() == nil {
		err := g.connect(config)
		switch state := g.Status().State; {
		case errors.Is(err, errGarbled):
			return fmt.Errorf("the host %w", err)
		case state == Waiting && !g.joining.Rematch, state == Failed:
			return err
		case state == Connected:
			lost, pause, err = time.Now(), 0, nil
		case g.joining.Patience > 0 && time.Since(lost) > g.joining.Patience:
			return fmt.Errorf("the host has not come back in %v; join again with the same code once it has: %w", g.joining.Patience, err)
		}
		if !errors.Is(err, errSeatTaken) && !errors.Is(err, errStranger) {
			err = nil // that the host cannot be reached is what Dropped means
		}
		g.locked(func() { g.status.State, g.status.Err, g.unsent = Dropped, err, nil })
		if g.Settled() {
			<-g.ctx.Done()
		}
		select {
		case <-time.After(pause):
		case <-g.ctx.Done():
		}
		pause = min(max(2*pause, shortestPause), longestPause)
	}
	return nil
}

// connect runs one connection to its end.
func (g *Guest) connect(config *tls.Config) error {
	address := g.joining.Code.Address
	ctx, cancel := context.WithTimeout(g.ctx, silence)
	defer cancel()
	conn, err := g.joining.dial(ctx, "tcp", address)
	if err != nil {
		return fmt.Errorf("cannot reach the host at %s (%w). Check that it is still hosting, that you share a network "+
			"or its router forwards that port, and that its firewall lets Skirmish in", address, rootCause(err))
	}
	defer conn.Close()
	defer context.AfterFunc(g.ctx, func() { conn.Close() })()
	secured := tls.Client(conn, config)
	if err := secured.HandshakeContext(ctx); err != nil {
		return fmt.Errorf("what answers at %s is not the game that this code is for (%w). Ask the host for the code again: each game has its own",
			address, rootCause(err))
	}
	w := wire[fromHost, fromGuest]{conn: secured, most: mostFromHost, silence: silence}
	if err := g.greet(w); err != nil {
		return err
	}
	return w.converse(g.ctx, &hostConnection{Guest: g, wire: w}, g.wake)
}

func (g *Guest) greet(w wire[fromHost, fromGuest]) error {
	var answer fromHost
	rematch := g.joining.Rematch && g.start == nil
	err := w.send(fromGuest{Hello: &hello{Protocol: protocol, Instance: g.instance, Player: g.joining.Player, Rematch: rematch}})
	if err == nil {
		answer, err = w.receive()
	}
	switch {
	case errors.Is(err, errGarbled):
		return err
	case err != nil:
		return fmt.Errorf("the host hung up (%w). Try again", rootCause(err))
	case answer.Welcome == nil || answer.Welcome.Player.Validate() != nil:
		return fmt.Errorf("%w: no greeting", errGarbled)
	case answer.Welcome.Protocol != protocol:
		err := mismatch(answer.Welcome.Protocol, protocol)
		g.locked(func() { g.status.State, g.status.Err = Failed, err })
		return err
	case answer.Welcome.SeatTaken:
		return errSeatTaken
	case answer.Welcome.NoRematchYet:
		return errors.New("the host has not started the rematch")
	}
	g.locked(func() { g.status = Status{State: Connected, Peer: answer.Welcome.Player} })
	return nil
}

func (g *Guest) markOffered() { g.offering.Do(func() { close(g.offered) }) }

// Offer returns the game that the host proposes, or nil if none has come. A game that is under way starts without one.
func (g *Guest) Offer() (offer *Offer) {
	g.locked(func() { offer = g.offer })
	return offer
}

// AwaitOffer waits for the offer, and returns nil if the game is under way already.
func (g *Guest) AwaitOffer(ctx context.Context) (*Offer, error) {
	select {
	case <-g.offered:
	case <-g.started:
	case <-g.ctx.Done():
		return nil, context.Cause(g.ctx)
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if front := g.Front(); front != nil && !front.State.Ready() {
		return nil, errors.New("the host is between the battles of a campaign, which needs the window: join without --bot")
	}
	return g.Offer(), nil
}

// Accept takes the offer with an army, or with the scenario's if that is nil. The host may still refuse the army, in Status.
func (g *Guest) Accept(army *units.Army) {
	g.tell(func() { g.choice, g.status.Err = &choice{Army: army}, nil })
}

// AcceptAndWait is Accept that waits for the game to start, or returns the host's refusal.
func (g *Guest) AcceptAndWait(ctx context.Context, army *units.Army) error {
	g.Accept(army)
	select {
	case <-g.started:
		return nil
	case err := <-g.refused:
		return err
	case <-g.ctx.Done():
		return context.Cause(g.ctx)
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Accepted reports whether the guest has taken the offer and has not been refused.
func (g *Guest) Accepted() (accepted bool) {
	g.locked(func() { accepted = g.choice != nil })
	return accepted
}

// remote is the host as the referee of the guest's session.
type remote struct{ guest *Guest }

func (r remote) Submit(from *session.Session, a game.Action) error { return r.ask(from, &a) }

func (r remote) Undo(from *session.Session) error { return r.ask(from, nil) }

func (r remote) Concede(from *session.Session, _ battle.Army) error {
	return r.ask(from, &game.Action{Module: game.Concession})
}

func (r remote) ask(from *session.Session, a *game.Action) error {
	if err := context.Cause(r.guest.ctx); err != nil {
		return err
	}
	r.guest.tell(func() { r.guest.pending = &request{At: len(from.History()), Action: a} })
	return nil
}

func (r remote) Record() (whole *record.Record, err error) {
	r.guest.locked(func() { whole = r.guest.record })
	if whole == nil {
		return nil, errors.New("the host keeps this game, and sends you its record once it is over")
	}
	return whole.Clone(), nil
}

func (r remote) Autosaver() (saver *record.Autosaver) {
	r.guest.locked(func() { saver = r.guest.saver })
	return saver
}

func (r remote) Close() error {
	r.guest.hangUp()
	return r.Autosaver().Close()
}
