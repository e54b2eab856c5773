package front

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/assets/art"
	"skirmish/game/campaign"
	"skirmish/game/engine/battle"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
)

// barracks is the page on which one army is read, and refitted by its own player.
type barracks struct {
	army    battle.Army
	scrolls struct{ figures, recruits, fallen widget.Scroll }
}

func (b *barracks) frame(app *ui.App, c *widget.Context, t *Table) (back bool) {
	bar, body, back := c.Page(t.name(b.army))
	refits := t.Plays[b.army] && !t.Over()
	side := body.TakeRight(max(31*widget.Gap, body.W*0.28))
	if refits {
		back = c.ButtonRight(&bar, widget.Button{Label: "Done", Icon: widget.IconCheck, Kind: widget.Primary}) || back
		auto := widget.Button{Label: "Spend the rest", Icon: widget.IconLast, Tip: "Replace the losses and choose upgrades as a bot would."}
		t.offer(app, c, bar.TakeRight(c.ButtonWidth(auto)), auto, b.army, campaign.Order{Kind: campaign.Refit})
		b.drawRecruits(app, c, c.Panel(side.TakeTop(side.H*0.68)), t)
	}
	b.drawFallen(c, c.Panel(side), t)
	r := c.Panel(body)
	if !t.Over() {
		b.drawBudget(c, r.TakeTop(4.5*widget.Gap), t)
	}
	figures := t.Armies[b.army].Figures
	if len(figures) == 0 {
		c.Label(r, "Nobody came back from the last battle.", widget.Body.In(widget.Muted).Centered())
	}
	c.List(r, &b.scrolls.figures, len(figures), 7*widget.Gap, func(i int, r widget.Rect) { b.drawFigure(app, c, r, t, &figures[i], refits) })
	return back
}

func (b *barracks) drawBudget(c *widget.Context, r widget.Rect, t *Table) {
	budget, left := t.Budget(b.army), t.Unspent(b.army)
	c.Tooltip(r, fmt.Sprintf("Budget\nThe most that the army may cost: %d at the start, %d more after each battle, and the spoils of those that it won.",
		t.Campaign.Budget, t.Campaign.Growth))
	c.Meter(r.CutBottom(widget.Gap), float64(budget-left)/float64(max(budget, 1)), widget.ArmyColor(int(b.army)))
	c.Label(r, fmt.Sprintf("%d of %d points", budget-left, budget), widget.Heading)
	c.Label(r, fmt.Sprintf("%d left", left), widget.Heading.In(widget.Warning).Right())
}

func service(s campaign.Service) string {
	if s.Battles == 0 {
		return "Yet to fight"
	}
	return rulebook.Count(s.Battles, "battle") + " · " + rulebook.Count(s.Kills, "kill")
}

// nameAndUnit writes a figure's name with its unit after it.
func nameAndUnit(c *widget.Context, r widget.Rect, s campaign.Service, style widget.Style) {
	c.Label(r.TakeLeft(min(r.W, c.TextWidth(s.Name, style))), s.Name, style)
	if s.Name != s.Unit {
		c.Label(r, s.Unit, widget.Caption)
	}
}

func (b *barracks) drawFigure(app *ui.App, c *widget.Context, r widget.Rect, t *Table, f *campaign.Figure, refits bool) {
	c.Box(r, widget.Fade(widget.Raised, 0.45))
	r = r.Pad(widget.Gap, widget.Gap/2)
	drawPortrait(c, r.TakeLeft(r.H), t.State, b.army, f)
	if refits {
		b.offerDismissal(app, c, r.TakeRight(widget.Control).Centered(widget.Control, widget.Control), t, f)
	}
	c.Label(r.TakeRight(4.5*widget.Gap), fmt.Sprint(f.Cost()), widget.Heading.Right())
	if upgrade := min(24*widget.Gap, r.W*0.42); refits && len(f.Offers) > 0 {
		b.offerUpgrades(app, c, r.TakeRight(upgrade).Centered(upgrade, widget.Control), t, f)
	} else if f.Taken > 0 {
		c.Label(r.TakeRight(upgrade), f.Offers[f.Taken-1].String(), widget.Strong.In(widget.Accent).Right())
	}
	nameAndUnit(c, r.CutTop(r.H/2+2), f.Service, widget.Heading)
	served := service(f.Service)
	c.Label(r.TakeLeft(min(r.W, c.TextWidth(served, widget.Caption))), served, widget.Caption)
	c.Label(r, listGains(f.Gains), widget.Caption.In(widget.Accent))
}

