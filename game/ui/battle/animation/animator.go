// Package animation shows a battle on the board and acts out its events: moves, tracers, dice, shield
// flares, drifting grenades and blasts, with their sounds. The battle screen and the replay viewer share it.
package animation

import (
	"cmp"
	"math"
	"slices"
	"time"

	"skirmish/assets/art"
	"skirmish/game/engine/battle"
	"skirmish/game/text/battlelog"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// Animator is the board with a battle on it. A screen keeps it between frames, and starts it with Show.
type Animator struct {
	board.View
	// State is what is on show. While events are acted out it is still the state before them.
	State *battle.State

	after   *battle.State
	puppets []actor
	timeline
	tray   tray
	banner banner
}

// actor is a figure as it looks now, which may be part of the way through an action.
type actor struct {
	board.Figure
	visible  bool
	from, to hexmap.Hex
	along    float64
}

// Show puts a state on the board at once, and drops whatever was being acted out.
func (st *Animator) Show(s *battle.State) {
	st.timeline, st.tray, st.banner = timeline{}, tray{}, banner{}
	st.settle(s)
}

func (st *Animator) settle(s *battle.State) {
	st.State, st.after, st.puppets = s, nil, st.puppets[:0]
	st.HideZones, st.LeftPans = s.Phase != battle.Deployment, true
	for i := range s.Figures() {
		st.puppets = append(st.puppets, newPuppet(s, &s.Figures()[i]))
	}
}

func newPuppet(s *battle.State, f *battle.Figure) actor {
	return actor{Figure: Look(s, f), visible: f.Status == battle.Fielded, from: f.Hex, to: f.Hex}
}

// Busy reports whether events are still being acted out. Sparks and captions may linger after that.
func (st *Animator) Busy() bool { return st.after != nil }

// Skip ends what is being acted out.
func (st *Animator) Skip() {
	if st.Busy() {
		st.Show(st.after)
	}
}

// Advance moves the action on to this frame, at the player's speed. Call it before drawing.
func (st *Animator) Advance(app *ui.App, c *widget.Context) {
	// An idle window runs rarely, and the gap must not eat the start of an animation.
	elapsed := min(c.Now-st.lastFrame, 2*widget.Tick)
	st.lastFrame = c.Now
	if app.Settings.Speed <= 0 {
		st.Skip()
		return
	}
	if len(st.cues) == 0 && !st.Busy() {
		return
	}
	c.Animate()
	st.run(app, float64(elapsed)/float64(time.Second)*float64(app.Settings.Speed)/100)
	if st.Busy() && st.clock >= st.cursor {
		st.settle(st.after)
	}
}

// DrawGround draws what lies on the hexes: equipment, spotters' marks, and explosives with their reach.
func (st *Animator) DrawGround(c *widget.Context) {
	s := st.State
	for army := range battle.Army(2) {
		for h := range s.Spotted(army).All() {
			c.Art(st.Square(st.Centre(h), 0.62), art.Icon("missile-spotter"), widget.ArmyColor(int(army)))
		}
	}
	for _, pile := range s.Piles() {
		st.Mark(c, pile.Hex, board.Pile, widget.Ink)
		c.Mark("Equipment: "+pile.Hex.String(), st.Square(st.Centre(pile.Hex), 0.5))
	}
	for _, e := range s.Explosives() {
		blast := s.Blast(&e)
		st.Region(c, BlastArea(s.Setup.Board, blast), widget.Fade(widget.Danger, 0.7), 0)
		if e.IsCharge() {
			st.Mark(c, e.Hex, board.Outline, widget.ArmyColor(int(e.Army)))
			st.Mark(c, e.Hex, board.Charge, widget.Ink)
		} else if s.Figure(e.Carrier).Status != battle.Fielded {
			c.Art(st.Square(st.Centre(s.ExplosiveHex(&e)), 0.6), art.Tile("glow"), plasmaColor)
		}
	}
}

// DrawFigures draws the figures, and over them whatever is in flight. AtRisk holds the wounds that a previewed action may cost.
func (st *Animator) DrawFigures(c *widget.Context, atRisk map[battle.ID]int) {
	var ids []battle.ID
	for id := range st.puppets {
		if st.puppets[id].visible {
			ids = append(ids, battle.ID(id))
		}
	}
	slices.SortStableFunc(ids, func(a, b battle.ID) int { return cmp.Compare(st.where(a).Y, st.where(b).Y) })
	for _, id := range ids {
		st.Figure(c, st.where(id), &st.puppets[id].Figure)
	}
	for _, id := range ids {
		st.puppets[id].AtRisk = atRisk[id]
		st.Status(c, st.where(id), &st.puppets[id].Figure)
		if !st.Busy() {
			c.Mark("Figure: "+battlelog.Name(st.State, id), st.Square(st.where(id), 0.5))
		}
	}
	st.drawEffects(c)
}

// DrawCaptions draws the dice and the announcement of a turn, in the board's area.
func (st *Animator) DrawCaptions(c *widget.Context, r widget.Rect) {
	st.banner.draw(c, r, st.clock)
	st.tray.draw(c, r, st.clock)
}

func (st *Animator) where(id battle.ID) widget.Point {
	p := &st.puppets[id]
	return board.Between(st.Centre(p.from), st.Centre(p.to), p.along)
}

// hump rises from 0 to 1 and falls back as t goes from 0 to 1.
func hump(t float64) float64 { return math.Sin(t * math.Pi) }

// easeOut starts fast and comes to rest.
func easeOut(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }
