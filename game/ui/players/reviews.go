package players

import (
	"fmt"
	"math"
	"strconv"

	"skirmish/game/play/career"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui/kit/widget"
)

// drawReviews charts what a player gave away in each reviewed battle, as far back as there is room.
func drawReviews(c *widget.Context, r widget.Rect, battles []career.Battle) {
	const narrowest, widest = 1.5 * widget.Gap, 7 * widget.Gap
	c.Section(&r, "Reviews over time")
	if len(battles) == 0 {
		c.Paragraph(&r, "No battle has been reviewed yet. Press the chart button beside one, and what its mistakes cost is drawn here.", widget.Body.In(widget.Muted))
		return
	}
	c.Paragraph(&r, "Chance of winning given away in ten decisions, in points. Lower is better.", widget.Caption)
	r.CutTop(widget.Margin)
	dates, axis := r.CutBottom(2.5*widget.Gap), r.TakeLeft(3*widget.Gap)
	battles = battles[max(0, len(battles)-int(r.W/narrowest)):]
	top := 2.0
	for _, b := range battles {
		top = max(top, 2*math.Ceil(b.Slips()/2))
	}
	height := func(slips float64) float64 { return r.Bottom() - r.H*slips/top }
	for _, mark := range []float64{0, top / 2, top} {
		c.Fill(widget.Rect{X: r.X, Y: height(mark), W: r.W, H: 1}, widget.Raised)
		c.Label(widget.Rect{X: axis.X, Y: height(mark) - widget.Gap, W: axis.W, H: 2 * widget.Gap}, strconv.Itoa(int(mark)), widget.Caption.Right())
	}
	pitch, free := min(r.W/float64(len(battles)), widest), r.X-widest
	for i, b := range battles {
		slot := widget.Rect{X: r.X + pitch*float64(i), Y: r.Y, W: pitch, H: r.H}
		word, color := verdict(b)
		bar, grade := slot.Pad(pitch/5, 0), b.Grades[b.Army]
		c.Fill(bar.CutBottom(max(2, r.Bottom()-height(b.Slips()))), color)
		c.Mark(fmt.Sprintf("%.1f given away", b.Slips()), slot)
		c.Tooltip(slot, fmt.Sprintf("%s %s against %s\n%s in %s cost %s. The dice gave %+d.", word, b.Scenario, b.Opponent(),
			rulebook.Count(grade.Mistakes, "mistake"), rulebook.Count(grade.Decisions, "decision"), rulebook.Count(grade.GivenAway, "point"), grade.Luck))
		if date := (widget.Rect{X: slot.X, Y: dates.Y, W: pitch, H: dates.H}).Centered(widest-widget.Gap, dates.H); date.X >= free {
			c.Label(date, b.Ended.Local().Format("2 Jan"), widget.Caption.Centered())
			free = date.Right()
		}
	}
}
