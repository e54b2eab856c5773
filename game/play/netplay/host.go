package netplay

import (
	"cmp"
	"errors"
	"net"
	"slices"
	"sync"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/campaignsession"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
	"skirmish/game/scenario"
)

// Place is where a host is to be found.
type Place struct {
	// Listen is an address of this machine, as "host:port", "host" or "port". With no host it is all of them.
	Listen string
	// Advertise goes in the code if the guest must dial another address, such as a router's.
	Advertise string
}

// again returns the code of a game that was hosted before, and the place, which is the old one unless this names another.
func (p Place) again(before *record.Hosting) (Code, Place, error) {
	code, err := ParseCode(before.Code)
	if p.Listen == "" {
		p = Place{Listen: before.Listen, Advertise: cmp.Or(p.Advertise, code.Address)}
	}
	return code, p, err
}

// Invitation is a game to be hosted.
type Invitation struct {
	Library  *scenario.Library
	Scenario scenario.Scenario
	// Player sits in Seat, and the guest in the other.
	Player record.Player
	Seat   battle.Army
	// FixedArmy keeps the guest to the scenario's army.
	FixedArmy bool
	// Seed is nil for one that nobody can foresee.
	Seed  *uint64
	Place Place
	// Dir is the player's folder, for the autosave.
	Dir string
}

// Host listens for one guest, and runs the rules for both.
type Host struct {
	*Link

	code    Code
	hosting record.Hosting
	player  record.Player
	setup   *game.Setup
	ownSeat battle.Army
	// These are nil in a game that was resumed.
	invitation *Invitation
	offer      *Offer
	// campaign is nil for a single battle. Its battles are filed in the player's folder dir.
	campaign *campaignsession.Session
	dir      string

	// seat is held by the one connection that is being served, which alone uses guest.
	seat  sync.Mutex
	guest *session.Session
	// occupant is the latest connection to be given the seat. The link's mutex guards it.
	occupant *occupant
}

type occupant struct {
	instance string
	hangUp   func()
}

// Invite starts listening. The game starts when a guest has accepted the offer.
func Invite(in Invitation) (*Host, error) {
	offer, err := in.offer()
	if err = errors.Join(err, in.Player.Validate()); err != nil {
		return nil, err
	}
	h := &Host{Link: newLink(true), code: newCode(), player: in.Player, setup: offer.Setup, ownSeat: in.Seat, invitation: &in, offer: offer}
	return h.open(in.Place, func() error { return nil })
}

// Resume hosts a saved network game again. At the zero Place it has its old address and code, so that a
// waiting guest comes back by itself. The named bot takes the host's seat, or a person if that is empty.
func Resume(r *record.Record, place Place, bot, dir string) (*Host, error) {
	seat := slices.IndexFunc(r.Players[:], func(p record.Player) bool { return !p.Remote })
	if r.Hosting == nil || seat < 0 {
		return nil, errors.New(cmp.Or(r.Path, "this") + " is not a network game that was hosted here")
	}
	code, place, err := place.again(r.Hosting)
	if err != nil {
		return nil, err
	}
	r = r.Clone()
	r.Players[seat].Bot = bot
	h := &Host{Link: newLink(true), code: code, player: r.Players[seat], setup: r.Match.Setup, ownSeat: battle.Army(seat)}
	h.status = Status{State: Dropped, Peer: r.Players[1-seat]}
	return h.open(place, func() error { return h.share(r, dir) })
}

// Rematch closes a game that is over, and hosts its rematch with the same code.
func (h *Host) Rematch(dir string) (*Host, error) {
	r, err := h.Session().Record()
	if err != nil {
		return nil, err
	}
	h.hangUp()
	next := session.RematchOf(r)
	next.Hosting = r.Hosting
	return Resume(next, Place{}, h.player.Bot, dir)
}

