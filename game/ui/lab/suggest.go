package lab

import (
	"reflect"
	"slices"

	"skirmish/assets/art"
	"skirmish/game/lab/pricing/rebalance"
	"skirmish/game/lab/report"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/widget"
	"skirmish/units"
)

// effort is the most games for a round of pricing, and the games that check an answer for the armies.
type effort struct{ pricing, armies int }

// usualEffort is the rebalance command's.
var usualEffort = effort{400_000, 1500}

// suggest offers the two searches, or shows the one that was asked for.
func (s *Screen) suggest(c *widget.Context, column *widget.Rect) {
	if s.search != nil {
		s.showSearch(c, column)
		return
	}
	begin := func(title string, ask question) {
		s.run.stop() // the search needs the cores
		s.search = startSearch(title, s.method(), ask)
	}
	title := "Make the battle even"
	if offer(c, column, title, "Adds or takes away a few figures, and leaves the cards alone.", "Suggest armies") {
		begin(title, evenArmies(s.library, s.changed, s.effort.armies))
	}
	column.CutTop(widget.Gap)
	title = "Make " + s.unit + " fair at its cost"
	if offer(c, column, title, "Changes as few stats as it can, by as little, and prices each answer against the whole roster.", "Suggest stats") {
		begin(title, fairUnit(s.library, s.changed, s.unit, slices.Clone(s.locks), s.effort.pricing))
	}
	s.lockButtons(c, column)
}

func offer(c *widget.Context, column *widget.Rect, title, text, button string) bool {
	c.Section(column, title)
	const buttonWidth = 18 * widget.Gap
	row := column.TakeTop(max(widget.Control, c.TextHeight(text, widget.Body, column.W-buttonWidth-widget.Gap)))
	side := row.TakeRight(buttonWidth)
	c.Paragraph(&row, text, widget.Body.In(widget.Muted))
	return c.Button(side.CutTop(widget.Control), widget.Button{Label: button, Icon: widget.IconFlask})
}

func (s *Screen) lockButtons(c *widget.Context, column *widget.Rect) {
	const across = 4
	c.Label(column.CutTop(widget.Caption.Line()+widget.Gap/2), "Click the stats that must stay as they are:", widget.Caption)
	cells := column.TakeTop(2*widget.Control+widget.Gap/2).Grid(across, 2, widget.Gap/2)
	for stat := units.Attack; stat < units.StatCount; stat++ {
		lock, name := rebalance.Lock{Stat: stat.String()}, rulebook.StatName(stat)
		at := slices.Index(s.locks, lock)
		switch {
		case !c.Button(cells[stat-units.Attack], widget.Button{Label: "Lock " + name, Text: name, Art: art.Icon(stat.String()), Selected: at >= 0}):
		case at >= 0:
			s.locks = slices.Delete(s.locks, at, at+1)
		default:
			s.locks = append(s.locks, lock)
		}
	}
}

func (s *Screen) showSearch(c *widget.Context, column *widget.Rect) {
	c.Section(column, s.search.title)
	games, leave := report.Thousands(int(s.search.games.Load())), widget.Button{Label: "Ask something else", Icon: widget.IconLeft}
	switch found := s.search.advice.Load(); {
	case found == nil:
		c.Paragraph(column, "Searching: "+games+" games so far. Any edit ends the search.", widget.Body.In(widget.Muted))
		leave = widget.Button{Label: "Stop searching", Icon: widget.IconClose}
	case found.err != nil:
		c.Paragraph(column, ui.Sentence(found.err), widget.Body.In(widget.Danger))
	default:
		c.Paragraph(column, found.finding, widget.Body)
		column.CutTop(widget.Gap)
		for i := range found.suggestions {
			s.showSuggestion(c, column, &found.suggestions[i])
		}
		c.Label(column.CutTop(widget.Caption.Line()), "From "+games+" games.", widget.Caption)
	}
	column.CutTop(widget.Gap)
	if row := column.TakeTop(widget.Control); c.ButtonLeft(&row, leave) {
		s.endSearch()
	}
}

// showSuggestion has a button that puts the suggestion in the place of any other that was tried.
func (s *Screen) showSuggestion(c *widget.Context, column *widget.Rect, offered *suggestion) {
	const buttonWidth, padding = 11 * widget.Gap, 1.25 * widget.Gap
	result, color := offered.result, widget.Accent
	if !offered.enough {
		result, color = result+": nearer, but not enough", widget.Warning
	}
	width := column.W - buttonWidth - 2*padding - widget.Gap
	resultHeight := c.TextHeight(result, widget.Caption, width)
	r := column.TakeTop(c.TextHeight(offered.changes, widget.Strong, width) + resultHeight + 1.5*widget.Gap)
	c.Box(r, widget.Raised)
	r = r.Pad(padding, 0.75*widget.Gap)
	try := widget.Button{Label: "Try " + offered.changes, Text: "Try it"}
	if reflect.DeepEqual(s.changed.Armies, offered.scenario.Armies) && slices.Equal(s.changed.Changes, offered.scenario.Changes) {
		try.Text, try.Icon, try.Selected = "In use", widget.IconCheck, true
	}
	if c.Button(r.TakeRight(buttonWidth).Centered(buttonWidth, widget.Control), try) {
		s.changed = offered.scenario
		s.replay()
	}
	c.Paragraph(new(r.CutBottom(resultHeight)), result, widget.Caption.In(color))
	c.Paragraph(&r, offered.changes, widget.Strong)
}

func (s *Screen) endSearch() {
	if s.search != nil {
		s.search.stop()
		s.search = nil
	}
}
