package tutorial

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/danger"
	"skirmish/game/engine/missions"
	"skirmish/game/play/record"
	"skirmish/hexmap"
	"skirmish/units"
)

func setupOf(t *testing.T, l *lesson) *game.Setup {
	t.Helper()
	_, setup, err := l.load()
	require.NoError(t, err)
	return setup
}

func (l *lesson) line() (actions []game.Action) {
	for _, s := range l.steps {
		actions = append(actions, s.action)
	}
	return actions
}

// follow plays a line against the lesson's opponent, until the line runs out or the battle ends. What cannot be played in its time is left out.
func follow(t *testing.T, r *record.Record, line []game.Action) {
	t.Helper()
	for len(line) > 0 && !r.Match.Over() {
		v := r.View(r.Match.Turn())
		a := opponent(v)
		switch {
		case v.Seat == player && v.Check(line[0]) == nil:
			a, line = line[0], line[1:]
		case v.Seat == player && v.Battle.Activation.Figure == battle.None:
			line = line[1:]
			continue
		case v.Seat == enemy && v.Battle.Phase == battle.Initiative && line[0].Battle.Kind == battle.ChooseFirst:
			line = line[1:]
		}
		require.NoError(t, r.Apply(v.Seat, a))
	}
}

// before is the lesson as it stands when one of its steps is due.
func before(t *testing.T, l *lesson, step int) *record.Record {
	t.Helper()
	r, err := l.begin(setupOf(t, l), l.seed())
	require.NoError(t, err)
	follow(t, r, l.line()[:step])
	for r.View(player).Check(l.steps[step].action) != nil {
		require.NoError(t, r.Apply(r.Match.Turn(), opponent(r.View(r.Match.Turn()))))
	}
	return r
}

// winRate plays a line on unscripted dice. After it the player does as the opponent does, and takes any shot.
func winRate(t *testing.T, l *lesson, line []game.Action) float64 {
	t.Helper()
	const games = 100
	setup, wins := setupOf(t, l), 0.0
	for seed := range uint64(games) {
		r, err := l.begin(setup, seed)
		require.NoError(t, err)
		for follow(t, r, line); !r.Match.Over(); {
			require.NoError(t, r.Apply(r.Match.Turn(), opponent(r.View(r.Match.Turn()))))
		}
		if result := r.Match.Result(); !result.Draw && result.Winner == player {
			wins++
		}
	}
	return wins / games
}

func TestEachTaughtLineWinsOnFairDiceAndTheObviousOneDoesFarWorse(t *testing.T) {
	burst := func(figure, target battle.ID) game.Action {
		return order(battle.Action{Kind: battle.Shoot, Figure: figure, Target: target, Use: units.AutoFire.Only()})
	}
	card := func(id missions.CardID) []game.Action {
		return append([]game.Action{{Module: game.Missions, Mission: missions.Action{Kind: missions.Play, Card: id}}}, missionCards.line()[1:]...)
	}
	for _, test := range []struct {
		lesson  *lesson
		least   float64
		obvious [][]game.Action
	}{
		{&cover, 0.9, [][]game.Action{{burst(0, 2)}, cover.line()[:1]}},
		{&shields, 1, [][]game.Action{{order(battle.Action{Kind: battle.Melee, Target: 3}), shields.line()[1]}, {burst(0, 2), burst(1, 2)}}},
		{&grenades, 0.65, [][]game.Action{{burst(0, 2), burst(1, 6)}}},
		{&command, 0.8, [][]game.Action{{command.line()[1], command.line()[1]}, {command.line()[0], order(battle.Action{Kind: battle.Boost, Figure: 1})}}},
		{&missionCards, 1, [][]game.Action{card(2), card(3)}},
	} {
		taught := winRate(t, test.lesson, test.lesson.line())
		assert.GreaterOrEqual(t, taught, test.least, test.lesson.file)
		for _, line := range test.obvious {
			assert.Less(t, winRate(t, test.lesson, line), taught-0.25, "%s: %+v", test.lesson.file, line)
		}
	}
}

