package missioncommandbot

import (
	"math"

	"skirmish/game/engine/dice"
	"skirmish/game/engine/missioncommand"
)

// rival is a seat as it stands before the bot's action.
type rival struct{ cards, standing int }

// best tries every way to finish the turn, and breaks ties by chance.
func (b *Bot) best(v *missioncommand.View, chance *dice.Source) (choice missioncommand.Action) {
	for seat := range v.Players {
		b.rivals[seat] = rival{v.Seats[seat].Log.Len(), standing(&v.Public, seat, v.Progress(seat))}
	}
	top, ties := math.MinInt, 0
	for _, a := range b.actions {
		if changesNothing(v, a) {
			continue
		}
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
func (b *Bot) valueOf(v *missioncommand.View, a missioncommand.Action) int {
	preview(&b.played, v, a)
	if b.played.Phase != missioncommand.Activating {
		return b.evaluate(&b.played)
	}
	top := math.MinInt
	b.replies = b.played.Legal(b.replies[:0])
	for _, reply := range b.replies {
		if changesNothing(&b.played, reply) {
			continue
		}
		preview(&b.trial, &b.played, reply)
		top = max(top, b.evaluate(&b.trial))
	}
	return top
}

// changesNothing spots the swap of two like cards, which is a pass by another name.
func changesNothing(v *missioncommand.View, a missioncommand.Action) bool {
	log := v.Seats[v.Seat].Log.Cards()
	return a.Kind == missioncommand.Swap && log[a.Place] == log[a.With]
}

func preview(after, before *missioncommand.View, a missioncommand.Action) {
	*after = *before
	_ = after.Preview(a) // every action here comes from Legal
}

// The weights of the evaluation, in hundredths of a step of a mission.
const (
	stepWorth    = 100
	streakWorth  = 20 // times the square of the steps, as a long run is the harder to rebuild
	missionBonus = 300
	winWorth     = 100_000
	assetWorth   = 20 // for each step that Utility cards cannot touch
	stockWorth   = 12 // for each card in the log, which a swap may bring into the run
	heldWorth    = 45 // for a card in hand that fills the next step, and half for the one after
	flexWorth    = 10 // for each type in hand
)

// How much the leading rival's standing and the mean rival's count against the bot's own, in percent.
const (
	leaderShare = 90
	fieldShare  = 30
)

// evaluate scores the end of the seat's turn, just before the Debrief.
func (b *Bot) evaluate(v *missioncommand.View) int {
	leader, field := 0, 0
	for seat := range v.Players {
		if seat == v.Seat {
			continue
		}
		// A turn can only take cards from a rival's log, so one of the same length is unchanged.
		worth := b.rivals[seat].standing
		if v.Seats[seat].Log.Len() != b.rivals[seat].cards {
			worth = standing(&v.Public, seat, v.Progress(seat))
		}
		leader, field = max(leader, worth), field+worth
	}
	own := v.Progress(v.Seat)
	return standing(&v.Public, v.Seat, own) + handWorth(v, own) - (leader*leaderShare+field*fieldShare/(v.Players-1))/100
}

// standing is how far a seat has come toward its last mission.
func standing(t *missioncommand.Public, seat int, p missioncommand.Progress) int {
	s := &t.Seats[seat]
	length := len(s.Mission.Sequence)
	worth := s.Completed * (missionBonus + 4*stepWorth)
	if p.Complete {
		if !t.Layered && s.Completed+1 == t.Level.Missions() {
			return winWorth
		}
		return worth + length*stepWorth + streakWorth*length*length + missionBonus
	}
	worth += p.Steps*stepWorth + streakWorth*p.Steps*p.Steps + min(s.Log.Len(), length+2)*stockWorth
	for _, place := range p.Places[:p.Steps] {
		if s.Log.Cards()[place].IsAsset() {
			worth += assetWorth
		}
	}
	return worth
}

// handWorth prefers to keep cards that fill the next steps, and cards of many types.
func handWorth(v *missioncommand.View, p missioncommand.Progress) (worth int) {
	hand := v.Hand.Cards()
	for _, card := range hand {
		for t := range missioncommand.TypeCount {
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
