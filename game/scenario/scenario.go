// Package scenario lays a user's files and flags over the built-in data, and
// turns a scenario from the resulting library into one validated setup.
package scenario

import (
	"maps"
	"slices"

	"skirmish/game/engine/goals"
	"skirmish/game/engine/rules"
	"skirmish/hexmap"
	"skirmish/units"
)

// DefaultRounds is the length of a battle whose scenario gives none.
const DefaultRounds = 12

// Label is what a list shows of a scenario, a map or a cost set.
type Label struct {
	// ID is its file's name without ".toml". It is found by either that or its Name.
	ID          string `json:"id"`
	Name        string `json:"name"`
	Description string `json:"description"`
	// Path is its file, or empty if it is built in.
	Path string `json:"path,omitempty"`
}

// Map is a board in the library.
type Map struct {
	Label

	Board *hexmap.Board
}

// Scenario is a battle as a file or the setup screen describes it. Copies share
// their slices and maps, so change those only through the With methods.
type Scenario struct {
	Label

	// Order is its place in the menu, the lowest first.
	Order  int
	Board  *hexmap.Board
	Rounds int
	// Budget is the most that an army may cost, or 0 for no limit.
	Budget                   int
	Armies                   [2]units.Army
	Missions, MissionCommand bool
	// Starts and Goals are left out of the battle if GoalsOff is set.
	Starts   [2][]Start
	Goals    []goals.Goal
	GoalsOff bool
	// Costs is nil for the printed costs.
	Costs *CostSet
	// Rules and Changes start with the file's and those of --rule and --set.
	Rules   RuleChanges
	Changes []units.Change

	// file is the path by which a library knows the scenario's own components.
	file string
}

// WithRule returns a copy that is played with one rule changed.
func (s Scenario) WithRule(name, value string) (Scenario, error) {
	changed := RuleChanges{}
	maps.Copy(changed, s.Rules)
	s.Rules = changed
	return s, changed.set(name, value)
}

// WithChange returns a copy that is played with one card changed.
func (s Scenario) WithChange(change units.Change) Scenario {
	s.Changes = append(slices.Clip(s.Changes), change)
	return s
}

// RuleChanges holds values, as typed, by the exact names of their rules.
type RuleChanges map[string]string

func (c RuleChanges) set(name, value string) error {
	rule, err := rules.Find(name)
	if err != nil {
		return err
	}
	var trial rules.Rules
	if err := rule.Set(&trial, value); err != nil {
		return err
	}
	c[rule.Name] = rule.Value(&trial)
	return nil
}

func (c RuleChanges) applyTo(r *rules.Rules) {
	for name, value := range c {
		_ = r.Set(name, value) // set has tried it
	}
}