// kills is the number of enemies that an attack can expect to kill.
func kills(t *testing.T, s *battle.State, a battle.Action) (expected float64) {
	t.Helper()
	forecast, err := s.Forecast(a)
	require.NoError(t, err)
	for _, v := range forecast.Victims {
		if s.Figure(v.Figure).Army == enemy {
			expected += v.Activation.Kill()
		}
	}
	return expected
}

func TestNoOtherAttackByTheSameFigureKillsMoreThanTheTaughtOne(t *testing.T) {
	for l, steps := range map[*lesson][]int{&shields: {1}, &grenades: {0, 1}, &command: {2}} {
		for _, step := range steps {
			s, taught := &before(t, l, step).Match.Battle, l.steps[step].action.Battle
			best := kills(t, s, taught)
			for kind := battle.Shoot; kind <= battle.ThrowPlasma; kind++ {
				for _, a := range s.Options(nil, kind, taught.Figure) {
					assert.LessOrEqual(t, kills(t, s, a), best+1e-9, "%s: %+v", l.file, a)
				}
			}
		}
	}
}

func TestBehindTheCoverNothingThatTheEnemyCouldDoHurtsACrouchedMarine(t *testing.T) {
	s := &before(t, &cover, 0).Match.Battle
	marine, hazards := s.Figure(0), danger.New(s, 0)
	hidden := danger.Post{Hex: cover.steps[0].action.Battle.Hex, Crouched: true}
	assert.Zero(t, hazards.At(hidden).Odds.Mean())
	assert.Len(t, hazards.At(danger.Post{Hex: hidden.Hex}).Threats, 4, "standing there, he is seen by all")
	assert.Greater(t, hazards.At(danger.Post{Hex: marine.Hex}).Odds.Kill(), 0.5)

	last := before(t, &cover, 3).Match.Battle
	assert.True(t, last.Passed[enemy] && int(last.Round) == last.Setup.Rounds, "he stands up when no reply can come")
	assert.Equal(t, 25, last.VP(player))
}

func TestNoOtherUseOfTheCommandPointsIsAsLikelyToKill(t *testing.T) {
	start := before(t, &command, 0)
	chance := func(boosts ...battle.Action) (best float64) {
		r := start.Clone()
		follow(t, r, []game.Action{order(boosts[0]), order(boosts[1])})
		s := &r.Match.Battle
		s.SupposeActionTurn(player)
		for _, a := range s.Legal(nil) {
			if a.Kind >= battle.Shoot && a.Kind <= battle.ThrowPlasma && (a.Kind == battle.Shoot || hexmap.Distance(a.Hex, s.Figure(3).Hex) <= 1) {
				best = max(best, kills(t, s, a))
			}
		}
		return best
	}
	taught := []battle.Action{command.steps[0].action.Battle, command.steps[1].action.Battle}
	assert.InDelta(t, 0.90, chance(taught...), 0.005)
	boosts := slices.DeleteFunc(start.Match.Battle.Legal(nil), func(a battle.Action) bool { return a.Kind != battle.Boost })
	for i, a := range boosts {
		for _, b := range boosts[i:] {
			if a == b || !slices.Contains(taught, a) || !slices.Contains(taught, b) {
				assert.Less(t, chance(a, b), 0.7, "%+v and %+v", a, b)
			}
		}
	}
	assert.InDelta(t, 0.75, kills(t, &before(t, &command, 2).Match.Battle, battle.Action{Kind: battle.Shoot, Target: 3}), 1e-9)
}

func TestTheScriptedDiceBearOutTheTutorsWords(t *testing.T) {
	elite := before(t, &shields, 1).Match.Battle.Figure(2)
	assert.EqualValues(t, 4, elite.Wounds, "the first blow is soaked up")
	assert.Len(t, before(t, &grenades, 1).Match.Battle.Fielded(enemy), 5, "the first grenade drifts clear")

	r := before(t, &missionCards, 0)
	follow(t, r, missionCards.line())
	for !r.Match.Over() {
		require.NoError(t, r.Apply(r.Match.Turn(), opponent(r.View(r.Match.Turn()))))
	}
	assert.Equal(t, [2]int{50, 75}, r.Match.Battle.ObjectiveVP)
	assert.Nil(t, record.NewReplay(r).Divergence)
}
