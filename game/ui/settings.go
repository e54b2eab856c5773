package ui

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
	"github.com/pelletier/go-toml/v2"

	"skirmish/game/ui/widget"
)

// Settings are the player's preferences.
type Settings struct {
	Speed      int  `toml:"speed" comment:"Animation speed in percent; 0 skips animations."`
	Scale      int  `toml:"scale" comment:"Interface size in percent; 0 follows the window."`
	Volume     int  `toml:"volume" comment:"0 to 100."`
	Mute       bool `toml:"mute"`
	Fullscreen bool `toml:"fullscreen"`
}

func (a *App) settingsPath() string { return filepath.Join(a.Dir, "settings.toml") }

func (a *App) loadSettings() error {
	a.Settings = Settings{Speed: 100, Volume: 70}
	text, err := os.ReadFile(a.settingsPath())
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	saved := a.Settings
	if err := toml.Unmarshal(text, &saved); err != nil {
		return fmt.Errorf("%s: %w", a.settingsPath(), err)
	}
	a.Settings = saved
	return nil
}

// SaveSettings keeps the settings for the next run.
func (a *App) SaveSettings() {
	text, err := toml.Marshal(a.Settings)
	if !a.Report(err) && !a.Report(os.MkdirAll(a.Dir, 0o700)) {
		a.Report(atomic.WriteFile(a.settingsPath(), bytes.NewReader(text)))
	}
}

// scaleFor is the number of pixels to a logical unit in a window of w by h pixels.
// It yields to a window that would leave screens less than their least room.
func scaleFor(percent int, monitor, w, h float64) float64 {
	const roomyWidth, roomyHeight = 1440, 810
	scale := monitor * float64(percent) / 100
	if percent <= 0 {
		scale = max(monitor, math.Floor(4*min(w/roomyWidth, h/roomyHeight))/4)
	}
	return min(scale, w/widget.MinWidth, h/widget.MinHeight)
}
