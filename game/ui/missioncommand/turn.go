package missioncommand

import (
	"time"

	"skirmish/game/engine/missioncommand"
)

// resendAfter is how long an action may go unanswered before the player gets the choice back.
const resendAfter = 5 * time.Second

// turn holds what the player has chosen and the game does not yet show. A card
// is held back until its ability is settled, so that it can be taken back.
type turn struct {
	of      moment
	pending []missioncommand.Action
	// settled says that pending finishes the turn; sent, that its first action is on its way.
	settled, sent bool
	sentAt        time.Duration

	// refusal is why the last click did nothing.
	refusal   error
	refusedAt time.Duration

	placingHero bool
	// stealing chooses between the two abilities that aim at a rival's card.
	stealing bool
	// swapping is the first card of a swap, once it is picked.
	swapping *uint8
}

// moment names one decision of a game.
type moment struct {
	round, turn, seat int
	phase             missioncommand.Phase
}

// follow catches up with the game, and returns its view as the pending actions will leave it.
func (t *turn) follow(view *missioncommand.View, now time.Duration) missioncommand.View {
	at := moment{view.Round, view.Turn, view.Seat, view.Phase}
	afterPlay := t.of
	afterPlay.phase = missioncommand.Activating
	switch {
	case at != t.of && at == afterPlay && t.sent:
		t.of, t.pending, t.sent = at, t.pending[1:], false
	case at != t.of || t.sent && now-t.sentAt > resendAfter:
		*t = turn{of: at}
	}
	shown := *view
	for _, a := range t.pending {
		if shown.Preview(a) != nil {
			t.takeBack()
			return *view
		}
	}
	return shown
}

// choose adds an action to those pending, unless the rules refuse it.
func (t *turn) choose(shown missioncommand.View, a missioncommand.Action) error {
	if err := shown.Preview(a); err != nil {
		return err
	}
	t.pending = append(t.pending, a)
	t.settled = shown.Phase != missioncommand.Activating
	t.placingHero, t.swapping, t.refusal = false, nil, nil
	t.stealing = shown.PlayedCard().Grants(missioncommand.Steal)
	return nil
}

// send submits the next action of a settled turn.
func (t *turn) send(submit func(missioncommand.Action) error, now time.Duration) error {
	if !t.settled || t.sent || len(t.pending) == 0 {
		return nil
	}
	t.sent, t.sentAt = true, now
	err := submit(t.pending[0])
	if err != nil {
		t.takeBack()
	}
	return err
}

func (t *turn) canTakeBack() bool {
	return !t.settled && (t.placingHero || t.swapping != nil || len(t.pending) > 0)
}

func (t *turn) takeBack() { *t = turn{of: t.of} }

// stepBack drops the first card of a swap, or else takes the played card back.
func (t *turn) stepBack() {
	if t.swapping == nil {
		t.takeBack()
	}
	t.swapping = nil
}

// attack is the ability that a click on a rival's card uses.
func (t *turn) attack(played missioncommand.Card) missioncommand.ActionKind {
	if played.Grants(missioncommand.Steal) && (t.stealing || !played.Grants(missioncommand.Destroy)) {
		return missioncommand.Steal
	}
	return missioncommand.Destroy
}

// actionAt is what a click on a card in a log would do. For the first card of
// a swap, half is set and the action pairs it with any card that will do.
func (t *turn) actionAt(v *missioncommand.View, seat int, place uint8) (a missioncommand.Action, half bool) {
	played := v.PlayedCard()
	switch {
	case seat != v.Seat || !played.Grants(missioncommand.Swap):
		return missioncommand.Action{Kind: t.attack(played), Target: uint8(seat), Place: place}, false
	case t.swapping != nil:
		return missioncommand.Action{Kind: missioncommand.Swap, Place: *t.swapping, With: place}, false
	}
	for with := range v.Seats[seat].Log.Len() {
		if a = (missioncommand.Action{Kind: missioncommand.Swap, Place: place, With: uint8(with)}); v.Check(a) == nil {
			break
		}
	}
	return a, true
}
