package ui

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"

	"skirmish/data/files/tomlfile"
	"skirmish/game/ui/kit/widget"
)

// Settings are the player's preferences.
type Settings struct {
	Speed      int  `toml:"speed" min:"0" max:"1000" comment:"Animation speed in percent; 0 skips animations."`
	Scale      int  `toml:"scale" min:"0" max:"400" comment:"Interface size in percent; 0 follows the window."`
	Volume     int  `toml:"volume" min:"0" max:"100"`
	Mute       bool `toml:"mute"`
	Fullscreen bool `toml:"fullscreen"`
	// Name and Friend are as they were typed. App.Person makes them fit to use.
	Name   string `toml:"name" comment:"The names last given to the first and the second person at this machine."`
	Friend string `toml:"friend"`
}

func (a *App) settingsPath() string { return filepath.Join(a.Dir, "settings.toml") }

func (a *App) loadSettings() error {
	a.Settings = Settings{Speed: 100, Volume: 70}
	if _, err := os.Stat(a.settingsPath()); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	file := tomlfile.Open(a.settingsPath())
	saved := a.Settings
	file.Decode(&saved)
	err := file.Finish()
	if err == nil {
		a.Settings = saved
	}
	return err
}

// scaleFor is the number of pixels to a logical unit in a window of w by h pixels.
// It yields to a window that would leave screens less than their least room.
func scaleFor(percent int, monitor, w, h float64) float64 {
	const roomyWidth, roomyHeight = 1440, 810
	scale := monitor * max(0.5, float64(percent)/100)
	if percent <= 0 {
		scale = max(monitor, math.Floor(4*min(w/roomyWidth, h/roomyHeight))/4)
	}
	return min(scale, w/widget.MinWidth, h/widget.MinHeight)
}
