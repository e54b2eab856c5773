package battle

import (
	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// total is all the modifiers of one kind on a figure.
type total struct {
	amount int
	from   units.Abilities
	// giver is the last figure to add to it.
	giver ID
}

func (t *total) add(e *Effect, giver ID) {
	if e.Do.Adds() {
		t.amount += e.Amount
	} else {
		t.amount = max(t.amount, e.Amount)
	}
	t.from, t.giver = t.from|e.Ability.Only(), giver
}

const allAbilities = ^units.Abilities(0)

// Modifier is the amount of a modifier on a figure, leaving out any that needs an attack to bear on.
func (s *State) Modifier(op effect.Operation, f *Figure) int {
	return s.total(op, f, &encounter{}).amount
}

func (s *State) total(op effect.Operation, f *Figure, e *encounter) total {
	if !s.Setup.modifies(op, f) {
		return total{}
	}
	return s.totalOf(allAbilities, op, f, e)
}

// totalOf adds up what some abilities give a figure: its own, others' auras, and effects that last on it.
// One effect counts once, however many figures give it.
func (s *State) totalOf(among units.Abilities, op effect.Operation, f *Figure, e *encounter) (t total) {
	m, other, own := &s.Setup.modifiers[op], e.opponent(f), s.InForce(f)&among
	for _, x := range m.own {
		if own.Has(x.Ability) && (x.given == nil || s.holds(x.given, f, other, e)) && (x.only == nil || s.holds(x.only, f, nil, e)) {
			t.add(x, f.ID)
		}
	}
	if m.carriers&anyFigure == 0 || f.IsProbe {
		return t
	}
	for _, x := range m.auras {
		counted := x.To&effect.Self != 0 && own.Has(x.Ability) && s.holds(x.given, f, other, e)
		if among.Has(x.Ability) && !counted && s.holds(x.only, f, nil, e) {
			s.addAura(&t, x, f, e)
		}
	}
	for i := range s.Lasting() {
		if l := &s.lasting[i]; l.Figure == f.ID && among.Has(l.Ability) && s.Works(l) {
			if x := s.Setup.EffectOf(l); x.Do == op && s.holds(x.while, f, other, e) {
				t.add(x, l.Giver)
			}
		}
	}
	return t
}

func (s *State) addAura(t *total, x *Effect, f *Figure, e *encounter) {
	for army := range Army(2) {
		if !reaches(x.To, army, f.Army) {
			continue
		}
		for _, id := range s.Fielded(army) {
			if owner := s.Figure(id); s.casts(owner, x, f) && s.holds(x.given, owner, e.opponent(f), e) {
				t.add(x, id)
				return
			}
		}
	}
}

// Auras returns the other figures' auras that a figure stands in, whether or not their conditions hold just now.
func (s *State) Auras(f *Figure) (list []*Effect) {
	for op := range effect.ModifierCount {
		for _, x := range s.Setup.modifiers[op].auras {
			var t total
			unconditional := *x
			if unconditional.given = nil; f.Status == Fielded && !f.IsProbe && s.holds(x.only, f, nil, nil) {
				s.addAura(&t, &unconditional, f, &encounter{})
			}
			if t.from != 0 {
				list = append(list, x)
			}
		}
	}
	return list
}

// reaches reports whether an area effect of one army's figure takes in the figures of another.
func reaches(to effect.Whom, owners, others Army) bool {
	if owners == others {
		return to&effect.Friends != 0
	}
	return to&effect.Enemies != 0
}

// credit counts a use of each of the abilities that is always on. The others were counted when they were triggered.
func (s *State) credit(abilities units.Abilities) {
	for a := range (abilities & s.Setup.triggers[effect.Always]).All() {
		s.Uses[a]++
	}
}

// strengthens is a quick test, which never fails for a figure whose damage has a bonus.
func (c *catalog) strengthens(f *Figure) bool {
	return c.modifies(effect.Attack, f) || c.modifies(effect.Multiply, f)
}

// bonus is what some abilities written as data do to an attack, and those of them that do anything.
func (s *State) bonus(among units.Abilities, e *encounter) (b combat.Bonus, from units.Abilities) {
	add := func(op effect.Operation, f *Figure, to *int16) {
		if s.Setup.modifies(op, f) {
			t := s.totalOf(among, op, f, e)
			*to, from = int16(t.amount), from|t.from
		}
	}
	add(effect.Attack, e.attacker, &b.Damage)
	add(effect.Multiply, e.attacker, &b.Multiplier)
	if e.cause == ByShot {
		add(effect.Hit, e.attacker, &b.Hit)
		add(effect.Defense, e.target, &b.Defense)
		add(effect.Camouflage, e.target, &b.Camouflage)
	}
	return b, from
}

// guard is a figure under attack, with the abilities to which it owes each protection.
type guard struct {
	combat.Defender
	shields, armour, dodge, pierced units.Abilities
}

// Defender returns the figure as the combat resolver sees it, with the protection that it has against any attack.
func (s *State) Defender(f *Figure) combat.Defender {
	return s.guard(&encounter{target: f}).Defender
}

// DefenderAgainst returns a target as the resolver sees it in one figure's attack, which comes
// from a hex: the attacker's own, or a blast's centre. It is Defender, unless either figure Depends on something or pierces.
func (s *State) DefenderAgainst(f *Figure, from hexmap.Hex, t *Figure, cause Cause) combat.Defender {
	return s.guard(&encounter{attacker: f, target: t, from: from, cause: cause}).Defender
}

// mostAbsorbed keeps any sum of shields or armour within the resolver's small numbers.
const mostAbsorbed = 120

func (s *State) guard(e *encounter) (g guard) {
	t, setup := e.target, s.Setup
	g.Defender = setup.bareDefender(t, s.InForce(t))
	if setup.modifies(effect.Shields, t) && s.Round >= t.DrainEnds {
		sum := s.totalOf(allAbilities, effect.Shields, t, e)
		g.Shields, g.shields = uint8(min(sum.amount, mostAbsorbed)), sum.from
	}
	if setup.modifies(effect.Dodge, t) {
		g.dodge = s.totalOf(allAbilities, effect.Dodge, t, e).from
		g.Agile = g.dodge != 0
	}
	if setup.modifies(effect.Armour, t) {
		sum := s.totalOf(allAbilities, effect.Armour, t, e)
		g.Armour, g.armour = int8(max(min(sum.amount, mostAbsorbed), -mostAbsorbed)), sum.from
	}
	if e.isWeapon() && setup.modifies(effect.Pierce, e.attacker) {
		sum, whole := s.totalOf(allAbilities, effect.Pierce, e.attacker, e), g.Defender
		if g.Pierce(sum.amount); g.Defender != whole {
			g.pierced = sum.from
		}
	}
	return g
}

// isWeapon reports whether it is a shot, melee, a rocket or a grenade: what an attacker's modifiers bear on, and what hits.
func (e *encounter) isWeapon() bool { return e.cause >= ByShot && e.cause < ByC4 }

// creditGuard counts the uses of what absorbed some harm.
func (s *State) creditGuard(g *guard, harm combat.Harm) {
	if harm.Shields > 0 {
		s.credit(g.shields)
	}
	if harm.OverShield > 0 {
		s.Uses[units.OverShield]++
	}
	if g.armour|g.pierced != 0 {
		s.credit(g.armour | g.pierced)
	}
}

// bareDefender leaves out the abilities that are written as data.
func (s *Setup) bareDefender(f *Figure, abilities units.Abilities) combat.Defender {
	r := &s.Rules
	d := combat.Defender{Vitals: f.Vitals, FullWounds: f.FullWounds, Berserk: f.berserk(abilities)}
	if f.Scarred {
		d.FullWounds++
	}
	if abilities.Has(units.OverShield) {
		d.OverShield, d.Order = uint8(r.OverShieldAbsorb), f.Order
		if !f.Free.Has(units.OverShield) {
			d.OverShieldStamina = uint8(r.OverShieldStamina)
		}
	}
	return d
}
