package armybuilder

import (
	"fmt"
	"slices"
	"strconv"

	"skirmish/game/scenario"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/units"
)

const rowPitch = 5.25 * widget.Gap

// chooseSide offers the sides in a row, or in a list if they are too many for that.
func (s *Screen) chooseSide(c *widget.Context, r widget.Rect, sides []string) {
	options, at := append([]string{"All"}, sides...), 1+slices.Index(sides, s.side)
	choose, width := c.Choice, 0.0
	for _, option := range options {
		width += c.TextWidth(option, widget.Strong) + widget.Gap
	}
	if width > r.W {
		choose = c.Dropdown
	}
	if choose(r, "Side", options, &at) {
		s.scrolls.roster = widget.Scroll{}
	}
	if s.side = options[at]; at == 0 {
		s.side = ""
	}
}

func (s *Screen) rosterPanel(c *widget.Context, r widget.Rect) {
	sides := s.roster.Sides()
	s.chooseSide(c, r.TakeTop(widget.Control), sides)
	cards := s.roster.Fighters(s.side)
	slices.SortStableFunc(cards, func(a, b *units.Unit) int { return slices.Index(sides, a.Side) - slices.Index(sides, b.Side) })
	c.List(r, &s.scrolls.roster, len(cards), rowPitch, func(i int, r widget.Rect) {
		card := cards[i]
		if c.Item(r, card.Name, card == s.card()).Clicked {
			s.shown = card.Name
		}
		r = r.Inset(widget.Gap / 2)
		s.addButton(c, r.TakeRight(r.H), card)
		s.unitRow(c, r, card, fmt.Sprintf("%d pts", card.Cost))
	})
}

// card is the unit on show.
func (s *Screen) card() *units.Unit {
	if card, err := s.roster.Find(s.shown); err == nil {
		return card
	}
	s.shown = s.roster.All()[0].Name
	return s.roster.All()[0]
}

func (s *Screen) addButton(c *widget.Context, r widget.Rect, card *units.Unit) {
	add := widget.Button{Label: "Add " + card.Name, Icon: widget.IconPlus, IconOnly: true}
	larger := s.army.With(card.Name, 1)
	if err := s.roster.Muster(larger, s.scenario.Budget).Err(); err != nil {
		add.Disabled = "With one more, " + err.Error() + "."
	}
	if c.Button(r, add) {
		s.army, s.shown = larger, card.Name
	}
}

func (s *Screen) unitRow(c *widget.Context, r widget.Rect, card *units.Unit, detail string) {
	board.Portrait(c, r.TakeLeft(r.H), card)
	c.Label(r.CutTop(r.H/2+1), card.Name, widget.Strong)
	c.Label(r.TakeLeft(c.TextWidth(detail, widget.Caption)), detail, widget.Caption)
	if card.House {
		c.Label(r, "House", widget.Overline.In(widget.Warning))
	}
}

func (s *Screen) cardPanel(c *widget.Context, r widget.Rect) {
	card := s.card()
	if r.H > 60*widget.Gap {
		stage := r.TakeTop(r.H * 0.26)
		c.Hexagon(stage.Middle(), stage.H/2, widget.Fade(widget.ArmyColor(s.seat), 0.1))
		board.Portrait(c, stage.Inset(widget.Gap), card)
	}
	c.Area(r, &s.scrolls.card, func(column *widget.Rect) {
		board.Card{Unit: card, Rules: &s.rules, Army: s.seat}.Draw(c, column)
		explain := func(name, text string) {
			column.CutTop(widget.Gap)
			c.Paragraph(column, name, widget.Strong)
			c.Paragraph(column, text, widget.Caption)
		}
		if card.Limit > 0 {
			explain("Limited", fmt.Sprintf("An army may hold only %d.", card.Limit))
		}
		for _, tagged := range card.Abilities {
			text, tagText := s.rules.Explain(tagged)
			explain(tagged.Name(), text+" "+tagText)
		}
		for _, trait := range card.Traits {
			explain(trait.String(), s.rules.TraitText(trait))
		}
	})
}

