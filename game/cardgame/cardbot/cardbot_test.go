package cardbot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/cardgame"
	"skirmish/game/cardgame/cardbot"
	"skirmish/game/dice"
	"skirmish/game/scenario"
)

func TestTacticalTakesAWinAndDoesNotHandOneOver(t *testing.T) {
	const w, s, v = cardgame.WeaponCard, cardgame.SoldierCard, cardgame.VehicleCard
	last := cardgame.Mission{Sequence: []cardgame.Type{cardgame.Weapon, cardgame.Soldier, cardgame.Vehicle}}
	view := cardgame.View{Table: cardgame.Table{Players: 2, Round: 5, Phase: cardgame.Playing}, Hand: cardgame.PileOf(w, s, v)}
	view.Seats[0] = cardgame.Seat{Log: cardgame.PileOf(w, v), Mission: last, Completed: 1}
	view.Seats[1] = cardgame.Seat{Log: cardgame.PileOf(w, s, s, v), Mission: last, Completed: 1}
	var bot cardbot.Bot
	for seed := range uint64(20) {
		after, chance := view, dice.New(seed, 0, dice.Bots)
		for after.Deciding() {
			require.NoError(t, after.Preview(bot.Choose(&after, &chance)))
		}
		assert.True(t, after.Progress(0).Complete)
		assert.False(t, after.Progress(1).Complete)
	}
}

func TestAChoiceDependsOnNeitherHiddenCardsNorEarlierGames(t *testing.T) {
	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	box := library.CardGame
	setup := &cardgame.Setup{Box: box, Players: 3}
	state := cardgame.New(setup, dice.New(1, 0, dice.CommandDeck), nil)
	chance := dice.New(1, 0, dice.Bots)
	var veteran cardbot.Bot
	for state.Table().Deciding() {
		seat, p := state.Table().Turn, state.Position()
		dice.Shuffle(&chance, p.Deck.Cards())
		hand, deck := p.Hands[(seat+1)%3].Cards(), p.Deck.Cards()
		if len(deck) > 0 {
			hand[0], deck[0] = deck[0], hand[0]
		}
		twin, err := cardgame.Restore(setup, p, dice.Source{})
		require.NoError(t, err)

		view, twinView, twinChance := state.View(seat), twin.View(seat), chance
		a := veteran.Choose(&view, &chance)
		require.Equal(t, a, new(cardbot.Bot).Choose(&twinView, &twinChance))
		require.NoError(t, state.Apply(seat, a, nil))
	}
}
