package cardbot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/cardgame"
	"skirmish/game/cardgame/cardbot"
	"skirmish/game/dice"
)

func builtIn(tb testing.TB, players int, level cardgame.Level) *cardgame.Setup {
	tb.Helper()
	box, err := cardgame.BuiltInBox()
	require.NoError(tb, err)
	return &cardgame.Setup{Box: box, Players: players, Level: level}
}

func TestTacticalWinsAtLeastFourGamesInFiveAgainstRandom(t *testing.T) {
	const games = 200
	lineup := cardbot.NewLineup(cardbot.Random, cardbot.Tactical)
	for level := range cardgame.LevelCount {
		for _, gaps := range []bool{false, true} {
			setup, wins := builtIn(t, 2, level), 0
			setup.SequenceGaps = gaps
			for game := range uint64(games) {
				if table, _ := lineup.Play(setup, 1, game); table.Won(1) && !table.Won(0) {
					wins++
				}
			}
			assert.GreaterOrEqual(t, wins, games*4/5, "%s, gaps %t", level, gaps)
		}
	}
}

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
	setup := builtIn(t, 3, cardgame.NormalGame)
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

func TestAGameAllocatesNothing(t *testing.T) {
	setup, lineup := builtIn(t, 4, cardgame.NormalGame), cardbot.NewLineup(cardbot.Tactical, cardbot.Random)
	assert.Zero(t, testing.AllocsPerRun(3, func() { lineup.Play(setup, 1, 0) }))
}

func BenchmarkSixPlayerMythicGame(b *testing.B) {
	setup, lineup := builtIn(b, 6, cardgame.MythicGame), cardbot.NewLineup(cardbot.Tactical)
	for game := uint64(0); b.Loop(); game++ {
		lineup.Play(setup, 1, game)
	}
}
