package missioncards

import (
	"math"
	"math/bits"

	"skirmish/game"
	"skirmish/game/engine/missions"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// drawChart draws the map in small, with the card's hexes lit.
func (k card) drawChart(c *widget.Context, r widget.Rect, colour widget.Color) {
	b := k.view.Setup.Battle
	const rowPitch = 0.866
	across, down := float64(b.Board.Width)+0.5, float64(b.Board.Height)*rowPitch
	cell := math.Min(r.W/across, r.H/down)
	r = r.Centered(cell*across, cell*down)
	paint := func(hexes *hexmap.Set, colour widget.Color) {
		for row, word := range hexes[:b.Board.Height] {
			// A run of hexes is one rectangle.
			for word != 0 {
				first := bits.TrailingZeros64(word)
				length := bits.TrailingZeros64(^(word >> first))
				word &^= (1<<length - 1) << first
				c.Fill(widget.Rect{
					X: r.X + (float64(first)+float64(row&1)/2)*cell, Y: r.Y + float64(row)*cell*rowPitch,
					W: float64(length) * cell, H: cell * rowPitch,
				}, colour)
			}
		}
	}
	c.Fill(r, widget.Backdrop)
	paint(b.Zone(0), widget.Fade(widget.ArmyColor(0), 0.4))
	paint(b.Zone(1), widget.Fade(widget.ArmyColor(1), 0.4))
	paint(b.Board.HexesOf(hexmap.Wall), widget.Edge)
	paint(k.mission().Ground(), colour)
}

// Overlay marks the hexes that cards refer to: strongly for the card under the mouse or picked, and
// otherwise in outline for the viewer's active missions. Call it inside the board's clip, before the figures.
func (p *Panel) Overlay(c *widget.Context, on *board.View, v *game.View) {
	if v.Setup.Missions == nil {
		return
	}
	// The cards may be drawn after the board, so what the mouse was on lasts until here.
	focus := p.hovered
	if p.hovered = (pick{}); !focus.shows(v) {
		focus = p.picked
	}
	if focus.shows(v) {
		k := card{view: v, army: focus.army, id: focus.id}
		k.markGround(c, on, 0.22, 1)
		k.markFigures(c, on)
		return
	}
	if v.Seat != game.Onlooker {
		for _, slot := range v.Missions.Seats[v.Seat].Active {
			if slot.Card != missions.NoCard {
				card{view: v, army: v.Seat, id: slot.Card}.markGround(c, on, 0, 0.4)
			}
		}
	}
}

func (k card) markGround(c *widget.Context, on *board.View, fill, strength float64) {
	if m := k.mission(); len(m.Areas) > 0 {
		on.Region(c, m.Ground(), widget.Fade(tint(m.Card), strength), fill)
	}
}

// markFigures marks the figures that the card singles out, and the piles that it asks for.
func (k card) markFigures(c *widget.Context, on *board.View) {
	m, b := k.mission(), k.view.Battle
	var hexes hexmap.Set
	for _, id := range b.Fielded(k.army) {
		if f := b.Figure(id); m.Figure != missions.AnyFigure && m.Takes(f) {
			hexes.Add(f.Hex)
		}
	}
	for _, id := range b.Fielded(k.army.Other()) {
		if t := b.Figure(id); m.Target == missions.EnemyCommander && m.Marks(t) {
			hexes.Add(t.Hex)
		}
	}
	for _, pile := range b.Piles() {
		if m.Condition == missions.Salvage && m.Ground().Has(pile.Hex) {
			hexes.Add(pile.Hex)
		}
	}
	on.Region(c, &hexes, widget.Ink, 0.45)
}
