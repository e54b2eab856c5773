package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"skirmish/game/engine/rules"
	"skirmish/game/lab/pricing"
	"skirmish/game/lab/pricing/formula"
	"skirmish/game/lab/stats"
	"skirmish/units"
)

// Formula tells what each stat and ability is worth, and how to price a card by hand.
func Formula(f *pricing.FittingResult, origin Origin) *Page {
	terms, typical := newTable("Term", "Points", "Low", "High", "In the formula"), formula.Typical()
	var ofStats, others []pricing.Term
	for _, t := range f.Terms {
		if _, isStat := formula.StatOf(t.Name); isStat {
			ofStats = append(ofStats, t)
		} else {
			others = append(others, t)
		}
	}
	var rows []interval
	for colour, group := range [][]pricing.Term{ofStats, others} {
		slices.SortStableFunc(group, func(a, b pricing.Term) int { return cmp.Compare(b.Points, a.Points) })
		for _, t := range group {
			terms.add(t.Name, tenths(t.Points), tenths(t.Low), tenths(t.High), termText(f.Formula, t.Name))
			// The chart's axis is in hundredths.
			rows = append(rows, interval{t.Name, stats.Estimate{Value: t.Points / 100, Low: t.Low / 100, High: t.High / 100}, armyColours[1-colour]})
		}
	}
	var card []string
	for _, stat := range typical.CombatStats() {
		card = append(card, fmt.Sprint(stat, " ", stat.Of(&typical)))
	}
	estimates := newTable("Unit", "Printed", "Estimate", "Change")
	for _, u := range f.Units {
		estimates.add(u.Unit, u.Printed, whole(u.Points), growth(u.Points/float64(u.Printed)-1))
	}
	return &Page{
		Title: "What stats and abilities are worth", Data: terms,
		Verdict: noFight(f.Bloodless, f.Games, "") + fmt.Sprintf("On a plain card worth %.0f points, the dearest stat is %s a point, and the dearest ability or trait %s, in %s.",
			f.Typical, termWorth(ofStats[0]), termWorth(others[0]), played(f.Games, f.Method)),
		Facts: append(origin.facts(f.Method, f.Games), Fact{"Maps", list(f.Maps)}, Fact{"Anchors", list(f.Anchors)}),
		Sections: []Section{
			{
				Heading: "Each term", Table: terms, chart: intervalChart(rows, scale{"Points added to the plain card", "%+.0f", 0, 0, -10, 10}),
				Text:    fmt.Sprintf("That card has %s. Stats multiply, so most terms are worth more on a stronger one.", list(card)),
				caption: "Stats are orange. Bars are 95% intervals.",
			},
			{
				Heading: "The formula", Points: partTexts(f.Formula),
				Text: "Cost = Taper × ln(1 + Might / Taper) + Support, where Might = Body × √(Shots + Blows + Grenades + Rockets + C-4). " +
					"Each ability and trait then changes these as the table says:",
			},
			{Heading: "The roster by the formula", Text: anchorText(f.Scale) + " The price command measures a card itself.", Table: estimates},
		},
	}
}

func termWorth(t pricing.Term) string {
	return fmt.Sprintf("%s, at %.0f (%.0f to %.0f)", t.Name, t.Points, t.Low, t.High)
}

// partTexts spell out each part for a card with no abilities or traits.
func partTexts(f *formula.Formula) (texts []string) {
	when := map[formula.Part]string{
		formula.Shots: ", without " + units.RocketLaunching.String(), formula.Grenades: ", if it has any",
		formula.Rockets: ", with " + units.RocketLaunching.String(), formula.C4: ", with " + units.C4.String(),
	}
	for part := range formula.Support {
		texts = append(texts, fmt.Sprintf("%v = %s%s", part, product(f, part, ""), when[part]))
	}
	values := map[formula.Part]float64{}
	for _, n := range f.Numbers {
		if n.With == "" {
			values[n.Part] = n.Value
		}
	}
	return append(texts, "Taper = "+product(f, formula.Taper, ""), fmt.Sprintf("Support = %.1f, plus %.2f × this formula's cost of any figures that it bursts into", values[formula.Support], values[formula.Spawn]),
		"Melee is attack on a card that gives none, and a cost is at least 1")
}

// product writes the factors that a mark, or none, gives a part. It is empty if there are none.
func product(f *formula.Formula, part formula.Part, mark string) string {
	var factors []string
	for _, n := range f.Numbers {
		if n.Part != part || n.With != mark {
			continue
		}
		stat, isStat := formula.StatOf(n.Stat)
		switch offset, divisor := formula.Ratio(stat); {
		case part == formula.Support:
			factors = append(factors, fmt.Sprintf("%+.1f", unsignedZero(n.Value, 10)))
		case !isStat:
			factors = append(factors, fmt.Sprintf("%.4g", math.Exp(n.Value)))
		case math.Abs(n.Value) < 0.005:
			// It would be written as a power of 0.
		case offset == 0 && divisor == 1:
			factors = append(factors, fmt.Sprintf("%v^%.2f", stat, n.Value))
		case offset == 0:
			factors = append(factors, fmt.Sprintf("(%v/%g)^%.2f", stat, divisor, n.Value))
		default:
			factors = append(factors, fmt.Sprintf("((%v+%g)/%g)^%.2f", stat, offset, divisor, n.Value))
		}
	}
	return strings.Join(factors, " × ")
}

// termText says what an ability or a trait does to the parts.
func termText(f *formula.Formula, name string) string {
	var changes []string
	for part := formula.Body; part <= formula.Support; part++ {
		switch factors := product(f, part, name); {
		case factors == "":
		case part == formula.Support:
			changes = append(changes, fmt.Sprint(part, " ", factors))
		default:
			changes = append(changes, fmt.Sprint(part, " × ", factors))
		}
	}
	if usual, free := strings.CutSuffix(name, formula.FreeSuffix); free {
		like := "as " + usual
		if slices.ContainsFunc(f.Numbers, func(n formula.Number) bool { return n.PaysFor() == usual }) {
			like += ", without its factor of stamina"
		}
		changes = append([]string{like}, changes...)
	}
	switch name {
	case units.RocketLaunching.String():
		changes = append([]string{"Rockets in place of Shots"}, changes...)
	case units.C4.String():
		return "adds the part C-4"
	}
	return strings.Join(changes, "; ")
}

// EstimateNote says how far to trust a built-in fit's estimates under some rules, given the abilities that it does not know.
func EstimateNote(f *formula.Formula, r rules.Rules, unknown []string) string {
	const mostNamed = 4
	note := "An estimate comes from a built-in formula, and is usually within 10% of what the price command measures."
	if changes := r.ChangesFrom(&f.Rules); len(changes) > 0 {
		note += " It was fitted under other rules than these."
	}
	if len(unknown) > mostNamed {
		unknown = append(slices.Clone(unknown[:mostNamed]), fmt.Sprintf("and %d more", len(unknown)-mostNamed))
	}
	if len(unknown) > 0 {
		note += " It leaves out " + list(unknown) + ", which that fit never saw."
	}
	return note
}
