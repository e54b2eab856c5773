package missioncards

import (
	"fmt"
	"time"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// handoverPause keeps a double click from showing the next player's hand.
const handoverPause = 400 * time.Millisecond

// HotSeat keeps two people at one window from seeing each other's hands. Its zero value hides both.
type HotSeat struct {
	// open is the moment for which a hand has been asked for. It closes when any part of that changes.
	open moment
	// waiting is the moment that the handover has been on show for, since a time.
	waiting moment
	since   time.Duration
}

// moment is a stretch of the game in which one seat has the window. No real one is zero.
type moment struct {
	seat    battle.Army
	round   uint8
	atCards bool
}

func momentOf(v *game.View) moment { return moment{v.Seat, v.Battle.Round, v.Deciding != game.Battle} }

func (h *HotSeat) shows(v *game.View) bool {
	if h.open != momentOf(v) {
		h.open = moment{}
	}
	return h.open != moment{}
}

// HideHands returns the view with its hands hidden, unless their owner has asked to see them.
func (h *HotSeat) HideHands(v *game.View) *game.View {
	if h.shows(v) {
		return v
	}
	hidden := *v
	hidden.Missions.Seat, hidden.Missions.Hand = game.Onlooker, missions.Hand{}
	hidden.MissionCommand.Seat, hidden.MissionCommand.Hand = missioncommand.Onlooker, missioncommand.Pile{}
	return &hidden
}

// Handover fills the window, and reports that it has, from the start of a player's
// card decisions until they say that they are alone. It draws from the view with no hands.
func (h *HotSeat) Handover(c *widget.Context, v *game.View, names [2]string) (covering bool) {
	if v.Deciding == game.Battle || h.shows(v) {
		h.waiting = moment{}
		return false
	}
	if h.waiting != momentOf(v) {
		h.waiting, h.since = momentOf(v), c.Now
	}
	if drawHandover(c, h.HideHands(v), names) && c.Now-h.since >= handoverPause {
		h.open = momentOf(v)
		c.Animate()
	}
	return true
}

func drawHandover(c *widget.Context, v *game.View, names [2]string) (ready bool) {
	const width, height, backHeight = 56 * widget.Gap, 46 * widget.Gap, 18 * widget.Gap
	seat := v.Turn()
	c.Backdrop()
	r := c.Bounds.Centered(width, height)
	c.Label(r.TakeTop(widget.Overline.Line()), fmt.Sprintf("Round %d  ·  initiative phase", v.Battle.Round), widget.Overline.Centered())
	backs := r.CutTop(backHeight).Centered(backHeight*aspect, backHeight-widget.Margin)
	for _, side := range []float64{-1, 1, 0} {
		back := backs.Centered(backs.H*aspect, backs.H).Moved(side*backs.W*0.6, side*side*widget.Gap)
		drawBack(c, back)
	}
	r.CutTop(widget.Margin)
	board.Emblem(c, r.TakeTop(widget.Control), int(seat))
	c.Label(r.CutTop(widget.Title.Line()), names[seat], widget.Title.In(widget.ArmyColor(int(seat))).Centered())
	c.Paragraph(&r, fmt.Sprintf("It is your card turn. Take the mouse, and have %s look away.", names[seat.Other()]), widget.Body.In(widget.Muted).Centered())
	show := widget.Button{Label: "Show my hand", Icon: widget.IconEye, Kind: widget.Primary, Key: keys.Proceed}
	return c.Button(r.CutBottom(5*widget.Gap).Centered(26*widget.Gap, 5*widget.Gap), show)
}

// drawButton lets the player whose battle turn it is look at their hand, and hide it again.
func (h *HotSeat) drawButton(c *widget.Context, r widget.Rect, v *game.View) {
	if h.shows(v) {
		if c.Button(r, widget.Button{Label: "Hide my hand", Icon: widget.IconClose}) {
			h.open = moment{}
		}
	} else if c.Button(r, widget.Button{Label: "Look at my hand", Icon: widget.IconEye, Tip: "Have the other player look away first."}) {
		h.open = momentOf(v)
	}
}
