package rules

import (
	"fmt"
	"slices"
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
	// Options are the values of a choice. A number has none, and runs from Min to Max.
	Options  []string
	Min, Max int

	// get and put read and write a number, or a choice's place among the Options.
	get func(*Rules) int
	put func(*Rules, int)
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

// Number returns the value of the number that has exactly this name.
func Number(r *Rules, name string) int {
	return All()[slices.IndexFunc(All(), func(rule Rule) bool { return rule.Name == name })].get(r)
}

// Value returns the rule's setting as it would be typed.
func (rule Rule) Value(r *Rules) string {
	if rule.Options == nil {
		return strconv.Itoa(rule.get(r))
	}
	return rule.Options[rule.get(r)]
}

// Set changes the rule to a value as it would be typed.
func (rule Rule) Set(r *Rules, value string) error {
	if rule.Options != nil {
		i, err := names.Find("value", value, rule.Options)
		if err != nil {
			return fmt.Errorf("%s is %s: %w", rule.Name, strings.Join(rule.Options, " or "), err)
		}
		rule.put(r, i)
		return nil
	}
	n, err := strconv.Atoi(strings.TrimSpace(value))
	if err != nil || n < rule.Min || n > rule.Max {
		return fmt.Errorf("%s is a whole number from %d to %d, not %.40q", rule.Name, rule.Min, rule.Max, value)
	}
	rule.put(r, n)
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
	get := func(r *Rules) int {
		if *field(r) {
			return 1
		}
		return 0
	}
	return Rule{Name: name, Text: text, Options: []string{first, second}, get: get, put: func(r *Rules, i int) { *field(r) = i == 1 }}
}

// oneOf is a choice among more than two options, listed in the order of their constants.
func oneOf[T ~uint8](name string, options []string, field func(*Rules) *T, text string) Rule {
	return Rule{
		Name: name, Text: text, Options: options,
		get: func(r *Rules) int { return int(*field(r)) }, put: func(r *Rules, i int) { *field(r) = T(i) },
	}
}

func number(name string, least, most int, field func(*Rules) *int, text string) Rule {
	return Rule{
		Name: name, Text: text, Min: least, Max: most,
		get: func(r *Rules) int { return *field(r) }, put: func(r *Rules, n int) { *field(r) = n },
	}
}
