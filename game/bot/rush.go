package bot

import (
	"math"
	"math/bits"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/hexmap"
	"skirmish/units"
)

// rush has each figure attack its nearest enemy, or else walk toward it. It pays for no
// ability but Infest, and for a jump only where there is no other way.
type rush struct {
	reach hexmap.Set
	// free is the hexes left in its zone, and zone the room for them.
	free []hexmap.Hex
	zone [hexmap.MaxHexes]hexmap.Hex
}

func (r *rush) Forget() { r.free = nil }

func (r *rush) Choose(v *game.View, _ *dice.Source) battle.Action {
	s := v.Battle
	switch s.Phase {
	case battle.Deployment:
		return r.deploy(s)
	case battle.Initiative:
		return battle.Action{Kind: battle.ChooseFirst, Army: s.Turn}
	case battle.ActionTurn:
		if f := nextReady(s); f != nil {
			return r.activate(s, f)
		}
	}
	return battle.Action{Kind: battle.EndTurn}
}

// deploy fills the zone from its front, the dearest figures first.
func (r *rush) deploy(s *battle.State) battle.Action {
	if len(r.free) == 0 || s.Occupied().Has(r.free[0]) || !s.Setup.Zone(s.Turn).Has(r.free[0]) {
		r.free, _ = s.FreeToDeploy(s.Turn, r.zone[:0])
	}
	for _, id := range s.Setup.Precedence() {
		if f := s.Figure(id); f.Army == s.Turn && f.Status == battle.Undeployed {
			h := r.free[0]
			r.free = r.free[1:]
			return battle.Action{Kind: battle.Place, Figure: f.ID, Hex: h, Facing: s.Setup.Forward(f.Army)}
		}
	}
	r.Forget()
	return battle.Action{Kind: battle.EndTurn}
}

// nextReady returns the active figure, or else the first by precedence that can be activated, or nil.
func nextReady(s *battle.State) *battle.Figure {
	if active := s.Activation.Figure; active != battle.None {
		return s.Figure(active)
	}
	ready := func(f *battle.Figure) bool {
		return !f.Acted && f.Army == s.Turn && (f.Status == battle.Fielded || s.Ready(f) && s.HasRoomToDrop(f))
	}
	for _, id := range s.Setup.Precedence() {
		if f := s.Figure(id); ready(f) {
			return f
		}
	}
	for id := s.Setup.StartingFigures(); id < len(s.Figures()); id++ {
		if f := s.Figure(battle.ID(id)); ready(f) {
			return f
		}
	}
	return nil
}

// nearestEnemy returns the enemy nearest to a hex, Probes aside, or nil if none is on the board.
func nearestEnemy(s *battle.State, army battle.Army, from hexmap.Hex) (nearest *battle.Figure, distance int) {
	// The distance, the tie-break and the ID share one number, so that finding the least takes no branch.
	least, backward := math.MaxInt, s.Setup.BoardOrder(army, 0)
	for _, id := range s.Fielded(army.Other()) {
		if t := s.Figure(id); !t.IsProbe {
			least = min(least, (hexmap.Distance(from, t.Hex)*hexmap.MaxHexes+(int(t.Hex)^backward))*battle.MaxIDs+int(id))
		}
	}
	if least == math.MaxInt {
		return nil, hexmap.Unreachable
	}
	return s.Figure(battle.ID(least % battle.MaxIDs)), least / (battle.MaxIDs * hexmap.MaxHexes)
}

func (r *rush) activate(s *battle.State, f *battle.Figure) battle.Action {
	act := &s.Activation
	end := battle.Action{Kind: battle.EndActivation, Figure: f.ID, Facing: f.Facing}
	if act.Attacks > 0 && !act.LockShot && s.AttacksLeft(f) <= 0 {
		return end
	}
	enemy, distance := nearestEnemy(s, f.Army, f.Hex)
	if f.Status == battle.InReserve {
		return r.drop(s, f, enemy)
	}
	if enemy == nil {
		return end
	}
	if attack, ok := rushAttack(s, f, enemy, distance); ok {
		return attack
	}
	if act.Attacks > 0 {
		return end
	}
	if !act.Moved {
		if move, ok := r.advance(s, f, enemy.Hex); ok {
			return move
		}
	}
	end.Facing = hexmap.Toward(f.Hex, enemy.Hex, f.Facing)
	return end
}

