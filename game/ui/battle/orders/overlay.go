package orders

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"skirmish/assets/art"
	"skirmish/game/engine/battle"
	"skirmish/game/text/battlelog"
	"skirmish/game/ui/battle/animation"
	"skirmish/game/ui/battle/coach"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// DrawUnder draws what lies on the ground: reach, range, drift and blast.
func (m *Commander) DrawUnder(c *widget.Context, v *board.View) {
	if m.ShowsDanger() {
		m.drawDangerMap(c, v)
	}
	if m.tool == battle.Move {
		m.drawReach(c, v)
	}
	m.drawGroup(c, v)
	color := widget.Danger
	switch m.tool {
	case battle.EndTurn:
		color = widget.Ink
	case battle.Place, battle.Drop, battle.LaunchProbe, battle.Spot, battle.UseAbility:
		color = widget.Accent
	}
	v.Region(c, &m.plan.hexes, widget.Fade(color, 0.6), m.tint(0.24))
	markHexes(c, v, "Hex", &m.plan.hexes)
	for _, id := range m.waiting() {
		if f := m.s.Figure(id); f.Status == battle.Fielded && m.s.Phase == battle.SalvageTurn {
			v.Mark(c, f.Hex, board.Brackets, widget.Accent)
		}
	}
	if f := m.figure(); f != nil && f.Status == battle.Fielded && m.group == nil {
		v.Mark(c, f.Hex, board.Fill, widget.Fade(widget.Ink, 0.55))
		v.Mark(c, f.Hex, board.Outline, widget.Ink)
	}
	for _, id := range m.s.Fielded(m.s.Turn.Other()) {
		// A fast figure can reach nearly anyone for melee, which must not drown out who is in its sights.
		if attack := m.plan.attacks[id]; attack != nil && attack.route == nil {
			v.Mark(c, m.s.Figure(id).Hex, board.Fill, widget.Fade(widget.Danger, 0.5))
			v.Mark(c, m.s.Figure(id).Hex, board.Outline, widget.Danger)
		}
	}
	if in := m.shown(); in != nil && in.actions != nil {
		in.drawBlast(c, v)
		in.drawRoute(c, v)
	}
}

// tint is how strongly hexes are shaded: not at all where the danger map has them.
func (m *Commander) tint(share float64) float64 {
	if m.ShowsDanger() {
		return 0
	}
	return share
}

// markHexes names hexes for tests, which click them as a player would.
func markHexes(c *widget.Context, v *board.View, name string, hexes *hexmap.Set) {
	for h := range hexes.All() {
		c.Mark(name+": "+h.String(), v.Square(v.Centre(h), 0.5))
	}
}

// drawReach shows what is free in the accent colour, and marks every other hex with a pip for each point of stamina.
func (m *Commander) drawReach(c *widget.Context, v *board.View) {
	var all, free hexmap.Set
	for gait := range battle.GaitCount {
		markHexes(c, v, gait.String(), &m.plan.reach[gait])
		for h := range m.plan.reach[gait].All() {
			if all.Add(h); m.plan.stamina[gait] == 0 {
				free.Add(h)
			} else if !m.ShowsDanger() {
				drawPips(c, v, h, m.plan.stamina[gait])
			}
		}
	}
	if m.plan.canMove() {
		free.Add(m.figure().Hex)
		all.Add(m.figure().Hex)
	}
	v.Region(c, &all, widget.Fade(widget.Warning, 0.7), 0)
	v.Region(c, &free, widget.Accent, m.tint(0.24))
}

func drawPips(c *widget.Context, v *board.View, h hexmap.Hex, count int) {
	const side, widest = 0.2, 0.7
	pitch := min(side, widest/float64(count))
	for i := range count {
		at := v.Toward(v.Centre(h), 0, pitch*(float64(i)-float64(count-1)/2))
		c.Art(v.Square(at, side), art.Tile("stamina-pip"), widget.Warning)
	}
}

func (in *intent) drawBlast(c *widget.Context, v *board.View) {
	for _, landing := range in.forecast.Landings {
		v.Mark(c, landing.Hex, board.Fill, widget.Fade(widget.Warning, 0.14+0.6*landing.Chance))
	}
	area := animation.BlastArea(in.s.Setup.Board, in.forecast.Blast)
	for h := range area.All() {
		v.Mark(c, h, board.Hatch, widget.Fade(widget.Danger, 0.4))
	}
	v.Region(c, area, widget.Danger, 0)
}

func (in *intent) drawRoute(c *widget.Context, v *board.View) {
	for i := 1; i < len(in.route); i++ {
		from, to := v.Centre(in.route[i-1].Hex), v.Centre(in.route[i].Hex)
		if in.route[i].Leapt {
			dashed(c, from, to, 3, widget.Warning)
		} else {
			board.Stroke(c, from, to, 3, widget.Ink)
		}
		c.Disc(to, 3, widget.Ink)
	}
}

func dashed(c *widget.Context, from, to widget.Point, width float64, color widget.Color) {
	const period = 1.5 * widget.Gap
	dashes := math.Ceil(math.Hypot(to.X-from.X, to.Y-from.Y) / period)
	for i := 0.0; i < dashes; i++ {
		board.Stroke(c, board.Between(from, to, i/dashes), board.Between(from, to, (i+0.6)/dashes), width, color)
	}
}

