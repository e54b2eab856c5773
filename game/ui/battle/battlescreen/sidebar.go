package battlescreen

import (
	"fmt"
	"slices"

	"skirmish/assets/art"
	"skirmish/game/engine/battle"
	"skirmish/game/text/battlelog"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/animation"
	"skirmish/game/ui/kit/widget"
	missioncommandui "skirmish/game/ui/missioncommand"
)

// sidebar is the state of the column beside the board.
type sidebar struct {
	tab           int
	log           logView
	roster, cards widget.Scroll
}

// Tab is a page of the sidebar.
type Tab struct {
	Name  string
	Frame func(app *ui.App, c *widget.Context, r widget.Rect)
}

// sideContent is what a screen adds to the sidebar. Any of it may be left out.
type sideContent struct {
	// selected is the figure whose card shows when the mouse is on no other.
	selected battle.ID
	// forecast takes the place of the tabs. With it goes the card of its target, or with None of the figure under the mouse.
	forecast func(*widget.Context, *widget.Rect)
	target   battle.ID
	// choose is offered a figure that is clicked in the list of armies, and reports whether it took it.
	choose func(battle.ID) bool
	tabs   []Tab
}

// drawSidebar stacks, as far as there is room: a card, the forecast, and then the tabs or the target's card.
func (sc *scene) drawSidebar(app *ui.App, c *widget.Context, r widget.Rect, content sideContent) {
	column, pointed := r.Inset(widget.Gap), sc.sidebar.log.pointed
	sc.sidebar.log.pointed = nil
	defer func() {
		if sc.sidebar.log.pointed != pointed { // the board has already been drawn
			c.Animate()
		}
	}()
	c.Clip(r, func() {
		if content.forecast != nil {
			sc.drawForecast(c, column, content)
			return
		}
		shown := content.selected
		for _, id := range []battle.ID{sc.pinned, sc.hovered} {
			if id != battle.None {
				shown = id
			}
		}
		if shown != battle.None {
			// Cards take the same room whatever their abilities, so that the tabs do not jump about.
			below := column.Y + cardRoom(c) + widget.Gap
			if sc.drawCard(c, &column, shown, 0); cardRoom(c) > 0 {
				column.CutTop(max(0, below-column.Y))
			}
		} else if cardRoom(c) > 0 {
			sc.drawSummary(c, column.TakeTop(cardRoom(c)))
		}
		sc.drawTabs(app, c, column, content)
	})
}

// drawForecast gives the room first to the target's card, then to the forecast, and last to the selected figure's card.
func (sc *scene) drawForecast(c *widget.Context, column widget.Rect, content sideContent) {
	const leastForecast = 24 * widget.Gap
	target, kept := content.target, 0.0
	if target == battle.None && sc.hovered != content.selected {
		target = sc.hovered
	}
	if target != battle.None {
		if height := c.Measure(column.W, func(column *widget.Rect) { sc.drawCard(c, column, target, 0) }); column.H-height >= leastForecast {
			kept = height + widget.Gap/2
		}
	}
	column.H -= kept
	if content.selected != battle.None {
		sc.drawCard(c, &column, content.selected, widget.Gap+c.Measure(column.W, func(column *widget.Rect) { content.forecast(c, column) }))
	}
	c.Clip(column.Pad(-widget.Gap, 0), func() { content.forecast(c, &column) })
	if column.H += kept; kept > 0 {
		column.CutTop(1.5*widget.Gap - 1)
		sc.drawCard(c, &column, target, 0)
	}
}

// drawCard cuts a figure's card off a column, unless that would leave less than the spare room.
func (sc *scene) drawCard(c *widget.Context, column *widget.Rect, id battle.ID, spare float64) {
	card := animation.Card(sc.view.Battle, sc.view.Battle.Figure(id))
	height := c.Measure(column.W, func(column *widget.Rect) { card.Draw(c, column) })
	if height+spare <= column.H {
		card.Draw(c, new(column.TakeTop(height)))
	}
}

// cardRoom is the height kept for a card, in a sidebar tall enough to spare it.
func cardRoom(c *widget.Context) float64 {
	if c.Bounds.H < 72*widget.Gap {
		return 0
	}
	return 22.5 * widget.Gap
}

