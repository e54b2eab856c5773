package saves

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/bot"
	"skirmish/game/lab"
	"skirmish/game/play/record"
	"skirmish/game/ui/battle/battlescreen"
	"skirmish/game/ui/kit/uitest"
)

// open shows the list with a finished game saved as "Won" and its first steps as "Early".
func open(t *testing.T) (*uitest.Driver, *Screen) {
	t.Helper()
	s := new(Screen)
	d := uitest.New(t, s)
	assert.True(t, d.Shows("No games here yet"))
	standard, err := d.App.Library.Scenario("standard")
	require.NoError(t, err)
	setup, err := d.App.Library.Setup(standard)
	require.NoError(t, err)
	whole, err := lab.NewRunner(lab.Method{Bots: [2]bot.Kind{bot.Rush, bot.Rush}}, 1).Record(setup, 0)
	require.NoError(t, err)
	require.NoError(t, whole.Save(record.SavePath(d.App.Dir, "Won")))
	require.NoError(t, record.NewReplay(whole).Cut(30).Save(record.SavePath(d.App.Dir, "Early")))
	s.listed = false
	d.Frames(2)
	return d, s
}

func TestAFinishedGameIsWatchedAndAnUnfinishedOnePlayedOn(t *testing.T) {
	d, _ := open(t)
	d.Click("Show: Finished")
	assert.False(t, d.Shows("Early"))
	assert.NotEmpty(t, d.Find("Play on").Disabled)
	d.Press("Enter")
	assert.IsType(t, new(battlescreen.Replay), d.App.Top())
	d.App.Pop()
	d.Frames(2)
	d.Click("Show: In progress")
	d.Press("Enter")
	assert.IsType(t, new(battlescreen.Screen), d.App.Top())
}

func TestCopyingAndDeleting(t *testing.T) {
	d, _ := open(t)
	d.Click("Won")
	d.Click("Save as")
	d.Type("Très bon/match")
	d.Press("Enter")
	d.Click("Won")
	d.Click("Delete this game")
	d.Click("Delete")
	var left []string
	for _, e := range record.List(d.App.Dir) {
		left = append(left, e.Name)
	}
	assert.ElementsMatch(t, []string{"Early", "Très bon_match"}, left)
	assert.False(t, d.Shows("Won"))
}

func TestADamagedFileSaysWhyItCannotBeOpened(t *testing.T) {
	d, s := open(t)
	require.NoError(t, os.Truncate(record.SavePath(d.App.Dir, "Early"), 2000))
	s.listed = false
	d.Click("Early")
	assert.True(t, d.Shows("cut short"))
	assert.NotEmpty(t, d.Find("Play on").Disabled)
	assert.NotEmpty(t, d.Find("Watch").Disabled)
}
