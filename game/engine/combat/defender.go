// Package combat resolves shots, damage and drift one die at a time, and finds
// exact odds by feeding every face of every die to that same resolver.
package combat

import "skirmish/data/files/names"

// Vitals is the part of a figure that attacks change.
type Vitals struct {
	Wounds  uint8 `json:"wounds"`
	Stamina uint8 `json:"stamina"`
	// ShieldsUsed and OverShieldUsed are the damage absorbed this round.
	ShieldsUsed    uint8 `json:"shields_used,omitempty"`
	OverShieldUsed uint8 `json:"over_shield_used,omitempty"`
	// AgilityUsed is set once a wounded figure has had this round's re-roll.
	AgilityUsed bool `json:"agility_used,omitempty"`
}

// Renew restores what comes back at the start of a round.
func (v *Vitals) Renew() { v.ShieldsUsed, v.OverShieldUsed, v.AgilityUsed = 0, 0, false }

// Order is an owner's standing order for an Over Shield.
type Order uint8

// The standing orders.
const (
	Always Order = iota
	ToSurvive
	Never
	// Orders is their number.
	Orders
)

var orderNames = names.Enum[Order]{Kind: "order", Names: []string{"always", "only to survive", "never"}}

func (o Order) String() string { return orderNames.Name(o) }

// MarshalText writes the order's name.
func (o Order) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads an order's name.
func (o *Order) UnmarshalText(text []byte) error { return orderNames.Parse(text, o) }

// Defender is a figure under attack: its vitals and the protection in force.
type Defender struct {
	Vitals
	// FullWounds is the wounds with which it is in peak condition.
	FullWounds uint8
	// Shields and OverShield are what each absorbs in a round.
	Shields, OverShield uint8
	OverShieldStamina   uint8
	// Armour is taken from every hit. Less than none adds to it.
	Armour         int8
	Order          Order
	Agile, Berserk bool
	// Struck is set once a shot has hit, and Drained once Charged Plasma has.
	Struck, Drained bool
}

// Pierce takes an amount from each of its armour, Shields and Over Shield.
func (d *Defender) Pierce(amount int) {
	d.Armour -= int8(min(amount, max(int(d.Armour), 0)))
	d.Shields -= uint8(min(amount, int(d.Shields)))
	d.OverShield -= uint8(min(amount, int(d.OverShield)))
}

// Harm is where an amount of damage went.
type Harm struct {
	Armour, Shields, OverShield, Wounds uint8
}

// Suffer takes damage through armour, Shields and Over Shield, then as wounds.
func (d *Defender) Suffer(damage int) Harm {
	var harm Harm
	if d.Armour != 0 && damage > 0 {
		harm.Armour = uint8(min(damage, max(int(d.Armour), 0)))
		damage = max(damage-int(d.Armour), 0)
	}
	if !d.Drained {
		harm.Shields = absorb(&damage, &d.ShieldsUsed, d.Shields)
		if damage > 0 && d.raiseOverShield(damage) {
			harm.OverShield = absorb(&damage, &d.OverShieldUsed, d.OverShield)
		}
	}
	harm.Wounds = uint8(min(damage, int(d.Wounds)))
	d.Wounds -= harm.Wounds
	return harm
}

func absorb(damage *int, used *uint8, capacity uint8) uint8 {
	absorbed := max(min(*damage, int(capacity)-int(*used)), 0)
	*damage -= absorbed
	*used += uint8(absorbed)
	return uint8(absorbed)
}

// raiseOverShield pays for the Over Shield if its order calls for that, and reports whether it is up.
func (d *Defender) raiseOverShield(damage int) bool {
	if d.OverShieldUsed > 0 {
		return true
	}
	wanted := d.Order == Always || d.Order == ToSurvive && damage >= int(d.Wounds)
	if d.OverShield == 0 || !wanted || d.Stamina < d.OverShieldStamina {
		return false
	}
	d.Stamina -= d.OverShieldStamina
	return true
}

// dodges reports whether Agility forces a hit to be re-rolled, and spends it if so.
func (d *Defender) dodges() bool {
	switch {
	case !d.Agile:
		return false
	case d.Wounds == d.FullWounds:
		return true
	case d.AgilityUsed:
		return false
	}
	d.AgilityUsed = true
	return true
}
