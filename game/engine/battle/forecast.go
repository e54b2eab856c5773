package battle

import (
	"cmp"
	"slices"

	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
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
	// Factors go on from there, for a shot or a melee, to the Defender that it meets.
	Factors  []Factor
	Defender combat.Defender
	// Effects are what else it may bring about, by abilities written as data.
	Effects []Prospect
	// Cause is how the harm is done.
	Cause Cause
	// Attacks is how often the figure can make this attack in what is left of its activation.
	Attacks int
}

// Prospect is a consequence and its chance.
type Prospect struct {
	Consequence
	// Cause is the name of its ability.
	Cause string
	// Done is as much of the effect's amount as would come about, and Hex where that leaves the figure.
	Done   int
	Hex    hexmap.Hex
	Chance float64
}

// Victim is the odds of one figure's wounds, with all that the action sets off. A stuck grenade or a planted charge counts as going off at once.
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

// Forecast works out an attack, an ability, what a move sets off, a detonation or a drop by playing it on copies
// of the battle, for all the dice that Apply could roll. Other actions give an empty forecast.
func (s *State) Forecast(a Action) (Forecast, error) {
	if refusal := s.Check(a); refusal != Allowed {
		return Forecast{}, refusal
	}
	var forecast Forecast
	actions, target := []Action{a}, None
	switch a.Kind {
	case Drop:
		f := s.Figure(a.Figure)
		throw := s.dropThrow(f, a.Hex)
		return Forecast{Landings: s.landings(throw, func(scatter combat.Scatter) hexmap.Hex { return s.touchdown(f, throw, scatter) })}, nil
	case Move, UseAbility:
		if a.Kind == Move && s.Figure(a.Figure).Abilities&s.Setup.triggers[effect.Moves] == 0 {
			return Forecast{}, nil
		}
		forecast.Cause = ByAbility
	case Detonate:
		forecast = Forecast{Cause: ByC4, Blast: s.Blast(&s.explosives[a.Index])}
	case PlantCharge:
		forecast = Forecast{Cause: ByC4, Blast: s.Blast(new(s.Charge(s.Figure(a.Figure), a.Hex)))}
	case Shoot, Melee, FireRocket, ThrowFrag, ThrowPlasma:
		attacks := s.declareAll(a)
		forecast, target, actions = s.describe(&attacks[0]), attacks[0].target, repeat(a, attacks)
	default:
		return Forecast{}, nil
	}
	s.findVictims(&forecast, actions, target)
	return forecast, nil
}

// repeat returns the action for each of the attacks that it was declared as.
func repeat(a Action, attacks []attack) (actions []Action) {
	for _, declared := range attacks {
		a.Use = declared.use
		actions = append(actions, a)
	}
	return actions
}

func (s *State) findVictims(forecast *Forecast, actions []Action, target ID) {
	u := newFuture(s)
	var first []combat.Odds
	for ; forecast.Attacks < len(actions) && len(u.branches) <= mostBranches; forecast.Attacks++ {
		if u.advance(actions[forecast.Attacks], forecast.Attacks+1 < len(actions)); first == nil {
			first, forecast.Effects = u.odds, u.effects
		}
	}
	for id := range ID(s.figureCount) {
		if u.touched.Has(id) || id == target {
			forecast.Victims = append(forecast.Victims, Victim{id, first[id], u.odds[id]})
		}
	}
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

// describe gives all of an attack's forecast that needs no playing out.
func (s *State) describe(declared *attack) Forecast {
	f, forecast := s.Figure(declared.figure), Forecast{Cause: declared.cause}
	if declared.cause == ByShot {
		forecast.Modifiers = declared.aim.Itemise(&s.Setup.Rules, s.contributions(new(declared.encounter(s)))...)
	}
	if declared.target != None {
		e := declared.encounter(s)
		forecast.Factors, forecast.Defender = s.factors(&e), s.guard(&e).Defender
		return forecast
	}
	forecast.Landings = s.landings(declared.throw, func(scatter combat.Scatter) hexmap.Hex { return s.impact(f, declared, scatter).Centre })
	for scatter := range declared.throw.Scatters(&s.Setup.Rules) {
		if blast := s.impact(f, declared, scatter); blast.Centre == declared.throw.Aim && blast.Strength > forecast.Blast.Strength {
			forecast.Blast = blast
		}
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
