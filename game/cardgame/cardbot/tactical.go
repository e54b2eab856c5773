package cardbot

import (
	"math"

	"skirmish/game/cardgame"
	"skirmish/game/dice"
)

// best tries every way to finish the turn, and breaks ties by chance.
func (b *Bot) best(v *cardgame.View, chance *dice.Source) (choice cardgame.Action) {
	top, ties := math.MinInt, 0
	for _, a := range b.actions {
		switch value := b.valueOf(v, a); {
		case value > top:
			choice, top, ties = a, value, 1
		case value == top:
			if ties++; chance.IntN(ties) == 0 {
				choice = a
			}
		}
	}
	return choice
}

// valueOf is the worth of an action followed by its best activation.
func (b *Bot) valueOf(v *cardgame.View, a cardgame.Action) int {
	preview(&b.played, v, a)
	if b.played.Phase != cardgame.Activating {
		return evaluate(&b.played)
	}
	top := math.MinInt
	b.replies = b.played.Legal(b.replies[:0])
	for _, reply := range b.replies {
		preview(&b.trial, &b.played, reply)
		top = max(top, evaluate(&b.trial))
	}
	return top
}

func preview(after, before *cardgame.View, a cardgame.Action) {
	*after = *before
	_ = after.Preview(a) // every action here comes from Legal
}

// The weights of the evaluation.
var (
	stepWorth    = 100
	missionBonus = 300
	heldWorth    = 45
	assetWorth   = 30
	stockWorth   = 10
	flexWorth    = 10
	leaderShare  = 50
	fieldShare   = 30
	curve        = 20
	winWorth     = 100000
)

// evaluate scores the end of the seat's turn, just before the Debrief.
func evaluate(v *cardgame.View) int {
	own := v.Progress(v.Seat)
	leader, field := 0, 0
	for seat := range v.Players {
		if seat != v.Seat {
			rival := standing(&v.Table, seat, v.Progress(seat))
			leader, field = max(leader, rival), field+rival
		}
	}
	return standing(&v.Table, v.Seat, own) + handWorth(v, own) - (leader*leaderShare+field*fieldShare/(v.Players-1))/100
}

// standing is how far a seat has come toward its last mission.
func standing(t *cardgame.Table, seat int, p cardgame.Progress) int {
	s := &t.Seats[seat]
	length := len(s.Mission.Sequence)
	worth := s.Completed * (missionBonus + 4*stepWorth)
	if p.Complete {
		if s.Completed+1 == t.Level.Missions() {
			return winWorth
		}
		return worth + length*stepWorth + curve*length*length + missionBonus
	}
	worth += p.Steps*stepWorth + curve*p.Steps*p.Steps + min(s.Log.Len(), length+2)*stockWorth
	for _, place := range p.Places[:p.Steps] {
		if s.Log.Cards()[place].IsAsset() {
			worth += assetWorth
		}
	}
	return worth
}

// handWorth prefers to keep cards that fill the next steps, and cards of many types.
func handWorth(v *cardgame.View, p cardgame.Progress) (worth int) {
	hand := v.Hand.Cards()
	for _, card := range hand {
		for t := range cardgame.TypeCount {
			if card.Has(t) {
				worth += flexWorth
			}
		}
	}
	used, share := 0, heldWorth
	for _, wanted := range v.Seats[v.Seat].Mission.Sequence[p.Steps:] {
		i := 0
		for i < len(hand) && (used>>i&1 != 0 || !hand[i].Has(wanted)) {
			i++
		}
		if i == len(hand) {
			break
		}
		used |= 1 << i
		worth += share
		share /= 2
	}
	return worth
}
