package ui

import (
	"os"
	"slices"

	"skirmish/game/text/rulebook"
	"skirmish/game/ui/kit/widget"
)

// Dialog runs a function over the screen on every frame, until it reports that it is done.
// The function shows a modal. It may open another dialog, which then takes its place.
func (a *App) Dialog(frame func(c *widget.Context) (done bool)) { a.dialog = &frame }

func (a *App) showDialog(c *widget.Context) {
	if shown := a.dialog; shown != nil && (*shown)(c) && a.dialog == shown {
		a.dialog = nil
	}
}

// Ask puts a question, and acts only if the player presses the given button.
func (a *App) Ask(title, question string, yes widget.Button, act func()) {
	a.Dialog(func(c *widget.Context) bool {
		answer := c.Confirm(title, question, yes)
		if answer == widget.Yes {
			act()
		}
		return answer != widget.Waiting
	})
}

// Overwrite writes a file at once if there is none at the path, and otherwise asks first.
func (a *App) Overwrite(path string, write func()) {
	if _, err := os.Lstat(path); err != nil {
		write()
		return
	}
	a.Ask("Replace the file?", path+" exists already.", widget.Button{Label: "Replace", Kind: widget.Destructive}, write)
}

// SaveAgain writes the file that a draft came from, and asks first if something else has changed it since.
func (a *App) SaveAgain(path string, changed bool, write func()) {
	if !changed {
		write()
		return
	}
	a.Ask("The file has changed", path+" has been edited since it was opened or saved here. Saving replaces those edits. "+
		"To keep both, cancel and save under another name.", widget.Button{Label: "Replace", Kind: widget.Destructive}, write)
}

// Delete removes a file once the player agrees, and then calls a function.
func (a *App) Delete(name, path string, then func()) {
	a.Ask("Delete "+name+"?", "This removes "+path+" for good.", widget.Button{Label: "Delete", Kind: widget.Destructive}, func() {
		a.Report(os.Remove(path))
		then()
	})
}

// Draft is a screen that can hold work not yet saved. The window asks before it closes on one.
type Draft interface {
	Unsaved() bool
}

// Discard acts at once if a draft is saved, and otherwise asks first.
func (a *App) Discard(draft Draft, act func()) {
	switch {
	case !draft.Unsaved():
		act()
	case a.saveFault() != nil:
		a.Ask("Leave without saving?", "This game is not being saved. If you leave, all that has been played since its last good save is lost.",
			widget.Button{Label: "Leave", Kind: widget.Destructive}, act)
	default:
		a.Ask("Discard your changes?", "They have not been saved.", widget.Button{Label: "Discard", Kind: widget.Destructive}, act)
	}
}

// Unsaved reports whether any screen holds unsaved work.
func (a *App) Unsaved() bool { return slices.ContainsFunc(a.stack, unsaved) }

func unsaved(s Screen) bool {
	draft, ok := s.(Draft)
	return ok && draft.Unsaved()
}

// Sentence turns an error, which is plain English, into a sentence.
func Sentence(reason error) string { return rulebook.Capital(reason.Error()) + "." }
