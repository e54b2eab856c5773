package battle

import (
	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// ID names a figure for the whole of a battle.
type ID int16

const (
	// None is no figure.
	None ID = -1
	// MaxIDs is enough for two full armies and a Probe for each figure.
	MaxIDs = 4 * units.MaxFigures
)

// Weapon is what a figure shoots with. Salvage moves it between figures.
type Weapon struct {
	Attack uint8 `json:"attack"`
	Range  uint8 `json:"range"`
	Plasma bool  `json:"plasma,omitempty"`
	Rocket bool  `json:"rocket,omitempty"`
	// Owner is the figure that brought it to the battle.
	Owner ID `json:"owner"`
}

// Stats are the numbers of a figure's card that play reads most, kept beside the figure for speed.
type Stats struct {
	Defense, Speed, FullWounds uint8
	Traits                     units.Traits
	// Melee counts only with OwnMelee. Without it the figure strikes with the weapon that it holds.
	Melee    uint8
	OwnMelee bool
}

// Tally is what a figure has done and suffered. Harm to friends and Probes is not counted as dealt.
type Tally struct {
	Dealt uint16 `json:"dealt,omitempty"`
	Taken uint16 `json:"taken,omitempty"`
	Kills uint8  `json:"kills,omitempty"`
	// Worth is the enemy cost that it destroyed, in hundredths of a point: each wound counts as its share of the figure.
	Worth uint32 `json:"worth,omitempty"`
}

// Figure is a figure or a Probe. A field ending in Ends is the first round in which that effect is over.
type Figure struct {
	ID     ID     `json:"id"`
	Card   uint8  `json:"card"`
	Army   Army   `json:"army"`
	Status Status `json:"status"`
	// Hex stays where a lost figure fell.
	Hex      hexmap.Hex       `json:"hex"`
	Facing   hexmap.Direction `json:"facing"`
	Crouched bool             `json:"crouched,omitempty"`
	// Acted and Salvaged are set once it has had this round's activation, or its salvage.
	Acted    bool `json:"acted,omitempty"`
	Salvaged bool `json:"salvaged,omitempty"`
	combat.Vitals
	Stats   `json:"-"`
	IsProbe bool `json:"-"`

	Weapon  Weapon `json:"weapon"`
	Frags   uint8  `json:"frags,omitempty"`
	Plasmas uint8  `json:"plasmas,omitempty"`
	// Boosts holds its command points, by Stat.
	Boosts [StatCount]int16 `json:"boosts,omitzero"`

	Order       combat.Order `json:"over_shield,omitzero"`
	ScopeEnds   uint8        `json:"scope_ends,omitempty"`
	DrainEnds   uint8        `json:"drain_ends,omitempty"`
	Infestation uint8        `json:"infestation,omitempty"`
	Converted   bool         `json:"converted,omitempty"`
	// Scarred is set on a healed figure, where the rules keep it from peak condition.
	Scarred bool  `json:"scarred,omitempty"`
	JamEnds uint8 `json:"jam_ends,omitempty"`
	// Moved and MovedLastRound are kept only in a battle with an ability that asks about them.
	Moved          bool `json:"moved,omitempty"`
	MovedLastRound bool `json:"moved_last_round,omitempty"`
	// supposed is set on a copy from Supposing.
	supposed bool
	// justFell is set, with its killer, from its death until that has set off its triggers.
	justFell bool
	killer   ID
	// Link is its living Probe or, for a Probe, its owner.
	Link  ID    `json:"link"`
	Tally Tally `json:"deeds,omitzero"`

	// Abilities are the card's and the salvaged, except Rocket Launching, which
	// goes with the weapon. Free are those always on. State.InForce says which work now.
	Abilities units.Abilities `json:"abilities"`
	Free      units.Abilities `json:"free,omitzero"`
	// Spent holds the once-a-game abilities that it has used: Probe, EMP and Berserker.
	Spent units.Abilities `json:"spent,omitzero"`
}

// Peak reports whether the figure is in peak condition.
func (f *Figure) Peak() bool { return f.Wounds == f.FullWounds && !f.Scarred }

// Flies reports whether the figure has the Flying trait.
func (f *Figure) Flies() bool { return f.Traits.Has(units.Flying) }

// AboveGround reports whether it floats above the fight: it blocks no sight or movement and holds no objective.
func (f *Figure) AboveGround() bool { return f.IsProbe || f.Flies() }

// IsStructure reports whether it is a thing to fight over: it never acts, holds no ground and keeps no army in the battle.
func (f *Figure) IsStructure() bool { return f.Traits.Has(units.Structure) }

// IsMachine reports whether it is a vehicle or a structure.
func (f *Figure) IsMachine() bool { return f.Traits.Has(units.Vehicle) || f.IsStructure() }

// HoldsGround reports whether it can hold an objective or an area, and contest the enemy's.
func (f *Figure) HoldsGround() bool { return !f.AboveGround() && !f.IsStructure() }

// OnFoot reports whether it can crouch and jump.
func (f *Figure) OnFoot() bool { return !f.AboveGround() && !f.IsMachine() }

// HoldsOwnWeapon reports whether its weapon is the one that it brought.
func (f *Figure) HoldsOwnWeapon() bool { return f.Weapon.Owner == f.ID }

// Travel is how the figure gets about in its present stance.
func (f *Figure) Travel() hexmap.Travel {
	switch {
	case f.AboveGround():
		return hexmap.Flying
	case f.Traits.Has(units.Hover):
		return hexmap.Hovering
	case f.Crouched:
		return hexmap.Crawling
	}
	return hexmap.Walking
}

// Carried returns all its abilities, whether or not they work now.
func (f *Figure) Carried() units.Abilities {
	if f.Weapon.Rocket {
		return f.Abilities | units.RocketLaunching.Only()
	}
	return f.Abilities
}

// Usable returns a figure's abilities, less the F abilities that another's weapon switches off.
func (c *catalog) Usable(f *Figure) units.Abilities {
	if f.HoldsOwnWeapon() {
		return f.Carried()
	}
	return f.Carried() &^ (c.firing &^ f.Free)
}

// Attack is the figure's attack value, with Command.
func (f *Figure) Attack() int { return int(f.Weapon.Attack) + int(f.Boosts[AttackStat]) }

// MeleeValue is the damage of the figure's blow, with Command.
func (f *Figure) MeleeValue() int {
	if f.OwnMelee {
		return int(f.Melee) + int(f.Boosts[AttackStat])
	}
	return f.Attack()
}

// InForce returns the figure's abilities that work now: all that it carries,
// less what an EMP, a jam, Charged Plasma or another's weapon has switched off.
func (s *State) InForce(f *Figure) units.Abilities {
	if s.Round < max(s.EMPEnds[f.Army&1], f.JamEnds) {
		return 0
	}
	abilities := s.Setup.Usable(f)
	if s.Round < f.DrainEnds {
		abilities &^= s.Setup.shielding
	}
	return abilities
}

// Berserk reports whether the figure fights as a Berserker now.
func (s *State) Berserk(f *Figure) bool {
	return f.Abilities.Has(units.Berserker) && f.berserk(s.InForce(f))
}

func (f *Figure) berserk(inForce units.Abilities) bool {
	return ((f.Spent | f.Free) & inForce).Has(units.Berserker)
}

// Probing reports whether the figure has the help of a living Probe.
func (s *State) Probing(f *Figure) bool { return f.Link != None && s.InForce(f).Has(units.Probe) }

// Speed is the figure's speed with Command, abilities and weather, before crouching or sprinting.
func (s *State) Speed(f *Figure) int {
	speed := int(f.Speed) + int(f.Boosts[SpeedStat])
	if s.Berserk(f) {
		speed += s.Setup.Rules.BerserkerSpeed
	}
	if s.Setup.modifies(effect.Speed, f) {
		speed = max(speed+s.totalOf(allAbilities, effect.Speed, f, &encounter{}).amount, 0)
	}
	return weathered(speed, s.Weather.Speed)
}

// Range is how far the figure's weapon reaches, with Command, abilities and weather.
func (s *State) Range(f *Figure) int {
	hexes := int(f.Weapon.Range) + int(f.Boosts[RangeStat])
	if s.Setup.modifies(effect.Range, f) {
		hexes = max(hexes+s.Modifier(effect.Range, f), 1)
	}
	return weathered(hexes, s.Weather.Range)
}

// GrenadeRange is how far the figure throws.
func (s *State) GrenadeRange(f *Figure) int {
	if flat := s.Setup.Rules.GrenadeRange; flat > 0 {
		return flat
	}
	return s.Range(f)
}

// weathered applies weather, which takes nothing below 1.
func weathered(value int, change int8) int { return max(value+int(change), min(value, 1)) }

// price is the stamina that one use of an F ability costs the figure.
func (s *State) price(f *Figure, a units.Ability) int {
	if f.Free.Has(a) {
		return 0
	}
	return s.Setup.Rules.FiringStamina
}
