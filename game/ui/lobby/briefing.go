package lobby

import (
	"fmt"
	"strings"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui/battle/goalpanel"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/units"
)

// briefing shows the battle that is about to be fought.
type briefing struct{ preview goalpanel.Preview }

// draw shows the armies in place of the setup's own, with who commands each.
func (b *briefing) draw(c *widget.Context, r widget.Rect, setup *game.Setup, armies [2]battle.Force, players [2]string) {
	c.Label(r.CutTop(widget.Title.Line()), setup.Name, widget.Title)
	facts := []string{setup.Battle.Board.Name, rulebook.Count(setup.Battle.Rounds, "round")}
	if setup.Missions != nil {
		facts = append(facts, "Mission Cards")
	}
	if setup.MissionCommand != nil {
		facts = append(facts, "Mission Command")
	}
	c.Paragraph(&r, strings.Join(facts, " · "), widget.Caption)
	r.CutTop(widget.Gap)
	for seat := 1; seat >= 0; seat-- {
		force(c, r.TakeBottom(8.5*widget.Gap), setup, seat, armies[seat], players[seat])
	}
	b.preview.Draw(c, r, setup)
}

func force(c *widget.Context, r widget.Rect, setup *game.Setup, seat int, army battle.Force, player string) {
	color, cost := widget.ArmyColor(seat), 0
	for i := range army.Units {
		cost += army.Units[i].Cost
	}
	c.Box(r, widget.Fade(color, 0.08))
	r = r.Pad(widget.Gap, widget.Gap/2)
	head := r.CutTop(3 * widget.Gap)
	board.Emblem(c, head.TakeLeft(2.5*widget.Gap), seat)
	c.Label(head.TakeRight(min(head.W/2, c.TextWidth(player, widget.Strong))), player, widget.Strong.Right())
	c.Label(head, army.Name, widget.Heading.In(color))
	points := fmt.Sprintf("%d points", cost)
	c.Label(r.TakeRight(c.TextWidth(points, widget.Caption)), points, widget.Caption)
	width := min(r.H, r.W/float64(len(army.Units)))
	for i := range army.Units {
		figure(c, r.CutLeft(width), setup, seat, &army.Units[i])
	}
}

func figure(c *widget.Context, r widget.Rect, setup *game.Setup, seat int, card *units.Unit) {
	board.Portrait(c, r, card)
	board.Card{Unit: card, Rules: &setup.Battle.Rules, Army: seat}.Tooltip(c, r)
}
