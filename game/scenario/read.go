package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"strings"

	"skirmish/data/files/tomlfile"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/rules"
	"skirmish/hexmap"
	"skirmish/units"
)

// The bounds on a scenario's numbers.
const (
	defaultOrder = 100
	maxOrder     = 9999
	maxBudget    = 10_000_000
)

func readRules(table *tomlfile.Value) RuleChanges {
	changes := RuleChanges{}
	if !table.Exists() {
		return changes
	}
	for _, rule := range rules.All() {
		if value := table.Get(rule.Name); value.Exists() {
			value.Check(changes.set(rule.Name, value.Text()))
		}
	}
	return changes
}

func readMap(from *source) Map {
	label := from.label()
	return Map{label, readTheme(from.Value, hexmap.ReadBoard(label.Name, from.Need("rows")))}
}

// readTheme returns a board, unless that is nil, in the theme that a table names, if it names one.
func readTheme(table *tomlfile.Value, board *hexmap.Board) *hexmap.Board {
	var theme *hexmap.Theme
	if table.Get("theme").Decode(&theme); theme == nil || board == nil {
		return board
	}
	return board.WithTheme(*theme)
}

func (l *Library) findMap(nameOrPath, folder string) (Map, error) {
	return find(l.maps, "map", nameOrPath, folder, readMap)
}

// readBattles is the second pass over a file, for its scenario, campaign or army.
func (l *loader) readBattles(from *source) {
	label := from.label()
	switch list := from.Get("units"); {
	case isCampaign(from) && from != l.opened:
		l.readCampaign(from, label)
	case isCampaign(from):
		from.RefuseWhole("this is a campaign, not a scenario: give it to --data, and choose Campaign on the title screen")
	case l.isScenario(from):
		if list.Exists() {
			list.Errorf("a scenario's units go under an [[army]] line")
		}
		l.readScenario(from, label)
	case list.IsTable():
		list.Errorf("a unit begins with [[unit]], not [[units]]")
	case list.Exists():
		roster, _ := l.Roster(l.blank) // readFlags has reported its faults
		l.armies = append(l.armies, readArmy(from.Value, label.Name, roster, 0, from.strict))
	case from.Has("attack") || from.Has("wounds"):
		from.RefuseWhole("a unit begins with a line that says [[unit]]")
	case from.Has("name") && from.Len() == 1:
		from.Errorf("the file holds no units, map, army, scenario, costs, cards or rules")
	}
}

func (l *loader) readScenario(from *source, label Label) {
	s := l.blank
	s.Label, s.Order, s.file = label, defaultOrder, from.identity()
	readInt(from.Get("order"), &s.Order, 0, maxOrder)
	readInt(from.Get("rounds"), &s.Rounds, 1, battle.MaxRounds)
	readInt(from.Get("budget"), &s.Budget, 0, maxBudget)
	s.Missions, s.MissionCommand = from.Get("missions").Bool(), from.Get("mission_command").Bool()
	l.readTerms(from, &s)
	s.Board = l.readBoard(from, from.Value)
	legal := l.readArmies(from, &s)
	if tables := readGoals(from, &s); legal && from.strict && s.Board != nil && tables.check(l.Library, s) {
		// All that can still be wrong is that the map has no room for an army.
		setup, err := l.Setup(s)
		if from.Get("map").Check(err) && l.wantsNotes(from) {
			l.note(from.Get("map"), battleNotes(setup.Battle)...)
		}
	}
	l.scenarios.put(from, label, s)
	if from == l.opened {
		l.scenario = s
	}
}

// readTerms reads the rules and costs that a file is played by. Those of the flags win over them.
func (l *loader) readTerms(from *source, s *Scenario) {
	s.Rules = readRules(from.Get("rules"))
	maps.Copy(s.Rules, l.blank.Rules)
	if value := from.Get("costs"); value.Exists() {
		set, err := l.findCosts(value.Text(), filepath.Dir(from.Path))
		if l.checkReference(value, err) && !l.costsChosen {
			s.Costs = set
		}
	}
}

func readInt(value *tomlfile.Value, into *int, least, most int) {
	if value.Exists() {
		if number := value.Int(least, most); value.OK() {
			*into = number
		}
	}
}

// checkReference reports a failure to follow a value to what it names. Another file's problems keep their own places.
func (l *loader) checkReference(value *tomlfile.Value, err error) bool {
	if _, placed := errors.AsType[tomlfile.Problems](err); placed {
		l.problems.Add(err)
		return false
	}
	return value.Check(err)
}

// readBoard returns the map that one of a file's tables names, or the one drawn in it.
func (l *loader) readBoard(from *source, table *tomlfile.Value) *hexmap.Board {
	if table.Has("rows") {
		if value := table.Get("map"); value.Exists() {
			value.Errorf("give either a map or its own rows, not both")
		}
		return readTheme(table, hexmap.ReadBoard(cmp.Or(table.Get("name").Name(), from.label().Name), table.Need("rows")))
	}
	value := table.Need("map")
	found, err := l.findMap(value.Text(), filepath.Dir(from.Path))
	if !l.checkReference(value, err) {
		found.Board = nil
	}
	return readTheme(table, found.Board)
}

// UnnamedArmies is what the two armies are called until they have names.
var UnnamedArmies = [...]string{"First army", "Second army"}

// armyTables returns the two armies of a kind of file, or as many of them as it has.
func armyTables(from *source, kind string) []*tomlfile.Value {
	list := from.Need("army")
	tables := list.Items()
	if list.Exists() && len(tables) != len(UnnamedArmies) {
		list.Errorf("a %s has two armies, each under its own [[army]] line, but this one has %d", kind, len(tables))
	}
	return tables[:min(len(tables), len(UnnamedArmies))]
}

// readArmies reports whether both armies are legal.
func (l *loader) readArmies(from *source, s *Scenario) bool {
	roster, err := l.Roster(*s)
	l.problems.Add(err)
	for i, table := range armyTables(from, "scenario") {
		if file := table.Get("file"); file.Exists() {
			saved := &source{File: tomlfile.Open(tomlfile.PathFrom(filepath.Dir(from.Path), file.Text()))}
			s.Armies[i] = readArmy(saved.Value, saved.label().Name, roster, s.Budget, from.strict)
			l.problems.Add(saved.Finish())
		} else {
			s.Armies[i] = readArmy(table, UnnamedArmies[i], roster, s.Budget, from.strict)
		}
	}
	return errors.Join(err, roster.Muster(s.Armies[0], s.Budget).Err(), roster.Muster(s.Armies[1], s.Budget).Err()) == nil
}

// readArmy reads an army of known units. Only a strict reading holds it to the
// limits, so that a changed cost does not stop runs that never field it.
func readArmy(table *tomlfile.Value, unnamed string, roster *units.Roster, budget int, strict bool) units.Army {
	army, lines := units.ReadArmy(table, unnamed)
	list := table.Get("units")
	for _, fault := range roster.Muster(army, budget).Faults {
		switch {
		case !strict && !fault.Unknown:
		case fault.Unknown && strings.ContainsAny(army.Squads[fault.Squad].Unit, "0123456789"):
			lines[fault.Squad].Check(fmt.Errorf(`%w (a count is written as in "3x Grunt")`, fault.Err))
		case fault.Squad != units.WholeArmy:
			lines[fault.Squad].Check(fault.Err)
		case list.OK():
			list.Errorf("%v", fault.Err)
		}
	}
	return army
}
