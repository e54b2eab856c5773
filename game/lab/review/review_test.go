package review

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/play/record"
	"skirmish/game/play/record/recordtest"
	"skirmish/game/scenario"
	"skirmish/units"
)

var quick = Method{Seed: 1, Workers: 2, Effort: 1}

const marine, grunt = recordtest.Marine, recordtest.Grunt

func reviewOf(t *testing.T, r *record.Record, m Method) *Review {
	t.Helper()
	review, err := Of(t.Context(), record.NewReplay(r), m)
	require.NoError(t, err)
	return review
}

func momentsOf(r *Review, army battle.Army) []Moment {
	return slices.DeleteFunc(slices.Clone(r.Moments), func(m Moment) bool { return m.Army != army || m.Played.Actions[0].Kind == battle.ChooseFirst })
}

func TestAPlantedBlunderIsFoundWithTheMoveThatWins(t *testing.T) {
	r := recordtest.Blunder(t)
	review := reviewOf(t, r, Method{Seed: 1, Workers: 2, Effort: UsualEffort})

	found := momentsOf(review, 0)
	require.Len(t, found, 1)
	assert.Equal(t, len(r.Steps)-2, found[0].Step)
	assert.Greater(t, found[0].Cost, 0.7)
	assert.Equal(t, []battle.Action{{Kind: battle.Melee, Figure: marine, Target: grunt}}, found[0].Better.Actions)
	assert.Contains(t, found[0].Better.Reasons, "It is sure to kill Grunt.")
	assert.Contains(t, found[0].Played.Reasons, "Its back is open to Grunt.")
	assert.Empty(t, momentsOf(review, 1), "the Grunt took its sure kill")
	assert.Zero(t, review.Chances[len(review.Chances)-1].Chance)
	assert.InDelta(t, found[0].Better.Chance, review.Chances[review.PointOf(&found[0])].Chance, 0, "the graph falls from the better move")
}

func TestLuckFollowsTheGamesOnlyWhereTheySurelyDifferFromTheNet(t *testing.T) {
	// Each has a standard error of 0.01.
	around := func(mean float64) sample {
		var s sample
		s.add(mean - 0.01)
		s.add(mean + 0.01)
		return s
	}
	p := passage{rolled: true, expected: around(0.5), glimpsed: 0.03}
	assert.InDelta(t, 0.03, p.luck(new(around(0.55))), 0)
	assert.InDelta(t, 0.23-0.0008/0.2, p.luck(new(around(0.73))), 1e-9)
	assert.InDelta(t, -0.17+0.0008/0.2, p.luck(new(around(0.33))), 1e-9)
}

// A shot in place of the sure blow wins half the time. It is the same mistake whichever way the die falls.
func TestADecisionIsJudgedBeforeItsDiceAndTheirFallIsLuck(t *testing.T) {
	byResult := map[bool]*Review{}
	for seed := uint64(0); len(byResult) < 2; seed++ {
		r := recordtest.Take(t, recordtest.Duel(t, seed), battle.Action{Kind: battle.Shoot, Figure: marine, Target: grunt})
		byResult[r.Match.Over()] = reviewOf(t, r, Method{Seed: 1, Workers: 1, Effort: 50_000})
	}
	hit, missed := byResult[true], byResult[false]
	require.Len(t, momentsOf(hit, 0), 1)
	assert.Equal(t, momentsOf(hit, 0), momentsOf(missed, 0))
	luckOfTheShot := func(r *Review) float64 { return r.Chances[len(r.Chances)-2].Luck }
	assert.Greater(t, luckOfTheShot(hit), 0.1)
	assert.Less(t, luckOfTheShot(missed), -0.1)
}

// mirror is a small battle between equal armies.
func mirror(t *testing.T) *game.Setup {
	t.Helper()
	library, s, err := scenario.Open(scenario.Options{}, "standard")
	require.NoError(t, err)
	s.Rounds = 5
	s.Armies = [2]units.Army{units.Army{Name: "Blue"}.With("Marine (Private)", 3), units.Army{Name: "Red"}.With("Marine (Private)", 3)}
	setup, err := library.Setup(s)
	require.NoError(t, err)
	return setup
}

func play(t *testing.T, setup *game.Setup, kinds [2]bot.Kind, seed uint64) *record.Record {
	t.Helper()
	r, pairing := record.New(setup, [2]record.Player{}, seed, 0), bot.NewPairing(bot.New(kinds[0]), bot.New(kinds[1]))
	for pairing.Begin(setup, seed, 0); !pairing.Match.Over(); {
		require.NoError(t, r.Apply(pairing.Step(nil)))
	}
	return r
}

func TestTheWeakerBotIsBlamedInEitherSeat(t *testing.T) {
	setup := mirror(t)
	for weaker := range 2 {
		kinds, given := [2]bot.Kind{bot.Tactical, bot.Tactical}, [2]float64{}
		kinds[weaker] = bot.Novice
		for seed := range uint64(6) {
			review := reviewOf(t, play(t, setup, kinds, seed), quick)
			given[0], given[1] = given[0]+review.GivenAway[0], given[1]+review.GivenAway[1]
		}
		assert.Greater(t, given[weaker], 2*given[1-weaker], "the novice had army %d", weaker)
	}
}

