package units

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strings"

	"golang.org/x/image/colornames"

	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
)

// MaxFactions is the most factions in a roster.
const MaxFactions = 64

// Faction is what all the units of one side have in common. Each card carries a copy, so that it plays with no other data.
// It does not decide which army a figure fights for.
type Faction struct {
	Colour  Colour      `json:"colour"`
	Weapon  WeaponKind  `json:"weapon,omitempty"`
	Grenade GrenadeKind `json:"grenade,omitempty"`
	// NeverSalvages is the opposite of a file's salvages key, so that the zero value is the usual one.
	NeverSalvages bool `json:"never_salvages,omitempty"`
	// Silhouette is the drawing of those of its units that have none.
	Silhouette string `json:"silhouette,omitempty"`
}

// WeaponKind is what a faction's weapons fire.
type WeaponKind uint8

// The kinds of weapon.
const (
	Bullets WeaponKind = iota
	PlasmaBolts
)

var weaponNames = names.Enum[WeaponKind]{Kind: "weapon", Names: []string{"bullets", "plasma"}}

func (k WeaponKind) String() string { return weaponNames.Name(k) }

// MarshalText writes the kind's name.
func (k WeaponKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name.
func (k *WeaponKind) UnmarshalText(text []byte) error { return weaponNames.Parse(text, k) }

// GrenadeKind is what a faction's figures throw.
type GrenadeKind uint8

// The kinds of grenade.
const (
	FragGrenade GrenadeKind = iota
	PlasmaGrenade
	NoGrenade
)

var grenadeNames = names.Enum[GrenadeKind]{Kind: "grenade", Names: []string{"frag", "plasma", "none"}}

func (k GrenadeKind) String() string { return grenadeNames.Name(k) }

// MarshalText writes the kind's name.
func (k GrenadeKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name.
func (k *GrenadeKind) UnmarshalText(text []byte) error { return grenadeNames.Parse(text, k) }

// Colour is a faction's colour, written "#b0452f".
type Colour struct{ R, G, B uint8 }

// NRGBA returns the colour for drawing.
func (c Colour) NRGBA() color.NRGBA { return color.NRGBA{R: c.R, G: c.G, B: c.B, A: 0xff} }

func (c Colour) String() string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// MarshalText writes the colour's six digits.
func (c Colour) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a colour as a web page takes it: "#b0452f", "#b42" or "firebrick".
func (c *Colour) UnmarshalText(text []byte) error {
	if known, ok := colornames.Map[names.Key(string(text))]; ok {
		*c = Colour{known.R, known.G, known.B}
		return nil
	}
	digits := []byte(strings.TrimPrefix(string(text), "#"))
	if len(digits) == 3 {
		digits = []byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]}
	}
	rgb, err := hex.DecodeString(string(digits))
	if err != nil || len(rgb) != 3 {
		return fmt.Errorf(`a colour is written as "#b0452f", or named as "firebrick", not %s`, tomlfile.Quote(string(text)))
	}
	*c = Colour{rgb[0], rgb[1], rgb[2]}
	return nil
}

// steel is the colour of a faction that names none.
var steel = Colour{0x8f, 0xa8, 0xc4}

// ReadFaction reads one [[faction]] table into the roster. A known faction, and so each of its cards, changes only in what the table gives.
func (r *Roster) ReadFaction(table *tomlfile.Value) {
	name := table.Need("name")
	side, faction, err := r.findFaction(name.Name())
	if err != nil {
		side, faction = name.Name(), Faction{Colour: steel}
	}
	if table.Has("color") && !table.Has("colour") {
		table.Get("color").Decode(&faction.Colour)
	}
	table.Get("colour").Decode(&faction.Colour)
	table.Get("weapon").Decode(&faction.Weapon)
	table.Get("grenade").Decode(&faction.Grenade)
	if salvages := table.Get("salvages"); salvages.Exists() {
		faction.NeverSalvages = !salvages.Bool()
	}
	readSilhouette(table.Get("silhouette"), &faction.Silhouette)
	if err != nil && len(r.factions) >= MaxFactions {
		name.Errorf("there are more factions than the limit of %d", MaxFactions)
	}
	if name.OK() {
		r.putFaction(side, faction)
	}
}

func (r *Roster) putFaction(side string, faction Faction) {
	factions := map[string]Faction{} // a new map, since clones of the roster share the old one
	maps.Copy(factions, r.factions)
	factions[side], r.factions = faction, factions
	for i, card := range r.cards {
		if card.Side == side {
			changed := *card
			changed.Faction, r.cards[i] = faction, &changed
		}
	}
}

// FactionTable is a side's faction as ReadFaction reads it, or nil if there is no such side.
func (r *Roster) FactionTable(side string) map[string]any {
	f, known := r.factions[side]
	if !known {
		return nil
	}
	table := map[string]any{"name": side, "colour": f.Colour, "weapon": f.Weapon, "grenade": f.Grenade, "salvages": !f.NeverSalvages}
	if f.Silhouette != "" {
		table["silhouette"] = f.Silhouette
	}
	return table
}

// findFaction returns a faction, with its name as its own table spells it.
func (r *Roster) findFaction(name string) (side string, faction Faction, err error) {
	if faction, known := r.factions[name]; known {
		return name, faction, nil
	}
	sides := slices.Sorted(maps.Keys(r.factions))
	at, err := names.Find("side", name, sides)
	if err != nil {
		return "", Faction{}, err
	}
	return sides[at], r.factions[sides[at]], nil
}

// Sides returns the names of the factions that have units, in the order of their first cards.
func (r *Roster) Sides() (sides []string) {
	for _, card := range r.cards {
		if !slices.Contains(sides, card.Side) {
			sides = append(sides, card.Side)
		}
	}
	return sides
}

// Text says in words how the faction's figures are armed.
func (f Faction) Text() string {
	grenades := f.Grenade.String() + " grenades"
	if f.Grenade == NoGrenade {
		grenades = "no grenades"
	}
	salvage := ""
	if f.NeverSalvages {
		salvage = " They cannot salvage."
	}
	return fmt.Sprintf("Its figures fire %v and carry %s.%s", f.Weapon, grenades, salvage)
}
