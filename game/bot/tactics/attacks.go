package tactics

import (
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
)

// The kinds of attack, of each of which only the most promising few are weighed.
const (
	plainShots = iota
	paidShots
	blows
	throws
	attackKinds
)

// attack is something for the actor to do to a target.
type attack struct {
	plan
	target  *rival
	payoff  payoff
	stamina int
	// promise is a rough figure for its worth.
	promise int
}

// tally adds up what an action does, as worth in units of one.
type tally struct {
	wounds, kills, stripped int
	// points is the part of the kills that scores, and prizes what goals and cards add.
	points, prizes int
	// silenced is the fire that the dead would have dealt, by when.
	silenced [2]int
	// evicted is the chance of clearing an objective, and friends the harm to the army's own figures.
	evicted, friends int
	// deaths counts each army's.
	deaths [2]int
}

func (t *tally) gain() int { return (t.wounds + t.kills + t.stripped/4) / 2 }

// add takes in a payoff against a piece, dealt from a hex by a figure, which is nil for a charge.
func (p *Planner) add(sum *tally, by *battle.Figure, from hexmap.Hex, t *piece, got payoff, cause battle.Cause) {
	sum.deaths[t.Army&1] += int(got.kill) * count(!t.IsProbe && !t.IsStructure())
	if t.Army == p.survey.me {
		sum.friends += got.share(t.FullWounds) * t.worth
		return
	}
	sum.wounds += int(got.wounds) * t.worth / int(t.FullWounds)
	sum.stripped += int(got.stripped) * t.worth / int(t.FullWounds)
	sum.kills += int(got.kill) * t.worth
	sum.points += int(got.kill) * t.cost
	sum.silenced[t.when] += int(got.kill) * max(t.best, t.bestMoving) / one
	sum.evicted += int(got.kill) * count(p.s.Setup.Board.Terrain(t.Hex) == hexmap.Objective)
	if by != nil && len(p.stakes.harms) > 0 {
		sum.prizes += p.forHarm(by, from, &t.Figure, got, cause)
	}
}

// describeTally puts what an action does, as parts of some worth.
func (p *Planner) describeTally(sum *tally, value scale) {
	in, sv := &p.ballot.inputs, &p.survey
	in.Put(fWounds, 2*value.of(sum.wounds))
	in.Put(fKills, 2*value.of(sum.kills))
	in.Put(fStripped, value.of(sum.stripped))
	in.Put(fKillPoints, 2*value.of(sum.points))
	in.Put(fPrizes, 4*value.of(sum.prizes))
	in.Put(fSilencedNow, 2*value.of(sum.silenced[thisRound]))
	in.Put(fSilencedLater, 2*value.of(sum.silenced[nextRound]))
	in.Put(fEvicts, 4*value.of(sum.evicted*p.s.Setup.Rules.ObjectiveVP))
	in.Put(fFriendlyFire, 2*value.of(sum.friends))
	in.Put(fWipesOut, share(max(sum.deaths[sv.me.Other()]-(sv.totals[sv.me.Other()].figures-1)*one, 0)))
	in.Put(fWipedOut, share(max(sum.deaths[sv.me&1]-(sv.totals[sv.me&1].figures-1)*one, 0)))
}

// relief is the danger to the actor on a hex that goes with a chance of killing a piece, as a feature.
func (p *Planner) relief(t *piece, kill int, h hexmap.Hex) int {
	if kill == 0 || !t.sight.Has(h) {
		return 0
	}
	return share(int(t.direct(p.matchup(t, p.actor.piece, t.when), hexmap.Distance(h, t.Hex), false).share) * kill / one)
}

// keep holds on to an attack if it is among the most promising of its kind.
func (p *Planner) keep(kind int, x attack) {
	list := p.actor.attacks[kind]
	at := len(list)
	for at > 0 && list[at-1].promise < x.promise {
		at--
	}
	if most := p.mostOf(kind); at < most {
		p.actor.attacks[kind] = slices.Insert(list[:min(len(list), most-1)], at, x)
	}
}

// mostOf is how many attacks of a kind are weighed. A throw's promise is the roughest.
func (p *Planner) mostOf(kind int) int { return p.Targets << count(kind == throws) }

