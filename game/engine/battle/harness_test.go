package battle_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/missions"
	"skirmish/hexmap"
	"skirmish/units"
)

var (
	randomGames = flag.Int("games", 2000, "how many games TestRandomPlay plays")
	randomSeed  = flag.Int("seed", 1, "the seed of TestRandomPlay")
)

const (
	gamesPerSetup = 4
	// The books are audited after every action. The costly checks come before one action
	// in inspectEvery, and before every action of one small game in closeEvery.
	inspectEvery, closeEvery = 1500, 700
	// mostAttempts, for each figure and round, is far more than any game that ends needs.
	mostAttempts = 20000
)

// harness plays random games, and counts what came up in them.
type harness struct {
	state  battle.State
	ledger ledger
	goals  goalBooks

	actions, inspections int
	kinds                [battle.KindCount]int
	refusals             [battle.NotInPile + 1]int
	uses                 [units.MaxAbilities]uint32
}

func (h *harness) play(setup *battle.Setup, c *chance, inspectOneIn int) error {
	s, source := &h.state, dice.New(c.Uint64(), 0, dice.BattleDice)
	s.Reset(setup)
	h.ledger.open(s)
	env := battle.Env{Dice: &source, Observer: h.goals.open(&h.ledger), Wants: ledgerEvents}
	for attempts := mostAttempts * setup.StartingFigures() * setup.Rounds; s.Phase != battle.Over; attempts-- {
		if attempts == 0 {
			return errors.New("the game does not end")
		}
		a := c.attempt(s)
		if refusal := s.Check(a); refusal != battle.Allowed {
			h.refusals[refusal]++
			continue
		}
		if c.oneIn(inspectOneIn) {
			h.inspections++
			if err := errors.Join(inspectListing(s, c), inspectSaving(s, a, source), inspectSight(s)); err != nil {
				return fmt.Errorf("before %+v in round %d: %w", a, s.Round, err)
			}
		}
		if err := errors.Join(s.Apply(a, &env), h.ledger.audit(s), h.goals.audit(s)); err != nil {
			return fmt.Errorf("after %+v in round %d: %w", a, s.Round, err)
		}
		h.actions++
		h.kinds[a.Kind]++
	}
	for ability, uses := range s.Uses {
		h.uses[ability] |= uses
	}
	if c.oneIn(1 + inspectOneIn/50) {
		_, err := reloaded(s)
		return err
	}
	return nil
}

// inspectListing holds that the listed actions are exactly those accepted, and that refusals touch nothing.
func inspectListing(s *battle.State, c *chance) error {
	legal, listed := s.Legal(nil), map[battle.Action]bool{}
	for _, a := range legal {
		if listed[a] || s.Check(a) != battle.Allowed {
			return fmt.Errorf("%+v is listed twice, or refused: %w", a, s.Check(a))
		}
		listed[a] = true
	}
	trial, source := *s, dice.Scripted()
	for i := range 60 {
		a := c.attempt(s)
		switch i % 6 {
		case 0:
			a = pick(c, legal)
		case 1:
			a = garbled(pick(c, legal), c)
		}
		err := trial.Apply(a, &battle.Env{Dice: &source})
		switch {
		case err == nil && !listed[plain(s, a)], err != nil && listed[a]:
			return fmt.Errorf("%+v is listed: %v, but applying it gives: %w", a, listed[a], err)
		case err == nil:
			trial, source = *s, dice.Scripted()
		case source.Drawn() > 0 || trial != *s:
			return fmt.Errorf("%+v was refused, but changed the battle or rolled dice", a)
		}
	}
	return nil
}

// garbled fills one field with any value of its type.
func garbled(a battle.Action, c *chance) battle.Action {
	switch n := c.Uint64() >> c.IntN(64); c.IntN(9) {
	case 0:
		a.Kind = battle.Kind(n)
	case 1:
		a.Figure = battle.ID(n)
	case 2:
		a.Target = battle.ID(n)
	case 3:
		a.Hex = hexmap.Hex(n)
	case 4:
		a.Use = units.Abilities(n)
	case 5:
		a.Ability = units.Ability(n)
	case 6:
		a.Index = uint16(n)
	case 7:
		a.Facing = hexmap.Direction(n)
	default:
		a.Gait = battle.Gait(n)
	}
	return a
}

func reloaded(s *battle.State) (*battle.State, error) {
	var position battle.Position
	text, err := json.Marshal(s.Position())
	if err = errors.Join(err, json.Unmarshal(text, &position)); err != nil {
		return nil, err
	}
	loaded, err := battle.Restore(s.Setup, position)
	if err == nil && *loaded != *s {
		err = fmt.Errorf("saving and loading changes %s", text)
	}
	return loaded, err
}

type nobody struct{}

func (nobody) Observe(*battle.State, battle.Event) {}

// inspectSaving holds that a loaded battle is the saved one, and that it plays on the same whether or not anybody watches.
func inspectSaving(s *battle.State, next battle.Action, source dice.Source) error {
	watched, err := reloaded(s)
	if err != nil {
		return err
	}
	unwatched, sameDice := *s, source
	err = errors.Join(
		watched.Apply(next, &battle.Env{Dice: &source, Observer: nobody{}, Wants: battle.AllEvents}),
		unwatched.Apply(next, &battle.Env{Dice: &sameDice}))
	if err == nil && (*watched != unwatched || source.Drawn() != sameDice.Drawn()) {
		err = errors.New("watching the battle changes it")
	}
	return err
}

