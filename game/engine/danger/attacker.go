package danger

import (
	"iter"
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/game/engine/dice"
	"skirmish/hexmap"
	"skirmish/units/effect"
)

// attacker is an enemy with an activation to come.
type attacker struct {
	id battle.ID
	// approaches are sorted, the cheapest first. They are worked out when first needed.
	approaches []*approach
	prepared   bool
}

// approach is what an enemy does before it attacks, and the attacks that the rules let follow.
type approach struct {
	// figure is the enemy in the stance in which it attacks.
	figure   battle.Figure
	standsUp bool
	moves    bool
	gait     battle.Gait
	// stride is the farthest that it goes.
	stride int
	// attacks lack their target or hex.
	attacks []battle.Action
}

func (p *approach) actions(to hexmap.Hex) (list []battle.Action) {
	if p.standsUp {
		list = append(list, battle.Action{Kind: battle.ChangeStance, Figure: p.figure.ID})
	}
	if p.moves {
		list = append(list, battle.Action{Kind: battle.Move, Figure: p.figure.ID, Hex: to, Gait: p.gait})
	}
	return list
}

// prepare rehearses each approach once, since what may follow a move does not hang on where it ends.
func (t *turn) prepare(by *attacker) {
	by.approaches, by.prepared = nil, true
	f := t.s.Figure(by.id)
	for step := range 1 + battle.GaitCount {
		for _, standsUp := range []bool{false, true} {
			if standsUp && !f.Crouched {
				continue
			}
			p := &approach{figure: *f, standsUp: standsUp, moves: step > 0, gait: max(step, 1) - 1}
			p.figure.Crouched = f.Crouched && !standsUp
			if to, ok := t.anyEnd(p); !ok {
				by.prepared = by.prepared && p.stride == 0 // it may be the victim that boxes it in
			} else if t.rehearse(p, to); len(p.attacks) > 0 {
				by.approaches = append(by.approaches, p)
			}
		}
	}
}

// ends returns the hexes on which an approach can end.
func (t *turn) ends(p *approach) (hexes hexmap.Set) {
	if !p.moves {
		hexes.Add(p.figure.Hex)
		return hexes
	}
	move := t.s.Allowance(&p.figure, p.gait)
	p.stride = move.Steps + move.Leap
	t.s.Setup.Board.Reach(&move, &hexes)
	return hexes
}

func (t *turn) anyEnd(p *approach) (hexmap.Hex, bool) {
	for h := range new(t.ends(p)).All() {
		return h, true
	}
	return 0, false
}

// rehearse finds the attacks that can follow an approach.
func (t *turn) rehearse(p *approach, to hexmap.Hex) {
	staged := t.s
	for _, step := range p.actions(to) {
		if staged.Rehearse(step) != nil {
			return
		}
	}
	p.attacks = harmful(&staged, staged.Figure(p.figure.ID))
}

// harmful lists the sorts of attack that a figure could make now, given a target.
func harmful(s *battle.State, f *battle.Figure) (list []battle.Action) {
	for use := range s.ShotOptions(f).Subsets() {
		list = append(list, battle.Action{Kind: battle.Shoot, Figure: f.ID, Use: use})
	}
	for kind := battle.Melee; kind <= battle.PlantCharge; kind++ {
		list = append(list, battle.Action{Kind: kind, Figure: f.ID})
	}
	for a := range s.Actives(f).All() {
		if s.Setup.Ability(a).Harms() {
			list = append(list, battle.Action{Kind: battle.UseAbility, Figure: f.ID, Ability: a})
		}
	}
	return slices.DeleteFunc(list, func(a battle.Action) bool { return s.CheckAble(a) != battle.Allowed })
}

// eachAttack offers an enemy's attacks on the victim. Where the hex that it attacks from makes no odds, it offers one.
func (t *turn) eachAttack(by *attacker, offer func(attack)) {
	if !by.prepared {
		t.prepare(by)
	}
	x := search{turn: t, offer: offer, anyHex: (t.s.Depends(t.s.Figure(by.id))|t.s.Depends(t.victim))&battle.OnPosition == 0}
	for _, x.approach = range by.approaches {
		x.run()
	}
}

// search looks for the attacks of one enemy.
type search struct {
	*turn
	offer    func(attack)
	approach *approach
	// anyHex is set if an attack from afar is as good from one hex as from another, and found holds those that have one.
	anyHex bool
	found  []battle.Action
	// reached holds the approach's ends, once flooded is set.
	reached hexmap.Set
	// tried holds the ends of cheaper approaches, as it is and after standing up.
	tried   [2]hexmap.Set
	flooded bool
	// candidate is the attack in hand.
	candidate attack
}

func (x *search) run() {
	x.flooded = false
	f, at := &x.approach.figure, x.victim.Hex
	for _, a := range x.approach.attacks {
		switch a.Kind {
		case battle.Shoot:
			a.Target = x.victim.ID
			x.try(a, at, x.s.Range(f), x.shot)
		case battle.Melee, battle.Infest:
			if a.Target = x.victim.ID; battle.CheckCloseAttack(a.Kind, f, x.victim) == battle.Allowed {
				x.try(a, at, 1, x.blow)
			}
		case battle.PlantCharge:
			x.try(a, at, x.s.Setup.Rules.C4Radius+1, x.charge)
		case battle.UseAbility:
			x.try(a, at, hexmap.MaxSize, x.ability)
		default:
			reach := max(x.s.Range(f), x.s.GrenadeRange(f))
			for a.Hex = range x.around(at) {
				// It moves to aim beside the victim only if it cannot aim at it.
				if x.try(a, a.Hex, reach, x.throw); x.approach.moves && a.Hex == at && slices.Contains(x.found, a) {
					break
				}
			}
		}
	}
}

