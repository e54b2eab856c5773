package netplay

import (
	"bytes"
	"crypto/tls"
	"encoding/binary"
	"encoding/json"
	"io"
	"net"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
	"skirmish/game/text/battlelog"
)

func TestTheHostRefusesActionsOutOfTurnOrForItsOwnArmy(t *testing.T) {
	in := invitation(t)
	in.Player.Bot = ""
	h := invite(t, in)
	p, _ := newPuppet(t, h, hello{Protocol: protocol})
	require.NotNil(t, p.next().Offer)
	ask := func(at int, a *game.Action) fromHost { return p.ask(fromGuest{Request: &request{At: at, Action: a}}) }
	assert.Contains(t, ask(0, &autoDeploy).Refusal, "not started")
	require.NotNil(t, p.ask(fromGuest{Choice: &choice{}}).Start)

	host := h.Session()
	assert.Equal(t, game.ErrNotYourTurn.Error(), ask(0, &autoDeploy).Refusal)
	hostsFigure := game.Action{Battle: host.View().Battle.Options(nil, battle.Place, 0)[0]}
	require.NoError(t, host.Submit(autoDeploy))
	p.next()
	assert.Equal(t, game.ErrNotYourTurn.Error(), ask(1, nil).Refusal, "the host's action is not the guest's to undo")
	host.CatchUp()
	require.NoError(t, host.Submit(game.Action{}))
	p.next()

	assert.Equal(t, battle.NotYourFigure.Error(), ask(2, &hostsFigure).Refusal)
	assert.Equal(t, session.ErrNothingToUndo.Error(), ask(2, nil).Refusal)
	require.NotNil(t, ask(2, &autoDeploy).Update)
	assert.Equal(t, errStale.Error(), ask(2, &game.Action{}).Refusal, "a request counts once")
	host.CatchUp()
	assert.Len(t, host.History(), 3)
}

func TestStrangersGetNothingAndDisturbNothing(t *testing.T) {
	h := invite(t, invitation(t))
	wrong := newCode()
	wrong.Address = h.Code().Address
	require.ErrorContains(t, failure(t, join(t, JoinRequest{Code: wrong})), "not the game that this code is for")

	// This one does not care who the host is, and greets it all the same.
	config, err := wrong.tlsConfig(guestRole, hostRole)
	require.NoError(t, err)
	config.VerifyConnection = nil
	w := wire[fromHost, fromGuest]{conn: tls.Client(dialHost(t, h), config), most: mostFromHost, silence: patience}
	_ = w.send(fromGuest{Hello: &hello{Protocol: protocol}}) // the host may have hung up already
	_, err = w.receive()
	require.Error(t, err)

	garbage := dialHost(t, h)
	_, err = garbage.Write([]byte("GET / HTTP/1.1\r\n\r\n"))
	require.NoError(t, err)
	answer, _ := io.ReadAll(garbage)
	assert.Empty(t, answer)

	first := dialHost(t, h)
	for range mostUnproven {
		dialHost(t, h)
	}
	_, err = first.Read(make([]byte, 1))
	require.ErrorIs(t, err, io.EOF, "the longest stalled connection makes room")
	assert.Equal(t, Status{}, h.Status())
	assert.Equal(t, uncut(t).Steps, playOut(t, h, join(t, JoinRequest{Code: h.Code()})).Steps)
}

func TestAGuestsGarbageEndsOnlyItsConnection(t *testing.T) {
	h := invite(t, invitation(t))
	framed := func(text string) []byte {
		return append(binary.BigEndian.AppendUint32(nil, uint32(len(text))), text...)
	}
	for _, garbage := range [][]byte{
		{0xff, 0xff, 0xff, 0xff}, framed("{{{"), framed(`{"request":{"action":{"battle":{"kind":"cheat"}}}}`), framed(`{"say":"\u001b[2J"}`),
	} {
		p, _ := newPuppet(t, h, hello{Protocol: protocol})
		p.next()
		_, err := p.conn.Write(garbage)
		require.NoError(t, err)
		_, err = io.ReadAll(p.conn)
		require.NotErrorIs(t, err, os.ErrDeadlineExceeded)
		require.ErrorContains(t, h.Status().Err, "the guest sent something", "%q", garbage)
	}
	playOut(t, h, join(t, JoinRequest{Code: h.Code()}))
}

