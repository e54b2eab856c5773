package formula

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"skirmish/game/engine/rules"
	"skirmish/units"
	"skirmish/units/effect"
)

// Plasma marks the cards of a faction whose weapons fire plasma, and PlasmaGrenades those of one that throws it.
const Plasma, PlasmaGrenades = "plasma weapon", "plasma grenades"

// statsIn lists the stats in each product.
var statsIn = [...][]units.Stat{
	Body:     {units.Wounds, units.Defense, units.Speed, units.Stamina},
	Shots:    {units.Attack, units.Range},
	Blows:    {units.Melee, units.Speed, units.Stamina, units.Wounds},
	Grenades: {units.Attack, units.Range, units.Grenades},
	Rockets:  {units.Attack, units.Range},
	C4:       {units.Speed, units.Stamina},
}

// abilityParts lists the parts that each printed ability bears on, besides one that is its own.
var abilityParts = [units.AbilityCount][]Part{
	units.LockTarget: {Shots}, units.AutoFire: {Shots}, units.Scope: {Shots}, units.ChargedPlasma: {Shots},
	units.QuickStrike: {Shots, Grenades, Rockets, C4}, units.MissileSpotter: {Rockets, Support}, units.Infest: {Blows, Support},
	units.Agility: {Body}, units.Shields: {Body, Support}, units.OverShield: {Body}, units.ActiveCamouflage: {Body},
	units.PlasmaShields: {Body}, units.MyomerFibers: {Body}, units.PlasmaCoils: {Body}, units.RocketLaunching: {Grenades},
	units.Command: {Body, Support}, units.Probe: {Shots, Support}, units.EMP: {Support}, units.Berserker: {Body, Shots, Blows},
}

// feed is a stat whose power in a part changes with an ability or a trait. Range matters less to a figure that can move and fire, for one.
type feed struct {
	part Part
	stat units.Stat
}

var abilityFeeds = [units.AbilityCount][]feed{
	units.LockTarget:       {{Shots, units.Stamina}},
	units.Scope:            {{Shots, units.Stamina}},
	units.Infest:           {{Blows, units.Speed}},
	units.Command:          {{Body, units.Wounds}},
	units.AutoFire:         {{Shots, units.Attack}, {Shots, units.Stamina}},
	units.QuickStrike:      {{Body, units.Speed}, {Body, units.Stamina}, {Shots, units.Range}, {Grenades, units.Range}, {Rockets, units.Range}},
	units.Shields:          {{Body, units.Wounds}},
	units.OverShield:       {{Body, units.Wounds}, {Body, units.Stamina}},
	units.ActiveCamouflage: {{Body, units.Defense}},
	units.Probe:            {{Shots, units.Stamina}},
	units.Berserker:        {{Body, units.Wounds}, {Grenades, units.Attack}},
}

var traitFeeds = [units.TraitCount][]feed{
	units.Flying: {{Body, units.Speed}}, units.Charge: {{Blows, units.Melee}, {Blows, units.Speed}},
}

// feedsOf returns an ability's. What a defined one does to keep its own figure alive depends on the wounds that it protects.
func feedsOf(t units.Tagged) []feed {
	switch {
	case t.Free():
	case t.Definition == nil:
		return abilityFeeds[t.Ability]
	case slices.ContainsFunc(t.Definition.Effects, func(e effect.Effect) bool {
		return e.To == effect.Self && (e.Do == effect.Shields || e.Do == effect.Heal)
	}):
		return []feed{{Body, units.Wounds}}
	}
	return nil
}

// traitParts leaves out Structure: a thing that never acts is not bought to fight.
var traitParts = [units.TraitCount][]Part{
	units.Vehicle: {Body, Blows}, units.Hover: {Body}, units.Flying: {Shots, Blows, Grenades, Rockets},
	units.IndirectFire: {Rockets}, units.Drop: {Body}, units.Charge: {Blows},
}

// partsOf returns the parts that an ability bears on. A defined one bears on the attack to which all its effects are
// confined, or else on the body. One that reaches other figures may also be worth as much on a weak figure as on a strong one.
func partsOf(t units.Tagged) []Part {
	if t.Definition == nil {
		return abilityParts[t.Ability]
	}
	effects := t.Definition.Effects
	onlyIf := func(condition string) bool {
		return !slices.ContainsFunc(effects, func(e effect.Effect) bool {
			return e.When != effect.Hits && !slices.Contains(attacking, e.Do) ||
				!slices.ContainsFunc(e.If, func(c effect.Condition) bool { return c.String() == condition })
		})
	}
	switch {
	case onlyIf("shot"):
		return []Part{Shots}
	case onlyIf("melee"):
		return []Part{Blows}
	case slices.ContainsFunc(effects, func(e effect.Effect) bool {
		return e.To != effect.Self || e.Do == effect.Command || e.Do == effect.Shields
	}):
		return []Part{Body, Support}
	}
	return []Part{Body}
}

var attacking = []effect.Operation{effect.Hit, effect.Attack, effect.Multiply, effect.Pierce, effect.Attacks, effect.Range}

