package front

import (
	"fmt"

	"skirmish/assets/art"
	"skirmish/game/campaign"
	"skirmish/game/engine/battle"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
)

func star() *art.Drawing { return art.Icon("goal") }

// drawArmy is an army's strip under the map.
func (v *View) drawArmy(c *widget.Context, r widget.Rect, t *Table, army battle.Army) {
	c.Panel(r)
	r = r.Pad(1.5*widget.Gap, widget.Gap)
	head := r.CutTop(widget.Control + widget.Gap/2)
	open := widget.Button{Label: "See " + t.name(army), Text: "See", Icon: widget.IconEye}
	if t.Plays[army] && !t.Over() {
		open = widget.Button{Label: "Refit " + t.name(army), Text: "Refit", Icon: widget.IconPencil, Tip: "Replace losses, and choose the survivors' upgrades."}
		if t.canRecruit(army) {
			open.Kind = widget.Primary
		}
	}
	width := 10 * widget.Gap
	if open.IconOnly = head.W < 36*widget.Gap; open.IconOnly {
		width = widget.Control
	}
	if c.Button(head.TakeRight(width).Centered(width, widget.Control), open) {
		v.barracks = &barracks{army: army}
	}
	board.Emblem(c, head.TakeLeft(2.5*widget.Gap), int(army))
	title := head.CutTop(2.5 * widget.Gap)
	c.Label(title.TakeLeft(min(title.W, c.TextWidth(t.name(army), widget.Heading))), t.name(army), widget.Heading.In(widget.ArmyColor(int(army))))
	c.Label(title, t.Players[army].Name, widget.Strong)
	state, color := t.standing(army)
	c.Label(head, state, widget.Caption.In(color))

	figures := t.Armies[army].Figures
	if len(figures) == 0 {
		c.Label(r, "Nobody came back.", widget.Caption.In(widget.Faint))
	}
	pitch := min(r.H, r.W/float64(len(figures)))
	for i := range figures {
		drawPortrait(c, r.CutLeft(pitch), t.State, army, &figures[i])
	}
}

func (t *Table) standing(army battle.Army) (string, widget.Color) {
	switch {
	case t.Over():
		return fmt.Sprintf("%d living · %d fallen", len(t.Armies[army].Figures), len(t.Fallen(army))), widget.Muted
	case t.Armies[army].Ready:
		return "Ready", widget.Accent
	case t.canRecruit(army):
		return fmt.Sprintf("%d points to spend", t.Unspent(army)), widget.Warning
	}
	return fmt.Sprintf("%d of %d points", t.Budget(army)-t.Unspent(army), t.Budget(army)), widget.Muted
}

// drawPortrait marks a figure with a pip for each battle that it has survived.
func drawPortrait(c *widget.Context, r widget.Rect, s *campaign.State, army battle.Army, f *campaign.Figure) {
	const height = 5
	card := s.Card(f)
	board.Card{Unit: &card, Rules: &s.Campaign.Rules, Army: int(army)}.Tooltip(c, r)
	battles := min(f.Battles, len(s.Fought))
	pitch := min(height, r.W/float64(battles+2))
	pips := r.CutBottom(height).Centered(pitch*float64(battles), height)
	board.Portrait(c, r, &card)
	for range battles {
		c.Disc(pips.CutLeft(pitch).Middle(), pitch*0.36, widget.Warning)
	}
}
