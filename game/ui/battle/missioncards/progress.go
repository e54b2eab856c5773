package missioncards

import (
	"fmt"

	"skirmish/game/engine/missions"
	"skirmish/game/ui/kit/widget"
)

// progress says how far an active card has got, in words and as a share.
func (k card) progress() (text string, share float64) {
	m := k.mission()
	have, need, rounds := m.Have(k.view.Battle, k.slot), m.Need(), max(m.Rounds, 1)
	share = (float64(k.slot.Streak) + float64(have)/float64(need)) / float64(rounds)
	text = fmt.Sprintf("%d of %d", have, need)
	switch {
	case m.Met(k.view.Battle, k.slot) && m.Timing == missions.Untimed:
		return "On course: scores after initiative", 1
	case m.Met(k.view.Battle, k.slot):
		return "On course: scores at the round's end", 1
	case rounds > 1:
		text += fmt.Sprintf(" in round %d of %d", k.slot.Streak+1, rounds)
	case m.Rounds == 1 && !m.Condition.Standing():
		text += " this round"
	}
	return text, share
}

func (k card) drawMeter(c *widget.Context, r widget.Rect) {
	_, share := k.progress()
	c.Meter(r, share, widget.Accent)
}

// stripHeight is the height of an active card laid on its side in a column.
func (k card) stripHeight(c *widget.Context, width float64) float64 {
	task := c.TextHeight(k.mission().Text(), widget.Caption, width-stripEdge-2*stripPad)
	return widget.Strong.Line() + task + widget.Caption.Line() + stripMeter + 2*stripPad
}

const stripEdge, stripPad, stripMeter = 28.0, 5.0, 5.0

// drawStrip draws an active card on its side, with its progress.
func (k card) drawStrip(c *widget.Context, r widget.Rect) {
	m, colour := k.mission(), tint(k.mission().Card)
	c.Box(r, widget.Mix(widget.Backdrop, colour, 0.11))
	inside := r
	edge := inside.CutLeft(stripEdge)
	c.Box(edge, widget.Mix(widget.Backdrop, colour, 0.3))
	c.Art(edge.Inset(widget.Gap/2), emblem(m.Card), colour)
	inside = inside.Inset(stripPad)
	title := inside.CutTop(widget.Strong.Line())
	drawWorth(c, &title, m.VP, colour)
	c.Label(title, m.Name, widget.Strong)
	k.drawMeter(c, inside.CutBottom(stripMeter-1))
	text, share := k.progress()
	style := widget.Caption.Bold().In(widget.Ink)
	if share == 1 {
		style = style.In(widget.Accent)
	}
	c.Label(inside.CutBottom(style.Line()+1), text, style)
	c.Paragraph(&inside, m.Text(), widget.Caption)
	c.Outline(r, 1, widget.Mix(widget.Backdrop, colour, 0.6))
	c.Tooltip(r, m.Timing.Text())
}
