package bot

import (
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/units"
)

// rush has each figure attack its nearest enemy, or else walk toward it. It pays for no ability but Infest.
type rush struct {
	reach reach
}

func (*rush) forget() {}

func (r *rush) command(v *game.View, _ *dice.Source) battle.Action {
	s := v.Battle
	switch s.Phase {
	case battle.Deployment:
		return deploy(s)
	case battle.Initiative:
		return battle.Action{Kind: battle.ChooseFirst, Army: s.Turn}
	case battle.ActionTurn:
		if f := nextReady(s); f != nil {
			return r.activate(s, f)
		}
	}
	return battle.Action{Kind: battle.EndTurn}
}

func (r *rush) activate(s *battle.State, f *battle.Figure) battle.Action {
	act := &s.Activation
	if act.Attacks > 0 && !act.LockShot && s.AttacksLeft(f) <= 0 {
		return finish(s, f, f.Hex)
	}
	enemy, distance := nearestEnemy(s, f.Army, f.Hex)
	if f.Status == battle.InReserve {
		return r.drop(s, f, enemy)
	}
	if enemy == nil {
		return finish(s, f, f.Hex)
	}
	if attack, ok := rushAttack(s, f, enemy, distance); ok {
		return attack
	}
	if !act.Moved && act.Attacks == 0 {
		paths := s.Setup.Board.PathsTo(enemy.Hex, f.Travel())
		r.reach.fill(s, f, battle.Walk)
		if h, steps := r.reach.nearestTo(paths, tieBreakOf(s, f.Army)); steps < paths.From(f.Hex) {
			return battle.Action{Kind: battle.Move, Figure: f.ID, Hex: h}
		}
	}
	return finish(s, f, enemy.Hex)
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

func (r *rush) drop(s *battle.State, f, enemy *battle.Figure) battle.Action {
	board := s.Setup.Board
	r.reach.fillForDrop(s, f)
	h, _ := r.reach.nearestTo(board.PathsTo(dropGoal(board, enemy), f.Travel()), tieBreakOf(s, f.Army))
	return battle.Action{Kind: battle.Drop, Figure: f.ID, Hex: h}
}