// promising reports whether keep would hold on to an attack with some promise.
func (p *Planner) promising(kind, promise int) bool {
	list := p.actor.attacks[kind]
	return promise > 0 && (len(list) < p.mostOf(kind) || promise > list[len(list)-1].promise)
}

// promise favours a target that friends can finish.
func (p *Planner) promise(r *rival, got payoff, cause battle.Cause) int {
	promise := (got.share(r.FullWounds) + count(got.wounds+got.stripped > 0)) * r.worth
	if r.damage[thisRound] >= r.health[thisRound] {
		promise += int(got.wounds+got.stripped) * one / r.health[thisRound] * r.worth / 4
	}
	if len(p.stakes.harms) > 0 {
		promise += p.forHarm(&p.actor.Figure, p.actor.Hex, &r.Figure, got, cause)
	}
	return promise
}

func (p *Planner) offerAttacks(here int) {
	s, a := p.s, &p.actor
	if len(a.rivals) == 0 || a.IsProbe {
		return
	}
	for kind := range a.attacks {
		a.attacks[kind] = a.attacks[kind][:0]
	}
	shotCost, shoots := s.Able(&a.Figure, battle.Shoot)
	for i := range a.rivals {
		r := &a.rivals[i]
		if r.distance == 1 {
			p.findBlows(r)
		}
		if shoots && r.distance <= a.gun && (r.seenFrom.Has(a.Hex) || s.Probing(&a.Figure)) && (s.AttacksLeft(&a.Figure) > 0 || r.ID == s.Activation.Locked) {
			p.findShots(r, shotCost)
		}
	}
	for kind := range throws {
		for i := range a.attacks[kind] {
			p.offerAttack(here, &a.attacks[kind][i])
		}
	}
	p.offerThrows(here)
	p.offerCharge(here)
	p.offerSpotting(here)
}

func (p *Planner) findBlows(r *rival) {
	s, f := p.s, &p.actor.Figure
	hasBetterBlow := r.now.melee.damage > 0 && (s.Activation.Figure != f.ID || !s.Activation.NoMelee)
	if a := (battle.Action{Kind: battle.Infest, Figure: f.ID, Target: r.ID}); f.Abilities.Has(units.Infest) && !hasBetterBlow && s.Check(a) == battle.Allowed {
		p.keep(paidShots, attack{plan{action: a}, r, payoff{}, s.StaminaCost(a), infestShare(s, &r.Figure) * r.worth})
		if countersNeeded(s, &r.Figure) == 1 {
			return // taking a figure scores as killing it does
		}
	}
	if a := (battle.Action{Kind: battle.Melee, Figure: f.ID, Target: r.ID}); s.Check(a) == battle.Allowed {
		damage, _ := s.MeleeDamage(f, f.Hex, &r.Figure)
		got := struck(p.guard(f, f.Hex, r.piece, battle.ByMelee), damage, max(s.AttacksLeft(f), 1))
		if promise := p.promise(r, got, battle.ByMelee); promise > 0 {
			p.keep(blows, attack{plan{action: a}, r, got, 0, promise})
		}
	}
}

// findShots tries every set of the abilities that the actor can pay for, over all its attacks.
func (p *Planner) findShots(r *rival, cost int) {
	s, a, rules := p.s, &p.actor, &p.s.Setup.Rules
	f, options := &a.Figure, p.s.ShotOptions(&a.Figure)
	checked, stand, d := false, false, p.guard(f, f.Hex, r.piece, battle.ByShot)
	for use, plain := units.Abilities(0), 0; ; use = (use - options) & options {
		if stamina := cost + use.Len()*rules.FiringStamina; stamina <= int(f.Stamina) {
			aim := s.Aim(f, &r.Figure, use)
			got := p.payoffs.of(aim.Shot(rules), s.ShotsLeft(f, &aim), &d)
			kind, promise := plainShots+count(use != 0), p.promise(r, got, battle.ByShot)
			if use == 0 {
				plain = promise
			}
			// Among paid shots, the cheaper of two that are nearly as good comes first.
			if promise -= promise * (stamina - cost) / 16; (use == 0 || promise > plain || use.Has(units.ChargedPlasma) && r.sided) && p.promising(kind, promise) {
				if !checked {
					if stand, checked = p.lineOfFire(r); !checked {
						return
					}
				}
				p.keep(kind, attack{plan{action: battle.Action{Kind: battle.Shoot, Figure: f.ID, Target: r.ID, Use: use}, changeStance: stand}, r, got, stamina, promise})
			}
		}
		if use == options {
			return
		}
	}
}

