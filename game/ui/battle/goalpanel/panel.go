// Package goalpanel shows a scenario's goals: their words and progress beside a battle, and their places on the board.
package goalpanel

import (
	"skirmish/assets/art"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missions"
	"skirmish/game/text/battlelog"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
)

// Panel is what a screen keeps between frames. In a battle with no goals it draws nothing.
type Panel struct {
	// pointed is the goal that the mouse is on in this frame, and lit that of the last, as the board is drawn first.
	pointed, lit *goals.Goal
	scroll       widget.Scroll
}

// goal is one of a view's goals.
type goal struct {
	*goals.Goal
	view  *game.View
	index int
}

// all returns a view's goals, the first army's first.
func all(v *game.View) []goal { return append(of(v, 0), of(v, 1)...) }

func of(v *game.View, army battle.Army) (list []goal) {
	for i := range v.Goals.Progress() {
		if g := &v.Setup.Goals.Goals[i]; g.Army == army {
			list = append(list, goal{g, v, i})
		}
	}
	return list
}

func (g goal) mission() *missions.Mission { return g.view.Setup.Goals.Mission(g.index) }
func (g goal) status() goals.Status       { return g.view.Goals.Status(g.view.Battle, g.index) }
func (g goal) text() string               { return g.view.Setup.Goals.Text(g.index) }

func (g goal) icon() *art.Drawing {
	if g.Condition == missions.Hold {
		return art.Icon("goal") // a card's pennant would pass for a flag
	}
	return art.Icon(g.mission().Icon())
}

func (g goal) color() widget.Color {
	if g.status() == goals.Failed {
		return widget.Faint
	}
	return widget.ArmyColor(int(g.Army))
}

func (g goal) progress() (text string, share float64, style widget.Style) {
	text, done := g.view.Goals.Report(g.view.Battle, g.index)
	colors := [...]widget.Color{goals.Open: widget.Ink, goals.Done: widget.Accent, goals.Failed: widget.Faint}
	return text, float64(done) / missions.Whole, widget.Caption.Bold().In(colors[g.status()])
}

// Tracker cuts a strip off the top of the board's room for both armies' goals, so that they are always in sight.
func (p *Panel) Tracker(c *widget.Context, room *widget.Rect, v *game.View) {
	if p.lit, p.pointed = p.pointed, nil; v.Setup.Goals == nil {
		return
	}
	const height, widest = 5.25 * widget.Gap, 30 * widget.Gap
	strip := room.CutTop(height)
	c.Fill(strip, widget.Backdrop)
	strip = strip.Pad(widget.Gap, 3)
	const emblem = widget.Margin + widget.Gap/2
	width := min((strip.W-2*emblem-widget.Margin)/float64(len(v.Setup.Goals.Goals)), widest)
	for army, cut := range []func(float64) widget.Rect{strip.CutLeft, strip.CutRight} {
		list := of(v, battle.Army(army))
		if len(list) > 0 {
			board.Emblem(c, cut(emblem).Centered(widget.Margin, widget.Margin), army)
		}
		for _, g := range list {
			r := cut(width).Pad(2, 0)
			g.drawChip(c, r)
			p.point(c, r, g)
		}
	}
}

// point lights a goal on the board, and gives it in full, while the mouse is on r.
func (p *Panel) point(c *widget.Context, r widget.Rect, g goal) {
	const width = 34 * widget.Gap
	if c.Mark("Goal: "+g.Name, r); !c.Hovered(r) {
		return
	}
	p.pointed = g.Goal
	full := func(column *widget.Rect) {
		c.Label(column.CutTop(widget.Overline.Line()), "Goal of "+battlelog.ArmyName(g.view.Battle, g.Army), widget.Overline.In(g.color()))
		c.Label(column.CutTop(widget.Strong.Line()+2), g.Name, widget.Strong)
		c.Paragraph(column, g.text(), widget.Body)
		column.CutTop(widget.Gap / 2)
		c.Paragraph(column, g.Rules(), widget.Caption)
	}
	c.RichTooltip(r, width, c.Measure(width, full), func(tip widget.Rect) { full(&tip) })
}