// inspectSight holds that sight is symmetric, unless just one end has a Probe's help.
func inspectSight(s *battle.State) error {
	fielded := slices.Concat(s.Fielded(0), s.Fielded(1))
	for i, id := range fielded {
		for _, other := range fielded[:i] {
			f, g := s.Figure(id), s.Figure(other)
			_, there := s.Blocker(f, f.Hex, g.Hex)
			if _, back := s.Blocker(g, g.Hex, f.Hex); there != back && s.Probing(f) == s.Probing(g) {
				return fmt.Errorf("sight between %v and %v works one way", f.Hex, g.Hex)
			}
		}
	}
	return nil
}

// A longer run: go test ./game/engine/battle -run TestRandomPlay -timeout 0 -v -games 1000000
func TestRandomPlay(t *testing.T) {
	h := new(harness)
	var setup *battle.Setup
	for game := range *randomGames {
		c, inspectOneIn := newChance(*randomSeed, game), inspectEvery
		if game%gamesPerSetup == 0 {
			if setup, h.goals.setup = c.setup(t), nil; c.oneIn(3) {
				setup, h.goals.setup = c.withGoals(t, setup)
			}
		}
		if game%closeEvery == 0 && setup.StartingFigures() <= 16 {
			inspectOneIn = 1
		}
		require.NoError(t, h.play(setup, c, inspectOneIn), "game %d", game)
	}
	t.Logf("%d games, %d actions, %d inspections", *randomGames, h.actions, h.inspections)
	assert.NotContains(t, h.kinds, 0, "every kind of action is taken")
	assert.NotContains(t, h.uses[:units.AbilityCount], uint32(0), "every ability is used")
	for _, condition := range []missions.Condition{missions.Hold, missions.Kill, missions.KeepAlive, missions.Escape, missions.Carry} {
		assert.NotZero(t, h.goals.achieved[condition], "no goal to %v is achieved", condition)
	}
	for refusal, count := range h.refusals {
		if rare := []battle.Refusal{battle.Allowed, battle.BattleIsOver, battle.Malformed, battle.TooManyCharges}; !slices.Contains(rare, battle.Refusal(refusal)) {
			assert.NotZero(t, count, "never refused: %v", battle.Refusal(refusal))
		}
	}
}

func largestSetup(t *testing.T, c *chance) *battle.Setup {
	t.Helper()
	spec := c.spec(t, c.board(t, hexmap.MaxSize, hexmap.MaxSize), units.MaxFigures)
	spec.Rounds = 6
	setup := ready(t, spec)
	require.Equal(t, 128, setup.StartingFigures())
	return setup
}

func TestRandomPlayWithTheLargestArmiesAndBoard(t *testing.T) {
	h := new(harness)
	for game := range 4 {
		c := newChance(2, game)
		require.NoError(t, h.play(largestSetup(t, c), c, inspectEvery/10))
	}
	assert.Positive(t, h.inspections, "in %d actions", h.actions)
}

func TestPlayAllocatesNothing(t *testing.T) {
	for game := range 60 {
		c := newChance(3, game)
		setup := c.setup(t)
		if game == 0 {
			setup = largestSetup(t, c)
		}
		s, source := battle.New(setup), dice.Scripted()
		env := &battle.Env{Dice: &source}
		var actions []battle.Action
		for s.Phase != battle.Over {
			actions = append(actions, c.action(s))
			require.NoError(t, s.Apply(actions[len(actions)-1], env))
		}
		end := *s
		assert.Zero(t, testing.AllocsPerRun(2, func() {
			s.Reset(setup)
			source = dice.Scripted()
			for _, a := range actions {
				_ = s.Apply(a, env) // a refusal would show in the end state
			}
		}))
		require.Equal(t, end.Position(), s.Position(), "the same actions and dice give the same battle")
	}
}

// Any favour to one end of the board would bias every figure that the lab reports.
func TestABattleTurnedHalfACircleIsTheSameBattle(t *testing.T) {
	for game := range 150 {
		c := newChance(4, game)
		board, err := hexmap.Generate(c.between(8, 16), 2*c.between(2, 6), c.Uint64())
		require.NoError(t, err)
		spec := c.spec(t, board, 6)
		s := battle.New(ready(t, spec))
		spec.SwapZones = !spec.SwapZones
		turned := battle.New(ready(t, spec))
		source, sameDice := dice.Scripted(), dice.Scripted()
		for s.Phase != battle.Over {
			a := c.action(s)
			require.NoError(t, s.Apply(a, &battle.Env{Dice: &source}))
			a.Hex, a.Facing = board.Mirror(a.Hex), a.Facing.Opposite()
			require.NoError(t, turned.Apply(a, &battle.Env{Dice: &sameDice}), "game %d", game)
		}
		require.Equal(t, s.Progress, turned.Progress)
		for i, f := range turned.Figures() {
			if f.Status != battle.InReserve {
				f.Hex, f.Facing = board.Mirror(f.Hex), f.Facing.Opposite()
			}
			require.Equal(t, s.Figures()[i], f, "game %d", game)
		}
	}
}
