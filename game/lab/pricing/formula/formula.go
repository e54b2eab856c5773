// Package formula estimates a card's fair cost from its stats and abilities, with no games:
//
//	might = Body × √(Shots + Blows + Grenades + Rockets + C-4)
//	cost  = Taper × ln(1 + might / Taper) + Support
//
// A figure's might is the root of what it can take times what it can deal, and its ways of dealing harm add up.
// It pays ever less, as one figure acts only once a round. Each of might's parts is a product of factors, and Support is a sum.
package formula

import (
	"math"
	"slices"

	"skirmish/data/files/names"
	"skirmish/game/engine/rules"
	"skirmish/units"
)

// Part is one of the formula's quantities.
type Part uint8

// The parts. Those from Shots to C4 are the attacks.
const (
	Body Part = iota
	Shots
	Blows
	Grenades
	Rockets
	C4
	Support
	// Spawn is the share of their own worth that figures add to the one that they burst out of.
	Spawn
	// Taper is the might at which more of it pays half as much as at first.
	Taper
	partCount
)

var partNames = names.Enum[Part]{Kind: "part", Names: []string{"Body", "Shots", "Blows", "Grenades", "Rockets", "C-4", "Support", "Spawn", "Taper"}}

func (p Part) String() string { return partNames.Name(p) }

// MarshalText writes the part's name.
func (p Part) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a part's name.
func (p *Part) UnmarshalText(text []byte) error { return partNames.Parse(text, p) }

// Place says where a number stands in the formula.
type Place struct {
	Part Part `json:"part"`
	// With is the ability or trait that a card needs for the number to count, if any.
	With string `json:"with,omitempty"`
	// Stat is the key of the stat whose Ratio is raised to the number, if any.
	Stat string `json:"stat,omitempty"`
}

// Number is one of the formula's fitted numbers. In a product it is a stat's power, or else the logarithm of a factor.
type Number struct {
	Place
	Value float64 `json:"value"`
}

// Formula is a fit.
type Formula struct {
	Numbers []Number `json:"numbers"`
	// Definitions has a digest of each defined ability, since one that has been edited is no longer what was measured.
	Definitions map[string]string `json:"definitions"`
	// Rules are those that it was fitted under.
	Rules rules.Rules `json:"rules"`
}

// Typical returns the plain card on which every Ratio is 1.
func Typical() units.Unit {
	return units.Unit{Name: "Typical", Attack: 3, Range: 8, Defense: 4, Speed: 4, Wounds: 4, Stamina: 4, Grenades: 1}
}

// offsets keep a stat of 0 from being worth nothing, and set how fast further points fall in worth.
var offsets = [units.StatCount]float64{units.Attack: 0.1, units.Melee: 0.5, units.Speed: 0.1, units.Wounds: 4, units.Stamina: 0.25}

// Ratio is how a stat enters the formula: (stat + offset) / divisor.
func Ratio(stat units.Stat) (offset, divisor float64) {
	return offsets[stat], float64(stat.Of(new(Typical()))) + offsets[stat]
}

// Estimate is what a formula makes of a card.
type Estimate struct {
	Points float64 `json:"points"`
	// Unknown names the card's abilities and traits that the fit never saw. Points leaves them out.
	Unknown []string `json:"unknown,omitempty"`
}

// Estimate prices a card. The roster holds what it bursts into, and may be nil if that is nothing.
func (f *Formula) Estimate(card *units.Unit, roster *units.Roster) Estimate {
	c := f.Read(card, roster)
	return Estimate{max(c.Worth(f.Values()), 1), c.unknown}
}

// Values returns the numbers' values, in order.
func (f *Formula) Values() []float64 {
	values := make([]float64, len(f.Numbers))
	for i, n := range f.Numbers {
		values[i] = n.Value
	}
	return values
}

// Scale multiplies every estimate by a factor.
func (f *Formula) Scale(factor float64) {
	for i := range f.Numbers {
		switch n := &f.Numbers[i]; {
		case n.Place == Place{Part: Body}, n.Part == Taper:
			n.Value += math.Log(factor)
		case n.Part == Support:
			n.Value *= factor
		}
	}
}

