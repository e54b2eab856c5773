package bot

import (
	"math/bits"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
)

// inView returns hexes beyond which the figure sees no ground, which saves most exact checks of sight.
func (t *tactical) inView(f *battle.Figure) *hexmap.Set {
	if f.Flies() || t.s.Probing(f) {
		return t.setup.Board.Hexes()
	}
	return t.setup.Board.Visible(f.Hex)
}

func (t *tactical) weighShots() {
	s, p := t.s, &t.plan
	f := p.figure
	if len(p.foes) == 0 {
		return
	}
	cost, ok := s.Able(f, battle.Shoot)
	if !ok {
		return
	}
	view, reach, onlyLocked := t.inView(f), s.Range(f), s.AttacksLeft(f) <= 0
	for i := range p.foes {
		target := &p.foes[i]
		if target.distance > reach || !view.Has(target.Hex) && !target.Flies() || onlyLocked && target.ID != s.Activation.Locked ||
			t.value(&target.mark, target.slain(), battle.ByShot) <= p.bar {
			continue
		}
		t.weighShotsAt(target, cost)
	}
}

// offerShot offers a shot if the figure has it, standing up if low cover is all that blocks it.
func (t *tactical) offerShot(target *battle.Figure, use units.Abilities, gain int) {
	s, p := t.s, &t.plan
	f := p.figure
	refusal, stand := s.CheckShot(f, f.Hex, target), false
	if refusal == battle.OutOfSight && p.upright != f && countNear(t.setup.Board.Screens(), f.Hex) > 0 {
		refusal, stand = s.CheckShot(p.upright, f.Hex, target), true
	}
	if refusal == battle.Allowed {
		p.offer(&option{action: battle.Action{Kind: battle.Shoot, Figure: f.ID, Target: target.ID, Use: use}, stand: stand, gain: gain})
	}
}

// weighShotsAt tries every set of the abilities that the figure can pay for, over all its attacks.
func (t *tactical) weighShotsAt(target *foe, cost int) {
	s, p, r := t.s, &t.plan, &t.setup.Rules
	f := p.figure
	options := s.ShotOptions(f)
	for use := options; ; use = (use - 1) & options {
		if stamina := cost + bits.OnesCount32(uint32(use))*r.FiringStamina; stamina <= int(f.Stamina) {
			aim := s.Aim(f, target.Figure, use)
			attacks := s.AttacksLeft(f)
			if aim.Effects.Has(units.LockTarget) && !r.LockTargetAddsDamage && (s.Activation.LockShot || s.Activation.Locked == battle.None) {
				attacks++
			}
			repeated := bits.OnesCount32(uint32(use&^(1<<units.LockTarget|1<<units.Scope))) * r.FiringStamina
			price := (stamina + repeated*(attacks-1)) * p.stamina * t.weights.Trigger / 100
			if use.Has(units.Scope) {
				price /= r.ScopeTurns
			}
			gain := t.value(&target.mark, t.payoffs.of(aim.Shot(r), attacks, &target.standing), battle.ByShot) - price
			if gain > p.bar {
				t.offerShot(target.Figure, use, gain)
			}
		}
		if use == 0 {
			return
		}
	}
}
