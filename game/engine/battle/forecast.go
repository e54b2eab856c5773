package battle

import (
	"cmp"
	"slices"

	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
)

// Forecast is all that an action may do, with exact chances.
type Forecast struct {
	// Victims are the figures, of either army, that it can harm. A target is listed even if it cannot be harmed.
	Victims []Victim
	// Landings are where a throw or a drop can come down.
	Landings []Landing
	// Blast is the strongest explosion on the hex that was aimed at. It is zero for an action with none.
	Blast combat.Blast
	// Modifiers account for a shot, line by line.
	Modifiers []combat.Modifier
	// Cause is how the harm is done.
	Cause Cause
	// Attacks is how often the figure can make this attack in what is left of its activation.
	Attacks int
}

// Victim is the odds of one figure's wounds. A stuck grenade or a planted charge counts as going off at once.
type Victim struct {
	Figure ID
	// Attack covers this action alone. Activation covers all the Attacks, each with as many of the same abilities as it can pay for.
	Attack, Activation combat.Odds
}

// Landing is a hex on which something can come down.
type Landing struct {
	Hex    hexmap.Hex
	Chance float64
	// Sticks is set where a plasma grenade would stick to a figure.
	Sticks bool
}

// Victim returns the odds for one figure, and false if the action cannot harm it.
func (f *Forecast) Victim(id ID) (Victim, bool) {
	i := slices.IndexFunc(f.Victims, func(v Victim) bool { return v.Figure == id })
	if i < 0 {
		return Victim{}, false
	}
	return f.Victims[i], true
}

// Forecast works out an attack, a detonation or a drop by declaring it on a
// copy of the battle and enumerating the dice that Apply would roll. Other actions give an empty forecast.
func (s *State) Forecast(a Action) (Forecast, error) {
	if refusal := s.Check(a); refusal != Allowed {
		return Forecast{}, refusal
	}
	switch a.Kind {
	case Drop:
		f := s.Figure(a.Figure)
		throw := s.dropThrow(f, a.Hex)
		return Forecast{Landings: s.landings(throw, func(scatter combat.Scatter) hexmap.Hex { return s.touchdown(f, throw, scatter) })}, nil
	case Detonate:
		return s.forecastExplosive(&s.explosives[a.Index]), nil
	case PlantCharge:
		charge := s.Charge(s.Figure(a.Figure), a.Hex)
		return s.paidFor(a).forecastExplosive(&charge), nil
	case Shoot, Melee, FireRocket, ThrowFrag, ThrowPlasma:
		return s.paidFor(a).forecastAttack(s.Figure(a.Figure), s.declareAll(a)), nil
	}
	return Forecast{}, nil
}

// paidFor returns a copy of the battle without the stamina that an action costs,
// which its figure's Over Shield then lacks against its own blast.
func (s *State) paidFor(a Action) *State {
	paid := *s
	paid.Figure(a.Figure).Stamina -= uint8(s.StaminaCost(a))
	return &paid
}

func (s *State) landings(throw combat.Throw, comesDown func(combat.Scatter) hexmap.Hex) []Landing {
	var list []Landing
	for scatter, chance := range throw.Scatters(&s.Setup.Rules) {
		h := comesDown(scatter)
		i, found := slices.BinarySearchFunc(list, h, func(l Landing, h hexmap.Hex) int { return cmp.Compare(l.Hex, h) })
		if !found {
			list = slices.Insert(list, i, Landing{Hex: h, Sticks: s.sticksTo(throw, h) != nil})
		}
		list[i].Chance += chance
	}
	return list
}

func (s *State) forecastExplosive(e *Explosive) Forecast {
	forecast := Forecast{Cause: ByC4, Attacks: 1, Blast: s.Blast(e)}
	var outlook combat.Outlook
	for i := range s.Figures() {
		t := &s.figures[i]
		if damage := forecast.Blast.DamageAt(t.Hex); t.Status == Fielded && damage > 0 {
			outlook.Start(s.Defender(t))
			outlook.Strike(combat.FixedDamage{Damage: damage, Chance: 1})
			forecast.Victims = append(forecast.Victims, Victim{t.ID, outlook.Odds(), outlook.Odds()})
		}
	}
	return forecast
}

func (s *State) forecastAttack(f *Figure, attacks []attack) Forecast {
	first := &attacks[0]
	forecast := Forecast{Cause: first.cause, Attacks: len(attacks)}
	if first.cause == ByShot {
		forecast.Modifiers = first.aim.Itemise(&s.Setup.Rules)
	}
	if first.target == nil {
		forecast.Landings = s.landings(first.throw, func(scatter combat.Scatter) hexmap.Hex { return s.impact(f, first, scatter).Centre })
		for scatter := range first.throw.Scatters(&s.Setup.Rules) {
			if blast := s.impact(f, first, scatter); blast.Centre == first.throw.Aim && blast.Strength > forecast.Blast.Strength {
				forecast.Blast = blast
			}
		}
	}
	var outlook combat.Outlook
	for i := range s.Figures() {
		t := &s.figures[i]
		if t.Status != Fielded || first.target != nil && first.target.ID != t.ID {
			continue
		}
		outlook.Start(s.Defender(t))
		if !s.addToOutlook(&outlook, f, t, first) {
			continue
		}
		victim := Victim{Figure: t.ID, Attack: outlook.Odds()}
		for next := 1; next < len(attacks); next++ {
			s.addToOutlook(&outlook, f, t, &attacks[next])
		}
		victim.Activation = outlook.Odds()
		forecast.Victims = append(forecast.Victims, victim)
	}
	return forecast
}

// declareAll declares an attack on a copy of the battle as often as the activation allows.
func (s *State) declareAll(a Action) []attack {
	scratch := *s
	p := play{&scratch, &Env{}}
	f := p.Figure(a.Figure)
	var attacks []attack
	for {
		var c cost
		switch refusal := p.check(&a, &c); {
		case refusal == NoStamina && a.Use != 0:
			a.Use &^= slices.Max(slices.Collect(a.Use.All())).Only()
			continue
		case refusal != Allowed:
			return attacks
		}
		attacks = append(attacks, attack{})
		p.commit(f, &c)
		p.declare(f, &a, &attacks[len(attacks)-1])
		a.Use &= p.ShotOptions(f) &^ units.LockTarget.Only()
	}
}

// addToOutlook adds a figure's attack to a victim's outlook, and reports whether it can touch that victim.
func (s *State) addToOutlook(outlook *combat.Outlook, f, victim *Figure, declared *attack) bool {
	switch declared.cause {
	case ByShot:
		outlook.Shoot(declared.aim.Shot(&s.Setup.Rules))
		return true
	case ByMelee, ByRearMelee:
		outlook.Strike(combat.FixedDamage{Damage: declared.strength, Chance: 1})
		return true
	}
	var amounts []combat.FixedDamage
	touched := false
	for scatter, chance := range declared.throw.Scatters(&s.Setup.Rules) {
		damage := s.impact(f, declared, scatter).DamageAt(victim.Hex)
		amounts = append(amounts, combat.FixedDamage{Damage: damage, Chance: chance})
		touched = touched || damage > 0
	}
	outlook.Strike(amounts...)
	return touched
}
