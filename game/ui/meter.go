package ui

import (
	"fmt"
	"io"
	"time"
)

// meter reports the first frame, and after it how many new pictures are drawn in each second of motion.
// A nil meter reports nothing.
type meter struct {
	out  io.Writer
	last time.Time
	// moving is set from a frame until the next pause.
	moving bool
	frames int
	spent  time.Duration
}

// pause notes a step in which nothing moved. The time until the next frame does not count.
func (m *meter) pause() {
	if m != nil {
		m.moving = false
	}
}

func (m *meter) frame(now time.Time) {
	switch {
	case m == nil:
		return
	case m.last.IsZero():
		fmt.Fprintln(m.out, "first frame")
	case m.moving:
		m.frames, m.spent = m.frames+1, m.spent+now.Sub(m.last)
	}
	m.moving, m.last = true, now
	if m.spent >= time.Second {
		fmt.Fprintf(m.out, "%.1f frames a second\n", float64(m.frames)/m.spent.Seconds())
		m.frames, m.spent = 0, 0
	}
}
