package missioncommand

import (
	"math"
	"slices"
	"time"

	"skirmish/game/engine/missioncommand"
	"skirmish/game/ui/kit/widget"
)

// sprite is a card on the screen, which glides to wherever the game puts it.
type sprite struct {
	card missioncommand.Card
	at   widget.Rect
}

// motion animates the logs by comparing each table with the last, so that it
// needs no events and treats a preview, a take-back and a remote move alike.
type motion struct {
	logs     [missioncommand.MaxPlayers][]sprite
	leaving  []sprite // on their way to the discards
	discards int
	started  bool
	last     time.Duration
	moving   bool
}

// stage is where cards lie, come from and go to.
type stage struct {
	logs             [missioncommand.MaxPlayers][]widget.Rect
	source, discards widget.Rect
}

// advance moves every card toward its place. Speed is in percent, and 0 puts it there at once.
func (m *motion) advance(t *missioncommand.Public, s *stage, now time.Duration, speed int) {
	const halfLife = 55 * time.Millisecond
	m.match(t, s.source)
	share := 1.0
	if speed > 0 && m.started {
		elapsed := min(now-m.last, 3*widget.Tick)
		share = 1 - math.Exp2(-float64(elapsed)/float64(halfLife)*float64(speed)/100)
	}
	m.started, m.last, m.moving = true, now, false
	for seat := range t.Players {
		for place := range m.logs[seat] {
			m.moving = m.logs[seat][place].glide(s.logs[seat][place], share) || m.moving
		}
	}
	for i := len(m.leaving) - 1; i >= 0; i-- {
		if card := &m.leaving[i]; card.glide(s.discards.Centered(card.at.W, card.at.H), share*0.7) && share < 1 {
			m.moving = true
		} else {
			m.leaving = slices.Delete(m.leaving, i, i+1)
		}
	}
}

// glide covers a share of the way and reports whether any is left. The size
// changes at once, as the art would be drawn anew for every size in between.
func (s *sprite) glide(to widget.Rect, share float64) (moving bool) {
	dx, dy := (s.at.X-to.X)*(1-share), (s.at.Y-to.Y)*(1-share)
	if moving = math.Hypot(dx, dy) > 1; moving {
		to = to.Moved(dx, dy)
	}
	s.at = to
	return moving
}

// match gives each card in the logs a sprite: its own, one that has left another place, or a new one at the source.
func (m *motion) match(t *missioncommand.Public, source widget.Rect) {
	var loose []sprite
	for seat := range t.Players {
		m.logs[seat], loose = keepEnds(m.logs[seat], t.Seats[seat].Log.Cards(), loose)
	}
	for seat := range t.Players {
		for place, card := range t.Seats[seat].Log.Cards() {
			if m.logs[seat][place].card == card {
				continue
			}
			m.logs[seat][place] = sprite{card, source}
			if i := slices.IndexFunc(loose, func(s sprite) bool { return s.card == card }); i >= 0 {
				m.logs[seat][place] = loose[i]
				loose = slices.Delete(loose, i, i+1)
			}
		}
	}
	if t.Discards.Len() != m.discards {
		m.leaving = append(m.leaving, loose...)
	}
	m.discards = t.Discards.Len()
}

// keepEnds keeps the sprites of the unchanged ends of a log, leaves blanks between them, and sets the others loose.
func keepEnds(old []sprite, log []missioncommand.Card, loose []sprite) (kept, nowLoose []sprite) {
	shared := min(len(old), len(log))
	head, tail := 0, 0
	for head < shared && old[head].card == log[head] {
		head++
	}
	for head+tail < shared && old[len(old)-1-tail].card == log[len(log)-1-tail] {
		tail++
	}
	kept = slices.Concat(old[:head], make([]sprite, len(log)-head-tail), old[len(old)-tail:])
	return kept, append(loose, old[head:len(old)-tail]...)
}
