package report

import (
	"fmt"

	"skirmish/game/lab"
)

// Rulings tells whether a battle's balance survives other readings of the rules.
func Rulings(r *lab.RulingsResult, origin Origin) *Page {
	table := newTable("Reading", "Score", "Change", "Low", "High", "The battle", "Verdict")
	var rows []interval
	byEffect := map[lab.RulingEffect][]lab.Reading{}
	var idle []lab.Reading
	for _, ruling := range r.Rulings {
		byEffect[ruling.Verdict] = append(byEffect[ruling.Verdict], ruling.Reading)
		colour := muted
		if ruling.Verdict == lab.Overturned {
			colour = armyColours[1]
		}
		if ruling.Changed == 0 {
			idle = append(idle, ruling.Reading)
		}
		change := ruling.Change
		table.add(ruling.String(), Percent(ruling.Score.Value), points(change.Value), points(change.Low), points(change.High), Leaning(ruling.Balance, r.Armies), ruling.Verdict)
		rows = append(rows, interval{ruling.String(), change, colour})
	}
	finding := fmt.Sprintf("That survives %d of %d other readings", len(byEffect[lab.Survives]), len(r.Rulings))
	changes := " and changes under "
	if r.Balance == lab.TooClose {
		finding, changes = fmt.Sprintf("That is no verdict to test against the %d other readings", len(r.Rulings)), ", though the balance changes under "
	}
	if overturning := byEffect[lab.Overturned]; len(overturning) > 0 {
		finding += changes + list(overturning)
	}
	text := "Scores and changes are those of " + r.Armies[0] + "." + endsNote(r.ChangedEnds)
	if len(idle) > 0 {
		text += " No game went differently under " + list(idle) + "."
	}
	return &Page{
		Title: r.Scenario + ": other readings of the rules",
		Verdict: noFight(r.Bloodless, r.Games/(len(r.Rulings)+1), "") + fmt.Sprintf("The battle %s, with %s scoring %s. %s, in %s.",
			Leaning(r.Balance, r.Armies), r.Armies[0], WithInterval(r.Score), finding, played(r.Games, r.Method)),
		Sections: []Section{{
			Heading: "What each reading does", Text: text, Table: table, chart: changeChart(rows, 0),
			caption: "The intervals hold all at once with 95% confidence. Orange readings change the verdict.",
		}},
		Data: table, Facts: origin.facts(r.Method, r.Games),
	}
}
