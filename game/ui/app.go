// Package ui is the window: a stack of screens, the player's settings, sound, and the loop that
// feeds screens input and draws them. The screens themselves live in its sub-packages.
package ui

import (
	"fmt"
	"io"
	"strings"
	"time"

	"skirmish/assets/sound"
	"skirmish/game/scenario"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/system"
	"skirmish/game/ui/kit/widget"
)

// Screen fills the window. Frame lays it out, draws it and acts on input, all in one pass.
// A screen that is an io.Closer is closed when it leaves the stack or the window closes.
type Screen interface {
	Frame(app *App, c *widget.Context)
}

// App is what all screens share. It needs no display; Run gives it one.
type App struct {
	Settings Settings
	// Library is the last good data. A reload puts a new one here; a library itself never changes.
	Library *scenario.Library
	// Dir is the folder for the player's own files.
	Dir string

	saved      Settings
	nameFields [2]widget.Field
	dialog     *func(*widget.Context) bool
	reloader   reloader
	stack      []Screen
	context    *widget.Context
	speaker    *speaker // nil without a window
}

// NewApp returns an app with no screen yet and the settings saved in dir.
func NewApp(dir string, library *scenario.Library) *App {
	app := &App{Dir: dir, Library: library, context: widget.NewContext()}
	app.Report(app.loadSettings())
	app.saved = app.Settings
	return app
}

// Push shows a screen over the current one. A screen's news does not follow the player to another.
func (a *App) Push(s Screen) {
	a.context.DropNews()
	a.stack = append(a.stack, s)
}

// Pop goes back one screen. Popping the last one closes the window.
func (a *App) Pop() { a.popTo(len(a.stack) - 1) }

// Replace shows a screen instead of the current one.
func (a *App) Replace(s Screen) {
	a.Pop()
	a.Push(s)
}

// Home goes back to the first screen, or stops short at one that holds unsaved work.
func (a *App) Home() {
	for len(a.stack) > 1 && !unsaved(a.Top()) {
		a.Pop()
	}
}

// Quit closes every screen, and so the window.
func (a *App) Quit() { a.popTo(0) }

func (a *App) popTo(depth int) {
	for len(a.stack) > max(0, depth) {
		a.context.DropNews()
		if closer, ok := a.Top().(io.Closer); ok {
			a.Report(closer.Close())
		}
		a.stack = a.stack[:len(a.stack)-1]
	}
}

// Top is the screen on show, or nil after Quit.
func (a *App) Top() Screen {
	if len(a.stack) == 0 {
		return nil
	}
	return a.stack[len(a.stack)-1]
}

// Toast tells the player that something worked.
func (a *App) Toast(text string) { a.context.Toast(text, widget.Accent) }

// Report shows the player an error, if there is one, and reports whether there was.
func (a *App) Report(err error) (failed bool) {
	if err != nil {
		a.context.Toast(err.Error(), widget.Danger)
	}
	return err != nil
}

// Play starts a sound, unless the game is muted or the machine has no audio device.
func (a *App) Play(effect sound.Effect) {
	if a.speaker != nil && !a.Settings.Mute {
		a.speaker.play(cue{effect, float64(a.Settings.Volume) / 100})
	}
}

// Copy puts text on the clipboard. Pasting into a field needs no call.
func (a *App) Copy(text string) {
	if !a.Report(system.Copy(text)) {
		a.Toast("Copied")
	}
}

// paste returns the clipboard's text, or tells the player why it cannot.
func (a *App) paste() string {
	text, err := system.Paste()
	if err != nil {
		a.Report(fmt.Errorf("cannot paste: %w", err))
	}
	return strings.TrimSpace(text)
}

// Step runs one frame of the top screen, in a window of the given logical size.
func (a *App) Step(bounds widget.Rect, scale float64, now time.Duration, in widget.Input) widget.Outcome {
	c := a.context
	c.Begin(bounds, scale, now, in)
	a.takeReload()
	// Warnings are drawn last, in room that the screen is not told of.
	warnings := a.warnings()
	c.Bounds.CutBottom(float64(len(warnings)) * warningHeight)
	if top := a.Top(); top != nil {
		top.Frame(a, c)
	}
	c.Bounds = bounds
	for _, w := range warnings {
		a.drawWarning(c, bounds.CutBottom(warningHeight), w)
	}
	if c.Key(keys.FullScreen) {
		a.Settings.Fullscreen = !a.Settings.Fullscreen
	}
	a.showDialog(c)
	a.keepSettings(c)
	outcome := c.End()
	if outcome.Clicked {
		a.Play(sound.Click)
	}
	return outcome
}

// Nodes lists the labelled things of the last frame.
func (a *App) Nodes() []widget.Node { return a.context.Nodes() }
