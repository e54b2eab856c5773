package orders

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/game/text/battlelog"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
)

// Forecasting reports whether there are odds or a hint for DrawForecast to show.
func (m *Commander) Forecasting() bool {
	_, pointed := m.pointedDanger()
	return m.hint != nil || pointed != nil || m.shown() != nil && m.shown().hasOdds()
}

// Target is the enemy whose odds are on show, or None.
func (m *Commander) Target() battle.ID {
	if in := m.shown(); in != nil && in.ways != nil {
		return in.ways.enemy.ID
	}
	return battle.None
}

// detail is how much of a shot's odds is drawn.
type detail int

const (
	withChart detail = iota
	withHeadlines
	tableOnly
)

// DrawForecast cuts the odds of the action on show off the top of a column, in as much detail as fits.
// A hint's reasons stay, wherever the mouse rests, until it points at another attack.
func (m *Commander) DrawForecast(c *widget.Context, column *widget.Rect) {
	if m.hint != nil && m.Target() == battle.None {
		m.hint.draw(c, column)
		return
	}
	if at, pointed := m.pointedDanger(); pointed != nil {
		m.drawDanger(c, column, at, pointed)
		return
	}
	in, level := m.shown(), withChart
	for level < tableOnly && c.Measure(column.W, func(column *widget.Rect) { in.drawForecast(c, column, level) }) > column.H {
		level++
	}
	in.drawForecast(c, column, level)
}

func (in *intent) drawForecast(c *widget.Context, column *widget.Rect, level detail) {
	if !in.drawWays(c, column) {
		level = min(level, withHeadlines)
	}
	c.Paragraph(column, in.text, widget.Strong.In(widget.Accent))
	column.CutTop(widget.Gap / 2)
	switch in.forecast.Cause {
	case battle.ByShot, battle.ByMelee, battle.ByRearMelee:
		in.drawDuel(c, column, level)
	case battle.ByAbility:
		in.drawVictims(c, column, "Friends at risk", in.s.Turn, widget.Warning)
		in.drawVictims(c, column, "Enemies", in.s.Turn.Other(), widget.Ink)
	default:
		in.drawArea(c, column)
	}
	in.drawEffects(c, column)
}

func (in *intent) drawDuel(c *widget.Context, column *widget.Rect, level detail) {
	victim, _ := in.forecast.Victim(in.last().Target)
	if level <= withHeadlines {
		headlines(c, column, victim.Activation, "to wound", "to kill")
	}
	if level == withChart {
		distribution(c, column.TakeTop(9*widget.Gap), victim.Activation)
	}
	if attacks := in.forecast.Attacks; attacks > 1 {
		line(c, column, fmt.Sprintf("%d attacks, a click each", attacks), "first kills "+battlelog.Percent(victim.Attack.Kill()), widget.Accent)
	}
	var before combat.Shot
	for i, modifier := range in.forecast.Modifiers {
		cause := modifier.Cause
		if i == 0 {
			cause = "Base"
		}
		line(c, column, cause, change(before, modifier.Shot), widget.Ink)
		before = modifier.Shot
	}
	target := in.s.Figure(victim.Figure)
	if in.forecast.Cause != battle.ByShot {
		attacker := in.s.Figure(in.last().Figure)
		damage, rear := in.s.MeleeDamage(attacker, attacker.Hex, target)
		cause := "Melee"
		if rear {
			cause = "Melee from behind"
		}
		line(c, column, cause, fmt.Sprintf("%d damage, no roll", damage), widget.Ink)
	}
	in.drawFactors(c, column)
	for _, other := range in.forecast.Victims {
		if other.Figure != target.ID {
			line(c, column, battlelog.Name(in.s, other.Figure)+" may be hurt", battlelog.Percent(harms(other.Activation)), widget.Warning)
		}
	}
}

func (in *intent) drawFactors(c *widget.Context, column *widget.Rect) {
	d := in.forecast.Defender
	for _, factor := range in.forecast.Factors {
		line(c, column, factor.Cause, battlelog.FactorText(factor, d), board.ShieldColor)
	}
	if d.OverShield > 0 {
		line(c, column, "Over Shield", fmt.Sprintf("up to %d, %v", d.OverShield-min(d.OverShieldUsed, d.OverShield), d.Order), board.OverShieldColor)
	}
}

// change says what one modifier does to a shot.
func change(before, after combat.Shot) string {
	var parts []string
	note := func(differs bool, format string, values ...any) {
		if differs {
			parts = append(parts, fmt.Sprintf(format, values...))
		}
	}
	note(before.Needs != after.Needs, "hits on %d+", after.Needs)
	note(before.Damage != after.Damage, "%d damage", after.Damage)
	note(before.Burst != after.Burst || before.BurstNeeds != after.BurstNeeds, "%d dice, %d+ earns a roll", after.Burst, after.BurstNeeds)
	note(after.Multiplier > max(before.Multiplier, 1), "damage ×%d", after.Multiplier)
	note(before.Scoped != after.Scoped, "5s and 6s hit harder")
	note(before.Charged != after.Charged, "a hit drains shields")
	return cmp.Or(strings.Join(parts, ", "), fmt.Sprintf("still hits on %d+", after.Needs))
}

