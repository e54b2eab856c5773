package orders

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"skirmish/game/engine/battle"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui/battle/animation"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// largeArmy is the number of figures from which an army gets a button for moving them together.
const largeArmy = 12

// groupable lists the figures that could move together. Where the armies alternate, none can.
func (m *Commander) groupable() []battle.ID {
	if m.s.Phase != battle.ActionTurn || m.s.Setup.Rules.AlternateActivations {
		return nil
	}
	return slices.DeleteFunc(m.waiting(), func(id battle.ID) bool { return m.s.Figure(id).Status != battle.Fielded })
}

func (m *Commander) setGroup(ids []battle.ID) {
	if len(ids) == 0 {
		ids = nil
	}
	m.group = ids
	m.pick(m.usualTool())
}

func (m *Commander) groupTool() tool {
	b := widget.Button{
		Label: "Group", Icon: widget.IconPerson, Key: keys.SelectAll, Selected: m.group != nil,
		Tip: fmt.Sprintf("Move all who have yet to act toward one hex. Hold %s and click or drag to pick only some.", keys.Group),
	}
	if m.groupable() == nil {
		b.Disabled = "The armies take turns, a figure at a time."
	}
	return tool{b, func() {
		if m.group == nil {
			m.setGroup(m.groupable())
		} else {
			m.setGroup(nil)
		}
	}}
}

// gather follows a click or a drag that is made with the group key held, and reports whether it has the mouse.
func (m *Commander) gather(c *widget.Context, v *board.View, pointer board.Pointer) bool {
	if pointer.Pressed && c.Held(keys.Group) && len(m.groupable()) > 0 {
		m.corner = new(c.Input.Mouse)
	}
	if m.corner == nil {
		return false
	}
	if c.Input.Left.Down {
		return true
	}
	box, group := m.box(c), slices.Clone(m.group)
	m.corner = nil
	clicked := max(box.W, box.H) < v.Size()/2
	for _, id := range m.groupable() {
		h, in := m.s.Figure(id).Hex, slices.Index(group, id)
		switch {
		case clicked && pointer.Over && h == pointer.Hex && in >= 0:
			group = slices.Delete(group, in, in+1)
		case in >= 0:
		case clicked && (pointer.Over && h == pointer.Hex || m.group == nil && id == m.selected), !clicked && box.Contains(v.Centre(h)):
			group = append(group, id)
		}
	}
	m.setGroup(group)
	return true
}

func (m *Commander) box(c *widget.Context) widget.Rect {
	a, b := *m.corner, c.Input.Mouse
	return widget.Rect{X: min(a.X, b.X), Y: min(a.Y, b.Y), W: math.Abs(a.X - b.X), H: math.Abs(a.Y - b.Y)}
}

// march walks each of the group as near to a hex as it can get for no stamina, the nearest first, and ends its activation.
func (m *Commander) march(goal hexmap.Hex) *intent {
	in, after := &intent{s: m.s}, *m.s
	steps := func(f *battle.Figure, from hexmap.Hex) int {
		return after.Setup.Board.PathsTo(goal, f.Travel()).From(from)
	}
	rehearse := func(a battle.Action) {
		if after.Rehearse(a) == nil {
			in.actions = append(in.actions, a)
		}
	}
	if active := after.Activation.Figure; active != battle.None {
		rehearse(finish(&after, after.Figure(active)))
	}
	nearestFirst := slices.SortedStableFunc(slices.Values(m.group), func(a, b battle.ID) int {
		return steps(m.s.Figure(a), m.s.Figure(a).Hex) - steps(m.s.Figure(b), m.s.Figure(b).Hex)
	})
	for _, id := range nearestFirst {
		f := after.Figure(id)
		var ends hexmap.Set
		after.Setup.Board.Reach(new(after.Allowance(f, battle.Walk)), &ends)
		to := slices.MinFunc(slices.AppendSeq([]hexmap.Hex{f.Hex}, ends.All()), func(a, b hexmap.Hex) int {
			return cmp.Or(steps(f, a)-steps(f, b), hexmap.Distance(f.Hex, a)-hexmap.Distance(f.Hex, b))
		})
		if move := (battle.Action{Kind: battle.Move, Figure: id, Hex: to}); after.Check(move) == battle.Allowed {
			in.marching = append(in.marching, move)
			rehearse(move)
			rehearse(finish(&after, f))
		}
	}
	if in.marching == nil {
		return &intent{text: "Nobody in the group can get nearer to " + goal.String()}
	}
	in.text = fmt.Sprintf("Walk %s toward %v", rulebook.Count(len(in.marching), "figure"), goal)
	return in
}

func (m *Commander) drawGroup(c *widget.Context, v *board.View) {
	for _, id := range m.group {
		v.Mark(c, m.s.Figure(id).Hex, board.Fill, widget.Fade(widget.Accent, 0.5))
		v.Mark(c, m.s.Figure(id).Hex, board.Outline, widget.Accent)
	}
	if m.corner != nil {
		c.Fill(m.box(c), widget.Fade(widget.Accent, 0.18))
		c.Outline(m.box(c), 1, widget.Accent)
	}
}

// drawMarch shows where each of the group ends up and, as fast as that can be worked out, the wounds that it can expect there.
func (m *Commander) drawMarch(c *widget.Context, v *board.View, moves []battle.Action) {
	for _, move := range moves {
		f := m.s.Figure(move.Figure)
		board.Stroke(c, v.Centre(f.Hex), v.Centre(move.Hex), 1.5, widget.Fade(widget.Ink, 0.6))
		ghost := animation.Look(m.s, f)
		ghost.Faded = 0.35
		v.Figure(c, v.Centre(move.Hex), &ghost)
	}
	deadline := time.Now().Add(mappingTime)
	for _, move := range moves {
		if time.Now().After(deadline) {
			c.Animate()
			return
		}
		f := m.s.Figure(move.Figure)
		if r := m.danger.of(m.s, f.ID).At(*postAt(m.s, f, move.Hex, 0)); r != nil && r.Odds.Mean() > 0 {
			v.Label(c, v.Chest(move.Hex), wounds(r.Odds.Mean()), widget.Danger)
		}
	}
}
