package report

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/game/lab/pricing/rebalance"
	"skirmish/game/lab/stats"
	"skirmish/game/text/rulebook"
)

// RebalancedUnits tells what changes make units fair at their costs.
func RebalancedUnits(r *rebalance.UnitsResult, origin Origin) *Page {
	table := newTable("Unit", "Cost", "Answer", "Worth", "Low", "High", "Fair", "Changes")
	var (
		rows []interval
		fair []string
	)
	for _, u := range r.Units {
		if u.Fair && len(r.Units) > 1 {
			fair = append(fair, fmt.Sprintf("%s (%.0f for %d)", u.Unit, u.Worth.Value, u.Cost))
			continue
		}
		for i, v := range slices.Concat([]rebalance.Version{u.Version}, u.Answers) {
			label, number, changes, colour := u.Unit+" as it is", any(blank{}), "as it is", armyColours[1]
			if i > 0 {
				label, number, changes, colour = list(v.Changes), i, list(v.Changes), armyColours[0]
			}
			cost := float64(u.Cost)
			table.add(u.Unit, u.Cost, number, whole(v.Worth.Value), whole(v.Worth.Low), whole(v.Worth.High), yesOrNo(v.Fair), changes)
			rows = append(rows, interval{label, stats.Estimate{Value: v.Worth.Value/cost - 1, Low: v.Worth.Low/cost - 1, High: v.Worth.High/cost - 1}, colour})
		}
	}
	page := &Page{
		Title: "Changes that make units fair", Verdict: unitsVerdict(r), Data: changesTable(r.Changes),
		Facts: append(origin.facts(r.Method, r.Games), Fact{"Maps", list(r.Maps)}, Fact{"Anchors", list(r.Anchors)}),
	}
	if len(table.Rows) > 0 {
		page.Sections = append(page.Sections, Section{
			Heading: "The answers", Table: table, chart: intervalChart(rows, scale{"Worth against cost", "%+.0f%%", 0, 100 * r.Within, -20, 20}),
			Text:    fmt.Sprintf("A unit is fair if it is worth its cost to within %.3g%%. Each answer was priced on games of its own. %s", 100*r.Within, anchorText(r.Scale)),
			caption: "Each unit is orange, and its answers follow in blue. The band is fair. Bars are 95% intervals.",
		})
	}
	if len(fair) > 0 {
		page.Sections = append(page.Sections, Section{Heading: "Left alone", Text: "Fair as they are, with their worth for their cost: " + list(fair) + "."})
	}
	return page
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

func changesTable(changes []rebalance.Change) *Table {
	t := newTable("Unit", "Stat", "From", "To", "Army")
	for _, c := range changes {
		t.add(c.Unit, c.Stat, c.From, c.To, c.Army)
	}
	return t
}

func unitsVerdict(r *rebalance.UnitsResult) string {
	games := played(r.Games, r.Method)
	if len(r.Units) == 1 {
		return fmt.Sprintf("%s That took %s.", UnitVerdict(r.Units[0]), games)
	}
	var unfair, stuck []string
	for _, u := range r.Units {
		if !u.Fair {
			unfair = append(unfair, u.Unit)
		}
		if !u.Fair && (len(u.Answers) == 0 || !u.Answers[0].Fair) {
			stuck = append(stuck, u.Unit)
		}
	}
	switch {
	case len(unfair) == 0:
		return fmt.Sprintf("All %d units are fair at their costs, in %s.", len(r.Units), games)
	case len(stuck) == 0 && slices.ContainsFunc(r.Units, func(u rebalance.Unit) bool { return !u.Chosen().Fair }):
		return fmt.Sprintf("The cost is unfair for %d of %d units, in %s. The first answers put that right, but not all of those chosen do.", len(unfair), len(r.Units), games)
	case len(stuck) == 0:
		return fmt.Sprintf("The cost is unfair for %d of %d units, which %s to stats put right, in %s.",
			len(unfair), len(r.Units), rulebook.Count(len(r.Changes), "change"), games)
	}
	return fmt.Sprintf("The cost is unfair for %d of %d units, in %s. No fair version was found of %s: unlock a stat, or change the cost or abilities.",
		len(unfair), len(r.Units), games, list(stuck))
}

// UnitVerdict says what one unit is worth, and gives its chosen answer.
func UnitVerdict(u rebalance.Unit) string {
	worth := func(v rebalance.Version) string {
		return fmt.Sprintf("is worth %.0f (%.0f to %.0f)", v.Worth.Value, v.Worth.Low, v.Worth.High)
	}
	text := fmt.Sprintf("%s costs %d and %s", u.Unit, u.Cost, worth(u.Version))
	switch {
	case u.Fair:
		return text + ", so it needs no change."
	case len(u.Answers) == 0:
		return text + ". No change was found that brings it nearer: unlock a stat, or change the cost or abilities."
	case !u.Answers[0].Fair:
		return fmt.Sprintf("%s. No fair version was found; the nearest, with %s, %s.", text, list(u.Answers[0].Changes), worth(u.Answers[0]))
	}
	chosen := u.Chosen()
	if text += fmt.Sprintf(". With %s it %s", list(chosen.Changes), worth(chosen)); !chosen.Fair {
		return text + ", which is not yet fair, as the first answer is."
	}
	return text + "."
}

// RebalancedArmies tells what changes to its armies make a scenario even.
func RebalancedArmies(r *rebalance.ArmiesResult, origin Origin) *Page {
	table := newTable("Answer", "Score", "Low", "High", "Even", "Costs", "Changes")
	var rows []interval
	for i, l := range slices.Concat([]rebalance.Lineup{r.Before}, r.Answers) {
		number, changes, colour := "", "as it is", armyColours[1]
		if i > 0 {
			number, changes, colour = fmt.Sprint(i), ArmyChanges(l.Changes), armyColours[0]
		}
		table.add(scoreCells(number, l.Score, yesOrNo(l.Even), fmt.Sprintf("%d and %d", l.Costs[0], l.Costs[1]), changes)...)
		rows = append(rows, interval{changes, l.Score, colour})
	}
	verdict := fmt.Sprintf("%s scored %s in %s", r.Armies[0], WithInterval(r.Before.Score), r.Scenario)
	switch {
	case r.Before.Even:
		verdict += ", so it needs no change."
	case len(r.Answers) == 0:
		verdict += ". No legal change was found that brings it nearer to even."
	case !r.Answers[0].Even:
		verdict += fmt.Sprintf(". No even armies were found; the nearest (%s) give %s.", ArmyChanges(r.Answers[0].Changes), WithInterval(r.Answers[0].Score))
	default:
		verdict += fmt.Sprintf(". With other armies (%s) it scores %s.", ArmyChanges(r.Answers[0].Changes), WithInterval(r.Answers[0].Score))
	}
	return &Page{
		Title: "Armies that make " + r.Scenario + " even", Verdict: fmt.Sprintf("%s That took %s.", verdict, played(r.Games, r.Method)),
		Data: changesTable(r.Changes), Facts: origin.facts(r.Method, r.Games),
		Sections: []Section{{
			Heading: "The answers", Table: table, chart: scoreChart(rows), caption: scoreCaption,
			Text: fmt.Sprintf("Scores are those of %s, and each answer's is from games that did not choose it. From 45%% to 55%% is even.", r.Armies[0]),
		}},
	}
}

// ArmyChanges lists changes to the numbers of figures, under their armies' names.
func ArmyChanges(changes []rebalance.Change) string {
	var text strings.Builder
	for i, c := range changes {
		switch {
		case i == 0:
			text.WriteString(c.Army + ": ")
		case c.Army != changes[i-1].Army:
			text.WriteString("; " + c.Army + ": ")
		default:
			text.WriteString(", ")
		}
		text.WriteString(c.String())
	}
	return text.String()
}
