package lab

import (
	"fmt"
	"math"
	"strings"

	"skirmish/game/lab/pricing/formula"
	"skirmish/game/lab/report"
	"skirmish/game/ui/kit/widget"
	"skirmish/units"
)

// estimate shows what the formula makes of a card, beside its cost.
func (s *Screen) estimate(c *widget.Context, column *widget.Rect, card *units.Unit, roster *units.Roster) {
	// The formula is usually as near as this, so it cannot tell a smaller fault in a cost.
	const near = 0.1
	rules := s.library.Rules(s.changed)
	fit := formula.Shipped(rules)
	now := fit.Estimate(card, roster)
	verdict, color := "About right for its cost", widget.Accent
	switch off := now.Points/float64(card.Cost) - 1; {
	case len(now.Unknown) > 0:
		verdict, color = "Leaves out "+strings.Join(now.Unknown, ", "), widget.Warning
	case off > near:
		verdict, color = fmt.Sprintf("A bargain: worth %.0f%% over its cost", 100*off), widget.Warning
	case off < -near:
		verdict, color = fmt.Sprintf("Too dear: worth %.0f%% under its cost", -100*off), widget.Warning
	}
	r := column.TakeTop(widget.Body.Line() + widget.Caption.Line() + widget.Gap)
	c.Box(r, widget.Raised)
	c.Tooltip(r, "Estimated worth\n"+report.EstimateNote(fit, rules, now.Unknown))
	r = r.Pad(1.25*widget.Gap, widget.Gap/2)
	top := r.CutTop(widget.Body.Line())
	c.Label(top, fmt.Sprintf("Worth about %.0f", now.Points), widget.Strong)
	if was := fit.Estimate(s.original(card), roster).Points; math.Round(was) != math.Round(now.Points) {
		c.Label(top, fmt.Sprintf("was %.0f", was), widget.Caption.In(widget.Accent).Right())
	}
	c.Label(r, verdict, widget.Caption.In(color))
}
