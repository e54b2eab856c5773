package scenario

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/data/files/tomlfile"
	"skirmish/game/engine/rules"
	"skirmish/units"
)

// Library is all the data that a run knows. It never changes once loaded, so any goroutine may use it.
type Library struct {
	// Components are those of every scenario that has none of its own.
	Components

	own       map[string]*Components // by the path of a scenario's file
	rules     rules.Rules
	maps      catalog[Map]
	scenarios catalog[Scenario]
	campaigns catalog[*Campaign]
	costSets  catalog[*CostSet]
	armies    []units.Army
	blank     Scenario
	abilities definitions
}

// Blank returns a scenario with no map or armies, holding what --costs, --rule
// and --set ask for. It stands in where a command has no scenario.
func (l *Library) Blank() Scenario { return l.blank }

// Scenarios returns the scenarios in the menu's order.
func (l *Library) Scenarios() []Scenario {
	list := l.scenarios.all()
	slices.SortStableFunc(list, func(a, b Scenario) int { return cmp.Compare(a.Order, b.Order) })
	return list
}

// Scenario returns the scenario of a name. Open also takes a path.
func (l *Library) Scenario(name string) (Scenario, error) { return l.scenarios.find("scenario", name) }

// Campaigns returns the campaigns, for reading only.
func (l *Library) Campaigns() []*Campaign { return l.campaigns.all() }

// Maps returns the maps.
func (l *Library) Maps() []Map { return l.maps.all() }

// Map returns the map of a name, or in the file at a path.
func (l *Library) Map(nameOrPath string) (Map, error) { return l.findMap(nameOrPath, ".") }

// CostSets returns the sets of costs that can be chosen in place of the printed ones.
func (l *Library) CostSets() []*CostSet { return l.costSets.all() }

// Armies returns the armies of the army files, for reading only.
func (l *Library) Armies() []units.Army { return l.armies }

// Rules returns the rules that a scenario is played by: the library's, then its cost set's, then its own.
func (l *Library) Rules(s Scenario) rules.Rules {
	r := l.rules
	if s.Costs != nil {
		s.Costs.Rules.applyTo(&r)
	}
	s.Rules.applyTo(&r)
	return r
}

// Roster returns the cards that a scenario is played with: the library's, at its costs, with its changes.
func (l *Library) Roster(s Scenario) (*units.Roster, error) {
	roster := l.ComponentsOf(s).roster.Clone()
	if s.Costs != nil {
		s.Costs.applyTo(roster)
	}
	var problems tomlfile.Problems
	for _, change := range s.Changes {
		if err := roster.Apply(change); err != nil {
			problems.Add(flagProblem("--set", change.String(), err))
		}
	}
	return roster, problems.Err()
}

func flagProblem(flag, text string, err error) error {
	return tomlfile.Problems{{File: fmt.Sprintf("%s %.100s", flag, text), Message: err.Error()}}
}

// Live is a library with the means to load it again, for as long as a window is open.
type Live struct {
	Library *Library
	// Reload reads the library again, whenever something at or under the Paths is saved.
	Reload func() (*Library, error)
	Paths  []string
}
