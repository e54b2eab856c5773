package goalpanel

import (
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/ui/battle/animation"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
)

// Preview shows a battle before it is begun: its map, with any goals, fixed starts and reinforcements.
type Preview struct {
	board.View
	panel Panel
	start game.View
}

// Draw fills r with the preview of a setup.
func (p *Preview) Draw(c *widget.Context, r widget.Rect, setup *game.Setup) {
	p.panel.Tracker(c, &r, p.viewOf(setup))
	p.Ground(c, r, setup)
}

func (p *Preview) viewOf(setup *game.Setup) *game.View {
	if p.start.Setup != setup {
		game.New(setup, 0, 0).View(game.Onlooker, &p.start)
	}
	return &p.start
}

// Ground is Draw without the strip that names the goals.
func (p *Preview) Ground(c *widget.Context, r widget.Rect, setup *game.Setup) {
	v := p.viewOf(setup)
	p.Preview(c, r, setup.Battle.Board)
	p.panel.DrawGround(c, &p.View, v)
	where := func(id battle.ID) (widget.Point, bool) {
		f := v.Battle.Figure(id)
		return p.Centre(f.Hex), f.Status == battle.Fielded
	}
	for _, f := range v.Battle.Figures() {
		if at, shown := where(f.ID); shown {
			p.Figure(c, at, new(animation.Look(v.Battle, &f)))
		}
	}
	p.panel.DrawMarkers(c, &p.View, v, where)
}
