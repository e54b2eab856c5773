package report

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"skirmish/game/engine/rules"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
)

// Origin is where a question's data came from, in the words of a command line.
type Origin struct {
	// Scenario and Flags are quoted for a shell. Flags are those that change the data.
	Scenario, Flags string
	Rules           rules.Rules
}

func (o Origin) facts(method lab.Method, games int) []Fact {
	var switches []string
	defaults := rules.Default()
	for _, rule := range rules.All() {
		if value := rule.Value(&o.Rules); rule.Switch || value != rule.Value(&defaults) {
			switches = append(switches, rule.Name+"="+value)
		}
	}
	facts := []Fact{
		{"Data", strings.TrimSpace(cmp.Or(o.Flags, "built in, with printed costs unless the scenario names others"))},
		{"Switches", strings.Join(switches, ", ")},
	}
	facts = append(facts, methodFacts(method, games)...)
	if o.Scenario != "" {
		return append([]Fact{{"Scenario", o.Scenario}}, facts...)
	}
	return facts
}

func methodFacts(method lab.Method, games int) []Fact {
	return []Fact{
		{"Bots", fmt.Sprintf("%v against %v", method.Bots[0], method.Bots[1])},
		{"Seed", strconv.FormatUint(method.Seed, 10)},
		{"Games", Thousands(games)},
	}
}

// replay is the command that plays one game again and shows it.
func (o Origin) replay(m lab.Method, game lab.Notable) command {
	return command(fmt.Sprintf("skirmish sim %s --bots %v,%v --seed %d --only %d --record games && skirmish replay games/%s",
		strings.TrimSpace(o.Scenario+" "+o.Flags), m.Bots[0], m.Bots[1], m.Seed, game.Number, game.File))
}

// Thousands writes a count with commas.
func Thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Thousands(n/1000), n%1000)
}

func gameCount(games int) string {
	if games == 1 {
		return "1 game"
	}
	return Thousands(games) + " games"
}

// played says how many games an answer rests on, and names their bots.
func played(games int, method lab.Method) string {
	count := gameCount(games)
	if method.Bots[0] == method.Bots[1] {
		return fmt.Sprintf("%s between %v bots", count, method.Bots[0])
	}
	return fmt.Sprintf("%s of the %v bot against the %v bot", count, method.Bots[0], method.Bots[1])
}

// WithInterval writes a share as a percentage, with its interval in brackets.
func WithInterval(e stats.Estimate) string {
	return fmt.Sprintf("%v (%v to %v)", Percent(e.Value), Percent(e.Low), Percent(e.High))
}

// scoreCells are a label and a score with its interval.
func scoreCells(label any, e stats.Estimate, more ...any) []any {
	return append([]any{label, Percent(e.Value), Percent(e.Low), Percent(e.High)}, more...)
}

func list[T any](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return strings.Join(texts, ", ")
}

// Leaning finishes the sentence "The battle …".
func Leaning(balance lab.Balance, armies [2]string) string {
	switch balance {
	case lab.FavoursFirst:
		return "favours " + armies[0]
	case lab.FavoursSecond:
		return "favours " + armies[1]
	case lab.Even:
		return "is even"
	case lab.NotFought:
		return "is not fought"
	}
	return "is too close to call"
}

// noFight opens a verdict with the share of games in which no figure was hurt by an enemy, unless it is small.
// When is empty, or such as " before the change".
func noFight(bloodless, games int, when string) string {
	const worthSaying = 0.1
	switch share := Percent(bloodless) / Percent(max(games, 1)); {
	case share == 1:
		return fmt.Sprintf("The armies did not fight%s: no figure was hurt by an enemy in any game. ", when)
	case share >= worthSaying:
		return fmt.Sprintf("The armies did not fight in %v of the games%s: no figure was hurt by an enemy in those. ", share, when)
	}
	return ""
}

// endsNote says so if the armies did not change ends after every game.
func endsNote(changedEnds bool) string {
	if changedEnds {
		return ""
	}
	return " The armies kept their own ends of the map."
}

// duelTerms are the conditions under which the exact odds hold.
const duelTerms = "in range, on open ground and from outside any Plasma Shield's arc"

const scoreCaption = "A win counts 1 and a draw a half. Bars are 95% intervals."
