package setup

import (
	"slices"

	"skirmish/game/play/record"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
)

type player struct{ label, bot string }

var players = []player{{"Person", ""}, {"Easy", "novice"}, {"Normal", "tactical"}, {"Hard", "search"}}

// normal is the index in players of the usual opponent.
const normal = 2

// UsualBots seats a person against the usual opponent.
func UsualBots() [2]string { return [2]string{"", players[normal].bot} }

// Players returns the plan's players as a record holds them, with bots named by their level.
func (p Plan) Players() (seated [2]record.Player) {
	for seat, bot := range p.Bots {
		seated[seat].Bot = bot
		if at := levelOf(bot); at > 0 {
			seated[seat].Name = players[at].label + " bot"
		}
	}
	return seated
}

func levelOf(bot string) int {
	return slices.IndexFunc(players, func(p player) bool { return p.bot == bot })
}

// ChoosePlayer lets a person or a bot be chosen for an army. Tests find the choice by its name.
func ChoosePlayer(c *widget.Context, r widget.Rect, name, army string, bot *string) {
	labels := make([]string, len(players))
	for i, p := range players {
		labels[i] = p.label
	}
	if at := levelOf(*bot); c.Choice(r, name, labels, &at) {
		*bot = players[at].bot
	}
	c.Tooltip(r, "Who plays "+army+"\nA person at this window, or a bot. Easy makes mistakes, Normal makes few, and Hard also looks ahead.")
}

// NamePeople fills the free part of a page's bar with a name field for each army that no bot plays.
func NamePeople(app *ui.App, c *widget.Context, bar widget.Rect, bots [2]string) {
	const widest = 24 * widget.Gap
	both := bots == [2]string{}
	cells := bar.CutRight(2*widest+widget.Control).Pad(widget.Gap, 0)
	if both && c.Button(cells.Centered(widget.Control, widget.Control), widget.Button{
		Label: "Change sides", Icon: "4 8 20 8 16 4; 20 16 4 16 8 20", IconOnly: true, Kind: widget.Quiet,
	}) {
		app.Settings.Name, app.Settings.Friend = app.Settings.Friend, app.Settings.Name
	}
	for seat, cell := range cells.Columns(2, widget.Control+widget.Gap) {
		label, place := "Your name", 0
		switch {
		case bots[seat] != "":
			continue
		case both:
			label, place = [...]string{"First player's name", "Second player's name"}[seat], seat
		default:
			cell.X = cells.Right() - cell.W
		}
		board.Emblem(c, cell.TakeLeft(2*widget.Gap), seat)
		app.NameField(c, cell, label, place)
	}
}
