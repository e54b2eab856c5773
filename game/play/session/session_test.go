package session

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/play/record/recordtest"
)

var (
	people    = [2]record.Player{{Name: "Ana"}, {Name: "Bo"}}
	versusBot = [2]record.Player{{Name: "Ana"}, {Bot: "random"}}
	onlyBots  = [2]record.Player{{Bot: "random"}, {Bot: "rush"}}

	autoDeploy = game.Action{Battle: battle.Action{Kind: battle.AutoDeploy}}
	endTurn    = game.Action{}
)

func start(t *testing.T, players [2]record.Player, dir string) *Session {
	t.Helper()
	s, err := Start(recordtest.Setup(t, 2), players, 7, dir)
	require.NoError(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func await(t *testing.T, s *Session, holds func() bool) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	require.NoError(t, s.until(ctx, holds))
}

func act(t *testing.T, s *Session, a game.Action) {
	t.Helper()
	require.NoError(t, s.Submit(a))
	s.CatchUp()
}

func whole(t *testing.T, s *Session) *record.Record {
	t.Helper()
	r, err := s.Record()
	require.NoError(t, err)
	return r
}

func TestEachUpdateHasItsStepAndTheViewAfterItAndNoSecretOfAnother(t *testing.T) {
	for viewer, players := range map[battle.Army][2]record.Player{0: versusBot, game.Onlooker: people} {
		s, player := start(t, players, ""), bot.New(bot.Random)
		var updates []Update
		await(t, s, func() bool {
			for u, ok := s.Next(); ok; u, ok = s.Next() {
				updates = append(updates, u)
			}
			if s.Ready() {
				require.NoError(t, s.Submit(player.Choose(s.View())))
			}
			return s.View().Over()
		})
		r := whole(t, s)
		require.NotEqual(t, r.Steps, s.History(), "cards were drawn in secret")
		require.Equal(t, r.StepsFor(viewer), s.History())
		replay := record.NewReplay(r)
		for i, u := range updates {
			seat := viewer
			if seat == game.Onlooker {
				seat = u.View.Turn()
			}
			require.Equal(t, s.History()[i], u.Step)
			require.Equal(t, replay.View(i+1, seat).Snapshot(), u.View.Snapshot())
		}
	}
}

func TestARefusalHasItsReasonAndChangesNothing(t *testing.T) {
	s := start(t, people, "")
	require.ErrorIs(t, s.Submit(endTurn), battle.StillUndeployed)
	require.ErrorIs(t, s.Undo(), ErrNothingToUndo)
	require.NoError(t, s.Submit(autoDeploy))
	require.ErrorIs(t, s.Submit(endTurn), ErrBehind)
	s.CatchUp()
	require.NoError(t, s.Close())
	require.ErrorIs(t, s.Submit(endTurn), ErrClosed)
	assert.Len(t, whole(t, s).Steps, 1)

	_, err := Start(s.View().Setup, [2]record.Player{{Bot: "rushh"}}, 1, "")
	require.ErrorContains(t, err, `did you mean "rush"`)
}

// After every action the game is undone as far as it will go and played forward again.
func TestUndoGoesBackToTheLastRevealAndNoFurther(t *testing.T) {
	s, undone := start(t, people, ""), 0
	for i, step := range recordtest.Play(t, s.View().Setup, bot.Rush, 7).Steps {
		act(t, s, step.Action)
		before, steps := s.View().Snapshot(), whole(t, s).Steps
		for s.CanUndo() {
			require.NoError(t, s.Undo())
			u, _ := s.Next()
			require.True(t, u.Jumped)
			undone++
		}
		reveals := func(s record.Step) bool { return slices.ContainsFunc(s.Events, game.Event.Reveals) }
		kept := len(s.History())
		require.False(t, slices.ContainsFunc(steps[kept:], reveals), "undone past a die or a card at step %d", i)
		require.True(t, kept == 0 || reveals(steps[kept-1]) || s.View().Over(), "stopped short at step %d", i)
		for _, again := range steps[kept:] {
			act(t, s, again.Action)
		}
		require.Equal(t, before, s.View().Snapshot())
	}
	assert.Positive(t, undone)
	assert.Nil(t, record.NewReplay(whole(t, s)).Divergence)
}

func TestATurnHandedToABotCannotBeUndone(t *testing.T) {
	s := start(t, versusBot, "")
	act(t, s, autoDeploy)
	require.True(t, s.CanUndo())
	act(t, s, endTurn)
	assert.False(t, s.CanUndo())
}

func TestAWindowThatFallsFarBehindJumpsAhead(t *testing.T) {
	r := record.New(recordtest.Setup(t, 1), [2]record.Player{{Remote: true}, {}}, 1, 0)
	local, guest, err := Share(r, "", nil)
	require.NoError(t, err)
	places := guest.View().Battle.Options(nil, battle.Place, 0)
	for i := range mostBacklog + 3 {
		act(t, guest, game.Action{Battle: places[i%2]})
	}
	assert.Equal(t, 3, local.backlog())
	local.CatchUp()
	assert.Equal(t, guest.History(), local.History())
}

func TestBotsWaitForTheWindow(t *testing.T) {
	s := start(t, onlyBots, "")
	for taken := range 20 {
		await(t, s, func() bool { return !s.caughtUp() })
		time.Sleep(time.Millisecond)
		require.Len(t, whole(t, s).Steps, taken+1)
		s.Next()
	}
	assert.Equal(t, game.Onlooker, s.View().Seat)
}

func TestAGameResumedFromItsAutosaveEndsAsItWouldHave(t *testing.T) {
	unbroken := start(t, onlyBots, "")
	require.NoError(t, unbroken.Autoplay(t.Context(), bot.Rush, 0))

	dir := t.TempDir()
	s := start(t, onlyBots, dir)
	for !s.View().Over() {
		goal := len(s.History()) + 25
		await(t, s, func() bool { s.Next(); return len(s.History()) >= goal || s.View().Over() })
		require.NoError(t, s.Close())
		saves := record.List(dir)
		require.Len(t, saves, 1)
		r, err := record.Open(saves[0].Path)
		require.NoError(t, err)
		require.Equal(t, whole(t, s).Steps, r.Steps)
		s, err = Resume(r, dir)
		require.NoError(t, err)
	}
	assert.Equal(t, whole(t, unbroken).Steps, whole(t, s).Steps)
}

func TestAFailedAutosaveIsToldUntilItMendsByItself(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "blocked")
	require.NoError(t, os.WriteFile(dir, nil, 0o600))
	s := start(t, people, dir)
	require.NoError(t, s.SaveFault())
	for _, action := range []game.Action{autoDeploy, endTurn} {
		act(t, s, action)
		require.ErrorContains(t, s.Flush(), "cannot save "+dir)
		require.ErrorContains(t, s.SaveFault(), "cannot save "+dir)
	}
	require.NoError(t, os.Remove(dir))
	require.Eventually(t, func() bool { return s.SaveFault() == nil }, time.Minute, time.Millisecond)
	assert.Equal(t, 2, record.List(dir)[0].Steps)
}

