package missioncommand

import (
	"fmt"
	"strconv"

	"skirmish/assets/art"
	"skirmish/data/files/names"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/widget"
)

// verdict words the end of the game.
func (p *playScreen) verdict() (headline, detail string) {
	t, events := p.session.Public(), p.session.Events()
	var winners []string
	for seat := range t.Players {
		if t.Won(seat) {
			winners = append(winners, p.names[seat])
		}
	}
	switch len(winners) {
	case 0:
		game := Game{Names: p.names}
		return "A draw", events[len(events)-1].Describe(game.name)
	case 1:
		return winners[0] + " wins", fmt.Sprintf("%d missions completed in %d rounds.", t.Level.Missions(), t.Round)
	default:
		return "Co-op victory", names.List(winners, "and") + " finished at the same Debrief."
	}
}

// tally counts what a seat did to the other logs, and how many of its cards rivals singled out.
func tally(events []missioncommand.Event, seat int) (destroyed, stolen, lost int) {
	for _, e := range events {
		aimed := e.Kind == missioncommand.Destroyed || e.Kind == missioncommand.Stole
		switch {
		case aimed && e.Target == seat:
			lost++
		case e.Seat != seat:
		case e.Kind == missioncommand.Destroyed:
			destroyed++
		case e.Kind == missioncommand.Purged:
			destroyed += e.Count
		case e.Kind == missioncommand.Stole:
			stolen++
		}
	}
	return destroyed, stolen, lost
}

func (p *playScreen) result(app *ui.App, c *widget.Context) {
	const width, bannerHeight, rowHeight = 540, 10 * widget.Gap, 3.5 * widget.Gap
	if !p.announced {
		p.announced = true
		app.Play(p.fanfare())
	}
	t := p.session.Public()
	height := bannerHeight + float64(t.Players+1)*rowHeight + widget.Control + 3*widget.Gap
	closed := c.Modal("Debrief", width, height, func(r widget.Rect) {
		p.drawVerdict(c, r.TakeTop(bannerHeight))
		_, cells := scoreColumns(r.CutTop(rowHeight))
		for i, title := range []string{"Missions", "Destroyed", "Stolen", "Targeted"} {
			c.Label(cells[i], title, widget.Overline.Right())
		}
		for seat := range t.Players {
			p.drawScore(c, r.CutTop(rowHeight), seat)
		}
		buttons := r.CutBottom(widget.Control)
		if c.ButtonRight(&buttons, widget.Button{Label: "Play again", Icon: widget.IconCards, Kind: widget.Primary}) {
			p.playAgain(app)
		}
		if c.ButtonRight(&buttons, widget.Button{Label: "Leave"}) {
			app.Pop()
		}
		p.resultClosed = c.ButtonLeft(&buttons, widget.Button{Label: "See the table", Icon: widget.IconEye, Kind: widget.Quiet})
	})
	p.resultClosed = p.resultClosed || closed
}

func (p *playScreen) drawVerdict(c *widget.Context, r widget.Rect) {
	emblem, tint := "hero", widget.Warning
	if p.session.Public().Winners() == 0 {
		emblem, tint = "back", widget.Muted
	}
	c.Art(r.TakeLeft(r.H), art.Emblem(emblem), tint)
	r.CutLeft(widget.Gap)
	r.CutTop(widget.Gap)
	headline, detail := p.verdict()
	c.Label(r.CutTop(widget.Title.Line()), headline, widget.Title.In(tint))
	c.Paragraph(&r, detail, widget.Body.In(widget.Muted))
}

func scoreColumns(r widget.Rect) (name widget.Rect, cells []widget.Rect) {
	name = r.CutLeft(r.W * 0.38)
	return name, r.Columns(4, 0)
}

func (p *playScreen) drawScore(c *widget.Context, r widget.Rect, seat int) {
	t, style := p.session.Public(), widget.Body
	if t.Won(seat) {
		style = widget.Strong.In(widget.Warning)
	}
	c.Fill(r.CutTop(1), widget.Edge)
	name, cells := scoreColumns(r)
	c.Label(name, p.names[seat], style)
	drawPips(c, &cells[0], t, seat)
	destroyed, stolen, lost := tally(p.session.Events(), seat)
	for i, count := range []int{destroyed, stolen, lost} {
		c.Label(cells[i+1], strconv.Itoa(count), widget.Body.Right())
	}
}
