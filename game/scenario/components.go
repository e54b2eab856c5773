package scenario

import (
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

// readOwnComponents gives a scenario its own components, if its file changes decks, or known factions, abilities or units.
func (l *loader) readOwnComponents(from *source) {
	if delete(l.own, from.identity()); len(from.ownUnits)+len(from.ownFactions)+len(from.ownAbilities) == 0 && !hasDecks(from) {
		from.expectDecks()
		return
	}
	own := l.Components
	own.roster = l.roster.Clone()
	own.readDecks(from.File)
	peers, defined := tomlfile.Peers{}, definitions{}
	for _, table := range from.ownFactions {
		own.roster.ReadFaction(table)
		peers.JoinChanges(factionKey, table)
	}
	for _, table := range from.ownAbilities {
		l.readAbility(own.roster, definition{from, table})
	}
	for _, table := range from.ownUnits {
		defined.put(own.roster, definition{from, table}, peers)
	}
	l.own[from.identity()] = &own
}