// KeepRising raises to 0 any power of a stat that luck has put below it, alone or with an ability, as more of a stat never hurts.
func (f *Formula) KeepRising() {
	plain := map[Place]float64{}
	for i := range f.Numbers {
		if n := &f.Numbers[i]; n.Stat != "" {
			// A plain power comes before those that abilities add to it.
			own := Place{Part: n.Part, Stat: n.Stat}
			if n.Value = max(n.Value, 0-plain[own]); n.With == "" {
				plain[own] = n.Value
			}
		}
	}
}

// Card is a unit's card as one formula's numbers see it. It is small, as a fit holds some for every game.
type Card struct {
	inputs []input
	// spawn is what it bursts into, or nil.
	spawn   *Card
	unknown []string
}

// input is what one of the numbers is multiplied by.
type input struct {
	number uint16
	part   Part
	value  float32
}

// Read prepares a card for Worth and AddSlopes.
func (f *Formula) Read(card *units.Unit, roster *units.Roster) *Card {
	marks, unknown := f.marksOf(card)
	c := &Card{unknown: unknown}
	if card.BurstsInto.Count > 0 && roster != nil {
		if _, endless := roster.Room(card); endless == nil {
			spawn, _ := roster.Find(card.BurstsInto.Unit) // Room has found it
			c.spawn = f.Read(spawn, roster)
		}
	}
	rockets := slices.Contains(marks, units.RocketLaunching.String())
	has := [partCount]bool{
		Body: true, Shots: !rockets, Blows: true, Grenades: units.Grenades.Of(card) > 0, Rockets: rockets,
		C4: slices.Contains(marks, units.C4.String()), Support: true, Spawn: c.spawn != nil, Taper: true,
	}
	for i, n := range f.Numbers {
		if !has[n.Part] || n.With != "" && !slices.Contains(marks, n.With) {
			continue
		}
		value := 1.0
		if stat, ok := StatOf(n.Stat); ok {
			if ability := n.PaysFor(); ability != "" && slices.Contains(marks, ability+FreeSuffix) {
				continue
			}
			offset, divisor := Ratio(stat)
			value = math.Log((float64(stat.Of(card)) + offset) / divisor)
		} else if n.Part == Spawn {
			value = float64(card.BurstsInto.Count)
		}
		if value != 0 {
			c.inputs = append(c.inputs, input{uint16(i), n.Part, float32(value)})
		}
	}
	c.inputs = slices.Clone(c.inputs)
	return c
}

// StatOf returns the stat that has a key.
func StatOf(key string) (units.Stat, bool) {
	for stat := range units.StatCount {
		if stat.String() == key {
			return stat, true
		}
	}
	return 0, false
}

// Worth is the card's cost under some values of the numbers.
func (c *Card) Worth(values []float64) float64 { return c.AddSlopes(values, 0, nil) }

// AddSlopes is Worth, and adds to slopes how that changes with each of the values, times a weight.
func (c *Card) AddSlopes(values []float64, weight float64, slopes []float64) float64 {
	var (
		sums, effects [partCount]float64
		has           [partCount]bool
		attacks       float64
	)
	for _, in := range c.inputs {
		sums[in.part] += values[in.number] * float64(in.value)
		has[in.part] = true
	}
	for part := Shots; part <= C4; part++ {
		if has[part] {
			effects[part] = math.Exp(sums[part])
			attacks += effects[part]
		}
	}
	might, taper := math.Exp(sums[Body])*math.Sqrt(attacks), math.Exp(sums[Taper])
	fighting := taper * math.Log1p(might/taper)
	if c.spawn != nil {
		effects[Spawn] = c.spawn.AddSlopes(values, weight*sums[Spawn], slopes)
	}
	if slopes != nil {
		effects[Body], effects[Support] = might/(1+might/taper), 1
		effects[Taper] = fighting - effects[Body]
		for part := Shots; part <= C4; part++ {
			effects[part] *= effects[Body] / attacks / 2
		}
		for _, in := range c.inputs {
			slopes[in.number] += weight * effects[in.part] * float64(in.value)
		}
	}
	return fighting + sums[Support] + sums[Spawn]*effects[Spawn]
}
