package scenario

import (
	"slices"

	"skirmish/assets/art"
	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
	"skirmish/units"
)

// The keys of a data file that list its units, factions and abilities.
const (
	unitKey    = "unit"
	factionKey = "faction"
	abilityKey = "ability"
)

// definition is the table that gave a unit, a faction or an ability.
type definition struct {
	from  *source
	table *tomlfile.Value
}

func (d definition) key() string { return names.Key(d.table.Get("name").Text()) }

// definitions are by the key of their names.
type definitions map[string]definition

// tables lists a layer's tables of one kind, with the scenarios' last.
func (l *loader) tables(layer []*source, key string) []definition {
	var shared, inScenarios []definition
	for _, from := range layer {
		for _, table := range from.Get(key).Items() {
			if l.isScenario(from) {
				inScenarios = append(inScenarios, definition{from, table})
			} else {
				shared = append(shared, definition{from, table})
			}
		}
	}
	return append(shared, inScenarios...)
}

// mayBeOwn reports whether a table can be for its scenario alone. None is in a file that --data names itself.
func (l *loader) mayBeOwn(d definition) bool { return l.isScenario(d.from) && !d.from.direct }

func (l *loader) readFactions(layer []*source) {
	peers := tomlfile.Peers{}
	for _, d := range l.tables(layer, factionKey) {
		first, known := l.factions[d.key()]
		if known && l.mayBeOwn(d) && !l.isScenario(first.from) {
			d.from.ownFactions = append(d.from.ownFactions, d.table)
			continue
		}
		l.roster.ReadFaction(d.table)
		peers.JoinChanges(factionKey, d.table)
		l.factions[d.key()] = d
	}
}

// readAbilities replaces any known ability of the same name, whole.
func (l *loader) readAbilities(layer []*source) {
	for _, d := range l.tables(layer, abilityKey) {
		first, known := l.abilities[d.key()]
		switch {
		case known && l.mayBeOwn(d) && first.from != d.from:
			d.from.ownAbilities = append(d.from.ownAbilities, d.table)
			continue
		case known && first.from.layer == d.from.layer:
			d.table.Get("name").Errorf("duplicate ability %q; the first is at %s", d.table.Get("name").Text(), first.table.Get("name").Place())
		}
		l.readAbility(l.roster, d)
		l.abilities[d.key()] = d
	}
}

func (l *loader) readAbility(roster *units.Roster, d definition) {
	reading := roster.ReadAbility(d.table)
	l.readings = append(l.readings, reading)
	if icon := d.table.Get("icon"); icon.OK() && !d.from.BuiltIn() {
		icon.Check(art.CheckIcon(reading.Icon))
	}
}

// readUnits lays a layer's whole cards over every roster, and then its changes, so that the order of its files does not matter.
func (l *loader) readUnits(layer []*source) {
	all, peers := l.tables(layer, unitKey), tomlfile.Peers{}
	isChange := func(d definition) bool { return !units.IsWholeCard(d.table) }
	whole := slices.DeleteFunc(slices.Clone(all), isChange)
	changes := slices.DeleteFunc(all, func(d definition) bool { return !isChange(d) })
	for _, d := range append(whole, changes...) {
		first, known := l.defined[d.key()]
		if known && l.mayBeOwn(d) && (isChange(d) || !l.isScenario(first.from)) {
			d.from.ownUnits = append(d.from.ownUnits, d.table)
		} else if l.defined.put(l.roster, d, peers) {
			for _, own := range l.own {
				if d.table.Get("name").OK() { // read again, a misspelt name would seem a new unit that lacks most keys
					d.table.Check(own.roster.Put(own.roster.Read(d.table)))
				}
			}
			l.noteUnit(d)
		}
	}
}

func (l *loader) noteUnit(d definition) {
	grenades := d.table.Get(units.Grenades.String())
	if card, err := l.roster.Find(d.key()); l.wantsNotes(d.from) && err == nil && grenades.Exists() && card.Grenades != units.Grenades.Of(card) {
		l.note(grenades, card.Name+" gets no grenades, since its faction carries none")
	}
}

// put reads a table into a roster, unless it is its layer's second whole card of that name.
func (defined definitions) put(roster *units.Roster, d definition, peers tomlfile.Peers) bool {
	card, whole := roster.Read(d.table), units.IsWholeCard(d.table)
	first, known := defined[d.key()]
	switch {
	case !whole:
		peers.JoinChanges(unitKey, d.table)
	case known && first.from.layer == d.from.layer:
		d.table.Get("name").Errorf("duplicate unit %q; the first is at %s", card.Name, first.table.Get("name").Place())
		return false
	}
	if d.key() == "" || !d.table.Check(roster.Put(card)) {
		return false
	}
	// What it bursts into is checked last of all, at the line that says so.
	if whole || !known || d.table.Has("bursts_into") {
		defined[d.key()] = d
	}
	return true
}
