package lobby

import (
	"cmp"
	"fmt"

	"skirmish/game/engine/battle"
	"skirmish/game/play/netplay"
	"skirmish/game/ui"
	"skirmish/game/ui/armybuilder"
	"skirmish/game/ui/campaign/front"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/units"
)

// guestScreen connects, and then shows the host's offer until the game starts.
type guestScreen struct {
	request netplay.JoinRequest
	guest   *netplay.Guest // nil once the battle screen has it
	chat    *chat

	// army is nil for the scenario's own.
	army        *units.Army
	offer       *netplay.Offer
	differences []string
	briefing    briefing
	scroll      widget.Scroll

	// front is nil unless the host plays a campaign.
	front *netplay.Front
	view  front.View
	// compared is set once differences holds the campaign's.
	compared bool
}

// Join returns a screen that joins a game, with an army of the guest's own unless that is nil.
func Join(request netplay.JoinRequest, army *units.Army) ui.Screen {
	s := &guestScreen{request: request, army: army}
	s.connect()
	return s
}

func (s *guestScreen) connect() {
	s.guest = netplay.Join(s.request)
	s.chat, s.offer = newChat(s.guest.Link), nil
}

// Close implements io.Closer.
func (s *guestScreen) Close() error {
	if s.guest == nil {
		return nil
	}
	return s.guest.Close()
}

// Frame implements ui.Screen.
func (s *guestScreen) Frame(app *ui.App, c *widget.Context) {
	var back bool
	guest, status := s.guest, s.guest.Status()
	if s.front = cmp.Or(guest.Front(), s.front); s.front != nil && status.State != netplay.Failed {
		back = s.frameFront(app, c, status)
	} else {
		back = s.frameLobby(app, c, status)
	}
	switch {
	case back:
		app.Pop()
	case guest.Session() == nil:
	case guest.Front() != nil:
		s.guest = nil
		screen := enterBattle(app, s.chat, func(app *ui.App) { s.goOn(app, guest) }, nil)
		screen.Onward = screen.Rematch
	default:
		s.guest = nil
		enterBattle(app, s.chat, func(app *ui.App) { s.rejoin(app, nil) }, nil)
	}
}

// rejoin waits for the host to go on from a battle that is over. A campaign's front is shown meanwhile.
func (s *guestScreen) rejoin(app *ui.App, shown *netplay.Front) {
	app.Home()
	next := &guestScreen{request: s.request, front: shown}
	next.request.Rematch = true
	next.connect()
	app.Push(next)
}

func (s *guestScreen) frameLobby(app *ui.App, c *widget.Context, status netplay.Status) (back bool) {
	bar, body, back := c.Page("Join a battle")
	if offer := s.guest.Offer(); s.offer == nil && offer != nil {
		var err error
		s.offer = offer
		s.differences, err = offer.Differences()
		app.Report(err)
	}
	switch {
	case status.State == netplay.Failed:
		s.failure(app, c, body, status.Err)
	case s.request.Rematch:
		statusLine(c, body, "Waiting for the host to press Rematch", true)
	case s.offer == nil:
		statusLine(c, body, "Calling the host at "+s.request.Code.Address, true)
	default:
		s.frameOffer(app, c, bar, body, status)
	}
	return back
}

func (s *guestScreen) failure(app *ui.App, c *widget.Context, body widget.Rect, err error) {
	r := c.Panel(body.Centered(64*widget.Gap, 36*widget.Gap)).Inset(widget.Gap)
	button := r.TakeBottom(widget.Control).Centered(20*widget.Gap, widget.Control)
	introduce(c, &r, widget.IconWarning, widget.Warning, "Could not join", ui.Sentence(err))
	if c.Button(button, widget.Button{Label: "Try again", Icon: widget.IconRedo, Kind: widget.Primary, Key: keys.Confirm}) {
		app.Report(s.guest.Close())
		s.connect()
	}
}

// force is the guest's army as it stands, and why it may not be brought.
func (s *guestScreen) force() (battle.Force, error) {
	own := s.offer.Setup.Battle.Armies[s.offer.Seat]
	if s.army == nil {
		return own, nil
	}
	if err := s.offer.Check(*s.army); err != nil {
		return own, err
	}
	built := battle.Force{Name: s.army.Name}
	for _, card := range s.offer.Roster().Muster(*s.army, 0).Figures {
		built.Units = append(built.Units, *card)
	}
	return built, nil
}

func (s *guestScreen) frameOffer(app *ui.App, c *widget.Context, bar, body widget.Rect, status netplay.Status) {
	offer := s.offer
	armies := offer.Setup.Battle.Armies
	var fault error
	if armies[offer.Seat], fault = s.force(); fault != nil {
		app.Report(fmt.Errorf("your army cannot be brought, so you have the scenario's: %w", fault))
		s.army = nil
	}
	side := body.TakeRight(formWidth)
	s.chat.panel(app, c, side.TakeBottom(side.H*0.45))
	s.differencesPanel(c, c.Panel(side), status.Err)
	s.briefing.draw(c, c.Panel(body), offer.Setup, armies, seated(offer.Seat, peer(s.guest.Link)))

	ready := widget.Button{Label: "Ready", Icon: widget.IconPlay, Kind: widget.Primary, Tip: "Start the battle with this army."}
	change := widget.Button{Label: "Change my army", Icon: widget.IconPencil, Tip: fmt.Sprintf("Build or open an army of up to %d points.", offer.Budget)}
	if s.guest.Accepted() {
		ready.Disabled, change.Disabled = "The battle is starting.", "The battle is starting."
	} else if offer.Roster() == nil {
		change.Disabled = "The host has fixed the armies of this battle."
	}
	if c.ButtonRight(&bar, ready) {
		s.guest.Accept(s.army)
	}
	if c.ButtonRight(&bar, change) {
		s.build(app)
	}
	if status.State == netplay.Connected {
		statusLine(c, bar, "Connected", false)
	} else {
		statusLine(c, bar, "Connection lost: trying again", true)
	}
}

func (s *guestScreen) build(app *ui.App) {
	army := s.offer.Army
	if s.army != nil {
		army = *s.army
	}
	app.Push(armybuilder.Within(s.offer.Roster(), s.offer.Setup.Battle.Rules, s.offer.Budget, army, int(s.offer.Seat),
		func(built units.Army) { s.army = &built }))
}

func (s *guestScreen) differencesPanel(c *widget.Context, r widget.Rect, refusal error) {
	c.Area(r, &s.scroll, func(column *widget.Rect) {
		if refusal != nil {
			c.Paragraph(column, ui.Sentence(refusal), widget.Body.In(widget.Danger))
			column.CutTop(widget.Gap)
		}
		c.Section(column, "Differences from the built-in game")
		if len(s.differences) == 0 {
			c.Paragraph(column, "None. The host's units, map, cards and rules are the built-in ones.", widget.Body.In(widget.Muted))
		}
		for _, line := range s.differences {
			c.Disc(widget.Point{X: column.X + widget.Gap/2, Y: column.Y + widget.Body.Line()/2}, 2.5, widget.Warning)
			text := *column
			text.CutLeft(widget.Margin)
			c.Paragraph(&text, line, widget.Body)
			column.CutTop(text.Y - column.Y + widget.Gap/2)
		}
	})
}
