package missioncommand

import (
	"fmt"

	"skirmish/game/engine/missioncommand"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// layHand cuts the room for the hand off the left of r. It stays the same all game, unless a designer's hand is larger.
func (f *frame) layHand(r *widget.Rect) {
	const usualHand = 3
	room := r.TakeLeft(min(usualHand*(r.H*aspect+widget.Gap/2), r.W*0.46))
	f.hand = lay(room, max(usualHand, f.handSize()), room.H)
	f.stage.source = f.hand[0]
}

// handSize is the number of cards at the bottom of the table: the viewer's, or the backs of the acting seat's.
func (f *frame) handSize() int {
	if f.view.Seat == missioncommand.Onlooker {
		return f.view.Seats[f.view.Turn].HandSize
	}
	return f.view.Hand.Len()
}

// playAtEnd is the play of a card at the right end of the viewer's log.
func (f *frame) playAtEnd(card missioncommand.Card) missioncommand.Action {
	return missioncommand.Action{Kind: missioncommand.Play, Card: card, Place: uint8(f.view.Seats[f.view.Seat].Log.Len())}
}

func (f *frame) touchHand() {
	for i, card := range f.view.Hand.Cards() {
		touch := f.c.Hit(fmt.Sprintf("Hand %d", i+1), f.hand[i])
		f.c.Tooltip(f.hand[i], cardTip(card))
		if f.game.Submit == nil {
			continue
		}
		touch.Clicked = touch.Clicked || f.c.Key(keys.Nth(i))
		play := f.playAtEnd(card)
		atStart := missioncommand.Action{Kind: missioncommand.Play, Card: card}
		if touch.Clicked && play != atStart && f.view.Check(atStart) == nil {
			f.turn.placingHero, touch.Clicked = !f.turn.placingHero, false
			f.c.Animate()
		}
		// While the ability is being aimed, only a click on the hand deserves an answer.
		touch.Hovered = touch.Hovered && f.view.Check(play) == nil
		f.offer(play, touch)
	}
}

func (f *frame) drawHand() {
	for i, r := range f.hand {
		switch {
		case i >= f.handSize():
			drawSpace(f.c, r)
		case f.view.Seat == missioncommand.Onlooker:
			drawBack(f.c, r)
		default:
			f.drawHandCard(r, f.view.Hand.Cards()[i])
		}
	}
}

func (f *frame) drawHandCard(r widget.Rect, card missioncommand.Card) {
	after := f.view
	if !f.acting() || after.Preview(f.playAtEnd(card)) != nil {
		drawFace(f.c, r, card)
		f.c.Box(r, widget.Fade(widget.Surface, 0.35))
		return
	}
	lifted := f.c.Hovered(r) || f.turn.placingHero && card == missioncommand.Hero
	if lifted {
		r = r.Moved(0, -widget.Gap/2)
	}
	drawFace(f.c, r, card)
	if lifted {
		f.c.Outline(r, 2, widget.Ink)
	}
	switch before, now := f.view.Progress(f.view.Seat), after.Progress(f.view.Seat); {
	case now.Complete:
		drawTag(f.c, r, "Completes")
	case now.Steps > before.Steps:
		drawTag(f.c, r, fmt.Sprintf("Step %d", now.Steps))
	}
}

// drawTag pins a word to the top edge of a card.
func drawTag(c *widget.Context, card widget.Rect, word string) {
	style := widget.Overline.In(widget.Backdrop).Centered()
	tag := card.CutTop(style.Line()).Moved(0, -widget.Gap/2)
	tag = tag.Centered(c.TextWidth(word, style)+widget.Gap, tag.H)
	c.Box(tag, widget.Accent)
	c.Label(tag, word, style)
}