func TestASilentOrHalfSentMessageTimesOut(t *testing.T) {
	for _, sent := range []string{"", "\x00\x00\x00\x09{"} {
		ours, theirs := net.Pipe()
		go func() { _, _ = theirs.Write([]byte(sent)) }()
		w := wire[fromGuest, fromHost]{conn: ours, most: mostFromGuest, silence: 20 * time.Millisecond}
		_, err := w.receive()
		require.ErrorIs(t, err, os.ErrDeadlineExceeded)
		require.ErrorIs(t, w.send(fromHost{}), os.ErrDeadlineExceeded, "nor does a side that will not read block the other")
		ours.Close()
	}
}

func TestFailuresToMeetSayWhatToDo(t *testing.T) {
	in := invitation(t)
	h := invite(t, in)
	in.Place.Listen = h.Code().Address
	_, err := Invite(in)
	require.ErrorContains(t, err, "choose another port")

	_, answer := newPuppet(t, h, hello{Protocol: protocol + 1})
	assert.Equal(t, protocol, answer.Protocol)
	require.ErrorContains(t, h.Status().Err, "the host has an older Skirmish and must update")
	assert.Equal(t, Waiting, h.Status().State)

	g := Join(JoinRequest{Code: h.Code(), Patience: time.Millisecond})
	defer g.Close()
	_, err = g.AwaitOffer(bounded(t))
	require.NoError(t, err)
	require.NoError(t, h.Close())
	require.ErrorContains(t, failure(t, g), "join again with the same code")
	require.ErrorContains(t, failure(t, join(t, JoinRequest{Code: h.Code()})), "cannot reach the host at "+h.Code().Address)
}

// pretend is a host that holds the code, and answers a guest's greeting with the given messages.
func pretend(t *testing.T, messages ...string) Code {
	t.Helper()
	listener, err := listen(anyPort.Listen)
	require.NoError(t, err)
	t.Cleanup(func() { listener.Close() })
	code := codeAt(listener.Addr().String())
	config, err := code.tlsConfig(hostRole, guestRole)
	require.NoError(t, err)
	go func() {
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		defer conn.Close()
		w := wire[fromGuest, json.RawMessage]{conn: tls.Server(conn, config), most: mostFromGuest, silence: patience}
		_, _ = w.receive()
		for _, message := range messages {
			_ = w.send(json.RawMessage(message))
		}
		_, _ = w.receive()
	}()
	return code
}

func TestTheGuestRefusesANewerHostAndBadData(t *testing.T) {
	err := failure(t, join(t, JoinRequest{Code: pretend(t, `{"welcome":{"protocol":99}}`)}))
	require.ErrorContains(t, err, "the guest has an older Skirmish and must update")

	in := invitation(t)
	offer, err := in.offer()
	require.NoError(t, err)
	text, err := json.Marshal(fromHost{Offer: offer})
	require.NoError(t, err)
	inArmy, inRoster := bytes.Index(text, []byte(`"defense":`)), bytes.LastIndex(text, []byte(`"defense":`))
	for _, at := range []int{inArmy, inRoster} {
		bad := bytes.Clone(text)
		bad[at+len(`"defense":`)] = '9'
		greeting, _ := json.Marshal(fromHost{Welcome: &welcome{Protocol: protocol}})
		g := join(t, JoinRequest{Code: pretend(t, string(greeting), string(bad))})
		require.ErrorContains(t, failure(t, g), "defense")
		assert.Nil(t, g.Offer())
	}
}

// tap is a connection that keeps the bodies of the messages written to it.
type tap struct {
	net.Conn

	bodies [][]byte
}

func (*tap) SetWriteDeadline(time.Time) error { return nil }

func (t *tap) Write(data []byte) (int, error) {
	t.bodies = append(t.bodies, bytes.Clone(data[lengthBytes:]))
	return len(data), nil
}

