// Package missioncommand is Mission Command: a deterministic state machine for the
// card game, played on its own or layered on a skirmish.
//
// Public is what every player can see and carries the rules of play. A State
// adds the secrets and runs the turn. A View is Public and one seat's hand:
// it is all that bots, the window and the network get.
package missioncommand

import "skirmish/data/files/names"

// Type is one of the three standard Utility types, of which missions are made.
type Type uint8

// The Utility types.
const (
	Weapon Type = iota
	Soldier
	Vehicle
	TypeCount
)

var typeNames = names.Enum[Type]{Kind: "card type", Names: []string{"Weapon", "Soldier", "Vehicle"}}

func (t Type) String() string { return typeNames.Name(t) }

// MarshalText writes the type's name.
func (t Type) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a type's name.
func (t *Type) UnmarshalText(text []byte) error { return typeNames.Parse(text, t) }

// Card is the face of a Deployment Card. Cards with one face are interchangeable.
type Card uint8

// The faces. NoCard stands for a card that a seat may not see.
const (
	NoCard Card = iota
	WeaponCard
	SoldierCard
	VehicleCard
	WeaponSoldierBoss
	WeaponVehicleBoss
	SoldierVehicleBoss
	UNSC
	Hero
	Warlord
	FaceCount
)

var cardNames = names.Enum[Card]{Kind: "card", Names: []string{
	"none", "Weapon", "Soldier", "Vehicle",
	"Weapon-Soldier Boss", "Weapon-Vehicle Boss", "Soldier-Vehicle Boss",
	"UNSC", "Hero", "Warlord",
}}

func (c Card) String() string { return cardNames.Name(c) }

// MarshalText writes the card's name.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a card's name.
func (c *Card) UnmarshalText(text []byte) error { return cardNames.Parse(text, c) }

const everyType = 1<<TypeCount - 1

// typesOf holds a bit for each type that a face counts as.
var typesOf = [FaceCount]uint8{
	WeaponCard:         1 << Weapon,
	SoldierCard:        1 << Soldier,
	VehicleCard:        1 << Vehicle,
	WeaponSoldierBoss:  1<<Weapon | 1<<Soldier,
	WeaponVehicleBoss:  1<<Weapon | 1<<Vehicle,
	SoldierVehicleBoss: 1<<Soldier | 1<<Vehicle,
	UNSC:               everyType,
	Hero:               everyType,
}

// Has reports whether the card counts as the type in a Mission Log.
func (c Card) Has(t Type) bool { return typesOf[c]>>t&1 != 0 }

// IsAsset reports whether the card is safe from Weapon, Vehicle and Soldier actions.
func (c Card) IsAsset() bool { return c >= UNSC }

// Grants reports whether playing the card offers the ability.
func (c Card) Grants(ability ActionKind) bool {
	switch ability {
	case Destroy:
		return c.Has(Weapon)
	case Swap:
		return c.Has(Soldier)
	case Steal:
		return c.Has(Vehicle)
	case Purge:
		return c == Warlord
	default:
		return false
	}
}
