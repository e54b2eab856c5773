package netplay

import (
	"errors"
	"slices"

	"skirmish/game/campaign"
	"skirmish/game/engine/battle"
	"skirmish/game/play/campaignsession"
	"skirmish/game/play/record"
)

// Front is a hosted campaign as its guest is shown it. One link lasts from the front to the end of
// the next battle. The host then hosts again, and the guest joins again, as they do for a rematch.
type Front struct {
	// State travels with its Campaign only the first time on a connection.
	State   *campaign.State  `json:"state"`
	Players [2]record.Player `json:"players"`
	Seat    battle.Army      `json:"seat"`
}

// HostCampaign hosts a campaign that has a remote player. At the zero Place, one that was hosted before has its old address and code.
func HostCampaign(played *campaignsession.Session, place Place, dir string) (*Host, error) {
	players := played.Players()
	if players[0].Remote == players[1].Remote {
		return nil, errors.New("this is not a campaign between a host and a guest")
	}
	seat := slices.IndexFunc(players[:], func(p record.Player) bool { return !p.Remote })
	h := &Host{Link: newLink(true), code: newCode(), player: players[seat], ownSeat: battle.Army(seat), campaign: played, dir: dir}
	if hosting := played.Hosting(); hosting != nil {
		var err error
		if h.code, place, err = place.again(hosting); err != nil {
			return nil, err
		}
		h.status = Status{State: Dropped, Peer: players[1-seat]}
	}
	return h.open(place, func() error {
		played.Host(h.hosting)
		return h.shareBattle()
	})
}

// shareBattle starts the game if the campaign has come to a battle.
func (h *Host) shareBattle() error {
	r, err := h.campaign.Battle()
	if err != nil || r == nil {
		return err
	}
	return h.share(r, h.dir)
}

// Order carries out an order for the host's army in a campaign, or says why not.
func (h *Host) Order(o campaign.Order) error {
	err := h.campaign.Order(h.ownSeat, o)
	h.tell(func() {})
	return err
}

// sendFront begins the battle if both armies are ready, and tells the guest how the campaign stands.
func (s *guestConnection) sendFront() error {
	if s.guest == nil {
		if err := s.shareBattle(); err != nil {
			s.locked(func() { s.status.Err = err })
		}
	}
	// The guest goes on from the state that the battle began in, so it is not told when the host has gone on first.
	state := s.campaign.State()
	if state == s.sentState || s.underWay {
		return nil
	}
	sent := *state
	if s.sentState != nil {
		sent.Campaign = nil
	}
	s.sentState = state
	return s.wire.send(fromHost{Front: &Front{State: &sent, Players: s.campaign.Players(), Seat: s.ownSeat.Other()}})
}

func (s *hostConnection) takeFront(front *Front) error {
	if front.State == nil || front.Seat > 1 {
		return errors.New("a campaign with no armies or seat")
	}
	if known := s.Front(); known != nil && front.State.Campaign == nil {
		front.State.Campaign = known.State.Campaign
	}
	if err := errors.Join(front.State.Validate(), front.Players[0].Validate(), front.Players[1].Validate()); err != nil {
		return err
	}
	s.locked(func() { s.front = front })
	s.markOffered()
	return nil
}

// Front returns the campaign that the host is playing, for reading only, or nil if there is none so far.
func (g *Guest) Front() (front *Front) {
	g.locked(func() { front = g.front })
	return front
}

// Order sends an order for the guest's army, once at most. Its outcome shows in Front, or a refusal in Status.
func (g *Guest) Order(o campaign.Order) (err error) {
	g.tell(func() {
		if g.status.State != Connected {
			err = errNoConnection
			return
		}
		g.unsent, g.status.Err = append(g.unsent, fromGuest{Order: &o}), nil
	})
	return err
}