// serviceOnTap is a host's side of a connection with no network under it.
func serviceOnTap(tb testing.TB, in Invitation, hostSeat battle.Army) (*guestConnection, *tap) {
	tb.Helper()
	in.Player.Bot, in.Seat = "", hostSeat
	offer, err := in.offer()
	require.NoError(tb, err)
	sent := new(tap)
	h := &Host{Link: newLink(true), invitation: &in, offer: offer}
	tb.Cleanup(func() { _ = h.Close() })
	return &guestConnection{Host: h, wire: wire[fromGuest, fromHost]{conn: sent}, player: record.Player{Remote: true}}, sent
}

// overhear returns a guest that has been sent a message a line, up to the first that it refuses.
func overhear(lines []byte) *Guest {
	g := &Guest{Link: newLink(false), offered: make(chan struct{})}
	s := &hostConnection{Guest: g, wire: wire[fromHost, fromGuest]{conn: new(tap)}}
	for line := range bytes.Lines(lines) {
		var m fromHost
		if json.Unmarshal(line, &m) != nil || s.hear(m) != nil {
			break
		}
	}
	return g
}

// The fuzzers take one message a line.
func FuzzMessagesToTheHost(f *testing.F) {
	f.Add([]byte(`{"say":"hi"}
{"choice":{"army":{"name":"Mine","units":["2x Grunt","Jackal"]}}}
{"request":{"at":0,"action":{"battle":{"kind":"place","figure":1,"hex":"0,5","facing":"east"}}}}
{"request":{"at":1}}
{"request":{"at":0,"action":{"battle":{"kind":"auto deploy"}}}}
{"request":{"at":1,"action":{"module":"mission command","command":{"kind":"play","card":"hero","place":3}}}}
{"request":{"at":1,"action":{}}}
{"done":true}`))
	in := invitation(f)
	f.Fuzz(func(t *testing.T, lines []byte) {
		s, _ := serviceOnTap(t, in, 1)
		for line := range bytes.Lines(lines) {
			var m fromGuest
			if json.Unmarshal(line, &m) == nil {
				_ = s.hear(m) // an error ends the connection, and the guest may come again
				_, err := s.speak()
				require.NoError(t, err)
			}
		}
		if s.guest != nil {
			r, err := s.guest.Record()
			require.NoError(t, err)
			require.Nil(t, record.NewReplay(r).Divergence)
			for _, step := range r.Steps {
				require.Zero(t, step.Seat, "the guest moved for the host")
			}
		}
	})
}

func FuzzMessagesToTheGuest(f *testing.F) {
	in := invitation(f)
	in.Scenario.Rounds, in.FixedArmy = 1, true
	for army := range in.Scenario.Armies {
		in.Scenario.Armies[army].Squads = in.Scenario.Armies[army].Squads[:1]
	}
	s, sent := serviceOnTap(f, in, 1)
	speak := func() {
		_, err := s.speak()
		require.NoError(f, err)
	}
	require.NoError(f, s.Say("hi"))
	speak()
	require.NoError(f, s.hear(fromGuest{Choice: &choice{}}))
	for speak(); !s.guest.View().Over(); speak() {
		mover := [2]*session.Session{s.guest, s.Session()}[s.guest.View().Turn()]
		mover.CatchUp()
		require.NoError(f, mover.Submit(bot.New(bot.Rush).Choose(mover.View())))
	}
	f.Add(bytes.Join(sent.bodies, []byte("\n")))
	f.Add(sent.bodies[1])
	f.Add(bytes.Join(sent.bodies[2:5], []byte("\n")))

	f.Fuzz(func(t *testing.T, lines []byte) {
		g := overhear(lines)
		if offer := g.Offer(); offer != nil {
			_ = offer.Check(offer.Army)
		}
		if game := g.Session(); game != nil {
			game.CatchUp()
			var told battlelog.Log
			for _, step := range game.History() {
				for _, e := range step.Events {
					told.Add(game.View(), e)
				}
			}
			if game.Ready() {
				require.NoError(t, game.Submit(bot.New(bot.Random).Choose(game.View())))
			}
		}
	})
}
