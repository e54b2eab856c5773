package battle

import (
	"fmt"
	"slices"

	"skirmish/game/engine/rules"
	"skirmish/units"
	"skirmish/units/effect"
)

// Ability is an ability written as data, compiled for one battle. Those that files define are all of
// this kind, and so are Agility, Shields, Active Camouflage, Plasma Shields, Myomer Fibers, Plasma Coils and Command.
//
// What it does always is already in the answers of Aim, DefenderAgainst, MeleeDamage, BlastDamage, Speed,
// Range, AttacksLeft and CheckShot. Actives and Consequences describe what a player can choose to do with it.
type Ability struct {
	*effect.Definition
	ID units.Ability
	// Effects are the definition's, with the amounts that this battle's rules give.
	Effects []Effect
}

// Effect is one operation of an Ability. One that is effect.Always and reaches effect.Area is an aura, of radius Within.
type Effect struct {
	effect.Effect
	Ability units.Ability
	// Index is its place in the ability's Effects.
	Index uint8

	given, only, while []condition
}

// Dependence is a set of things that a figure's numbers hang on, besides its own Abilities being in force.
type Dependence uint8

// The dependences.
const (
	// OnPosition is the figure's hex or stance, its opponent's, the side attacked, or who is near.
	OnPosition Dependence = 1 << iota
	// OnHistory is the round, who has moved or acted, or an effect given for some rounds.
	OnHistory
	// OnWounds is the figure's wounds, or its opponent's.
	OnWounds
	// OnOpponent is the kind of attack, or the opponent's card or weapon.
	OnOpponent
)

// catalog is a battle's abilities, indexed for play. It holds only those on its cards, so that the others cost nothing.
type catalog struct {
	abilities [units.MaxAbilities]*Ability
	// defined is the number of those that files define.
	defined   units.Ability
	modifiers [effect.ModifierCount]modifiers
	// triggers holds the abilities that have an effect with each trigger.
	triggers [effect.TriggerCount]units.Abilities
	// firing is off with another's weapon, unless free, and shielding after Charged Plasma.
	firing, shielding units.Abilities
	// depends is what each ability's own modifiers hang on, and aurasDepend what all auras do.
	depends     [units.MaxAbilities]Dependence
	aurasDepend Dependence
	questions   questions
	// tracksMoves is set if any condition asks who has moved.
	tracksMoves bool
}

// modifiers are the effects that bear on one number.
type modifiers struct {
	// carriers holds the abilities of own, and anyFigure if there are auras or lasting effects.
	carriers   units.Abilities
	own, auras []*Effect
}

// anyFigure borrows the place of Rocket Launching, which is never among a Figure's Abilities.
const anyFigure units.Abilities = 1 << units.RocketLaunching

// modifies is a quick test, which never fails for a figure that has a modifier on it.
func (c *catalog) modifies(op effect.Operation, f *Figure) bool {
	return (f.Abilities|anyFigure)&c.modifiers[op].carriers != 0
}

// Ability returns an ability of the battle's cards, or nil if it is a mechanism of its own or no card has it.
func (c *catalog) Ability(a units.Ability) *Ability {
	if a >= units.MaxAbilities {
		return nil
	}
	return c.abilities[a]
}

// AbilityCount is one more than the last ability's number: the printed ones, then those that the cards define.
func (c *catalog) AbilityCount() units.Ability { return units.AbilityCount + c.defined }

// Triggered returns the abilities that have an effect with a trigger. Those in a figure's InForce are its own.
func (c *catalog) Triggered(when effect.Trigger) units.Abilities { return c.triggers[when] }

// Modifying returns the abilities that always bear on one of their own figure's numbers, on some conditions.
func (c *catalog) Modifying(op effect.Operation) units.Abilities {
	return c.modifiers[op].carriers &^ anyFigure
}

// Fits reports whether an event that was read from outside names only abilities and effects that the battle has.
func (c *catalog) Fits(e *Event) bool {
	if e.Kind == Affected {
		ability := c.Ability(e.Ability)
		return ability != nil && int(e.Effect) < len(ability.Effects)
	}
	return e.Ability < c.AbilityCount()
}

