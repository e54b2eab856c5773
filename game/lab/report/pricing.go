package report

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/game/lab/pricing"
	"skirmish/game/lab/stats"
	"skirmish/game/text/rulebook"
)

// Price tells what each unit should cost.
func Price(p *pricing.PricingResult, origin Origin) *Page {
	table := newTable("Unit", "Printed", "Fair", "Low", "High", "Change")
	for _, price := range p.Prices {
		table.add(price.Unit, price.Printed, whole(price.Fair), whole(price.Low), whole(price.High), growth(markup(price).Value))
	}
	ranked := slices.SortedStableFunc(slices.Values(p.Prices), func(a, b pricing.Price) int { return cmp.Compare(markup(b).Value, markup(a).Value) })
	var rows []interval
	for _, price := range ranked {
		rows = append(rows, interval{price.Unit, markup(price), priceColour(price)})
	}
	page := &Page{
		Title: "Fair costs", Verdict: noFight(p.Bloodless, p.Games, "") + priceVerdict(p, ranked), Data: table,
		Facts: append(origin.facts(p.Method, p.Games), Fact{"Maps", list(p.Maps)}, Fact{"Budgets", list(p.Budgets)}, Fact{"Anchors", list(p.Anchors)}),
		Sections: []Section{
			{Heading: "Printed against fair", Text: anchorText(p.Scale), Table: table, chart: priceChart(p.Prices),
				caption: "Above the line a unit is a bargain, and below it too dear. Bars are 95% intervals."},
			{Heading: "How far each cost should move", Detail: true, chart: markupChart(rows)},
		},
	}
	if !p.Precise {
		page.Sections = append(page.Sections, Section{Text: "Not every interval is as narrow as was asked: that takes more games."})
	}
	if p.Check != nil {
		page.Sections = append(page.Sections, checkSection(p.Check))
	}
	return page
}

func anchorText(p pricing.Scale) string {
	const mostNamed = 4
	anchors := list(p.Anchors)
	if len(p.Anchors) > mostNamed {
		anchors = fmt.Sprintf("the %d anchor cards", len(p.Anchors))
	}
	return fmt.Sprintf("Prices are scaled to keep the total cost of %s at %s.", anchors, Thousands(p.AnchorCost))
}

func checkSection(c *pricing.Check) Section {
	text := fmt.Sprintf("Over %d fresh matchups of equal cost, win rates spread by %.1f points under printed costs and %.1f under fair costs: ",
		c.Matchups, 100*c.PrintedSpread, 100*c.FairSpread)
	if c.Cut.Holds(0) {
		text += "a difference that may be luck."
	} else {
		text += fmt.Sprintf("a cut of %.0f%% (%.0f%% to %.0f%%).", 100*c.Cut.Value, 100*c.Cut.Low, 100*c.Cut.High)
	}
	text += fmt.Sprintf("\nOf those %.1f points, error in the prices makes %.1f, and units that counter or help each other make %.1f; spreads add as squares. "+
		"The luck of so few games for each matchup, %.1f points, has been taken out.", 100*c.FairSpread, 100*c.PriceError, 100*c.Counters, 100*c.Luck)
	if c.House {
		text += "\nThose armies hold house units, whose costs already come from the lab; --no-house checks the printed roster alone."
	}
	return Section{Heading: "The check on fresh armies", Text: text, chart: spreadChart(c), caption: "Each matchup's observed score, luck included."}
}

// markup is how far a cost should move, as a fraction of the printed one.
func markup(p pricing.Price) stats.Estimate {
	printed := float64(p.Printed)
	return stats.Estimate{Value: p.Fair/printed - 1, Low: p.Low/printed - 1, High: p.High/printed - 1}
}

