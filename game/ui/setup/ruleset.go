package setup

import (
	"slices"
	"strings"

	"skirmish/game/engine/rules"
	"skirmish/game/scenario"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui/kit/widget"
)

// tournamentID names the built-in set that stands beside the printed rules.
const tournamentID = "tournament"

const printedText = "The game as its cards and rule sheet have it: a figure either moves or attacks, and each army acts in turn."

// costSet returns the library's set of an ID. For the printed rules it is nil.
func costSet(library *scenario.Library, id string) *scenario.CostSet {
	sets := library.CostSets()
	if i := slices.IndexFunc(sets, func(set *scenario.CostSet) bool { return set.ID == id }); i >= 0 {
		return sets[i]
	}
	return nil
}

func costSetID(set *scenario.CostSet) string {
	if set == nil {
		return scenario.PrintedCosts
	}
	return set.ID
}

// take makes a scenario the plan's. A rule set that the player has chosen stays in force.
func (s *Screen) take(chosen scenario.Scenario) {
	if s.ruleSet != "" {
		chosen.Costs = costSet(s.library, s.ruleSet)
	}
	s.plan.Scenario, s.edited = chosen, false
}

// ruleSets cuts the choice between the printed and the tournament rules off the bottom of r.
func (s *Screen) ruleSets(c *widget.Context, r *widget.Rect) {
	const padding, leastBriefing, mostLines = 1.5 * widget.Gap, 32 * widget.Gap, 5
	tournament := costSet(s.library, tournamentID)
	offers := []struct {
		set        *scenario.CostSet
		name, text string
	}{{nil, "Printed", printedText}, {tournament, tournament.Name, tournament.Description}}
	height := 0.0
	for _, offer := range offers {
		height = max(height, c.TextHeight(offer.text, widget.Caption, (r.W-widget.Gap)/2-2*padding))
	}
	height = min(height, mostLines*widget.Caption.Line())
	cramped := r.H-height < leastBriefing // the sentences then give way to the map, and become tooltips
	if cramped {
		height = 0
	}
	height += widget.Heading.Line() + 1.5*widget.Gap
	for i, card := range r.TakeBottom(height).Columns(len(offers), widget.Gap) {
		offer, chosen := offers[i], &s.plan.Scenario
		selected := costSetID(offer.set) == costSetID(chosen.Costs)
		c.Box(card, widget.Surface)
		if c.Item(card, "Rules: "+offer.name, selected).Clicked {
			s.ruleSet, chosen.Costs = costSetID(offer.set), offer.set
		}
		if cramped {
			c.Tooltip(card, offer.text)
		}
		card = card.Pad(padding, 0.75*widget.Gap)
		title, color := card.CutTop(widget.Heading.Line()), widget.Muted
		if selected {
			color = widget.Accent
			s.departures(c, &title, offer.set)
			c.Icon(title.TakeLeft(2*widget.Gap), widget.IconCheck, color)
		}
		c.Label(title, offer.name, widget.Heading.In(color))
		if !cramped {
			c.Paragraph(&card, offer.text, widget.Caption)
		}
	}
}

// departures shows where the scenario, the player or a data file has changed a set's rules.
func (s *Screen) departures(c *widget.Context, r *widget.Rect, set *scenario.CostSet) {
	plain, inForce := rules.Default(), s.library.Rules(s.plan.Scenario)
	if set != nil {
		for name, value := range set.Rules {
			_ = plain.Set(name, value) // the library has checked it
		}
	}
	if changes := inForce.ChangesFrom(&plain); len(changes) > 0 {
		label := rulebook.Count(len(changes), "change")
		badge := r.TakeRight(c.BadgeWidth(label))
		c.Tooltip(badge, "Changed for this battle\n"+strings.Join(changes, "\n"))
		c.Badge(&badge, label, widget.Warning)
	}
}
