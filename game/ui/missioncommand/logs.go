package missioncommand

import (
	"errors"
	"fmt"

	"skirmish/game/engine/missioncommand"
	"skirmish/game/ui/kit/widget"
)

// row is one seat's strip of the table.
type row struct {
	whole, plate, log widget.Rect
}

const (
	rowGap = widget.Gap / 2
	// runBar is the height of the line under the cards that count toward a mission.
	runBar = 3.0
	// tallestInLog keeps a log's cards too small for their text, which would be noise there.
	tallestInLog = explainedHeight - 2*widget.Gap
)

func (f *frame) layRows(r widget.Rect) {
	for seat, whole := range r.Rows(f.view.Players, rowGap) {
		log := whole.Pad(widget.Gap, min(widget.Gap, whole.H/16))
		plate := log.TakeLeft(min(max(whole.W*0.27, 196), 300))
		log.CutLeft(widget.Gap / 2)
		log.CutBottom(runBar)
		f.rows = append(f.rows, row{whole, plate, log})
		// There is always a space for the next card, and room enough that a short log keeps its size.
		const leastPlaces = 7
		f.stage.logs[seat] = lay(log, max(leastPlaces, f.view.Seats[seat].Log.Len()+1), tallestInLog)
	}
	if f.view.Turn != f.view.Seat || f.game.View.Turn != f.view.Seat {
		f.stage.source = f.rows[f.view.Turn].plate
	}
}

func placeLabel(seat, place int) string { return fmt.Sprintf("Log %d card %d", seat+1, place+1) }

func (f *frame) touchLogs() {
	for seat := range f.view.Players {
		if f.turn.placingHero && seat == f.view.Seat {
			f.touchGaps()
			continue
		}
		for place, card := range f.view.Seats[seat].Log.Cards() {
			r := f.stage.logs[seat][place]
			touch := f.c.Hit(placeLabel(seat, place), r)
			if f.acting() && f.view.Phase == missioncommand.Activating {
				f.touchTarget(seat, uint8(place), touch)
			} else {
				f.c.Tooltip(r, cardTip(card))
			}
		}
	}
}

var errPurgeByButton = errors.New("a Warlord aims at a type, not a card: choose one below")

func (f *frame) touchTarget(seat int, place uint8, touch widget.Touch) {
	if f.view.PlayedCard().Grants(missioncommand.Purge) {
		if touch.Clicked {
			f.refuse(errPurgeByButton)
		}
		return
	}
	a, half := f.turn.actionAt(&f.view, seat, place)
	switch picked := f.picked(seat, int(place)); {
	case picked && touch.Clicked:
		f.turn.swapping = nil
	case picked:
	case !half || f.view.Check(a) != nil:
		f.offer(a, touch)
	case touch.Clicked:
		f.turn.swapping = &place
		f.c.Animate()
	}
}

// picked reports whether the card is the first of a swap.
func (f *frame) picked(seat, place int) bool {
	return seat == f.view.Seat && f.turn.swapping != nil && int(*f.turn.swapping) == place
}

// gap is where to click to put a Hero at a place in the viewer's log.
func (f *frame) gap(place int) widget.Rect {
	r := f.stage.logs[f.view.Seat][place]
	return r.Moved(-r.W/2-rowGap/2, 0).Pad(-rowGap/2, 0)
}

func (f *frame) touchGaps() {
	end := f.view.Seats[f.view.Seat].Log.Len()
	for place := range end + 1 {
		r := f.gap(place)
		if place == end {
			r.W *= 1.5
		}
		f.offer(missioncommand.Action{Kind: missioncommand.Play, Card: missioncommand.Hero, Place: uint8(place)}, f.c.Hit(fmt.Sprintf("Place %d", place+1), r))
	}
}

func (f *frame) drawRows() {
	for seat, row := range f.rows {
		fill, border := widget.Surface, widget.Edge
		if f.view.Turn == seat && f.view.Phase != missioncommand.Over && f.view.Phase != missioncommand.Waiting {
			fill, border = widget.Mix(widget.Surface, widget.Accent, 0.06), widget.Mix(widget.Edge, widget.Accent, 0.7)
		}
		f.c.Box(row.whole, fill)
		f.c.Outline(row.whole, 1, border)
		drawPlate(f.c, row.plate, f.game, &f.aim.after, seat)
		for _, r := range f.stage.logs[seat][f.view.Seats[seat].Log.Len():] {
			drawSpace(f.c, r)
		}
		f.nameEmptyLog(seat)
		drawRun(f.c, f.stage.logs[seat], f.view.Progress(seat))
	}
	// Cards come after every row, as they may be crossing from one to another.
	for seat, row := range f.rows {
		for place, s := range f.motion.logs[seat] {
			drawFace(f.c, s.at, s.card)
			f.markCard(s.at, seat, place)
		}
		if f.cheers[seat] != "" {
			drawCheer(f.c, row.log, f.cheers[seat])
		}
	}
	f.drawComing()
	for _, s := range f.motion.leaving {
		drawFace(f.c, s.at, s.card)
	}
}

