package missioncommand

import "slices"

// perform carries out an allowed action, and stops at the next decision or at the Debrief.
func (t *Public) perform(hand *Pile, a Action, events *[]Event) {
	if a.Kind == Play {
		t.play(hand, a, events)
		return
	}
	own := &t.Seats[t.Turn].Log
	switch a.Kind {
	case Destroy:
		card := t.Seats[a.Target].Log.take(int(a.Place))
		t.Discards.push(card)
		emit(events, Event{Kind: Destroyed, Seat: t.Turn, Target: int(a.Target), Card: card, Place: int(a.Place)})
	case Steal:
		card := t.Seats[a.Target].Log.take(int(a.Place))
		own.insert(t.Played+1, card)
		emit(events, Event{Kind: Stole, Seat: t.Turn, Target: int(a.Target), Card: card, Place: int(a.Place), To: t.Played + 1})
	case Swap:
		emit(events, Event{Kind: Swapped, Seat: t.Turn, Card: own.cards[a.Place], Other: own.cards[a.With], Place: int(a.Place), To: int(a.With)})
		own.cards[a.Place], own.cards[a.With] = own.cards[a.With], own.cards[a.Place]
	case Purge:
		t.purge(a.Type, events)
	default:
	}
	t.Phase, t.Played = Debrief, 0
}

func (t *Public) play(hand *Pile, a Action, events *[]Event) {
	seat := &t.Seats[t.Turn]
	seat.Log.insert(int(a.Place), hand.take(slices.Index(hand.Cards(), a.Card)))
	seat.HandSize--
	emit(events, Event{Kind: Played, Seat: t.Turn, Card: a.Card, Place: int(a.Place)})
	t.Phase, t.Played = Activating, int(a.Place)
	if t.FirstTurn() || !t.canActivate() {
		t.Phase, t.Played = Debrief, 0
	}
}

func (t *Public) purge(named Type, events *[]Event) {
	before := t.Discards.Len()
	for seat := range t.Players {
		log := &t.Seats[seat].Log
		for place := log.Len() - 1; place >= 0; place-- {
			if log.cards[place].Has(named) {
				t.Discards.push(log.take(place))
			}
		}
	}
	emit(events, Event{Kind: Purged, Seat: t.Turn, Type: named, Count: t.Discards.Len() - before})
}
