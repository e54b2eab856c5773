package tactics

import (
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// actor is the piece whose options are being weighed, and all that bears on it.
type actor struct {
	*piece
	// upright is its figure as it would be after standing, if it can.
	upright battle.Figure
	// mayChangeStance is for this activation, and later is what it will reach in its next.
	mayChangeStance bool
	later           arms
	// there is the actor on the hex being described, in a battle where that can change its numbers.
	there piece
	// origin is where its ways start.
	origin hexmap.Hex
	// value turns worth, in units of one, into a part of its own.
	value scale

	// stretch is the range that command points could add to one of its army's figures, and to one of the enemy's.
	stretch, enemyStretch int
	// hidden is the danger that crouching keeps from it on the hex last described.
	hidden int
	// pressing is set while it must break a stand-off.
	pressing bool
	// span is the furthest that it can move.
	span int

	rivals []rival
	ranked []*rival
	// zones are other figures' auras and the like, and errands those and the ground from which its own abilities reach somebody.
	zones, errands []zone
	consequences   []battle.Consequence
	places         []stake
	// ways leads to an enemy, and to the two likeliest prizes.
	ways    [wayCount]way
	attacks [attackKinds][]attack
}

// rival is an enemy near enough to matter to the actor.
type rival struct {
	*piece
	distance int
	// sight and exposed are where it sees the actor, standing and crouched. SeenFrom is where the actor sees it.
	// SplashedFrom is where a blast of the actor's could reach it, range aside.
	sight, exposed, seenFrom, splashedFrom *hexmap.Set
	// threat is what it does to the actor. Now and later are what the actor does to it, in this round and the next.
	threat, now, later matchup
	// elsewhere is what it can take from another target, as a share of the actor's worth.
	elsewhere int
	// hunted is the share of it that the actor's friends can take.
	hunted int
	// appeal orders the rivals as targets.
	appeal int
}

func (a *actor) prepare() {
	a.rivals, a.places = make([]rival, 0, battle.MaxIDs), make([]stake, 0, 128)
	a.ranked, a.consequences = make([]*rival, 0, battle.MaxIDs), make([]battle.Consequence, 0, effect.MaxEffects*battle.MaxIDs)
	a.zones, a.errands = make([]zone, 0, mostThreats), make([]zone, 0, 2*mostThreats)
	for kind := range a.attacks {
		a.attacks[kind] = make([]attack, 0, 16)
	}
}

// cast makes a piece the actor.
func (p *Planner) cast(f *piece) {
	s, a := p.s, &p.actor
	a.piece, a.upright, a.value = f, f.Figure, scaleOf(f.worth*one)
	a.mayChangeStance = false
	if f.Status == battle.Fielded && s.Phase == battle.ActionTurn {
		_, a.mayChangeStance = s.Able(&f.Figure, battle.ChangeStance)
	}
	a.upright.Crouched = f.Crouched && !a.mayChangeStance
	if a.later = f.arms; f.Boosts != [battle.StatCount]int16{} || f.Abilities.Has(units.Berserker) {
		a.later = p.armsOf(&f.Figure, nextRound)
	}
	a.places = a.places[:0]
	for i := range p.stakes.places {
		if st := &p.stakes.places[i]; p.wants(st, &f.Figure) {
			a.places = append(a.places, *st)
		}
	}
	steps, leap := s.Stride(&a.upright, battle.SprintJump)
	a.span, a.errands = steps+leap, a.errands[:0]
	a.stretch, a.enemyStretch = min(p.survey.totals[f.Army&1].commanders, commandReach), min(p.survey.totals[f.Army.Other()].commanders, commandReach)
	p.findRivals()
	p.findZones()
}

// suppose puts the actor's stand-in on a hex.
func (p *Planner) suppose(h hexmap.Hex) {
	if a := &p.actor; p.study.defines {
		a.there.Figure, a.there.situational = battle.Supposing(&a.Figure, h), true
		a.there.offense, a.there.defense = p.keys(&a.there.Figure)
	}
}

// commandReach is as many command points as an army is taken to put on one figure's range.
const commandReach = 4

func (p *Planner) findRivals() {
	a, board := &p.actor, p.s.Setup.Board
	f := a.piece
	a.rivals = a.rivals[:0]
	for _, e := range p.enemies() {
		distance := hexmap.Distance(f.Hex, e.Hex)
		if distance > max(e.gun+e.run, f.gun+f.run)+a.span && f.Status == battle.Fielded {
			continue
		}
		a.rivals = a.rivals[:len(a.rivals)+1]
		r := &a.rivals[len(a.rivals)-1]
		r.piece, r.distance, r.sight, r.exposed, r.seenFrom = e, distance, e.sight, e.exposed, p.seenFrom(e)
		if r.splashedFrom = r.seenFrom; a.later.splash > 0 && r.seenFrom != board.Hexes() && !f.Flies() {
			r.splashedFrom = board.VisibleAround(e.Hex)
		}
		if f.Flies() && r.sight != board.Hexes() {
			r.sight = board.VisibleFromAir(e.Hex)
		}
		if !f.OnFoot() {
			r.exposed = r.sight
		}
		r.threat = *p.matchup(e, f, e.when)
		r.now = *p.matchup(f, e, thisRound)
		r.later = *p.matchup(f, e, nextRound)
		other := e.best
		if e.target == f {
			other = e.second
		}
		if e.movingTarget != f {
			other = max(other, e.bestMoving)
		}
		r.elsewhere = 2 * a.value.of(other)
		r.hunted = e.danger[thisRound] + e.danger[nextRound] + e.ambush
		if f.target == e || f.movingTarget == e {
			r.hunted = max(r.hunted-max(f.best, f.bestMoving)/e.worth, 0)
		}
	}
}

// seenFrom is the hexes from which the actor, standing, would see an enemy over the terrain.
func (p *Planner) seenFrom(e *piece) *hexmap.Set {
	switch board, f := p.s.Setup.Board, p.actor.piece; {
	case f.Weapon.Rocket && f.Traits.Has(units.IndirectFire):
		return board.Hexes()
	case f.Flies():
		return board.VisibleFromAir(e.Hex)
	}
	return e.seen
}

// describeActor puts what the actor is, whatever it does.
func (p *Planner) describeActor() {
	a, in := &p.actor, &p.ballot.inputs
	f, power := a.piece, &p.study.profiles[a.Card].power
	in.Put(fWorth, part(f.worth, p.usualWorth()))
	in.Put(fMightShare, part(f.might, f.worth))
	in.Put(fBounty, part(f.bounty, f.worth))
	in.Put(fHurt, part(int(f.FullWounds-f.Wounds), int(f.FullWounds)))
	in.Put(fFragile, squash(4*one, power.lasts))
	in.Put(fStamina, part(min(int(f.Stamina), 8), 4))
	in.Put(fReach, part(min(a.later.gun, 20), 10))
	in.Put(fSpeed, part(min(int(f.Speed), 10), 5))
	in.Flag(fMobile, a.later.stride > 0)
	in.Flag(fRooted, a.later.stride > 0 && !p.s.MovesAfterFiring(&f.Figure, 0))
	in.Flag(fCharges, a.later.charge > 0)
	in.Flag(fFrontShield, f.sided)
	in.Flag(fBleeding, p.s.Berserk(&f.Figure))
	in.Flag(fProbe, f.IsProbe)
	for _, st := range a.places {
		if st.Wins {
			in.Flag(fWinsThere, true)
			in.Put(fStepsLeft, part(st.Left, st.Figures.Len()))
			return
		}
	}
}
