package battle

import (
	"slices"

	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
)

var (
	kindMissiles  = [KindCount]combat.Missile{FireRocket: combat.Rocket, ThrowFrag: combat.Frag, ThrowPlasma: combat.Plasma}
	missileCauses = [...]Cause{combat.Rocket: ByRocket, combat.Frag: ByFrag, combat.Plasma: ByPlasma}
)

// CauseOf is the cause of the harm that a missile does where it lands.
func CauseOf(missile combat.Missile) Cause { return missileCauses[missile] }

// Throw describes a figure's FireRocket, ThrowFrag or ThrowPlasma at a hex.
func (s *State) Throw(f *Figure, kind Kind, aim hexmap.Hex) combat.Throw {
	return combat.Throw{
		Missile: kindMissiles[kind], Aim: aim, Forward: hexmap.Toward(f.Hex, aim, f.Facing),
		Spotted: kind == FireRocket && s.spotted[f.Army&1].Has(aim), Wind: int(s.Weather.Drift),
	}
}

func (p play) rollScatter(f *Figure, throw combat.Throw) combat.Scatter {
	r := &p.Setup.Rules
	first, second := p.env.Dice.Roll(), 0
	p.emit(Event{Kind: ThrowRolled, Army: f.Army, Figure: f.ID, Die: uint8(first), Needed: uint8(max(combat.LandsOn-throw.Help(r), 1))})
	if throw.RollsDrift(r, first) {
		second = p.env.Dice.Roll()
		p.emit(Event{Kind: DriftRolled, Army: f.Army, Figure: f.ID, Die: uint8(second)})
	}
	return throw.Scatter(r, first, second)
}

// missileBlast is the blast of a rocket or grenade.
func (s *State) missileBlast(centre hexmap.Hex, strength int) combat.Blast {
	return combat.Blast{Centre: centre, Strength: strength, Falloff: s.Setup.Rules.BlastFalloff, Radius: 1}
}

// impact is the blast that a figure's throw makes when the dice scatter it so.
func (s *State) impact(f *Figure, declared *attack, scatter combat.Scatter) combat.Blast {
	return s.missileBlast(declared.throw.Landing(s.Setup.Board, scatter), s.BlastStrength(f, scatter.Bonus))
}

// BlastStrength is what a figure's rocket or grenade deals on the hex where it lands, with a roll's bonus.
// BlastDamage adds the abilities written as data, which may differ from victim to victim.
func (s *State) BlastStrength(f *Figure, bonus int) int {
	return (f.Attack() + bonus) * s.multiplier(f)
}

// Blast is what an explosive would do if it went off now.
func (s *State) Blast(e *Explosive) combat.Blast {
	if e.IsCharge() {
		return combat.Blast{Centre: e.Hex, Strength: int(e.Strength), Radius: s.Setup.Rules.C4Radius}
	}
	return s.missileBlast(s.ExplosiveHex(e), int(e.Strength))
}

// sticksTo returns the figure to which a throw that lands on a hex sticks, or nil.
func (s *State) sticksTo(throw combat.Throw, landing hexmap.Hex) *Figure {
	if throw.Missile != combat.Plasma || s.explosiveCount == maxExplosives {
		return nil
	}
	if carrier := s.At(landing); carrier != nil && !carrier.IsProbe {
		return carrier
	}
	return nil
}

func (p play) resolveThrow(f *Figure, declared *attack) {
	blast := p.impact(f, declared, p.rollScatter(f, declared.throw))
	p.emit(Event{Kind: Landed, Army: f.Army, Figure: f.ID, From: declared.throw.Aim, To: blast.Centre, Cause: declared.cause})
	carrier := p.sticksTo(declared.throw, blast.Centre)
	if carrier == nil {
		p.explode(f.blame(declared.cause), blast)
		return
	}
	p.addExplosive(Explosive{Carrier: carrier.ID, Owner: f.ID, Army: f.Army, Strength: int32(blast.Strength), Due: p.Round + 1})
	p.emit(Event{Kind: Stuck, Army: f.Army, Figure: f.ID, Target: carrier.ID, To: blast.Centre})
}

func (s *State) addExplosive(e Explosive) {
	s.explosives[s.explosiveCount] = e
	s.explosiveCount++
}

// Charge is the C-4 that a figure would plant on a hex.
func (s *State) Charge(f *Figure, h hexmap.Hex) Explosive {
	return Explosive{Hex: h, Carrier: None, Owner: f.ID, Army: f.Army, Strength: int32(s.Setup.Rules.C4Damage)}
}

func (p play) plant(f *Figure, h hexmap.Hex) {
	p.addExplosive(p.Charge(f, h))
	p.use(f, units.C4, h)
}

// detonate sets off the explosive at an index.
func (p play) detonate(index int) {
	e := p.explosives[index]
	p.explosiveCount = len(slices.Delete(p.Explosives(), index, index+1))
	cause := ByStuckPlasma
	if e.IsCharge() {
		cause = ByC4
	}
	p.explode(blame{e.Owner, e.Army, cause}, p.Blast(&e))
}

func (p play) explodeStuckGrenades() {
	for i := 0; i < p.explosiveCount; {
		if e := &p.explosives[i]; !e.IsCharge() && e.Due <= p.Round {
			p.detonate(i)
		} else {
			i++
		}
	}
}

func (p play) explode(by blame, blast combat.Blast) {
	p.emit(Event{
		Kind: Exploded, Army: by.army, Figure: by.figure, Cause: by.cause,
		To: blast.Centre, Radius: uint8(blast.Radius), Amount: int32(blast.Strength),
	})
	var caught FigureSet
	e := encounter{attacker: p.Figure(by.figure), from: blast.Centre, cause: by.cause}
	for i := range p.Figures() {
		if e.target = &p.figures[i]; e.target.Status == Fielded && blast.DamageAt(e.target.Hex) > 0 {
			damage, from := p.blastDamage(&e, blast)
			p.credit(from)
			p.strike(by, &e, damage)
			caught.Add(e.target.ID)
		}
	}
	if !p.Setup.answersHits() || !e.isWeapon() {
		return
	}
	for i := range p.Figures() {
		if e.target = &p.figures[i]; caught.Has(e.target.ID) {
			p.afterHit(&e)
		}
	}
}

// BlastDamage is what the blast of a figure's rocket or grenade would deal to another figure, before its protection.
func (s *State) BlastDamage(f *Figure, blast combat.Blast, t *Figure) int {
	damage, _ := s.blastDamage(&encounter{attacker: f, target: t, from: blast.Centre, cause: ByFrag}, blast)
	return damage
}

func (s *State) blastDamage(e *encounter, blast combat.Blast) (damage int, from units.Abilities) {
	if damage = blast.DamageAt(e.target.Hex); damage == 0 || !e.isWeapon() || !s.Setup.strengthens(e.attacker) {
		return damage, 0
	}
	bonus, from := s.bonus(allAbilities, e)
	return bonus.On(damage), from
}
