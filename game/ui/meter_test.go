package ui

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestMeterLeavesOutPauses(t *testing.T) {
	var out strings.Builder
	m, now := meter{out: &out}, time.Unix(1, 0)
	for frame := range 70 {
		if frame < 20 || frame >= 30 {
			m.frame(now)
		} else {
			m.pause()
		}
		now = now.Add(20 * time.Millisecond)
	}
	assert.Equal(t, "first frame\n50.0 frames a second\n", out.String())
}
