package goalpanel

import (
	"fmt"
	"maps"
	"slices"

	"skirmish/assets/art"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missions"
	"skirmish/game/text/battlelog"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// open returns the goals that are still in play.
func open(v *game.View) []goal {
	return slices.DeleteFunc(all(v), func(g goal) bool { return g.status() != goals.Open })
}

// tint is the colour of the one army whose goals have something in common, or gold if both have.
func tint(list []goal, share func(goal) bool) widget.Color {
	var armies [2]bool
	for _, g := range list {
		armies[g.Army] = armies[g.Army] || share(g)
	}
	if armies[0] == armies[1] {
		return widget.Warning
	}
	return widget.ArmyColor(slices.Index(armies[:], true))
}

func (g goal) hasPlace() bool { return len(g.Areas)+len(g.Hexes) > 0 }

// DrawGround marks the places of the goals, and where reinforcements are due. Call it before the figures are drawn.
func (p *Panel) DrawGround(c *widget.Context, on *board.View, v *game.View) {
	list := open(v)
	for i, g := range list {
		ground := g.mission().Ground()
		same := func(other goal) bool { return other.hasPlace() && *other.mission().Ground() == *ground }
		if !g.hasPlace() || slices.ContainsFunc(list[:i], same) {
			continue
		}
		color, fill := tint(list, same), 0.16
		if slices.ContainsFunc(list, func(other goal) bool { return other.Goal == p.lit && same(other) }) {
			fill = 0.38
		}
		on.Region(c, ground, color, fill)
		icon := g.icon()
		if g.Flag != nil {
			icon = art.Icon("drop") // the flag itself is elsewhere
		}
		// A few hexes each get the icon. A wide area has it once.
		hexes := slices.Collect(ground.All())
		if len(hexes) > 7 {
			hexes = []hexmap.Hex{middle(hexes)}
		}
		for _, h := range hexes {
			c.Art(on.Square(on.Centre(h), 0.42), icon, widget.Fade(color, 0.75))
		}
	}
	for _, f := range v.Battle.Figures() {
		if start := v.Setup.Battle.Start(f.ID); f.Status == battle.Awaited && start.Hex != nil {
			color := widget.ArmyColor(int(f.Army))
			on.Mark(c, *start.Hex, board.Brackets, widget.Fade(color, 0.8))
			c.Art(on.Square(on.Centre(*start.Hex), 0.62), v.Battle.Card(&f).Drawing(), widget.Fade(v.Battle.Card(&f).Faction.Colour.NRGBA(), 0.55))
		}
	}
}

// middle is the one of some hexes that is nearest to their mean.
func middle(hexes []hexmap.Hex) hexmap.Hex {
	cols, rows := 0, 0
	for _, h := range hexes {
		cols, rows = cols+h.Col(), rows+h.Row()
	}
	mean := hexmap.At(cols/len(hexes), rows/len(hexes))
	return slices.MinFunc(hexes, func(a, b hexmap.Hex) int { return hexmap.Distance(a, mean) - hexmap.Distance(b, mean) })
}

// Where gives the point at which a figure is drawn, and false for one that is not.
type Where func(battle.ID) (widget.Point, bool)

// DrawMarkers marks the figures that goals single out, and draws the flags. Call it after the figures are drawn.
func (p *Panel) DrawMarkers(c *widget.Context, on *board.View, v *game.View, where Where) {
	list := open(v)
	for _, f := range v.Battle.Figures() {
		about := slices.DeleteFunc(slices.Clone(list), func(g goal) bool { return !g.singlesOut(&f) })
		at, shown := where(f.ID)
		if len(about) == 0 || !shown {
			continue
		}
		if slices.ContainsFunc(about, func(g goal) bool { return g.Goal == p.lit }) {
			on.Mark(c, f.Hex, board.Brackets, widget.Ink)
		}
		on.Sign(c, widget.Point{X: at.X, Y: at.Y - on.Size()*0.3}, "goal", widget.Warning)
	}
	for i, flag := range v.Goals.Flags() {
		wants := func(g goal) bool { return g.Flag != nil && *g.Flag == v.Setup.Goals.Flags[i] }
		if slices.ContainsFunc(list, wants) {
			drawFlag(c, on, flag, flagColor(list, wants), where)
		}
	}
}

// flagColor is that of the army which guards a flag, or gold if both are after it.
func flagColor(list []goal, wants func(goal) bool) widget.Color {
	switch tint(list, wants) {
	case widget.ArmyColor(0):
		return widget.ArmyColor(1)
	case widget.ArmyColor(1):
		return widget.ArmyColor(0)
	}
	return widget.Warning
}

func drawFlag(c *widget.Context, on *board.View, flag goals.Flag, color widget.Color, where Where) {
	at, side := on.Centre(flag.Hex), 0.95
	if flag.Carrier == battle.None {
		on.Mark(c, flag.Hex, board.Outline, color)
	} else {
		at, _ = where(flag.Carrier)
		at.Y, side = at.Y-on.Size()*0.25, 0.75
	}
	at.X, at.Y = at.X+on.Size()*0.3, at.Y-on.Size()*0.22
	c.Art(on.Square(at, side), art.Tile("flag"), color)
}

// singlesOut reports whether the goal names a figure, as the one to do it or to suffer it.
func (g goal) singlesOut(f *battle.Figure) bool {
	if f.Army == g.Army {
		return (len(g.Units) > 0 || g.Figure == missions.Commander) && g.mission().Takes(f)
	}
	return (len(g.TargetUnits) > 0 || g.Target == missions.EnemyCommander) && g.mission().Marks(f)
}

// Explain returns a tooltip's sections for what the goals and reinforcements have to do with a hex.
func Explain(v *game.View, h hexmap.Hex) (text string) {
	for _, g := range open(v) {
		if g.hasPlace() && g.mission().Ground().Has(h) || g.Flag != nil && v.Goals.FlagOf(g.index).At(v.Battle) == h {
			text += fmt.Sprintf("%s: %s\n%s\n\n", battlelog.ArmyName(v.Battle, g.Army), g.Name, g.text())
		}
	}
	for _, f := range v.Battle.Figures() {
		if start := v.Setup.Battle.Start(f.ID); f.Status == battle.Awaited && start.Hex != nil && *start.Hex == h {
			text += fmt.Sprintf("%s arrives here in round %d\n\n", battlelog.Name(v.Battle, f.ID), start.Round)
		}
	}
	return text
}

// Reinforcements returns a badge for the next figures that each army awaits.
func Reinforcements(s *battle.State) (badges []board.Badge) {
	for army := range battle.Army(2) {
		due := map[int][]battle.ID{}
		for _, f := range s.Figures() {
			if f.Army == army && f.Status == battle.Awaited {
				round := max(s.Setup.Start(f.ID).Round, int(s.Round)+1)
				due[round] = append(due[round], f.ID)
			}
		}
		if len(due) > 0 {
			round := slices.Min(slices.Collect(maps.Keys(due)))
			badges = append(badges, board.Badge{
				Icon: "drop", Label: fmt.Sprintf("%d to arrive in round %d", len(due[round]), round),
				Tip: battlelog.Names(s, due[round]), Color: widget.ArmyColor(int(army)),
			})
		}
	}
	return badges
}
