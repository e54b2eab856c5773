package bot

import (
	"skirmish/game"
	"skirmish/game/battle"
	"skirmish/game/dice"
	"skirmish/hexmap"
	"skirmish/units"
)

// tactical scores each option of one figure at a time, in points, and takes the best.
// It reads stats and abilities, never names, and its odds come from the combat resolver.
type tactical struct {
	weights Weights
	payoffs payoffs

	// These are measured once for each setup.
	setup      *battle.Setup
	profiles   [battle.MaxIDs]profile
	objectives []hexmap.Hex
	footprints footprints

	// These hold for the decision in hand.
	s       *battle.State
	goals   goals
	threats threats
	plan    plan

	// agenda holds actions already decided on, the next one last.
	agenda []battle.Action
	// boosts ranks the uses of a command point.
	boosts []boost
	loot   []battle.Action
}

func newTactical(weights Weights) *tactical {
	return &tactical{
		weights: weights, objectives: make([]hexmap.Hex, 0, hexmap.MaxSize),
		agenda: make([]battle.Action, 0, battle.MaxIDs), boosts: make([]boost, 0, battle.MaxIDs),
		loot: make([]battle.Action, 0, battle.MaxIDs),
	}
}

func (t *tactical) forget() { t.agenda = t.agenda[:0] }

// attend points the bot at a view.
func (t *tactical) attend(v *game.View) {
	if t.s = v.Battle; t.setup != t.s.Setup {
		t.study(t.s.Setup)
	}
	t.goals.read(v)
}

func (t *tactical) command(v *game.View, _ *dice.Source) battle.Action {
	t.attend(v)
	if a, ok := t.nextOnAgenda(); ok {
		return a
	}
	switch t.s.Phase {
	case battle.Deployment:
		return deploy(t.s)
	case battle.Initiative:
		return t.chooseFirst()
	case battle.CommandTurn:
		return t.giveOrders()
	case battle.SalvageTurn:
		return t.salvage()
	}
	if a, ok := t.detonation(); ok {
		return a
	}
	f := t.nextFigure()
	if f == nil {
		return battle.Action{Kind: battle.EndTurn}
	}
	t.weigh(f)
	return t.adopt(f, &t.plan.best)
}

// nextOnAgenda drops the agenda if the battle has gone another way, as it may when the bot only gives hints.
func (t *tactical) nextOnAgenda() (battle.Action, bool) {
	last := len(t.agenda) - 1
	if last < 0 {
		return battle.Action{}, false
	}
	a := t.agenda[last]
	if t.agenda = t.agenda[:last]; t.s.Check(a) != battle.Allowed {
		t.forget()
		return a, false
	}
	return a, true
}

// nextFigure keeps rocket launchers for last, so that spotters can mark for them.
func (t *tactical) nextFigure() *battle.Figure {
	f := nextReady(t.s)
	if f == nil || !f.Weapon.Rocket || t.s.Activation.Figure != battle.None {
		return f
	}
	for _, id := range t.s.Fielded(f.Army) {
		if other := t.s.Figure(id); !other.Acted && !other.Weapon.Rocket {
			return other
		}
	}
	return f
}

// option is something for a figure to do next, and the points that it gains over doing nothing.
type option struct {
	action battle.Action
	gain   int
	// stand is set if the figure must first stand up.
	stand bool
}

// plan is the weighing of one figure's options.
type plan struct {
	figure *battle.Figure
	// upright is the figure as it would be after standing, or the figure itself if it need not or cannot.
	upright *battle.Figure
	stood   battle.Figure
	profile *profile
	caution caution
	ties    tieBreak
	// spare is the stamina left after what any move costs. It is negative if the figure cannot move.
	spare int
	// here is the points for the hex that it is on.
	here int
	// errand holds the ends of a move that a mission would count.
	errand  reach
	reaches [battle.GaitCount]reach
	filled  [battle.GaitCount]bool

	best option
	// bar is the gain that an option must pass to be worth working out.
	bar int
	// all collects every option that passes the bar, if it is not nil.
	all []option
}

func (p *plan) offer(o option) {
	if p.all != nil && o.gain > p.bar && len(p.all) < cap(p.all) {
		p.all = append(p.all, o)
	}
	if o.gain > p.best.gain {
		p.best = o
		if p.all == nil {
			p.bar = o.gain
		}
	}
}

