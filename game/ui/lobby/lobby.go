// Package lobby holds the screens for a game between two machines: hosting,
// joining, chat, and the state of the connection during the battle.
package lobby

import (
	"skirmish/game/play/netplay"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/widget"
	"skirmish/game/ui/setup"
)

// longestCode has room for a code with the longest host name.
const longestCode = 300

// Screen offers to host a battle or to join one.
type Screen struct {
	code widget.Field
}

// New returns the screen.
func New() *Screen {
	return &Screen{code: widget.Field{Limit: longestCode}}
}

// Frame implements ui.Screen.
func (s *Screen) Frame(app *ui.App, c *widget.Context) {
	_, body, back := c.Page("Two machines")
	if back {
		app.Pop()
	}
	body = body.Centered(min(body.W, 104*widget.Gap), min(body.H, 49*widget.Gap))
	row := body.TakeTop(widget.Control).Centered(44*widget.Gap, widget.Control)
	app.NameField(c, c.FormRow(&row, "Your name", "", 32*widget.Gap), "Name (optional)", 0)
	body.CutTop(widget.Gap)
	halves := body.Columns(2, widget.Margin)
	s.hostPanel(app, c, c.Panel(halves[0]).Inset(widget.Gap))
	s.joinPanel(app, c, c.Panel(halves[1]).Inset(widget.Gap))
}

// introduce cuts a large icon, a title and a few words off the top of r.
func introduce(c *widget.Context, r *widget.Rect, icon widget.Icon, color widget.Color, title, text string) {
	emblem := r.TakeTop(9 * widget.Gap)
	c.Hexagon(emblem.Middle(), emblem.H/2, widget.Fade(color, 0.14))
	c.Icon(emblem.Inset(2.25*widget.Gap), icon, color)
	c.Label(r.TakeTop(widget.Title.Line()), title, widget.Title.Centered())
	c.Paragraph(r, text, widget.Body.In(widget.Muted).Centered())
}

func (s *Screen) hostPanel(app *ui.App, c *widget.Context, r widget.Rect) {
	button := r.TakeBottom(widget.Control)
	introduce(c, &r, widget.IconFlag, widget.Blue, "Host a battle",
		"You choose the battle and get a code to give your friend. Your machine runs the rules, rolls the dice and keeps the save. "+
			"There is no account and no server in between. A campaign is hosted from its own screen.")
	if c.Button(button, widget.Button{Label: "Choose a battle", Icon: widget.IconTarget}) {
		app.Push(setup.New(setup.Purpose{Title: "Host a battle", Button: "Next", Seatless: true, Start: func(app *ui.App, plan setup.Plan) {
			if screen, err := newInvitation(app, plan.Scenario, app.Person(0)); !app.Report(err) {
				app.Push(screen)
			}
		}}, app.Library.Scenarios()[0]))
	}
}

func (s *Screen) joinPanel(app *ui.App, c *widget.Context, r widget.Rect) {
	button, note, field := r.TakeBottom(widget.Control), r.CutBottom(2*widget.Caption.Line()), r.CutBottom(widget.Control)
	introduce(c, &r, widget.IconNetwork, widget.Orange, "Join a battle",
		"Type or paste the host's code. The map, the units and the rules arrive with the game.")
	entered := c.Field(field, "Join code", &s.code)
	code, err := netplay.ParseCode(s.code.Text)
	join := widget.Button{Label: "Join", Icon: widget.IconPlay, Kind: widget.Primary}
	note = note.Moved(0, widget.Gap/2)
	switch {
	case s.code.Text == "":
		join.Disabled = "Type or paste the code first."
	case err != nil:
		join.Disabled = ui.Sentence(err)
		c.Paragraph(&note, join.Disabled, widget.Caption.In(widget.Warning))
	default:
		c.Paragraph(&note, "This code is for the host at "+code.Address+".", widget.Caption)
	}
	if c.Button(button, join) || entered && err == nil {
		app.Push(Join(netplay.JoinRequest{Code: code, Player: app.Person(0), Dir: app.Dir}, nil))
	}
}