// Auto fire is a shade better here than a plain shot, and takes other dice, so a small sample often favours the shot.
func TestNoiseIsNeverClaimedAsAMistake(t *testing.T) {
	r := recordtest.Duel(t, 1)
	v, j := r.View(0), &judge{Lookahead: bot.NewLookahead(), effort: 400}
	shot := battle.Action{Kind: battle.Shoot, Figure: marine, Target: grunt}
	burst := battle.Action{Kind: battle.Shoot, Figure: marine, Target: grunt, Use: units.AutoFire.Only()}
	plain, _ := v.Battle.Forecast(shot)
	auto, _ := v.Battle.Forecast(burst)
	require.Greater(t, auto.Victims[0].Attack.Kill(), plain.Victims[0].Attack.Kill())
	claims := 0
	for seed := range uint64(100) {
		j.chance = dice.New(seed, 0, dice.Experiment)
		if j.compare(v, []battle.Action{burst}, []battle.Action{shot}) != nil {
			claims++
		}
	}
	assert.Zero(t, claims)
}

func TestTheOpponentsHiddenCardsDoNotChangeAJudgement(t *testing.T) {
	played := recordtest.Play(t, recordtest.Setup(t, 2), bot.Random, 3)
	replay := record.NewReplay(played)
	passages := divide(replay)
	p := passages[slices.IndexFunc(passages, func(p passage) bool { return p.judged && p.round == 2 && len(p.run) > 1 })]

	var other game.Match
	other.Imagine(replay.View(p.step, p.seat), new(dice.New(9, 0, dice.Experiment)))
	var theirs, ours game.View
	other.View(p.seat.Other(), &theirs)
	require.NotEqual(t, replay.View(p.step, p.seat.Other()).Missions.Hand, theirs.Missions.Hand)
	other.View(p.seat, &ours)

	judgement := func(v *game.View) (float64, *Moment) {
		j := &judge{Lookahead: bot.NewLookahead(), effort: 4000}
		chance, _ := j.playOut(v, p.run, 1, p.seat)
		return chance, j.mistake(v, p.run)
	}
	chance, mistake := judgement(replay.View(p.step, p.seat))
	otherChance, otherMistake := judgement(&ours)
	assert.InDelta(t, chance, otherChance, 0)
	assert.Equal(t, mistake, otherMistake)
}

func TestAReviewAddsUpAndIsTheSameOnAnyWorkers(t *testing.T) {
	played := recordtest.Play(t, recordtest.Setup(t, 1), bot.Random, 1)
	replay, review := record.NewReplay(played), reviewOf(t, played, quick)
	assert.Equal(t, review, reviewOf(t, played, Method{Seed: 1, Workers: 1, Effort: 1}))

	var given [2]float64
	luck := 0.0
	for _, p := range review.Chances {
		assert.True(t, p.Chance >= 0 && p.Chance <= 1, p)
		given[p.Army], luck = given[p.Army]+p.GivenAway, luck+p.Luck
	}
	assert.InDeltaSlice(t, given[:], review.GivenAway[:], 1e-9)
	assert.InDeltaSlice(t, []float64{luck, -luck}, review.Luck[:], 1e-9)
	for _, m := range review.Moments {
		assert.Positive(t, m.Low)
		cut := replay.Cut(m.Step)
		for _, a := range m.Better.Actions {
			require.NoError(t, cut.Apply(m.Army, game.Action{Battle: a}))
		}
	}
}

func TestDecisionsHoldEveryActionOfTheBattleAndEndAtTheirFirstDie(t *testing.T) {
	for seed := range uint64(5) {
		replay := record.NewReplay(recordtest.Play(t, recordtest.Setup(t, 6), bot.Random, seed))
		passages := divide(replay)
		for i, p := range passages[:len(passages)-1] {
			steps := replay.Steps()[p.step:passages[i+1].step]
			require.Len(t, steps, max(len(p.run), 1))
			for _, step := range steps[:len(steps)-1] {
				require.Equal(t, p.seat, step.Seat)
				require.False(t, slices.ContainsFunc(step.Events, game.Event.Reveals))
			}
		}
	}
}

func TestAConcededBattleEndsOnTheChanceThatWasGivenUp(t *testing.T) {
	r := recordtest.Take(t, recordtest.Duel(t, 1), battle.Action{Kind: battle.ChangeStance, Figure: marine})
	require.NoError(t, r.Apply(0, game.Action{Module: game.Concession}))
	review := reviewOf(t, r, quick)
	assert.Greater(t, review.Chances[len(review.Chances)-1].Chance, 0.5)
	assert.Empty(t, momentsOf(review, 0), "half an activation is not judged")
}

func TestABattleThatHasNotBegunIsRefused(t *testing.T) {
	_, err := Of(t.Context(), record.NewReplay(record.New(mirror(t), [2]record.Player{}, 1, 0)), quick)
	assert.ErrorIs(t, err, ErrNotBegun)
}

func TestACancelledReviewStopsAfterTheDecisionsInHand(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	decisions := 0
	_, err := Of(ctx, record.NewReplay(play(t, mirror(t), [2]bot.Kind{bot.Rush, bot.Rush}, 1)), Method{Workers: 1, Progress: func(done, _ int) {
		decisions += done
		cancel()
	}})
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 1, decisions)
}
