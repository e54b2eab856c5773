package ui_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/kit/widget"
)

type page struct {
	title           string
	closed, unsaved bool
}

func (p *page) Frame(app *ui.App, c *widget.Context) {
	if _, _, back := c.Page(p.title); back {
		app.Pop()
	}
}
func (p *page) Close() error  { p.closed = true; return nil }
func (p *page) Unsaved() bool { return p.unsaved }

func TestScreensAreClosedAsTheyLeaveTheStack(t *testing.T) {
	first, second, third := &page{title: "First"}, &page{title: "Second"}, &page{title: "Third"}
	d := uitest.New(t, first)
	d.App.Push(second)
	d.App.Push(third)
	d.Press("Esc")
	assert.True(t, d.Shows("Second"), "one key goes back one screen")
	assert.Equal(t, []bool{false, false, true}, []bool{first.closed, second.closed, third.closed})
	d.App.Home()
	assert.Same(t, first, d.App.Top())
	assert.True(t, second.closed)
}

func TestQuittingAsksAboutUnsavedWorkOnAnyScreen(t *testing.T) {
	d := uitest.New(t, &page{unsaved: true})
	d.App.Push(&page{})
	for _, answer := range []string{"Cancel", "Discard"} {
		d.App.Discard(d.App, d.App.Quit)
		d.Frames(2)
		require.NotNil(t, d.App.Top())
		d.Click(answer)
	}
	assert.Nil(t, d.App.Top())
}

func TestGoingHomeStopsAtUnsavedWork(t *testing.T) {
	d, draft := uitest.New(t, &page{}), &page{unsaved: true}
	d.App.Push(draft)
	d.App.Push(&page{})
	d.App.Home()
	assert.Same(t, draft, d.App.Top())
}

func TestSettingsLastUntilTheNextRun(t *testing.T) {
	d := uitest.New(t, &page{})
	d.App.ShowSettings()
	d.AssertFits()
	for _, label := range []string{"Animation: Instant", "Interface size: 125%", "Mute", "Volume", "Close"} {
		d.Click(label)
	}
	d.Press("F11")
	assert.Equal(t, ui.Settings{Speed: 0, Scale: 125, Volume: 50, Mute: true, Fullscreen: true}, ui.NewApp(d.App.Dir, nil).Settings)
}

func TestChangingASettingKeepsWhatOthersDidToTheFile(t *testing.T) {
	d := uitest.New(t, &page{})
	path := filepath.Join(d.App.Dir, "settings.toml")
	write(t, path, "# mine\nvolume = 15 # at night\nfullscreen = false\n")
	d.Press("F11")
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "# mine\nvolume = 15 # at night\nfullscreen = true\n", string(text))
}

func TestFaultySettingsGiveTheDefaultsAndSayWhy(t *testing.T) {
	d := uitest.New(t, &page{})
	write(t, filepath.Join(d.App.Dir, "settings.toml"), "volume = 900\nmute = true")
	d.App = ui.NewApp(d.App.Dir, nil)
	d.Frames(1)
	assert.Equal(t, ui.Settings{Speed: 100, Volume: 70}, d.App.Settings)
	assert.True(t, d.Shows("settings.toml:1"), d.Text())
}

func write(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
}

func scout(wounds string) string {
	return "[[unit]]\nname='Scout'\nside='Human'\ncost=90\nattack=2\nrange=8\ndefense=4\nspeed=6\nstamina=3\nwounds=" + wounds + "\n"
}

// watching returns a window on the data at a path, and a function that tells the Scout's wounds.
func watching(t *testing.T, path string) (*uitest.Driver, func() int) {
	t.Helper()
	d := uitest.New(t, &page{})
	stop, err := d.App.Watch([]string{path}, func() (*scenario.Library, error) {
		return scenario.Load(scenario.Options{Data: []string{path}})
	})
	require.NoError(t, err)
	t.Cleanup(stop)
	return d, func() int {
		roster, err := d.App.Library.Roster(d.App.Library.Blank())
		require.NoError(t, err)
		if card, err := roster.Find("Scout"); err == nil {
			return card.Wounds
		}
		return 0
	}
}

func TestABrokenFileShowsAllItsProblemsAndTheLastGoodDataStays(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my units.toml")
	write(t, path, scout("2"))
	d, wounds := watching(t, path)

	write(t, path+".new", scout("3"))
	require.NoError(t, os.Rename(path+".new", path)) // as most editors save
	d.Until(func() bool { return wounds() == 3 })

	write(t, path, scout("-4")+"grenads=1")
	d.Until(func() bool { return d.Shows("my units.toml:10") })
	assert.True(t, d.Shows("my units.toml:11") && d.Shows(`"grenades"`), d.Text())
	d.Press("Esc")
	assert.True(t, d.Shows("2 problems"))
	assert.Equal(t, 3, wounds())
	d.Click("Show problems")

	write(t, path, scout("5"))
	d.Until(func() bool { return wounds() == 5 })
	d.Frames(1)
	assert.False(t, d.Shows("problem"))
}

func TestAFolderMadeAfterTheStartIsWatchedToo(t *testing.T) {
	folder := t.TempDir()
	d, wounds := watching(t, folder)
	path := filepath.Join(folder, "v1.2", "scout.toml")
	write(t, path, scout("2"))
	d.Until(func() bool { return wounds() == 2 })
	write(t, path, scout("7"))
	d.Until(func() bool { return wounds() == 7 })
}
