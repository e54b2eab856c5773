package cardbot

import (
	"skirmish/game/cardgame"
	"skirmish/game/dice"
)

// Lineup is a bot for each seat. Reuse one and its games allocate nothing.
type Lineup struct {
	bots    [cardgame.MaxPlayers]Bot
	chances [cardgame.MaxPlayers]dice.Source
	state   cardgame.State
	view    cardgame.View
}

// NewLineup seats the kinds in order, starting again from the first when they run out.
func NewLineup(kinds ...Kind) *Lineup {
	var l Lineup
	for seat := range l.bots {
		l.bots[seat].Kind = kinds[seat%len(kinds)]
	}
	return &l
}

// Play plays the numbered game of a seed, which must not be layered, to its end.
// It returns the last table, which is good until the next game, and the number of actions taken.
func (l *Lineup) Play(setup *cardgame.Setup, seed, game uint64) (table *cardgame.Table, steps int) {
	l.state = cardgame.New(setup, dice.New(seed, game, dice.CommandDeck), nil)
	for seat := range setup.Players {
		l.chances[seat] = dice.New(seed, game, dice.Bots+dice.Stream(seat))
	}
	for table = l.state.Table(); table.Deciding(); steps++ {
		seat := table.Turn
		l.view = l.state.View(seat)
		if err := l.state.Apply(seat, l.bots[seat].Choose(&l.view, &l.chances[seat]), nil); err != nil {
			panic("cardbot: a legal action was refused: " + err.Error())
		}
	}
	return table, steps
}
