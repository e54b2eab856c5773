package battle

import (
	"hash/maphash"
	"slices"

	"skirmish/game/engine/combat"
	"skirmish/game/engine/dice"
)

// mostBranches is the number of ways things can stand past which a forecast follows no further attack.
const mostBranches = 400

// future plays actions on copies of a battle, once for each way that their dice can fall.
// So all that follows from an attack is in a forecast, by the code that does it in play.
type future struct {
	start *State
	// branches are the different battles that the last action can leave, and index finds them by their figures.
	branches []branch
	index    map[uint64]int
	seed     maphash.Seed
	// odds is each figure's chances of wounds lost since the start, and touched holds those that any harm reached.
	odds    []combat.Odds
	touched FigureSet
	effects []Prospect
	// watched, unless it is None, is the one figure of which outcomes are kept in place of everyone's odds.
	watched  ID
	outcomes []Outcome

	scratch State
	outlook combat.Outlook
	// rolls and affected are what the play in hand has told of.
	rolls    []uint8
	affected []Prospect
}

type branch struct {
	state  *State
	chance float64
}

func newFuture(s *State) *future {
	return &future{start: s, branches: []branch{{s, 1}}, seed: maphash.MakeSeed(), watched: None}
}

// Observe notes harm, effects, and what each ability's roll needed.
func (u *future) Observe(s *State, e Event) {
	switch {
	case e.Kind == Damaged:
		u.touched.Add(e.Target)
	case e.Kind == Affected:
		c := Consequence{&s.Setup.abilities[e.Ability].Effects[e.Effect], e.Target}
		u.affected = append(u.affected, Prospect{Consequence: c, Cause: s.Setup.abilities[e.Ability].Name, Done: int(e.Amount), Hex: e.To})
	case e.Needed > 0:
		u.rolls = append(u.rolls, e.Needed)
	}
}

// advance takes every branch through an action, or the same with no options, if it allows either.
// It keeps the new branches only if there is more to come.
func (u *future) advance(a Action, more bool) {
	old := u.branches
	u.branches, u.index, u.effects, u.odds, u.outcomes = nil, nil, nil, nil, nil
	if more {
		u.index = map[uint64]int{}
	}
	if u.watched == None {
		u.odds = make([]combat.Odds, u.start.figureCount)
	}
	for i := range u.odds {
		u.odds[i] = make(combat.Odds, int(u.start.figures[i].Wounds)+1)
	}
	plain := a
	plain.Use = 0
	for _, b := range old {
		switch {
		case b.state.Check(a) == Allowed:
			u.split(b, a)
		case b.state.Check(plain) == Allowed:
			u.split(b, plain)
		default:
			u.follow(b, func(play) {}, nil)
		}
	}
}

// split follows each way that an action's own dice can fall. A stuck grenade or a planted charge goes off at once.
func (u *future) split(b branch, a Action) {
	var c cost
	_ = b.state.check(&a, &c) // it is allowed
	switch a.Kind {
	case Move, UseAbility:
		u.follow(b, func(p play) { p.carryOut(&a, &c) }, nil)
		return
	case Detonate:
		u.follow(b, func(p play) { p.detonate(int(a.Index)) }, nil)
		return
	}
	var declared attack
	ready := play{new(*b.state), &Env{}}
	f := ready.Figure(a.Figure)
	ready.commit(f, &c)
	ready.declare(f, &a, &declared)
	then := func(chance float64, outcome func(p play)) {
		u.follow(branch{ready.State, b.chance * chance}, outcome, nil)
	}
	switch a.Kind {
	case Shoot:
		u.outlook.Start(ready.guard(new(declared.encounter(ready.State))).Defender)
		u.outlook.Shoot(declared.aim.Shot(&ready.Setup.Rules))
		for _, o := range u.outlook.Outcomes() {
			then(o.Chance, func(p play) { p.conclude(&declared, o.Defender) })
		}
	case Melee:
		then(1, func(p play) { p.resolve(&declared) })
	case PlantCharge:
		then(1, func(p play) { p.explode(f.blame(ByC4), p.Blast(new(p.Charge(f, a.Hex)))) })
	default:
		for scatter, chance := range declared.throw.Scatters(&ready.Setup.Rules) {
			then(chance, func(p play) { p.explode(f.blame(declared.cause), p.impact(f, &declared, scatter)) })
		}
	}
}

// conclude brings about a shot that leaves its target as a defender.
func (p play) conclude(declared *attack, d combat.Defender) {
	e := declared.encounter(p.State)
	lost := e.target.Wounds - d.Wounds
	if e.target.Vitals = d.Vitals; d.Drained {
		p.drain(e.attacker, e.target)
	}
	if d.Struck {
		p.recordHarm(e.attacker.blame(ByShot), e.target, combat.Harm{Wounds: lost})
		p.afterHit(&e)
	}
}

// follow plays an outcome on a copy of a branch, with these faces for its abilities' first rolls and both ways for each further one.
func (u *future) follow(b branch, outcome func(play), faces []uint8) {
	source := dice.Scripted(faces...)
	u.scratch, u.rolls, u.affected = *b.state, u.rolls[:0], u.affected[:0]
	p := play{&u.scratch, &Env{Dice: &source, Observer: u, Wants: 1<<Damaged | 1<<Affected | 1<<AbilityUsed}}
	outcome(p)
	p.settle()
	if len(u.rolls) <= len(faces) {
		u.file(b.chance)
		return
	}
	fails := float64(u.rolls[len(faces)]-1) / dice.Sides
	u.follow(branch{b.state, b.chance * (1 - fails)}, outcome, append(faces, dice.Sides))
	if fails > 0 {
		u.follow(branch{b.state, b.chance * fails}, outcome, append(faces, 1))
	}
}

// file adds the scratch battle to the books.
func (u *future) file(chance float64) {
	s := &u.scratch
	for i, odds := range u.odds {
		odds[max(int(u.start.figures[i].Wounds)-int(s.figures[i].Wounds), 0)] += chance
	}
	if u.watched != None {
		u.outcomes = AddOutcome(u.outcomes, s.Figure(u.watched).Health(), chance)
	}
	for i, c := range u.affected {
		at := slices.IndexFunc(u.effects, func(p Prospect) bool { return p.Consequence == c.Consequence && p.Done == c.Done && p.Hex == c.Hex })
		if at < 0 {
			at, u.effects = len(u.effects), append(u.effects, c)
		}
		if !slices.Contains(u.affected[:i], c) {
			u.effects[at].Chance += chance
		}
	}
	if u.index == nil {
		return
	}
	var hash maphash.Hash
	hash.SetSeed(u.seed)
	clear(s.Uses[:])
	for i := range s.Figures() {
		s.figures[i].Tally = Tally{}
		maphash.WriteComparable(&hash, s.figures[i])
	}
	if at, found := u.index[hash.Sum64()]; found && *u.branches[at].state == *s {
		u.branches[at].chance += chance
		return
	}
	u.index[hash.Sum64()] = len(u.branches)
	u.branches = append(u.branches, branch{new(*s), chance})
}
