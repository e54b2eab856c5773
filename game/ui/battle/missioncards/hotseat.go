package missioncards

import (
	"fmt"
	"time"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// handoverPause keeps a double click from showing the next player's hand, or playing a card from it.
const handoverPause = 400 * time.Millisecond

// invitationPause is how long an invitation must have been on show to stand in for a handover.
const invitationPause = time.Second

// HotSeat keeps two people at one window from seeing each other's hands. Its zero value hides both.
type HotSeat struct {
	// open is the moment for which a hand has been asked for. It closes when any part of that changes.
	open moment
	// waiting is the moment that the handover has been on show for, since a time.
	waiting moment
	since   time.Duration
	// invited is the moment for which the winner of the initiative has asked for their hand in advance.
	invited moment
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

// Invite tells the players, over the board, that choosing who goes first will open the chooser's hand. That saves a handover.
func (h *HotSeat) Invite(c *widget.Context, area widget.Rect, v *game.View, names [2]string) {
	if v.Battle.Phase != battle.Initiative || v.Deciding != game.Battle {
		return
	}
	h.wait(c, v)
	seat, text := v.Turn(), fmt.Sprintf("%s, look away: the choice opens %s's hand.", names[v.Turn().Other()], names[v.Turn()])
	area.CutBottom(widget.Gap)
	r := area.CutBottom(6 * widget.Gap)
	r = r.Centered(min(c.TextWidth(text, widget.Heading)+8*widget.Gap, r.W-widget.Margin), r.H)
	c.Box(r, widget.Surface)
	c.Outline(r, 2, widget.ArmyColor(int(seat)))
	r = r.Pad(widget.Margin, 0)
	c.Icon(r.TakeLeft(3*widget.Gap), widget.IconEye, widget.ArmyColor(int(seat)))
	c.Label(r, text, widget.Heading)
}

// Accept follows the choice of who goes first. One that comes before the invitation can have been read opens nothing.
func (h *HotSeat) Accept(c *widget.Context) {
	if h.invited = (moment{}); h.waiting != (moment{}) && c.Now-h.since >= invitationPause {
		h.invited = moment{h.waiting.seat, h.waiting.round, true}
	}
}

// settled reports whether what is on show has been so for longer than a double click.
func (h *HotSeat) settled(c *widget.Context) bool { return c.Now-h.since >= handoverPause }

func (h *HotSeat) wait(c *widget.Context, v *game.View) {
	if h.waiting != momentOf(v) {
		h.waiting, h.since = momentOf(v), c.Now
	}
}

// Handover fills the window, and reports that it has, from the start of a player's card decisions
// until they say that they are alone, or pass unseen. It draws from the view with no hands.
func (h *HotSeat) Handover(app *ui.App, c *widget.Context, v *game.View, names [2]string, submit func(game.Action) error) (covering bool) {
	if v.Deciding != game.Battle {
		if h.invited == momentOf(v) {
			h.open, h.since = h.invited, c.Now
		}
		h.invited = moment{}
	}
	if v.Deciding == game.Battle || h.shows(v) {
		return false
	}
	h.wait(c, v)
	switch show, pass := drawHandover(c, h.HideHands(v), names); {
	case !h.settled(c):
	case show:
		h.open, h.since = momentOf(v), c.Now
		c.Animate()
	case pass:
		app.Report(submit(game.Action{Module: game.Missions}))
	}
	return true
}

func drawHandover(c *widget.Context, v *game.View, names [2]string) (show, pass bool) {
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
	buttons := r.CutBottom(5*widget.Gap).Centered(26*widget.Gap, 5*widget.Gap)
	if v.Deciding == game.Missions {
		buttons = buttons.Pad(-5*widget.Gap, 0)
		pass = c.Button(buttons.TakeRight(9*widget.Gap), widget.Button{Label: "Pass", Key: keys.Pass, Tip: "Keep your cards as they are, without a look."})
	}
	return c.Button(buttons, widget.Button{Label: "Show my hand", Icon: widget.IconEye, Kind: widget.Primary, Key: keys.Proceed}), pass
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
