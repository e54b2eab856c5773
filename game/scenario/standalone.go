package scenario

import (
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"skirmish/data/files/tomlfile"
	"skirmish/game"
	"skirmish/game/engine/rules"
	"skirmish/units"
)

// Read reads a scenario from a text that defines no cards and names no file. It does not join the library's list.
func (l *Library) Read(name string, text []byte) (Scenario, error) {
	scratch := *l
	scratch.scenarios = nil
	from := &source{File: tomlfile.Parse(name, text), strict: true}
	reader := &loader{Library: &scratch, opened: from}
	reader.readScenario(from, from.label())
	reader.problems.Add(from.Finish())
	reader.scenario.Path, reader.scenario.file = "", ""
	return reader.scenario, reader.problems.Err()
}

// Standalone adds to a text that Read has read whatever its setup owes to --data and the other flags,
// so that it gives the same battle with none of them. Only pictures are left behind.
func (l *Library) Standalone(text []byte, setup *game.Setup) ([]byte, error) {
	builtIn, err := Load(Options{})
	if err != nil {
		return nil, err
	}
	tables, err := toml.Marshal(l.tablesOver(builtIn, setup))
	if err != nil {
		return nil, err
	}
	if len(tables) > 0 {
		text = slices.Concat(text, []byte("\n"), tables)
	}
	alone, s, err := open(Options{}, tomlfile.Parse(setup.Name, text))
	if err != nil {
		return nil, err
	}
	again, err := alone.Setup(s)
	if err == nil && inPlay(again) != inPlay(setup) {
		err = errors.New("a scenario cannot hold all that the flags change; put what --set does to an ability in a file for --data")
	}
	return text, err
}

// ownTables are what a scenario's file may hold beside the battle.
type ownTables struct {
	Rules     map[string]any   `toml:"rules,omitempty"`
	Factions  []map[string]any `toml:"faction,omitempty"`
	Abilities []any            `toml:"ability,omitempty"`
	Units     []map[string]any `toml:"unit,omitempty"`
}

// tablesOver has every new unit, since an ability may name one, but only those changed ones that are in the battle.
func (l *Library) tablesOver(builtIn *Library, setup *game.Setup) ownTables {
	own, b := ownTables{Rules: map[string]any{}}, &setup.Battle.Spec
	for _, rule := range rules.All() {
		if value := rule.Value(&b.Rules); value != rule.Value(&builtIn.rules) {
			own.Rules[rule.Name] = tomlfile.Typed(value)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(l.abilities)) {
		if d := l.abilities[key]; !d.from.BuiltIn() {
			own.Abilities = append(own.Abilities, d.table.Plain())
		}
	}
	roster, _ := l.Roster(l.blank) // loading has reported any fault
	for _, side := range roster.Sides() {
		if table := roster.FactionTable(side); !reflect.DeepEqual(table, builtIn.roster.FactionTable(side)) {
			own.Factions = append(own.Factions, table)
		}
	}
	fielded := slices.Concat(b.Armies[0].Units, b.Armies[1].Units, b.Spawn)
	for _, card := range roster.All() {
		known, unknown := builtIn.roster.Find(card.Name)
		if unknown != nil {
			own.Units = append(own.Units, card.Table())
			continue
		}
		if !slices.ContainsFunc(fielded, func(u units.Unit) bool { return u.Name == card.Name }) {
			continue
		}
		repriced := *known
		if repriced.Cost = card.Cost; !reflect.DeepEqual(card.Table(), repriced.Table()) {
			own.Units = append(own.Units, card.Table())
		} else if card.Cost != known.Cost {
			own.Units = append(own.Units, map[string]any{"name": card.Name, "cost": card.Cost})
		}
	}
	return own
}

// inPlay is a setup's data, less its figures' looks.
func inPlay(setup *game.Setup) string {
	spec := setup.Spec()
	for _, cards := range []*units.Cards{&spec.Battle.Armies[0].Units, &spec.Battle.Armies[1].Units, &spec.Battle.Spawn} {
		*cards = slices.Clone(*cards)
		for i := range *cards {
			card := &(*cards)[i]
			card.Picture, card.Silhouette, card.Grenades = nil, "", units.Grenades.Of(card)
		}
	}
	text, _ := json.Marshal(spec) // a spec is plain data
	return string(text)
}