// drawSummary stands in for a card: how much of each army is left.
func (sc *scene) drawSummary(c *widget.Context, r widget.Rect) {
	s := sc.view.Battle
	c.Label(r.CutTop(widget.Control), sc.view.Setup.Name, widget.Heading)
	for army := range battle.Army(2) {
		var figures, wounds, full int
		for _, f := range s.Figures() {
			if f.Army == army && !f.IsProbe {
				wounds, full = wounds+int(f.Wounds), full+int(f.FullWounds)
				figures += min(int(f.Wounds), 1)
			}
		}
		row, left := r.CutTop(3*widget.Gap), fmt.Sprintf("%s, %s", rulebook.Count(figures, "figure"), rulebook.Count(wounds, "wound"))
		c.Label(row.TakeRight(c.TextWidth(left, widget.Caption)), left, widget.Caption)
		c.Label(row, battlelog.ArmyName(s, army), widget.Strong.In(widget.ArmyColor(int(army))))
		c.Meter(r.TakeTop(widget.Gap/2), float64(wounds)/float64(max(full, 1)), widget.ArmyColor(int(army)))
	}
	r.CutTop(widget.Gap)
	c.Paragraph(&r, "Point at a figure for its card. Right-click it to keep the card and see what it covers.", widget.Caption)
}

func (sc *scene) drawTabs(app *ui.App, c *widget.Context, r widget.Rect, content sideContent) {
	side := &sc.sidebar
	tabs := []Tab{
		{"Log", func(_ *ui.App, c *widget.Context, r widget.Rect) {
			if clicked := side.log.draw(c, r, sc.log.Entries); clicked != nil {
				sc.lookAtEntry(clicked)
			}
		}},
		{"Armies", func(_ *ui.App, c *widget.Context, r widget.Rect) { sc.drawRoster(c, r, content) }},
	}
	if sc.view.Setup.Goals != nil {
		tabs = slices.Insert(tabs, 0, Tab{"Goals", func(_ *ui.App, c *widget.Context, r widget.Rect) { sc.goals.Sidebar(c, r, sc.view) }})
	}
	if sc.view.Setup.Missions != nil {
		tabs = append(tabs, Tab{"Missions", func(app *ui.App, c *widget.Context, r widget.Rect) { sc.missions.Sidebar(app, c, r, sc.visibleView()) }})
	}
	if sc.view.Setup.MissionCommand != nil {
		tabs = append(tabs, Tab{"Cards", func(_ *ui.App, c *widget.Context, r widget.Rect) {
			c.Area(r, &side.cards, func(column *widget.Rect) { missioncommandui.Summary(c, column, sc.cardGame()) })
		}})
	}
	tabs = append(tabs, content.tabs...)
	names := make([]string, len(tabs))
	for i, tab := range tabs {
		names[i] = tab.Name
	}
	c.Choice(r.TakeTop(widget.Control-widget.Gap/2), "Sidebar", names, &side.tab)
	tabs[side.tab].Frame(app, c, r)
}

// cardGame is Mission Command as this window may see it.
func (sc *scene) cardGame() missioncommandui.Game {
	names := sc.armyNames()
	return missioncommandui.Game{View: &sc.visibleView().MissionCommand, Names: names[:], Events: sc.cardEvents}
}

func (sc *scene) drawRoster(c *widget.Context, r widget.Rect, content sideContent) {
	s := sc.view.Battle
	var figures []*battle.Figure
	for army := range battle.Army(2) {
		for i := range s.Figures() {
			if f := &s.Figures()[i]; f.Army == army {
				figures = append(figures, f)
			}
		}
	}
	c.List(r, &sc.sidebar.roster, len(figures), widget.Control, func(i int, row widget.Rect) {
		f := figures[i]
		if c.Item(row, battlelog.Name(s, f.ID), f.ID == content.selected).Clicked {
			if sc.pinned = f.ID; content.choose != nil && content.choose(f.ID) {
				sc.pinned = battle.None
			}
			if f.Status == battle.Fielded {
				sc.animator.Reveal(f.Hex)
			}
		}
		drawRosterRow(c, row.Pad(widget.Gap/2, 1), s, f)
	})
}

func drawRosterRow(c *widget.Context, r widget.Rect, s *battle.State, f *battle.Figure) {
	icon, status, color := "wounds", fmt.Sprintf("%d/%d", f.Wounds, f.FullWounds), widget.Ink
	switch {
	case f.Status == battle.Lost:
		icon, status, color = "skull", "", widget.Faint
	case f.Status == battle.Left:
		icon, color = "exit", widget.Muted
	case f.Status == battle.Awaited:
		icon, status, color = "drop", fmt.Sprintf("round %d", s.Setup.Start(f.ID).Round), widget.Muted
	case f.Status == battle.InReserve:
		icon = "drop"
	case f.Acted && s.Phase == battle.ActionTurn:
		icon, color = "done", widget.Muted
	}
	c.Art(r.TakeLeft(r.H), s.Card(f).Drawing(), widget.Fade(s.Card(f).Faction.Colour.NRGBA(), 0.4+0.6*min(float64(f.Wounds), 1)))
	c.Art(r.TakeRight(2*widget.Gap).Inset(2), art.Icon(icon), widget.Muted)
	c.Label(r.TakeRight(c.TextWidth(status, widget.Caption)), status, widget.Caption)
	c.Label(r, battlelog.Name(s, f.ID), widget.Body.In(color))
}
