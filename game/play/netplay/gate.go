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

// mostKnocking is how many connections may be waiting to prove that they hold the code.
const mostKnocking = 64

// acceptPause spares the processor while the system has no room for another connection.
const acceptPause = 50 * time.Millisecond

// gate lets through only connections that hold the code. Until then they get no byte of the game.
type gate struct {
	listener net.Listener
	config   *tls.Config

	mu       sync.Mutex
	knocking []net.Conn
}

// keep calls admitted for each connection that holds the code, on a goroutine of the group, until the context ends.
// Calling hangUp, or returning, closes that connection.
func (d *gate) keep(ctx context.Context, group *sync.WaitGroup, admitted func(conn net.Conn, hangUp func())) {
	group.Go(func() {
		<-ctx.Done()
		d.listener.Close()
	})
	group.Go(func() {
		for {
			conn, err := d.listener.Accept()
			if errors.Is(err, net.ErrClosed) {
				return
			}
			if err != nil {
				time.Sleep(acceptPause)
				continue
			}
			d.queue(conn)
			group.Go(func() {
				hangUp := func() { conn.Close() }
				defer hangUp()
				defer context.AfterFunc(ctx, hangUp)()
				if secured, err := d.challenge(conn); err == nil {
					admitted(secured, hangUp)
				}
			})
		}
	})
}

// queue makes room by dropping the longest waiter, so that idle connections cannot keep the guest out.
func (d *gate) queue(conn net.Conn) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.knocking) == mostKnocking {
		d.knocking[0].Close()
		d.knocking = d.knocking[1:]
	}
	d.knocking = append(d.knocking, conn)
}

func (d *gate) challenge(conn net.Conn) (net.Conn, error) {
	secured := tls.Server(conn, d.config)
	err := conn.SetDeadline(time.Now().Add(silence))
	if err == nil {
		err = secured.Handshake()
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.knocking = slices.DeleteFunc(d.knocking, func(c net.Conn) bool { return c == conn })
	return secured, err
}
