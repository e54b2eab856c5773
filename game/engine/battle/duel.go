package battle

import (
	"errors"
	"fmt"
	"slices"

	"skirmish/game/engine/combat"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/rules"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// Duel is one whole activation against one target, at the start of a round,
// on open ground and, unless it says otherwise, from the next hex and a flank.
type Duel struct {
	Attacker, Target units.Unit
	Rules            rules.Rules
	// Attack is ByShot (a rocket, for a launcher), ByMelee, ByRearMelee or ByFrag. NoCause is ByShot.
	Attack Cause
	// Use holds abilities that the attacker pays for: any of DuelAbilities.
	Use units.Abilities
	// Command is the command points on the attacker's attack.
	Command int
	// Crouched and Wounded, the wounds already lost, describe the target.
	Crouched bool
	Wounded  int

	// The rest matter only to abilities written as data. Distance may be 0 for 1, and Side 0 for effect.Flank.
	Distance int
	Side     effect.Test
	// Moved has the attacker count as having moved, this round and last.
	Moved bool
	// Allies, unless nil, stand behind the attacker and behind the target.
	Allies [2]*units.Unit
	// Actives names chosen abilities that the attacker uses first, with any roll succeeding. One that takes its attack is the attack.
	// It may also name a triggered ability of either figure, whose lasting modifiers are then on that figure.
	Actives []string
}

// DuelAbilities are those that a duel's attacker can be told to use.
const DuelAbilities units.Abilities = ShotAbilities | 1<<units.Probe | 1<<units.Berserker

// duelField is wide enough that no drift meets its edge.
const duelField = 17

// MaxDuelDistance is the furthest apart that a duel can be staged.
const MaxDuelDistance = hexmap.MaxSize - duelField

// Forecast stages the duel as a battle and returns that battle's own forecast, with the target as its first victim.
// The attacker is figure 0, the target figure 1, and any allies follow.
// Shot abilities have no effect on melee or a blast: Modifiers is empty then.
func (d Duel) Forecast() (Forecast, error) {
	if err := d.check(); err != nil {
		return Forecast{}, err
	}
	s, err := d.stage()
	if err != nil {
		return Forecast{}, err
	}
	attacker, target := s.Figure(0), s.Figure(1)
	if err := d.giveOrders(s, attacker); err != nil {
		return Forecast{}, err
	}
	a, err := d.useActives(s)
	switch {
	case err != nil:
		return Forecast{}, err
	case a.Kind == UseAbility:
	case d.Attack == ByMelee || d.Attack == ByRearMelee:
		a.Kind = Melee
	case d.Attack == ByFrag:
		a.Kind, attacker.Frags = ThrowFrag, max(attacker.Frags+attacker.Plasmas, 1)
	case attacker.Weapon.Rocket:
		a.Kind = FireRocket
	default:
		a.Use = d.Use & s.ShotOptions(attacker)
	}
	forecast, err := s.Forecast(a)
	if errors.Is(err, Unshootable) {
		forecast = s.shieldedShot(attacker, target)
	} else if err != nil {
		return Forecast{}, fmt.Errorf("%s cannot make that attack: %w", d.Attacker.Name, err)
	}
	victim, harmed := forecast.Victim(target.ID)
	if !harmed {
		odds := make(combat.Odds, target.Wounds+1)
		odds[0], victim = 1, Victim{target.ID, odds, odds}
	}
	forecast.Victims = slices.Insert(slices.DeleteFunc(forecast.Victims, func(v Victim) bool { return v.Figure == target.ID }), 0, victim)
	forecast.Landings = nil
	return forecast, nil
}

// shieldedShot is the forecast of a shot that the target's abilities do not allow: no harm, and which of them stop it.
func (s *State) shieldedShot(attacker, target *Figure) Forecast {
	forecast := Forecast{Cause: ByShot, Attacks: 1}
	for a := range s.Shielding(attacker, attacker.Hex, target).All() {
		forecast.Factors = append(forecast.Factors, Factor{Cause: s.Setup.abilities[a].Name, Do: effect.Unshootable})
	}
	return forecast
}

func (d Duel) check() error {
	carried, _ := d.Attacker.AbilitySets()
	for ability := range d.Use.All() {
		if !DuelAbilities.Has(ability) {
			return fmt.Errorf("%s is not an ability to add to an attack: those are Lock Target, Auto fire, Scope, Charged Plasma, Probe and Berserker", ability)
		}
		if !carried.Has(ability) {
			return fmt.Errorf("%s does not have %s", d.Attacker.Name, ability)
		}
	}
	if d.Wounded < 0 || d.Wounded >= d.Target.Wounds {
		return fmt.Errorf("%s has %d wounds, so it can have lost from 0 to %d, not %d", d.Target.Name, d.Target.Wounds, d.Target.Wounds-1, d.Wounded)
	}
	if d.Distance < 0 || d.Distance > MaxDuelDistance {
		return fmt.Errorf("the distance is from 1 to %d hexes, not %d", MaxDuelDistance, d.Distance)
	}
	if d.Command < 0 || d.Command > units.MaxFigures {
		return fmt.Errorf("an army has from 0 to %d command points, not %d", units.MaxFigures, d.Command)
	}
	return nil
}

// stage puts the attacker due west of the target, in the Command turn.
func (d Duel) stage() (*State, error) {
	distance := max(d.Distance, 1)
	d.Attacker.BurstsInto, d.Target.BurstsInto = units.Squad{}, units.Squad{}
	spec := Spec{Board: hexmap.OpenGround(duelField + distance - 1), Rules: d.Rules, Rounds: 1, Armies: [2]Force{
		{Units: []units.Unit{d.Attacker}}, {Units: []units.Unit{d.Target}},
	}}
	for _, ally := range d.Allies {
		if ally != nil {
			spec.Spawn = append(spec.Spawn, *ally)
			spec.Spawn[len(spec.Spawn)-1].BurstsInto = units.Squad{}
		}
	}
	setup, err := NewSetup(spec)
	if err != nil {
		return nil, err
	}
	s := New(setup)
	attacker, target := s.Figure(0), s.Figure(1)
	if d.Crouched && !target.OnFoot() {
		return nil, fmt.Errorf("%s cannot crouch: %w", d.Target.Name, NotOnFoot)
	}
	attacker.Boosts[AttackStat], attacker.Moved, attacker.MovedLastRound = int16(d.Command), d.Moved, d.Moved
	target.Wounds, target.Crouched = target.Wounds-uint8(d.Wounded), d.Crouched
	s.reserves = [2]roster{}
	const middle = duelField / 2
	s.field(attacker, hexmap.At(middle-1, middle), hexmap.East)
	s.field(target, hexmap.At(middle-1+distance, middle), d.facing())
	for army, side := range [2]hexmap.Direction{hexmap.NorthWest, hexmap.SouthEast} {
		if d.Allies[army] != nil {
			behind, _ := setup.Board.Neighbour(s.Figure(ID(army)).Hex, side)
			s.field(s.enlist(uint8(s.figureCount), Army(army)), behind, side.Opposite())
		}
	}
	s.Round, s.Phase = 1, CommandTurn
	return s, nil
}

func (d Duel) facing() hexmap.Direction {
	switch {
	case d.Side == effect.Rear || d.Attack == ByRearMelee:
		return hexmap.East
	case d.Side == effect.Front:
		return hexmap.West
	}
	return hexmap.SouthEast
}

// useActives returns the one that is the attack or, if none is, a shot.
func (d Duel) useActives(s *State) (Action, error) {
	attacker, target := s.Figure(0), s.Figure(1)
	a := Action{Kind: Shoot, Figure: attacker.ID, Target: target.ID, Hex: target.Hex}
	for _, name := range d.Actives {
		ability, guarded := s.prime(attacker, name, false), s.prime(target, name, true)
		if ability == nil && (guarded == nil || guarded.Chosen()) {
			return a, fmt.Errorf("%s does not have %s", d.Attacker.Name, name)
		}
		if ability == nil || !ability.Chosen() {
			continue
		}
		use := a
		use.Kind, use.Ability = UseAbility, ability.ID
		if ability.Takes == effect.TakesAttack || ability.Takes == effect.TakesActivation {
			a = use
			continue
		}
		if ability.Trigger() == effect.CommandTurn {
			s.Phase = CommandTurn
		}
		var c cost
		if refusal := s.check(&use, &c); refusal != Allowed {
			return a, fmt.Errorf("%s cannot use %s here: %w", d.Attacker.Name, name, refusal)
		}
		play{s, &Env{Dice: new(dice.Scripted(dice.Sides))}}.carryOut(&use, &c)
		s.Phase = ActionTurn
	}
	return a, nil
}

// prime leaves a figure as if its ability of that name had been set off. It returns the ability, or nil if the card lacks it.
func (s *State) prime(f *Figure, name string, attacked bool) *Ability {
	carried := s.Card(f).Abilities
	at := slices.IndexFunc(carried, func(t units.Tagged) bool { return t.Name() == name })
	if at < 0 {
		return nil
	}
	ability := s.Setup.Ability(carried[at].Ability)
	for i := range ability.Effects {
		if x := &ability.Effects[i]; x.Primes(attacked) {
			s.bestow(f, f, x)
		}
	}
	return ability
}

// giveOrders uses the attacker's Probe and Berserker, and opens its Action turn.
func (d Duel) giveOrders(s *State, attacker *Figure) error {
	behind, _ := s.Setup.Board.Neighbour(attacker.Hex, hexmap.West)
	for _, kind := range []Kind{LaunchProbe, GoBerserk} {
		ability := commandAbility(kind)
		free := attacker.Free.Has(ability)
		if wanted := d.Use.Has(ability) || free; !wanted || free && kind == GoBerserk {
			continue
		}
		s.Phase, s.Turn, s.Passed = CommandTurn, 0, [2]bool{}
		if err := s.Apply(Action{Kind: kind, Figure: attacker.ID, Hex: behind}, &Env{}); err != nil {
			return fmt.Errorf("%s cannot use %s: %w", d.Attacker.Name, ability, err)
		}
	}
	s.Phase, s.Turn = ActionTurn, 0
	return nil
}
