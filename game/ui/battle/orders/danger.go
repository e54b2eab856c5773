package orders

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"skirmish/assets/art"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/danger"
	"skirmish/game/text/battlelog"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// mappingTime is how much of a frame the danger map may take. It fills in outward from the figure.
const mappingTime = 6 * time.Millisecond

// dangers holds the figures' danger maps in one position, as far as they have been asked for.
type dangers struct {
	maps map[battle.ID]*danger.Map
	// cells holds every hex for the selected figure, the nearest first.
	cells []cell
}

func (d *dangers) of(s *battle.State, id battle.ID) *danger.Map {
	if d.maps == nil {
		d.maps = map[battle.ID]*danger.Map{}
	}
	if d.maps[id] == nil {
		d.maps[id] = danger.New(s, id)
	}
	return d.maps[id]
}

type cell struct {
	post   danger.Post
	known  bool
	report *danger.Report
}

// dangerAt is what the enemy can do to the selected figure at a post, or nil if it cannot be there.
func (m *Commander) dangerAt(post danger.Post) *danger.Report {
	return m.danger.of(m.s, m.selected).At(post)
}

// postAt is how a figure would be left on a hex, after spending some stamina, once it is done.
func postAt(s *battle.State, f *battle.Figure, h hexmap.Hex, spent int) *danger.Post {
	post := &danger.Post{Hex: h, Facing: f.Facing, Crouched: f.Crouched, Spent: spent}
	switch {
	case s.Phase == battle.Deployment:
		post.Facing = s.Setup.Forward(f.Army)
	case s.Activation.Figure != f.ID || s.Activation.Attacks == 0:
		post.Facing = danger.Facing(s, f, h)
	}
	return post
}

// postOn is postAt for the selected figure, by its cheapest way there.
func (m *Commander) postOn(h hexmap.Hex) danger.Post {
	spent := 0
	if gait, reached := m.plan.gait(h); reached {
		spent = m.plan.stamina[gait]
	}
	return *postAt(m.s, m.figure(), h, spent)
}

// assess adds the danger in which an intent would leave the selected figure.
func (m *Commander) assess(in *intent) *intent {
	if in.post == nil || in.danger != nil || in.actions[0].Figure != m.selected {
		return in
	}
	if after := in.afterKill(); after != nil {
		post := *in.post
		post.Spent = 0 // it has been paid
		in.danger = danger.New(after, m.selected).At(post)
	} else {
		in.danger = m.dangerAt(*in.post)
		if post := *in.post; in.mayCrouchAfter() && in.danger.Odds.Mean() > 0 {
			if post.Crouched = true; m.dangerAt(post).Odds.Mean() <= in.danger.Odds.Mean()/2 {
				in.crouched = m.dangerAt(post)
			}
		}
	}
	return in
}

func (in *intent) mayCrouchAfter() bool {
	move, after := in.last(), *in.s
	return move.Kind == battle.Move && !in.post.Crouched && after.Rehearse(move) == nil &&
		after.Check(battle.Action{Kind: battle.ChangeStance, Figure: move.Figure}) == battle.Allowed
}

// afterKill is the battle after a melee that leaves one enemy fewer, or nil. Melee has no roll, so that enemy is no danger.
func (in *intent) afterKill() *battle.State {
	a, enemy := in.last(), in.s.Turn.Other()
	if a.Kind != battle.Melee {
		return nil
	}
	after := *in.s
	if after.Rehearse(a) != nil || len(after.Fielded(enemy)) >= len(in.s.Fielded(enemy)) {
		return nil
	}
	return &after
}

// crouching returns the wounds that the selected figure can expect where it is, and those if it crouched.
func (m *Commander) crouching() (standing, crouched float64, helps bool) {
	f := m.figure()
	if f.Crouched || m.s.Check(m.action(battle.ChangeStance)) != battle.Allowed {
		return 0, 0, false
	}
	post := m.postOn(f.Hex)
	standing, post.Crouched = m.dangerAt(post).Odds.Mean(), true
	crouched = m.dangerAt(post).Odds.Mean()
	return standing, crouched, crouched < standing-1e-9
}

// ShowsDanger reports whether the danger map is on the board.
func (m *Commander) ShowsDanger() bool { return m.DangerOn && m.figure() != nil && m.group == nil }