// drawChip draws a goal in two lines, or as its icon alone where there is no room.
func (g goal) drawChip(c *widget.Context, r widget.Rect) {
	text, share, style := g.progress()
	c.Box(r, widget.Mix(widget.Backdrop, g.color(), 0.15))
	r = r.Pad(widget.Gap/2, 1)
	c.Meter(r.CutBottom(2), share, g.color())
	if r.W < 10*widget.Gap {
		c.Art(r.Inset(widget.Gap/2), g.icon(), g.color())
		return
	}
	c.Art(r.TakeLeft(2.5*widget.Gap), g.icon(), g.color())
	title := r.CutTop(r.H / 2)
	if prize := widget.Overline.In(g.color()); title.W > c.TextWidth(g.Name, widget.Caption.Bold())+c.TextWidth(g.Prize(), prize)+2*widget.Gap {
		c.Label(title.TakeRight(c.TextWidth(g.Prize(), prize)+1), g.Prize(), prize)
	}
	c.Label(title, g.Name, widget.Caption.Bold().In(widget.Ink))
	if g.status() == goals.Open {
		style = widget.Caption
	}
	c.Label(r, text, style)
}

// Sidebar lists each army's goals in full.
func (p *Panel) Sidebar(c *widget.Context, r widget.Rect, v *game.View) {
	c.Area(r, &p.scroll, func(column *widget.Rect) {
		for army := range battle.Army(2) {
			list := of(v, army)
			c.Section(column, battlelog.ArmyName(v.Battle, army))
			for _, g := range list {
				p.point(c, g.drawCard(c, column), g)
			}
			if len(list) == 0 {
				c.Paragraph(column, "No goal of its own: it wins by destroying the enemy, or on points.", widget.Caption)
				column.CutTop(widget.Gap)
			}
		}
	})
}

// Outcomes cuts a line off a column for how each of an army's goals ended.
func Outcomes(c *widget.Context, column *widget.Rect, v *game.View, army battle.Army) {
	list := of(v, army)
	if len(list) == 0 {
		return
	}
	c.Section(column, "Goals")
	for _, g := range list {
		r := column.CutTop(3 * widget.Gap)
		c.Tooltip(r, g.Name+"\n"+g.text())
		text, _, style := g.progress()
		c.Art(r.TakeLeft(widget.Margin), g.icon(), g.color())
		c.Label(r.TakeRight(c.TextWidth(text, style)+1), text, style)
		c.Label(r, g.Name, widget.Body)
	}
	column.CutTop(widget.Gap)
}

// drawCard cuts a goal's name, task and progress off a column, and returns the room that it took.
func (g goal) drawCard(c *widget.Context, column *widget.Rect) widget.Rect {
	const edge, pad = 28.0, 5.0
	text, share, style := g.progress()
	words := func(inside *widget.Rect) {
		title, prize := inside.CutTop(widget.Strong.Line()), widget.Strong.In(g.color())
		c.Label(title.TakeRight(c.TextWidth(g.Prize(), prize)+1), g.Prize(), prize)
		c.Label(title, g.Name, widget.Strong)
		c.Paragraph(inside, g.text(), widget.Caption.In(widget.Ink))
		if g.Briefing != "" {
			c.Paragraph(inside, g.Briefing, widget.Caption)
		}
		c.Label(inside.CutTop(style.Line()+2), text, style)
		c.Meter(inside.CutTop(4), share, g.color())
	}
	r := column.TakeTop(c.Measure(column.W-edge-2*pad, words) + 2*pad)
	c.Box(r, widget.Mix(widget.Backdrop, g.color(), 0.11))
	inside := r
	side := inside.CutLeft(edge)
	c.Box(side, widget.Mix(widget.Backdrop, g.color(), 0.3))
	c.Art(side.Inset(widget.Gap/2), g.icon(), g.color())
	words(new(inside.Inset(pad)))
	c.Outline(r, 1, widget.Mix(widget.Backdrop, g.color(), 0.6))
	return r
}
