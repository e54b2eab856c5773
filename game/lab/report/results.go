package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"skirmish/game/lab/results"
	"skirmish/game/text/rulebook"
)

// Results tells how the games that people played compare with the bots' forecast.
func Results(t *results.Totals, origin Origin) *Page {
	data := newTable("By", "Name", "Games", "Wins", "Draws", "Losses", "Score", "Low", "High", "Forecast", "Forecast low", "Forecast high", "Gap", "Gap low", "Gap high", "Differs")
	page := &Page{Title: "People's results", Verdict: resultsVerdict(t), Data: data, Facts: append([]Fact{
		{"Data", "each save's own; for a table, " + cmp.Or(origin.Flags, "built in")},
	}, methodFacts(t.Method, t.ForecastGames)...)}
	for _, by := range []struct {
		what, text string
		totals     []results.Total
	}{
		{"scenario", "Each scenario's score is that of its first army. In a longer table a gap must be clearer to be marked, as among many rows some look odd by luck.", t.Scenarios},
		{"army", "", t.Armies},
		{"unit", "A unit's score is that of the armies that fielded it when the enemy did not.", t.Units},
	} {
		if len(by.totals) > 0 {
			page.Sections = append(page.Sections, totalsSection(by.what, by.text, by.totals))
		}
		for _, r := range by.totals {
			data.add(by.what, subjectName(r.Subject), r.Games, r.Results.Wins, r.Results.Draws, r.Results.Losses,
				Percent(r.Score.Value), Percent(r.Score.Low), Percent(r.Score.High), Percent(r.Forecast.Value), Percent(r.Forecast.Low), Percent(r.Forecast.High),
				points(r.Gap.Value), points(r.Gap.Low), points(r.Gap.High), fmt.Sprint(r.Differs))
		}
	}
	if text := LeftOutText(t.LeftOut); text != "" {
		page.Sections = append(page.Sections, Section{Heading: "Left out", Text: text, Points: t.LeftOut.Unreadable})
	}
	return page
}

func subjectName(s results.Subject) string {
	if s.Armies == [2]string{} {
		return s.Name
	}
	for army, bot := range s.Bots {
		if bot != "" {
			s.Armies[army] += " (" + bot + " bot)"
		}
	}
	return fmt.Sprintf("%s: %s v %s", s.Name, s.Armies[0], s.Armies[1])
}

func totalsSection(what, text string, totals []results.Total) Section {
	t := newTable(rulebook.Capital(what), "Games", "Score", "Low", "High", "Forecast", "Gap", "")
	var rows []pair
	for _, r := range totals {
		remark := ""
		if r.Differs {
			remark = "beyond luck"
		}
		t.add(subjectName(r.Subject), r.Games, Percent(r.Score.Value), Percent(r.Score.Low), Percent(r.Score.High), Percent(r.Forecast.Value), points(r.Gap.Value), remark)
		rows = append(rows, pair{subjectName(r.Subject), &r.Forecast, &r.Score})
	}
	return Section{
		Heading: "By " + what, Text: text, Table: t, chart: pairChart(rows, scoreScale, [2]string{"Bots' forecast", "As played"}),
		caption: scoreCaption + " The forecast is of the very battles that were played, each as often.",
	}
}

func resultsVerdict(t *results.Totals) string {
	opening := "In " + gameCount(t.Games)
	if t.WithBots > 0 {
		opening += fmt.Sprintf(", %s of them with a bot in a seat", Thousands(t.WithBots))
	}
	bySize := func(a, b results.Total) int { return cmp.Compare(math.Abs(a.Gap.Value), math.Abs(b.Gap.Value)) }
	differing := slices.DeleteFunc(slices.Clone(t.Scenarios), func(r results.Total) bool { return !r.Differs })
	finding, r := "no scenario's results differ from the forecast beyond luck. In the most played,", t.Scenarios[0]
	switch {
	case len(t.Scenarios) == 1 && r.Differs:
		finding = "the results differ from the forecast beyond luck. In"
	case len(t.Scenarios) == 1:
		finding = "the results are within luck of the forecast. In"
	case len(differing) > 0:
		finding = fmt.Sprintf("the results of %d of %d battles differ from the forecast beyond luck. Most of all, in", len(differing), len(t.Scenarios))
		r = slices.MaxFunc(differing, bySize)
	}
	verdict := fmt.Sprintf("%s, %s %s, %s scored %s where %s was forecast. The forecasts took %s.",
		opening, finding, r.Name, r.Armies[0], WithInterval(r.Score), WithInterval(r.Forecast), played(t.ForecastGames, t.Method))
	const telling = 0.1
	if !r.Differs && r.Gap.HalfWidth() > telling {
		verdict += fmt.Sprintf(" So few games could hide a gap of %.0f points.", 100*max(-r.Gap.Low, r.Gap.High))
	}
	return verdict
}

// LeftOutText says which saves were not counted. It is empty if all were.
func LeftOutText(l results.LeftOut) string {
	var parts []string
	for _, part := range []struct {
		count int
		words string
	}{
		{l.Unfinished, "unfinished"}, {l.Repeated, "repeating another"},
		{l.BetweenBots, "between two bots, which --with-bots would count"}, {len(l.Unreadable), "that cannot be read"},
	} {
		if part.count > 0 {
			parts = append(parts, rulebook.Count(part.count, "save")+" "+part.words)
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return "Left out: " + strings.Join(parts, "; ") + "."
}
