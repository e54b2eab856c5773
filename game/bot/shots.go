package bot

import (
	"math/bits"

	"skirmish/game/battle"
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
	cost, ok := s.Able(f, battle.Shoot)
	if !ok {
		return
	}
	view, reach, onlyLocked := t.inView(f), s.Range(f), s.AttacksLeft(f) <= 0
	for _, id := range s.Fielded(f.Army.Other()) {
		target := s.Figure(id)
		if hexmap.Distance(f.Hex, target.Hex) > reach || !view.Has(target.Hex) && !target.Flies() || onlyLocked && id != s.Activation.Locked {
			continue
		}
		refusal, stand := s.CheckShot(f, f.Hex, target), false
		if refusal == battle.OutOfSight && p.upright != f && countNear(t.setup.Board.Screens(), f.Hex, 1) > 0 {
			refusal, stand = s.CheckShot(p.upright, f.Hex, target), true
		}
		if refusal == battle.Allowed {
			t.weighShotsAt(target, cost, stand)
		}
	}
}

// weighShotsAt tries every set of the abilities that the figure can pay for, over all its attacks.
func (t *tactical) weighShotsAt(target *battle.Figure, cost int, stand bool) {
	s, p, r := t.s, &t.plan, &t.setup.Rules
	f := p.figure
	var m mark
	t.appraise(&m, target)
	options := s.ShotOptions(f)
	for use := options; ; use = (use - 1) & options {
		if stamina := cost + bits.OnesCount32(uint32(use))*r.FiringStamina; stamina <= int(f.Stamina) {
			aim := s.Aim(f, target, use)
			attacks := s.AttacksLeft(f)
			if aim.Effects.Has(units.LockTarget) && !r.LockTargetAddsDamage && (s.Activation.LockShot || s.Activation.Locked == battle.None) {
				attacks++
			}
			repeated := bits.OnesCount32(uint32(use&^(1<<units.LockTarget|1<<units.Scope))) * r.FiringStamina
			price := (stamina + repeated*(attacks-1)) * t.staminaPrice()
			if use.Has(units.Scope) {
				price /= r.ScopeTurns
			}
			gain := t.value(&m, t.payoffs.of(aim.Shot(r), attacks, &m.standing), battle.ByShot) - price
			if gain > p.bar {
				p.offer(option{battle.Action{Kind: battle.Shoot, Figure: f.ID, Target: target.ID, Use: use}, gain, stand})
			}
		}
		if use == 0 {
			return
		}
	}
}

// staminaPrice is the points that one stamina costs the planning figure: next to nothing if it comes back or has no later use.
func (t *tactical) staminaPrice() int {
	s, f := t.s, t.plan.figure
	if t.setup.Rules.StaminaRecovery > 0 || int(f.Stamina) > 2*(t.setup.Rounds-int(s.Round)) {
		return t.plan.profile.stamina/4 + 1
	}
	return t.plan.profile.stamina
}
