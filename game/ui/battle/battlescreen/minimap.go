package battlescreen

import (
	"math"
	"slices"

	"skirmish/assets/art/scenery"
	"skirmish/game/engine/battle"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// minimap is the whole board in a corner, with hexes of some width, in rows at some pitch.
type minimap struct {
	widget.Rect
	width, pitch float64
}

func (m minimap) centre(h hexmap.Hex) widget.Point {
	return widget.Point{X: m.X + (float64(h.Col())+float64(h.Row()&1+1)/2)*m.width, Y: m.Y + (float64(h.Row())+0.5)*m.pitch}
}

// drawMinimap shows the armies and the part of the board in view, while that is not all of it. A click or a drag looks elsewhere.
func (sc *scene) drawMinimap(c *widget.Context, area widget.Rect) {
	s, v := sc.view.Battle, &sc.animator.View
	b := s.Setup.Board
	first, last := v.Centre(0), v.Centre(hexmap.At(b.Width-1, b.Height-1))
	if area.Contains(first) && area.Contains(last) {
		return
	}
	width := min(area.W/5/float64(b.Width), area.H/3.5/float64(b.Height))
	m := minimap{width: width, pitch: width * scenery.RowPitch}
	m.W, m.H = math.Round(m.width*(float64(b.Width)+0.5)), math.Round(m.pitch*float64(b.Height))
	m.X, m.Y = area.Right()-m.W-1.5*widget.Gap, area.Bottom()-m.H-1.5*widget.Gap
	frame := m.Inset(-widget.Gap / 2)
	c.Box(frame, widget.Backdrop)
	c.Outline(frame, 1, widget.Edge)
	v.Overview(c, m.Rect, m.centre(0), m.width, m.pitch)
	m.drawFigures(c, s)
	zoom, origin := m.width/v.Size(), m.centre(0)
	seen := widget.Rect{X: origin.X + (area.X-first.X)*zoom, Y: origin.Y + (area.Y-first.Y)*zoom, W: area.W * zoom, H: area.H * zoom}
	c.Outline(seen.Intersect(frame), 2, widget.Ink)
	if c.Use("Minimap", frame).Held {
		m.lookAt(v, b, c.Input.Mouse)
		c.Animate()
	}
}

func (m minimap) lookAt(v *board.View, b *hexmap.Board, p widget.Point) {
	col, row := int((p.X-m.X)/m.width), int((p.Y-m.Y)/m.pitch)
	v.LookAt(hexmap.At(max(0, min(col, b.Width-1)), max(0, min(row, b.Height-1))))
}

func (m minimap) drawFigures(c *widget.Context, s *battle.State) {
	ids, side := slices.Concat(s.Fielded(0), s.Fielded(1)), max(3, math.Round(0.7*m.width))
	dot := func(id battle.ID) widget.Rect {
		at := m.centre(s.Figure(id).Hex)
		return widget.Rect{X: math.Round(at.X - side/2), Y: math.Round(at.Y - side/2), W: side, H: side}
	}
	for _, id := range ids { // all the dark first, so that it hides no neighbour
		c.Fill(dot(id).Inset(-1), widget.Backdrop)
	}
	for _, id := range ids {
		f := s.Figure(id)
		color := widget.ArmyColor(int(f.Army))
		if f.Acted && f.Army == s.Turn && s.Phase == battle.ActionTurn {
			color = widget.Fade(color, 0.5)
		}
		c.Fill(dot(id), color)
	}
}
