package bot

import (
	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
)

func (t *tactical) weighThrows() {
	f := t.plan.figure
	if len(t.plan.foes) == 0 {
		return
	}
	if f.Weapon.Rocket {
		t.weighMissile(battle.FireRocket, t.s.Range(f), 0)
	}
	price := t.weights.Grenade
	if int(t.s.Round) == t.setup.Rounds {
		price = 0
	}
	if f.Frags > 0 {
		t.weighMissile(battle.ThrowFrag, t.s.GrenadeRange(f), price)
	}
	if f.Plasmas > 0 {
		t.weighMissile(battle.ThrowPlasma, t.s.GrenadeRange(f), price)
	}
}

// weighMissile aims at each enemy in turn. It sums the blast over everybody only where the target's own share shows promise.
func (t *tactical) weighMissile(kind battle.Kind, reach, price int) {
	s, p := t.s, &t.plan
	f := p.figure
	cost, ok := s.Able(f, kind)
	if !ok {
		return
	}
	price += cost * p.stamina
	view, enemies := t.inView(f), s.Blocking(f.Army.Other())
	for i := range p.foes {
		target := &p.foes[i]
		if target.distance > reach || kind != battle.FireRocket && !view.Has(target.Hex) || target.IsProbe {
			continue
		}
		crowd := max(countNear(enemies, target.Hex), 1)
		// A grenade comes to no more than three quarters of a direct hit.
		if kind != battle.FireRocket && crowd*t.value(&target.mark, target.struck(s.BlastStrength(f, 0)), battle.ByFrag)*3/4-price <= p.bar && !t.goals.sticky {
			continue
		}
		throw := s.Throw(f, kind, target.Hex)
		own := t.splashValue(&throw, &target.mark)
		if a := (battle.Action{Kind: kind, Figure: f.ID, Hex: target.Hex}); own*crowd-price > p.bar && s.Check(a) == battle.Allowed {
			p.offer(&option{action: a, gain: own + t.collateral(&throw, target.Figure) - price})
		}
	}
}

// collateral is what a throw's blast does to everybody but its target.
func (t *tactical) collateral(throw *combat.Throw, target *battle.Figure) int {
	var harm [2]int
	for army := range battle.Army(2) {
		for _, id := range t.s.Fielded(army) {
			if other := t.s.Figure(id); other != target && t.footprints.splashAt(throw, other.Hex) != (splash{}) {
				var m mark
				t.appraise(&m, other)
				harm[army] += t.splashValue(throw, &m)
			}
		}
	}
	return t.net(harm)
}

// net weighs the harm to each army for the one whose turn it is.
func (t *tactical) net(harm [2]int) int {
	return harm[t.s.Turn.Other()] - harm[t.s.Turn&1]*t.weights.Friend/100
}

// splashValue is the expected harm, in points, of the planning figure's throw to one figure.
func (t *tactical) splashValue(throw *combat.Throw, m *mark) int {
	chances := t.footprints.splashAt(throw, m.figure.Hex)
	f, cause := t.plan.figure, battle.CauseOf(throw.Missile)
	// A plasma grenade that lands on its hex, where the target stands, goes off a round later.
	sticks := throw.Missile == combat.Plasma
	if sticks && m.figure.Hex == throw.Aim {
		cause = battle.ByStuckPlasma
	}
	total := 0
	for bonus := range chances.on {
		strength := t.s.BlastStrength(f, bonus)
		if chance := int(chances.on[bonus]); chance > 0 {
			total += chance * t.value(m, m.struck(strength), cause)
		}
		if chance := int(chances.beside[bonus]); chance > 0 {
			total += chance * t.value(m, m.struck(max(strength-t.setup.Rules.BlastFalloff, 0)), cause)
		}
	}
	if sticks {
		total = total * t.delayed() / 100
	}
	return total / one
}

// delayed is the percentage of a stuck grenade's harm that counts now.
func (t *tactical) delayed() int {
	if int(t.s.Round) == t.setup.Rounds {
		return 0
	}
	return t.weights.Delay
}

// chargeValue is the points that setting off C-4 would gain now.
func (t *tactical) chargeValue(charge *battle.Explosive) int {
	blast := t.s.Blast(charge)
	var harm [2]int
	var survivors [2]bool
	var m mark
	for army := range battle.Army(2) {
		for _, id := range t.s.Fielded(army) {
			victim := t.s.Figure(id)
			t.appraise(&m, victim)
			result := m.struck(blast.DamageAt(victim.Hex))
			harm[army] += t.value(&m, result, battle.ByC4)
			survivors[army] = survivors[army] || result.kill == 0 && !victim.IsProbe
		}
	}
	if !survivors[t.s.Turn&1] {
		return 0
	}
	return t.net(harm)
}

// weighCharge plants C-4 where setting it off at once would pay for all the figure's stamina.
func (t *tactical) weighCharge() {
	s, p := t.s, &t.plan
	f := p.figure
	if !f.Abilities.Has(units.C4) {
		return
	}
	cost, ok := s.Able(f, battle.PlantCharge)
	enemy, distance := nearestEnemy(s, f.Army, f.Hex)
	if !ok || distance > t.setup.Rules.C4Radius+1 {
		return
	}
	// The hex toward the enemy reaches furthest, and spares most friends.
	h, _ := t.setup.Board.Neighbour(f.Hex, hexmap.Toward(f.Hex, enemy.Hex, f.Facing))
	if t.setup.Board.Terrain(h).Solid() {
		h = f.Hex
	}
	charge := s.Charge(f, h)
	p.offer(&option{action: battle.Action{Kind: battle.PlantCharge, Figure: f.ID, Hex: h}, gain: t.chargeValue(&charge) - cost*p.stamina})
}

// detonation sets off the first charge that does more good than harm.
func (t *tactical) detonation() (battle.Action, bool) {
	explosives := t.s.Explosives()
	for i := range explosives {
		if e := &explosives[i]; e.IsCharge() && e.Army == t.s.Turn && t.chargeValue(e) > 0 {
			return battle.Action{Kind: battle.Detonate, Index: uint16(i)}, true
		}
	}
	return battle.Action{}, false
}

// weighSpotting marks the dearest enemy that a launcher yet to act can reach, and reports whether it found one.
func (t *tactical) weighSpotting() bool {
	s, p := t.s, &t.plan
	f := p.figure
	cost, ok := s.Able(f, battle.Spot)
	if !ok {
		return false
	}
	view := t.inView(f)
	for _, id := range s.Fielded(f.Army) {
		launcher := s.Figure(id)
		if !launcher.Weapon.Rocket || launcher.Acted || !s.InForce(launcher).Has(units.RocketLaunching) {
			continue
		}
		for _, enemy := range s.Fielded(f.Army.Other()) {
			target := s.Figure(enemy)
			if !view.Has(target.Hex) || hexmap.Distance(launcher.Hex, target.Hex) > s.Range(launcher) {
				continue
			}
			var m mark
			t.appraise(&m, target)
			// Spotting turns about half a hit into a whole one.
			gain := t.value(&m, m.struck(s.BlastStrength(launcher, 1)), battle.ByRocket)/2 - cost*p.stamina*t.weights.Trigger/100
			if a := (battle.Action{Kind: battle.Spot, Figure: f.ID, Hex: target.Hex}); gain > p.best.gain && s.Check(a) == battle.Allowed {
				p.best = option{action: a, gain: gain}
			}
		}
	}
	return p.best.gain > 0
}