// headlines cuts the chance of any wound, the average and the chance of a kill off the top of a column.
func headlines(c *widget.Context, column *widget.Rect, odds combat.Odds, hurt, kill string) {
	cells := column.TakeTop(5*widget.Gap).Columns(3, widget.Gap/2)
	headline(c, cells[0], battlelog.Percent(harms(odds)), hurt, widget.Ink)
	headline(c, cells[1], fmt.Sprintf("%.2f", odds.Mean()), "on average", widget.Ink)
	headline(c, cells[2], battlelog.Percent(odds.Kill()), kill, widget.Danger)
}

func headline(c *widget.Context, r widget.Rect, value, caption string, color widget.Color) {
	c.Box(r, widget.Raised)
	c.Mark(value+" "+caption, r)
	c.Label(r.CutBottom(widget.Caption.Line()+1), caption, widget.Caption.Centered())
	c.Label(r.Moved(0, 2), value, widget.Heading.In(color).Centered())
}

// line cuts a row with a cause at its left and the effect at its right.
func line(c *widget.Context, column *widget.Rect, cause, effect string, color widget.Color) {
	if column.H < widget.Caption.Line() {
		return
	}
	row := column.CutTop(widget.Caption.Line())
	c.Label(row.TakeRight(min(c.TextWidth(effect, widget.Caption), row.W*0.75)), effect, widget.Caption.In(color).Right())
	c.Label(row, cause, widget.Caption)
}

// distribution draws a bar for each number of wounds. Where they would not all fit, it leaves out the impossible.
func distribution(c *widget.Context, r widget.Rect, odds combat.Odds) {
	const labelled = 7
	var wounds []int
	for n, chance := range odds {
		if chance > 0 || len(odds) <= labelled {
			wounds = append(wounds, n)
		}
	}
	style, tallest := widget.Caption.Centered(), slices.Max(odds)
	for i, bar := range r.Columns(len(wounds), min(3, r.W/float64(4*len(wounds)))) {
		n, color, name := wounds[i], widget.Accent, "−"+strconv.Itoa(wounds[i])
		switch n {
		case len(odds) - 1:
			color, name = widget.Danger, "kill"
		case 0:
			color, name = widget.Faint, "0"
		}
		c.Mark(rulebook.Count(n, "wound")+": "+battlelog.Percent(odds[n]), bar)
		foot := bar.CutBottom(style.Line())
		c.Fill(bar.CutBottom(max(1, (bar.H-style.Line())*odds[n]/tallest)), color)
		if len(wounds) <= labelled || i == 0 || i == len(wounds)-1 {
			wide := max(bar.W, widget.Control)
			c.Label(foot.Centered(wide, foot.H), name, style)
			c.Label(bar.CutBottom(style.Line()).Centered(wide, style.Line()), battlelog.Percent(odds[n]), style.In(widget.Ink))
		}
	}
}

// drawArea lists whom a blast can reach, friends first.
func (in *intent) drawArea(c *widget.Context, column *widget.Rect) {
	sticks := 0.0
	for _, landing := range in.forecast.Landings {
		if landing.Hex == in.last().Hex {
			line(c, column, "Lands on the hex", battlelog.Percent(landing.Chance), widget.Warning)
		}
		if landing.Sticks {
			sticks += landing.Chance
		}
	}
	if sticks > 0 {
		line(c, column, "Sticks, and explodes next round", battlelog.Percent(sticks), widget.Warning)
	}
	if kind := in.last().Kind; kind == battle.Drop || kind == battle.Infest {
		return
	}
	column.CutTop(widget.Gap)
	if len(in.forecast.Victims) == 0 {
		c.Paragraph(column, "Nobody is in reach of the blast.", widget.Caption)
	}
	in.drawVictims(c, column, "Friends at risk", in.s.Turn, widget.Warning)
	in.drawVictims(c, column, "Enemies", in.s.Turn.Other(), widget.Ink)
}

func (in *intent) drawVictims(c *widget.Context, column *widget.Rect, title string, army battle.Army, color widget.Color) {
	victims := slices.DeleteFunc(slices.Clone(in.forecast.Victims), func(v battle.Victim) bool { return in.s.Figure(v.Figure).Army != army })
	if len(victims) == 0 {
		return
	}
	slices.SortStableFunc(victims, func(a, b battle.Victim) int { return cmp.Compare(b.Attack.Mean(), a.Attack.Mean()) })
	const most = 6
	pitch := widget.Caption.Line() + 1
	if column.H < 2*pitch {
		return
	}
	oddsRow(c, column.CutTop(pitch), widget.Overline, title, "Hurt", "Avg", "Kill")
	shown := min(len(victims), most, int(column.H/pitch))
	for _, v := range victims[:shown] {
		drawOdds(c, column.CutTop(pitch), widget.Caption.In(color), battlelog.Name(in.s, v.Figure), v.Attack)
	}
	if len(victims) > shown {
		line(c, column, fmt.Sprintf("and %d more", len(victims)-shown), "", widget.Muted)
	}
	column.CutTop(widget.Gap)
}

const oddsWidth = 4.5 * widget.Gap

// oddsRow is a row of a table of odds.
func oddsRow(c *widget.Context, r widget.Rect, style widget.Style, name, hurt, mean, kill string) {
	for _, cell := range []string{kill, mean, hurt} {
		c.Label(r.CutRight(oddsWidth), cell, style.Right())
	}
	c.Label(r, name, style)
}

func drawOdds(c *widget.Context, r widget.Rect, style widget.Style, name string, odds combat.Odds) {
	oddsRow(c, r, style, name, battlelog.Percent(harms(odds)), wounds(odds.Mean()), battlelog.Percent(odds.Kill()))
}
