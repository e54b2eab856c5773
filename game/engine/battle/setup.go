// Package battle is the skirmish as one deterministic state machine. Check says
// whether an action is allowed, Apply carries it out with the dice it is given,
// and Forecast gives its exact odds. Play allocates nothing.
package battle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"skirmish/data/files/names"
	"skirmish/game/engine/combat"
	"skirmish/game/engine/rules"
	"skirmish/hexmap"
	"skirmish/units"
)

// MaxRounds is the longest that a battle may be.
const MaxRounds = 100

// Army is 0 for the scenario's first army and 1 for its second.
type Army uint8

// Other returns the opposing army.
func (a Army) Other() Army { return a&1 ^ 1 }

// Force is an army as it arrives: a card for each figure.
type Force struct {
	Name  string      `json:"name"`
	Units units.Cards `json:"units"`
	// Starts is for the figures that the player does not deploy.
	Starts []Start `json:"starts,omitempty"`
}

// Spec is all the data of a battle, with every name resolved.
type Spec struct {
	Board  *hexmap.Board `json:"map"`
	Rules  rules.Rules   `json:"rules"`
	Rounds int           `json:"rounds"`
	Armies [2]Force      `json:"armies"`
	// Spawn holds the cards of the units that others burst into.
	Spawn units.Cards `json:"spawn,omitempty"`
	// SwapZones deploys the first army in zone B and the second in zone A.
	SwapZones bool `json:"swap_zones,omitempty"`
}

// Setup is a spec made ready to play. It never changes, so any number of games share one.
type Setup struct {
	Spec
	// Cards is indexed by Figure.Card: one for each starting figure, then Spawn, then the Probe's.
	// On these, the abilities that files define have their numbers.
	Cards []units.Unit
	catalog

	// fresh holds, for each card, a figure as it enters play.
	fresh []Figure
	// spawns holds, for each card that bursts, the card that it releases.
	spawns []uint8
	// starts is indexed by ID. It is nil if no figure has one.
	starts []*Start
	// zones lists each army's deployment hexes, those nearest the enemy first.
	zones   [2][]hexmap.Hex
	forward [2]hexmap.Direction
	// precedence orders the starting figures by their cards.
	precedence []ID
}

// NewSetup checks that a battle can be played, and prepares it. The cards must be valid.
func NewSetup(spec Spec) (*Setup, error) {
	switch {
	case spec.Board == nil:
		return nil, errors.New("a battle needs a map")
	case spec.Rounds < 1 || spec.Rounds > MaxRounds:
		return nil, fmt.Errorf("a battle lasts from 1 to %d rounds, not %d", MaxRounds, spec.Rounds)
	case len(spec.Spawn) > units.MaxFigures:
		return nil, fmt.Errorf("figures can burst into at most %d different units", units.MaxFigures)
	}
	s := &Setup{Spec: spec}
	s.Cards = slices.Concat(spec.Armies[0].Units, spec.Armies[1].Units, spec.Spawn, []units.Unit{probeCard(&spec.Rules)})
	if err := errors.Join(s.compileAbilities(), s.linkSpawn(), s.linkStarts()); err != nil {
		return nil, err
	}
	for army := range Army(2) {
		if err := s.checkForce(army); err != nil {
			return nil, err
		}
	}
	s.fresh = make([]Figure, len(s.Cards))
	for i := range s.Cards {
		s.fresh[i] = freshFigure(&s.Cards[i], uint8(i))
	}
	s.fresh[s.probeCard()].IsProbe = true
	s.orderZones()
	s.orderFigures()
	spec.Board.Prepare()
	return s, nil
}

func probeCard(r *rules.Rules) units.Unit {
	return units.Unit{Name: "Probe", Defense: r.ProbeDefense, Speed: r.ProbeSpeed, Wounds: r.ProbeWounds, Silhouette: "probe"}
}

// Fresh returns a figure of a card as it enters play, for reading only.
func (s *Setup) Fresh(card int) *Figure { return &s.fresh[card] }

func (s *Setup) probeCard() uint8 { return uint8(len(s.Cards) - 1) }

// StartingFigures is how many figures the two armies bring. Their IDs come first, the first army's before the second's.
func (s *Setup) StartingFigures() int { return len(s.Armies[0].Units) + len(s.Armies[1].Units) }

func (s *Setup) linkSpawn() error {
	s.spawns = make([]uint8, len(s.Cards))
	for i := range s.Cards {
		burst := s.Cards[i].BurstsInto
		if burst.Count == 0 {
			continue
		}
		found := slices.IndexFunc(s.Spawn, func(u units.Unit) bool { return names.Key(u.Name) == names.Key(burst.Unit) })
		if found < 0 {
			return fmt.Errorf("%s bursts into %q, whose card is missing", s.Cards[i].Name, burst.Unit)
		}
		s.spawns[i] = uint8(s.StartingFigures() + found)
	}
	return nil
}

