package lab

import (
	"context"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/lab/stats"
	"skirmish/game/play/record"
	"skirmish/units"
)

func TestASeedGivesOneSummaryOnAnyWorkers(t *testing.T) {
	q := Sim{Setup: standard(t, set(), withMissions), Games: 120}
	one, err := q.Run(t.Context(), runnerOf(bot.Tactical, 1), nil)
	require.NoError(t, err)
	five, err := q.Run(t.Context(), runnerOf(bot.Tactical, 5), nil)
	require.NoError(t, err)
	assert.Equal(t, one, five)
	assert.Len(t, one.Missions, len(q.Setup.Missions.Cards))
	assert.Positive(t, one.MissionShare)

	other := NewRunner(Method{Bots: one.Bots, Seed: one.Seed + 1}, 1)
	reseeded, err := q.Run(t.Context(), other, nil)
	require.NoError(t, err)
	assert.NotEqual(t, one.Steps, reseeded.Steps)
}

// The summary is worked out again here from the events of each game's record.
func TestASummaryAgreesWithTheRecordsOfItsGames(t *testing.T) {
	const games = 60
	var lock sync.Mutex
	records := map[int]*record.Record{}
	setup := standard(t, set())
	s, err := Sim{Setup: setup, Games: games}.Run(t.Context(), runnerOf(bot.Tactical, 2), func(number int, r *record.Record) error {
		lock.Lock()
		defer lock.Unlock()
		records[number] = r
		return nil
	})
	require.NoError(t, err)
	require.Len(t, records, games)

	var score, firstPlayer stats.Score
	var steps, rounds, deaths, widest int
	var chief UnitSummary
	var endings Endings
	wounds := map[string]float64{}
	for _, r := range records {
		result, chosen := r.Match.Result(), false
		score.Add(ResultOf(0, result))
		steps, rounds, widest = steps+len(r.Steps), rounds+int(r.Match.Battle.Round), max(widest, result.VP[1]-result.VP[0])
		if r.Match.Battle.Destroyed == [2]bool{} {
			endings.RoundLimit++
		} else {
			endings.WipeOut++
		}
		for _, step := range r.Steps {
			for _, event := range step.Events {
				wounds[event.Battle.Cause.String()] += float64(event.Battle.Wounds) / games
				switch e := event.Battle; {
				case e.Kind == battle.FirstChosen && !chosen:
					firstPlayer.Add(ResultOf(e.Army, result))
					chosen = true
				case e.Kind == battle.Killed && int(e.Target) < len(setup.Battle.Armies[0].Units):
					deaths++
				case e.Kind == battle.Damaged && e.Target == 0:
					chief.Taken += float64(e.Wounds) / games
				case e.Kind == battle.Damaged && e.Figure == 0 && r.Match.Battle.Figure(e.Target).Army == 1:
					target := &setup.Battle.Cards[e.Target]
					chief.Dealt += float64(e.Wounds) / games
					chief.Value += float64(int(e.Wounds)*target.Cost) / float64(target.Wounds) / 220 / games
				}
			}
		}
	}
	assert.Equal(t, [2]int{score.Wins, score.Losses}, s.Wins)
	assert.Equal(t, firstPlayer.Estimate(), s.FirstPlayer)
	assert.Equal(t, steps, s.Steps)
	assert.Equal(t, endings, s.Endings)
	blast := wounds["rocket"] + wounds["frag grenade"] + wounds["plasma grenade"] + wounds["stuck grenade"] + wounds["C-4"]
	assert.InDeltaSlice(t, []float64{wounds["shot"], wounds["melee"] + wounds["rear melee"], blast, wounds["bleeding"]},
		[]float64{s.Wounds.Shot, s.Wounds.Melee, s.Wounds.Blast, s.Wounds.Other}, 1e-9)
	assert.InDelta(t, float64(rounds)/games, s.Rounds, 1e-9)
	assert.Equal(t, "Master Chief", s.Units[0].Unit)
	assert.InDelta(t, chief.Dealt, s.Units[0].Dealt, 1e-9)
	assert.InDelta(t, chief.Taken, s.Units[0].Taken, 1e-9)
	assert.InDelta(t, chief.Value, s.Units[0].Value, 1e-3)
	for _, n := range s.Deaths[0] {
		deaths -= n
	}
	assert.Zero(t, deaths)
	assert.Equal(t, -widest, s.Notable[2].Margin())
	for _, n := range s.Notable {
		assert.Equal(t, records[n.Number].Match.Result(), n.Result, n.Why)
	}
}

func TestFiguresThatBurstOutCountForTheirArmy(t *testing.T) {
	setup := standard(t, set(), armies(units.Squad{Count: 4, Unit: "Elite"}, units.Squad{Count: 3, Unit: "Flood Carrier"}))
	s, err := Sim{Setup: setup, Games: 30}.Run(t.Context(), runnerOf(bot.Rush, 1), nil)
	require.NoError(t, err)
	require.Len(t, s.Units, 3)
	assert.Equal(t, "Spore", s.Units[2].Unit)
	assert.Equal(t, 1, s.Units[2].Army)
	assert.InDelta(t, 4, s.Units[0].Figures, 0)
}

func TestACountedGameAllocatesNothing(t *testing.T) {
	setup := standard(t, set(), withMissions)
	worker, total := runnerOf(bot.Tactical, 1).newWorker(), newTally(setup)
	// The first games fill the board's tables of sight and paths.
	playAll := func() {
		for number := range 20 {
			require.NoError(t, total.play(worker, setup, number))
		}
	}
	assert.Zero(t, testing.AllocsPerRun(2, playAll))
}

func TestAnInterruptedSimAnswersForItsFirstGames(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	runner, setup := runnerOf(bot.Rush, 2), standard(t, set())
	runner.Progress = func(string, int) { interrupt() }
	partial, err := Sim{Setup: setup, Games: 1e9}.Run(ctx, runner, nil)
	require.ErrorIs(t, err, context.Canceled)
	whole, err := Sim{Setup: setup, Games: partial.Games}.Run(t.Context(), runnerOf(bot.Rush, 1), nil)
	require.NoError(t, err)
	assert.Equal(t, whole, partial)
}

func TestAnAbandonedGameIsNotCounted(t *testing.T) {
	setup := standard(t, set())
	worker, total, scores := runnerOf(bot.Rush, 1).newWorker(), newTally(setup), EmptyScores(1)()
	worker.abandon.Store(true)
	require.ErrorIs(t, total.play(worker, setup, 0), context.Canceled)
	require.ErrorIs(t, scores.Play(worker, 0, setup, 0), context.Canceled)
	assert.Equal(t, newTally(setup), total)
	assert.Zero(t, scores.Sum().Games())
}

func TestPlayingOutJudgesThePositionAndLeavesItAlone(t *testing.T) {
	runner := runnerOf(bot.Rush, 2)
	r, err := runner.Record(standard(t, set(), withMissions, armies(units.Squad{Count: 6, Unit: "Elite"}, units.Squad{Count: 1, Unit: "Grunt"})), 0)
	require.NoError(t, err)
	view := record.NewReplay(r).View(10, 1)
	before, looks := *view.Battle, 0
	score, err := PlayOut(t.Context(), runner, view, 100, func(stats.Score) { looks++ })
	require.NoError(t, err)
	assert.Equal(t, 100, score.Games())
	assert.Greater(t, score.Mean(), 0.9)
	assert.Greater(t, looks, 1)
	assert.Equal(t, before, *view.Battle)
}
