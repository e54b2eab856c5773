package missioncommand

import (
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data/files/store"
	"skirmish/game/bot/missioncommandbot"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/rules"
	"skirmish/game/play/missioncommandsession"
	"skirmish/game/scenario"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/kit/widget"
)

func builtIn(t *testing.T) missioncommand.Box {
	t.Helper()
	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	return library.MissionCommand
}

func openSetup(t *testing.T) *uitest.Driver {
	t.Helper()
	screen := NewSetup(builtIn(t), rules.Default()).(*setupScreen)
	screen.seed = func() uint64 { return 7 }
	d := uitest.New(t, screen)
	d.App.Settings.Speed = 0
	return d
}

func current(d *uitest.Driver) *missioncommandsession.Session {
	return d.App.Top().(*playScreen).session
}

// playOn clicks for every person, skipping abilities, until the condition holds.
func playOn(t *testing.T, d *uitest.Driver, done func() bool) {
	t.Helper()
	for frames := 0; !done(); frames++ {
		require.Less(t, frames, 5000, d.Text())
		d.Frames(1)
		for _, step := range [][2]string{{"Show my hand", "Show my hand"}, {"Place 1", "Place 1"}, {"Skip", "Skip"}, {"Play a card", "Hand 1"}} {
			if _, ok := d.Lookup(step[0]); ok && !done() {
				d.Click(step[1])
				break
			}
		}
	}
}

func TestAWholeGameFromSetUpToResult(t *testing.T) {
	d := openSetup(t)
	d.AssertFits()
	d.Click("Player 1")
	d.Type("Zoë")
	d.Click("Add a player")
	d.Click("Seat 3: Random bot")
	d.Click("Allow gaps in a sequence")
	d.Click("Deal")
	game := current(d)
	assert.Equal(t, []missioncommandsession.Player{{Name: "Zoë"}, {Name: "Bishop", Bot: new(missioncommandbot.Tactical)}, {Name: "Comet", Bot: new(missioncommandbot.Random)}}, game.Players())
	assert.True(t, game.Public().SequenceGaps)

	playOn(t, d, func() bool { return d.Shows("Play again") })
	require.Equal(t, 1, game.Public().Winners())
	for seat, player := range game.Players() {
		assert.Equal(t, game.Public().Won(seat), d.Shows(player.Name+" wins"))
	}
	d.AssertFits()
	d.Click("See the table")
	d.Click("Result")
	d.Click("Leave")
	assert.False(t, d.Shows("Resume"), "a finished game is not offered")
}

func TestPlayAgainDealsToTheSamePlayers(t *testing.T) {
	d := openSetup(t)
	d.Click("Seat 1: Random bot")
	d.Click("Level: Advanced")
	d.Click("Deal")
	first := current(d)
	playOn(t, d, func() bool { return d.Shows("Play again") })
	d.Click("Play again")
	assert.Equal(t, first.Players(), current(d).Players())
	assert.Equal(t, missioncommand.AdvancedGame, current(d).Public().Level)
	assert.True(t, current(d).Public().Deciding())
}

func TestLeavingAndResumingLosesNothing(t *testing.T) {
	d := openSetup(t)
	d.Click("Deal")
	game := current(d)
	playOn(t, d, func() bool { return game.Public().Round >= 3 && d.Shows("Skip") })
	d.Press("Esc")
	require.True(t, d.Shows("Play a card"), "Esc first takes the card back")
	d.Press("Esc")
	d.AssertFits()
	d.Click("Deal")
	d.Click("Cancel")
	d.Click("Resume")
	require.NotSame(t, game, current(d))
	assert.Equal(t, game.View(0), current(d).View(0))
	assert.Equal(t, game.Events(), current(d).Events())
}

