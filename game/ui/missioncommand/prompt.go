package missioncommand

import (
	"fmt"
	"strings"
	"time"

	"skirmish/game/engine/missioncommand"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// prompt draws the panel that says what to do, and returns the room in it for explain.
func (f *frame) prompt(r widget.Rect) (words widget.Rect) {
	f.c.Panel(r)
	r = r.Pad(1.5*widget.Gap, min(1.5*widget.Gap, r.H/18))
	if f.notice != nil {
		f.notice(r)
		return widget.Rect{}
	}
	head := r.CutTop(widget.Heading.Line())
	color := widget.Ink
	if f.acting() {
		color = widget.Accent
		f.buttons(r.CutBottom(widget.Control))
	}
	f.c.Label(head, f.heading(), widget.Heading.In(color))
	return r
}

func (f *frame) heading() string {
	switch v := &f.view; {
	case v.Phase == missioncommand.Over:
		return "The card game is over"
	case v.Phase == missioncommand.Waiting:
		return "Back to the battle"
	case v.Phase == missioncommand.Debrief:
		return "Debrief"
	case !f.acting():
		return f.game.name(v.Turn) + " is playing"
	case f.turn.placingHero:
		return "Choose a place for your Hero"
	case v.Phase == missioncommand.Playing:
		return "Play a card"
	case f.turn.swapping != nil:
		return "Choose the card to swap it with"
	default:
		return "Use your " + v.PlayedCard().String() + ", or skip"
	}
}

func (f *frame) buttons(r widget.Rect) {
	if f.turn.canTakeBack() {
		back := widget.Button{Label: "Take back", Icon: widget.IconUndo, IconOnly: r.W < 440, Key: keys.Cancel}
		if f.c.ButtonRight(&r, back) || f.c.Input.Right.Pressed {
			f.turn.stepBack()
			f.c.Animate()
		}
	}
	if f.view.Phase != missioncommand.Activating {
		return
	}
	skip := widget.Button{Label: "Skip", Key: keys.Confirm}
	f.actionButton(r.TakeRight(f.c.ButtonWidth(skip)), skip, missioncommand.Action{Kind: missioncommand.Pass})
	switch played := f.view.PlayedCard(); {
	case played.Grants(missioncommand.Purge):
		r.W = min(r.W, 36*widget.Gap)
		for i, cell := range r.Columns(int(missioncommand.TypeCount), widget.Gap/2) {
			named := missioncommand.Type(i)
			f.actionButton(cell, widget.Button{Label: named.String()}, missioncommand.Action{Kind: missioncommand.Purge, Type: named})
		}
	case played.Grants(missioncommand.Destroy) && played.Grants(missioncommand.Steal):
		chosen := 1
		if f.turn.stealing {
			chosen = 0
		}
		f.c.Choice(r.CutLeft(min(r.W, 22*widget.Gap)), "Ability", []string{"Steal", "Destroy"}, &chosen)
		f.turn.stealing = chosen == 0
	}
}

func (f *frame) actionButton(r widget.Rect, b widget.Button, a missioncommand.Action) {
	if err := f.view.Check(a); err != nil {
		b.Disabled = ui.Sentence(err)
	}
	f.offer(a, widget.Touch{Clicked: f.c.Button(r, b), Hovered: f.c.Hovered(r)})
}

// explain says what the action under the mouse would do or why it is refused, and otherwise how to go on.
func (f *frame) explain(r widget.Rect) {
	const refusalTime = 3 * time.Second
	if r.Empty() {
		return
	}
	text, color := f.advice(), widget.Muted
	switch {
	case f.aim.refusal != nil:
		text, color = ui.Sentence(f.aim.refusal), widget.Warning
	case f.aim.set:
		text, color = f.forecast()
	case f.turn.refusal != nil && f.c.Now-f.turn.refusedAt < refusalTime:
		text, color = ui.Sentence(f.turn.refusal), widget.Warning
	}
	style := widget.Body
	if f.c.TextHeight(text, style, r.W) > r.H {
		style = widget.Caption
	}
	f.c.Paragraph(&r, text, style.In(color))
}

func (f *frame) advice() string {
	switch v := &f.view; {
	case !f.acting():
		return f.history.latest()
	case f.turn.placingHero:
		return "Click any marked place in your log."
	case v.Phase == missioncommand.Playing && v.FirstTurn():
		return "Lay your mission's cards from left to right. Abilities start on your second turn."
	case v.Phase == missioncommand.Playing:
		return "It goes at the right end of your log. Then you may use its ability."
	case f.turn.swapping != nil:
		return "Point at a marked card to see what the swap would do."
	case v.PlayedCard().Grants(missioncommand.Purge):
		return "Name a type. Every card that counts as it is destroyed, yours and Assets too."
	}
	var clicks []string
	played := f.view.PlayedCard()
	if kind := f.turn.attack(played); played.Grants(kind) {
		clicks = append(clicks, "a rival's card to "+kind.String()+" it")
	}
	if played.Grants(missioncommand.Swap) {
		clicks = append(clicks, "two cards in your log to swap them")
	}
	return "Click " + strings.Join(clicks, ", or ") + "."
}

// forecast says whose missions the aimed action completes, advances or sets back, the weightiest first.
func (f *frame) forecast() (text string, color widget.Color) {
	var completions, changes []string
	color = widget.Ink
	for i := range f.view.Players {
		seat := (f.view.Seat + i) % f.view.Players
		whose := f.game.name(seat) + "'s"
		if i == 0 {
			whose = "your"
		}
		before, after := f.view.Progress(seat), f.aim.after.Progress(seat)
		switch {
		case after.Complete && i == 0:
			completions, color = append(completions, "Completes your mission."), widget.Accent
		case after.Complete:
			completions, color = append(completions, "Completes "+whose+" mission!"), widget.Danger
		case after.Steps != before.Steps:
			changes = append(changes, fmt.Sprintf("Takes %s mission from %d to %d of %d.",
				whose, before.Steps, after.Steps, len(f.view.Seats[seat].Mission.Sequence)))
		}
	}
	if text = strings.Join(append(completions, changes...), " "); text == "" {
		text = "Leaves every mission's progress as it is."
	}
	return text, color
}
