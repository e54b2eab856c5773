package battlescreen

import (
	"skirmish/game/engine/battle"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// minimap is the whole board in a corner, with a hex as a square of some side.
type minimap struct {
	widget.Rect
	side float64
}

func (m minimap) cell(h hexmap.Hex) widget.Rect {
	return widget.Rect{X: m.X + (float64(h.Col())+float64(h.Row()&1)/2)*m.side, Y: m.Y + float64(h.Row())*m.side, W: m.side, H: m.side}
}

// drawMinimap shows the armies and the part of the board in view, while that is not all of it. A click or a drag looks elsewhere.
func (sc *scene) drawMinimap(c *widget.Context, area widget.Rect) {
	s, v := sc.view.Battle, &sc.animator.View
	b := s.Setup.Board
	first, last := v.Centre(0), v.Centre(hexmap.At(b.Width-1, b.Height-1))
	if area.Contains(first) && area.Contains(last) {
		return
	}
	side := max(2, float64(int(min(area.W/4.5/float64(b.Width), area.H/3.5/float64(b.Height)))))
	m := minimap{widget.Rect{W: side * (float64(b.Width) + 0.5), H: side * float64(b.Height)}, side}
	m.X, m.Y = area.Right()-m.W-1.5*widget.Gap, area.Bottom()-m.H-1.5*widget.Gap
	frame := m.Inset(-widget.Gap / 2)
	c.Box(frame, widget.Backdrop)
	c.Outline(frame, 1, widget.Edge)
	m.drawTerrain(c, b)
	for army := range battle.Army(2) {
		for _, id := range s.Fielded(army) {
			color := widget.ArmyColor(int(army))
			if f := s.Figure(id); f.Acted && army == s.Turn && s.Phase == battle.ActionTurn {
				color = widget.Fade(color, 0.5)
			}
			c.Fill(m.cell(s.Figure(id).Hex), color)
		}
	}
	across, down := side/v.Size(), side*float64(b.Height-1)/max(last.Y-first.Y, 1)
	seen := widget.Rect{X: m.X + side/2 + (area.X-first.X)*across, Y: m.Y + side/2 + (area.Y-first.Y)*down, W: area.W * across, H: area.H * down}
	c.Outline(seen.Intersect(frame), 1, widget.Ink)
	if c.Use("Minimap", frame).Held {
		m.lookAt(v, b, c.Input.Mouse)
		c.Animate()
	}
}

func (m minimap) lookAt(v *board.View, b *hexmap.Board, p widget.Point) {
	col, row := int((p.X-m.X)/m.side), int((p.Y-m.Y)/m.side)
	v.LookAt(hexmap.At(max(0, min(col, b.Width-1)), max(0, min(row, b.Height-1))))
}

var minimapColors = map[hexmap.Terrain]widget.Color{
	hexmap.Wall: widget.Faint, hexmap.Barrier: widget.Faint, hexmap.Platform: widget.Edge, hexmap.Objective: widget.Warning,
	hexmap.Gap: widget.Mix(widget.Backdrop, widget.Accent, 0.25),
}

// drawTerrain draws each run of like hexes as one rectangle.
func (m minimap) drawTerrain(c *widget.Context, b *hexmap.Board) {
	c.Fill(m.Rect, widget.Raised)
	for row := range b.Height {
		for col := 0; col < b.Width; {
			run, terrain := m.cell(hexmap.At(col, row)), b.Terrain(hexmap.At(col, row))
			for col++; col < b.Width && b.Terrain(hexmap.At(col, row)) == terrain; col++ {
				run.W += m.side
			}
			if color, shown := minimapColors[terrain]; shown {
				c.Fill(run, color)
			}
		}
	}
}