func TestADamagedSaveIsNamedAndKeptUntilThePlayerGivesItUp(t *testing.T) {
	d := openSetup(t)
	d.Click("Deal")
	path := missioncommandsession.SavePath(d.App.Dir)
	require.NoError(t, os.Truncate(path, 100))
	d.Click("Back")
	assert.True(t, d.Shows("mission-command"), d.Text())
	assert.False(t, d.Shows("Resume"))
	d.Click("Deal")
	_, err := missioncommandsession.Load(path)
	require.Error(t, err)
	d.Click("Deal a new game")
	_, err = missioncommandsession.Load(path)
	require.NoError(t, err)
}

func TestAFailingSaveShowsAndIsAskedAboutUntilItMends(t *testing.T) {
	d := openSetup(t)
	require.NoError(t, os.Remove(d.App.Dir))
	require.NoError(t, os.WriteFile(d.App.Dir, nil, 0o600)) // a file where the folder should be
	d.Click("Deal")
	assert.True(t, d.Shows("This game is not being saved"), d.Text())
	d.AssertFits()
	d.Click("Back")
	d.Click("Cancel")
	require.NoError(t, os.Remove(d.App.Dir))
	d.Until(func() bool { return !d.Shows("not being saved") })
	d.Click("Back")
	d.Find("Resume")
}

func TestTwoPlayersCannotShareAName(t *testing.T) {
	d := openSetup(t)
	d.Click("Player 1")
	d.Type("bishop ")
	assert.Equal(t, "Two players are called Bishop.", d.Find("Deal").Disabled)
}

func TestTheSixLessonsFit(t *testing.T) {
	d := openSetup(t)
	d.Click("How to play")
	for number := range 6 {
		d.Find(strconv.Itoa(number + 1))
	}
	d.AssertFits()
}

func TestTheLessonsFollowTheSwitches(t *testing.T) {
	d := openSetup(t)
	for _, label := range []string{"Allow gaps in a sequence", "Assets can destroy Assets", "How to play"} {
		d.Click(label)
	}
	assert.Contains(t, d.Text(), "with gaps allowed")
	assert.Contains(t, d.Text(), "only an Asset destroys them")
	d.AssertFits()
}

// twins returns two hot-seat games that look alike, in which seat 0 is about to play a Weapon, and no hand is the same.
func twins(t *testing.T) (games []*missioncommandsession.Session) {
	t.Helper()
	box := builtIn(t)
	for i := range box.Missions {
		box.Missions[i] = box.Missions[i/6*6]
	}
	for seed := uint64(0); len(games) < 2; seed++ {
		game, err := missioncommandsession.New(missioncommand.Setup{Box: box}, []missioncommandsession.Player{{Name: "Ada"}, {Name: "Bo"}}, seed)
		require.NoError(t, err)
		if view := game.View(0); view.Check(play(weapon, 0)) == nil {
			games = append(games, game)
		}
	}
	for seat := range 2 {
		require.NotEqual(t, games[0].View(seat).Hand, games[1].View(seat).Hand)
	}
	return games
}

func TestAHandoverFrameDependsOnNoHand(t *testing.T) {
	games := twins(t)
	screen := newPlayScreen(games[0], store.Autosave{Path: missioncommandsession.SavePath(t.TempDir())})
	d := uitest.New(t, screen)
	swapChangesFrame := func() bool {
		d.Frames(90)
		screen.session = games[1]
		changed := d.Send(widget.Input{}).Changed
		screen.session = games[0]
		return changed
	}
	require.True(t, d.Shows("Ada's turn"))
	assert.False(t, swapChangesFrame())
	d.Click("Show my hand")
	assert.True(t, swapChangesFrame(), "with a hand on show the comparison must tell the games apart")

	view := games[0].View(0)
	require.NoError(t, games[1].Submit(0, play(weapon, 0)))
	d.Frames(1)
	d.Click("Hand " + strconv.Itoa(slices.Index(view.Hand.Cards(), weapon)+1))
	require.True(t, d.Shows("Bo's turn"))
	d.Click("Show my hand")
	assert.True(t, d.Shows("Bo's turn"), "a hasty click shows nothing")
	assert.False(t, swapChangesFrame())
}
