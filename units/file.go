package units

import (
	"slices"
	"strings"

	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
)

// Read reads one [[unit]] table. A card that replaces one of the roster's keeps
// that one's limit and silhouette unless it states its own.
func (r *Roster) Read(table *tomlfile.Value) *Unit {
	unit := &Unit{Name: table.Need("name").Name(), Abilities: []Tagged{}}
	if old := r.lookup(unit.Name); old != nil {
		unit.Limit, unit.Silhouette = old.Limit, old.Silhouette
	}
	unit.overlay(table)
	table.Need("side")
	for stat := range StatCount {
		if stat != Grenades && (stat != Range || !isPair(table.Get(Attack.String()))) {
			table.Need(stat.String())
		}
	}
	return unit
}

// overlay changes whatever the table gives, other than the name.
func (u *Unit) overlay(table *tomlfile.Value) {
	table.Get("side").Decode(&u.Side)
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
			*stat.Of(u) = number
		}
	}
	if list := table.Get("abilities"); list.Exists() {
		u.Abilities = readAbilities(list)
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
	if silhouette := table.Get("silhouette"); silhouette.Exists() {
		u.Silhouette = silhouette.Name()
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

// listed returns a list's items, each cut at its commas, since a card prints them on one line.
func listed(list *tomlfile.Value) (items []*tomlfile.Value) {
	for _, item := range list.Items() {
		items = append(items, item.Split(",")...)
	}
	return items
}

func readAbilities(list *tomlfile.Value) []Tagged {
	abilities := []Tagged{}
	for _, item := range listed(list) {
		var tagged Tagged
		if item.Decode(&tagged); item.OK() && item.Check(repeated(abilities, tagged)) {
			abilities = append(abilities, tagged)
		}
	}
	return abilities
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
	if !list.IsList() {
		items = listed(list)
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