func listGains(gains []string) string {
	var list []string
	times := map[string]int{}
	for _, gain := range gains {
		if times[gain]++; times[gain] == 1 {
			list = append(list, gain)
		}
	}
	for i, gain := range list {
		if times[gain] > 1 {
			list[i] += fmt.Sprintf(" (×%d)", times[gain])
		}
	}
	return strings.Join(list, " · ")
}

func (b *barracks) offerUpgrades(app *ui.App, c *widget.Context, r widget.Rect, t *Table, f *campaign.Figure) {
	options := []string{"No upgrade"}
	for _, offer := range f.Offers {
		options = append(options, fmt.Sprintf("%v for %d", offer, offer.Price))
	}
	chosen := f.Taken
	if chosen == 0 {
		chosen = -1 // so that the control shows its name, as an invitation
	}
	if !c.Dropdown(r, "Upgrade "+f.Name, options, &chosen) {
		return
	}
	order := campaign.Order{Kind: campaign.Upgrade, Name: f.Name, Index: chosen}
	if refusal := t.refusal(b.army, order); refusal != "" {
		c.Toast(refusal, widget.Warning)
	} else {
		app.Report(t.Give(b.army, order))
	}
}

func (b *barracks) offerDismissal(app *ui.App, c *widget.Context, r widget.Rect, t *Table, f *campaign.Figure) {
	order := campaign.Order{Kind: campaign.Dismiss, Name: f.Name}
	button := widget.Button{Label: "Dismiss " + f.Name, Icon: widget.IconMinus, IconOnly: true, Kind: widget.Quiet, Disabled: t.refusal(b.army, order)}
	give := func() { app.Report(t.Give(b.army, order)) }
	switch {
	case !c.Button(r, button):
	case f.Battles == 0 && slices.Contains(t.Campaign.Sides[b.army].Recruits, f.Unit):
		give()
	default:
		app.Ask("Dismiss "+f.Name+"?", fmt.Sprintf("That frees %d points, but %s cannot be brought back.", f.Cost(), f.Name),
			widget.Button{Label: "Dismiss", Kind: widget.Destructive}, give)
	}
}

func (b *barracks) drawRecruits(app *ui.App, c *widget.Context, r widget.Rect, t *Table) {
	c.Section(&r, "Recruits")
	recruits := t.Campaign.Sides[b.army].Recruits
	c.List(r, &b.scrolls.recruits, len(recruits), 5*widget.Gap, func(i int, r widget.Rect) {
		card := t.Recruit(recruits[i])
		buy := widget.Button{Label: "Recruit " + card.Name, Icon: widget.IconPlus, IconOnly: true}
		t.offer(app, c, r.TakeRight(widget.Control).Centered(widget.Control, widget.Control), buy, b.army, campaign.Order{Kind: campaign.Recruit, Name: card.Name})
		board.Card{Unit: card, Rules: &t.Campaign.Rules, Army: int(b.army)}.Tooltip(c, r)
		board.Portrait(c, r.TakeLeft(r.H).Inset(2), card)
		c.Label(r.CutRight(4*widget.Gap), fmt.Sprint(card.Cost), widget.Strong.Right())
		c.Label(r, card.Name, widget.Body)
	})
}

func (b *barracks) drawFallen(c *widget.Context, r widget.Rect, t *Table) {
	c.Section(&r, "The fallen")
	fallen := t.Fallen(b.army)
	if len(fallen) == 0 {
		c.Paragraph(&r, "None.", widget.Caption)
	}
	c.List(r, &b.scrolls.fallen, len(fallen), 5*widget.Gap, func(i int, r widget.Rect) {
		c.Art(r.TakeLeft(2*widget.Gap), art.Icon("skull"), widget.Faint)
		nameAndUnit(c, r.CutTop(r.H/2+1), fallen[i], widget.Strong)
		c.Label(r, service(fallen[i]), widget.Caption.In(widget.Faint))
	})
}
