package orders

import (
	"slices"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/text/advice"
	"skirmish/game/ui/battle/coach"
	"skirmish/game/ui/kit/widget"
)

// hint is a decision that a bot suggests, which one click then carries out.
type hint struct {
	advice.Advice
	run []battle.Action
	// attack shows the drift and the wounds of a last action that has odds. Otherwise it is the zero intent.
	attack *intent
}

// Suggest shows a run of actions as a hint. The view must be of the state that the commander has.
func (m *Commander) Suggest(v *game.View, run []battle.Action) {
	if i := slices.IndexFunc(run, func(a battle.Action) bool { return a.Kind.NamesFigure() && a.Kind != battle.OrderOverShield }); i >= 0 && m.canAct(m.s.Figure(run[i].Figure)) {
		m.choose(run[i].Figure)
	}
	staged, last := *m.s, len(run)-1
	for _, a := range run[:last] {
		_ = staged.Rehearse(a) // the bot has played them
	}
	m.hint = &hint{advice.Explain(v, run), run, preview(&staged, run[last])}
	if len(m.hint.attack.forecast.Victims)+len(m.hint.attack.forecast.Landings) == 0 {
		m.hint.attack = &intent{}
	}
	if m.hint.Reasons == nil {
		m.hint.Reasons = []string{"The bot rates this above the other choices that it weighed."}
	}
}

func (h *hint) draw(c *widget.Context, column *widget.Rect) {
	c.Section(column, "Hint")
	coach.DrawAdvice(c, column, &h.Advice, widget.Warning)
}