func TestTwoWindowsOnOneAutosaveBothKeepTheirGame(t *testing.T) {
	dir := t.TempDir()
	first := start(t, people, dir)
	act(t, first, autoDeploy)
	require.NoError(t, first.Flush())
	saved, err := record.Open(record.List(dir)[0].Path)
	require.NoError(t, err)
	second, err := Resume(saved, dir)
	require.NoError(t, err)
	for _, move := range []struct {
		window *Session
		action game.Action
	}{{second, endTurn}, {second, autoDeploy}, {first, endTurn}, {second, endTurn}} {
		act(t, move.window, move.action)
		require.NoError(t, move.window.Flush())
	}
	require.NoError(t, second.Close())
	var steps []int
	for _, e := range record.List(dir) {
		steps = append(steps, e.Steps)
	}
	assert.ElementsMatch(t, []int{2, 4}, steps)
}

func TestPlayingOnFromANamedSaveLeavesItAlone(t *testing.T) {
	dir := t.TempDir()
	s := start(t, people, dir)
	act(t, s, autoDeploy)
	require.NoError(t, s.Save("Friday"))
	r, err := record.Open(record.SavePath(dir, "Friday"))
	require.NoError(t, err)
	again, err := Resume(r, dir)
	require.NoError(t, err)
	act(t, again, endTurn)
	require.NoError(t, again.Close())
	r, err = record.Open(r.Path)
	require.NoError(t, err)
	assert.Len(t, r.Steps, 1)
}

func TestARematchSwapsThePlayersAndTheDice(t *testing.T) {
	s := start(t, versusBot, "")
	again, err := s.Rematch()
	require.NoError(t, err)
	defer again.Close()
	assert.Equal(t, [2]record.Player{versusBot[1], versusBot[0]}, again.Players())
	assert.Equal(t, []bool{false, true}, []bool{again.Plays(0), again.Plays(1)})
	assert.NotEqual(t, whole(t, s).Seed, whole(t, again).Seed)
}

func TestAHintIsAnAllowedActionAndLastsUntilTheNextUpdate(t *testing.T) {
	s := start(t, people, "")
	s.AskHint()
	require.Eventually(t, func() bool { _, state := s.Hint(); return state == Hinted }, time.Minute, time.Millisecond)
	run, _ := s.Hint()
	require.Len(t, run, 1)
	act(t, s, game.Action{Battle: run[0]})
	_, state := s.Hint()
	assert.Equal(t, NoHint, state)
}

func TestAnUpdateOrClosingCancelsAHint(t *testing.T) {
	s := start(t, people, "")
	for _, interrupt := range []func(){func() { act(t, s, autoDeploy) }, func() { require.NoError(t, s.Close()) }} {
		s.AskHint()
		h, cancelled := s.hint.Load(), false
		cancel := h.cancel
		h.cancel = func() { cancelled = true; cancel() }
		interrupt()
		assert.True(t, cancelled)
	}
}

func TestAConcessionOutOfTurnEndsTheGameAndItsReplayVerifies(t *testing.T) {
	s := start(t, [2]record.Player{{Bot: "rush"}, {}}, "")
	require.Error(t, s.Concede(0), "that is the bot's army")
	require.NoError(t, s.Concede(1))
	s.CatchUp()
	assert.Equal(t, battle.Result{Winner: 0, Conceded: true}, s.View().Result())
	require.ErrorIs(t, s.Concede(1), battle.BattleIsOver)

	text, err := whole(t, s).Encode()
	require.NoError(t, err)
	saved, err := record.Decode("the save", text)
	require.NoError(t, err)
	assert.Nil(t, record.NewReplay(saved).Divergence)
	assert.Equal(t, s.View().Result(), saved.Match.Result())
}