// Tagged returns one of the battle's abilities as a card would carry it with its usual tag.
func (c *catalog) Tagged(a units.Ability) units.Tagged {
	if a.Printed() {
		return a.Tagged()
	}
	t := units.Defined(c.abilities[a].Definition)
	t.Ability = a
	return t
}

// compileAbilities numbers the abilities that the cards define, on the setup's own copy of each, and indexes all.
func (s *Setup) compileAbilities() error {
	s.shielding = 1<<units.OverShield | 1<<units.PlasmaShields
	for a := range units.AbilityCount {
		if a.DefaultTag() == units.Firing {
			s.firing |= a.Only()
		}
	}
	for i := range s.Cards {
		card := &s.Cards[i]
		card.Abilities = slices.Clone(card.Abilities)
		for j := range card.Abilities {
			if err := s.admit(&card.Abilities[j]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Setup) admit(t *units.Tagged) error {
	d := t.Definition
	if d == nil {
		if d = t.Ability.Definition(); d != nil && s.abilities[t.Ability] == nil {
			s.compile(t.Ability, d)
		}
		return nil
	}
	for t.Ability = units.AbilityCount; t.Ability < s.AbilityCount(); t.Ability++ {
		if known := s.abilities[t.Ability].Definition; known.Name == d.Name && known.Equal(d) {
			return nil
		}
	}
	if t.Ability == units.MaxAbilities {
		return fmt.Errorf("the two armies have more than the limit of %d different abilities besides the printed ones", s.defined)
	}
	if t.DefaultTag() == units.Firing {
		s.firing |= t.Ability.Only()
	}
	s.defined++
	s.compile(t.Ability, d)
	return nil
}

func (s *Setup) compile(a units.Ability, d *effect.Definition) {
	ability := &Ability{Definition: d, ID: a, Effects: make([]Effect, len(d.Effects))}
	s.abilities[a] = ability
	onlyShields := true
	for i, e := range d.Effects {
		if e.Rule != "" {
			e.Amount = rules.Number(&s.Rules, e.Rule)
		}
		ability.Effects[i] = Effect{
			Effect: e, Ability: a, Index: uint8(i),
			given: s.compileConditions(e.If), only: s.compileConditions(e.Only), while: s.compileConditions(e.While),
		}
		s.index(&ability.Effects[i])
		onlyShields = onlyShields && e.When == effect.Always && e.Do == effect.Shields
	}
	if onlyShields {
		s.shielding |= a.Only()
	}
}

func (c *catalog) index(e *Effect) {
	c.triggers[e.When] |= e.Ability.Only()
	if !e.Do.Modifies() {
		return
	}
	m := &c.modifiers[e.Do]
	c.questions.add(e)
	if e.When != effect.Always {
		m.carriers |= anyFigure
		return
	}
	depends := DependenceOf(e.If) | DependenceOf(e.Only)
	if e.To&effect.Self != 0 {
		m.own, m.carriers = append(m.own, e), m.carriers|e.Ability.Only()
		if e.Do != effect.Unshootable { // which is a matter for CheckShot, as sight is
			c.depends[e.Ability] |= depends
		}
	}
	if e.To&effect.Area != 0 {
		m.auras, m.carriers = append(m.auras, e), m.carriers|anyFigure
		c.aurasDepend |= depends | OnPosition
	}
}

// Depends returns what a figure's numbers may hang on. If it is 0 for two figures, what Aim, DefenderAgainst,
// MeleeDamage and BlastDamage say of them changes only as it would with no abilities written as data.
func (s *State) Depends(f *Figure) Dependence {
	depends := s.Setup.aurasDepend
	for a := range f.Abilities.All() {
		depends |= s.Setup.depends[a]
	}
	for i := range s.Lasting() {
		if l := &s.lasting[i]; l.Figure == f.ID {
			depends |= OnHistory | DependenceOf(s.Setup.EffectOf(l).While)
		}
	}
	return depends
}