// around yields a hex and those of its neighbours that can be aimed at.
func (x *search) around(h hexmap.Hex) iter.Seq[hexmap.Hex] {
	return func(yield func(hexmap.Hex) bool) {
		more, board := yield(h), x.s.Setup.Board
		for d := hexmap.Direction(0); more && d < hexmap.Directions; d++ {
			if next, ok := board.Neighbour(h, d); ok && !board.Terrain(next).Solid() {
				more = yield(next)
			}
		}
	}
}

// try offers each end of the approach, within a reach of a hex, to a function that completes the attack if it can be made from there.
func (x *search) try(a battle.Action, at hexmap.Hex, reach int, complete func(*attack) bool) {
	p := x.approach
	if hexmap.Distance(p.figure.Hex, at) > p.stride+reach || slices.Contains(x.found, a) {
		return
	}
	if !x.flooded {
		x.flood()
	}
	var near hexmap.Set
	disc := hexmap.DiscOf(at, reach)
	for row, bottom := disc.Rows(x.s.Setup.Board.Height); row <= bottom; row++ {
		near[row] = x.reached[row] & disc.Row(row)
	}
	candidate := &x.candidate
	for from := range near.All() {
		if *candidate = (attack{action: a, approach: p, from: from}); !complete(candidate) {
			continue
		}
		if x.offer(*candidate); a.Kind != battle.Melee && (x.anyHex || a.Kind != battle.Shoot) {
			x.found = append(x.found, a)
			return
		}
	}
}

// flood finds the approach's ends that no cheaper one has.
func (x *search) flood() {
	tried := &x.tried[0]
	if x.approach.standsUp {
		tried = &x.tried[1]
	}
	x.flooded, x.reached = true, x.ends(x.approach)
	for row, word := range x.reached {
		x.reached[row], tried[row] = word&^tried[row], word|tried[row]
	}
}

func (x *search) shot(a *attack) bool {
	if x.s.CheckShot(&x.approach.figure, a.from, x.victim) != battle.Allowed {
		return false
	}
	f := battle.Supposing(&x.approach.figure, a.from)
	a.cause = battle.ByShot
	a.numbers = x.hash(x.s.Aim(&f, x.victim, a.action.Use), 0, x.s.DefenderAgainst(&f, a.from, x.victim, a.cause))
	return true
}

func (x *search) blow(a *attack) bool {
	f := battle.Supposing(&x.approach.figure, a.from)
	damage, rear := x.s.MeleeDamage(&x.approach.figure, a.from, x.victim)
	switch {
	case a.action.Kind == battle.Infest:
		a.cause = battle.ByInfest
	case rear:
		a.cause = battle.ByRearMelee
	default:
		a.cause = battle.ByMelee
	}
	a.numbers = x.hash(combat.Aim{}, damage, x.s.DefenderAgainst(&f, a.from, x.victim, a.cause))
	return !x.taken.Has(a.from)
}

func (x *search) throw(a *attack) bool {
	if x.s.CheckAim(&x.approach.figure, a.action.Kind, a.from, a.action.Hex) != battle.Allowed {
		return false
	}
	f := battle.Supposing(&x.approach.figure, a.from)
	throw := x.s.Throw(&f, a.action.Kind, a.action.Hex)
	a.cause = battle.CauseOf(throw.Missile)
	for scatter, chance := range throw.Scatters(&x.s.Setup.Rules) {
		if blast := x.s.MissileBlast(&f, throw.Landing(x.s.Setup.Board, scatter), scatter.Bonus); blast.DamageAt(x.victim.Hex) > 0 {
			// A sum, so that throws which differ only in the order of their landings share a forecast.
			a.numbers += uint64(chance*dice.Sides*dice.Sides+0.5) * x.blastNumbers(&f, blast, a.cause)
		}
	}
	return true
}

func (x *search) charge(a *attack) bool {
	f := &x.approach.figure
	for a.action.Hex = range x.around(a.from) {
		if blast := x.s.Blast(new(x.s.Charge(f, a.action.Hex))); blast.DamageAt(x.victim.Hex) > 0 {
			a.cause, a.numbers = battle.ByC4, x.blastNumbers(f, blast, battle.ByC4)
			return true
		}
	}
	return false
}

func (x *search) ability(a *attack) bool {
	switch x.s.Setup.Ability(a.action.Ability).Target {
	case effect.AHex:
		a.action.Hex = x.victim.Hex
	case effect.AnEnemy:
		a.action.Target = x.victim.ID
	case effect.AFriend:
		return false
	}
	f := battle.Supposing(&x.approach.figure, a.from)
	a.cause = battle.ByAbility
	return x.s.CheckAbilityTarget(&f, a.action) == battle.Allowed &&
		slices.ContainsFunc(x.s.Consequences(nil, &f, a.action), func(c battle.Consequence) bool { return c.Figure == x.victim.ID && c.Harms() })
}
