package lobby

import (
	"skirmish/game/campaign"
	"skirmish/game/engine/battle"
	"skirmish/game/lab/pricing/formula"
	"skirmish/game/play/campaignsession"
	"skirmish/game/play/netplay"
	"skirmish/game/play/record"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/battlescreen"
	"skirmish/game/ui/campaign/front"
	"skirmish/game/ui/kit/widget"
)

// InviteToCampaign asks where to host a new campaign.
func InviteToCampaign(app *ui.App, start *campaign.State) {
	s := newPlaceScreen(nil)
	s.campaign, s.fresh = start, true
	s.host = func(place netplay.Place) (ui.Screen, error) {
		var players [2]record.Player
		players[s.seat], players[1-s.seat] = app.Person(0), record.Player{Remote: true}
		return hostFrontAt(app, campaignsession.New(start, players, app.Dir), place, true)
	}
	app.Push(s)
}

// HostCampaign hosts a campaign again with its old code. If its address or port is gone, it asks for another.
func HostCampaign(app *ui.App, played *campaignsession.Session) { hostAgain(app, played, true) }

func hostAgain(app *ui.App, played *campaignsession.Session, showCode bool) {
	s := newPlaceScreen(nil)
	s.campaign = played.State()
	s.host = func(place netplay.Place) (ui.Screen, error) {
		return hostFrontAt(app, played, place, showCode || place != netplay.Place{})
	}
	s.reopen(app)
}

// hostFront is the host's screen between a campaign's battles.
type hostFront struct {
	hostScreen
	*campaignsession.Session

	view front.View
	// showCode is set until a guest who may not have the code has joined.
	showCode bool
}

func hostFrontAt(app *ui.App, played *campaignsession.Session, place netplay.Place, showCode bool) (ui.Screen, error) {
	host, err := netplay.HostCampaign(played, place, app.Dir)
	if err != nil {
		return nil, err
	}
	return &hostFront{hostScreen: hostScreen{host: host, chat: newChat(host.Link)}, Session: played, showCode: showCode}, nil
}

// Unsaved implements ui.Draft.
func (s *hostFront) Unsaved() bool { return s.host != nil && s.SaveFault() != nil }

// Frame implements ui.Screen.
func (s *hostFront) Frame(app *ui.App, c *widget.Context) {
	host, players, status := s.host, s.Players(), s.host.Status()
	connected := status.State == netplay.Connected
	s.showCode = s.showCode && !connected
	table := s.chat.table(s.State(), players, [2]bool{!players[0].Remote, !players[1].Remote}, host.Order)
	if host.Session() != nil {
		table.Hold = "The battle goes on when your guest is back."
	}
	table.Link = func(app *ui.App, c *widget.Context, bar, over widget.Rect) {
		switch {
		case s.showCode:
			s.code(app, c, c.Panel(over.Centered(min(over.W, 72*widget.Gap), 16*widget.Gap)), status)
		case status.Err != nil:
			statusLine(c, bar, ui.Sentence(status.Err), true)
		case connected:
			statusLine(c, bar, peer(host.Link)+" is here", false)
		default:
			copyButton(app, c, bar.TakeRight(c.ButtonWidth(copyCode)), host)
			statusLine(c, bar, "Waiting for "+peer(host.Link), true)
		}
	}
	back := s.view.Frame(app, c, table)
	s.chat.announce(app)
	switch {
	case back:
		app.Discard(s, app.Pop)
	case host.Session() != nil && (connected || host.Settled()):
		screen := s.enterBattle(app, func(app *ui.App) { s.goOn(app, host) })
		screen.Onward = screen.Rematch
	}
}

func (s *hostFront) goOn(app *ui.App, host *netplay.Host) {
	r, err := host.Session().Record()
	if app.Report(err) || app.Report(s.Conclude(r, formula.Points)) {
		return
	}
	if app.Home(); s.State().Over() {
		app.Push(front.Ending(s.State(), s.Players()))
	} else {
		hostAgain(app, s.Session, false)
	}
}

// table is a campaign over the chat's link.
func (t *chat) table(state *campaign.State, players [2]record.Player, plays [2]bool, give func(campaign.Order) error) *front.Table {
	return &front.Table{
		State: state, Players: players, Plays: plays, Tabs: []battlescreen.Tab{{Name: t.tabName(), Frame: t.frame}},
		Give: func(_ battle.Army, o campaign.Order) error { return give(o) },
	}
}

// frameFront is the guest's screen between a campaign's battles.
func (s *guestScreen) frameFront(app *ui.App, c *widget.Context, status netplay.Status) (back bool) {
	table := s.chat.table(s.front.State, s.front.Players, [2]bool{s.front.Seat == 0, s.front.Seat == 1}, s.guest.Order)
	table.Tabs = append(table.Tabs, battlescreen.Tab{Name: "Data", Frame: s.frameData})
	text := "Connected"
	if status.State != netplay.Connected || s.guest.Front() == nil {
		table.Hold, text = "The host is not at the front.", "Waiting for the host"
	}
	if status.Err != nil {
		text = ui.Sentence(status.Err)
	}
	table.Link = func(_ *ui.App, c *widget.Context, bar, _ widget.Rect) { statusLine(c, bar, text, table.Hold != "") }
	back = s.view.Frame(app, c, table)
	s.chat.announce(app)
	return back
}

func (s *guestScreen) frameData(app *ui.App, c *widget.Context, r widget.Rect) {
	if !s.compared {
		var err error
		s.differences, err = s.front.Differences()
		s.compared = true
		app.Report(err)
	}
	s.differencesPanel(c, r, nil)
}

// goOn shows the guest what a battle has done to the campaign, without waiting for the host to say the same.
func (s *guestScreen) goOn(app *ui.App, guest *netplay.Guest) {
	r, err := guest.Session().Record()
	if app.Report(err) {
		return
	}
	next := *guest.Front()
	if next.State, err = next.State.After(&r.Match, formula.Points); app.Report(err) {
		return
	}
	if app.Home(); next.State.Over() {
		app.Push(front.Ending(next.State, next.Players))
	} else {
		s.rejoin(app, &next)
	}
}
