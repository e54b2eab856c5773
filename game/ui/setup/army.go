package setup

import (
	"fmt"

	"skirmish/data/files/names"
	"skirmish/game/scenario"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/armybuilder"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/filepicker"
	"skirmish/game/ui/kit/widget"
	"skirmish/units"
)

const lineUpHeight = 5 * widget.Gap

func armyHeight(seated bool) float64 {
	height := widget.Control + lineUpHeight + 4*widget.Gap
	if seated {
		height += widget.Control + widget.Gap
	}
	return height
}

// armyPanel is a Panel with a strip of an army's colour.
func armyPanel(c *widget.Context, panel widget.Rect, seat int) widget.Rect {
	r := c.Panel(panel)
	c.Fill(widget.Rect{X: r.X, Y: panel.Y, W: 8 * widget.Gap, H: 2}, widget.ArmyColor(seat))
	return r
}

func armyHeading(c *widget.Context, head widget.Rect, seat int, name, detail string) {
	board.Emblem(c, head.TakeLeft(3*widget.Gap), seat)
	c.Label(head.CutTop(head.H/2+2), name, widget.Heading.In(widget.ArmyColor(seat)))
	c.Label(head.Moved(0, 2), detail, widget.Caption)
}

func (s *Screen) army(app *ui.App, c *widget.Context, panel widget.Rect, seat int) {
	r := armyPanel(c, panel, seat)
	chosen := &s.plan.Scenario
	army := chosen.Armies[seat]
	roster, _ := app.Library.Roster(*chosen) // the briefing shows what is wrong
	muster := roster.Muster(army, chosen.Budget)
	place := scenario.UnnamedArmies[seat]

	head := r.TakeTop(widget.Control)
	if c.ButtonRight(&head, widget.Button{Label: place + ": edit", Icon: widget.IconPencil, IconOnly: true, Tip: "Change this army, or save it."}) {
		app.Push(armybuilder.For(*chosen, seat, func(built scenario.Scenario) { *chosen, s.edited = built, true }))
	}
	armyHeading(c, head, seat, army.Name, strength(muster))
	row := r.TakeTop(lineUpHeight)
	roll := widget.Button{Label: place + ": faction", Icon: widget.IconDice, IconOnly: true, Tip: "Choose a faction, and get a random army of it."}
	saved := widget.Button{Label: place + ": open", Icon: widget.IconFolder, IconOnly: true, Tip: "Take one of your saved armies, or a scenario's."}
	if c.Button(row.CutRight(widget.Control).Centered(widget.Control, widget.Control), roll) {
		s.chooseFaction(app, roster, seat)
	}
	if row.CutRight(widget.Gap / 2); c.Button(row.TakeRight(widget.Control).Centered(widget.Control, widget.Control), saved) {
		armybuilder.Choose(app, roster, func(army units.Army) { s.field(army, seat) })
	}
	lineUp(app, c, row, *chosen, roster, seat)

	if !s.purpose.Seatless {
		ChoosePlayer(c, r, place, army.Name, &s.plan.Bots[seat])
	}
}

// chooseFaction offers a random army of each side that the budget can buy.
func (s *Screen) chooseFaction(app *ui.App, roster *units.Roster, seat int) {
	var entries []filepicker.Entry[units.Army]
	for _, side := range roster.Sides() {
		army := armybuilder.Random(roster, s.plan.Scenario, seat, side)
		muster := roster.Muster(army, 0)
		entry := filepicker.Entry[units.Army]{Value: army, Name: side, Detail: strength(muster)}
		if len(army.Squads) == 0 {
			entry.Err = fmt.Errorf("the budget buys no unit of %s", side)
		}
		entries = append(entries, entry)
	}
	filepicker.Choose(app, "Choose a faction", entries, func(e filepicker.Entry[units.Army]) { s.field(e.Value, seat) })
}

// field puts an army in a seat, under another name if the other army has its own.
func (s *Screen) field(army units.Army, seat int) {
	if army.Name == s.plan.Scenario.Armies[1-seat].Name {
		army.Name = names.Fit("Rival " + army.Name)
	}
	s.plan.Scenario.Armies[seat], s.edited = army, true
}

func strength(muster units.Muster) string {
	return fmt.Sprintf("%d points · %s", muster.Cost, rulebook.Count(len(muster.Figures), "figure"))
}

// lineUp shows a figure for each squad, with its card as a tooltip.
func lineUp(app *ui.App, c *widget.Context, r widget.Rect, s scenario.Scenario, roster *units.Roster, seat int) {
	squads := s.Armies[seat].Squads
	rules := app.Library.Rules(s)
	const narrowest = 3.75 * widget.Gap // any closer, and the counts overlap
	if room := int(r.W / narrowest); len(squads) > room {
		c.Label(r.CutRight(narrowest), fmt.Sprint("+", len(squads)-room+1), widget.Caption.Right())
		squads = squads[:room-1]
	}
	width := min(r.H+widget.Gap/2, r.W/float64(len(squads)))
	for _, squad := range squads {
		cell := r.CutLeft(width)
		card, err := roster.Find(squad.Unit)
		if err != nil {
			continue
		}
		board.Portrait(c, cell, card)
		if squad.Count > 1 {
			board.Tag(c, widget.Point{X: cell.Middle().X + width/4, Y: cell.Bottom() - widget.Gap/2}, fmt.Sprint("×", squad.Count), widget.Ink)
		}
		board.Card{Unit: card, Rules: &rules, Army: seat}.Tooltip(c, cell)
	}
}
