package report

import (
	"cmp"
	"fmt"

	"skirmish/game/lab"
	"skirmish/game/lab/stats"
	"skirmish/hexmap"
)

// Comparison is a comparison's answer, with the change's exact effect on damage.
type Comparison struct {
	*lab.ComparisonResult
	Held

	Odds []lab.DamageChange `json:"odds"`
}

// Held is what both versions of a comparison have in place of the built-in data.
type Held struct {
	// Flags are those that apply to both, and InForce is what they change in this battle.
	Flags   string   `json:"held_flags,omitempty"`
	InForce []string `json:"held"`
	// Layered says that the change's files lie over those held for both, as two drafts should not.
	Layered bool `json:"layered,omitempty"`
}

func (h Held) heldText() string {
	if h.Flags == "" {
		return ""
	}
	text := "\nHeld for both versions by " + h.Flags
	if len(h.InForce) == 0 {
		return text + ": nothing that this battle uses."
	}
	text += ": " + list(h.InForce) + "."
	if h.Layered {
		text += "\nWhat --data leaves out stays as --base has it. To compare two whole drafts, give them as --before and --after."
	}
	return text
}

// Compare tells what a change does to the army that was changed, or else to the first. The origins are those before and after it.
func Compare(c Comparison, origins [2]Origin) *Page {
	own, colour := c.ForChangedArmy(), armyColours[c.Subject()]
	changed := "Changed: " + cmp.Or(list(c.Changes), "nothing that this battle uses") + "." + endsNote(c.ChangedEnds) + c.heldText()
	return &Page{
		Title: c.Scenario + ", before and after", Verdict: compareVerdict(&own),
		Data:  scoreChanges(c.ComparisonResult), // like the JSON, always the first army's
		Facts: append(origins[lab.After].facts(c.Method, c.Games), Fact{"Data before", cmp.Or(origins[lab.Before].Flags, "built in")}),
		Sections: []Section{
			{Heading: "The change", Text: changed, Table: scoreChanges(&own),
				chart:   changeChart([]interval{{"Change for " + own.Armies[0], own.Change(), colour}}, c.Margin),
				caption: "A change inside the shaded band counts as none. The 95% interval allows for stopping early."},
			{Heading: "The score of " + own.Armies[0], Detail: true, caption: scoreCaption,
				chart: scoreChart([]interval{{"Before", own.Before, muted}, {"After", own.After, colour}})},
			oddsSection(c.Odds),
		},
	}
}

func scoreChanges(c *lab.ComparisonResult) *Table {
	t := newTable(c.Armies[0], "Score", "Low", "High")
	t.add(scoreCells("Before", c.Before)...)
	t.add(scoreCells("After", c.After)...)
	t.add("Change", points(c.Delta), points(c.Low), points(c.High))
	return t
}

// AddCloserLook adds the map of deaths and the games worth watching from one version of a compared battle.
func (p *Page) AddCloserLook(version int, s *lab.Summary, board *hexmap.Board, origin Origin) {
	p.Sections = append(p.Sections, closerLook(s, board, origin, [...]string{lab.Before: ", before", lab.After: ", after"}[version])...)
}

func compareVerdict(c *lab.ComparisonResult) string {
	before, after, each := c.Bloodless[lab.Before], c.Bloodless[lab.After], c.Games/2
	opening := noFight(before, each, " before the change") + noFight(after, each, " after the change")
	if before == after {
		opening = noFight(before, each, "")
	}
	interval := fmt.Sprintf("95%% interval %v to %v", points(c.Low), points(c.High))
	var finding string
	switch {
	case c.TouchesNothing():
		finding = "The change touches nothing in this battle: every game went exactly the same way before and after"
	case lab.NoFight(before, each) && lab.NoFight(after, each):
		finding = fmt.Sprintf("The score of %s, which says nothing of its strength, moves by %v points (%s)", c.Armies[0], points(c.Delta), interval)
	case c.Verdict == stats.Equivalent:
		finding = fmt.Sprintf("Before and after are equivalent: the score of %s moves by less than %.3g points (%s)", c.Armies[0], 100*c.Margin, interval)
	case c.Verdict == stats.Undecided:
		finding = fmt.Sprintf("It is undecided what the change does to %s: %v points of score (%s)", c.Armies[0], points(c.Delta), interval)
	default:
		finding = fmt.Sprintf("The change makes %s %v: the score moves by %v points (%s)", c.Armies[0], c.Verdict, points(c.Delta), interval)
	}
	verdict := opening + finding + ", in " + played(c.Games, c.Method) + "."
	switch {
	case c.BotAtFault:
		verdict += " " + botAtFault(c)
	case c.TouchesNothing() && len(c.Changes) > 0:
		verdict += " Either it never comes into play, or these bots do not use it."
	}
	return verdict
}

// botAtFault explains a result that goes against the army that the change strictly favours.
func botAtFault(c *lab.ComparisonResult) string {
	what := "a strict upgrade for " + c.Armies[*c.Favours]
	if c.Army != nil && *c.Army != *c.Favours {
		what = "a strict downgrade for " + c.Armies[*c.Army]
	}
	return "But the change is " + what + ", so " + blameTheBot
}

const blameTheBot = "the bot is the likely cause: it plays the better cards worse."

func oddsSection(changes []lab.DamageChange) Section {
	const most = 10
	s := Section{Heading: "Exact odds", Text: "The exact odds of every shot between the two armies, " + duelTerms + ", are as they were."}
	if len(changes) == 0 {
		return s
	}
	s.Text, s.Table = "Exact odds of one activation's shots, "+duelTerms+", where they differ:", newTable("Attacker", "Target", "Wounds before", "after", "Kill before", "after")
	if len(changes) > most {
		s.Text = fmt.Sprintf("Exact odds of one activation's shots, %s, for the %d largest of %d differences:", duelTerms, most, len(changes))
	}
	for _, c := range changes[:min(len(changes), most)] {
		if c.Using != "" {
			c.Attacker += " with " + c.Using
		}
		s.Table.add(c.Attacker, c.Target, decimal(c.Before.Mean), decimal(c.After.Mean), Percent(c.Before.Kill), Percent(c.After.Kill))
	}
	return s
}
