package netplay

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"time"

	"skirmish/data/files/store"
)

// The limits on a connection.
const (
	// A guest sends an action, a line of chat or an army. A host's largest message is the whole record.
	mostFromGuest = 32 << 10
	mostFromHost  = store.MaxSize

	// heartbeat is how often each side speaks even with nothing to say, and silence how long the other waits for it.
	heartbeat = 2 * time.Second
	silence   = 10 * time.Second
	// slowestLine, in bytes a second, gives a long message its extra time.
	slowestLine = 32 << 10

	lengthBytes = 4
)

// errGarbled marks a message that arrived whole and cannot be used, so that asking again will not help.
var errGarbled = errors.New("sent something that cannot be used")

// wire carries messages of two types, each as its length and then JSON.
type wire[In, Out any] struct {
	conn    net.Conn
	most    int
	silence time.Duration
}

func (w wire[In, Out]) deadline(size int) time.Time {
	return time.Now().Add(w.silence + time.Duration(size/slowestLine)*time.Second)
}

func (w wire[In, Out]) send(message Out) error {
	body, err := json.Marshal(message)
	if err != nil {
		return err
	}
	if err := w.conn.SetWriteDeadline(w.deadline(len(body))); err != nil {
		return err
	}
	_, err = w.conn.Write(append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), body...))
	return err
}

func (w wire[In, Out]) read(size int) ([]byte, error) {
	if err := w.conn.SetReadDeadline(w.deadline(size)); err != nil {
		return nil, err
	}
	data := make([]byte, size)
	_, err := io.ReadFull(w.conn, data)
	return data, err
}

func (w wire[In, Out]) receive() (message In, err error) {
	length, err := w.read(lengthBytes)
	if err != nil {
		return message, err
	}
	size := binary.BigEndian.Uint32(length)
	if size > uint32(w.most) {
		return message, fmt.Errorf("%w: a message of %d bytes, past the limit of %d", errGarbled, size, w.most)
	}
	body, err := w.read(int(size))
	if err != nil {
		return message, err
	}
	if store.Oversized(body) {
		return message, fmt.Errorf("%w: a message with too many values", errGarbled)
	}
	if err := json.Unmarshal(body, &message); err != nil {
		return message, fmt.Errorf("%w: %w", errGarbled, err)
	}
	return message, nil
}

// party is one side of a conversation.
type party[In any] interface {
	// speak sends whatever is new, and returns a channel that tells of more besides the link's own.
	speak() (more <-chan struct{}, err error)
	hear(message In) error
}

// converse runs a connection until it fails or the context ends. The party is called on this goroutine alone.
func (w wire[In, Out]) converse(ctx context.Context, p party[In], wake <-chan struct{}) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	heard := make(chan In)
	go func() {
		for ctx.Err() == nil {
			message, err := w.receive()
			if err != nil {
				stop(err)
				return
			}
			select {
			case heard <- message:
			case <-ctx.Done():
			}
		}
	}()
	pulse := time.NewTicker(heartbeat)
	defer pulse.Stop()
	for {
		more, err := p.speak()
		if err != nil {
			return err
		}
		select {
		case message := <-heard:
			err = p.hear(message)
		case <-pulse.C:
			var nothing Out
			err = w.send(nothing)
		case <-more:
		case <-wake:
		case <-ctx.Done():
			err = context.Cause(ctx)
		}
		if err != nil {
			return err
		}
	}
}
