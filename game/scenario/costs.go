package scenario

import (
	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
	"skirmish/units"
)

// PrintedCosts is the name that chooses no cost set.
const PrintedCosts = "printed"

// PrintedCards returns the cards of the printed rules as they are built in, whatever data is laid over them.
func PrintedCards() (cards []units.Unit) {
	library, _ := Load(Options{}) // the built-in data is sound
	for _, card := range library.roster.All() {
		if !card.House {
			cards = append(cards, *card)
		}
	}
	return cards
}

// CostSet is other costs and limits for some units, with the rules under which they were worked out.
type CostSet struct {
	Label

	// Costs and Limits are by unit name. A limit is the most that an army may hold, and 0 lifts the card's own.
	Costs, Limits map[string]int
	Rules         RuleChanges
}

// Save writes the set as a cost file.
func (c *CostSet) Save(path string) error {
	return tomlfile.Save(path, struct {
		Name        string         `toml:"name,omitempty"`
		Description string         `toml:"description,omitempty"`
		Costs       map[string]int `toml:"costs"`
		Limits      map[string]int `toml:"limits,omitempty"`
		Rules       RuleChanges    `toml:"rules,omitempty"`
	}{c.Name, c.Description, c.Costs, c.Limits, c.Rules})
}

func (c *CostSet) applyTo(roster *units.Roster) {
	edit := func(numbers map[string]int, set func(*units.Unit, int)) {
		for name, number := range numbers {
			if old, err := roster.Find(name); err == nil {
				card := *old
				set(&card, number)
				_ = roster.Put(&card) // a replacement always fits
			}
		}
	}
	edit(c.Costs, units.Cost.Set)
	edit(c.Limits, func(card *units.Unit, limit int) { card.Limit = limit })
}

func (l *Library) readCostSet(from *source) *CostSet {
	set := &CostSet{Label: from.label(), Rules: readRules(from.Get("rules"))}
	least, most := units.Cost.Bounds()
	set.Costs, set.Limits = l.readByUnit(from.Need("costs"), least, most), l.readByUnit(from.Get("limits"), 0, units.MaxFigures)
	return set
}

// readByUnit reads a table with a number for each of some units.
func (l *Library) readByUnit(table *tomlfile.Value, least, most int) map[string]int {
	numbers := map[string]int{}
	for _, entry := range table.Entries() {
		if !entry.Exists() {
			break
		}
		if card, err := l.roster.Find(entry.Key); entry.Check(err) {
			numbers[card.Name] = entry.Int(least, most)
		}
	}
	return numbers
}

// findCosts returns the set of a name, or in the file at a path from a folder.
func (l *Library) findCosts(nameOrPath, folder string) (*CostSet, error) {
	if names.Key(nameOrPath) == PrintedCosts {
		return nil, nil
	}
	return find(l.costSets, "cost set", nameOrPath, folder, l.readCostSet)
}