func priceVerdict(p *pricing.PricingResult, ranked []pricing.Price) string {
	worth := func(price pricing.Price) string {
		return fmt.Sprintf("%s, printed at %d, is worth %.0f (%.0f to %.0f)", price.Unit, price.Printed, price.Fair, price.Low, price.High)
	}
	if len(ranked) == 1 {
		return fmt.Sprintf("%s, in %s.", worth(ranked[0]), played(p.Games, p.Method))
	}
	wrong := 0
	for _, price := range ranked {
		if !markup(price).Holds(0) {
			wrong++
		}
	}
	return fmt.Sprintf("The printed cost of %d of %d units lies outside the fair interval, in %s. At the extremes, %s and %s.",
		wrong, len(ranked), played(p.Games, p.Method), worth(ranked[0]), worth(ranked[len(ranked)-1]))
}

// Exploit tells which armies are the most abusive.
func Exploit(e *pricing.ExploitResult, origin Origin) *Page {
	best, bestRows := contenders(e.Armies)
	massed, massedRows := contenders(e.Massed)
	top := e.Armies[0]
	page := &Page{
		Title: fmt.Sprintf("The most abusive armies at %d points", e.Budget),
		Verdict: noFight(e.Bloodless, e.Games, "") + fmt.Sprintf(
			"The most abusive army found within %d points is %s, which costs %d. It scores %s against random legal armies of that budget, after %s.",
			e.Budget, list(top.Units), top.Cost, WithInterval(top.Score), played(e.Games, e.Method)),
		Sections: []Section{
			{Heading: "The best armies found", Table: best, chart: scoreChart(bestRows), caption: scoreCaption},
		},
		Data: best, Facts: append(origin.facts(e.Method, e.Games), Fact{"Maps", list(e.Maps)}),
	}
	if len(e.Massed) > 0 {
		page.Sections = append(page.Sections, Section{
			Heading: "One unit, massed", Table: massed, chart: scoreChart(massedRows),
			Text: fmt.Sprintf("As many of one unit as is legal, in zones that hold %s:", rulebook.Count(e.MostFigures, "figure")),
		})
	}
	if len(e.Copies) > 0 {
		page.Sections = append(page.Sections, copiesSections(e.Copies)...)
	}
	if e.Confirmed {
		page.Sections[0].Text = "The first army led the rest, perhaps by luck, so its score is from further games."
	} else {
		page.Verdict += " The search was cut short, so these scores come from the games that chose the armies, and flatter them."
	}
	return page
}

// copiesSections say which units beat their price when massed, and what further copies of each are worth.
func copiesSections(all []pricing.Copies) []Section {
	worth := func(e *stats.Estimate) any {
		if e == nil {
			return blank{}
		}
		return fmt.Sprintf("%v ± %v", whole(unsignedZero(e.Value, 1)), whole(e.HalfWidth()))
	}
	cures := Section{Heading: "Where massing beats the price", Text: "With the rest of an army spent at random, no number of any one unit clearly scores over 55%."}
	table := newTable("Unit", "Cost", "First copy", "Fifth", "Most", "The last")
	for _, c := range slices.SortedStableFunc(slices.Values(all), func(a, b pricing.Copies) int { return cmp.Compare(b.Score.Value, a.Score.Value) }) {
		table.add(c.Unit, c.Cost, worth(&c.First), worth(c.Fifth), c.Most, worth(&c.Last))
		if c.Cure != nil {
			cures.Text = "With the rest of an army spent at random, massing these beats their price. Either cure keeps every number of them to 55%:"
			cures.Points = append(cures.Points, fmt.Sprintf("%dx %s scores %s. Limit it to %d, or charge %d more for each beyond that.",
				c.Best, c.Unit, WithInterval(c.Score), c.Cure.Limit, c.Cure.Surcharge))
		}
	}
	return []Section{cures, {Heading: "What further copies are worth", Text: "What a copy adds to an army, in points spent at random:", Table: table}}
}

func contenders(armies []pricing.Contender) (*Table, []interval) {
	t := newTable("Side", "Score", "Low", "High", "Cost", "Army")
	var rows []interval
	for _, a := range armies {
		t.add(scoreCells(a.Side, a.Score, a.Cost, list(a.Units))...)
		rows = append(rows, interval{list(a.Units), a.Score, armyColours[0]})
	}
	return t, rows
}
