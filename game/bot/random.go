package bot

import (
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/hexmap"
)

// random draws a figure and a kind of action, then one of the allowed actions of that kind.
// Drawing from all actions at once would almost always move or throw, as those have a choice of hexes.
type random struct {
	options []battle.Action
}

func newRandom() *random { return &random{options: make([]battle.Action, 0, hexmap.MaxHexes)} }

func (*random) Forget() {}

func (r *random) Choose(v *game.View, chance *dice.Source) battle.Action {
	s := v.Battle
	for {
		kind, figure := battle.Kind(chance.IntN(int(battle.KindCount))), s.Activation.Figure
		if figure == battle.None {
			figure = battle.ID(chance.IntN(len(s.Figures())))
		}
		// Ending the turn needs no figure, so it would come up far more often than anything else.
		if kind == battle.EndTurn && s.Phase == battle.ActionTurn && nextReady(s) != nil {
			continue
		}
		if r.options = s.Options(r.options[:0], kind, figure); len(r.options) > 0 {
			return r.options[chance.IntN(len(r.options))]
		}
	}
}
