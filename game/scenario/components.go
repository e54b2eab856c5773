package scenario

import (
	"skirmish/assets/art"
	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
	"skirmish/units"
)

// Components are the cards and decks that battles are played with. All scenarios share
// one set, except that a scenario whose own file changes them gets a copy to itself.
type Components struct {
	MissionCommand missioncommand.Box
	Missions       missions.Box

	roster *units.Roster
}

// ComponentsOf returns the decks that a scenario is played with, for reading only.
func (l *Library) ComponentsOf(s Scenario) *Components {
	if own := l.own[s.file]; own != nil {
		return own
	}
	return &l.Components
}

func (c *Components) readDecks(file *tomlfile.File) {
	c.MissionCommand.Read(file.Get(missioncommand.FileKey))
	c.Missions.Read(file.Value)
}

func hasDecks(from *source) bool {
	return from.Has(missioncommand.FileKey) || missions.InFile(from.Value)
}

// allComponents returns the shared components, and then the scenarios' own.
func (l *loader) allComponents() []*Components {
	all := []*Components{&l.Components}
	for _, own := range l.own {
		all = append(all, own)
	}
	return all
}

// readSharedDecks lays a file that is no scenario over every set of decks.
func (l *loader) readSharedDecks(from *source) {
	if !hasDecks(from) {
		from.expectDecks()
		return
	}
	// Removing a card that some other scenario's deck lacks is no fault of the file.
	judged := &l.Components
	if l.opened != nil {
		judged = l.ComponentsOf(Scenario{file: l.opened.identity()})
	}
	for _, components := range l.allComponents() {
		if components == judged {
			components.readDecks(from.File)
		} else {
			components.readDecks(from.Copy())
		}
	}
}

// expectDecks makes the decks' keys known to a file that has none, so that a misspelt one gets its hint.
func (s *source) expectDecks() { new(Components).readDecks(s.File) }

// readOwnComponents gives a scenario its own components, if its file changes decks or known units.
func (l *loader) readOwnComponents(from *source) {
	var changed []*tomlfile.Value
	for _, table := range from.Get("unit").Items() {
		if l.changesForItself(from, table) {
			changed = append(changed, table)
		} else {
			l.readUnit(from, table)
		}
	}
	if delete(l.own, from.identity()); len(changed) == 0 && !hasDecks(from) {
		from.expectDecks()
		return
	}
	own := l.Components
	own.roster = l.roster.Clone()
	own.readDecks(from.File)
	defined := definitions{}
	for _, table := range changed {
		defined.put(own.roster, from, table)
	}
	l.own[from.identity()] = &own
}

// changesForItself reports whether a scenario's unit is for that scenario alone. A unit that it
// adds is offered everywhere, and so is any unit in a file that --data names itself.
func (l *loader) changesForItself(from *source, table *tomlfile.Value) bool {
	first, known := l.defined[names.Key(table.Get("name").Text())]
	return known && !from.direct && !l.isScenario(first.from)
}

// readUnit lays a card over every roster.
func (l *loader) readUnit(from *source, table *tomlfile.Value) {
	if !l.defined.put(l.roster, from, table) {
		return
	}
	for _, own := range l.own {
		table.Check(own.roster.Put(own.roster.Read(table)))
	}
}

// definition is where a unit's card in force was read.
type definition struct {
	from  *source
	table *tomlfile.Value
}

// definitions are by names.Key.
type definitions map[string]definition

// put reads a card into a roster, unless its layer has one of that name already.
func (d definitions) put(roster *units.Roster, from *source, table *tomlfile.Value) bool {
	card := roster.Read(table)
	// The built-in cards are spared the wait for the art; a test checks them.
	if silhouette := table.Get("silhouette"); silhouette.OK() && !from.builtIn {
		silhouette.Check(art.CheckSilhouette(card.Silhouette))
	}
	key := names.Key(card.Name)
	if first, known := d[key]; known && first.from.layer == from.layer {
		table.Get("name").Errorf("duplicate unit %q; the first is at %s", card.Name, first.table.Get("name").Place())
		return false
	}
	if key == "" || !table.Check(roster.Put(card)) {
		return false
	}
	d[key] = definition{from, table}
	return true
}
