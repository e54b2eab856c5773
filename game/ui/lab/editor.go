package lab

import (
	"fmt"
	"slices"
	"strconv"

	"skirmish/assets/art"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/game/ui/setup"
	"skirmish/units"
)

// editor is the column in which a card or a switch is changed.
func (s *Screen) editor(c *widget.Context, column *widget.Rect) {
	roster, _ := s.library.Roster(s.changed) // restart has reported any fault
	// The battle's own units come first.
	var listed []string
	add := func(card *units.Unit) {
		if !slices.Contains(listed, card.Name) {
			listed = append(listed, card.Name)
		}
	}
	for _, army := range s.changed.Armies {
		for _, card := range roster.Muster(army, 0).Figures {
			for _, u := range roster.AddSpawn([]units.Unit{*card}, card) {
				add(&u)
			}
		}
	}
	fielded := len(listed)
	for _, card := range roster.All() {
		add(card)
	}
	at := max(0, slices.Index(listed, s.unit))
	row := column.TakeTop(widget.Control)
	portrait := row.TakeLeft(row.H)
	c.Dropdown(row, "Unit", listed, &at)
	s.unit = listed[at]
	card, _ := roster.Find(s.unit)
	if board.Portrait(c, portrait, card); at >= fielded {
		c.Label(column.TakeTop(widget.Caption.Line()), "Not in this battle", widget.Caption)
	}
	if !card.IsStructure() {
		s.estimate(c, column, card, roster)
	}
	s.stats(c, column, card)
	s.abilities(c, column, card)
	c.Section(column, "Switches")
	if setup.Switches(c, column, s.library, &s.changed) {
		s.restart()
	}
}

func (s *Screen) edit(key, operator, value string) {
	s.changed = s.changed.WithChange(units.Change{Unit: s.unit, Key: key, Operator: operator, Value: value})
	s.restart()
}

// original is a card as the Before has it or, if it is not in that battle, as the files do.
func (s *Screen) original(card *units.Unit) *units.Unit {
	if s.before != nil {
		cards := s.before.Battle.Cards
		if i := slices.IndexFunc(cards, func(u units.Unit) bool { return u.Name == card.Name }); i >= 0 {
			return &cards[i]
		}
	}
	roster, _ := s.library.Roster(s.base)
	unedited, _ := roster.Find(card.Name) // edits add no card
	return unedited
}

func (s *Screen) stats(c *widget.Context, column *widget.Rect, card *units.Unit) {
	const costStep = 5
	was := s.original(card)
	for stat := range units.StatCount {
		name, value := rulebook.StatName(stat), stat.Of(card)
		row := column.CutTop(widget.Control - 2)
		column.CutTop(widget.Gap / 2)
		var span widget.Range
		if span.Min, span.Max = stat.Bounds(); stat == units.Cost {
			span.Step = costStep
		}
		if c.Stepper(row.TakeRight(14*widget.Gap), name, &value, span) {
			s.edit(stat.String(), "=", strconv.Itoa(value))
		}
		c.Tooltip(row, rulebook.StatText(stat))
		c.Art(row.TakeLeft(2*widget.Gap), art.Icon(stat.String()), widget.Muted)
		c.Label(row, name, widget.Body)
		if value != stat.Of(was) {
			c.Label(row, fmt.Sprint("was ", stat.Of(was)), widget.Caption.In(widget.Accent).Right())
		}
	}
}

func (s *Screen) abilities(c *widget.Context, column *widget.Rect, card *units.Unit) {
	column.CutTop(widget.Gap)
	c.Section(column, "Abilities")
	rules := s.library.Rules(s.changed)
	for _, tagged := range card.Abilities {
		row := column.CutTop(widget.Control - widget.Gap/2)
		name := tagged.Name()
		if c.Button(row.TakeRight(row.H), widget.Button{Label: "Remove " + name, Icon: widget.IconClose, IconOnly: true, Kind: widget.Quiet}) {
			s.edit("abilities", "-=", name)
		}
		text, _ := rules.Explain(tagged)
		c.Tooltip(row, text)
		c.Art(row.TakeLeft(2*widget.Gap), art.Icon(tagged.Icon()), widget.Muted)
		c.Label(row, tagged.String(), widget.Body)
	}
	// An ability that was taken off comes back with the tag that it had.
	var lacking []string
	roster, _ := s.library.Roster(s.changed)
	for _, offered := range roster.Abilities() {
		for _, had := range s.original(card).Abilities {
			if had.Same(offered) {
				offered = had
			}
		}
		if !slices.ContainsFunc(card.Abilities, offered.Same) {
			lacking = append(lacking, offered.String())
		}
	}
	column.CutTop(widget.Gap / 2)
	if none := -1; c.Dropdown(column.TakeTop(widget.Control), "Add an ability", lacking, &none) {
		s.edit("abilities", "+=", lacking[none])
	}
}
