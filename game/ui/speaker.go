package ui

import (
	"bytes"
	"slices"

	"github.com/ebitengine/oto/v3"

	"skirmish/assets/sound"
)

// speaker plays sounds off the frame's goroutine. It uses Ebitengine's audio driver directly,
// because Ebitengine's audio package ends the game when the machine has no audio device.
type speaker struct{ cues chan cue }

type cue struct {
	effect sound.Effect
	volume float64
}

func newSpeaker() *speaker {
	const mostWaiting = 8
	s := &speaker{cues: make(chan cue, mostWaiting)}
	go s.serve()
	return s
}

// play never waits: with no device, or too many sounds at once, the sound is dropped.
func (s *speaker) play(next cue) {
	select {
	case s.cues <- next:
	default:
	}
}

func (s *speaker) serve() {
	s.play(<-s.cues) // the device stays closed until there is something to hear
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.SampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE,
	})
	if err != nil {
		return
	}
	<-ready
	samples := map[sound.Effect][]byte{}
	var playing []*oto.Player // a player that nothing refers to is collected mid-sound
	for next := range s.cues {
		if device.Err() != nil {
			return
		}
		if samples[next.effect] == nil {
			samples[next.effect] = next.effect.PCM()
		}
		player := device.NewPlayer(bytes.NewReader(samples[next.effect]))
		player.SetVolume(next.volume * next.volume) // nearer to how loudness is heard
		player.Play()
		playing = append(slices.DeleteFunc(playing, func(p *oto.Player) bool { return !p.IsPlaying() }), player)
	}
}