// open takes the port, completes the code, and lets guests in once prepare has succeeded.
func (h *Host) open(place Place, prepare func() error) (*Host, error) {
	config, err := h.code.tlsConfig(hostRole, guestRole)
	if err != nil {
		return nil, err
	}
	listener, err := listen(place.Listen)
	if err != nil {
		return nil, err
	}
	if h.code.Address, err = advertised(place.Advertise, listener.Addr().(*net.TCPAddr).AddrPort()); err == nil {
		h.hosting = record.Hosting{Listen: listener.Addr().String(), Code: h.code.String()}
		err = prepare()
	}
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	(&gate{listener: listener, config: config}).serve(h.ctx, &h.work, h.admit)
	return h, nil
}

// Code returns what the guest is to be told.
func (h *Host) Code() Code { return h.code }

// Battle returns the game as it was offered or resumed, and the host's seat in it.
func (h *Host) Battle() (*game.Setup, battle.Army) { return h.setup, h.ownSeat }

func (h *Host) share(r *record.Record, dir string) error {
	r.Hosting = &h.hosting
	local, guest, err := session.Share(r, dir, h.hangUp)
	if err == nil {
		h.guest = guest
		h.begin(local)
	}
	return err
}

// start begins the game that was offered, with the guest's choice of army.
func (h *Host) start(guest record.Player, c *choice) error {
	in := h.invitation
	setup, err := in.setup(h.offer, c.Army)
	if err != nil {
		return err
	}
	var players [2]record.Player
	players[in.Seat], players[in.Seat.Other()] = in.Player, guest
	seed := session.NewSeed()
	if in.Seed != nil {
		seed = *in.Seed
	}
	return h.share(record.New(setup, players, seed, 0), in.Dir)
}

// admit greets a connection that holds the code, and serves it if it can have the seat.
func (h *Host) admit(conn net.Conn, hangUp func()) {
	w := wire[fromGuest, fromHost]{conn: conn, most: mostFromGuest, silence: silence}
	first, err := w.receive()
	if err != nil || first.Hello == nil || first.Hello.Player.Validate() != nil {
		return
	}
	claim := &occupant{instance: first.Hello.Instance, hangUp: hangUp}
	answer := &welcome{Protocol: protocol, Player: h.player}
	if !h.seats(first.Hello, claim, answer) {
		_ = w.send(fromHost{Welcome: answer}) // the connection ends either way
		return
	}
	h.seat.Lock()
	defer h.seat.Unlock()
	guest := first.Hello.Player
	guest.Remote = true
	if h.campaign != nil && h.guest == nil {
		h.campaign.Seat(h.ownSeat.Other(), guest)
	}
	if err = w.send(fromHost{Welcome: answer}); err == nil {
		h.locked(func() { h.status = Status{State: Connected, Peer: guest} })
		err = w.converse(h.ctx, &guestConnection{Host: h, wire: w, player: guest}, h.wake)
	}
	h.release(claim, err)
}

// seats reports whether a greeting gets the seat, and otherwise puts the reason in the answer.
func (h *Host) seats(greeting *hello, claim *occupant, answer *welcome) bool {
	switch {
	case greeting.Protocol != protocol:
		h.locked(func() { h.status.Err = mismatch(protocol, greeting.Protocol) })
		return false
	case greeting.Rematch && h.over():
		h.settle() // only a guest who has the record asks
		answer.NoRematchYet = true
		return false
	}
	answer.SeatTaken = !h.claim(claim)
	return !answer.SeatTaken
}

func (h *Host) over() bool {
	s := h.Session()
	if s == nil {
		return false
	}
	r, err := s.Record()
	return err == nil && r.Match.Over()
}

// claim gives the seat to a connection, unless another guest is in it. The same guest's old connection is ended.
func (h *Host) claim(claim *occupant) (ok bool) {
	h.locked(func() {
		if ok = h.occupant == nil || h.occupant.instance == claim.instance; !ok {
			return
		}
		if h.occupant != nil {
			h.occupant.hangUp()
		}
		h.occupant = claim
	})
	return ok
}

func (h *Host) release(claim *occupant, why error) {
	h.locked(func() {
		if h.occupant != claim {
			return
		}
		h.occupant, h.status.State = nil, Dropped
		if errors.Is(why, errGarbled) {
			h.status.Err = errors.New("the guest " + errGarbled.Error())
		}
	})
}
