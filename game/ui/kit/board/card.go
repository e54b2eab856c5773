package board

import (
	"cmp"
	"fmt"
	"strconv"

	"skirmish/assets/art"
	"skirmish/game/engine/rules"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui/kit/widget"
	"skirmish/units"
)

// Card is a unit's card, with a tooltip on everything.
type Card struct {
	Unit  *units.Unit
	Rules *rules.Rules
	Army  int
	// Name tells a figure from others of its unit. Without it the card shows the unit's name.
	Name string
	// Now is the unit as it stands in a battle, if it is in one: stats that differ from the card stand out.
	Now *units.Unit
	// Off holds the abilities that do not work just now.
	Off    units.Abilities
	Badges []Badge
}

// Draw cuts the card off the top of a column, which should be at least 200 wide.
func (card Card) Draw(c *widget.Context, column *widget.Rect) {
	if card.Now == nil {
		card.Now = card.Unit
	}
	card.header(c, column.CutTop(6*widget.Gap))
	column.CutTop(widget.Gap / 2)
	card.stats(c, column.CutTop(6.5*widget.Gap))
	column.CutTop(widget.Gap / 2)
	Chips(c, column, append(card.abilities(), card.Badges...))
	if card.Unit.Text != "" {
		column.CutTop(widget.Gap / 2)
		c.Paragraph(column, card.Unit.Text, widget.Caption)
	}
}

// Tooltip shows the card once the mouse has rested on r.
func (card Card) Tooltip(c *widget.Context, r widget.Rect) {
	const width = 32 * widget.Gap
	if c.Hovered(r) {
		c.RichTooltip(r, width, c.Measure(width, func(column *widget.Rect) { card.Draw(c, column) }), func(tip widget.Rect) { card.Draw(c, &tip) })
	}
}

// Portrait draws a unit in its faction's colours.
func Portrait(c *widget.Context, r widget.Rect, u *units.Unit) {
	c.Art(r, u.Drawing(), u.Faction.Colour.NRGBA())
}

func (card Card) header(c *widget.Context, r widget.Rect) {
	u := card.Unit
	portrait := r.TakeLeft(r.H)
	c.Box(portrait, widget.Mix(widget.Backdrop, widget.ArmyColor(card.Army), 0.3))
	Portrait(c, portrait.Inset(2), u)
	name, kind, style := cmp.Or(card.Name, u.Nickname, u.Name), u.Side, widget.Heading
	if u.Nickname != "" && u.Nickname != u.Name {
		kind = u.Name
	}
	if c.TextWidth(name, style) > r.W {
		style.Size = widget.Body.Size
	}
	c.Label(r.CutTop(r.H/2+2), name, style)
	if u.House {
		tag := r.CutRight(c.BadgeWidth("House"))
		c.Tooltip(tag, "House unit\nThe printed rules name this unit but give it no stats. These are ours.")
		c.Badge(&tag, "House", widget.Warning)
	}
	if u.Side == "" { // a Probe
		return
	}
	c.Tooltip(r, fmt.Sprintf("%s, cost %d\n%s\n%s", u.Side, u.Cost, u.Faction.Text(), rulebook.StatText(units.Cost)))
	c.Hexagon(r.CutLeft(1.5*widget.Gap).Middle(), widget.Gap*0.6, u.Faction.Colour.NRGBA())
	c.Label(r.Moved(2, 0), fmt.Sprintf("%s · %d pts", kind, u.Cost), widget.Caption)
}

// shortStatNames fit the narrowest card.
var shortStatNames = [units.StatCount]string{
	units.Attack: "Atk", units.Range: "Rng", units.Defense: "Def", units.Speed: "Spd",
	units.Wounds: "Wnd", units.Stamina: "Sta", units.Grenades: "Grn", units.Melee: "Mel",
}

func (card Card) stats(c *widget.Context, r widget.Rect) {
	name := widget.Overline.Centered()
	name.Size = 10
	stats := card.Unit.CombatStats()
	for i, cell := range r.Columns(len(stats), 2) {
		stat := stats[i]
		printed, now := stat.Of(card.Unit), stat.Of(card.Now)
		title, color := fmt.Sprintf("%s %d", rulebook.StatName(stat), now), widget.Ink
		if now != printed {
			title, color = fmt.Sprintf("%s (%d on the card)", title, printed), widget.Warning
		}
		if now > printed {
			color = widget.Accent
		}
		c.Box(cell, widget.Raised)
		c.Mark(title, cell)
		c.Tooltip(cell, title+"\n"+rulebook.StatText(stat))
		cell.CutTop(widget.Gap / 2)
		c.Art(cell.CutTop(13), art.Icon(stat.String()), widget.Muted)
		c.Label(cell.CutBottom(14).Moved(0, -1), shortStatNames[stat], name)
		c.Label(cell, strconv.Itoa(now), widget.Heading.In(color).Centered())
	}
}

func (card Card) abilities() (chips []Badge) {
	for _, t := range card.Now.Abilities {
		text, tagText := card.Rules.Explain(t)
		chip := Badge{Icon: t.Icon(), Label: t.Name(), Color: widget.Ink, Tip: text + "\n" + tagText}
		if card.Off.Has(t.Ability) {
			chip.Color, chip.Tip = widget.Faint, "Switched off just now.\n"+chip.Tip
		}
		chips = append(chips, chip)
	}
	for _, t := range card.Unit.Traits {
		chips = append(chips, Badge{Icon: t.String(), Label: t.String(), Tip: card.Rules.TraitText(t), Color: widget.Muted})
	}
	if squad := card.Unit.BurstsInto; squad.Count > 0 {
		chips = append(chips, Badge{Icon: "burst", Label: "Bursts", Tip: rules.BurstText(squad), Color: widget.Muted})
	}
	return chips
}

// Chips cuts as many rows off the top of a column as it takes to show the badges with their labels.
func Chips(c *widget.Context, column *widget.Rect, badges []Badge) {
	const height, icon, gap = 20, 12, 3
	var row widget.Rect
	for _, badge := range badges {
		style := widget.Caption.In(badge.Color)
		width := c.TextWidth(badge.Label, style) + icon + 4*gap + 1
		if width > row.W {
			row = column.CutTop(height)
			column.CutTop(gap)
		}
		chip := row.CutLeft(width)
		row.CutLeft(gap)
		c.Box(chip, widget.Mix(widget.Surface, badge.Color, 0.1))
		c.Tooltip(chip, badge.Label+"\n"+badge.Tip)
		chip.CutLeft(gap + 1)
		c.Art(chip.CutLeft(icon), art.Icon(badge.Icon), badge.Color)
		chip.CutLeft(gap + 1)
		c.Label(chip, badge.Label, style)
	}
}
