package lobby

import (
	"net"
	"strconv"
	"strings"

	"skirmish/game"
	"skirmish/game/campaign"
	"skirmish/game/engine/battle"
	"skirmish/game/play/netplay"
	"skirmish/game/play/record"
	"skirmish/game/scenario"
	"skirmish/game/ui"
	"skirmish/game/ui/campaign/front"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

const (
	controlWidth = 27 * widget.Gap
	formWidth    = 50 * widget.Gap
)

// placeScreen asks where to host a battle. Nothing listens until its button is pressed.
type placeScreen struct {
	// Either a battle or a campaign is shown.
	setup    *game.Setup
	briefing briefing
	campaign *campaign.State
	overview front.Overview
	// host opens the port, and returns the screen that waits there.
	host func(netplay.Place) (ui.Screen, error)
	// fresh is set for a new game, whose seat and armies can still be chosen.
	fresh    bool
	seat     int
	ownArmy  bool
	networks []string
	network  int

	port, public widget.Field
	fault        error
	scroll       widget.Scroll
}

func newPlaceScreen(setup *game.Setup) *placeScreen {
	return &placeScreen{
		setup: setup, networks: netplay.LocalAddresses(),
		port: widget.Field{Text: strconv.Itoa(netplay.DefaultPort), Limit: 5}, public: widget.Field{Limit: longestCode},
	}
}

func newInvitation(app *ui.App, chosen scenario.Scenario, player record.Player) (*placeScreen, error) {
	library := app.Library
	setup, err := library.Setup(chosen)
	if err != nil {
		return nil, err
	}
	s := newPlaceScreen(setup)
	s.fresh, s.ownArmy = true, true
	s.host = func(place netplay.Place) (ui.Screen, error) {
		return waitAt(netplay.Invite(netplay.Invitation{
			Library: library, Scenario: chosen, Player: player, Seat: battle.Army(s.seat), FixedArmy: !s.ownArmy, Place: place, Dir: app.Dir,
		}))
	}
	return s, nil
}

// Resume hosts a saved network game again with its old code. If its address or port is gone, it asks for another.
func Resume(app *ui.App, r *record.Record) {
	s := newPlaceScreen(r.Match.Setup)
	if r.Players[0].Remote {
		s.seat = 1
	}
	s.host = func(place netplay.Place) (ui.Screen, error) { return waitAt(netplay.Resume(r, place, "", app.Dir)) }
	s.reopen(app)
}

func waitAt(host *netplay.Host, err error) (ui.Screen, error) {
	if err != nil {
		return nil, err
	}
	return Host(host), nil
}

// reopen hosts at the old place, and shows this screen only if that fails.
func (s *placeScreen) reopen(app *ui.App) {
	if s.open(app, netplay.Place{}); s.fault != nil {
		app.Push(s)
	}
}

func (s *placeScreen) open(app *ui.App, place netplay.Place) {
	var waiting ui.Screen
	if waiting, s.fault = s.host(place); s.fault == nil {
		app.Push(waiting)
	}
}

// Frame implements ui.Screen.
func (s *placeScreen) Frame(app *ui.App, c *widget.Context) {
	title := "Host a battle"
	if s.campaign != nil {
		title = "Host a campaign"
	}
	bar, body, back := c.Page(title)
	if back {
		app.Pop()
	}
	form := c.Panel(body.TakeRight(formWidth))
	if s.fault != nil {
		text, style := ui.Sentence(s.fault), widget.Body.In(widget.Danger)
		c.Paragraph(new(form.TakeBottom(c.TextHeight(text, style, form.W))), text, style)
	}
	c.Area(form, &s.scroll, func(column *widget.Rect) {
		if s.fresh {
			s.armies(c, column)
		}
		s.address(c, column)
	})
	if s.campaign != nil {
		s.overview.Draw(c, c.Panel(body), s.campaign)
	} else {
		s.briefing.draw(c, c.Panel(body), s.setup, s.setup.Battle.Armies, seated(battle.Army(s.seat), "Guest"))
	}
	if c.ButtonRight(&bar, widget.Button{Label: "Start hosting", Icon: widget.IconNetwork, Kind: widget.Primary, Key: keys.Confirm}) {
		s.open(app, netplay.Place{Listen: net.JoinHostPort(s.networks[s.network], strings.TrimSpace(s.port.Text)), Advertise: strings.TrimSpace(s.public.Text)})
	}
}

// seated names the players, given this machine's seat.
func seated(own battle.Army, other string) (players [2]string) {
	players[own], players[own.Other()] = "You", other
	return players
}

func (s *placeScreen) armies(c *widget.Context, column *widget.Rect) {
	c.Section(column, "Armies")
	command := c.FormRow(column, "You command", "", controlWidth)
	if s.campaign != nil {
		sides := &s.campaign.Campaign.Sides
		c.Choice(command, "You command", []string{sides[0].Name, sides[1].Name}, &s.seat)
		return
	}
	c.Choice(command, "You command", scenario.UnnamedArmies[:], &s.seat)
	row := column.TakeTop(widget.Control)
	c.Toggle(row, "Guest may build an army", &s.ownArmy)
	c.Tooltip(row, "From your units, within the battle's budget. With no budget, the limit is the cost of the dearer army.")
}

func (s *placeScreen) address(c *widget.Context, column *widget.Rect) {
	c.Section(column, "Where your guest finds you")
	labels := append([]string{}, s.networks...)
	labels[len(labels)-1] = "This machine only"
	c.Dropdown(c.FormRow(column, "Network", "This machine's address on the network that you share.", controlWidth), "Network", labels, &s.network)
	c.Field(c.FormRow(column, "Port", "", controlWidth), "Port number", &s.port)
	c.Field(c.FormRow(column, "Internet address", "", controlWidth), "Empty on a shared network", &s.public)
	c.Paragraph(column, "On one home network or VPN, these settings work as they are. Over the internet, have your router "+
		"forward the TCP port to this machine, and enter the router's public address.", widget.Caption)
}
