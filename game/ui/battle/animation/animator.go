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

	// after is the state to which the events that are being acted out lead.
	after   *battle.State
	events  []battle.Event
	sprites []sprite
	bodies  []body
	timeline
	tray   tray
	banner banner
}

// sprite is a figure as it looks now, which may be part of the way through an action.
type sprite struct {
	board.Figure
	visible  bool
	from, to hexmap.Hex
	along    float64
}

// Show puts a state on a clean board at once, and drops whatever was being acted out. Recall brings back its past.
func (a *Animator) Show(s *battle.State) {
	a.after, a.events, a.bodies, a.Scorched = s, nil, nil, hexmap.Set{}
	a.Skip()
}

func (a *Animator) settle(s *battle.State) {
	a.State, a.after, a.sprites = s, nil, a.sprites[:0]
	a.HideZones, a.LeftPans, a.Weather = s.Phase != battle.Deployment, true, weatherOf(s)
	for _, e := range a.events {
		a.Recall(e)
	}
	for i := range s.Figures() {
		a.sprites = append(a.sprites, newSprite(s, &s.Figures()[i]))
	}
}

func newSprite(s *battle.State, f *battle.Figure) sprite {
	return sprite{Figure: Look(s, f), visible: f.Status == battle.Fielded, from: f.Hex, to: f.Hex}
}

// Busy reports whether events are still being acted out. Sparks and captions may linger after that.
func (a *Animator) Busy() bool { return a.after != nil }

// Skip ends what is being acted out.
func (a *Animator) Skip() {
	if a.Busy() {
		a.timeline, a.tray, a.banner = timeline{}, tray{}, banner{}
		a.settle(a.after)
	}
}

// Advance moves the action on to this frame, at the player's speed. Call it before drawing.
func (a *Animator) Advance(app *ui.App, c *widget.Context) {
	// An idle window runs rarely, and the gap must not eat the start of an animation.
	elapsed := min(c.Now-a.lastFrame, 2*widget.Tick)
	a.lastFrame = c.Now
	if app.Settings.Speed <= 0 {
		a.Skip()
		return
	}
	if len(a.cues) == 0 && !a.Busy() {
		return
	}
	c.Animate()
	a.run(app, float64(elapsed)/float64(time.Second)*float64(app.Settings.Speed)/100)
	if a.Busy() && a.clock >= a.cursor {
		a.settle(a.after)
	}
}

// DrawGround draws what lies on the hexes: the fallen, flags on held objectives, equipment, spotters' marks, and explosives with their reach.
func (a *Animator) DrawGround(c *widget.Context) {
	s := a.State
	for i := range a.bodies {
		a.Remains(c, a.Centre(a.bodies[i].hex), &a.bodies[i].Figure)
	}
	for h := range s.Setup.Board.HexesOf(hexmap.Objective).All() {
		if f := s.At(h); f != nil && f.HoldsGround() {
			a.Claim(c, h, int(f.Army))
		}
	}
	for army := range battle.Army(2) {
		for h := range s.Spotted(army).All() {
			c.Art(a.Square(a.Centre(h), 0.62), art.Icon("missile-spotter"), widget.ArmyColor(int(army)))
		}
	}
	for _, pile := range s.Piles() {
		a.Mark(c, pile.Hex, board.Pile, widget.Ink)
		c.Mark("Equipment: "+pile.Hex.String(), a.Square(a.Centre(pile.Hex), 0.5))
	}
	for _, e := range s.Explosives() {
		blast := s.Blast(&e)
		a.Region(c, BlastArea(s.Setup.Board, blast), widget.Fade(widget.Danger, 0.7), 0)
		if e.IsCharge() {
			a.Mark(c, e.Hex, board.Outline, widget.ArmyColor(int(e.Army)))
			a.Mark(c, e.Hex, board.Charge, widget.Ink)
		} else if s.Figure(e.Carrier).Status != battle.Fielded {
			c.Art(a.Square(a.Centre(s.ExplosiveHex(&e)), 0.6), art.Tile("glow"), plasmaColor)
		}
	}
}

// DrawFigures draws the figures, and over them whatever is in flight. AtRisk holds the wounds that a previewed action may cost.
func (a *Animator) DrawFigures(c *widget.Context, atRisk map[battle.ID]int, selected ...battle.ID) {
	var ids []battle.ID
	for id := range a.sprites {
		if a.sprites[id].visible {
			ids = append(ids, battle.ID(id))
		}
	}
	slices.SortStableFunc(ids, func(i, j battle.ID) int { return cmp.Compare(a.where(i).Y, a.where(j).Y) })
	for _, id := range ids {
		a.sprites[id].AtRisk, a.sprites[id].Selected = atRisk[id], slices.Contains(selected, id)
		a.Figure(c, a.where(id), &a.sprites[id].Figure)
		if !a.Busy() {
			c.Mark("Figure: "+battlelog.Name(a.State, id), a.Square(a.where(id), 0.5))
		}
	}
	a.drawEffects(c)
}

// DrawCaptions draws the dice and the announcement of a turn, in the board's area and clear of the figures.
func (a *Animator) DrawCaptions(c *widget.Context, r widget.Rect) {
	a.banner.draw(c, r, a.clock, a.Room)
	a.tray.draw(c, r, a.clock, a.Room)
}

func (a *Animator) where(id battle.ID) widget.Point {
	p := &a.sprites[id]
	return board.Between(a.Centre(p.from), a.Centre(p.to), p.along)
}

// hump rises from 0 to 1 and falls back as t goes from 0 to 1.
func hump(t float64) float64 { return math.Sin(t * math.Pi) }

// easeOut starts fast and comes to rest.
func easeOut(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }
