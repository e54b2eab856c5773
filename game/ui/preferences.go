package ui

import (
	"slices"

	"skirmish/assets/sound"
	"skirmish/data/files/tomlfile"
	"skirmish/game/ui/kit/widget"
)

// ShowSettings opens the settings over whichever screen is on show.
func (a *App) ShowSettings() { a.Dialog(a.settingsDialog) }

func (a *App) settingsDialog(c *widget.Context) (closed bool) {
	const rows, controlWidth = 5, 36 * widget.Gap
	s := &a.Settings
	return c.Modal("Settings", 56*widget.Gap, rows*(widget.Control+widget.Gap)-widget.Gap, func(r widget.Rect) {
		a.SpeedChoice(c, c.FormRow(&r, "Animation", "How fast moves, shots and dice play out.", controlWidth))
		percentChoice(c, c.FormRow(&r, "Interface size", "Auto grows with the window. A small window limits the size.", controlWidth),
			"Interface size", &s.Scale, []string{"Auto", "100%", "125%", "150%", "200%"}, []int{0, 100, 125, 150, 200})
		c.Toggle(r.TakeTop(widget.Control), "Full screen (F11)", &s.Fullscreen)
		c.Slider(c.FormRow(&r, "Volume", "", controlWidth), "Volume", &s.Volume, widget.Range{Max: 100, Step: 5})
		c.Toggle(r.TakeTop(widget.Control), "Mute", &s.Mute)
	})
}

// SpeedChoice lets the player set the speed of animations.
func (a *App) SpeedChoice(c *widget.Context, r widget.Rect) {
	percentChoice(c, r, "Animation", &a.Settings.Speed, []string{"Slow", "Normal", "Fast", "Instant"}, []int{60, 100, 250, 0})
}

func percentChoice(c *widget.Context, r widget.Rect, name string, value *int, labels []string, values []int) {
	if chosen := slices.Index(values, *value); c.Choice(r, name, labels, &chosen) {
		*value = values[chosen]
	}
}

// keepSettings saves whatever changed, once the player has let go of the slider.
func (a *App) keepSettings(c *widget.Context) {
	if a.Settings == a.saved || c.Input.Left.Down {
		return
	}
	if a.Settings.Volume != a.saved.Volume {
		a.Play(sound.Shot)
	}
	a.Report(tomlfile.Amend(a.settingsPath(), a.saved, a.Settings))
	a.saved = a.Settings
}
