package battlescreen

import (
	"fmt"
	"strings"

	"skirmish/data/files/names"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
	"skirmish/game/text/battlelog"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/game/ui/rulebook"
	"skirmish/units"
)

// choice is a button of a menu.
type choice struct {
	widget.Button
	do func()
}

// showChoices opens a dialog of buttons, under a note if there is one.
func showChoices(app *ui.App, title, note string, choices []choice) {
	const width = 36 * widget.Gap
	app.Dialog(func(c *widget.Context) (done bool) {
		height := c.TextHeight(note, widget.Caption, width) + float64(len(choices))*(widget.Control+widget.Gap)
		closed := c.Modal(title, width, height, func(r widget.Rect) {
			c.Paragraph(&r, note, widget.Caption)
			for _, choice := range choices {
				if r.CutTop(widget.Gap); c.Button(r.CutTop(widget.Control), choice.Button) {
					done = true
					choice.do()
				}
			}
		})
		return done || closed
	})
}

func (s *Screen) showMenu(app *ui.App) {
	save := choice{widget.Button{Label: "Save as…", Icon: widget.IconSave}, func() { s.showSave(app) }}
	note := "The game saves itself after every action."
	if err := s.unsavable(); err != nil {
		save.Disabled, note = err.Error(), ""
	} else if s.session.Flush() != nil {
		note = "This game is not being saved."
	}
	showChoices(app, s.view.Setup.Name, note, []choice{
		{widget.Button{Label: "Resume", Icon: widget.IconPlay, Kind: widget.Primary}, func() {}},
		save,
		{widget.Button{Label: "Rules", Icon: widget.IconBook}, func() {
			setup := s.view.Battle.Setup
			app.Push(rulebook.New(&setup.Rules, s.view.Setup.Spec().Missions, units.DefinedOn(setup.Cards...)...))
		}},
		{widget.Button{Label: "Settings", Icon: widget.IconSliders}, app.ShowSettings},
		s.concession(app),
		{widget.Button{Label: "Main menu", Icon: widget.IconLeft}, func() { s.leave(app, app.Home) }},
	})
}

// concession gives the battle up for the player. Where two share the window, that is the one whose turn it is.
func (s *Screen) concession(app *ui.App) choice {
	b, army := s.view.Battle, s.view.Turn()
	if !s.session.Plays(army) {
		army = army.Other()
	}
	button := widget.Button{Label: "Concede", Icon: widget.IconFlag, Kind: widget.Destructive}
	switch {
	case s.view.Over():
		button.Disabled = "The battle is over."
	case !s.session.Plays(army):
		button.Disabled = "You are only watching."
	}
	return choice{button, func() {
		app.Ask("Concede for "+battlelog.ArmyName(b, army)+"?", battlelog.ArmyName(b, army.Other())+" will win, whatever the score. This cannot be taken back.", button, func() {
			if !app.Report(s.session.Concede(army)) {
				s.pending, s.delegate, s.hurried = nil, nil, true
			}
		})
	}}
}

// unsavable says why the game cannot be saved here, if it cannot: a lesson has no folder, and a guest gets the record only at the end.
func (s *Screen) unsavable() error {
	if !s.session.Saves() {
		return session.ErrNotSaved
	}
	_, err := s.session.Record()
	return err
}

func (s *Screen) showSave(app *ui.App) {
	if app.Report(s.unsavable()) {
		return
	}
	AskToSave(app, fmt.Sprintf("%s, round %d", s.view.Setup.Name, s.view.Battle.Round), func(name string) error {
		err := s.session.Save(name)
		if err == nil {
			s.namedSave = s.session.View()
		}
		return err
	})
}

// AskToSave asks for a save's name, and for leave to replace another of that name, and then has a function write it.
func AskToSave(app *ui.App, suggested string, write func(name string) error) {
	field := &widget.Field{Text: suggested, Limit: 80}
	focused := false
	app.Dialog(func(c *widget.Context) bool {
		if !focused {
			c.Focus(field)
			focused = true
		}
		name, save := strings.TrimSpace(field.Text), widget.Button{Label: "Save", Kind: widget.Primary}
		if name == "" {
			save.Disabled = "Type a name first."
		}
		answer := c.Prompt("Save the game", "Name", "Playing on never changes a named save.", field, save)
		if answer == widget.Yes {
			app.Overwrite(record.SavePath(app.Dir, name), func() {
				if !app.Report(write(name)) {
					app.Toast("Saved as " + names.FileName(name))
				}
			})
		}
		return answer != widget.Waiting
	})
}

func showControls(app *ui.App) {
	controls := keys.BattleControls()
	const pitch = 2.75 * widget.Gap
	app.Dialog(func(c *widget.Context) bool {
		return c.Modal("Controls", 64*widget.Gap, float64(len(controls))*pitch, func(r widget.Rect) {
			for _, control := range controls {
				row := r.CutTop(pitch)
				c.Label(row.TakeLeft(16*widget.Gap), control.Input, widget.Strong.In(widget.Accent))
				c.Label(row, control.Effect, widget.Body)
			}
		})
	})
}
