package animation

import (
	"slices"
	"time"

	"skirmish/assets/sound"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/widget"
)

// timeline plays cues. Its times are seconds at normal speed.
type timeline struct {
	clock float64
	// cursor is when the next cue starts, and so when the action that is being acted out ends.
	cursor    float64
	cues      []cue
	lastFrame time.Duration
}

// cue is something that happens over a span of time. Its functions get how far along it is, from 0 to 1.
type cue struct {
	at, length float64
	begin      func(*ui.App)
	// change moves sprites. It is always called with 1 at the end.
	change func(t float64)
	draw   func(c *widget.Context, t float64)
}

func (q *cue) progress(clock float64) float64 {
	if clock >= q.at+q.length {
		return 1
	}
	return (clock - q.at) / q.length
}

// wait holds back the cues that follow.
func (l *timeline) wait(seconds float64) { l.cursor += seconds }

// then does something once, in its turn.
func (l *timeline) then(do func()) {
	l.cues = append(l.cues, cue{at: l.cursor, begin: func(*ui.App) { do() }})
}

func (l *timeline) sound(effect sound.Effect) {
	l.cues = append(l.cues, cue{at: l.cursor, begin: func(app *ui.App) { app.Play(effect) }})
}

// animate changes sprites over a time, and holds back what follows.
func (l *timeline) animate(seconds float64, change func(t float64)) {
	l.meanwhile(seconds, change)
	l.wait(seconds)
}

// meanwhile changes sprites over a time, alongside what follows.
func (l *timeline) meanwhile(seconds float64, change func(t float64)) {
	l.cues = append(l.cues, cue{at: l.cursor, length: seconds, change: change})
}

// effect draws something for a time, alongside what follows.
func (l *timeline) effect(seconds float64, draw func(c *widget.Context, t float64)) {
	l.cues = append(l.cues, cue{at: l.cursor, length: seconds, draw: draw})
}

func (l *timeline) run(app *ui.App, seconds float64) {
	l.clock += seconds
	for i := range l.cues {
		q := &l.cues[i]
		if q.at > l.clock {
			break
		}
		if q.begin != nil {
			q.begin(app)
			q.begin = nil
		}
		if q.change != nil {
			q.change(q.progress(l.clock))
		}
	}
	l.cues = slices.DeleteFunc(l.cues, func(q cue) bool { return l.clock >= q.at+q.length })
}

func (l *timeline) drawEffects(c *widget.Context) {
	for i := range l.cues {
		if q := &l.cues[i]; q.draw != nil && q.at <= l.clock {
			q.draw(c, q.progress(l.clock))
		}
	}
}