// wounds words an average, and never rounds one that is above nothing to 0.0.
func wounds(mean float64) string {
	if mean > 1e-9 && mean < 0.05 {
		return "<0.1"
	}
	return fmt.Sprintf("%.1f", mean)
}

// dangerText is the end of a move's sentence.
func dangerText(s *battle.State, r, crouched *danger.Report) string {
	text := " · expect " + wounds(r.Odds.Mean()) + " wounds"
	switch {
	case len(r.Threats) == 0:
		return " · safe for a turn"
	case r.Odds.Kill() > 0:
		text += ", " + battlelog.Percent(r.Odds.Kill()) + " fatal,"
	case r.Odds.Mean() > 0:
	case r.Threats[0].Cause == battle.ByInfest:
		text = " · expect Infest"
	default:
		text = " · its protection would stop the attacks"
	}
	switch {
	case crouched == nil:
	case len(crouched.Threats) == 0:
		text = " · safe if it then crouches, or else" + strings.TrimPrefix(text, " ·")
	default:
		text = " · " + wounds(crouched.Odds.Mean()) + " wounds if it then crouches, or else" + strings.TrimPrefix(text, " ·")
	}
	if behind := r.Behind(); behind != battle.None {
		text = " · back open to " + battlelog.Name(s, behind) + text
	}
	return text + " from " + battlelog.Names(s, r.Enemies())
}

// deadly reports whether the figure is likelier to die than to live. A wound or two can be all that it has.
func deadly(r *danger.Report) bool { return r.Odds.Kill() > 0.5 }

// dangerTag is the danger in a word or two, for the board.
func dangerTag(r *danger.Report) string {
	switch {
	case deadly(r):
		return battlelog.Percent(r.Odds.Kill()) + " fatal"
	case r.Behind() != battle.None:
		return wounds(r.Odds.Mean()) + " · open back"
	case r.Threats[0].Cause == battle.ByInfest:
		return "Infest"
	}
	return wounds(r.Odds.Mean()) + " wounds"
}

// drawDangerMap shades each hex in view by the share of its wounds that the figure can expect to lose there.
func (m *Commander) drawDangerMap(c *widget.Context, v *board.View) {
	f := m.figure()
	if m.danger.cells == nil {
		for h := range m.s.Setup.Board.Hexes().All() {
			m.danger.cells = append(m.danger.cells, cell{post: m.postOn(h)})
		}
		slices.SortStableFunc(m.danger.cells, func(a, b cell) int { return hexmap.Distance(f.Hex, a.post.Hex) - hexmap.Distance(f.Hex, b.post.Hex) })
	}
	deadline := time.Now().Add(mappingTime)
	for i := range m.danger.cells {
		cell := &m.danger.cells[i]
		if !c.Bounds.Inset(-v.Size()).Contains(v.Centre(cell.post.Hex)) {
			continue
		}
		if !cell.known {
			if c.Animate(); time.Now().After(deadline) {
				continue
			}
			cell.known, cell.report = true, m.dangerAt(cell.post)
		}
		if r := cell.report; r != nil && len(r.Threats) > 0 {
			m.drawCell(c, v, cell.post.Hex, r)
		}
	}
}

func (m *Commander) drawCell(c *widget.Context, v *board.View, h hexmap.Hex, r *danger.Report) {
	const leastNumbered = 3.25 * widget.Gap
	// It darkens as it reddens, so that it reads on grass or snow, and without colour.
	share := r.Odds.Mean() / float64(m.figure().Wounds)
	shade := widget.Mix(widget.Color{R: 0x38, G: 0x10, B: 0x28, A: 0xff}, widget.Color{R: 0x78, B: 0x1c, A: 0xff}, share)
	v.Mark(c, h, board.Fill, widget.Fade(shade, 0.3+0.5*math.Sqrt(share)))
	c.Mark("Danger: "+h.String(), v.Square(v.Centre(h), 0.5))
	if m.s.Setup.Board.Terrain(h) == hexmap.Objective {
		v.Mark(c, h, board.Brackets, widget.Warning)
	}
	if h == m.figure().Hex || share == 0 {
		return
	}
	style, skull := widget.Caption.Centered().In(widget.Fade(widget.Ink, 0.8)), widget.Fade(widget.Ink, 0.35)
	if _, reached := m.plan.gait(h); reached || m.plan.hexes.Has(h) && (m.tool == battle.Place || m.tool == battle.Drop) {
		style, skull = widget.Strong.Centered(), widget.Ink
	}
	if deadly(r) {
		c.Art(v.Square(v.Centre(h), 0.4), art.Icon("skull"), skull)
		c.Mark("Deadly: "+h.String(), v.Square(v.Centre(h), 0.5))
	} else if v.Size() >= leastNumbered {
		c.Label(v.Square(v.Centre(h), 2), wounds(r.Odds.Mean()), style)
	}
}

