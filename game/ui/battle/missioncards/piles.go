package missioncards

import (
	"fmt"
	"slices"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/widget"
)

// pile is a public pile, with the word for how a card came to it.
type pile struct {
	name, verb string
	cards      []missions.Record
}

func publicPiles(seat *missions.Seat) []pile {
	return []pile{{"Discards", "Discarded", seat.Discards.Items()}, {"Completed", "Completed", seat.Completed.Items()}}
}

// browser shows any of the four public piles.
type browser struct {
	view       *game.View
	army, pile int
	scroll     widget.Scroll
}

const browsedWidth, browsedHeight, browsedAcross = 160.0, 224.0, 4

func browse(app *ui.App, v *game.View, army battle.Army, pile int) {
	b := &browser{view: v, army: int(army), pile: pile}
	app.Dialog(func(c *widget.Context) bool {
		return c.Modal("Mission cards", browsedAcross*(browsedWidth+widget.Gap)+widget.Margin, 1.6*browsedHeight, func(r widget.Rect) { b.frame(c, r) })
	})
}

func (b *browser) frame(c *widget.Context, r widget.Rect) {
	armies, choices := &b.view.Setup.Battle.Armies, r.TakeTop(widget.Control).Columns(2, widget.Margin)
	otherArmy := c.Choice(choices[0], "Army", []string{armies[0].Name, armies[1].Name}, &b.army)
	piles := publicPiles(&b.view.Missions.Seats[b.army])
	if otherPile := c.Choice(choices[1], "Pile", []string{piles[0].name, piles[1].name}, &b.pile); otherArmy || otherPile {
		b.scroll = widget.Scroll{}
	}
	shown := piles[b.pile]
	if len(shown.cards) == 0 {
		c.Label(r, "No cards here yet.", widget.Body.In(widget.Muted).Centered())
		return
	}
	rows := slices.Collect(slices.Chunk(shown.cards, browsedAcross))
	c.List(r, &b.scroll, len(rows), browsedHeight+widget.Caption.Line()+widget.Gap, func(i int, row widget.Rect) {
		places := row.Columns(browsedAcross, widget.Gap)
		for j, record := range rows[i] {
			card{view: b.view, army: battle.Army(b.army), id: record.Card}.draw(c, places[j].CutTop(browsedHeight))
			c.Label(places[j], fmt.Sprintf("%s in round %d", shown.verb, record.Left), widget.Caption.Centered())
		}
	})
}
