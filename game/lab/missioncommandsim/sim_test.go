package missioncommandsim

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/bot/missioncommandbot"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/scenario"
)

func batchOf(tb testing.TB, level missioncommand.Level, bots ...missioncommandbot.Kind) *Batch {
	tb.Helper()
	library, err := scenario.Load(scenario.Options{})
	require.NoError(tb, err)
	box := library.MissionCommand
	return &Batch{Setup: &missioncommand.Setup{Box: box, Players: len(bots), Level: level}, Bots: bots, Seed: 1, Games: 200, Workers: 2}
}

func TestTacticalWinsAtLeastFourGamesInFiveAgainstRandom(t *testing.T) {
	for level := range missioncommand.LevelCount {
		for _, gaps := range []bool{false, true} {
			b := batchOf(t, level, missioncommandbot.Random, missioncommandbot.Tactical)
			b.Setup.SequenceGaps = gaps
			tally, err := b.Run(t.Context(), nil)
			require.NoError(t, err)
			assert.GreaterOrEqual(t, tally.Wins[1], b.Games*4/5, "%s, gaps %t", level, gaps)
		}
	}
}

func TestATallyCountsOutrightWinsApartFromCoopAndDraws(t *testing.T) {
	tally := Tally{Missions: make([]MissionTally, 3)}
	for _, completed := range [][2]int{{2, 1}, {0, 2}, {1, 2}, {2, 2}, {1, 1}} {
		end := missioncommand.Position{Public: missioncommand.Public{Players: 2, Round: 10, First: 1}}
		end.Missions[0][missioncommand.Heroic], end.Missions[1][missioncommand.Heroic] = 1, 2
		end.Seats[0].Completed, end.Seats[1].Completed = completed[0], completed[1]
		tally.add(&end)
	}
	assert.Equal(t, Tally{
		Games: 5, Wins: [6]int{1, 2}, StarterWins: 2, Coop: 1, Draws: 1, Rounds: 50,
		Missions: []MissionTally{{Dealt: 10, Wins: 3}, {Dealt: 5, Wins: 1}, {Dealt: 5, Wins: 2}},
	}, tally)
}

func TestTheWorkersChangeNothing(t *testing.T) {
	b := batchOf(t, missioncommand.NormalGame, missioncommandbot.Tactical, missioncommandbot.Random, missioncommandbot.Tactical)
	var tallies []Tally
	for _, b.Workers = range []int{1, 5} {
		tally, err := b.Run(t.Context(), nil)
		require.NoError(t, err)
		tallies = append(tallies, tally)
	}
	assert.Equal(t, tallies[0], tallies[1])
	assert.Equal(t, b.Games, tallies[1].Games)
}

func TestALongRunCanBeCancelled(t *testing.T) {
	b := batchOf(t, missioncommand.NormalGame, missioncommandbot.Random, missioncommandbot.Random)
	b.Games = 1 << 30
	ctx, cancel := context.WithCancel(t.Context())
	tally, err := b.Run(ctx, func(int) { cancel() })
	require.ErrorIs(t, err, context.Canceled)
	assert.Positive(t, tally.Games)
}

func TestAGameAllocatesNothing(t *testing.T) {
	w := batchOf(t, missioncommand.NormalGame, missioncommandbot.Tactical, missioncommandbot.Random, missioncommandbot.Tactical).newWorker()
	var err error
	assert.Zero(t, testing.AllocsPerRun(3, func() { err = w.play(0) }))
	require.NoError(t, err)
}

func BenchmarkSixPlayerMythicGame(b *testing.B) {
	w := batchOf(b, missioncommand.MythicGame, slices.Repeat([]missioncommandbot.Kind{missioncommandbot.Tactical}, 6)...).newWorker()
	for game := 0; b.Loop(); game++ {
		require.NoError(b, w.play(game))
	}
}