// figuresWithSpawn counts a figure of a card and all that can burst out of it, stopping once that is more than an army.
func (s *Setup) figuresWithSpawn(card int) int {
	figures := 0
	for generation := 1; generation > 0 && figures <= units.MaxFigures; card = int(s.spawns[card]) {
		figures += generation
		generation *= s.Cards[card].BurstsInto.Count
	}
	return figures
}

func (s *Setup) checkForce(army Army) error {
	force := &s.Armies[army]
	if len(force.Units) == 0 {
		return fmt.Errorf("army %q has no figures", force.Name)
	}
	figures, deployed := 0, 0
	for i := range force.Units {
		id := i + int(army)*len(s.Armies[0].Units)
		figures += s.figuresWithSpawn(id)
		if s.Start(ID(id)) == nil && !drops(units.TraitsOf(force.Units[i].Traits...)) {
			deployed++
		}
	}
	if figures > units.MaxFigures {
		return fmt.Errorf("army %q has more than %d figures, counting those that burst out of others", force.Name, units.MaxFigures)
	}
	if room := s.roomToDeploy(army); room < deployed || s.Zone(army).Len() == 0 {
		return fmt.Errorf("army %q has %d figures to deploy, but zone %c of map %q has %d hexes",
			force.Name, deployed, s.zoneTerrain(army).Mark(), s.Board.Name, room)
	}
	return nil
}

func freshFigure(card *units.Unit, index uint8) Figure {
	abilities, free := card.AbilitySets()
	f := Figure{
		Card:      index,
		Vitals:    combat.Vitals{Wounds: uint8(card.Wounds), Stamina: uint8(card.Stamina)},
		Abilities: abilities &^ units.RocketLaunching.Only(),
		Free:      free,
		Link:      None,
		Weapon: Weapon{
			Attack: uint8(card.Attack), Range: uint8(card.Range),
			Plasma: card.Faction.Weapon == units.PlasmaBolts, Rocket: abilities.Has(units.RocketLaunching),
		},
		Stats: Stats{
			Defense: uint8(card.Defense), Speed: uint8(card.Speed), FullWounds: uint8(card.Wounds),
			Traits: units.TraitsOf(card.Traits...), OwnMelee: card.Melee != nil, Melee: uint8(units.Melee.Of(card)),
		},
	}
	f.Acted = f.IsStructure()
	switch card.Faction.Grenade {
	case units.FragGrenade:
		f.Frags = uint8(card.Grenades)
	case units.PlasmaGrenade:
		f.Plasmas = uint8(card.Grenades)
	case units.NoGrenade:
	}
	return f
}

func (s *Setup) zoneTerrain(army Army) hexmap.Terrain {
	if (army == 0) == s.SwapZones {
		return hexmap.ZoneB
	}
	return hexmap.ZoneA
}

// Zone returns the hexes on which an army deploys.
func (s *Setup) Zone(army Army) *hexmap.Set { return s.Board.HexesOf(s.zoneTerrain(army)) }

// DeploymentHexes returns the hexes of an army's zone, those nearest the enemy first, for reading only.
func (s *Setup) DeploymentHexes(army Army) []hexmap.Hex { return s.zones[army&1] }

// InZoneB reports whether the army deploys in zone B. Whatever breaks ties by
// board order must run backward for that army, or one end of a fair map would be favoured.
func (s *Setup) InZoneB(army Army) bool { return s.zoneTerrain(army) == hexmap.ZoneB }

// Forward is the direction from an army's zone toward the enemy's.
func (s *Setup) Forward(army Army) hexmap.Direction { return s.forward[army&1] }

func (s *Setup) orderZones() {
	for army := range Army(2) {
		zone := slices.Collect(s.Zone(army).All())
		if s.InZoneB(army) {
			slices.Reverse(zone)
		}
		var remoteness [hexmap.MaxHexes]int32
		for enemy := range s.Zone(army.Other()).All() {
			for _, h := range zone {
				remoteness[h] += int32(hexmap.Separation(h, enemy))
			}
		}
		slices.SortStableFunc(zone, func(a, b hexmap.Hex) int { return cmp.Compare(remoteness[a], remoteness[b]) })
		s.zones[army] = zone
	}
	for army := range Army(2) {
		s.forward[army] = hexmap.Toward(s.zones[army][0], s.zones[army.Other()][0], hexmap.East)
	}
}
