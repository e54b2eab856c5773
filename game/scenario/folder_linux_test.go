package scenario_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
)

func TestLinksAreFollowedOnce(t *testing.T) {
	files{"d/a.toml": unitFile("A", "2"), "elsewhere/b.toml": unitFile("B", "3")}.enter(t)
	for link, target := range map[string]string{
		"d/linked": "../elsewhere", "d/again": "../elsewhere", "d/loop": ".", "elsewhere/back": "../d", "d/same.toml": "a.toml",
	} {
		require.NoError(t, os.Symlink(target, link))
	}
	library := load(t, scenario.Options{Data: []string{"d"}})
	assert.Equal(t, 3, card(t, library, library.Blank(), "B").Wounds)
	elsewhere, err := filepath.Abs("elsewhere")
	require.NoError(t, err)
	assert.Contains(t, scenario.RealPaths([]string{"d"}), elsewhere)

	require.NoError(t, os.Symlink("../gone", "d/broken"))
	_, err = scenario.Load(scenario.Options{Data: []string{"d"}})
	require.EqualError(t, err, "d/broken: this link leads to no folder: no such file or directory")
}

func TestAPipeIsRefusedWhereverAFileIsNamed(t *testing.T) {
	files{
		"map.toml":   scenarioFile("map = 'd/pipe.toml'", "'Sam'"),
		"costs.toml": scenarioFile("map = 'crossing'\ncosts = 'd/pipe.toml'", "'Sam'"),
		"army.toml":  "map = 'crossing'\n[[army]]\nfile = 'd/pipe.toml'\n[[army]]\nunits = ['Sam']",
		"d/a.toml":   unitFile("A", "1"),
	}.enter(t)
	require.NoError(t, syscall.Mkfifo("d/pipe.toml", 0o600))
	for _, path := range []string{"d", "d/pipe.toml", "map.toml", "costs.toml", "army.toml"} {
		require.ErrorContains(t, scenario.Check(scenario.Options{}, []string{path}), "d/pipe.toml: cannot be read: it is a pipe or a device", path)
	}
}

func TestAFailedStarterLeavesNoFileAndCanBeRunAgain(t *testing.T) {
	files{"mine/units": "a file where a folder must go"}.enter(t)
	_, err := scenario.WriteStarter("mine")
	require.ErrorContains(t, err, "no file was kept")
	require.NoError(t, os.Remove("mine/units"))
	require.NoError(t, filepath.WalkDir("mine", func(path string, entry fs.DirEntry, err error) error {
		assert.True(t, entry.IsDir(), path)
		return err
	}))
	_, err = scenario.WriteStarter("mine")
	require.NoError(t, err)
}
