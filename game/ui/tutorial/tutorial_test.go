package tutorial

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/play/record"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/kit/widget"
)

type blank struct{}

func (blank) Frame(*ui.App, *widget.Context) {}

func open(t *testing.T, name string) *uitest.Driver {
	t.Helper()
	d := uitest.New(t, blank{})
	d.App.Settings.Speed = 0
	Start(d.App)
	d.Frames(1)
	d.AssertFits()
	d.Click(name)
	d.Click("Start lesson")
	return d
}

// obey clicks where the tutor points, and reports false once the lesson is over.
func obey(d *uitest.Driver) bool {
	d.Frames(2)
	d.Until(func() bool { return d.Shows("Tutor: ") || d.Shows("All lessons") })
	nodes := d.App.Nodes()
	i := find(nodes, "Tutor: ")
	if i >= 0 {
		d.ClickAt(nodes[i].Rect.Middle())
	}
	return i >= 0
}

func TestClickingWhereTheTutorPointsWinsEveryLessonInTurn(t *testing.T) {
	d := open(t, "Cover and crouching")
	for number, l := range lessons {
		var seen strings.Builder
		for clicks, playing := 0, true; playing; clicks++ {
			require.Less(t, clicks, 20, d.Text())
			playing = obey(d)
			d.Frames(4)
			seen.WriteString(d.Text())
		}
		for _, step := range l.steps[1:] {
			assert.Contains(t, seen.String(), step.title)
		}
		assert.NotContains(t, seen.String(), "On your own", l.file)
		require.True(t, d.Shows("Lesson won"), d.Text())
		d.AssertFits()
		if number+1 < len(lessons) {
			d.Click("Next lesson")
		}
	}
	d.Click("All lessons")
	assert.Equal(t, len(lessons), strings.Count(d.Text(), "Won: "))
	assert.Empty(t, record.List(d.App.Dir), "lessons do not crowd the saves")
}

func TestThePromptAgreesWithTheTutorOnStandingUp(t *testing.T) {
	d := open(t, "Cover and crouching")
	for !d.Shows("Stand up") {
		require.True(t, obey(d), d.Text())
		d.Frames(4)
	}
	assert.True(t, d.Shows("has no target while it crouches. Press Stand"), d.Text())
}

// A click on an enemy takes the best attack, which need not be the one that the tutor speaks of.
func TestClickingWhereTheTutorPointsMakesTheTaughtMoves(t *testing.T) {
	for number, l := range lessons {
		d := uitest.New(t, blank{})
		d.App.Settings.Speed = 0
		Start(d.App)
		tutor, err := d.App.Top().(*Screen).start(number)
		require.NoError(t, err)
		d.App.Push(tutor.screen)
		for clicks := 0; obey(d); clicks++ {
			require.Less(t, clicks, 20, d.Text())
			d.Frames(4)
		}
		taken, _ := l.progress(tutor.pupil.History()[tutor.opening:])
		assert.Equal(t, len(l.steps), taken, l.file)
	}
}

func TestEveryStepsWordsFitTheSmallestWindow(t *testing.T) {
	d := open(t, "Cover and crouching")
	for _, l := range lessons {
		for _, s := range l.steps {
			d.App.Push(saying{&tutor{saying: s}})
			d.Frames(1)
			d.AssertFits()
		}
	}
}

// saying is the tutor's strip alone, as wide as the board beside a sidebar.
type saying struct{ *tutor }

func (s saying) Frame(app *ui.App, c *widget.Context) {
	s.draw(app, c, widget.Rect{W: c.Bounds.W - 32*widget.Gap, H: tutorHeight})
}

func TestAStrayMoveCanBeUndoneOrTheLessonStartedAgain(t *testing.T) {
	d := open(t, "Cover and crouching")
	for _, way := range []string{"Undo", "Start again"} {
		d.Until(func() bool { return d.Shows("Tutor: walk") })
		d.Click("walk: 1,1")
		d.Until(func() bool { return d.Shows("On your own") })
		d.Click(way)
	}
	d.Until(func() bool { return d.Shows("Do not trade shots") })
}

func TestALostLessonIsOfferedAgainAndIsNotTicked(t *testing.T) {
	d := open(t, "Grenades")
	d.Until(func() bool { return d.Shows("Tutor: ") })
	d.Click("End turn")
	d.Click("End it anyway")
	d.Until(func() bool { return d.Shows("Not this time") })
	d.Click("Try again")
	d.Until(func() bool { return d.Shows("Aim at the gap") })
	d.App.Pop()
	d.Frames(1)
	assert.False(t, d.Shows("Won: "))
}