// drawThreats draws a line from each enemy to a hex, by way of where it would move.
func drawThreats(c *widget.Context, v *board.View, s *battle.State, at hexmap.Hex, r *danger.Report) {
	for _, t := range r.Threats {
		if enemy := s.Figure(t.Figure); t.Attack().Kind != battle.Detonate && enemy.Hex != t.From {
			dashed(c, v.Centre(enemy.Hex), v.Centre(t.From), 1.5, widget.ArmyColor(int(enemy.Army)))
			c.Disc(v.Centre(t.From), 3, widget.ArmyColor(int(enemy.Army)))
		}
		dashed(c, v.Centre(t.From), v.Centre(at), 2, widget.Danger)
		if t.Cause == battle.ByRearMelee {
			v.Mark(c, t.From, board.Brackets, widget.Warning)
		}
	}
}

// pointedDanger is the danger on the hex under the mouse while the map is on, or nil.
func (m *Commander) pointedDanger() (hexmap.Hex, *danger.Report) {
	switch in := m.hover; {
	case !m.ShowsDanger() || in == nil || in.hasOdds():
		return 0, nil
	case in.danger != nil:
		return in.post.Hex, in.danger
	default:
		return in.hex, m.dangerAt(m.postOn(in.hex))
	}
}

// drawDanger cuts the odds at a hex, and whom they come from, off the top of a column.
func (m *Commander) drawDanger(c *widget.Context, column *widget.Rect, at hexmap.Hex, r *danger.Report) {
	c.Paragraph(column, fmt.Sprintf("Danger to %s at %v", battlelog.Name(m.s, m.selected), at), widget.Strong.In(widget.Danger))
	column.CutTop(widget.Gap / 2)
	if len(r.Threats) == 0 {
		c.Paragraph(column, "No enemy can harm it there in its next activation.", widget.Caption)
	} else {
		m.drawSources(c, column, r)
	}
	if m.danger.of(m.s, m.selected).MayComeTwice() {
		column.CutTop(widget.Gap / 2)
		c.Paragraph(column, "If the enemy goes first next round, it has a second turn before this figure acts.", widget.Caption.In(widget.Faint))
	}
}

func (m *Commander) drawSources(c *widget.Context, column *widget.Rect, r *danger.Report) {
	headlines(c, column, r.Odds, "to be hurt", "to be killed")
	oddsRow(c, column.CutTop(widget.Overline.Line()+1), widget.Overline, "Each alone", "Hurt", "Avg", "Kill")
	most := max(0, min(6, int(column.H/(2*widget.Caption.Line()+2))-2))
	for _, t := range r.Threats[:min(len(r.Threats), most)] {
		drawOdds(c, column.CutTop(widget.Caption.Line()), widget.Caption.In(widget.Ink), battlelog.Name(m.s, t.Figure), t.Odds)
		c.Label(column.CutTop(widget.Caption.Line()+2).Pad(widget.Gap, 0), threatText(m.s, &t), widget.Caption)
	}
	if len(r.Threats) > most {
		line(c, column, fmt.Sprintf("and %d more", len(r.Threats)-most), "", widget.Muted)
	}
}

func threatText(s *battle.State, t *danger.Threat) string {
	a, text := t.Attack(), t.Cause.String()
	if a.Kind == battle.UseAbility {
		text = s.Setup.Ability(a.Ability).Name
	}
	for ability := range a.Use.All() {
		text += " + " + ability.String()
	}
	if a.Kind != battle.Detonate && t.From != s.Figure(t.Figure).Hex {
		text = "move, " + text
	}
	if t.NextRound {
		text += ", next round"
	}
	return text
}
