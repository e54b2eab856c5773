package scenario

import (
	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
	"skirmish/units"
)

// PrintedCosts is the name that chooses no cost set.
const PrintedCosts = "printed"

// CostSet is other costs for some units, with the rules under which they were worked out.
type CostSet struct {
	Label

	// Costs is by unit name.
	Costs map[string]int
	Rules RuleChanges
}

// Save writes the set as a cost file.
func (c *CostSet) Save(path string) error {
	return tomlfile.Save(path, struct {
		Name        string         `toml:"name,omitempty"`
		Description string         `toml:"description,omitempty"`
		Costs       map[string]int `toml:"costs"`
		Rules       RuleChanges    `toml:"rules,omitempty"`
	}{c.Name, c.Description, c.Costs, c.Rules})
}

func (c *CostSet) applyTo(roster *units.Roster) {
	for name, cost := range c.Costs {
		if old, err := roster.Find(name); err == nil {
			card := *old
			card.Cost = cost
			_ = roster.Put(&card) // a replacement always fits
		}
	}
}

func (l *Library) readCostSet(from *source) *CostSet {
	set := &CostSet{Label: from.label(), Costs: map[string]int{}, Rules: readRules(from.Get("rules"))}
	for _, entry := range from.Need("costs").Entries() {
		if !entry.Exists() {
			break
		}
		if card, err := l.roster.Find(entry.Key); entry.Check(err) {
			set.Costs[card.Name] = entry.Int(units.Cost.Bounds())
		}
	}
	return set
}

// findCosts returns the set of a name, or in the file at a path from a folder.
func (l *Library) findCosts(nameOrPath, folder string) (*CostSet, error) {
	if names.Key(nameOrPath) == PrintedCosts {
		return nil, nil
	}
	return find(l.costSets, "cost set", nameOrPath, folder, l.readCostSet)
}
