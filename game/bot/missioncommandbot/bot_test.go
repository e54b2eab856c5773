package missioncommandbot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/bot/missioncommandbot"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/scenario"
)

func TestTacticalTakesAWinAndDoesNotHandOneOver(t *testing.T) {
	const w, s, v = missioncommand.WeaponCard, missioncommand.SoldierCard, missioncommand.VehicleCard
	last := missioncommand.Mission{Sequence: []missioncommand.Type{missioncommand.Weapon, missioncommand.Soldier, missioncommand.Vehicle}}
	view := missioncommand.View{Public: missioncommand.Public{Players: 2, Round: 5, Phase: missioncommand.Playing}, Hand: missioncommand.PileOf(w, s, v)}
	view.Seats[0] = missioncommand.Seat{Log: missioncommand.PileOf(w, v), Mission: last, Completed: 1}
	view.Seats[1] = missioncommand.Seat{Log: missioncommand.PileOf(w, s, s, v), Mission: last, Completed: 1}
	var bot missioncommandbot.Bot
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
	box := library.MissionCommand
	setup := &missioncommand.Setup{Box: box, Players: 3}
	state := missioncommand.New(setup, dice.New(1, 0, dice.CommandDeck), nil)
	chance := dice.New(1, 0, dice.Bots)
	var veteran missioncommandbot.Bot
	for state.Public().Deciding() {
		seat, p := state.Public().Turn, state.Position()
		dice.Shuffle(&chance, p.Deck.Cards())
		hand, deck := p.Hands[(seat+1)%3].Cards(), p.Deck.Cards()
		if len(deck) > 0 {
			hand[0], deck[0] = deck[0], hand[0]
		}
		twin, err := missioncommand.Restore(setup, p, dice.Source{})
		require.NoError(t, err)

		view, twinView, twinChance := state.View(seat), twin.View(seat), chance
		a := veteran.Choose(&view, &chance)
		require.Equal(t, a, new(missioncommandbot.Bot).Choose(&twinView, &twinChance))
		require.NoError(t, state.Apply(seat, a, nil))
	}
}
