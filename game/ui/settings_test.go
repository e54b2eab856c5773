package ui

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestScale(t *testing.T) {
	for _, c := range []struct {
		percent             int
		monitor, w, h, want float64
	}{
		{0, 1, 1280, 720, 1},
		{0, 1, 1920, 1080, 1.25},
		{0, 1.5, 1920, 1080, 1.5},
		{125, 2, 2560, 1440, 2.5},
		{150, 1, 1280, 720, 1.5},
		{200, 1, 1280, 720, 1.5}, // any larger, and screens would not fit
	} {
		assert.InDelta(t, c.want, scaleFor(c.percent, c.monitor, c.w, c.h), 1e-9, "%+v", c)
	}
}
