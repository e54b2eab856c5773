package ui

import (
	"errors"

	"skirmish/game/ui/kit/widget"
)

const warningHeight = 3 * widget.Gap

// warning is a red bar that stays under every screen for as long as something is wrong.
type warning struct {
	label, text string
	// details is the dialog that a click opens.
	details func(*widget.Context) (done bool)
}

func (a *App) warnings() (all []warning) {
	if len(a.reloader.problems) > 0 {
		all = append(all, a.problemsWarning())
	}
	if fault := a.saveFault(); fault != nil {
		for errors.Unwrap(fault) != nil {
			fault = errors.Unwrap(fault) // the bar has room for the cause, but not for the file's path
		}
		all = append(all, warning{"Show why it is not saved", "This game is not being saved: " + fault.Error() + ".", a.saveFaultDialog})
	}
	return all
}

func (a *App) drawWarning(c *widget.Context, r widget.Rect, w warning) {
	c.Fill(r, widget.Mix(widget.Backdrop, widget.Danger, 0.25))
	if c.Hit(w.label, r).Clicked {
		a.Dialog(w.details)
	}
	r = r.Pad(widget.Margin, 0)
	c.Icon(r.TakeLeft(2*widget.Gap), widget.IconWarning, widget.Danger)
	c.Label(r, w.text+" Click for details.", widget.Caption.In(widget.Ink))
}

// Autosaving is a screen whose game saves itself. While that fails, it is a Draft with unsaved work.
type Autosaving interface {
	Draft
	// SaveFault is why the game is not being saved, or nil. It is asked on every frame.
	SaveFault() error
}

func (a *App) saveFault() error {
	for _, screen := range a.stack {
		if game, ok := screen.(Autosaving); ok {
			if fault := game.SaveFault(); fault != nil {
				return fault
			}
		}
	}
	return nil
}

func (a *App) saveFaultDialog(c *widget.Context) (done bool) {
	const width = 56 * widget.Gap
	fault := a.saveFault()
	text := func(column *widget.Rect) {
		c.Paragraph(column, Sentence(fault), widget.Body.In(widget.Danger))
		column.CutTop(widget.Gap)
		c.Paragraph(column, "You can play on. Free some space, or make that folder writable, and the game saves itself again within a second.", widget.Body)
	}
	return fault == nil || c.Modal("This game is not being saved", width, c.Measure(width, text), func(r widget.Rect) { text(&r) })
}