// weigh leaves the figure's best option in the plan. EndActivation stands for doing nothing more.
func (t *tactical) weigh(f *battle.Figure) {
	s, p := t.s, &t.plan
	p.best, p.bar = option{action: battle.Action{Kind: battle.EndActivation, Figure: f.ID}}, 0
	if p.all != nil {
		p.bar = -t.profile(f).wound
	}
	if f.Status == battle.Aloft {
		t.begin(f, -1)
		t.weighDrop()
		return
	}
	spare := -1
	if cost, ok := s.Able(f, battle.Move); ok && !s.Activation.Moved {
		spare = int(f.Stamina) - cost
	}
	_, fights := s.Able(f, battle.Melee)
	fires := (fights || s.Activation.LockShot) && (!s.Activation.Moved || t.firesOnTheMove(f))
	if spare < 0 && !fires && (!fights || !t.besideEnemy(f)) {
		return
	}
	t.begin(f, spare)
	if s.Activation.Figure == battle.None && f.Abilities.Has(units.MissileSpotter) && t.weighSpotting() {
		return
	}
	if fires {
		t.weighShots()
		t.weighThrows()
		t.weighCharge()
	}
	if fights {
		t.weighGrapples()
	}
	// A figure that may do both shoots first, while it has the shot, and moves after.
	if spare >= 0 && (p.best.gain == 0 || !t.firesOnTheMove(f)) {
		t.weighMoves(fires)
	}
}

func (t *tactical) begin(f *battle.Figure, spare int) {
	s, p := t.s, &t.plan
	t.survey()
	p.figure, p.upright, p.profile, p.spare = f, f, t.profile(f), spare
	p.caution, p.ties, p.filled = t.cautionOf(f), tieBreakOf(s, f.Army), [battle.GaitCount]bool{}
	if f.Crouched {
		if _, ok := s.Able(f, battle.ChangeStance); ok {
			p.stood, p.upright = *f, &p.stood
			p.stood.Crouched = false
		}
	}
	t.goals.findGround(s, f)
	p.here = t.footing(f.Hex)
}

func (t *tactical) firesOnTheMove(f *battle.Figure) bool {
	return t.setup.Rules.MoveAndShoot || f.Abilities.Has(units.QuickStrike) && t.s.InForce(f).Has(units.QuickStrike)
}

func (t *tactical) besideEnemy(f *battle.Figure) bool {
	return countNear(t.s.Occupied(), f.Hex, 1) > countNear(t.s.Barring(f.Army), f.Hex, 1)
}

// adopt returns the first action of an option.
func (t *tactical) adopt(f *battle.Figure, o *option) battle.Action {
	switch {
	case o.action.Kind == battle.EndActivation:
		if t.wantsToCrouch(f) {
			return battle.Action{Kind: battle.ChangeStance, Figure: f.ID}
		}
		return t.face(f)
	case t.mustStand(f, o):
		t.agenda = append(t.agenda, o.action)
		return battle.Action{Kind: battle.ChangeStance, Figure: f.ID}
	}
	return o.action
}

// mustStand reports whether an option needs the figure to stand first. A short move can be crawled.
func (t *tactical) mustStand(f *battle.Figure, o *option) bool {
	a := &o.action
	short := a.Kind == battle.Move && a.Gait == battle.Walk && 2*hexmap.Distance(f.Hex, a.Hex) <= int(f.Speed)+1
	return o.stand && (!short || t.s.Check(*a) != battle.Allowed)
}

func (t *tactical) wantsToCrouch(f *battle.Figure) bool {
	if f.Crouched || t.s.Activation.ChangedStance || !f.OnFoot() {
		return false
	}
	t.survey()
	return t.threats.guns(f.Hex) > 0 || t.goals.wantsCrouched(f)
}

// face ends the activation with the figure's front to the enemy and, if it can, its back to a wall.
func (t *tactical) face(f *battle.Figure) battle.Action {
	s := t.s
	if s.Activation.Attacks > 0 {
		return finish(s, f, f.Hex)
	}
	enemy, distance := nearestEnemy(s, f.Army, f.Hex)
	if enemy == nil {
		return finish(s, f, f.Hex)
	}
	a := finish(s, f, enemy.Hex)
	if distance <= 2*int(enemy.Speed) && !f.Abilities.Has(units.PlasmaShields) {
		a.Facing = t.guardRear(f, a.Facing)
	}
	return a
}

func (t *tactical) guardRear(f *battle.Figure, facing hexmap.Direction) hexmap.Direction {
	board := t.setup.Board
	for _, turn := range [...]int{0, 1, -1, 2, -2, 3} {
		rear, ok := board.Neighbour(f.Hex, facing.Turn(turn).Opposite())
		if !ok || !board.Rests(hexmap.Crawling).Has(rear) || t.s.Barring(f.Army).Has(rear) {
			return facing.Turn(turn)
		}
	}
	return facing
}
