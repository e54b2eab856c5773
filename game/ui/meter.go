package ui

import (
	"fmt"
	"io"
	"time"
)

// meter reports the first frame, and after it the rate of each second of frames drawn one after another.
// The pauses in which nothing moves, and so nothing is drawn, do not count.
type meter struct {
	out  io.Writer
	last time.Time
	// running is set while the previous frame was drawn too.
	running bool
	frames  int
	spent   time.Duration
}

func (m *meter) tick(drawn bool, now time.Time) {
	switch {
	case drawn && m.last.IsZero():
		fmt.Fprintln(m.out, "first frame")
	case drawn && m.running:
		m.frames, m.spent = m.frames+1, m.spent+now.Sub(m.last)
	}
	if m.running = drawn; drawn {
		m.last = now
	}
	if m.spent >= time.Second {
		fmt.Fprintf(m.out, "%.1f frames a second\n", float64(m.frames)/m.spent.Seconds())
		m.frames, m.spent = 0, 0
	}
}
