package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
)

// SampleRate is the number of samples in a second.
const SampleRate = 44100

type wave uint8

const (
	sine  wave = iota
	buzz       // a few harmonics
	noise      // filtered: its pitch is the cut-off
)

// voice is one tone that glides between two pitches in hertz and dies away. Times are in seconds.
type voice struct {
	wave                  wave
	from, to              float64
	start, attack, length float64
	gain                  float64
}

// PCM renders the effect as signed 16-bit little-endian mono samples.
func (e Effect) PCM() []byte {
	var mix []float64
	for _, v := range e.voices() {
		mix = v.addTo(mix)
	}
	pcm := make([]byte, 0, 2*len(mix))
	for _, sample := range mix {
		// Tanh rounds off peaks where voices add up, instead of clipping them.
		pcm = binary.LittleEndian.AppendUint16(pcm, uint16(int16(math.Tanh(sample)*math.MaxInt16)))
	}
	return pcm
}

func (v voice) addTo(mix []float64) []float64 {
	const leastAttack = 0.002 // a sudden start would pop
	first, count := int(v.start*SampleRate), int(v.length*SampleRate)
	mix = append(mix, make([]float64, max(0, first+count-len(mix)))...)
	hiss := rand.New(rand.NewPCG(uint64(v.from), uint64(v.to)))
	var phase, sample float64
	for i := range count {
		progress := float64(i) / float64(count)
		turn := 2 * math.Pi * v.from * math.Pow(v.to/v.from, progress) / SampleRate
		phase += turn
		switch v.wave {
		case sine:
			sample = math.Sin(phase)
		case buzz:
			sample = math.Sin(phase) + math.Sin(2*phase)/2 + math.Sin(3*phase)/3
		case noise:
			sample += (1 - math.Exp(-turn)) * (4*hiss.Float64() - 2 - sample)
		}
		rise := min(1, float64(i)/SampleRate/max(v.attack, leastAttack))
		left := 1 - progress
		mix[first+i] += sample * v.gain * rise * left * left * left
	}
	return mix
}
