package netplay

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"slices"
	"sync"
	"time"
)

// mostUnproven is how many connections may be waiting to prove that they hold the code.
const mostUnproven = 64

// acceptPause spares the processor while the system has no room for another connection.
const acceptPause = 50 * time.Millisecond

// gate lets through only connections that hold the code. Until then they get no byte of the game.
type gate struct {
	listener net.Listener
	config   *tls.Config

	mu       sync.Mutex
	unproven []net.Conn
}

// serve calls admitted for each connection that holds the code, on a goroutine of the group, until the context ends.
// Calling hangUp, or returning, closes that connection.
func (g *gate) serve(ctx context.Context, group *sync.WaitGroup, admitted func(conn net.Conn, hangUp func())) {
	group.Go(func() {
		<-ctx.Done()
		g.listener.Close()
	})
	group.Go(func() {
		for {
			conn, err := g.listener.Accept()
			if errors.Is(err, net.ErrClosed) {
				return
			}
			if err != nil {
				time.Sleep(acceptPause)
				continue
			}
			g.queue(conn)
			group.Go(func() {
				hangUp := func() { conn.Close() }
				defer hangUp()
				defer context.AfterFunc(ctx, hangUp)()
				if secured, err := g.challenge(conn); err == nil {
					admitted(secured, hangUp)
				}
			})
		}
	})
}

// queue makes room by dropping the longest waiter, so that idle connections cannot keep the guest out.
func (g *gate) queue(conn net.Conn) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if len(g.unproven) == mostUnproven {
		g.unproven[0].Close()
		g.unproven = g.unproven[1:]
	}
	g.unproven = append(g.unproven, conn)
}

func (g *gate) challenge(conn net.Conn) (net.Conn, error) {
	secured := tls.Server(conn, g.config)
	err := conn.SetDeadline(time.Now().Add(silence))
	if err == nil {
		err = secured.Handshake()
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.unproven = slices.DeleteFunc(g.unproven, func(c net.Conn) bool { return c == conn })
	return secured, err
}
