// Package coach shows advice in the window: a hint's reasons, and the review of a battle.
package coach

import (
	"iter"
	"math"

	"skirmish/assets/art"
	"skirmish/game/engine/battle"
	"skirmish/game/text/advice"
	"skirmish/game/ui/battle/animation"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// DrawAdvice cuts a decision's orders, its reasons and what follows off the top of a column.
func DrawAdvice(c *widget.Context, column *widget.Rect, a *advice.Advice, color widget.Color) {
	c.Paragraph(column, a.Orders, widget.Strong.In(color))
	list := func(sentences []string, icon widget.Icon, style widget.Style) {
		for _, sentence := range sentences {
			column.CutTop(widget.Gap / 2)
			text := *column
			c.Icon(new(text.CutLeft(2*widget.Gap)).CutTop(style.Line()).Centered(10, 10).Moved(-2, 0), icon, color)
			c.Paragraph(&text, sentence, style)
			column.CutTop(text.Y - column.Y)
		}
	}
	list(a.Reasons, iconDot, widget.Caption.In(widget.Ink))
	list(a.Next, widget.IconRight, widget.Caption)
}

const iconDot widget.Icon = "o 12 12 2"

// DrawRun draws a run of actions over the figures of the position in which it is taken, and returns the hexes that it is about, in order.
func DrawRun(c *widget.Context, v *board.View, s *battle.State, run []battle.Action, color widget.Color) (hexes []hexmap.Hex) {
	for staged, a := range rehearse(s, run) {
		if h := drawAction(c, v, staged, a, color); hexes == nil || a.Kind != battle.EndActivation && a.Kind != battle.ChangeStance {
			hexes = append(hexes, h)
		}
	}
	return hexes
}

// rehearse yields each action of a run that shows on the board, with the position in which it is taken.
func rehearse(s *battle.State, run []battle.Action) iter.Seq2[*battle.State, battle.Action] {
	return func(yield func(*battle.State, battle.Action) bool) {
		staged := *s
		for _, a := range run {
			if a.Kind.NamesFigure() && a.Kind != battle.OrderOverShield && !yield(&staged, a) {
				return
			}
			_ = staged.Rehearse(a) // the run is allowed
		}
	}
}

// drawAction returns the hex that the action is about.
func drawAction(c *widget.Context, v *board.View, s *battle.State, a battle.Action, color widget.Color) hexmap.Hex {
	f, h := s.Figure(a.Figure), s.HexOf(a)
	switch a.Kind {
	case battle.EndActivation:
		angle := board.Angle(a.Facing)
		c.PosedArt(v.Square(v.Toward(v.Centre(h), angle, 0.62), 0.4), art.Icon("move"), color, widget.Pose{Turn: angle})
	case battle.Move, battle.Drop, battle.Place:
		if a.Kind == battle.Move {
			route := s.Setup.Board.Route(new(s.Allowance(f, a.Gait)), h)
			for i := 1; i < len(route); i++ {
				board.Stroke(c, v.Centre(route[i-1].Hex), v.Centre(route[i].Hex), 3, color)
			}
		}
		ghost := animation.Look(s, f)
		ghost.Faded = 0.45
		v.Figure(c, v.Centre(h), &ghost)
	default:
		if h != f.Hex {
			from, to := v.Centre(f.Hex), v.Centre(h)
			margin := 0.4 * v.Size() / math.Hypot(to.X-from.X, to.Y-from.Y)
			board.Stroke(c, board.Between(from, to, margin), board.Between(from, to, 1-margin), 3, color)
			v.Mark(c, h, board.Brackets, color)
		}
	}
	v.Mark(c, h, board.Outline, color)
	return h
}
