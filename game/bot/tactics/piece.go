package tactics

import (
	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
)

// piece is a figure on the board, as the planner sizes it up.
type piece struct {
	battle.Figure
	// stamp is a hash of what else its numbers depend on.
	stamp uint64

	// offense and defense are its halves of a matchup's key, for this round and the next.
	offense, defense [2]uint64
	defender         combat.Defender
	// when is the round of its next activation, and arms what it reaches then.
	when int
	arms
	// sight is the ground that it sees, and exposed that on which crouching hides nobody from it.
	// Seen is the ground from which it is seen.
	// Splashed is the ground that its blasts can reach, range aside.
	sight, exposed, seen, splashed *hexmap.Set
	// after is what it sees after a walk, a run and a dash, and paths the ways to it.
	after [3]*hexmap.Set
	paths *hexmap.Paths
	// situational is set if its numbers hang on where figures stand or what they did, and sided if its facing protects it.
	situational, sided bool
	// health is its wounds and its shielding, for this round and the next, in units of one.
	// PerHealth is 1<<16 times one over that.
	health, perHealth     [2]int
	cost, might, commands int

	prospects
}

// arms is how far a figure can attack, in hexes. A way that it lacks reaches 0.
type arms struct {
	// splash is by a rocket or grenade that lands next to its target.
	gun, throw, splash int
	// stride is the move that a ranged attack can follow, and charge the steps to an enemy that it can move to and strike.
	stride, charge int
	// furthest is the most of them all.
	furthest int
	// walk, run and dash are its moves for no stamina, for one payment and for two. Rushes says that melee may follow any.
	walk, run, dash  int
	rushes, launcher bool
}

// prospects is what a survey finds that a piece can do, and have done to it.
type prospects struct {
	// worth is its cost, its might and its bounty, which is what goals add to its death. All are in victory points.
	worth, bounty int
	// crowd is about the worth of its friends next to it.
	crowd int
	// surge is the most worth, in units of one, that command points would add to its attack.
	surge int
	// best is the worth, in units of one, that its best attack from where it stands takes from a target. Second is its next best.
	best, second int
	target       *piece
	kill         int
	// bestMoving and movingTarget are the same for an attack after a move.
	bestMoving   int
	movingTarget *piece
	movingKill   int
	// danger is the share of its worth that enemies could take from where they stand, by when they act. Ambush needs them to move.
	danger, damage [2]int
	ambush         int
	// gap is the distance to the nearest enemy, Probes aside.
	gap     int
	nearest *piece
}

// sizeUp brings a piece up to date with a figure.
func (p *Planner) sizeUp(pc *piece, f *battle.Figure) {
	s := p.s
	pc.Figure, pc.stamp = *f, p.stampOf(f)
	f = &pc.Figure
	f.Abilities &^= p.survey.unseen[f.Army&1]
	pc.situational = p.study.defines && s.Depends(f)&(battle.OnPosition|battle.OnHistory) != 0
	pc.sided = s.InForce(f)&p.study.sided != 0
	pc.offense, pc.defense = p.keys(f)
	pc.cost, pc.might, pc.commands = s.Card(f).Cost, p.study.profiles[f.Card].might, s.CommandPointsOf(f)
	if fresh := s.Setup.Fresh(int(f.Card)); f.Abilities != fresh.Abilities || !f.HoldsOwnWeapon() || f.Weapon.Rocket != fresh.Weapon.Rocket {
		pc.might = p.mightOf(f)
	}
	pc.when = p.whenOf(f)
	pc.defender = reduced(s.Defender(f))
	shielding := int(pc.defender.Shields) + int(pc.defender.OverShield)
	pc.health = [2]int{(int(f.Wounds) + shielding) * one, (int(f.Wounds) + shielding + int(f.ShieldsUsed) + int(f.OverShieldUsed)) * one}
	pc.perHealth = [2]int{one << 16 / pc.health[0], one << 16 / pc.health[1]}
	pc.arms = p.armsOf(f, pc.when)
	board := s.Setup.Board
	switch {
	case f.Status != battle.Fielded:
		pc.sight, pc.exposed, pc.seen = board.Hexes(), board.Hexes(), board.Hexes()
	case f.Flies():
		pc.sight = board.VisibleFromAir(f.Hex)
		pc.exposed, pc.seen = pc.sight, pc.sight
	default:
		pc.sight, pc.exposed = board.Visible(f.Hex), board.Exposed(f.Hex)
		if pc.seen = pc.sight; f.Crouched {
			pc.seen = board.Spying(f.Hex)
		}
	}
	if f.Weapon.Rocket && f.Traits.Has(units.IndirectFire) {
		pc.sight, pc.exposed = board.Hexes(), board.Hexes()
	}
	if pc.splashed = pc.sight; pc.splash > 0 && pc.sight != board.Hexes() && !f.Flies() {
		pc.splashed = board.BesideVisible(f.Hex)
	}
	pc.paths = board.PathsTo(f.Hex, hexmap.Walking)
	for i, move := range [...]int{pc.walk, pc.run, pc.dash} {
		if pc.after[i] = board.Hexes(); pc.sight != board.Hexes() && !f.Flies() {
			pc.after[i] = board.VisibleAfter(f.Hex, move)
		}
	}
}

