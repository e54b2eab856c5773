// Package front shows a campaign between its battles: the map, the score, the briefings and both armies.
// It owns no game state, so that one window, a host and a guest all use it.
package front

import (
	"fmt"
	"slices"

	"skirmish/game/campaign"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/battlescreen"
	"skirmish/game/ui/kit/widget"
)

// Table is a campaign as it stands, and what this window may do in it.
type Table struct {
	*campaign.State

	Players [2]record.Player
	Plays   [2]bool
	// Give passes on an order for an army that this window Plays.
	Give func(battle.Army, campaign.Order) error
	// Hold, unless empty, is why no order can be given just now.
	Hold string
	// Link, unless nil, draws a connection's state in the free part of the title bar, and over the map.
	Link func(app *ui.App, c *widget.Context, bar, over widget.Rect)
	// Tabs are more pages for the sidebar.
	Tabs []battlescreen.Tab
}

func (t *Table) name(army battle.Army) string { return t.Campaign.Sides[army].Name }

// refusal is why an order cannot be given from this window, or empty if it can.
func (t *Table) refusal(army battle.Army, o campaign.Order) string {
	if t.Hold != "" {
		return t.Hold
	}
	if err := t.Check(army, o); err != nil {
		return ui.Sentence(err)
	}
	return ""
}

// offer draws a button that gives an order.
func (t *Table) offer(app *ui.App, c *widget.Context, r widget.Rect, b widget.Button, army battle.Army, o campaign.Order) {
	if b.Disabled = t.refusal(army, o); c.Button(r, b) {
		app.Report(t.Give(army, o))
	}
}

func (t *Table) own() []battle.Army {
	return slices.DeleteFunc([]battle.Army{0, 1}, func(army battle.Army) bool { return !t.Plays[army] })
}

// View is the screen's own memory. Its zero value is ready to show.
type View struct {
	overview Overview
	briefing briefing
	// barracks is nil unless an army's page is open.
	barracks *barracks
	tab      int
}

// Frame fills the window, and reports whether the player asked to leave.
func (v *View) Frame(app *ui.App, c *widget.Context, t *Table) (back bool) {
	if v.barracks != nil {
		if v.barracks.frame(app, c, t) {
			v.barracks = nil
		}
		return false
	}
	bar, body, back := c.Page(t.Campaign.Name)
	v.briefing.follow(t.State)
	side := c.Panel(body.TakeRight(min(max(34*widget.Gap, body.W*0.28), 48*widget.Gap)))
	for army, r := range body.TakeBottom(12*widget.Gap).Columns(2, widget.Gap) {
		v.drawArmy(c, r, t, battle.Army(army))
	}
	v.overview.chosen = &v.briefing.place
	over := v.overview.Draw(c, c.Panel(body), t.State)
	pages := []string{"Briefing"}
	for _, tab := range t.Tabs {
		pages = append(pages, tab.Name)
	}
	if len(pages) > 1 {
		c.Choice(side.TakeTop(widget.Control), "Show", pages, &v.tab)
	}
	if v.tab > 0 {
		t.Tabs[v.tab-1].Frame(app, c, side)
	} else {
		v.briefing.draw(app, c, side, t)
	}
	drawReadiness(app, c, &bar, t)
	if t.Link != nil {
		t.Link(app, c, bar, over)
	}
	return back
}

func drawReadiness(app *ui.App, c *widget.Context, bar *widget.Rect, t *Table) {
	if t.Over() {
		return
	}
	own := t.own()
	button, order := widget.Button{Label: "To battle", Icon: widget.IconPlay, Kind: widget.Primary}, campaign.Order{Kind: campaign.Ready}
	if len(own) == 1 && t.Armies[own[0]].Ready {
		button, order.Kind = widget.Button{Label: "Not ready", Icon: widget.IconPause, Tip: "The battle begins when the other army is ready too."}, campaign.Unready
	}
	for _, army := range own {
		if refusal := t.refusal(army, order); refusal != "" {
			button.Disabled = refusal
		}
	}
	give := func() {
		for _, army := range own {
			app.Report(t.Give(army, order))
		}
	}
	if !c.ButtonRight(bar, button) {
		return
	}
	if i := slices.IndexFunc(own, t.canRecruit); i >= 0 && order.Kind == campaign.Ready {
		app.Ask("Fight below strength?", fmt.Sprintf("%s has %d points left for recruits and upgrades. Press Refit to spend them.", t.name(own[i]), t.Unspent(own[i])),
			widget.Button{Label: "Fight anyway", Kind: widget.Destructive}, give)
	} else {
		give()
	}
}

func (t *Table) canRecruit(army battle.Army) bool {
	return slices.ContainsFunc(t.Campaign.Sides[army].Recruits, func(unit string) bool {
		return t.Check(army, campaign.Order{Kind: campaign.Recruit, Name: unit}) == nil
	})
}

// Ending returns a screen that shows a campaign that is over.
func Ending(state *campaign.State, players [2]record.Player) ui.Screen {
	return &ending{table: Table{State: state, Players: players}}
}

type ending struct {
	view  View
	table Table
}

func (e *ending) Frame(app *ui.App, c *widget.Context) {
	if e.view.Frame(app, c, &e.table) {
		app.Pop()
	}
}
