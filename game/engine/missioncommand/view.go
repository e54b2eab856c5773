package missioncommand

import (
	"errors"
	"fmt"
)

// Onlooker is the seat of somebody who sees no hand.
const Onlooker = -1

// View is all that one seat may know. It needs no Setup, so it can travel alone.
type View struct {
	Public
	Seat int  `json:"seat"`
	Hand Pile `json:"hand"`
}

// View returns what a seat, or Onlooker, may know. Secrets are left out here and nowhere else.
func (s *State) View(seat int) View {
	if seat < 0 || seat >= s.at.Players {
		return View{Public: s.at.Public, Seat: Onlooker}
	}
	return View{Public: s.at.Public, Seat: seat, Hand: s.at.Hands[seat]}
}

// Check returns the RefusalError of an action, or nil if the view's seat may take it.
func (v *View) Check(a Action) error { return v.check(v.Seat, &v.Hand, a) }

// Legal appends every action open to the view's seat.
func (v *View) Legal(list []Action) []Action { return v.legal(v.Seat, &v.Hand, list) }

// Preview changes the view as the action would. It stops before the Debrief,
// which turns up hidden cards: ask Progress who would complete a mission.
func (v *View) Preview(a Action) error {
	if err := v.Check(a); err != nil {
		return err
	}
	v.perform(&v.Hand, a, nil)
	return nil
}

// Validate says why a view that was read from outside cannot be used.
func (v *View) Validate() error {
	return errors.Join(
		within("the seat", v.Seat, Onlooker, v.Players-1),
		within("the number of cards in the hand", v.Hand.Len(), 0, MaxHand+1),
		v.validate(v.Hand.Len()),
	)
}

// validate checks all that the rules use as an index. Held is the number of cards known to be off the table.
func (t *Public) validate(held int) error {
	if err := errors.Join(
		within("the number of players", t.Players, MinPlayers, MaxPlayers),
		within("the first seat", t.First, 0, t.Players-1),
		within("the acting seat", t.Turn, 0, t.Players-1),
	); err != nil {
		return err
	}
	cards := held + t.Discards.Len()
	var problems []error
	for i := range t.Seats {
		seat := &t.Seats[i]
		cards += seat.Log.Len()
		problems = append(problems,
			within("the length of a mission", len(seat.Mission.Sequence), 0, MaxSequence),
			within("the number of cards in a hand", seat.HandSize, 0, MaxHand+1),
			within("the number of completed missions", seat.Completed, 0, t.Level.Missions()))
	}
	if t.Phase == Activating && !t.Seats[t.Turn].Log.holds(t.Played) {
		problems = append(problems, fmt.Errorf("there is no card to activate at place %d", t.Played))
	}
	return errors.Join(append(problems, within("the number of cards", cards, 0, MaxCards))...)
}
