package report

import (
	"cmp"
	"fmt"
	"math"

	"skirmish/game/lab"
	"skirmish/game/lab/stats"
	"skirmish/hexmap"
)

// Comparison is a comparison's answer, with what was changed and its exact effect on damage.
type Comparison struct {
	*lab.ComparisonResult

	Changes []string           `json:"changes"`
	Odds    []lab.DamageChange `json:"odds"`
}

// Compare tells what a change does. The origins are those before and after it.
func Compare(c Comparison, origins [2]Origin) *Page {
	scores := newTable(c.Armies[0], "Score", "Low", "High")
	scores.add(scoreCells("Before", c.Before)...)
	scores.add(scoreCells("After", c.After)...)
	scores.add("Change", points(c.Delta), points(c.Low), points(c.High))
	changed := "Changed: " + cmp.Or(list(c.Changes), "nothing that this battle uses") + "."
	if c.Verdict != stats.Undecided && c.Change().HalfWidth() > c.Margin {
		changed += " It stopped as soon as the verdict was known; --precision 1 measures the change to within a point."
	}
	if !c.ChangedEnds {
		changed += " The armies kept their own ends of the map."
	}
	return &Page{
		Title: c.Scenario + ", before and after", Verdict: compareVerdict(c.ComparisonResult), Data: scores,
		Facts: append(origins[lab.After].facts(c.Method, c.Games), Fact{"Data before", cmp.Or(origins[lab.Before].Flags, "built in")}),
		Sections: []Section{
			{Heading: "The change", Text: changed, Table: scores, chart: changeChart([]interval{{"Change for " + c.Armies[0], c.Change(), armyColours[0]}}, c.Margin),
				caption: "A change inside the shaded band counts as none. The 95% interval allows for stopping early."},
			{Heading: "Scores", Detail: true, caption: scoreCaption, chart: scoreChart([]interval{{"Before", c.Before, muted}, {"After", c.After, armyColours[0]}})},
			oddsSection(c.Odds),
		},
	}
}

// AddCloserLook adds the map of deaths and the games worth watching from one version of a compared battle.
func (p *Page) AddCloserLook(version int, s *lab.Summary, board *hexmap.Board, origin Origin) {
	p.Sections = append(p.Sections, closerLook(s, board, origin, [...]string{lab.Before: ", before", lab.After: ", after"}[version])...)
}

func compareVerdict(c *lab.ComparisonResult) string {
	interval := fmt.Sprintf("95%% interval %v to %v", points(c.Low), points(c.High))
	var finding string
	switch c.Verdict {
	case stats.Stronger, stats.Weaker:
		finding = fmt.Sprintf("The change makes %s %v: its score moves by %v points (%s)", c.Armies[0], c.Verdict, points(c.Delta), interval)
	case stats.Equivalent:
		finding = fmt.Sprintf("Before and after are equivalent: the score of %s moves by less than %.3g points (%s)", c.Armies[0], 100*c.Margin, interval)
	default:
		finding = fmt.Sprintf("It is undecided what the change does to %s: %v points of score (%s)", c.Armies[0], points(c.Delta), interval)
	}
	return finding + ", in " + played(c.Games, c.Method) + "."
}

func oddsSection(changes []lab.DamageChange) Section {
	const most = 10
	s := Section{Heading: "Exact odds", Text: "The exact odds of every shot between the two armies are as they were."}
	if len(changes) == 0 {
		return s
	}
	s.Text, s.Table = "Exact odds of one activation's shots, where they differ:", newTable("Attacker", "Target", "Wounds before", "after", "Kill before", "after")
	if len(changes) > most {
		s.Text = fmt.Sprintf("Exact odds of one activation's shots, for the %d largest of %d differences:", most, len(changes))
	}
	for _, c := range changes[:min(len(changes), most)] {
		if c.Using != "" {
			c.Attacker += " with " + c.Using
		}
		s.Table.add(c.Attacker, c.Target, decimal(c.Before.Mean), decimal(c.After.Mean), Percent(c.Before.Kill), Percent(c.After.Kill))
	}
	return s
}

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
	section := Section{Heading: "The score of " + s.Armies[0], Table: table, caption: scoreCaption, chart: scoreChart(rows)}
	if values != nil {
		section.chart = sweepChart(s, values)
	}
	return &Page{
		Title: s.Scenario + ": " + s.Subject, Verdict: sweepVerdict(s), Sections: []Section{section},
		Data: table, Facts: origin.facts(s.Method, s.Games),
	}
}

func sweepVerdict(s *lab.SweepResult) string {
	if e := s.BreakEven; e != nil {
		// Where the first or the last value may itself be even, the interval ends only because the sweep does.
		low, high := fmt.Sprintf("%.1f", e.Low), fmt.Sprintf("%.1f", e.High)
		if s.Points[0].Score.Holds(0.5) {
			low += " or less"
		}
		if s.Points[len(s.Points)-1].Score.Holds(0.5) {
			high += " or more"
		}
		return fmt.Sprintf("The battle breaks even with %s at %.1f (%s to %s), in %s.", s.Subject, e.Value, low, high, played(s.Games, s.Method))
	}
	nearest := s.Points[0]
	for _, p := range s.Points {
		if math.Abs(p.Score.Value-0.5) < math.Abs(nearest.Score.Value-0.5) {
			nearest = p
		}
	}
	return fmt.Sprintf("These values give no break-even point. The nearest is %s at %s, where %s scores %s, in %s.",
		s.Subject, nearest.Value, s.Armies[0], withInterval(nearest.Score), played(s.Games, s.Method))
}

// Rulings tells whether a battle's balance survives other readings of the rules.
func Rulings(r *lab.RulingsResult, origin Origin) *Page {
	table := newTable("Reading", "Score", "Change", "Low", "High", "The battle", "Verdict")
	var rows []interval
	byFate := map[lab.RulingEffect][]lab.Reading{}
	for _, ruling := range r.Rulings {
		byFate[ruling.Verdict] = append(byFate[ruling.Verdict], ruling.Reading)
		colour := muted
		if ruling.Verdict == lab.Overturned {
			colour = armyColours[1]
		}
		change := ruling.Change
		table.add(ruling.String(), Percent(ruling.Score.Value), points(change.Value), points(change.Low), points(change.High), Leaning(ruling.Balance, r.Armies), ruling.Verdict)
		rows = append(rows, interval{ruling.String(), change, colour})
	}
	finding := fmt.Sprintf("That survives %d of %d other readings", len(byFate[lab.Survives]), len(r.Rulings))
	changes := " and changes under "
	if r.Balance == lab.TooClose {
		finding, changes = fmt.Sprintf("That is no verdict to test against the %d other readings", len(r.Rulings)), ", though the balance changes under "
	}
	if overturning := byFate[lab.Overturned]; len(overturning) > 0 {
		finding += changes + list(overturning)
	}
	return &Page{
		Title: r.Scenario + ": other readings of the rules",
		Verdict: fmt.Sprintf("The battle %s, with %s scoring %s. %s, in %s.",
			Leaning(r.Balance, r.Armies), r.Armies[0], withInterval(r.Score), finding, played(r.Games, r.Method)),
		Sections: []Section{{
			Heading: "What each reading does to " + r.Armies[0], Table: table, chart: changeChart(rows, 0),
			caption: "The intervals hold all at once with 95% confidence. Orange readings change the verdict.",
		}},
		Data: table, Facts: origin.facts(r.Method, r.Games),
	}
}
