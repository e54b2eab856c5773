package bot

import (
	"math"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// vp is the points that one victory point counts for.
const vp = 100

// profile is what a card is worth and how it fights, measured from its stats and abilities.
type profile struct {
	// worth is the points that losing the figure costs, and wound that for each of its wounds.
	worth, wound int
	// shot is the points that its usual shot earns, and sharper what a point of attack adds to that.
	shot, sharper int
	// stamina is the points that spending one stamina costs it.
	stamina int
	// might is its strength in points, and bare its strength with every ability off.
	might, bare int
	// heavy marks a figure whose fire counts as two guns.
	heavy bool
}

// Strength is measured against a plain soldier, whose might is 100 VP.
const (
	soldierAttack  = 3
	soldierDefense = 4
	soldierWounds  = 4
	soldierRange   = 10
	soldierWound   = 100 * vp / soldierWounds
)

const (
	offensive units.Abilities = 1<<units.LockTarget | 1<<units.AutoFire | 1<<units.Scope
	// measured holds the abilities that might takes into account.
	measured     = offensive | 1<<units.Agility | 1<<units.Shields | 1<<units.OverShield | 1<<units.ActiveCamouflage | 1<<units.Berserker
	needsStamina = offensive | 1<<units.OverShield | 1<<units.QuickStrike | 1<<units.Infest | 1<<units.ChargedPlasma
)

// study measures a setup's cards and finds its objectives, once for all its games.
func (t *tactical) study(setup *battle.Setup) {
	t.setup, t.threats.of = setup, 0
	for card := range setup.Cards {
		t.profiles[card] = t.profileOf(setup.Fresh(card), setup.Cards[card].Cost)
	}
	t.objectives = t.objectives[:0]
	for h := range setup.Board.HexesOf(hexmap.Objective).All() {
		t.objectives = append(t.objectives, h)
	}
	t.footprints.prepare(&setup.Rules)
}

func (t *tactical) profileOf(f *battle.Figure, cost int) profile {
	fire := t.firepower(f, f.Abilities, 0)
	p := profile{
		might: t.might(f, f.Abilities), bare: t.might(f, 0),
		shot:    fire * soldierWound / one,
		sharper: (t.firepower(f, f.Abilities, 1) - fire) * soldierWound / one,
		heavy:   fire >= 2*one,
	}
	p.worth = cost*vp + p.might*t.weights.Might/100
	p.wound = p.worth / int(f.FullWounds)
	p.stamina = t.weights.Stamina
	if f.Abilities&^f.Free&needsStamina != 0 {
		p.stamina += p.worth * t.weights.Reserve / 1000
	}
	return p
}

// firepower is the wounds, in fixed point, that the figure's activation deals to a soldier too tough to die of it.
func (t *tactical) firepower(f *battle.Figure, abilities units.Abilities, command int16) int {
	r := &t.setup.Rules
	if f.Stamina == 0 {
		abilities &= f.Free
	}
	aim := combat.Aim{Attack: int16(f.Weapon.Attack), AttackCommand: command, Defense: soldierDefense, Effects: abilities & offensive}
	attacks := 1
	if abilities.Has(units.LockTarget) && !r.LockTargetAddsDamage {
		attacks++
	}
	target := standingOf(&combat.Defender{Vitals: combat.Vitals{Wounds: 3 * soldierWounds}})
	paid := t.payoffs.of(aim.Shot(r), attacks, &target)
	aim.Effects &^= units.AutoFire.Only() &^ f.Free
	return int(max(paid.wounds, t.payoffs.of(aim.Shot(r), attacks, &target).wounds))
}

// might is the geometric mean of how fast a figure kills and how long it lasts, as Lanchester's square law has it.
func (t *tactical) might(f *battle.Figure, abilities units.Abilities) int {
	aim := combat.Aim{Attack: soldierAttack, Defense: int16(f.Defense), Bonus: combat.Bonus{Camouflage: int16(t.setup.Steady(effect.Camouflage, abilities))}}
	defender := t.setup.Defender(f, abilities)
	// Extra wounds keep overkill out of the rate at which it is worn down, and put it past its peak.
	defender.Wounds = 3 * soldierAttack
	target := standingOf(&defender)
	const volleys, soldierLoss, soldierFire = 3, 3 * soldierAttack * one / 2, soldierAttack * one / 2
	loss := max(int(t.payoffs.of(aim.Shot(&t.setup.Rules), volleys, &target).wounds), one/4)
	lasts := float64(int(f.FullWounds)*soldierLoss) / float64(soldierWounds*loss)
	reach := min(int(f.Weapon.Range), 2*soldierRange) + soldierRange
	kills := float64(t.firepower(f, abilities, 0)*reach) / (soldierFire * 2 * soldierRange)
	return int(100 * vp * math.Sqrt(lasts*kills))
}

func (t *tactical) profile(f *battle.Figure) *profile { return &t.profiles[f.Card] }

// mark is a figure as something to be harmed, with the points for each part of a payoff.
type mark struct {
	standing
	figure             *battle.Figure
	wound, kill, strip int
}

// appraise fills in what harming a figure, friend or enemy, is worth to its enemies.
func (t *tactical) appraise(m *mark, f *battle.Figure) {
	s, w, p := t.s, &t.weights, t.profile(f)
	defender := s.Defender(f)
	m.standing, m.figure = standingOf(&defender), f
	if f.IsProbe {
		m.wound, m.strip, m.kill = 0, 0, t.profile(s.Figure(f.Link)).worth*w.Probe/100
		return
	}
	kill := w.Kill
	if !f.Acted {
		kill += w.Silence
	}
	m.wound, m.strip = p.wound*w.Wound/100, p.wound*w.Strip/100
	m.kill = p.worth * kill / 100
	if t.setup.Board.Terrain(f.Hex) == hexmap.Objective {
		m.kill += t.objectivePrize() * w.Evict / 100
	}
}

// value is the points that a payoff of some cause earns against a mark.
func (t *tactical) value(m *mark, p payoff, cause battle.Cause) int {
	points := int(p.wounds)*m.wound + int(p.kill)*m.kill + int(p.stripped)*m.strip
	if t.goals.harmful {
		points += t.goals.forHarm(t.s, t.plan.figure, m.figure, p, cause)
	}
	return points / one
}
