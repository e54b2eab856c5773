package units

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
)

// lacking returns the keys that a whole card needs and a table does not give.
func lacking(table *tomlfile.Value) (keys []string) {
	if !table.Has("side") {
		keys = append(keys, "side")
	}
	for stat := range Grenades {
		if !table.Has(stat.String()) && (stat != Range || !isPair(table.Get(Attack.String()))) {
			keys = append(keys, stat.String())
		}
	}
	return keys
}

// IsWholeCard reports whether a [[unit]] table gives a whole card, and not just changes to a known one.
func IsWholeCard(table *tomlfile.Value) bool { return len(lacking(table)) == 0 }

// Read reads one [[unit]] table. A whole card with a known name keeps only the old one's
// limit and looks. Anything less than a whole card changes just the keys that it gives.
func (r *Roster) Read(table *tomlfile.Value) *Unit {
	const fewLacking = 3
	table.Misnamed("side", "faction")
	table.Refuse("ability", `list a card's by name in "abilities", and define a new one in an [[ability]] table of its own`)
	name, lacks := table.Need("name"), lacking(table)
	unit := &Unit{Name: name.Name(), Abilities: []Tagged{}}
	switch old := r.lookup(unit.Name); {
	case old != nil && len(lacks) > 0:
		*unit = *old
	case old != nil:
		unit.Limit, unit.Silhouette, unit.Picture = old.Limit, old.Silhouette, old.Picture
	case len(lacks) > fewLacking && name.OK():
		_, err := r.Find(unit.Name)
		name.Errorf("%v (as a new unit, it would also need %s)", err, strings.Join(lacks, ", "))
	default:
		for _, key := range lacks {
			table.Need(key)
		}
	}
	r.overlay(unit, table)
	return unit
}

// overlay changes whatever the table gives, other than the name.
func (r *Roster) overlay(u *Unit, table *tomlfile.Value) {
	if value := table.Get("side"); value.Exists() {
		side, faction, err := r.findFaction(value.Text())
		if u.Side, u.Faction = side, faction; err != nil {
			value.Check(fmt.Errorf("%w (a new side needs its own [[faction]])", err))
		}
	}
	u.readStats(table)
	if list := table.Get("abilities"); list.Exists() {
		u.Abilities = r.readAbilities(list)
	}
	if list := table.Get("traits"); list.Exists() {
		u.Traits = readTraits(list)
	}
	if burst := table.Get("bursts_into"); burst.Exists() {
		u.BurstsInto = Squad{}
		if burst.Text() != "" {
			burst.Decode(&u.BurstsInto)
		}
	}
	if limit := table.Get("limit"); limit.Exists() {
		u.Limit = limit.Int(0, MaxFigures)
	}
	table.Get("house").Decode(&u.House)
	if text := table.Get("text"); text.Exists() {
		u.Text = text.Prose()
		text.Check(checkText(u.Text))
	}
	u.readLook(table)
}

func (u *Unit) readStats(table *tomlfile.Value) {
	for stat := range StatCount {
		value := table.Get(stat.String())
		switch {
		case stat == Attack && isPair(value):
			u.readPair(value)
		case value.Exists():
			number := value.Int(stat.Bounds())
			if attack := table.Get(Attack.String()); stat == Range && isPair(attack) && number != u.Range {
				value.Errorf("range is %d, but attack %q gives range %d", number, attack.Text(), u.Range)
			}
			stat.Set(u, number)
		}
	}
}

// isPair reports whether an attack is written as the cards print it: "3/10".
func isPair(attack *tomlfile.Value) bool {
	return !attack.IsList() && !attack.IsTable() && strings.Contains(attack.Text(), "/")
}

func (u *Unit) readPair(attack *tomlfile.Value) {
	parts := attack.Split("/")
	if len(parts) != 2 {
		attack.Errorf(`attack must be a number, or damage and range such as "3/10", not %s`, tomlfile.Quote(attack.Text()))
		return
	}
	parts[1].Key = Range.String()
	u.Attack, u.Range = parts[0].Int(Attack.Bounds()), parts[1].Int(Range.Bounds())
}

// listed returns a list's items, each cut at its commas, semicolons and line breaks, since a card or a cell holds them in one text.
func listed(list *tomlfile.Value) []*tomlfile.Value {
	items := list.Items()
	for _, separator := range []string{",", ";", "\n"} {
		var pieces []*tomlfile.Value
		for _, item := range items {
			pieces = append(pieces, item.Split(separator)...)
		}
		items = pieces
	}
	return items
}

func readTraits(list *tomlfile.Value) []Trait {
	var traits []Trait
	for _, item := range listed(list) {
		var trait Trait
		if item.Decode(&trait); item.OK() && !slices.Contains(traits, trait) {
			traits = append(traits, trait)
		}
	}
	return traits
}

// ReadArmy reads an army's name and units. It also returns the line of the file that each squad came from.
func ReadArmy(table *tomlfile.Value, unnamed string) (army Army, lines []*tomlfile.Value) {
	army.Name = names.Fit(unnamed)
	if name := table.Get("name"); name.Exists() {
		army.Name = name.Name()
	}
	list := table.Need("units")
	items := list.Items() // not cut, since a unit's name may hold a comma
	if !list.IsList() && list.Exists() {
		items = list.Split(",")
	}
	for _, item := range items {
		var squad Squad
		if item.Decode(&squad); item.OK() {
			army.Squads, lines = append(army.Squads, squad), append(lines, item)
		} else {
			list.Fail()
		}
	}
	return army, lines
}

// OpenArmy reads an army file. A roster's Muster tells whether the army is legal.
func OpenArmy(path string) (Army, error) {
	file := tomlfile.Open(path)
	army, _ := ReadArmy(file.Value, names.FromFile(path))
	return army, file.Finish()
}

// Save writes the army as an army file. A file already there keeps its comments and other keys.
func (a Army) Save(path string) error { return tomlfile.Update(path, a) }

// Subject is the unit of a line in the army's file, so that a comment stays with it when its count changes.
func (Army) Subject(line string) string {
	var squad Squad
	if squad.UnmarshalText([]byte(line)) != nil {
		return line
	}
	return squad.Unit
}
