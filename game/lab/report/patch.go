package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"skirmish/game/lab/patch"
	"skirmish/game/lab/stats"
	"skirmish/game/text/rulebook"
)

var kindHeadings = map[patch.Kind]string{
	patch.Rule: "Rules", patch.Faction: "Factions", patch.Ability: "Abilities", patch.Unit: "Units", patch.MissionCard: "Mission Cards",
	patch.MissionCommand: "Mission Command", patch.CostSet: "Cost sets", patch.Map: "Maps", patch.Army: "Armies",
	patch.Campaign: "Campaigns", patch.Scenario: "Scenarios",
}

// Patch gives the notes on the step from one version of the data to another, which it calls by some names.
func Patch(n *patch.Notes, versions [2]string, origin Origin) *Page {
	page := &Page{
		Title: fmt.Sprintf("Patch notes: %s to %s", versions[0], versions[1]), Verdict: patchVerdict(n), Data: patchTable(n),
		Sections: changeSections(n.Changes), Facts: origin.facts(n.Method, n.Games),
	}
	if len(n.Prices) > 0 {
		page.Sections = append(page.Sections, repricedSection(n.Prices))
	}
	if n.Unpriced != "" {
		page.Sections = append(page.Sections, Section{Heading: "Prices", Text: "There are no prices, since " + n.Unpriced + "."})
	}
	if len(n.Scenarios) > 0 {
		page.Sections = append(page.Sections, rematchSection(n.Scenarios))
	}
	return page
}

// changeSections has a list for each kind of thing, with a line for each thing.
func changeSections(changes []patch.Change) (sections []Section) {
	for i, change := range changes {
		heading := kindHeadings[change.Kind]
		at := slices.IndexFunc(sections, func(s Section) bool { return s.Heading == heading })
		if at < 0 {
			at, sections = len(sections), append(sections, Section{Heading: heading, Titled: true})
		}
		if s := &sections[at]; i > 0 && changes[i-1].Kind == change.Kind && changes[i-1].Subject == change.Subject {
			s.Points[len(s.Points)-1] += "; " + change.Text
		} else {
			s.Points = append(s.Points, change.Subject+strings.Replace(": "+change.Text, ": new: ", " is new: ", 1))
		}
	}
	return sections
}

func patchVerdict(n *patch.Notes) string {
	sentences := []string{"The two versions are the same."}
	if len(n.Changes) > 0 {
		sentences[0] = "The patch makes " + rulebook.Count(len(n.Changes), "change") + "."
	}
	if len(n.Changes) > 0 && len(n.Scenarios) > 0 {
		sentences = append(sentences, scoresFinding(n.Scenarios))
	}
	off := func(p patch.UnitPrice) float64 {
		return math.Abs(math.Log(max(p.After.Fair.Value, 1) / float64(p.After.Cost)))
	}
	changed := slices.DeleteFunc(slices.Clone(n.Prices), func(p patch.UnitPrice) bool { return !p.Changed || p.After == nil })
	if len(changed) > 0 {
		p, which := slices.MaxFunc(changed, func(a, b patch.UnitPrice) int { return cmp.Compare(off(a), off(b)) }), ""
		if len(changed) > 1 {
			which = "Furthest from fair of the changed units, "
		}
		sentences = append(sentences, fmt.Sprintf("%s%s costs %d and is worth %.0f (%.0f to %.0f).",
			which, p.Unit, p.After.Cost, p.After.Fair.Value, p.After.Fair.Low, p.After.Fair.High))
	}
	if n.Games > 0 {
		sentences = append(sentences, "The figures are from "+played(n.Games, n.Method)+".")
	}
	return strings.Join(sentences, " ")
}

func scoresFinding(scores []patch.ScenarioScore) string {
	moved := slices.DeleteFunc(slices.Clone(scores), func(s patch.ScenarioScore) bool { return !s.Moved() })
	if len(moved) == 0 {
		return "No scenario's score moves beyond luck."
	}
	most := slices.MaxFunc(moved, func(a, b patch.ScenarioScore) int {
		return cmp.Compare(math.Abs(a.Change.Value), math.Abs(b.Change.Value))
	})
	where := most.Scenario
	if len(moved) > 1 {
		where = fmt.Sprintf("%d of %d scenarios, most in %s", len(moved), len(scores), most.Scenario)
	}
	return fmt.Sprintf("The score moves beyond luck in %s, where %s goes from %v to %v.",
		where, most.Armies[0], Percent(most.Before.Value), Percent(most.After.Value))
}

