package missioncommand

import (
	"errors"
	"slices"
)

// check is the one statement of what is allowed.
func (t *Public) check(seat int, hand *Pile, a Action) error {
	switch {
	case t.Phase == Over:
		return ErrOver
	case !t.Deciding() || seat != t.Turn:
		return ErrNotYourTurn
	case t.Phase == Playing && a.Kind == Play:
		return t.checkPlay(hand, a)
	case t.Phase == Playing:
		return ErrPlayFirst
	case a.Kind == Play:
		return ErrAlreadyPlayed
	case a.Kind == Pass:
		return nil
	case !t.PlayedCard().Grants(a.Kind):
		return ErrNoSuchAbility
	default:
		return t.checkTarget(a)
	}
}

func (t *Public) checkPlay(hand *Pile, a Action) error {
	end := t.Seats[t.Turn].Log.Len()
	switch {
	case !slices.Contains(hand.Cards(), a.Card):
		return ErrNotInHand
	case int(a.Place) > end:
		return ErrNoSuchPlace
	case int(a.Place) < end && a.Card != Hero:
		return ErrRightEndOnly
	default:
		return nil
	}
}

func (t *Public) checkTarget(a Action) error {
	switch {
	case a.Kind == Purge:
		return t.checkPurge(a.Type)
	case a.Kind == Swap:
		return t.checkSwap(a.Place, a.With)
	case int(a.Target) == t.Turn:
		return ErrOwnLog
	}
	err := t.checkUtility(int(a.Target), a.Place)
	if a.Kind == Destroy && t.AssetsDestroyAssets && t.PlayedCard().IsAsset() && errors.Is(err, ErrAsset) {
		return nil
	}
	return err
}

func (t *Public) checkSwap(place, with uint8) error {
	if err := t.checkUtility(t.Turn, place); err != nil {
		return err
	}
	if place == with {
		return ErrSameCard
	}
	return t.checkUtility(t.Turn, with)
}

func (t *Public) checkUtility(seat int, place uint8) error {
	switch {
	case seat >= t.Players || !t.Seats[seat].Log.holds(int(place)):
		return ErrNoSuchPlace
	case t.Seats[seat].Log.cards[place].IsAsset():
		return ErrAsset
	default:
		return nil
	}
}

func (t *Public) checkPurge(named Type) error {
	for seat := range t.Players {
		if slices.ContainsFunc(t.Seats[seat].Log.Cards(), func(c Card) bool { return c.Has(named) }) {
			return nil
		}
	}
	return ErrNothingToPurge
}

// legal appends the seat's legal actions. It names each face and each pair of a swap once.
func (t *Public) legal(seat int, hand *Pile, list []Action) []Action {
	switch {
	case !t.Deciding() || seat != t.Turn:
		return list
	case t.Phase == Playing:
		return t.legalPlays(hand, list)
	}
	for a := range t.activations {
		list = append(list, a)
	}
	return append(list, Action{Kind: Pass})
}

func (t *Public) legalPlays(hand *Pile, list []Action) []Action {
	for i, card := range hand.Cards() {
		if slices.Index(hand.Cards(), card) < i {
			continue
		}
		for place := t.Seats[t.Turn].Log.Len(); place >= 0; place-- {
			a := Action{Kind: Play, Card: card, Place: uint8(place)}
			if t.checkPlay(hand, a) != nil {
				break
			}
			list = append(list, a)
		}
	}
	return list
}

// activations yields every legal use of the played card's ability.
func (t *Public) activations(yield func(Action) bool) {
	card := t.PlayedCard()
	wanted := true
	offer := func(a Action) {
		if wanted && card.Grants(a.Kind) && t.checkTarget(a) == nil {
			wanted = yield(a)
		}
	}
	for named := range TypeCount {
		offer(Action{Kind: Purge, Type: named})
	}
	if card.Grants(Destroy) || card.Grants(Steal) {
		for seat := uint8(0); wanted && int(seat) < t.Players; seat++ {
			for place := range t.Seats[seat].Log.size {
				offer(Action{Kind: Destroy, Target: seat, Place: place})
				offer(Action{Kind: Steal, Target: seat, Place: place})
			}
		}
	}
	if card.Grants(Swap) {
		for with := uint8(1); wanted && with < t.Seats[t.Turn].Log.size; with++ {
			for place := range with {
				offer(Action{Kind: Swap, Place: place, With: with})
			}
		}
	}
}

func (t *Public) canActivate() bool {
	for range t.activations {
		return true
	}
	return false
}