// DrawOver draws what must be read over the figures: odds, sight lines and threats.
func (m *Commander) DrawOver(c *widget.Context, v *board.View) {
	in := m.shown()
	if in == nil {
		in = &intent{}
	}
	in.drawSight(c, v)
	if at, pointed := m.pointedDanger(); pointed != nil && in.danger == nil {
		drawThreats(c, v, m.s, at, pointed)
	}
	for _, id := range m.s.Fielded(m.s.Turn) {
		if slices.Contains(m.Picked(), id) {
			c.Art(v.Square(v.Toward(v.Centre(m.s.Figure(id).Hex), -math.Pi/2, 1.04), max(0.55, 3*widget.Gap/v.Size())), art.Tile("pointer"), widget.Accent)
		}
	}
	if in.marching != nil {
		m.drawMarch(c, v, in.marching)
	} else if in.actions != nil {
		in.markEffects(c, v)
		in.drawOutcome(c, v, m.s)
	}
	if m.hint != nil {
		coach.DrawRun(c, v, m.s, m.hint.run, widget.Warning)
	}
	for _, id := range slices.Sorted(maps.Keys(m.plan.attacks)) {
		c.Mark("Target: "+battlelog.Name(m.s, id), v.Square(v.Centre(m.s.Figure(id).Hex), 0.5))
		if len(in.forecast.Landings) == 0 {
			m.plan.attacks[id].drawTarget(c, v, m.s.Figure(id))
		}
	}
}

func (in *intent) drawTarget(c *widget.Context, v *board.View, enemy *battle.Figure) {
	if a := in.last(); a.Kind == battle.Melee || a.Kind == battle.Infest { // there is no roll to give odds on
		v.Sign(c, v.Chest(enemy.Hex), a.Kind.String(), widget.Ink)
	} else if victim, ok := in.forecast.Victim(enemy.ID); ok {
		v.Label(c, v.Chest(enemy.Hex), battlelog.Percent(harms(victim.Activation)), widget.Ink)
	}
}

func (in *intent) drawSight(c *widget.Context, v *board.View) {
	line := in.sight
	if line == nil || line.from == line.to {
		return
	}
	from, to := v.Centre(line.from), v.Centre(line.to)
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	margin := 0.45 * v.Size() / length
	start, end := board.Between(from, to, margin), board.Between(from, to, 1-margin)
	switch {
	case line.blocked:
		blocker := v.Centre(line.blocker)
		stop := board.Between(from, to, math.Hypot(blocker.X-from.X, blocker.Y-from.Y)/length)
		board.Stroke(c, start, stop, 2, widget.Ink)
		dashed(c, stop, end, 1, widget.Muted)
		v.Mark(c, line.blocker, board.Outline, widget.Danger)
		c.Disc(stop, 1.25*widget.Gap, widget.Backdrop)
		c.Art(widget.Rect{X: stop.X, Y: stop.Y}.Centered(1.5*widget.Gap, 1.5*widget.Gap), art.Icon("cancel"), widget.Danger)
	case in.refusal != battle.Allowed:
		dashed(c, start, end, 1, widget.Muted)
	default:
		board.Stroke(c, start, end, 4, widget.Fade(widget.Danger, 0.8))
		c.Line(start, end, 2, widget.Ink)
	}
}

// drawOutcome shows where the figure or its missile ends up, and who is then in danger.
func (in *intent) drawOutcome(c *widget.Context, v *board.View, s *battle.State) {
	if in.danger != nil {
		drawThreats(c, v, s, in.post.Hex, in.danger)
	}
	a := in.actions[0]
	switch a.Kind {
	case battle.Move, battle.Place, battle.Drop:
		ghost := animation.Look(s, s.Figure(a.Figure))
		if ghost.Faded = 0.35; a.Kind == battle.Place {
			ghost.Facing = a.Facing
		} else {
			ghost.Facing = in.post.Facing
		}
		v.Figure(c, v.Centre(a.Hex), &ghost)
		if in.danger != nil && len(in.danger.Threats) > 0 && len(in.actions) == 1 {
			tag := dangerTag(in.danger)
			if in.crouched != nil {
				tag += " standing"
			}
			v.Label(c, v.Chest(a.Hex), tag, widget.Danger)
		}
		if in.stamina > 0 && len(in.actions) == 1 {
			v.Label(c, v.Toward(v.Centre(a.Hex), math.Pi/2, 0.3), fmt.Sprintf("%d stamina", in.stamina), widget.Warning)
		}
	case battle.EndActivation:
		at, angle := v.Centre(s.Figure(a.Figure).Hex), board.Angle(a.Facing)
		c.PosedArt(v.Square(v.Toward(at, angle, 0.9), 0.6), art.Icon("move"), widget.Accent, widget.Pose{Turn: angle})
	}
	// Empty hexes go first, so that no label that has made way for a figure takes their places.
	for _, held := range []bool{false, true} {
		for _, landing := range in.forecast.Landings {
			if (s.At(landing.Hex) != nil) == held {
				v.Label(c, v.Centre(landing.Hex), battlelog.Percent(landing.Chance), widget.Warning)
			}
		}
	}
	for _, victim := range in.forecast.Victims {
		if f := s.Figure(victim.Figure); f.Army == s.Turn {
			v.Mark(c, f.Hex, board.Brackets, widget.Warning)
			v.Sign(c, v.Chest(f.Hex), "warning", widget.Warning)
		}
	}
}

// AtRisk returns the most wounds that the action on show can cost each figure.
func (m *Commander) AtRisk() map[battle.ID]int {
	risk := map[battle.ID]int{}
	if in := m.shown(); in != nil {
		for _, victim := range in.forecast.Victims {
			for wounds, chance := range victim.Activation {
				if chance > 0 {
					risk[victim.Figure] = wounds
				}
			}
		}
	}
	return risk
}