// cellsOf gives an estimate's three cells, which are blank if there is none.
func cellsOf[Cell ~float64](e *stats.Estimate) []any {
	if e == nil {
		return []any{blank{}, blank{}, blank{}}
	}
	return []any{Cell(e.Value), Cell(e.Low), Cell(e.High)}
}

// costAndFair gives a price's cell for its cost, and its fair cost, which is nil if there is no price.
func costAndFair(p *patch.Price) (any, *stats.Estimate) {
	if p == nil {
		return blank{}, nil
	}
	return p.Cost, &p.Fair
}

func repricedSection(prices []patch.UnitPrice) Section {
	t := newTable("Unit", "Cost before", "after", "Fair before", "after", "Low", "High", "")
	var rows []pair
	for _, changed := range []bool{true, false} {
		for _, p := range prices {
			if p.Changed != changed {
				continue
			}
			oldCost, oldFair := costAndFair(p.Before)
			cost, fair := costAndFair(p.After)
			t.add(slices.Concat([]any{p.Unit, oldCost, cost}, cellsOf[whole](oldFair)[:1], cellsOf[whole](fair), []any{map[bool]string{true: "changed"}[changed]})...)
			if changed {
				rows = append(rows, pair{p.Unit, markupOf(p.Before), markupOf(p.After)})
			}
		}
	}
	return Section{
		Heading: "Prices", Table: t, chart: pairChart(rows, markupScale, beforeAndAfter),
		Text: "Low and high are the 95% interval of the fair cost after. That of an unchanged unit moves by luck, or with the rules and the units that it meets.",
	}
}

var beforeAndAfter = [2]string{"Before", "After"}

// markupOf is how far a cost should move, as a fraction of itself.
func markupOf(p *patch.Price) *stats.Estimate {
	if p == nil {
		return nil
	}
	cost := float64(p.Cost)
	return &stats.Estimate{Value: p.Fair.Value/cost - 1, Low: p.Fair.Low/cost - 1, High: p.Fair.High/cost - 1}
}

func rematchSection(scores []patch.ScenarioScore) Section {
	t := newTable("Scenario", "Score of", "Before", "After", "Change", "Low", "High", "")
	var rows []pair
	var faults []string
	for _, s := range scores {
		remark := ""
		switch {
		case s.Moved():
			remark = "beyond luck"
		case s.Change == nil && s.Before != nil && s.After != nil:
			remark = "the same battle"
		}
		t.add(slices.Concat([]any{s.Scenario, s.Armies[0]}, cellsOf[Percent](s.Before)[:1], cellsOf[Percent](s.After)[:1], cellsOf[points](s.Change), []any{remark})...)
		rows = append(rows, pair{s.Scenario, s.Before, s.After})
		for _, fault := range s.Faults {
			faults = append(faults, s.Scenario+": "+strings.ReplaceAll(fault, "\n", "; ")+".")
		}
	}
	return Section{
		Heading: "Scores", Text: "Both versions of a scenario play the same dice. The changes' 95% intervals hold all at once.", Points: faults,
		Table: t, chart: pairChart(rows, scoreScale, beforeAndAfter), caption: scoreCaption,
	}
}

// patchTable has a row for each change, price and score, for a spreadsheet.
func patchTable(n *patch.Notes) *Table {
	t := newTable("Kind", "Subject", "Change", "Before", "Low", "High", "After", "Low", "High")
	for _, change := range n.Changes {
		t.add(slices.Concat([]any{string(change.Kind), change.Subject, change.Text}, cellsOf[whole](nil), cellsOf[whole](nil))...)
	}
	for _, p := range n.Prices {
		_, before := costAndFair(p.Before)
		_, after := costAndFair(p.After)
		t.add(slices.Concat([]any{"fair cost", p.Unit, ""}, cellsOf[whole](before), cellsOf[whole](after))...)
	}
	for _, s := range n.Scenarios {
		t.add(slices.Concat([]any{"score", s.Scenario, strings.Join(s.Faults, "; ")}, cellsOf[Percent](s.Before), cellsOf[Percent](s.After))...)
	}
	return t
}
