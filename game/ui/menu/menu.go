// Package menu is the title screen, from which every other screen is reached, and the window's entry point.
package menu

import (
	"skirmish/game/play/campaignsession"
	"skirmish/game/play/record"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// Title is the main menu. Its zero value is ready to show.
type Title struct {
	scene   scene
	entries []entry // nil after another screen, which may have saved a game
}

// Frame implements ui.Screen.
func (t *Title) Frame(app *ui.App, c *widget.Context) {
	if t.entries == nil {
		t.entries = mainEntries(record.List(app.Dir), campaignsession.List(app.Dir))
	}
	t.scene.show(c)
	page := c.Bounds
	page = page.Pad(page.W*0.055, widget.Margin)
	footer := page.TakeBottom(widget.Control).Moved(-1.5*widget.Gap, 0)
	for _, e := range tools() {
		if c.ButtonLeft(&footer, widget.Button{Label: e.label, Icon: e.icon, Kind: widget.Quiet, Tip: e.detail}) {
			e.open(app)
		}
	}
	pitch := min(7*widget.Gap, page.H*0.7/float64(len(t.entries)))
	logoSize := min(page.H*0.15, 11*widget.Gap)
	column := page.Centered(page.W, logoSize*1.75+pitch*float64(len(t.entries)))
	logo(c, column.CutTop(logoSize*1.75), logoSize)
	column.W = 37 * widget.Gap
	for i, e := range t.entries {
		if drawEntry(c, column.CutTop(pitch).Pad(0, 2), e, i == 0) {
			e.open(app)
		}
	}
	if app.Top() != ui.Screen(t) {
		t.entries = nil
	}
}

func logo(c *widget.Context, r widget.Rect, size float64) {
	style := widget.Display
	style.Size = size
	line := r.CutTop(size)
	for _, letter := range "SKIRMISH" {
		c.Label(line.CutLeft(c.TextWidth(string(letter), style)), string(letter), style)
		line.CutLeft(size * 0.09)
	}
	rule := r.TakeTop(3)
	rule.W = line.X - rule.X - size*0.09
	for army, half := range rule.Columns(2, widget.Gap/2) {
		c.Fill(half, widget.ArmyColor(army))
	}
	c.Label(r.CutTop(widget.Overline.Line()), "Hex tactics on the ring · an unofficial fan project", widget.Overline)
}

// drawEntry draws one of the large entries. The first is where Enter leads.
func drawEntry(c *widget.Context, r widget.Rect, e entry, first bool) bool {
	touch := c.Use(e.label, r)
	ink := widget.Ink
	if first || touch.Hovered {
		ink = widget.Accent
	}
	if touch.Hovered {
		c.Box(r, widget.Fade(widget.Accent, 0.12))
	} else {
		c.Box(r, widget.Fade(widget.Surface, 0.6))
	}
	c.Outline(r, 1, widget.Fade(ink, 0.1))
	if first {
		c.Outline(r, 1, widget.Fade(ink, 0.7))
	}
	r = r.Pad(1.5*widget.Gap, 0)
	c.Icon(r.TakeLeft(2.5*widget.Gap), e.icon, ink)
	r = r.Centered(r.W-widget.Gap, 4.25*widget.Gap)
	c.Label(r.CutTop(2.5*widget.Gap), e.label, widget.Heading.Caps().In(ink))
	c.Label(r, e.detail, widget.Caption)
	return touch.Clicked || first && c.Key(keys.Confirm)
}
