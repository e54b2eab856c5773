package lobby

import (
	"errors"
	"math"

	"skirmish/game/play/netplay"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/battlescreen"
	"skirmish/game/ui/kit/widget"
)

// enterBattle leaves the lobby's screens for the game. From here on the battle screen closes the link.
func enterBattle(app *ui.App, talk *chat, rematch func(*ui.App), controls func(*ui.App, *widget.Context, *widget.Rect)) *battlescreen.Screen {
	link := talk.link
	screen := battlescreen.New(link.Session())
	screen.Tabs = func() []battlescreen.Tab { return []battlescreen.Tab{{Name: talk.tabName(), Frame: talk.frame}} }
	screen.Rematch = func(app *ui.App) {
		if link.Settled() {
			rematch(app)
		} else {
			app.Report(errors.New("the guest does not have this game's record yet"))
		}
	}
	last := link.Status().State
	screen.Overlay = func(app *ui.App, c *widget.Context, board widget.Rect) {
		talk.announce(app)
		status := link.Status()
		if status.State == netplay.Connected && last != netplay.Connected {
			app.Toast("Connected again")
		}
		if last = status.State; last != netplay.Connected && !link.Settled() {
			banner(app, c, board, link, controls)
		}
	}
	app.Home()
	app.Push(screen)
	return screen
}

// banner says across the top of the board that the connection is down. Extra, unless nil, cuts controls off its right.
func banner(app *ui.App, c *widget.Context, board widget.Rect, link *netplay.Link, extra func(*ui.App, *widget.Context, *widget.Rect)) {
	const padding = 1.5 * widget.Gap
	status := link.Status()
	title, text, color := "Connection lost", "Trying to reach the host again. The game goes on from here once it answers.", widget.Warning
	if link.IsHost() {
		title, text = peer(link)+" is not connected", "The game goes on from here when they are back."
	}
	if status.Err != nil {
		text = ui.Sentence(status.Err)
	}
	if status.State == netplay.Failed {
		title, color = "The connection has ended", widget.Danger
	}
	width := min(board.W-2*widget.Gap, 76*widget.Gap)
	height := widget.Heading.Line() + 2*widget.Caption.Line() + widget.Margin
	r := widget.Rect{X: board.Middle().X - width/2, Y: board.Y + widget.Gap, W: width, H: height}
	c.Cover(r)
	c.Box(r, widget.Surface)
	c.Outline(r, 1.5, color)
	r = r.Pad(padding, widget.Gap)
	c.Icon(r.TakeLeft(3*widget.Gap), widget.IconWarning, color)
	r.CutLeft(widget.Gap / 2)
	if extra != nil {
		extra(app, c, &r)
	}
	r = r.Centered(r.W, widget.Heading.Line()+min(c.TextHeight(text, widget.Caption, r.W), 2*widget.Caption.Line()))
	c.Label(r.CutTop(widget.Heading.Line()), title, widget.Heading.In(color))
	c.Paragraph(&r, text, widget.Caption)
}

// statusLine is a few words after a lamp, which pulses while something is awaited.
func statusLine(c *widget.Context, r widget.Rect, text string, awaited bool) {
	color := widget.Accent
	if awaited {
		color = widget.Fade(widget.Warning, 0.65+0.35*math.Sin(3*c.Now.Seconds()))
	}
	r = r.Centered(min(r.W, c.TextWidth(text, widget.Body)+2.5*widget.Gap), r.H)
	c.Disc(r.TakeLeft(1.25*widget.Gap).Middle(), 5, color)
	c.Label(r, text, widget.Body)
}
