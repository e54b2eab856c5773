package setup

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/rules"
	"skirmish/game/scenario"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/armybuilder"
	"skirmish/game/ui/kit/filepicker"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

const controlWidth = armybuilder.ControlWidth

func (s *Screen) options(app *ui.App, c *widget.Context, r widget.Rect) {
	chosen := &s.plan.Scenario
	before := *chosen
	c.Area(r, &s.scrolls.options, func(column *widget.Rect) {
		c.Section(column, "Battle")
		s.mapRow(app, c, column)
		c.Stepper(c.FormRow(column, "Rounds", "After the last round, the higher score wins.", controlWidth),
			"Rounds", &chosen.Rounds, widget.Range{Min: 1, Max: battle.MaxRounds})
		armybuilder.Budget(c, column, chosen)
		if len(app.Library.CostSets()) > 1 || chosen.Costs != nil && chosen.Costs.ID != tournamentID { // the designer has sets of their own
			armybuilder.Costs(c, column, app.Library, chosen)
		}
		c.Section(column, "Side-modules")
		if on := !chosen.GoalsOff; chosen.HasGoals() {
			toggle(c, column, "Goals and starts", "The scenario's own goals, fixed starts and reinforcements. They are written for its map and armies.", &on)
			chosen.GoalsOff = !on
		}
		toggle(c, column, "Mission Cards", "Secret tasks that score victory points, and weather.", &chosen.Missions)
		toggle(c, column, "Mission Command", "Each round also has one turn of the card game, whose missions score victory points.", &chosen.MissionCommand)
		c.Section(column, "Switches")
		Switches(c, column, app.Library, chosen)
	})
	if before.Costs != chosen.Costs {
		s.ruleSet = costSetID(chosen.Costs)
	}
	s.edited = s.edited || !reflect.DeepEqual(before, *chosen)
}

// Switches cuts a row off a column for each switch of a scenario, and reports whether the player changed one.
func Switches(c *widget.Context, column *widget.Rect, library *scenario.Library, s *scenario.Scenario) (changed bool) {
	inForce, ofSet := library.Rules(*s), library.Rules(scenario.Scenario{Costs: s.Costs})
	for _, rule := range rules.All() {
		if !rule.Switch {
			continue
		}
		if value := switchRow(c, column, rule, rule.Value(&inForce)); value != rule.Value(&inForce) {
			*s, _ = s.WithRule(rule.Name, value) // the controls offer only valid values
			if value == rule.Value(&ofSet) {
				delete(s.Rules, rule.Name) // put back, it follows the rule set again
			}
			changed = true
		}
	}
	return changed
}

func (s *Screen) mapRow(app *ui.App, c *widget.Context, column *widget.Rect) {
	r := c.FormRow(column, "Map", "", column.W-6*widget.Gap)
	if c.ButtonRight(&r, widget.Button{Label: "Random map", Icon: widget.IconDice, IconOnly: true, Tip: "A new, fair map of the same size and theme."}) {
		old := s.plan.Scenario.Board
		if generated, err := hexmap.Generate(old.Width, old.Height, rand.Uint64()); !app.Report(err) {
			s.plan.Scenario.Board = generated.WithTheme(old.Theme)
		}
	}
	if c.Button(r, widget.Button{Label: "Map: " + s.plan.Scenario.Board.Name, Text: s.plan.Scenario.Board.Name, Icon: widget.IconHex}) {
		filepicker.Choose(app, "Choose a map", filepicker.AllMaps(app), func(e filepicker.Entry[scenario.Map]) {
			s.plan.Scenario.Board, s.edited = e.Value.Board, true
		})
	}
}

func toggle(c *widget.Context, column *widget.Rect, label, tip string, on *bool) {
	row := column.TakeTop(widget.Control)
	c.Toggle(row, label, on)
	c.Tooltip(row, label+"\n"+tip)
}

// switchRow shows a switch with the control that suits it, and returns its value afterwards.
func switchRow(c *widget.Context, column *widget.Rect, rule rules.Rule, value string) string {
	name := rulebook.RuleName(rule)
	if on, err := strconv.ParseBool(value); err == nil && rule.Options != nil {
		toggle(c, column, name, rule.Text, &on)
		return strconv.FormatBool(on)
	}
	r := c.FormRow(column, name, name+"\n"+rule.Text, controlWidth)
	if at := slices.Index(rule.Options, value); at >= 0 {
		c.Choice(r, name, rule.Options, &at)
		return rule.Options[at]
	}
	number, _ := strconv.Atoi(value) // a switch with no options is a number
	c.Stepper(r, name, &number, widget.Range{Min: rule.Min, Max: rule.Max})
	return strconv.Itoa(number)
}