func (s *Screen) armyPanel(app *ui.App, c *widget.Context, r widget.Rect) {
	title := r.TakeTop(widget.Control)
	board.Emblem(c, title.TakeLeft(3*widget.Gap), s.seat)
	c.Field(title, "Army name", &s.name)
	muster := s.roster.Muster(s.army, s.scenario.Budget)
	s.total(c, &r, muster)

	if !s.setByHost {
		terms := widget.Rect{X: r.X, Y: r.Bottom() - 2*widget.Control - widget.Gap, W: r.W, H: 2*widget.Control + widget.Gap}
		r.TakeBottom(terms.H)
		Budget(c, &terms, &s.scenario)
		Costs(c, &terms, app.Library, &s.scenario)
	}

	if err := muster.Err(); err != nil && len(s.army.Squads) > 0 {
		style := widget.Caption.In(widget.Danger)
		faults := r.TakeBottom(min(c.TextHeight(err.Error(), style, r.W), 3*style.Line()))
		c.Paragraph(&faults, err.Error(), style)
	}
	if len(s.army.Squads) == 0 {
		hint := r.Centered(r.W-4*widget.Gap, 3*widget.Body.Line())
		c.Paragraph(&hint, "Add units with + in the list, or roll a random army.", widget.Body.In(widget.Muted).Centered())
	}
	squads := s.army.Squads
	c.List(r, &s.scrolls.army, len(squads), rowPitch, func(i int, r widget.Rect) { s.squadRow(c, r, squads[i]) })
}

func (s *Screen) total(c *widget.Context, r *widget.Rect, muster units.Muster) {
	line := r.CutTop(3 * widget.Gap)
	points, share, color := fmt.Sprintf("%d points", muster.Cost), 0.0, widget.Accent
	if budget := s.scenario.Budget; budget > 0 {
		points, share = fmt.Sprintf("%d of %d points", muster.Cost, budget), float64(muster.Cost)/float64(budget)
	}
	if share > 1 {
		color = widget.Danger
	}
	c.Label(line, points, widget.Heading)
	c.Label(line, rulebook.Count(len(muster.Figures), "figure"), widget.Caption.Right())
	c.Meter(r.TakeTop(widget.Gap/2), share, color)
}

func (s *Screen) squadRow(c *widget.Context, r widget.Rect, squad units.Squad) {
	const button = 3.25 * widget.Gap
	card, err := s.roster.Find(squad.Unit)
	if err != nil {
		card = &units.Unit{Name: squad.Unit} // a saved army's unit that today's data lacks, shown so that it can be removed
	}
	if c.Item(r, "In the army: "+card.Name, false).Clicked {
		s.shown = card.Name
	}
	r = r.Inset(widget.Gap / 2)
	s.addButton(c, r.CutRight(button).Centered(button, button), card)
	c.Label(r.CutRight(button), strconv.Itoa(squad.Count), widget.Strong.Centered())
	if c.Button(r.CutRight(button).Centered(button, button), widget.Button{Label: "Remove " + card.Name, Icon: widget.IconMinus, IconOnly: true}) {
		s.army = s.army.With(squad.Unit, -1)
	}
	s.unitRow(c, r, card, fmt.Sprintf("%d pts", card.Cost*squad.Count))
}

// ControlWidth is the width of the controls in a form that holds Terms.
const ControlWidth = 17 * widget.Gap

// Budget cuts a row for a scenario's budget off r.
func Budget(c *widget.Context, r *widget.Rect, s *scenario.Scenario) {
	const step, most = 50, 100_000
	c.Stepper(c.FormRow(r, "Budget", "The most points that an army may cost. Hold Shift for larger steps.", ControlWidth),
		"Budget", &s.Budget, widget.Range{Max: max(most, s.Budget), Step: step, Zero: "None"})
}

// Costs cuts a row for a scenario's cost set off r.
func Costs(c *widget.Context, r *widget.Rect, library *scenario.Library, s *scenario.Scenario) {
	sets := append([]*scenario.CostSet{nil}, library.CostSets()...)
	chosen := slices.IndexFunc(sets, func(set *scenario.CostSet) bool {
		return set == s.Costs || set != nil && s.Costs != nil && set.ID == s.Costs.ID
	})
	if chosen < 0 {
		chosen, sets = len(sets), append(sets, s.Costs)
	}
	labels, tip := []string{"Printed"}, "The costs on the printed cards."
	for _, set := range sets[1:] {
		labels = append(labels, set.Name)
	}
	if s.Costs != nil {
		tip = s.Costs.Description
	}
	c.Dropdown(c.FormRow(r, "Costs", tip, ControlWidth), "Costs", labels, &chosen)
	s.Costs = sets[chosen]
}
