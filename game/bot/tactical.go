package bot

import (
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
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
	chance  *dice.Source
	goals   goals
	threats threats
	plan    plan

	// agenda holds actions already decided on, the next one last.
	agenda []battle.Action
	// These are scratch space.
	boosts []boost
	berths []berth
	spots  []hexmap.Hex
}

func newTactical() *tactical {
	return &tactical{
		weights: Tuned(), objectives: make([]hexmap.Hex, 0, hexmap.MaxSize),
		agenda: make([]battle.Action, 0, battle.MaxIDs), boosts: make([]boost, 0, battle.MaxIDs),
		berths: make([]berth, 0, battle.MaxIDs), spots: make([]hexmap.Hex, 0, battle.MaxIDs),
		plan:    plan{foes: make([]foe, 0, battle.MaxIDs), leaders: make([]hexmap.Hex, 0, battle.MaxIDs)},
		threats: threats{menaces: make([]menace, 0, battle.MaxIDs)},
	}
}

func (t *tactical) forget() { t.agenda = t.agenda[:0] }

func (t *tactical) command(v *game.View, chance *dice.Source) battle.Action {
	if t.s, t.chance = v.Battle, chance; t.setup != t.s.Setup {
		t.study(t.s.Setup)
	}
	if a, ok := t.nextOnAgenda(); ok {
		return a
	}
	t.goals.read(v)
	switch t.s.Phase {
	case battle.Deployment:
		return t.deploy()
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

// nextOnAgenda drops the agenda if the battle has gone another way, as it may if somebody else has acted for the seat.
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

// nextFigure draws one of the hardest hitters that have yet to act, so that the weak can finish what the strong begin.
// It keeps rocket launchers for last, so that spotters can mark for them.
func (t *tactical) nextFigure() *battle.Figure {
	s := t.s
	if s.Activation.Figure != battle.None {
		return nextReady(s)
	}
	best, salt := 0, t.chance.Uint64()
	for _, id := range s.Fielded(s.Turn) {
		f := s.Figure(id)
		rank := (f.Attack()+1)<<16 | noise(int(id), salt)<<8 | int(id)
		best = max(best, rank*int(flag(!f.Acted)&flag(!f.Weapon.Rocket)))
	}
	if best == 0 {
		return nextReady(s)
	}
	return s.Figure(battle.ID(best % battle.MaxIDs))
}

// noise is a number from 0 to 255 for each of many things, all from one draw.
func noise(thing int, salt uint64) int { return int(uint64(thing+hexmap.MaxHexes) * salt >> 56) }

// deploy scatters the army at random over the front of its zone.
func (t *tactical) deploy() battle.Action {
	s := t.s
	spots := t.setup.DeploymentHexes(s.Turn)
	t.spots = append(t.spots[:0], spots[:min(len(spots), 2*len(t.setup.Armies[s.Turn&1].Units))]...)
	dice.Shuffle(t.chance, t.spots)
	t.agenda = append(t.agenda, battle.Action{Kind: battle.EndTurn})
	spots = t.spots
	for i := range s.Figures() {
		if f := s.Figure(battle.ID(i)); f.Army == s.Turn && f.Status == battle.Undeployed {
			for s.Occupied().Has(spots[0]) {
				spots = spots[1:]
			}
			t.agenda = append(t.agenda, battle.Action{Kind: battle.Place, Figure: f.ID, Hex: spots[0], Facing: t.setup.Forward(f.Army)})
			spots = spots[1:]
		}
	}
	a, _ := t.nextOnAgenda()
	return a
}

// adopt returns the first action of an option.
func (t *tactical) adopt(f *battle.Figure, o *option) battle.Action {
	if o.action.Kind == battle.EndActivation {
		if t.wantsToCrouch(f) {
			return battle.Action{Kind: battle.ChangeStance, Figure: f.ID}
		}
		return t.face(f)
	}
	if o.victim != nil {
		t.agenda = append(t.agenda, o.strike(f))
	}
	if t.mustStand(f, o) {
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
	if t.s.Activation.Attacks > 0 {
		return true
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
	for _, turn := range [...]int{0, 1, -1, 2, -2, 3} {
		if t.covered(f.Hex, facing.Turn(turn).Opposite()) {
			return facing.Turn(turn)
		}
	}
	return facing
}

// covered reports whether no enemy can stand on one side of a hex, for the terrain or a friend there.
func (t *tactical) covered(h hexmap.Hex, side hexmap.Direction) bool {
	next, ok := t.setup.Board.Neighbour(h, side)
	return !ok || !t.setup.Board.Rests(hexmap.Crawling).Has(next) || t.s.Blocking(t.s.Turn).Has(next)
}