// lineOfFire reports whether the actor can shoot a rival, and whether it must stand to.
func (p *Planner) lineOfFire(r *rival) (stand, ok bool) {
	a := &p.actor
	refusal := p.s.CheckShot(&a.Figure, a.Hex, &r.Figure)
	if refusal == battle.OutOfSight && a.upright.Crouched != a.Crouched {
		return true, p.s.CheckShot(&a.upright, a.Hex, &r.Figure) == battle.Allowed
	}
	return false, refusal == battle.Allowed
}

func (p *Planner) offerAttack(here int, x *attack) {
	s, a, b := p.s, &p.actor, &p.ballot
	t := x.target.piece
	var sum tally
	switch x.action.Kind {
	case battle.Infest:
		p.describeInfest(t)
	case battle.Melee:
		cause := battle.ByMelee
		if _, rear := s.MeleeDamage(&a.Figure, a.Hex, &t.Figure); rear {
			cause = battle.ByRearMelee
		}
		p.add(&sum, &a.Figure, a.Hex, t, x.payoff, cause)
		p.describeTriggers(t, x.payoff, cause)
		b.inputs.Flag(fMelee, true)
	default:
		p.add(&sum, &a.Figure, a.Hex, t, x.payoff, battle.ByShot)
		p.describeTriggers(t, x.payoff, battle.ByShot)
		b.inputs.Flag(fShoots, true)
		b.inputs.Flag(fLasting, x.action.Use.Has(units.Scope))
	}
	p.describeTally(&sum, a.value)
	p.describeAttack(x)
	b.offer(here, x.plan)
}

// describeFocus puts how the actor's payoff from a hex fits with what its friends can do to the same target.
func (p *Planner) describeFocus(t *rival, got payoff, from hexmap.Hex) {
	a, in := &p.actor, &p.ballot.inputs
	own := int(a.direct(&t.now, t.distance, t.Crouched).damage) * count(t.seenFrom.Has(a.Hex))
	dealt, others := int(got.wounds+got.stripped)*t.perHealth[thisRound]>>16, max(t.damage[thisRound]-own, 0)*t.perHealth[thisRound]>>16
	in.Put(fFocus, share(min(others, 2*one)))
	// What it adds to the chance that the army's fire together kills the target.
	in.Put(fFinishes, 2*a.value.of((min(others+dealt, 3*one/2)-min(others, 3*one/2))*min(others+dealt, one)/one*t.worth))
	in.Put(fHunted, 2*a.value.of(min(t.hunted, one)*min(dealt, one)/one*t.worth))
	in.Put(fTargetFire, 2*a.value.of(max(t.best, t.bestMoving)*min(dealt, one)/one))
	in.Put(fRelief, p.relief(t.piece, int(got.kill), from))
	if len(p.s.Explosives()) > 0 {
		in.Put(fTargetDoomed, 2*a.value.of(p.hazard(t.piece, t.Hex)*got.share(t.FullWounds)/one*t.worth))
	}
}

// describeAttack puts what every attack from where the actor stands has.
func (p *Planner) describeAttack(x *attack) {
	a, in := &p.actor, &p.ballot.inputs
	p.describeFocus(x.target, x.payoff, a.Hex)
	in.Flag(fMustStand, x.changeStance)
	in.Put(fUncovers, share(a.hidden)*count(x.changeStance))
	in.Flag(fThenMoves, p.s.MovesAfterFiring(&a.Figure, x.stamina) && x.action.Kind != battle.Melee && x.action.Kind != battle.Infest && (p.s.Activation.Figure != a.ID || !p.s.Activation.Moved))
	p.describeStamina(x.stamina)
}
