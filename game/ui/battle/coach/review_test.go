package coach

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/play/record/recordtest"
	"skirmish/game/play/session"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/kit/widget"
)

// playing stands in for the battle's screen.
type playing struct{ *session.Session }

func (playing) Frame(*ui.App, *widget.Context) {}

func play(s *session.Session) ui.Screen { return playing{s} }

func TestTheWorstMistakeOpensWithTheBetterMoveAndCanBeTriedAgain(t *testing.T) {
	played := recordtest.Blunder(t)
	played.Players[1].Bot = bot.Rush.String()
	d := uitest.New(t, NewReview(played, play))
	d.Until(func() bool { return d.Shows("Try again") })
	d.AssertFits()
	for _, text := range []string{"Marine (Private): strike Grunt", "It is sure to kill Grunt.", "Marine (Private): stay put, facing west", "Its back is open to Grunt."} {
		assert.True(t, d.Shows(text), d.Text())
	}
	d.Click("Try again")
	again, ok := d.App.Top().(playing)
	require.True(t, ok)
	assert.Equal(t, played.Players, again.Players())
	require.True(t, again.Ready())
	assert.Equal(t, battle.Allowed, again.View().Battle.Check(battle.Action{Kind: battle.Melee, Figure: recordtest.Marine, Target: recordtest.Grunt}))
	assert.True(t, played.Match.Over(), "the record stays as it was")
	d.App.Pop()
}

func TestAnyPositionOpensFromTheGraphAndABotStandsInForAPerson(t *testing.T) {
	d := uitest.New(t, NewReview(recordtest.Blunder(t), play))
	d.Until(func() bool { return d.Shows("Try again") })
	graph := d.Find("Graph").Rect
	d.ClickAt(widget.Point{X: graph.Right() - 1, Y: graph.Bottom() - 1})
	assert.True(t, d.Shows("Chance of winning: UNSC 0%, Covenant 100%."), d.Text())
	assert.NotEmpty(t, d.Find("Try again").Disabled)

	d.Press(keys.StepBack)
	d.Click("Try again")
	again, ok := d.App.Top().(playing)
	require.True(t, ok)
	assert.Equal(t, [2]record.Player{{Bot: "tactical"}, {}}, again.Players())
	d.App.Pop()
	d.Frames(1)
	d.Click("Mistake 1")
	assert.True(t, d.Shows("UNSC gave away"))
}

func TestCancellingLeavesTheScreenAndStopsTheWork(t *testing.T) {
	d, screen := uitest.New(t, struct{ ui.Screen }{playing{}}), NewReview(recordtest.Play(t, recordtest.Setup(t, 12), bot.Rush, 1), play)
	d.App.Push(screen)
	d.Frames(1)
	d.AssertFits()
	d.Click("Cancel")
	assert.NotEqual(t, ui.Screen(screen), d.App.Top())
	<-screen.finished
	assert.ErrorIs(t, screen.fault, context.Canceled)
}
