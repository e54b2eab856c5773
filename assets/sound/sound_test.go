package sound

import (
	"encoding/binary"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryEffectIsAudibleDistinctAndFreeOfPops(t *testing.T) {
	heard := map[string]bool{}
	for effect := range effects {
		pcm := effect.PCM()
		level := func(i int) float64 {
			return math.Abs(float64(int16(binary.LittleEndian.Uint16(pcm[i:])))) / math.MaxInt16
		}
		peak := 0.0
		for i := 0; i < len(pcm); i += 2 {
			peak = max(peak, level(i))
		}
		assert.Greater(t, peak, 0.05, "effect %d is too quiet", effect)
		assert.Less(t, peak, 0.999, "effect %d clips", effect)
		assert.Less(t, level(0)+level(len(pcm)-2), 0.001, "effect %d pops", effect)
		assert.False(t, heard[string(pcm)], "effect %d repeats another", effect)
		heard[string(pcm)] = true
	}
}
