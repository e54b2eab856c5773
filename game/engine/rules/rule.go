package rules

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"skirmish/data/files/names"
)

// Rule describes one switch or number.
type Rule struct {
	Name, Text string
	// Switch marks a ruling on an unclear printed rule, as opposed to a plain number.
	Switch bool
	// Options are the two values of a choice. A number has none, and runs from Min to Max.
	Options  []string
	Min, Max int

	choice func(*Rules) *bool
	number func(*Rules) *int
}

// Find returns the rule of that name.
func Find(name string) (Rule, error) {
	all := All()
	known := make([]string, len(all))
	for i, rule := range all {
		if rule.Name == name {
			return rule, nil
		}
		known[i] = rule.Name
	}
	i, err := names.Find("rule", name, known)
	return all[i], err
}

// Value returns the rule's setting as it would be typed.
func (rule Rule) Value(r *Rules) string {
	switch {
	case rule.number != nil:
		return strconv.Itoa(*rule.number(r))
	case *rule.choice(r):
		return rule.Options[1]
	}
	return rule.Options[0]
}

// Set changes the rule to a value as it would be typed.
func (rule Rule) Set(r *Rules, value string) error {
	if rule.choice != nil {
		i, err := names.Find("value", value, rule.Options)
		if err != nil {
			return fmt.Errorf("%s is %s or %s: %w", rule.Name, rule.Options[0], rule.Options[1], err)
		}
		*rule.choice(r) = i == 1
		return nil
	}
	n, err := strconv.Atoi(strings.TrimSpace(value))
	if err != nil || n < rule.Min || n > rule.Max {
		return fmt.Errorf("%s is a whole number from %d to %d, not %.40q", rule.Name, rule.Min, rule.Max, value)
	}
	*rule.number(r) = n
	return nil
}

// All returns every rule, the switches first.
func All() []Rule { return all() }

var all = sync.OnceValue(func() []Rule {
	list := switches()
	for i := range list {
		list[i].Switch = true
	}
	return append(list, numbers()...)
})

func choice(name, first, second string, field func(*Rules) *bool, text string) Rule {
	return Rule{Name: name, Text: text, Options: []string{first, second}, choice: field}
}

func number(name string, least, most int, field func(*Rules) *int, text string) Rule {
	return Rule{Name: name, Text: text, Min: least, Max: most, number: field}
}
