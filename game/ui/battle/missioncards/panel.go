package missioncards

import (
	"fmt"
	"slices"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
)

// Panel is what a battle screen keeps of the deck between frames. Its zero value is ready,
// and with the deck switched off its methods do nothing.
type Panel struct {
	// Peek, where two people share the window, lets the one whose turn it is look at their hand.
	Peek *HotSeat

	scroll          widget.Scroll
	hovered, picked pick
}

// pick is one army's copy of a card, or nothing.
type pick struct {
	army battle.Army
	id   missions.CardID
}

func (p pick) inHand(v *game.View) bool {
	return p.id != missions.NoCard && p.army == v.Missions.Seat && slices.Contains(v.Missions.Hand[:], p.id)
}

// slot returns the slot that holds the card, or nil if it is not active.
func (p pick) slot(v *game.View) *missions.Slot {
	if p.id == missions.NoCard {
		return nil
	}
	return v.Missions.Seats[p.army].SlotOf(&v.Setup.Missions.Box, p.id)
}

// shows reports whether the view shows the card, so that one picked from a hand leaves no trace once that is hidden.
func (p pick) shows(v *game.View) bool { return p.inHand(v) || p.slot(v) != nil }

// Unpick puts down the card that is picked, and reports whether there was one on show.
func (p *Panel) Unpick(v *game.View) bool {
	shown := p.picked.shows(v)
	p.picked = pick{}
	return shown
}

// offer lets the mouse point at a card and pick it, and rings the one that is picked.
func (p *Panel) offer(c *widget.Context, place string, r widget.Rect, k card, draw func(*widget.Context, widget.Rect)) {
	this, touch := pick{k.army, k.id}, c.Use(place+": "+k.mission().Name, r)
	draw(c, r)
	switch {
	case touch.Clicked && p.picked == this:
		p.picked = pick{}
	case touch.Clicked:
		p.picked = this
	}
	if touch.Hovered {
		p.hovered = this
		c.Outline(r, 1, widget.Ink)
	}
	if p.picked == this {
		c.Outline(r.Inset(-2), 3, widget.Ink)
	}
}

// Sidebar draws the weather and both players' cards in r, the viewer's first.
func (p *Panel) Sidebar(app *ui.App, c *widget.Context, r widget.Rect, v *game.View) {
	if v.Setup.Missions == nil {
		return
	}
	c.Area(r, &p.scroll, func(column *widget.Rect) {
		drawForecast(c, column, v)
		for _, army := range []battle.Army{v.Seat & 1, v.Seat.Other()} {
			p.drawSeat(app, c, column, v, army)
		}
	})
}

func (p *Panel) drawSeat(app *ui.App, c *widget.Context, column *widget.Rect, v *game.View, army battle.Army) {
	heading := column.CutTop(widget.Strong.Line() + widget.Gap/2)
	board.Emblem(c, heading.TakeLeft(widget.Margin), int(army))
	drawWorth(c, &heading, v.Score()[army].Missions, widget.Ink)
	c.Label(heading, v.Setup.Battle.Armies[army].Name, widget.Strong.In(widget.ArmyColor(int(army))))
	for i := range v.Setup.Missions.Active {
		if k := activeCard(v, army, i); k.id != missions.NoCard {
			p.offer(c, v.Setup.Battle.Armies[army].Name, column.CutTop(k.stripHeight(c, column.W)), k, k.drawStrip)
		} else {
			drawSpace(c, column.CutTop(3*widget.Gap), "Free slot")
		}
		column.CutTop(widget.Gap / 2)
	}
	if army == v.Seat {
		p.drawHand(c, column, v)
	}
	drawPiles(app, c, column.TakeTop(pileHeight), v, army)
	column.CutTop(widget.Gap)
}

func activeCard(v *game.View, army battle.Army, place int) card {
	slot := &v.Missions.Seats[army].Active[place]
	return card{view: v, army: army, id: slot.Card, slot: slot}
}

func (p *Panel) drawHand(c *widget.Context, column *widget.Rect, v *game.View) {
	const leastPlaces, tallest = 3, 96
	c.Section(column, "Your hand")
	size, hidden := v.Setup.Missions.Hand, v.Missions.Seat != v.Seat
	places := column.TakeTop(tallest).Columns(max(size, leastPlaces), widget.Gap/2)
	for i, r := range places[:size] {
		switch k := (card{view: v, army: v.Seat, id: v.Missions.Hand[i]}); {
		case hidden && i < int(v.Missions.Seats[v.Seat].HandSize):
			drawBack(c, r)
		case k.id == missions.NoCard:
			drawSpace(c, r, "")
		default:
			p.offer(c, "Hand", r, k, k.drawSmall)
		}
	}
	if p.Peek != nil && v.Deciding == game.Battle && v.Missions.Seats[v.Seat].HandSize > 0 {
		p.Peek.drawButton(c, column.TakeTop(widget.Control), v)
	}
}

const pileHeight = 5 * widget.Gap

// drawPiles draws the sizes of an army's deck and public piles. A click on a public pile opens it.
func drawPiles(app *ui.App, c *widget.Context, r widget.Rect, v *game.View, army battle.Army) {
	seat, cells := &v.Missions.Seats[army], r.Columns(3, widget.Gap/2)
	count := func(cell widget.Rect, name string, size int) {
		cell = cell.Pad(0, 2)
		c.Label(cell.CutBottom(widget.Caption.Line()), name, widget.Caption.Centered())
		c.Label(cell, fmt.Sprint(size), widget.Strong.Centered())
	}
	count(cells[0], "Deck", int(seat.DeckSize))
	c.Tooltip(cells[0], fmt.Sprintf("%s in the deck, face down, and %d in hand.", rulebook.Count(int(seat.DeckSize), "card"), seat.HandSize))
	for i, pile := range publicPiles(seat) {
		if c.Item(cells[i+1], v.Setup.Battle.Armies[army].Name+": "+pile.name, false).Clicked {
			browse(app, v.Clone(), army, i)
		}
		c.Outline(cells[i+1], 1, widget.Edge)
		count(cells[i+1], pile.name, len(pile.cards))
	}
}
