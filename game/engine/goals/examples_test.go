package goals_test

import (
	"flag"
	"math"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/game/play/record"
	"skirmish/game/scenario"
	"skirmish/hexmap"
)

var exampleGames = flag.Int("games", 24, "how many games of each example are played")

// follower plays by the incentives alone, knowing nothing of goals.
type follower struct {
	view   game.View
	stakes []missions.Incentive
	legal  []battle.Action
}

func (p *follower) choose(m *game.Match) game.Action {
	m.View(m.Turn(), &p.view)
	s := p.view.Battle
	for _, a := range []battle.Action{{Kind: battle.AutoDeploy}, {Kind: battle.ChooseFirst, Army: s.Turn}} {
		if s.Check(a) == battle.Allowed {
			return game.Action{Battle: a}
		}
	}
	ready := slices.IndexFunc(s.Fielded(s.Turn), func(id battle.ID) bool { return s.Ready(s.Figure(id)) })
	if s.Phase != battle.ActionTurn || ready < 0 {
		return game.Action{Battle: battle.Action{Kind: battle.EndTurn}}
	}
	f := s.Figure(s.Fielded(s.Turn)[ready])
	if s.Activation.Figure == f.ID {
		return game.Action{Battle: battle.Action{Kind: battle.EndActivation, Figure: f.ID, Facing: f.Facing}}
	}
	p.stakes, p.legal = p.view.Incentives(p.stakes[:0]), p.legal[:0]
	for _, kind := range [...]battle.Kind{battle.EndActivation, battle.Shoot, battle.Melee, battle.Move} {
		p.legal = s.Options(p.legal, kind, f.ID)
	}
	best, most := p.legal[0], math.MinInt
	for _, a := range p.legal {
		if worth := p.worth(s, f, a); worth > most {
			best, most = a, worth
		}
	}
	return game.Action{Battle: best}
}

// worth prefers an attack on a target, then a step toward a place, then any attack, and last a step toward a target.
func (p *follower) worth(s *battle.State, f *battle.Figure, a battle.Action) (worth int) {
	to := f.Hex
	switch a.Kind {
	case battle.Move:
		to, worth = a.Hex, -a.Gait.Stamina(&s.Setup.Rules)
	case battle.Shoot, battle.Melee:
		worth = 200 - int(s.Figure(a.Target).Wounds)
	}
	for i := range p.stakes {
		switch stake := &p.stakes[i]; {
		case !stake.Figures.Has(f.ID):
		case stake.Kind == missions.StandThere || stake.Kind == missions.MoveThere:
			worth -= 100 * stake.Place.Steps(to)
		case stake.Kind == missions.KillTarget && (a.Kind == battle.Shoot || a.Kind == battle.Melee):
			if stake.CountsHarm(s, f, f.Hex, s.Figure(a.Target), battle.ByShot) {
				worth += stake.Step
			}
		case stake.Kind == missions.KillTarget:
			nearest := hexmap.MaxSize
			for id := range stake.Targets.All() {
				nearest = min(nearest, s.Setup.Board.PathsTo(s.Figure(id).Hex, hexmap.Walking).From(to))
			}
			worth += 5 * (min(hexmap.Distance(f.Hex, to), 1) - max(nearest, 3)) * stake.Step / missions.Whole
		}
	}
	return worth
}

func examples(t *testing.T, test func(t *testing.T, setup *game.Setup)) {
	t.Helper()
	paths, err := filepath.Glob("../../../docs/goals/*.toml")
	require.NoError(t, err)
	require.Len(t, paths, 6)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			require.Empty(t, scenario.Check(scenario.Options{}, []string{path}))
			test(t, open(t, scenario.Options{}, path))
		})
	}
}

func TestTheIncentivesAloneLeadToEachExamplesGoal(t *testing.T) {
	examples(t, func(t *testing.T, setup *game.Setup) {
		t.Helper()
		var player follower
		byGoal, firstWins, rounds := 0, 0, 0
		for number := range *exampleGames {
			m := game.New(setup, 1, uint64(number))
			for !m.Over() {
				require.NoError(t, m.Apply(m.Turn(), player.choose(m), nil))
			}
			if m.Result().ByGoal {
				byGoal++
			}
			firstWins, rounds = firstWins+1-int(m.Result().Winner), rounds+int(m.Battle.Round)
		}
		t.Logf("of %d games, a goal ends %d and the first army wins %d; %d rounds in all", *exampleGames, byGoal, firstWins, rounds)
		assert.Greater(t, byGoal, *exampleGames/4)
	})
}

func TestAGameWithGoalsIsSavedAndVerified(t *testing.T) {
	examples(t, func(t *testing.T, setup *game.Setup) {
		t.Helper()
		var player follower
		r := record.New(setup, [2]record.Player{}, 1, 0)
		for !r.Match.Over() {
			require.NoError(t, r.Apply(r.Match.Turn(), player.choose(&r.Match)))
		}
		text, err := r.Encode()
		require.NoError(t, err)
		opened, err := record.Decode("game", text)
		require.NoError(t, err)
		assert.Nil(t, record.NewReplay(opened).Divergence)
		assert.Equal(t, r.Match.Result(), opened.Match.Result())
	})
}

func TestGoalsAndIncentivesAllocateNothing(t *testing.T) {
	examples(t, func(t *testing.T, setup *game.Setup) {
		t.Helper()
		var player follower
		m := new(game.Match)
		assert.Zero(t, testing.AllocsPerRun(1, func() {
			for m.Reset(setup, 1, 0); !m.Over(); {
				_ = m.Apply(m.Turn(), player.choose(m), nil) // the other tests hold that it is allowed
			}
		}))
	})
}
