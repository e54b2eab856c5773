package missioncommand

import (
	"skirmish/game/engine/missioncommand"
	"skirmish/game/ui/kit/widget"
)

const (
	iconSwap  widget.Icon = "4 8 20 8; 16 4 20 8 16 12; 20 16 4 16; 8 12 4 16 8 20"
	iconSteal widget.Icon = "21 5 21 14 4 14; 10 8 4 14 10 20"
)

func abilityMark(kind missioncommand.ActionKind) (widget.Icon, widget.Color) {
	switch kind {
	case missioncommand.Steal:
		return iconSteal, widget.Accent
	case missioncommand.Swap:
		return iconSwap, widget.Accent
	default:
		return widget.IconClose, widget.Danger
	}
}

// drawTarget marks a card that an ability may be used on, with the ability's sign at its corner.
func drawTarget(c *widget.Context, r widget.Rect, kind missioncommand.ActionKind) {
	icon, color := abilityMark(kind)
	side := min(r.W*0.42, 2.5*widget.Gap)
	c.Outline(r, 2, color)
	drawSign(c, widget.Rect{X: r.X - 2, Y: r.Y - 2, W: side, H: side}, icon, color)
}

// drawStamp stamps a card with what is about to happen to it.
func drawStamp(c *widget.Context, r widget.Rect, kind missioncommand.ActionKind) {
	icon, color := abilityMark(kind)
	side := min(r.W*0.6, 4*widget.Gap)
	c.Box(r, widget.Fade(color, 0.25))
	c.Outline(r.Inset(-1), 3, color)
	drawSign(c, widget.Rect{X: r.X - 3, Y: r.Y - 3, W: side, H: side}, icon, color)
}

func drawSign(c *widget.Context, square widget.Rect, icon widget.Icon, color widget.Color) {
	c.Disc(square.Middle(), square.W/2, color)
	c.Icon(square.Inset(square.W*0.17), icon, widget.Backdrop)
}
