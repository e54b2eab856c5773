package netplay

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"net"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"skirmish/game/bot"
	"skirmish/game/play/record"
	"skirmish/game/play/record/recordtest"
)

// anyPort keeps every test on this machine.
var anyPort = Place{Listen: Loopback + ":0"}

const patience = time.Minute

func bounded(tb testing.TB) context.Context {
	tb.Helper()
	ctx, cancel := context.WithTimeout(tb.Context(), patience)
	tb.Cleanup(cancel)
	return ctx
}

func eventually(tb testing.TB, holds func() bool) {
	tb.Helper()
	require.Eventually(tb, holds, patience, time.Millisecond)
}

// invitation is a short game with both side-modules, in which a bot has the host's seat.
func invitation(tb testing.TB) Invitation {
	tb.Helper()
	library, s := recordtest.Scenario(tb, 2)
	return Invitation{Library: library, Scenario: s, Player: record.Player{Name: "Ana", Bot: "rush"}, Seed: new(uint64(11)), Place: anyPort}
}

func invite(tb testing.TB, in Invitation) *Host {
	tb.Helper()
	h, err := Invite(in)
	require.NoError(tb, err)
	tb.Cleanup(func() { _ = h.Close() })
	return h
}

func join(tb testing.TB, v JoinRequest) *Guest {
	tb.Helper()
	v.Player.Name, v.Patience = "Bo", patience
	g := Join(v)
	tb.Cleanup(func() { _ = g.Close() })
	return g
}

// autoplay plays a link's seat in the background. The function waits for its record.
func autoplay(t *testing.T, link *Link) func() *record.Record {
	t.Helper()
	var r *record.Record
	ctx, done := bounded(t), make(chan error, 1)
	go func() {
		var err error
		r, err = link.Autoplay(ctx, bot.Rush, 1)
		done <- err
	}()
	return func() *record.Record {
		require.NoError(t, <-done)
		return r
	}
}

// playOut has bots finish the game, checks that both sides have the same record, and returns it.
func playOut(t *testing.T, h *Host, g *Guest) *record.Record {
	t.Helper()
	g.Accept(nil)
	hosts, guests := autoplay(t, h.Link), autoplay(t, g.Link)
	theirs, ours := guests(), hosts()
	require.Equal(t, ours.Steps, theirs.Steps)
	require.Equal(t, ours.Seed, theirs.Seed)
	require.Equal(t, ours.StepsFor(h.ownSeat.Other()), g.Session().History())
	return ours
}

func uncut(t *testing.T) *record.Record {
	t.Helper()
	h := invite(t, invitation(t))
	return playOut(t, h, join(t, JoinRequest{Code: h.Code()}))
}

func failure(t *testing.T, g *Guest) error {
	t.Helper()
	eventually(t, func() bool { return g.Status().State == Failed })
	return g.Status().Err
}

func dialHost(t *testing.T, h *Host) net.Conn {
	t.Helper()
	conn, err := new(net.Dialer).DialContext(bounded(t), "tcp", h.hosting.Listen)
	require.NoError(t, err)
	require.NoError(t, conn.SetDeadline(time.Now().Add(patience)))
	t.Cleanup(func() { conn.Close() })
	return conn
}

// puppet is a guest that holds the code and sends whatever a test likes.
type puppet struct {
	wire[json.RawMessage, fromGuest]

	t *testing.T
	// heard is every message so far but the heartbeats.
	heard []string
}

func newPuppet(t *testing.T, h *Host, greeting hello) (*puppet, *welcome) {
	t.Helper()
	config, err := h.Code().tlsConfig(guestRole, hostRole)
	require.NoError(t, err)
	p := &puppet{t: t}
	p.conn, p.most, p.silence = tls.Client(dialHost(t, h), config), mostFromHost, patience
	return p, p.ask(fromGuest{Hello: &greeting}).Welcome
}

func (p *puppet) next() (m fromHost) {
	p.t.Helper()
	for range patience / heartbeat {
		text, err := p.receive()
		require.NoError(p.t, err)
		if string(text) != "{}" {
			p.heard = append(p.heard, string(text))
			require.NoError(p.t, json.Unmarshal(text, &m))
			return m
		}
		require.NoError(p.t, p.send(fromGuest{}))
	}
	require.FailNow(p.t, "the host has nothing to say")
	return m
}

func (p *puppet) ask(m fromGuest) fromHost {
	p.t.Helper()
	require.NoError(p.t, p.send(m))
	return p.next()
}
