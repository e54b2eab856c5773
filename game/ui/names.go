package ui

import (
	"skirmish/data/files/names"
	"skirmish/game/play/record"
	"skirmish/game/ui/kit/widget"
)

// people returns the names last typed for the first person at this window, and for a second.
func (a *App) people() [2]*string { return [2]*string{&a.Settings.Name, &a.Settings.Friend} }

// Person is the first person at this window, or with 1 the second, under the name that was last typed.
func (a *App) Person(place int) record.Player {
	if name := *a.people()[place]; names.Key(name) != "" {
		return record.Player{Name: names.Fit(name)}
	}
	return record.Player{}
}

// Seat gives the people at this window, in their order, the seats that no bot has.
func (a *App) Seat(players [2]record.Player) [2]record.Player {
	place := 0
	for seat := range players {
		if players[seat].Bot == "" {
			players[seat] = a.Person(place)
			place++
		}
	}
	return players
}

// NameField lets a Person type their name, which is kept with the settings.
func (a *App) NameField(c *widget.Context, r widget.Rect, label string, place int) {
	field, name := &a.nameFields[place], a.people()[place]
	field.Text, field.Limit = *name, names.MaxLength
	c.Field(r, label, field)
	c.Tooltip(r, "A name is shown in the battle, and its battles are counted on the Players screen.")
	*name = field.Text
}
