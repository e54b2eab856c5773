package missioncards

import (
	"fmt"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
)

// Tracker cuts a strip off the top of the board's room for both armies' active missions, so that their
// progress is in sight whatever the sidebar shows. In a narrow window the free slots give their room to the cards.
func (p *Panel) Tracker(c *widget.Context, room *widget.Rect, v *game.View) {
	if v.Setup.Missions == nil {
		return
	}
	const height, named, bare = 3.5 * widget.Gap, 21 * widget.Gap, 3 * widget.Gap
	strip, slots := room.CutTop(height), v.Setup.Missions.Active
	c.Fill(strip, widget.Backdrop)
	strip = strip.Pad(widget.Gap, 2)
	if _, dealt := weatherOf(v); !dealt {
		return
	}
	played := 0.0
	for i := range 2 * slots {
		if activeCard(v, battle.Army(i/slots), i%slots).id != missions.NoCard {
			played++
		}
	}
	width, empty := strip.W-2*(widget.Margin+widget.Gap/2)-widget.Gap, float64(2*slots)-played
	cardWidth := min((width-empty*bare)/max(played, 1), named)
	slotWidth, label := min((width-played*cardWidth)/max(empty, 1), named), "Free slot"
	if slotWidth < c.TextWidth(label, widget.Caption)+widget.Margin {
		label = ""
	}
	for army, cut := range []func(float64) widget.Rect{strip.CutLeft, strip.CutRight} {
		board.Emblem(c, cut(widget.Margin), army)
		cut(widget.Gap / 2)
		for i := range slots {
			if k := activeCard(v, battle.Army(army), i); k.id == missions.NoCard {
				drawSpace(c, cut(slotWidth).Pad(2, 0), label)
			} else {
				p.offer(c, "Tracker", cut(cardWidth).Pad(2, 0), k, k.drawChip)
			}
		}
	}
}

// drawChip draws an active card as one line: its emblem, its name if there is room, and its count.
func (k card) drawChip(c *widget.Context, r widget.Rect) {
	m, colour := k.mission(), tint(k.mission().Card)
	c.Box(r, widget.Mix(widget.Backdrop, colour, 0.15))
	inside := r.Pad(widget.Gap/2, 1)
	k.drawMeter(c, inside.CutBottom(2))
	c.Art(inside.CutLeft(widget.Margin), emblem(m.Card), colour)
	if m.Met(k.view.Battle, k.slot) {
		c.Icon(inside.CutRight(widget.Margin), widget.IconCheck, widget.Accent)
	} else {
		count, style := fmt.Sprintf("%d/%d", m.Have(k.view.Battle, k.slot), m.Need()), widget.Caption.Bold().In(widget.Ink)
		if m.Rounds > 1 && m.Have(k.view.Battle, k.slot) >= m.Need() {
			count = fmt.Sprintf("round %d/%d", k.slot.Streak+1, m.Rounds)
		}
		c.Label(inside.CutRight(c.TextWidth(count, style)+1), count, style)
	}
	if inside = inside.Pad(3, 0); inside.W >= c.TextWidth(m.Name, widget.Caption) {
		c.Label(inside, m.Name, widget.Caption.In(widget.Ink))
	}
	k.enlarge(c, r)
}
