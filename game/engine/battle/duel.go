package battle

import (
	"fmt"

	"skirmish/game/engine/rules"
	"skirmish/hexmap"
	"skirmish/units"
)

// Duel is one whole activation against one target, at the start of a round,
// on open ground, in range and from outside a Plasma Shield's arc.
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
}

// DuelAbilities are those that a duel's attacker can be told to use.
const DuelAbilities units.Abilities = shotAbilities | 1<<units.Probe | 1<<units.Berserker

// duelField is wide enough that no drift meets its edge.
const duelField = 17

// Forecast stages the duel as a battle and returns that battle's own forecast, with the target as its one victim.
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
	a := Action{Kind: Shoot, Figure: attacker.ID, Target: target.ID, Hex: target.Hex}
	switch {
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
	if err != nil {
		return Forecast{}, fmt.Errorf("%s cannot make that attack: %w", d.Attacker.Name, err)
	}
	victim, _ := forecast.Victim(target.ID)
	forecast.Victims, forecast.Landings = []Victim{victim}, nil
	return forecast, nil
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
	if d.Command < 0 || d.Command > units.MaxFigures {
		return fmt.Errorf("an army has from 0 to %d command points, not %d", units.MaxFigures, d.Command)
	}
	return nil
}

// stage puts the attacker just west of the target, in the Command turn.
func (d Duel) stage() (*State, error) {
	board := hexmap.OpenGround(duelField)
	d.Attacker.BurstsInto, d.Target.BurstsInto = units.Squad{}, units.Squad{}
	setup, err := NewSetup(Spec{Board: board, Rules: d.Rules, Rounds: 1, Armies: [2]Force{
		{Units: []units.Unit{d.Attacker}}, {Units: []units.Unit{d.Target}},
	}})
	if err != nil {
		return nil, err
	}
	s := New(setup)
	attacker, target := s.Figure(0), s.Figure(1)
	if d.Crouched && !target.OnFoot() {
		return nil, fmt.Errorf("%s cannot crouch: %w", d.Target.Name, NotOnFoot)
	}
	attacker.Boosts[AttackStat] = int16(d.Command)
	target.Wounds, target.Crouched = target.Wounds-uint8(d.Wounded), d.Crouched
	facing := hexmap.SouthEast
	if d.Attack == ByRearMelee {
		facing = hexmap.East
	}
	s.reserves = [2]roster{}
	s.field(attacker, hexmap.At(duelField/2-1, duelField/2), hexmap.East)
	s.field(target, hexmap.At(duelField/2, duelField/2), facing)
	s.Round, s.Phase = 1, CommandTurn
	return s, nil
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