func (r *rush) advance(s *battle.State, f *battle.Figure, goal hexmap.Hex) (battle.Action, bool) {
	board := s.Setup.Board
	paths, gaits := board.PathsTo(goal, f.Travel()), []battle.Gait{battle.Walk, battle.Jump}[:1]
	if paths.From(f.Hex) >= hexmap.Unreachable && s.CheckAble(battle.Action{Kind: battle.Move, Figure: f.ID, Gait: battle.Jump}) == battle.Allowed {
		_, leap := s.Stride(f, battle.Jump)
		if leaps := board.LeapsTo(goal, leap); leaps.From(f.Hex) < hexmap.Unreachable {
			paths, gaits = leaps, gaits[:2]
		}
	}
	for _, gait := range gaits {
		allowance := s.Allowance(f, gait)
		top, bottom := board.Reach(&allowance, &r.reach)
		// A whole move of progress is usual, and few hexes lie as near to the goal as that, even as the crow flies.
		from := paths.From(f.Hex)
		usual := from - allowance.Steps - allowance.Leap
		h, steps := r.nearest(s, paths, hexmap.DiscOf(goal, max(usual, 1)), top, bottom)
		if steps > max(usual, 1) {
			h, steps = r.nearest(s, paths, hexmap.DiscOf(goal, min(steps, from)), top, bottom)
		}
		if steps < from {
			return battle.Action{Kind: battle.Move, Figure: f.ID, Hex: h, Gait: gait}, true
		}
	}
	return battle.Action{}, false
}

// nearest returns the hex, in a disc and in some rows of the reach, that has the shortest path, and that path's length.
func (r *rush) nearest(s *battle.State, paths *hexmap.Paths, disc hexmap.Disc, top, bottom int) (h hexmap.Hex, steps int) {
	least, backward := math.MaxInt, s.Setup.BoardOrder(s.Turn, 0)
	for row := top; row <= bottom; row++ {
		lengths, first := paths.Row(row), int(hexmap.At(0, row))^backward
		for word := r.reach[row] & disc.Row(row); word != 0; word &= word - 1 {
			col := bits.TrailingZeros64(word) % hexmap.MaxSize
			least = min(least, int(lengths[col])*hexmap.MaxHexes+(first^col))
		}
	}
	return hexmap.Hex(least%hexmap.MaxHexes ^ backward), least / hexmap.MaxHexes
}

func rushAttack(s *battle.State, f, enemy *battle.Figure, distance int) (battle.Action, bool) {
	a := battle.Action{Figure: f.ID, Target: enemy.ID}
	if distance == 1 {
		if a.Kind = battle.Infest; f.Abilities.Has(units.Infest) && s.Check(a) == battle.Allowed {
			return a, true
		}
		if a.Kind = battle.Melee; s.Check(a) == battle.Allowed {
			return a, true
		}
	}
	if distance > s.Range(f) {
		return a, false
	}
	if a.Kind = battle.Shoot; s.InForce(f).Has(units.RocketLaunching) {
		a = battle.Action{Kind: battle.FireRocket, Figure: f.ID, Hex: enemy.Hex}
	}
	return a, s.Check(a) == battle.Allowed
}

// drop heads for an enemy, or for the middle of the board if that is nil.
func (r *rush) drop(s *battle.State, f, enemy *battle.Figure) battle.Action {
	board := s.Setup.Board
	goal := hexmap.At(board.Width/2, board.Height/2)
	if enemy != nil {
		goal = enemy.Hex
	}
	for row, rests := range board.Rests(f.Travel()) {
		r.reach[row] = rests &^ s.Occupied()[row]
	}
	h, _ := r.nearest(s, board.PathsTo(goal, f.Travel()), hexmap.DiscOf(goal, 2*hexmap.MaxSize), 0, board.Height-1)
	return battle.Action{Kind: battle.Drop, Figure: f.ID, Hex: h}
}