// Mark is the name under which an ability stands in the formula. One that its tag makes free has a mark of its own as well.
func Mark(t units.Tagged) string {
	if t.Free() {
		return usualMark(t) + FreeSuffix
	}
	return usualMark(t)
}

// FreeSuffix ends the mark of an ability that is free.
const FreeSuffix = " (p)"

// usualMark keeps a defined ability apart from a trait or a weapon of the same name.
func usualMark(t units.Tagged) string {
	name := t.Name()
	taken := name == Plasma || name == PlasmaGrenades
	for trait := range units.TraitCount {
		taken = taken || name == trait.String()
	}
	if taken {
		return name + " (ability)"
	}
	return name
}

// PaysFor returns the ability, if any, whose price in stamina a number stands for. It does not count where that is free.
func (p Place) PaysFor() string {
	switch {
	case p.Stat != units.Stamina.String():
		return ""
	case p.Part == C4:
		return units.C4.String()
	}
	return p.With
}

// Unfitted returns a formula with a place for each stat, trait and some abilities, whose values are first guesses.
// An ability that is free must follow its usual form.
func Unfitted(abilities []units.Tagged, r rules.Rules) *Formula {
	const typicalBody, attackBase, spawnShare, taper = 4.4, -1, 0.5, 6
	f := &Formula{Definitions: map[string]string{}, Rules: r}
	add := func(part Part, with, stat string, value float64) {
		// Range does nothing for a throw whose length the rules fix.
		if part != Grenades || stat != units.Range.String() || r.GrenadeRange == 0 {
			f.Numbers = append(f.Numbers, Number{Place{part, with, stat}, value})
		}
	}
	for part, stats := range statsIn {
		base, power := float64(attackBase), 1.0
		if Part(part) == Body {
			base, power = typicalBody, 0.3
		}
		add(Part(part), "", "", base)
		for _, stat := range stats {
			add(Part(part), "", stat.String(), power)
		}
	}
	add(Support, "", "", 0)
	add(Spawn, "", "", spawnShare)
	add(Taper, "", "", taper)
	add(Shots, Plasma, "", 0)
	add(Grenades, PlasmaGrenades, "", 0)
	for _, t := range abilities {
		for _, part := range partsOf(t) {
			add(part, Mark(t), "", 0)
		}
		for _, by := range feedsOf(t) {
			add(by.part, Mark(t), by.stat.String(), 0)
		}
		if t.Definition != nil {
			f.Definitions[usualMark(t)] = digest(t.Definition)
		}
	}
	for trait, parts := range traitParts {
		for _, part := range parts {
			add(part, units.Trait(trait).String(), "", 0)
		}
		for _, by := range traitFeeds[trait] {
			add(by.part, units.Trait(trait).String(), by.stat.String(), 0)
		}
	}
	return f
}

// marksOf returns the names by which numbers apply to a card, and those of its abilities and traits that have none.
func (f *Formula) marksOf(card *units.Unit) (marks, unknown []string) {
	for _, t := range card.Abilities {
		if t.Definition != nil && f.Definitions[usualMark(t)] != digest(t.Definition) {
			unknown = append(unknown, t.Name())
		} else {
			marks = append(marks, usualMark(t), Mark(t))
		}
	}
	for _, trait := range card.Traits {
		if marks = append(marks, trait.String()); traitParts[trait] == nil {
			unknown = append(unknown, trait.String())
		}
	}
	if card.Faction.Weapon == units.PlasmaBolts {
		marks = append(marks, Plasma)
	}
	if card.Faction.Grenade == units.PlasmaGrenade {
		marks = append(marks, PlasmaGrenades)
	}
	return marks, unknown
}

func digest(d *effect.Definition) string {
	inPlay := *d
	inPlay.Icon = ""
	text, _ := json.Marshal(inPlay) // a definition is plain data
	sum := sha256.Sum256(text)
	return fmt.Sprintf("%x", sum[:6])
}

// Step is one thing added to the typical card, under the name of its term.
type Step struct {
	Name     string
	From, To units.Unit
}

// Steps lists a point of each stat, and each trait and some abilities.
func Steps(abilities []units.Tagged) (steps []Step) {
	add := func(name string, from units.Unit, change func(*units.Unit)) {
		to := from
		change(&to)
		steps = append(steps, Step{name, from, to})
	}
	for stat := units.Attack; stat < units.StatCount; stat++ {
		add(stat.String(), Typical(), func(u *units.Unit) { stat.Set(u, stat.Of(u)+1) })
	}
	for _, t := range abilities {
		add(Mark(t), Typical(), func(u *units.Unit) { u.Abilities = []units.Tagged{t} })
	}
	for trait, parts := range traitParts {
		from := Typical()
		if slices.Equal(parts, []Part{Rockets}) {
			from.Abilities = []units.Tagged{units.RocketLaunching.Tagged()}
		}
		if parts != nil {
			add(units.Trait(trait).String(), from, func(u *units.Unit) { u.Traits = []units.Trait{units.Trait(trait)} })
		}
	}
	add(Plasma, Typical(), func(u *units.Unit) { u.Faction.Weapon = units.PlasmaBolts })
	add(PlasmaGrenades, Typical(), func(u *units.Unit) { u.Faction.Grenade = units.PlasmaGrenade })
	return steps
}
