// Package netplay joins two machines in one game. The host runs the rules and
// the guest gets only its seat's view, over TLS that the join code keys.
package netplay

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"skirmish/data/files/names"
	"skirmish/game/bot"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
)

// MaxChat is the most characters in a line of chat.
const MaxChat = 200

// keptChat is how many of the latest lines are kept.
const keptChat = 100

var errNoConnection = errors.New("there is no connection to send that on")

// State is how a connection stands.
type State uint8

// The states.
const (
	// Waiting is before the two sides first meet.
	Waiting State = iota
	Connected
	// Dropped lasts until the guest, which keeps trying, is back.
	Dropped
	// Failed is final.
	Failed
)

// Status is what a player is shown of the connection.
type Status struct {
	State State
	// Peer is the other player, once known.
	Peer record.Player
	// Err is why it failed, or else the latest thing that went wrong.
	Err error
}

// Line is one line of chat.
type Line struct {
	// Number counts from 1.
	Number   int    `json:"number"`
	FromHost bool   `json:"from_host,omitempty"`
	Text     string `json:"text"`
}

// Link is what a Host and a Guest have in common. Any goroutine may use it.
type Link struct {
	isHost bool
	ctx    context.Context
	stop   context.CancelCauseFunc
	work   sync.WaitGroup
	// wake tells the conversation that there is something new to say.
	wake chan struct{}
	// started closes once there is a session, and settled once the guest has the record.
	started, settled chan struct{}
	settle           func()

	mu      sync.Mutex
	status  Status
	session *session.Session
	chat    []Line
	unsent  []fromGuest // the guest's lines and orders, on their way
}

func newLink(isHost bool) *Link {
	l := &Link{isHost: isHost, wake: make(chan struct{}, 1), started: make(chan struct{}), settled: make(chan struct{})}
	l.ctx, l.stop = context.WithCancelCause(context.Background())
	l.settle = sync.OnceFunc(func() { close(l.settled) })
	return l
}

// IsHost reports whether the rules run on this machine.
func (l *Link) IsHost() bool { return l.isHost }

// locked reads or changes what the mutex guards.
func (l *Link) locked(do func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	do()
}

// tell makes a change that the other side is to hear of.
func (l *Link) tell(change func()) {
	l.locked(change)
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// Status returns how the connection stands.
func (l *Link) Status() (status Status) {
	l.locked(func() { status = l.status })
	return status
}

// Session returns the game, or nil until it starts. Closing it closes the link.
func (l *Link) Session() (s *session.Session) {
	l.locked(func() { s = l.session })
	return s
}

func (l *Link) begin(s *session.Session) {
	l.locked(func() { l.session = s })
	close(l.started)
}

// Settled reports whether the game is over and both sides have its record.
func (l *Link) Settled() bool {
	select {
	case <-l.settled:
		return true
	default:
		return false
	}
}

// Chat returns the latest lines, for reading only. A guest's own line shows once the host has it.
func (l *Link) Chat() (lines []Line) {
	l.locked(func() { lines = l.chat })
	return lines
}

// Say sends a line of chat.
func (l *Link) Say(text string) error {
	text = names.Tidy(text)
	err := checkText(text, MaxChat)
	l.tell(func() {
		switch {
		case err != nil:
		case l.isHost:
			l.addLine(true, text)
		case l.status.State != Connected:
			err = errNoConnection
		default:
			l.unsent = append(l.unsent, fromGuest{Say: text})
		}
	})
	return err
}

func (l *Link) addLine(fromHost bool, text string) {
	line := Line{Number: lastLine(l.chat) + 1, FromHost: fromHost, Text: text}
	l.chat = append(l.chat[max(0, len(l.chat)+1-keptChat):], line)
}

func lastLine(chat []Line) int {
	if len(chat) == 0 {
		return 0
	}
	return chat[len(chat)-1].Number
}

// checkText keeps what the other side wrote from flooding a window or steering a terminal.
func checkText(text string, most int) error {
	if text == "" || utf8.RuneCountInString(text) > most || strings.ContainsFunc(text, unicode.IsControl) {
		return fmt.Errorf("a line holds from 1 to %d ordinary characters", most)
	}
	return nil
}

// Autoplay has a bot play this machine's seat with no window, and returns the record once both sides have it.
func (l *Link) Autoplay(ctx context.Context, kind bot.Kind, seed uint64) (*record.Record, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer context.AfterFunc(l.ctx, func() { stop(context.Cause(l.ctx)) })()
	select {
	case <-l.started:
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	if err := l.Session().Autoplay(ctx, kind, seed); err != nil {
		return nil, err
	}
	if l.isHost {
		// The host has its result whether or not the guest comes back for the record.
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, 3*silence)
		defer cancel()
	}
	select {
	case <-l.settled:
	case <-ctx.Done():
		if !l.isHost {
			return nil, context.Cause(ctx)
		}
	}
	return l.Session().Record()
}

// hangUp ends all of the link's goroutines.
func (l *Link) hangUp() {
	l.stop(session.ErrClosed)
	l.work.Wait()
}

// Close ends the connection and the session, and stops listening. It may be called again.
func (l *Link) Close() error {
	l.hangUp()
	if s := l.Session(); s != nil {
		return s.Close()
	}
	return nil
}