// nameEmptyLog says what the row of spaces is, since the cards speak of logs.
func (f *frame) nameEmptyLog(seat int) {
	if f.view.Seats[seat].Log.Len() > 0 {
		return
	}
	name := "Log"
	if seat == f.view.Seat {
		name = "Your log"
	}
	space, style := f.stage.logs[seat][0], widget.Caption.Centered()
	if f.c.TextWidth(name, style) < space.W {
		f.c.Label(space, name, style)
	}
}

// drawPlate draws a seat's name, score and mission.
func drawPlate(c *widget.Context, r widget.Rect, game *Game, t *missioncommand.Public, seat int) {
	style := widget.Strong
	if r.H >= missionCardHeight+widget.Control {
		style = widget.Heading
	}
	if t.Layered {
		style = style.In(widget.ArmyColor(seat))
	}
	head := r.CutTop(min(style.Line(), r.H*0.45))
	r.CutTop(min(widget.Gap/2, r.H/16))
	drawPips(c, &head, t, seat)
	note := ""
	switch {
	case t.Layered:
		note = fmt.Sprintf("%d VP", t.Seats[seat].VP)
	case seat == game.View.Seat:
		note = "You"
	}
	head.CutRight(widget.Gap / 2)
	c.Label(head.TakeRight(c.TextWidth(note, widget.Overline)), note, widget.Overline)
	c.Label(head, game.name(seat), style)
	drawMission(c, r, t, seat)
}

// drawRun underlines the cards that count toward the mission.
func drawRun(c *widget.Context, places []widget.Rect, p missioncommand.Progress) {
	for _, place := range p.Places[:p.Steps] {
		r := places[place]
		c.Fill(widget.Rect{X: r.X, Y: r.Bottom() + 1, W: r.W, H: runBar}, widget.Accent)
	}
}

// markCard shows what the ability being aimed can do to a card.
func (f *frame) markCard(r widget.Rect, seat, place int) {
	if !f.acting() || f.view.Phase != missioncommand.Activating {
		return
	}
	if f.view.PlayedCard().Grants(missioncommand.Purge) {
		if f.aim.set && f.aim.action.Kind == missioncommand.Purge && f.view.Seats[seat].Log.Cards()[place].Has(f.aim.action.Type) {
			drawStamp(f.c, r, missioncommand.Purge)
		}
		return
	}
	a, _ := f.turn.actionAt(&f.view, seat, uint8(place))
	switch {
	case f.picked(seat, place) || f.view.Check(a) == nil && f.c.Hovered(f.stage.logs[seat][place]):
		drawStamp(f.c, r, a.Kind)
	case f.view.Check(a) == nil:
		drawTarget(f.c, r, a.Kind)
	case seat != f.view.Seat || place != f.view.Played:
		dim(f.c, r)
	}
}

// drawComing shows where the card under the mouse would land, or the places open to a Hero.
func (f *frame) drawComing() {
	playing := f.aim.set && f.aim.refusal == nil && f.aim.action.Kind == missioncommand.Play
	if !f.turn.placingHero {
		if playing {
			r := f.stage.logs[f.view.Seat][f.aim.action.Place]
			drawFace(f.c, r, f.aim.action.Card)
			dim(f.c, r)
			f.c.Outline(r, 2, widget.Accent)
		}
		return
	}
	for place := range f.view.Seats[f.view.Seat].Log.Len() + 1 {
		r, color := f.gap(place), widget.Ink
		if playing && int(f.aim.action.Place) == place {
			color = widget.Warning
		}
		side := min(r.W/2, 2.5*widget.Gap)
		f.c.Fill(r.Centered(3, r.H), color)
		drawSign(f.c, r.Centered(side, side), widget.IconPlus, color)
	}
}

func drawCheer(c *widget.Context, r widget.Rect, mission string) {
	r = r.Centered(r.W, min(r.H, 7*widget.Gap))
	c.Box(r, widget.Mix(widget.Backdrop, widget.Accent, 0.22))
	c.Outline(r, 1, widget.Accent)
	c.Label(r.Pad(widget.Gap, 0), mission+" completed", widget.Heading.Caps().In(widget.Accent).Centered())
}
