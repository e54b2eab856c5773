package report

import (
	"fmt"
	"math"
	"slices"

	"skirmish/game/lab"
)

// Sweep tells how a score follows a stat or a switch.
func Sweep(s *lab.SweepResult, origin Origin) *Page {
	table, values := newTable(s.Subject, "Score", "Low", "High"), lab.Numbers(s.Points)
	var rows []interval
	for i, p := range s.Points {
		var label any = p.Value
		if values != nil {
			label = int(values[i])
		}
		table.add(scoreCells(label, p.Score)...)
		rows = append(rows, interval{p.Value, p.Score, armyColours[0]})
	}
	section := Section{
		Heading: "Value by value", Text: "Scores are those of " + s.Armies[0] + "." + endsNote(s.ChangedEnds),
		Table: table, caption: scoreCaption, chart: scoreChart(rows),
	}
	if values != nil {
		section.chart = sweepChart(s, values)
	}
	return &Page{
		Title: s.Scenario + ": " + s.Subject, Verdict: sweepVerdict(s), Sections: []Section{section},
		Data: table, Facts: origin.facts(s.Method, s.Games),
	}
}

func sweepVerdict(s *lab.SweepResult) string {
	fought := slices.DeleteFunc(slices.Clone(s.Points), func(p lab.Point) bool { return p.Balance == lab.NotFought })
	verdict := noFight(s.Bloodless, s.Games, "")
	switch {
	case len(fought) == 0:
		return verdict + fmt.Sprintf("So these %s say nothing about %s.", played(s.Games, s.Method), s.Subject)
	case s.Changed == 0:
		return verdict + fmt.Sprintf("The change touches nothing in this battle: every game went exactly the same way at each value of %s, in %s.",
			s.Subject, played(s.Games, s.Method))
	}
	verdict += breakEvenText(s, fought)
	if r := s.BotAtFault; r != nil {
		verdict += fmt.Sprintf(" But going from %s to %s can only help %s, yet costs %[3]s %.1f points, so %s", r.From, r.To, s.Armies[r.Army], 100*r.Loss, blameTheBot)
	}
	return verdict
}

// breakEvenText tells where the battle is even, among the values at which the armies fought.
func breakEvenText(s *lab.SweepResult, fought []lab.Point) string {
	if e := s.BreakEven; e != nil {
		// Where the first or the last value may itself be even, the interval ends only because the sweep does.
		low, high := fmt.Sprintf("%.1f", e.Low), fmt.Sprintf("%.1f", e.High)
		if fought[0].Score.Holds(0.5) {
			low += " or less"
		}
		if fought[len(fought)-1].Score.Holds(0.5) {
			high += " or more"
		}
		return fmt.Sprintf("The battle breaks even with %s at %.1f (%s to %s), in %s.", s.Subject, e.Value, low, high, played(s.Games, s.Method))
	}
	nearest := fought[0]
	for _, p := range fought {
		if math.Abs(p.Score.Value-0.5) < math.Abs(nearest.Score.Value-0.5) {
			nearest = p
		}
	}
	return fmt.Sprintf("These values give no break-even point. The nearest is %s at %s, where %s scored %s, in %s.",
		s.Subject, nearest.Value, s.Armies[0], WithInterval(nearest.Score), played(s.Games, s.Method))
}
