// Package missioncards shows the Mission Card deck beside a battle: the cards, the round's card
// action, the piles, the weather, the score and the hot-seat handover. It draws from a seat's view alone.
package missioncards

import (
	"strconv"
	"strings"

	"skirmish/assets/art"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/game/ui/kit/widget"
)

// The size of a card that has room for everything, and its width over its height.
const (
	fullWidth, fullHeight = 180.0, 252.0
	aspect                = fullWidth / fullHeight
)

// card is one army's copy of a card, and its slot if it is active.
type card struct {
	view *game.View
	army battle.Army
	id   missions.CardID
	slot *missions.Slot
}

func (k card) mission() *missions.Mission { return k.view.Setup.Missions.Mission(k.army, k.id) }

// tint groups the cards by what they ask for. Their emblems differ too, so nothing rests on colour.
func tint(face *missions.Card) widget.Color {
	switch face.Condition {
	case missions.Hold:
		return widget.Color{R: 0x9f, G: 0xdc, B: 0x7c, A: 0xff}
	case missions.Move, missions.Surround:
		return widget.Color{R: 0xc9, G: 0xa2, B: 0xff, A: 0xff}
	case missions.Kill, missions.Wound:
		return widget.Color{R: 0xff, G: 0x8f, B: 0x8f, A: 0xff}
	}
	return widget.Warning
}

func emblem(face *missions.Card) *art.Drawing { return art.Icon(face.Icon()) }

var (
	nameStyle = widget.Overline.In(widget.Backdrop).Centered()
	taskStyle = widget.Caption.In(widget.Ink).Centered()
)

// draw draws the card's face, with as much as its size has room for.
func (k card) draw(c *widget.Context, r widget.Rect) {
	m, colour := k.mission(), tint(k.mission().Card)
	c.Box(r, widget.Mix(widget.Backdrop, colour, 0.11))
	inside := r.Inset(max(3, r.W/30))
	title := nameStyle
	if r.W >= fullWidth*0.85 {
		title.Size = widget.Body.Size
	}
	band := inside.CutTop(title.Line() + 3)
	c.Fill(band, colour)
	c.Label(band, m.Name, title)
	k.drawFoot(c, inside.CutBottom(widget.Heading.Line()), colour)
	task := m.Text()
	words := c.TextHeight(task, taskStyle, inside.W) + widget.Gap/2
	k.drawPicture(c, inside.CutTop(max(min(inside.H-words, inside.W*0.62), 0)), colour)
	if k.slot != nil {
		k.drawMeter(c, widget.Rect{X: inside.X, Y: inside.Y - 3, W: inside.W, H: 3})
	}
	flavour := c.TextHeight(m.Briefing, widget.Caption, inside.W) + widget.Gap/2
	if m.Briefing != "" && words+flavour <= inside.H {
		line := inside.CutBottom(flavour)
		c.Paragraph(&line, m.Briefing, widget.Caption.In(widget.Mix(widget.Faint, colour, 0.35)).Centered())
	}
	inside.CutTop(max(inside.H-words+widget.Gap/2, 0) / 2)
	c.Paragraph(&inside, task, taskStyle)
	c.Outline(r, 1, widget.Mix(widget.Backdrop, colour, 0.75))
}

func (k card) drawFoot(c *widget.Context, r widget.Rect, colour widget.Color) {
	c.Fill(r.CutTop(1), widget.Fade(colour, 0.35))
	r = r.Pad(3, 0)
	drawWorth(c, &r, k.mission().VP, colour)
	when := k.mission().Timing.String()
	if k.mission().Timing == missions.Untimed {
		when = "at initiative"
	}
	c.Label(r, when, widget.Caption)
	c.Tooltip(r, k.mission().Timing.Text())
}

// drawWorth cuts a card's VP off the right of r.
func drawWorth(c *widget.Context, r *widget.Rect, vp int, colour widget.Color) {
	text, style := strconv.Itoa(vp)+" VP", widget.Strong.In(colour)
	c.Label(r.CutRight(c.TextWidth(text, style)+1), text, style)
}

// drawPicture draws the card's emblem, beside a chart of its hexes if it has any.
func (k card) drawPicture(c *widget.Context, r widget.Rect, colour widget.Color) {
	if r.H < widget.Margin {
		return
	}
	c.Fill(r, widget.Mix(widget.Backdrop, colour, 0.2))
	r = r.Inset(widget.Gap / 2)
	if m := k.mission(); len(m.Areas) > 0 {
		k.drawChart(c, r.CutRight(r.W*0.68), colour)
		r.CutRight(widget.Gap / 2)
	} else {
		c.Hexagon(r.Middle(), min(r.W, r.H)/2, widget.Mix(widget.Backdrop, colour, 0.36))
		r = r.Inset(min(r.W, r.H) * 0.2)
	}
	c.Art(r, emblem(k.mission().Card), colour)
}

// drawSmall draws a card that is too small for its task, and shows it whole under the mouse.
func (k card) drawSmall(c *widget.Context, r widget.Rect) {
	m, colour := k.mission(), tint(k.mission().Card)
	c.Box(r, widget.Mix(widget.Backdrop, colour, 0.17))
	inside, style := r.Inset(3), taskStyle
	// A long word shrinks the name, within reason, and is not broken.
	const leastSize = 9
	for word := range strings.FieldsSeq(m.Name) {
		for style.Size > leastSize && c.TextWidth(word, style) > inside.W {
			style.Size--
		}
	}
	band := inside.CutBottom(nameStyle.Line())
	c.Fill(band, colour)
	c.Label(band, strconv.Itoa(m.VP)+" VP", nameStyle)
	name := inside.CutBottom(min(c.TextHeight(m.Name, style, inside.W), 3*style.Line()) + 2)
	c.Paragraph(&name, m.Name, style)
	c.Art(inside.Inset(min(inside.W, inside.H)/6), emblem(m.Card), colour)
	c.Outline(r, 1, widget.Mix(widget.Backdrop, colour, 0.75))
	k.enlarge(c, r)
}

// enlarge shows the whole card once the mouse has rested on r.
func (k card) enlarge(c *widget.Context, r widget.Rect) {
	if k.slot == nil {
		c.RichTooltip(r, fullWidth, fullHeight, func(tip widget.Rect) { k.draw(c, tip) })
		return
	}
	text, _ := k.progress()
	style := widget.Caption.Bold().In(widget.Ink).Centered()
	c.RichTooltip(r, fullWidth, fullHeight+widget.Gap+c.TextHeight(text, style, fullWidth), func(tip widget.Rect) {
		k.draw(c, tip.TakeTop(fullHeight))
		c.Paragraph(&tip, text, style)
	})
}

func drawBack(c *widget.Context, r widget.Rect) {
	c.Box(r, widget.Mix(widget.Surface, widget.Blue, 0.1))
	c.Outline(r, 1, widget.Faint)
	c.Outline(r.Inset(max(2, r.W/16)), 1, widget.Edge)
	c.Hexagon(r.Middle(), r.W/3.2, widget.Edge)
	c.Icon(r.Centered(r.W/3, r.W/3), widget.IconFlag, widget.Muted)
}

// drawSpace marks a place where a card could lie.
func drawSpace(c *widget.Context, r widget.Rect, label string) {
	c.Box(r, widget.Fade(widget.Backdrop, 0.45))
	c.Outline(r, 1, widget.Fade(widget.Edge, 0.7))
	if label != "" {
		c.Label(r, label, widget.Caption.In(widget.Faint).Centered())
	}
}
