package lobby

import (
	"skirmish/game/play/netplay"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/battlescreen"
	"skirmish/game/ui/kit/widget"
)

const chatWidth = 36 * widget.Gap

// hostScreen shows the join code until the guest is in the game.
type hostScreen struct {
	host     *netplay.Host // nil once the battle screen has it
	chat     *chat
	briefing briefing
}

// Host returns the screen for a host that is listening. Leaving it stops that.
func Host(host *netplay.Host) ui.Screen { return &hostScreen{host: host, chat: newChat(host.Link)} }

// Close implements io.Closer.
func (s *hostScreen) Close() error {
	if s.host == nil {
		return nil
	}
	return s.host.Close()
}

// Frame implements ui.Screen.
func (s *hostScreen) Frame(app *ui.App, c *widget.Context) {
	host, status := s.host, s.host.Status()
	_, body, back := c.Page("Host a battle")
	s.code(app, c, c.Panel(body.TakeTop(17*widget.Gap)), status)
	s.chat.panel(app, c, body.TakeRight(chatWidth))
	setup, seat := host.Battle()
	s.briefing.draw(c, c.Panel(body), setup, setup.Battle.Armies, seated(seat, peer(host.Link)))
	switch {
	case back:
		app.Pop()
	case host.Session() != nil && status.State == netplay.Connected:
		s.enterBattle(app, func(app *ui.App) {
			if next, err := host.Rematch(app.Dir); !app.Report(err) {
				app.Home()
				app.Push(Host(next))
			}
		})
	}
}

func (s *hostScreen) enterBattle(app *ui.App, next func(*ui.App)) *battlescreen.Screen {
	host := s.host
	s.host = nil
	return enterBattle(app, s.chat, next, func(app *ui.App, c *widget.Context, r *widget.Rect) {
		copyButton(app, c, r.TakeRight(c.ButtonWidth(copyCode)), host)
	})
}

var copyCode = widget.Button{Label: "Copy code", Icon: widget.IconCards}

func copyButton(app *ui.App, c *widget.Context, r widget.Rect, host *netplay.Host) {
	button := copyCode
	button.Tip = host.Code().String()
	if c.Button(r.Centered(r.W, widget.Control), button) {
		app.Copy(host.Code().String())
	}
}

func (s *hostScreen) code(app *ui.App, c *widget.Context, r widget.Rect, status netplay.Status) {
	code := s.host.Code()
	c.Label(r.CutTop(widget.Overline.Line()), "Give your guest this code, and nobody else", widget.Overline.Centered())
	foot := r.CutBottom(widget.Control)
	style := widget.Display.In(widget.Accent).Centered()
	style.Size = max(widget.Body.Size, style.Size*min(1, 0.95*r.W/c.TextWidth(code.String(), style)))
	c.Label(r, code.String(), style)

	copyButton(app, c, foot.TakeRight(c.ButtonWidth(copyCode)), s.host)
	text := "Waiting for your guest at " + code.Address
	switch {
	case status.State == netplay.Connected:
		text = peer(s.host.Link) + " is here, and is choosing an army"
	case status.Err != nil:
		text = ui.Sentence(status.Err)
	case status.State == netplay.Dropped:
		text = "Waiting for " + peer(s.host.Link) + " to join, at " + code.Address
	}
	statusLine(c, foot, text, status.State != netplay.Connected)
}