func (p *Planner) armsOf(f *battle.Figure, when int) (a arms) {
	s := p.s
	if f.IsProbe || f.IsStructure() {
		return a
	}
	f = p.imagined(f, when)
	f.Crouched = false
	if a.gun = s.Range(f); f.Frags > 0 || f.Plasmas > 0 {
		a.throw = s.GrenadeRange(f)
		a.splash = a.throw + 1
	}
	if a.launcher = f.Weapon.Rocket && s.InForce(f).Has(units.RocketLaunching); a.launcher {
		a.splash = a.gun + 1
	}
	toFire, mobile := s.FiresOnTheMove(f)
	a.walk = s.Speed(f)
	a.run, a.dash = a.walk, a.walk
	gait := p.hurry(f, int(f.Stamina)-toFire)
	if gait != battle.Walk {
		steps, leap := s.Stride(f, gait)
		a.run, a.dash = steps+leap, steps+leap
	}
	if f.OnFoot() && int(f.Stamina)-toFire >= battle.SprintJump.Stamina(&s.Setup.Rules) {
		steps, leap := s.Stride(f, battle.SprintJump)
		a.dash = steps + leap
	}
	if mobile && toFire <= int(f.Stamina) {
		a.stride = a.run
	}
	switch {
	case f.Flies():
	case s.MeleeFollows(f, battle.Sprint):
		a.charge, a.rushes = a.run+1, true
	case s.MeleeFollows(f, battle.Walk):
		a.charge = a.walk + 1
	case infests(s, f):
		a.charge = [...]int{a.walk, a.run}[count(f.Stamina > 1)] + 1
	}
	a.furthest = max(max(a.gun, a.throw)+a.stride, a.splash, a.charge, 1)
	return a
}

// hurry is the gait that takes a standing figure furthest for one payment of stamina, or Walk if it has too little.
func (p *Planner) hurry(f *battle.Figure, stamina int) battle.Gait {
	r := &p.s.Setup.Rules
	sprints, jumps := !f.IsProbe && stamina >= battle.Sprint.Stamina(r), f.OnFoot() && stamina >= battle.Jump.Stamina(r)
	if jumps {
		if _, leap := p.s.Stride(f, battle.Jump); leap >= r.SprintHexes || !sprints {
			return battle.Jump
		}
	}
	if sprints {
		return battle.Sprint
	}
	return battle.Walk
}

// direct is the worst that an attacker does from where it stands to a target that it sees at a distance.
func (a *arms) direct(m *matchup, distance int, crouched bool) harm {
	if distance > a.gun {
		return a.unshot(m, distance)
	}
	return m.shot[count(crouched)].or(a.unshot(m, distance))
}

// withBlast takes what an attacker does to a target at a distance by aiming at it, which is nothing if it cannot. It
// returns the worse of that and a blast that reaches the target, and the most worth that either takes, its neighbours' too.
func (a *arms) withBlast(m *matchup, t *piece, distance int, aimed harm) (worst harm, value int) {
	blast := m.splash
	if aimed.damage > 0 && distance < a.splash {
		blast = [...]harm{m.throw, m.shot[0]}[count(a.launcher)]
	}
	return aimed.or(blast), max(int(aimed.share)*t.worth, int(blast.share)*t.worth+int(m.splash.share)*t.crowd)
}

// unshot is direct for a target that cannot be shot.
func (a *arms) unshot(m *matchup, distance int) (worst harm) {
	if distance <= a.throw {
		worst = m.throw
	}
	if distance == 1 {
		worst = worst.or(m.melee)
	}
	return worst
}

// afterStride is the worst ranged attack that follows a move, on a target that the move brings into sight.
func (a *arms) afterStride(m *matchup, distance, move int) (worst harm) {
	if distance <= a.gun+move {
		worst = m.movingShot
	}
	if a.throw > 0 && distance <= a.throw+move {
		worst = worst.or(m.throw)
	}
	return worst
}

// afterMove is the worst that a piece does to a target on a hex by moving first.
func (p *Planner) afterMove(f *piece, m *matchup, h hexmap.Hex, distance int) (worst harm) {
	if f.stride > 0 && f.after[1].Has(h) {
		worst = f.afterStride(m, distance, f.stride)
	}
	// A leap may cut out a short detour.
	if distance > f.charge {
		return worst
	}
	if steps := f.paths.From(h); steps <= f.charge+1 {
		return worst.or(m.chargeWith(f.charge + (f.dash-f.run)*count(f.rushes) - steps))
	}
	return worst
}

// standingAttack is the worst that a piece does to another without moving, and the worth that this takes.
func (p *Planner) standingAttack(f, t *piece, m *matchup, distance int) (worst harm, value int) {
	if p.sees(f, t) {
		if worst = f.direct(m, distance, t.Crouched); t.sided && !f.launcher && p.s.Shielded(&f.Figure, f.Hex, &t.Figure) {
			worst = f.unshot(m, distance)
		}
	}
	if distance <= f.splash && f.splashed.Has(t.Hex) {
		return f.withBlast(m, t, distance, worst)
	}
	return worst, int(worst.share) * t.worth
}

// sees reports whether the terrain lets a piece see another.
func (p *Planner) sees(f, t *piece) bool {
	if t.Flies() {
		return t.seen.Has(f.Hex)
	}
	return [2]*hexmap.Set{f.sight, f.exposed}[count(t.Crouched)].Has(t.Hex)
}

// peril is the part of its health that enemies could take from where they stand, in units of one.
func (pc *piece) peril() int {
	return (pc.damage[thisRound]*pc.perHealth[thisRound] + pc.damage[nextRound]*pc.perHealth[nextRound]) >> 16
}
