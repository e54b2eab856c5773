package missioncommand

import (
	"fmt"
	"strings"

	"skirmish/assets/art"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/ui/kit/widget"
)

// drawSteps draws a mission's sequence from the left of r, lit as far as it is done.
func drawSteps(c *widget.Context, r widget.Rect, sequence []missioncommand.Type, done int) {
	const gap = 3
	side := min(r.H, (r.W+gap)/float64(len(sequence))-gap)
	for step, t := range sequence {
		chip := r.CutLeft(side + gap)
		chip = widget.Rect{X: chip.X, Y: chip.Middle().Y - side/2, W: side, H: side}
		fill, border := widget.Backdrop, widget.Edge
		if step < done {
			fill, border = widget.Mix(widget.Backdrop, widget.Accent, 0.42), widget.Accent
		}
		c.Box(chip, fill)
		c.Outline(chip, 1, border)
		c.Art(chip.Inset(side/10), art.Emblem(t.String()), typeColor(t))
		if step < done {
			c.Fill(chip.CutBottom(2), widget.Accent)
		}
	}
}

func missionTip(t *missioncommand.Public, seat int) string {
	m := &t.Seats[seat].Mission
	manner := "side by side"
	if t.SequenceGaps {
		manner = "in this order, with gaps allowed"
	}
	return strings.TrimSpace(fmt.Sprintf("%s (%s)\n%s, %s.\n%d of %d in place.\n%s",
		m.Name, missionRank(t, m), m.Steps(), manner, t.Progress(seat).Steps, len(m.Sequence), m.Briefing))
}

// missionRank is a mission's difficulty, and its worth where it has one.
func missionRank(t *missioncommand.Public, m *missioncommand.Mission) string {
	if t.Layered {
		return fmt.Sprintf("%s, %d VP", m.Difficulty, t.MissionVP[m.Difficulty])
	}
	return m.Difficulty.String()
}

// missionCardHeight is the least room in which a mission is drawn as a card and not as a bare sequence.
const missionCardHeight = 72.0

// drawMission draws a seat's face-up mission, with as much of its text as there is room for.
func drawMission(c *widget.Context, r widget.Rect, t *missioncommand.Public, seat int) {
	m := &t.Seats[seat].Mission
	if len(m.Sequence) == 0 {
		c.Label(r, "Every mission completed", widget.Body.In(widget.Accent))
		return
	}
	c.Tooltip(r, missionTip(t, seat))
	if r.H >= missionCardHeight {
		r = drawMissionCard(c, r, t, m)
	} else {
		if r.H >= widget.Caption.Line()+widget.Control {
			c.Label(r.CutTop(widget.Caption.Line()), m.Name, widget.Caption)
		}
		r = r.Centered(r.W, min(r.H, widget.Control)) // any larger, and the steps would pass for cards in the log
	}
	drawSteps(c, r, m.Sequence, t.Progress(seat).Steps)
}

// drawMissionCard draws all but the sequence, and returns the room for that.
func drawMissionCard(c *widget.Context, r widget.Rect, t *missioncommand.Public, m *missioncommand.Mission) widget.Rect {
	const stepHeight = 7 * widget.Gap
	c.Box(r, widget.Raised)
	c.Outline(r, 1, widget.Edge)
	r = r.Pad(widget.Gap, min(widget.Gap, r.H/16))
	if r.H >= 1.3*missionCardHeight {
		c.Label(r.CutTop(widget.Overline.Line()), missionRank(t, m), widget.Overline.In(widget.Warning))
	}
	c.Label(r.CutTop(widget.Heading.Line()), m.Name, widget.Heading)
	briefing := c.TextHeight(m.Briefing, widget.Caption, r.W)
	if r.H-briefing >= widget.Control+widget.Gap {
		c.Paragraph(&r, m.Briefing, widget.Caption)
	}
	return r.CutBottom(min(r.H-2, stepHeight, r.W/float64(len(m.Sequence))))
}

// drawPips cuts a hexagon for each of a seat's missions off the right of r, filled for those completed.
func drawPips(c *widget.Context, r *widget.Rect, t *missioncommand.Public, seat int) {
	const pitch = 13.0
	missions, completed := t.Level.Missions(), t.Seats[seat].Completed
	pips := r.CutRight(pitch * float64(missions))
	c.Tooltip(pips, fmt.Sprintf("%d of %d missions completed", completed, missions))
	for i := range missions {
		centre := pips.CutLeft(pitch).Middle()
		if i < completed {
			c.Hexagon(centre, 6.5, widget.Accent)
			continue
		}
		c.Hexagon(centre, 6.5, widget.Faint)
		c.Hexagon(centre, 5, widget.Surface)
	}
}
