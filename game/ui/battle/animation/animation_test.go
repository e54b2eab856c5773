package animation

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/assets/art"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
	"skirmish/units"
)

type stage struct{ Animator }

func (s *stage) Frame(app *ui.App, c *widget.Context) {
	s.Advance(app, c)
	s.Preview(c, c.Bounds, s.State.Setup.Board)
	s.DrawGround(c)
	s.DrawFigures(c, nil)
	s.DrawCaptions(c, c.Bounds)
}

// brawl is a battle at close quarters, with a vehicle, shields, rockets and grenades.
func brawl(t *testing.T, seed uint64) *record.Record {
	t.Helper()
	library := uitest.Library(t)
	s := library.Blank()
	var err error
	s.Board, err = hexmap.NewBoard("Pit", slices.Repeat([][]hexmap.Terrain{{hexmap.ZoneA, hexmap.Open, hexmap.Open, hexmap.Open, hexmap.ZoneB}}, 4))
	require.NoError(t, err)
	s.Name, s.Rounds = "Brawl", 4
	s.Armies[0] = units.Army{Name: "North"}.With("Master Chief", 1).With("Marine (Sergeant)", 1).With("Warthog", 1)
	s.Armies[1] = units.Army{Name: "South"}.With("Elite", 1).With("Grunt", 2)
	setup, err := library.Setup(s)
	require.NoError(t, err)
	return record.New(setup, [2]record.Player{}, seed, 0)
}

// playAtRandom takes one action, and returns its events with the state after them.
func playAtRandom(t *testing.T, r *record.Record, chance *rand.Rand) (events []battle.Event, after *battle.State) {
	t.Helper()
	legal := r.View(r.Match.Turn()).Legal(nil)
	require.NoError(t, r.Apply(r.Match.Turn(), legal[chance.IntN(len(legal))]))
	for _, e := range r.Steps[len(r.Steps)-1].Events {
		events = append(events, e.Battle)
	}
	return events, r.View(game.Onlooker).Battle
}

func TestFiguresMoveInEveryWayAndEndAsTheStateHasThem(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(4) {
		r, chance, s := brawl(t, seed), rand.New(rand.NewPCG(seed, 1)), new(stage)
		s.Show(r.View(game.Onlooker).Battle)
		d := uitest.New(t, s)
		for !r.Match.Over() {
			events, after := playAtRandom(t, r, chance)
			s.Play(events, after)
			for s.clock < s.cursor {
				s.run(d.App, 0.03)
				for _, p := range s.sprites {
					for way, now := range map[string]bool{
						"turn": p.Swing != 0, "walk": p.Stance == art.Passing, "leap": p.Stance == art.Leaping,
						"crouch": p.Stance == art.Crouching, "recoil": p.Recoil > 0, "fall": p.Fallen > 0,
					} {
						seen[way] = seen[way] || now
					}
				}
			}
			for _, f := range after.Figures() {
				if p, want := s.sprites[f.ID], Look(after, &f); f.Status == battle.Fielded {
					at := board.Between(s.Centre(p.from), s.Centre(p.to), p.along)
					require.Equal(t, []any{true, s.Centre(f.Hex), want.Facing, want.Stance}, []any{p.visible, at, p.Facing, p.Stance}, "after %v", events)
				}
			}
			d.Frames(1)
		}
	}
	assert.Equal(t, map[string]bool{"turn": true, "walk": true, "leap": true, "crouch": true, "recoil": true, "fall": true}, seen)
}

func TestBodiesAndScorchMarksStayWhetherWatchedSkippedOrRecalled(t *testing.T) {
	bodies, blasts := 0, 0
	for seed := range uint64(6) {
		r, chance := brawl(t, seed), rand.New(rand.NewPCG(seed, 2))
		var watched, skipped, resumed stage
		start := r.View(game.Onlooker).Battle
		watched.Show(start)
		skipped.Show(start)
		d := uitest.New(t, &watched)
		var history []battle.Event
		for !r.Match.Over() {
			events, after := playAtRandom(t, r, chance)
			history = append(history, events...)
			watched.Play(events, after)
			watched.run(d.App, watched.cursor-watched.clock+0.01)
			skipped.Play(events, after)
			skipped.Skip()
		}
		resumed.Show(skipped.State)
		for _, e := range history {
			if resumed.Recall(e); e.Kind == battle.Exploded {
				blasts++
				assert.True(t, skipped.Scorched.Has(e.To))
			}
		}
		for _, f := range skipped.State.Figures() {
			lies := slices.ContainsFunc(skipped.bodies, func(b body) bool { return b.id == f.ID && b.hex == f.Hex })
			assert.Equal(t, f.Status == battle.Lost && !f.IsProbe, lies)
		}
		bodies += len(skipped.bodies)
		for _, other := range []*stage{&watched, &resumed} {
			assert.Equal(t, skipped.bodies, other.bodies)
			assert.Equal(t, skipped.Scorched, other.Scorched)
		}
		skipped.Show(start)
		assert.Empty(t, skipped.bodies, "a replay that goes back to the start clears them")
		assert.Zero(t, skipped.Scorched)
	}
	assert.Positive(t, bodies)
	assert.Positive(t, blasts)
}

func TestTheBoardShowsTheBattlesWeather(t *testing.T) {
	var a Animator
	s := brawl(t, 1).View(game.Onlooker).Battle
	for weather, want := range map[battle.Weather][2]bool{{}: {}, {Range: -2}: {true, false}, {Speed: -1, Drift: 1}: {false, true}} {
		s.SetWeather(weather)
		a.Show(s)
		assert.Equal(t, want, [2]bool{a.Weather.Haze, a.Weather.Storm})
	}
}
